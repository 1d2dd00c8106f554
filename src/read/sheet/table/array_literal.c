/*
 * One loose grammar serves every language. Any kind of bracket opens or closes a row, and so does
 * MATLAB's semicolon. Commas, comments and the names of constructors are filler. A value is a
 * quoted string, or whatever runs up to the next blank, comma or bracket.
 */
#include "read/sheet/table/array_literal.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/notes.h"
#include "read/sheet/rows.h"
#include "read/string_lexer.h"

#define DEEPEST 3
#define SHORTEST_LEGEND 6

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

/* The length of a name that stands right before a bracket, as in vec![ or list(; else 0. */
static size_t constructor_length(Text rest)
{
    enum { LONGEST = 24 };
    size_t size = 0;
    while (size < MIN(rest.size, LONGEST) && (is_letter(rest.data[size]) || rest.data[size] == '!'))
        size++;
    return size > 1 && size < rest.size && opens(rest.data[size]) ? size : 0;
}

/* Skips blanks, comments, the name of a constructor, and any character that is in `also`. */
static Text skip_filler(Text rest, const char *also)
{
    while (rest.size) {
        char first = rest.data[0];
        if (is_blank(first) || (first && strchr(also, first))) {
            rest = text_from(rest, 1);
        } else if (first == '#' || (first == '/' && text_starts_with(rest, TEXT("//")))) {
            rows_take_line(&rest);
        } else if (first == '/' && text_starts_with(rest, TEXT("/*"))) {
            const char *end = memmem(rest.data, rest.size, "*/", 2);
            rest = text_from(rest, end ? (size_t)(end - rest.data) + 2 : rest.size);
        } else {
            return text_from(rest, constructor_length(rest));
        }
    }
    return rest;
}

/* A number, a string, a boolean, or a name of one letter that is not an array's size. */
static bool starts_value(Text rest)
{
    if (rest.size < 2 || !is_letter(rest.data[0]))
        return rest.size && (is_digit(rest.data[0]) || is_quote(rest.data[0]) ||
                             text_starts_with(rest, TEXT("-1")));
    Text word = {rest.data, MIN(rest.size, strlen("true"))};
    return text_is_keyword(word, "true") || text_is_keyword(word, "fals") ||
           (!is_letter(rest.data[1]) && rest.data[1] != ']');
}

/* MATLAB's sign that a statement goes on in the next line. */
static Text skip_continuation(Text rest)
{
    Text next = skip_filler(rest, "");
    return text_starts_with(next, TEXT("...")) ? skip_filler(text_from(next, 3), "") : rest;
}

/* As in MATLAB: a semicolon ends the first row before any bracket does. */
static bool has_semicolon_rows(Text rest)
{
    size_t size = 0;
    while (size < rest.size &&
           (is_digit(rest.data[size]) || rest.data[size] == ' ' || rest.data[size] == ','))
        size++;
    return size > 1 && size < rest.size && rest.data[size] == ';';
}

static bool only_blanks_before(Text body, const char *at)
{
    while (at > body.data && (at[-1] == ' ' || at[-1] == '\t'))
        at--;
    return at == body.data || is_line_break(at[-1]);
}

/*
 * Whether parentheses hold a row. They also hold points and remarks, so it takes three values, and
 * more parentheses after them.
 */
static bool begins_tuples(Text rest)
{
    enum { LONGEST_ROW = 1 << 16 };
    rest.size = MIN(rest.size, LONGEST_ROW);
    Text row = text_split(&rest, ')');
    text_split(&row, ',');
    text_split(&row, ',');
    return row.size && text_starts_with(skip_filler(rest, ","), TEXT("("));
}

/*
 * An array begins with a bracket that has after it another bracket and a value, or a string, or a
 * row that a semicolon ends. A bracket at the start of a line needs only a value, as when each row
 * was printed by itself.
 */
const char *array_literal_find(Text body)
{
    enum { NEAR_THE_TOP = 1024 };
    const char *first = text_trim(body).data;
    for (size_t i = 0; i < MIN(body.size, NEAR_THE_TOP); i++) {
        const char *at = body.data + i;
        if (!opens(*at))
            continue;
        Text next = skip_filler((Text){at + 1, MIN(body.size - i - 1, NEAR_THE_TOP)}, "");
        if (!next.size)
            break;
        bool rows = opens(next.data[0]) && starts_value(skip_filler(text_from(next, 1), "[{("));
        bool strings = *at != '(' && is_quote(next.data[0]);
        bool begins_line =
            at == first || (only_blanks_before(body, at) &&
                            memchr(next.data, ',', MIN(next.size, strlen("false,"))));
        bool printed =
            begins_line && starts_value(next) && (*at != '(' || begins_tuples(text_from(body, i)));
        if (rows || strings || printed ||
            (*at == '[' && has_semicolon_rows(skip_continuation(next))))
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
    return !row || sheet_end_row(parser->sheet, row);
}

static bool take_semicolon(ArrayParser *parser)
{
    parser->has_rows = true;
    parser->rest = skip_continuation(text_from(parser->rest, 1));
    return end_row(parser);
}

static bool take_bracket(ArrayParser *parser)
{
    char bracket = parser->rest.data[0];
    if (opens(bracket)) {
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
    if (opens(bracket) && parser->depth == 1)
        parser->rest = skip_continuation(parser->rest);
    return true;
}

static inline bool put_value(ArrayParser *parser, Text value, const char *where)
{
    parser->row = parser->row ? parser->row : where;
    return sheet_put_value(parser->sheet, value, where);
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
    if (parser->row || glyph_count(value) <= 1 || (parser->depth > 1 && sheet_is_value(value)))
        return put_value(parser, value, opening);
    /* A fault has a column of its own only where the row stands in the body as it is. */
    bool is_verbatim = text_starts_with(content, value);
    value.data = is_verbatim ? content.data : value.data;
    return sheet_put_glyphs(parser->sheet, value, is_verbatim ? NULL : opening) &&
           sheet_end_row(parser->sheet, opening);
}

static bool take_bare_value(ArrayParser *parser)
{
    Text rest = parser->rest, value = {rest.data, 0};
    while (value.size < rest.size && !is_blank(rest.data[value.size]) &&
           !strchr(",;[]{}()", rest.data[value.size]))
        value.size++;
    if (text_equals(value, "..."))
        return refuse(parser, "NumPy has left out its middle. Save it with numpy.savetxt");
    if (!value.size || (value.size == 1 && !is_digit(value.data[0]) && !is_letter(value.data[0])))
        return refuse(parser, "a value is expected here");
    parser->rest = text_from(rest, value.size);
    return put_value(parser, value, value.data);
}

/* A bare array ends the body. One in a program may be followed by code, but not by another. */
static bool check_surroundings(ArrayParser *parser, Text before)
{
    Reading *reading = parser->sheet->reading;
    bool in_program =
        memchr(before.data, '=', before.size) || memchr(before.data, '(', before.size);
    bool bare = !in_program && parser->closers[0] == ']' && parser->has_rows;
    Text after = parser->rest;
    parser->rest = bare ? skip_filler(parser->rest, ";")
                        : skip_filler(parser->rest, parser->has_rows ? ",;)" : ",;)]}");
    if (parser->rest.size && !text_starts_with(parser->rest, TEXT("dtype")) &&
        (!in_program || !is_letter(parser->rest.data[0]) || array_literal_find(parser->rest)))
        return refuse(parser, "there is more after its end. Send the array alone");
    notes_skip_code(reading, before);
    notes_skip_code(reading, after);
    return true;
}

static bool take_token(ArrayParser *parser)
{
    if (!parser->rest.size)
        return refuse(parser, "it ends before its brackets are closed");
    char first = parser->rest.data[0];
    if (first == ';' && parser->depth == 1)
        return take_semicolon(parser);
    if (opens(first) || closes(first))
        return take_bracket(parser);
    return is_quote(first) ? take_string(parser) : take_bare_value(parser);
}

bool array_literal_read(Sheet *sheet, const char *opening)
{
    Text body = sheet->reading->body, before = {body.data, (size_t)(opening - body.data)};
    ArrayParser parser = {
        .sheet = sheet, .rest = text_from(body, before.size), .scratch.task = sheet->reading->task};
    for (size_t outermost = 0, tokens = 0;; tokens++) {
        Text next = skip_filler(parser.rest, ",");
        /* Rows may stand side by side, with no brackets around them all. */
        bool another = next.size && opens(next.data[0]) && sheet->height == outermost;
        if (parser.depth == 0 && !another)
            break;
        if (RARELY(next.data - parser.rest.data > SHORTEST_LEGEND))
            reading_add_note(sheet->reading,
                             (Text){parser.rest.data, (size_t)(next.data - parser.rest.data)});
        parser.rest = next;
        outermost += parser.depth == 0;
        /* A keyword argument inside the call that holds the array. */
        if (parser.closers[0] == ')' && parser.depth == 1 && text_starts_with(next, TEXT("dtype")))
            break;
        if (task_interrupted(sheet->reading->task, tokens) || !take_token(&parser))
            return false;
    }
    if (sheet->height == 1 && !parser.has_rows)
        return refuse(&parser, "it is one flat list, where a list of rows is expected");
    return check_surroundings(&parser, before);
}
