#include "write/data/extras.h"

#include "grid/moves.h"
#include "write/data/arrays.h"
#include "write/data/graph.h"
#include "write/data/prompt.h"
#include "write/text/text_writer.h"

/* The solution as moves that /verify reads. False if there is none. */
static bool write_route(Task *task, const Report *report, const Presentation *presentation UNUSED,
                        Buffer *out)
{
    const Grid *grid = &report->maze->grid;
    Path path = report->solution.path;
    uint8_t *moves = path.length ? task_alloc(task, path.length, 1) : NULL;
    for (uint32_t i = 1; moves && i < path.length; i++)
        moves[i - 1] = (uint8_t)moves_in_direction(grid, path_direction(grid, path, i));
    return moves && moves_write(grid, moves, path.length - 1, out);
}

/* As (row,column), and a space. */
SPECIALIZED char *put_place(char *at, const Grid *grid, Cell cell)
{
    Point point = grid_point(grid, cell);
    char *end = arrays_put_point(at, (Point){point.y, point.x, point.z}, grid->levels > 1);
    *at = '(';
    end[-1] = ')';
    *end = ' ';
    return end + 1;
}

static void put_links(const Grid *grid, Cell cell, Buffer *out)
{
    char *at = buffer_reserve(out, MAX_DIRECTIONS * (2 * MAX_POINT_TEXT + sizeof "<--> ; "));
    if (!at)
        return;
    FOR_EACH_DIRECTION (direction, grid->open[cell]) {
        Cell next = grid_neighbor(grid, cell, direction);
        if (next <= cell)
            continue;
        at = mempcpy(put_place(at, grid, cell), "<--> ", strlen("<--> "));
        at = mempcpy(put_place(at, grid, next), "; ", strlen("; "));
    }
    buffer_commit(out, at);
}

static void put_places(const Grid *grid, const char *opening, const Cell *cells, size_t count,
                       const char *closing, Buffer *out)
{
    buffer_put(out, opening);
    for (size_t i = 0; i < count && !task_interrupted(out->task, i); i++) {
        char *at = buffer_reserve(out, MAX_POINT_TEXT);
        if (at)
            buffer_commit(out, put_place(at, grid, cells[i]));
    }
    buffer_put(out, closing);
}

/* The maze, its ends and any solution that is shown, as the maze-dataset library spells them. */
static bool write_tokens(Task *task, const Report *report, const Presentation *presentation UNUSED,
                         Buffer *out)
{
    const Maze *maze = report->maze;
    const Grid *grid = &maze->grid;
    Path path = report_shown_path(report);
    Cell goal = report_goal(report);
    if (maze->lock_count || maze->via_count || maze->terrain || maze->goal_count > 1)
        task_warn(task, NOTICE("tokens_incomplete", .parameter = "include"),
                  "Tokens have no place for locks, via, costs or a second goal.");
    buffer_put(out, "<ADJLIST_START> ");
    for (Cell cell = 0; cell < grid->size && !task_interrupted(task, cell); cell++)
        put_links(grid, cell, out);
    put_places(grid, "<ADJLIST_END> <ORIGIN_START> ", &maze->start, 1, "<ORIGIN_END>", out);
    put_places(grid, " <TARGET_START> ", &goal, 1, "<TARGET_END>", out);
    if (path.length)
        put_places(grid, " <PATH_START> ", path.cells, path.length, "<PATH_END>", out);
    return task_ok(task);
}

static bool write_unsolved(Task *task, const Report *report, const Presentation *presentation,
                           Buffer *out)
{
    Report unsolved = *report;
    unsolved.shows_solution = false;
    return write_text(task, &unsolved, presentation, out);
}

static bool write_polygons(Task *task UNUSED, const Report *report,
                           const Presentation *presentation UNUSED, Buffer *out)
{
    return graph_write_polygons(&report->maze->grid, out);
}

static bool write_portals(Task *task UNUSED, const Report *report,
                          const Presentation *presentation UNUSED, Buffer *out)
{
    return graph_write_portals(&report->maze->grid, out);
}

const Extra extras[] = {
    {"route", write_route, FORM_PLAIN_STRING},
    {"text", write_unsolved, FORM_STRING},
    {"tokens", write_tokens, FORM_PLAIN_STRING},
    {"prompt", write_prompt, FORM_STRING},
    {"polygons", write_polygons, FORM_JSON},
    {"portals", write_portals, FORM_JSON},
    {0},
};
