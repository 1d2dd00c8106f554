/*
 * The symbols that are not wall are explained in this order:
 *
 * 1. The commonest is the floor, with a strong preference for those that look like floor.
 * 2. The usual letters mark the start and the goals, and so do 2 and 3 among numbers.
 * 3. Symbols that appear once stand for the ends that are still missing, if there are just enough.
 * 4. Coins and other faint characters are floor. So is all the rest, if the query named the walls.
 * 5. What is left is floor if it forms a path, as in a maze that is already solved.
 *
 * Anything else keeps no role: it could be wall or floor.
 */
#include "read/sheet/legend/legend.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/legend/drawn_path.h"

/* A symbol that appears no more often than this may be a marker of some kind. */
enum { A_FEW = 4 };

unsigned legend_find(const Legend *legend, Role role)
{
    FOR_EACH_SYMBOL (symbol, legend->evidence->sheet)
        if (legend->roles[symbol] == role)
            return symbol;
    return NO_SYMBOL;
}

static bool has(const Legend *legend, Role role)
{
    return legend_find(legend, role) != NO_SYMBOL;
}

static bool lacks(const Legend *legend, size_t end)
{
    return !reading_has_end(legend->evidence->sheet->reading, end) &&
           !has(legend, end == START ? ROLE_START : ROLE_GOAL);
}

static bool is_like(const Legend *legend, unsigned symbol, Text glyphs)
{
    return glyph_rank(legend->evidence->sheet->glyphs[symbol], glyphs) != 0;
}

static unsigned choose_floor(const Legend *legend)
{
    enum { PREFERENCE = 8 };
    const Sheet *sheet = legend->evidence->sheet;
    unsigned floor = NO_SYMBOL;
    size_t most = 0;
    FOR_EACH_UNKNOWN (symbol, legend) {
        size_t count = sheet_typed(sheet, symbol);
        bool is_usual = legend->evidence->is_numeric
                            ? symbol <= 1 || symbol == SYMBOL_BLANK
                            : is_like(legend, symbol, TEXT(FLOOR_GLYPHS)) ||
                                  legend->evidence->claims.roles[symbol] == ROLE_FLOOR;
        /* A lone dot may be a goal, and in a table a stray blank is a value that is missing. */
        bool is_preferred =
            is_usual && (count > 2 || symbol == (legend->evidence->is_numeric ? 0 : SYMBOL_BLANK));
        bool may_be_marker =
            count <= 2 && !is_usual && !is_like(legend, symbol, TEXT(FAINT_GLYPHS));
        size_t weight = count * (is_preferred && symbol != 1 ? PREFERENCE : 1);
        if (weight > most && !may_be_marker && !glyph_is_arrow(sheet->glyphs[symbol])) {
            most = weight;
            floor = symbol;
        }
    }
    return floor;
}

void legend_begin(Legend *legend, const Evidence *evidence, const bool is_wall[SYMBOL_COUNT],
                  bool is_stated)
{
    const Sheet *sheet = evidence->sheet;
    *legend = (Legend){evidence, is_stated};
    legend->view = (TileView){BUFFER_ITEMS(&sheet->symbols, Symbol), legend->is_floor,
                              (int32_t)sheet->width, (int32_t)sheet->height, 0};
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++) {
        legend->is_wall[symbol] = is_wall[symbol];
        legend->is_floor[symbol] = !is_wall[symbol];
        legend->roles[symbol] = is_wall[symbol] ? ROLE_WALL : ROLE_UNKNOWN;
        legend->view.floor_count += is_wall[symbol] ? 0 : sheet->counts[symbol];
    }
    legend->floor = choose_floor(legend);
    if (legend->floor != NO_SYMBOL)
        legend->roles[legend->floor] = ROLE_FLOOR;
}

/* Gives the roles that the notes claim, where a symbol is about as common as its role implies. */
static void follow_claims(Legend *legend)
{
    const Sheet *sheet = legend->evidence->sheet;
    FOR_EACH_UNKNOWN (symbol, legend) {
        Role role = legend->evidence->claims.roles[symbol];
        bool rare = 4 * (size_t)sheet->counts[symbol] <= sheet->symbols.size;
        if (role == ROLE_START  ? sheet->counts[symbol] == 1 && !has(legend, role)
            : role == ROLE_GOAL ? sheet->counts[symbol] == 1 || (symbol > 1 && rare)
                                : role == ROLE_FLOOR)
            legend->roles[symbol] = (uint8_t)role;
    }
}

static bool is_at_given(const Legend *legend, unsigned symbol, size_t end)
{
    const Sheet *sheet = legend->evidence->sheet;
    const Buffer *given = &sheet->reading->ends[end].points;
    Point at = given->size ? *BUFFER_ITEMS(given, Point) : NOWHERE;
    return view_is_floor(&legend->view, at) &&
           sheet_at(sheet, (size_t)at.y * sheet->width + (size_t)at.x) == symbol;
}

/* Whether a symbol is rare enough to mark that end. A repeated 2 or 3 may be any kind of tile. */
static bool may_mark(const Legend *legend, unsigned symbol, size_t end)
{
    const Sheet *sheet = legend->evidence->sheet;
    const Buffer *given = &sheet->reading->ends[end].points;
    size_t count = sheet->counts[symbol];
    if (legend->evidence->claims.is_thing[symbol])
        return false;
    if (sheet->glyphs[symbol] == 'S')
        return true;
    if (count == 1 || count > MAX(sheet->symbols.size / 4, A_FEW) || sheet->glyphs[symbol] == '^')
        return count == 1;
    if (symbol > LARGEST_NUMBER)
        return true;
    if (3 * count > sheet->symbols.size)
        return false;
    if (!given->size)
        return count <= A_FEW || (end == GOAL && has(legend, ROLE_START));
    return !legend->is_stated && is_at_given(legend, symbol, end);
}

/* Takes the first of the `markers` that the sheet has, in either case. */
static void choose_marker(Legend *legend, size_t end, Text markers)
{
    const Sheet *sheet = legend->evidence->sheet;
    Role role = end == START ? ROLE_START : ROLE_GOAL;
    markers.size -= !legend->evidence->is_numeric; /* the last is a digit */
    unsigned ranks[SYMBOL_COUNT] = {0}, best = UINT8_MAX;
    FOR_EACH_UNKNOWN (symbol, legend) {
        ranks[symbol] = glyph_marker_rank(sheet->glyphs[symbol], markers);
        ranks[symbol] *= ranks[symbol] && may_mark(legend, symbol, end);
        best = ranks[symbol] ? MIN(best, ranks[symbol]) : best;
    }
    if (has(legend, role))
        return;
    FOR_EACH_UNKNOWN (symbol, legend)
        if (ranks[symbol] == best)
            legend->roles[symbol] = (uint8_t)role;
}

/*
 * Dots are usually floor. But where spaces are the floor and no letter marks a goal, they are goals
 * if there is only one, if there are a few and a start, or if the start is a Pacman's P.
 */
static void choose_dots(Legend *legend)
{
    const Sheet *sheet = legend->evidence->sheet;
    Symbol dot = sheet->of_ascii['.'], pacman = sheet->of_ascii['P'];
    if (!dot || legend->is_wall[dot] || has(legend, ROLE_GOAL))
        return;
    size_t dots = sheet->counts[dot], spaces = sheet_typed(sheet, SYMBOL_BLANK);
    bool food = pacman && legend->roles[pacman] == ROLE_START && (spaces || sheet->of_ascii['%']);
    bool few = dots <= A_FEW && spaces > dots && has(legend, ROLE_START);
    if ((dots == 1 && sheet->counts[SYMBOL_BLANK]) || ((food || few) && lacks(legend, GOAL)))
        legend->roles[dot] = ROLE_GOAL;
}

/* Whether the symbol is an arrow in the outer wall, which only points at a gap. */
static bool is_doorway(const Legend *legend, unsigned symbol)
{
    const Sheet *sheet = legend->evidence->sheet;
    return sheet->counts[symbol] == legend->evidence->on_border[symbol] &&
           sheet->counts[symbol] <= USUAL_DOORS && glyph_is_arrow(sheet->glyphs[symbol]);
}

/* Whether the symbol appears once, and could be meant as a mark rather than as a kind of tile. */
static bool is_lone(const Legend *legend, unsigned symbol)
{
    enum { LEAST_FLOOR = 4 };
    const Sheet *sheet = legend->evidence->sheet;
    size_t floor = legend->floor == NO_SYMBOL ? 0 : sheet->counts[legend->floor];
    if (sheet->counts[symbol] != 1 || is_doorway(legend, symbol) ||
        legend->evidence->claims.is_thing[symbol])
        return false;
    /* Among numbers, a digit stands out only if nearly all the other floor is of one kind. */
    bool is_plain = floor >= LEAST_FLOOR && 8 * floor >= 7 * (legend->view.floor_count - END_COUNT);
    if (symbol < FIRST_GLYPH || sheet->glyphs[symbol] == ANY_NUMBER)
        return symbol <= 9 && (!legend->evidence->is_numeric || (legend->is_stated && is_plain));
    /* These letters are slips for 1 and 0. */
    if (legend->evidence->is_numeric)
        return (glyph_is_letter(sheet->glyphs[symbol]) && !is_like(legend, symbol, TEXT("lIOo"))) ||
               !sheet->counts[0] || !sheet->counts[1];
    return floor > 2 || !is_like(legend, symbol, TEXT(FLOOR_GLYPHS));
}

/* One symbol may mark both ends: in the outer wall, or where that is closed. S is only a start. */
static void choose_pair(Legend *legend, const Border *border)
{
    const Sheet *sheet = legend->evidence->sheet;
    unsigned pair = NO_SYMBOL, others = 0;
    FOR_EACH_SYMBOL (symbol, sheet) {
        Role role = legend->roles[symbol];
        if (role != ROLE_WALL && role != ROLE_FLOOR && symbol != SYMBOL_BLANK) {
            others++;
            pair = symbol;
        }
    }
    if (others != 1 || sheet->counts[pair] != 2 || reading_has_end(sheet->reading, START) ||
        reading_has_end(sheet->reading, GOAL) || is_like(legend, pair, TEXT("SsＳ" COIN_GLYPHS)) ||
        is_doorway(legend, pair))
        return;
    bool is_in_wall = border->is_wall && legend->evidence->on_border[pair] == 2;
    bool is_enclosed = border->is_wall && !border->gap_count && legend->roles[pair] == ROLE_START;
    if (is_in_wall || is_enclosed || (legend->is_stated && legend->roles[pair] == ROLE_START))
        legend->roles[pair] = ROLE_LONE;
}

static void choose_lone(Legend *legend)
{
    unsigned count = 0;
    FOR_EACH_UNKNOWN (symbol, legend) {
        if (is_lone(legend, symbol) && is_like(legend, symbol, TEXT(PLAYER_GLYPHS)) &&
            lacks(legend, START))
            legend->roles[symbol] = ROLE_START;
        else
            count += is_lone(legend, symbol);
    }
    unsigned missing = (unsigned)lacks(legend, START) + lacks(legend, GOAL);
    FOR_EACH_UNKNOWN (symbol, legend)
        if (count == missing && is_lone(legend, symbol))
            legend->roles[symbol] = ROLE_LONE;
}

static bool is_other_floor(const Legend *legend, unsigned symbol)
{
    enum { ONE_IN = 4 };
    const Sheet *sheet = legend->evidence->sheet;
    /* With no walls at all, a second kind of floor is more likely the wall. */
    if (!legend->is_stated && !has(legend, ROLE_WALL) && sheet_typed(sheet, symbol) > 2)
        return false;
    /* In a table, an empty field is floor only if no number is. */
    if (symbol == SYMBOL_BLANK)
        return !legend->evidence->is_numeric || legend->floor > 1 || !sheet_typed(sheet, symbol) ||
               (legend->is_stated && !(sheet->counts[0] && sheet->counts[1]));
    /* A field of dollars may be a second kind of wall, and a few of O may be boulders. */
    if (sheet->glyphs[symbol] == '$')
        return legend->is_stated ||
               sheet->counts[symbol] <= MAX(A_FEW, legend->view.floor_count / ONE_IN);
    if (sheet->glyphs[symbol] == 'O' || (symbol == 0 && legend->evidence->is_numeric))
        return legend->is_stated;
    return legend->is_stated || is_doorway(legend, symbol) ||
           is_like(legend, symbol, TEXT(FLOOR_GLYPHS "○" COIN_GLYPHS));
}

/* A sign that is far rarer than the floor around it may have been meant as an end. */
static bool is_spare(const Legend *legend, unsigned symbol)
{
    enum { ONE_IN = 4 };
    const Sheet *sheet = legend->evidence->sheet;
    size_t count = sheet->counts[symbol];
    if (legend->evidence->is_numeric || is_doorway(legend, symbol) ||
        is_like(legend, symbol, TEXT(" " COIN_GLYPHS)))
        return is_lone(legend, symbol) && !is_like(legend, symbol, TEXT(COIN_GLYPHS));
    return legend->floor != NO_SYMBOL && count <= 2 &&
           ONE_IN * count <= sheet->counts[legend->floor];
}

/* Whether all the tiles of a symbol are ends that the query or a member has given. */
static bool is_given_end(const Legend *legend, unsigned symbol)
{
    size_t count = 0;
    for (size_t end = START; end <= GOAL; end++)
        count += is_at_given(legend, symbol, end);
    return count == legend->evidence->sheet->counts[symbol];
}

static void choose_other_floor(Legend *legend)
{
    FOR_EACH_UNKNOWN (symbol, legend) {
        /* game_rules.c sees to it that arrows point along a path. */
        if (glyph_is_arrow(legend->evidence->sheet->glyphs[symbol]) && !is_doorway(legend, symbol))
            legend->roles[symbol] = ROLE_TRAIL;
        else if (is_given_end(legend, symbol))
            legend->roles[symbol] = ROLE_FLOOR;
        else if (is_other_floor(legend, symbol))
            legend->roles[symbol] = is_spare(legend, symbol) ? ROLE_SPARE : ROLE_FLOOR;
    }
}

/* A path is drawn between walls, not round them, and in a table not in numbers. */
static void choose_drawn_path(Legend *legend)
{
    const Evidence *evidence = legend->evidence;
    unsigned first = legend_find(legend, ROLE_UNKNOWN);
    uint8_t roles[SYMBOL_COUNT];
    size_t on_border = 0;
    memcpy(roles, legend->roles, sizeof roles);
    FOR_EACH_UNKNOWN (symbol, legend) {
        roles[symbol] = ROLE_TRAIL;
        on_border += evidence->on_border[symbol];
    }
    if (first != NO_SYMBOL && (!evidence->is_numeric || first >= FIRST_GLYPH) &&
        has(legend, ROLE_WALL) && 2 * on_border <= evidence->border_length &&
        drawn_path_is_formed(evidence->sheet, roles))
        memcpy(legend->roles, roles, sizeof roles);
}

void legend_explain(Legend *legend, const Border *border)
{
    follow_claims(legend);
    choose_marker(legend, START, TEXT(START_GLYPHS "2"));
    choose_marker(legend, GOAL, TEXT(GOAL_GLYPHS "3"));
    choose_dots(legend);
    choose_pair(legend, border);
    choose_lone(legend);
    choose_other_floor(legend);
    choose_drawn_path(legend);
}

static void mark_ends(const Legend *legend, Reading *reading, size_t end)
{
    const Sheet *sheet = legend->evidence->sheet;
    if (reading_has_end(reading, end))
        return;
    FOR_EACH_SYMBOL (symbol, sheet)
        if (legend->roles[symbol] == (end == START ? ROLE_START : ROLE_GOAL))
            FOR_EACH_TILE (tile, sheet, symbol)
                reading_mark_end(reading, end, sheet_point(sheet, tile), END_FROM_MARKER);
}

void legend_mark(const Legend *legend, Reading *reading)
{
    static const SignKind kinds[] = {
        [ROLE_LONE] = SIGN_LONE, [ROLE_SPARE] = SIGN_SPARE, [ROLE_TRAIL] = SIGN_TRAIL};
    const Sheet *sheet = legend->evidence->sheet;
    mark_ends(legend, reading, START);
    mark_ends(legend, reading, GOAL);
    /* A path can be long, and is needed only to find an end or to check its arrows. */
    bool are_needed = !reading_has_endpoints(reading);
    FOR_EACH_SYMBOL (symbol, sheet)
        are_needed |= legend->roles[symbol] > ROLE_GOAL && glyph_is_arrow(sheet->glyphs[symbol]);
    FOR_EACH_SYMBOL (symbol, sheet) {
        size_t uses = 0;
        if (legend->roles[symbol] <= ROLE_GOAL || !are_needed)
            continue;
        FOR_EACH_TILE (tile, sheet, symbol) {
            Point at = sheet_point(sheet, tile);
            const char *where = uses < USES_KEPT ? sheet->first_uses[symbol][uses++]
                                                 : BUFFER_ITEMS(&sheet->rows, SheetRow)[at.y].where;
            reading_add_sign(reading, (ReadSign){kinds[legend->roles[symbol]],
                                                 sheet->glyphs[symbol], at, where});
        }
    }
}
