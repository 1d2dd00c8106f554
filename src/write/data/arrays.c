#include "write/data/arrays.h"

#include "base/decimal.h"
#include "grid/crossings.h"
#include "grid/tiles.h"

const char *arrays_close(Buffer *text)
{
    if (text->size && text->data[text->size - 1] == ',')
        text->size--;
    buffer_put(text, "]");
    return buffer_string(text);
}

const char *arrays_decimal(Task *task, double number, unsigned places)
{
    Buffer text = {.task = task};
    buffer_put_decimal(&text, number, places);
    return buffer_string(&text);
}

const char *arrays_point(Task *task, const Grid *grid, Cell cell)
{
    char *text = task_alloc(task, MAX_POINT_TEXT, 1);
    if (!text)
        return "";
    *arrays_put_point(text, grid_point(grid, cell), grid->levels > 1) = '\0';
    return text;
}

const char *arrays_cells(Task *task, const Grid *grid, const Cell *cells, size_t count)
{
    Buffer text = {.task = task};
    size_t longest = digits_count(grid->width - 1) + digits_count(grid->height - 1) +
                     strlen(grid->levels > 1 ? "[,,99]," : "[,],");
    char *at = buffer_reserve(&text, count * longest + 2);
    if (!at)
        return "";
    Grid local = *grid; /* the compiler would reload *grid after each byte written */
    *at++ = '[';
    for (size_t i = 0; i < count; i++) {
        at = arrays_put_point(at, grid_point(&local, cells[i]), local.levels > 1);
        *at++ = ',';
    }
    buffer_commit(&text, at);
    return arrays_close(&text);
}

/* A cell's value and its comma. All four bytes are always copied, and `length` of them kept. */
typedef struct {
    char text[4];
    uint32_t length;
} Numeral;

static char *put_passages(char *at, const Grid *grid, Cell first, Cell end, const Numeral *numerals)
{
    const uint8_t *open = grid->open, *inside = grid->inside;
    for (Cell cell = first; cell < end; cell++) {
        Numeral numeral = RARELY(!inside[cell]) ? (Numeral){"-1,", 3} : numerals[open[cell]];
        memcpy(at, numeral.text, sizeof numeral.text);
        at += numeral.length;
    }
    return at;
}

static char *put_tiles(char *at, const uint8_t *floor, size_t count)
{
#pragma GCC unroll 8
    for (size_t x = 0; x < count; x++, at += 2)
        memcpy(at, &"1,0,"[2 * (size_t)floor[x]], 2);
    return at;
}

/* A list of rows, and a comma. */
static char *put_level(char *at, const Grid *grid, Cell first, const Numeral *numerals)
{
    *at++ = '[';
    for (uint32_t y = 0; y < grid->height; y++) {
        uint32_t length = grid_row_length(grid, y);
        *at++ = '[';
        if (grid_can(grid, GRID_HAS_THIN_WALLS))
            at = put_passages(at, grid, first, first + length, numerals);
        else
            at = put_tiles(at, grid->inside + first, length);
        at[-1] = ']';
        *at++ = ',';
        first += length;
    }
    at[-1] = ']';
    *at++ = ',';
    return at;
}

const char *arrays_grid(Task *task, const Grid *grid)
{
    Numeral numerals[1 << MAX_DIRECTIONS];
    unsigned values = grid_can(grid, GRID_HAS_THIN_WALLS) ? 1U << grid->direction_count : 2;
    for (unsigned value = 0; value < values; value++) {
        char *end = digits_put(numerals[value].text, value);
        *end++ = ',';
        numerals[value].length = (uint32_t)(end - numerals[value].text);
    }
    Buffer text = {.task = task};
    size_t longest = digits_count(values - 1) + 1;
    char *at = buffer_reserve(&text, grid->size * longest +
                                         2 * ((size_t)grid->height + 1) * grid->levels + 8);
    if (!at)
        return "";
    if (grid->levels > 1)
        *at++ = '[';
    for (Cell first = 0; first < grid->size; first += grid->level_size)
        at = put_level(at, grid, first, numerals);
    buffer_commit(&text, at - 1);
    return grid->levels > 1 ? arrays_close(&text) : buffer_string(&text);
}

const char *arrays_crossings(Task *task, const Grid *grid)
{
    Buffer text = {.task = task};
    buffer_put(&text, "[");
    for (Cell cell = 0; cell < grid->size; cell++) {
        if (!grid->crossings[cell])
            continue;
        char *at =
            buffer_reserve(&text, MAX_POINT_TEXT + sizeof "{\"at\":,\"under\":\"north-south\"},");
        if (!at)
            return "";
        at = arrays_put_point(stpcpy(at, "{\"at\":"), grid_point(grid, cell), grid->levels > 1);
        at = stpcpy(stpcpy(at, ",\"under\":\""),
                    under_names[grid->crossings[cell] - UNDER_NORTH_SOUTH]);
        buffer_commit(&text, stpcpy(at, "\"},"));
    }
    return arrays_close(&text);
}

const char *arrays_events(Task *task, const Grid *grid, const Trace *trace, bool as_tiles,
                          bool with_steps)
{
    static const char *const openings[] = {
        [EVENT_OPEN] = "[\"open\"",   [EVENT_CLOSE] = "[\"close\"",
        [EVENT_VISIT] = "[\"visit\"", [EVENT_RETREAT] = "[\"retreat\"",
        [EVENT_FILL] = "[\"fill\"",   [EVENT_STEP] = "[\"step\"",
    };
    const Event *events = BUFFER_ITEMS(&trace->events, Event);
    Buffer text = {.task = task};
    buffer_put(&text, "[");
    for (size_t i = 0; i < BUFFER_COUNT(&trace->events, Event); i++) {
        if (events[i].kind == EVENT_STEP && !with_steps)
            continue;
        buffer_put(&text, openings[events[i].kind]);
        char *at = buffer_reserve(&text, 2 * MAX_POINT_TEXT + 2);
        if (!at)
            return "";
        Cell cells[] = {events[i].cell, events[i].other};
        for (size_t j = 0; j < COUNT_OF(cells) && cells[j] != NO_CELL; j++) {
            *at++ = ',';
            at = arrays_put_point(
                at, as_tiles ? tiles_point(grid, cells[j]) : grid_point(grid, cells[j]),
                grid->levels > 1);
        }
        *at++ = ']';
        *at++ = ',';
        buffer_commit(&text, at);
    }
    return arrays_close(&text);
}

const char *arrays_rooms(Task *task, const Maze *maze)
{
    Buffer text = {.task = task};
    buffer_put(&text, "[");
    for (uint32_t i = 0; i < maze->room_count && !task_interrupted(task, i); i++) {
        DungeonRoom room = maze->rooms[i];
        buffer_printf(&text, "{\"x\":%d,\"y\":%d,\"width\":%d,\"height\":%d},", room.x, room.y,
                      room.width, room.height);
    }
    return arrays_close(&text);
}

/* Copying the matrix that was posted is many times quicker than printing its numbers afresh. */
static const char *without_blanks(Task *task, Text json)
{
    char *copy = task_alloc(task, json.size + 1, 1), *at = copy;
    if (!copy)
        return "";
    for (size_t i = 0; i < json.size; i++) {
        *at = json.data[i];
        at += json.data[i] > ' ';
    }
    *at = '\0';
    return copy;
}

const char *arrays_costs(Task *task, const Maze *maze)
{
    const Grid *grid = &maze->grid;
    if (maze->terrain->spelling.size)
        return without_blanks(task, maze->terrain->spelling);
    /* Only tiles have costs that were not posted as a matrix, so the grid is flat. */
    Buffer text = {.task = task};
    buffer_put(&text, "[");
    for (Cell cell = 0, x = 0; cell < grid->size && !task_interrupted(task, cell); cell++) {
        buffer_append(&text, x ? "," : "[", 1);
        decimal_put(&text, grid->inside[cell] ? maze->terrain->costs[cell] : 0);
        x = x + 1 < grid->width ? x + 1 : 0;
        if (!x)
            buffer_put(&text, "],");
    }
    return arrays_close(&text);
}
