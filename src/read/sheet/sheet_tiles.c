/*
 * legend/choose.c picks a reading of the symbols. The maze is made from it only if it is a clear
 * winner that explains every symbol, and if the route does not depend on anything else that is in
 * doubt: a row of the wrong length, spaces that may be indentation, or the paper round the maze.
 */
#include "read/sheet/sheet_tiles.h"

#include "read/ends/doubtful_tiles.h"
#include "read/ends/find_ends.h"
#include "read/ends/outline.h"
#include "read/ends/start_markers.h"
#include "read/sheet/game_rules.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/legend/describe.h"
#include "read/sheet/legend/refusals.h"
#include "read/sheet/rows.h"
#include "read/sheet/tile_values.h"
#include "read/sheet/uneven_rows.h"

/* Two columns of assorted numbers, which no reading explains, are the places of the walls. */
static bool check_not_points(const Legend *legend)
{
    enum { LEAST_POINTS = 4 };
    const Sheet *sheet = legend->evidence->sheet;
    bool is_assorted = legend_find(legend, ROLE_UNKNOWN) < SYMBOL_OTHER || sheet->counts[2] > 1;
    return sheet->width != 2 || sheet->height < LEAST_POINTS || sheet->is_packed ||
           legend->is_stated || !is_assorted ||
           reading_fail_with(sheet->reading, BUFFER_ITEMS(&sheet->rows, SheetRow)->where,
                             FACTS(ERROR_INVALID_MAZE, .reason = "list_of_points"),
                             "Each row has two numbers, so this looks like a list of points "
                             "rather than a grid. Send a value for every tile.");
}

static bool check_symbols(const Legend *legend)
{
    const Sheet *sheet = legend->evidence->sheet;
    bool is_plain[SYMBOL_COUNT] = {false};
    FOR_EACH_SYMBOL (symbol, sheet) {
        is_plain[symbol] = legend->is_wall[symbol] || symbol == legend->floor;
        if (!legend->is_stated && glyph_rank(sheet->glyphs[symbol], TEXT("▀▄▌▐")))
            return reading_fail(sheet->reading, sheet->first_uses[symbol][0], ERROR_INVALID_MAZE,
                                "wall",
                                "Half blocks such as %s hold two tiles in one character, which is "
                                "not read. Draw one tile with each character.",
                                sheet_name(sheet, symbol).text);
    }
    return game_rules_check_symbols(sheet, is_plain);
}

static size_t floor_in_row(const TileView *view, size_t y)
{
    size_t count = 0;
    for (int32_t x = 0; x < view->width; x++)
        count += view_is_floor(view, (Point){x, (int32_t)y});
    return count;
}

/* An empty line is a corridor or nothing, unless outer walls on both sides show two mazes. */
static bool check_single_maze(const Legend *legend)
{
    const Sheet *sheet = legend->evidence->sheet;
    const SheetRow *rows = BUFFER_ITEMS(&sheet->rows, SheetRow);
    for (size_t y = LEAST_MAZE_ROWS; y + LEAST_MAZE_ROWS <= sheet->height; y++) {
        size_t next = y;
        while (next + LEAST_MAZE_ROWS <= sheet->height && !rows[next].length)
            next++;
        if ((next > y || y == sheet->first_break) && next + LEAST_MAZE_ROWS <= sheet->height &&
            floor_in_row(&legend->view, y - 1) + floor_in_row(&legend->view, next) <=
                (next > y ? 0 : USUAL_DOORS))
            return rows_refuse_several(sheet->reading, rows[next].where);
        y = next;
    }
    return true;
}

static bool check_starts(const Legend *legend)
{
    const Sheet *sheet = legend->evidence->sheet;
    StartMarkers starts = {0};
    unsigned last = 0;
    FOR_EACH_SYMBOL (symbol, sheet) {
        size_t uses = 0;
        if (legend->roles[symbol] == ROLE_START && !reading_has_end(sheet->reading, START))
            FOR_EACH_TILE (tile, sheet, last = symbol)
                start_markers_add(&starts, sheet_point(sheet, tile),
                                  sheet->first_uses[symbol][uses++ > 0]);
    }
    return start_markers_check(sheet->reading, &starts, sheet_name(sheet, last).text);
}

static bool make_grid(const Legend *legend)
{
    const Sheet *sheet = legend->evidence->sheet;
    Reading *reading = sheet->reading;
    if (!reading_create_grid(reading, &shape_tiles, sheet->width, sheet->height))
        return false;
    const Symbol *restrict symbols = legend->view.values;
    uint8_t *restrict floor = reading->maze.grid.inside;
    for (size_t i = 0, size = sheet->symbols.size; i < size; i++)
        floor[i] = legend->is_floor[symbols[i]];
    return true;
}

/* With no outer wall, blanks down the whole left side may be indentation or a corridor. */
static bool check_lost_columns(const Trial *trial)
{
    const Sheet *sheet = trial->legend.evidence->sheet;
    Reading *reading = sheet->reading;
    DoubtfulTiles tiles = {reading, trial->legend.view, .has_left_corridor = true};
    bool rests_on_corner = end_source_is_corner(reading->ends[START].source);
    if (!sheet->lost_columns || trial->border.is_wall || trial->legend.floor != SYMBOL_BLANK ||
        (!rests_on_corner && !doubtful_tiles_matter(&tiles)))
        return task_ok(reading->task);
    return reading_fail_with(reading, BUFFER_ITEMS(&sheet->rows, SheetRow)->where,
                             FACTS(ERROR_AMBIGUOUS_BODY, .reason = "margin_unclear"),
                             "Every row begins with blanks, which could be indentation or a "
                             "corridor. Remove them, or write the floor as dots or zeros.");
}

static bool settle_ends(const Trial *trial, uint8_t *outside, const UnevenRows *uneven)
{
    Reading *reading = trial->legend.evidence->sheet->reading;
    if (trial->ends.doubt == ENDS_AT_GAPS && uneven->cut && !outside)
        return uneven_rows_refuse(uneven, uneven->cut);
    if (!ends_complete(reading, &trial->border) || !game_rules_check_arrows(reading) ||
        !uneven_rows_check_route(uneven) || !check_lost_columns(trial))
        return false;
    DoubtfulTiles tiles = {reading, trial->legend.view};
    if (outside && doubtful_outside_matters(&tiles, outside, &trial->border))
        for (size_t i = 0; i < reading->maze.grid.size; i++)
            reading->maze.grid.inside[i] &= !outside[i];
    return task_ok(reading->task);
}

static uint8_t *find_outside(Trial *trial)
{
    const Legend *legend = &trial->legend;
    const Sheet *sheet = legend->evidence->sheet;
    /* Where the floor is typed, the blanks still mark what is outside. */
    bool has_blanks = 4 * (size_t)legend->evidence->on_border[SYMBOL_BLANK] > trial->border.open;
    return has_blanks ? outline_find(sheet->reading->task, &legend->view, &trial->border) : NULL;
}

OuterWall sheet_outer_wall(Sheet *sheet)
{
    Ranking *ranking = sheet->symbols.size ? ranking_make(sheet) : NULL;
    if (!ranking)
        return OUTER_WALL_RECTANGLE;
    Trial *trial = ranking->leader;
    if (sheet->lost_columns && find_outside(trial))
        return OUTER_WALL_SHAPED;
    bool is_open = trial->legend.floor == SYMBOL_BLANK && trial->border.open > USUAL_DOORS &&
                   4 * trial->border.open >= trial->border.length;
    return is_open || !trial->border.length ? OUTER_WALL_NONE : OUTER_WALL_RECTANGLE;
}

bool sheet_to_tiles(Sheet *sheet)
{
    Reading *reading = sheet->reading;
    if (reading->numbers != NUMBERS_ARE_TILES)
        return values_to_tiles(sheet);
    if (!sheet->symbols.size)
        return reading_create_grid(reading, &shape_tiles, 0, 0);
    ends_take_query(reading);
    Ranking *ranking = ranking_make(sheet);
    if (!ranking)
        return false;
    Trial *leader = ranking->leader;
    const Legend *legend = &leader->legend;
    UnevenRows uneven;
    if (!check_single_maze(legend) || !check_not_points(legend) || !check_symbols(legend))
        return false;
    if (legend_find(legend, ROLE_UNKNOWN) != NO_SYMBOL)
        return refuse_unexplained(ranking);
    if (!uneven_rows_check(leader, &uneven))
        return false;
    uint8_t *outside = uneven.broken ? NULL : find_outside(leader);
    bool has_end_in_wall = leader->has_ends_in_wall && !outside && !ranking->is_unlike_maze;
    if (!ranking->is_clear && !has_end_in_wall)
        return refuse_unclear(ranking);
    if (!check_starts(legend) || !make_grid(legend))
        return false;
    if (has_end_in_wall)
        return refuse_end_in_wall(ranking);
    ranking_describe(ranking);
    legend_mark(legend, reading);
    if (!reading->options->is_for_queries && !settle_ends(leader, outside, &uneven))
        return false;
    task_free(reading->task, outside);
    buffer_free(&sheet->symbols);
    return task_ok(reading->task);
}
