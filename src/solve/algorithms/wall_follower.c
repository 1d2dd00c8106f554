/*
 * Keep the left hand on the wall: on entering a cell, take the first passage clockwise from the one
 * behind. No two moves lead on to the same move, so a walk that meets no goal must come round to
 * its first move again, and ends there.
 */
#include "grid/placement.h"
#include "solve/search.h"

typedef struct {
    Cell cell;
    unsigned behind;
} Stance;

/* Returns whether the move reached a goal. */
static bool walk(Search *search, Stance *stance, unsigned direction)
{
    const Grid *grid = &search->maze->grid;
    Cell from = stance->cell;
    *stance = (Stance){grid_neighbor(grid, from, direction), grid_back(grid, from, direction)};
    if (!search_has_visited(search, stance->cell))
        return search_visit(search, stance->cell, stance->behind);
    bool backing_up = from != search->maze->start && (search->marks[from] & MARK_BACK) == direction;
    trace_cell(search->trace, backing_up ? EVENT_RETREAT : EVENT_VISIT,
               backing_up ? from : stance->cell);
    return false;
}

static unsigned walls_around(const Grid *grid, Cell cell)
{
    unsigned walls = 0;
    Stroke side;
    for (unsigned direction = 0; direction < grid->shape->direction_count; direction++)
        if (placement_side(grid, grid_point(grid, cell), direction, &side))
            walls |= BIT(direction);
    return walls & ~(unsigned)grid->open[cell];
}

/*
 * In an open room there is no wall to follow, so walk to one first. Heading for higher cell numbers
 * finds one, since the last cell has a wall unless the grid wraps. Returns whether it met a goal.
 */
static bool find_wall(Search *search, Stance *stance)
{
    const Grid *grid = &search->maze->grid;
    while (!walls_around(grid, stance->cell)) {
        unsigned onward = 0;
        FOR_EACH_DIRECTION (direction, grid->open[stance->cell]) {
            if (grid_neighbor(grid, stance->cell, direction) > stance->cell)
                onward |= BIT(direction);
        }
        if (!onward)
            return false;
        if (walk(search, stance, bits_first(onward)))
            return true;
    }
    stance->behind = search_first(grid, walls_around(grid, stance->cell));
    return false;
}

/* Only a walk that saw all that it could reach has shown that there is no path. */
static bool left_cells_unseen(const Search *search)
{
    const Grid *grid = &search->maze->grid;
    for (Cell cell = 0; cell < grid->size; cell++) {
        FOR_EACH_DIRECTION (direction, search_has_visited(search, cell) ? grid->open[cell] : 0U) {
            if (!search_has_visited(search, grid_neighbor(grid, cell, direction)))
                return true;
        }
    }
    return false;
}

bool search_wall_follower(Search *search)
{
    const Grid *grid = &search->maze->grid;
    Stance stance = {search->maze->start, 0};
    search_visit(search, stance.cell, 0);
    if (!grid->open[stance.cell] || find_wall(search, &stance))
        return true;

    Cell first_cell = stance.cell;
    unsigned first_direction = search_turn(grid, stance.behind, grid->open[stance.cell]);
    unsigned direction = first_direction;
    size_t steps = 0;
    do {
        if (walk(search, &stance, direction) || task_interrupted(search->task, ++steps))
            return task_ok(search->task);
        direction = search_turn(grid, stance.behind, grid->open[stance.cell]);
    } while (stance.cell != first_cell || direction != first_direction);
    search->gave_up = left_cells_unseen(search);
    return true;
}
