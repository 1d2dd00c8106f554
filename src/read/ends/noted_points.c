/*
 * A note is cut into words and numbers, and a name such as startRow or end_x into its parts. The
 * name of an end is followed by its numbers, with only a few words between. The numbers are kept as
 * they stand: which is the row, and whether they count from 0 or 1, is for guess.c to try.
 */
#include "read/ends/noted_points.h"

#include "read/sheet/words.h"

static const char *const names[2] = {
    "start starting source src entrance entry init begin from player",
    "goal end ending exit finish target dest destination to"};

/* Programs use x for the row too, so outside JSON that is only the likelier reading. */
static const char *const axes[2] = {"row r i y", "col column c j x"};

typedef struct {
    NotedPoints *points;
    bool has[2][2];
} Parser;

static bool has_only(Text text, const char *signs)
{
    for (size_t i = 0; i < text.size; i++)
        if (!is_blank(text.data[i]) && (!text.data[i] || !strchr(signs, text.data[i])))
            return false;
    return true;
}

static int32_t coordinate_of(Text digits)
{
    uint64_t number = 0;
    text_to_number(digits, &number);
    return (int32_t)MIN(number, INT32_MAX);
}

/* Reads what follows the name of an end. False if that is no coordinate. */
static bool take_coordinates(Parser *parser, size_t end, Text rest)
{
    enum { MOST_WORDS = 4, NO_AXIS = 2 };
    size_t axis = NO_AXIS, count = 0, words = 0;
    int32_t pair[2];
    bool found = false;
    for (Text skipped, part; (part = word_take_part(&rest, &skipped)).size && count < 2;) {
        if (!has_only(skipped, count ? "," : "_.=:,([{\"'"))
            break;
        if (!is_digit(part.data[0])) {
            if (word_is_among(part, axes[0]) || word_is_among(part, axes[1]))
                axis = word_is_among(part, axes[1]);
            else if (count || found || ++words > MOST_WORDS ||
                     !word_is_among(part, "at is in point pos position cell node new pair make"))
                break;
            parser->points->is_ordered[end] |= word_is_among(part, "row col column");
            if (axis != NO_AXIS && rest.size && rest.data[0] == '"') {
                parser->points->is_ordered[end] = true;
                parser->points->counts_from_zero = true;
            }
        } else if (axis != NO_AXIS) {
            parser->points->numbers[end][axis] = coordinate_of(part);
            found = parser->has[end][axis] = true;
            axis = NO_AXIS;
        } else {
            pair[count++] = coordinate_of(part);
        }
    }
    if (count == 2 && !found) {
        memcpy(parser->points->numbers[end], pair, sizeof pair);
        found = parser->has[end][0] = parser->has[end][1] = true;
    }
    return found;
}

/* As in "start, goal = (0, 3), (2, 1)". `rest` follows the second name. */
static bool take_both(Parser *parser, Text rest)
{
    Text second = rest;
    text_split(&second, memchr(rest.data, ')', rest.size) ? ')' : ']');
    return take_coordinates(parser, START, rest) && take_coordinates(parser, GOAL, second);
}

static bool take_named(Parser *parser, Text note)
{
    static const char *const initials[2] = {"sx sy sr sc", "ex ey er ec gx gy tx ty"};
    bool found = false, follows_start = false;
    for (Text skipped, part; (part = word_take_part(&note, &skipped)).size;) {
        bool is_pair = follows_start && text_equals(text_trim(skipped), ",");
        follows_start = word_is_among(part, names[START]);
        for (size_t end = 0; end < 2; end++) {
            if (word_is_among(part, initials[end]))
                found |= take_coordinates(parser, end, (Text){note.data - 1, note.size + 1});
            else if (word_is_among(part, names[end]))
                found |=
                    (is_pair && take_both(parser, note)) || take_coordinates(parser, end, note);
        }
    }
    return found;
}

bool noted_points_are_in(Text note)
{
    NotedPoints points = {0};
    return take_named(&(Parser){.points = &points}, note);
}

/* Shifts a line of bare numbers into `last`, and returns how many it has; 0 if it has words. */
static size_t take_bare(Text note, int32_t last[4])
{
    int32_t shifted[4];
    size_t count = 0;
    memcpy(shifted, last, sizeof shifted);
    for (Text skipped, part; (part = word_take_part(&note, &skipped)).size; count++) {
        if (!is_digit(part.data[0]) || !has_only(skipped, ",;-()[]"))
            return 0;
        memmove(shifted, shifted + 1, 3 * sizeof *shifted);
        shifted[3] = coordinate_of(part);
    }
    memcpy(last, shifted, sizeof shifted);
    return count;
}

/* The same for each "row 0, column 3", whatever is said to be there. */
static size_t take_places(Text note, int32_t last[4])
{
    size_t count = 0;
    for (Text skipped, part, rest = note; (part = word_take_part(&rest, &skipped)).size;) {
        NotedPoints points = {0};
        Parser parser = {&points};
        if (!word_is_among(part, "row") ||
            !take_coordinates(&parser, START, (Text){part.data, part.size + rest.size}) ||
            !parser.has[START][1])
            continue;
        memmove(last, last + 2, 2 * sizeof *last);
        memcpy(last + 2, points.numbers[START], 2 * sizeof *last);
        count += 2;
    }
    return count;
}

/* The same for a call such as solve(maze, 0, 3, 2, 1), if it has numbers for both ends. */
static size_t take_arguments(Text note, int32_t last[4])
{
    int32_t numbers[4] = {0};
    text_split(&note, '(');
    text_split(&note, ',');
    if (take_bare(note, numbers) != COUNT_OF(numbers))
        return 0;
    memcpy(last, numbers, sizeof numbers);
    return COUNT_OF(numbers);
}

NotedPoints noted_points_read(const Reading *reading, uint32_t width, uint32_t height)
{
    NotedPoints named = {.is_named = true}, bare = {0};
    Parser parser = {&named};
    int32_t last[4] = {0};
    size_t bare_count = 0;
    for (size_t i = 0; i < BUFFER_COUNT(&reading->notes, Text); i++) {
        Text note = BUFFER_ITEMS(&reading->notes, Text)[i];
        if (take_named(&parser, note) && !named.note.size)
            named.note = note;
        size_t count = take_bare(note, last);
        count = count ? count : take_arguments(note, last);
        count = count ? count : take_places(note, last);
        /* At the very top, two numbers are a size even if they count cells and not tiles. */
        bool is_size = count == 2 && (note.data == text_trim(reading->body).data ||
                                      (int64_t)last[2] * last[3] == (int64_t)width * height);
        bare_count = is_size && !bare_count ? 0 : bare_count + (count > 1 ? count : 0);
        if (bare_count && !bare.note.size)
            bare.note = note;
    }
    for (size_t end = 0; end < 2; end++) {
        named.is_given[end] = parser.has[end][0] && parser.has[end][1];
        bare.is_given[end] = bare_count >= COUNT_OF(last);
        memcpy(bare.numbers[end], last + 2 * end, sizeof bare.numbers[end]);
    }
    return named.note.size ? named : bare;
}
