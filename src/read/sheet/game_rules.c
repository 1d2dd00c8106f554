#include "read/sheet/game_rules.h"

#include "read/ends/border.h"
#include "read/sheet/glyphs.h"

typedef struct {
    const Sheet *sheet;
    const bool *is_plain;
} Symbols;

static size_t count_of(const Symbols *symbols, char glyph)
{
    Symbol symbol = symbols->sheet->of_ascii[(uint8_t)glyph];
    return symbol && !symbols->is_plain[symbol] ? symbols->sheet->counts[symbol] : 0;
}

static const char *place_of(const Symbols *symbols, char glyph)
{
    return symbols->sheet->first_uses[symbols->sheet->of_ascii[(uint8_t)glyph]][0];
}

static bool refuse(const Reading *reading, const char *where, Facts facts, const char *what)
{
    return reading_fail_with(reading, where, facts,
                             "%s looks like %s. That is a rule which is not followed in text, so "
                             "the route could break it.",
                             facts.value, what);
}

/* A key is a small letter and its door the capital, or they are K and D. */
static bool check_locks(const Symbols *symbols)
{
    const Reading *reading = symbols->sheet->reading;
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        char door = (char)letter;
        bool is_pair = count_of(symbols, to_lower(door)) == 1 && !strchr("SGEC", door);
        if (count_of(symbols, door) &&
            (is_pair || (door == 'D' && count_of(symbols, 'K') + count_of(symbols, 'k'))))
            return refuse(reading, place_of(symbols, door),
                          FACTS(ERROR_INVALID_MAZE, .reason = "locked_door",
                                .value = (char[]){'\'', door, '\'', '\0'}),
                          "a locked door with a key; a JSON maze can give those as \"locks\"");
    }
    return true;
}

/* Sokoban has a player, and as many boxes as there are dots to push them onto. */
static bool check_boxes(const Symbols *symbols)
{
    const Sheet *sheet = symbols->sheet;
    Symbol dot = sheet->of_ascii['.'];
    size_t targets = (dot ? sheet->counts[dot] : 0) + count_of(symbols, '+');
    size_t players = 0;
    for (const char *player = "@&+Pp"; *player; player++)
        players += count_of(symbols, *player);
    for (const char *box = "$Bb"; *box && players == 1; box++)
        if (targets && count_of(symbols, *box) == targets && !count_of(symbols, 'G') &&
            !count_of(symbols, 'E'))
            return refuse(sheet->reading, place_of(symbols, *box),
                          FACTS(ERROR_INVALID_MAZE, .reason = "box_to_push",
                                .value = (char[]){'\'', *box, '\'', '\0'}),
                          "a box to push, as in Sokoban");
    return true;
}

bool game_rules_check_symbols(const Sheet *sheet, const bool is_plain[SYMBOL_COUNT])
{
    Symbols symbols = {sheet, is_plain};
    return check_locks(&symbols) && check_boxes(&symbols);
}

static Point heading_of(uint32_t arrow)
{
    return (Point){!!glyph_rank(arrow, TEXT(">→⇒⇨➡↗↘")) - !!glyph_rank(arrow, TEXT("<←⇐⇦⬅↖↙")),
                   !!glyph_rank(arrow, TEXT("v↓⇓⇩⬇↘↙")) - !!glyph_rank(arrow, TEXT("^↑⇑⇧⬆↖↗"))};
}

/* What lies on each tile, as far as an arrow that points at it is concerned. */
enum { NOTHING, TRAIL, AN_END, STATED_START };

static uint8_t *map_trail(const Reading *reading)
{
    const Grid *grid = &reading->maze.grid;
    const ReadSign *signs = BUFFER_ITEMS(&reading->signs, ReadSign);
    uint8_t *map = task_zalloc(reading->task, grid->size, 1);
    for (size_t i = 0; map && i < BUFFER_COUNT(&reading->signs, ReadSign); i++)
        if (signs[i].kind != SIGN_LABEL && grid_contains(grid, signs[i].at))
            map[grid_cell(grid, signs[i].at)] = TRAIL;
    for (size_t end = START; map && end <= GOAL; end++) {
        const ReadEnd *given = &reading->ends[end];
        const Point *points = BUFFER_ITEMS(&given->points, Point);
        for (size_t i = 0; i < BUFFER_COUNT(&given->points, Point); i++)
            if (grid_contains(grid, points[i]))
                map[grid_cell(grid, points[i])] =
                    end == START && given->source <= END_FROM_MARKER ? STATED_START : AN_END;
    }
    return map;
}

/* Where an arrow leads: in one step, or in two, since some programs mark only the cells. */
static uint8_t follow(const Grid *grid, const uint8_t *map, ReadSign arrow)
{
    Point step = heading_of(arrow.glyph), at = arrow.at;
    for (int i = 0; i < 2; i++) {
        at = (Point){at.x + step.x, at.y + step.y};
        if (!grid_is_inside(grid, at))
            break;
        if (map[grid_cell(grid, at)])
            return map[grid_cell(grid, at)];
    }
    return NOTHING;
}

bool game_rules_check_arrows(const Reading *reading)
{
    const Grid *grid = &reading->maze.grid;
    const ReadSign *signs = BUFFER_ITEMS(&reading->signs, ReadSign), *first = NULL, *stray = NULL;
    const uint8_t *map = NULL;
    size_t arrows = 0, exits = 0;
    bool are_alike = true, bend = false;
    for (size_t i = 0; i < BUFFER_COUNT(&reading->signs, ReadSign); i++) {
        const ReadSign *sign = &signs[i];
        if (!glyph_is_arrow(sign->glyph) || !grid_contains(grid, sign->at))
            continue;
        map = map ? map : map_trail(reading);
        if (!map || task_interrupted(reading->task, i))
            return false;
        if (map[grid_cell(grid, sign->at)] != TRAIL)
            continue;
        uint8_t target = follow(grid, map, *sign);
        first = arrows++ ? first : sign;
        exits += target == AN_END;
        stray = !stray && (target == NOTHING || target == STATED_START) ? sign : stray;
        are_alike &= sign->glyph == first->glyph;
        bend |= sign->at.x != first->at.x && sign->at.y != first->at.y;
    }
    if (!arrows)
        return true;
    /* A path begins beside the start, and may use one sign throughout, however it turns. */
    bool leaves_start = false;
    const Buffer *start = &reading->ends[START].points;
    for (size_t i = 0; start->size && i < BUFFER_COUNT(&reading->signs, ReadSign); i++)
        leaves_start |= steps_between(signs[i].at, *BUFFER_ITEMS(start, Point)) <= 2;
    if (leaves_start &&
        (stray ? are_alike && bend && arrows > A_FEW_DOORS : exits > 0 && arrows > 1))
        return true;
    stray = stray ? stray : first;
    const char *name = task_format(reading->task, "'%s'", glyph_excerpt(stray->glyph).text);
    return name && refuse(reading, stray->where,
                          FACTS(ERROR_INVALID_MAZE, .reason = "one_way_arrow", .value = name,
                                .point = POSITION(stray->at.x, stray->at.y)),
                          "a one-way arrow, since it is no part of a path to the goal");
}
