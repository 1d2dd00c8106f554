#include "support/api.h"

#define FORKED TEXT("{\"encoding\":\"passages\",\"grid\":[[5,7,2],[8,12,2]]}")

static void expect_text(Text maze, const char *query, const char *expected)
{
    Reply reply = api_post(maze, "/solve?format=text&%s", query);
    cr_expect_str_eq(reply.type, "text/plain; charset=utf-8");
    cr_expect_str_eq(reply.body, expected, "%s:\n%s", query, reply.body);
}

Test(text, hash)
{
    expect_text(FORKED, "", "#######\n#S..  #\n# #.###\n# #..G#\n#######\n");
    expect_text(FORKED, "solution=false&wall_char=X&floor_char=_",
                "XXXXXXX\nXS____X\nX_X_XXX\nX_X__GX\nXXXXXXX\n");
    expect_text(TEXT("[[0,0,0],[1,1,0]]"), "wall_char=██", "S . . \n████G \n");
}

Test(text, squares)
{
    expect_text(FORKED, "style=squares", "출발■■■■■\n■○○○    ■\n■  ■○■■■\n■  ■○○○■\n■■■■■도착\n");
    expect_text(FORKED, "style=squares&start=0,1&goal=2,0&path_char=**",
                "■■■■■■■\n■********Ｇ■\n■**■  ■■■\n■Ｓ■      ■\n■■■■■■■\n");
    expect_text(TEXT("{\"encoding\":\"passages\",\"grid\":[[0]]}"), "style=squares",
                "출발■\n■○■\n■도착\n");
}

Test(text, thin_walls)
{
    expect_text(FORKED, "style=lines",
                "+---+---+---+\n| S   *     |\n+   +   +---+\n|   | *   G |\n+---+---+---+\n");
    expect_text(FORKED, "style=box",
                "┌───────────┐\n│ S   •     │\n│   ╷   ╶───┤\n│   │ •   G │\n└───┴───────┘\n");
    expect_text(TEXT("{\"encoding\":\"passages\",\"grid\":[[1,-1],[12,2]]}"),
                "style=lines&solution=false",
                "+---+    \n| S |    \n+   +---+\n|     G |\n+---+---+\n");
}

Test(text, table)
{
    Text classic = TEXT("[[1,1,1,1],[1,0,1,1],[1,1,0,1],[1,1,1,1]]");
    const char *grid = "\t\t-maze-\n    0 1 2 3\n\n 0  1 1 1 1\n 1  1 0 1 1\n 2  1 1 0 1\n 3  1 1 "
                       "1 1\n\t\t-maze-\n";
    expect_text(classic, "style=table&moves=8",
                test_format("%sThe path is : \nrow  col\n 1    1\n 2    2\n", grid));
    expect_text(classic, "style=table",
                test_format("%sMovement: moves=4\nThere is no path.\n", grid));
    expect_text(classic, "style=table&moves=8&corners=cut&start=1,1&goal=1,1&solution=false",
                test_format("%sMovement: moves=8 corners=cut diagonal_cost=1\nEndpoints (col,row): "
                            "start=1,1 goal=1,1\n",
                            grid));
}

Test(text, table_columns_stay_aligned_past_ten)
{
    Text lines =
        reply_text(api_get("/maze?algorithm=random-fill&w=120&h=101&format=text&style=table"));
    text_split(&lines, '\n');
    size_t width = text_split(&lines, '\n').size;
    text_split(&lines, '\n');
    for (int y = 0; y < 103; y++)
        cr_assert_eq(text_split(&lines, '\n').size, width);
}
