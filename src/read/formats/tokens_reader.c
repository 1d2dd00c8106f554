/*
 * maze-dataset has many tokenizers. A place is one token, "(1,2)", or several, of which the
 * brackets and the comma may each be left out. An edge is two places, or a place and a direction,
 * with "<-->" for a passage or "<XX>" for a wall before, between or after them. The list may hold
 * the passages, the walls, or both.
 */
#include "read/formats/tokens_reader.h"

#include "base/decimal.h"

/* Tokens may also come as a list of strings. */
static Text skip_filler(Text text)
{
    while (text.size &&
           (is_blank(text.data[0]) || (text.data[0] && strchr("\"',[]", text.data[0]))))
        text = text_from(text, 1);
    return text;
}

bool recognize_tokens(Reading *reading)
{
    Text head = {reading->body.data, MIN(reading->body.size, 256)};
    return text_starts_with(skip_filler(head), TEXT("<ADJLIST_START>"));
}

Text tokens_between(Text text, const char *opening, const char *closing)
{
    Text outside;
    text_cut(text, text_of(opening), &outside, &text);
    text_cut(text, text_of(closing), &text, &outside);
    return text;
}

size_t tokens_take_point(Text *text, Point *point)
{
    enum { LONGEST = 64, LARGEST = 1000000000 };
    int32_t *parts[] = {&point->x, &point->y, &point->z};
    if (!text->size || (text->data[0] != '(' && text->data[0] != '['))
        return 0;
    const char *end =
        memchr(text->data, text->data[0] == '(' ? ')' : ']', MIN(text->size, LONGEST));
    Text inner = {text->data + 1, end ? (size_t)(end - text->data) - 1 : 0};
    size_t count = 0;
    *point = (Point){0};
    for (int64_t number = 0; inner.size && count < COUNT_OF(parts); count++) {
        if (!decimal_parse_whole(text_trim(text_split(&inner, ',')), &number) ||
            number < -LARGEST || number > LARGEST)
            return 0;
        *parts[count] = (int32_t)number;
    }
    if (count < 2 || inner.size)
        return 0;
    *text = text_from(*text, (size_t)(end - text->data) + 1);
    return count;
}

static bool take_word(Text *rest, Text word)
{
    *rest = skip_filler(*rest);
    bool is_there = text_starts_with(*rest, word);
    *rest = skip_filler(text_from(*rest, is_there ? word.size : 0));
    return is_there;
}

static bool take_place(Reading *reading, Text *rest, Point *place)
{
    enum { LARGEST = 1000000000 };
    const char *where = skip_filler(*rest).data;
    uint64_t row = 0, column = 0;
    take_word(rest, TEXT("("));
    bool has_row = text_take_number(rest, &row);
    *rest = skip_filler(*rest);
    if (!has_row || !text_take_number(rest, &column) || MAX(row, column) > LARGEST)
        return reading_fail(reading, where, ERROR_MALFORMED_BODY, "",
                            "A place of a flat maze is expected here, as (row,column).");
    take_word(rest, TEXT(")"));
    *place = (Point){(int32_t)column, (int32_t)row};
    return true;
}

static bool take_direction(Text *rest, Point from, Point *to)
{
    static const char *const names[] = {
        [SOUTH] = "SOUTH", [WEST] = "WEST", [EAST] = "EAST", [NORTH] = "NORTH"};
    for (unsigned direction = 0; direction < COUNT_OF(names); direction++) {
        if (take_word(rest, text_of(names[direction]))) {
            *to = compass_step(from, direction);
            return true;
        }
    }
    return false;
}

/* Two Points for each edge. */
typedef struct {
    Buffer passages, walls;
} Edges;

/* If `list` is still NULL, takes the token that says which list the edge belongs to. */
static void take_connector(Text *rest, Edges *edges, Buffer **list)
{
    if (!*list && take_word(rest, TEXT("<-->")))
        *list = &edges->passages;
    else if (!*list && take_word(rest, TEXT("<XX>")))
        *list = &edges->walls;
}

static bool take_edge(Reading *reading, Text *rest, Edges *edges)
{
    const char *where = rest->data;
    Buffer *list = NULL;
    Point pair[2];
    take_connector(rest, edges, &list);
    if (!take_place(reading, rest, &pair[0]))
        return false;
    take_connector(rest, edges, &list);
    const char *between = rest->data;
    if (!take_direction(rest, pair[0], &pair[1]) && !take_place(reading, rest, &pair[1]))
        return false;
    take_connector(rest, edges, &list);
    if (!list)
        return reading_fail(reading, between, ERROR_MALFORMED_BODY, "",
                            "<--> is expected here, between two places.");
    if (square_of(pair[0].x - pair[1].x) + square_of(pair[0].y - pair[1].y) != 1 ||
        MIN(pair[1].x, pair[1].y) < 0)
        return reading_fail(reading, where, ERROR_INVALID_MAZE, "",
                            "The passage does not join two squares that lie side by side. Tokens "
                            "are read only for a plain square maze; send another's JSON document.");
    return buffer_append(list, pair, sizeof pair);
}

static bool take_edges(Reading *reading, Text rest, Edges *edges)
{
    for (size_t count = 0; (rest = skip_filler(rest)).size; count++) {
        take_word(&rest, TEXT("ADJ_GROUP"));
        if (!take_edge(reading, &rest, edges) || task_interrupted(reading->task, count))
            return false;
        take_word(&rest, TEXT(";"));
    }
    return true;
}

/* Does nothing if the body has no such part. */
static bool take_end(Reading *reading, const char *opening, const char *closing, size_t end)
{
    Point place;
    Text rest = tokens_between(reading->body, opening, closing);
    if (!text_contains(reading->body, text_of(opening)))
        return true;
    if (!take_place(reading, &rest, &place))
        return false;
    reading_mark_end(reading, end, place, END_FROM_FIELD);
    take_word(&rest, TEXT("||"));
    return !rest.size || reading_fail(reading, rest.data, ERROR_MALFORMED_BODY, "",
                                      "%s is expected after one place.", closing);
}

/* One kind of prompt leaves the target's part empty, for a model that is to choose its own. */
static bool take_target(Reading *reading)
{
    Text target = tokens_between(reading->body, "<TARGET_START>", "<TARGET_END>");
    if (skip_filler(target).size)
        return take_end(reading, "<TARGET_START>", "<TARGET_END>", GOAL);
    return reading->options->has_goal ||
           reading_fail_with(
               reading, target.data,
               FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "goal", .remedy = REMEDY_GIVE_ENDS),
               "The tokens name no target.");
}

static void set_edges(const Grid *grid, const Buffer *edges,
                      Cell (*set)(const Grid *, Cell, unsigned))
{
    const Point *points = BUFFER_ITEMS(edges, Point);
    for (size_t i = 0; i < BUFFER_COUNT(edges, Point); i += 2)
        set(grid, grid_cell(grid, points[i]),
            (unsigned)grid_direction(grid, points[i], points[i + 1]));
}

static void extend_to(Point *corner, const Buffer *points)
{
    for (size_t i = 0; i < BUFFER_COUNT(points, Point); i++) {
        Point point = BUFFER_ITEMS(points, Point)[i];
        *corner = (Point){MAX(corner->x, point.x), MAX(corner->y, point.y)};
    }
}

bool read_tokens(Reading *reading)
{
    Text body = reading->body, list = tokens_between(body, "<ADJLIST_START>", "<ADJLIST_END>");
    Edges edges = {{.task = reading->task}, {.task = reading->task}};
    Text after = text_from(body, (size_t)(list.data - body.data) + list.size);
    if (!after.size || list.data == body.data)
        return task_fail(reading->task, ERROR_MALFORMED_BODY,
                         "Tokens need <ADJLIST_START> and <ADJLIST_END> around their passages.");
    if (text_contains(after, TEXT("<ADJLIST_START>")))
        return task_fail(reading->task, ERROR_AMBIGUOUS_BODY,
                         "The body holds the tokens of several mazes. Send one.");
    if (!take_edges(reading, list, &edges) ||
        !take_end(reading, "<ORIGIN_START>", "<ORIGIN_END>", START) || !take_target(reading))
        return false;
    Point corner = {-1, -1};
    extend_to(&corner, &edges.passages);
    extend_to(&corner, &edges.walls);
    extend_to(&corner, &reading->ends[START].points);
    extend_to(&corner, &reading->ends[GOAL].points);
    /* A last row without walls is not in a list of walls, but the library's mazes are square. */
    bool lists_only_walls = edges.walls.size && !edges.passages.size;
    if (lists_only_walls)
        corner.x = corner.y = MAX(corner.x, corner.y);
    if (!reading_create_grid(reading, &shape_square, (uint64_t)corner.x + 1,
                             (uint64_t)corner.y + 1))
        return false;
    const Grid *grid = &reading->maze.grid;
    if (lists_only_walls) {
        memcpy(grid->open, grid->exits, grid->size);
        set_edges(grid, &edges.walls, grid_unlink);
    }
    set_edges(grid, &edges.passages, grid_link);
    reading->provenance.walls = "links";
    return true;
}
