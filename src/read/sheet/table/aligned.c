#include "read/sheet/table/aligned.h"

#include "read/ends/border.h"
#include "read/sheet/table/fields.h"

/* The column that holds the whole of a field, or SIZE_MAX. */
static size_t column_of(Columns columns, Text row, Text field)
{
    size_t at = (size_t)(field.data - row.data);
    if (at < columns.origin || (at - columns.origin) % columns.pitch + field.size >= columns.pitch)
        return SIZE_MAX;
    return (at - columns.origin) / columns.pitch;
}

/* The least distance between two fields of the top row, which may have a door. */
static size_t pitch_of(Text row, Text wall)
{
    size_t pitch = SIZE_MAX;
    const char *last = NULL;
    Fields fields = fields_of(row, SEPARATOR_BLANKS);
    for (Text field; fields_next(&fields, &field);) {
        if (field.size != wall.size)
            continue;
        pitch = last ? MIN(pitch, (size_t)(field.data - last)) : pitch;
        last = field.data;
    }
    return pitch;
}

static bool is_title(Text line)
{
    Tally tally = fields_tally(rows_head(line), SEPARATOR_BLANKS);
    return tally.words + tally.names > 0 || !tally.filled;
}

bool aligned_find(Rows *rows, Columns *columns)
{
    Rows grid = *rows;
    for (; grid.count > 1 && is_title(grid.at[0]); grid.count--)
        grid.at++;
    while (grid.count > 1 && is_title(grid.at[grid.count - 1]))
        grid.count--;
    /* The top wall sets the columns, unless it is the one that is damaged. */
    Text top = grid.at[0], bottom = grid.at[grid.count - 1];
    Tally tally = fields_tally(top = bottom.size > top.size ? bottom : top, SEPARATOR_BLANKS);
    Text wall = tally.first;
    *columns = (Columns){(size_t)(wall.data - top.data), pitch_of(top, wall), 0};
    size_t holes = 0, step = 0;
    for (size_t y = 0; y < grid.count && columns->pitch != SIZE_MAX; y++) {
        Fields fields = fields_of(grid.at[y], SEPARATOR_BLANKS);
        size_t next = 0;
        for (Text field; fields_next(&fields, &field);) {
            size_t x = column_of(*columns, grid.at[y], field);
            bool is_wall = field.size == wall.size && text_starts_with(field, wall);
            if (x == SIZE_MAX || x < next || task_interrupted(rows->reading->task, step++) ||
                (!is_wall && (field.size != 1 || is_digit(field.data[0]))))
                return false;
            holes += x - next;
            next = x + 1;
        }
        columns->count = MAX(columns->count, next);
    }
    if (!holes || tally.filled <= USUAL_DOORS || tally.filled + USUAL_DOORS + 1 < columns->count)
        return false;
    for (const Text *line = rows->at; line < rows->at + rows->count; line++)
        if (line->size && (line < grid.at || line >= grid.at + grid.count))
            rows_skip(rows->reading, *line, line > grid.at);
    *rows = grid;
    return true;
}

bool aligned_read(Sheet *sheet, const Rows *rows, Columns columns)
{
    sheet->may_pad = true;
    for (size_t y = 0; y < rows->count; y++) {
        Text row = rows->at[y];
        Fields fields = fields_of(row, SEPARATOR_BLANKS);
        for (Text field; fields_next(&fields, &field);) {
            while (sheet->symbols.size - sheet->row_began < column_of(columns, row, field))
                if (!sheet_put(sheet, SYMBOL_BLANK, field.data))
                    return false;
            if (!sheet_put_value(sheet, field, field.data))
                return false;
        }
        if (!sheet_end_row(sheet, row.data, rows_spaces_after(rows->reading, row) / columns.pitch))
            return false;
    }
    return true;
}
