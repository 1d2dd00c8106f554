/*
 * RFC 8259, to the letter. The open brackets are kept in a small stack, so nothing recurses.
 *
 * Nearly all of a large body is a grid of small numbers or a list of points. Within arrays, two
 * fast paths skip as much of those as is plainly valid, and leave the rest to the general code.
 * They never report a fault themselves.
 */
#include "read/json/check.h"

#include "read/string_lexer.h"

#define DEEPEST 32

typedef struct {
    const char *at, *end;
} Checker;

/* NUL past the end, which is valid nowhere. */
static char peek(const Checker *checker)
{
    return (char)(checker->at < checker->end ? *checker->at : '\0');
}

static Text rest_of(const Checker *checker)
{
    return (Text){checker->at, (size_t)(checker->end - checker->at)};
}

static bool accept(Checker *checker, char c)
{
    bool found = peek(checker) == c;
    checker->at += found;
    return found;
}

static void skip_blanks(Checker *checker)
{
    while (is_blank(peek(checker)))
        checker->at++;
}

static bool accept_digits(Checker *checker)
{
    const char *first = checker->at;
    while (is_digit(peek(checker)))
        checker->at++;
    return checker->at > first;
}

static bool accept_number(Checker *checker)
{
    accept(checker, '-');
    if (!accept(checker, '0') && !accept_digits(checker))
        return false;
    if (accept(checker, '.') && !accept_digits(checker))
        return false;
    if (!accept(checker, 'e') && !accept(checker, 'E'))
        return true;
    if (!accept(checker, '+'))
        accept(checker, '-');
    return accept_digits(checker);
}

static const char *check_string(Checker *checker)
{
    if (!accept(checker, '"'))
        return "a name in double quotes is expected";
    while (!accept(checker, '"')) {
        if ((uint8_t)peek(checker) < ' ')
            return "a string is not closed, or holds a control character";
        Text rest = rest_of(checker);
        uint32_t character = text_next_char(&rest);
        if (character == NOT_A_CHAR)
            return "a string is not valid UTF-8";
        if (character == '\\')
            character = string_take_escape(&rest, ESCAPES_JSON);
        checker->at = rest.data;
        if (character == NOT_A_CHAR)
            return "a string holds an unknown escape";
    }
    return NULL;
}

static const char *check_scalar(Checker *checker)
{
    if (peek(checker) == '"')
        return check_string(checker);
    static const char *const words[] = {"true", "false", "null"};
    for (size_t i = 0; i < COUNT_OF(words) && is_letter(peek(checker)); i++) {
        if (text_starts_with(rest_of(checker), text_of(words[i]))) {
            checker->at += strlen(words[i]);
            return NULL;
        }
    }
    return accept_number(checker) ? NULL : "a value is expected";
}

typedef uint8_t Bytes __attribute__((vector_size(16)));

static Bytes bytes_at(const char *at)
{
    Bytes bytes;
    memcpy(&bytes, at, sizeof bytes);
    return bytes;
}

/*
 * Whether sixteen bytes hold only numbers of one or two digits, without leading zeros, parted by
 * single commas. Each byte is judged with the two after it, so eighteen are read.
 */
static bool is_plain_block(const char *at)
{
    Bytes here = bytes_at(at), next = bytes_at(at + 1), third = bytes_at(at + 2);
    Bytes digit = (Bytes)(here - '0' <= 9), comma = (Bytes)(here == ',');
    Bytes next_digit = (Bytes)(next - '0' <= 9), third_digit = (Bytes)(third - '0' <= 9);
    Bytes leading_zero = (Bytes)(next == '0') & third_digit;
    Bytes plain = (digit & ~(next_digit & third_digit)) | (comma & next_digit & ~leading_zero);
    uint64_t halves[2];
    memcpy(halves, &plain, sizeof halves);
    return (halves[0] & halves[1]) == UINT64_MAX;
}

size_t json_small_numbers(Text text)
{
    size_t size = 0;
    if (text.size < 2 || !is_digit(text.data[0]) || (text.data[0] == '0' && text.data[1] != ','))
        return 0;
    while (size + sizeof(Bytes) + 2 <= text.size && is_plain_block(text.data + size))
        size += sizeof(Bytes);
    while (size && text.data[size - 1] != ',')
        size--;
    return size;
}

/* Past an integer and the given character after it; NULL if they are not there. */
static const char *past_integer(const char *at, const char *end, char next)
{
    const char *first = at;
    while (at < end && is_digit(*at))
        at++;
    bool found = at > first && at < end && *at == next && (*first != '0' || at == first + 1);
    return found ? at + 1 : NULL;
}

/* Skips points such as [3,14], each with its comma. That is most of a path. */
static const char *past_points(const char *at, const char *end)
{
    while (at < end && *at == '[') {
        const char *next = past_integer(at + 1, end, ',');
        if (!next || !(next = past_integer(next, end, ']')) || next == end || *next != ',')
            break;
        at = next + 1;
    }
    return at;
}

static const char *check_name(Checker *checker)
{
    skip_blanks(checker);
    const char *problem = check_string(checker);
    if (problem)
        return problem;
    skip_blanks(checker);
    return accept(checker, ':') ? NULL : "a colon is expected";
}

static const char *check_document(Checker *checker)
{
    char closers[DEEPEST + 1] = {0};
    size_t depth = 0;
    do {
        const char *problem = closers[depth] == '}' ? check_name(checker) : NULL;
        if (problem)
            return problem;
        if (closers[depth] == ']' && depth < DEEPEST) {
            checker->at += json_small_numbers(rest_of(checker));
            checker->at = past_points(checker->at, checker->end);
        }
        skip_blanks(checker);
        if (peek(checker) == '[' || peek(checker) == '{') {
            if (depth == DEEPEST)
                return "it is nested more than 32 deep";
            closers[++depth] = *checker->at++ == '[' ? ']' : '}';
            skip_blanks(checker);
            if (peek(checker) != closers[depth])
                continue;
        } else if ((problem = check_scalar(checker))) {
            return problem;
        }
        for (skip_blanks(checker); depth > 0 && accept(checker, closers[depth]);
             skip_blanks(checker))
            depth--;
        if (depth > 0 && !accept(checker, ','))
            return "a comma or a closing bracket is expected";
    } while (depth > 0);
    return checker->at == checker->end ? NULL : "there is more after its end";
}

JsonFault json_check(Text text)
{
    Checker checker = {text.data, text.data + text.size};
    const char *problem = check_document(&checker);
    return (JsonFault){checker.at,
                       problem && checker.at == checker.end ? "it ends too soon" : problem};
}

bool json_require_valid(Reading *reading, Text text)
{
    JsonFault fault = json_check(text);
    return !fault.problem || reading_fail(reading, fault.where, ERROR_MALFORMED_BODY, "",
                                          "The JSON is malformed: %s.", fault.problem);
}
