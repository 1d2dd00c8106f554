#include "read/sheet/table/separator.h"

#include "read/sheet/rows.h"
#include "read/sheet/sheet.h"
#include "read/sheet/table/fields.h"

/*
 * A number that could be a value, though it is no usual tile. Long ones, and those that begin with
 * 0 or 11, are more likely rows of packed digits.
 */
static bool is_short_number(Text field)
{
    enum { LONGEST = 4 };
    double number = 0;
    bool fraction = memchr(field.data, '.', field.size);
    return (fraction || (field.size <= LONGEST && field.data[0] != '0' &&
                         !text_starts_with(field, TEXT("11")))) &&
           sheet_parse_number(field, &number);
}

static Tally tally_with_numbers(Text row, char separator)
{
    Tally tally = fields_tally(row, separator);
    Fields fields = fields_of(row, separator);
    for (Text field; tally.values < tally.filled && fields_next(&fields, &field);)
        tally.values += !sheet_is_value(field) && is_short_number(field);
    return tally;
}

bool separator_suits(Text row, char separator)
{
    row = rows_head(row);
    if (separator != SEPARATOR_NONE && separator != SEPARATOR_BLANKS && separator != '|') {
        if (!text_contains(row, (Text){&separator, 1}))
            return false;
        Tally tally = tally_with_numbers(row, separator);
        return tally.count >= 2 && 2 * tally.values >= tally.filled;
    }
    /* Counting digits rules out most rows of a picture, more quickly than splitting them would. */
    size_t digits = 0;
    bool has_solids = text_contains(row, TEXT("#")) || text_contains(row, TEXT("_"));
    for (size_t i = 0; i < row.size && !has_solids; i++)
        digits += is_digit(row.data[i]);
    if (separator == SEPARATOR_NONE)
        return digits > 0 && 2 * digits >= row.size && !text_contains(text_trim(row), TEXT(" "));
    bool has_booleans = text_contains(row, TEXT("rue")) || text_contains(row, TEXT("alse"));
    if (!digits && !has_booleans)
        return false;
    Tally tally = tally_with_numbers(row, separator);
    return tally.filled >= 2 && (has_booleans || 2 * digits >= tally.filled) &&
           3 * tally.values >= 2 * tally.filled &&
           (separator != '|' || !text_contains(row, TEXT("   ")));
}

bool separator_choose(const Reading *reading, char *separator)
{
    static const char candidates[] = {'\t', ';', ',', '|', SEPARATOR_BLANKS, SEPARATOR_NONE};
    enum { SAMPLE_SIZE = 32 };
    size_t step = reading->row_count / SAMPLE_SIZE + 1, best = 0, sampled = 0;
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        size_t typical = 0;
        for (size_t y = 0; y < reading->row_count; y += step)
            typical += separator_suits(reading->rows[y], candidates[i]);
        if (typical > best) {
            best = typical;
            *separator = candidates[i];
        }
    }
    if (best == 0)
        return false;
    for (size_t y = 0; y < reading->row_count; y += step) {
        Text row = rows_head(reading->rows[y]);
        sampled += fields_tally(row, ',').filled && fields_tally(row, ';').filled;
    }
    /* A picture may have a few lines of numbers above it, so if it ends in a wall, ask for more. */
    Text last = text_trim(reading->rows[reading->row_count - 1]);
    bool ends_in_wall = text_starts_with(last, TEXT("###")) || text_starts_with(last, TEXT("%%%"));
    return ends_in_wall ? 2 * best > sampled : 2 * best >= sampled || best >= 3;
}

/* Whether 0 or 1 is written in unbroken walls, with spaces between them and few other digits. */
static bool has_walls_of(const Reading *reading, char digit)
{
    enum { ONE_IN = 4 };
    Text head = rows_head(reading->body), middle = text_trim(reading->rows[reading->row_count / 2]);
    Text next = text_trim(reading->rows[MIN(reading->row_count / 2 + 1, reading->row_count - 1)]);
    size_t same = 0, others = 0;
    for (size_t i = 0; i < head.size; i++) {
        same += head.data[i] == digit;
        others += head.data[i] != digit && is_digit(head.data[i]);
    }
    const char wall[] = {digit, digit, digit, digit};
    return ONE_IN * others < same && text_contains(head, (Text){wall, sizeof wall}) &&
           !text_contains(head, TEXT(".00")) &&
           (text_contains(middle, TEXT(" ")) || text_contains(next, TEXT(" ")));
}

bool separator_misleads(const Reading *reading, char separator)
{
    Text head = rows_head(reading->body);
    if (separator == '|' || separator == SEPARATOR_BLANKS || separator == SEPARATOR_NONE)
        if (text_contains(head, TEXT("+--")))
            return true;
    if (separator == SEPARATOR_NONE && !memchr(reading->body.data, '1', reading->body.size))
        return true;
    return (separator == SEPARATOR_BLANKS || separator == SEPARATOR_NONE) &&
           ((text_contains(head, TEXT("111")) &&
             !memchr(reading->body.data, '0', reading->body.size)) ||
            has_walls_of(reading, '0') || has_walls_of(reading, '1'));
}
