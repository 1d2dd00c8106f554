#include "read/sheet/table/fields.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/values.h"
#include "read/sheet/words.h"
#include "read/string_lexer.h"

static Text unquoted(Text field)
{
    field = text_trim(field);
    while (text_starts_with(field, TEXT("\xC2\xA0")))
        field = text_trim(text_from(field, 2));
    while (field.size >= 2 && memcmp(field.data + field.size - 2, "\xC2\xA0", 2) == 0)
        field = text_trim((Text){field.data, field.size - 2});
    bool quoted = field.size >= 2 && (field.data[0] == '"' || field.data[0] == '\'') &&
                  field.data[field.size - 1] == field.data[0];
    return quoted ? text_trim((Text){field.data + 1, field.size - 2}) : field;
}

bool fields_next(Fields *fields, Text *field)
{
    if (fields->ended)
        return false;
    Text rest = fields->rest;
    if (fields->separator == SEPARATOR_NONE) {
        glyph_next(&fields->rest);
        *field = (Text){rest.data, rest.size - fields->rest.size};
        fields->ended = fields->rest.size == 0;
        return true;
    }
    bool blanks = fields->separator == SEPARATOR_BLANKS;
    const char *at = rest.data, *end = at + rest.size;
    for (; at < end && !(blanks ? is_blank(*at) : *at == fields->separator); at++)
        if (*at == '"' && (at = string_closing_quote(at, end, ESCAPES_NONE)) == end)
            break;
    size_t size = (size_t)(at - rest.data);
    *field = unquoted((Text){rest.data, size});
    fields->ended = size == rest.size;
    fields->rest = text_from(rest, size + !fields->ended);
    if (blanks)
        fields->rest = text_trim(fields->rest);
    return true;
}

bool fields_has_word(Text field)
{
    for (size_t letters = 0; field.size;) {
        letters = glyph_is_letter(glyph_next(&field)) ? letters + 1 : 0;
        if (letters == 2)
            return true;
    }
    return false;
}

/* What a spreadsheet or a program writes where it has no number. Such a row is to be refused. */
static bool is_missing_number(Text field)
{
    char last = field.data[field.size - 1];
    return (field.data[0] == '#' && field.size > 3 && is_letter(field.data[2]) &&
            (last == '!' || last == '?')) ||
           text_starts_with(field, TEXT("Err:")) ||
           word_is_among(field, "nan -nan -inf na n/a #n/a null none");
}

static void judge(Text field, Tally *tally)
{
    double value = field.data[0] - '0';
    bool is_number = field.size == 1 ? is_digit(field.data[0])
                                     : value_parse(field, &value) ||
                                           (value = 0, is_missing_number(field) ||
                                                           value_glyph_of_word(field) == U'∞');
    bool is_name = !is_number && value_glyph_of_word(field);
    tally->numbers += is_number;
    tally->names += is_name;
    tally->values += is_number || is_name || glyph_count(field) == 1;
    tally->words += !is_number && !is_name && fields_has_word(field);
    tally->greatest = is_number ? MAX(tally->greatest, value) : tally->greatest;
}

Tally fields_tally(Text row, char separator)
{
    enum { MOST_JUDGED = 4096 }; /* a line with more fields is no title */
    Tally tally = {.first = {row.data, 0}};
    Text field;
    Fields fields = fields_of(row, separator);
    for (size_t index = 0; fields_next(&fields, &field); index++) {
        if (!field.size)
            continue;
        if (tally.filled++ == 0) {
            tally.blanks = index;
            tally.first = field;
        }
        tally.count = index + 1;
        if (index <= MOST_JUDGED)
            judge(field, &tally);
        else
            tally.numbers += tally.numbers == tally.filled - 1;
    }
    return tally;
}

bool fields_label_number(Text label, uint64_t *number)
{
    size_t letters = 0;
    while (letters < label.size &&
           (is_letter(label.data[letters]) || strchr(" _", label.data[letters])))
        letters++;
    if (label.size > letters + 1 && strchr(":.)", label.data[label.size - 1]))
        label.size--;
    if (letters < label.size)
        return text_to_number(text_from(label, letters), number);
    /* A spreadsheet's columns: A to Z, then AA. */
    *number = 0;
    for (size_t i = 0; i < MIN(letters, 3); i++)
        *number = *number * 26 + (uint64_t)(to_lower(label.data[i]) - 'a' + 1);
    return letters >= 1 && letters <= 3 && is_letter(label.data[0]);
}
