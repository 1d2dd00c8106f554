#include "read/sheet/art/labels.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/words.h"

/* S or G, or 0 for any other word. */
static uint32_t marker_of(Text word)
{
    Role role = word_role(word);
    return role == ROLE_START || word_is_among(word, "in enter") ? 'S'
           : role == ROLE_GOAL || word_is_among(word, "out")     ? 'G'
                                                                 : 0;
}

static Text take_word(Text *rest)
{
    Text word = {rest->data, 0};
    while (word.size < rest->size && is_letter(rest->data[word.size]))
        word.size++;
    *rest = text_from(*rest, word.size);
    return word;
}

/* Takes blanks and the pieces of arrows, and returns how many characters they are. */
static size_t take_pointer(Text *rest)
{
    size_t count = 0;
    for (Text ahead = *rest; ahead.size; *rest = ahead, count++) {
        uint32_t glyph = glyph_next(&ahead);
        if (!glyph_is_arrow(glyph) && !glyph_rank(glyph, TEXT(" \t-=:")))
            break;
    }
    return count;
}

static void add_label(Reading *reading, uint32_t marker, size_t column, int64_t line)
{
    reading_add_sign(reading, (ReadSign){SIGN_LABEL, marker, {(int32_t)column, (int32_t)line}});
}

bool labels_take_line(const Rows *rows, Text line, bool is_above)
{
    Reading *reading = rows->reading;
    size_t before = reading->signs.size, column = take_pointer(&line);
    while (line.size) {
        Text word = take_word(&line);
        if (!marker_of(word)) {
            reading->signs.size = before;
            return false;
        }
        add_label(reading, marker_of(word), column + word.size / 2,
                  is_above ? -1 : (int64_t)rows->count);
        column += word.size + take_pointer(&line);
    }
    return true;
}

/* The characters of a row that come before the maze: blanks, or those and a label. */
static size_t measure_lead(Text row, uint32_t *marker)
{
    size_t blanks = (size_t)(text_trim(row).data - row.data);
    Text rest = text_from(row, blanks), word = take_word(&rest);
    *marker = word.size > 1 && word.size < 16 ? marker_of(word) : 0;
    return *marker ? blanks + word.size + take_pointer(&rest) : blanks;
}

static void take_trailing(Rows *rows, size_t y)
{
    enum { LONGEST = 32 };
    Text *row = &rows->at[y];
    if (!row->size || !is_letter(row->data[row->size - 1]))
        return;
    for (size_t cut = row->size - MIN(row->size, LONGEST); cut < row->size; cut++) {
        Text rest = text_from(*row, cut);
        uint32_t marker = take_pointer(&rest) ? marker_of(rest) : 0;
        if (marker && cut > 0) {
            add_label(rows->reading, marker, glyph_count(*row), (int64_t)y);
            row->size = cut;
        }
    }
}

void labels_take_sides(Rows *rows)
{
    size_t lead = SIZE_MAX;
    uint32_t marker = 0;
    for (size_t y = 0; y < rows->count && !rows_interrupted(rows, y); y++) {
        take_trailing(rows, y);
        if (rows->at[y].size)
            lead = MIN(lead, measure_lead(rows->at[y], &marker));
    }
    for (size_t y = 0; lead && y < rows->count && !rows_interrupted(rows, y); y++) {
        measure_lead(rows->at[y], &marker);
        if (marker)
            add_label(rows->reading, marker, lead, (int64_t)y);
        glyph_skip(&rows->at[y], lead);
        rows->indent = 0;
    }
    labels_shift(rows->reading, lead == SIZE_MAX ? 0 : lead);
}

void labels_shift(Reading *reading, size_t columns)
{
    for (size_t i = 0; i < BUFFER_COUNT(&reading->signs, ReadSign); i++)
        BUFFER_ITEMS(&reading->signs, ReadSign)[i].at.x -= (int32_t)columns;
}

void labels_scale(Reading *reading, size_t columns, size_t lines)
{
    for (size_t i = 0; i < BUFFER_COUNT(&reading->signs, ReadSign); i++) {
        Point *at = &BUFFER_ITEMS(&reading->signs, ReadSign)[i].at;
        *at = (Point){at->x / (int32_t)columns, at->y / (int32_t)lines};
    }
}
