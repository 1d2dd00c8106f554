/* What the symbols that are not wall mean: floor, endpoints, or a path that is already drawn. */
#include "read/text/legend_markers.h"

#include "read/text/glyphs.h"

static bool lacks(const Legend *legend, Role role)
{
    const Reading *reading = legend->sheet->reading;
    bool stated = role == ROLE_START ? reading->options->has_start || reading->start.size
                                     : reading->options->has_goal || reading->goals.size;
    return !stated && !legend_has(legend, role);
}

/* The commonest is the floor even if it is a marker's letter, as with F for floor. */
static void choose_floor(Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    unsigned most = SYMBOL_BLANK;
    FOR_EACH_UNKNOWN (symbol, legend)
        if (sheet->counts[symbol] > sheet->counts[most])
            most = symbol;
    bool has_usual_floor = false;
    FOR_EACH_UNKNOWN (symbol, legend)
        has_usual_floor |= glyph_rank(sheet->glyphs[symbol], TEXT(FLOOR_GLYPHS)) != 0;
    if (legend_is_numeric(sheet)) {
        for (unsigned number = 0; number <= 1; number++)
            legend->roles[number] = legend->roles[number] ? legend->roles[number] : ROLE_FLOOR;
    } else if (!has_usual_floor && !legend->roles[most] && sheet->counts[most] > 2 &&
               !glyph_is_arrow(sheet->glyphs[most])) {
        legend->roles[most] = ROLE_FLOOR;
    }
}

/* The best rank among the markers that the sheet has; 0 if it has none. */
static unsigned best_rank(const Legend *legend, Text markers)
{
    unsigned best = 0;
    FOR_EACH_UNKNOWN (symbol, legend) {
        uint32_t glyph = legend->sheet->glyphs[symbol];
        unsigned rank = glyph_marker_rank(glyph, markers);
        bool arrows = glyph == '^' && legend->sheet->counts[symbol] > 1;
        if (rank && !arrows && (!best || rank < best))
            best = rank;
    }
    return best;
}

static bool choose_start(Legend *legend, Text markers)
{
    const Sheet *sheet = legend->sheet;
    unsigned best = best_rank(legend, markers);
    FOR_EACH_UNKNOWN (symbol, legend) {
        if (!best || glyph_marker_rank(sheet->glyphs[symbol], markers) != best)
            continue;
        bool again = legend_has(legend, ROLE_START);
        if ((again || sheet->counts[symbol] > 1) && !sheet->reading->options->has_start)
            return reading_fail(sheet->reading, sheet->first_uses[symbol][!again],
                                ERROR_AMBIGUOUS_BODY, "start",
                                "The maze has more than one start, marked %s. Keep one, or choose "
                                "with start=x,y.",
                                sheet_name(sheet, symbol).text);
        legend->roles[symbol] = ROLE_START;
    }
    return true;
}

static void choose_goals(Legend *legend, Text goals)
{
    const Sheet *sheet = legend->sheet;
    unsigned best = best_rank(legend, goals);
    Task *task = sheet->reading->task;
    bool stated = sheet->reading->options->has_goal;
    FOR_EACH_UNKNOWN (symbol, legend) {
        if (!best || glyph_marker_rank(sheet->glyphs[symbol], goals) != best)
            continue;
        legend->roles[symbol] = ROLE_GOAL;
        if (!stated && sheet->counts[symbol] > MAX(sheet->symbols.size / 4, 4))
            task_warn(task,
                      "%s fills much of the maze, and each was taken for a goal. If it is "
                      "floor, give the goal with goal=x,y.",
                      sheet_name(sheet, symbol).text);
    }

    Symbol dot = sheet->of_ascii['.'];
    bool lone_dot =
        dot && !legend->roles[dot] && sheet->counts[dot] == 1 && sheet->counts[SYMBOL_BLANK];
    if (lone_dot && !best)
        legend->roles[dot] = ROLE_GOAL;
    else if (lone_dot && !stated)
        task_warn(task, "The only '.' was taken for floor, since a letter marks the goal.");
}

bool legend_choose_markers(Legend *legend)
{
    bool numeric = legend_is_numeric(legend->sheet);
    choose_floor(legend);
    if (!choose_start(legend, numeric ? TEXT(START_GLYPHS "2") : TEXT(START_GLYPHS)))
        return false;
    choose_goals(legend, numeric ? TEXT(GOAL_GLYPHS "3") : TEXT(GOAL_GLYPHS));
    return true;
}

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
    if (sheet->counts[symbol] != 1 || symbol == SYMBOL_BLANK || is_doorway(legend, symbol))
        return false;
    if (legend_is_numeric(sheet))
        return glyph_is_letter(sheet->glyphs[symbol]);
    bool other_floor = false;
    for (unsigned other = 0; other < SYMBOL_COUNT; other++)
        other_floor |= sheet->counts[other] > 2 && legend->roles[other] != ROLE_WALL;
    return other_floor || !glyph_rank(sheet->glyphs[symbol], TEXT(FLOOR_GLYPHS));
}

/* Symbols that appear once are the missing endpoints, if there are just as many. */
static void choose_lone_markers(Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    unsigned lone[2] = {0, 0}, count = 0;
    FOR_EACH_UNKNOWN (symbol, legend) {
        if (!is_lone(legend, symbol))
            continue;
        if (glyph_rank(sheet->glyphs[symbol], TEXT(PLAYER_GLYPHS)) && lacks(legend, ROLE_START))
            legend->roles[symbol] = ROLE_START;
        else if (count++ < COUNT_OF(lone))
            lone[count - 1] = symbol;
    }
    unsigned missing = (unsigned)lacks(legend, ROLE_START) + lacks(legend, ROLE_GOAL);
    if (count == 1 && missing == 1) {
        legend->roles[lone[0]] = lacks(legend, ROLE_START) ? ROLE_START : ROLE_GOAL;
    } else if (count == 2 && missing == 2 && !legend_is_numeric(sheet)) {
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
 * Whether the unknown symbols form one trail, which meets whichever endpoints are marked. A trail
 * may skip one floor tile, since some programs mark only the cells.
 */
static bool form_a_trail(const Legend *legend, size_t tiles)
{
    const Sheet *sheet = legend->sheet;
    Task *task = sheet->reading->task;
    uint8_t *seen = task_zalloc(task, sheet->symbols.size, 1);
    Point *found = task_alloc(task, tiles, sizeof(Point));
    if (!seen || !found)
        return false;
    bool met[ROLE_GOAL + 1] = {false};
    size_t count = 1;
    found[0] = sheet_find(sheet, legend_next_unknown(legend, 0));
    seen[(size_t)found[0].y * sheet->width + (size_t)found[0].x] = 1;
    for (size_t i = 0; i < count && !task_interrupted(task, i); i++) {
        reading_add_drawn(sheet->reading, found[i]);
        for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++) {
            Point next = compass_step(found[i], direction);
            if (direction <= NORTH && role_at(legend, next.x, next.y) == ROLE_FLOOR)
                next = compass_step(next, direction);
            Role role = role_at(legend, next.x, next.y);
            met[role] = true;
            size_t index = (size_t)next.y * sheet->width + (size_t)next.x;
            if (role == ROLE_UNKNOWN && !seen[index]) {
                seen[index] = 1;
                found[count++] = next;
            }
        }
    }
    task_free(task, seen);
    task_free(task, found);
    bool marked = legend_has(legend, ROLE_START) || legend_has(legend, ROLE_GOAL);
    return count == tiles && (marked || count >= 3) &&
           met[ROLE_START] == legend_has(legend, ROLE_START) &&
           met[ROLE_GOAL] == legend_has(legend, ROLE_GOAL);
}

static bool refuse_number(const Legend *legend, unsigned symbol)
{
    const Sheet *sheet = legend->sheet;
    Point at = sheet_find(sheet, symbol);
    return reading_fail(
        sheet->reading, sheet->first_uses[symbol][0], ERROR_INVALID_MAZE, "wall",
        "The value %s at [%d, %d] is not a tile: 0 is floor, 1 is wall, and S and G, "
        "or 2 and 3, mark the endpoints. If other values are wall, name them with "
        "wall=.",
        symbol == SYMBOL_BLANK ? "that is missing" : sheet_name(sheet, symbol).text, at.x, at.y);
}

bool legend_explain_the_rest(Legend *legend)
{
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
        if (floor || unlisted || (!numeric && is_doorway(legend, symbol)))
            legend->roles[symbol] = ROLE_FLOOR;
        else
            tiles += sheet->counts[symbol];
    }
    unsigned first = legend_next_unknown(legend, 0);
    if (numeric && first <= SYMBOL_BLANK)
        return refuse_number(legend, first);
    if (tiles && !form_a_trail(legend, tiles))
        return numeric
                   ? refuse_number(legend, first)
                   : reading_fail(sheet->reading, sheet->first_uses[first][0], ERROR_AMBIGUOUS_BODY,
                                  "wall",
                                  "It is not clear whether %s is wall or floor. List all the wall "
                                  "characters with wall=; the others will be floor.",
                                  sheet_name(sheet, first).text);
    sheet->reading->has_drawn_path |= tiles > 0;
    FOR_EACH_UNKNOWN (symbol, legend)
        legend->roles[symbol] = ROLE_FLOOR;
    return true;
}
