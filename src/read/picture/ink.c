/*
 * Tells wall from floor by tone, which is a pixel's hue and its level of brightness.
 *
 * By brightness: the floor is the lightest level that is common (the darkest, for light walls), and
 * a tone's *depth* is its distance from that end of the scale. The walls' hue is the one that is
 * met first from the picture's edge, which keeps a drawn solution out. A tone of that hue, or gray,
 * is wall if it is deep enough. By hue: every tone of one hue is wall.
 */
#include "read/picture/ink.h"

#include "image/regions.h"

/* Levels of brightness by which wall must differ from floor. */
#define LEAST_CONTRAST 3

/* Fewer than one pixel in this many are specks, or the edges of smoothed lines. */
#define NEGLIGIBLE 50

/* How far a tone is from the floor's end of the scale. */
static unsigned depth_of(unsigned tone, bool light)
{
    return light ? tone_brightness(tone) : BRIGHTNESS_LEVELS - 1 - tone_brightness(tone);
}

/* The deepest tone in the first stroke of a row, or -1. The edge of a stroke may be of any hue. */
static int first_stroke(const WallInk *ink, size_t y, bool backwards, bool light, unsigned least)
{
    enum { PAST_THE_EDGE = 3 };
    size_t width = ink->pixels.width, within = 0;
    int deepest = -1;
    for (size_t i = 0; i < width && within < PAST_THE_EDGE; i++) {
        unsigned tone = ink_tone(ink, backwards ? width - 1 - i : i, y);
        if (depth_of(tone, light) < least && within)
            break;
        if (depth_of(tone, light) < least)
            continue;
        if (!within++ || depth_of(tone, light) > depth_of((unsigned)deepest, light))
            deepest = (int)tone;
    }
    return deepest;
}

/* The walls have the colour that one meets first when coming from outside. A solution is within. */
static unsigned outermost_tone(const WallInk *ink, bool light, unsigned floor_depth)
{
    enum { ROWS_SAMPLED = 256 };
    size_t met[TONE_COUNT] = {0}, hues[HUE_CLEAR + 1] = {0}, total = 0;
    for (size_t y = 0; y < ink->pixels.height; y += ink->pixels.height / ROWS_SAMPLED + 1) {
        for (size_t side = 0; side < 2; side++) {
            int tone = first_stroke(ink, y, side, light, floor_depth + 2 * LEAST_CONTRAST);
            if (tone < 0)
                break;
            met[tone]++;
            hues[tone_hue((unsigned)tone)]++;
            total++;
        }
    }
    Hue hue = HUE_GRAY;
    for (Hue other = HUE_RED; other < HUE_CLEAR && 4 * hues[HUE_GRAY] < total; other++)
        hue = hues[other] > hues[hue] ? other : hue;
    unsigned most = hue * BRIGHTNESS_LEVELS;
    for (unsigned tone = most; tone_hue(tone) == hue; tone++)
        most = met[tone] > met[most] ? tone : most;
    return most;
}

/* Whether a tone fills areas wider than the two pixels over which a thin line can be smoothed. */
static bool is_solid(const WallInk *ink, unsigned tone, size_t count)
{
    enum { ONE_IN = 8 };
    size_t inner = 0;
    for (size_t y = 1; y + 1 < ink->pixels.height; y++) {
        const uint8_t *row = ink_row(ink, y), *above = ink_row(ink, y - 1);
        const uint8_t *below = ink_row(ink, y + 1);
        for (size_t x = 1; x + 1 < ink->pixels.width; x++)
            inner +=
                row[x - 1] == tone && row[x + 1] == tone && above[x] == tone && below[x] == tone;
    }
    return ONE_IN * inner >= count;
}

/*
 * A solution may be drawn in a brighter shade of the walls' hue, as blue is of navy. If such a
 * shade is common, it is made floor.
 */
static void drop_brighter_shade(WallInk *ink, const size_t counts[TONE_COUNT], unsigned wall)
{
    enum { NEAREST = 2, FARTHEST = 6, ONE_IN = 32 };
    Hue hue = tone_hue(wall);
    size_t shades = 0;
    for (unsigned tone = 0; tone < TONE_COUNT; tone++)
        shades += tone_hue(tone) == hue && counts[tone];
    for (unsigned tone = wall + NEAREST; tone <= wall + FARTHEST && tone_hue(tone) == hue; tone++) {
        if (ONE_IN * counts[tone] < counts[wall] ||
            (shades > 2 && !is_solid(ink, tone, counts[tone])))
            continue;
        for (unsigned other = 0; other < TONE_COUNT; other++)
            ink->is_wall[other] &= tone_brightness(other) + 1 < tone_brightness(tone);
        return;
    }
}

/* The least or greatest depth that holds more than a negligible share of the pixels counted. */
static unsigned extreme_depth(const size_t by_depth[BRIGHTNESS_LEVELS], bool greatest)
{
    size_t total = 0;
    for (unsigned depth = 0; depth < BRIGHTNESS_LEVELS; depth++)
        total += by_depth[depth];
    unsigned depth = greatest ? BRIGHTNESS_LEVELS - 1 : 0;
    for (size_t seen = by_depth[depth]; NEGLIGIBLE * seen < total; seen += by_depth[depth])
        depth = greatest ? depth - 1 : depth + 1;
    return total ? depth : 0;
}

static size_t count_vivid(const size_t counts[TONE_COUNT], Hue hue)
{
    size_t count = 0;
    for (unsigned tone = hue * BRIGHTNESS_LEVELS; !tone_is_pale(tone); tone++)
        count += counts[tone];
    return count;
}

bool ink_by_brightness(WallInk *ink, const size_t counts[TONE_COUNT], bool light, unsigned cut)
{
    size_t all[BRIGHTNESS_LEVELS] = {0}, walls[BRIGHTNESS_LEVELS] = {0};
    for (unsigned tone = 0; tone < TONE_COUNT; tone++)
        all[depth_of(tone, light)] += counts[tone];
    unsigned floor = extreme_depth(all, false);
    /* Where walls fill nearly all, the little that is white is still the floor. */
    floor = floor + LEAST_CONTRAST >= BRIGHTNESS_LEVELS - LEAST_CONTRAST ? 0 : floor;
    unsigned outermost = outermost_tone(ink, light, floor);
    Hue hue = tone_hue(outermost);
    for (unsigned tone = 0; tone < TONE_COUNT; tone++) {
        unsigned depth = depth_of(tone, light);
        ink->is_wall[tone] = (tone_hue(tone) == hue || tone_hue(tone) == HUE_GRAY) &&
                             depth >= floor + LEAST_CONTRAST;
        walls[depth] += ink->is_wall[tone] * counts[tone];
    }
    unsigned wall = extreme_depth(walls, true);
    size_t between = 0;
    for (unsigned tone = 0; tone < TONE_COUNT; tone++) {
        unsigned depth = depth_of(tone, light);
        between += ink->is_wall[tone] && depth + LEAST_CONTRAST < wall ? counts[tone] : 0;
        ink->has_green |= tone_hue(tone) == HUE_GREEN && counts[tone];
        ink->is_wall[tone] &= 100 * depth >= (100 - cut) * floor + cut * wall;
    }
    if (hue != HUE_GRAY && !light)
        drop_brighter_shade(ink, counts, outermost);
    size_t green = count_vivid(counts, HUE_GREEN), red = count_vivid(counts, HUE_RED);
    ink->has_vivid_markers = green && red;
    ink->has_pixel_markers = green == 1 && red == 1;
    ink->crisp = NEGLIGIBLE * between <= pixels_size(&ink->pixels);
    ink->is_dark = !light;
    ink->name = light ? "light" : "dark";
    return wall > floor;
}

bool ink_by_hue(WallInk *ink, const size_t counts[TONE_COUNT], Hue hue)
{
    static const char *const names[] = {"opaque", "red",  "yellow", "green",
                                        "cyan",   "blue", "magenta"};
    size_t walls = 0, clear = 0, size = pixels_size(&ink->pixels);
    double brightness[2] = {0, 0}; /* summed over all pixels, and over the walls */
    for (unsigned tone = 0; tone < TONE_COUNT; tone++) {
        ink->is_wall[tone] = tone_hue(tone) == hue;
        walls += ink->is_wall[tone] * counts[tone];
        clear += tone_hue(tone) == HUE_CLEAR ? counts[tone] : 0;
        brightness[0] += (double)(tone_brightness(tone) * counts[tone]);
        brightness[1] += (double)(tone_brightness(tone) * counts[tone] * ink->is_wall[tone]);
    }
    ink->is_dark = brightness[1] * (double)size <= brightness[0] * (double)walls;
    ink->is_opacity = hue == HUE_GRAY;
    ink->crisp = true;
    ink->name = names[hue];
    /* Gray, which includes white, stands out only from a transparent ground. */
    return NEGLIGIBLE * walls > size && (hue != HUE_GRAY || clear);
}

/*
 * Extends a run of wall along a row or a column by the pixel at `after`. If the run ends there and
 * is thin, whitens it.
 */
static void extend_run(uint8_t *run, bool wall, uint8_t *after, size_t stride)
{
    enum { THICK = 3, WHITE = BRIGHTNESS_LEVELS - 1 };
    for (size_t back = 1; !wall && *run < THICK && back <= *run; back++)
        *(after - back * stride) = WHITE;
    *run = wall ? (uint8_t)MIN(*run + 1, THICK) : 0;
}

bool ink_erase_hairlines(Task *task, const WallInk *ink)
{
    size_t width = ink->pixels.width, height = ink->pixels.height;
    uint8_t *runs_down = task_zalloc(task, width, 1);
    for (size_t y = 0; y < height && task_continue(task); y++) {
        uint8_t *row = ink_row(ink, y), run = 0;
        for (size_t x = 0; x <= width; x++)
            extend_run(&run, x < width && ink->is_wall[row[x]], row + x, 1);
        for (size_t x = 0; x < width; x++)
            extend_run(&runs_down[x], ink->is_wall[row[x]], row + x, width);
    }
    task_free(task, runs_down);
    return task_ok(task);
}

bool ink_without_islands(Task *task, const WallInk *ink, WallInk *copy)
{
    enum { SMALLER = 4, WHITE = BRIGHTNESS_LEVELS - 1 };
    Regions strokes;
    Plane plane = plane_create(task, ink->pixels.width, ink->pixels.height);
    size_t size = plane.values ? plane_size(plane) : 0, erased = 0;
    for (size_t i = 0; i < size; i++)
        plane.values[i] = ink->is_wall[ink->pixels.tones[i]];
    if (!regions_find(task, plane, BY_CORNERS, &strokes))
        return false;
    int32_t largest = 0;
    for (uint32_t label = 1; label < strokes.count; label++)
        largest = MAX(largest, rect_extent(strokes.list[label].box));
    for (size_t i = 0; i < size; i++) {
        bool is_island =
            plane.values[i] && SMALLER * rect_extent(strokes.list[strokes.labels[i]].box) < largest;
        plane.values[i] = is_island ? WHITE : ink->pixels.tones[i];
        erased += is_island;
    }
    regions_free(task, &strokes);
    *copy = *ink;
    copy->pixels.tones = plane.values;
    if (!erased)
        task_free(task, plane.values);
    return erased > 0;
}
