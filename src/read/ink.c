#include "read/ink.h"

/* Levels of brightness by which wall must differ from floor. */
#define LEAST_CONTRAST 3

bool ink_frame(Task *task, const WallInk *ink, unsigned percent, Frame *frame)
{
    uint32_t sizes[2] = {ink->pixels.width, ink->pixels.height};
    uint32_t *columns = task_zalloc(task, (size_t)sizes[0] + sizes[1], sizeof(uint32_t));
    if (!columns)
        return false;
    uint32_t *counts[2] = {columns, columns + sizes[0]};
    for (size_t y = 0; y < sizes[1]; y++) {
        const uint8_t *tones = ink->pixels.tones + y * sizes[0];
        uint32_t in_row = 0;
        for (size_t x = 0; x < sizes[0]; x++) {
            columns[x] += ink->is_wall[tones[x]];
            in_row += ink->is_wall[tones[x]];
        }
        counts[1][y] = in_row;
    }
    uint32_t first[2] = {0, 0}, end[2] = {0, 0};
    for (size_t axis = 0; axis < 2; axis++) {
        uint64_t most = 0;
        for (uint32_t i = 0; i < sizes[axis]; i++)
            most = MAX(most, counts[axis][i]);
        for (uint32_t i = 0; i < sizes[axis]; i++) {
            if (counts[axis][i] && 100 * (uint64_t)counts[axis][i] >= percent * most) {
                first[axis] = end[axis] ? first[axis] : i;
                end[axis] = i + 1;
            }
        }
    }
    task_free(task, columns);
    *frame = (Frame){first[0], first[1], end[0] - first[0], end[1] - first[1]};
    return task_continue(task);
}

unsigned ink_edge(const WallInk *ink, Frame frame, size_t *gaps)
{
    static const unsigned lap[] = {EAST, SOUTH, WEST, NORTH};
    Point at = {(int32_t)frame.left, (int32_t)frame.top};
    uint64_t length = 0, wall = 0;
    *gaps = 0;
    if (!frame.width || !frame.height)
        return 0;
    for (size_t side = 0; side < COUNT_OF(lap); side++) {
        for (uint32_t i = 1; i < (side % 2 ? frame.height : frame.width); i++, length++) {
            bool was_wall = ink_at(ink, (size_t)at.x, (size_t)at.y);
            at = shape_square.neighbor(at, lap[side]);
            wall += was_wall;
            *gaps += was_wall && !ink_at(ink, (size_t)at.x, (size_t)at.y);
        }
    }
    return (unsigned)(100 * wall / MAX(length, 1));
}

/* How far a tone is from the floor's end of the scale. */
static unsigned depth_of(unsigned tone, bool light_walls)
{
    return light_walls ? tone_brightness(tone) : BRIGHTNESS_LEVELS - 1 - tone_brightness(tone);
}

/* The walls have the hue that one meets first when coming from outside. A solution is within. */
static Hue outermost_hue(const WallInk *ink, unsigned floor_depth)
{
    const Pixels *pixels = &ink->pixels;
    size_t met[HUE_CLEAR + 1] = {0}, total = 0;
    for (size_t y = 0; y < pixels->height; y += pixels->height / 256 + 1) {
        for (size_t side = 0; side < 2; side++) {
            for (size_t i = 0; i < pixels->width; i++) {
                unsigned tone = ink_tone(ink, side ? pixels->width - 1 - i : i, y);
                if (depth_of(tone, ink->light_walls) >= floor_depth + 2 * LEAST_CONTRAST) {
                    met[tone_hue(tone)]++;
                    total++;
                    break;
                }
            }
        }
    }
    Hue most = HUE_GRAY;
    for (Hue hue = HUE_RED; hue < HUE_CLEAR && 4 * met[HUE_GRAY] < total; hue++)
        most = met[hue] > met[most] ? hue : most;
    return most;
}

/* The least or greatest depth that holds a fiftieth of the pixels counted. */
static unsigned extreme_depth(const size_t by_depth[BRIGHTNESS_LEVELS], bool greatest)
{
    size_t total = 0;
    for (unsigned depth = 0; depth < BRIGHTNESS_LEVELS; depth++)
        total += by_depth[depth];
    unsigned depth = greatest ? BRIGHTNESS_LEVELS - 1 : 0;
    for (size_t seen = by_depth[depth]; 50 * seen < total; seen += by_depth[depth])
        depth = greatest ? depth - 1 : depth + 1;
    return total ? depth : 0;
}

/* Returns whether anything is wall. */
static bool separate(WallInk *ink, const size_t counts[256], bool light_walls)
{
    size_t all[BRIGHTNESS_LEVELS] = {0}, walls[BRIGHTNESS_LEVELS] = {0};
    ink->light_walls = light_walls;
    for (unsigned tone = 0; tone < 256; tone++)
        all[depth_of(tone, light_walls)] += counts[tone];
    unsigned floor = extreme_depth(all, false);
    Hue hue = outermost_hue(ink, floor);
    for (unsigned tone = 0; tone < 256; tone++) {
        unsigned depth = depth_of(tone, light_walls);
        ink->is_wall[tone] = (tone_hue(tone) == hue || tone_hue(tone) == HUE_GRAY) &&
                             depth >= floor + LEAST_CONTRAST;
        walls[depth] += ink->is_wall[tone] * counts[tone];
    }
    /* Nearer the floor than halfway, since smoothing spreads a thin line over two pale pixels. */
    unsigned wall = extreme_depth(walls, true);
    size_t between = 0;
    for (unsigned tone = 0; tone < 256; tone++) {
        unsigned depth = depth_of(tone, light_walls);
        between += ink->is_wall[tone] && depth + LEAST_CONTRAST < wall ? counts[tone] : 0;
        ink->is_wall[tone] &= 5 * depth >= 3 * floor + 2 * wall;
    }
    ink->crisp = 50 * between <= (size_t)ink->pixels.width * ink->pixels.height;
    return wall > floor;
}

/* On a dark ground, light lines that form a nearly closed frame and fill little of it. */
static bool has_light_walls(Task *task, const WallInk *dark, const size_t counts[256])
{
    size_t gaps = 0, light_pixels = 0;
    WallInk light = *dark;
    Frame frame;
    if (ink_edge(dark, ink_whole(dark), &gaps) < 100 || !separate(&light, counts, true) ||
        !ink_frame(task, &light, 0, &frame) || ink_edge(&light, frame, &gaps) < 80 || gaps > 2)
        return false;
    for (unsigned tone = 0; tone < 256; tone++)
        light_pixels += light.is_wall[tone] * counts[tone];
    bool thin = 100 * (uint64_t)light_pixels < 45 * (uint64_t)frame.width * frame.height;
    bool maze_like = 100 * (uint64_t)light_pixels < 60 * (uint64_t)frame.width * frame.height;
    return (thin && MIN(frame.width, frame.height) > 8) ||
           (maze_like && gaps > 0 && ink_edge(&light, frame, &gaps) >= 94);
}

bool ink_choose(Reading *reading, const Pixels *pixels, WallInk *ink)
{
    Text wall = reading->options->wall;
    bool light =
        text_is_keyword(wall, "light") || text_is_keyword(wall, "white") || text_equals(wall, "1");
    bool dark =
        text_is_keyword(wall, "dark") || text_is_keyword(wall, "black") || text_equals(wall, "0");
    if (wall.size && !light && !dark)
        return task_fail_for(reading->task, ERROR_INVALID_PARAMETER, "wall",
                             "In a picture, wall must be dark or light.");
    size_t counts[256];
    pixels_count(pixels, counts);
    *ink = (WallInk){.pixels = *pixels};
    bool found = separate(ink, counts, light);
    if (found && !wall.size && has_light_walls(reading->task, ink, counts))
        separate(ink, counts, true);
    if (!found && counts[HUE_CLEAR * BRIGHTNESS_LEVELS + BRIGHTNESS_LEVELS - 1]) {
        /* White lines on a transparent ground. */
        for (unsigned tone = 0; tone < 256; tone++) {
            ink->is_wall[tone] = tone_hue(tone) == HUE_GRAY;
            found |= ink->is_wall[tone] && counts[tone];
        }
        ink->light_walls = true;
    }
    return (found && task_ok(reading->task)) ||
           task_fail(reading->task, ERROR_INVALID_MAZE,
                     "The picture has no walls that stand out from its floor.");
}
