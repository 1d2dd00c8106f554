#include "read/json/graph_reader.h"

#include "read/json/points.h"

static bool link_cells(Reading *reading, const Buffer *cells, Point pair, const char *where)
{
    Grid *grid = &reading->maze.grid;
    const Point *points = BUFFER_ITEMS(cells, Point);
    size_t count = BUFFER_COUNT(cells, Point);
    int direction = (size_t)pair.x < count && (size_t)pair.y < count
                        ? grid_direction(grid, points[pair.x], points[pair.y])
                        : -1;
    /* The side of a crossing has a cell beyond it, but no exit. */
    if (direction < 0 ||
        (grid->exits && !(grid->exits[grid_cell(grid, points[pair.x])] & BIT(direction))))
        return reading_fail(reading, where, ERROR_INVALID_MAZE, "",
                            "The link [%d, %d] does not join two neighbours in \"cells\".", pair.x,
                            pair.y);
    /* Between tiles, the rule of movement decides. */
    if (grid_can(grid, GRID_HAS_THIN_WALLS))
        grid_link(grid, grid_cell(grid, points[pair.x]), (unsigned)direction);
    return true;
}

static bool to_pair(Reading *reading, Text link, Point *pair)
{
    return json_is_point(link, pair) ||
           reading_fail(reading, link.data, ERROR_MALFORMED_BODY, "",
                        "%s in \"links\" is not a pair of whole numbers.", text_excerpt(link).text);
}

bool json_read_graph(Reading *reading, Text cells, Text links, const KindMembers *kinds)
{
    Grid *grid = &reading->maze.grid;
    Buffer points = {.task = reading->task};
    if (!json_to_points(reading, cells, "cells", &points))
        return false;
    memset(grid->inside, 0, grid->size);
    for (size_t i = 0; i < BUFFER_COUNT(&points, Point); i++) {
        Point point = BUFFER_ITEMS(&points, Point)[i];
        if (!grid_contains(grid, point))
            return reading_fail(reading, cells.data, ERROR_INVALID_MAZE, "",
                                "The cell [%d, %d] is outside the grid's width and height.",
                                point.x, point.y);
        grid->inside[grid_cell(grid, point)] = 1;
    }
    if (grid_can(grid, GRID_HAS_THIN_WALLS))
        grid_apply_mask(grid);
    if (!json_kinds_join(reading, kinds))
        return false;
    if (links.data[0] != '[')
        return reading_fail(reading, links.data, ERROR_MALFORMED_BODY, "",
                            "\"links\" must be a list of pairs.");
    JsonCursor cursor = json_enter(links);
    size_t count = 0;
    for (Text link; json_next_element(&cursor, &link);) {
        Point pair;
        if (task_interrupted(reading->task, count++) || !to_pair(reading, link, &pair) ||
            !link_cells(reading, &points, pair, link.data))
            return false;
    }
    reading->provenance.walls = "links";
    return true;
}
