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

static bool take_place(Reading *reading, Text *rest, Point *place)
{
    Point row_first;
    const char *where = (*rest = skip_filler(*rest)).data;
    if (tokens_take_point(rest, &row_first) != 2 || MIN(row_first.x, row_first.y) < 0)
        return reading_fail(reading, where, ERROR_MALFORMED_BODY, "",
                            "A place of a flat maze is expected here, as (row,column).");
    *place = (Point){row_first.y, row_first.x};
    return true;
}

static bool take_word(Text *rest, Text word)
{
    *rest = skip_filler(*rest);
    bool is_there = text_starts_with(*rest, word);
    *rest = skip_filler(text_from(*rest, is_there ? word.size : 0));
    return is_there;
}

/* Appends two Points for each passage. */
static bool take_links(Reading *reading, Text rest, Buffer *links)
{
    for (rest = skip_filler(rest); rest.size; take_word(&rest, TEXT(";"))) {
        const char *where = rest.data;
        Point pair[2];
        if (!take_place(reading, &rest, &pair[0]))
            return false;
        if (!take_word(&rest, TEXT("<-->")))
            return reading_fail(reading, rest.data, ERROR_MALFORMED_BODY, "",
                                "<--> is expected here, between two places.");
        if (!take_place(reading, &rest, &pair[1]))
            return false;
        if (square_of(pair[0].x - pair[1].x) + square_of(pair[0].y - pair[1].y) != 1)
            return reading_fail(
                reading, where, ERROR_INVALID_MAZE, "",
                "The passage does not join two squares that lie side by side. Tokens "
                "are read only for a plain square maze; send another's JSON document.");
        if (!buffer_append(links, pair, sizeof pair) ||
            task_interrupted(reading->task, links->size / sizeof pair))
            return false;
    }
    return true;
}

/* Does nothing if the body has no such part. */
static bool take_end(Reading *reading, const char *opening, const char *closing,
                     void (*mark)(Reading *, Point, EndSource))
{
    Point place;
    Text rest = tokens_between(reading->body, opening, closing);
    if (!text_contains(reading->body, text_of(opening)))
        return true;
    if (!take_place(reading, &rest, &place))
        return false;
    mark(reading, place, END_FROM_FIELD);
    return !skip_filler(rest).size || reading_fail(reading, rest.data, ERROR_MALFORMED_BODY, "",
                                                   "%s is expected after one place.", closing);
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
    Buffer links = {.task = reading->task};
    Text after = text_from(body, (size_t)(list.data - body.data) + list.size);
    if (!after.size || list.data == body.data)
        return task_fail(reading->task, ERROR_MALFORMED_BODY,
                         "Tokens need <ADJLIST_START> and <ADJLIST_END> around their passages.");
    if (text_contains(after, TEXT("<ADJLIST_START>")))
        return task_fail(reading->task, ERROR_AMBIGUOUS_BODY,
                         "The body holds the tokens of several mazes. Send one.");
    if (!take_links(reading, list, &links) ||
        !take_end(reading, "<ORIGIN_START>", "<ORIGIN_END>", reading_mark_start) ||
        !take_end(reading, "<TARGET_START>", "<TARGET_END>", reading_mark_goal))
        return false;
    Point corner = {-1, -1};
    extend_to(&corner, &links);
    extend_to(&corner, &reading->start);
    extend_to(&corner, &reading->goals);
    if (!reading_create_grid(reading, &shape_square, (uint64_t)corner.x + 1,
                             (uint64_t)corner.y + 1))
        return false;
    const Grid *grid = &reading->grid;
    const Point *points = BUFFER_ITEMS(&links, Point);
    for (size_t i = 0; i < BUFFER_COUNT(&links, Point); i += 2)
        grid_link(grid, grid_cell(grid, points[i]),
                  (unsigned)grid_direction(grid, points[i], points[i + 1]));
    reading->walls = "links";
    return true;
}
