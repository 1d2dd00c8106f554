/*
 * Reads a posted maze, whatever its form.
 *
 * 1. decode.c turns the bytes into UTF-8 text, unless they are a picture. SVG and PDF are drawn.
 * 2. What pasting has added is taken off: a terminal's colours, curly quotes, a program's string.
 * 3. The first of the `readers` that recognizes the body reads it into a Reading: a grid, and
 *    whatever the body says of its ends, its locks and how to move.
 * 4. The query overrules that, find_ends.c supplies the ends that are missing, and the result is a
 *    Maze.
 */
#include "read/reader.h"

#include "grid/tiles.h"
#include "image/posted.h"
#include "image/signature.h"
#include "read/decode.h"
#include "read/ends/find_ends.h"
#include "read/formats/cells/cells.h"
#include "read/formats/movingai.h"
#include "read/formats/ros/occupancy.h"
#include "read/formats/tiled/tiled_reader.h"
#include "read/formats/tokens_reader.h"
#include "read/json/json_reader.h"
#include "read/json/scan.h"
#include "read/picture/picture_reader.h"
#include "read/posted_locks.h"
#include "read/sheet/art/line_art.h"
#include "read/sheet/art/tile_art.h"
#include "read/sheet/pasted_quotes.h"
#include "read/sheet/table/table.h"
#include "read/sheet/terminal_colors.h"
#include "read/vector_body.h"
#include "transform/path_points.h"

const char *const unknown_names[] = {"wall", "floor", NULL};

static bool recognize_picture(Reading *reading)
{
    return is_image(reading->body);
}

const Reader readers[] = {
    {"occupancy", recognize_occupancy, read_occupancy,
     "A robot's map as ROS has it: a picture in three greys, or rows of 0, 100 and -1."},
    {"png", recognize_picture, read_picture,
     "A picture in any format: a square grid if it shows one, else as a photo."},
    {"tmx", recognize_tmx, read_tmx, "A map from the Tiled editor, as XML."},
    {"tokens", recognize_tokens, read_tokens, "The tokens of the maze-dataset library."},
    {"json", recognize_json, read_json,
     "The maze document, an object with a grid, a matrix, a list of strings, or a Tiled map."},
    {"movingai", recognize_movingai, read_movingai, "A .map file of the Moving AI benchmarks."},
    {"cells", recognize_cells, read_cells,
     "The walls of each cell: a hex digit or a number each, .maz, .num, or pyamaze's CSV."},
    {"table", recognize_table, read_table,
     "Rows of 0 and 1: CSV, packed digits, or a C, Python, NumPy or R array."},
    {"lines", recognize_lines, read_lines, "Thin walls drawn with +--+, box lines or underscores."},
    {"text", recognize_text, read_text, "A picture with one or two characters a tile."},
    {"photo", recognize_picture, read_photo,
     "A picture of any maze, whose corridors are followed pixel by pixel."},
    {0},
};

/* Joins the tiles by the rule of movement. */
static bool apply_rule(Reading *reading)
{
    RuleChoice stated = reading->rule;
    Rule rule = reading_rule(reading);
    if (!rule.diagonals && stated.moves == UNSTATED &&
        (stated.corners != UNSTATED || stated.diagonal_cost != UNSTATED))
        task_warn(reading->task, NOTICE("rule_ignored", .parameter = "moves"),
                  "The body's corners and diagonal_cost have no effect without moves=8.");
    return tiles_connect(reading->task, &reading->maze.grid, rule);
}

/* In a Moving AI map, water is floor only for a route that starts on it. */
static bool enter_water(Reading *reading)
{
    Maze *maze = &reading->maze;
    const ReadOptions *options = reading->options;
    if (options->is_for_queries || !options->has_start || !tiles_is_water(maze, options->start))
        return true;
    reading->provenance.walls = "'@' 'O' 'T' as wall, by the format; the start is on water";
    return tiles_open_water(reading->task, maze);
}

/* Takes off what a terminal, a word processor or a program has put around a maze. */
static bool undo_pasting(Reading *reading)
{
    return colors_remove(reading) && quotes_straighten(reading) && quotes_unwrap(reading);
}

static const Reader *choose_reader(Reading *reading)
{
    if (reading->options->reader)
        return reading->options->reader;
    /* With costs=values, any text that is not in an earlier format is a table, however it looks. */
    for (const Reader *row = readers; task_ok(reading->task); row++)
        if (row->read == read_table && reading->numbers ? reading->is_text
                                                        : row->recognizes(reading))
            return row;
    return NULL;
}

/* Puts what the body and the query state on the reading's grid. */
static bool finish_maze(Reading *reading)
{
    Maze *maze = &reading->maze;
    maze->start = NO_CELL;
    return (!grid_can(&maze->grid, GRID_TAKES_RULE) || apply_rule(reading)) &&
           enter_water(reading) && (reading->options->is_for_queries || find_ends(reading)) &&
           locks_settle(reading) &&
           path_points_set_via(reading->task, BUFFER_ITEMS(&reading->via, Point),
                               BUFFER_COUNT(&reading->via, Point), ERROR_INVALID_ENDPOINT, maze);
}

static bool read_body(Reading *reading, Maze *maze, Provenance *provenance)
{
    Task *task = reading->task;
    const ReadOptions *options = reading->options;
    const char *drawn_from = NULL;
    if (!vector_body_draw_maze(reading, &drawn_from) ||
        (reading->is_text && !undo_pasting(reading)))
        return false;
    reading->numbers = options->values_are_costs ? NUMBERS_ARE_COSTS : NUMBERS_ARE_TILES;
    const Reader *reader = choose_reader(reading);
    if (!reader || !reader->read(reading) || !task_continue(task))
        return false;

    if (drawn_from && reading->picture)
        reading->picture->image.format = drawn_from;
    const PostedPicture *picture = reading->picture;
    bool has_grid = !picture || picture->has_grid;
    if (has_grid && !finish_maze(reading))
        return false;
    *maze = has_grid ? reading->maze : (Maze){0};
    *provenance = reading->provenance;
    if (has_grid) {
        bool is_drawing = picture && reader->read == read_picture;
        provenance->format = is_drawing ? picture->image.format : reader->name;
        provenance->is_occupancy = reader->read == read_occupancy;
        provenance->world = options->robot_map.world;
    }
    provenance->picture = picture;
    return true;
}

bool read_nested_maze(Reading *reading, Text value, Maze *maze, Provenance *provenance)
{
    Text text;
    if (value.data[0] == '"')
        return json_to_text(reading, value, &text) &&
               read_maze(reading->task, text, reading->options, maze, provenance);
    reading->body = value;
    return read_body(reading, maze, provenance);
}

bool read_maze(Task *task, Text body, const ReadOptions *options, Maze *maze,
               Provenance *provenance)
{
    Reading reading;
    /* A micromouse's .maz file has no signature, so it is tried only on bytes that were refused. */
    return (decode_body(&reading, task, body, options) ||
            (cells_are_bytes(task, reading.body) && task_recover(task, ERROR_UNSUPPORTED_MEDIA))) &&
           read_body(&reading, maze, provenance);
}
