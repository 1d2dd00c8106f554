#include "read/rows.h"

#include "read/glyphs.h"

#define MOST_CAPTION_LINES 12

Text rows_take_line(Text *rest)
{
    Text line = {rest->data, 0};
    while (line.size < rest->size && line.data[line.size] != '\n' && line.data[line.size] != '\r')
        line.size++;
    *rest = text_from(*rest, line.size);
    bool pair = text_starts_with(*rest, TEXT("\r\n"));
    *rest = text_from(*rest, pair ? 2 : MIN(rest->size, 1));
    return line;
}

Text rows_trim_end(Text row)
{
    for (;;) {
        if (row.size && row.data[row.size - 1] == ' ')
            row.size--;
        else if (row.size >= 2 && memcmp(row.data + row.size - 2, "\xC2\xA0", 2) == 0)
            row.size -= 2;
        else
            return row;
    }
}

static bool is_blank_row(Text row)
{
    return text_trim(row).size == 0;
}

static void drop_blank_ends(Reading *reading)
{
    while (reading->row_count && is_blank_row(reading->rows[reading->row_count - 1]))
        reading->row_count--;
    for (; reading->row_count && is_blank_row(reading->rows[0]); reading->row_count--)
        reading->rows++;
}

bool rows_split(Reading *reading)
{
    if (reading->rows)
        return true;
    size_t count = 0;
    for (Text rest = reading->body; rest.size; count++)
        rows_take_line(&rest);
    /* Two lines a cell is the most that any format needs. */
    if (!reading_check_size(reading, count / 3))
        return false;
    reading->rows = task_alloc(reading->task, count, sizeof(Text));
    if (!reading->rows)
        return false;
    for (Text rest = reading->body; rest.size;)
        reading->rows[reading->row_count++] = rows_trim_end(rows_take_line(&rest));
    drop_blank_ends(reading);
    return reading->row_count > 0 ||
           task_fail(reading->task, ERROR_EMPTY_BODY, "The body is blank.");
}

bool rows_need_several(Reading *reading)
{
    return reading->row_count > 1 ||
           reading_fail(reading, reading->rows[0].data, ERROR_MALFORMED_BODY, "",
                        "The body is a single line, so it has no rows to read. If you sent a file "
                        "with curl -d, which strips line breaks, use --data-binary instead.");
}

void rows_warn_skipped(Reading *reading, Text row, bool below)
{
    bool has_digit = false;
    for (size_t i = 0; i < row.size; i++)
        has_digit |= is_digit(row.data[i]);
    bool names_start = text_contains(row, TEXT("tart")) || text_contains(row, TEXT("TART"));
    if (below || (has_digit && names_start))
        task_warn(reading->task, "Line %zu was taken for a note, and ignored: \"%s\".",
                  reading_line(reading, row.data), text_excerpt(text_trim(row)).text);
}

/* The glyphs that the middle of the body uses more than once, by their low byte. */
typedef struct {
    uint8_t uses[256];
} Alphabet;

static Alphabet alphabet_of(const Reading *reading)
{
    Alphabet alphabet = {0};
    size_t middle = reading->row_count / 2;
    size_t reach = MIN(MAX(reading->row_count / 6, reading->row_count > 4), 8);
    for (size_t y = middle - reach; y <= middle + reach; y++) {
        for (Text rest = reading->rows[y]; rest.size;) {
            uint32_t glyph = glyph_next(&rest);
            uint8_t *uses = &alphabet.uses[glyph < 0x80 ? glyph : 0x80 | (glyph & 0x7F)];
            *uses = (uint8_t)MIN(*uses + 1, 2);
        }
    }
    return alphabet;
}

static bool is_foreign(const Alphabet *alphabet, uint32_t glyph)
{
    return alphabet->uses[glyph < 0x80 ? glyph : 0x80 | (glyph & 0x7F)] < 2;
}

/* Words, or numbers alone, in glyphs that the maze does not use. */
static bool is_caption(const Alphabet *alphabet, Text row)
{
    if (text_contains(row, TEXT("출발■")) || text_contains(row, TEXT("■도착")))
        return false;
    size_t letters = 0, kinds = 0, digits = 0, others = 0;
    bool plain = false;
    for (uint32_t last = 0; row.size;) {
        uint32_t glyph = glyph_next(&row);
        bool letter = glyph_is_letter(glyph) && is_foreign(alphabet, glyph);
        bool digit = glyph < 0x80 && is_digit((char)glyph) && is_foreign(alphabet, glyph);
        letters = letter ? letters + 1 : 0;
        kinds = letter ? kinds + (glyph != last) : 0;
        plain = letter && (plain || !glyph_is_marker(glyph));
        if (kinds >= 3 ||
            (kinds == 2 && plain && letters == 2 && (!row.size || row.data[0] == ' ')))
            return true;
        digits += digit;
        others += !digit && !glyph_rank(glyph, TEXT(" ,x×\t"));
        last = glyph;
    }
    return digits > 0 && others == 0;
}

static bool is_underline(const Alphabet *alphabet, Text row)
{
    row = text_trim(row);
    for (size_t i = 0; i < row.size; i++)
        if (row.data[i] != row.data[0])
            return false;
    return row.size && strchr("=-~", row.data[0]) && is_foreign(alphabet, (uint8_t)row.data[0]);
}

static void drop_captions(Reading *reading)
{
    Alphabet alphabet = alphabet_of(reading);
    for (size_t dropped = 0; dropped < MOST_CAPTION_LINES && reading->row_count > 1; dropped++) {
        Text first = reading->rows[0], last = reading->rows[reading->row_count - 1];
        if (is_caption(&alphabet, first)) {
            rows_warn_skipped(reading, first, false);
            size_t lines =
                reading->row_count > 2 && is_underline(&alphabet, reading->rows[1]) ? 2 : 1;
            reading->rows += lines;
            reading->row_count -= lines;
        } else if (is_caption(&alphabet, last)) {
            rows_warn_skipped(reading, last, true);
            reading->row_count--;
        } else {
            return;
        }
        drop_blank_ends(reading);
    }
}

/* A blank line after every row is an accident of copying, never a maze. */
static void drop_double_spacing(Reading *reading)
{
    if (reading->row_count < 5)
        return;
    for (size_t y = 0; y < reading->row_count; y++)
        if (is_blank_row(reading->rows[y]) != (y % 2 == 1))
            return;
    reading->row_count = reading->row_count / 2 + 1;
    for (size_t y = 0; y < reading->row_count; y++)
        reading->rows[y] = reading->rows[2 * y];
}

static size_t indent_of(Text row)
{
    size_t indent = 0;
    while (row.size && glyph_rank(glyph_next(&row), TEXT(" \t")))
        indent++;
    return indent;
}

static void drop_indentation(Reading *reading)
{
    size_t indent = SIZE_MAX;
    for (size_t y = 0; y < reading->row_count; y++) {
        Text *row = &reading->rows[y];
        while (row->size && is_blank(row->data[row->size - 1]))
            row->size--;
        if (row->size)
            indent = MIN(indent, indent_of(*row));
    }
    for (size_t y = 0; y < reading->row_count; y++)
        for (size_t i = 0; i < indent && reading->rows[y].size; i++)
            glyph_next(&reading->rows[y]);
}

bool rows_keep_picture(Reading *reading)
{
    if (!rows_split(reading) || !rows_need_several(reading))
        return false;
    drop_captions(reading);
    drop_double_spacing(reading);
    drop_indentation(reading);
    return task_continue(reading->task);
}
