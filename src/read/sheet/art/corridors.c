/*
 * Spaces after a row, and lines of them around a picture, usually mean nothing. But a maze with no
 * outer wall may have corridors along its edges, and then they show in its being a full rectangle.
 */
#include "read/sheet/art/corridors.h"

#include "read/sheet/glyphs.h"

static size_t indent_of(const Reading *reading, Text row)
{
    return reading_column(reading, row.data) - 1;
}

static size_t written_length(const Reading *reading, Text row)
{
    return indent_of(reading, row) + glyph_count(row) + rows_spaces_after(reading, row);
}

/* Whether spaces are the only floor, and make too much of the border for it to be a wall. */
static bool is_open(const Reading *reading, size_t width)
{
    enum { ONE_IN = 4 };
    size_t border = 0, spaces = 0, other_floor = 0;
    for (size_t y = 0; y < reading->row_count && !rows_interrupted(reading, y); y++) {
        Text rest = reading->rows[y];
        size_t inner = y > 0 && y + 1 < reading->row_count && width > 2 ? width - 2 : 0;
        for (size_t x = 0; x < width; x += 1 + inner) {
            if (x > 0)
                glyph_skip(&rest, inner);
            uint32_t glyph = rest.size ? glyph_next(&rest) : ' ';
            border++;
            spaces += glyph == ' ';
            other_floor += glyph != ' ' && glyph_rank(glyph, TEXT(FLOOR_GLYPHS));
        }
    }
    return other_floor <= 1 && spaces > USUAL_DOORS && ONE_IN * spaces >= border;
}

static bool is_corridor(const Reading *reading, const Text *line, size_t length)
{
    return !line->size && written_length(reading, *line) == length;
}

size_t corridors_restore(Reading *reading, size_t width)
{
    size_t length = written_length(reading, reading->rows[0]);
    if (indent_of(reading, reading->rows[0]) > 0 && is_open(reading, width))
        task_warn(reading->task, NOTICE("indent_ignored"),
                  "The spaces before every row were taken for indentation. If they "
                  "are a corridor, write the floor as dots.");
    for (size_t y = 1; y < reading->row_count; y++)
        if (written_length(reading, reading->rows[y]) != length)
            return width;
    if (!is_open(reading, width))
        return width;
    width = length - indent_of(reading, reading->rows[0]);
    while (reading->rows + reading->row_count < reading->lines + reading->line_count &&
           is_corridor(reading, reading->rows + reading->row_count, length))
        reading->row_count++;
    for (; reading->rows > reading->lines && is_corridor(reading, reading->rows - 1, length);
         reading->rows--)
        reading->row_count++;
    return width;
}
