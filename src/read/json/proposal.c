#include "read/json/proposal.h"

#include "grid/compass.h"
#include "read/decode.h"
#include "read/json/scan.h"

bool proposal_open(Task *task, Text body, const ReadOptions *options, Proposal *proposal)
{
    static const char *const names[] = {"maze", "path", "route"};
    Reading *reading = &proposal->reading;
    Text members[COUNT_OF(names)];
    if (!reading_begin(reading, task, body, options))
        return false;
    Text json = text_trim(reading->body);
    if (json.data[0] == '{') {
        if (!json_require_valid(reading, json) ||
            !json_take_members(reading, json, names, COUNT_OF(names), members))
            return false;
        reading->stray_member = NULL;
        proposal->maze = members[0];
        proposal->path = members[1];
        proposal->route = members[2];
        if (!proposal->path.size != !proposal->route.size)
            return true;
    }
    return task_fail(task, ERROR_MALFORMED_BODY,
                     "The body must be a JSON object with either \"path\", a list of points, or "
                     "\"route\", a string of moves such as \"EESW\".");
}

static int direction_named(const Grid *grid, Text word)
{
    static const struct {
        const char *short_form, *name;
    } short_forms[] = {
        {"n", "north"},
        {"e", "east"},
        {"s", "south"},
        {"w", "west"},
        {"ne", "northeast"},
        {"se", "southeast"},
        {"sw", "southwest"},
        {"nw", "northwest"},
        {"u", "north"},
        {"r", "east"},
        {"d", "south"},
        {"l", "west"},
        {"up", "north"},
        {"right", "east"},
        {"down", "south"},
        {"left", "west"},
        {"north-east", "northeast"},
        {"south-east", "southeast"},
        {"south-west", "southwest"},
        {"north-west", "northwest"},
        {"in", "inward"},
        {"out", "outward"},
        {"cw", "clockwise"},
        {"ccw", "counterclockwise"},
    };
    for (size_t i = 0; i < COUNT_OF(short_forms); i++) {
        if (text_is_keyword(word, short_forms[i].short_form)) {
            word = text_of(short_forms[i].name);
            break;
        }
    }
    for (unsigned direction = 0; compass_name(grid, direction); direction++)
        if (text_is_keyword(word, compass_name(grid, direction)))
            return (int)direction;
    return -1;
}

static bool is_separator(char c)
{
    return is_blank(c) || c == ',';
}

static Text take_move(Text *route, bool in_words)
{
    Text move = {route->data, 1};
    while (in_words && move.size < route->size && !is_separator(move.data[move.size]))
        move.size++;
    *route = text_from(*route, move.size);
    return move;
}

static bool follow_route(Proposal *proposal, const Maze *maze, Text route, Buffer *points)
{
    const Grid *grid = &maze->grid;
    bool in_words = direction_named(grid, route) >= 0 &&
                    (route.size > 2 || direction_named(grid, (Text){route.data, 1}) < 0);
    for (size_t i = 0; i < route.size; i++)
        in_words |= is_separator(route.data[i]);

    Point here = grid_point(grid, maze->start);
    buffer_append(points, &here, sizeof here);
    while (route.size && !task_interrupted(points->task, route.size)) {
        Text move = take_move(&route, in_words && !is_separator(route.data[0]));
        if (is_separator(move.data[0]))
            continue;
        int direction = direction_named(grid, move);
        if (direction < 0)
            return reading_fail_with(&proposal->reading, proposal->route.data,
                                     FACTS(ERROR_MALFORMED_BODY, .remedy = REMEDY_SEE_DIRECTIONS),
                                     "Move %zu of the route, \"%s\", is no direction in a %s maze. "
                                     "Use the shape's directions, or their initials. Part moves of "
                                     "several letters with spaces, as in \"SE SW\".",
                                     BUFFER_COUNT(points, Point), text_excerpt(move).text,
                                     grid->shape->name);
        /* Once it has left the grid the route is wrong, and only its length still matters. */
        if (grid_contains(grid, here))
            here = compass_follow(grid, here, (unsigned)direction);
        buffer_append(points, &here, sizeof here);
    }
    return task_ok(points->task);
}

bool proposal_read_points(Proposal *proposal, const Maze *maze, Buffer *points)
{
    Reading *reading = &proposal->reading;
    Text route;
    reading->grid = maze->grid; /* it says whether a point has a level */
    if (proposal->path.size)
        return json_to_points(reading, proposal->path, "path", points) &&
               (points->size ||
                reading_fail(reading, proposal->path.data, ERROR_MALFORMED_BODY, "",
                             "\"path\" is empty. It must at least hold the start."));
    if (proposal->route.data[0] != '"')
        return reading_fail(
            reading, proposal->route.data, ERROR_MALFORMED_BODY, "",
            "\"route\" must be a string of moves, such as \"EESW\" or \"NE, south\".");
    return json_to_text(reading, proposal->route, &route) &&
           follow_route(proposal, maze, text_trim(route), points);
}
