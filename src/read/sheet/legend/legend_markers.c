#include "read/sheet/legend/legend_markers.h"

#include "read/sheet/glyphs.h"
#include "read/start_markers.h"

/*
 * Among numbers, 0 and 1 are floor unless they are wall. In a picture with none of the usual
 * characters for floor, the commonest symbol is, even if it is a marker's letter, as F may be.
 */
static void choose_floor(Legend *legend, bool numeric)
{
    const Sheet *sheet = legend->sheet;
    unsigned most = SYMBOL_BLANK;
    FOR_EACH_UNKNOWN (symbol, legend)
        if (sheet->counts[symbol] > sheet->counts[most])
            most = symbol;
    bool has_usual_floor = legend_has(legend, ROLE_FLOOR);
    FOR_EACH_UNKNOWN (symbol, legend)
        has_usual_floor |=
            legend_typed(legend, symbol) && glyph_rank(sheet->glyphs[symbol], TEXT(FLOOR_GLYPHS));
    for (unsigned number = 0; number <= 1 && numeric; number++) {
        has_usual_floor |= most < SYMBOL_BLANK ||
                           glyph_rank(sheet->glyphs[most], TEXT(WALL_GLYPHS)) ||
                           (sheet->counts[number] && !legend->roles[number]);
        legend->roles[number] = legend->roles[number] ? legend->roles[number] : ROLE_FLOOR;
    }
    if (!has_usual_floor && !legend->roles[most] && sheet->counts[most] > 2 &&
        !glyph_is_arrow(sheet->glyphs[most]))
        legend->roles[most] = ROLE_FLOOR;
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

/* `second` is where the body has a second start, and `symbol` is what marks it. */
static bool refuse_starts(const Legend *legend, unsigned symbol, const char *second)
{
    const Sheet *sheet = legend->sheet;
    StartMarkers starts = {0};
    for (size_t i = 0; i < sheet->symbols.size && starts.count <= MOST_CHOICES; i++)
        if (legend->roles[sheet_at(sheet, i)] == ROLE_START)
            start_markers_add(&starts, sheet_point(sheet, i), second);
    return start_markers_check(sheet->reading, &starts, sheet_name(sheet, symbol).text);
}

static bool choose_start(Legend *legend, Text markers)
{
    const Sheet *sheet = legend->sheet;
    unsigned best = legend_has(legend, ROLE_START) ? 0 : best_rank(legend, markers), repeated = 0;
    const char *second = NULL;
    FOR_EACH_UNKNOWN (symbol, legend) {
        if (!best || glyph_marker_rank(sheet->glyphs[symbol], markers) != best)
            continue;
        /* S and s have the same rank. */
        bool again = legend_has(legend, ROLE_START);
        if (!second && (again || sheet->counts[symbol] > 1)) {
            repeated = symbol;
            second = sheet->first_uses[symbol][!again];
        }
        legend->roles[symbol] = ROLE_START;
    }
    return !second || legend_is_given(legend, ROLE_START) ||
           refuse_starts(legend, repeated, second);
}

static void choose_goals(Legend *legend, Text goals)
{
    const Sheet *sheet = legend->sheet;
    unsigned best = legend_has(legend, ROLE_GOAL) ? 0 : best_rank(legend, goals);
    Task *task = sheet->reading->task;
    bool stated = legend_is_given(legend, ROLE_GOAL);
    FOR_EACH_UNKNOWN (symbol, legend) {
        if (!best || glyph_marker_rank(sheet->glyphs[symbol], goals) != best)
            continue;
        legend->roles[symbol] = ROLE_GOAL;
        if (!stated && sheet->counts[symbol] > MAX(sheet->symbols.size / 4, 4))
            task_warn(task,
                      NOTICE("goals_everywhere", .parameter = "goal",
                             .value = sheet_name(sheet, symbol).text),
                      "%s fills much of the maze, and each was taken for a goal. If it is "
                      "floor, give the goal with goal=x,y.",
                      sheet_name(sheet, symbol).text);
    }
}

/*
 * Dots are usually floor. But where spaces are the floor and no letter marks a goal, they are goals
 * if there is only one, if there are a few and a start, or if the start is a Pacman's P.
 */
static void choose_dots(Legend *legend)
{
    enum { A_FEW = 4 };
    const Sheet *sheet = legend->sheet;
    Task *task = sheet->reading->task;
    Symbol dot = sheet->of_ascii['.'], pacman = sheet->of_ascii['P'];
    if (!dot || legend->roles[dot])
        return;
    size_t dots = sheet->counts[dot], spaces = legend_typed(legend, SYMBOL_BLANK);
    bool stated = legend_is_given(legend, ROLE_GOAL), lettered = legend_has(legend, ROLE_GOAL);
    Symbol wall = sheet->of_ascii['%'];
    bool food = pacman && legend->roles[pacman] == ROLE_START && (spaces || wall);
    bool few = dots <= A_FEW && spaces > dots;
    bool lone = dots == 1 && (sheet->counts[SYMBOL_BLANK] || food);
    if (lone && !lettered) {
        legend->roles[dot] = ROLE_GOAL;
    } else if (stated) {
        return;
    } else if (lettered && (lone || (food && spaces))) {
        task_warn(task, NOTICE("dots_as_floor"),
                  "%s taken for floor, since a letter marks the goal.",
                  lone ? "The only '.' was" : "The dots were");
    } else if (!lettered && (food || (few && legend_has(legend, ROLE_START)))) {
        legend->roles[dot] = ROLE_GOAL;
        task_warn(task, NOTICE("dots_as_goals", .count = dots),
                  "Each of the %zu dots was taken for a goal, and the nearest wins.", dots);
    }
}

/* Gives the roles that the notes claim, where a symbol is about as common as its role implies. */
static void follow_claims(Legend *legend, const Claims *claims)
{
    const Sheet *sheet = legend->sheet;
    FOR_EACH_UNKNOWN (symbol, legend) {
        Role role = claims->roles[symbol];
        bool rare = 4 * (size_t)sheet->counts[symbol] <= sheet->symbols.size;
        bool fits = role == ROLE_START  ? sheet->counts[symbol] == 1 && !legend_has(legend, role)
                    : role == ROLE_GOAL ? sheet->counts[symbol] == 1 || (symbol > 1 && rare)
                                        : role == ROLE_FLOOR && symbol > 1;
        if (fits)
            legend->roles[symbol] = role;
    }
}

/*
 * Whether a repeated 2 or 3 is a kind of floor: `wall` is given, and so is the end it would mark.
 */
static bool is_terrain(const Legend *legend, unsigned number, Role role)
{
    const Sheet *sheet = legend->sheet;
    return sheet->reading->options->wall.size && legend_is_given(legend, role) &&
           sheet->counts[number] > 1;
}

bool legend_choose_markers(Legend *legend, const Claims *claims)
{
    bool numeric = legend_is_numeric(legend->sheet);
    bool two = numeric && !is_terrain(legend, 2, ROLE_START);
    bool three = numeric && !is_terrain(legend, 3, ROLE_GOAL);
    choose_floor(legend, numeric);
    follow_claims(legend, claims);
    if (!choose_start(legend, two ? TEXT(START_GLYPHS "2") : TEXT(START_GLYPHS)))
        return false;
    choose_goals(legend, three ? TEXT(GOAL_GLYPHS "3") : TEXT(GOAL_GLYPHS));
    choose_dots(legend);
    return true;
}
