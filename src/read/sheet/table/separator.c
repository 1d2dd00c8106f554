/*
 * Each separator is proposed for a sample of the lines, and scores the bytes of those that it parts
 * into values. So a few lines of numbers above a picture do not make it a table.
 */
#include "read/sheet/table/separator.h"

#include "read/sheet/table/fields.h"
#include "read/sheet/values.h"
#include "read/sheet/words.h"

/* Enough of a line to choose by. More is taken where that much is blank. */
static Text head_of(Text row)
{
    enum { ENOUGH = 96 };
    Text head = {row.data, MIN(row.size, ENOUGH)};
    return text_trim(head).size ? head : rows_head(row);
}

static size_t score_line(Text row, char separator)
{
    Text head = head_of(row);
    if (separator == SEPARATOR_NONE) {
        size_t digits = 0;
        head = text_trim(head);
        for (size_t i = 0; i < head.size; i++)
            digits += is_digit(head.data[i]);
        bool is_packed = 2 * digits >= head.size && !text_contains(head, TEXT(" ")) &&
                         !text_contains(head, TEXT(",")) && !text_contains(head, TEXT("#")) &&
                         !text_contains(head, TEXT("_"));
        return is_packed ? head.size * digits / MAX(head.size, 1) : 0;
    }
    if (!memchr(head.data, separator, head.size))
        return 0;
    Tally tally = fields_tally(head, separator);
    /* Blanks and bars are in pictures too, so there it takes numbers and not just characters. */
    bool is_loose = separator == SEPARATOR_BLANKS || separator == '|';
    size_t plain = MAX(tally.numbers, tally.names),
           others = tally.words + MIN(tally.numbers, tally.names);
    if (is_loose && (tally.filled < 2 || 2 * plain < tally.filled || 4 * others > tally.filled ||
                     (separator == '|' && text_contains(head, TEXT("   ")))))
        return 0;
    return tally.filled ? head.size * tally.values / tally.filled : head.size;
}

/* Whether nearly all the digits are the same, in words of many lengths, as in drawn walls. */
static bool has_drawn_digits(const Rows *rows)
{
    enum { ONE_IN = 16, LONGEST_NUMBER = 3 };
    size_t counts[10] = {0}, total = 0, shortest = SIZE_MAX, longest = 0;
    bool has_blanks = false;
    for (size_t y = 0; y < rows->count; y += rows_sample_step(rows)) {
        Text row = text_trim(head_of(rows->at[y]));
        if (words_are_prose(row) || text_contains(row, TEXT("0.")) ||
            text_contains(row, TEXT(".0")))
            continue;
        has_blanks |= text_contains(row, TEXT(" ")) && (y > 0 || rows->count < LEAST_MAZE_ROWS);
        while (row.size) {
            Text word = text_split(&row, ' ');
            size_t before = total;
            for (size_t i = 0; i < word.size; i++) {
                if (is_digit(word.data[i])) {
                    counts[word.data[i] - '0']++;
                    total++;
                }
            }
            shortest = total > before ? MIN(shortest, word.size) : shortest;
            longest = total > before ? MAX(longest, word.size) : longest;
        }
    }
    size_t most = MAX(counts[0], counts[1]);
    for (size_t digit = 2; digit <= 9; digit++)
        most = counts[digit] == total ? total : most;
    return has_blanks && longest > shortest && (most == total || longest > LONGEST_NUMBER) &&
           ONE_IN * MIN(counts[0], counts[1]) <= total && 4 * most > 3 * total;
}

/* The columns are those that most lines have. A line of one or two numbers counts for less. */
static void measure(const Rows *rows, TableForm *form)
{
    enum { AT_TOP = 5, AT_BOTTOM = 3, FULL_WEIGHT = 4 };
    size_t counts[ROWS_SAMPLE_SIZE], step = rows_sample_step(rows), sampled = 0, most = 0;
    double greatest[ROWS_SAMPLE_SIZE];
    for (size_t y = 0; y < rows->count && !rows_interrupted(rows, y); y += step) {
        /* Of many long lines, a few are enough. */
        Text row = rows->at[y];
        if (row.size > head_of(row).size && sampled >= AT_TOP && 2 * sampled < rows->count &&
            y + AT_BOTTOM * step < rows->count)
            continue;
        Tally tally = fields_tally(row, form->separator);
        bool is_row = form->separator
                          ? 2 * tally.words < tally.filled
                          : !words_are_prose(row) && !text_contains(text_trim(row), TEXT(" "));
        counts[sampled] = is_row ? tally.count : 0;
        greatest[sampled++] = tally.greatest;
    }
    for (size_t i = 0; i < sampled; i++) {
        size_t total = 0;
        for (size_t j = 0; j < sampled; j++)
            total += counts[j] == counts[i] ? MIN(counts[i], FULL_WEIGHT) + 1 : 0;
        if (counts[i] && total >= most) {
            form->columns = counts[i];
            most = total;
        }
    }
    for (size_t i = 0; i < sampled; i++)
        form->greatest =
            counts[i] == form->columns ? MAX(form->greatest, greatest[i]) : form->greatest;
}

/* Those of the sampled lines, less the ones that are plainly notes. */
static size_t bytes_to_explain(const Rows *rows, char separator)
{
    size_t total = 0;
    for (size_t y = 0; y < rows->count; y += rows_sample_step(rows)) {
        Text head = head_of(rows->at[y]);
        bool is_note = words_are_prose(head) || rows_is_rule(head) ||
                       memchr(head.data, '=', head.size) ||
                       fields_tally(head, SEPARATOR_BLANKS).words > 1;
        total += is_note && !score_line(head, separator) ? 0 : text_trim(head).size;
    }
    return total;
}

/* Blanks, bars and digits are also what mazes are drawn with. */
static bool is_picture(const Rows *rows, char separator)
{
    Text body = rows->reading->body;
    if (separator && separator != SEPARATOR_BLANKS && separator != '|')
        return false;
    return text_contains(rows_head(body), TEXT("+--")) || has_drawn_digits(rows) ||
           (!separator && !memchr(body.data, '1', body.size));
}

bool separator_choose(const Rows *rows, TableForm *form)
{
    static const char proposals[] = {'\t', ';', ',', '|', SEPARATOR_BLANKS, SEPARATOR_NONE};
    size_t step = rows_sample_step(rows), best = 0;
    *form = (TableForm){SEPARATOR_NONE};
    for (size_t i = 0; i < COUNT_OF(proposals); i++) {
        size_t score = 0;
        for (size_t y = 0; y < rows->count; y += step)
            score += score_line(rows->at[y], proposals[i]);
        if (score > best)
            form->separator = proposals[i];
        best = MAX(best, score);
    }
    bool is_table = best > 0 && 2 * best >= bytes_to_explain(rows, form->separator) &&
                    !is_picture(rows, form->separator);
    if (is_table || rows->reading->numbers || rows->reading->options->reader)
        measure(rows, form);
    return is_table;
}
