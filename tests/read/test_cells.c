#include "base/buffer.h"
#include "support/programs.h"
#include "support/reading.h"

/* Three cells by two, with a wall below the first and the second. */
#define TILES "#######/#S    #/##### #/#    G#/#######"

typedef struct {
    unsigned width, height;
    uint8_t open[16][16]; /* by row, in the bits of our own document */
    const char *grid;
} Sample;

static Sample sample_of(unsigned width, unsigned height, unsigned seed)
{
    const cJSON *document = reply_document(api_get("/maze?w=%u&h=%u&seed=%u", width, height, seed));
    Sample sample = {width, height, .grid = json_text(document, "grid")};
    for (unsigned y = 0; y < height; y++)
        for (unsigned x = 0; x < width; x++)
            sample.open[y][x] = (uint8_t)json_number(document, test_format("grid.%u.%u", y, x));
    return sample;
}

/* `order` names the sides from the lowest bit up. */
static unsigned sum_of(uint8_t open, const char *order, bool set_is_open)
{
    static const char ours[] = "SWEN";
    unsigned sum = 0;
    for (unsigned bit = 0; bit < 4; bit++)
        sum |= (unsigned)((open >> (strchr(ours, order[bit]) - ours) & 1) == set_is_open) << bit;
    return sum;
}

static const cJSON *expect_sample(const Buffer *body, const Sample *sample)
{
    const cJSON *document = reply_document(api_post(buffer_text(body), "/solve"));
    cr_expect_str_eq(json_text(document, "grid"), sample->grid, "%.*s", (int)body->size,
                     body->data);
    cr_expect_str_eq(json_text(document, "warnings"), "absent");
    return document;
}

Test(cells, every_order_of_bits_in_every_spelling)
{
    static const struct {
        const char *row, *cell, *end;
    } spellings[] = {
        {"", "%X", "\n"},        {"", "%x ", "\r\n"},      {"", "%2u,", "\n"},
        {"  [", "%u, ", "],\n"}, {"{", "0x%02X,", "},\n"},
    };
    unsigned round = 0;
    for (unsigned code = 0; code < 512; code++) {
        char order[5] = {"NESW"[code & 3], "NESW"[code >> 2 & 3], "NESW"[code >> 4 & 3],
                         "NESW"[code >> 6 & 3]};
        if (strspn("NESW", order) < 4)
            continue;
        Sample sample = sample_of(4 + round % 5, 3 + round % 5, round);
        for (size_t i = 0; i < COUNT_OF(spellings); i++) {
            Buffer body = {.task = test_task()};
            for (unsigned y = 0; y < sample.height; y++) {
                buffer_put(&body, spellings[i].row);
                for (unsigned x = 0; x < sample.width; x++)
                    buffer_printf(&body, spellings[i].cell,
                                  sum_of(sample.open[y][x], order, code >> 8));
                buffer_put(&body, spellings[i].end);
            }
            expect_sample(&body, &sample);
        }
        round++;
    }
    cr_expect_eq(round, 48);
    expect_read("[[13,5,3],[13,5,6]]", "", "json", TILES);
}

Test(cells, tiles_that_resemble_them_stay_tiles)
{
    expect_read("1   1\n111\nS   1\n 1 11\n1 E", "", "text", "#   #/###  /S   #/ # ##/# G  ");
    expect_read("0,0,0,0,0,2\n0,0,0,0,0,0\n0,1,0,0,0,0\n1,3,0,0,0,0\n0,0,0,0,0,0\n0,0,0,0,0,0\n"
                "0,0,0,0,0,0\n0,0,0,0,0,0\n0,0,0,0,0,0",
                "", "table", "     S/      / #    /#G    /      /      /      /      /      ");
    expect_read(
        "6 10\n,,,,1,1,,,,\n,,,1,S,1,,,,\n1,1,1,,,1,E,,,\n,,,,,,,,,\n,1,,,,,,,,\n,,1,,1,,,,,1", "",
        "table", "    ##    /   #S#    /###  #G   /          / #        /  # #    #");
}

Test(cells, ends_and_a_route_may_follow_the_digits)
{
    const char *tiles = "#######/#    G#/##### #/#S    #/#######";
    expect_read("D53\nD56\n\n0,1\n2,0\nEEN\n", "", "cells", tiles);
    expect_read("3 2\nD53\nD56\n1 0\n0 2\nEEN\n", "", "cells", tiles);
    expect_warning("D53\nD56\n\n0,1\n2,0\nEEN\n", "", NULL);
    expect_notice("D53\nD56\n\n0,1\n2,0\nEE\n", "", "route_mismatch");
    expect_unread("D553\n9556\nC573\nD556", "", "invalid_maze", "is open to the");
}

Test(cells, a_contest_runs_from_the_bottom_left_to_the_middle)
{
    Sample sample = sample_of(16, 16, 7);
    Buffer bodies[3] = {{.task = test_task()}, {.task = test_task()}, {.task = test_task()}};
    buffer_put(&bodies[2], "const unsigned char maze[] = {\n");
    for (unsigned x = 0; x < 16; x++) {
        for (unsigned y = 0; y < 16; y++) {
            unsigned walls = sum_of(sample.open[15 - y][x], "NESW", false);
            buffer_append(&bodies[0], &(uint8_t){(uint8_t)walls}, 1);
            buffer_printf(&bodies[1], "%u %u %u %u %u %u\n", x, y, walls & 1, walls >> 1 & 1,
                          walls >> 2 & 1, walls >> 3);
            buffer_printf(&bodies[2], "0x%02X,%s", walls, y == 15 ? "\n" : " ");
        }
    }
    buffer_put(&bodies[2], "};\n");
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        const cJSON *document = expect_sample(&bodies[i], &sample);
        cr_expect_str_eq(json_text(document, "start"), "[0,15]");
        cr_expect_str_eq(json_text(document, "goals"), "[[7,7],[8,7],[7,8],[8,8]]");
        cr_expect_str_eq(json_string(document, "input.goal"), "format");
    }
}

#define HEADING "  cell  ,E,W,N,S\n"
#define FIVE_CELLS                                                                                 \
    "\"(1, 1)\",1,0,0,0\n\"(2, 1)\",1,0,0,0\n\"(1, 2)\",1,1,0,0\n\"(2, 2)\",1,1,0,0\n"             \
    "\"(2, 3)\",0,1,1,0\n"

Test(cells, named_columns_say_which_way_is_up)
{
    const char *body = HEADING FIVE_CELLS "\"(1, 3)\",0,1,0,1";
    expect_read(body, "", "cells", "#######/#G    #/##### #/#    S#/#######");
    expect_read(body, "start=0,0", "cells", TILES);
    expect_read("x;y;left;top;right;bottom\n0;0;1;1;0;1\n1;0;0;1;0;1\n2;0;0;1;1;0\n"
                "0;1;1;1;0;1\n1;1;0;1;0;1\n2;1;0;0;1;1\n",
                "", "cells", TILES);
    const char *shuffled =
        ",S,N,W,E,row,col,note\n0,0.0,0.0,0.0,1.0,0,0,a b\n1,0.0,0.0,1.0,0.0,0,1,c";
    expect_read(shuffled, "", "cells", "#####/#S G#/#####");
    expect_notice(shuffled, "", "columns_ignored");
    expect_unread(HEADING "\"(1, 3)\",0,n/a,0,1\n" FIVE_CELLS, "", "malformed_body", "four sides");
    expect_unread(HEADING FIVE_CELLS, "", "invalid_maze", "1, 3 is not listed");
    expect_unread(HEADING FIVE_CELLS FIVE_CELLS, "", "invalid_maze", "listed twice");
    expect_unread(HEADING FIVE_CELLS "\"(1, 3)\",0,1,0", "", "malformed_body", "four sides");
    expect_unread(HEADING FIVE_CELLS "\"(1, 3)\",0,0,0,1", "", "invalid_maze", "has a wall there");
}

Test(cells, a_drawn_contest_has_the_contests_ends)
{
    unsigned seed = 0;
    while (sample_of(16, 16, seed).open[15][0] != 8)
        seed++;
    Sample sample = sample_of(16, 16, seed);
    Reply made = api_get("/maze?size=16&seed=%u&format=text&style=lines&solution=false", seed);
    Text drawing = run_command("tr '+SG' 'o  '", reply_text(made));
    Buffer bodies[2] = {{.task = test_task()}, {.task = test_task()}};
    buffer_append(&bodies[0], drawing.data, drawing.size);
    buffer_printf(&bodies[1], "/* A maze\n%.*s*/\nint maze[] = {\n", (int)drawing.size,
                  drawing.data);
    for (unsigned i = 0; i < 16 * 16; i++)
        buffer_printf(&bodies[1], "0x%02X,%s",
                      sum_of(sample.open[15 - i % 16][i / 16], "NESW", false),
                      i % 16 == 15 ? "\n" : " ");
    buffer_put(&bodies[1], "};\n/* the end */\n");
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        const cJSON *document = expect_sample(&bodies[i], &sample);
        cr_expect_str_eq(json_text(document, "start"), "[0,15]");
        cr_expect_str_eq(json_text(document, "goals"), "[[7,7],[8,7],[7,8],[8,8]]");
    }
}
