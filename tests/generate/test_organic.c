/* Organic mazes with the rest of the service. Their geometry has a file of its own. */
#include "draw/geometry.h"
#include "grid/masks/outlines.h"
#include "grid/mesh/mesh.h"
#include "grid/placement.h"
#include "solve/solver.h"
#include "support/mazes.h"
#include "support/pictures.h"
#include "support/plan_view.h"

#define BEAR "shape=organic&outline=bear&w=10"

static Vector center_at(const cJSON *maze, const cJSON *point)
{
    const cJSON *center = json_find(maze, "centers")->child;
    for (const cJSON *cell = json_find(maze, "cells")->child; !cJSON_Compare(cell, point, true);
         cell = cell->next)
        center = center->next;
    return vector_at(center, 0);
}

static double distance(Vector a, Vector b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

Test(organic, every_solver_finds_its_way_with_and_without_loops)
{
    for (uint64_t seed = 0; seed < 12; seed++) {
        Recipe recipe = recipe_for(seed % 2 ? "prim" : "backtracker", &shape_organic, 9, 11, seed);
        recipe.mask = outline_mask(&outlines[seed + 5], &shape_organic);
        recipe.layout.masked = true;
        recipe.transforms.braid = seed % 3 * 50;
        Maze maze = make_maze(test_task(), recipe);
        double least = reference_costs(test_task(), &maze, maze.start, 1)[maze.goals[0]];
        for (const Solver *solver = solvers; solver->name; solver++) {
            Solution solution;
            cr_assert(solve(test_task(), &maze, solver, NULL, &solution));
            if (solution.outcome == OUTCOME_GAVE_UP && recipe.transforms.braid)
                continue;
            Path path = solution.path;
            cr_assert(path.length && path.cells[0] == maze.start &&
                          path.cells[path.length - 1] == maze.goals[0],
                      "%s", solver->name);
            for (uint32_t i = 1; i < path.length; i++)
                cr_assert(reference_can_move(&maze, grid_point(&maze.grid, path.cells[i - 1]),
                                             grid_point(&maze.grid, path.cells[i])));
            cr_expect(solver->guarantee == FINDS_ANY_PATH || solution.cost == least, "%s",
                      solver->name);
        }
    }
}

Test(organic, a_direction_is_near_the_point_of_the_compass_that_it_is_named_for)
{
    Grid grid = make_maze(test_task(), recipe_for("kruskal", &shape_organic, 30, 30, 1)).grid;
    for (Cell cell = 0; cell < grid.size; cell++) {
        FOR_EACH_DIRECTION (direction, grid.exits[cell]) {
            Vector way =
                vector_minus(placement_center(&grid, grid_neighbor(&grid, cell, direction)),
                             placement_center(&grid, cell));
            cr_assert_lt(fabs(remainder(atan2(way.x, -way.y) - direction * M_PI / 4, 2 * M_PI)),
                         M_PI / 4);
        }
    }
}

Test(organic, default_ends_are_doorways_far_apart)
{
    for (const Outline *outline = outlines; outline->name; outline++, task_end(test_task())) {
        const cJSON *maze =
            reply_document(api_get("/maze?shape=organic&outline=%s&w=9&seed=3&algorithm=%s",
                                   outline->name, (outline - outlines) % 4 ? "prim" : "puzzle"));
        Vector bounds = vector_at(json_find(maze, "bounds"), 0);
        Vector ends[] = {center_at(maze, json_find(maze, "start")),
                         center_at(maze, json_find(maze, "goal"))};
        double widths[2] = {0};
        for (const cJSON *line = json_find(maze, "doorways")->child; line; line = line->next) {
            Vector from = vector_at(line, 0);
            widths[distance(from, ends[1]) < distance(from, ends[0])] +=
                distance(from, vector_at(line, 2));
        }
        cr_expect(fmin(widths[0], widths[1]) > 0.55 && fmax(widths[0], widths[1]) < 1.11, "%s",
                  outline->name);
        cr_expect_gt(distance(ends[0], ends[1]), 0.6 * fmax(bounds.x, bounds.y), "%s",
                     outline->name);
    }
}

/* A room on the rim would give its goal a doorway of its own. */
Test(organic, a_room_lies_in_the_body)
{
    static const char *const animals[] = {"cat", "rabbit", "duck", "moon", "butterfly"};
    for (size_t i = 0; i < COUNT_OF(animals); i++) {
        const cJSON *maze = reply_document(
            api_get("/maze?shape=organic&outline=%s&w=24&inner=3&seed=1", animals[i]));
        double length = 0;
        for (const cJSON *line = json_find(maze, "doorways")->child; line; line = line->next)
            length += hypot(json_number(line, "2") - json_number(line, "0"),
                            json_number(line, "3") - json_number(line, "1"));
        cr_expect(length > 0.5 && length < 1.11, "%s: %f", animals[i], length);
    }
}

Test(organic, its_document_is_known_without_its_shape)
{
    const char *made = api_get("/maze?shape=organic&size=3&seed=1").body;
    const char *member = "\"shape\":\"organic\",", *at = strstr(made, member);
    const char *without = test_format("%.*s%s", (int)(at - made), made, at + strlen(member));
    cr_expect_str_eq(json_string(reply_document(api_post(text_of(without), "/solve")), "shape"),
                     "organic");
}

Test(organic, its_document_is_read_back_with_all_that_is_drawn)
{
    static const char *const kinds[] = {BEAR, BEAR "&braid=60&locks=1",
                                        "shape=organic&size=9&inner=4", "shape=organic&size=1"};
    static const char *const members[] = {"cells",    "links",  "centers",  "walls", "gaps",
                                          "doorways", "bounds", "polygons", "route", "locks"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Reply made = api_get("/maze?seed=1&include=route&%s", kinds[i]);
        const cJSON *whole =
            reply_document(api_get("/maze?seed=1&include=route,polygons&%s", kinds[i]));
        const cJSON *read =
            reply_document(api_post(reply_text(made), "/solve?include=route,polygons"));
        for (size_t m = 0; m < COUNT_OF(members); m++)
            cr_expect(strcmp(json_text(read, members[m]), json_text(whole, members[m])) == 0,
                      "%s of %s", members[m], kinds[i]);
        const char *body =
            test_format("{\"route\":\"%s\",\"maze\":%s}", json_string(whole, "route"), made.body);
        cr_expect_str_eq(json_text(reply_document(api_post(text_of(body), "/verify")), "optimal"),
                         "true");
    }
}

/* Two unit squares side by side. */
static Reply post_pair(const char *links, const char *centers, const char *more_walls)
{
    return api_post(
        text_of(test_format("{\"shape\":\"organic\",\"width\":2,\"height\":1,\"cells\":[[0,0],[1,0]"
                            "],\"links\":%s,\"centers\":%s,"
                            "\"gaps\":[[1,0,1,1]],\"walls\":[[0,0,1,0],[1,0,2,0],[2,0,2,1],[2,1,1,"
                            "1],[1,1,0,1]%s],\"start\":[0,0],\"goal\":[1,0]}",
                            links, centers, more_walls)),
        "/solve");
}

Test(organic, a_posted_graph_is_ruled_by_its_links_and_refused_if_its_lines_make_no_cells)
{
    const char *centers = "[[0.5,0.5],[1.5,0.5]]", *left = ",[0,1,0,0]";
    cr_expect_str_eq(json_string(reply_document(post_pair("[[0,1]]", centers, left)), "outcome"),
                     "solved");
    cr_expect_str_eq(json_string(reply_document(post_pair("[]", centers, left)), "outcome"),
                     "no_path");
    expect_problem(post_pair("[[0,1]]", centers, ""), 422, "invalid_maze", "no lines close round");
    expect_problem(post_pair("[]", "[[0.5,0.5],[0.6,0.5]]", left), 422, "invalid_maze",
                   "not alone");
    expect_problem(post_pair("[]", "[[0.5,0.5]]", left), 422, "invalid_maze", "as many");
    expect_problem(post_pair("[]", centers, ",[0,1,0,0],[0,0,0.2,0.2]"), 422, "invalid_maze",
                   "both sides");
    expect_problem(post_pair("[]", centers, ",[0,1,0,1]"), 422, "invalid_maze", "no length");
    expect_problem(post_pair("[]", centers, ",[0,1,-1,0]"), 422, "malformed_body", "4 numbers");
    expect_problem(
        api_post(
            TEXT("{\"shape\":\"organic\",\"width\":1,\"height\":1,\"cells\":[[0,0]],\"links\":[]}"),
            "/solve"),
        422, "invalid_maze", "\"gaps\"");
    expect_problem(
        api_post(TEXT("{\"shape\":\"organic\",\"encoding\":\"passages\",\"grid\":[[0]]}"),
                 "/solve"),
        422, "invalid_maze", "only encoding");
}

Test(organic, the_route_through_its_picture_is_its_solution)
{
    static const char *const looks[] = {"plain", "round&ink=black"};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        const cJSON *maze = reply_document(api_get("/maze?seed=%zu&" BEAR, i));
        Reply png =
            api_get("/maze?seed=%zu&format=png&cell=32&wall_width=4&look=%s&" BEAR, i, looks[i]);
        const cJSON *route =
            json_find(reply_document(api_post(reply_text(png), "/solve")), "picture.path");
        for (const cJSON *point = json_find(maze, "solution.path")->child; point;
             point = point->next) {
            Vector center = center_at(maze, point),
                   pixel = {32 * center.x + 18, 32 * center.y + 18};
            double nearest = INFINITY;
            for (const cJSON *step = route->child; step->next; step = step->next)
                nearest = fmin(
                    nearest, distance_to_line(pixel, vector_at(step, 0), vector_at(step->next, 0)));
            cr_expect_lt(nearest, 0.8 * 32, "%s", looks[i]);
        }
    }
}

Test(organic, a_picture_shows_each_wall_and_doorway_and_shades_the_holes)
{
    const cJSON *maze = reply_document(api_get("/maze?seed=1&" BEAR));
    Grid frame = {&shape_square, 1, 1, 1,
                  .mesh = &(Mesh){.size = {(int64_t)(1000 * json_number(maze, "bounds.0")),
                                           (int64_t)(1000 * json_number(maze, "bounds.1"))}}};
    View view =
        view_reply(api_get("/maze?seed=1&format=png&cell=40&wall_width=8&markers=none&%s&" BEAR,
                           "floor_color=ffee88&wall_color=400040"),
                   &frame);
    Vector doorways[] = {center_at(maze, json_find(maze, "start")),
                         center_at(maze, json_find(maze, "goal"))};
    int wrong = 0, open[2] = {0};
    for (const cJSON *wall = json_find(maze, "walls")->child; wall; wall = wall->next) {
        Vector middle = vector_towards(vector_at(wall, 0), vector_at(wall, 2), 0.5);
        wrong += !shows(view, middle, WALL) &&
                 fmin(distance(middle, doorways[0]), distance(middle, doorways[1])) > 1;
    }
    for (const cJSON *gap = json_find(maze, "gaps")->child; gap; gap = gap->next)
        wrong += !shows(view, vector_towards(vector_at(gap, 0), vector_at(gap, 2), 0.5), FLOOR);
    for (const cJSON *line = json_find(maze, "doorways")->child; line; line = line->next)
        open[distance(vector_at(line, 0), doorways[1]) < 2] |=
            shows(view, vector_towards(vector_at(line, 0), vector_at(line, 2), 0.5), FLOOR);
    cr_expect(!wrong && open[0] && open[1], "%d wrong", wrong);
    cr_expect(shows(view, (Vector){5, 4.3}, color_mix(FLOOR, WALL, 30)), "the nose");
}

Test(organic, a_room_has_no_wall_left_in_it)
{
    for (uint64_t seed = 0; seed < 6; seed++) {
        Recipe recipe = recipe_for("kruskal", &shape_organic, 16, 16, seed);
        recipe.transforms.room = 10;
        Maze maze = make_maze(test_task(), recipe);
        const Grid *grid = &maze.grid;
        for (Cell cell = 0; cell < grid->size; cell++)
            if (distance(placement_center(grid, cell), placement_center(grid, maze.goals[0])) < 4)
                FOR_EACH_SIDE (side, grid->mesh, cell)
                    cr_assert(mesh_is_open(grid->mesh, grid->open, side), "seed %d", (int)seed);
    }
}

Test(organic, goes_in_batches_and_books)
{
    Reply batch =
        api_get("/mazes?count=3&seed=1&shape=organic&size=6..8&outline=cat,fish&unique=true");
    for (size_t i = 0; i < 3; i++)
        cr_expect_str_eq(json_text(reply_document(api_get(
                                       "/maze?%s", json_string(reply_line(batch, i), "query"))),
                                   "walls"),
                         json_text(reply_line(batch, i), "walls"));
    Reply page = api_get("/mazes?count=2&seed=1&format=pdf&preview=1&" BEAR);
    cr_expect(page.status == 200 && strstr(page.body, "\"rim\""));
}

Test(organic, refusals)
{
    expect_problem(api_get("/maze?shape=organic&encoding=passages"), 400, "conflicting_parameters",
                   "only encoding");
    expect_problem(api_get("/maze?shape=organic&format=text"), 400, "conflicting_parameters",
                   "organic");
    expect_problem(api_get("/maze?shape=organic&size=601"), 400, "limit_exceeded", "360000");
    expect_problem(api_get("/maze?shape=organic&size=4&seed=1&start=9,1"), 400, "invalid_parameter",
                   "in that row");
    expect_problem(api_get("/maze?shape=organic&letters=HI&h=2"), 400, "conflicting_parameters",
                   "larger");
    Reply pieces = api_post(TEXT("###  #\n###  #\n"), "/maze?shape=organic");
    cr_expect_str_eq(json_string(reply_document(pieces), "notices.0.code"), "mask_in_pieces");
    test_settings.limits.max_memory = (size_t)32 << 20;
    expect_problem(api_get("/maze?shape=organic&size=400"), 400, "limit_exceeded", "--max-memory");
}
