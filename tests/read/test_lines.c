#include "support/reading.h"

#define TILES "#######/#S#   #/# # # #/#   #G#/#######"

Test(lines, any_pitch_and_style)
{
    static const char *const bodies[] = {
        "+-+-+-+\n| |   |\n+ + + +\n|   | |\n+-+-+-+\n",
        "+--+--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+--+\n",
        ("+----+----+----+\n|    |         |\n|    |         |\n+    +    +    +\n"
         "|         |    |\n|         |    |\n+----+----+----+\n"),
        "o---o---o---o\n| S |       |\no   o   o   o\n|       | G |\no---o---o---o\n",
        "+---+---+---+\n| * | * * * |\n+ * + * + * +\n| * * * | * |\n+---+---+---+\n",
        "┌───┬───────┐\n│   │       │\n│   ╵   ╷   │\n│       │   │\n└───────┴───┘\n",
        "┌─┬───┐\n│ ╵ ╷ │\n└───┴─┘\n",
        " _____\n| |   |\n|___|_|\n",
        " _ _ _\n| |   |\n|_ _|_|\n",
        "__________\n|  |     |\n|_____|__|\n",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "lines", TILES);
}

Test(lines, gaps_in_the_outer_wall_are_the_endpoints)
{
    expect_read("+--+--+  +\n|  |     |\n+  +  +  +\n      |  |\n+--+--+--+\n", "", "lines",
                "#######/# #  S#/# # # #/#G  # #/#######");
}

Test(lines, a_micromouse_goal_is_a_region)
{
    expect_read("o---o---o---o\n|     G   G |\no   o   o   o\n| S | G   G |\no---o---o---o\n", "",
                "lines", "#######/#  G G#/# # # #/#S#G G#/#######");
}

Test(lines, a_wall_off_the_lattice_or_half_drawn_is_refused)
{
    const cJSON *problem =
        expect_unread("+---+---+---+\n|     |     |\n+   +   +   +\n|       |   |\n+---+---+---+\n",
                      "input=lines", "invalid_maze", "lattice");
    cr_expect_eq(json_number(problem, "line"), 2);
    cr_expect_eq(json_number(problem, "column"), 7);
    expect_unread("+---+---+---+\n|   |       |\n+   +-- +   +\n|       |   |\n+---+---+---+\n", "",
                  "invalid_maze", "partly drawn");
    expect_unread("+---+---+\n| 0 | 1 |\n+---+---+\n| 0 | 0 |\n+---+---+\n", "", "invalid_maze",
                  "ruled table");
}
