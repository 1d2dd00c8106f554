#include "support/reading.h"

#define TILES "S#  /   #/ # G"

Test(table, any_separator_and_spelling)
{
    static const char *const bodies[] = {
        "0,1,0,0\n0,0,0,1\n0,1,0,0\n",
        "0;1;0;0;\n0;0;0;1;\n0;1;0;0;\n",
        "0\t1\t0\t0\n0\t0\t0\t1\n0\t1\t0\t0\n",
        " 0  1  0  0\n 0  0  0  1\n 0  1  0  0\n",
        "0100\n0001\n0100\n",
        "\"0\",\"1\",\"0\",\"0\"\n\"0\",\"0\",\"0\",\"1\"\n\"0\",\"1\",\"0\",\"0\"\n",
        "0.0 1.0 0.0 0.0\n0.0 0.0 0.0 1.0\n0.0 1.0 0.0 0.0\n",
        ("0.00e+00 1.00e+00 0.00e+00 0.00e+00\n0.00e+00 0.00e+00 0.00e+00 1.00e+00\n"
         "0.00e+00 1.00e+00 0.00e+00 0.00e+00\n"),
        "FALSE,TRUE,FALSE,FALSE\nFALSE,FALSE,FALSE,TRUE\nFALSE,TRUE,FALSE,FALSE\n",
        "S,1,0,0\n0,0,0,1\n0,1,0,F\n",
        "2 1 0 0\n0 0 0 1\n0 1 0 3\n",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "table", TILES);
}

Test(table, sizes_titles_and_labels_are_not_tiles)
{
    static const char *const bodies[] = {
        "3 4\n0 1 0 0\n0 0 0 1\n0 1 0 0\n",
        "4 3\n0100\n0001\n0100\n",
        "My first maze,,,\n,,,\n0,1,0,0\n0,0,0,1\n0,1,0,0\n",
        ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,0,1,0,0\n",
        "0,1,2,3\n0,1,0,0\n0,0,0,1\n0,1,0,0\n",
        ",A,B,C,D\n1,0,1,0,0\n2,0,0,0,1\n3,0,1,0,0\n",
        ("|   | 1 | 2 | 3 | 4 |\n|---|---|---|---|---|\n| 1 | 0 | 1 | 0 | 0 |\n"
         "| 2 | 0 | 0 | 0 | 1 |\n| 3 | 0 | 1 | 0 | 0 |\n"),
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "table", TILES);
}

Test(table, array_literals)
{
    static const char *const bodies[] = {
        "int maze[3][4] = {\n  {0,1,0,0}, /* top */\n  {0,0,0,1},\n  {0,1,0,0},\n};\n",
        "maze = [\n    [0, 1, 0, 0],  # top\n    [0, 0, 0, 1],\n    [0, 1, 0, 0],\n]\n",
        "((False, True, False, False), (False, False, False, True), (False, True, False, False))",
        "[[0 1 0 0]\n [0 0 0 1]\n [0 1 0 0]]\n",
        ("array([[0., 1., 0., 0.],\n       [0., 0., 0., 1.],\n       [0., 1., 0., 0.]], "
         "dtype=float)"),
        "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[0, 1, 0, 0]\n",
        "m = [0 1 0 0; 0 0 0 1; 0 1 0 0];",
        "m = [...\n0 1 0 0; ...\n0 0 0 1; ...\n0 1 0 0];",
        "const char m[3 * 4] = {\n  0,1,0,0,\n  0,0,0,1,\n  0,1,0,0,\n};",
        "['S#..', '...#', '.#.G']",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "table", TILES);
    expect_unread("[[0 1 ... 0 0]\n [0 0 ... 0 1]]", "", "malformed_body", "savetxt");
}

Test(table, the_classic_printout_implies_eight_moves)
{
    Reply printout = api_get("/maze?algorithm=random-fill&w=15&h=11&seed=3&solvable=1&format=text&"
                             "style=table");
    const cJSON *document = reply_document(api_post(reply_text(printout), "/solve"));
    cr_expect_eq(json_number(document, "moves"), 8);
    cr_expect_str_eq(json_text(document, "goal"), "[15,11]");
    cr_expect_str_eq(json_string(document, "outcome"), "solved");
}

Test(table, faults_are_located)
{
    const cJSON *problem = expect_unread("0,1,0\n0,7,0\n0,0,0", "", "invalid_maze", "7 at [1, 1]");
    cr_expect_eq(json_number(problem, "line"), 2);
    cr_expect_eq(json_number(problem, "column"), 3);
    problem = expect_unread("0,1,0\n0,0,0\n0,0\n0,0,0", "", "invalid_maze", "ragged");
    cr_expect_eq(json_number(problem, "line"), 3);
}

Test(table, what_could_be_read_two_ways_is_refused)
{
    const char *inverted = "00000\n01110\n00010\n01110\n00000";
    expect_unread(inverted, "", "ambiguous_body", "wall=0");
    expect_read(inverted, "wall=0", "table", "#####/#S  #/### #/#  G#/#####");
    expect_unread("0 1 0\n0 0 0\n0 1 0\nstart: (2, 0)", "", "ambiguous_body", "start=x,y");
    expect_unread("east,west,north,south\n1,0,0,0\n0,1,0,1\n0,0,1,0", "", "ambiguous_body",
                  "list of records");
}

Test(table, a_value_after_the_last_row_is_refused)
{
    expect_unread("array([[0, 1],\n       [0, 0]]0 dtype=int)", "", "malformed_body", "last row");
}
