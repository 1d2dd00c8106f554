/*
 * A pixel's opacity follows from its distance to the line: full within the radius, and fading over
 * one pixel at the edge. That takes no polygon for the round ends, and is worked out for four
 * pixels at once, in the compiler's vector types.
 */
#include "image/round_line.h"

#include <math.h>
#include <string.h>

#ifdef __SSE2__
#include <xmmintrin.h>
#endif

enum { OPAQUE = 256, PIXELS_AHEAD = 24, LANES = 4 };

/* Each holds four pixels of a row. Channels has two lanes for each, of two channels to a lane. */
typedef float Floats __attribute__((vector_size(16)));
typedef int32_t Integers __attribute__((vector_size(16)));
typedef uint16_t Channels __attribute__((vector_size(16)));

static inline Floats magnitudes(Floats numbers)
{
    return (Floats)((Integers)numbers & INT32_MAX);
}

static inline Floats roots(Floats numbers)
{
#ifdef __SSE2__
    return _mm_sqrt_ps(numbers);
#else
    return (Floats){sqrtf(numbers[0]), sqrtf(numbers[1]), sqrtf(numbers[2]), sqrtf(numbers[3])};
#endif
}

static inline Channels blend(Channels under, Channels over, Integers opacities)
{
    Channels share = (Channels)(opacities | opacities << 16), rest = OPAQUE - share;
    Channels red_and_blue = (under & 0xFF) * rest + (over & 0xFF) * share;
    Channels green = (under >> 8) * rest + (over >> 8) * share;
    return red_and_blue >> 8 | (green & 0xFF00);
}

typedef struct {
    uint32_t first, end;
} Span;

/* The pixels of a row or column whose middles are between two places. */
static Span span_of(double least, double most, uint32_t size)
{
    return (Span){(uint32_t)CLAMP(least + 0.5, 0, size), (uint32_t)CLAMP(most + 0.5, 0, size)};
}

/* A line that begins at the origin. */
typedef struct {
    float cosine, sine, length;
    float reach;  /* how far from the line the centre of a pixel may be, and get any ink */
    int32_t most; /* the greatest opacity, which is less for a line thinner than a pixel */
} Axis;

static inline Integers opacities_at(Axis axis, Floats x, float y)
{
    Floats along = x * axis.cosine + y * axis.sine, aside = y * axis.cosine - x * axis.sine;
    /* How far it is beyond the nearer end; 0 if it is between them. */
    Floats past_end = (magnitudes(along) + magnitudes(along - axis.length) - axis.length) / 2;
    Floats covered = axis.reach - roots(past_end * past_end + aside * aside);
    Integers opacities = __builtin_convertvector(covered * (float)OPAQUE + 0.5F, Integers);
    Integers too_much = opacities > axis.most;
    return (opacities & (opacities > 0) & ~too_much) | (axis.most & too_much);
}

SPECIALIZED void paint_pixels(Color *pixels, size_t count, Channels ink, Integers opacities)
{
    Channels colors = {0};
    memcpy(&colors, pixels, count * sizeof *pixels);
    colors = blend(colors, ink, opacities);
    memcpy(pixels, &colors, count * sizeof *pixels);
}

void round_line_paint(Bitmap bitmap, RoundLine line)
{
    double run = line.to_x - line.from_x, rise = line.to_y - line.from_y;
    double length = sqrt(run * run + rise * rise), reach = line.radius + 0.5;
    double cosine = length > 0 ? run / length : 1, sine = length > 0 ? rise / length : 0;
    Axis axis = {(float)cosine, (float)sine, (float)length, (float)reach,
                 (int32_t)MIN(2 * line.radius * OPAQUE + 0.5, OPAQUE)};
    Channels ink = (Channels)((Integers){0} + (int32_t)line.color);

    /* In each row, only the pixels about the place where the line crosses it. */
    bool is_level = fabs(sine) < 1e-6;
    double slope = is_level ? 0 : cosine / sine, half = is_level ? INFINITY : reach / fabs(sine);
    double left = MIN(run, 0) - reach, right = MAX(run, 0) + reach;
    Span rows = span_of(line.from_y + MIN(rise, 0) - reach, line.from_y + MAX(rise, 0) + reach,
                        bitmap.height);
    for (uint32_t y = rows.first; y < rows.end; y++) {
        Color *row = bitmap.colors + (size_t)y * bitmap.width;
        double down = y + 0.5 - line.from_y, crossing = down * slope;
        Span columns = span_of(line.from_x + MAX(left, crossing - half),
                               line.from_x + MIN(right, crossing + half), bitmap.width);
        /* For the next line, which is likely to be on the right. The CPU would not foresee it. */
        __builtin_prefetch(row + MIN(columns.end + PIXELS_AHEAD, bitmap.width));
        float across = (float)(columns.first + 0.5 - line.from_x);
        /* Lanes past the end of the span are beyond the line's reach, and keep their colour. */
        for (uint32_t x = columns.first; x < columns.end; x += LANES) {
            Floats places = {across, across + 1, across + 1 + 1, across + 1 + 1 + 1};
            Integers opacities = opacities_at(axis, places, (float)down);
            if (RARELY(bitmap.width - x < LANES))
                paint_pixels(row + x, bitmap.width - x, ink, opacities);
            else
                paint_pixels(row + x, LANES, ink, opacities);
            across = places[LANES - 1] + 1;
        }
    }
}
