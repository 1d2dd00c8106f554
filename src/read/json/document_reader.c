/*
 * An object's members are first sorted by name, and then taken in an order that does not depend on
 * the body's: the shape and the encoding, the grid, and last what refers to places in the grid.
 * The ends of a flat grid come before it, since they are evidence of which value is wall.
 *
 * The grid has four readers. matrix.c takes tiles, and the passages of a flat maze, which is the
 * common case and the fast one. passage_grid.c takes passages of every other kind, graph_reader.c
 * cells and links, and item_grid.c an object or a list for each cell.
 */
#include "read/json/document_reader.h"

#include "base/digits.h"
#include "grid/shape.h"
#include "read/json/end_members.h"
#include "read/json/graph_reader.h"
#include "read/json/item_grid.h"
#include "read/json/matrix.h"
#include "read/json/members.h"
#include "read/json/mesh_reader.h"
#include "read/json/passage_grid.h"
#include "read/json/path_members.h"
#include "read/json/points.h"
#include "read/sheet/words.h"

enum {
    GRID,
    MAP,
    MAZE,
    MATRIX,
    TILES,
    BOARD,
    LAYOUT,
    DATA,
    ROWS,
    CELLS,
    COLS,
    COLUMNS,
    LINKS,
    WIDTH,
    HEIGHT,
    SHAPE,
    ENCODING,
    DIRECTIONS,
    MOVES,
    CORNERS,
    DIAGONAL_COST,
    START_POINT,
    STARTING_POSITION,
    GOAL_POINT,
    ENDING_POSITION,
    GOALS,
    LEVELS,
    WRAP,
    CROSSINGS,
    LOCKS,
    CHUNK,
    REVEAL,
    COSTS,
    VIA,
    RADIUS,
    QUERIES,
    OUTCOME,
    ROUTE,
    AS_TEXT,
    AS_TOKENS,
    PICTURE,
    CENTERS,
    WALLS,
    GAPS,
    BOUNDS,
};

static const char *const names[] = {
    [GRID] = "grid",
    [MAP] = "map",
    [MAZE] = "maze",
    [MATRIX] = "matrix",
    [TILES] = "tiles",
    [BOARD] = "board",
    [LAYOUT] = "layout",
    [DATA] = "data",
    [ROWS] = "rows",
    [CELLS] = "cells",
    [COLS] = "cols",
    [COLUMNS] = "columns",
    [LINKS] = "links",
    [WIDTH] = "width",
    [HEIGHT] = "height",
    [SHAPE] = "shape",
    [ENCODING] = "encoding",
    [DIRECTIONS] = "directions",
    [MOVES] = "moves",
    [CORNERS] = "corners",
    [DIAGONAL_COST] = "diagonal_cost",
    [START_POINT] = "start",
    [STARTING_POSITION] = "startingPosition",
    [GOAL_POINT] = "goal",
    [ENDING_POSITION] = "endingPosition",
    [GOALS] = "goals",
    [LEVELS] = "levels",
    [WRAP] = "wrap",
    [CROSSINGS] = "crossings",
    [LOCKS] = "locks",
    [CHUNK] = "chunk",
    [REVEAL] = "reveal",
    [COSTS] = "costs",
    [VIA] = "via",
    [RADIUS] = "radius",
    [QUERIES] = "queries",
    [OUTCOME] = "outcome",
    /* These four are known only in a document of ours. */
    [ROUTE] = "route",
    [AS_TEXT] = "text",
    [AS_TOKENS] = "tokens",
    [PICTURE] = "picture",
    /* These matter only for a mesh. */
    [CENTERS] = "centers",
    [WALLS] = "walls",
    [GAPS] = "gaps",
    [BOUNDS] = "bounds",
    /* The rest of our own document and of Mazebot's, which says nothing about the maze. */
    "algorithm",
    "seed",
    "solution",
    "stats",
    "trace",
    "query",
    "input",
    "warnings",
    "notices",
    "doorways",
    "polygons",
    "portals",
    "world",
    "rooms",
    "doors",
    "name",
    "mazePath",
    "exampleSolution",
};

/* Finds a member's value among `choices`. Leaves `choice` alone if the member is absent. */
static bool take_choice(Reading *reading, const Text *members, size_t member,
                        const char *const *choices, int *choice)
{
    Text value = members[member], word;
    if (!value.size)
        return true;
    if (!json_to_text(reading, value, &word))
        return false;
    /* "moves" is a number, and may be written 8.0. */
    char digits[MAX_DIGITS];
    uint64_t number = 0;
    if (json_to_whole(value, &number))
        word = (Text){digits, (size_t)(digits_put(digits, number) - digits)};
    *choice = word_index(word, choices, -1);
    if (*choice >= 0)
        return true;
    Buffer list = {.task = reading->task};
    for (size_t i = 0; choices[i]; i++)
        buffer_printf(&list, "%s%s", i ? ", " : "", choices[i]);
    return reading_fail(reading, value.data, ERROR_MALFORMED_BODY, "",
                        "\"%s\" is %s, but must be one of: %s.", names[member],
                        text_excerpt(value).text, buffer_string(&list));
}

static bool take_layout(Reading *reading, const Text *members, const Shape **shape,
                        Encoding *encoding)
{
    enum { MOST_SHAPES = 8 };
    const char *shape_names[MOST_SHAPES + 1] = {0};
    for (size_t i = 0; shapes[i]; i++)
        shape_names[i] = shapes[i]->name;
    int shape_index = 0, encoding_index = ENCODING_UNSTATED;
    /* Only a mesh has both, and its links would mean another maze among squares. */
    while (members[GAPS].size && members[CENTERS].size &&
           !shape_can(shapes[shape_index], GRID_HAS_MESH))
        shape_index++;
    if (!take_choice(reading, members, SHAPE, shape_names, &shape_index) ||
        !take_choice(reading, members, ENCODING, encoding_names, &encoding_index))
        return false;
    *shape = shapes[shape_index];
    *encoding = (Encoding)encoding_index;
    bool may_be_tiles = shape_can(*shape, GRID_SHOWS_AS_TILES);
    bool has_mesh = shape_can(*shape, GRID_HAS_MESH);
    if (*encoding == ENCODING_UNSTATED && (members[LINKS].size || has_mesh))
        *encoding = ENCODING_GRAPH;
    if (*encoding == ENCODING_UNSTATED && (!may_be_tiles || members[DIRECTIONS].size))
        *encoding = ENCODING_PASSAGES;
    if (has_mesh && *encoding != ENCODING_GRAPH)
        return reading_fail(reading, members[ENCODING].data, ERROR_INVALID_MAZE, "",
                            "The only encoding of the %s shape is graph.", (*shape)->name);
    return *encoding != ENCODING_TILES || may_be_tiles ||
           reading_fail(reading, members[SHAPE].data, ERROR_INVALID_MAZE, "",
                        "Only a square maze can be tiles.");
}

/* "directions" must give each direction our own bit, or the cells would be misread in silence. */
static bool check_legend(Reading *reading, Text legend, Layout layout)
{
    Text values[MAX_DIRECTIONS];
    const char *directions[MAX_DIRECTIONS];
    unsigned count = layout_direction_count(layout);
    if (!legend.size)
        return true;
    for (unsigned direction = 0; direction < count; direction++)
        directions[direction] = layout_direction_name(layout, direction);
    bool ours =
        legend.data[0] == '{' && json_take_members(reading, legend, directions, count, values);
    for (unsigned direction = 0; ours && direction < count; direction++) {
        uint64_t bit = 0;
        ours = json_to_whole(json_unquoted(values[direction]), &bit) && bit == BIT(direction);
    }
    return ours ||
           reading_fail_with(
               reading, legend.data, FACTS(ERROR_INVALID_MAZE, .remedy = REMEDY_SEE_DIRECTIONS),
               "\"directions\" differs from the legend of the %s shape. Convert the cells to that.",
               layout.shape->name);
}

static bool check_extent(Reading *reading, const Text *members, size_t member, uint32_t actual)
{
    uint64_t stated = 0;
    return !members[member].size ||
           (json_to_whole(json_unquoted(members[member]), &stated) && stated == actual) ||
           reading_fail(reading, members[member].data, ERROR_INVALID_MAZE, "",
                        "\"%s\" is %s, but the grid's is %u. Correct it or leave it out.",
                        names[member], text_excerpt(members[member]).text, actual);
}

/* The grid, under whichever of its names it has; empty if there is none. */
static Text matrix_in(const Text *members)
{
    for (size_t member = GRID; member <= CELLS; member++)
        if (members[member].size && (member <= MATRIX || members[member].data[0] == '['))
            return members[member];
    return TEXT("");
}

/* Some programs put the grid, with other members, in an object of its own. */
static bool take_members(Reading *reading, Text json, Text members[COUNT_OF(names)])
{
    Text inner[COUNT_OF(names)];
    if (!json_take_members(reading, json, names, COUNT_OF(names), members))
        return false;
    for (size_t member = GRID; member <= DATA; member++) {
        if (!text_starts_with(members[member], TEXT("{")) ||
            (member > MATRIX && matrix_in(members).size))
            continue;
        if (!json_take_members(reading, members[member], names, COUNT_OF(names), inner))
            return false;
        members[member].size = 0;
        for (size_t i = 0; i < COUNT_OF(names); i++)
            members[i] = inner[i].size ? inner[i] : members[i];
        break;
    }
    return true;
}

/*
 * The grid's layout, with its levels, wrapping and crossings. Measuring a matrix takes a pass over
 * it, so that is left out where matrix.c will read it and find the size by itself.
 */
static Layout take_kinds(Reading *reading, const Text *members, const Shape *shape,
                         Encoding encoding, KindMembers *kinds)
{
    Layout layout = {shape};
    bool stacked = false,
         stated = members[LEVELS].size || members[WRAP].size || members[CROSSINGS].size;
    *kinds = (KindMembers){members[LEVELS], members[WRAP], members[CROSSINGS]};
    if (encoding == ENCODING_GRAPH) {
        json_to_whole(json_unquoted(members[WIDTH]), &layout.width);
        json_to_whole(json_unquoted(members[HEIGHT]), &layout.height);
        Layout points = {0};
        if (members[CELLS].size)
            json_measure_passages(members[CELLS], &points);
        stacked = points.width == 3;
        if (members[MOVES].size && shape_can(shape, GRID_SHOWS_AS_TILES))
            layout.shape = &shape_tiles;
    } else if (encoding != ENCODING_PASSAGES) {
        layout.shape = &shape_tiles;
    } else if (matrix_in(members).size && (stated || !json_sheet_holds(layout))) {
        stacked = json_measure_passages(matrix_in(members), &layout);
    }
    json_kinds_choose(reading, kinds, stacked, &layout);
    return layout;
}

static bool take_grid(Reading *reading, const Text *members, const Shape *shape, Encoding encoding)
{
    KindMembers kinds;
    Layout layout = take_kinds(reading, members, shape, encoding, &kinds);
    Text matrix = matrix_in(members);
    if (!check_legend(reading, members[DIRECTIONS], (Layout){shape, .levels = layout.levels}))
        return false;
    if (encoding == ENCODING_GRAPH) {
        uint64_t extent = 0;
        if (!members[CELLS].size || !members[LINKS].size ||
            !json_to_whole(json_unquoted(members[WIDTH]), &extent) ||
            !json_to_whole(json_unquoted(members[HEIGHT]), &extent))
            return task_fail(reading->task, ERROR_INVALID_MAZE,
                             "A graph needs \"width\", \"height\", \"cells\" and \"links\".");
        MeshMembers mesh = {members[CELLS], members[CENTERS], members[WALLS], members[GAPS],
                            members[BOUNDS]};
        return (shape_can(shape, GRID_HAS_MESH) ? json_read_mesh(reading, shape, &mesh)
                                                : reading_lay_out(reading, layout)) &&
               json_read_graph(reading, members[CELLS], members[LINKS], &kinds);
    }
    if (!matrix.size)
        return task_fail_with(reading->task, FACTS(ERROR_INVALID_MAZE, .reason = "no_grid"),
                              "The object has no \"grid\". Send {\"grid\": [[0, 1], [0, 0]]}, or a "
                              "document of ours that was not made with grid=false.");
    uint64_t width = 0;
    for (size_t member = COLS; member <= WIDTH; member++)
        json_to_whole(json_unquoted(members[member]), &width);
    if (encoding == ENCODING_UNSTATED && item_grid_is_one(matrix))
        return item_grid_read(reading, matrix, width);
    if (encoding != ENCODING_PASSAGES || json_sheet_holds(layout))
        return json_read_matrix(reading, matrix, shape, encoding);
    return reading_lay_out(reading, layout) && json_fill_passages(reading, matrix) &&
           json_kinds_join(reading, &kinds) && json_check_passages(reading);
}

static bool take_ends(Reading *reading, const Text *members)
{
    return json_take_ends(
        reading, members[members[START_POINT].size ? START_POINT : STARTING_POSITION],
        members[members[GOAL_POINT].size ? GOAL_POINT : ENDING_POSITION], members[GOALS]);
}

static bool take_rule(Reading *reading, const Text *members)
{
    RuleChoice *rule = &reading->rule;
    return take_choice(reading, members, MOVES, moves_names, &rule->moves) &&
           take_choice(reading, members, CORNERS, corners_names, &rule->corners) &&
           take_choice(reading, members, DIAGONAL_COST, diagonal_cost_names, &rule->diagonal_cost);
}

static bool take_path_options(Reading *reading, const Text *members)
{
    if (reading->rule.moves == MOVES_8 && !grid_can(&reading->maze.grid, GRID_TAKES_RULE))
        task_warn(reading->task, NOTICE("member_ignored", .value = "moves"),
                  "\"moves\" has no effect: it applies to tiles, and this maze has cells.");
    if (members[QUERIES].size && !reading->options->is_for_queries)
        json_note_unknown(reading, TEXT("queries"), members[QUERIES], 1);
    bool is_ours = members[ENCODING].size && members[OUTCOME].size;
    for (size_t member = ROUTE; !is_ours && member <= PICTURE; member++)
        if (members[member].size)
            json_note_unknown(reading, text_of(names[member]), members[member], 1);
    reading->maze.reveals = text_equals(members[REVEAL], "true");
    json_take_radius(reading, members[RADIUS], is_ours);
    return json_take_costs(reading, members[COSTS]) && json_take_via(reading, members[VIA]);
}

bool json_read_document(Reading *reading, Text json)
{
    Text members[COUNT_OF(names)];
    const Shape *shape = NULL;
    Encoding encoding = ENCODING_UNSTATED;
    if (!take_members(reading, json, members) || !take_layout(reading, members, &shape, &encoding))
        return false;
    bool is_flat = encoding != ENCODING_PASSAGES && encoding != ENCODING_GRAPH;
    return json_take_chunk(reading, members[CHUNK],
                           shape_can(shape, GRID_HAS_FULL_ROWS) && !members[LEVELS].size) &&
           take_rule(reading, members) && (!is_flat || take_ends(reading, members)) &&
           take_grid(reading, members, shape, encoding) &&
           check_extent(reading, members, WIDTH, reading->maze.grid.width) &&
           check_extent(reading, members, HEIGHT, reading->maze.grid.height) &&
           json_take_locks(reading, members[LOCKS]) && take_path_options(reading, members) &&
           (is_flat || take_ends(reading, members));
}
