#include "api/params.h"
#include "api/service.h"
#include "read/reader.h"
#include "write/text.h"

#define NAMES_OF(function, name_at_index)                                                          \
    static const char *function(size_t index)                                                      \
    {                                                                                              \
        return name_at_index;                                                                      \
    }

NAMES_OF(algorithms, generators[index].name)
NAMES_OF(shape_names, shapes[index] ? shapes[index]->name : NULL)
NAMES_OF(encodings, ((const char *[]){"passages", "tiles", "graph", NULL})[index])
NAMES_OF(moves, moves_names[index])
NAMES_OF(corners, corners_names[index])
NAMES_OF(diagonal_costs, diagonal_cost_names[index])
NAMES_OF(solver_names, solvers[index].name)
NAMES_OF(inputs, readers[index].name)
NAMES_OF(formats, writers[index].name)
NAMES_OF(batch_formats, ((const char *[]){"ndjson", "pdf", NULL})[index])
NAMES_OF(styles, text_styles[index].name)
NAMES_OF(papers, ((const char *[]){"a4", "letter", NULL})[index])
NAMES_OF(page_counts, ((const char *[]){"1", "2", "4", "6", "9", NULL})[index])

enum {
    MAKING = SCOPE_MAZE | SCOPE_MAZES | SCOPE_VERIFY,
    READING = SCOPE_SOLVE | SCOPE_VERIFY,
    SINGLE = SCOPE_MAZE | SCOPE_SOLVE,
    ANSWERING = SINGLE | SCOPE_MAZES,
    EVERYWHERE = ANSWERING | SCOPE_VERIFY,
};

#define NUMBER(scopes, fallback, least, most) KIND_NUMBER, scopes, fallback, least, most, NULL
#define BOOLEAN(scopes, fallback) KIND_BOOLEAN, scopes, fallback, 0, 1, NULL
#define CHOICE(scopes, fallback, names) KIND_CHOICE, scopes, fallback, 0, 0, names
#define WORDS(scopes, most_bytes) KIND_TEXT, scopes, NO_DEFAULT, 0, most_bytes, NULL
#define OTHER(kind, scopes, fallback) kind, scopes, fallback, 0, 0, NULL

#define TO_GENERATED "a maze that is generated"
#define TO_ROWS TO_GENERATED ", not posted; a polar one takes size instead"
#define TO_CHARS "format=text in the styles hash and squares"
#define TO_PICTURES "the formats svg, png and pdf"

const Param param_table[PARAMS_IN_ALL] = {
    [PARAM_W] = {"w", "width", NUMBER(MAKING, 18, 1, UINT64_MAX), TO_ROWS, "The width in cells."},
    [PARAM_H] = {"h", "height", NUMBER(MAKING, 10, 1, UINT64_MAX), TO_ROWS, "The height in cells."},
    [PARAM_SIZE] = {"size", NULL, OTHER(KIND_SIZE, MAKING, NO_DEFAULT), TO_GENERATED,
                    "N or WxH, in place of w and h. For a polar maze, the number of rings (10)."},
    [PARAM_SEED] = {"seed", NULL, KIND_SEED, MAKING, NO_DEFAULT, 0, 256, NULL, TO_GENERATED,
                    "A number up to 2^53-1, or any text of up to 256 bytes. Random if left out."},
    [PARAM_ALGORITHM] = {"algorithm", NULL, CHOICE(MAKING, 0, algorithms), TO_GENERATED,
                         "How the maze is made. dfs is another name for backtracker."},
    [PARAM_BIAS] = {"bias", NULL, NUMBER(MAKING, 50, 0, 100), "algorithm=growing-tree",
                    "For growing-tree: the percent of picks that take the newest cell."},
    [PARAM_DENSITY] = {"density", NULL, NUMBER(MAKING, 50, 0, 100), "algorithm=random-fill",
                       "For random-fill: the percent of tiles that are wall."},
    [PARAM_SOLVABLE] = {"solvable", NULL, BOOLEAN(MAKING, false), "algorithm=random-fill",
                        "For random-fill: draw again until there is a path."},
    [PARAM_SHAPE] = {"shape", NULL, CHOICE(MAKING, 0, shape_names), TO_GENERATED,
                     "The shape of the cells."},
    [PARAM_BRAID] = {"braid", NULL, NUMBER(MAKING, 0, 0, 100), "generated mazes of cells",
                     "The percent of dead ends that are opened into loops."},
    [PARAM_DIFFICULTY] =
        {"difficulty", NULL, OTHER(KIND_DIFFICULTY, MAKING, NO_DEFAULT), TO_GENERATED,
         "0 to 100, or easy (10), medium (50) or hard (90): a rank by effort among "
         "candidate mazes."},
    [PARAM_START] = {"start", NULL, OTHER(KIND_PLACE, EVERYWHERE, NO_DEFAULT), "a maze",
                     "x,y. A generated maze also takes center, random or farthest."},
    [PARAM_GOAL] = {"goal", NULL, OTHER(KIND_PLACE, EVERYWHERE, NO_DEFAULT), "a maze",
                    "x,y. A generated maze also takes center, random or farthest."},
    [PARAM_ENCODING] =
        {"encoding", NULL, CHOICE(EVERYWHERE, NO_DEFAULT, encodings), "JSON documents",
         "How the document holds the grid: passages, unless the maze is one of tiles."},
    [PARAM_MOVES] =
        {"moves", NULL, CHOICE(EVERYWHERE, NO_DEFAULT, moves),
         "tile grids; a square maze becomes one with encoding=tiles",
         "On tiles: 4, or 8 with diagonals. 4 unless the body implies 8, as random-fill does."},
    [PARAM_CORNERS] =
        {"corners", NULL, CHOICE(EVERYWHERE, 0, corners), "tile grids with moves=8",
         "A diagonal may squeeze between two walls, cut past one, or must avoid both."},
    [PARAM_DIAGONAL_COST] = {"diagonal_cost", NULL, CHOICE(EVERYWHERE, 0, diagonal_costs),
                             "tile grids with moves=8", "The cost of a diagonal move."},
    [PARAM_SOLVER] = {"solver", NULL, CHOICE(EVERYWHERE, NO_DEFAULT, solver_names),
                      "replies that show a solution or a trace",
                      "How the path is found. By default bfs, or astar where diagonals cost more."},

    [PARAM_COUNT] = {"count", NULL, NUMBER(SCOPE_MAZES, 10, 1, MAX_BATCH_COUNT), "/mazes",
                     "How many mazes."},
    [PARAM_WALL] = {"wall", NULL, WORDS(READING, 256), "posted tiles and pictures",
                    "The value or the characters that are wall; in a picture, dark or light. "
                    "Detected if left out."},
    [PARAM_INPUT] = {"input", NULL, CHOICE(READING, NO_DEFAULT, inputs), "a maze that is posted",
                     "The format of the body. Detected if left out."},
    [PARAM_FORMAT] = {"format", NULL, CHOICE(SINGLE, 0, formats), "/maze, /mazes and /solve",
                      "The format of the reply."},
    [PARAM_BATCH_FORMAT] = {"format", NULL, CHOICE(SCOPE_MAZES, 0, batch_formats), "/mazes",
                            "A document on each line, or a puzzle book."},
    [PARAM_SOLUTION] = {"solution", NULL, BOOLEAN(ANSWERING, NO_DEFAULT),
                        "/maze, /mazes and /solve",
                        "Whether to show the solution. True, except in a picture from /maze."},
    [PARAM_GRID] = {"grid", NULL, BOOLEAN(ANSWERING, true), "JSON documents",
                    "Whether the document holds the grid."},
    [PARAM_STATS] = {"stats", NULL, BOOLEAN(ANSWERING, false), "JSON documents",
                     "Adds counts, the effort to solve it, and a fingerprint."},
    [PARAM_TRACE] = {"trace", NULL, BOOLEAN(ANSWERING, false), "JSON documents",
                     "Adds each step of the generator and the solver."},
    [PARAM_STYLE] = {"style", NULL, CHOICE(SINGLE, 0, styles), "format=text",
                     "The style of a text maze."},
    [PARAM_WALL_CHAR] = {"wall_char", NULL, WORDS(SINGLE, 32), TO_CHARS,
                         "The text of a wall tile."},
    [PARAM_FLOOR_CHAR] = {"floor_char", NULL, WORDS(SINGLE, 32), TO_CHARS,
                          "The text of a floor tile."},
    [PARAM_PATH_CHAR] = {"path_char", NULL, WORDS(SINGLE, 32), TO_CHARS ", with solution=true",
                         "The text of a tile on the path."},
    [PARAM_CELL] =
        {"cell", NULL, NUMBER(ANSWERING, NO_DEFAULT, 1, 1000), TO_PICTURES,
         "The pixels from one cell to the next, one wall included. By default it suits the size."},
    [PARAM_WALL_WIDTH] = {"wall_width", NULL, NUMBER(ANSWERING, NO_DEFAULT, 1, 500),
                          "pictures of cell mazes",
                          "The thickness of a wall in pixels. By default an eighth of a cell."},
    [PARAM_WALL_COLOR] = {"wall_color", NULL, OTHER(KIND_COLOR, ANSWERING, 0x000000), TO_PICTURES,
                          "The colour of the walls."},
    [PARAM_FLOOR_COLOR] = {"floor_color", NULL, OTHER(KIND_COLOR, ANSWERING, 0xFFFFFF), TO_PICTURES,
                           "The colour of the floor."},
    [PARAM_PATH_COLOR] = {"path_color", NULL, OTHER(KIND_COLOR, ANSWERING, 0x2563EB),
                          TO_PICTURES ", with solution=true", "The colour of the solution."},
    [PARAM_HEATMAP] = {"heatmap", NULL, BOOLEAN(ANSWERING, false), TO_PICTURES,
                       "Shades each cell by its distance from the start."},
    [PARAM_PAPER] = {"paper", NULL, CHOICE(ANSWERING, 0, papers), "format=pdf",
                     "The size of the page."},
    [PARAM_PER_PAGE] = {"per_page", NULL, CHOICE(SCOPE_MAZES, 0, page_counts),
                        "/mazes with format=pdf", "The puzzles on each page of a book."},
};
