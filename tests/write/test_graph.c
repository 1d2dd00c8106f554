#include "support/mazes.h"
#include "support/plan_view.h"

#include <math.h>

static const char *const kinds[] = {
    "size=6",
    "size=6&wrap=both",
    "size=7&weave=100",
    "size=4&levels=4",
    "size=9&outline=heart",
    "size=5&chunk=1,1",
    "size=6&shape=hex&wrap=x&levels=2",
    "size=6&shape=triangle",
    "size=6&shape=upsilon",
    "size=6&shape=polar",
    "size=9&shape=organic&outline=cat",
    "size=6&algorithm=random-fill&density=20",
};

static const cJSON *graph_of_kind(size_t kind)
{
    return reply_document(api_get("/maze?seed=1&include=polygons,portals&%s", kinds[kind]));
}

static double distance_to_outline(Vector at, const cJSON *polygon)
{
    double least = INFINITY;
    for (const cJSON *corner = polygon->child; corner; corner = corner->next)
        least = fmin(least,
                     distance_to_line(at, vector_at(corner, 0),
                                      vector_at(corner->next ? corner->next : polygon->child, 0)));
    return least;
}

static double distance_to_lines(Vector at, const cJSON *lines)
{
    double least = INFINITY;
    for (const cJSON *line = lines->child; line; line = line->next)
        least = fmin(least, distance_to_line(at, vector_at(line, 0), vector_at(line, 2)));
    return least;
}

/* How many times the polygon goes clockwise round a place. */
static long winding(Vector at, const cJSON *polygon)
{
    double angle = 0;
    for (const cJSON *corner = polygon->child; corner; corner = corner->next) {
        Vector a = vector_at(corner, 0),
               b = vector_at(corner->next ? corner->next : polygon->child, 0);
        angle += remainder(atan2(b.y - at.y, b.x - at.x) - atan2(a.y - at.y, a.x - at.x), 2 * M_PI);
    }
    return lround(angle / (2 * M_PI));
}

Test(graph, each_polygon_is_in_bounds_and_holds_its_own_centre_alone)
{
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        const cJSON *maze = graph_of_kind(kind), *polygon = json_find(maze, "polygons")->child;
        const cJSON *centers = json_find(maze, "centers");
        Vector bounds = vector_at(json_find(maze, "bounds"), 0);
        int faults = 0;
        for (const cJSON *own = centers->child; own; own = own->next, polygon = polygon->next) {
            for (const cJSON *center = centers->child; center; center = center->next)
                faults += winding(vector_at(center, 0), polygon) != (center == own);
            for (const cJSON *corner = polygon->child; corner; corner = corner->next) {
                Vector at = vector_at(corner, 0);
                faults += at.x < 0 || at.y < 0 || at.x > bounds.x || at.y > bounds.y;
            }
        }
        cr_expect(!faults && !polygon, "%s", kinds[kind]);
    }
}

Test(graph, a_portal_is_on_its_cell_and_clear_of_walls)
{
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        const cJSON *maze = graph_of_kind(kind), *portal = json_find(maze, "portals")->child;
        int faults = 0;
        for (const cJSON *link = json_find(maze, "links")->child; link;
             link = link->next, portal = portal->next) {
            for (int end = 0; end < 2; end++) {
                int cell = cJSON_GetArrayItem(link, end)->valueint;
                Vector at = vector_at(portal, 2 * end),
                       center = vector_at(cJSON_GetArrayItem(json_find(maze, "centers"), cell), 0);
                bool is_stair = json_find(maze, "levels") && at.x == center.x && at.y == center.y;
                const cJSON *polygon = cJSON_GetArrayItem(json_find(maze, "polygons"), cell);
                faults += !is_stair && distance_to_outline(at, polygon) > 0.02;
                /* A tunnel runs under a wall, and a diagonal past the corner of a tile. */
                faults += !json_find(maze, "crossings") && !json_find(maze, "moves") &&
                          distance_to_lines(at, json_find(maze, "walls")) < 0.2;
            }
        }
        cr_expect(!faults && !portal, "%s", kinds[kind]);
    }
}

Test(graph, doorways_lie_on_the_outer_wall_of_the_ends)
{
    const cJSON *maze = reply_document(api_get("/maze?w=3&h=2&encoding=graph"));
    cr_expect_str_eq(json_text(maze, "doorways"), "[[0,0,1,0],[2,2,3,2]]");
    maze = reply_document(api_get("/maze?size=3&start=center&goal=0,1&encoding=graph"));
    cr_expect_str_eq(json_text(maze, "doorways"), "[[0,1,0,2]]");
    maze = reply_document(api_get("/maze?size=4&shape=polar&encoding=graph"));
    cr_expect_gt(cJSON_GetArraySize(json_find(maze, "doorways")), 1);
    for (const cJSON *line = json_find(maze, "doorways")->child; line; line = line->next)
        cr_expect_lt(distance_to_lines(vector_at(line, 0), json_find(maze, "walls")), 0.012);
}

Test(graph, polygons_need_a_graph_and_are_read_back_in_silence)
{
    expect_problem(api_get("/maze?include=polygons&encoding=tiles"), 400, "conflicting_parameters",
                   "encoding=graph");
    Reply made = api_get("/maze?size=3&include=polygons,portals");
    cr_expect_null(json_find(reply_document(api_post(reply_text(made), "/solve")), "warnings"));
}
