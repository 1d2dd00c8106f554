/*
 * A prompt must hold all that /verify will judge by, and no more. A square maze is drawn, if a
 * drawing can show all of it. Any other is given as a list of the moves from each cell, which needs
 * no word on its geometry, and so serves every shape and kind.
 */
#include "write/data/prompt.h"

#include "grid/cost.h"
#include "grid/moves.h"
#include "write/text/text_writer.h"

/* Whether an end, a key or a door would hide another. */
static bool marks_overlap(const Maze *maze)
{
    for (uint32_t lock = 0; lock < maze->lock_count; lock++) {
        const Cell cells[] = {maze->locks[lock].key, maze->locks[lock].door};
        for (size_t i = 0; i < COUNT_OF(cells); i++) {
            unsigned gives = maze_keys_at(maze, cells[i]), needs = maze_keys_for(maze, cells[i]);
            if (cells[i] == maze->start || maze_is_goal(maze, cells[i]) ||
                __builtin_popcount(gives) + __builtin_popcount(needs) > 1)
                return true;
        }
    }
    return maze_is_goal(maze, maze->start);
}

static bool can_be_drawn(const Maze *maze)
{
    return grid_can(&maze->grid, GRID_SHOWS_AS_TILES) && !cost_has_terrain(maze) &&
           !maze->via_count && !maze->clear && !marks_overlap(maze);
}

static void put_diagonals(Rule rule, Buffer *out)
{
    static const char *const limits[] = {
        [CORNERS_SQUEEZE] = "may pass between two walls that touch at a corner",
        [CORNERS_CUT] = "may pass the corner of one wall, but not between two",
        [CORNERS_AVOID] = "may not pass the corner of any wall"};
    buffer_printf(
        out, "The diagonal moves are NE, SE, SW and NW. A diagonal move %s, and counts as %s.\n",
        limits[rule.corners], rule.sqrt2 ? "1.414 moves" : "one move");
}

static bool put_drawing(Task *task, const Maze *maze, const TextStyle *style, Buffer *out)
{
    const Grid *grid = &maze->grid;
    Canvas canvas;
    if (!canvas_create(task, maze, (Path){0}, &canvas))
        return false;
    canvas_add_locks(&canvas, maze);
    buffer_printf(out, "Find the shortest way through this maze, from S to %s.\n\n",
                  maze->goal_count > 1 ? "any G" : "G");
    style->write(&(Report){maze}, &(Presentation){0}, &canvas, out);
    if (style->needs)
        buffer_put(out, "\nThe lines are walls. One move goes from a cell to the next, which is 4 "
                        "characters across or 2 lines up or down, and may not cross a wall.\n");
    else if (grid_can(grid, GRID_HAS_THIN_WALLS))
        buffer_put(out, "\n# is a wall. One move goes from a cell to the next, which is 2 "
                        "characters across or 2 lines up or down. The character between the two "
                        "cells must not be a wall.\n");
    else
        buffer_put(out, "\n# is a wall. One move goes 1 character across or 1 line up or down, and "
                        "may not end on a wall or leave the drawing.\n");
    buffer_put(out, "The moves are N (up), E (right), S (down) and W (left).\n");
    if (grid->rule.diagonals)
        put_diagonals(grid->rule, out);
    if (maze->lock_count)
        buffer_put(out, "Any other capital is a locked door. You may enter it only after you have "
                        "visited its key, which is the same letter in lower case.\n");
    return task_ok(task);
}

static void put_cell(const Grid *grid, const char *before, Cell cell, Buffer *out)
{
    Point point = grid_point(grid, cell);
    buffer_printf(out, "%s(%d,%d", before, point.x, point.y);
    if (grid->levels > 1)
        buffer_printf(out, ",%d", point.z);
    buffer_put(out, ")");
}

static void put_cells(const Grid *grid, const Cell *cells, size_t count, const char *between,
                      Buffer *out)
{
    for (size_t i = 0; i < count && !task_interrupted(out->task, i); i++)
        put_cell(grid, i ? between : "", cells[i], out);
}

static void put_moves_from(const Maze *maze, Cell cell, const char *const *names, Buffer *out)
{
    const Grid *grid = &maze->grid;
    const char *separator = ": ";
    put_cell(grid, "", cell, out);
    FOR_EACH_DIRECTION (direction, grid->open[cell]) {
        buffer_printf(out, "%s%s", separator, names[direction]);
        put_cell(grid, " to ", grid_neighbor(grid, cell, direction), out);
        if (cost_varies(maze)) {
            CostSum cost = {0};
            cost_sum_add(&cost, maze, cell, direction);
            buffer_printf(out, " costs %.14g", cost_sum_total(cost));
        }
        separator = ", ";
    }
    buffer_put(out, "\n");
}

static bool put_list(Task *task, const Maze *maze, Buffer *out)
{
    const Grid *grid = &maze->grid;
    const char *names[MAX_DIRECTIONS] = {0};
    for (unsigned direction = 0; direction < grid->direction_count; direction++)
        names[direction] = moves_spelling(grid, moves_in_direction(grid, direction));
    buffer_printf(out, "Find the %s way through this maze,",
                  cost_varies(maze) ? "cheapest" : "shortest");
    put_cell(grid, " from ", maze->start, out);
    buffer_put(out, " to ");
    put_cells(grid, maze->goals, maze->goal_count, " or ", out);
    buffer_put(out, ".\n\n");
    for (Cell cell = 0; cell < grid->size && !task_interrupted(task, cell); cell++)
        if (grid->open[cell])
            put_moves_from(maze, cell, names, out);
    buffer_put(out, "\nEach line names a cell, then every move that can be made from it and the "
                    "cell to which that one move leads.\n");
    if (maze->via_count) {
        buffer_put(out, "On the way, visit these in order: ");
        put_cells(grid, maze->via, maze->via_count, ", ", out);
        buffer_put(out, ".\n");
    }
    for (uint32_t i = 0; i < maze->lock_count; i++) {
        put_cell(grid, "You may enter ", maze->locks[i].door, out);
        put_cell(grid, " only after you have visited ", maze->locks[i].key, out);
        buffer_put(out, ".\n");
    }
    return task_ok(task);
}

bool write_prompt(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    const Maze *maze = report->maze;
    const TextStyle *style = presentation->prompt_style ? presentation->prompt_style : text_styles;
    bool is_drawn = can_be_drawn(maze);
    return (is_drawn ? put_drawing(task, maze, style, out) : put_list(task, maze, out)) &&
           buffer_put(out, "\nEnd your reply with one line: \"Answer:\", then ") &&
           buffer_put(out, is_drawn && !maze->grid.rule.diagonals
                               ? "one letter for each move, in order."
                               : "every move in order, separated by spaces.");
}
