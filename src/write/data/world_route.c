#include "write/data/world_route.h"

#include "write/data/arrays.h"

#include <math.h>

/* A micrometre. */
enum { PLACES = 6 };

static void put_center(Buffer *text, const Report *report, Cell tile)
{
    Vector center = world_center_of(report->input.world, &report->maze->grid, tile);
    buffer_put(text, "[");
    buffer_put_decimal(text, center.x, PLACES);
    buffer_put(text, ",");
    buffer_put_decimal(text, center.y, PLACES);
    buffer_put(text, "]");
}

static void add_center(Task *task, cJSON *node, const char *key, const Report *report, Cell tile)
{
    Buffer text = {.task = task};
    put_center(&text, report, tile);
    json_add_raw(node, key, buffer_string(&text));
}

static const char *path_text(Task *task, const Report *report, Path path)
{
    Buffer text = {.task = task};
    buffer_put(&text, "[");
    for (uint32_t i = 0; i < path.length && !task_interrupted(task, i); i++) {
        put_center(&text, report, path.cells[i]);
        buffer_put(&text, ",");
    }
    return arrays_close(&text);
}

/* How far the robot goes, whatever a diagonal was made to cost. */
static const char *length_text(Task *task, const Report *report, Path path)
{
    const Grid *grid = &report->maze->grid;
    uint32_t diagonals = 0;
    for (uint32_t i = 1; i < path.length; i++) {
        Point from = grid_point(grid, path.cells[i - 1]), to = grid_point(grid, path.cells[i]);
        diagonals += from.x != to.x && from.y != to.y;
    }
    double tiles = path.length - 1 - diagonals + diagonals * M_SQRT2;
    return arrays_decimal(task, tiles * report->input.world->resolution, PLACES);
}

void world_route_add(Task *task, cJSON *parent, const Report *report,
                     const Presentation *presentation)
{
    if (!report->input.world)
        return;
    Path path = report_shown_path(report);
    cJSON *node = json_add_object(parent, "world");
    add_center(task, node, "start", report, report->maze->start);
    add_center(task, node, "goal", report, report_goal(report));
    json_add_raw(node, "path",
                 path.length && !presentation->hides_path ? path_text(task, report, path) : "null");
    json_add_raw(node, "length", path.length ? length_text(task, report, path) : "null");
}
