#include "read/literal.h"

#include "read/glyphs.h"

#define DEEPEST 3

static bool opens(char c)
{
    return c == '[' || c == '{' || c == '(';
}

static bool closes(char c)
{
    return c == ']' || c == '}' || c == ')';
}

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

/* Blanks, comments and whatever is in `also`. */
static Text skip_filler(Text rest, const char *also)
{
    while (rest.size) {
        bool block = text_starts_with(rest, TEXT("/*"));
        if (block || rest.data[0] == '#' || text_starts_with(rest, TEXT("//"))) {
            Text ending = block ? TEXT("*/") : TEXT("\n");
            const char *end = memmem(rest.data, rest.size, ending.data, ending.size);
            rest = text_from(rest, end ? (size_t)(end - rest.data) + ending.size : rest.size);
        } else if (is_blank(rest.data[0]) || (rest.data[0] && strchr(also, rest.data[0]))) {
            rest = text_from(rest, 1);
        } else {
            break;
        }
    }
    return rest;
}

static bool starts_value(Text rest)
{
    return rest.size && (is_digit(rest.data[0]) || is_quote(rest.data[0]) ||
                         (is_letter(rest.data[0]) && rest.size > 1 && rest.data[1] != ']'));
}

/* A bracket before a bracket or a string, or brackets that begin two lines, as print(row) gives. */
const char *literal_find(Text body)
{
    enum { NEAR_THE_TOP = 1024 };
    Text first_line = text_trim(body);
    for (size_t i = 0; i < MIN(body.size, NEAR_THE_TOP); i++) {
        const char *at = body.data + i;
        if (!opens(*at))
            continue;
        Text next = skip_filler((Text){at + 1, MIN(body.size - i - 1, NEAR_THE_TOP)}, "");
        if (!next.size)
            break;
        bool rows = opens(next.data[0]) && starts_value(skip_filler(text_from(next, 1), "[{("));
        bool strings = *at != '(' && is_quote(next.data[0]);
        bool printed = at == first_line.data && *at != '(' && starts_value(next);
        if (rows || strings || printed)
            return at;
    }
    return NULL;
}

typedef struct {
    Sheet *sheet;
    Text rest;
    char closers[DEEPEST + 1];
    size_t depth;
    bool has_rows;   /* within its outermost brackets */
    const char *row; /* where the row that is being read began; NULL between rows */
} Parser;

static bool refuse(const Parser *parser, const char *problem)
{
    return reading_fail(parser->sheet->reading, parser->rest.data, ERROR_MALFORMED_BODY, "",
                        "The array is malformed: %s.", problem);
}

static bool take_bracket(Parser *parser)
{
    char bracket = parser->rest.data[0];
    if (opens(bracket)) {
        if (parser->depth == DEEPEST || parser->row)
            return refuse(parser, "it is nested too deeply, where rows of values are expected");
        parser->has_rows |= parser->depth > 0;
        parser->closers[parser->depth++] = (char)(bracket == '(' ? ')' : bracket + 2);
    } else {
        if (parser->closers[--parser->depth] != bracket)
            return refuse(parser, "this bracket does not match the one that it closes");
        if (parser->row && !sheet_end_row(parser->sheet, parser->row))
            return false;
        parser->row = NULL;
    }
    parser->rest = text_from(parser->rest, 1);
    return true;
}

static bool take_value(Parser *parser)
{
    Text rest = parser->rest, value = {rest.data, 0};
    bool quoted = is_quote(rest.data[0]);
    if (quoted) {
        const char *end = memchr(rest.data + 1, rest.data[0], rest.size - 1);
        if (!end)
            return refuse(parser, "a string is never closed");
        value = (Text){rest.data + 1, (size_t)(end - rest.data) - 1};
    }
    while (!quoted && value.size < rest.size && !is_blank(rest.data[value.size]) &&
           !strchr(",;[]{}()", rest.data[value.size]))
        value.size++;
    if (text_equals(value, "...") && !quoted)
        return refuse(parser, "NumPy has left out its middle. Save it with numpy.savetxt");
    if (!quoted &&
        (!value.size || (value.size == 1 && !is_digit(value.data[0]) && !is_letter(value.data[0]))))
        return refuse(parser, "a value is expected here");
    parser->rest = text_from(rest, value.size + (quoted ? 2 : 0));

    if (quoted && !parser->row && glyph_count(value) > 1 &&
        (parser->depth == 1 || !sheet_is_value(value)))
        return sheet_put_glyphs(parser->sheet, value, NULL) &&
               sheet_end_row(parser->sheet, rest.data);
    parser->row = parser->row ? parser->row : rest.data;
    return sheet_put_value(parser->sheet, value, rest.data);
}

/* What may follow the array: the end of a statement or a call, and keyword arguments. */
static bool check_tail(Parser *parser)
{
    parser->rest = skip_filler(parser->rest, ",;)");
    return !parser->rest.size || text_starts_with(parser->rest, TEXT("dtype")) ||
           refuse(parser, "there is more after its end");
}

bool literal_read(Sheet *sheet, const char *opening)
{
    Text body = sheet->reading->body;
    Parser parser = {.sheet = sheet, .rest = text_from(body, (size_t)(opening - body.data))};
    for (size_t outermost = 0;;) {
        parser.rest = skip_filler(parser.rest, ",");
        bool another = parser.rest.size && opens(parser.rest.data[0]) && sheet->height == outermost;
        if (parser.depth == 0 && !another)
            break;
        outermost += parser.depth == 0;
        if (!parser.rest.size)
            return refuse(&parser, "it ends before its brackets are closed");
        /* A keyword argument inside the call that holds the array. */
        if (parser.closers[0] == ')' && parser.depth == 1 &&
            text_starts_with(parser.rest, TEXT("dtype")))
            break;
        bool bracket = opens(parser.rest.data[0]) || closes(parser.rest.data[0]);
        if (!(bracket ? take_bracket(&parser) : take_value(&parser)))
            return false;
    }
    if (sheet->height == 1 && !parser.has_rows)
        return refuse(&parser, "it is one flat list, where a list of rows is expected");
    return check_tail(&parser);
}
