#include "read/formats/query_list.h"

#include "read/decode.h"
#include "read/json/loose.h"
#include "read/json/members.h"
#include "read/json/points.h"
#include "read/sheet/rows.h"

enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, NUMBERS };

/* The next line that holds a query; empty after the last. */
static Text next_line(Queries *queries)
{
    while (queries->lines.size) {
        Text line = text_trim(rows_take_line(&queries->lines));
        queries->line++;
        if (line.size && !text_is_keyword((Text){line.data, MIN(line.size, 7)}, "version"))
            return line;
    }
    return TEXT("");
}

static Text take_last_word(Text *line)
{
    size_t size = 0;
    while (size < line->size && !is_blank(line->data[line->size - 1 - size]))
        size++;
    Text word = text_from(*line, line->size - size);
    *line = text_trim((Text){line->data, line->size - size});
    return word;
}

/* Takes the words from the line's end, since the name of the map before them may hold spaces. */
static bool parse_line(Text line, uint64_t numbers[NUMBERS])
{
    bool valid = take_last_word(&line).size;
    for (size_t i = NUMBERS; i-- > 0;)
        valid &= text_to_number(take_last_word(&line), &numbers[i]) && numbers[i] <= INT32_MAX;
    return valid && line.size;
}

/*
 * Whether any line is a query. Another kind of file would otherwise be answered with an error for
 * each of its lines, and seem a success.
 */
static bool is_scenario(Task *task, Text file)
{
    Queries trial = {.lines = file};
    uint64_t numbers[NUMBERS];
    size_t count = 0;
    for (Text line; (line = next_line(&trial)).size && !task_interrupted(task, count); count++)
        if (parse_line(line, numbers))
            return true;
    return count == 0;
}

static bool begin_scenario(Queries *queries, Text lines)
{
    Queries counter = {.lines = lines};
    queries->lines = lines;
    while (next_line(&counter).size && !task_interrupted(queries->reading.task, queries->count))
        queries->count++;
    return task_ok(queries->reading.task);
}

/* `value` is a list or a string. */
static bool begin(Queries *queries, Text value)
{
    Text item;
    if (value.data[0] == '"')
        return json_to_text(&queries->reading, value, &item) && begin_scenario(queries, item);
    queries->cursor = json_enter(value);
    for (JsonCursor cursor = queries->cursor;
         json_next_element(&cursor, &item) &&
         !task_interrupted(queries->reading.task, queries->count);)
        queries->count++;
    return task_ok(queries->reading.task);
}

/*
 * A list of objects, or a scenario as a string, which has "version" in either case, a tab or a
 * map's name. Any other "queries" is an unknown member.
 */
static bool has_form_of_queries(Text value)
{
    if (!value.size || value.data[0] != '[')
        return value.size && value.data[0] == '"' &&
               (text_contains(value, TEXT("ersion")) || text_contains(value, TEXT("\\t")) ||
                text_contains(value, TEXT(".map")));
    JsonCursor cursor = json_enter(value);
    bool is_empty = true;
    for (Text item; json_next_element(&cursor, &item); is_empty = false)
        if (item.data[0] == '{')
            return true;
    return is_empty;
}

/*
 * Every body is searched, and a q is rare in a maze, so memchr is many times quicker than memmem.
 */
static bool mentions_queries(Text body)
{
    for (const char *q = NULL; (q = memchr(body.data, 'q', body.size));) {
        body = text_from(body, (size_t)(q - body.data) + 1);
        if (text_starts_with(body, TEXT("ueries")))
            return true;
    }
    return false;
}

bool queries_in_body(Task *task, Text body, const ReadOptions *options, Queries *queries)
{
    static const char *const names[] = {"maze", "queries"};
    Reading *reading = &queries->reading;
    if (!mentions_queries(body))
        return false;
    *queries = (Queries){0};
    bool is_object = decode_body(reading, task, body, options) && reading->is_text &&
                     text_trim(reading->body).data[0] == '{';
    Text json = text_trim(reading->body), members[COUNT_OF(names)];
    if (!is_object || !json_accept_loosely(reading, &json)) {
        /* The body is then read as a maze, which reports the fault. */
        if (error_blames_request(task->error.code))
            task_recover(task, task->error.code);
        return false;
    }
    Text list = json_member(json, "queries");
    queries->maze = json_member(json, "maze");
    if (!has_form_of_queries(list))
        return false;
    /* A bare matrix takes the object's other members, such as "moves", as a grid does. */
    if (queries->maze.size ? queries->maze.data[0] == '[' : json_member(json, "grid").size > 0)
        queries->maze = json;
    else if (!json_take_members(reading, json, names, COUNT_OF(names), members))
        return false;
    else
        queries->maze = members[0];
    return begin(queries, list);
}

static bool refuse_file(Task *task)
{
    return task_fail(task, ERROR_MALFORMED_BODY,
                     "Queries are a .scen file, or a list such as [{\"start\": [0, 0], "
                     "\"goal\": [3, 2]}].");
}

bool queries_in_file(Task *task, Text file, const ReadOptions *options, Queries *queries)
{
    Reading *reading = &queries->reading;
    *queries = (Queries){0};
    if (!text_trim(file).size)
        return task_fail(task, ERROR_EMPTY_BODY, "The file of queries is empty.");
    if (!decode_body(reading, task, file, options))
        return false;
    Text json = text_trim(reading->body);
    if (json.data[0] != '[' && json.data[0] != '{')
        return is_scenario(task, json) ? begin_scenario(queries, reading->body) : refuse_file(task);
    if (!json_accept_loosely(reading, &json))
        return false;
    json = json.data[0] == '{' ? json_member(json, "queries") : json;
    return has_form_of_queries(json) ? begin(queries, json) : refuse_file(task);
}

static bool is_for_grid(const uint64_t numbers[NUMBERS], const Grid *grid)
{
    return numbers[WIDTH] == grid->width && numbers[HEIGHT] == grid->height;
}

static bool refuse_size(Task *task, size_t line, const uint64_t numbers[NUMBERS], const Grid *grid)
{
    return task_fail_with(
        task, FACTS(ERROR_INVALID_MAZE, .reason = "scenario_size_differs"),
        "Line %zu of the scenario is for a map of %u by %u, and this one is %u by %u. "
        "Send the map that it names, or scale this one to that size.",
        line, (unsigned)numbers[WIDTH], (unsigned)numbers[HEIGHT], grid->width, grid->height);
}

bool queries_check_map(const Queries *queries, Task *task, const Grid *grid)
{
    Queries trial = {.lines = queries->lines};
    uint64_t numbers[NUMBERS], first[NUMBERS] = {0};
    size_t first_line = 0;
    for (Text line; (line = next_line(&trial)).size && !task_interrupted(task, trial.line);) {
        if (!parse_line(line, numbers))
            continue;
        if (is_for_grid(numbers, grid))
            return true;
        if (!first_line) {
            first_line = trial.line;
            memcpy(first, numbers, sizeof first);
        }
    }
    return first_line ? refuse_size(task, first_line, first, grid) : task_ok(task);
}

static bool next_in_scenario(Queries *queries, Task *task, const Grid *grid, Point *start,
                             Point *goal)
{
    Text line = next_line(queries);
    uint64_t numbers[NUMBERS] = {0};
    if (!parse_line(line, numbers))
        return task_fail(task, ERROR_MALFORMED_BODY,
                         "Line %zu of the scenario, \"%s\", must have a bucket, a map, its width "
                         "and height, the start's x and y, the goal's, and a cost.",
                         queries->line, text_excerpt(line).text);
    if (!is_for_grid(numbers, grid))
        return refuse_size(task, queries->line, numbers, grid);
    *start = (Point){(int32_t)numbers[START_X], (int32_t)numbers[START_Y]};
    *goal = (Point){(int32_t)numbers[GOAL_X], (int32_t)numbers[GOAL_Y]};
    return true;
}

static bool place_in_metres(Task *task, const WorldFrame *world, const Grid *grid, Text value,
                            const char *name, Point *tile)
{
    JsonCursor cursor = json_enter(value);
    Text x = json_member(value, "x"), y = json_member(value, "y");
    Vector place;
    bool is_pair =
        value.data[0] != '[' || (json_next_element(&cursor, &x) && json_next_element(&cursor, &y) &&
                                 !json_at_element(&cursor));
    if (!is_pair || !decimal_parse(x, &place.x) || !decimal_parse(y, &place.y))
        return task_fail(task, ERROR_MALFORMED_BODY,
                         "%s in \"%s\" is not a place. Write two numbers of metres as [x, y].",
                         text_excerpt(value).text, name);
    return world_find_floor(task, world, grid, name, place, tile);
}

bool queries_next(Queries *queries, Task *task, const Grid *grid, Point *start, Point *goal)
{
    static const char *const names[] = {"start", "goal"};
    if (!queries->cursor.at)
        return next_in_scenario(queries, task, grid, start, goal);
    /* This reading has no body, so that thousands of errors do not each count its lines. */
    Reading reading = {task, .maze.grid.levels = grid->levels};
    Text query, ends[COUNT_OF(names)] = {{0}};
    json_next_element(&queries->cursor, &query);
    if (query.data[0] == '{' && !json_take_members(&reading, query, names, COUNT_OF(names), ends))
        return false;
    if (!ends[0].size || !ends[1].size)
        return task_fail(task, ERROR_MALFORMED_BODY,
                         "The query %s must be an object with a \"start\" and a \"goal\".",
                         text_excerpt(query).text);
    const WorldFrame *world = queries->reading.options->robot_map.world;
    if (world)
        return place_in_metres(task, world, grid, ends[0], names[0], start) &&
               place_in_metres(task, world, grid, ends[1], names[1], goal);
    return json_to_point(&reading, ends[0], names[0], start) &&
           json_to_point(&reading, ends[1], names[1], goal);
}
