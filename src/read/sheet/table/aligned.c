#include "read/sheet/table/aligned.h"

#include "read/sheet/padding.h"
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

bool aligned_find(const Reading *reading, Columns *columns)
{
    Text top = reading->rows[0], wall = fields_tally(top, SEPARATOR_BLANKS).first;
    *columns = (Columns){(size_t)(wall.data - top.data), pitch_of(top, wall), 0};
    if (columns->pitch == SIZE_MAX)
        return false;
    size_t holes = 0, step = 0;
    for (size_t y = 0; y < reading->row_count; y++) {
        Fields fields = fields_of(reading->rows[y], SEPARATOR_BLANKS);
        size_t next = 0;
        for (Text field; fields_next(&fields, &field);) {
            size_t x = column_of(*columns, reading->rows[y], field);
            bool is_wall = field.size == wall.size && text_starts_with(field, wall);
            if (x == SIZE_MAX || x < next || task_interrupted(reading->task, step++) ||
                (!is_wall && (field.size != 1 || is_digit(field.data[0]))))
                return false;
            holes += x - next;
            next = x + 1;
        }
        columns->count = MAX(columns->count, next);
    }
    size_t walls = fields_tally(top, SEPARATOR_BLANKS).filled;
    return holes > 0 && walls > USUAL_DOORS && walls + USUAL_DOORS >= columns->count;
}

bool aligned_read(Sheet *sheet, Columns columns)
{
    const Reading *reading = sheet->reading;
    for (size_t y = 0; y < reading->row_count; y++) {
        Text row = reading->rows[y];
        Fields fields = fields_of(row, SEPARATOR_BLANKS);
        for (Text field; fields_next(&fields, &field);) {
            while (sheet->symbols.size - sheet->row_began < column_of(columns, row, field))
                if (!sheet_put(sheet, SYMBOL_BLANK, field.data))
                    return false;
            if (!sheet_put_value(sheet, field, field.data))
                return false;
        }
        if (!padding_end_row(sheet, columns.count, 0, row))
            return false;
    }
    return true;
}
