#include "read/json/end_members.h"

#include "read/ends/noted_points.h"
#include "read/json/members.h"
#include "read/json/points.h"

/*
 * A goal under another name, such as "end", is in the notes. Its document does not follow our
 * conventions, so a pair of numbers in "start" may have the row first as well.
 */
static bool has_noted_goal(const Reading *reading)
{
    NotedPoints noted = noted_points_read(reading, 0, 0);
    return !reading->options->has_goal && noted.is_named && noted.is_given[GOAL];
}

static bool take_goals(Reading *reading, Text goal, Text goals)
{
    Buffer *points = &reading->ends[GOAL].points;
    Point point;
    if (goals.size && !json_to_points(reading, goals, "goals", points))
        return false;
    reading->ends[GOAL].source = END_FROM_FIELD;
    if (!goal.size)
        return points->size ||
               reading_fail(reading, goals.data, ERROR_INVALID_ENDPOINT, "",
                            "\"goals\" is empty. List at least one point, or leave it out.");
    if (!json_to_point(reading, goal, "goal", &point))
        return false;
    /* In our own document, the goal is the one of `goals` that was reached. */
    for (size_t i = 0; i < BUFFER_COUNT(points, Point); i++)
        if (point_equals(BUFFER_ITEMS(points, Point)[i], point))
            return true;
    reading_mark_end(reading, GOAL, point, END_FROM_FIELD);
    return true;
}

bool json_take_ends(Reading *reading, Text start, Text goal, Text goals)
{
    Point point;
    bool has_goal = goal.size || goals.size;
    if (start.size && !json_to_point(reading, start, "start", &point))
        return false;
    if (start.size && start.data[0] == '[' && !has_goal && has_noted_goal(reading))
        json_note_member(reading, TEXT("start"), start);
    else if (start.size)
        reading_mark_end(reading, START, point, END_FROM_FIELD);
    return !has_goal || take_goals(reading, goal, goals);
}
