#include "image/round_line.h"

#include <math.h>

enum { OPAQUE = 256, PIXELS_AHEAD = 24 };

static Color blend(Color under, Color over, uint32_t opacity)
{
    const uint32_t red_and_blue = 0xFF00FF, green = 0x00FF00, rest = OPAQUE - opacity;
    return (((under & red_and_blue) * rest + (over & red_and_blue) * opacity) >> 8 & red_and_blue) |
           (((under & green) * rest + (over & green) * opacity) >> 8 & green);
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
    float reach;  /* from its middle to the centre of a pixel that it only touches */
    int32_t most; /* opacity, which is less for a line thinner than a pixel */
} Axis;

static inline uint32_t opacity_at(Axis axis, float x, float y)
{
    float along = x * axis.cosine + y * axis.sine, aside = y * axis.cosine - x * axis.sine;
    /* 0 beside the line, with no branch to mispredict. */
    float past_end = (fabsf(along) + fabsf(along - axis.length) - axis.length) / 2;
    float covered = axis.reach - sqrtf(past_end * past_end + aside * aside);
    int32_t opacity = (int32_t)(covered * OPAQUE + 0.5F);
    return (uint32_t)CLAMP(opacity, 0, axis.most);
}

void round_line_paint(Bitmap bitmap, RoundLine line)
{
    double run = line.to_x - line.from_x, rise = line.to_y - line.from_y;
    double length = sqrt(run * run + rise * rise), reach = line.radius + 0.5;
    double cosine = length > 0 ? run / length : 1, sine = length > 0 ? rise / length : 0;
    Axis axis = {(float)cosine, (float)sine, (float)length, (float)reach,
                 (int32_t)MIN(2 * line.radius * OPAQUE + 0.5, OPAQUE)};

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
        /* Lines mostly come from left to right, and each has rows too far apart to be foreseen. */
        __builtin_prefetch(row + MIN(columns.end + PIXELS_AHEAD, bitmap.width));
        float across = (float)(columns.first + 0.5 - line.from_x);
        for (uint32_t x = columns.first; x < columns.end; x++)
            row[x] = blend(row[x], line.color, opacity_at(axis, across++, (float)down));
    }
}
