/* The checks are those of a maze of tiles, so the walls become tiles where that is needed. */
#include "read/sheet/art/line_ends.h"

#include "read/ends/doubtful_tiles.h"
#include "read/ends/find_ends.h"
#include "read/ends/outline.h"
#include "read/formats/cells/sides.h"
#include "read/sheet/game_rules.h"
#include "read/sheet/glyphs.h"

/* A post is wall only if a wall meets it, so that the empty cells round a shaped maze are open. */
static TileView view_of_walls(const LineWalls *walls)
{
    static const bool is_floor[] = {true, false};
    const Reading *reading = walls->rows->reading;
    size_t width = 2 * (size_t)reading->maze.grid.width + 1,
           height = 2 * (size_t)reading->maze.grid.height + 1;
    uint8_t *tiles = task_zalloc(reading->task, width, height);
    TileView view = {tiles, is_floor, tiles ? (int32_t)width : 0, tiles ? (int32_t)height : 0};
    for (size_t y = 0; tiles && y < height; y += 2) {
        for (size_t x = 0; x < width; x += 2) {
            uint8_t sides = *line_sides(walls, x / 2, y / 2), *post = tiles + y * width + x;
            if (sides & EAST_DRAWN && y > 0)
                *post = *(post - width) = *(post - 2 * width) = 1;
            if (sides & SOUTH_DRAWN && x > 0)
                *post = post[-1] = post[-2] = 1;
        }
    }
    for (size_t i = 0; tiles && i < width * height; i++)
        view.floor_count += !tiles[i];
    return view;
}

static bool lacks_a_corner(const LineWalls *walls)
{
    const Grid *grid = &walls->rows->reading->maze.grid;
    for (size_t right = 0; right < 2; right++)
        for (size_t below = 0; below < 2; below++)
            if (!(*line_sides(walls, right * grid->width, below ? grid->height : 1) & EAST_DRAWN) &&
                !(*line_sides(walls, right ? grid->width : 1, below * grid->height) & SOUTH_DRAWN))
                return true;
    return false;
}

/* The cell within the outer wall that a tile belongs to. */
static Point cell_of(const TileView *view, const uint8_t *outside, Point tile)
{
    Point after = {tile.x | 1, tile.y | 1};
    bool is_within = after.x < view->width && after.y < view->height &&
                     !outside[(size_t)after.y * (size_t)view->width + (size_t)after.x];
    return is_within ? (Point){tile.x / 2, tile.y / 2}
                     : (Point){(tile.x - 1) / 2, (tile.y - 1) / 2};
}

static bool settle_shaped(DoubtfulTiles *tiles, uint8_t *outside, const Border *rim)
{
    Reading *reading = tiles->reading;
    const Grid *grid = &reading->maze.grid;
    const TileView *view = &tiles->view;
    Border border = border_of_cells(reading->task, grid, &(Buffer){0});
    for (size_t i = 0; i < BUFFER_COUNT(&rim->gaps, GapTile); i++)
        border_add_gap(&border, cell_of(view, outside, BUFFER_ITEMS(&rim->gaps, GapTile)[i].at));
    for (size_t i = 0; i < 2; i++)
        border.corners[i] = cell_of(view, outside, rim->corners[i]);
    if (!ends_complete(reading, &border))
        return false;
    if (!doubtful_outside_matters(tiles, outside, rim))
        return task_ok(reading->task);
    for (Cell cell = 0; cell < grid->size; cell++) {
        Point at = grid_point(grid, cell);
        if (outside[(2 * (size_t)at.y + 1) * (size_t)view->width + 2 * (size_t)at.x + 1])
            FOR_EACH_DIRECTION (side, grid->open[cell])
                grid_unlink(grid, cell, side);
    }
    return true;
}

/*
 * A micromouse maze is closed and square, and its start, at the bottom left, opens only to the
 * north. The goal in its middle is a room, or else its posts are written as its own tools do.
 */
static bool is_contest(const LineWalls *walls)
{
    enum { CLASSIC = 16, HALF_SIZE = 32 };
    const Reading *reading = walls->rows->reading;
    const Grid *grid = &reading->maze.grid;
    int32_t side = (int32_t)grid->width;
    if ((side != CLASSIC && side != HALF_SIZE) || grid->height != grid->width ||
        reading->gaps.size || reading->signs.size || reading->ends[START].points.size ||
        grid->open[grid_cell(grid, (Point){0, side - 1})] != BIT(NORTH))
        return false;
    unsigned upper = grid->open[grid_cell(grid, (Point){side / 2 - 1, side / 2 - 1})];
    unsigned lower = grid->open[grid_cell(grid, (Point){side / 2, side / 2})];
    return walls->lattice.post == 'o' ||
           (upper & BIT(EAST) && upper & BIT(SOUTH) && lower & BIT(WEST) && lower & BIT(NORTH));
}

static bool has_end_at(const Reading *reading, Point cell)
{
    for (size_t end = START; end <= GOAL; end++)
        for (size_t i = 0; i < BUFFER_COUNT(&reading->ends[end].points, Point); i++)
            if (point_equals(BUFFER_ITEMS(&reading->ends[end].points, Point)[i], cell))
                return true;
    return false;
}

/*
 * A line that ends early has lost its last walls, unless it is only the door of an end. Marks
 * those in `tiles`, if that is given, and returns the first such line.
 */
static const Text *find_cut_lines(const LineWalls *walls, DoubtfulTiles *tiles)
{
    const Rows *rows = walls->rows;
    const Reading *reading = rows->reading;
    Axis x = walls->lattice.x, y = walls->lattice.y;
    const Text *first = NULL;
    size_t top = y.first + (walls->lattice.style == STYLE_UNDERSCORES);
    for (size_t line = top; line <= y.last && !rows_interrupted(rows, line); line++) {
        size_t length = glyph_count(rows->at[line]) + rows_spaces_after(reading, rows->at[line]);
        bool is_wall_line = y.pitch > 1 && (line - y.first) % y.pitch == 0;
        size_t row = (line - y.first + y.pitch - 1) / y.pitch;
        Point door = {(int32_t)reading->maze.grid.width - 1, (int32_t)MAX(row, 1) - 1};
        if (length > x.last || (!is_wall_line && has_end_at(reading, door)))
            continue;
        first = first ? first : &rows->at[line];
        size_t column = (MAX(length, x.first + 1) - x.first - 1) / x.pitch;
        if (tiles)
            doubtful_mark_row(tiles, 2 * (int32_t)column + (is_wall_line ? 1 : 2),
                              2 * (int32_t)row - (!is_wall_line && row > 0));
    }
    return first;
}

static bool refuse_cut(const Reading *reading, const Text *line)
{
    return reading_fail_with(reading, line->data + line->size,
                             FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
                             "This line is shorter than the others, and may have lost some walls. "
                             "Complete it, with spaces if it ends in a gap.");
}

bool line_ends_settle(const LineWalls *walls)
{
    Reading *reading = walls->rows->reading;
    Task *task = reading->task;
    if (reading->options->is_for_queries)
        return true;
    if (is_contest(walls))
        sides_mark_contest(reading);
    DoubtfulTiles tiles = {reading};
    bool is_shaped = reading->gaps.size && lacks_a_corner(walls);
    if (is_shaped) {
        tiles.view = view_of_walls(walls);
        Border rim = border_of_tiles(task, &tiles.view);
        uint8_t *outside = task_ok(task) ? outline_find(task, &tiles.view, &rim) : NULL;
        if (outside && rim.gap_count <= A_FEW_DOORS + BUFFER_COUNT(&reading->gaps, Point) / 4)
            return settle_shaped(&tiles, outside, &rim) && game_rules_check_arrows(reading);
    }
    if (!ends_complete(reading, NULL)) {
        const Text *cut = find_cut_lines(walls, NULL);
        bool is_cause = cut && BUFFER_COUNT(&reading->gaps, Point) % 2 && !reading->signs.size &&
                        !reading->notes.size && task_recover(task, ERROR_AMBIGUOUS_BODY);
        return is_cause && refuse_cut(reading, cut);
    }
    const Text *cut = find_cut_lines(walls, NULL);
    if (cut && BUFFER_COUNT(&reading->gaps, Point) <= reading->maze.grid.width + USUAL_DOORS) {
        tiles.view = is_shaped ? tiles.view : view_of_walls(walls);
        find_cut_lines(walls, &tiles);
        if (task_ok(task) && doubtful_tiles_matter(&tiles))
            return refuse_cut(reading, cut);
    }
    return task_ok(task) && game_rules_check_arrows(reading);
}
