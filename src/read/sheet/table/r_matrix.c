#include "read/sheet/table/r_matrix.h"

#include "read/sheet/rows.h"
#include "read/sheet/table/fields.h"

/* Takes a row's label, and whatever knitr has put before it. Returns its number, or 0. */
static uint64_t take_label(Text *line)
{
    Text rest = *line;
    while (rest.size && (is_blank(rest.data[0]) || rest.data[0] == '#' || rest.data[0] == '>'))
        rest = text_from(rest, 1);
    uint64_t number = 0;
    if (!text_starts_with(rest, TEXT("[")))
        return 0;
    rest = text_from(rest, 1);
    if (!text_to_number(text_split(&rest, ','), &number) || !text_starts_with(rest, TEXT("] ")))
        return 0;
    *line = text_from(rest, 1);
    return number;
}

bool r_matrix_is_printed(Text body)
{
    enum { NEAR_THE_TOP = 2048 };
    for (Text rest = {body.data, MIN(body.size, NEAR_THE_TOP)}; rest.size;) {
        Text line = rows_take_line(&rest);
        if (take_label(&line) == 1)
            return true;
    }
    return false;
}

/*
 * Keeps only the labelled rows, without their labels. Returns the matrix's height, which is the
 * number of rows in each block of columns, or 0 after a failure.
 */
static size_t keep_rows(Rows *rows)
{
    Reading *reading = rows->reading;
    size_t kept = 0, height = 0;
    for (size_t y = 0; y < rows->count && !rows_interrupted(rows, y); y++) {
        Text row = rows->at[y];
        uint64_t label = take_label(&row);
        if (label == 1 && kept && !height)
            height = kept;
        if (text_contains(row, TEXT("max.print")))
            return reading_fail(reading, row.data, ERROR_MALFORMED_BODY, "",
                                "R has left out some rows. Save the matrix with write.csv.");
        if (label && label != (height ? kept % height : kept) + 1)
            return reading_fail(reading, row.data, ERROR_INVALID_MAZE, "",
                                "This row's label is out of order, so a row seems to be missing.");
        if (label == 1 && kept && y > 0 && text_contains(rows->at[y - 1], TEXT("[,1]")))
            return rows_refuse_several(reading, row.data);
        if (label)
            rows->at[kept++] = row;
        else if (!text_contains(row, TEXT("[,")))
            rows_skip(reading, row, false);
    }
    rows->count = kept;
    if (height && kept % height)
        return reading_fail(reading, rows->at[kept - 1].data, ERROR_INVALID_MAZE, "",
                            "The last block of columns has fewer rows than the first.");
    return height ? height : kept;
}

bool r_matrix_read(Sheet *sheet)
{
    Reading *reading = sheet->reading;
    Rows *rows = rows_of(reading);
    size_t height = rows ? keep_rows(rows) : 0;
    for (size_t y = 0; y < height; y++) {
        for (size_t part = y; part < rows->count; part += height) {
            Fields fields = fields_of(rows->at[part], SEPARATOR_BLANKS);
            for (Text field; fields_next(&fields, &field);)
                if (task_interrupted(reading->task, sheet->symbols.size) ||
                    !sheet_put_value(sheet, field, field.data))
                    return false;
        }
        if (!sheet_end_row(sheet, rows->at[y].data, 0))
            return false;
    }
    return task_ok(reading->task);
}
