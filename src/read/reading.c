#include "read/reading.h"

#include <stdarg.h>
#include <stdio.h>

static bool is_within(const Reading *reading, const char *where)
{
    return where && (uintptr_t)where - (uintptr_t)reading->whole.data <= reading->whole.size;
}

size_t reading_line(const Reading *reading, const char *where)
{
    if (!is_within(reading, where))
        return 0;
    size_t line = 1;
    for (const char *at = reading->whole.data; at < where; at++)
        line += *at == '\n' || (*at == '\r' && (at + 1 == where || at[1] != '\n'));
    return line;
}

size_t reading_column(const Reading *reading, const char *where)
{
    if (!is_within(reading, where))
        return 0;
    size_t column = 1;
    for (const char *at = where; at > reading->whole.data && !is_line_break(at[-1]); at--)
        column += ((uint8_t)at[-1] & 0xC0) != 0x80;
    return column;
}

Facts reading_locate(const Reading *reading, const char *where, Facts facts)
{
    facts.line = reading_line(reading, where);
    facts.column = reading_column(reading, where);
    return facts;
}

void reading_report(const Reading *reading, const char *where, ErrorCode code, const char *about,
                    const char *format, ...)
{
    char detail[sizeof reading->task->error.message.detail];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(detail, sizeof detail, format, arguments);
    va_end(arguments);
    task_report(reading->task, reading_locate(reading, where, FACTS(code, .parameter = about)),
                "%s", detail);
}

Buffer reading_begin_copy(const Reading *reading, const char *from)
{
    Buffer copy = {.task = reading->task};
    size_t breaks = MAX(reading_line(reading, from), 1) - 1;
    char *at = buffer_reserve(&copy, breaks + reading->body.size);
    if (at)
        buffer_commit(&copy, (char *)memset(at, '\n', breaks) + breaks);
    return copy;
}

bool reading_use_copy(Reading *reading, const Buffer *copy)
{
    reading->whole = reading->body = buffer_text(copy);
    return task_ok(reading->task);
}

void reading_add_note(Reading *reading, Text text)
{
    enum { MOST_NOTES = 256, LONGEST_NOTE = 256, MOST_SEARCHED = MOST_NOTES * LONGEST_NOTE };
    text.size = MIN(text.size, MOST_SEARCHED);
    while (text.size && BUFFER_COUNT(&reading->notes, Text) < MOST_NOTES) {
        Text line = text_trim(text_split(&text, memchr(text.data, '\n', text.size) ? '\n' : '\r'));
        line.size = MIN(line.size, LONGEST_NOTE);
        if (line.size > 2)
            buffer_append(&reading->notes, &line, sizeof line);
    }
}

bool reading_check_size(const Reading *reading, uint64_t size)
{
    return size <= reading->options->max_cells ||
           task_fail_with(reading->task,
                          FACTS(ERROR_MAZE_TOO_LARGE, .remedy = REMEDY_RAISE_MAX_CELLS),
                          "The maze has more than %u cells or tiles, which is the limit.",
                          reading->options->max_cells);
}

bool reading_lay_out(Reading *reading, Layout layout)
{
    if (layout.width == 0 || layout.height == 0)
        return task_fail(reading->task, ERROR_INVALID_MAZE,
                         "The grid is empty. A maze needs at least one row with one value.");
    return reading_check_size(reading, layout_size(layout)) &&
           grid_create(reading->task, &reading->maze.grid, layout);
}

bool reading_create_grid(Reading *reading, const Shape *shape, uint64_t width, uint64_t height)
{
    return reading_lay_out(reading, (Layout){shape, width, height});
}

Excerpt reading_point(const Reading *reading, Point point)
{
    Excerpt name;
    if (reading->maze.grid.levels > 1 || point.z)
        snprintf(name.text, sizeof name.text, "[%d, %d, %d]", point.x, point.y, point.z);
    else
        snprintf(name.text, sizeof name.text, "[%d, %d]", point.x, point.y);
    return name;
}

void reading_mark_end(Reading *reading, size_t end, Point point, EndSource source)
{
    if (end == START)
        reading->ends[end].points.size = 0;
    buffer_append(&reading->ends[end].points, &point, sizeof point);
    reading->ends[end].source = source;
}

void reading_add_sign(Reading *reading, ReadSign sign)
{
    buffer_append(&reading->signs, &sign, sizeof sign);
}

Rule reading_rule(const Reading *reading)
{
    return rule_override(rule_override((Rule){0}, reading->rule), reading->options->rule);
}

bool reading_has_end(const Reading *reading, size_t end)
{
    return (end == START ? reading->options->has_start : reading->options->has_goal) ||
           reading->ends[end].points.size;
}

bool reading_has_endpoints(const Reading *reading)
{
    return reading_has_end(reading, START) && reading_has_end(reading, GOAL);
}

bool reading_refuse_one_sided(const Reading *reading, Point at, const char *way, Point beyond)
{
    return task_fail(reading->task, ERROR_INVALID_MAZE,
                     "The cell %s is open to the %s, but the cell %s has a wall there. Both cells "
                     "of a passage must have it.",
                     reading_point(reading, at).text, way, reading_point(reading, beyond).text);
}

void reading_open_side(Reading *reading, Point cell, unsigned direction)
{
    const Grid *grid = &reading->maze.grid;
    if (grid->exits[grid_cell(grid, cell)] & BIT(direction))
        grid_link(grid, grid_cell(grid, cell), direction);
    else if (!grid_contains(grid, grid_beyond(grid, cell, direction)) && grid_is_inside(grid, cell))
        buffer_append(&reading->gaps, &cell, sizeof cell);
}
