#include "grid/masks/letters.h"

#include "grid/masks/figure_dots.h"
#include "grid/masks/typeset.h"

/* A cell's size in the units of the letters: the default, the most for clear letters, and the most
 * allowed. */
enum { USUAL_CELL = 4, CLEAR_CELL = 7, LARGEST_CELL = 9 };

/* Along the true edge, letters are clear until one corridor is wider than their lines. */
enum { LARGEST_SMOOTH_CELL = 27, BRIDGE_WIDTH = 9 };

/* Each cell of a letter gets that letter's number. */
static void paint_letters(Task *task, const Lettering *lettering, const Projection *projection,
                          Grid *grid)
{
    for (Cell cell = 0; cell < grid->level_size && !task_interrupted(task, cell); cell++) {
        Point place = {0};
        if (projection_place(projection, grid_point(grid, cell), &place))
            grid->inside[cell] = lettering_at(lettering, place);
    }
}

/* A run of cells in one row that joins two letters, so that the word is one maze. */
typedef struct {
    Cell first;
    uint32_t length;
} Bridge;

/*
 * Between each letter and the next, finds the shortest gap in one row; of equals, the lowest.
 * `numbers` has the letter of each cell or dot.
 */
static void find_bridges(const uint8_t *numbers, uint32_t width, uint32_t height,
                         Bridge bridges[MAX_LETTERS])
{
    for (Cell row = 0; row < width * height; row += width) {
        Cell last = NO_CELL;
        for (Cell cell = row; cell < row + width; cell++) {
            if (!numbers[cell])
                continue;
            if (last != NO_CELL && numbers[cell] == numbers[last] + 1) {
                Bridge *best = &bridges[numbers[last]];
                if (!best->first || cell - last - 1 <= best->length)
                    *best = (Bridge){last + 1, cell - last - 1};
            }
            last = cell;
        }
    }
}

static bool fail_unreadable(Task *task)
{
    return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "letters",
                         "The letters would not be readable at this size. Make it larger, or "
                         "leave the size out.");
}

/* Paints a bar along the bridge's row, from within one letter to within the next. */
static void draw_bridge(Dots dots, Bridge bridge, int64_t reach)
{
    int64_t row = bridge.first / dots.width, left = bridge.first % dots.width, top = row;
    /* Where the gap is as short in the rows just above, it goes between them. */
    while (top > MAX(row - 2 * reach, 0) && dots.values[(top - 1) * dots.width + left - 1] &&
           dots.values[(top - 1) * dots.width + left + bridge.length])
        top--;
    row -= (row - top) / 2;
    for (int64_t y = MAX(row - reach, 0); y < MIN(row + reach, dots.height); y++)
        memset(dots.values + y * dots.width + left - reach, 1, (size_t)(bridge.length + 2 * reach));
}

static bool draw(Task *task, const Mask *mask, Dots *dots)
{
    const Lettering *lettering = mask->lettering;
    DotPainter painter;
    if (!dot_painter_begin(task, mask, dots, &painter))
        return false;
    if (dot_painter_length(&painter, (int64_t)LARGEST_SMOOTH_CELL * FIGURE_FINENESS) <
        dots->in_a_cell)
        return fail_unreadable(task);
    for (const Piece *piece = lettering->pieces; piece < lettering->pieces + lettering->count;
         piece++) {
        painter.value = piece->letter;
        if (!dot_painter_paint(task, &painter, &piece->figure,
                               (FixedVector){piece->corner.x, piece->corner.y}))
            return false;
    }
    Bridge bridges[MAX_LETTERS] = {0};
    find_bridges(dots->values, dots->width, dots->height, bridges);
    for (size_t i = 1; i < lettering->letters; i++)
        if (bridges[i].first)
            draw_bridge(*dots, bridges[i],
                        dot_painter_length(&painter, BRIDGE_WIDTH * FIGURE_FINENESS / 2));
    for (size_t i = 0; i < (size_t)dots->width * dots->height; i++)
        dots->values[i] = dots->values[i] != 0;
    return task_continue(task);
}

static bool paint(Task *task, const Mask *mask, Grid *grid)
{
    Projection projection = projection_for(grid, mask->width, mask->height);
    int64_t pitch = MAX(grid->shape->row_pitch, 1000);
    if (projection.figure_units * pitch > LARGEST_CELL * projection.grid_units)
        return fail_unreadable(task);
    if (projection.figure_units * pitch > CLEAR_CELL * projection.grid_units)
        task_warn(
            task, NOTICE("letters_small", .parameter = "letters"),
            "The letters are hard to read at this size. Make it larger, or leave the size out.");
    paint_letters(task, mask->lettering, &projection, grid);
    Bridge bridges[MAX_LETTERS] = {0};
    find_bridges(grid->inside, grid->width, grid->height, bridges);
    for (size_t i = 1; i < mask->lettering->letters; i++)
        memset(grid->inside + bridges[i].first, 1, bridges[i].length);
    for (Cell cell = 0; cell < grid->level_size; cell++)
        grid->inside[cell] = grid->inside[cell] != 0;
    return task_ok(task);
}

bool letters_mask(Task *task, Text word, Mask *mask)
{
    Lettering *lettering = task_alloc(task, 1, sizeof *lettering);
    if (!lettering || !typeset(task, word, lettering))
        return false;
    *mask = (Mask){lettering->width,         lettering->height,
                   .paint = paint,           .draw = draw,
                   .parameter = "letters",   .lettering = lettering,
                   .usual_cell = USUAL_CELL, .reads_across = lettering->rows == 1};
    return true;
}
