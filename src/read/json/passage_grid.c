#include "read/json/passage_grid.h"

#include "grid/passages.h"

static uint64_t length_of(Text list)
{
    uint64_t length = 0;
    JsonCursor cursor = json_enter(list);
    for (Text element; text_starts_with(list, TEXT("[")) && json_next_element(&cursor, &element);)
        length++;
    return length;
}

bool json_measure_passages(Text matrix, Layout *layout)
{
    bool stacked = text_starts_with(json_first(json_first(matrix)), TEXT("["));
    Text level = stacked ? json_first(matrix) : matrix;
    layout->width = length_of(json_first(level));
    layout->height = length_of(level);
    return stacked;
}

static bool check_length(Reading *reading, Text list, uint32_t length, const char *elements)
{
    return (list.data[0] == '[' && length_of(list) == length) ||
           reading_fail_with(reading, list.data, FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
                             "The grid is ragged: a list of %u %s is expected here.", length,
                             elements);
}

static bool fill_row(Reading *reading, Text row, Cell *cell)
{
    const Grid *grid = &reading->maze.grid;
    JsonCursor cursor = json_enter(row);
    if (!check_length(reading, row, grid->width, "cells"))
        return false;
    for (Text value; json_next_element(&cursor, &value); ++*cell) {
        int64_t bits = 0;
        if (!decimal_parse_whole(value, &bits) || bits < -1 || bits >= 1 << grid->direction_count)
            return reading_fail(reading, value.data, ERROR_INVALID_MAZE, "",
                                "The value %s is not a sum of this maze's directions, nor -1.",
                                text_excerpt(value).text);
        if (bits < 0)
            grid->inside[*cell] = 0;
        grid->open[*cell] = (uint8_t)MAX(bits, 0);
        if (task_interrupted(reading->task, *cell))
            return false;
    }
    return true;
}

static bool fill_level(Reading *reading, Text level, Cell *cell)
{
    JsonCursor cursor = json_enter(level);
    bool ok = check_length(reading, level, reading->maze.grid.height, "rows");
    for (Text row; ok && json_next_element(&cursor, &row);)
        ok = fill_row(reading, row, cell);
    return ok;
}

bool json_fill_passages(Reading *reading, Text matrix)
{
    Grid *grid = &reading->maze.grid;
    Cell cell = 0;
    JsonCursor cursor = json_enter(matrix);
    bool ok = grid->levels == 1 ? fill_level(reading, matrix, &cell)
                                : check_length(reading, matrix, grid->levels, "levels");
    for (Text level; ok && grid->levels > 1 && json_next_element(&cursor, &level);)
        ok = fill_level(reading, level, &cell);
    if (ok)
        grid_apply_mask(grid);
    reading->provenance.walls = "passages";
    return ok;
}

/* A chunk has one passage out through each side. Moves those from the grid to `gates`. */
static void take_gates(const Grid *grid, Doorway gates[MAX_DOORWAYS])
{
    for (Cell cell = 0; cell < grid->size; cell++) {
        FOR_EACH_DIRECTION (side,
                            grid->open[cell] & ~grid->exits[cell] & (BIT(MAX_DOORWAYS) - 1U)) {
            if (gates[side].cell != NO_CELL ||
                grid_contains(grid, compass_step(grid_point(grid, cell), side)))
                continue;
            gates[side] = (Doorway){cell, side};
            grid->open[cell] &= (uint8_t)~BIT(side);
        }
    }
}

bool json_check_passages(const Reading *reading)
{
    const Grid *grid = &reading->maze.grid;
    if (reading->maze.chunk)
        take_gates(grid, reading->maze.chunk->gates);
    Cell cell = 0;
    unsigned direction = 0;
    if (!passages_find_unmatched(grid, &cell, &direction))
        return true;
    const char *way = layout_direction_name(grid_layout(grid), direction);
    Point at = grid_point(grid, cell);
    if (!(grid->exits[cell] & BIT(direction)))
        return task_fail(reading->task, ERROR_INVALID_MAZE,
                         "The cell %s is open to the %s, where there is no cell.",
                         reading_point(reading, at).text, way);
    return reading_refuse_one_sided(reading, at, way, grid_beyond(grid, at, direction));
}
