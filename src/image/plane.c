#include "image/plane.h"

#include <string.h>

Plane plane_create(Task *task, uint32_t width, uint32_t height)
{
    return (Plane){width, height, task_continue(task) ? task_zalloc(task, width, height) : NULL};
}

Plane plane_copy(Task *task, Plane plane)
{
    return plane_pad(task, plane, 0);
}

Plane plane_pad(Task *task, Plane plane, uint32_t margin)
{
    Plane padded = plane_create(task, plane.width + 2 * margin, plane.height + 2 * margin);
    for (size_t y = 0; padded.values && y < plane.height; y++)
        memcpy(padded.values + (y + margin) * padded.width + margin, plane.values + y * plane.width,
               plane.width);
    return padded;
}

Plane plane_threshold(Task *task, Plane plane, unsigned least)
{
    Plane mask = plane_create(task, plane.width, plane.height);
    for (size_t i = 0, size = mask.values ? plane_size(mask) : 0; i < size; i++)
        mask.values[i] = plane.values[i] >= least;
    return mask;
}

static uint8_t block_value(const uint8_t *corner, size_t stride, uint32_t side, Shrinking by)
{
    uint32_t sum = 0, least = UINT8_MAX;
    for (size_t y = 0; y < side; y++, corner += stride) {
        for (size_t x = 0; x < side; x++) {
            sum += corner[x];
            least = MIN(least, corner[x]);
        }
    }
    return (uint8_t)(by == BY_LEAST ? least : sum / MAX(side * side, 1));
}

Plane plane_shrink(Task *task, Plane plane, Rect part, uint32_t factor, Shrinking by)
{
    Plane small = plane_create(task, (uint32_t)(part.right - part.left) / factor,
                               (uint32_t)(part.bottom - part.top) / factor);
    for (size_t y = 0; small.values && y < small.height; y++) {
        const uint8_t *row =
            plane.values + ((size_t)part.top + y * factor) * plane.width + part.left;
        if (factor == 1)
            memcpy(small.values + y * small.width, row, small.width);
        for (size_t x = 0; factor > 1 && x < small.width; x++)
            small.values[y * small.width + x] =
                block_value(row + x * factor, plane.width, factor, by);
    }
    return small;
}

/* The two old pixels between which a new one lies, and the share of the second, in 256ths. */
typedef struct {
    uint32_t first, second, share;
} Blend;

static Blend blend_at(uint32_t position, uint32_t factor, uint32_t side)
{
    uint32_t place = MAX((2 * position + 1) * 128 / factor, 128) - 128;
    return (Blend){place / 256, MIN(place / 256 + 1, side - 1), place % 256};
}

static uint32_t blended(const uint8_t *row, Blend blend)
{
    return row[blend.first] * (256 - blend.share) + row[blend.second] * blend.share;
}

Plane plane_enlarge(Task *task, Plane plane, uint32_t factor)
{
    Blend *columns = task_alloc(task, (size_t)plane.width * factor, sizeof *columns);
    Plane large = plane_create(task, plane.width * factor, plane.height * factor);
    if (!columns || !large.values)
        return (Plane){0};
    for (uint32_t x = 0; x < large.width; x++)
        columns[x] = blend_at(x, factor, plane.width);
    for (uint32_t y = 0; y < large.height; y++) {
        Blend rows = blend_at(y, factor, plane.height);
        const uint8_t *upper = plane.values + (size_t)rows.first * plane.width;
        const uint8_t *lower = plane.values + (size_t)rows.second * plane.width;
        for (size_t x = 0; x < large.width; x++)
            large.values[(size_t)y * large.width + x] =
                (uint8_t)((blended(upper, columns[x]) * (256 - rows.share) +
                           blended(lower, columns[x]) * rows.share) >>
                          16);
    }
    task_free(task, columns);
    return large;
}

void plane_invert(Plane plane)
{
    for (size_t i = 0, size = plane_size(plane); i < size; i++)
        plane.values[i] = (uint8_t)~plane.values[i];
}

/* Each value becomes the greater of itself and the one `offset` later. */
static void take_greater(uint8_t *values, size_t count, size_t offset)
{
    enum { LANES = 16 }; /* copies of a fixed size, which compilers turn into vector code */
    size_t i = 0;
    for (; i + offset + LANES <= count; i += LANES) {
        uint8_t own[LANES], later[LANES];
        memcpy(own, values + i, LANES);
        memcpy(later, values + i + offset, LANES);
        for (size_t lane = 0; lane < LANES; lane++)
            own[lane] = MAX(own[lane], later[lane]);
        memcpy(values + i, own, LANES);
    }
    for (; i + offset < count; i++)
        values[i] = MAX(values[i], values[i + offset]);
}

/* A window doubles with each pass, so a wide one costs little more than a narrow one. */
bool plane_dilate(Task *task, Plane plane, uint32_t radius)
{
    Plane padded = plane_pad(task, plane, radius);
    if (!padded.values)
        return false;
    for (size_t covered = 1, side = 2 * (size_t)radius + 1; covered < side; covered *= 2) {
        size_t step = MIN(covered, side - covered);
        take_greater(padded.values, plane_size(padded), step);
        take_greater(padded.values, plane_size(padded), step * padded.width);
    }
    for (size_t y = 0; y < plane.height; y++)
        memcpy(plane.values + y * plane.width, padded.values + y * padded.width, plane.width);
    task_free(task, padded.values);
    return task_continue(task);
}

bool plane_erode(Task *task, Plane plane, uint32_t radius)
{
    plane_invert(plane);
    bool ok = plane_dilate(task, plane, radius);
    plane_invert(plane);
    return ok;
}

Histogram plane_histogram(Plane plane, Rect part)
{
    Histogram histogram = {{0}};
    for (int32_t y = part.top; y < part.bottom; y++)
        for (int32_t x = part.left; x < part.right; x++)
            histogram.counts[plane.values[(size_t)y * plane.width + (size_t)x]]++;
    return histogram;
}

size_t histogram_count(const Histogram *histogram, unsigned least)
{
    size_t count = 0;
    for (unsigned value = least; value <= UINT8_MAX; value++)
        count += histogram->counts[value];
    return count;
}

unsigned histogram_quantile(const Histogram *histogram, unsigned least, double share)
{
    double wanted = share * (double)histogram_count(histogram, least), seen = 0;
    unsigned value = least;
    for (; value < UINT8_MAX; value++) {
        seen += (double)histogram->counts[value];
        if (seen >= wanted)
            break;
    }
    return value;
}
