/*
 * Short rows are padded with floor, since editors strip trailing spaces. Where most rows end in one
 * outer wall, a row that does not has either lost only spaces, and is *open* at its end, or has
 * lost or gained a character, and is *broken*. Either is accepted only if the route is the same
 * whatever its doubtful tiles are.
 */
#include "read/sheet/uneven_rows.h"

#include "read/ends/doubtful_tiles.h"
#include "read/sheet/rows.h"

typedef enum { ROW_WHOLE, ROW_OPEN, ROW_BROKEN } RowState;

/* Where the walls of a rectangle end, as most rows have it. */
typedef struct {
    const Trial *trial;
    const Sheet *sheet;
    int32_t right, top, bottom;
    bool is_lattice; /* the rows that end there lie as in a maze of cells */
} Frame;

static int32_t last_wall(const TileView *view, int32_t y)
{
    int32_t x = view->width - 1;
    while (x >= 0 && view_is_floor(view, (Point){x, y}))
        x--;
    return x;
}

static int32_t walls_in_row(const Frame *frame, int32_t y)
{
    int32_t count = 0;
    for (int32_t x = 0; x <= frame->right; x++)
        count += !view_is_floor(&frame->trial->legend.view, (Point){x, y});
    return count;
}

static bool fits_lattice(const Frame *frame, int32_t y)
{
    Point corner = {frame->trial->border.first.x, frame->top};
    return lattice_fits_row(&frame->trial->legend.view, corner, frame->right, y);
}

/* False if the rows do not end in one outer wall, and so have no reason to be equally long. */
static bool find_frame(const Trial *trial, Frame *frame)
{
    enum { ROWS_TO_FIT = 16, SMALLEST_LATTICE = 5, FEW_ROWS = 3, ONE_ROW_IN = 8 };
    const TileView *view = &trial->legend.view;
    *frame = (Frame){trial, trial->legend.evidence->sheet, .top = -1, .is_lattice = true};
    int32_t lead = 0, alike = 0, walled = 0;
    /* A running majority vote finds the column in which most rows end. */
    for (int32_t y = 0; y < view->height; y++) {
        int32_t x = last_wall(view, y);
        frame->right = lead ? frame->right : x;
        if (x < 0)
            continue;
        lead += x == frame->right ? 1 : -1;
        frame->top = frame->top < 0 ? y : frame->top;
        frame->bottom = y;
    }
    if (frame->top < 0)
        return false;
    for (int32_t y = frame->top; y <= frame->bottom; y++) {
        walled += !view_is_floor(view, (Point){trial->border.first.x, y});
        if (last_wall(view, y) == frame->right) {
            alike++;
            frame->is_lattice = frame->is_lattice && (y > ROWS_TO_FIT || fits_lattice(frame, y));
        }
    }
    int32_t rows = frame->bottom - frame->top + 1;
    frame->is_lattice &= MIN(rows, frame->right + 1) >= SMALLEST_LATTICE;
    int32_t across = MAX(walls_in_row(frame, frame->top), walls_in_row(frame, frame->bottom));
    return rows >= LEAST_MAZE_ROWS && 2 * alike > rows &&
           MIN(alike, walled) + MAX(FEW_ROWS, rows / ONE_ROW_IN) >= rows &&
           across + USUAL_DOORS > frame->right - trial->border.first.x;
}

static RowState state_of(const Frame *frame, int32_t y)
{
    const TileView *view = &frame->trial->legend.view;
    SheetRow row = BUFFER_ITEMS(&frame->sheet->rows, SheetRow)[y];
    int32_t last = last_wall(view, y), typed = (int32_t)(row.length + row.spaces);
    if (y < frame->top || y > frame->bottom || (last <= frame->right && typed > frame->right))
        return ROW_WHOLE;
    /* Rows that end alike at the top or the bottom are the maze's shape. */
    int32_t edge = 2 * y < frame->top + frame->bottom ? frame->top : frame->bottom;
    if (last == last_wall(view, edge) &&
        last == last_wall(view, edge == frame->top ? edge + 1 : edge - 1))
        return ROW_WHOLE;
    /* An editor strips all the spaces or none, and a door has floor behind it. */
    bool is_shifted = last > frame->right || row.spaces > 0 || last == frame->right - 1;
    bool has_two_doors = !row.length && !frame->trial->marked.ends[START].points.size;
    bool is_misfit = frame->is_lattice && !has_two_doors && !fits_lattice(frame, y);
    return is_shifted || is_misfit || y == frame->top || y == frame->bottom ? ROW_BROKEN : ROW_OPEN;
}

bool uneven_rows_refuse(const UnevenRows *uneven, const SheetRow *row)
{
    const Sheet *sheet = uneven->trial->legend.evidence->sheet;
    bool is_long = row->length == sheet->width;
    return reading_fail_with(
        sheet->reading, row->where, FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
        "The grid is ragged: this row is %s than the others. %s", is_long ? "longer" : "shorter",
        is_long ? "Remove what is too much." : "Complete it, with spaces if it ends in floor.");
}

bool uneven_rows_check(const Trial *trial, UnevenRows *uneven)
{
    const Legend *legend = &trial->legend;
    const Sheet *sheet = legend->evidence->sheet;
    const SheetRow *rows = BUFFER_ITEMS(&sheet->rows, SheetRow);
    *uneven = (UnevenRows){trial};
    Frame frame;
    if (!sheet->padding)
        return true;
    if (!sheet_typed(sheet, SYMBOL_BLANK) && legend->floor != NO_SYMBOL)
        return sheet_refuse_ragged(sheet);
    if (!find_frame(trial, &frame))
        return true;
    for (int32_t y = frame.bottom; y >= frame.top; y--) {
        RowState state = state_of(&frame, y);
        if (state != ROW_WHOLE)
            *(state == ROW_BROKEN ? &uneven->broken : &uneven->cut) = &rows[y];
    }
    const Reading *reading = &trial->marked;
    bool can_stand =
        reading->options->only_route_matters &&
        (reading_has_endpoints(reading) || trial->ends.pairs[0].from[GOAL] == END_FROM_MARKER);
    return !uneven->broken || can_stand || uneven_rows_refuse(uneven, uneven->broken);
}

/* Whether an end lies in or beside the gap at the end of this row. */
static bool is_door(const Frame *frame, int32_t y)
{
    for (size_t end = START; end <= GOAL; end++) {
        const Buffer *points = &frame->sheet->reading->ends[end].points;
        if (end_source_is_corner(frame->sheet->reading->ends[end].source))
            continue;
        for (size_t i = 0; i < BUFFER_COUNT(points, Point); i++)
            if (BUFFER_ITEMS(points, Point)[i].y == y &&
                BUFFER_ITEMS(points, Point)[i].x >= frame->right - 1)
                return true;
    }
    return false;
}

bool uneven_rows_check_route(const UnevenRows *uneven)
{
    const SheetRow *first = uneven->broken ? uneven->broken : uneven->cut;
    Frame frame;
    if (!first || !find_frame(uneven->trial, &frame))
        return true;
    Reading *reading = frame.sheet->reading;
    const SheetRow *rows = BUFFER_ITEMS(&frame.sheet->rows, SheetRow);
    DoubtfulTiles tiles = {reading, uneven->trial->legend.view};
    for (int32_t y = frame.top; y <= frame.bottom && task_continue(reading->task); y++) {
        RowState state = state_of(&frame, y);
        if (state == ROW_WHOLE || (state == ROW_OPEN && is_door(&frame, y)))
            continue;
        first = tiles.is_doubtful || uneven->broken ? first : &rows[y];
        doubtful_mark_row(&tiles, state == ROW_OPEN ? (int32_t)rows[y].length : 0, y);
    }
    if (doubtful_tiles_matter(&tiles))
        return uneven_rows_refuse(uneven, first);
    size_t line = reading_line(reading, first->where);
    if (tiles.is_doubtful)
        task_warn(reading->task, NOTICE("row_uneven", .line = line),
                  "Line %zu is not as long as the others. The route does not depend on it.", line);
    task_free(reading->task, tiles.is_doubtful);
    return task_ok(reading->task);
}
