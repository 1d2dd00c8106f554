#include "read/picture/hole.h"

enum { UNSEEN, IN_HOLE, IN_MAZE };

typedef struct {
    Task *task;
    const Sample *sample;
    size_t start, goal;
    ptrdiff_t steps[4];
    uint8_t *seen;  /* for each tile that is a cell */
    Buffer visited; /* their indexes, in the order of a flood */
} HoleFinder;

static bool is_on_border(const Sample *sample, size_t tile)
{
    size_t x = tile % sample->width, y = tile / sample->width;
    return x == 0 || y == 0 || x + 1 == sample->width || y + 1 == sample->height;
}

static void visit(HoleFinder *finder, size_t cell, uint8_t part)
{
    finder->seen[cell] = part;
    buffer_append(&finder->visited, &cell, sizeof cell);
}

/* Whether the floor around `first` has no wall within it, and no way out but to both ends. */
static bool flood_hole(HoleFinder *finder, size_t first)
{
    size_t doors = 0;
    bool meets_goal = false;
    visit(finder, first, IN_HOLE);
    for (size_t i = 0; i < BUFFER_COUNT(&finder->visited, size_t); i++) {
        size_t cell = BUFFER_ITEMS(&finder->visited, size_t)[i];
        for (size_t way = 0; way < COUNT_OF(finder->steps); way++) {
            size_t side = cell + (size_t)finder->steps[way], next = 2 * side - cell;
            bool open = finder->sample->tiles[side] != SAMPLE_WALL;
            bool outer = is_on_border(finder->sample, side);
            if (outer ? open : !open && finder->seen[next])
                return false;
            if (!open || finder->seen[next])
                continue;
            meets_goal |= next == finder->goal;
            if (next == finder->start || next == finder->goal)
                doors++;
            else
                visit(finder, next, IN_HOLE);
        }
        if (task_interrupted(finder->task, i))
            return false;
    }
    return meets_goal && doors == 2;
}

/* Whether the ends are joined without the hole. `loops` says if in more ways than one. */
static bool flood_maze(HoleFinder *finder, bool *loops)
{
    size_t first = BUFFER_COUNT(&finder->visited, size_t), sides = 0, i = first;
    visit(finder, finder->start, IN_MAZE);
    for (; i < BUFFER_COUNT(&finder->visited, size_t) && !task_interrupted(finder->task, i); i++) {
        size_t cell = BUFFER_ITEMS(&finder->visited, size_t)[i];
        for (size_t way = 0; way < COUNT_OF(finder->steps); way++) {
            size_t side = cell + (size_t)finder->steps[way], next = 2 * side - cell;
            if (finder->sample->tiles[side] == SAMPLE_WALL)
                continue;
            /* An end has one door, so with one in the outer wall it has none into a hole. */
            if (is_on_border(finder->sample, side))
                return false;
            sides += finder->seen[next] != IN_HOLE;
            if (!finder->seen[next])
                visit(finder, next, IN_MAZE);
        }
    }
    *loops = sides / 2 >= i - first;
    return finder->seen[finder->goal] == IN_MAZE;
}

static void settle(const HoleFinder *finder, size_t first, bool loops)
{
    const Sample *sample = finder->sample;
    size_t x = first % sample->width / 2, y = first / sample->width / 2;
    if (loops) {
        task_warn(finder->task, NOTICE("possible_hole", .point = POSITION(x, y)),
                  "The cell [%zu, %zu] was read as a passage between the ends, but may be a hole "
                  "in the maze.",
                  x, y);
        return;
    }
    task_warn(
        finder->task, NOTICE("hole_guessed", .point = POSITION(x, y)),
        "The cell [%zu, %zu] opens only to the two ends, so it was read as a hole in the maze.", x,
        y);
    for (size_t i = 0; i < BUFFER_COUNT(&finder->visited, size_t); i++) {
        size_t cell = BUFFER_ITEMS(&finder->visited, size_t)[i];
        if (finder->seen[cell] != IN_HOLE)
            break;
        sample->tiles[cell] = SAMPLE_WALL;
        for (size_t way = 0; way < COUNT_OF(finder->steps); way++)
            sample->tiles[cell + (size_t)finder->steps[way]] = SAMPLE_WALL;
    }
}

bool hole_close(Task *task, const Sample *sample)
{
    size_t start = sample_marked_cell(sample, SAMPLE_START);
    size_t goal = sample_marked_cell(sample, SAMPLE_GOAL);
    if (start == NO_TILE || goal == NO_TILE)
        return true;
    ptrdiff_t row = sample->width;
    HoleFinder finder = {task, sample, start, goal, {1, -1, row, -row}, .visited.task = task};
    finder.seen = task_zalloc(task, sample->width, sample->height);
    /* A passage with no turning looks the same, but is larger than the hole that it skirts. */
    size_t smallest = NO_TILE, least = SIZE_MAX;
    for (size_t way = 0; finder.seen && way < COUNT_OF(finder.steps); way++) {
        size_t side = start + (size_t)finder.steps[way], first = 2 * side - start;
        if (sample->tiles[side] == SAMPLE_WALL || is_on_border(sample, side) || first == goal)
            continue;
        if (flood_hole(&finder, first) && finder.visited.size < least) {
            smallest = first;
            least = finder.visited.size;
        }
        for (size_t i = 0; i < BUFFER_COUNT(&finder.visited, size_t); i++)
            finder.seen[BUFFER_ITEMS(&finder.visited, size_t)[i]] = UNSEEN;
        finder.visited.size = 0;
    }
    bool loops = false;
    if (smallest != NO_TILE && flood_hole(&finder, smallest) && flood_maze(&finder, &loops))
        settle(&finder, smallest, loops);
    buffer_free(&finder.visited);
    task_free(task, finder.seen);
    return task_ok(task);
}
