/* Whatever the look, passages are open and walls are closed. */
#include "draw/geometry.h"
#include "grid/placement.h"
#include "support/mazes.h"
#include "support/pictures.h"

/* Whether a wall lies on the way from one cell's centre to the middle of a side. */
static bool is_barred(View view, const Grid *grid, Cell cell, unsigned direction, double share)
{
    for (int step = 0; step <= 40; step++)
        if (shows(view, placement_towards_side(grid, cell, direction, share * step / 40), WALL))
            return true;
    return false;
}

/* A place that an open passage covers. A tube between rings leaves from the outer cell's centre. */
static Vector sill_of(const Grid *grid, Cell cell, unsigned direction, const Look *look)
{
    Vector sill = placement_towards_side(grid, cell, direction, 1);
    if (!grid_can(grid, GRID_HAS_RINGS) || look->room == 0)
        return sill;
    Vector here = placement_center(grid, cell),
           there = placement_center(grid, grid_neighbor(grid, cell, direction));
    double radii[] = {hypot(here.x, here.y), hypot(there.x, there.y)};
    Vector bearing = fabs(radii[0] - radii[1]) < 0.1 ? sill : radii[0] > radii[1] ? here : there;
    return vector_at_radius(bearing, (radii[0] + radii[1]) / 2);
}

Test(looks, each_keeps_the_maze_on_every_shape_and_in_every_format)
{
    for (const Look *look = looks; look->name; look++) {
        for (size_t i = 0; shapes[i]; i++) {
            Maze maze = make_maze(test_task(), recipe_for("kruskal", shapes[i], 5, 5, i));
            const Grid *grid = &maze.grid;
            FOR_EACH_PICTURE_FORMAT (format) {
                View view = view_reply(
                    api_get(
                        "/maze?size=5&algorithm=kruskal&cell=40&wall_width=8&markers=none&" COLORS
                        "&seed=%zu&shape=%s&look=%s&format=%s",
                        i, shapes[i]->name, look->name, format),
                    grid);
                int closed = 0, breached = 0;
                for (Cell cell = 0; cell < grid->size; cell++) {
                    FOR_EACH_DIRECTION (direction, grid->exits[cell]) {
                        Vector sill = sill_of(grid, cell, direction, look);
                        if (grid->open[cell] & BIT(direction))
                            closed += shows(view, sill, WALL);
                        else
                            breached += !is_barred(view, grid, cell, direction, 1.5);
                    }
                }
                cr_expect(!closed && !breached, "%s %s %s: %d closed, %d breached", look->name,
                          shapes[i]->name, format, closed, breached);
            }
        }
    }
}

Test(looks, a_sketch_is_seeded)
{
    /* A corridor has one maze, so only the hand can differ. */
    const char *sketches[3];
    for (int i = 0; i < 3; i++)
        sketches[i] = strstr(api_get("/maze?w=4&h=1&format=svg&look=sketch&seed=%d", i / 2).body,
                             "id=\"walls\"");
    cr_expect_str_eq(sketches[0], sketches[1]);
    cr_expect_str_neq(sketches[0], sketches[2]);
}

Test(looks, in_black_ink_the_path_is_dots)
{
    Raster corridor = rasterize(
        api_get("/maze?w=12&h=1&cell=40&format=png&ink=black&solution=true&markers=none"));
    int dots = 0;
    for (uint32_t x = 1, y = corridor.height / 2; x < corridor.width; x++)
        dots +=
            resembles(color_at(corridor, x, y), 0) && !resembles(color_at(corridor, x - 1, y), 0);
    cr_expect_gt(dots, 20);
}

Test(looks, markers_are_shapes_arrows_words_or_none)
{
    cr_expect_null(strstr(api_get("/maze?format=svg&markers=none").body, "id=\"start\""));
    Raster bare = rasterize(api_get("/maze?size=2&cell=2&format=png&markers=none"));
    cr_expect(bare.width == 5 && color_at(bare, 1, 1) == 0xFFFFFF &&
              color_at(bare, 3, 3) == 0xFFFFFF);
    const char *arrows = api_get("/maze?format=svg&markers=arrows").body;
    cr_expect(strstr(arrows, "id=\"goal\"") && !strstr(arrows, "<text"));
    /* An end without a doorway gets its word in a legend. */
    const char *words = api_get("/maze?format=svg&markers=words&shape=polar&goal_label=Ziel").body;
    cr_expect(strstr(words, ">Start</text>") && strstr(words, ">Ziel</text>"));
}
