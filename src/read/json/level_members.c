#include "read/json/level_members.h"

#include "read/json/points.h"
#include "read/json/scan.h"
#include "read/posted_locks.h"

bool json_take_chunk(Reading *reading, Text place, bool may_be_one)
{
    Text x, y;
    Chunk chunk = {0};
    if (!place.size)
        return true;
    JsonCursor cursor = json_enter(place);
    if (!may_be_one || place.data[0] != '[' || !json_next_element(&cursor, &x) ||
        !json_next_element(&cursor, &y) || !decimal_parse_whole(x, &chunk.x) ||
        !decimal_parse_whole(y, &chunk.y)) {
        task_warn(reading->task, NOTICE("member_ignored", .value = "chunk"),
                  "\"chunk\" was ignored: it is [x, y], in a flat square maze.");
        return true;
    }
    reading->chunk = task_alloc(reading->task, 1, sizeof(Chunk));
    if (!reading->chunk)
        return false;
    *reading->chunk = chunk;
    for (unsigned side = 0; side < MAX_DOORWAYS; side++)
        reading->chunk->gates[side] = (Doorway){NO_CELL, side};
    return true;
}

bool json_take_locks(Reading *reading, Text locks)
{
    if (!locks.size)
        return true;
    JsonCursor cursor = json_enter(locks);
    Text lock = locks;
    bool valid = locks.data[0] == '[';
    while (valid && json_next_element(&cursor, &lock)) {
        Text door = json_member(lock, "door"), key = json_member(lock, "key");
        Point points[2];
        valid = door.size && key.size && json_is_point(door, &points[0]) &&
                json_is_point(key, &points[1]);
        if (valid && !locks_note(reading, points[0], points[1]))
            return false;
    }
    return valid ||
           reading_fail(reading, lock.data, ERROR_INVALID_MAZE, "",
                        "\"locks\" must be a list such as [{\"door\": [3, 1], \"key\": [0, 2]}].");
}
