/* Each picture is decoded by another program or library, and compared with the maze itself. */
#include "draw/geometry.h"
#include "draw/palette.h"
#include "draw/walls/inset.h"
#include "grid/placement.h"
#include "solve/solver.h"
#include "support/mazes.h"
#include "support/pictures.h"
#include "support/programs.h"

static void expect_maze(View view, const Maze *maze, const char *name)
{
    const Grid *grid = &maze->grid;
    Solution solution;
    cr_assert(solve(test_task(), maze, NULL, NULL, &solution));
    int wrong = 0, doorways = 0, on_path = 0;
    for (Cell cell = 0; cell < grid->size; cell++) {
        for (unsigned direction = 0; direction < grid->direction_count; direction++) {
            Stroke side;
            if (!grid->shape->side(grid_point(grid, cell), direction, &side))
                continue;
            Vector middle = side.radius != 0 ? vector_at_radius(stroke_middle(side), side.radius)
                                             : stroke_middle(side);
            bool open = grid->open[cell] & BIT(direction),
                 outer = !(grid->exits[cell] & BIT(direction));
            bool may_be_doorway = outer && (cell == maze->start || cell == maze->goals[0]);
            doorways += may_be_doorway && !shows(view, middle, WALL);
            wrong += !may_be_doorway && shows(view, middle, WALL) == open;
            on_path += shows(view, middle, PATH);
        }
    }
    cr_expect_eq(wrong, 0, "%s", name);
    cr_expect_eq(doorways, grid->row_starts ? 1 : 2, "%s", name);
    cr_expect_eq(on_path, 2 * ((int)solution.path.length - 1), "%s", name);
    cr_expect(shows(view, grid->shape->center(grid_point(grid, maze->start)), START_COLOR), "%s",
              name);
    cr_expect(shows(view, grid->shape->center(grid_point(grid, maze->goals[0])), GOAL_COLOR), "%s",
              name);
}

Test(pictures, every_shape_in_every_format_shows_its_walls)
{
    size_t seed = 0;
    for (const Writer *writer = writers; writer->write; writer++) {
        for (size_t i = 0; writer->traits & WRITER_IS_PICTURE && i < shape_count(); i++, seed++) {
            const char *format = writer->format.name;
            Maze maze = make_maze(test_task(), recipe_for("kruskal", shapes[i], 6, 6, seed));
            Reply reply =
                api_get("/maze?size=6&algorithm=kruskal&solution=true&cell=40&wall_width=8&" COLORS
                        "&seed=%zu&shape=%s&format=%s",
                        seed, shapes[i]->name, format);
            expect_maze(view_reply(reply, &maze.grid), &maze,
                        test_format("%s %s", shapes[i]->name, format));
        }
    }
}

Test(pictures, tile_grids_come_back_from_solve_with_their_path)
{
    const char *formats[] = {"svg", "png"};
    const Color expected[] = {START_COLOR, WALL, FLOOR, PATH, PATH, GOAL_COLOR};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Raster image = rasterize(
            api_post(TEXT("[[0,1,0],[0,0,0]]"), "/solve?cell=20&" COLORS "&format=%s", formats[i]));
        cr_assert(image.width == 60 && image.height == 40);
        for (uint32_t tile = 0; tile < 6; tile++)
            cr_expect(
                resembles(color_at(image, tile % 3 * 20 + 10, tile / 3 * 20 + 10), expected[tile]),
                "%s %u", formats[i], tile);
    }
}

Test(png, is_exact_at_one_pixel_a_tile_and_hides_the_solution)
{
    const cJSON *row = NULL, *tile = NULL;
    Raster image =
        rasterize(api_get("/maze?seed=2&w=33&h=9&format=png&cell=2&start=center&goal=3,3"));
    cr_assert(image.width == 67 && image.height == 19);
    uint32_t index = 0, differences = 0;
    cJSON_ArrayForEach (
        row, json_find(reply_document(api_get("/maze?seed=2&w=33&h=9&encoding=tiles")), "grid")) {
        cJSON_ArrayForEach (tile, row) {
            differences +=
                color_at(image, index % 67, index / 67) != (tile->valueint ? 0x000000 : 0xFFFFFF);
            index++;
        }
    }
    cr_expect_eq(differences, 2, "the two marks");
}

Test(png, reaches_the_cell_limit)
{
    Raster image = rasterize(api_get("/maze?size=2048&format=png&algorithm=sidewinder"));
    cr_expect(image.width == 4097 && image.height == 4097);
    cr_expect_eq(api_get("/maze?w=4194304&h=1&format=png&algorithm=sidewinder").status, 200);
}

Test(pictures, the_heatmap_runs_from_the_start)
{
    const char *formats[] = {"svg", "png"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Raster image = rasterize(
            api_get("/maze?w=48&h=1&cell=16&wall_width=2&heatmap=true&format=%s", formats[i]));
        for (uint32_t x = 1; x < 47; x += 5)
            cr_expect_eq(color_at(image, 17 + 16 * x, 17),
                         palette_shade_color((Palette){0}, SHADING_DISTANCE, x), "%s %u",
                         formats[i], x);
    }
}

Test(svg, has_a_title_ids_and_merged_runs)
{
    const char *svg =
        api_get("/maze?w=50&h=1&seed=7&format=svg&solution=true&cell=10&wall_width=2").body;
    cr_expect_not_null(strstr(svg, "<title>50×1 square maze, backtracker, seed 7</title>"));
    cr_expect(strstr(svg, "id=\"walls\"") && strstr(svg, "id=\"solution\"") &&
              !strstr(svg, "style"));
    cr_expect_not_null(strstr(svg, "d=\"M11 11H501\""), "%s", svg);
    cr_expect_lt(strlen(svg), 900);
    cr_expect_null(strstr(api_get("/maze?format=svg").body, "id=\"solution\""));
}

Test(svg, a_large_one_still_opens)
{
    Raster image = decode_png(run_command("rsvg-convert --width 200",
                                          reply_text(api_get("/maze?size=420&format=svg&seed=1"))));
    cr_expect_eq(image.width, 200);
}

/* The maze of this recipe, solved and drawn with a wall of 8 in 40. */
static View view_of(const Maze *maze, const char *query, const char *format)
{
    Reply reply = api_get("/maze?seed=1&solution=true&cell=40&wall_width=8&" COLORS "&%s&format=%s",
                          query, format);
    return view_reply(reply, &maze->grid);
}

static Vector between_centers(const Grid *grid, Cell from, unsigned direction, double share)
{
    Vector center = placement_center(grid, from);
    Point way = compass_step((Point){0, 0}, direction);
    return (Vector){center.x + share * way.x, center.y + share * way.y};
}

Test(pictures, a_bridge_has_railings_and_the_path_goes_under_it)
{
    Recipe recipe = recipe_for("backtracker", &shape_square, 9, 9, 1);
    recipe.transforms.weave = 100;
    Maze maze = make_maze(test_task(), recipe);
    const Grid *grid = &maze.grid;
    Solution solution;
    cr_assert(solve(test_task(), &maze, NULL, NULL, &solution));
    FOR_EACH_PICTURE_FORMAT (format) {
        View view = view_of(&maze, "size=9&weave=100", format);
        int tunnels = 0;
        for (uint32_t i = 1; i < solution.path.length; i++) {
            Cell from = solution.path.cells[i - 1], to = solution.path.cells[i];
            unsigned way =
                (unsigned)grid_direction(grid, grid_point(grid, from), grid_point(grid, to));
            if (to == from + grid->offsets[way])
                continue;
            tunnels++;
            cr_expect(shows(view, between_centers(grid, from, way, 0.45), PATH) &&
                          shows(view, between_centers(grid, from, way, 0.5 + INSET), WALL) &&
                          shows(view, between_centers(grid, from, way, 0.8), FLOOR) &&
                          shows(view, between_centers(grid, from, way, 1.55), PATH),
                      "%s", format);
        }
        cr_expect_gt(tunnels, 0);
    }
}

Test(pictures, a_wrapped_maze_has_matching_gaps_that_the_path_uses)
{
    Recipe recipe = recipe_for("backtracker", &shape_square, 8, 8, 1);
    recipe.layout.wrap = WRAP_X;
    Maze maze = make_maze(test_task(), recipe);
    FOR_EACH_PICTURE_FORMAT (format) {
        View view = view_of(&maze, "size=8&wrap=x", format);
        int used = 0;
        for (Cell left = 0; left < 64; left += 8) {
            Vector west = between_centers(&maze.grid, left, WEST, 0.5),
                   east = between_centers(&maze.grid, left + 7, EAST, 0.5);
            bool open = maze.grid.open[left] & BIT(WEST);
            cr_expect(shows(view, west, WALL) != open && shows(view, east, WALL) != open &&
                          shows(view, west, PATH) == shows(view, east, PATH),
                      "%s", format);
            used += shows(view, west, PATH);
        }
        cr_expect_gt(used, 0, "%s", format);
    }
}

Test(pictures, levels_are_labelled_and_their_stairs_marked)
{
    Recipe recipe = recipe_for("backtracker", &shape_square, 6, 6, 1);
    recipe.layout.levels = 2;
    Maze maze = make_maze(test_task(), recipe);
    FOR_EACH_PICTURE_FORMAT (format) {
        View view = view_of(&maze, "size=6&levels=2", format);
        for (Cell cell = 0; cell < maze.grid.size; cell++) {
            unsigned open = maze.grid.open[cell];
            Vector center = placement_center(&maze.grid, cell);
            cr_expect_eq(shows(view, center, WALL),
                         (open & BIT(grid_stair(&maze.grid, UPSTAIRS))) != 0, "%s", format);
            if (open & BIT(grid_stair(&maze.grid, DOWNSTAIRS)))
                cr_expect(shows(view, center, FLOOR) &&
                              shows(view, (Vector){center.x, center.y - 0.2}, WALL),
                          "%s", format);
        }
    }
    cr_expect_not_null(strstr(api_get("/maze?levels=2&format=svg").body, ">Level 2"));
    cr_expect_not_null(
        strstr(run_command("pdftotext - -", reply_text(api_get("/maze?levels=2&format=pdf"))).data,
               "Level 2"));
}

Test(pictures, one_that_would_be_misread_is_refused)
{
    static const char *const kinds[][2] = {
        {"levels=2", "multi-level"}, {"wrap=x", "wrapped"}, {"weave=90", "woven"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        expect_problem(api_post(reply_text(api_get("/maze?format=png&%s", kinds[i][0])), "/solve"),
                       422, "invalid_maze", test_format("of a %s maze,", kinds[i][1]));
}

Test(png, pixels_is_the_exact_size_with_the_maze_in_the_middle)
{
    static const char *const kinds[] = {
        "size=8",      "w=30&h=4", "size=110",   "shape=hex",
        "shape=polar", "levels=2", "look=round", "algorithm=cave&size=30"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Raster image =
            decode_png(reply_text(api_get("/maze?seed=1&format=png&pixels=300x224&%s", kinds[i])));
        cr_assert(image.width == 300 && image.height == 224, "%s", kinds[i]);
        int left = 300, right = 0, top = 224, bottom = 0;
        for (int at = 0; at < 300 * 224; at++) {
            if (color_at(image, (uint32_t)at % 300, (uint32_t)at / 300) == 0xFFFFFF)
                continue;
            left = MIN(left, at % 300);
            right = MAX(right, at % 300 + 1);
            top = MIN(top, at / 300);
            bottom = at / 300 + 1;
        }
        cr_expect(abs(left + right - 300) <= 8 && abs(top + bottom - 224) <= 8, "%s", kinds[i]);
        cr_expect(right - left > 240 || bottom - top > 180, "%s", kinds[i]);
    }
    Reply posted = api_get("/maze?seed=1&format=png");
    Raster overlay = decode_png(
        reply_text(api_post(reply_text(posted), "/solve?format=png&overlay=true&pixels=90")));
    cr_expect(overlay.width == 90 && overlay.height == 90);
    expect_problem(api_get("/maze?size=112&format=png&pixels=224"), 400, "conflicting_parameters",
                   "225 by 225");
    expect_problem(api_get("/maze?format=png&pixels=9999"), 400, "limit_exceeded", "in all");
}

Test(svg, locks_are_not_styled_as_the_heatmap)
{
    const char *picture = api_get("/maze?seed=1&locks=1&format=svg").body;
    cr_expect(strstr(picture, "class=\"door\"") && strstr(picture, "class=\"key\""));
    cr_expect_null(strstr(picture, "class=\"heat\""));
    cr_expect_not_null(strstr(api_get("/maze?heatmap=true&format=svg").body, "class=\"heat\""));
}
