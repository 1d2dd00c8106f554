/* JSON with an object or a list for each cell, tile or row. */
#include "support/api.h"
#include "support/reading.h"

#include <criterion/criterion.h>

#define TILES "#######/#S#   #/# # # #/#   #G#/#######"

/* The walls of that maze's cells, clockwise from the north. */
static const char *const walls[2][3] = {{"1101", "1001", "1100"}, {"0011", "0110", "0111"}};

/*
 * In `cell`, ~N ~E ~S ~W are true for a wall, and ~n ~e ~s ~w for a passage; ~x and ~y are the
 * coordinates, and ~X and ~Y the same from 1; ~0 to ~5 are true in that one cell.
 */
static const char *spell(const char *cell, int x, int y)
{
    Buffer text = {.task = test_task()};
    for (; *cell; cell++) {
        const char *side = *cell == '~' ? strchr("NESWnesw", cell[1]) : NULL;
        if (*cell != '~')
            buffer_append(&text, *cell == '\'' ? "\"" : cell, 1);
        else if (side)
            buffer_put(&text, (walls[y][x][(strlen(side) * 3) % 4] == '1') == (cell[1] < 'a')
                                  ? "true"
                                  : "false");
        else if (is_digit(cell[1]))
            buffer_put(&text, cell[1] - '0' == 3 * y + x ? "true" : "false");
        else
            buffer_printf(&text, "%d", (to_lower(cell[1]) == 'x' ? x : y) + (cell[1] < 'a'));
        cell += *cell == '~';
    }
    return buffer_string(&text);
}

static const char *rows_of(const char *cell, const char *between)
{
    return test_format("%s,%s,%s%s%s,%s,%s", spell(cell, 0, 0), spell(cell, 1, 0),
                       spell(cell, 2, 0), between, spell(cell, 0, 1), spell(cell, 1, 1),
                       spell(cell, 2, 1));
}

Test(items, cells_under_the_usual_names)
{
    static const char *const cells[] = {
        "{'north':~N,'east':~E,'south':~S,'west':~W}",
        "{'up':~n,'right':~e,'down':~s,'left':~w,'visited':true}",
        "{'walls':{'top':~N,'right':~E,'bottom':~S,'left':~W}}",
        "{'hasNorthWall':~N,'hasEastWall':~E,'hasSouthWall':~S,'hasWestWall':~W}",
        "{'i':~y,'j':~x,'walls':[~N,~E,~S,~W]}",
        "{'x':~Y,'y':~X,'N':~n,'E':~e,'S':~s,'W':~w}",
        "{'right_wall':~E,'bottom_wall':~S}",
        "{'top':~n,'left':~w}",
        "[~N,~S,~W,~E]",
        "{top:~N, right:~E, bottom:~S, left:~W,}",
    };
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        const char *rows = rows_of(cells[i], "],[");
        expect_read(test_format("[[%s]]", rows), "", "json", TILES);
        expect_warning(test_format("[[%s]]", rows), "", NULL);
        expect_read(test_format("const m = {\"maze\":{\"cells\":[[%s]]}};", rows), "", "json",
                    TILES);
        if (cells[i][0] == '{')
            expect_read(test_format("{\"cols\":3,\"cells\":[%s]}", rows_of(cells[i], ",")), "",
                        "json", TILES);
    }
    expect_read("[[[\"S\"],[\"E\",\"S\"],[\"W\",\"S\"]],[[\"N\",\"E\"],[\"N\",\"W\"],[\"N\"]]]", "",
                "json", TILES);
}

Test(items, ends_may_be_flagged_in_the_cells)
{
    const char *tiles = "#######/# #  S#/# # # #/#G  # #/#######";
    expect_read(
        test_format("[[%s]]", rows_of("{'walls':[~N,~E,~S,~W],'isStart':~2,'isEnd':~3}", "],[")),
        "", "json", tiles);
    /* Here x is the row, which only the sides show. */
    expect_read(
        test_format(
            "[%s]",
            rows_of("{'x':~y,'y':~x,'n':~N,'e':~E,'s':~S,'w':~W,'start':~2,'exit':~3}", ",")),
        "", "json", tiles);
}

Test(items, named_walls_need_no_outer_wall)
{
    expect_read(
        "[[{\"wallRight\":false,\"wallBottom\":false},{\"wallRight\":false,\"wallBottom\":false}]]",
        "start=0,0&goal=1,0", "json", "#####/#S G#/#####");
}

Test(items, tiles_and_rows)
{
    static const char *const bodies[] = {
        "[[{\"wall\":false},{\"wall\":true}],[{\"wall\":false},{\"wall\":false}]]",
        "[[{\"type\":\"start\"},{\"type\":\"wall\"}],[{\"type\":\"empty\"},{\"type\":\"end\"}]]",
        "[[\"start\",\"wall\"],[\"path\",\"goal\"]]",
        "{\"tiles\":[{\"x\":1,\"y\":1,\"walkable\":1},{\"x\":1,\"y\":0,\"walkable\":0},"
        "{\"x\":0,\"y\":0,\"walkable\":1},{\"x\":0,\"y\":1,\"walkable\":1}]}",
        "{\"width\":2,\"data\":[0,1,0,0]}",
        "[{\"0\":0,\"1\":1},{\"0\":0,\"1\":0}]",
        "{\"rows\":[{\"y\":1,\"cells\":[0,1]},{\"y\":2,\"cells\":[0,0]}]}",
        "[{\"row\":[{\"value\":\"S\"},{\"value\":\"#\"}]},{\"row\":[{\"value\":\".\"},{\"value\":"
        "\"G\"}]}]",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect_read(bodies[i], "", "json", "S#/ G");
    const char *weighted = "[[{\"weight\":1},{\"weight\":9}],[{\"weight\":2},{\"weight\":3}]]";
    cr_expect_eq(
        json_number(reply_document(api_post(text_of(weighted), "/solve")), "solution.cost"), 5);
}

Test(items, what_does_not_fit_is_refused)
{
    static const char *const cases[][2] = {
        {"[[{\"wall\":0},{\"wall\":0}],[{\"wall\":0}]]", "ragged"},
        {"[{\"x\":0,\"y\":0,\"wall\":0},{\"x\":900,\"y\":900,\"wall\":0}]", "every place once"},
        {"[{\"wall\":0},{\"wall\":0}]", "one flat list"},
        {"[[{\"colour\":1},{\"colour\":2}]]", "nothing of walls"},
        {"[[{\"top\":1},{\"top\":1}]]", "two sides"},
        {"[[[255,0,0],[0,0,0]]]", "four flags"},
        {"[{\"y\":0,\"cells\":[0,0]},{\"y\":2,\"cells\":[0,0]}]", "out of order"},
        {"[[{\"weight\":1},{\"weight\":-4}]]", "cost -4"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_unread(cases[i][0], "", "invalid_maze", cases[i][1]);
    expect_unread(test_format("[[%s]]", rows_of("{'n':~N,'e':~E,'s':~S,'w':~4}", "],[")), "",
                  "invalid_maze", "is open to the");
}
