/* A refusal of a text, a table or JSON offers the readings that a user could have meant. */
#include "base/buffer.h"
#include "support/reading.h"

/* `choices` has a line for each: its query, a space, and the tiles that it reads. */
static void expect_choices(const char *body, const char *query, const char *reason,
                           const char *choices)
{
    Reply reply = api_post(text_of(body), "/solve?%s", query);
    cr_assert_eq(reply.status, 422, "%s\n%s", body, reply.body);
    const cJSON *problem = reply_json(reply), *list = json_find(problem, "choices"), *choice = NULL;
    cr_expect_str_eq(json_string(problem, "reason"), reason, "%s\n%s", body, reply.body);
    Buffer lines = {.task = test_task()};
    cJSON_ArrayForEach (choice, list) {
        const char *added = json_string(choice, "query");
        buffer_printf(&lines, "%s %s\n", added,
                      read_as_tiles(text_of(body), test_format("%s&%s", query, added)));
    }
    cr_expect_str_eq(buffer_string(&lines), choices, "%s\noffers\n%s", body, buffer_string(&lines));
}

Test(read_choices, an_unknown_symbol_is_floor_or_wall)
{
    expect_choices("########\n#S~  ~G#\n########", "", "symbol_unknown",
                   "wall=%23 ########/#S    G#/########\n"
                   "wall=%23%7E ########/#S#  #G#/########\n");
    expect_choices("██████████\n█S~~  ==G█\n██████████", "", "symbol_unknown",
                   "wall=%E2%96%88 ##########/#S      G#/##########\n"
                   "wall=%E2%96%88%7E ##########/#S##    G#/##########\n"
                   "wall=%E2%96%88%3D ##########/#S    ##G#/##########\n"
                   "wall=%E2%96%88%7E%3D ##########/#S##  ##G#/##########\n");
    expect_choices("############\n#S~~  ==&&G#\n############", "", "symbol_unknown", "");
}

Test(read_choices, an_unknown_number_is_floor_or_wall)
{
    const char *choices = "wall=1 S# /  G\nwall=1%2C12 S# /# G\n";
    expect_choices("0,1,0\n12,0,0", "", "value_not_a_tile", choices);
    expect_choices("[[0,1,0],[12,0,0]]", "", "value_not_a_tile", choices);
    expect_choices("[[2,1,0],[12,0,3]]", "", "value_not_a_tile",
                   test_format("%scosts=values S #/ #G\n", choices));
    expect_choices("0,1,0\n0,,0\n0,0,0", "", "value_not_a_tile", "");
}

Test(read_choices, either_of_two_symbols_is_the_wall)
{
    expect_choices("S,255,255\n0,255,G", "", "wall_unclear", "wall=255 S##/ #G\nwall=0 S  /# G\n");
    expect_choices("S&&\n/&G", "", "no_wall_symbol", "wall=%2F S  /# G\nwall=%26 S##/ #G\n");
    expect_choices("0 = wall\n0 = floor\nS 1 1\n0 1 G", "", "wall_unclear",
                   "wall=1 S##/ #G\nwall=0 S  /# G\n");
    /* With 0 as wall, the corners would be in it. */
    expect_choices("1,1,0\n0,1,0\n0,1,1", "", "end_in_wall", "wall=0 S #/# #/# G\n");
    expect_choices("Dear reader,\nthis is a letter and\nnot a maze at all.\n", "", "no_wall_symbol",
                   "");
}

Test(read_choices, a_sign_or_a_negative_cost_is_wall)
{
    expect_choices("1 -1 0\n1 2 1", "costs=values", "value_not_a_quantity",
                   "wall=%2D1%2C0 S##/  G\n");
    expect_choices("1#1\n121", "costs=values", "value_not_a_quantity", "wall=%23 S# /  G\n");
}

Test(read_choices, each_of_a_few_starts)
{
    const char *choices = "start=0,0 S# /  G\nstart=2,0  #S/  G\n";
    expect_choices("S#S\n..G", "", "several_starts", choices);
    expect_choices("S#s\n..G", "", "several_starts", choices);
    expect_choices("S0s\n11G", "costs=values", "several_starts", choices);
    expect_choices("{\"orientation\":\"orthogonal\",\"width\":3,\"height\":2,\"tilewidth\":8,"
                   "\"tileheight\":8,\"layers\":[{\"type\":\"tilelayer\",\"data\":[0,1,0,0,0,0]},"
                   "{\"objects\":[{\"name\":\"start\",\"x\":4},{\"name\":\"start\",\"x\":20}]}]}",
                   "", "several_starts", choices);
    expect_choices("+--+--+--+\n|S  S  G |\n+--+--+--+", "", "several_starts",
                   "start=0,0 #######/#S   G#/#######\nstart=1,0 #######/#  S G#/#######\n");
    expect_choices("S.S.S\nS.S.G\n.....", "", "several_starts", "");
}
