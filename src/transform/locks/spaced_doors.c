/*
 * Door number k needs k + 1 places for keys before it, and a cell between it and the last door.
 * Taking each as early as possible tells how many fit, and taking each as late as possible tells
 * how far each may go. Within those bounds, each in turn takes the stop with the least penalty.
 */
#include "transform/locks/spaced_doors.h"

/*
 * What is known of a cell of the way. A move or a key counts for a whole stretch of stops, so the
 * first three are at first only differences from the stop before, and are then added up.
 */
typedef struct {
    int32_t ways_round;  /* moves from a cell anchored before it to one anchored after it */
    int32_t short_cuts;  /* those that no wall may close: within the way, or an inner room */
    int32_t keys_before; /* cells anchored before it that have a detour */
    uint32_t hanging;    /* cells anchored to it, itself included */
    bool is_room_door, may_be_door;
} Stop;

static void count_ways_round(const Maze *maze, const Grid *moves, const Way *way, Cell cell,
                             Stop *stops)
{
    uint32_t from = way->anchors[cell];
    FOR_EACH_DIRECTION (direction, moves->open[cell]) {
        Cell next = grid_neighbor(moves, cell, direction);
        uint32_t to = way->anchors[next];
        if (to <= from)
            continue;
        bool is_short_cut = (way->cells[from] == cell && way->cells[to] == next) ||
                            (is_in_room(maze, cell) && is_in_room(maze, next));
        stops[from + 1].ways_round++;
        stops[to].ways_round--;
        stops[from + 1].short_cuts += is_short_cut;
        stops[to].short_cuts -= is_short_cut;
    }
}

static bool may_be_door(const Maze *maze, const Grid *walked, Cell cell, Stop stop)
{
    /* Squares may be turned into tiles, where a door must span a plain passage. */
    bool is_plain = bits_count(walked->open[cell]) == 2 || is_open_ground(maze) ||
                    !shape_can(walked->shape, GRID_SHOWS_AS_TILES);
    return is_plain && !stop.short_cuts && !is_crossing(walked, cell) && !is_in_room(maze, cell) &&
           (stop.is_room_door || maze->door_width <= 1);
}

static Stop *survey(Task *task, const Maze *maze, const Grid *moves, const Way *way, bool may_close)
{
    Stop *stops = task_zalloc(task, way->count + 1, sizeof(Stop));
    if (!stops)
        return NULL;
    for (uint32_t i = 0; i < way->from_start.reached && !task_interrupted(task, i); i++) {
        Cell cell = way->order[i];
        Stop *stop = &stops[way->anchors[cell]];
        stop->hanging++;
        stop[1].keys_before += way_detour(way, cell) >= LEAST_DETOUR && may_hold_key(maze, cell);
        count_ways_round(maze, moves, way, cell, stops);
    }
    for (uint32_t i = 0; i < maze->door_count; i++) {
        uint32_t index = way->anchors[maze->doors[i]];
        if (index != UNREACHED && way->cells[index] == maze->doors[i])
            stops[index].is_room_door = true;
    }
    for (uint32_t i = 1; i + 1 < way->count; i++) {
        stops[i].ways_round += stops[i - 1].ways_round;
        stops[i].short_cuts += stops[i - 1].short_cuts;
        stops[i].keys_before += stops[i - 1].keys_before;
        stops[i].may_be_door = (may_close || !stops[i].ways_round) &&
                               may_be_door(maze, way->from_start.grid, way->cells[i], stops[i]);
    }
    return task_ok(task) ? stops : NULL;
}

static bool suits(Stop stop, unsigned number)
{
    return stop.may_be_door && stop.keys_before > (int32_t)number;
}

/*
 * Grows with the walls that the door would need, and with its distance from an even spacing: a miss
 * by a whole `share`, the length that each zone has left, makes it five times as much. `last` is
 * the stop of the door before, or 0.
 */
static uint64_t penalty_of(const Maze *maze, const Stop *stops, uint32_t index, uint32_t last,
                           uint32_t share)
{
    enum { FREE_WALLS = 3, PARTS_A_SHARE = 16, ON_AIM = 64, WORST_MISS = 256, SECOND_BEST = 8 };
    Stop stop = stops[index];
    uint64_t aim = last + share, miss = index > aim ? index - aim : aim - index;
    uint64_t walls = (uint64_t)stop.ways_round + stop.hanging;
    /* NOLINTNEXTLINE(clang-analyzer-core.DivideZero): a share is at least 1. */
    uint64_t parts = PARTS_A_SHARE * miss / share;
    uint64_t penalty = (FREE_WALLS + walls) * (ON_AIM + square_of((int64_t)MIN(parts, WORST_MISS)));
    bool lacks_own_key = stop.keys_before == stops[last].keys_before;
    bool is_mid_corridor = maze->rooms && !stop.is_room_door;
    return penalty * (lacks_own_key ? SECOND_BEST : 1) * (is_mid_corridor ? SECOND_BEST : 1);
}

bool spaced_doors_choose(Task *task, const Maze *maze, const Grid *moves, const Way *way,
                         bool may_close, unsigned wanted, DoorStops *doors)
{
    *doors = (DoorStops){0};
    Stop *stops = way->count ? survey(task, maze, moves, way, may_close) : NULL;
    if (!stops)
        return task_ok(task);
    for (uint32_t i = 1; i < way->count && doors->count < wanted; i++) {
        if (suits(stops[i], doors->count)) {
            doors->count++;
            i++;
        }
    }
    for (uint32_t number = doors->count, i = way->count - 1; number > 0; i--) {
        if (stops[i].may_be_door)
            doors->stops[--number] = i--;
    }
    for (uint32_t number = 0, last = 0; number < doors->count; last = doors->stops[number++]) {
        uint32_t share = MAX((way->count - last) / (doors->count - number + 1), 1);
        uint64_t least = UINT64_MAX;
        for (uint32_t i = last ? last + 2 : 1, latest = doors->stops[number]; i <= latest; i++) {
            uint64_t penalty = penalty_of(maze, stops, i, last, share);
            if (suits(stops[i], number) && penalty < least) {
                least = penalty;
                doors->stops[number] = i;
            }
        }
    }
    task_free(task, stops);
    return task_continue(task);
}
