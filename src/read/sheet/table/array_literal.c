/*
 * One loose grammar serves every language. Any kind of bracket opens or closes a row, and so does
 * MATLAB's semicolon, or a line break in a flat list. Commas, comments and the names of
 * constructors are filler. A value is a quoted string, or whatever runs up to the next blank, comma
 * or bracket.
 */
#include "read/sheet/table/array_literal.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/rows.h"
#include "read/string_lexer.h"

#define DEEPEST 3
#define SHORTEST_LEGEND 6

typedef struct {
    Sheet *sheet;
    Text rest;
    char closers[DEEPEST + 1];
    size_t depth;
    bool has_rows;   /* within its outermost brackets */
    const char *row; /* where the row that is being read began; NULL between rows */
    Buffer scratch;  /* for a string with escapes */
} ArrayParser;

static bool refuse(const ArrayParser *parser, const char *problem)
{
    return reading_fail(parser->sheet->reading, parser->rest.data, ERROR_MALFORMED_BODY, "",
                        "The array is malformed: %s.", problem);
}

static bool end_row(ArrayParser *parser)
{
    const char *row = parser->row;
    parser->row = NULL;
    return !row || sheet_end_row(parser->sheet, row, 0);
}

static bool take_semicolon(ArrayParser *parser)
{
    parser->has_rows = true;
    parser->rest = array_skip_continuation(text_from(parser->rest, 1));
    return end_row(parser);
}

static bool take_bracket(ArrayParser *parser)
{
    char bracket = parser->rest.data[0];
    if (array_opens(bracket)) {
        if (parser->depth == DEEPEST || parser->row)
            return refuse(parser, "it is nested too deeply, where rows of values are expected");
        parser->has_rows |= parser->depth > 0;
        parser->closers[parser->depth++] = (char)(bracket == '('   ? ')'
                                                  : bracket == '[' ? ']'
                                                                   : '}');
    } else {
        if (parser->closers[--parser->depth] != bracket)
            return refuse(parser, "this bracket does not match the one that it closes");
        if (!end_row(parser))
            return false;
    }
    parser->rest = text_from(parser->rest, 1);
    if (array_opens(bracket) && parser->depth == 1)
        parser->rest = array_skip_continuation(parser->rest);
    return true;
}

static inline bool put_value(ArrayParser *parser, Text value, const char *where)
{
    parser->row = parser->row ? parser->row : where;
    return sheet_put_value(parser->sheet, value, where);
}

/* A long run of digits is a row. */
static bool is_one_value(Text text)
{
    double value = 0;
    return value_glyph_of_word(text) ||
           (value_parse(text, &value) && value <= UINT8_MAX &&
            (text.size < 3 || text.data[0] != '0' || text.data[1] == '.'));
}

/* A string is one value, or a whole row if it has several characters and begins a row. */
static bool take_string(ArrayParser *parser)
{
    const char *opening = parser->rest.data, *end = opening + parser->rest.size;
    const char *closing = string_closing_quote(opening, end, ESCAPES_CODE);
    if (closing == end)
        return refuse(parser, "a string is never closed");
    parser->rest = (Text){closing + 1, (size_t)(end - closing) - 1};
    Text content = {opening + 1, (size_t)(closing - opening) - 1}, value;
    if (!string_unescape(content, ESCAPES_CODE, &parser->scratch, &value))
        return false;
    /* Python's readlines leaves each row its line break. */
    while (value.size > 1 && is_line_break(value.data[value.size - 1]))
        value.size--;
    if (parser->row || glyph_count(value) <= 1 || (parser->depth > 1 && is_one_value(value)))
        return put_value(parser, value, opening);
    /* A fault has a column of its own only where the row stands in the body as it is. */
    bool is_verbatim = text_starts_with(content, value);
    value.data = is_verbatim ? content.data : value.data;
    return sheet_put_glyphs(parser->sheet, value, is_verbatim ? NULL : opening) &&
           sheet_end_row(parser->sheet, opening, 0);
}

/* The fast path, for digits that each have a comma and another digit after them. */
static void take_digits(ArrayParser *parser)
{
    const char *at = parser->rest.data, *end = at + parser->rest.size;
    while (end - at > 3 && is_digit(at[0]) && at[1] == ',' && is_digit(at[2 + (at[2] == ' ')]) &&
           sheet_put(parser->sheet, (Symbol)(at[0] - '0'), at))
        at += 2 + (at[2] == ' ');
    parser->rest = (Text){at, (size_t)(end - at)};
}

static bool take_bare_value(ArrayParser *parser)
{
    if (parser->row)
        take_digits(parser);
    Text rest = parser->rest, value = array_bare_value(rest);
    if (text_equals(value, "..."))
        return refuse(parser, "NumPy has left out its middle. Save it with numpy.savetxt");
    if (!value.size || (value.size == 1 && !is_digit(value.data[0]) && !is_letter(value.data[0]) &&
                        value.data[0] != '_'))
        return refuse(parser, "a value is expected here");
    parser->rest = text_from(rest, value.size);
    /* Python's float('inf'). */
    if (text_equals(value, "float") && text_starts_with(parser->rest, TEXT("("))) {
        value = text_from(text_split(&parser->rest, ')'), 1);
        value = value.size > 2 && array_is_quote(value.data[0])
                    ? (Text){value.data + 1, value.size - 2}
                    : value;
    }
    return put_value(parser, value, value.data);
}

/* Code or prose may follow the array, but not more of it: a bracket too many would cut it short. */
static bool check_surroundings(ArrayParser *parser, FoundArray found)
{
    Reading *reading = parser->sheet->reading;
    Text after = parser->rest;
    Text next = parser->rest = array_skip_filler(after, parser->has_rows ? ",;)" : ",;)]}");
    bool is_call =
        next.size && next.data[0] == '(' && (is_letter(next.data[-1]) || next.data[-1] == '!');
    if (next.size && !is_call && !text_starts_with(next, TEXT("\"\"\"")) &&
        (is_digit(next.data[0]) || strchr("[{(]\"'", next.data[0])))
        return refuse(parser, "there is more after its end. Send the array alone");
    /* The search does not look beyond a long array. */
    if (!found.rival && found.array.data + found.array.size == after.data + after.size) {
        Text other = array_search(after).array;
        found.rival = 2 * other.size > (size_t)(after.data - found.array.data) ? other.data : NULL;
    }
    reading_add_note(reading,
                     (Text){reading->body.data, (size_t)(found.array.data - reading->body.data)});
    reading_add_note(reading, after);
    return !found.rival || rows_refuse_several(reading, found.rival);
}

static bool take_token(ArrayParser *parser)
{
    if (!parser->rest.size)
        return refuse(parser, "it ends before its brackets are closed");
    char first = parser->rest.data[0];
    if (first == ';' && parser->depth == 1)
        return take_semicolon(parser);
    if (array_opens(first) || array_closes(first))
        return take_bracket(parser);
    return array_is_quote(first) ? take_string(parser) : take_bare_value(parser);
}

bool array_literal_read(Sheet *sheet, FoundArray found)
{
    Text body = sheet->reading->body;
    ArrayParser parser = {.sheet = sheet,
                          .rest = text_from(body, (size_t)(found.array.data - body.data)),
                          .scratch.task = sheet->reading->task};
    for (size_t outermost = 0, tokens = 0;; tokens++) {
        Text next = array_skip_filler(parser.rest, ",");
        /* Rows may stand side by side, with no brackets around them all. */
        bool another = next.size && array_opens(next.data[0]) && sheet->height == outermost &&
                       (!outermost || next.data[0] != '(' || !is_letter(next.data[-1]) ||
                        (next.size > 1 && array_opens(next.data[1])));
        if (parser.depth == 0 && !another)
            break;
        if (RARELY(next.data - parser.rest.data > SHORTEST_LEGEND))
            reading_add_note(sheet->reading,
                             (Text){parser.rest.data, (size_t)(next.data - parser.rest.data)});
        if (parser.row && parser.depth == 1 && !parser.has_rows && outermost == 1 &&
            memchr(parser.rest.data, '\n', (size_t)(next.data - parser.rest.data)) &&
            !end_row(&parser))
            return false;
        parser.rest = next;
        outermost += parser.depth == 0;
        /* A keyword argument inside the call that holds the array. */
        if (parser.closers[0] == ')' && parser.depth == 1 && text_starts_with(next, TEXT("dtype")))
            break;
        if (task_interrupted(sheet->reading->task, tokens) || !take_token(&parser))
            return false;
    }
    if (!parser.has_rows && (sheet->height == 1 || sheet->height == sheet->symbols.size))
        return refuse(&parser, "it is one flat list, where a list of rows is expected");
    return check_surroundings(&parser, found);
}
