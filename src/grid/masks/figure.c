#include "grid/masks/figure.h"

#include <math.h>

Figure figure_parse(const char *text)
{
    Figure figure = {0};
    uint8_t count = 0;
    for (Text rest = text_of(text); rest.size;) {
        uint64_t number = 0;
        if (text_take_number(&rest, &number)) {
            figure.numbers[count++] = (int32_t)number * FIGURE_FINENESS;
            figure.parts[figure.part_count - 1].end = count;
            continue;
        }
        if (is_letter(rest.data[0])) {
            figure.parts[figure.part_count].kind = rest.data[0];
            figure.parts[figure.part_count++].first = count;
        }
        rest = text_from(rest, 1);
    }
    return figure;
}

/* The even-odd rule: a place is inside if an odd number of sides lie to its right. */
static bool in_polygon(const int32_t *corners, size_t count, Point place)
{
    bool inside = false;
    for (size_t i = 0, j = count - 2; i < count; j = i, i += 2) {
        int64_t x1 = corners[j] - place.x, y1 = corners[j + 1] - place.y;
        int64_t x2 = corners[i] - place.x, y2 = corners[i + 1] - place.y;
        if ((y1 > 0) != (y2 > 0))
            inside ^= y2 > y1 ? x1 * y2 > x2 * y1 : x1 * y2 < x2 * y1;
    }
    return inside;
}

static bool in_ellipse(const int32_t *numbers, Point place)
{
    int64_t x = place.x - numbers[0], y = place.y - numbers[1], across = numbers[2],
            down = numbers[3];
    return square_of(x * down) + square_of(y * across) <= square_of(across * down);
}

static bool near_segment(const int32_t *ends, Point place)
{
    const uint64_t reach = square_of((int64_t)FIGURE_PEN * FIGURE_FINENESS);
    int64_t x = place.x - ends[0], y = place.y - ends[1];
    int64_t across = ends[2] - ends[0], down = ends[3] - ends[1];
    int64_t along = x * across + y * down, length = across * across + down * down;
    if (along <= 0)
        return square_of(x) + square_of(y) <= reach;
    if (along >= length)
        return square_of(x - across) + square_of(y - down) <= reach;
    return square_of(x * down - y * across) <= reach * (uint64_t)length;
}

static bool near_line(const int32_t *points, size_t count, Point place)
{
    for (size_t i = 0; i + 2 < count; i += 2)
        if (near_segment(points + i, place))
            return true;
    return false;
}

bool figure_holds(const Figure *figure, Point place)
{
    /* The last part that has the place decides. */
    for (size_t i = figure->part_count; i-- > 0;) {
        char kind = figure->parts[i].kind, form = to_lower(kind);
        const int32_t *numbers = figure->numbers + figure->parts[i].first;
        size_t count = (size_t)(figure->parts[i].end - figure->parts[i].first);
        if ((form == 'p' && in_polygon(numbers, count, place)) ||
            (form == 'e' && in_ellipse(numbers, place)) ||
            (form == 'l' && near_line(numbers, count, place)))
            return kind != form;
    }
    return false;
}

/*
 * `edge` is how far to the right one is. It may be rounded, so a place to either side is in doubt.
 */
static double stop_before(double run, double edge)
{
    return edge < -1 ? run : MIN(run, MAX(edge - 1, 0));
}

int32_t figure_same_for(const Figure *figure, Point place)
{
    double run = INT32_MAX;
    for (size_t part = 0; part < figure->part_count; part++) {
        const int32_t *numbers = figure->numbers + figure->parts[part].first;
        size_t count = (size_t)(figure->parts[part].end - figure->parts[part].first);
        if (to_lower(figure->parts[part].kind) == 'e') {
            double x = numbers[0] - place.x, y = numbers[1] - place.y, down = numbers[3];
            if (fabs(y) > down)
                continue;
            double half = sqrt(down * down - y * y) * numbers[2] / down;
            run = stop_before(stop_before(run, x - half), x + half);
            continue;
        }
        for (size_t i = 0, j = count - 2; i < count; j = i, i += 2) {
            double x1 = numbers[j] - place.x, y1 = numbers[j + 1] - place.y;
            double x2 = numbers[i] - place.x, y2 = numbers[i + 1] - place.y;
            if ((y1 > 0) != (y2 > 0))
                run = stop_before(run, (x1 * y2 - x2 * y1) / (y2 - y1));
        }
    }
    return (int32_t)run;
}

Projection projection_for(const Grid *grid, uint32_t width, uint32_t height)
{
    const Shape *shape = grid->shape;
    FixedVector extent = {1000 * (int64_t)grid->width + shape->overhang.x,
                          (int64_t)shape->row_pitch * grid->height + shape->overhang.y};
    if (width * extent.y >= height * extent.x)
        return (Projection){
            shape, extent, width, height, .figure_units = width, .grid_units = extent.x};
    return (Projection){
        shape, extent, width, height, .figure_units = height, .grid_units = extent.y};
}

/* Maps a coordinate from the grid's `extent` to the figure's `size`, middle to middle. */
static bool project(const Projection *projection, int64_t at, int64_t extent, int64_t size,
                    int32_t *place)
{
    int64_t doubled = (2 * at - extent) * projection->figure_units + size * projection->grid_units;
    if (doubled < 0 || doubled > 2 * size * projection->grid_units)
        return false;
    *place = (int32_t)(doubled * (FIGURE_FINENESS / 2) / projection->grid_units);
    return true;
}

bool projection_place(const Projection *projection, Point cell, Point *place)
{
    FixedVector center = projection->shape->exact_center(cell);
    return project(projection, center.x, projection->extent.x, projection->width, &place->x) &&
           project(projection, center.y, projection->extent.y, projection->height, &place->y);
}

uint32_t projection_cells_within(const Projection *projection, Point place, int32_t places)
{
    /* Less one, since the cell's own place was rounded down. */
    int64_t room = MIN(places, projection->width * FIGURE_FINENESS - place.x) - 1;
    int64_t cells =
        room * projection->grid_units / (projection->figure_units * FIGURE_FINENESS * 1000);
    return (uint32_t)MAX(cells, 0);
}
