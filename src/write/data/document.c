#include "write/data/document.h"

#include "base/decimal.h"
#include "draw/walls/walls.h"
#include "grid/maze.h"
#include "write/data/arrays.h"
#include "write/data/extras.h"
#include "write/data/graph.h"
#include "write/data/notices.h"
#include "write/data/pixel_route.h"
#include "write/data/world_route.h"

#include <inttypes.h>

void document_add_cost(Task *task, cJSON *parent, const char *key, const Maze *maze, double cost)
{
    Buffer text = {.task = task};
    if (maze->terrain)
        buffer_printf(&text, "%.14g", cost);
    else
        buffer_put_decimal(&text, cost, 6);
    json_add_raw(parent, key, buffer_string(&text));
}

void document_add_directions(cJSON *parent, Layout layout)
{
    cJSON *legend = json_add_object(parent, "directions");
    for (unsigned direction = 0; direction < layout_direction_count(layout); direction++)
        json_add_integer(legend, layout_direction_name(layout, direction), BIT(direction));
}

static void add_rule(Task *task, cJSON *document, const Maze *maze)
{
    Rule rule = maze->grid.rule;
    if (maze->radius > 0) {
        Buffer radius = {.task = task};
        decimal_put(&radius, maze->radius);
        json_add_raw(document, "radius", buffer_string(&radius));
    }
    json_add_raw(document, "moves", moves_names[rule.diagonals]);
    if (!rule.diagonals)
        return;
    json_add_string(document, "corners", corners_names[rule.corners]);
    if (rule.sqrt2)
        json_add_string(document, "diagonal_cost", "sqrt2");
    else
        json_add_integer(document, "diagonal_cost", 1);
}

/* A chunk's gates show as bits that lead out of it. */
static const char *grid_text(Task *task, const Maze *maze)
{
    Grid shown = maze->grid;
    if (walls_are_shared(maze)) {
        shown.open = task_alloc(task, shown.size, 1);
        if (!shown.open)
            return "";
        memcpy(shown.open, maze->grid.open, shown.size);
        for (const Doorway *gate = maze->chunk->gates; gate < maze->chunk->gates + MAX_DOORWAYS;
             gate++)
            if (gate->cell != NO_CELL)
                shown.open[gate->cell] |= BIT(gate->direction);
    }
    return arrays_grid(task, &shown);
}

static void add_level_members(Task *task, cJSON *document, const Maze *maze)
{
    if (maze->rooms) {
        json_add_raw(document, "rooms", arrays_rooms(task, maze));
        json_add_raw(document, "doors",
                     maze->doors ? arrays_cells(task, &maze->grid, maze->doors, maze->door_count)
                                 : "[]");
    }
    cJSON *locks = maze->locks ? json_add_array(document, "locks") : NULL;
    for (uint32_t i = 0; maze->locks && i < maze->lock_count; i++) {
        cJSON *lock = json_add_object(locks, NULL);
        json_add_raw(lock, "door", arrays_point(task, &maze->grid, maze->locks[i].door));
        json_add_raw(lock, "key", arrays_point(task, &maze->grid, maze->locks[i].key));
    }
}

static void add_layout(Task *task, cJSON *document, const Maze *maze,
                       const Presentation *presentation)
{
    const Grid *grid = &maze->grid;
    Encoding own = grid_can(grid, GRID_HAS_THIN_WALLS) ? ENCODING_PASSAGES : ENCODING_TILES;
    json_add_string(document, "encoding",
                    encoding_names[presentation->graph ? ENCODING_GRAPH : own]);
    if (grid_can(grid, GRID_TAKES_RULE))
        add_rule(task, document, maze);
    else if (!presentation->graph)
        document_add_directions(document, grid_layout(grid));

    if (presentation->shows_grid && presentation->graph)
        graph_add(task, document, maze);
    else if (presentation->shows_grid)
        json_add_raw(document, "grid", grid_text(task, maze));
    if (presentation->shows_grid && grid->crossings)
        json_add_raw(document, "crossings", arrays_crossings(task, grid));
    if (presentation->shows_grid && maze->terrain)
        json_add_raw(document, "costs", arrays_costs(task, maze));
}

static void add_via(Task *task, cJSON *document, const Maze *maze)
{
    if (maze->via_count)
        json_add_raw(document, "via", arrays_cells(task, &maze->grid, maze->via, maze->via_count));
}

static void add_endpoints(Task *task, cJSON *document, const Report *report)
{
    const Maze *maze = report->maze;
    const Grid *grid = &maze->grid;
    json_add_raw(document, "start", arrays_point(task, grid, maze->start));
    json_add_raw(document, "goal", arrays_point(task, grid, report_goal(report)));
    if (maze->goal_count > 1)
        json_add_raw(document, "goals", arrays_cells(task, grid, maze->goals, maze->goal_count));
    add_via(task, document, maze);
}

void document_add_outcome(Task *task, cJSON *document, const Report *report,
                          const Presentation *presentation)
{
    const Solution *solution = &report->solution;
    json_add_string(document, "outcome", outcome_names[solution->outcome]);
    if (!report->shows_solution)
        return;
    Path path = solution->path;
    if (!path.length) {
        json_add_string(document, "solution", NULL);
        return;
    }
    cJSON *node = json_add_object(document, "solution");
    json_add_string(node, "solver", solution->solver->name);
    json_add_bool(node, "shortest", solution->shortest);
    json_add_integer(node, "steps", path.length - 1);
    document_add_cost(task, node, "cost", report->maze, solution->cost);
    if (!presentation->hides_path)
        json_add_raw(node, "path",
                     arrays_cells(task, &report->maze->grid, path.cells, path.length));
}

static void add_traps(Task *task, cJSON *node, const Stats *stats)
{
    const char *names[] = {"traps", "mistakes", "wasted"};
    const uint64_t parts[] = {stats->traps.traps * CHANCE_PARTS, stats->traps.mistakes,
                              stats->traps.wasted};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        json_add_raw(node, names[i],
                     stats->has_traps ? arrays_decimal(task, (double)parts[i] / CHANCE_PARTS, 2)
                                      : "null");
}

static void add_stats(Task *task, cJSON *document, const Stats *stats)
{
    cJSON *node = json_add_object(document, "stats");
    json_add_integer(node, "cells", stats->cells);
    json_add_integer(node, "passages", stats->passages);
    json_add_integer(node, "dead_ends", stats->dead_ends);
    json_add_integer(node, "junctions", stats->junctions);
    json_add_integer(node, "loops", stats->loops);
    json_add_integer(node, "decisions", stats->decisions);
    if (stats->effort == NO_EFFORT)
        json_add_string(node, "effort", NULL);
    else
        json_add_integer(node, "effort", stats->effort);
    add_traps(task, node, stats);
    char fingerprint[17];
    *digits_put_hex(fingerprint, stats->fingerprint) = '\0';
    json_add_string_copy(node, "fingerprint", fingerprint);
}

static void add_trace(Task *task, cJSON *document, const Report *report)
{
    const Grid *grid = &report->maze->grid;
    cJSON *node = json_add_object(document, "trace");
    const Trace *carving = report->carving;
    bool as_tiles = !grid_can(grid, GRID_HAS_THIN_WALLS);
    if (carving) {
        json_add_string(node, "initial", carving->starts_open ? "open" : "closed");
        json_add_raw(node, "generate",
                     arrays_events(task, report->carved, carving, as_tiles, false));
    }
    if (carving && carving->steps) {
        json_add_raw(node, "walk", arrays_events(task, report->carved, carving, as_tiles, true));
        json_add_integer(node, "walk_steps", carving->steps);
    }
    json_add_raw(node, "solve", arrays_events(task, grid, report->solving, false, false));
}

/* A string that needs no escapes is added raw, since cJSON is slow to search a long one. */
static void add_extra(Task *task, cJSON *document, const Extra *extra, const Report *report,
                      const Presentation *presentation)
{
    Buffer text = {.task = task};
    buffer_append(&text, "\"", extra->form == FORM_PLAIN_STRING);
    if (!extra->write(task, report, presentation, &text))
        json_add_string(document, extra->name, NULL);
    else if (extra->form == FORM_JSON ||
             (extra->form == FORM_PLAIN_STRING && buffer_put(&text, "\"")))
        json_add_raw(document, extra->name, buffer_string(&text));
    else
        json_add_string(document, extra->name, buffer_string(&text));
}

static void add_input(cJSON *document, const Provenance *input)
{
    cJSON *node = json_add_object(document, "input");
    json_add_string(node, "format", input->format);
    json_add_string(node, "walls", input->walls);
    if (input->start == END_NOT_FOUND)
        return;
    json_add_string(node, "start", end_source_names[input->start]);
    json_add_string(node, "goal", end_source_names[input->goal]);
}

static bool finish_document(Task *task, cJSON *document, const Report *report, Buffer *out)
{
    if (report->algorithm)
        json_add_string(document, "query", report->query);
    else
        add_input(document, &report->input);
    notices_add(task, document);
    return json_print(document, out);
}

static void add_head(Task *task, cJSON *document, const Report *report)
{
    const Grid *grid = &report->maze->grid;
    json_add_integer(document, "width", grid->width);
    json_add_integer(document, "height", grid->height);
    if (grid->levels > 1)
        json_add_integer(document, "levels", grid->levels);
    json_add_string(document, "shape", grid->shape->name);
    if (grid->wrap)
        json_add_string(document, "wrap", wrap_names[grid->wrap - WRAP_X]);
    const Chunk *chunk = report->maze->chunk;
    const char *place =
        chunk ? task_format(task, "[%" PRId64 ",%" PRId64 "]", chunk->x, chunk->y) : NULL;
    if (place)
        json_add_raw(document, "chunk", place);
    if (report->maze->reveals)
        json_add_bool(document, "reveal", true);
    if (report->algorithm) {
        json_add_string(document, "algorithm", report->algorithm);
        json_add_integer(document, "seed", report->seed);
    }
}

static void add_maze(Task *task, cJSON *document, const Report *report,
                     const Presentation *presentation)
{
    add_head(task, document, report);
    add_layout(task, document, report->maze, presentation);
    add_level_members(task, document, report->maze);
    add_endpoints(task, document, report);
    document_add_outcome(task, document, report, presentation);
    for (unsigned index = 0; presentation->extras >> index; index++)
        if (presentation->extras >> index & 1)
            add_extra(task, document, &extras[index], report, presentation);
    if (report->stats)
        add_stats(task, document, report->stats);
    if (report->solving)
        add_trace(task, document, report);
}

bool write_document(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    cJSON *document = json_create(task);
    (report->maze ? add_maze : pixel_route_add_maze)(task, document, report, presentation);
    pixel_route_add(task, document, report, presentation);
    world_route_add(task, document, report, presentation);
    return finish_document(task, document, report, out);
}

bool write_results(Task *task, const Report *report, const char *results, Buffer *out)
{
    cJSON *document = json_create(task);
    add_head(task, document, report);
    add_layout(task, document, report->maze, &(Presentation){.shows_grid = false});
    add_via(task, document, report->maze);
    json_add_raw(document, "results", results);
    return finish_document(task, document, report, out);
}
