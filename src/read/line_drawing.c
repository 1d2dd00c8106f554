/*
 * A picture is a line drawing if nearly all of its ink is thin, and that encloses more than half
 * its own area. A ring or a bold letter fails one test or the other, and keeps its holes. The work
 * is done on a smaller copy, in integers, since it shapes mazes.
 */
#include "read/line_drawing.h"

#include "base/flood_fill.h"
#include "image/distance.h"

#define LONGEST_SIDE 720

/* A line is at most 1/8 of the drawing's size thick, and a gap in it at most 1/25 wide. */
enum { LINES_IN_A_SIDE = 8, GAPS_IN_A_SIDE = 25 };

/* Round the copy, so that the outside can flow past a line that reaches the picture's edge. */
enum { BORDER = LONGEST_SIDE / GAPS_IN_A_SIDE / 2 + 2 };

typedef struct {
    Task *task;
    Plane bits, ink;
    Rect box; /* round the ink */
    size_t area;
    bool is_thin;
    FloodFill outside;
} Sketch;

static const bool is_blank_value[UINT8_MAX + 1] = {true},
                                             is_ink_value[UINT8_MAX + 1] = {false, true};

/* A pixel of the copy has the bits of all its dots, so that no line is broken. */
static bool copy_bits(Task *task, const Mask *mask, Plane *ink)
{
    uint32_t factor = (MAX(mask->width, mask->height) - 1) / LONGEST_SIDE + 1;
    *ink = (Plane){(mask->width - 1) / factor + 1 + 2 * BORDER,
                   (mask->height - 1) / factor + 1 + 2 * BORDER};
    ink->values = task_zalloc(task, ink->width, ink->height);
    for (size_t y = 0; ink->values && y < mask->height && (y % 256 || task_continue(task)); y++) {
        const uint8_t *dot = mask->dots + y * mask->width, *end = dot + mask->width;
        for (uint8_t *pixel = ink->values + (y / factor + BORDER) * ink->width + BORDER; dot < end;
             pixel++)
            for (uint32_t i = 0; i < factor && dot < end; i++)
                *pixel |= *dot++;
    }
    return ink->values && task_ok(task);
}

static void measure(Sketch *sketch)
{
    sketch->box = (Rect){INT32_MAX, INT32_MAX, 0, 0};
    sketch->area = 0;
    const uint8_t *pixel = sketch->ink.values;
    for (int32_t y = 0; y < (int32_t)sketch->ink.height; y++) {
        for (int32_t x = 0; x < (int32_t)sketch->ink.width; x++, pixel++) {
            if (*pixel)
                sketch->box = rect_union(sketch->box, (Rect){x, y, x + 1, y + 1});
            sketch->area += *pixel;
        }
    }
}

/* Sets each pixel that is within `reach` of one that is set, and returns how many then are. */
static size_t grow(Task *task, Plane plane, int32_t reach)
{
    Distances distances;
    size_t count = 0;
    if (!distances_measure(task, plane, false, &distances))
        return 0;
    for (size_t i = 0; i < plane_size(plane); i++)
        count += plane.values[i] = distances.steps[i] <= reach * STRAIGHT;
    distances_free(task, &distances);
    return count;
}

static Plane outside_of(const Sketch *sketch)
{
    return (Plane){sketch->ink.width, sketch->ink.height, sketch->outside.reached};
}

/*
 * Finds the outside, which passes no gap under twice `reach` wide. Returns the area that is left.
 */
static size_t enclose(Sketch *sketch, int32_t reach)
{
    Plane walls = sketch->ink;
    if (reach) {
        walls.values = task_alloc(sketch->task, walls.width, walls.height);
        if (!walls.values)
            return 0;
        memcpy(walls.values, sketch->ink.values, plane_size(walls));
        grow(sketch->task, walls, reach);
    }
    flood_fill_clear(&sketch->outside);
    flood_fill_add(&sketch->outside, 0, 0);
    flood_fill_spread(&sketch->outside, walls.values, is_blank_value);
    if (!reach)
        return plane_size(walls) - sketch->outside.count;
    task_free(sketch->task, walls.values);
    return plane_size(walls) - grow(sketch->task, outside_of(sketch), reach);
}

/*
 * Erases a frame, if there is a drawing apart from it inside. `filled` is the area within the ink.
 */
static bool erase_frame(Sketch *sketch, size_t filled)
{
    Rect box = sketch->box;
    if (filled < (size_t)(box.right - box.left) * (size_t)(box.bottom - box.top) * 97 / 100)
        return false;
    size_t first = (size_t)((uint8_t *)memchr(sketch->ink.values, 1, plane_size(sketch->ink)) -
                            sketch->ink.values);
    flood_fill_clear(&sketch->outside);
    flood_fill_add(&sketch->outside, (int32_t)(first % sketch->ink.width),
                   (int32_t)(first / sketch->ink.width));
    flood_fill_spread(&sketch->outside, sketch->ink.values, is_ink_value);
    if (sketch->outside.count > sketch->area * 3 / 4)
        return false;
    for (size_t i = 0; i < plane_size(sketch->ink); i++)
        sketch->ink.values[i] &= !sketch->outside.reached[i];
    measure(sketch);
    return true;
}

static bool is_thin(const Sketch *sketch)
{
    Plane blank = outside_of(sketch);
    for (size_t i = 0; i < plane_size(blank); i++)
        blank.values[i] = !sketch->ink.values[i];
    int32_t reach = MAX(rect_extent(sketch->box) / LINES_IN_A_SIDE / 2, 1);
    return plane_size(blank) - grow(sketch->task, blank, reach) <= sketch->area / 16;
}

/* Takes the pixels with this bit for ink. If so, the sketch is left with its outside. */
static bool is_line_drawing(Sketch *sketch, uint8_t bit)
{
    for (size_t i = 0; i < plane_size(sketch->ink); i++)
        sketch->ink.values[i] = (sketch->bits.values[i] & bit) != 0;
    measure(sketch);
    if (!sketch->area)
        return false;
    size_t filled = enclose(sketch, 0);
    if (erase_frame(sketch, filled))
        filled = enclose(sketch, 0);
    sketch->is_thin = is_thin(sketch);
    if (!sketch->is_thin)
        return false;
    /* Closing gaps also blunts every notch, so it must gain something. */
    int32_t reach = rect_extent(sketch->box) / GAPS_IN_A_SIDE / 2;
    size_t closed = enclose(sketch, reach);
    if (closed <= filled + filled / 8)
        closed = enclose(sketch, 0);
    return 2 * closed > 3 * sketch->area;
}

bool line_drawing_fill(Task *task, const Mask *mask, Dots *dots)
{
    Sketch sketch = {task};
    if (!copy_bits(task, mask, &sketch.bits))
        return false;
    sketch.ink = (Plane){sketch.bits.width, sketch.bits.height,
                         task_alloc(task, plane_size(sketch.bits), 1)};
    if (!sketch.ink.values ||
        !flood_fill_create(task, sketch.ink.width, sketch.ink.height, &sketch.outside))
        return false;
    /* A fine line, or one in pencil, may be pale for much of its way. */
    if (is_line_drawing(&sketch, DOT_STANDS_OUT) ||
        (sketch.is_thin && is_line_drawing(&sketch, DOT_SHOWS))) {
        *dots = (Dots){sketch.ink.width - 2 * BORDER, sketch.ink.height - 2 * BORDER};
        dots->values = task_alloc(task, dots->width, dots->height);
        for (size_t y = 0; dots->values && y < dots->height; y++)
            for (size_t x = 0; x < dots->width; x++)
                dots->values[y * dots->width + x] =
                    !sketch.outside.reached[(y + BORDER) * sketch.ink.width + x + BORDER];
    } else {
        *dots = (Dots){mask->width, mask->height, task_alloc(task, mask->width, mask->height)};
        for (size_t i = 0; dots->values && i < (size_t)mask->width * mask->height; i++)
            dots->values[i] = (mask->dots[i] & DOT_STANDS_OUT) != 0;
    }
    flood_fill_free(&sketch.outside);
    task_free(task, sketch.ink.values);
    task_free(task, sketch.bits.values);
    return task_ok(task);
}
