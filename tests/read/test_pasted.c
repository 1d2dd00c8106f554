#include "support/reading.h"

#define TILES "#####/#S#G#/#   #/#####"
#define PAINT(color, text) "\x1B[" color "m" text "\x1B[0m"

Test(pasted, a_maze_within_a_string)
{
    static const char *const bodies[] = {
        "maze = \"\"\"#####\n#S#G#\n#   #\n#####\"\"\"\n",
        "'''Solves a maze.\nNothing more.'''\nm = '''\\\n#####\n#S#G#\n#   #\n#####\n'''.strip()\n",
        "  m = \"\"\"#####\n  #S#G#\n  #   #\n  #####\"\"\"\n  moves = [(0, 1), (1, 0)]\n",
        "m = '''\r#####\r#S#G#\r#   #\r#####'''\r",
        "const m = `\n#####\n#S#G#\n#   #\n#####`;",
        "auto m = R\"(#####\n#S#G#\n#   #\n#####)\";",
        "\"#####\\n#S#G#\\n#   #\\n#####\"",
        "String m =\n  \"#####\\n\" +\n  \"#S#G#\\n\" +\n  \"#   #\\n\" +\n  \"#####\\n\";",
        "rows.add('#####')\nrows.add('#S#G#')\nrows.add('#   #')\nrows.add('#####')",
        "“#####”,\n“#S#G#”,\n“#   #”,\n“#####”",
        "\"\"\"\"\"\n\"S\"G\"\n\"   \"\n\"\"\"\"\"",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "text", TILES);
    const cJSON *problem = expect_unread("\n\nm = '''\n#####\n#S#S#\n#####'''", "",
                                         "ambiguous_body", "more than one start");
    cr_expect_eq(json_number(problem, "line"), 5);
    expect_unread("a = '###\\n# #\\n###'\nb = '###\\n# #\\n###'", "", "ambiguous_body", "several");
    expect_unread("m = '####\\n#  #\\n#  #\\n####'\nstart = (1, 2)", "", "ambiguous_body",
                  "start = (1, 2)");
}

Test(pasted, rows_without_outer_brackets)
{
    static const char *const bodies[] = {
        "{1,1,1,1,1},\n{1,2,1,3,1},\n{1,0,0,0,1},\n{1,1,1,1,1}",
        "// Rows\n  {1,1,1,1,1},\n  {1,2,1,3,1},\n  {1,0,0,0,1},\n  {1,1,1,1,1},\n};",
        "(1, 1, 1, 1, 1),\n(1, 2, 1, 3, 1),\n(1, 0, 0, 0, 1),\n(1, 1, 1, 1, 1),",
        "[‘#####\\n’, ‘#S#G#\\n’, ‘#   #\\n’, ‘#####\\n’]",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "table", TILES);
}

Test(pasted, a_matrix_as_r_prints_it)
{
    expect_read("     [,1] [,2] [,3]\n[1,]    0    1    0\n[2,]    0    0    0", "", "table",
                "S# /  G");
    expect_read("> m\n     [,1] [,2]\n[1,] \"G\"  \"#\"\n[2,] \" \"  \" \"\n"
                "     [,3]\n[1,] \"S\"\n[2,] \" \"\n",
                "", "table", "G#S/   ");
    expect_unread("  [,1] [,2]\n[1,] 0 0\n[3,] 0 0", "", "invalid_maze",
                  "a row seems to be missing");
    expect_unread("  [,1] [,2]\n[1,] 0 0\n [ reached getOption(\"max.print\") ]", "",
                  "malformed_body", "left out");
}

Test(pasted, json_as_it_is_typed)
{
    static const char *const bodies[] = {
        "{\"grid\": [[0, 1, 0,], [0, 0, 0],], \"start\": [\"2\", \"0\"], \"goal\": [0, 0],}",
        "{“grid”: [“.#.”, “...”], “start”: [2, 0], “goal”: [0, 0]}",
        "{'grid': [[False, True, False], [False, False, False]], 'start': (2, 0), 'goal': (0, 0)}",
        "{ // mine\n grid: ['G#.', '...'], width: '3', start: {x: '2', y: '0'} /* , */ };",
        "{\"name\": \"The “big” one\", \"grid\": \"G#S\\n...\\n\"}",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "json", "G#S/   ");
    const cJSON *problem =
        expect_unread("{\"grid\": [[0,],\n [0 0]]}", "", "malformed_body", "comma");
    cr_expect_eq(json_number(problem, "line"), 2);
    cr_expect_eq(json_number(problem, "column"), 5);
    expect_unread("{\"grid\":[[0,0]],\"start\":[\"1x\",\"0\"]}", "", "malformed_body",
                  "not a point");
}

Test(pasted, terminal_colours)
{
#define PAPER(text) PAINT("47", text)
    static const char *const bodies[] = {
        "\x1B[2J\x1B[H#####\n#" PAINT("31", "S") "#" PAINT("1;32", "G") "#\n#   #\n#####",
        "#####\n#^[[32mo^[[0m#\\033[31mo\\033[m#\n#   #\n#####",
        "#####\n#" PAINT("92", "o") "#" PAINT("38;5;196", "o") "#\n#" PAINT("43", "   ") "#\n#####",
        PAPER("     ") "\n" PAPER(" ") PAINT("48;2;0;200;0", " ") PAPER(" ") PAINT("41", " ")
            PAPER(" ") "\n" PAPER(" ") "   " PAPER(" ") "\n" PAPER("     "),
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        expect_read(bodies[i], "", "text", TILES);
        expect_warning(bodies[i], "", NULL);
    }
    const char *painted = "█████\n█S█G█\n█" PAINT("33", "███") "█\n█████";
    expect_read(painted, "", "text", TILES);
    expect_notice(painted, "", "color_as_floor");
    expect_read("#####\n#" PAINT("31", "o") " " PAINT("32", "o") "#\n#####", "", "text",
                "#####/#G S#/#####");
}

Test(pasted, only_a_line_that_lost_its_breaks_is_told_so)
{
    static const char *const others[] = {
        "Please solve my maze", "maze.txt", "w=10&h=5", "x", "请帮我解这个迷宫", "#S  G####\n",
    };
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        const cJSON *problem = expect_unread(others[i], "", "malformed_body", "line");
        cr_expect_null(strstr(json_string(problem, "detail"), "curl"), "%s", others[i]);
    }
    expect_unread("WWWWWWSOOWWOOEWWWWWW", "", "malformed_body", "--data-binary");
    expect_unread("true,falsefalse,false", "", "malformed_body", "--data-binary");
}
