#include "read/formats/tiled/path_properties.h"

#include "base/decimal.h"
#include "grid/clearance.h"
#include "grid/cost.h"
#include "read/formats/tiled/hex_cells.h"

static bool refuse(const Level *level, const TiledNode *property, Text value, const char *expected)
{
    return reading_fail(level->reading, property->where, ERROR_INVALID_MAZE, "",
                        "The map's property \"%s\" has \"%s\", but needs %s.",
                        text_excerpt(tiled_text(property, TILED_NAME)).text,
                        text_excerpt(value).text, expected);
}

static bool take_choice(const Level *level, const char *name, const char *const *words, int *choice)
{
    const TiledNode *property = tiled_property(level->map, name);
    Text value = tiled_text(property, TILED_VALUE);
    for (int i = 0; words[i]; i++)
        if (text_is_keyword(value, words[i]))
            *choice = i;
    return !property || *choice != UNSTATED ||
           refuse(level, property, value, "a value of the parameter that it is named after");
}

static bool take_radius(const Level *level)
{
    const TiledNode *property = tiled_property(level->map, "maze_radius");
    Text value = tiled_text(property, TILED_VALUE);
    double *radius = &level->reading->maze.radius;
    return !property || (decimal_parse(value, radius) && *radius >= 0 && *radius <= MAX_RADIUS) ||
           refuse(level, property, value, "a number of tiles");
}

/* A number for each tile of the map, in reading order. NULL if the task fails. */
static double *read_costs(const Level *level, const TiledNode *property)
{
    Task *task = level->reading->task;
    size_t size = (size_t)level->width * level->height, count = 0;
    double *costs = task_alloc(task, size, sizeof *costs);
    Text rest = text_trim(tiled_text(property, TILED_VALUE));
    for (; costs && rest.size && count < size && !task_interrupted(task, count); count++) {
        Text word = text_trim(text_split(&rest, ','));
        if (!decimal_parse(word, &costs[count]) || costs[count] < 0 ||
            costs[count] > MAX_TERRAIN_COST)
            return refuse(level, property, word, "numbers from 0 to 1e100") ? costs : NULL;
    }
    if (count < size || rest.size)
        reading_report(
            level->reading, property->where, ERROR_INVALID_MAZE, "",
            "The map's property \"maze_costs\" must have a number for each of its %u by %u "
            "tiles.",
            level->width, level->height);
    return task_ok(task) ? costs : NULL;
}

static bool take_costs(const Level *level, bool has_hex_cells)
{
    Reading *reading = level->reading;
    const Grid *grid = &reading->maze.grid;
    const TiledNode *property = tiled_property(level->map, "maze_costs");
    double *costs = property ? read_costs(level, property) : NULL;
    if (!costs)
        return !property;
    for (Cell cell = 0; cell < grid->size; cell++) {
        Point at = grid_point(grid, cell), tile = has_hex_cells ? hex_cells_tile(at) : at;
        /* No cell comes later than its tile, so the costs can be moved in place. */
        costs[cell] = costs[(size_t)tile.y * level->width + (size_t)tile.x];
        if (costs[cell] == 0 && grid->inside[cell])
            return reading_fail(reading, property->where, ERROR_INVALID_MAZE, "",
                                "The map's property \"maze_costs\" has 0 for the tile [%d, %d], "
                                "which is floor. Give it a cost above 0.",
                                tile.x, tile.y);
    }
    reading->maze.terrain = cost_terrain(reading->task, grid, costs, TEXT(""));
    return reading->maze.terrain;
}

bool path_properties_take(const Level *level, bool has_hex_cells)
{
    RuleChoice *rule = &level->reading->rule;
    if (grid_can(&level->reading->maze.grid, GRID_TAKES_RULE) &&
        !(take_choice(level, "maze_moves", moves_names, &rule->moves) &&
          take_choice(level, "maze_corners", corners_names, &rule->corners) &&
          take_choice(level, "maze_diagonal_cost", diagonal_cost_names, &rule->diagonal_cost) &&
          take_radius(level)))
        return false;
    return take_costs(level, has_hex_cells);
}
