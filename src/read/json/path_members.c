#include "read/json/path_members.h"

#include "base/decimal.h"
#include "grid/clearance.h"
#include "grid/cost.h"
#include "read/json/members.h"
#include "read/json/points.h"
#include "read/json/scan.h"
#include "read/posted_locks.h"

#include <float.h>
#include <stdio.h>

typedef struct {
    Reading *reading;
    JsonCursor cursor;
    double *costs;
    bool has_infinity; /* which JSON cannot give back */
} CostReader;

/* A wall cannot be entered, so it may have 0 or null. */
static bool take_cost(CostReader *self, Point point, Cell cell)
{
    Text value;
    double *cost = &self->costs[cell];
    bool is_inside = self->reading->maze.grid.inside[cell];
    json_next_element(&self->cursor, &value);
    /* Among tiles, one that costs infinitely much is a wall. */
    if (decimal_parse(value, cost) && *cost > DBL_MAX &&
        grid_can(&self->reading->maze.grid, GRID_TAKES_RULE)) {
        self->reading->maze.grid.inside[cell] = 0;
        self->has_infinity = true;
        return true;
    }
    if (decimal_parse(value, cost)
            ? *cost <= MAX_TERRAIN_COST && (is_inside ? *cost > 0 : *cost >= 0)
            : !is_inside && text_equals(value, "null"))
        return true;
    return reading_fail(self->reading, value.data, ERROR_INVALID_MAZE, "costs",
                        "The cost at %s is %s, but must be a number above 0, and at most 1e100.",
                        reading_point(self->reading, point).text, text_excerpt(value).text);
}

static bool refuse_shape(const CostReader *self, unsigned depth, Point point, uint32_t wanted,
                         const char *problem)
{
    static const char *const items[] = {"costs", "rows", "levels"};
    char list[48] = "it";
    bool has_levels = self->reading->maze.grid.levels > 1;
    if (depth == 0 && has_levels)
        snprintf(list, sizeof list, "row %d of level %d (from 0)", point.y, point.z);
    else if (depth == 0 || (depth == 1 && has_levels))
        snprintf(list, sizeof list, "%s %d (from 0)", depth ? "level" : "row",
                 depth ? point.z : point.y);
    return reading_fail(self->reading, self->cursor.at, ERROR_INVALID_MAZE, "costs",
                        "\"costs\" must have the grid's shape, but %s %s %u %s.", list, problem,
                        wanted, items[depth]);
}

/* Takes a list of levels, of rows or of costs, as `depth` is 2, 1 or 0. */
static bool take_list(CostReader *self, unsigned depth, Point point) /* NOLINT(misc-no-recursion) */
{
    const Grid *grid = &self->reading->maze.grid;
    int32_t *index = depth == 2 ? &point.z : depth ? &point.y : &point.x;
    uint32_t count = depth == 2 ? grid->levels
                     : depth    ? grid->height
                                : grid_row_length(grid, (uint32_t)point.y);
    Cell first = grid_cell(grid, point);
    const char *problem = *self->cursor.at == '[' ? NULL : "is not a list of";
    self->cursor.at += !problem;
    for (; !problem && (uint32_t)*index < count; ++*index) {
        if (!json_at_element(&self->cursor))
            problem = "has fewer than";
        else if (!(depth ? take_list(self, depth - 1, point)
                         : take_cost(self, point, first + (Cell)point.x)))
            return false;
    }
    if (!problem && json_at_element(&self->cursor))
        problem = "has more than";
    if (problem)
        return refuse_shape(self, depth, point, count, problem);
    self->cursor.at++;
    return depth || !task_interrupted_within(self->reading->task, first, count);
}

bool json_take_costs(Reading *reading, Text costs)
{
    Task *task = reading->task;
    if (!costs.size)
        return true;
    if (costs.data[0] != '[') {
        json_note_unknown(reading, TEXT("costs"), costs, 1);
        return true;
    }
    if (reading->maze.terrain) {
        task_warn(task, NOTICE("member_overruled", .parameter = "costs", .value = "costs"),
                  "costs=values overrules the member \"costs\".");
        return true;
    }
    CostReader self = {
        reading, {costs.data}, task_alloc(task, reading->maze.grid.size, sizeof(double))};
    if (!self.costs || !take_list(&self, reading->maze.grid.levels > 1 ? 2 : 1, (Point){0}))
        return false;
    reading->maze.terrain =
        cost_terrain(task, &reading->maze.grid, self.costs, self.has_infinity ? TEXT("") : costs);
    return reading->maze.terrain;
}

bool json_take_via(Reading *reading, Text via)
{
    if (!via.size)
        return true;
    if (via.data[0] == '[' && strchr("[{]", *json_skip_blanks(via.data + 1)))
        return json_to_points(reading, via, "via", &reading->via);
    json_note_unknown(reading, TEXT("via"), via, 1);
    return true;
}

void json_take_radius(Reading *reading, Text radius, bool is_ours)
{
    double number = 0;
    if (is_ours && grid_can(&reading->maze.grid, GRID_TAKES_RULE) &&
        decimal_parse(radius, &number) && number >= 0 && number <= MAX_RADIUS)
        reading->maze.radius = number;
    else if (radius.size)
        json_note_unknown(reading, TEXT("radius"), radius, 1);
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
