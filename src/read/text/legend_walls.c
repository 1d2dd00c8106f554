/* Which symbols are wall: by the query, by the convention for numbers, or by the picture. */
#include "read/text/legend_walls.h"

#include "read/text/glyphs.h"

static bool looks_like(const Legend *legend, unsigned symbol, Text glyphs)
{
    return glyph_rank(legend->sheet->glyphs[symbol], glyphs) != 0;
}

static bool take_from_query(Legend *legend, Text wall)
{
    const Sheet *sheet = legend->sheet;
    Symbol number = 0;
    if (sheet_number_symbol(wall, &number) && sheet->counts[number])
        legend->roles[number] = ROLE_WALL;
    else
        FOR_EACH_UNKNOWN (symbol, legend)
            if (sheet->glyphs[symbol] && looks_like(legend, symbol, wall))
                legend->roles[symbol] = ROLE_WALL;
    if (!legend_has(legend, ROLE_WALL))
        task_warn(sheet->reading->task, "Nothing in the maze matches wall=%s, so it has no walls.",
                  text_excerpt(wall).text);
    return true;
}

/* The pieces of a drawn line are one kind of wall. */
static bool is_line_piece(const Legend *legend, unsigned symbol)
{
    return glyph_is_box_line(legend->sheet->glyphs[symbol]) ||
           looks_like(legend, symbol, TEXT("+-|"));
}

static bool take_line_pieces(Legend *legend)
{
    uint64_t on_border = 0;
    FOR_EACH_UNKNOWN (symbol, legend)
        on_border += is_line_piece(legend, symbol) ? legend->on_border[symbol] : 0;
    /* Where + makes the border by itself, a dash may well be the floor. */
    Symbol plus = legend->sheet->of_ascii['+'];
    if (2 * on_border <= legend->border_length ||
        (plus && 4 * (uint64_t)legend->on_border[plus] > 3 * (uint64_t)legend->border_length))
        return false;
    FOR_EACH_UNKNOWN (symbol, legend)
        if (is_line_piece(legend, symbol) || looks_like(legend, symbol, TEXT(SOLID_GLYPHS)))
            legend->roles[symbol] = ROLE_WALL;
    return true;
}

/* How many unknown symbols are in a set, and the last of them. */
static unsigned count_like(const Legend *legend, Text glyphs, unsigned *found)
{
    unsigned count = 0;
    FOR_EACH_UNKNOWN (symbol, legend) {
        if (looks_like(legend, symbol, glyphs)) {
            count++;
            *found = symbol;
        }
    }
    return count;
}

/* The less a symbol looks like wall, the more of the border it has to fill. */
static bool take_border(Legend *legend)
{
    enum { IF_WALL_LIKE = 50, OTHERWISE = 80 }; /* percent */
    unsigned most = SYMBOL_BLANK, solid = 0;
    FOR_EACH_UNKNOWN (symbol, legend)
        if (legend->on_border[symbol] > legend->on_border[most])
            most = symbol;
    uint64_t percent = 100 * (uint64_t)legend->on_border[most] / legend->border_length;
    bool has_inside = legend->border_length < legend->sheet->symbols.size;
    bool fits = percent >= OTHERWISE && has_inside;
    if (looks_like(legend, most, TEXT(WALL_GLYPHS)))
        fits = percent > IF_WALL_LIKE;
    else if (looks_like(legend, most, TEXT(FLOOR_GLYPHS)))
        fits = fits && most != SYMBOL_BLANK && !count_like(legend, TEXT(WALL_GLYPHS), &solid) &&
               count_like(legend, TEXT(FLOOR_GLYPHS), &solid) > 1;
    if (fits)
        legend->roles[most] = ROLE_WALL;
    return fits;
}

/* With no outer wall to go by, there has to be an evident floor and one candidate for the rest. */
static bool take_by_looks(Legend *legend)
{
    unsigned found = 0, floor = 0;
    if (count_like(legend, TEXT(SOLID_GLYPHS), &found) == 1) {
        legend->roles[found] = ROLE_WALL;
        return true;
    }
    /* Beside a symbol that looks like wall, one that appears once is a marker. */
    bool evident =
        count_like(legend, TEXT(WALL_GLYPHS), &found) == 1 && legend->sheet->counts[found] > 1;
    unsigned others = 0, floors = count_like(legend, TEXT(FLOOR_GLYPHS), &floor);
    FOR_EACH_UNKNOWN (symbol, legend) {
        bool marker = glyph_is_marker(legend->sheet->glyphs[symbol]) ||
                      (evident && legend->sheet->counts[symbol] == 1);
        if (!marker && !looks_like(legend, symbol, TEXT(FLOOR_GLYPHS))) {
            others++;
            found = symbol;
        }
    }
    bool open_room = others == 0 && floors == 1 && floor != SYMBOL_BLANK;
    if (others == 1 && floors > 0)
        legend->roles[found] = ROLE_WALL;
    return open_room || (others == 1 && floors > 0);
}

/* Whether the zeros, not the ones, make the outer wall and every post of a maze of cells. */
static bool zeros_make_a_maze(const Legend *legend)
{
    enum { LEAST_SIDE = 5, MOST_DOORS = 2 };
    const Sheet *sheet = legend->sheet;
    size_t cells = (sheet->width / 2) * (sheet->height / 2);
    if (sheet->width % 2 == 0 || sheet->height % 2 == 0 ||
        MIN(sheet->width, sheet->height) < LEAST_SIDE || legend->on_border[1] > MOST_DOORS ||
        sheet->symbols.size - sheet->counts[0] < 2 * cells - 1)
        return false;
    for (size_t y = 0; y < sheet->height; y++)
        for (size_t x = y % 2; x < sheet->width; x += 2)
            if ((sheet_at(sheet, y * sheet->width + x) == 0) == y % 2)
                return false;
    return true;
}

bool legend_choose_walls(Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    Reading *reading = sheet->reading;
    if (reading->options->wall.size)
        return take_from_query(legend, reading->options->wall);
    if (legend_is_numeric(sheet)) {
        legend->roles[1] = ROLE_WALL;
        reading->other_wall = "0";
        return sheet->one_is_wall || !zeros_make_a_maze(legend) ||
               reading_fail(
                   reading, sheet->first_uses[0][0], ERROR_AMBIGUOUS_BODY, "wall",
                   "1 is usually wall, but here the zeros are laid out like the walls of a maze. "
                   "Say which is wall, with wall=0 or wall=1.");
    }
    FOR_EACH_UNKNOWN (symbol, legend)
        if (looks_like(legend, symbol, TEXT("▀▄▌▐")))
            return reading_fail(reading, sheet->first_uses[symbol][0], ERROR_INVALID_MAZE, "wall",
                                "Half blocks such as %s hold two tiles in one character, which is "
                                "not read. Draw one tile with each character.",
                                sheet_name(sheet, symbol).text);
    return take_line_pieces(legend) || take_border(legend) || take_by_looks(legend) ||
           reading_fail_with(
               reading, sheet->first_uses[sheet_at(sheet, 0)][0],
               FACTS(ERROR_AMBIGUOUS_BODY, .remedy = REMEDY_NAME_WALLS, .parameter = "wall"),
               "The body does not look like a maze: no character stands out as the wall.");
}
