#include "base/random.h"
#include "read/json/scan.h"
#include "support/programs.h"
#include "support/reading.h"

#include <stdio.h>

#define TILES "S# /  G"

Test(json, every_form_of_body)
{
    static const char *const bodies[] = {
        "[[0,1,0],[0,0,0]]",
        "[[false,true,false],[false,false,false]]",
        "[[0.0, 1.0, 0], [0, 0e0, 0]]",
        "[[\"S\",\"#\",\" \"],[\" \",\" \",\"G\"]]",
        "[\"S#.\",\"..G\"]",
        "[\"\\u0053\\u2588 \",\"  E\"]",
        "{\"grid\":[[0,1,0],[0,0,0]],\"start\":{\"x\":0,\"y\":0},\"goal\":{\"row\":1,\"col\":2}}",
        ("{\"name\":\"Maze 1\",\"startingPosition\":[0,0],\"endingPosition\":[2,1],"
         "\"map\":[[\"A\",\"X\",\" \"],[\" \",\" \",\"B\"]]}"),
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "json", TILES);
    expect_read("{\"grid\":[[0,0,0,0]],\"start\":[1,0],\"goals\":[[3,0],[0,0]]}", "", "json",
                "GS G");
}

Test(json, every_document_of_ours_goes_back_unchanged)
{
    static const char *const queries[] = {
        "shape=square",
        "shape=hex",
        "shape=triangle",
        "shape=polar",
        "encoding=tiles",
        "encoding=graph",
        "shape=polar&encoding=graph",
        "stats=1&trace=1",
        "algorithm=random-fill&solvable=1&corners=cut&diagonal_cost=sqrt2",
    };
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        Reply made = api_get("/maze?size=9&seed=2&start=random&%s", queries[i]);
        const cJSON *before = reply_document(made);
        const cJSON *after = reply_document(
            api_post(reply_text(made), "/solve?encoding=%s", json_string(before, "encoding")));
        static const char *const members[] = {"grid", "links",    "start",
                                              "goal", "solution", "moves"};
        for (size_t j = 0; j < COUNT_OF(members); j++)
            cr_expect_str_eq(json_text(after, members[j]), json_text(before, members[j]), "%s: %s",
                             queries[i], members[j]);
        cr_expect_null(json_find(after, "warnings"), "%s", queries[i]);
    }
}

Test(json, a_tiled_map_of_ours_reads_back)
{
    const char *query = "w=6&h=4&seed=3&start=random&goal=random&solution=true";
    Reply map = api_get("/maze?%s&format=tiled", query);
    const char *tiles = read_as_tiles(reply_text(api_get("/maze?%s", query)), "");
    expect_read(map.body, "", "json", tiles);
    expect_warning(map.body, "", NULL);

    const char *other = "{\"orientation\":\"orthogonal\",\"width\":2,\"height\":2,\"tilewidth\":8,"
                        "\"tileheight\":8,\"layers\":[{\"type\":\"tilelayer\",\"data\":%s}]}";
    expect_read(test_format(other, "[4,7,4,4]"), "wall=7", "json", "S#/ G");
    expect_notice(test_format(other, "[0,7,0,0]"), "", "layer_guessed");
    expect_unread(test_format(other, "[0,7,0]"), "", "invalid_maze", "3 tiles");
    expect_unread(test_format(other, "\"AAAA\""), "", "invalid_maze", "not a tile's id");
}

Test(json, a_bad_grid_says_where)
{
    expect_unread("{\"encoding\":\"passages\",\"grid\":[[4,2],[4,0]]}", "", "invalid_maze",
                  "[0, 1] is open to the east, but the cell [1, 1]");
    expect_unread("{\"encoding\":\"passages\",\"grid\":[[12,2]]}", "", "invalid_maze",
                  "[0, 0] is open to the north");
    expect_unread("{\"encoding\":\"passages\",\"grid\":[[4,18]]}", "", "invalid_maze",
                  "18 at [1, 0]");
    expect_unread("[[0,0],[0,5]]", "", "invalid_maze", "5 at [1, 1]");
    expect_unread("{\"width\":3,\"grid\":[[0,0]]}", "", "invalid_maze", "\"width\" is 3");
    expect_unread("{\"grid\":[[0,1]],\"goal\":[1,0]}", "", "invalid_endpoint", "on a wall");
    expect_unread("{\"grid\":[]}", "", "invalid_maze", "empty");
    const cJSON *problem = expect_unread("[[0,0],\n [0]]", "", "invalid_maze", "ragged");
    cr_expect_eq(json_number(problem, "line"), 2);
    cr_expect_eq(json_number(problem, "column"), 2);
}

/* The passages of square cells are compared eight at a time. */
Test(json, a_one_sided_passage_is_found_wherever_it_lies)
{
    enum { WIDTH = 11, HEIGHT = 5 };
    for (unsigned fault = 0; fault < WIDTH * HEIGHT * 4; fault++) {
        const char *body = "{\"encoding\":\"passages\",\"grid\":[";
        for (unsigned cell = 0; cell < WIDTH * HEIGHT; cell++)
            body = test_format("%s%s%u", body, cell % WIDTH ? "," : (cell ? "],[" : "["),
                               cell == fault / 4 ? 1U << fault % 4 : 0);
        expect_unread(test_format("%s]]}", body), "", "invalid_maze",
                      test_format("cell [%u, %u] is open", fault / 4 % WIDTH, fault / 4 / WIDTH));
    }
}

Test(json, an_unknown_member_warns_unless_it_may_be_a_missing_endpoint)
{
    const cJSON *notice =
        expect_notice("{\"grid\":[[0,0]],\"author\":\"me\"}", "", "member_unknown");
    cr_expect_str_eq(json_string(notice, "value"), "author");
    expect_unread("{\"grid\":[[0,0,0]],\"start\":[0,0],\"cheese\":[1,0]}", "", "ambiguous_body",
                  "seems to give an endpoint");
    expect_unread("{\"grid\":[[0,0]],\"grid\":[[0]]}", "", "malformed_body", "\"grid\"");
}

Test(json, broken_json_is_refused)
{
    static const char *const bodies[] = {
        "{\"grid\":[[0,0]]",    "{\"grid\":[[0,,0]]}",   "{\"grid\":[[0,0]]} x",
        "{\"grid\":[[00,0]]}",  "{\"grid\":[[0,1.]]}",   "{\"grid\":[[0,NaN]]}",
        "{\"grid\":[\"\\x\"]}", "{\"grid\":[\"\xFF\"]}", "{\"grid\":[[0,0],[,]]}",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_unread(bodies[i], "", "malformed_body", "JSON is malformed");
}

static bool is_list_of_integers(const char *at)
{
    do {
        size_t digits = strspn(++at, "0123456789");
        if (digits == 0 || (digits > 1 && *at == '0'))
            return false;
        at += digits;
    } while (*at == ',');
    return strcmp(at, "]") == 0;
}

/* Runs of small numbers are checked sixteen bytes at a time. */
Test(json, the_bulk_check_equals_a_plain_one)
{
    Random random = {1};
    unsigned valid = 0;
    for (unsigned round = 0; round < 20000; round++) {
        char text[256] = "[";
        size_t size = 1;
        for (unsigned count = 2 + random_below(&random, 60); count > 0; count--)
            size += (size_t)snprintf(text + size, sizeof text - size, "%u%c",
                                     random_below(&random, 16), count > 1 ? ',' : ']');
        text[1 + random_below(&random, (uint32_t)size - 2)] = "01,/:"[random_below(&random, 5)];
        bool expected = is_list_of_integers(text);
        valid += expected;
        cr_assert_eq(!json_check(text_of(text)).problem, expected, "%s", text);
    }
    cr_expect(valid > 2000 && valid < 18000);
}

/* Points are skipped in a loop of their own, unless blanks send them the general way. */
Test(json, the_check_of_points_equals_the_general_one)
{
    Random random = {2};
    unsigned valid = 0;
    for (unsigned round = 0; round < 5000; round++) {
        char tight[] = "[[0,12],[345,6],[70,0],[8,90]]", spaced[2 * sizeof tight] = "";
        tight[1 + random_below(&random, sizeof tight - 2)] = "01,[]x"[random_below(&random, 6)];
        for (size_t i = 0, size = 0; tight[i]; i++) {
            spaced[size++] = tight[i];
            if (tight[i] == '[')
                spaced[size++] = ' ';
        }
        bool expected = !json_check(text_of(spaced)).problem;
        valid += expected;
        cr_assert_eq(!json_check(text_of(tight)).problem, expected, "%s", tight);
    }
    cr_expect(valid > 500 && valid < 4500);
}

/* Some programs keep every number as a float, and write it so. */
Test(json, whole_numbers_may_have_a_point)
{
    const char *kinds[] = {
        "",          "encoding=graph", "encoding=tiles&moves=8",  "levels=2&outline=heart",
        "weave=100", "locks=1",        "shape=hex&outline=heart", "format=tiled"};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        Text plain = reply_text(api_get("/maze?size=12&seed=1&%s", kinds[i]));
        Text floats = run_command("sed -E ':a; s/([[,:]-?[0-9]+)([],}])/\\1.0\\2/g; ta'", plain);
        cr_assert_gt(floats.size, plain.size);
        cr_expect_str_eq(api_post(floats, "/solve").body, api_post(plain, "/solve").body, "%s",
                         kinds[i]);
    }
}
