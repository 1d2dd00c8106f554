#include "draw/canvas.h"

#include "draw/walls/walls.h"
#include "grid/tiles.h"

static bool touches_a_cell(const Grid *grid, int32_t x, int32_t y)
{
    /* A tile on a wall line lies between two cells, and a post among four. */
    for (int32_t row = (y + 1) / 2 - 1; row <= y / 2; row++)
        for (int32_t column = (x + 1) / 2 - 1; column <= x / 2; column++)
            if (grid_is_inside(grid, (Point){column, row}))
                return true;
    return false;
}

static void clear_void(Canvas *canvas, const Grid *grid)
{
    for (int32_t y = 0; y < (int32_t)canvas->height; y++)
        for (int32_t x = 0; x < (int32_t)canvas->width; x++)
            if (!touches_a_cell(grid, x, y))
                *canvas_at(canvas, (Point){x, y}) = TILE_VOID;
}

bool canvas_create(Task *task, const Maze *maze, Path path, Canvas *canvas)
{
    const Grid *grid = &maze->grid;
    *canvas = (Canvas){tiles_across(grid), tiles_down(grid), NULL};
    canvas->tiles = task_alloc(task, canvas->width, canvas->height);
    if (!canvas->tiles)
        return false;
    for (uint32_t y = 0; y < canvas->height; y++)
        tiles_row(grid, y, canvas->tiles + (size_t)y * canvas->width);
    if (grid_can(grid, GRID_HAS_THIN_WALLS) && grid->count < grid->size)
        clear_void(canvas, grid);

    for (uint32_t i = 0; i < path.length; i++) {
        Point here = tiles_point(grid, path.cells[i]);
        *canvas_at(canvas, here) = TILE_PATH;
        if (i > 0 && tiles_per_step(grid) == 2) {
            Point last = tiles_point(grid, path.cells[i - 1]);
            *canvas_at(canvas, (Point){(here.x + last.x) / 2, (here.y + last.y) / 2}) = TILE_PATH;
        }
    }
    for (uint32_t i = 0; i < maze->goal_count; i++)
        *canvas_at(canvas, tiles_point(grid, maze->goals[i])) = TILE_GOAL;
    *canvas_at(canvas, tiles_point(grid, maze->start)) = TILE_START;
    return task_continue(task);
}

void canvas_open_doorways(Canvas *canvas, const Maze *maze)
{
    Doorway doorways[MAX_DOORWAYS];
    walls_doorways(maze, doorways);
    for (size_t i = 0; i < COUNT_OF(doorways); i++) {
        if (doorways[i].cell == NO_CELL)
            continue;
        Point within = tiles_point(&maze->grid, doorways[i].cell);
        *canvas_at(canvas, compass_step(within, doorways[i].direction)) = TILE_FLOOR;
    }
}

void canvas_add_locks(Canvas *canvas, const Maze *maze)
{
    for (uint32_t i = 0; i < maze->lock_count; i++) {
        Lock lock = maze->locks[i];
        *canvas_at(canvas, tiles_point(&maze->grid, lock.door)) =
            (uint8_t)(TILE_DOOR + lock.number);
        *canvas_at(canvas, tiles_point(&maze->grid, lock.key)) = (uint8_t)(TILE_KEY + lock.number);
    }
}

void canvas_clear_marks(Canvas *canvas, const Maze *maze, Path path)
{
    Cell reached = path.length ? path.cells[path.length - 1] : NO_CELL;
    for (const Cell *goal = maze->goals; goal < maze->goals + maze->goal_count; goal++)
        *canvas_at(canvas, tiles_point(&maze->grid, *goal)) =
            *goal == reached ? TILE_PATH : TILE_FLOOR;
    *canvas_at(canvas, tiles_point(&maze->grid, maze->start)) =
        path.length ? TILE_PATH : TILE_FLOOR;
}

void canvas_clear_lone_posts(Canvas *canvas)
{
    for (int32_t y = 2; y + 1 < (int32_t)canvas->height; y += 2) {
        for (int32_t x = 2; x + 1 < (int32_t)canvas->width; x += 2) {
            bool lone = canvas_get(canvas, x, y) == TILE_WALL;
            for (unsigned side = 0; side <= NORTH; side++)
                lone &= *canvas_at(canvas, compass_step((Point){x, y}, side)) != TILE_WALL;
            if (lone)
                *canvas_at(canvas, (Point){x, y}) = TILE_FLOOR;
        }
    }
}
