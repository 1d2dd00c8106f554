/*
 * There are three layouts: rows of digits or numbers, a binary file of a byte for each cell, and a
 * line for each cell (records.c). Each is turned into four bits a cell, and sides.c works out what
 * the bits mean. A body is recognized as cells only if they then agree with each other too well for
 * chance.
 */
#include "read/formats/cells/cells.h"

#include "read/formats/cells/items.h"
#include "read/formats/cells/records.h"
#include "read/formats/cells/sides.h"
#include "read/sheet/rows.h"

#define MOST_HEADING_LINES 24
#define MOST_SIZE_LINES 2
#define LARGEST_CONTEST 64

/*
 * A micromouse contest's file runs up each column from the bottom left. So the file's east is the
 * maze's north, and its south is the maze's east.
 */
static bool read_contest(Reading *reading, Sides sides, BitOrder order)
{
    uint8_t compass[SIDE_COUNT];
    compass[order.bits[EAST]] = NORTH;
    compass[order.bits[WEST]] = SOUTH;
    compass[order.bits[SOUTH]] = EAST;
    compass[order.bits[NORTH]] = WEST;
    sides.compass = compass;
    if (!sides_to_grid(reading, &sides, order))
        return false;
    sides_mark_contest(reading);
    return true;
}

/*
 * False unless the bytes make a square. Their high bits are a robot's own notes, and are dropped.
 */
static bool take_bytes(Text body, Sides *sides)
{
    size_t side = 2;
    while (side < LARGEST_CONTEST && side * side < body.size)
        side++;
    sides->width = sides->height = side;
    for (size_t i = 0; side * side == body.size && i < body.size; i++)
        sides->cells[i] = (uint8_t)body.data[i] & LARGEST_SIDES;
    return side * side == body.size;
}

bool cells_are_bytes(Task *task, Text body)
{
    uint8_t cells[LARGEST_CONTEST * LARGEST_CONTEST];
    Sides sides = {.cells = cells};
    return take_bytes(body, &sides) && sides_are_convincing(&sides, sides_weigh(task, &sides));
}

/* Consecutive lines with the same number of values. */
typedef struct {
    Buffer values;
    size_t width, height;
    Text above, below;
    bool is_hex;
} Matrix;

/* Without the declaration before an array, or a comment after a row. */
static Text values_of(Text line)
{
    const char *comment = memmem(line.data, line.size, "//", 2);
    comment = comment ? comment : memmem(line.data, line.size, " #", 2);
    line.size = comment ? (size_t)(comment - line.data) : line.size;
    const char *equals = memchr(line.data, '=', line.size);
    return equals ? text_from(line, (size_t)(equals - line.data) + 1) : line;
}

/*
 * A cell in decimal or hexadecimal, or -1. No base need be known, since no cell is above 15: a bare
 * 10 to 15 can only be decimal.
 */
static int value_of(Text item)
{
    if (item.size > 2 && item.data[0] == '0' && to_lower(item.data[1]) == 'x')
        item = text_from(item, 2);
    if (item.size == 2 && item.data[0] == '0')
        item = text_from(item, 1);
    if (item.size == 1)
        return text_hex_digit(item.data[0]);
    uint64_t number = 0;
    return text_to_number(item, &number) && number <= LARGEST_SIDES ? (int)number : -1;
}

/* Appends a line's values, which are digits if nothing parts them. False if it has other things. */
static bool put_line(const Reading *reading, Text line, Buffer *values)
{
    Text rest = values_of(line), item;
    if (!items_next(&rest, &item))
        return false;
    bool packed = !items_remain(rest);
    do {
        for (size_t i = 0; i < (packed ? item.size : 1); i++) {
            int value = packed ? text_hex_digit(item.data[i]) : value_of(item);
            if (value < 0 || values->size > reading->options->max_cells ||
                task_interrupted(reading->task, values->size) ||
                !buffer_append(values, &(uint8_t){(uint8_t)value}, 1))
                return false;
        }
    } while (items_next(&rest, &item));
    return true;
}

/* Tiles and their markers need only two bits. */
static bool could_be_tiles(const Buffer *values)
{
    for (size_t i = 0; i < values->size; i++)
        if (values->data[i] > 3)
            return false;
    return true;
}

/* A file in C may begin with a comment of any length, such as a drawing of its maze. */
static Text after_comment(Text body)
{
    Text comment, code;
    bool has_comment = text_starts_with(text_trim(body), TEXT("/*")) &&
                       text_cut(body, TEXT("*/"), &comment, &code);
    return has_comment ? code : body;
}

/* Finds the first two or more lines with equal numbers of values. False if they could be tiles. */
static bool find_matrix(const Reading *reading, Matrix *matrix)
{
    *matrix = (Matrix){.values.task = reading->task};
    Text rest = after_comment(reading->body);
    size_t rows_above = 0;
    for (size_t lines = 0; rest.size && (matrix->height || lines < MOST_HEADING_LINES); lines++) {
        Text from_here = rest, line = rows_take_line(&rest);
        size_t before = matrix->values.size;
        bool is_row = put_line(reading, line, &matrix->values);
        if (is_row && matrix->height && matrix->values.size - before == matrix->width) {
            if (++matrix->height == 2 && matrix->width > 2 && could_be_tiles(&matrix->values))
                return false;
            continue;
        }
        matrix->values.size = before;
        /* Two lines of a single number each are the size. */
        if (matrix->height >= 2 && (matrix->width > 2 || matrix->height > 2 || !is_row)) {
            rest = from_here;
            break;
        }
        rows_above += matrix->height;
        if (rows_above > MOST_SIZE_LINES)
            return false;
        matrix->values.size = 0;
        matrix->height = is_row && put_line(reading, line, &matrix->values);
        matrix->width = matrix->values.size;
        matrix->above = (Text){reading->body.data, reading->body.size - from_here.size};
        matrix->is_hex = text_contains(line, TEXT("0x"));
    }
    matrix->below = rest;
    return matrix->height >= 2 && !could_be_tiles(&matrix->values) && task_ok(reading->task);
}

static Sides sides_of(const Matrix *matrix)
{
    return (Sides){BUFFER_ITEMS(&matrix->values, uint8_t), .width = matrix->width,
                   .height = matrix->height};
}

bool recognize_cells(Reading *reading)
{
    enum { LEAST_SURE = 9, LONGEST_ENDS = 24 };
    if (!reading->is_text)
        return cells_are_bytes(reading->task, reading->body);
    if (reading->options->wall.size)
        return false;
    if (records_recognize(reading))
        return true;
    Matrix matrix;
    bool found = find_matrix(reading, &matrix);
    Sides sides = sides_of(&matrix);
    /* A few numbers, such as a size line and one more, can agree by chance. */
    bool is_heading =
        matrix.values.size < LEAST_SURE && text_trim(matrix.below).size > LONGEST_ENDS;
    found =
        found && !is_heading && sides_are_convincing(&sides, sides_weigh(reading->task, &sides));
    buffer_free(&matrix.values);
    return found;
}

static Text take_filled_line(Text *rest)
{
    Text line = {rest->data, 0};
    for (size_t lines = 0; lines < MOST_HEADING_LINES && rest->size && !items_remain(line); lines++)
        line = rows_take_line(rest);
    return line;
}

static bool take_point(Text *rest, Point *point)
{
    Text line = take_filled_line(rest), x, y;
    uint64_t numbers[2] = {0};
    bool found = items_next(&line, &x) && items_next(&line, &y) && !items_remain(line) &&
                 text_to_number(x, &numbers[0]) && text_to_number(y, &numbers[1]);
    *point = (Point){(int32_t)MIN(numbers[0], INT32_MAX), (int32_t)MIN(numbers[1], INT32_MAX)};
    return found;
}

/* How far a line of compass initials leads. False if it is something else. */
static bool take_route(Text *rest, int64_t *east, int64_t *south)
{
    Text after = *rest, line = text_trim(take_filled_line(&after));
    for (size_t i = 0; i < line.size; i++) {
        char move = to_lower(line.data[i]);
        if (move != 'n' && move != 'e' && move != 's' && move != 'w' && !items_are_parted_by(move))
            return false;
        *east += (move == 'e') - (move == 'w');
        *south += (move == 's') - (move == 'n');
    }
    *rest = after;
    return line.size > 0;
}

/* Below the cells may come the start, the goal, and a route, which shows whether x comes first. */
static Text take_ends(Reading *reading, Text below)
{
    Text rest = below;
    Point start, goal;
    if (!take_point(&rest, &start) || !take_point(&rest, &goal))
        return below;
    int64_t east = 0, south = 0, across = (int64_t)goal.x - start.x,
            down = (int64_t)goal.y - start.y;
    bool routed = take_route(&rest, &east, &south), x_first = east == across && south == down;
    bool y_first = routed && !x_first && east == down && south == across;
    if (routed && !x_first && !y_first)
        task_warn(reading->task, NOTICE("route_mismatch"),
                  "The body's route does not lead from its start to its goal. They "
                  "were read as x,y.");
    reading_mark_end(reading, START, y_first ? (Point){start.y, start.x} : start, END_FROM_FIELD);
    reading_mark_end(reading, GOAL, y_first ? (Point){goal.y, goal.x} : goal, END_FROM_FIELD);
    return rest;
}

static bool read_matrix(Reading *reading)
{
    Matrix matrix;
    if (!find_matrix(reading, &matrix))
        return reading_check_size(reading, matrix.values.size) &&
               reading_fail(reading, reading->body.data, ERROR_MALFORMED_BODY, "input",
                            "The body has no rows of cells. Each cell is a hexadecimal digit or a "
                            "number up to 15, or a line of two coordinates and four flags.");
    Sides sides = sides_of(&matrix);
    BitOrder order = sides_weigh(reading->task, &sides);
    Text rest = take_ends(reading, matrix.below), next = rest;
    Text line = take_filled_line(&next);
    if (order.doors && !reading->ends[START].points.size && line.size > 2 &&
        put_line(reading, line, &(Buffer){.task = reading->task}))
        return reading_fail_with(
            reading, line.data, FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
            "The grid is ragged: this row differs from those above, which have "
            "%zu cells.",
            matrix.width);
    reading_add_note(reading, matrix.above);
    rows_skip_below(reading, rest);
    /* A .maz as an array in C: along a line is north, and the next line is east. */
    bool contest = matrix.is_hex && matrix.width == matrix.height && order.bits[EAST] == 0 &&
                   order.bits[SOUTH] == 1 && !order.set_is_open &&
                   !reading->ends[START].points.size;
    bool ok = contest ? read_contest(reading, sides, order) : sides_to_grid(reading, &sides, order);
    buffer_free(&matrix.values);
    return ok;
}

bool read_cells(Reading *reading)
{
    uint8_t cells[LARGEST_CONTEST * LARGEST_CONTEST];
    Sides sides = {.cells = cells};
    if (reading->is_text)
        return records_recognize(reading) ? records_read(reading) : read_matrix(reading);
    if (!take_bytes(reading->body, &sides))
        return task_fail_for(reading->task, ERROR_MALFORMED_BODY, "input",
                             "A binary file of cells has a byte for each cell of a square.");
    return read_contest(reading, sides, sides_weigh(reading->task, &sides));
}
