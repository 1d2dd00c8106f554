#include "write/data/pixel_route.h"

#include "grid/tiles.h"
#include "write/data/arrays.h"

static Spot pixel_of_cell(const Report *report, Cell cell)
{
    const Grid *grid = &report->maze->grid;
    const PostedPicture *picture = report->input.picture;
    Point tile = tiles_point(grid, cell);
    return posted_pixel(&picture->image, (Spot){picture->origin.x + tile.x * picture->pitch.x,
                                                picture->origin.y + tile.y * picture->pitch.y});
}

bool pixel_route_of(Task *task, const Report *report, PixelRoute *route)
{
    const PostedPicture *picture = report->input.picture;
    *route = (PixelRoute){picture->start, picture->goal, picture->route};
    if (!picture->has_grid)
        return true;
    Path path = report->solution.path;
    const Cell *cells = path.cells;
    Buffer corners = {.task = task};
    for (size_t i = 0; i < path.length && !task_interrupted(task, i); i++) {
        /* The same step in as out: not a corner. */
        if (i && i + 1 < path.length && cells[i] - cells[i - 1] == cells[i + 1] - cells[i])
            continue;
        Spot corner = pixel_of_cell(report, cells[i]);
        buffer_append(&corners, &corner, sizeof corner);
    }
    *route = (PixelRoute){pixel_of_cell(report, report->maze->start),
                          pixel_of_cell(report, report_goal(report)),
                          {BUFFER_ITEMS(&corners, Spot), BUFFER_COUNT(&corners, Spot)}};
    return task_ok(task);
}

static void put_pixel(Buffer *text, Spot pixel)
{
    char *at = buffer_reserve(text, MAX_POINT_TEXT);
    if (at)
        buffer_commit(text,
                      arrays_put_point(at, (Point){(int32_t)pixel.x, (int32_t)pixel.y}, false));
}

static void add_ends(Task *task, cJSON *parent, Spot start, Spot goal)
{
    Buffer texts[] = {{.task = task}, {.task = task}};
    put_pixel(&texts[0], start);
    put_pixel(&texts[1], goal);
    json_add_raw(parent, "start", buffer_string(&texts[0]));
    json_add_raw(parent, "goal", buffer_string(&texts[1]));
}

static void add_path(Task *task, cJSON *parent, Polyline line)
{
    Buffer text = {.task = task};
    for (size_t i = 0; i < line.count && !task_interrupted(task, i); i++) {
        buffer_append(&text, i ? "," : "[", 1);
        put_pixel(&text, line.spots[i]);
    }
    buffer_put(&text, line.count ? "]" : "null");
    json_add_raw(parent, "path", buffer_string(&text));
}

static void add_size(cJSON *parent, const Image *image)
{
    json_add_integer(parent, "width", image->width);
    json_add_integer(parent, "height", image->height);
}

void pixel_route_add(Task *task, cJSON *document, const Report *report,
                     const Presentation *presentation)
{
    PixelRoute route;
    if (!report->input.picture || !pixel_route_of(task, report, &route))
        return;
    cJSON *node = json_add_object(document, "picture");
    add_size(node, &report->input.picture->image);
    add_ends(task, node, route.start, route.goal);
    add_path(task, node,
             report->shows_solution && !presentation->hides_path ? route.line : (Polyline){0});
}

void pixel_route_add_maze(Task *task, cJSON *document, const Report *report,
                          const Presentation *presentation)
{
    const PostedPicture *picture = report->input.picture;
    add_size(document, &picture->image);
    json_add_string(document, "encoding", "pixels");
    add_ends(task, document, picture->start, picture->goal);
    json_add_string(document, "outcome", outcome_names[report->solution.outcome]);
    if (!report->shows_solution)
        return;
    if (!picture->route.count) {
        json_add_string(document, "solution", NULL);
        return;
    }
    cJSON *solution = json_add_object(document, "solution");
    json_add_string(solution, "solver", "dijkstra");
    json_add_bool(solution, "shortest", false);
    json_add_integer(solution, "steps", picture->route.count - 1);
    json_add_raw(solution, "cost", arrays_decimal(task, polyline_length(picture->route), 2));
    if (!presentation->hides_path)
        add_path(task, solution, picture->route);
}
