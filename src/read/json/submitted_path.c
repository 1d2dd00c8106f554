#include "read/json/submitted_path.h"

#include "read/decode.h"
#include "read/json/members.h"
#include "read/json/points.h"
#include "read/json/scan.h"

/* It may be a line of a dataset with an answer added, so no other member draws a warning. */
static bool take_line(Proposal *proposal, Text json)
{
    Text name, value, query = {0};
    for (JsonCursor cursor = json_enter(json); json_next_member(&cursor, &name, &value);) {
        Text *member = text_equals(name, "\"maze\"")    ? &proposal->maze
                       : text_equals(name, "\"path\"")  ? &proposal->path
                       : text_equals(name, "\"route\"") ? &proposal->route
                       : text_equals(name, "\"query\"") ? &query
                                                        : NULL;
        /* A model may have given no answer. */
        if (member && (member == &proposal->route || !text_equals(value, "null")))
            *member = value;
    }
    if (proposal->path.size && text_equals(proposal->route, "null"))
        proposal->route.size = 0;
    return !query.size || proposal->maze.size ||
           json_to_text(&proposal->reading, query, &proposal->query);
}

static bool take_members(Proposal *proposal, Text json)
{
    static const char *const names[] = {"maze", "path", "route"};
    Text members[COUNT_OF(names)];
    if (!json_take_members(&proposal->reading, json, names, COUNT_OF(names), members))
        return false;
    proposal->reading.stray_member = NULL;
    proposal->maze = members[0];
    proposal->path = members[1];
    proposal->route = members[2];
    return true;
}

bool proposal_open(Task *task, Text body, const ReadOptions *options, Proposal *proposal)
{
    Reading *reading = &proposal->reading;
    proposal->maze = proposal->query = proposal->path = proposal->route = TEXT("");
    if (!decode_body(reading, task, body, options))
        return false;
    Text json = text_trim(reading->body);
    if (json.data[0] == '{') {
        if (!json_require_valid(reading, json) ||
            !(options->is_line ? take_line : take_members)(proposal, json))
            return false;
        if (!proposal->path.size != !proposal->route.size)
            return true;
    }
    return task_fail(task, ERROR_MALFORMED_BODY,
                     "The body must be a JSON object with either \"path\", a list of points, or "
                     "\"route\", a string of moves such as \"EESW\".");
}

static bool read_path(Reading *reading, Text path, Walk *walk)
{
    return json_to_points(reading, path, "path", &walk->points) &&
           (walk->points.size ||
            reading_fail(reading, path.data, ERROR_MALFORMED_BODY, "",
                         "\"path\" is empty. It must at least hold the start."));
}

/* A list of moves becomes one text, with a comma after each. */
static bool spell_route(Reading *reading, Text value, Text *route)
{
    Buffer joined = {.task = reading->task};
    Text item = value, move;
    if (value.data[0] == '"')
        return json_to_text(reading, value, route);
    for (JsonCursor cursor = json_enter(value);
         value.data[0] == '[' && json_next_element(&cursor, &item) && item.data[0] == '"';) {
        if (!json_to_text(reading, item, &move) || task_interrupted(reading->task, joined.size))
            return false;
        buffer_append(&joined, move.data, move.size);
        buffer_put(&joined, ",");
    }
    *route = buffer_text(&joined);
    return item.data[0] == '"' || (item.data == value.data && value.data[0] == '[') ||
           reading_fail(reading, value.data, ERROR_MALFORMED_BODY, "",
                        "\"route\" must be a string of moves, such as \"EESW\" or \"NE, south\".");
}

static bool is_list_of_points(Text value)
{
    return value.data[0] == '[' && strchr("[{", *json_skip_blanks(value.data + 1));
}

bool proposal_read_walk(Proposal *proposal, const Maze *maze, Walk *walk)
{
    Reading *reading = &proposal->reading;
    bool is_line = reading->options->is_line;
    Text value = proposal->path.size ? proposal->path : proposal->route, route = TEXT("");
    reading->grid = maze->grid; /* it says whether a point has a level */
    bool has_points =
        is_list_of_points(value) || (proposal->path.size && (!is_line || value.data[0] != '"'));
    if (has_points ? !read_path(reading, value, walk)
                   : !spell_route(reading, value, &route) || !route_read(maze, route, walk)) {
        walk->unreadable = json_unquoted(value);
        return is_line && task_recover(reading->task, ERROR_MALFORMED_BODY);
    }
    /* The strict reading names the very letter. */
    return is_line || !walk->unreadable.data || route_read_strictly(maze, route, walk) ||
           reading_fail_with(
               reading, value.data, FACTS(ERROR_MALFORMED_BODY, .remedy = REMEDY_SEE_DIRECTIONS),
               "Move %zu of the route, \"%s\", is no direction in a %s maze. Use the "
               "shape's directions, or their initials. Part moves of several letters "
               "with spaces, as in \"SE SW\".",
               walk->moves + 1, text_excerpt(walk->unreadable).text, maze->grid.shape->name);
}
