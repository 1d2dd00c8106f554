#include "generate/tiles/dig.h"

#include "grid/flood.h"
#include "grid/tiles.h"
#include "transform/endpoints.h"

bool dig_begin(Carving *carving, const char *algorithm, uint32_t least_side, Dig *dig)
{
    Grid *grid = carving->grid;
    *dig = (Dig){carving, carving->task, grid, grid->inside};
    if (MIN(grid->width, grid->height) < least_side)
        return task_fail_for(
            carving->task, ERROR_CONFLICTING_PARAMETERS, grid->width < least_side ? "w" : "h",
            "This %s needs at least %u by %u tiles, its outer wall included, and has %u by %u.",
            algorithm, least_side, least_side, grid->width, grid->height);
    grid->inside = task_zalloc(carving->task, grid->size, 1);
    return grid->inside;
}

/* Digs the shortest tunnel from an end to the nearest floor. `name` is the end's parameter. */
static bool dig_out(const Dig *dig, const char *name, Cell end)
{
    Grid rock = *dig->grid;
    Flood flood;
    if (!dig->allowed[end])
        return task_fail_with(
            dig->task,
            FACTS(ERROR_INVALID_PARAMETER, .parameter = name, .reason = "end_in_wall",
                  .point = POSITION(end % rock.width, end / rock.width)),
            "%s=%u,%u is in the outer wall, or outside the mask. Choose a tile within.", name,
            end % rock.width, end / rock.width);
    if (rock.inside[end])
        return true;
    rock.inside = (uint8_t *)dig->allowed;
    if (!tiles_connect(dig->task, &rock, (Rule){0}) ||
        !flood_create(dig->task, &rock, rock.open, &flood) || !flood_from(&flood, end))
        return false;
    const Cell *nearest = flood.order;
    while (!dig->grid->inside[*nearest])
        nearest++;
    for (Cell tile = *nearest; tile != end; dig_tile(dig, tile)) {
        unsigned direction = 0;
        while (flood.distance[tile + rock.offsets[direction]] != flood.distance[tile] - 1)
            direction++;
        tile += rock.offsets[direction];
    }
    flood_free(&flood);
    return true;
}

/* The tile itself if it is in no room, or if there is only one room. */
static Cell middle_of_its_room(const Maze *maze, Cell tile)
{
    Point at = grid_point(&maze->grid, tile);
    for (uint32_t i = 0; maze->rooms && maze->room_count > 1 && i < maze->room_count; i++) {
        DungeonRoom room = maze->rooms[i];
        if ((uint32_t)(at.x - room.x) < (uint32_t)room.width &&
            (uint32_t)(at.y - room.y) < (uint32_t)room.height)
            return grid_cell(&maze->grid,
                             (Point){room.x + room.width / 2, room.y + room.height / 2});
    }
    return tile;
}

/* Ends that were not asked for go far apart, and in a dungeon to the middles of their rooms. */
static bool place_ends(const TransformContext *asked)
{
    Maze *maze = asked->maze;
    Transforms transforms = *asked->transforms;
    TransformContext context = *asked;
    bool default_start = transforms.start.kind == PLACE_DEFAULT,
         default_goal = transforms.goal.kind == PLACE_DEFAULT;
    transforms.start.kind = default_start ? PLACE_FARTHEST : transforms.start.kind;
    transforms.goal.kind = default_goal ? PLACE_FARTHEST : transforms.goal.kind;
    context.transforms = &transforms;
    if (!endpoints_place_fixed(asked->task, &transforms, asked->seed, NULL, maze))
        return false;
    /* One flood gives ends that are far apart; the very farthest would take several more. */
    if (default_start && default_goal)
        maze->start = maze->rooms ? grid_cell(&maze->grid, (Point){maze->rooms->x, maze->rooms->y})
                                  : grid_first(&maze->grid);
    if (!endpoints_place_farthest(&context))
        return false;
    Cell start = default_start ? middle_of_its_room(maze, maze->start) : maze->start;
    Cell goal = default_goal ? middle_of_its_room(maze, maze->goals[0]) : maze->goals[0];
    if (start != goal) {
        maze->start = start;
        maze->goals[0] = goal;
    }
    return true;
}

bool dig_finish(const Dig *dig)
{
    const TransformContext *context = dig->carving->context;
    const Transforms *transforms = context->transforms;
    Grid *grid = dig->grid;
    Rule rule = grid->rule;
    return task_continue(dig->task) &&
           (transforms->start.kind != PLACE_POINT || dig_out(dig, "start", context->maze->start)) &&
           (transforms->goal.kind != PLACE_POINT ||
            dig_out(dig, "goal", context->maze->goals[0])) &&
           tiles_connect(dig->task, grid, (Rule){0}) && place_ends(context) &&
           (!rule.diagonals || tiles_connect(dig->task, grid, rule));
}
