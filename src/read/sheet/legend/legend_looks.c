/*
 * Four tests are tried in turn, and the first that applies decides:
 *
 * 1. Of just two main symbols, the inner one looks heavier than the border's, so they are weighed.
 * 2. The border is drawn in pieces of line, such as + - |, which are then all wall.
 * 3. One symbol fills enough of the border.
 * 4. There is no outer wall, but only one symbol looks like neither floor nor a marker.
 */
#include "read/sheet/legend/legend_looks.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/legend/wall_list.h"

static bool looks_like(const Legend *legend, unsigned symbol, Text glyphs)
{
    return glyph_rank(legend->sheet->glyphs[symbol], glyphs) != 0;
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

static unsigned commonest_on_border(const Legend *legend)
{
    unsigned most = SYMBOL_BLANK;
    FOR_EACH_UNKNOWN (symbol, legend)
        if (legend->on_border[symbol] > legend->on_border[most])
            most = symbol;
    return most;
}

/* A line of dashes never lies right upon another, as rows of floor do. */
static bool is_stacked(const Sheet *sheet, unsigned symbol)
{
    for (size_t i = sheet->width; i < sheet->symbols.size; i++)
        if (sheet_at(sheet, i) == symbol && sheet_at(sheet, i - sheet->width) == symbol)
            return true;
    return false;
}

/* Two symbols that could each be the wall: the commonest on the border, and one more. */
typedef struct {
    unsigned outer, inner;
    bool is_whole; /* the outer one fills the border, but for doors */
    bool has_markers;
} WallCandidates;

static bool find_candidates(const Legend *legend, WallCandidates *candidates)
{
    const Sheet *sheet = legend->sheet;
    unsigned outer = commonest_on_border(legend), count = 0, solid = 0;
    *candidates = (WallCandidates){outer, .is_whole = legend->on_border[outer] + USUAL_DOORS >=
                                                      legend->border_length};
    bool has_floor = false, has_lines = false;
    FOR_EACH_UNKNOWN (symbol, legend) {
        bool marker =
            glyph_is_marker(sheet->glyphs[symbol]) && sheet->counts[symbol] <= MOST_MARKERS;
        candidates->has_markers |= marker;
        if (symbol == outer || marker)
            continue;
        has_lines |=
            glyph_is_vertical(sheet->glyphs[symbol]) || glyph_is_box_line(sheet->glyphs[symbol]);
        if (looks_like(legend, symbol, TEXT(FLOOR_GLYPHS))) {
            has_floor |= legend_typed(legend, symbol) > (symbol != SYMBOL_BLANK);
        } else if (sheet->counts[symbol] > 1) {
            candidates->inner = symbol;
            count++;
        }
    }
    if (count_like(legend, TEXT(SOLID_GLYPHS), &solid) != 1 || solid == outer)
        return count == 1 && !has_floor;
    candidates->inner = solid;
    return !has_lines && (!has_floor || (sheet->glyphs[outer] == '-' && is_stacked(sheet, outer)));
}

/* From 0 for what is nearly always floor to 4 for what is nearly always wall. */
static int weight_of(const Legend *legend, unsigned symbol)
{
    return looks_like(legend, symbol, TEXT(SOLID_GLYPHS))   ? 4
           : looks_like(legend, symbol, TEXT(WALL_GLYPHS))  ? 3
           : looks_like(legend, symbol, TEXT(FLOOR_GLYPHS)) ? 0
           : looks_like(legend, symbol, TEXT(FAINT_GLYPHS)) ? 1
                                                            : 2;
}

/*
 * The border's symbol is usually the wall, but it is the floor of a maze that has no outer wall.
 * Where the other symbol looks heavier, both readings are weighed: by how the symbols look, by
 * whether the border is whole, and by whether it encloses one floor or several islands.
 */
static bool take_by_weighing(Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    WallCandidates candidates;
    if (!find_candidates(legend, &candidates))
        return false;
    int outer = weight_of(legend, candidates.outer), inner = weight_of(legend, candidates.inner);
    if (inner == 1 && outer > inner && !candidates.is_whole) {
        legend->roles[candidates.outer] = ROLE_WALL;
        legend->roles[candidates.inner] = ROLE_FLOOR;
        return true;
    }
    if (outer >= MIN(inner, 3) || (outer == 0 && candidates.outer != 0))
        return false;
    bool solid = inner == 4;
    bool encloses = candidates.is_whole && !solid && sheet_has_one_floor(sheet, candidates.outer);
    /* Zeros are floor by convention, unless they plainly enclose the endpoints. */
    if (outer == 0 && !(encloses && candidates.has_markers))
        return false;
    bool outer_is_wall = encloses || (candidates.is_whole && outer == 2 && !solid);
    unsigned wall = outer_is_wall ? candidates.outer : candidates.inner;
    unsigned floor = outer_is_wall ? candidates.inner : candidates.outer;
    legend->roles[wall] = ROLE_WALL;
    legend->roles[floor] = ROLE_FLOOR;
    bool evident =
        outer_is_wall ? encloses && inner < 3 : !candidates.is_whole || (solid && outer == 1);
    if (!evident)
        task_warn(
            sheet->reading->task,
            NOTICE("wall_guessed", .parameter = "wall", .value = sheet_name(sheet, wall).text),
            "%s was taken for wall and %s for floor. If it is the other way round, name the "
            "wall with wall=.",
            sheet_name(sheet, wall).text, sheet_name(sheet, floor).text);
    return true;
}

/* The less a symbol looks like wall, the more of the border it has to fill. */
static bool take_border(Legend *legend)
{
    enum { IF_WALL_LIKE = 50, OTHERWISE = 80 }; /* percent */
    unsigned most = commonest_on_border(legend), solid = 0;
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

bool legend_judge_looks(Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    Reading *reading = sheet->reading;
    FOR_EACH_UNKNOWN (symbol, legend)
        if (looks_like(legend, symbol, TEXT("▀▄▌▐")))
            return reading_fail(reading, sheet->first_uses[symbol][0], ERROR_INVALID_MAZE, "wall",
                                "Half blocks such as %s hold two tiles in one character, which is "
                                "not read. Draw one tile with each character.",
                                sheet_name(sheet, symbol).text);
    if (take_by_weighing(legend) || take_line_pieces(legend) || take_border(legend) ||
        take_by_looks(legend))
        return true;
    reading_fail_with(reading, sheet->first_uses[sheet_at(sheet, 0)][0],
                      FACTS(ERROR_AMBIGUOUS_BODY, .remedy = REMEDY_NAME_WALLS, .parameter = "wall",
                            .reason = "no_wall_symbol"),
                      "The body does not look like a maze: no character stands out as the wall.");
    wall_list_offer_either(legend);
    return false;
}
