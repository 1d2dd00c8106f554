#include "solve/solver.h"
#include "support/mazes.h"
#include "support/plan_view.h"

static const char *const queries[] = {
    "",
    "w=1&h=1",
    "encoding=tiles",
    "encoding=tiles&moves=8&corners=cut&diagonal_cost=sqrt2",
    "encoding=graph",
    "algorithm=random-fill&density=30",
    "algorithm=random-fill&moves=4&encoding=graph&density=20",
    "shape=hex&braid=30",
    "shape=triangle&start=random&goal=farthest",
    "shape=polar&size=6&difficulty=hard",
    "shape=polar&size=1",
    "shape=hex&encoding=graph",
    "shape=polar&encoding=graph",
    "algorithm=growing-tree&bias=80&solver=astar&start=3,4",
};

/* The raw nodes must be exactly what cJSON would have printed from a tree of numbers. */
Test(document, equals_plain_cjson)
{
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        Reply reply = api_get("/maze?seed=%zu&stats=true&trace=true&%s", i, queries[i]);
        cr_expect(strcmp(test_format("%s\n", json_text(reply_document(reply), "")), reply.body) ==
                      0,
                  "%s", queries[i]);
    }
}

Test(document, its_query_makes_it_again)
{
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        Reply reply = api_get("/maze?%s", queries[i]);
        cr_expect(strcmp(api_get("/maze?%s", json_string(reply_document(reply), "query")).body,
                         reply.body) == 0,
                  "%s", queries[i]);
    }
}

Test(document, goes_back_through_solve)
{
    const char *members[] = {"width", "height", "shape", "grid",    "links",   "walls",
                             "start", "goal",   "moves", "corners", "outcome", "solution.cost"};
    for (size_t i = 0; i < COUNT_OF(queries) + 2; i++) {
        const char *query = i < COUNT_OF(queries) ? queries[i]
                            : i % 2               ? "shape=hex&encoding=graph"
                                                  : "";
        Reply reply = i < COUNT_OF(queries) ? api_get("/maze?seed=3&stats=1&trace=1&%s", query)
                                            : api_post(TEXT(HEART_MASK), "/maze?%s", query);
        const cJSON *made = reply_document(reply);
        const cJSON *solved = reply_document(api_post(
            reply_text(reply), "/solve?%s", strstr(query, "graph") ? "encoding=graph" : ""));
        for (size_t m = 0; m < COUNT_OF(members); m++)
            cr_expect_str_eq(json_text(solved, members[m]), json_text(made, members[m]), "%s of %s",
                             members[m], query);
        cr_expect_str_eq(json_text(solved, "warnings"), json_text(made, "warnings"));
    }
}

Test(document, tiles_are_the_same_walls)
{
    const cJSON *cells = reply_document(api_get("/maze?seed=5&w=6&h=4&start=2,1"));
    const cJSON *tiles = reply_document(api_get("/maze?seed=5&w=6&h=4&start=2,1&encoding=tiles"));
    cr_expect(json_number(tiles, "width") == 13 && json_number(tiles, "height") == 9 &&
              json_number(tiles, "moves") == 4);
    cr_expect_str_eq(json_text(tiles, "start"), "[5,3]");
    cr_expect_eq(json_number(tiles, "solution.steps"), 2 * json_number(cells, "solution.steps"));
    for (int i = 0; i < 6 * 4 * 4; i++) {
        Point cell = {i / 4 % 6, i / 24};
        Point side = compass_step((Point){2 * cell.x + 1, 2 * cell.y + 1}, (unsigned)i % 4);
        int open = (int)json_number(cells, test_format("grid.%d.%d", cell.y, cell.x)) >> i % 4 & 1;
        cr_expect_eq(json_number(tiles, test_format("grid.%d.%d", side.y, side.x)), !open);
    }
}

Test(document, parts_can_be_left_out)
{
    const cJSON *maze = reply_document(api_get("/maze?solution=false&grid=false"));
    cr_expect(!json_find(maze, "solution") && !json_find(maze, "grid") &&
              !json_find(maze, "stats"));
    cr_expect_str_eq(json_string(maze, "outcome"), "solved");
}

Test(graph, walls_are_merged_runs)
{
    const cJSON *maze = reply_document(api_get("/maze?w=3&h=1&encoding=graph"));
    cr_expect_str_eq(json_text(maze, "cells"), "[[0,0],[1,0],[2,0]]");
    cr_expect_str_eq(json_text(maze, "links"), "[[0,1],[1,2]]");
    cr_expect_str_eq(json_text(maze, "centers"), "[[0.5,0.5],[1.5,0.5],[2.5,0.5]]");
    cr_expect_str_eq(json_text(maze, "walls"), "[[0,1,3,1],[0,0,0,1],[0,0,3,0],[3,0,3,1]]");
}

Test(graph, no_link_crosses_a_wall)
{
    for (const Shape *const *shape = shapes; *shape; shape++) {
        const cJSON *maze =
            reply_document(api_get("/maze?size=7&seed=2&encoding=graph&shape=%s", (*shape)->name));
        const cJSON *centers = json_find(maze, "centers"), *link = NULL, *wall = NULL;
        int crossings = 0;
        cJSON_ArrayForEach (link, json_find(maze, "links")) {
            Vector a = vector_at(cJSON_GetArrayItem(centers, link->child->valueint), 0);
            Vector b = vector_at(cJSON_GetArrayItem(centers, link->child->next->valueint), 0);
            cJSON_ArrayForEach (wall, json_find(maze, "walls")) {
                Vector c = vector_at(wall, 0), d = vector_at(wall, 2);
                crossings += lines_cross(a, b, c, d);
            }
        }
        cr_expect_eq(crossings, 0, "%s", (*shape)->name);
    }
}

static Point point_of(const cJSON *array)
{
    return (Point){array->child->valueint, array->child->next->valueint};
}

/* Each event must change the grid, and together they must give the maze. */
static void expect_replay(Recipe recipe)
{
    Grid grid = make_maze(test_task(), recipe).grid;
    const char *size = recipe.layout.shape->row_length ? "5" : "7x5";
    const cJSON *event = NULL,
                *trace =
                    json_find(reply_document(api_get(
                                  "/maze?size=%s&seed=4&trace=true&braid=%u&algorithm=%s&shape=%s",
                                  size, recipe.transforms.braid, recipe.generator->name,
                                  recipe.layout.shape->name)),
                              "trace");
    uint8_t *open = task_zalloc(test_task(), grid.size, 1);
    if (strcmp(json_string(trace, "initial"), "open") == 0)
        memcpy(open, grid.exits, grid.size);
    cJSON_ArrayForEach (event, json_find(trace, "generate")) {
        Point ends[] = {point_of(json_find(event, "1")), point_of(json_find(event, "2"))};
        for (size_t i = 0; i < 2; i++) {
            uint8_t bit = BIT(grid_direction(&grid, ends[i], ends[!i])),
                    *cell = &open[grid_cell(&grid, ends[i])];
            cr_assert_str_eq(json_string(event, "0"), *cell & bit ? "close" : "open");
            *cell ^= bit;
        }
    }
    cr_expect_arr_eq(open, grid.open, grid.size, "%s on %s", recipe.generator->name,
                     recipe.layout.shape->name);
}

Test(trace, replays_to_the_untraced_maze)
{
    FOR_EACH_GENERATOR (generator) {
        for (const Shape *const *shape = shapes; *shape; shape++) {
            Recipe recipe = recipe_for(generator->name, *shape, 7, 5, 4);
            recipe.transforms.braid = 40;
            if (shape_can(*shape, generator->needs) && !generator->tiles)
                expect_replay(recipe);
        }
    }
}

Test(trace, on_tiles_uses_the_points_of_the_tiles)
{
    const cJSON *maze = reply_document(api_get("/maze?w=2&h=1&encoding=tiles&trace=true"));
    cr_expect_str_eq(json_text(maze, "trace"),
                     "{\"initial\":\"closed\",\"generate\":[[\"open\",[1,1],[3,1]]],"
                     "\"solve\":[[\"visit\",[1,1]],[\"visit\",[2,1]],[\"visit\",[3,1]]]}");
    maze = reply_document(api_get("/maze?w=3&h=1&algorithm=random-fill&density=100&trace=true"));
    cr_expect_str_eq(json_text(maze, "trace.generate"),
                     "[[\"open\",[1,1],[1,1]],[\"open\",[3,1],[3,1]]]");
}

/* Returns the steps in the walk. Without them it must be the plain list of events. */
static size_t check_walk(const cJSON *trace, bool is_unbroken)
{
    const cJSON *event = NULL, *plain = json_find(trace, "generate.0"), *last = NULL;
    size_t steps = 0;
    cJSON_ArrayForEach (event, json_find(trace, "walk")) {
        if (strcmp(json_string(event, "0"), "step") != 0) {
            cr_assert(plain && cJSON_Compare(event, plain, true));
            plain = plain->next;
            last = is_unbroken ? last : NULL;
            continue;
        }
        cr_assert(!last || cJSON_Compare(json_find(last, "2"), json_find(event, "1"), true));
        last = event;
        steps++;
    }
    cr_assert_null(plain);
    return steps;
}

Test(trace, has_the_steps_of_a_random_walk_up_to_a_limit)
{
    const char *query = "/maze?seed=1&trace=true&grid=false&algorithm=%s";
    const cJSON *maze = reply_document(api_get(query, "wilson&size=6"));
    cr_expect_gt(json_number(maze, "trace.walk_steps"), 35);
    cr_expect_eq(check_walk(json_find(maze, "trace"), false),
                 json_number(maze, "trace.walk_steps"));
    maze = reply_document(api_get(query, "aldous-broder&size=60"));
    cr_expect_gt(json_number(maze, "trace.walk_steps"), 65536);
    cr_expect_eq(check_walk(json_find(maze, "trace"), true), 65536);
    cr_expect_null(
        json_find(reply_document(api_get(query, "wilson&unicursal=true")), "trace.walk"));
}

Test(trace, every_solver_visits_its_whole_path)
{
    for (const Solver *solver = solvers; solver->name; solver++) {
        const cJSON *maze = reply_document(
                        api_get("/maze?seed=8&algorithm=prim&trace=true&solver=%s", solver->name)),
                    *point = NULL;
        const char *events = json_text(maze, "trace.solve");
        cJSON_ArrayForEach (point, json_find(maze, "solution.path"))
            cr_expect_not_null(strstr(events, test_format("[\"visit\",%s]", json_text(point, ""))),
                               "%s", solver->name);
        bool backs_up = strstr(events, "retreat") || strstr(events, "fill");
        cr_expect_eq(backs_up, solver->guarantee == FINDS_ANY_PATH, "%s", solver->name);
    }
}
