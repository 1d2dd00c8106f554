#include "read/picture/signs.h"

static void note(Signs *signs, Sign sign)
{
    for (Sign *kept = signs->largest; kept < signs->largest + COUNT_OF(signs->largest); kept++) {
        if (sign.area <= kept->area)
            continue;
        Sign smaller = *kept;
        *kept = sign;
        sign = smaller;
    }
}

/* The corners are looked for in the blurred edge, since a mark may fill all that lies within it. */
static bool has_clear_corners(const WallInk *ink, PixelSpan across, PixelSpan down)
{
    size_t left = MAX(across.first, 1) - 1, right = MIN(across.end, ink->pixels.width - 1);
    size_t top = MAX(down.first, 1) - 1, bottom = MIN(down.end, ink->pixels.height - 1);
    unsigned outer = (unsigned)(ink_at(ink, left, top) + ink_at(ink, right, top) +
                                ink_at(ink, left, bottom) + ink_at(ink, right, bottom));
    return !outer ||
           !(ink_at(ink, across.first, down.first) || ink_at(ink, across.end - 1, down.first) ||
             ink_at(ink, across.first, down.end - 1) || ink_at(ink, across.end - 1, down.end - 1));
}

bool signs_find(const WallInk *ink, PixelSpan across, PixelSpan down, size_t tile, Signs *signs)
{
    enum { LEAST_SIDE = 4 };
    if (MIN(length_of(across), length_of(down)) < LEAST_SIDE ||
        !has_clear_corners(ink, across, down))
        return false;
    note(signs, (Sign){tile, wall_area(ink, across, down), {middle_of(across), middle_of(down)}});
    return true;
}

static double reach_of(const WallInk *ink, Spot from, double angle)
{
    const double step = 0.25;
    for (int steps = 0;; steps++) {
        Spot at = spot_toward((Spot){from.x + 0.5, from.y + 0.5}, angle, steps * step);
        if (at.x < 0 || at.y < 0 || at.x >= ink->pixels.width || at.y >= ink->pixels.height ||
            !ink_at(ink, (size_t)at.x, (size_t)at.y))
            return steps * step;
    }
}

/*
 * Its width along an axis over that along the diagonals: 1 for a disc and 1.41 for a diamond. The
 * shorter axis is taken, since a dotted line may lengthen the other. 0 if it is lopsided.
 */
static double pointedness_of(const WallInk *ink, Sign sign)
{
    double reaches[8], widths[4];
    for (int way = 0; way < 8; way++)
        reaches[way] = reach_of(ink, sign.middle, way * M_PI / 4);
    for (int way = 0; way < 4; way++)
        widths[way] = reaches[way] + reaches[way + 4];
    double diagonal = (widths[1] + widths[3]) / 2;
    bool is_even = fabs(reaches[1] - reaches[5]) + fabs(reaches[3] - reaches[7]) < diagonal / 4 + 2;
    return is_even && diagonal > 0 ? fmin(widths[0], widths[2]) / diagonal : 0;
}

void signs_mark_ends(const Signs *signs, const WallInk *ink, const Sample *sample)
{
    const double stands_out = 1.25, least_round = 0.8, most_round = 1.18, least_difference = 1.15;
    const Sign *largest = signs->largest;
    if (ink->has_green || (double)largest[1].area <= stands_out * (double)largest[2].area)
        return;
    const double ratios[] = {pointedness_of(ink, largest[0]), pointedness_of(ink, largest[1])};
    size_t disc = ratios[1] < ratios[0];
    if (ratios[disc] < least_round || ratios[disc] > most_round ||
        ratios[!disc] < least_difference * ratios[disc])
        return;
    sample->tiles[largest[disc].tile] = SAMPLE_START;
    sample->tiles[largest[!disc].tile] = SAMPLE_GOAL;
}
