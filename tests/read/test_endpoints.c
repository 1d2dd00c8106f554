#include "support/reading.h"

Test(endpoints, come_from_the_first_source_that_gives_one)
{
    static const struct {
        const char *body, *query, *tiles, *start, *goal;
    } cases[] = {
        {"#####\n#S G#\n#####", "goal=2,1", "#####/#SG #/#####", "marker", "query"},
        {"..#\n#..\n##.", "", "S #/#  /##G", "corner", "corner"},
        {"### #\n#   #\n# ###", "", "###S#/#   #/#G###", "gap", "gap"},
        {"#####\n# S  \n#####", "", "#####/# S G/#####", "marker", "gap"},
        {"#####\n#   #\n#   #\n#####", "", "#####/#S  #/#  G#/#####", "inner corner",
         "inner corner"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        expect_read(cases[i].body, cases[i].query, "text", cases[i].tiles);
        const cJSON *document =
            reply_document(api_post(text_of(cases[i].body), "/solve?%s", cases[i].query));
        cr_expect_str_eq(json_string(document, "input.start"), cases[i].start);
        cr_expect_str_eq(json_string(document, "input.goal"), cases[i].goal);
    }
}

Test(endpoints, must_be_on_the_floor)
{
    expect_unread("#####\n#S G#\n#####", "start=0,0", "invalid_endpoint", "[0, 0] (from: query)");
    expect_unread("#####\n#S G#\n#####", "goal=5,1", "invalid_endpoint", "outside the grid");
    expect_unread("1,1,0\n0,1,0\n0,1,1", "", "invalid_endpoint", "wall=0");
    expect_read("1,1,0\n0,1,0\n0,1,1", "wall=0", "table", "S #/# #/# G");
}

Test(endpoints, are_not_guessed_against_a_drawn_path)
{
    const char *elsewhere = "#######\n#  ***#\n# #*# #\n#***# #\n#######";
    expect_unread(elsewhere, "", "ambiguous_body", "does not lead to the corner");
    expect_read(elsewhere, "start=1,3&goal=5,1", "text", "#######/#    G#/# # # #/#S  # #/#######");
    expect_read("#######\n#*#***#\n#*#*#*#\n#***#*#\n#######", "", "text",
                "#######/#S#   #/# # # #/#   #G#/#######");
    expect_unread("+---+---+---+---+\n|         *   * |\n+---+---+   +   +\n|         * | * |\n"
                  "+---+---+---+---+",
                  "", "ambiguous_body", "The start is not marked");
}

Test(endpoints, are_not_guessed_when_the_body_seems_to_give_them)
{
    expect_unread("int m[2][2] = {{0, 0}, {0, 0}};\nint startX = 1;", "", "ambiguous_body",
                  "startX");
    expect_unread("5 5\n2 3\n2 2\n#####\n#...#\n#.#.#\n#...#\n#####", "", "ambiguous_body",
                  "\"2 3\"");
    expect_read("3 5\n#####\n#...#\n#####", "", "text", "#####/#S G#/#####");
    expect_unread("m = [[0, 0], [0, 0]]\nsrc = (1, 0)", "", "ambiguous_body", "src");
    expect_unread("{\"grid\":[[0,0]],\"end_row\":0}", "", "ambiguous_body", "end_row");
    expect_read("{\"grid\":[[0,0]],\"source\":\"me\",\"ended\":1}", "", "json", "SG");
}
