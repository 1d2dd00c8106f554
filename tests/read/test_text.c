#include "support/reading.h"

#define TILES "#######/#S#   #/# # # #/#   #G#/#######"

Test(text, walls_are_told_by_the_picture)
{
    static const char *const bodies[] = {
        "#######\n#S#   #\n# # # #\n#   #G#\n#######\n",
        "%%%%%%%\n%P%   %\n% % % %\n%   %.%\n%%%%%%%\n",
        "XXXXXXX\nXaX...X\nX.X.X.X\nX...XbX\nXXXXXXX\n",
        "*******\n*^*   *\n* * * *\n*   *F*\n*******\n",
        "WWWWWWW\nWSWOOOW\nWOWOWOW\nWOOOWEW\nWWWWWWW\n",
        "███████\n█S█░░░█\n█░█░█░█\n█░░░█E█\n███████\n",
        "墙墙墙墙墙墙墙\n墙Ｓ墙　　　墙\n墙　墙　墙　墙\n墙　　　墙Ｇ墙\n墙墙墙墙墙墙墙\n",
        ("⬛⬛⬛⬛⬛⬛⬛\n"
         "⬛🐭⬛⬜⬜⬜⬛\n"
         "⬛⬜⬛⬜⬛⬜⬛\n"
         "⬛⬜⬜⬜⬛🧀⬛\n"
         "⬛⬛⬛⬛⬛⬛⬛\n"),
        "WWWWWWW\nWSW000W\nW0W0W0W\nW000WGW\nWWWWWWW\n",
        "+++++++\n+S+---+\n+-+-+-+\n+---+G+\n+++++++\n",
        "1111111\n1S1   1\n1 1 1 1\n1   1G1\n1111111\n",
        "#######\n# #   #\n# # # #\n#   # #\n#######\n",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "text", TILES);
}

Test(text, two_characters_a_tile)
{
    static const char *const bodies[] = {
        "##############\n##S ##      ##\n##  ##  ##  ##\n##      ## G##\n##############\n",
        "BBBBBBBBBBBBBB\nBB  BB      BB\nBB  BB  BB  BB\nBB      BB  BB\nBBBBBBBBBBBBBB\n",
        "[][][][][][][]\n[]SS[]      []\n[]  []  []  []\n[]      []EE[]\n[][][][][][][]\n",
        "██████████████\n██  ██      ██\n██  ██  ██  ██\n██      ██  ██\n██████████████\n",
        "■■■■■■■\n■  ■      ■\n■  ■  ■  ■\n■      ■  ■\n■■■■■■■\n",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "text", TILES);
    expect_read("██████████\n██S   G ██\n██  ██  ██\n████      ██\n██████████", "", "text",
                "##### /#S G# /# # # /##   #/##### ");
    cr_expect_str_eq(read_as_tiles(TEXT("# # # # # # #\n# S # . . . #\n# . # . # . #\n"
                                        "# . . . # G #\n# # # # # # #\n"),
                                   ""),
                     TILES);
}

Test(text, a_drawn_path_is_floor)
{
    static const char *const bodies[] = {
        "#######\n#S#xxx#\n#x#x#x#\n#xxx#G#\n#######\n",
        "#######\n#S#+++#\n#+#+#+#\n#+++#E#\n#######\n",
        "#######\n#S#>>v#\n#v#^#v#\n#>>^#G#\n#######\n",
        "#######\n#S#* *#\n# # # #\n#* *#G#\n#######\n",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "text", TILES);
}

Test(text, stripped_spaces_are_floor)
{
    expect_read("#####\n#S\n# ###\n#  G#\n#####", "", "text", "#####/#S   /# ###/#  G#/#####");
    expect_read("S# ##\n\n## #G", "", "text", "S# ##/     /## #G");
    const cJSON *problem =
        expect_unread("#####\n#S..#\n#..\n#..G#\n#####", "", "invalid_maze", "ragged");
    cr_expect_eq(json_number(problem, "line"), 3);
}

Test(text, a_full_rectangle_keeps_the_corridors_along_its_edges)
{
    expect_read("S   \n### \nE   \n", "", "text", "S   /### /G   ");
    expect_read("\n       \n  S# E \n   #   \n       \n\n", "", "text", "     /S# G / #   /     ");
    expect_read("#####  \n#S G#  \n#####  \n       \n", "", "text", "#####/#S G#/#####");
    expect_read("S.# \n#.. \n##G \n", "", "text", "S #/#  /##G");
    expect_read("###    \n#S#    \n#.#####\n#....G#\n#######", "", "text",
                "###    /#S#    /# #####/#    G#/#######");
}

Test(text, puzzle_sites)
{
    expect_read("S..X\n.X.X\n...D\n", "", "text", "S  #/ # #/   G");
    expect_read("1 1\n1 3\n3 5\n%%%%%\n%P G%\n%%%%%", "", "text", "#####/#S G#/#####");
    expect_read("%%%%%%%\n%G P .%\n%%%%%%%", "", "text", "#######/#G S  #/#######");
    expect_unread("0 3 1\n3 0 3\n2 3 3", "", "invalid_maze", "3 at [1, 0]");
}

Test(text, the_nearest_of_several_goals_wins)
{
    const char *body = "########\n#G   SG#\n########";
    expect_read(body, "", "text", "########/#G   SG#/########");
    cr_expect_str_eq(json_text(reply_document(api_post(text_of(body), "/solve")), "goal"), "[6,1]");
}

Test(text, a_character_of_unclear_meaning_is_refused_until_the_query_settles_it)
{
    const char *body = "#######\n#S ~  #\n#    ~#\n#~   G#\n#######";
    const cJSON *problem = expect_unread(body, "", "ambiguous_body", "'~'");
    cr_expect_eq(json_number(problem, "line"), 2);
    cr_expect_eq(json_number(problem, "column"), 4);
    cr_expect_str_eq(json_string(problem, "parameter"), "wall");
    expect_read(body, "wall=%23~", "text", "#######/#S #  #/#    ##/##   G#/#######");
    expect_read(body, "wall=%23", "text", "#######/#S    #/#     #/#    G#/#######");
}

Test(text, what_is_not_one_maze_is_refused)
{
    expect_unread("#####\n#S S#\n#  G#\n#####", "", "ambiguous_body", "more than one start");
    expect_unread("######S G######", "", "malformed_body", "--data-binary");
    expect_unread("Dear reader,\nthis is a letter and\nnot a maze at all.\n", "", "ambiguous_body",
                  "does not look like a maze");
    expect_unread("#####\n#S G#\n#####\n\n#####\n#   #\n#####\n", "", "ambiguous_body",
                  "several mazes");
    expect_unread("█▀▀▀█\n█ ▄ █\n▀▀▀▀▀\n", "", "invalid_maze", "Half blocks");
}
