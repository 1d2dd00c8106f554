/*
 * The middle rows are surely maze, so the characters that they repeat are its alphabet. A line at
 * the top or the bottom is a caption if it has a word, or only numbers, in other characters than
 * those.
 */
#include "read/sheet/art/captions.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/notes.h"

#define MOST_CAPTION_LINES 12

/* No more than this of a line is looked at to judge it. */
#define LONGEST_CAPTION 4096

/* How often the middle rows use each glyph, up to twice. Those beyond ASCII share 128 places. */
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
    if (text_contains(row, TEXT(START_LABEL "■")) || text_contains(row, TEXT("■" GOAL_LABEL)))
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
        /* A word has three changing letters, or is two that are not both markers, unlike SG. */
        if (kinds >= 3 ||
            (kinds == 2 && plain && letters == 2 && (!row.size || row.data[0] == ' ')))
            return true;
        digits += digit;
        others += !digit && !glyph_rank(glyph, TEXT(" ,x×\t"));
        last = glyph;
    }
    return digits > 0 && others == 0;
}

/* A rule or a comment: foreign to the maze, and not as wide as its neighbour. */
static bool is_rule_or_comment(const Alphabet *alphabet, Text row, Text neighbor)
{
    enum { SLACK = 2 };
    size_t width = glyph_count(row), other = glyph_count(neighbor);
    if (width <= other + SLACK && other <= width + SLACK)
        return false;
    if (!rows_is_rule(row) && !text_starts_with(row, TEXT(";")) &&
        !text_starts_with(row, TEXT("//")))
        return false;
    return is_foreign(alphabet, (uint8_t)text_trim(row).data[0]);
}

static bool is_note(const Reading *reading, const Alphabet *alphabet, size_t y, size_t neighbor)
{
    Text row = reading->rows[y];
    return row.size <= LONGEST_CAPTION &&
           (is_caption(alphabet, row) ||
            (reading->row_count > LEAST_MAZE_ROWS &&
             is_rule_or_comment(alphabet, row, reading->rows[neighbor])));
}

static bool is_underline(const Alphabet *alphabet, Text row)
{
    return rows_is_rule(row) && is_foreign(alphabet, (uint8_t)text_trim(row).data[0]);
}

static void drop_captions(Reading *reading)
{
    Alphabet alphabet = alphabet_of(reading);
    for (size_t dropped = 0; dropped < MOST_CAPTION_LINES && reading->row_count > 1; dropped++) {
        size_t last = reading->row_count - 1;
        if (is_note(reading, &alphabet, 0, 1)) {
            notes_skip_row(reading, reading->rows[0], false);
            size_t lines = last > 1 && is_underline(&alphabet, reading->rows[1]) ? 2 : 1;
            reading->rows += lines;
            reading->row_count -= lines;
        } else if (is_note(reading, &alphabet, last, last - 1)) {
            notes_skip_row(reading, reading->rows[last], true);
            reading->row_count--;
        } else {
            return;
        }
        rows_drop_blank_ends(reading);
    }
}

/* A blank line after every row is an accident of copying, never a maze. */
static void drop_double_spacing(Reading *reading)
{
    if (reading->row_count < 5)
        return;
    for (size_t y = 0; y < reading->row_count; y++)
        if (rows_is_blank(reading->rows[y]) != (y % 2 == 1))
            return;
    reading->row_count = reading->row_count / 2 + 1;
    for (size_t y = 0; y < reading->row_count; y++)
        reading->rows[y] = reading->rows[2 * y];
}

static size_t indent_of(Text row)
{
    size_t indent = 0;
    for (uint32_t glyph = 0; row.size && ((glyph = glyph_next(&row)) == ' ' || glyph == '\t');)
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

bool captions_strip(Reading *reading)
{
    if (reading->captions_are_stripped)
        return true;
    if (!rows_split(reading) || !rows_need_several(reading))
        return false;
    drop_captions(reading);
    drop_double_spacing(reading);
    drop_indentation(reading);
    reading->captions_are_stripped = true;
    return task_continue(reading->task);
}
