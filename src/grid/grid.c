#include "grid/grid.h"

#include <string.h>

static bool lay_rings(Task *task, Grid *grid)
{
    grid->row_starts = task_alloc(task, grid->height + 1, sizeof(Cell));
    if (!grid->row_starts)
        return false;
    grid->row_starts[0] = 0;
    for (uint32_t y = 0; y < grid->height; y++) {
        grid->width = grid->shape->row_length((int32_t)y);
        grid->row_starts[y + 1] = grid->row_starts[y] + grid->width;
    }
    return true;
}

/* What lay_exits gives for a square grid, a row at a time. */
static void lay_square_exits(Grid *grid)
{
    for (uint32_t y = 0; y < grid->height; y++) {
        uint8_t *row = grid->exits + (size_t)y * grid->width;
        int upright = (y > 0) << NORTH | (y + 1 < grid->height) << SOUTH;
        memset(row, upright | BIT(WEST) | BIT(EAST), grid->width);
        row[0] ^= BIT(WEST);
        row[grid->width - 1] ^= BIT(EAST);
    }
}

/* Enters a pair of neighbours in the table. The earlier cell already points at the later one. */
static void enter_step(Grid *grid, Cell cell, unsigned direction, Cell next)
{
    Step *forth = &grid->steps[(size_t)cell * grid->direction_count + direction];
    *forth = step_of(next, 0);
    if (next > cell)
        return;
    FOR_EACH_DIRECTION (back, grid->exits[next]) {
        Step *other = &grid->steps[(size_t)next * grid->direction_count + back];
        if (step_cell(*other) == cell) {
            *forth = step_of(next, back);
            *other = step_of(cell, direction);
        }
    }
}

static bool lay_exits(Task *task, Grid *grid)
{
    for (Cell cell = 0; cell < grid->size; cell++) {
        if (task_interrupted(task, cell))
            return false;
        Point point = grid_point(grid, cell);
        grid->exits[cell] = 0;
        for (unsigned direction = 0; direction < grid->direction_count; direction++) {
            Point next = grid_beyond(grid, point, direction);
            if (!grid_contains(grid, next))
                continue;
            grid->exits[cell] |= BIT(direction);
            if (grid->steps)
                enter_step(grid, cell, direction, grid_cell(grid, next));
        }
    }
    return true;
}

bool grid_create(Task *task, Grid *grid, Layout layout)
{
    const Shape *shape = layout.shape;
    uint32_t width = (uint32_t)layout.width, size = (uint32_t)layout_size(layout);
    *grid = (Grid){.shape = shape, .width = width, .height = (uint32_t)layout.height, .size = size};
    grid->abilities = shape->abilities;
    grid->direction_count = shape->direction_count;
    for (unsigned direction = 0; shape->lattice && direction < MAX_DIRECTIONS; direction++) {
        Point step = compass_step((Point){0, 0}, direction);
        grid->offsets[direction] = (Cell)step.y * width + (Cell)step.x;
    }
    grid->open = task_zalloc(task, size, 1);
    grid->inside = task_alloc(task, size, 1);
    if (!grid->open || !grid->inside)
        return false;
    bool has_cells = grid_can(grid, GRID_HAS_THIN_WALLS);
    memset(grid->inside, has_cells, size);
    if (!has_cells)
        return true;

    grid->count = size;
    grid->exits = task_alloc(task, size, 1);
    if (!grid->exits || (shape->row_length && !lay_rings(task, grid)))
        return false;
    if (shape == &shape_square) {
        lay_square_exits(grid);
        return true;
    }
    if (!shape->lattice)
        grid->steps = task_zalloc(task, size, shape->direction_count * sizeof(Step));
    return task_ok(task) && lay_exits(task, grid);
}

void grid_apply_mask(Grid *grid)
{
    grid->count = 0;
    for (Cell cell = 0; cell < grid->size; cell++) {
        grid->count += grid->inside[cell];
        if (grid->inside[cell])
            continue;
        FOR_EACH_DIRECTION (direction, grid->exits[cell]) {
            unsigned back = grid_back(grid, cell, direction);
            grid->exits[grid_neighbor(grid, cell, direction)] &= (uint8_t)~BIT(back);
        }
        grid->exits[cell] = 0;
    }
    grid->abilities = layout_abilities(grid_layout(grid));
}

Point grid_point_in_rings(const Grid *grid, Cell cell)
{
    uint32_t low = 0;
    for (uint32_t high = grid->height; high - low > 1;) {
        uint32_t middle = (low + high) / 2;
        if (grid->row_starts[middle] <= cell)
            low = middle;
        else
            high = middle;
    }
    return (Point){(int32_t)(cell - grid->row_starts[low]), (int32_t)low};
}

int grid_direction(const Grid *grid, Point from, Point to)
{
    for (unsigned direction = 0; direction < grid->shape->direction_count; direction++)
        if (point_equals(grid_beyond(grid, from, direction), to))
            return (int)direction;
    return -1;
}

Cell grid_first(const Grid *grid)
{
    return (Cell)((const uint8_t *)memchr(grid->inside, 1, grid->size) - grid->inside);
}

Cell grid_last(const Grid *grid)
{
    return (Cell)((const uint8_t *)memrchr(grid->inside, 1, grid->size) - grid->inside);
}

Cell grid_usual_start(const Grid *grid)
{
    return grid->row_starts ? grid->row_starts[grid->height - 1] : grid_first(grid);
}

Cell grid_usual_goal(const Grid *grid)
{
    return grid->row_starts ? 0 : grid_last(grid);
}

Cell grid_random_cell(const Grid *grid, Random *random, Cell except)
{
    if (grid->count == 1 || (except != NO_CELL && !grid->inside[except]))
        except = NO_CELL;
    uint32_t rank = random_below(random, grid->count - (except != NO_CELL));
    if (grid->count == grid->size)
        return rank + (rank >= except);
    for (Cell cell = 0;; cell++)
        if (grid->inside[cell] && cell != except && rank-- == 0)
            return cell;
}

Cell grid_middle(const Grid *grid)
{
    Point middle = {(int32_t)grid->width / 2, (int32_t)grid->height / 2};
    if (grid->row_starts)
        middle = (Point){0, 0};
    Cell nearest = grid_cell(grid, middle);
    if (grid->inside[nearest])
        return nearest;
    uint64_t least = UINT64_MAX;
    for (Cell cell = 0; cell < grid->size; cell++) {
        if (!grid->inside[cell])
            continue;
        uint64_t distance = grid->shape->distance_squared(grid_point(grid, cell), middle);
        if (distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}
