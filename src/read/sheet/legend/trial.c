/*
 * What speaks for and against taking some symbols for wall:
 *
 * - How they look, and how the floor looks. By custom 1 is wall, with a lead of 7 over 0.
 * - What the notes claim.
 * - Whether they close the border, and lie like the walls between cells.
 * - Whether every other symbol is explained, and the ends are on floor.
 * - Whether the floor joins the ends, and is all one piece.
 *
 * Evidence that could be chance in a small grid counts for less there. No check decides by itself:
 * a maze may have no path, and a title may look like a legend. tests/read/test_conventions.c and
 * test_damage.c try the weights on mazes of every style.
 */
#include "read/sheet/legend/trial.h"

#include "base/flood_fill.h"
#include "read/ends/find_ends.h"
#include "read/sheet/glyphs.h"

/* Points of doubt. The MOST_FOR_ ones and MARKED_AND_WHOLE are taken off, not added. */
enum {
    NO_WALLS = 2,
    NO_FLOOR = 4,
    LONE_WALL = 4,
    AGAINST_LEGEND = 16,
    AGAINST_TITLE = 3,
    CUSTOM_IN_DOUBT = 7,
    MOSTLY_WALL = 2, /* and again if nearly all */
    BORDER_BY_CHANCE = 2,
    MOST_FOR_WHOLE_BORDER = 14,
    MOST_FOR_BROKEN_BORDER = 5,
    MOST_FOR_LATTICE = 6,
    UNEXPLAINED = 8,
    DRAWN_PATH = 2,
    STATED_END_IN_WALL = 6,
    GUESSED_END_IN_WALL = 3,
    ENDS_UNSURE = 4,
    NO_PATH = 3,
    FLOOR_IN_PIECES = 2,
    MARKED_AND_WHOLE = 3,
};

typedef struct {
    int as_wall, as_floor;
} Look;

static Look look_of(const Sheet *sheet, unsigned symbol)
{
    static const struct {
        const char *glyphs;
        Look look;
    } looks[] = {
        {SOLID_GLYPHS, {0, 16}}, {"1", {0, 1}},  {"w", {3, 2}},
        {WALL_GLYPHS, {1, 5}},   {"+|", {2, 5}}, {FAINT_GLYPHS, {4, 1}},
        {"Oo", {5, 0}},          {"0", {6, 0}},  {FLOOR_GLYPHS, {7, 0}},
    };
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        if (glyph_rank(sheet->glyphs[symbol], text_of(looks[i].glyphs)))
            return looks[i].look;
    double value = 0;
    sheet_value_of(sheet, symbol, &value);
    /* 255 is a bitmap's white. */
    return value == UINT8_MAX ? (Look){5, 0} : value < 0 ? (Look){2, 4} : (Look){3, 2};
}

static int doubt_looks(const Legend *legend)
{
    const Sheet *sheet = legend->evidence->sheet;
    size_t walls = sheet->symbols.size - legend->view.floor_count;
    int as_wall = !walls && legend->is_wall[0] ? look_of(sheet, 0).as_wall : NO_WALLS, kinds = 0;
    FOR_EACH_SYMBOL (symbol, sheet)
        if (legend->is_wall[symbol])
            as_wall = kinds++ ? MIN(as_wall, 1) : look_of(sheet, symbol).as_wall;
    /* A sign that appears once is as likely a marker. */
    unsigned wall = legend_find(legend, ROLE_WALL);
    bool is_lone =
        walls == 1 && as_wall > 1 && sheet->glyphs[wall] && sheet->glyphs[wall] != ANY_NUMBER;
    int doubt = as_wall + (is_lone ? LONE_WALL : 0);
    FOR_EACH_UNKNOWN (symbol, legend)
        if (as_wall && sheet->counts[symbol] > (as_wall == 1) &&
            glyph_rank(sheet->glyphs[symbol], TEXT(SOLID_GLYPHS)))
            return doubt + look_of(sheet, symbol).as_floor;
    if (legend->floor == NO_SYMBOL)
        return doubt + (as_wall ? NO_FLOOR : 0);
    return doubt + look_of(sheet, legend->floor).as_floor;
}

static int doubt_by_claims(const Legend *legend)
{
    const Claims *claims = &legend->evidence->claims;
    if (claims->casts_doubt)
        return legend->evidence->is_numeric && legend->is_wall[1] ? CUSTOM_IN_DOUBT : 0;
    FOR_EACH_SYMBOL (symbol, legend->evidence->sheet)
        if (claims->roles[symbol] == (legend->is_wall[symbol] ? ROLE_FLOOR : ROLE_WALL))
            return claims->is_firm ? AGAINST_LEGEND : AGAINST_TITLE;
    return 0;
}

/* A closed border counts for more if it is long, and its symbol is scarce inside. */
static int credit_border(const Border *border, const TileView *view)
{
    enum { DOOR_COST = 3 };
    size_t area = border_inner_area(border), closed = border->length - border->open;
    if (!border->is_wall || closed <= DOOR_COST * border->open)
        return 0;
    size_t floor = MIN(border_inner_floor(border, view), (2 * area + 2) / 3);
    uint64_t credit = (uint64_t)(closed - DOOR_COST * border->open) * floor / area / 2;
    credit -= MIN(credit, border->open || border->has_margin ? (size_t)BORDER_BY_CHANCE : 1);
    return (int)MIN(credit, border->gap_count <= A_FEW_DOORS ? MOST_FOR_WHOLE_BORDER
                                                             : MOST_FOR_BROKEN_BORDER);
}

static int credit_lattice(const Trial *trial)
{
    enum { ENOUGH_ROWS = 16 };
    Point first = trial->border.first, last = trial->border.last;
    int32_t across = last.x - first.x, down = last.y - first.y;
    if (!trial->border.is_wall || across % 2 || down % 2)
        return 0;
    for (int32_t y = 0; y <= MIN(down, ENOUGH_ROWS); y++)
        if (!lattice_fits_row(&trial->legend.view, first, last.x, first.y + y))
            return 0;
    return (int)MIN((int64_t)(across / 2) * (down / 2) * 2 / 3, MOST_FOR_LATTICE);
}

static int doubt_share(const Trial *trial)
{
    enum { LOW_PERCENT = 45, VERY_LOW_PERCENT = 30 };
    const TileView *view = &trial->legend.view;
    bool is_walled = trial->border.is_wall && trial->border.corner_source != END_FROM_CORNER;
    uint64_t area = is_walled ? border_inner_area(&trial->border)
                              : (uint64_t)view->width * (uint64_t)view->height;
    uint64_t floor = is_walled ? border_inner_floor(&trial->border, view) : view->floor_count;
    return MOSTLY_WALL *
           ((100 * floor < LOW_PERCENT * area) + (100 * floor < VERY_LOW_PERCENT * area));
}

void trial_check_walls(Trial *trial, const Evidence *evidence, const bool is_wall[SYMBOL_COUNT],
                       bool is_stated)
{
    const Legend *legend = &trial->legend;
    *trial = (Trial){0};
    legend_begin(&trial->legend, evidence, is_wall, is_stated);
    trial->border = border_of_tiles(evidence->sheet->reading->task, &legend->view);
    trial->looks = doubt_looks(legend);
    trial->credit = credit_border(&trial->border, &legend->view) + credit_lattice(trial);
    trial->prior = trial->looks + doubt_by_claims(legend);
    trial->doubt = trial->prior + doubt_share(trial) - trial->credit;
}

static Buffer copy_of(const Buffer *buffer)
{
    Buffer copy = {.task = buffer->task};
    buffer_append(&copy, buffer->data, buffer->size);
    return copy;
}

/* Whether both ends were guessed from a wall with gaps, which a small grid can have by chance. */
static bool ends_rest_on_wall(const Trial *trial)
{
    const EndSource *from = trial->ends.pairs[0].from;
    return from[START] >= END_FROM_GAP && from[GOAL] >= END_FROM_GAP && !trial->ends.doubt &&
           trial->border.gap_count > 0 && !trial->border.corners_are_open &&
           !trial->has_ends_in_wall;
}

static int doubt_ends(Trial *trial)
{
    const Legend *legend = &trial->legend;
    EndClues clues =
        ends_clues(&trial->marked, &legend->view, &trial->border, &legend->evidence->noted);
    trial->ends = ends_guess(&clues);
    int doubt = 0;
    for (size_t end = START; end <= GOAL; end++) {
        const Point *at = clues.known[end] || trial->ends.doubt ? clues.known[end]
                                                                : &trial->ends.pairs[0].at[end];
        if (at && !view_is_floor(&legend->view, *at)) {
            doubt += clues.known[end] ? STATED_END_IN_WALL : GUESSED_END_IN_WALL;
            trial->has_ends_in_wall = true;
        } else if (clues.known[end] && !border_contains(&trial->border, *at)) {
            doubt += trial->credit;
            trial->credit = 0;
        }
    }
    if (trial->ends.doubt == ENDS_IN_NOTE)
        return doubt + (trial->ends.count ? 0 : STATED_END_IN_WALL);
    return doubt + (trial->ends.doubt                  ? ENDS_UNSURE
                    : !ends_rest_on_wall(trial)        ? 0
                    : trial->credit < BORDER_BY_CHANCE ? ENDS_UNSURE + 1
                                                       : MAX(ENDS_UNSURE - trial->credit, 0));
}

static int doubt_of_no_path(const Trial *trial)
{
    return NO_PATH +
           (ends_rest_on_wall(trial) ? CLAMP(2 * ENDS_UNSURE - trial->credit, 0, ENDS_UNSURE) : 0);
}

void trial_check_symbols(Trial *trial)
{
    Legend *legend = &trial->legend;
    const Sheet *sheet = legend->evidence->sheet;
    legend_explain(legend, &trial->border);
    int worst = -UNEXPLAINED;
    FOR_EACH_UNKNOWN (symbol, legend)
        worst = MAX(worst, look_of(sheet, symbol).as_floor);
    trial->doubt += UNEXPLAINED + worst;
    trial->doubt += legend_find(legend, ROLE_TRAIL) == NO_SYMBOL ? 0 : DRAWN_PATH;
    Reading *marked = &trial->marked;
    *marked = *sheet->reading;
    for (size_t end = START; end <= GOAL; end++)
        marked->ends[end].points = copy_of(&marked->ends[end].points);
    marked->signs = copy_of(&marked->signs);
    legend_mark(legend, marked);
    if (!marked->options->is_for_queries && task_ok(marked->task))
        trial->doubt += doubt_ends(trial);
}

static bool reaches_goal(const Trial *trial, const FloodFill *fill)
{
    const Buffer *goals = &trial->marked.ends[GOAL].points, *gaps = &trial->border.gaps;
    const EndPair *pair = &trial->ends.pairs[0];
    bool by_gap = trial->ends.leaves_by_any_gap;
    size_t count = by_gap ? BUFFER_COUNT(gaps, GapTile) : MAX(BUFFER_COUNT(goals, Point), 1);
    for (size_t i = 0; i < count; i++) {
        Point at = by_gap        ? BUFFER_ITEMS(gaps, GapTile)[i].at
                   : goals->size ? BUFFER_ITEMS(goals, Point)[i]
                                 : pair->at[GOAL];
        if (view_is_floor(&trial->legend.view, at) &&
            fill->reached[(size_t)at.y * fill->width + (size_t)at.x])
            return true;
    }
    return false;
}

void trial_check_floor(Trial *trial)
{
    enum { MOST_BY_CHANCE = 25 }; /* tiles, whose floor may well be one piece by accident */
    const Reading *reading = &trial->marked;
    const TileView *view = &trial->legend.view;
    FloodFill fill;
    if (reading->options->is_for_queries || reading_rule(reading).diagonals)
        return;
    if (!trial->ends.count || trial->has_ends_in_wall) {
        trial->is_in_pieces = !reading->ends[START].points.size;
        return;
    }
    if (!flood_fill_create(reading->task, (uint32_t)view->width, (uint32_t)view->height, &fill))
        return;
    flood_fill_add(&fill, trial->ends.pairs[0].at[START].x, trial->ends.pairs[0].at[START].y);
    flood_fill_spread(&fill, view->values, view->is_floor);
    if (!trial->ends.doubt)
        trial->path = reaches_goal(trial, &fill) ? PATH_FOUND : PATH_NONE;
    if (trial->path == PATH_NONE)
        trial->doubt += doubt_of_no_path(trial);
    size_t floor =
        trial->border.has_margin ? border_inner_floor(&trial->border, view) : view->floor_count;
    if (fill.count < floor && (int64_t)view->width * view->height > MOST_BY_CHANCE)
        trial->doubt += FLOOR_IN_PIECES;
    bool is_whole = trial->path != PATH_NONE && 10 * fill.count >= 9 * floor;
    trial->is_in_pieces = reading_has_endpoints(reading) ? trial->path == PATH_NONE : !is_whole;
    if (is_whole && reading_has_endpoints(reading) && trial->border.is_wall &&
        !trial->border.corners_are_open)
        trial->doubt -= MARKED_AND_WHOLE;
    flood_fill_free(&fill);
}
