/* tests/system/test_solids.py checks the files' geometry. These check the rest. */
#include "support/api.h"
#include "write/solid/triangulate.h"

#include <math.h>
#include <stdlib.h>

Test(solids, refuse_bridges_and_floors_with_the_reason)
{
    const char *ways[] = {"format=stl", "format=glb", "format=dxf", "format=svg&outlines=true"};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        expect_problem(api_get("/maze?weave=50&%s", ways[i]), 400, "conflicting_parameters",
                       "bridges");
        expect_problem(api_get("/maze?levels=2&%s", ways[i]), 400, "conflicting_parameters",
                       "floors");
        expect_problem(api_get("/maze?look=tubes&%s", ways[i]), 400, "conflicting_parameters",
                       "plain or round");
        expect_problem(api_get("/maze?size=257x256&%s", ways[i]), 400, "limit_exceeded", "65536");
    }
}

Test(solids, refuse_sizes_that_cannot_be_made)
{
    const char *cases[][3] = {
        {"format=stl&cell=10", "conflicting_parameters", "cell is in pixels"},
        {"format=svg&cell=1cm&wall_width=2", "conflicting_parameters", "wall_width is in pixels"},
        {"format=png&cell=1cm", "conflicting_parameters", "cell is a length"},
        {"format=pdf&wall_width=1mm", "conflicting_parameters", "wall_width is a length"},
        {"format=dxf&cell=2mm", "conflicting_parameters", "leave no floor"},
        {"format=svg&shape=hex&wall_width=6mm", "conflicting_parameters", "leave no floor"},
        {"format=stl&cell=0.5mm", "invalid_parameter", "at least 1mm"},
        {"format=svg&wall_width=0mm", "invalid_parameter", "at least 0.2mm"},
        {"format=glb&wall_height=0", "invalid_parameter", "at least 0.01mm"},
        {"format=stl&base=2", "invalid_parameter", "with its unit"},
        {"format=stl&cell=6m", "invalid_parameter", "up to 5m"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_problem(api_get("/maze?%s", cases[i][0]), 400, cases[i][1], cases[i][2]);
    expect_problem(api_post(TEXT("[[0,0],[0,0]]"), "/solve?format=dxf"), 400,
                   "conflicting_parameters", "no walls");
}

Test(solids, warn_of_what_they_do_not_use)
{
    const char *idle[] = {"format=dxf&wall_height=1mm", "format=svg&base=1mm",
                          "format=stl&solution=true",   "format=stl&wall_color=ff0000",
                          "format=png&outlines=true",   "format=stl&algorithm=cave&wall_width=1mm"};
    for (size_t i = 0; i < COUNT_OF(idle); i++)
        cr_expect(strstr(api_get("/maze?size=9&%s", idle[i]).headers, "has no effect"), "%s",
                  idle[i]);
    Reply used = api_get("/maze?size=3&format=glb&cell=1in&wall_width=1mm&wall_height=1cm&base=3pt"
                         "&look=round&wall_color=ff0000&floor_color=00ff00");
    cr_expect(used.status == 200 && !strstr(used.headers, "has no effect"), "%s", used.headers);
}

Test(solids, a_large_cell_has_a_wall_to_match)
{
    cr_expect(strstr(api_get("/maze?size=1&format=dxf&cell=2m").body, "\n2200\n"));
}

Test(solids, warn_if_a_diagonal_way_is_closed)
{
    Text touching = TEXT("#####\n#S###\n##G.#\n#####\n");
    cr_expect(strstr(api_post(touching, "/solve?format=stl&moves=8").headers, "diagonals_closed"));
    cr_expect(!strstr(api_post(touching, "/solve?format=stl&moves=4").headers, "diagonals_closed"));
}

Test(solids, an_svg_has_the_real_size_that_is_asked)
{
    /* Ten cells, a wall, and half a cell on each side. */
    const char *svg = api_get("/maze?size=10x5&format=svg&cell=0.5in&wall_width=1mm").body;
    cr_expect(strstr(svg, "width=\"140.7mm\" height=\"77.2mm\" viewBox=\"0 0 140.7 77.2\""));
    cr_expect(strstr(svg, "stroke-width=\"1\""));
    svg = api_get("/maze?size=4&format=svg&outlines=true&floor_color=eeeeee&markers=shapes").body;
    cr_expect(strstr(svg, "id=\"floor\"") && strstr(svg, "id=\"start\""));
}

/* How far a pen goes in the air over the walls, for each unit that it draws. */
static double travel_of(const char *query)
{
    const char *svg = api_get("/maze?seed=3&format=svg&%s", query).body;
    char *at = strstr(strstr(svg, "id=\"walls\""), " d=\"") + 4;
    double x = 0, y = 0, sums[2] = {0};
    while (*at != '"') {
        char command = *at++;
        double numbers[7] = {0};
        size_t count = 0;
        while (strchr("0123456789 -", *at))
            numbers[count++] = strtod(at, &at);
        double to_x = command == 'V' ? x : numbers[count - (command == 'H' ? 1 : 2)];
        double to_y = command == 'H' ? y : numbers[count - 1];
        sums[command == 'M'] += hypot(to_x - x, to_y - y);
        x = to_x;
        y = to_y;
    }
    return sums[1] / sums[0];
}

Test(solids, a_plotter_travels_less_than_it_draws)
{
    const char *queries[] = {"size=40",
                             "size=40&algorithm=kruskal",
                             "size=40&shape=hex",
                             "size=20&shape=polar",
                             "size=30&shape=organic",
                             "size=30&look=sketch"};
    for (size_t i = 0; i < COUNT_OF(queries); i++)
        cr_expect_lt(travel_of(queries[i]), 0.6, "%s: %g", queries[i], travel_of(queries[i]));
}

typedef struct {
    RingSink sink;
    int64_t twice_area;
} Areas;

static void add_area(RingSink *sink, const Corner *corners, size_t count)
{
    cr_assert(count == 3 && corner_turn(corners[0], corners[1], corners[2]) > 0);
    ((Areas *)sink)->twice_area += corner_turn(corners[0], corners[1], corners[2]);
}

/* Such halves of squares have holes, pinches and corners in line, in every arrangement. */
Test(solids, triangles_cover_random_regions_exactly)
{
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = random_stream(seed, STREAM_CARVE);
        Buffer edges = {.task = test_task()};
        int64_t halves = 0;
        for (int32_t square = 0; square < 49; square++) {
            int32_t x = square % 7, y = square / 7;
            Corner corners[] = {{x, y}, {x + 1, y}, {x + 1, y + 1}, {x, y + 1}};
            for (uint32_t first = random_below(&random, 2); first < 4; first += 2) {
                if (random_below(&random, 10) > 3 + seed % 6)
                    continue;
                halves++;
                for (uint32_t i = 0; i < 3; i++) {
                    Edge edge = {corners[(first + i) % 4], corners[(first + (i + 1) % 3) % 4], 1};
                    buffer_append(&edges, &edge, sizeof edge);
                }
            }
        }
        Areas areas = {{add_area}};
        cr_assert(edges_merge(&edges) && triangulate(&edges, REGION_WALLS, &areas.sink));
        cr_assert_eq(areas.twice_area, halves, "seed %d", (int)seed);
    }
}

Test(solids, an_outline_that_runs_the_wrong_way_is_noticed)
{
    Edge clockwise[] = {{{0, 0}, {1, 5}, 1}, {{1, 5}, {6, 2}, 1}, {{6, 2}, {0, 0}, 1}};
    Buffer edges = {.task = test_task()};
    Areas areas = {{add_area}};
    cr_assert(buffer_append(&edges, clockwise, sizeof clockwise) && edges_merge(&edges));
    cr_expect_not(triangulate(&edges, REGION_WALLS, &areas.sink));
}
