#include "read/json/mesh_reader.h"

#include "grid/mesh/from_lines.h"
#include "grid/mesh/mesh_grid.h"
#include "read/json/points.h"
#include "read/json/scan.h"

/* In units. Products of two coordinates must fit in 64 bits. */
#define FARTHEST 500000

static bool to_coordinate(JsonCursor *cursor, int64_t *coordinate)
{
    Text value;
    double number = 0;
    if (!json_next_element(cursor, &value) || !decimal_parse(json_unquoted(value), &number) ||
        !(number >= 0 && number <= FARTHEST))
        return false;
    *coordinate = llround(number * FIXED_UNIT);
    return true;
}

/* Appends the `count` places of a list such as [x1, y1, x2, y2]. */
static bool take_places(Reading *reading, Text list, const char *name, size_t count, Buffer *places)
{
    JsonCursor cursor = json_enter(list);
    bool ok = list.data[0] == '[';
    for (size_t i = 0; ok && i < count; i++) {
        FixedVector place = {0};
        ok = to_coordinate(&cursor, &place.x) && to_coordinate(&cursor, &place.y);
        buffer_append(places, &place, sizeof place);
    }
    return (ok && !json_at_element(&cursor)) ||
           reading_fail(reading, list.data, ERROR_MALFORMED_BODY, "",
                        "%s in \"%s\" is not a list of %zu numbers from 0 to %d.",
                        text_excerpt(list).text, name, 2 * count, FARTHEST);
}

static bool take_each(Reading *reading, Text lists, const char *name, size_t count, Buffer *places)
{
    if (lists.data[0] != '[')
        return reading_fail(reading, lists.data, ERROR_MALFORMED_BODY, "", "\"%s\" must be a list.",
                            name);
    JsonCursor cursor = json_enter(lists);
    size_t taken = 0;
    for (Text list; json_next_element(&cursor, &list);)
        if (task_interrupted(reading->task, taken++) ||
            !take_places(reading, list, name, count, places))
            return false;
    return task_ok(reading->task);
}

/* Appends the first cell of each row, and then the number of cells. */
static bool take_rows(Reading *reading, Text cells, size_t center_count, Buffer *firsts)
{
    Buffer list = {.task = reading->task};
    if (!json_to_points(reading, cells, "cells", &list))
        return false;
    const Point *points = BUFFER_ITEMS(&list, Point);
    Cell count = (Cell)BUFFER_COUNT(&list, Point);
    if (count == 0 || count != center_count)
        return reading_fail(reading, cells.data, ERROR_INVALID_MAZE, "",
                            "There are %u \"cells\" and %zu \"centers\". There must be as many of "
                            "each, and at least one.",
                            count, center_count);
    for (Cell cell = 0; cell < count; cell++) {
        Point before = cell ? points[cell - 1] : NOWHERE;
        if (point_equals(points[cell], (Point){0, before.y + 1}))
            buffer_append(firsts, &cell, sizeof cell);
        else if (!cell || !point_equals(points[cell], (Point){before.x + 1, before.y}))
            return reading_fail(reading, cells.data, ERROR_INVALID_MAZE, "",
                                "The cell [%d, %d] is out of turn. These cells come in reading "
                                "order, with none left out.",
                                points[cell].x, points[cell].y);
    }
    buffer_free(&list);
    return reading_check_size(reading, count) && buffer_append(firsts, &count, sizeof count);
}

bool json_read_mesh(Reading *reading, const Shape *shape, const MeshMembers *members)
{
    Task *task = reading->task;
    Buffer centers = {.task = task}, ends = {.task = task}, bounds = {.task = task},
           firsts = {.task = task};
    if (!members->centers.size || !members->walls.size || !members->gaps.size)
        return task_fail(task, ERROR_INVALID_MAZE,
                         "A graph of the %s shape needs \"centers\", \"walls\" and \"gaps\" too, "
                         "which say where its cells are.",
                         shape->name);
    if (!take_each(reading, members->centers, "centers", 1, &centers) ||
        !take_rows(reading, members->cells, BUFFER_COUNT(&centers, FixedVector), &firsts) ||
        !take_each(reading, members->walls, "walls", 2, &ends))
        return false;
    uint32_t wall_count = (uint32_t)BUFFER_COUNT(&ends, FixedVector) / 2;
    Mesh *mesh = task_alloc(task, 1, sizeof *mesh);
    if (!mesh || !take_each(reading, members->gaps, "gaps", 2, &ends) ||
        (members->bounds.size && !take_places(reading, members->bounds, "bounds", 1, &bounds)) ||
        !task_ok(task))
        return false;
    *mesh = (Mesh){(uint32_t)BUFFER_COUNT(&centers, FixedVector),
                   .centers = BUFFER_ITEMS(&centers, FixedVector)};
    if (bounds.size)
        mesh->size = *BUFFER_ITEMS(&bounds, FixedVector);
    Lines lines = {BUFFER_ITEMS(&ends, FixedVector), (uint32_t)BUFFER_COUNT(&ends, FixedVector) / 2,
                   wall_count};
    if (!mesh_from_lines(task, lines, mesh))
        return false;
    buffer_free(&ends);
    return mesh_make_grid(task, mesh, shape, BUFFER_ITEMS(&firsts, Cell),
                          (uint32_t)BUFFER_COUNT(&firsts, Cell) - 1, &reading->maze.grid);
}
