/* A reading is checked against the whole body before it is answered from. */
#include "support/api.h"
#include "support/reading.h"

#include <criterion/criterion.h>

#define PICTURE "#######\n#S#   #\n# # # #\n#   #G#\n#######\n"
#define TILES "#######/#S#   #/# # # #/#   #G#/#######"
#define CORNERS "S# / # /  G"

static double cost_of(const char *body, const char *query)
{
    return json_number(reply_document(api_post(text_of(body), "/solve?%s", query)),
                       "solution.cost");
}

static void expect_reason(const char *body, const char *query, const char *reason, int line)
{
    Reply reply = api_post(text_of(body), "/solve?%s", query);
    cr_assert_eq(reply.status, 422, "%s\n%s", body, reply.body);
    cr_expect_str_eq(json_text(reply_json(reply), "reason"), test_format("\"%s\"", reason),
                     "%s\n%s", body, reply.body);
    if (line)
        cr_expect_eq(json_number(reply_json(reply), "line"), line, "%s\n%s", body, reply.body);
}

static const char *first_choice(const char *body, const char *query)
{
    return json_string(reply_json(api_post(text_of(body), "/solve?%s", query)), "choices.0.query");
}

Test(checks, stated_ends_on_one_value_make_it_the_floor)
{
    expect_read("[[1,1,1],[0,0,1],[1,1,1]]", "start=0,0&goal=0,2", "json", "S  /## /G  ");
    expect_read("{\"grid\":[[1,1,1],[0,0,1],[1,1,1]],\"start\":[0,0],\"goal\":[0,2]}", "", "json",
                "S  /## /G  ");
    expect_read("0 4 0\n0 4 0\n0 0 0", "start=0,0&goal=2,2", "table", CORNERS);
}

Test(checks, a_title_is_no_legend)
{
    static const char *const titles[] = {"Path 1", "Wall 0", "block_0.csv", "Maze 0 (blocked)",
                                         "if (maze[x][y] == 1) return open;"};
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        expect_read(test_format("%s\n0 1 0\n0 1 0\n0 0 0", titles[i]), "", "table", CORNERS);
    expect_read("wall 0 path 1\nS 1 1\n0 0 G", "", "table", "S  /##G");
}

Test(checks, one_symbol_may_mark_both_ends)
{
    expect_read("1 1 1 1\n1 2 0 1\n1 0 2 1\n1 1 1 1", "", "table", "####/#S #/# G#/####");
    expect_read("#E###\n#   #\n###E#", "", "text", "#S###/#   #/###G#");
}

Test(checks, lines_of_numbers_round_the_maze_are_not_rows)
{
    expect_read("3\n4 2 -6\n1 3 -2\n5 1 -9\n" PICTURE, "", "text", TILES);
    expect_read("2\n1 3 5 4\n1 5 3 1\n" PICTURE, "wall=%23", "text", TILES);
    expect_read("1\n3 3\n0 1 0\n0 1 0\n0 0 0", "", "table", CORNERS);
    expect_reason("4 3\n0 1 0\n0 1 0\n0 0 0", "", "ragged", 1);
    expect_reason("0 1\n0 1 0\n0 1 0\n0 0 0", "", "ragged", 1);
    const char *contest = "2 4\n0 1 0 0\n0 0 0 0\n0 0\n0 3";
    expect_reason(contest, "", "ends_unclear", 4);
    cr_expect_str_eq(first_choice(contest, ""), "start=0,0&goal=3,0");
}

Test(checks, the_maze_is_found_in_a_whole_program)
{
    static const char *const programs[] = {
        "import sys\nmoves = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = [[0, 1, 0],\n [0, 1, 0],\n"
        " [0, 0, 0]]\nseen = [[False] * 3 for _ in range(3)]\npath = [[1, "
        "1]]\nprint(\"none\\n\")\n",
        "class M {\n  void run() {\n    int m[][] = {{0,1,0},{0,1,0},{0,0,0}};\n"
        "    int seen[][] = {{0,0,0},{0,0,0},{0,0,0}};\n    show(\"Done\");\n  }\n}\n",
        "int dx[] = {0, 1, 0, -1};\nint m[] = { 0,1,0,\n  0,1,0,\n  0,0,0 };\n"
        "int main(void) { puts(\"hi\"); }\n",
    };
    for (size_t i = 0; i < COUNT_OF(programs); i++)
        expect_read(programs[i], "", "table", CORNERS);
    expect_read("M = \"\"\"\n" PICTURE "\"\"\"\nD = [[0,1],[1,0],[0,-1],[-1,0]]\n", "", "text",
                TILES);
    expect_reason("a = [[0,1,0],[0,1,0],[0,0,0]]\nb = [[0,0,0],[1,1,0],[0,0,0]]", "",
                  "several_mazes", 2);
    expect_unread("m = {{0,1},{0,0}},\n{1,0}};", "", "malformed_body", "more after its end");
}

Test(checks, noted_ends_are_taken_if_they_fit_in_one_way_only)
{
    expect_read("m = [[0,0,0,0],[1,1,1,0]]\nstart = (0, 1)\nend = (1, 3)", "", "table",
                " S  /###G");
    expect_read("m = [[0,0],[0,0]]\nstartRow = 1; startCol = 0\nend_row = 0\nend_col = 1", "",
                "table", " G/S ");
    expect_read("{\"grid\":[[0,0,0],[0,1,0]],\"start\":[1,2],\"end\":[1,0]}", "", "json",
                "   /G#S");
    expect_read("{\"grid\":[[0,0],[0,0]],\"exit\":{\"x\":1,\"y\":0}}", "", "json", "SG/  ");
    expect_reason("m = [[0,0],[0,0]]\nstart = (0, 1)\nend = (1, 1)", "", "ends_unclear", 2);
    cr_expect_str_eq(first_choice("{\"grid\":[[0,0,0],[1,1,0]],\"goal\":[1,2]}", ""), "goal=2,1");
}

Test(checks, a_first_line_gets_back_its_indent)
{
    expect_read("#######\n    #S#   #\n    # # # #\n    #   #G#\n    #######", "", "text", TILES);
    expect_read("+-+-+-+\n  | |   |\n  + + + +\n  |   | |\n  +-+-+-+", "", "lines", TILES);
    expect_read("S# \n # \n  G", "", "text", "S# / # /  G");
}

Test(checks, ends_written_outside_do_not_go_round_the_outside)
{
    cr_expect_eq(cost_of("  #######\nS       #\n  ##### #\nE       #\n  #######", ""), 16);
    cr_expect_eq(cost_of("*S* * *\n* *-*-*\n|     |\n*-*-* *\n|     |\n* *-*-*\n*E* * *", ""), 5);
    expect_read("     Exit\n### #\n#   #\n# ###\nEntrance", "", "text", "###G#/#   #/#S###");
    expect_read("       #####\n       #    <- Start\nEnd <-     #\n       #####", "", "text",
                "#####/#   S/G   #/#####");
}

Test(checks, runs_that_pair_up_by_chance_keep_their_width)
{
    expect_read("########\n########\n##S   ##\n##   G##\n########\n########", "", "text",
                "########/########/##S   ##/##   G##/########/########");
    cr_expect_eq(cost_of("############\n####S   ####\n####   G####\n############", ""), 4);
    expect_reason("██████████████\n██S ██      ██\n██  ██ ██  ██\n██      ██G ██\n██████████████",
                  "", "ragged", 3);
}

Test(checks, nothing_in_a_table_is_dropped_in_silence)
{
    expect_reason("#REF!,#REF!,4\n1,2,1\n1,1,1", "costs=values", "value_not_a_quantity", 1);
    expect_reason("1,2,1\n1,1,1\n#N/A,#N/A,#N/A", "costs=values", "value_not_a_quantity", 3);
    expect_reason("#VALUE!,1,0\n0,1,0\n0,0,0", "", "value_not_a_tile", 1);
    expect_reason(",8,2\n6,8,1\n3,1,1", "costs=values", "value_not_a_quantity", 1);
    cr_expect_eq(cost_of(",a,b\nr1,1,2\nr2,3,4", "costs=values"), 6);
    expect_reason("1,1\n\"2,500\",700", "costs=values", "number_unclear", 2);
    cr_expect_eq(cost_of("1,\"1,5\"\n\"2,500\",1", "costs=values"), 2.5);
    expect_reason("4,0\n4,1\n1,2\n2,2\n2,5", "", "list_of_points", 1);
}

Test(checks, a_table_may_have_any_number_of_values)
{
    const char *body = "";
    for (int i = 0; i < 400; i++)
        body = test_format("%s%d%s", body, i % 20 == 9 && i < 380 ? 5000 : 1000 + i,
                           i % 20 == 19 ? "\n" : ",");
    cr_expect_eq(cost_of(body, "wall=5000&start=0,0&goal=19,0"), 57);
    cr_expect_str_eq(first_choice(body, ""), "costs=values");
}

Test(checks, infinity_is_wall)
{
    static const char *const bodies[] = {
        "1 inf\n2 3",
        "1\t∞\n2\t3",
        "[[1, Infinity], [2, 3]]",
        "{\"grid\": [[1, Infinity], [2, 3]]}",
        "[[1,null],[2,3]]",
        "m = [[1, float('inf')], [2, 3]]",
        "np.array([[1, np.inf], [2, 3]])",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "costs=values", bodies[i][0] == '{' || i == 4 ? "json" : "table",
                    "S#/ G");
    expect_read("{\"grid\":[[0,0],[0,0]],\"costs\":[[1,Infinity],[2,3]]}", "", "json", "S#/ G");
    expect_read("0 inf\n0 0", "", "table", "S#/ G");
}

Test(checks, a_table_of_weights_is_offered_costs)
{
    static const char *const bodies[] = {"[[1,3,1],[1,5,1],[4,2,1]]", "0.5,1.5\n2.5,1", "164\n718"};
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        cr_expect_str_eq(first_choice(bodies[i], ""), "costs=values", "%s", bodies[i]);
    expect_reason("1 1 9\n1 9 1\n1 1 1", "", "wall_unclear", 1);
}

Test(checks, coins_are_floor_and_other_rules_are_refused)
{
    expect_read("11111\n1PC01\n1C0E1\n11111", "", "table", "#####/#S  #/#  G#/#####");
    expect_read("#######\n#S$ $G#\n#######", "", "text", "#######/#S   G#/#######");
    static const struct {
        const char *body, *reason;
    } rules[] = {
        {"#######\n#S < G#\n# ### #\n#     #\n#######", "one_way_arrow"},
        {"#######\n#S<<<G#\n# ### #\n#     #\n#######", "one_way_arrow"},
        {"#######\n#S →  #\n#    G#\n#######", "one_way_arrow"},
        {"+--+--+--+\n|S  <  G |\n+--+--+--+", "one_way_arrow"},
        {"#######\n#@ $ .#\n#######", "box_to_push"},
        {"########\n#b S BG#\n########", "locked_door"},
        {"########\n#K S DG#\n########", "locked_door"},
        {"+---+---+---+---+\n| a   S   A   G |\n+---+---+---+---+", "locked_door"},
    };
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        expect_reason(rules[i].body, "", rules[i].reason, 2);
        if (rules[i].body[0] == '#')
            expect_reason(rules[i].body, "wall=%23", rules[i].reason, 2);
    }
}

Test(checks, a_start_inside_leaves_by_the_nearest_gap)
{
    expect_read("### ###\n#     #\n   S  #\n#      \n#######", "", "text",
                "###G###/#     #/G  S  #/#     G/#######");
    cr_expect_eq(cost_of("+--+  +--+\n|        |\n+  +--+  +\n   |S    |\n+--+--+--+", ""), 3);
    expect_reason("### ###\n      #\n#      \n#######", "", "ends_unclear", 0);
}

Test(checks, one_slip_in_a_drawing_is_placed_on_its_line)
{
    unsigned slips = 0;
    for (unsigned seed = 0; seed < 3; seed++) {
        const char *drawing = api_get("/maze?w=5&h=4&seed=%u&format=text&style=lines", seed).body;
        double cost = cost_of(drawing, "");
        for (int at = 0, line = 1; drawing[at]; line += drawing[at++] == '\n') {
            for (int is_doubled = 0; is_doubled < 2 && !strchr("\nSG", drawing[at]);
                 is_doubled++, slips++) {
                const char *body =
                    test_format("%.*s%s", at + is_doubled, drawing, drawing + at + !is_doubled);
                Reply reply = api_post(text_of(body), "/solve");
                const cJSON *said =
                    json_find(reply_json(reply), reply.status == 200 ? "solution.cost" : "line");
                cr_expect(said && said->valuedouble == (reply.status == 200 ? cost : line),
                          "%s\n%.300s", body, reply.body);
            }
        }
    }
    cr_expect_gt(slips, 1000);
}

Test(checks, our_own_text_keeps_its_puzzle)
{
    static const char *const queries[] = {
        "size=6&style=table&via=5,0;0,5",
        "size=6&style=table&openings=true",
        "size=12&outline=rabbit",
        "size=12&outline=heart&style=squares",
        "size=9&outline=cat&openings=true&start=0,0&goal=8,0",
        "size=6&outline=heart&style=lines",
        "size=12&outline=rabbit&style=box",
        "size=9&outline=cat&openings=true&start=0,0&goal=8,0&style=lines",
    };
    static const char *const members[] = {"width", "height", "start",
                                          "goal",  "via",    "solution.steps"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const cJSON *made = reply_document(api_get("/maze?seed=2&encoding=tiles&%s", queries[i]));
        Reply text = api_get("/maze?seed=2&format=text&%s", queries[i]);
        const cJSON *read = reply_document(api_post(reply_text(text), "/solve?encoding=tiles"));
        for (size_t j = 0; j < COUNT_OF(members); j++)
            cr_expect_str_eq(json_text(read, members[j]), json_text(made, members[j]), "%s: %s\n%s",
                             queries[i], members[j], text.body);
    }
    expect_reason(api_post(TEXT("19\n11"), "/solve?costs=values&format=text&style=table").body, "",
                  "costs_not_shown", 0);
}

#define ROWS "[0,0,1,0],\n[1,0,1,0],\n[0,0,0,0]"
#define BRACED "{0,0,1,0},\n{1,0,1,0},\n{0,0,0,0}"

Test(checks, a_program_may_use_its_array)
{
    static const char *const programs[] = {
        "grid = [" ROWS "]\nprint(bfs(grid))\n",
        "int main() {\nint maze[3][4] = {" BRACED "};\nsolve(maze);\n}\n",
        "let maze = [" ROWS "];\nprintln!(\"{:?}\", solve(&maze));\n",
        "var m = new int[][] {\nnew int[] {0,0,1,0},\nnew int[] {1,0,1,0},\nnew[] {0,0,0,0}};\n",
        "m = []\nm.append([0,0,1,0])\nm.append([1,0,1,0])\nm.append([0,0,0,0])\nprint(m)\n",
        "char[][] m = "
        "{\n\"..#.\".toCharArray(),\n\"#.#.\".toCharArray(),\n\"....\".toCharArray()};",
        "grid = [" ROWS "]\npath = search(grid, 0, 0, 2, 3)\n",
    };
    for (size_t i = 0; i < COUNT_OF(programs); i++)
        cr_expect_str_eq(read_as_tiles(text_of(programs[i]), ""), "S # /# # /   G", "%s",
                         programs[i]);
}

Test(checks, ends_in_code_or_prose_are_not_passed_over_for_the_corners)
{
    static const char *const notes[] = {"start, goal = (0, 3), (2, 1)", "# from (0,3) to (2,1)",
                                        "int sx = 3, sy = 0, ex = 1, ey = 2;"};
    for (size_t i = 0; i < COUNT_OF(notes); i++)
        cr_expect_eq(cost_of(test_format("maze = [" ROWS "]\n%s\n", notes[i]), ""), 4, "%s",
                     notes[i]);
    expect_reason(
        "0 0 0\n0 1 0\n0 0 0\nThe mouse is at row 0, column 2, the cheese at row 2, column 1.", "",
        "ends_unclear", 4);
    expect_reason("maze = [" ROWS "]\npath = astar(maze, (0, 3), (2, 1))", "", "ends_unclear", 4);
    cr_expect_eq(cost_of("{\"grid\":[" ROWS "],\"player\":{\"x\":3,\"y\":0},"
                         "\"end\":{\"x\":1,\"y\":2}}",
                         ""),
                 4);
}

Test(checks, blocks_in_an_open_field_keep_their_width)
{
    cr_expect_eq(cost_of("........\n..####..\n..####..\n........\n", ""), 10);
}

Test(checks, empty_rows_are_corridors_where_there_is_no_outer_wall)
{
    cr_expect_eq(cost_of("S,X,E\n,X,\n,,\n", ""), 6);
    cr_expect_eq(cost_of(",,,\n1,1,1,\n,,,\n,1,1,1\n,,,\n", ""), 13);
    cr_expect_str_eq(read_as_tiles(TEXT(",,,\n1,1,1,1\n1,S,G,1\n1,1,1,1\n,,,\n"), ""),
                     "####/#SG#/####");
}

Test(checks, a_rim_of_ones_round_dearer_ground_may_be_costs)
{
    expect_reason("1,1,1,1,1\n1,5,5,5,1\n1,1,1,5,1\n1,1,1,1,1\n", "", "wall_unclear", 0);
}

Test(checks, what_is_explained_otherwise_or_mistyped_is_no_marker)
{
    cr_expect_eq(cost_of("// 1 = wall, 2 = coin, 3 = exit\n0 0 1 3\n1 0 1 0\n2 0 0 0\n", ""), 7);
    expect_reason("1 = wall, 2 = trap\n0 0 0 0\n1 2 1 0\n0 0 0 0\n", "", "value_not_a_tile", 3);
    expect_reason("0 0 0 0\n0 1 1 0\n0 0 0 0\n1 l O 0\n", "", "value_not_a_tile", 4);
    expect_reason("1,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,inf\n", "", "value_not_a_tile", 4);
    expect_reason("0 3 2\n3 3 0\n1 3 0\n", "", "value_not_a_tile", 0);
}

Test(checks, signs_with_no_path_may_be_the_other_way_round)
{
    expect_reason("0 * 0 s\n* 0 * *\n0 * * *\nd * * *\n", "", "wall_unclear", 0);
    expect_reason("0 wall\n0 0 1\n0 1 1\n0 1 0\n", "", "wall_unclear", 0);
    cr_expect_eq(cost_of("XXXXXX\nX*OOOX\nXOO#OX\nXXXXXX\n", ""), 3);
}

Test(checks, a_title_may_be_as_wide_as_the_maze_and_the_maze_may_be_quoted)
{
    static const char *const bodies[] = {"#Level#\n" PICTURE, "Maze 1\n-------\n" PICTURE,
                                         "> #######\n> #S#   #\n> # # # #\n> #   #G#\n> #######\n"};
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        cr_expect_str_eq(read_as_tiles(text_of(bodies[i]), ""), TILES, "%s", bodies[i]);
}

Test(checks, the_flags_of_a_cell_are_followed_or_refused)
{
    cr_expect_eq(
        cost_of("[[{\"isWall\":false},{\"isStartPoint\":true},{\"isEndPoint\":true}]]", ""), 1);
    cr_expect_eq(cost_of("[[{\"status\":\"start\",\"weight\":0},{\"status\":\"unvisited\","
                         "\"weight\":0},{\"status\":\"target\",\"weight\":0}]]",
                         ""),
                 2);
    expect_reason("[[{\"wall\":false},{\"wall\":false,\"locked\":true},{\"wall\":false}]]", "",
                  "locked_door", 1);
}

Test(checks, short_rows_of_letters_are_no_captions)
{
    cr_expect_eq(cost_of("XXOX\nSOOX\nXXOE\nOXXO\n", ""), 4);
}
