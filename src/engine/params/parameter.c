/* A parser for each ParamKind. Each fails with the same sentence, which says what it expected. */
#include "engine/params/parameter.h"

#include "base/decimal.h"
#include "engine/params/point_text.h"
#include "generate/generator.h"
#include "transform/transforms.h"

#include <inttypes.h>

const char *const place_names[] = {
    [PLACE_CENTER] = "center", [PLACE_RANDOM] = "random", [PLACE_FARTHEST] = "farthest"};

static bool refuse(Task *task, const Param *param, Text text, const char *expected)
{
    return task_fail_with(
        task,
        FACTS(ERROR_INVALID_PARAMETER, .parameter = param->name, .reason = "value_invalid",
              .value = text_excerpt(text).text, .expected = expected),
        "%s=%s is not valid: it must be %s.", param->name, text_excerpt(text).text, expected);
}

static bool parse_number(Task *task, const Param *param, Text text, Value *value)
{
    bool is_number = text_to_number(text_trim(text), &value->number);
    if (is_number && value->number >= param->least && value->number <= param->most)
        return true;
    value->is_length = param->takes_length && param_has_unit(text);
    if (value->is_length && param_to_length(text, &value->number))
        return true;
    Buffer expected = {.task = task};
    buffer_printf(&expected, "a whole number from %" PRIu64, param->least);
    if (param->most != UINT64_MAX)
        buffer_printf(&expected, " to %" PRIu64, param->most);
    if (param->takes_length)
        buffer_put(&expected, ", or a length of up to 5m, as in 10mm");
    return refuse(task, param, text, buffer_string(&expected));
}

static bool parse_decimal(Task *task, const Param *param, Text text, Value *value)
{
    if (decimal_parse(text_trim(text), &value->decimal) && value->decimal >= 0 &&
        value->decimal <= (double)param->most)
        return true;
    Buffer expected = {.task = task};
    buffer_printf(&expected, "a number from 0 to %" PRIu64 ", as in 2 or 1.5", param->most);
    return refuse(task, param, text, buffer_string(&expected));
}

/* 1 for true, 0 for false, or -1. */
static int boolean_of(Text text)
{
    static const char *const words[][2] = {
        {"false", "true"}, {"0", "1"}, {"no", "yes"}, {"off", "on"}};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        for (int truth = 0; truth <= 1; truth++)
            if (text_is_keyword(text, words[i][truth]))
                return truth;
    return -1;
}

bool param_is_boolean(Text text)
{
    return boolean_of(text) >= 0;
}

static bool parse_boolean(Task *task, const Param *param, Text text, Value *value)
{
    value->number = boolean_of(text) == 1;
    return param_is_boolean(text) || refuse(task, param, text, "true or false");
}

static bool parse_choice(Task *task, const Param *param, Text text, Value *value)
{
    for (size_t i = 0; param->choice(i); i++) {
        const char *alias = param->choice_alias ? param->choice_alias(i) : NULL;
        value->number = i;
        if (text_is_keyword(text, param->choice(i)) || (alias && text_is_keyword(text, alias)))
            return true;
    }
    Buffer expected = {.task = task};
    for (size_t i = 0; param->choice(i); i++) {
        if (i > 0)
            buffer_put(&expected, param->choice(i + 1) ? ", " : " or ");
        buffer_put(&expected, param->choice(i));
    }
    return refuse(task, param, text, buffer_string(&expected));
}

static bool parse_choices(Task *task, const Param *param, Text text, Value *value)
{
    for (Value one = {0}; text.size; value->number |= UINT64_C(1) << one.number)
        if (!parse_choice(task, param, text_split(&text, ','), &one))
            return false;
    return true;
}

static bool check_length(Task *task, const Param *param, Text text)
{
    return text.size <= param->most ||
           task_fail_with(
               task,
               FACTS(ERROR_LIMIT_EXCEEDED, .parameter = param->name, .reason = "text_too_long",
                     .count = text.size, .limit = param->most),
               "%s has %zu bytes; the limit is %" PRIu64 ".", param->name, text.size, param->most);
}

static bool parse_text(Task *task, const Param *param, Text text, Value *value)
{
    for (Text rest = text; rest.size;) {
        uint32_t character = text_next_char(&rest);
        if (param->takes_lines && (character == '\n' || character == '\r'))
            continue;
        if (character < ' ' || character == 0x7F || character == NOT_A_CHAR)
            return refuse(task, param, text, "UTF-8 text without control characters");
    }
    value->text = text;
    return check_length(task, param, text);
}

/* Any text that is not a number in range is hashed to one. */
static bool parse_seed(Task *task, const Param *param, Text text, Value *value)
{
    if (!text_to_number(text, &value->number) || value->number > MAX_SEED)
        value->number = random_fold_text(0, text) % SHORT_SEED_BOUND;
    return check_length(task, param, text);
}

static bool parse_length(Task *task, const Param *param, Text text, Value *value)
{
    return param_to_length(text, &value->number) ||
           refuse(task, param, text, "a length with its unit, as in 12mm, 0.5in or 36pt");
}

/* A name gives its index in `number`. A size gives its width there, and its height in `height`. */
static bool parse_paper(Task *task, const Param *param, Text text, Value *value)
{
    Buffer expected = {.task = task};
    for (value->number = 0; param->choice((size_t)value->number); value->number++) {
        if (text_is_keyword(text, param->choice((size_t)value->number)))
            return true;
        buffer_printf(&expected, "%s, ", param->choice((size_t)value->number));
    }
    if (param_to_paper_size(text, &value->number, &value->height))
        return true;
    buffer_put(&expected, "or a size of up to 200 inches, as in 6x9in or 148x210mm");
    return refuse(task, param, text, buffer_string(&expected));
}

static bool parse_size(Task *task, const Param *param, Text text, Value *value)
{
    return param_to_size(text, &value->number, &value->height) ||
           refuse(task, param, text, "a whole number from 1, or two as in 20x10");
}

static bool parse_difficulty(Task *task, const Param *param, Text text, Value *value)
{
    static const char *const levels[] = {"easy", "medium", "hard"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        value->number = 10 + 40 * i;
        if (text_is_keyword(text, levels[i]))
            return true;
    }
    return (text_to_number(text_trim(text), &value->number) && value->number <= 100) ||
           refuse(task, param, text, "easy, medium, hard or a whole number from 0 to 100");
}

static bool parse_pose(Task *task, const Param *param, Text text, Value *value)
{
    value->text = text;
    return param_to_pose(text, &(WorldFrame){0}) ||
           refuse(task, param, text, "x,y in metres, or x,y,yaw with the yaw in radians");
}

/* Whether it is a point of a grid or, if the parameter takes those, one in metres. */
static bool to_point_or_place(const Param *param, Text text, Value *value)
{
    if (param_to_point(text, &value->point))
        return true;
    value->point = NOWHERE;
    value->needs_metres = true;
    return param->takes_metres && param_next_place(&text, &(Vector){0}) && !text.size;
}

static bool parse_place(Task *task, const Param *param, Text text, Value *value)
{
    for (value->number = PLACE_CENTER; value->number <= PLACE_FARTHEST; value->number++)
        if (text_is_keyword(text, place_names[value->number]))
            return true;
    value->number = PLACE_POINT;
    bool is_valid = to_point_or_place(param, text, value);
    value->text = value->needs_metres ? text : value->text;
    return is_valid ||
           refuse(task, param, text,
                  "x,y counted from 0,0 or, for a generated maze, center, random or farthest");
}

/* Checks and counts the points. They stay as text, for param_next_point. */
static bool parse_points(Task *task, const Param *param, Text text, Value *value)
{
    value->text = text_trim(text);
    for (Text rest = value->text; rest.size; value->number++)
        if (!to_point_or_place(param, text_trim(text_split(&rest, ';')), value))
            return refuse(task, param, text, "points counted from 0,0, as in 3,4;10,2");
    return value->number <= param->most ||
           task_fail_for(task, ERROR_LIMIT_EXCEEDED, param->name,
                         "%s has %" PRIu64 " points; the limit is %" PRIu64 ".", param->name,
                         value->number, param->most);
}

static bool parse_pixel(Task *task, const Param *param, Text text, Value *value)
{
    return (param_to_point(text, &value->point) && !value->point.z) ||
           refuse(task, param, text, "x,y in whole pixels from the picture's top left");
}

static bool parse_color(Task *task, const Param *param, Text text, Value *value)
{
    Text digits = text_trim(text);
    if (param->takes_none && text_is_keyword(text, "none")) {
        value->number = NO_COLOR;
        return true;
    }
    if (text_starts_with(digits, TEXT("#")))
        digits = text_from(digits, 1);
    bool valid = digits.size == 6;
    for (size_t i = 0; valid && i < digits.size; i++) {
        valid = text_hex_digit(digits.data[i]) >= 0;
        value->number = value->number << 4 | (uint64_t)text_hex_digit(digits.data[i]);
    }
    return valid || refuse(task, param, text,
                           param->takes_none ? "none, or six hexadecimal digits, as in ff8800"
                                             : "six hexadecimal digits, as in ff8800");
}

/*
 * A keyboard adds a skin tone, a sex after a joiner, or a selector that asks for colour. A line
 * drawing shows none of those.
 */
static bool only_varies_emoji(uint32_t character)
{
    return character == 0xFE0E || character == 0xFE0F || character == 0x200D ||
           character == 0x2640 || character == 0x2642 ||
           (character >= 0x1F3FB && character <= 0x1F3FF);
}

static bool parse_emoji(Task *task, const Param *param, Text text, Value *value)
{
    Text rest = text_trim(text);
    value->number = rest.size ? text_next_char(&rest) : 0;
    bool valid = value->number >= 0xA0 && value->number != NOT_A_CHAR;
    while (valid && rest.size)
        valid = only_varies_emoji(text_next_char(&rest));
    return valid ||
           refuse(
               task, param, text,
               "one emoji such as 🐭, but no flag or joined one; or in a book's plan a data: URL");
}

static bool parse_span(Task *task, const Param *param, Text text, Value *value)
{
    Text first, last;
    text_cut(text, TEXT(".."), &first, &last);
    uint64_t least = 0, most = 0;
    bool valid = text_to_number(text_trim(first), &least) &&
                 text_to_number(text_trim(last), &most) && least >= 1 && least <= most &&
                 most <= MAX_SPAN;
    value->number = valid ? SPAN(least, most) : 0;
    return valid || refuse(task, param, text,
                           "a number from 1 to 1000, or a rising range of them, as in 3..9");
}

static bool to_chunk_coordinate(Text text, uint64_t *biased)
{
    uint64_t size = 0;
    text = text_trim(text);
    bool negative = text_starts_with(text, TEXT("-"));
    if (!text_to_number(text_from(text, negative), &size) || size > CHUNK_BIAS)
        return false;
    *biased = negative ? CHUNK_BIAS - size : CHUNK_BIAS + size;
    return true;
}

static bool parse_chunk(Task *task, const Param *param, Text text, Value *value)
{
    Text y = text, x = text_split(&y, ',');
    return (to_chunk_coordinate(x, &value->number) && to_chunk_coordinate(y, &value->height)) ||
           refuse(task, param, text, "x,y, each from -2147483648 to 2147483648");
}

bool param_parse(Task *task, const Param *param, Text text, Value *value)
{
    static bool (*const parsers[])(Task *, const Param *, Text, Value *) = {
        [KIND_NUMBER] = parse_number,
        [KIND_DECIMAL] = parse_decimal,
        [KIND_BOOLEAN] = parse_boolean,
        [KIND_CHOICE] = parse_choice,
        [KIND_CHOICES] = parse_choices,
        [KIND_TEXT] = parse_text,
        [KIND_SEED] = parse_seed,
        [KIND_SIZE] = parse_size,
        [KIND_DIFFICULTY] = parse_difficulty,
        [KIND_PLACE] = parse_place,
        [KIND_POINTS] = parse_points,
        [KIND_POSE] = parse_pose,
        [KIND_SPAN] = parse_span,
        [KIND_CHUNK] = parse_chunk,
        [KIND_PIXEL] = parse_pixel,
        [KIND_LENGTH] = parse_length,
        [KIND_PAPER] = parse_paper,
        [KIND_COLOR] = parse_color,
        [KIND_EMOJI] = parse_emoji,
    };
    *value = (Value){0};
    if (param->takes_file && text_starts_with(text, TEXT("data:"))) {
        *value = (Value){.text = text, .is_file = true};
        return true;
    }
    return parsers[param->kind](task, param, text, value);
}
