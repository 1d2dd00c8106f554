#include "read/sheet/legend/describe.h"

/* A member that contradicts the grid's one marker has often had its x and y swapped. */
static void warn_of_markers(const Legend *legend, size_t end)
{
    const Sheet *sheet = legend->evidence->sheet;
    const ReadEnd *given = &sheet->reading->ends[end];
    unsigned symbol = legend_find(legend, end == START ? ROLE_START : ROLE_GOAL);
    if (symbol == NO_SYMBOL)
        return;
    Point marker = sheet_point(sheet, sheet_find(sheet, symbol, 0));
    const Point *point = BUFFER_ITEMS(&given->points, Point);
    const char *name = end == START ? "start" : "goal";
    if (given->source == END_FROM_FIELD && given->points.size == sizeof *point &&
        sheet->counts[symbol] == 1 && !point_equals(*point, marker))
        task_warn(sheet->reading->task,
                  NOTICE("marker_overruled", .value = name, .point = POSITION(marker.x, marker.y)),
                  "\"%s\" is [%d, %d], and overrules the marker at [%d, %d]. A point is [x, y].",
                  name, point->x, point->y, marker.x, marker.y);
    if (sheet->glyphs[symbol] == '.' && sheet->counts[symbol] > 1)
        task_warn(sheet->reading->task, NOTICE("dots_as_goals", .count = sheet->counts[symbol]),
                  "Each of the %u dots was taken for a goal, and the nearest wins.",
                  sheet->counts[symbol]);
}

/* Different numbers that were all taken for floor may be costs, or more kinds of wall. */
static void warn_of_values(const Legend *legend)
{
    enum { MOST_NAMED = 6 };
    const Sheet *sheet = legend->evidence->sheet;
    Task *task = sheet->reading->task;
    Text wall = sheet->reading->options->wall;
    if (legend_find(legend, ROLE_WALL) == NO_SYMBOL)
        task_warn(
            task, NOTICE("wall_unmatched", .parameter = "wall", .value = text_excerpt(wall).text),
            "Nothing in the maze matches wall=%s, so it has no walls.", text_excerpt(wall).text);
    Buffer names = {.task = task};
    size_t count = 0;
    double value = 0;
    FOR_EACH_SYMBOL (symbol, sheet)
        if (legend->roles[symbol] == ROLE_FLOOR && sheet_value_of(sheet, symbol, &value) &&
            count++ < MOST_NAMED)
            buffer_printf(&names, "%s%s", count > 1 ? ", " : "", sheet_name(sheet, symbol).text);
    if (count > 1)
        task_warn(task,
                  NOTICE("values_as_floor", .parameter = "wall", .value = buffer_string(&names)),
                  "The values %s%s differ, but all were taken for plain floor. If some are wall "
                  "too, list them in wall=, parted by commas.",
                  buffer_string(&names), count > MOST_NAMED ? " and more" : "");
}

static void describe_walls(const Ranking *ranking)
{
    const Trial *winner = ranking->leader;
    const Legend *legend = &winner->legend;
    const Sheet *sheet = ranking->evidence.sheet;
    Reading *reading = sheet->reading;
    Text note = ranking->evidence.claims.note;
    bool is_by_note = false;
    for (size_t i = 0; i < ranking->count; i++) {
        const Trial *other = ranking->trials[i];
        is_by_note |= other->looks < winner->looks && ranking->evidence.claims.is_firm;
        if (winner->path == PATH_NONE && legend->is_wall[1] && other->path == PATH_FOUND &&
            other->legend.is_wall[0])
            task_warn(reading->task, NOTICE("path_needs_swap", .parameter = "wall"),
                      "There is no path with 1 as wall. If 1 is floor, add wall=0.");
    }
    if (is_by_note)
        task_warn(reading->task,
                  NOTICE("legend_followed", .parameter = "wall", .value = text_excerpt(note).text,
                         .line = reading_line(reading, note.data)),
                  "The note \"%s\" was taken for a legend, and decided what is wall. If it is "
                  "none, name the wall with wall=.",
                  text_excerpt(note).text);
    if (legend->is_stated)
        warn_of_values(legend);
    Buffer text = {.task = reading->task};
    FOR_EACH_SYMBOL (symbol, sheet)
        if (legend->is_wall[symbol])
            buffer_printf(&text, "%s ", sheet_name(sheet, symbol).text);
    buffer_put(&text, text.size ? "as wall" : "no walls");
    buffer_put(&text, legend->is_stated                                    ? ", from the query"
                      : is_by_note                                         ? ", from the legend"
                      : ranking->evidence.is_numeric && legend->is_wall[1] ? ", by convention"
                                                                           : ", from the picture");
    reading->provenance.walls = buffer_string(&text);
}

void ranking_describe(const Ranking *ranking)
{
    warn_of_markers(&ranking->leader->legend, START);
    warn_of_markers(&ranking->leader->legend, GOAL);
    describe_walls(ranking);
}
