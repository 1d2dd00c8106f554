/* Every kind, alone and in pairs, on every shape. */
#include "engine/options/kinds.h"
#include "engine/params/parameter_spelling.h"
#include "support/graph.h"
#include "support/mazes.h"

static const char *setting_of(const Kind *kind)
{
    Buffer text = {.task = test_task()};
    const Param *param = param_table();
    while (param->id != kind->param)
        param++;
    buffer_printf(&text, "&%s=", kind->name);
    param_put_value(&text, param, kind->example);
    return buffer_string(&text);
}

static bool lists(const cJSON *entry, const char *list, const char *name)
{
    return strstr(json_text(entry, list), test_format("\"%s\"", name)) != NULL;
}

static const char *size_for(const Shape *shape, bool has_letters)
{
    if (shape_can(shape, GRID_HAS_RINGS))
        return "5";
    if (shape_can(shape, GRID_HAS_MESH))
        return has_letters ? "12x8" : "6x6";
    return has_letters ? "48x32" : "14x12";
}

/*
 * Calls `check` with each query of one kind, or of two, that the catalog allows. The rest must be
 * refused.
 */
static void for_each_combination(void (*check)(const char *query, const Kind *a, const Kind *b))
{
    unsigned seed = 0;
    for (const Kind *a = kinds; a->name; a++) {
        for (const Kind *b = a; b->name; b++) {
            for (const Shape *const *shape = shapes; *shape; shape++) {
                const cJSON *list = json_find(reply_document(api_get("/algorithms")), "kinds");
                const cJSON *first = cJSON_GetArrayItem(list, (int)(a - kinds)),
                            *second = cJSON_GetArrayItem(list, (int)(b - kinds));
                const char *size =
                    size_for(*shape, a->param == PARAM_LETTERS || b->param == PARAM_LETTERS);
                const char *alone = a->param == PARAM_REVEAL ? "&outline=star" : "";
                const char *query =
                    test_format("seed=%u&size=%s&shape=%s%s%s", ++seed, size, (*shape)->name,
                                setting_of(a), a == b ? alone : setting_of(b));
                if (lists(first, "shapes", (*shape)->name) &&
                    lists(second, "shapes", (*shape)->name) &&
                    (a == b || lists(first, "kinds", b->name)))
                    check(query, a, b);
                else
                    expect_problem(api_get("/maze?%s", query), 400, "conflicting_parameters", "");
                task_end(test_task());
            }
        }
    }
}

/* The tests' own search knows no rings, meshes, keys or gates, which have tests of their own. */
static bool suits_plain_search(const char *query)
{
    return !strstr(query, "polar") && !strstr(query, "organic") && !strstr(query, "locks") &&
           !strstr(query, "chunk");
}

static void check_generators(const char *query, const Kind *a, const Kind *b)
{
    const cJSON *list = json_find(reply_document(api_get("/algorithms")), "kinds");
    FOR_EACH_GENERATOR (generator) {
        Reply reply = api_get("/maze?%s&algorithm=%s&stats=true", query, generator->name);
        /* A figure that is revealed is no mask, so it rules out no generator. */
        bool fits =
            (b->param == PARAM_REVEAL ||
             lists(cJSON_GetArrayItem(list, (int)(a - kinds)), "generators", generator->name)) &&
            lists(cJSON_GetArrayItem(list, (int)(b - kinds)), "generators", generator->name);
        cr_assert(generator->needs || generator->misleads || fits, "%s takes any shape",
                  generator->name);
        if (!fits || (generator->needs && !strstr(query, "square"))) {
            expect_problem(reply, 400, "conflicting_parameters", generator->name);
            continue;
        }
        const cJSON *maze = reply_document(reply);
        cr_assert(generator->tiles || json_number(maze, "stats.loops") == 0, "%s", query);
        if (generator->tiles || !suits_plain_search(query))
            continue;
        Graph graph = graph_of(maze);
        cr_assert(graph_shortest_steps(&graph) == json_number(maze, "solution.steps") &&
                      graph_loops(&graph) == 0 && graph.count == json_number(maze, "stats.cells"),
                  "%s %s", query, generator->name);
    }
}

Test(kinds, are_perfect_mazes_from_every_generator_that_the_catalog_allows)
{
    for_each_combination(check_generators);
}

static void check_solvers(const char *query, const Kind *a UNUSED, const Kind *b UNUSED)
{
    for (const Solver *solver = solvers; solver->name && suits_plain_search(query); solver++) {
        for (int braid = 0; braid <= 100; braid += 100) {
            Graph graph = graph_for(test_format("%s&solver=%s&braid=%d&start=random&goal=random",
                                                query, solver->name, braid));
            int steps = graph_shortest_steps(&graph);
            if (braid && strcmp(json_string(graph.document, "outcome"), "gave_up") == 0)
                continue;
            graph_check_path(&graph, 0);
            if (solver->guarantee != FINDS_ANY_PATH)
                cr_assert_eq(json_number(graph.document, "solution.steps"), steps, "%s %s", query,
                             solver->name);
        }
    }
}

Test(kinds, are_solved_by_every_solver_with_and_without_loops)
{
    for_each_combination(check_solvers);
}

static void check_round_trip(const char *query, const Kind *a UNUSED, const Kind *b UNUSED)
{
    static const char *const extras[] = {"braid=40&goal=farthest", "encoding=graph",
                                         "difficulty=hard&size="};
    static const char *const members[] = {"grid", "links",    "crossings", "levels",
                                          "wrap", "solution", "stats"};
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        Reply made = api_get("/maze?%s&stats=true&%s", query, extras[i]);
        const cJSON *maze = reply_document(made);
        const cJSON *solved = reply_document(api_post(
            reply_text(made), "/solve?stats=true&encoding=%s", json_string(maze, "encoding")));
        for (size_t m = 0; m < COUNT_OF(members); m++)
            cr_assert_str_eq(json_text(solved, members[m]), json_text(maze, members[m]), "%s of %s",
                             members[m], query);
        cr_assert_null(json_find(solved, "warnings"), "%s", query);
        cr_assert_str_eq(json_text(solved, "chunk"), json_text(maze, "chunk"));
        const char *again = json_string(maze, "query");
        cr_assert_str_eq(json_text(reply_document(api_get("/maze?%s", again)), "solution"),
                         json_text(maze, "solution"));
        const char *path = json_text(maze, "solution.path");
        Reply verdicts[] = {
            api_post(text_of(test_format("{\"path\":%s}", path)), "/verify?%s", again),
            api_post(text_of(test_format("{\"maze\":%s,\"path\":%s}", made.body, path)),
                     "/verify")};
        for (size_t v = 0; v < COUNT_OF(verdicts); v++)
            cr_assert_str_eq(json_text(reply_document(verdicts[v]), "optimal"), "true", "%s",
                             query);
    }
}

Test(kinds, post_back_and_are_verified)
{
    for_each_combination(check_round_trip);
}

static void check_trace(const char *query, const Kind *a UNUSED, const Kind *b UNUSED)
{
    if (!suits_plain_search(query))
        return;
    Graph plain = graph_for(test_format("%s&braid=30", query)),
          graph = graph_for(test_format("%s&braid=30&trace=true", query));
    cr_assert_arr_eq(plain.bits, graph.bits, (size_t)graph.size * sizeof(int));
    /* A sum of scattered numbers stands for the set of open passages. */
    uint64_t replayed = 0, expected = 0;
    const cJSON *event = NULL;
    cJSON_ArrayForEach (event, json_find(graph.document, "trace.generate")) {
        int from = graph_cell(&graph, json_find(event, "1")),
            to = graph_cell(&graph, json_find(event, "2"));
        uint64_t passage = random_fold((uint64_t)MIN(from, to) << 32, (uint64_t)MAX(from, to));
        replayed += strcmp(json_string(event, "0"), "open") == 0 ? passage : -passage;
    }
    for (int cell = 0; cell < graph.size; cell++)
        for (int move = 0; move < MOVES; move++)
            if (graph.next[cell][move] > cell)
                expected += random_fold((uint64_t)cell << 32, (uint64_t)graph.next[cell][move]);
    cr_assert_eq(replayed, expected, "%s", query);
}

Test(kinds, have_traces_that_replay_to_the_maze)
{
    for_each_combination(check_trace);
}

Test(kinds, at_small_sizes_are_perfect_or_refused)
{
    static const char *const settings[] = {"weave=100&wrap=both",
                                           "wrap=both&shape=hex",
                                           "wrap=x&levels=3",
                                           "levels=64",
                                           "levels=3&shape=triangle",
                                           "shape=upsilon",
                                           "unicursal=true",
                                           "unicursal=true&wrap=y",
                                           "unicursal=true&outline=diamond",
                                           "inner=1&levels=2&wrap=y",
                                           "outline=star&shape=hex"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        int made = 0;
        for (int size = 0; size < 49; size++, task_end(test_task())) {
            Reply reply = api_get("/maze?w=%d&h=%d&seed=%d&%s", 1 + size % 7, 1 + size / 7, size,
                                  settings[i]);
            if (reply.status == 400)
                continue;
            Graph graph = graph_of(reply_document(reply));
            cr_assert(graph_shortest_steps(&graph) ==
                              json_number(graph.document, "solution.steps") &&
                          !graph_loops(&graph),
                      "%s", reply.body);
            made++;
        }
        cr_expect_gt(made, 0, "%s", settings[i]);
    }
}
