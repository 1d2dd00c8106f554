#include "read/picture/wall_line.h"

/* Percent of a wall's length. Between the two, the drawing fits neither. */
enum { OPEN_WALL = 25, DRAWN_WALL = 75 };

/* The percent of a wall's length that has ink across it: any, or a third where walls are thick. */
static unsigned drawn_percent(const WallInk *ink, PixelSpan across, PixelSpan down, bool upright,
                              uint32_t thickness)
{
    PixelSpan along = upright ? down : across, through = upright ? across : down;
    uint32_t needed = thickness / 3 + 1;
    uint64_t drawn = 0;
    for (size_t i = along.first; i < along.end; i++) {
        uint32_t found = 0;
        for (size_t j = through.first; j < through.end && found < needed; j++)
            found += upright ? ink_at(ink, j, i) : ink_at(ink, i, j);
        drawn += found == needed;
    }
    return (unsigned)(100 * drawn / length_of(along));
}

/* The pixel beside a span may lie past the picture's edge, and the last one stands in for it. */
static unsigned tone_on(const WallInk *ink, WallLine line, size_t along, size_t through)
{
    size_t x = line.is_upright ? through : along, y = line.is_upright ? along : through;
    return ink_tone(ink, MIN(x, ink->pixels.width - 1), MIN(y, ink->pixels.height - 1));
}

static bool is_marker_at(const WallInk *ink, WallLine line, size_t through)
{
    unsigned tone = tone_on(ink, line, (line.along->first + line.along->end) / 2, through);
    return (tone_hue(tone) == HUE_GREEN || tone_hue(tone) == HUE_RED) && !ink->is_wall[tone];
}

/* By how many levels of brightness the line is darker here than on either side of it. */
static int stub_depth(const WallInk *ink, WallLine line, size_t along)
{
    int on = 0, beside = 0;
    for (size_t i = MAX(line.through.first, 1) - 1; i <= line.through.end; i++) {
        unsigned tone = tone_on(ink, line, along, i);
        int depth = tone_hue(tone) == HUE_GRAY ? BRIGHTNESS_LEVELS - (int)tone_brightness(tone) : 0;
        int *deepest = i < line.through.first || i == line.through.end ? &beside : &on;
        *deepest = MAX(*deepest, depth);
    }
    return on - beside;
}

/*
 * A marker that is larger than its cell covers the walls round it, all but a stub at each post.
 * Where it lies right over the line, those may be less than a pixel long.
 */
static bool is_covered_wall(const WallInk *ink, WallLine line, Sample *sample)
{
    enum { FAINT_STUB = 1, PLAIN_STUB = 12 };
    bool is_hidden = is_marker_at(ink, line, (line.through.first + line.through.end) / 2);
    if (!is_hidden && !is_marker_at(ink, line, MAX(line.through.first, 1) - 1) &&
        !is_marker_at(ink, line, line.through.end))
        return false;
    sample->has_hidden_lines |= is_hidden;
    return ink->is_dark && MIN(stub_depth(ink, line, line.along[-1].end),
                               stub_depth(ink, line, MAX(line.along[1].first, 1) - 1)) >=
                               (is_hidden ? FAINT_STUB : PLAIN_STUB);
}

/* A dot lies apart from both posts, whereas a part of a wall would touch one. */
static bool has_only_a_dot(const WallInk *ink, WallLine line)
{
    size_t middle = (line.through.first + line.through.end) / 2;
    uint32_t first = MIN(line.along[-1].end, line.along->first);
    uint32_t last = MAX(line.along[1].first, line.along->end) - 1;
    return !ink->is_wall[tone_on(ink, line, first, middle)] &&
           !ink->is_wall[tone_on(ink, line, last, middle)];
}

bool wall_line_sample(const WallInk *ink, WallLine line, uint32_t thickness, uint8_t *tile,
                      Sample *sample)
{
    PixelSpan across = line.is_upright ? line.through : *line.along;
    PixelSpan down = line.is_upright ? *line.along : line.through;
    unsigned drawn = drawn_percent(ink, across, down, line.is_upright, thickness);
    if (drawn < DRAWN_WALL && ink->has_vivid_markers && is_covered_wall(ink, line, sample))
        drawn = DRAWN_WALL;
    *tile = drawn >= DRAWN_WALL ? SAMPLE_WALL : SAMPLE_FLOOR;
    return drawn <= OPEN_WALL || drawn >= DRAWN_WALL || has_only_a_dot(ink, line);
}
