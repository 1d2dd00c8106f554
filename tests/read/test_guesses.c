/* Where a reader has to choose, it chooses well and says so. */
#include "support/reading.h"

#define TILES "#######/#S#   #/# # # #/#   #G#/#######"

Test(guesses, the_floor_may_fill_the_border)
{
    const char *tiles = "     / #S# / ### /    G";
    const char *dashes = "-----\n-#S#-\n-###-\n----G", *waves = "~~~~~\n~XSX~\n~XXX~\n~~~~G";
    expect_read(dashes, "", "text", tiles);
    expect_warning(dashes, "", NULL);
    expect_read(waves, "", "text", tiles);
    expect_read("S-|-\n-|--\n---G", "", "text", "S # / #  /   G");
    expect_read(":::::::\n:S:ccc:\n:c:c:c:\n:ccc:G:\n:::::::", "", "text", TILES);
}

Test(guesses, any_number_may_be_the_wall_among_spaces_or_letters)
{
    expect_read("0000000\n0S0   0\n0 0 0 0\n0   0G0\n0000000", "", "text", TILES);
    expect_read("0000000\n0S0aaa0\n0a0a0a0\n0aaa0G0\n0000000", "", "text", TILES);
    expect_read("5 7\n1111111\n1S1   1\n1 1 1 1\n1   1G1\n1111111\n\nMaze 10", "", "text", TILES);
    expect_read("1,1,1,1,1\n1,S,1,G,1\n1,w,w,w,1\n1,1,1,1,1", "", "table",
                "#####/#S#G#/#   #/#####");
    expect_read("100 100 100 100 100\n100   S       G 100\n100 100 100 100 100", "", "table",
                "#####/#S G#/#####");
    expect_read("[[\"S\",100,\"G\"],[\" \",\" \",\" \"]]", "", "json", "S#G/   ");
    expect_unread("S,,0,0\n0,,,0\n0,0,0,G", "", "ambiguous_body", "wall=0");
}

Test(guesses, wall_may_list_numbers)
{
    const char *body = "[[0,100,0],[0,-1,0],[0,0,0]]";
    expect_read(body, "wall=100,-1", "json", "S# / # /  G");
    expect_warning(body, "wall=-1;100", NULL);
    cr_expect_str_eq(json_string(expect_notice(body, "wall=100", "values_as_floor"), "value"),
                     "0, -1");
    expect_read("[[0,-1],[0,0]]", "wall=100", "json", "S / G");
    const char *large = "[[0,999,0.5],[0,-2,0],[0,0,0]]";
    expect_read(large, "wall=999,-2.0", "json", "S# / # /  G");
    cr_expect_str_eq(json_string(expect_notice(large, "wall=999,-2", "values_as_floor"), "value"),
                     "0, 0.5");
    expect_read("254 205 254\n254 0 254", "wall=0,205", "table", "S# / #G");
    expect_read("045\n000", "wall=45", "text", "S##/  G");
    cr_expect_str_eq(
        json_string(expect_notice("1 9 1\n0 0 1", "wall=0", "values_as_floor"), "value"), "1, 9");
}

Test(guesses, a_legend_is_followed)
{
    static const char *const legends[] = {
        "1 = open, 0 = wall",
        "# wall: 0",
        "0 - blocked 1 - free",
        "Zeros are walls",
        "1 = no wall",
        "// 1 means path",
        "0表示墙",
        "black (0) is wall",
        "Maze 2 (0 for walls)",
    };
    for (size_t i = 0; i < COUNT_OF(legends); i++) {
        const char *bodies[] = {
            test_format("%s\nS 1 1\n0 0 1\nG 1 1", legends[i]),
            test_format("S,1,1\n0,0,1\nG,1,1\n\n%s", legends[i]),
            test_format("m = [[2,1,1], /* %s */\n[0,0,1], [3,1,1]]", legends[i]),
            test_format("%s\n```\nS11\n001\nG11\n```", legends[i]),
        };
        for (size_t j = 0; j < COUNT_OF(bodies); j++) {
            expect_read(bodies[j], "", "table", "S  /## /G  ");
            expect_notice(bodies[j], "", "legend_followed");
        }
    }
    expect_read("9 = start, 5 = exit\n5 1 9\n0 0 0", "", "table", "G#S/   ");
    expect_warning("0 = path, 1 = wall\n0 1 0\n0 0 0", "", NULL);
    expect_warning("Maze 1: open field\n0 1 0\n0 0 0", "", NULL);
    /* One that is not understood takes the lead from the custom, and leaves it to the maze. */
    static const char *const unclear[] = {"1 = land, 0 = water", "Walls, of course, get 0",
                                          "0 = wall\n0 = floor"};
    for (size_t i = 0; i < COUNT_OF(unclear); i++) {
        expect_read(test_format("%s\n0 1 0\n0 0 0", unclear[i]), "", "table", "S# /  G");
        expect_unread(test_format("%s\nS 1 1\n0 0 G", unclear[i]), "", "ambiguous_body", "wall=0");
    }
}

Test(guesses, other_signs_mark_the_ends)
{
    expect_read("0000000\n0X0   0\n0 0 0 0\n0   0Y0\n0000000", "", "text", TILES);
    expect_read("0,X,0\n1,1,0\nY,0,0", "wall=1", "table", " S /## /G  ");
    const char *pacman = "%%%%%%%%%\n%.  P . %\n%%%%%%%%%";
    expect_read(pacman, "", "text", "#########/#G  S G #/#########");
    expect_read("%%%%%\n%P..%\n%..%%\n%%%%%", "", "text", "#####/#SGG#/#GG##/#####");
    cr_expect_eq(json_number(expect_notice(pacman, "", "dots_as_goals"), "count"), 2);
    expect_unread("#########\n#   ?   #\n#  !  / #\n#########", "wall=%23", "ambiguous_body",
                  "mark at [4, 1]");
}

Test(guesses, a_guessed_end_keeps_off_the_other)
{
    expect_read("#####\n#E  #\n#####", "", "text", "#####/#G S#/#####");
    cr_expect_str_eq(
        json_string(expect_notice("#####\n#E  #\n#####", "", "end_unmarked"), "parameter"),
        "start");
    expect_read("...\n..S", "", "text", "G  /  S");
    cr_expect_str_eq(json_string(expect_notice("S..\n...", "", "end_unmarked"), "parameter"),
                     "goal");
    expect_read("...\n...", "goal=0,0", "text", "G  /  S");
    expect_warning("...\n...", "goal=1,0", NULL);
    expect_unread("E..\n..E", "", "ambiguous_body", "no corner is left");
    expect_unread("## ##\n#   #\n#   #\n#####", "", "ambiguous_body", "only one gap");
}

Test(guesses, a_member_overrules_markers)
{
    expect_read("{\"grid\":[[0,2,2],[1,3,3]],\"start\":[0,0],\"goal\":[2,0]}", "wall=1", "json",
                "S G/#  ");
    cr_expect_str_eq(json_text(expect_notice("{\"grid\":[\".S\",\".G\"],\"start\":[0,1]}", "",
                                             "marker_overruled"),
                               "point"),
                     "[1,0]");
    expect_warning("{\"grid\":[\".S\",\".G\"],\"start\":[1,0]}", "", NULL);
}

static void expect_ragged(const char *body, const char *query, int line)
{
    const cJSON *problem = expect_unread(body, query, "invalid_maze", "than the others");
    cr_expect_eq(json_number(problem, "line"), line, "%s", body);
}

Test(guesses, a_short_row_stands_only_if_the_route_does_not_depend_on_it)
{
    expect_ragged("######\n#S# G#\n# #\n#    #\n######", "", 3);
    expect_ragged("1,1,1,1\n1,S,,1\n1,\n1,,G,1\n1,1,1,1", "", 3);
    expect_ragged("+--+--+--+\n|S |\n+  +  +  +\n|     | G|\n+--+--+--+", "", 2);
    const char *aside = "######\n#S  G#\n#   #\n#    #\n######";
    cr_expect_eq(json_number(expect_notice(aside, "", "row_uneven"), "line"), 3);
    expect_ragged(aside, "via=1,3", 3);
    expect_ragged(aside, "moves=8", 3);
    expect_warning("#####\n  # #\n#\n#####", "", NULL);
    expect_warning("###\n#S#\n# ###\n#  G#\n#####", "", NULL);
}

Test(guesses, blanks_that_could_be_corridors_are_dropped_only_if_they_change_nothing)
{
    expect_read(" S# E\n  #  \n     ", "", "text", "S# G/ #  /    ");
    expect_unread(" S E\n ## \n  # ", "start=0,0&goal=0,2", "ambiguous_body", "indentation");
    expect_unread(",S,,\n,1,1,\n,G,1,1\n,1,,1", "", "ambiguous_body", "indentation");
    expect_warning("  #####\n  #S G#\n  #####", "", NULL);
    expect_unread("S   #\n  #   E", "", "ambiguous_body", "second column");
    expect_read("XSX0G0\n0XX0X0\n000000\n000000\n000X00\n000000", "", "text",
                "#S# G / ## # /      /      /   #  /      ");
    expect_unread("#####\n#S?G#\n#   #\n#####", "", "ambiguous_body", "'?'");
}

Test(guesses, a_row_that_is_too_long_takes_the_blame)
{
    expect_ragged("#####\n#S  #\n#   G#\n#####", "", 3);
    const cJSON *problem =
        expect_unread("#####\n#S..#\n#...G#\n#####", "", "invalid_maze", "longer");
    cr_expect_eq(json_number(problem, "line"), 3);
    expect_unread("#####\n#   #\n#    #\n#   #\n#####", "", "invalid_maze", "longer");
    expect_unread("0,0,0,1\n0,0,0\n0,0,0", "", "invalid_maze", "row 0 (from 0) has 4");
    expect_unread("[[0,0],[0,0,0],[0,0]]", "", "invalid_maze", "row 1 (from 0) has 3");
}

/* Each is refused, or warned of, until the advice in that very message is followed. */
Test(guesses, advice_works)
{
    static const struct {
        const char *body, *advice, *query;
    } cases[] = {
        {"00000\n01110\n00010\n01110\n00000", "wall=0", "wall=0"},
        {"1,1,0\n0,1,0\n0,1,1", "wall=0", "wall=0"},
        {"S,,0,0\n0,,,0\n0,0,0,G", "wall=0", "wall=0"},
        {"[[0,100],[0,0],[50,0]]", "wall=", "wall=100"},
        {"0,7\n0,0", "wall=", "wall=7"},
        {"abab\nbbaa\nabbb", "wall=", "wall=a&start=1,0&goal=1,2"},
        {"2,0,2\n0,1,3", "start=x,y", "start=0,0"},
        {"E..\n..E", "start=x,y", "start=1,0"},
        {"#####\n#E  #\n#####", "start=x,y", "start=2,1"},
        {"1 = open\n1 0\n1 1", "wall=", "wall=0"},
        {"+--+--+\n|S  |G|\n+--+--+", "input=text", "input=text"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Text body = text_of(cases[i].body);
        Reply before = api_post(body, "/solve"),
              after = api_post(body, "/solve?%s", cases[i].query);
        const char *message =
            json_text(reply_json(before), before.status == 200 ? "warnings" : "detail");
        cr_expect_not_null(strstr(message, cases[i].advice), "%s: %s", cases[i].body, message);
        cr_expect_eq(after.status, 200, "%s: %s", cases[i].body, after.body);
        if (before.status == 200)
            cr_expect_null(
                notice_in(reply_json(after), json_string(reply_json(before), "notices.0.code")),
                "%s", cases[i].body);
    }
}
