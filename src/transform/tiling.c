/*
 * The maze is first laid out as narrow tiles, one for each cell and each wall (see grid/tiles.h).
 * For a wider corridor, the rows and columns that hold cells are then repeated. Ends, `via` and
 * keys go to the middle tile of their cell.
 */
#include "transform/tiling.h"

#include "grid/cost.h"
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

/* The line of tiles that a locked door fills: the first of them, and the step to the next. */
typedef struct {
    Cell first, across;
} DoorTiles;

/*
 * A door spans the middle of its cell. At a bend there would be a way past that, on wide tiles or
 * by a diagonal, so there it spans one of the cell's two openings. Returns false if neither would
 * do.
 */
static bool find_door_tiles(const Maze *cells, Cell door, uint32_t corridor, const Grid *tiles,
                            DoorTiles *door_tiles)
{
    unsigned open = cells->grid.open[door], side = open ? bits_first(open) : 0;
    bool is_straight = open == (BIT(NORTH) | BIT(SOUTH)) || open == (BIT(EAST) | BIT(WEST));
    door_tiles->across = side == SOUTH ? 1 : tiles->width;
    door_tiles->first =
        middle_tile(&cells->grid, door, corridor, tiles) - (corridor - 1) / 2 * door_tiles->across;
    if (is_straight || (corridor == 1 && !tiles->rule.diagonals))
        return true;
    door_tiles->first +=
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
        DoorTiles door_tiles;
        if (!find_door_tiles(cells, lock.door, corridor, &tiles->grid, &door_tiles))
            return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS,
                                 corridor > 1 ? "corridor" : "moves",
                                 "The door at [%d, %d] is not in a plain passage, so on these "
                                 "tiles there would be a way round it.",
                                 grid_point(grid, lock.door).x, grid_point(grid, lock.door).y);
        for (uint32_t tile = 0; tile < corridor; tile++)
            tiles->locks[tiles->lock_count++] =
                (Lock){door_tiles.first + tile * door_tiles.across,
                       middle_tile(grid, lock.key, corridor, &tiles->grid), lock.number};
    }
    return task_ok(task);
}

/* The tile between two cells costs their mean, so the cheapest way stays the cheapest. */
static bool move_terrain(Task *task, const Maze *cells, uint32_t corridor, Maze *tiles)
{
    const Grid *from = &cells->grid, *to = &tiles->grid;
    double *costs = task_alloc(task, to->size, sizeof *costs);
    for (Cell tile = 0; costs && tile < to->size && !task_interrupted(task, tile); tile++) {
        size_t x = narrow_index(tile % to->width, corridor),
               y = narrow_index(tile / to->width, corridor);
        size_t before = (MAX(y, 1) - 1) / 2 * from->width + (MAX(x, 1) - 1) / 2;
        size_t after = MIN(y / 2, from->height - 1) * from->width + MIN(x / 2, from->width - 1);
        costs[tile] = (cells->terrain->costs[before] + cells->terrain->costs[after]) / 2;
    }
    tiles->terrain = task_ok(task) ? cost_terrain(task, to, costs, TEXT("")) : NULL;
    return tiles->terrain;
}

static Cell *move_cells(Task *task, const Grid *grid, const Cell *cells, uint32_t count,
                        uint32_t corridor, const Grid *tiles)
{
    Cell *moved = count ? task_alloc(task, count, sizeof *moved) : NULL;
    for (uint32_t i = 0; moved && i < count; i++)
        moved[i] = middle_tile(grid, cells[i], corridor, tiles);
    return moved;
}

bool tiling_apply(Task *task, const Maze *cells, const Tiling *tiling, Maze *tiles)
{
    const Grid *grid = &cells->grid;
    Grid narrow, *wide = &tiles->grid;
    uint32_t corridor = tiling->corridor;
    if (!grid_create(task, &narrow, tiles_layout(grid_layout(grid))))
        return false;
    for (uint32_t y = 0; y < narrow.height; y++)
        tiles_row(grid, y, narrow.inside + (size_t)y * narrow.width);
    for (const Doorway *door = tiling->doorways; door < tiling->doorways + MAX_DOORWAYS; door++)
        if (door->cell != NO_CELL)
            narrow.inside[grid_cell(
                &narrow, compass_step(tiles_point(grid, door->cell), door->direction))] = 1;
    *tiles = (Maze){narrow, .goal_count = cells->goal_count, .via_count = cells->via_count,
                    .chunk = cells->chunk, .reveals = cells->reveals};
    if ((corridor > 1 &&
         !widen(task, &narrow, tiling_layout(grid_layout(grid), corridor), corridor, wide)) ||
        !tiles_connect(task, wide, tiling->rule))
        return false;
    tiles->start = middle_tile(grid, cells->start, corridor, wide);
    tiles->goals = move_cells(task, grid, cells->goals, cells->goal_count, corridor, wide);
    tiles->via = move_cells(task, grid, cells->via, cells->via_count, corridor, wide);
    return task_ok(task) && (!cells->locks || move_locks(task, cells, corridor, tiles)) &&
           (!cells->terrain || move_terrain(task, cells, corridor, tiles));
}
