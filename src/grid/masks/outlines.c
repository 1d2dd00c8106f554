#include "grid/masks/outlines.h"

#include "grid/masks/figure_dots.h"

/* About the cells across a smooth outline, where no size is given. */
#define USUAL_ACROSS 24

const Outline outlines[] = {
    {"circle", 100, 100, "E50,50,50,50"},
    {"triangle", 104, 90, "P52,0 104,90 0,90"},
    {"hexagon", 104, 90, "P26,0 78,0 104,45 78,90 26,90 0,45"},
    {"diamond", 100, 100, "P50,0 100,50 50,100 0,50"},
    {"heart", 100, 92, "E27,27,27,27 E73,27,27,27 P7,45 50,20 93,45 50,92"},
    {"star", 104, 99, "P52,0 67,33 104,38 77,63 84,99 52,82 20,99 27,63 0,38 37,33"},
    {"cat", 100, 96,
     "E50,59,50,37 P4,0 42,26 5,50 P96,0 95,50 58,26 e30,54,8,9 e70,54,8,9 p41,68 59,68 50,80"},
    {"rabbit", 80, 124,
     "E40,90,40,34 E22,34,13,34 E58,34,13,34 e25,85,6,7 e55,85,6,7 p32,100 48,100 40,110"},
    {"bear", 108, 98, "E54,55,46,43 E18,18,18,18 E90,18,18,18 e37,47,6,6 e71,47,6,6 e54,70,12,9"},
    {"fish", 130, 84,
     "E48,44,48,30 P82,44 130,10 120,44 130,78 P36,18 66,0 72,22 P44,70 66,84 70,66 e22,38,6,6"},
    {"butterfly", 120, 96,
     "E25,26,25,26 E95,26,25,26 E31,76,20,20 E89,76,20,20 P38,8 60,36 82,8 102,52 76,92 60,70 "
     "44,92 18,52 E60,52,7,36 e23,25,8,8 e97,25,8,8"},
    {"duck", 120, 100,
     "E66,72,48,28 E40,24,23,24 P0,28 22,16 24,38 P30,40 56,36 62,56 28,62 P88,52 120,36 113,76 "
     "e36,19,5,5"},
    {"flower", 104, 100,
     "E52,21,20,21 E83,43,21,20 E71,79,21,21 E33,79,21,21 E21,43,21,20 E52,53,28,28 e52,53,10,10"},
    {"tree", 92, 120,
     "P46,0 74,38 60,38 84,68 68,68 92,100 57,100 57,120 35,120 35,100 0,100 24,68 8,68 32,38 "
     "18,38"},
    {"apple", 96, 108, "E33,67,33,41 E63,67,33,41 P42,32 36,4 46,2 53,32 P48,22 60,4 84,0 76,18"},
    {"house", 108, 100,
     "P54,0 108,48 96,48 96,100 12,100 12,48 0,48 P76,6 90,6 90,36 76,36 p24,58 44,58 44,78 24,78 "
     "p60,62 82,62 82,100 60,100"},
    {"car", 140, 72,
     "P0,34 26,28 42,0 94,0 112,28 140,34 140,58 0,58 E32,56,16,16 E108,56,16,16 p50,10 64,10 "
     "64,28 40,28 p74,10 88,10 99,28 74,28"},
    {"rocket", 80, 130,
     "P40,0 56,20 63,46 63,80 80,102 80,126 58,108 50,108 40,130 30,108 22,108 0,126 0,102 17,80 "
     "17,46 24,20 e40,48,9,9"},
    {"moon", 86, 100, "E50,50,50,50 e74,42,38,38 p86,0 100,0 100,100 86,100"},
    {0},
};

/* The row of that name in the table, or else its last. */
static const Outline *find(const Outline *table, Text name)
{
    while (table->name && !text_equals(name, table->name))
        table++;
    return table;
}

static const Outline *smoothest(Text name)
{
    const Outline *smooth = find(smooth_outlines, name);
    return smooth->name ? smooth : find(outlines, name);
}

static bool draw(Task *task, const Mask *mask, Dots *dots)
{
    DotPainter painter;
    Figure figure = figure_parse(smoothest(mask->name)->figure);
    return dot_painter_begin(task, mask, dots, &painter) &&
           dot_painter_paint(task, &painter, &figure, (FixedVector){0, 0});
}

/*
 * Paints every other cell of a row, from `cell` on: in every shape, those are level with each
 * other. The figure is asked only near its edges.
 */
static void paint_alternate(const Figure *figure, const Projection *projection, Point cell,
                            uint32_t width, uint8_t *row)
{
    for (uint32_t x = (uint32_t)cell.x; x < width;) {
        Point place = {0};
        bool is_inside = false;
        uint32_t last = x;
        if (projection_place(projection, (Point){(int32_t)x, cell.y}, &place)) {
            is_inside = figure_holds(figure, place);
            last += projection_cells_within(projection, place, figure_same_for(figure, place));
        }
        for (last = MIN(last, width - 1); x <= last; x += 2)
            row[x] = is_inside;
    }
}

static bool paint(Task *task, const Mask *mask, Grid *grid)
{
    const Shape *shape = grid->shape;
    const Outline *outline = find(outlines, mask->name);
    bool own = shape->own_outline && text_equals(mask->name, shape->own_outline);
    Figure figure = figure_parse(outline->figure);
    Projection projection = projection_for(grid, outline->width, outline->height);
    uint32_t width = grid->width;
    for (int32_t y = 0;
         y < (int32_t)grid->height && !task_interrupted_within(task, (size_t)y * width, width);
         y++) {
        uint8_t *row = grid->inside + (size_t)y * width;
        for (int32_t x = 0; own && x < (int32_t)width; x++)
            row[x] = shape->in_own_outline(width, grid->height, (Point){x, y});
        for (int32_t x = 0; !own && x < 2; x++)
            paint_alternate(&figure, &projection, (Point){x, y}, width, row);
    }
    return task_ok(task);
}

Mask outline_mask(const Outline *outline, const Shape *shape)
{
    if (shape_can(shape, GRID_HAS_MESH))
        outline = smoothest(text_of(outline->name));
    return (Mask){outline->width,
                  outline->height,
                  .paint = paint,
                  .draw = draw,
                  .parameter = "outline",
                  .name = text_of(outline->name),
                  .usual_cell =
                      shape_can(shape, GRID_HAS_MESH) ? outline->width / USUAL_ACROSS : 3};
}
