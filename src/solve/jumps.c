#include "solve/jumps.h"

#include "grid/cost.h"
#include "grid/tiles.h"

/*
 * The rules hold only if a diagonal costs more than a straight step. Where the two are equal, this
 * breaks the tie, and is too little to make a path of more steps the cheaper.
 */
#define SLIGHTLY_MORE (1 + 0x1p-30)

bool jumps_suit(const Maze *maze)
{
    return grid_can(&maze->grid, GRID_TAKES_RULE) && !cost_has_terrain(maze);
}

static unsigned toward(int x, int y)
{
    return BIT(jumps_direction(x, y));
}

/* Where corners are avoided, a path turns once it has passed the end of a wall. */
static unsigned forced_past_corners(Point way, unsigned around)
{
    unsigned forced = 0;
    for (int side = -1; side <= 1 && !(way.x && way.y); side += 2) {
        int x = side * way.y, y = side * way.x;
        if (around & toward(x, y) && !(around & toward(x - way.x, y - way.y)))
            forced |= toward(x, y) | toward(x + way.x, y + way.y);
    }
    return forced;
}

/* Where corners may be cut, a path turns beside the wall's last tile. */
static unsigned forced_over_corners(Point way, unsigned around)
{
    if (way.x && way.y)
        return (around & toward(-way.x, 0) ? 0 : toward(-way.x, way.y)) |
               (around & toward(0, -way.y) ? 0 : toward(way.x, -way.y));
    unsigned forced = 0;
    for (int side = -1; side <= 1; side += 2) {
        int x = side * way.y, y = side * way.x;
        forced |= around & toward(x, y) ? 0 : toward(x + way.x, y + way.y);
    }
    return forced;
}

static void add_direction(Jumps *jumps, const Grid *grid, Corners corners, unsigned direction)
{
    Point way = compass_step((Point){0, 0}, direction);
    bool diagonals = grid->rule.diagonals, is_diagonal = way.x && way.y;
    unsigned legal = diagonals ? UINT8_MAX : BIT(NORTH + 1) - 1U;
    jumps->offsets[direction] = grid->offsets[direction];
    jumps->lengths[direction] =
        is_diagonal ? MAX(cost_in_steps(cost_of_move(grid, direction)), SLIGHTLY_MORE) : 1;
    if (is_diagonal)
        jumps->branches[direction] = (uint8_t)(toward(way.x, 0) | toward(0, way.y));
    else if (!diagonals && way.y)
        jumps->branches[direction] = BIT(WEST) | BIT(EAST);
    for (unsigned other = 0; other < grid->direction_count; other++) {
        Point turned = compass_step((Point){0, 0}, other);
        if (way.x * turned.x + way.y * turned.y >= diagonals)
            jumps->ahead[direction] |= BIT(other);
    }
    for (unsigned around = 0; around <= UINT8_MAX; around++) {
        unsigned forced =
            (corners == CORNERS_AVOID ? forced_past_corners : forced_over_corners)(way, around);
        if (around & BIT(jumps_back(direction)))
            jumps->forced[direction][around] =
                (uint8_t)(forced & around & legal & ~(unsigned)jumps->branches[direction]);
    }
}

bool jumps_create(Task *task, const Maze *maze, Jumps *jumps)
{
    Grid shape = maze->grid;
    /*
     * With a radius, the path keeps to tiles that are clear of walls, and has no corners to avoid.
     */
    Corners corners = maze->clear ? CORNERS_SQUEEZE : shape.rule.corners;
    if (!shape.rule.diagonals) {
        corners = CORNERS_AVOID;
        shape.inside = maze->clear ? maze->clear : shape.inside;
        shape.open = task_alloc(task, shape.size, 1);
        if (!shape.open || !tiles_connect(task, &shape, (Rule){true, corners}))
            return false;
    }
    *jumps = (Jumps){maze->grid.open, shape.open};
    for (unsigned direction = 0; direction < maze->grid.direction_count; direction++)
        add_direction(jumps, &maze->grid, corners, direction);
    return true;
}

void jumps_free(Task *task, const Jumps *jumps)
{
    if (jumps->around != jumps->open)
        task_free(task, jumps->around);
}
