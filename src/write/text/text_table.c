/* The classic numbered printout: the tiles as 0 and 1, then the path as rows and columns. */
#include "base/decimal.h"
#include "base/digits.h"
#include "grid/tiles.h"
#include "write/text/text_styles.h"

#define BANNER "\t\t-maze-\n"

static void put_padded(Buffer *out, size_t width, uint32_t number)
{
    char *at = buffer_reserve(out, width + MAX_DIGITS);
    if (!at)
        return;
    memset(at, ' ', width);
    buffer_commit(out, digits_put(at + width - MIN(width, digits_count(number)), number));
}

static void put_tiles(const Canvas *canvas, size_t label_width, Buffer *out)
{
    size_t column_width = digits_count(canvas->width - 1) + 1;
    buffer_printf(out, "%*s", (int)label_width + 1, "");
    for (uint32_t x = 0; x < canvas->width; x++)
        put_padded(out, column_width, x);
    buffer_put(out, "\n\n");
    const uint8_t *tile = canvas->tiles;
    for (uint32_t y = 0; y < canvas->height && task_continue(out->task); y++) {
        put_padded(out, label_width, y);
        buffer_put(out, " ");
        for (uint32_t x = 0; x < canvas->width; x++, tile++)
            put_padded(out, column_width, *tile == TILE_WALL || *tile == TILE_VOID);
        buffer_put(out, "\n");
    }
}

/* A table implies eight moves that may squeeze between corners, from the top left to the bottom
 * right. Only what differs from that is stated. */
static void put_departures(const Maze *maze, const Canvas *canvas, Buffer *out)
{
    Rule rule = maze->grid.rule;
    if (!rule.diagonals)
        buffer_put(out, "Movement: moves=4\n");
    else if (rule.corners != CORNERS_SQUEEZE || rule.sqrt2)
        buffer_printf(out, "Movement: moves=8 corners=%s diagonal_cost=%s\n",
                      corners_names[rule.corners], diagonal_cost_names[rule.sqrt2]);

    Point start = tiles_point(&maze->grid, maze->start);
    Point last = {(int32_t)canvas->width - 2, (int32_t)canvas->height - 2};
    if (point_equals(start, (Point){1, 1}) && maze->goal_count == 1 &&
        point_equals(tiles_point(&maze->grid, maze->goals[0]), last))
        return;
    buffer_printf(out, "Endpoints (col,row): start=%d,%d", start.x, start.y);
    for (uint32_t i = 0; i < maze->goal_count; i++) {
        Point goal = tiles_point(&maze->grid, maze->goals[i]);
        buffer_printf(out, " goal=%d,%d", goal.x, goal.y);
    }
    buffer_put(out, "\n");
}

/* The rest of the puzzle. Costs do not fit, so the table only says that it lacks them. */
static void put_path_options(const Maze *maze, Buffer *out)
{
    for (uint32_t i = 0; i < maze->via_count; i++) {
        Point via = tiles_point(&maze->grid, maze->via[i]);
        buffer_printf(out, "%s via=%d,%d%s", i ? "" : "In order (col,row):", via.x, via.y,
                      i + 1 < maze->via_count ? "" : "\n");
    }
    if (maze->radius > 0) {
        buffer_put(out, "Clearance: radius=");
        decimal_put(out, maze->radius);
        buffer_put(out, "\n");
    }
    if (maze->terrain)
        buffer_put(out, "Costs: not shown\n");
}

static void put_locks(const Maze *maze, Buffer *out)
{
    for (uint32_t i = 0; i < maze->lock_count; i++) {
        Point door = tiles_point(&maze->grid, maze->locks[i].door),
              key = tiles_point(&maze->grid, maze->locks[i].key);
        buffer_printf(out, "Lock %c (col,row): door=%d,%d key=%d,%d\n",
                      lock_letter(maze->locks[i].number), door.x, door.y, key.x, key.y);
    }
}

static void put_step(Buffer *out, size_t label_width, Point tile)
{
    put_padded(out, label_width, (uint32_t)tile.y);
    buffer_put(out, " ");
    put_padded(out, 4, (uint32_t)tile.x);
    buffer_put(out, "\n");
}

static void put_path(const Grid *grid, const Solution *solution, size_t label_width, Buffer *out)
{
    if (solution->outcome != OUTCOME_SOLVED) {
        buffer_put(out, solution->outcome == OUTCOME_GAVE_UP ? "The solver gave up.\n"
                                                             : "There is no path.\n");
        return;
    }
    buffer_put(out, "The path is : \nrow  col\n");
    for (uint32_t i = 0; i < solution->path.length; i++) {
        Point here = tiles_point(grid, solution->path.cells[i]);
        if (i > 0 && tiles_per_step(grid) == 2) {
            Point last = tiles_point(grid, solution->path.cells[i - 1]);
            put_step(out, label_width, (Point){(here.x + last.x) / 2, (here.y + last.y) / 2});
        }
        put_step(out, label_width, here);
    }
}

void text_write_table(const Report *report, const Presentation *presentation UNUSED,
                      const Canvas *canvas, Buffer *out)
{
    size_t label_width = MAX(digits_count(canvas->height - 1), 2);
    buffer_put(out, BANNER);
    put_tiles(canvas, label_width, out);
    buffer_put(out, BANNER);
    put_departures(report->maze, canvas, out);
    put_path_options(report->maze, out);
    put_locks(report->maze, out);
    if (report->shows_solution)
        put_path(&report->maze->grid, &report->solution, label_width, out);
}
