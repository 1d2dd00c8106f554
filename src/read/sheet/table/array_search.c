/*
 * Every bracket near the top that begins an array of values is proposed, and the largest array
 * wins. A program's other arrays are told apart by what they hold: directions and paths are pairs
 * of numbers, and a table of visited cells has one value throughout.
 */
#include "read/sheet/table/array_search.h"

#include "read/sheet/rows.h"
#include "read/sheet/values.h"
#include "read/sheet/words.h"
#include "read/string_lexer.h"

/* The length of a name that stands right before a bracket, as in vec![ or rows.append(; else 0. */
static size_t constructor_length(Text rest)
{
    enum { LONGEST = 40 };
    Text head = {rest.data, MIN(rest.size, LONGEST)};
    if (text_starts_with(head, TEXT("new ")) || text_starts_with(head, TEXT("new["))) {
        Text line = rows_take_line(&head);
        const char *brace = memchr(line.data, '{', line.size);
        return brace ? (size_t)(brace - rest.data) : 0;
    }
    size_t size = 0;
    while (size < head.size && (is_letter(rest.data[size]) ||
                                (size && rest.data[size] && strchr("!._", rest.data[size]))))
        size++;
    bool is_value = text_equals((Text){rest.data, size}, "float");
    return size > 1 && size < rest.size && array_opens(rest.data[size]) && !is_value ? size : 0;
}

/* The length of a call such as .toCharArray() or .split(""), which only converts a row; else 0. */
static size_t conversion_length(Text rest)
{
    enum { LONGEST = 24 };
    Text head = {rest.data, MIN(rest.size, LONGEST)}, call, after;
    size_t name = constructor_length(text_from(head, 1));
    return name && head.data[name + 1] == '(' && text_cut(head, TEXT(")"), &call, &after) &&
                   call.size <= name + strlen(".(\"\"")
               ? call.size + 1
               : 0;
}

Text array_skip_filler(Text rest, const char *also)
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
        } else if (first == '.' && conversion_length(rest)) {
            rest = text_from(rest, conversion_length(rest));
        } else {
            return text_from(rest, is_letter(first) ? constructor_length(rest) : 0);
        }
    }
    return rest;
}

Text array_bare_value(Text rest)
{
    Text value = {rest.data, 0};
    while (value.size < rest.size && !is_blank(rest.data[value.size]) &&
           !strchr(",;[]{}()", rest.data[value.size]))
        value.size++;
    return value;
}

/* A number, a string, a boolean, or a name of one letter that is not an array's size. */
static bool starts_value(Text rest)
{
    if (rest.size < 2 || !is_letter(rest.data[0]))
        return rest.size && (is_digit(rest.data[0]) || array_is_quote(rest.data[0]) ||
                             text_starts_with(rest, TEXT("-1")));
    Text name = array_bare_value(rest);
    if (value_glyph_of_word(name) == U'∞' || value_glyph_of_word(name) == '#' ||
        text_equals(name, "float"))
        return true;
    Text word = {rest.data, MIN(rest.size, strlen("true"))};
    return text_is_keyword(word, "true") || text_is_keyword(word, "fals") ||
           (!is_letter(rest.data[1]) && rest.data[1] != ']');
}

Text array_skip_continuation(Text rest)
{
    Text next = array_skip_filler(rest, "");
    return text_starts_with(next, TEXT("...")) ? array_skip_filler(text_from(next, 3), "") : rest;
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
    return row.size && text_starts_with(array_skip_filler(rest, ","), TEXT("("));
}

/*
 * An array begins with a bracket that has after it another bracket and a value, or a string, or a
 * row that a semicolon ends. A value alone will do if the bracket is assigned, or begins a line, as
 * when each row was printed by itself.
 */
static bool begins_array(Text text, const char *at)
{
    enum { FARTHEST_VALUE = 256 };
    Text rest = text_from(text, (size_t)(at - text.data));
    Text next = array_skip_filler((Text){at + 1, MIN(rest.size - 1, FARTHEST_VALUE)}, "");
    if (!next.size)
        return false;
    size_t near = MIN((size_t)(at - text.data), 16);
    Text before = text_trim((Text){at - near, near});
    if (*at == '{' && before.size && before.data[before.size - 1] == ')')
        return false; /* a block of statements */
    if (array_opens(next.data[0]))
        return starts_value(array_skip_filler(text_from(next, 1), "[{("));
    bool is_placed =
        at == text_trim(text).data || (before.size && before.data[before.size - 1] == '=') ||
        (only_blanks_before(text, at) && memchr(next.data, ',', MIN(next.size, strlen("false,"))));
    if (*at == '(')
        return is_placed && starts_value(next) && begins_tuples(rest);
    return array_is_quote(next.data[0]) || (is_placed && starts_value(next)) ||
           (*at == '[' && has_semicolon_rows(array_skip_continuation(next)));
}

/* What an array holds, from a quick pass that does not check its grammar. */
typedef struct {
    size_t size;
    size_t rows, widest, values; /* a string counts as a row of its characters */
    bool is_mixed;               /* its values are not all alike */
    bool has_points;             /* it has tuples, or numbers that no usual tile is */
    bool is_computed;            /* as in [0] * n, or [0 for x in row] */
} Contents;

/* Of the string, the bracket or the value that the text begins with. */
static size_t token_size(Text text)
{
    const char *end = text.data + text.size;
    if (array_is_quote(text.data[0]))
        return MIN((size_t)(string_closing_quote(text.data, end, ESCAPES_CODE) - text.data) + 1,
                   text.size);
    return MAX(array_bare_value(text).size, 1);
}

static Contents measure(Text text)
{
    Contents contents = {0};
    size_t depth = 0, in_row = 0, outermost = 0;
    char last = 0;
    for (Text rest = text, next; (next = array_skip_filler(rest, ",")).size;) {
        char c = next.data[0];
        /* Rows may stand side by side, but a whole grid ends at its bracket. */
        if (depth == 0 && (!array_opens(c) || contents.rows > outermost++))
            break;
        size_t size = token_size(next);
        bool is_row = array_is_quote(c) && size > strlen("'#'");
        bool is_value = !array_opens(c) && !array_closes(c) && c != ';';
        if (!is_value || is_row || memchr(rest.data, '\n', (size_t)(next.data - rest.data)))
            in_row = 0;
        if (is_value) {
            size_t values = is_row ? size - 2 : 1;
            contents.rows += in_row == 0;
            contents.values += values;
            in_row += values;
            contents.widest = MAX(contents.widest, in_row);
            contents.is_mixed |= (last && c != last) || array_is_quote(c);
            last = c;
        }
        contents.has_points |= c == '(' || c == '-' || (is_digit(c) && (c > '3' || size > 1));
        contents.is_computed |= c == '*' || text_equals((Text){next.data, size}, "for");
        depth = depth + array_opens(c) - array_closes(c);
        rest = text_from(next, size);
        contents.size = text.size - rest.size;
    }
    contents.size = depth > 0 ? text.size : contents.size;
    return contents;
}

FoundArray array_search(Text text)
{
    enum {
        NEAR_THE_TOP = 1 << 13,
        LONGEST_MEASURED = 1 << 11,
        LEAST_RIVAL = 3,
        MIXED_COUNTS_MORE = 16
    };
    Text whole = text_trim(text);
    FoundArray found = {{text.data, 0}};
    size_t most = 0;
    bool may_be_maze = false;
    for (const char *at = whole.data; at < text.data + MIN(text.size, NEAR_THE_TOP); at++) {
        if (!array_opens(*at) || !begins_array(text, at))
            continue;
        Text rest = text_from(text, (size_t)(at - text.data));
        Text head = {at, MIN(rest.size, LONGEST_MEASURED)};
        Contents contents = measure(head);
        Text array = contents.size == head.size ? rest : (Text){at, contents.size};
        bool is_words = memchr(at, '"', contents.size) || memchr(at, '\'', contents.size);
        bool is_other = contents.is_computed || (contents.rows < 2 && array.size < head.size) ||
                        (contents.widest <= 2 && contents.has_points) ||
                        (is_words && contents.rows < 2 * LEAST_RIVAL + 3 && words_are_prose(array));
        /* If the body is little else, it is this array that has to be read or refused. */
        size_t score = is_other && 2 * array.size <= whole.size
                           ? 0
                           : contents.values * (contents.is_mixed ? MIXED_COUNTS_MORE : 1) + 1;
        bool is_grid =
            !is_other && contents.is_mixed && MIN(contents.rows, contents.widest) >= LEAST_RIVAL;
        if (score > most) {
            found = (FoundArray){array, may_be_maze && 2 * most > score ? at : NULL};
            most = score;
            may_be_maze = is_grid;
        } else if (is_grid && 2 * score > most && !found.rival) {
            found.rival = at;
        }
        at += MAX(array.size, 1) - 1;
    }
    return found;
}
