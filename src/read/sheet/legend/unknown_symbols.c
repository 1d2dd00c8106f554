/*
 * Walls, floor and the usual markers are known by now. What is left is explained in this order:
 *
 * 1. Symbols that appear once become the ends that are still missing.
 * 2. Usual floor characters, arrows in the outer wall, and all that `wall` left out become floor.
 * 3. The rest are floor too if together they form a path, as in a maze that is already solved.
 *
 * Anything else could be wall or floor, so the maze is refused.
 */
#include "read/sheet/legend/unknown_symbols.h"

#include "base/flood_fill.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/legend/wall_list.h"

/* Whether the symbol is an arrow in the outer wall, which only points at a gap. */
static bool is_doorway(const Legend *legend, unsigned symbol)
{
    const Sheet *sheet = legend->sheet;
    return sheet->counts[symbol] == legend->on_border[symbol] && sheet->counts[symbol] <= 2 &&
           glyph_is_arrow(sheet->glyphs[symbol]);
}

/* Whether the symbol appears once, and is not simply all the floor that a tiny maze has. */
static bool is_lone(const Legend *legend, unsigned symbol)
{
    const Sheet *sheet = legend->sheet;
    if (sheet->counts[symbol] != 1 || symbol == SYMBOL_BLANK ||
        sheet->glyphs[symbol] == ANY_NUMBER || is_doorway(legend, symbol))
        return false;
    if (legend_is_numeric(sheet))
        return glyph_is_letter(sheet->glyphs[symbol]) ||
               (symbol >= FIRST_GLYPH && !(sheet->counts[0] && sheet->counts[1]));
    bool other_floor = false;
    for (unsigned other = 0; other < SYMBOL_COUNT; other++)
        other_floor |= sheet->counts[other] > 2 && legend->roles[other] != ROLE_WALL;
    return other_floor || !glyph_rank(sheet->glyphs[symbol], TEXT(FLOOR_GLYPHS));
}

/* If as many symbols appear once as there are ends missing, they are those ends. */
static void choose_lone_markers(Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    unsigned lone[2] = {0, 0}, count = 0;
    FOR_EACH_UNKNOWN (symbol, legend) {
        if (!is_lone(legend, symbol))
            continue;
        if (glyph_rank(sheet->glyphs[symbol], TEXT(PLAYER_GLYPHS)) &&
            legend_lacks(legend, ROLE_START))
            legend->roles[symbol] = ROLE_START;
        else if (count++ < COUNT_OF(lone))
            lone[count - 1] = symbol;
    }
    unsigned missing = (unsigned)legend_lacks(legend, ROLE_START) + legend_lacks(legend, ROLE_GOAL);
    if (count == 1 && missing == 1) {
        legend->roles[lone[0]] = legend_lacks(legend, ROLE_START) ? ROLE_START : ROLE_GOAL;
    } else if (count == 2 && missing == 2) {
        for (size_t i = 0; i < COUNT_OF(lone); i++) {
            legend->roles[lone[i]] = ROLE_FLOOR;
            reading_add_mark(sheet->reading, sheet_find(sheet, lone[i]));
        }
    }
}

static Role role_at(const Legend *legend, int32_t x, int32_t y)
{
    const Sheet *sheet = legend->sheet;
    if ((size_t)x >= sheet->width || (size_t)y >= sheet->height)
        return ROLE_WALL;
    return legend->roles[sheet_at(sheet, (size_t)y * sheet->width + (size_t)x)];
}

/*
 * Whether the unknown symbols, of which there are `tiles`, form one drawn path that meets whichever
 * endpoints are marked. A path may skip one floor tile, since some programs mark only the cells.
 */
static bool form_a_path(const Legend *legend, size_t tiles)
{
    const Sheet *sheet = legend->sheet;
    FloodFill fill;
    if (!flood_fill_create(sheet->reading->task, (uint32_t)sheet->width, (uint32_t)sheet->height,
                           &fill))
        return false;
    bool met[ROLE_GOAL + 1] = {false};
    Point at = sheet_find(sheet, legend_next_unknown(legend, 0));
    flood_fill_add(&fill, at.x, at.y);
    while (flood_fill_next(&fill, &at.x, &at.y)) {
        reading_add_drawn(sheet->reading, at);
        for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++) {
            Point next = compass_step(at, direction);
            if (direction <= NORTH && role_at(legend, next.x, next.y) == ROLE_FLOOR)
                next = compass_step(next, direction);
            Role role = role_at(legend, next.x, next.y);
            met[role] = true;
            if (role == ROLE_UNKNOWN)
                flood_fill_add(&fill, next.x, next.y);
        }
    }
    size_t count = fill.count;
    flood_fill_free(&fill);
    bool marked = legend_has(legend, ROLE_START) || legend_has(legend, ROLE_GOAL);
    return count == tiles && (marked || count >= 3) &&
           met[ROLE_START] == legend_has(legend, ROLE_START) &&
           met[ROLE_GOAL] == legend_has(legend, ROLE_GOAL);
}

static bool refuse_number(const Legend *legend, unsigned symbol)
{
    const Sheet *sheet = legend->sheet;
    Point at = sheet_find(sheet, symbol);
    reading_fail_with(sheet->reading, sheet->first_uses[symbol][0],
                      FACTS(ERROR_INVALID_MAZE, .parameter = "wall", .reason = "value_not_a_tile",
                            .value = symbol == SYMBOL_BLANK ? NULL : sheet_name(sheet, symbol).text,
                            .point = POSITION(at.x, at.y)),
                      "The value %s at [%d, %d] is not a tile: 0 is floor, 1 is wall, and S and G, "
                      "or 2 and 3, mark the endpoints. If other values are wall, name them with "
                      "wall=.",
                      symbol == SYMBOL_BLANK ? "that is missing" : sheet_name(sheet, symbol).text,
                      at.x, at.y);
    if (symbol != SYMBOL_BLANK)
        wall_list_offer_unknown(legend);
    return false;
}

static bool refuse_character(const Legend *legend, unsigned symbol)
{
    const Sheet *sheet = legend->sheet;
    reading_fail_with(sheet->reading, sheet->first_uses[symbol][0],
                      FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "wall", .reason = "symbol_unknown",
                            .value = sheet_name(sheet, symbol).text),
                      "It is not clear whether %s is wall or floor. List all the wall "
                      "characters with wall=; the others will be floor.",
                      sheet_name(sheet, symbol).text);
    wall_list_offer_unknown(legend);
    return false;
}

/* Warns if different numbers were all taken for floor: they may be costs, or more kinds of wall. */
static void warn_of_values(const Legend *legend)
{
    enum { MOST_NAMED = 6 };
    const Sheet *sheet = legend->sheet;
    Task *task = sheet->reading->task;
    Buffer names = {.task = task};
    size_t count = 0;
    double value = 0;
    for (unsigned number = 0; number < SYMBOL_COUNT; number++)
        if (sheet->counts[number] && legend->roles[number] == ROLE_FLOOR &&
            sheet_value_of(sheet, number, &value) && count++ < MOST_NAMED)
            buffer_printf(&names, "%s%s", count > 1 ? ", " : "", sheet_name(sheet, number).text);
    if (count > 1)
        task_warn(task,
                  NOTICE("values_as_floor", .parameter = "wall", .value = buffer_string(&names),
                         .count = count),
                  "The values %s%s differ, but all were taken for plain floor. If some are wall "
                  "too, list them in wall=, parted by commas.",
                  buffer_string(&names), count > MOST_NAMED ? " and more" : "");
    buffer_free(&names);
    for (unsigned number = 2; number <= 3; number++) {
        Role role = legend->roles[number];
        if (role >= ROLE_START && !legend_is_given(legend, role) &&
            (count > 1 || sheet->counts[number] > 1))
            task_warn(task,
                      NOTICE("value_as_end", .parameter = role == ROLE_START ? "start" : "goal",
                             .value = task_format(task, "%u", number)),
                      "The value %u was taken to mark the %s. If it is floor, give %s=x,y.", number,
                      role == ROLE_START ? "start" : "goal", role == ROLE_START ? "start" : "goal");
    }
}

/* A sign that is far rarer than the floor around it may have been meant as an endpoint. */
static void pass_over(const Legend *legend, unsigned symbol)
{
    enum { A_FEW = 2, ONE_IN = 4 };
    const Sheet *sheet = legend->sheet;
    size_t most = 0;
    for (unsigned other = 0; other < SYMBOL_COUNT; other++)
        most = legend->roles[other] == ROLE_WALL ? most : MAX(most, sheet->counts[other]);
    if (symbol != SYMBOL_BLANK && sheet->counts[symbol] <= A_FEW &&
        ONE_IN * (size_t)sheet->counts[symbol] <= most)
        reading_pass_over(sheet->reading, sheet_find(sheet, symbol));
}

bool legend_explain_the_rest(Legend *legend)
{
    enum { MOST_SLIPS = 2 }; /* so short a path may as well be a typing error */
    const Sheet *sheet = legend->sheet;
    bool numeric = legend_is_numeric(sheet);
    /* In a table, an empty field is floor only if no number is. */
    bool gap_in_table = numeric && sheet->counts[0] && sheet->counts[1];
    choose_lone_markers(legend);
    size_t tiles = 0;
    FOR_EACH_UNKNOWN (symbol, legend) {
        bool floor = glyph_rank(sheet->glyphs[symbol], TEXT(FLOOR_GLYPHS "○")) &&
                     !(symbol == SYMBOL_BLANK && gap_in_table);
        bool unlisted = sheet->reading->options->wall.size && symbol != SYMBOL_BLANK;
        if ((floor || unlisted) && !is_doorway(legend, symbol))
            pass_over(legend, symbol);
        if (floor || unlisted || (!numeric && is_doorway(legend, symbol)))
            legend->roles[symbol] = ROLE_FLOOR;
        else
            tiles += sheet->counts[symbol];
    }
    unsigned first = legend_next_unknown(legend, 0);
    if (numeric && first <= SYMBOL_BLANK)
        return refuse_number(legend, first);
    if (tiles && !form_a_path(legend, tiles))
        return (numeric ? refuse_number : refuse_character)(legend, first);
    if (tiles > 0 && (tiles <= MOST_SLIPS || !legend_has(legend, ROLE_WALL)))
        task_warn(
            sheet->reading->task,
            NOTICE("drawn_path_as_floor", .parameter = "wall",
                   .value = sheet_name(sheet, first).text),
            "%s was taken for a drawn path, and so for floor. If it is wall, list it in wall=.",
            sheet_name(sheet, first).text);
    sheet->reading->has_drawn_path |= tiles > 0;
    FOR_EACH_UNKNOWN (symbol, legend)
        legend->roles[symbol] = ROLE_FLOOR;
    if (sheet->reading->options->wall.size)
        warn_of_values(legend);
    return true;
}
