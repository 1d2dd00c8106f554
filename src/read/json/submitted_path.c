#include "read/json/submitted_path.h"

#include "read/decode.h"
#include "read/formats/reply_reader.h"
#include "read/json/members.h"
#include "read/json/points.h"
#include "read/json/scan.h"

/* A line of a batch may be a dataset's line with an answer added, so no member draws a warning. */
static bool take_line(SubmittedPath *submitted, Text json)
{
    Text name, value, query = {0};
    for (JsonCursor cursor = json_enter(json); json_next_member(&cursor, &name, &value);) {
        Text *member = text_equals(name, "\"maze\"")    ? &submitted->maze
                       : text_equals(name, "\"path\"")  ? &submitted->path
                       : text_equals(name, "\"route\"") ? &submitted->route
                       : text_equals(name, "\"reply\"") ? &submitted->reply
                       : text_equals(name, "\"query\"") ? &query
                                                        : NULL;
        /* A null route or reply is kept: it says that a model gave no answer. */
        if (member && (member == &submitted->route || member == &submitted->reply ||
                       !text_equals(value, "null")))
            *member = value;
    }
    /* Beside a reply, a route is the dataset's own answer. */
    if (submitted->reply.size)
        submitted->path.size = submitted->route.size = 0;
    if (submitted->path.size && text_equals(submitted->route, "null"))
        submitted->route.size = 0;
    return !query.size || submitted->maze.size ||
           json_to_text(&submitted->reading, query, &submitted->query);
}

static bool take_members(SubmittedPath *submitted, Text json)
{
    static const char *const names[] = {"maze", "path", "route", "reply"};
    Text members[COUNT_OF(names)];
    if (!json_take_members(&submitted->reading, json, names, COUNT_OF(names), members))
        return false;
    submitted->reading.notes.size = 0; /* they are not about the maze */
    submitted->maze = members[0];
    submitted->path = members[1];
    submitted->route = members[2];
    submitted->reply = members[3];
    return true;
}

bool submitted_path_open(Task *task, Text body, const ReadOptions *options,
                         SubmittedPath *submitted)
{
    Reading *reading = &submitted->reading;
    submitted->maze = submitted->query = submitted->path = submitted->route = submitted->reply =
        TEXT("");
    if (!decode_body(reading, task, body, options))
        return false;
    Text json = text_trim(reading->body);
    if (json.data[0] == '{') {
        if (!json_require_valid(reading, json) ||
            !(options->is_line ? take_line : take_members)(submitted, json))
            return false;
        if (!!submitted->path.size + !!submitted->route.size + !!submitted->reply.size == 1)
            return true;
    }
    return task_fail(
        task, ERROR_MALFORMED_BODY,
        "The body must be a JSON object with either \"path\", a list of points; "
        "\"route\", a string of moves such as \"EESW\"; or \"reply\", all that a model "
        "wrote.");
}

static bool read_path(Reading *reading, Text path, Walk *walk)
{
    return json_to_points(reading, path, "path", &walk->points) &&
           (walk->points.size ||
            reading_fail(reading, path.data, ERROR_MALFORMED_BODY, "",
                         "\"path\" is empty. It must at least hold the start."));
}

/* A list of moves becomes one text, with a comma after each. */
static bool route_to_text(Reading *reading, Text value, Text *route)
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

static bool read_reply(Reading *reading, Text value, const Maze *maze, Walk *walk)
{
    Text reply;
    if (value.data[0] == '"' && json_to_text(reading, value, &reply))
        return reply_read(maze, reply, walk);
    walk->unreadable = json_unquoted(value);
    if (!reading->options->is_line)
        return reading_fail(reading, value.data, ERROR_MALFORMED_BODY, "",
                            "\"reply\" must be a string.");
    task_recover(reading->task, ERROR_MALFORMED_BODY);
    return task_ok(reading->task);
}

bool submitted_path_read_walk(SubmittedPath *submitted, const Maze *maze, Walk *walk)
{
    Reading *reading = &submitted->reading;
    if (submitted->reply.size)
        return read_reply(reading, submitted->reply, maze, walk);
    bool is_line = reading->options->is_line;
    Text value = submitted->path.size ? submitted->path : submitted->route, route = TEXT("");
    reading->maze.grid = maze->grid; /* it says whether a point has a level */
    bool has_points =
        is_list_of_points(value) || (submitted->path.size && (!is_line || value.data[0] != '"'));
    if (has_points ? !read_path(reading, value, walk)
                   : !route_to_text(reading, value, &route) || !route_read(maze, route, walk)) {
        walk->unreadable = json_unquoted(value);
        return is_line && task_recover(reading->task, ERROR_MALFORMED_BODY);
    }
    /* Outside a batch, an unreadable route is an error, and the strict reading finds its letter. */
    return is_line || !walk->unreadable.data || route_read_strictly(maze, route, walk) ||
           reading_fail_with(
               reading, value.data, FACTS(ERROR_MALFORMED_BODY, .remedy = REMEDY_SEE_DIRECTIONS),
               "Move %zu of the route, \"%s\", is no direction in a %s maze. Use the "
               "shape's directions, or their initials. Part moves of several letters "
               "with spaces, as in \"SE SW\".",
               walk->moves.size + 1, text_excerpt(walk->unreadable).text, maze->grid.shape->name);
}
