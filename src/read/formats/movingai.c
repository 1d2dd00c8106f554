#include "read/formats/movingai.h"

#include "read/sheet/rows.h"

bool recognize_movingai(Reading *reading)
{
    /* A title may come first. */
    enum { NEAR_THE_TOP = 256 };
    Text head = {reading->body.data, MIN(reading->body.size, NEAR_THE_TOP)};
    return text_contains(head, TEXT("type octile")) && text_contains(head, TEXT("height"));
}

/* Returns the number of header lines, or 0 if "map" does not end them. */
static size_t read_header(const Rows *rows, uint64_t *width, uint64_t *height)
{
    enum { LONGEST_HEADER = 10 };
    for (size_t y = 0; y < MIN(rows->count, LONGEST_HEADER); y++) {
        Text value = text_trim(rows->at[y]);
        Text key = text_split(&value, ' ');
        if (text_is_keyword(key, "map") && !value.size)
            return y + 1;
        if (text_is_keyword(key, "width") || text_is_keyword(key, "height"))
            text_to_number(text_trim(value), text_is_keyword(key, "width") ? width : height);
    }
    return 0;
}

static bool note_water(Reading *reading, size_t tile)
{
    if (!reading->maze.water)
        reading->maze.water = task_zalloc(reading->task, reading->maze.grid.size, 1);
    if (reading->maze.water)
        reading->maze.water[tile] = 1;
    return reading->maze.water;
}

static bool read_row(Reading *reading, Text row, size_t first)
{
    uint8_t *floor = reading->maze.grid.inside + first;
    Text wall = reading->options->wall;
    if (row.size != reading->maze.grid.width)
        return reading_fail(reading, row.data, ERROR_INVALID_MAZE, "",
                            "The row has %zu tiles, but the header says width %u.", row.size,
                            reading->maze.grid.width);
    for (size_t x = 0; x < row.size; x++) {
        char tile = row.data[x];
        bool passable = tile == '.' || tile == 'G' || tile == 'S';
        if (!wall.size && !passable && tile != '@' && tile != 'O' && tile != 'T' && tile != 'W')
            return reading_fail_with(
                reading, row.data + x,
                FACTS(ERROR_INVALID_MAZE, .parameter = "wall", .reason = "symbol_unknown",
                      .value = text_excerpt((Text){row.data + x, 1}).text),
                "'%s' is not a Moving AI terrain. List the wall characters with wall=.",
                text_excerpt((Text){row.data + x, 1}).text);
        floor[x] = wall.size ? !memchr(wall.data, tile, wall.size) : passable;
        if (tile == 'W' && !wall.size && !note_water(reading, first + x))
            return false;
    }
    return true;
}

bool read_movingai(Reading *reading)
{
    uint64_t width = 0, height = 0;
    const Rows *rows = rows_of(reading);
    if (!rows || !rows_need_several(rows))
        return false;
    size_t header = read_header(rows, &width, &height);
    if (!header || !width || !height)
        return reading_fail(reading, rows->at[0].data, ERROR_MALFORMED_BODY, "input",
                            "A Moving AI map begins with the lines type, height, width and map.");
    if (!reading_create_grid(reading, &shape_tiles, width, height))
        return false;
    if (rows->count - header != height)
        return reading_fail(reading, rows->at[rows->count - 1].data, ERROR_INVALID_MAZE, "",
                            "The map has %zu rows, but the header says height %u.",
                            rows->count - header, reading->maze.grid.height);
    for (size_t y = 0; y < height; y++)
        if (!read_row(reading, text_trim(rows->at[header + y]), y * reading->maze.grid.width))
            return false;
    reading->provenance.walls =
        reading->options->wall.size ? "from the query" : "'@' 'O' 'T' 'W' as wall, by the format";
    reading->rule = (RuleChoice){
        .moves = MOVES_8, .corners = CORNERS_AVOID, .diagonal_cost = DIAGONAL_COST_SQRT2};
    return true;
}
