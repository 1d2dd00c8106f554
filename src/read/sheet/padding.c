#include "read/sheet/padding.h"

typedef struct {
    size_t y, length;
    const char *end;
} ShortRow;

bool padding_end_row(Sheet *sheet, size_t width, size_t typed, Text row)
{
    ShortRow short_row = {sheet->height, sheet->symbols.size - sheet->row_began + typed,
                          row.data + row.size};
    if (short_row.length < width) {
        sheet->padding += width - short_row.length;
        buffer_append(&sheet->short_rows, &short_row, sizeof short_row);
    } else {
        sheet->full_row = row.data;
    }
    while (sheet->symbols.size - sheet->row_began < width)
        if (!sheet_put(sheet, SYMBOL_BLANK, short_row.end))
            return false;
    return sheet_end_row(sheet, row.data);
}

static bool is_open(const Legend *legend, size_t x, size_t y)
{
    const Sheet *sheet = legend->sheet;
    return legend->roles[sheet_at(sheet, y * sheet->width + x)] != ROLE_WALL;
}

/* The length that all the rows share but one longer one; 0 if they are not like that. */
static size_t usual_length(const Sheet *sheet)
{
    const ShortRow *rows = BUFFER_ITEMS(&sheet->short_rows, ShortRow);
    size_t count = BUFFER_COUNT(&sheet->short_rows, ShortRow), alike = 0;
    if (count < 2 || count + 1 != sheet->height)
        return 0;
    size_t length = MAX(rows[0].length, rows[count - 1].length);
    for (size_t i = 0; i < count; i++)
        alike += rows[i].length == length;
    /* One more may end early, at a door. */
    return alike >= 2 && alike + 1 >= count ? length : 0;
}

/* Whether the floor is some character other than the blank. */
static bool floor_is_typed(const Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    if (sheet->counts[SYMBOL_BLANK] > sheet->padding)
        return false;
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (symbol != SYMBOL_BLANK && legend->roles[symbol] == ROLE_FLOOR &&
            sheet->counts[symbol] > 2)
            return true;
    return false;
}

/* Whether the outer wall, as far as it was typed, has no more than doors in it. */
static bool is_walled(const Legend *legend)
{
    enum { ONE_IN = 10 };
    const Sheet *sheet = legend->sheet;
    const ShortRow *rows = BUFFER_ITEMS(&sheet->short_rows, ShortRow);
    size_t open = 0, padded = 0;
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        open += legend->roles[symbol] == ROLE_FLOOR ? legend->on_border[symbol] : 0;
    for (size_t i = 0; i < BUFFER_COUNT(&sheet->short_rows, ShortRow); i++) {
        bool edge = rows[i].y == 0 || rows[i].y + 1 == sheet->height;
        padded += edge ? sheet->width - rows[i].length : 1U + (rows[i].length == 0);
    }
    return open <= padded + MAX(USUAL_DOORS, legend->border_length / ONE_IN) &&
           MIN(sheet->width, sheet->height) >= 3;
}

/*
 * Whether a row's padding breaks the outer wall, and is not just the outside of an uneven outline:
 * it touches floor that was typed, or it is a notch of one tile, as a lost character leaves.
 */
static bool opens_the_wall(const Legend *legend, const ShortRow *rows, size_t count, size_t index)
{
    const Sheet *sheet = legend->sheet;
    ShortRow row = rows[index];
    size_t above = row.y == 0 ? 0 : sheet->width;
    size_t below = row.y + 1 == sheet->height ? 0 : sheet->width;
    if (index > 0 && rows[index - 1].y + 1 == row.y)
        above = rows[index - 1].length;
    if (index + 1 < count && rows[index + 1].y == row.y + 1)
        below = rows[index + 1].length;
    if (row.length + 1 == sheet->width && above == sheet->width && below == sheet->width)
        return true;
    for (size_t x = row.length; x < sheet->width; x++)
        if ((x < above && is_open(legend, x, row.y - 1)) ||
            (x < below && is_open(legend, x, row.y + 1)))
            return true;
    return row.length > 0 && is_open(legend, row.length - 1, row.y);
}

/* Whether an end is left to be guessed from the outer wall. */
static bool lacks_an_end(const Legend *legend)
{
    const Reading *reading = legend->sheet->reading;
    return !reading->options->is_for_queries && !reading->mark_count &&
           (legend_lacks(legend, ROLE_START) || legend_lacks(legend, ROLE_GOAL));
}

bool padding_check(const Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    Reading *reading = sheet->reading;
    const ShortRow *rows = BUFFER_ITEMS(&sheet->short_rows, ShortRow);
    size_t count = BUFFER_COUNT(&sheet->short_rows, ShortRow), usual = usual_length(sheet);
    if (count == 0)
        return true;
    /* The padding beside one long row would pass for a gap in the outer wall, and so for an end. */
    if (floor_is_typed(legend) || (usual && is_walled(legend) && lacks_an_end(legend)))
        return usual
                   ? reading_fail_with(reading, sheet->full_row,
                                       FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
                                       "The grid is ragged: this row has %zu tiles, and is longer "
                                       "than the others, which have %zu.",
                                       sheet->width, usual)
                   : reading_fail_with(reading, rows[0].end,
                                       FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
                                       "The grid is ragged: this row is shorter than the longest, "
                                       "which has %zu tiles.",
                                       sheet->width);
    if (!is_walled(legend))
        return true;
    if (usual) {
        task_warn(reading->task, NOTICE("row_long", .line = reading_line(reading, sheet->full_row)),
                  "Line %zu has %zu tiles, and is longer than the others, which have %zu. They "
                  "were padded with floor.",
                  reading_line(reading, sheet->full_row), sheet->width, usual);
        return true;
    }
    for (size_t i = 0; i < count && !task_interrupted(reading->task, i); i++)
        if (opens_the_wall(legend, rows, count, i))
            reading_add_padded_gap(reading, (Point){(int32_t)sheet->width - 1, (int32_t)rows[i].y},
                                   rows[i].end);
    return true;
}
