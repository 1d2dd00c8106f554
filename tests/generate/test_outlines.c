/* The built-in masks. */
#include "grid/masks/figure.h"
#include "grid/masks/outlines.h"
#include "support/graph.h"
#include "support/mazes.h"

/* The box around the cells' centres, in a document with encoding=graph. */
static Vector extent_of(const cJSON *maze)
{
    Box box = {{1e9, 1e9}, {0, 0}};
    const cJSON *center = NULL;
    cJSON_ArrayForEach (center, json_find(maze, "centers")) {
        Vector at = {center->child->valuedouble, center->child->next->valuedouble};
        box = (Box){{MIN(box.least.x, at.x), MIN(box.least.y, at.y)},
                    {MAX(box.most.x, at.x), MAX(box.most.y, at.y)}};
    }
    return (Vector){box.most.x - box.least.x, box.most.y - box.least.y};
}

Test(outlines, keep_their_proportions_and_stay_whole)
{
    static const char *const sizes[] = {"", "w=70", "size=70x40"};
    for (const Outline *outline = outlines; outline->name; outline++) {
        for (size_t i = 0; i < shape_count() * COUNT_OF(sizes); i++, task_end(test_task())) {
            const Shape *shape = shape_in_turn(i);
            if (!shape_can(shape, GRID_TAKES_MASK))
                continue;
            const cJSON *maze =
                reply_document(api_get("/maze?outline=%s&shape=%s&encoding=graph&solution=false&%s",
                                       outline->name, shape->name, sizes[i / shape_count()]));
            Vector extent = extent_of(maze);
            cr_expect_float_eq(extent.x / extent.y * outline->height / outline->width, 1, 0.12,
                               "%s", json_string(maze, "query"));
            cr_expect_null(json_find(maze, "warnings"), "%s", json_string(maze, "query"));
        }
    }
    expect_problem(api_post(TEXT("##"), "/maze?outline=star"), 400, "conflicting_parameters",
                   "Keep one");
}

Test(outlines, follow_their_own_lattice_exactly)
{
    for (int side = 2; side < 14; side++) {
        const cJSON *triangle =
            reply_document(api_get("/maze?outline=triangle&shape=triangle&h=%d&stats=true", side));
        const cJSON *hexagon = reply_document(
            api_get("/maze?outline=hexagon&shape=hex&w=%d&stats=true", 2 * side - 1));
        cr_expect_eq(json_number(triangle, "stats.cells"), side * side);
        cr_expect_eq(json_number(hexagon, "stats.cells"), 3 * side * (side - 1) + 1);
    }
}

Test(letters, join_into_one_maze_from_the_first_to_the_last)
{
    static const char *const words[] = {"ABCDEFGHIJKLMNOPQRSTUVWX", "yz+0123456789", "T", "L+T+7F"};
    static const char *const sizes[] = {"", "&h=14"};
    for (size_t i = 0; i < COUNT_OF(words) * shape_count() * COUNT_OF(sizes);
         i++, task_end(test_task())) {
        const Shape *shape = shape_in_turn(i / COUNT_OF(words));
        if (!shape_can(shape, GRID_TAKES_MASK))
            continue;
        Graph graph =
            graph_for(test_format("letters=%s&shape=%s%s", words[i % COUNT_OF(words)], shape->name,
                                  sizes[i / COUNT_OF(words) / shape_count()]));
        const char *query = json_string(graph.document, "query");
        cr_expect(json_number(graph.document, "start.0") <= 2 &&
                      json_number(graph.document, "goal.0") >= graph.width - 4,
                  "%s", query);
        cr_expect(graph_shortest_steps(&graph) > 0 && !json_find(graph.document, "warnings"), "%s",
                  query);
        cr_expect_str_eq(json_text(reply_document(api_get("/maze?%s", query)), "grid"),
                         json_text(graph.document, "grid"));
    }
}

static const char *grid_of_letters(const char *letters)
{
    return json_text(reply_document(api_get("/maze?seed=1&letters=%s", letters)), "grid");
}

/* A piece that came loose would be dropped, with a warning. */
Test(letters, with_accents_and_in_rows_are_one_maze)
{
    static const char *const words[] = {
        "Søren", "Anne-Marie", "O'Neil",       "Zoë",        "ÀÉÎÕÜÇÑÅ", "ŁŠŽŐĄĘĞİȘ",
        "ÆŒßÞÐ", "ĀĖŮÝĽŤĶ",    "CHAR%0ALOTTE", "I%0AÄ%0AÇA", "É%0AÉ",    "A+B%0A%0AC",
    };
    static const char *const shapes_tried[] = {"square", "hex", "triangle"};
    for (size_t i = 0; i < COUNT_OF(words) * COUNT_OF(shapes_tried); i++, task_end(test_task())) {
        const char *query = test_format("letters=%s&shape=%s", words[i % COUNT_OF(words)],
                                        shapes_tried[i / COUNT_OF(words)]);
        Graph graph = graph_for(query);
        cr_expect(graph_shortest_steps(&graph) > 0 && !json_find(graph.document, "warnings"), "%s",
                  query);
    }
}

Test(letters, are_the_same_however_they_are_typed)
{
    cr_expect_str_eq(grid_of_letters("zoe%CC%88"), grid_of_letters("ZOË"));
    cr_expect_str_neq(grid_of_letters("ZOE"), grid_of_letters("ZOË"));
    cr_expect_str_eq(grid_of_letters("o’b"), grid_of_letters("O'B"));
    cr_expect_str_eq(grid_of_letters("AB+%0D%0ACD%0A"), grid_of_letters("AB%0ACD"));
}

Test(letters, refusals)
{
    expect_problem(api_get("/maze?letters=AЖ"), 400, "invalid_parameter", "\"Ж\"");
    expect_problem(api_get("/maze?letters=%025d", 0), 400, "invalid_parameter", "1 to 24");
    expect_problem(api_get("/maze?letters=++"), 400, "invalid_parameter", "1 to 24");
    expect_problem(api_get("/maze?letters=HELLO&w=18"), 400, "conflicting_parameters", "larger");
}

Test(outlines, hold_the_cells_whose_centres_are_in_the_figure)
{
    static const uint32_t sizes[][2] = {{1, 1}, {7, 9}, {61, 40}, {30, 110}, {173, 160}};
    for (const Outline *outline = outlines; outline->name; outline++) {
        Figure figure = figure_parse(outline->figure);
        for (size_t i = 0; i < shape_count() * COUNT_OF(sizes); i++, task_end(test_task())) {
            const Shape *shape = shape_in_turn(i);
            const uint32_t *size = sizes[i / shape_count()];
            if (!shape_can(shape, GRID_TAKES_MASK) ||
                (shape->own_outline && strcmp(shape->own_outline, outline->name) == 0))
                continue;
            Grid grid;
            Mask mask = outline_mask(outline, shape);
            cr_assert(grid_create(test_task(), &grid, (Layout){shape, size[0], size[1]}) &&
                      mask.paint(test_task(), &mask, &grid));
            Projection projection = projection_for(&grid, outline->width, outline->height);
            for (Cell cell = 0; cell < grid.size; cell++) {
                Point place = {0};
                if (grid.inside[cell] !=
                    (projection_place(&projection, grid_point(&grid, cell), &place) &&
                     figure_holds(&figure, place)))
                    cr_assert_fail("%s of %s, %u wide: cell %u", outline->name, shape->name,
                                   size[0], cell);
            }
        }
    }
}
