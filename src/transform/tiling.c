#include "transform/tiling.h"

#include "grid/tiles.h"

Layout tiling_layout(Layout cells, uint32_t corridor)
{
    Layout tiles = tiles_layout(cells);
    tiles.width += (corridor - 1) * cells.width;
    tiles.height += (corridor - 1) * cells.height;
    return tiles;
}

/* The row or column of the narrow tiles that a wide one repeats. */
static size_t narrow_index(uint32_t wide, uint32_t corridor)
{
    return 2 * (size_t)(wide / (corridor + 1)) + (wide % (corridor + 1) != 0);
}

static bool widen(Task *task, const Grid *narrow, Layout layout, uint32_t corridor, Grid *wide)
{
    if (!grid_create(task, wide, layout))
        return false;
    for (uint32_t y = 0;
         y < wide->height && !task_interrupted_within(task, (size_t)y * wide->width, wide->width);
         y++) {
        const uint8_t *row = narrow->inside + narrow_index(y, corridor) * narrow->width;
        for (uint32_t x = 0; x < wide->width; x++)
            wide->inside[(size_t)y * wide->width + x] = row[narrow_index(x, corridor)];
    }
    return task_ok(task);
}

static Cell middle_tile(const Grid *cells, Cell cell, uint32_t corridor, const Grid *tiles)
{
    Point at = grid_point(cells, cell);
    int32_t pitch = (int32_t)corridor + 1;
    return grid_cell(tiles, (Point){at.x * pitch + pitch / 2, at.y * pitch + pitch / 2});
}

/* A door on tiles: the first of them, and the step to the next. */
typedef struct {
    Cell first, across;
} Threshold;

/*
 * It spans the middle of its cell. At a bend there would be a way past that, on wide tiles or by a
 * diagonal, so then it spans one of the cell's two openings. Returns false if neither would do.
 */
static bool find_threshold(const Maze *cells, Cell door, uint32_t corridor, const Grid *tiles,
                           Threshold *threshold)
{
    unsigned open = cells->grid.open[door], side = open ? bits_first(open) : 0;
    bool is_straight = open == (BIT(NORTH) | BIT(SOUTH)) || open == (BIT(EAST) | BIT(WEST));
    threshold->across = side == SOUTH ? 1 : tiles->width;
    threshold->first =
        middle_tile(&cells->grid, door, corridor, tiles) - (corridor - 1) / 2 * threshold->across;
    if (is_straight || (corridor == 1 && !tiles->rule.diagonals))
        return true;
    threshold->first +=
        tiles->offsets[side] * (side == WEST ? (corridor + 1) / 2 : corridor / 2 + 1);
    return bits_count(open) == 2 && !maze_is_goal(cells, door) && !maze_keys_at(cells, door);
}

/* A door is as wide as its passage, and so takes a lock for each of its tiles. */
static bool move_locks(Task *task, const Maze *cells, uint32_t corridor, Maze *tiles)
{
    const Grid *grid = &cells->grid;
    if (cells->lock_count * corridor > MAX_LOCKS)
        return task_fail_for(task, ERROR_LIMIT_EXCEEDED, "corridor",
                             "The doors would take more than %d tiles. Make corridor smaller.",
                             MAX_LOCKS);
    tiles->locks = task_alloc(task, (size_t)cells->lock_count * corridor + 1, sizeof(Lock));
    for (uint32_t i = 0; tiles->locks && i < cells->lock_count; i++) {
        Lock lock = cells->locks[i];
        Threshold threshold;
        if (!find_threshold(cells, lock.door, corridor, &tiles->grid, &threshold))
            return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS,
                                 corridor > 1 ? "corridor" : "moves",
                                 "The door at [%d, %d] is not in a plain passage, so on these "
                                 "tiles there would be a way round it.",
                                 grid_point(grid, lock.door).x, grid_point(grid, lock.door).y);
        for (uint32_t tile = 0; tile < corridor; tile++)
            tiles->locks[tiles->lock_count++] =
                (Lock){threshold.first + tile * threshold.across,
                       middle_tile(grid, lock.key, corridor, &tiles->grid), lock.number};
    }
    return task_ok(task);
}

bool tiling_apply(Task *task, const Maze *cells, const Tiling *tiling, Maze *tiles)
{
    const Grid *grid = &cells->grid;
    bool changed = tiling->corridor > 1;
    if (!tiles_from_cells(task, cells, tiling->rule, tiles))
        return false;
    Grid narrow = tiles->grid;
    for (const Doorway *door = tiling->doorways; door < tiling->doorways + MAX_DOORWAYS; door++) {
        if (door->cell != NO_CELL)
            narrow.inside[grid_cell(
                &narrow, compass_step(tiles_point(grid, door->cell), door->direction))] = 1;
        changed |= door->cell != NO_CELL;
    }
    if ((tiling->corridor > 1 &&
         !widen(task, &narrow, tiling_layout(grid_layout(grid), tiling->corridor), tiling->corridor,
                &tiles->grid)) ||
        (changed && !tiles_connect(task, &tiles->grid, tiling->rule)))
        return false;
    tiles->chunk = cells->chunk;
    tiles->start = middle_tile(grid, cells->start, tiling->corridor, &tiles->grid);
    for (uint32_t i = 0; i < cells->goal_count; i++)
        tiles->goals[i] = middle_tile(grid, cells->goals[i], tiling->corridor, &tiles->grid);
    return !cells->locks || move_locks(task, cells, tiling->corridor, tiles);
}
