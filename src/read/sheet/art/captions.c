/*
 * Most of a body is its maze, so the characters that the lines of the commonest length repeat are
 * the maze's alphabet. A line at the top or the bottom is a caption if it has a word, or only
 * numbers, in other characters than those.
 */
#include "read/sheet/art/captions.h"

#include "read/sheet/art/labels.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/words.h"

#define MOST_CAPTION_LINES 128

/* No more than this of a line is looked at to judge it. */
#define LONGEST_CAPTION 4096

/* How often those lines use each glyph, up to twice. Glyphs beyond ASCII share 128 places. */
typedef struct {
    uint8_t uses[256];
} Alphabet;

static size_t place_of(uint32_t glyph)
{
    return glyph < 0x80 ? glyph : 0x80 | (glyph & 0x7F);
}

static bool has_digit(Text row)
{
    row = rows_head(row);
    for (size_t i = 0; i < row.size; i++)
        if (is_digit(row.data[i]))
            return true;
    return false;
}

/* The length of the lines that hold most characters between them, prose apart. */
static size_t commonest_length(const size_t *lengths, size_t count)
{
    size_t best = 0, most = 0;
    for (size_t i = 0; i < count; i++) {
        size_t total = 0;
        for (size_t j = 0; j < count; j++)
            total += lengths[j] == lengths[i] ? lengths[i] : 0;
        best = total > most ? lengths[i] : best;
        most = MAX(most, total);
    }
    return best;
}

/* A short row such as XXOE can pass for a word. */
static bool has_only_tiles(Text row)
{
    while (row.size)
        if (!glyph_rank(glyph_next(&row), TEXT(WALL_GLYPHS FLOOR_GLYPHS START_GLYPHS GOAL_GLYPHS)))
            return false;
    return true;
}

static Alphabet alphabet_of(const Rows *rows)
{
    enum { ENOUGH = 256 }; /* bytes of a line */
    Alphabet alphabet = {0};
    size_t lengths[ROWS_SAMPLE_SIZE], step = rows_sample_step(rows), count = 0;
    for (size_t y = 0; y < rows->count; y += step) {
        Text head = {rows->at[y].data, MIN(rows->at[y].size, ENOUGH)};
        lengths[count++] = words_are_prose(head) && !has_only_tiles(head) ? 0 : glyph_count(head);
    }
    size_t usual = commonest_length(lengths, count);
    int digit_lead = 0; /* of those lines, how many more have a digit than have none */
    for (size_t i = 0; i < count; i++)
        digit_lead += lengths[i] != usual ? 0 : has_digit(rows->at[i * step]) ? 1 : -1;
    for (size_t i = 0; i < count; i++) {
        /* A line may be a title or a size, so there a glyph has to be seen in two lines. */
        Alphabet before = alphabet;
        Text rest = {rows->at[i * step].data, MIN(rows->at[i * step].size, ENOUGH)};
        bool is_rule = rows_is_rule(rest);
        while (rest.size && lengths[i]) {
            uint32_t glyph = glyph_next(&rest);
            size_t place = place_of(glyph);
            bool may_be_title = is_rule || glyph_is_letter(glyph);
            if (lengths[i] == usual && !is_digit((char)place))
                alphabet.uses[place] =
                    (uint8_t)MIN((may_be_title ? &before : &alphabet)->uses[place] + 1, 2);
            else if (is_digit((char)place) ? lengths[i] == usual && digit_lead > 0
                                           : glyph_rank(glyph, TEXT(WALL_GLYPHS FLOOR_GLYPHS)))
                alphabet.uses[place] = (uint8_t)MIN(before.uses[place] + 1, 2);
        }
    }
    return alphabet;
}

static bool is_foreign(const Alphabet *alphabet, uint32_t glyph)
{
    return alphabet->uses[place_of(glyph)] < 2;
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
        others += !digit && !glyph_rank(glyph, TEXT(" ,x×\t-.:;()"));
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

static bool is_note(const Rows *rows, const Alphabet *alphabet, size_t y, size_t neighbor)
{
    Text row = rows->at[y];
    return row.size <= LONGEST_CAPTION &&
           (is_caption(alphabet, row) || (rows->count > LEAST_MAZE_ROWS &&
                                          is_rule_or_comment(alphabet, row, rows->at[neighbor])));
}

static bool is_underline(const Alphabet *alphabet, Text row)
{
    return rows_is_rule(row) && is_foreign(alphabet, (uint8_t)text_trim(row).data[0]);
}

static void drop_captions(Rows *rows)
{
    Alphabet alphabet = alphabet_of(rows);
    for (size_t dropped = 0; dropped < MOST_CAPTION_LINES && rows->count > 1; dropped++) {
        size_t last = rows->count - 1;
        bool is_above = is_note(rows, &alphabet, 0, 1);
        if (!is_above && !is_note(rows, &alphabet, last, last - 1))
            return;
        Text line = rows->at[is_above ? 0 : last];
        if (!labels_take_line(rows, line, is_above))
            rows_skip(rows->reading, line, !is_above);
        size_t lines = is_above && last > 1 && is_underline(&alphabet, rows->at[1]) ? 2 : 1;
        rows->at += is_above ? lines : 0;
        rows->count -= lines;
        rows_drop_blank_ends(rows);
    }
}

/* A blank line after every row is an accident of copying, never a maze. */
static void drop_double_spacing(Rows *rows)
{
    if (rows->count < 2 * LEAST_MAZE_ROWS - 1)
        return;
    for (size_t y = 0; y < rows->count; y++)
        if (rows_is_blank(rows->at[y]) != (y % 2 == 1))
            return;
    rows->count = rows->count / 2 + 1;
    for (size_t y = 0; y < rows->count; y++)
        rows->at[y] = rows->at[2 * y];
    rows->lines = rows->at;
    rows->line_count = rows->count;
}

static size_t indent_of(Text row)
{
    size_t indent = 0;
    for (uint32_t glyph = 0; row.size && ((glyph = glyph_next(&row)) == ' ' || glyph == '\t');)
        indent++;
    return indent;
}

/*
 * A selection often begins at the first character, so that the first line loses its indentation.
 * A top wall is then less indented than all the other lines, but as long as the bottom wall.
 */
static bool has_lost_indent(const Rows *rows, size_t own, size_t others)
{
    if (own >= others || rows->count < LEAST_MAZE_ROWS)
        return false;
    Text top = text_trim(rows->at[0]), bottom = rows->at[rows->count - 1];
    size_t length = glyph_count(top), blanks = 0, other = glyph_count(bottom) - others;
    for (size_t i = 0; i < top.size; i++)
        blanks += top.data[i] == ' ';
    /* A top wall of underscores stands between the outer walls, and not above them. */
    if (top.data[0] == '_')
        return length <= other && length + 2 >= other;
    return length == other && length >= 3 && indent_of(bottom) == others &&
           3 * blanks <= length + 2 &&
           !glyph_is_marker((uint8_t)top.data[0]) ==
               !glyph_is_marker((uint8_t)text_trim(bottom).data[0]);
}

static void drop_indentation(Rows *rows)
{
    size_t own = indent_of(rows->at[0]), others = SIZE_MAX;
    for (size_t y = 0; y < rows->count; y++) {
        Text *row = &rows->at[y];
        while (row->size && is_blank(row->data[row->size - 1]))
            row->size--;
        if (row->size && y > 0)
            others = MIN(others, indent_of(*row));
    }
    bool is_lost = has_lost_indent(rows, own, others);
    rows->indent = MIN(own, others);
    for (size_t y = 0; y < rows->count; y++)
        glyph_skip(&rows->at[y], is_lost && y > 0 ? others : rows->indent);
    labels_shift(rows->reading, is_lost ? others : rows->indent);
    /* Only plain spaces could be anything but indentation. */
    for (size_t y = 0; y < rows->count; y++)
        for (size_t i = 1; rows->at[y].size && i <= rows->indent; i++)
            rows->indent *= !is_lost && *(rows->at[y].data - i) == ' ';
}

Rows *captions_strip(Reading *reading)
{
    Rows *rows = rows_of(reading);
    if (!rows || rows->is_picture)
        return rows;
    if (!rows_need_several(rows))
        return NULL;
    drop_captions(rows);
    drop_double_spacing(rows);
    drop_indentation(rows);
    rows->is_picture = true;
    return task_continue(reading->task) ? rows : NULL;
}

Margin captions_find_margin(const Rows *rows, size_t columns)
{
    const Reading *reading = rows->reading;
    const Text *above = rows->at, *below = rows->at + rows->count;
    while (above > rows->lines && !above[-1].size &&
           rows_spaces_after(reading, above[-1]) == columns)
        above--;
    while (below < rows->lines + rows->line_count && !below->size &&
           rows_spaces_after(reading, *below) == columns)
        below++;
    return (Margin){(size_t)(rows->at - above), (size_t)(below - rows->at) - rows->count};
}

void captions_restore_margin(Rows *rows, Margin margin, bool with_indent)
{
    for (size_t y = 0; with_indent && y < rows->count; y++)
        if (rows->at[y].size)
            rows->at[y] = (Text){rows->at[y].data - rows->indent, rows->at[y].size + rows->indent};
    rows->indent = with_indent ? 0 : rows->indent;
    rows->at -= margin.above;
    rows->count += margin.above + margin.below;
}
