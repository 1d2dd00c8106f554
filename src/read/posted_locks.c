#include "read/posted_locks.h"

bool locks_note(Reading *reading, Point door, Point key)
{
    Point pair[] = {door, key};
    if (reading->locks.size == MAX_LOCKS * sizeof pair)
        return task_fail(reading->task, ERROR_INVALID_MAZE,
                         "A maze may have at most %d locked doors.", MAX_LOCKS);
    return buffer_append(&reading->locks, pair, sizeof pair);
}

bool locks_settle(Reading *reading)
{
    Maze *maze = &reading->maze;
    Task *task = reading->task;
    const Point *points = BUFFER_ITEMS(&reading->locks, Point);
    size_t count = BUFFER_COUNT(&reading->locks, Point) / 2;
    Cell keys[MAX_KEYS];
    unsigned key_count = 0;
    maze->locks = count ? task_alloc(task, count, sizeof(Lock)) : NULL;
    for (size_t i = 0; maze->locks && i < count; i++) {
        for (size_t j = 0; j < 2; j++)
            if (!grid_is_inside(&maze->grid, points[2 * i + j]))
                return task_fail(task, ERROR_INVALID_MAZE,
                                 "The %s of lock %zu, at %s, is in a wall or outside the maze. A "
                                 "point is [x, y].",
                                 j ? "key" : "door", i + 1,
                                 reading_point(reading, points[2 * i + j]).text);
        Lock lock = {grid_cell(&maze->grid, points[2 * i]),
                     grid_cell(&maze->grid, points[2 * i + 1])};
        if (lock.door == maze->start)
            return task_fail(task, ERROR_INVALID_MAZE,
                             "The door of lock %zu is on the start. Move one of them.", i + 1);
        while (lock.number < key_count && keys[lock.number] != lock.key)
            lock.number++;
        if (lock.number == MAX_KEYS)
            return task_fail(task, ERROR_INVALID_MAZE, "A maze may have at most %d keys.",
                             MAX_KEYS);
        keys[lock.number] = lock.key;
        key_count = MAX(key_count, lock.number + 1);
        maze->locks[maze->lock_count++] = lock;
    }
    return task_ok(task);
}
