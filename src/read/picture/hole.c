/*
 * A mask may have a hole, and a drawing shows that as floor. An end that lies beside the hole is
 * drawn with its doorway into it, so if both ends do, the hole looks like a short cut between them.
 *
 * A hole is told by being one open space, with no wall inside it and no way out but those two
 * doorways, while the ends are also joined without it. If the rest of the maze has no loop, the
 * hole is the only thing that would make one, and it is walled up. Otherwise it may be a true
 * passage, and stays. Either way there is a warning.
 *
 * The floods here go from cell to cell. Cell (x, y) is the sample's tile (2x + 1, 2y + 1).
 */
#include "read/picture/hole.h"

#include "base/flood_fill.h"

typedef struct {
    const Sample *sample;
    Point start, goal;
    FloodFill hole, maze;
} HoleFinder;

static Point cell_of(const Sample *sample, size_t tile)
{
    return (Point){(int32_t)(tile % sample->width / 2), (int32_t)(tile / sample->width / 2)};
}

static uint8_t *tile_at(const Sample *sample, Point tile)
{
    return sample_at(sample, (size_t)tile.x, (size_t)tile.y);
}

static Point tile_of(Point cell)
{
    return (Point){2 * cell.x + 1, 2 * cell.y + 1};
}

static bool is_open(const Sample *sample, Point cell, unsigned direction)
{
    return *tile_at(sample, compass_step(tile_of(cell), direction)) != SAMPLE_WALL;
}

static bool is_beyond_border(const FloodFill *fill, Point cell)
{
    return (uint32_t)cell.x >= fill->width || (uint32_t)cell.y >= fill->height;
}

static bool has_reached(const FloodFill *fill, Point cell)
{
    return !is_beyond_border(fill, cell) &&
           fill->reached[(size_t)cell.y * fill->width + (size_t)cell.x];
}

/* Whether the floor around `first` has no wall within it, and no way out but to both ends. */
static bool flood_hole(HoleFinder *finder, Point first)
{
    FloodFill *hole = &finder->hole;
    size_t doorways = 0;
    bool meets_goal = false;
    flood_fill_clear(hole);
    flood_fill_add(hole, first.x, first.y);
    for (Point cell = {0}; flood_fill_next(hole, &cell.x, &cell.y);) {
        for (unsigned direction = 0; direction <= NORTH; direction++) {
            Point next = compass_step(cell, direction);
            bool open = is_open(finder->sample, cell, direction);
            if (open ? is_beyond_border(hole, next) : has_reached(hole, next))
                return false;
            if (!open)
                continue;
            meets_goal |= point_equals(next, finder->goal);
            if (point_equals(next, finder->start) || point_equals(next, finder->goal))
                doorways++;
            else
                flood_fill_add(hole, next.x, next.y);
        }
    }
    return meets_goal && doorways == 2;
}

/* Whether the ends are joined without the hole. `has_loops` says if the rest has any loop. */
static bool flood_maze(HoleFinder *finder, bool *has_loops)
{
    FloodFill *maze = &finder->maze;
    size_t open_sides = 0;
    flood_fill_add(maze, finder->start.x, finder->start.y);
    for (Point cell = {0}; flood_fill_next(maze, &cell.x, &cell.y);) {
        for (unsigned direction = 0; direction <= NORTH; direction++) {
            Point next = compass_step(cell, direction);
            if (!is_open(finder->sample, cell, direction) || has_reached(&finder->hole, next))
                continue;
            /* An end has one doorway. If that is in the outer wall, it has none into a hole. */
            if (is_beyond_border(maze, next))
                return false;
            open_sides++;
            flood_fill_add(maze, next.x, next.y);
        }
    }
    /* Each passage was counted from both sides, and a tree has one fewer than it has cells. */
    *has_loops = open_sides / 2 >= maze->count;
    return has_reached(maze, finder->goal);
}

/*
 * Leaves `hole` flooded, and gives its cell beside the start. A passage without a turning passes
 * the same test, but is larger than the hole that it skirts, so the smallest is taken.
 */
static bool find_hole(HoleFinder *finder, Point *first)
{
    static const unsigned sides[] = {EAST, WEST, SOUTH, NORTH}; /* the first wins a tie */
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        Point next = compass_step(finder->start, sides[i]);
        if (is_open(finder->sample, finder->start, sides[i]) &&
            !is_beyond_border(&finder->hole, next) && !point_equals(next, finder->goal) &&
            flood_hole(finder, next) && finder->hole.count < least) {
            *first = next;
            least = finder->hole.count;
        }
    }
    return least != SIZE_MAX && flood_hole(finder, *first);
}

static void wall_up_hole(const HoleFinder *finder)
{
    for (Point cell = {0}; (uint32_t)cell.y < finder->hole.height; cell.y++) {
        for (cell.x = 0; (uint32_t)cell.x < finder->hole.width; cell.x++) {
            if (!has_reached(&finder->hole, cell))
                continue;
            *tile_at(finder->sample, tile_of(cell)) = SAMPLE_WALL;
            for (unsigned direction = 0; direction <= NORTH; direction++)
                *tile_at(finder->sample, compass_step(tile_of(cell), direction)) = SAMPLE_WALL;
        }
    }
}

bool hole_close(Task *task, const Sample *sample)
{
    size_t start = sample_marked_cell(sample, START);
    size_t goal = sample_marked_cell(sample, GOAL);
    if (start == NO_TILE || goal == NO_TILE)
        return true;
    HoleFinder finder = {sample, cell_of(sample, start), cell_of(sample, goal),
                         .maze.pending.task = task};
    uint32_t width = sample->width / 2, height = sample->height / 2;
    Point at = {0};
    bool has_loops = false;
    bool found = flood_fill_create(task, width, height, &finder.hole) && find_hole(&finder, &at) &&
                 flood_fill_create(task, width, height, &finder.maze) &&
                 flood_maze(&finder, &has_loops);
    if (found && has_loops) {
        task_warn(task, NOTICE("possible_hole", .point = POSITION(at.x, at.y)),
                  "The cell [%d, %d] was read as a passage between the ends, but may be a hole "
                  "in the maze.",
                  at.x, at.y);
    } else if (found) {
        task_warn(
            task, NOTICE("hole_guessed", .point = POSITION(at.x, at.y)),
            "The cell [%d, %d] opens only to the two ends, so it was read as a hole in the maze.",
            at.x, at.y);
        wall_up_hole(&finder);
    }
    flood_fill_free(&finder.hole);
    flood_fill_free(&finder.maze);
    return task_ok(task);
}
