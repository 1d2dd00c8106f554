/* A figure that is hidden in the solution. */
#include "support/graph.h"
#include "support/mazes.h"
#include "support/pictures.h"

typedef struct {
    int figure, filled, strayed; /* cells: in the figure; of those, on the path; others on it */
    int edge, open_edge;         /* pairs of a cell in the figure and a neighbour outside it */
} Likeness;

/* `figure` has a character for each cell, and a line break after each row. */
static Likeness likeness_of(const Graph *graph, const char *figure)
{
    Likeness likeness = {0};
    int width = graph->width;
    const cJSON *point = NULL;
    cJSON_ArrayForEach (point, json_find(graph->document, "solution.path")) {
        int cell = graph_cell(graph, point);
        ++*(figure[cell + cell / width] == '#' ? &likeness.filled : &likeness.strayed);
    }
    for (int cell = 0; cell < graph->size; cell++) {
        const char *at = figure + cell + cell / width;
        bool is_edge = at[1] != '\n' && at[0] != at[1];
        likeness.figure += *at == '#';
        likeness.edge += is_edge;
        likeness.open_edge += is_edge && graph->bits[cell] & BIT(EAST);
    }
    return likeness;
}

static const char *figure_of(const char *query)
{
    Graph masked = graph_for(query);
    Buffer text = {.task = test_task()};
    for (int cell = 0; cell < masked.size; cell++) {
        buffer_put(&text, masked.bits[cell] < 0 ? " " : "#");
        buffer_put(&text, (cell + 1) % masked.width ? "" : "\n");
    }
    return buffer_string(&text);
}

Test(reveal, fills_a_figure_of_a_perfect_maze_and_has_forks)
{
    static const char *const figures[] = {"outline=heart", "outline=cat", "outline=star&w=44",
                                          "outline=rocket", "letters=LOVE"};
    for (size_t i = 0; i < COUNT_OF(figures); i++) {
        Graph graph = graph_for(test_format("%s&reveal=true&seed=%zu&stats=true", figures[i], i));
        Likeness likeness = likeness_of(&graph, figure_of(figures[i]));
        cr_expect(graph.count == graph.size && !graph_loops(&graph), "%s", figures[i]);
        cr_expect_geq(100 * likeness.filled, 95 * likeness.figure, "%s", figures[i]);
        cr_expect_leq(100 * likeness.strayed, 5 * likeness.figure, "%s", figures[i]);
        cr_expect_geq(json_number(graph.document, "stats.traps"), 10, "%s", figures[i]);
        /* Neither a wall round the figure, nor many dead ends beside none, may set it off. */
        cr_expect_geq(5 * likeness.open_edge, likeness.edge, "%s", figures[i]);
        cr_expect_leq(json_number(graph.document, "stats.dead_ends"),
                      0.2 * (graph.size - likeness.figure), "%s", figures[i]);
        cr_expect_null(json_find(graph.document, "warnings"));
    }
}

Test(reveal, reaches_every_piece_by_thin_runs)
{
    enum { SIDE = 30 };
    static const Point middles[] = {{4, 4}, {24, 5}, {14, 15}, {5, 25}, {25, 24}};
    char mask[SIDE * (SIDE + 1) + 1] = {0};
    for (int at = 0; at < SIDE * (SIDE + 1); at++) {
        int x = at % (SIDE + 1), y = at / (SIDE + 1);
        mask[at] = x == SIDE ? '\n' : ' ';
        for (size_t i = 0; i < COUNT_OF(middles); i++)
            if (square_of(x - middles[i].x) + square_of(y - middles[i].y) < 12)
                mask[at] = '#';
    }
    for (int seed = 0; seed < 8; seed++) {
        Graph graph =
            graph_of(reply_document(api_post(text_of(mask), "/maze?reveal=true&seed=%d", seed)));
        Likeness likeness = likeness_of(&graph, mask);
        cr_expect_geq(100 * likeness.filled, 90 * likeness.figure, "a piece is a fifth");
        cr_expect_leq(likeness.strayed, 130);
        cr_expect(json_number(graph.document, "start.0") == 0 &&
                  json_number(graph.document, "goal.0") == SIDE - 1);
    }
}

Test(reveal, is_shaded_in_an_answer_and_again_when_posted_back)
{
    const char *query = "/maze?outline=heart&reveal=true&w=12&seed=1";
    const char *shade = "id=\"solution\" fill=\"#7ca1f3\"";
    Reply made = api_get("%s", query);
    cr_expect_null(strstr(api_get("%s&format=svg", query).body, "solution"));
    cr_expect_not_null(strstr(api_get("%s&format=svg&solution=true", query).body, shade));
    cr_expect_not_null(strstr(api_post(reply_text(made), "/solve?format=svg").body, shade));
    cr_expect_null(json_find(reply_document(api_post(reply_text(made), "/solve")), "warnings"));
}

Test(reveal, shades_whole_cells_in_every_format)
{
    const char *query = "outline=diamond&reveal=true&size=7&seed=1";
    Graph graph = graph_for(query);
    Grid grid = make_maze(test_task(), recipe_for("backtracker", &shape_square, 7, 7, 1)).grid;
    bool on_path[7 * 7] = {0};
    const cJSON *point = NULL;
    cJSON_ArrayForEach (point, json_find(graph.document, "solution.path"))
        on_path[graph_cell(&graph, point)] = true;
    FOR_EACH_PICTURE_FORMAT (format) {
        View view = view_reply(api_get("/maze?%s&solution=true&markers=none&cell=40&wall_width=8&"
                                       "format=%s&" COLORS,
                                       query, format),
                               &grid);
        for (Cell cell = 0; cell < grid.size; cell++) {
            Point at = grid_point(&grid, cell);
            cr_expect(shows(view, (Vector){at.x + 0.22, at.y + 0.78},
                            on_path[cell] ? color_mix(FLOOR, PATH, 60) : FLOOR),
                      "%s, cell %u", format, cell);
        }
    }
}

Test(reveal, keeps_the_lines_of_a_drawing_that_are_thinner_than_a_cell)
{
    Text drawing =
        reply_text(api_get("/maze?size=3&seed=1&format=png&cell=200&wall_width=3&markers=none"));
    const cJSON *maze = reply_document(api_post(drawing, "/maze?reveal=true&seed=1"));
    /* Its 14 walls are each 15 cells long. */
    cr_expect_gt(json_number(maze, "solution.steps"), 14 * 15);
    cr_expect_null(json_find(maze, "warnings"));
}

Test(reveal, says_what_it_cannot_do)
{
    static const char *const refusals[][2] = {
        {"", "needs a figure"},
        {"outline=star&shape=hex", "square"},
        {"outline=star&weave=50", "weave"},
        {"outline=star&algorithm=cave", "passages"},
        {"outline=star&start=3,3&goal=3,3", "start is the goal"}};
    for (size_t i = 0; i < COUNT_OF(refusals); i++)
        expect_problem(api_get("/maze?reveal=true&%s", refusals[i][0]), 400,
                       "conflicting_parameters", refusals[i][1]);
    const cJSON *braided = reply_document(api_get("/maze?reveal=true&outline=star&w=9&braid=50"));
    cr_expect_str_eq(json_string(braided, "notices.0.parameter"), "braid");
    const cJSON *corridor =
        reply_document(api_post(TEXT("##########\n"), "/maze?reveal=true&start=0,0&goal=3,0"));
    cr_expect_not_null(strstr(json_text(corridor, "notices"), "figure_unclear"));
}
