#include "image/light.h"

enum { CHANNELS = 3 };

static const double luma[CHANNELS] = {0.299, 0.587, 0.114};

/*
 * The direction in RGB in which colours mostly change across an edge, scaled so that its largest
 * part is 1. It is the principal component of sampled differences, found by power iteration.
 */
static void edge_direction(const Bitmap *bitmap, double direction[CHANNELS])
{
    enum { SAMPLES = 100000, APART = 3, ROUNDS = 8 };
    double moments[CHANNELS][CHANNELS] = {{0}};
    size_t size = bitmap_size(bitmap), offset = APART * ((size_t)bitmap->width + 1);
    for (size_t i = 0; i + offset < size; i += size / SAMPLES | 1) {
        int change[CHANNELS];
        for (unsigned c = 0; c < CHANNELS; c++)
            change[c] =
                color_channel(bitmap->colors[i], c) - color_channel(bitmap->colors[i + offset], c);
        for (size_t c = 0; c < CHANNELS; c++)
            for (size_t other = 0; other < CHANNELS; other++)
                moments[c][other] += change[c] * change[other];
    }
    for (size_t c = 0; c < CHANNELS; c++)
        direction[c] = luma[c];
    for (size_t round = 0; round < ROUNDS; round++) {
        double next[CHANNELS] = {0}, largest = 0;
        for (size_t c = 0; c < CHANNELS; c++) {
            for (size_t other = 0; other < CHANNELS; other++)
                next[c] += moments[c][other] * direction[other];
            largest = fmax(largest, fabs(next[c]));
        }
        for (size_t c = 0; c < CHANNELS; c++)
            direction[c] = largest > 0 ? next[c] / largest : 1;
    }
}

static uint8_t darkest_channel(Color color)
{
    return MIN(color_channel(color, 0), MIN(color_channel(color, 1), color_channel(color, 2)));
}

/* Whether it is mostly white paper, with some ink too pale to show as gray, such as yellow. */
static bool has_pale_ink(const Bitmap *bitmap)
{
    enum { SAMPLES = 50000, WHITE = 200, PALE = 160, VIVID = 70, ONE_IN = 25 };
    size_t size = bitmap_size(bitmap), all = 0, white = 0, pale = 0;
    for (size_t i = 0; i < size; i += size / SAMPLES | 1, all++) {
        double brightness = 0, darkest = darkest_channel(bitmap->colors[i]);
        for (unsigned c = 0; c < CHANNELS; c++)
            brightness += luma[c] * color_channel(bitmap->colors[i], c);
        white += darkest >= WHITE;
        pale += brightness >= PALE && brightness - darkest >= VIVID;
    }
    return 5 * white > 3 * all && ONE_IN * pale > all - white;
}

static Plane darkest_channels(Task *task, const Bitmap *bitmap)
{
    Plane gray = plane_create(task, bitmap->width, bitmap->height);
    for (size_t i = 0, size = gray.values ? plane_size(gray) : 0; i < size; i++)
        gray.values[i] = darkest_channel(bitmap->colors[i]);
    return gray;
}

Plane light_gray(Task *task, const Bitmap *bitmap)
{
    if (has_pale_ink(bitmap))
        return darkest_channels(task, bitmap);
    /* Brightness is preferred, since JPEG keeps it sharper than hue. */
    const double enough_brightness = 0.4;
    double direction[CHANNELS], brightness = 0, total = 0;
    edge_direction(bitmap, direction);
    for (size_t c = 0; c < CHANNELS; c++) {
        brightness += luma[c] * direction[c];
        total += fabs(direction[c]);
    }
    int weights[CHANNELS], offset = 0;
    for (size_t c = 0; c < CHANNELS; c++) {
        double weight = fabs(brightness) >= enough_brightness
                            ? luma[c]
                            : direction[c] / copysign(total, brightness);
        weights[c] = (int)(256 * weight);
        offset -= UINT8_MAX * MIN(weights[c], 0);
    }
    Plane gray = plane_create(task, bitmap->width, bitmap->height);
    for (size_t i = 0, size = gray.values ? plane_size(gray) : 0; i < size; i++) {
        Color color = bitmap->colors[i];
        gray.values[i] = (uint8_t)((offset + weights[0] * color_channel(color, 0) +
                                    weights[1] * color_channel(color, 1) +
                                    weights[2] * color_channel(color, 2)) >>
                                   8);
    }
    return gray;
}

Plane light_ink(Task *task, Plane gray, uint32_t radius, Levels levels)
{
    /* Darker paper than this would turn noise into ink. */
    enum { DARKEST_PAPER = 48, NOISE = 12 };
    /* Dilating and then eroding wipes out thin dark strokes, and leaves the paper as it is lit. */
    Plane paper = plane_copy(task, gray), darkest = plane_copy(task, gray);
    if (!paper.values || !darkest.values || !plane_dilate(task, paper, radius) ||
        !plane_erode(task, paper, radius) || !plane_erode(task, darkest, radius))
        return (Plane){0};
    uint32_t per_level[UINT8_MAX + 1];
    for (uint32_t level = 0; level <= UINT8_MAX; level++)
        per_level[level] = (UINT8_MAX << 16) / MAX(level, DARKEST_PAPER);
    unsigned inky = (2 * levels.ink + levels.paper) / 3;
    for (size_t i = 0, size = plane_size(gray); i < size; i++) {
        unsigned level = paper.values[i];
        /* A wide area as dark as ink, with nothing darker on it, is ink and not a shadow. */
        if (level < inky && 4U * (darkest.values[i] + NOISE) >= 3 * level)
            level = MAX(levels.paper, level);
        paper.values[i] = (uint8_t)((level - gray.values[i]) * per_level[level] >> 16);
    }
    task_free(task, darkest.values);
    return paper;
}
