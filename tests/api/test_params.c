#include "support/api.h"

Test(params, spellings_are_forgiven)
{
    const char *expected = api_get("/maze?w=4&h=3&seed=5&algorithm=hunt-and-kill&stats=true").body;
    const char *spellings[] = {
        "width=4&height=3&seed=5&algorithm=HUNT_AND_KILL&stats=YES",
        "size=4x3&seed=05&algorithm=+hunt-and-kill%20&stats=on&shape=square&braid=0",
        "&W=%204&&h=3&seed=5&algorithm=hunt-and-kill&stats=1&bias=&format=",
        "w=4&h=3&seed=5&algorithm=hunt-and-kill&stats=true&utm_source=x&_=1&fbclid=2",
    };
    for (size_t i = 0; i < COUNT_OF(spellings); i++)
        cr_expect_str_eq(api_get("/maze?%s", spellings[i]).body, expected, "%s", spellings[i]);
    cr_expect_str_eq(api_get("/maze?seed=1&algorithm=dfs").body,
                     api_get("/maze?seed=1&w=18&h=10").body);
}

Test(params, refusals_name_the_parameter_and_the_remedy)
{
    static const char *const cases[][4] = {
        {"widht=3", "unknown_parameter", "widht", "\"width\""},
        {"algo=prim", "unknown_parameter", "algo", "\"algorithm\""},
        {"w=1&width=1", "repeated_parameter", "w", "more than once"},
        {"w=0", "invalid_parameter", "w", "from 1"},
        {"w=-3", "invalid_parameter", "w", "whole number"},
        {"w=1%002", "invalid_parameter", "w", "1\\x002"},
        {"h=1e3", "invalid_parameter", "h", "whole number"},
        {"size=3x", "invalid_parameter", "size", "20x10"},
        {"size=3&w=3", "conflicting_parameters", "size", "not both"},
        {"size=3x4&shape=polar", "conflicting_parameters", "size", "rings"},
        {"w=1&shape=triangle", "conflicting_parameters", "w", "at least 2"},
        {"w=4294967297", "limit_exceeded", "w", "4194304"},
        {"w=4294967296&h=4294967296", "limit_exceeded", "w", "4194304"},
        {"size=99999999999999999999999&shape=polar", "limit_exceeded", "size", "4194304"},
        {"size=2048&algorithm=random-fill", "limit_exceeded", "size", "4194304"},
        {"size=1024&encoding=tiles", "limit_exceeded", "encoding", "4194304"},
        {"size=513&trace=true", "limit_exceeded", "trace", "262144"},
        {"size=1025&format=svg", "limit_exceeded", "format", "1048576"},
        {"braid=101", "invalid_parameter", "braid", "0 to 100"},
        {"difficulty=insane", "invalid_parameter", "difficulty", "easy, medium, hard"},
        {"algorithm=magic", "invalid_parameter", "algorithm", "dungeon or puzzle"},
        {"stats=maybe", "invalid_parameter", "stats", "true or false"},
        {"start=1", "invalid_parameter", "start", "x,y"},
        {"goal=18,0", "invalid_parameter", "goal", "0 to 17"},
        {"format=ndjson", "invalid_parameter", "format", "json"},
        {"wall_color=red", "invalid_parameter", "wall_color", "hexadecimal"},
        {"wall_color=%22%3E%3Cg/%3E", "invalid_parameter", "wall_color", "hexadecimal"},
        {"wall_char=%0A", "invalid_parameter", "wall_char", "control"},
        {"shape=hex&format=text", "conflicting_parameters", "format", "only square"},
        {"shape=hex&encoding=tiles", "conflicting_parameters", "encoding", "no tiles"},
        {"algorithm=random-fill&encoding=passages", "conflicting_parameters", "encoding",
         "no passages"},
        {"algorithm=random-fill&format=text&style=box", "conflicting_parameters", "style", "hash"},
        {"format=png&cell=4&wall_width=4", "conflicting_parameters", "wall_width", "no floor"},
        {"format=svg&shape=hex&cell=20&wall_width=12", "conflicting_parameters", "wall_width",
         "at most 11"},
        {"format=png&cell=1000", "limit_exceeded", "cell", "67108864"},
        {"format=png&cell=500&shape=hex", "limit_exceeded", "cell", "16777216"},
        {"format=png&size=513&shape=hex", "limit_exceeded", "format", "262144"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Reply reply = api_get("/maze?%s", cases[i][0]);
        expect_problem(reply, 400, cases[i][1], cases[i][3]);
        cr_expect_str_eq(json_string(reply_json(reply), "parameter"), cases[i][2], "%s",
                         cases[i][0]);
    }
    expect_problem(api_post(TEXT("[[0]]"), "/solve?start=center"), 400, "invalid_parameter",
                   "points");
}

Test(params, only_a_near_name_is_suggested)
{
    static const char *const strangers[] = {"padding", "title_text", "foo", "api_key"};
    for (size_t i = 0; i < COUNT_OF(strangers); i++) {
        Reply reply = api_get("/maze?%s=1", strangers[i]);
        expect_problem(reply, 400, "unknown_parameter", "/openapi.json");
        cr_expect_null(strstr(reply.body, "nearest"), "%s", reply.body);
    }
}

Test(params, one_without_effect_is_a_warning)
{
    const char *idle[] = {"bias=3", "density=3", "moves=8", "corners=cut", "count=2",
                          "wall=0", "style=box", "cell=9",  "paper=a4"};
    const char *grid = json_text(reply_document(api_get("/maze?seed=1")), "grid");
    for (size_t i = 0; i < COUNT_OF(idle); i++) {
        const cJSON *maze = reply_document(api_get("/maze?seed=1&%s", idle[i]));
        cr_expect_arr_eq(json_string(maze, "warnings.0"), idle[i], strcspn(idle[i], "="));
        cr_expect_str_eq(json_text(maze, "grid"), grid);
        cr_expect_str_eq(json_string(maze, "query"), "w=18&h=10&seed=1");
    }
    cr_expect_str_eq(
        json_text(reply_document(api_get("/maze?algorithm=growing-tree&bias=3")), "warnings"),
        "absent");
    cr_expect_not_null(
        strstr(json_string(reply_document(api_post(TEXT("[[0]]"), "/solve?seed=1")), "warnings.0"),
               "seed"));
    cr_expect_not_null(
        strstr(reply_header(api_get("/maze?format=svg&stats=true"), "Maze-Warning"), "stats"));
    cr_expect_not_null(
        strstr(reply_header(api_get("/maze?format=svg&path_color=ff0000"), "Maze-Warning"),
               "solution=true"));
    Reply cut = api_post(TEXT("{\"grid\":[[0]],\"corners\":\"cut\"}"), "/solve");
    cr_expect_not_null(strstr(json_string(reply_document(cut), "warnings.0"), "moves=8"));
}

static const char *seed_of(const char *text)
{
    return reply_header(api_get("/maze?seed=%s", text), "Maze-Seed");
}

Test(seeds, numbers_stay_and_text_is_hashed)
{
    cr_expect_str_eq(seed_of("0"), "0");
    cr_expect_not_null(
        strstr(api_get("/maze?seed=5000000000000001").body, "\"seed\":5000000000000001,"));
    cr_expect_str_eq(seed_of("9007199254740991"), "9007199254740991");
    const char *texts[] = {
        "9007199254740992", "-1", "Cat", "cat", "2026-01-01", "a%00b", "a%00c", "%20", ""};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *seed = seed_of(texts[i]);
        cr_expect_leq(strlen(seed), 15);
        cr_expect_str_neq(seed, seed_of(texts[(i + 1) % COUNT_OF(texts)]));
    }
    cr_expect_str_neq(seed_of(""), seed_of(""));
    cr_expect_str_eq(api_get("/maze?seed=cat").body, api_get("/maze?seed=%s", seed_of("cat")).body);
    cr_expect_eq(api_get("/maze?seed=x%0255d", 0).status, 200);
    expect_problem(api_get("/maze?seed=x%0256d", 0), 400, "limit_exceeded", "256");
}
