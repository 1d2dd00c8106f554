#include "engine/params/parameter_table.h"

#include "analyze/split.h"
#include "engine/limits.h"
#include "engine/params/ages.h"
#include "engine/params/generator_params.h"
#include "generate/generator.h"
#include "grid/clearance.h"
#include "grid/masks/outlines.h"
#include "grid/maze.h"
#include "grid/shape.h"
#include "read/reader.h"
#include "write/data/extras.h"
#include "write/text/text_writer.h"
#include "write/writer.h"

#define NAMES_OF(function, name_at_index)                                                          \
    static const char *function(size_t index)                                                      \
    {                                                                                              \
        return name_at_index;                                                                      \
    }

NAMES_OF(age_names, ages[index].name)
NAMES_OF(algorithms, generators[index] ? generators[index]->name : NULL)
NAMES_OF(algorithm_aliases, generators[index]->alias)
NAMES_OF(shape_names, shapes[index] ? shapes[index]->name : NULL)
NAMES_OF(outline_names, outlines[index].name)
NAMES_OF(wraps, wrap_names[index])
NAMES_OF(encodings, encoding_names[index])
NAMES_OF(moves, moves_names[index])
NAMES_OF(corners, corners_names[index])
NAMES_OF(diagonal_costs, diagonal_cost_names[index])
NAMES_OF(solver_names, solvers[index].name)
NAMES_OF(cost_sources, index ? NULL : "values")
NAMES_OF(unknowns, unknown_names[index])
NAMES_OF(map_modes, map_mode_names[index])
NAMES_OF(units, index == UNITS_TILES ? "tiles" : index == UNITS_METRES ? "metres" : NULL)
NAMES_OF(unit_aliases, index == UNITS_METRES ? "meters" : NULL)
NAMES_OF(inputs, readers[index].name)
NAMES_OF(formats, writers[index].format.name)
NAMES_OF(batch_formats, batch_writers[index].format.name)
NAMES_OF(splits, split_name((Split)index))
NAMES_OF(extra_names, extras[index].name)
NAMES_OF(styles, text_styles[index].name)
NAMES_OF(look_names, looks[index].name)
NAMES_OF(inks, ink_names[index])
NAMES_OF(markers, marker_names[index])
NAMES_OF(captions, caption_names[index])
NAMES_OF(orientations, orientation_names[index])
NAMES_OF(parts, part_names[index])
NAMES_OF(fonts, index == TYPEFACE_PLAIN ? "plain" : index == TYPEFACE_CHILD ? "child" : NULL)
NAMES_OF(paper_names, papers[index].name)
NAMES_OF(page_grid_names, page_grids[index].name)

enum {
    MAKING = SCOPE_MAZE | SCOPE_MAZES | SCOPE_VERIFY,
    READING = SCOPE_SOLVE | SCOPE_VERIFY,
    SINGLE = SCOPE_MAZE | SCOPE_SOLVE,
    ANSWERING = SINGLE | SCOPE_MAZES,
    EVERYWHERE = ANSWERING | SCOPE_VERIFY,
};

#define OTHER(of_kind, in, by_default) .kind = (of_kind), .scopes = (in), .fallback = (by_default)
#define NUMBER(in, by_default, from, to)                                                           \
    OTHER(KIND_NUMBER, in, by_default), .least = (from), .most = (to)
#define BOOLEAN(in, by_default) OTHER(KIND_BOOLEAN, in, by_default)
#define CHOICE(in, by_default, names) OTHER(KIND_CHOICE, in, by_default), .choice = (names)
#define WORDS(in, most_bytes) OTHER(KIND_TEXT, in, NO_DEFAULT), .most = (most_bytes)

#define ART(in) OTHER(KIND_EMOJI, in, NO_DEFAULT), .takes_file = true

#define TO_GENERATED "a maze that is generated"
#define TO_ROWS TO_GENERATED ", not posted; a polar one takes size instead"
#define TO_CHARS "format=text in the styles hash and squares"
#define TO_PICTURES "the formats svg, png and pdf"
#define TO_ROBOT_MAPS "an occupancy map"
#define TO_ROBOT_PICTURES "the picture of " TO_ROBOT_MAPS
#define TO_BOOKS "/mazes with format=pdf"
#define TO_BODIES "the formats stl and glb"
#define TO_COLORS TO_PICTURES ", with ink=color"

static const Param rows[PARAM_ID_COUNT] = {
    [PARAM_W] = {"w", "width", .varies = VARIES_BY_RANGE, NUMBER(MAKING, 18, 1, UINT64_MAX),
                 .applies = TO_ROWS, HELP("The width in cells.")},
    [PARAM_H] = {"h", "height", .varies = VARIES_BY_RANGE, NUMBER(MAKING, 10, 1, UINT64_MAX),
                 .applies = TO_ROWS, HELP("The height in cells.")},
    [PARAM_SIZE] =
        {"size", .varies = VARIES_BY_RANGE, OTHER(KIND_SIZE, MAKING, NO_DEFAULT),
         .applies = TO_GENERATED,
         HELP("N or WxH, in place of w and h. For a polar maze, the number of rings (10).")},
    [PARAM_FILL] = {"fill", BOOLEAN(SCOPE_MAZE | SCOPE_MAZES, false),
                    .applies = "a flat, rectangular maze that is generated with no height given",
                    HELP("The height follows the room on the page.")},
    [PARAM_SEED] =
        {"seed", OTHER(KIND_SEED, MAKING, NO_DEFAULT), .most = 256, .applies = TO_GENERATED,
         HELP("A number up to 2^53-1, or any text of up to 256 bytes. Random if left out.")},
    [PARAM_AGE] =
        {"age", .varies = VARIES_BY_RANGE, .remakes = true, CHOICE(MAKING, NO_DEFAULT, age_names),
         .applies = TO_GENERATED,
         HELP(
             "Chooses algorithm=puzzle, a size, a difficulty and a look. Any that is given wins.")},
    [PARAM_ALGORITHM] = {"algorithm", .varies = VARIES_BY_LIST, .choice_alias = algorithm_aliases,
                         .remakes = true, CHOICE(MAKING, 0, algorithms), .applies = TO_GENERATED,
                         HELP("How the maze is made. dfs is another name for backtracker.")},
    [PARAM_OF_GENERATOR] = {.scopes = MAKING, .remakes = true},
    [PARAM_SHAPE] = {"shape", .varies = VARIES_BY_LIST, .remakes = true,
                     CHOICE(MAKING, 0, shape_names), .applies = TO_GENERATED,
                     HELP("The shape of the cells.")},
    [PARAM_OUTLINE] = {"outline", .varies = VARIES_BY_LIST, .remakes = true,
                       CHOICE(MAKING, NO_DEFAULT, outline_names), .applies = TO_GENERATED,
                       HELP("A built-in silhouette for the maze to fill. Give only w or h, and the "
                            "other follows.")},
    [PARAM_LETTERS] =
        {"letters", .remakes = true, .takes_lines = true, WORDS(MAKING, 256),
         .applies = TO_GENERATED,
         HELP("A maze in the form of words: up to 24 Latin letters, digits, spaces, - and "
              "'. A line break begins another row.")},
    [PARAM_LEVELS] = {"levels", .remakes = true, NUMBER(MAKING, 1, 1, MAX_LEVELS),
                      .applies = TO_GENERATED, HELP("Floors that are joined by stairs.")},
    [PARAM_WRAP] = {"wrap", .remakes = true, CHOICE(MAKING, NO_DEFAULT, wraps),
                    .applies = TO_GENERATED, HELP("Which opposite edges are neighbours.")},
    [PARAM_WEAVE] =
        {"weave", .varies = VARIES_BY_RANGE, .remakes = true, NUMBER(MAKING, 0, 0, 100),
         .applies = TO_GENERATED,
         HELP("The percent of straight passages that another crosses under, where there is room.")},
    [PARAM_INNER] =
        {"inner", .remakes = true, NUMBER(MAKING, 0, 0, MAX_GRID_SIZE), .applies = TO_GENERATED,
         HELP("The cells across an open room in the middle, which has one door and is the goal.")},
    [PARAM_UNICURSAL] = {"unicursal", .remakes = true, BOOLEAN(MAKING, false),
                         .applies = TO_GENERATED,
                         HELP(
                             "A labyrinth: one winding path through every cell, with no choices.")},
    [PARAM_LOCKS] =
        {"locks", .remakes = true, NUMBER(MAKING, 0, 0, MAX_KEYS), .applies = TO_GENERATED,
         HELP("Locked doors on the way to the goal, each with a key that lies off that way.")},
    [PARAM_CHUNK] = {"chunk", .remakes = true, OTHER(KIND_CHUNK, MAKING, NO_DEFAULT),
                     .applies = TO_GENERATED,
                     HELP("x,y: that piece, of w by h cells, of one endless maze.")},
    [PARAM_REVEAL] =
        {"reveal", .remakes = true, BOOLEAN(MAKING, false), .applies = TO_GENERATED,
         HELP(
             "The maze fills the rectangle, and its solution draws the outline, letters or mask.")},
    [PARAM_BRAID] = {"braid", .varies = VARIES_BY_RANGE, .remakes = true, NUMBER(MAKING, 0, 0, 100),
                     .applies =
                         "dungeons, and generated mazes of cells without unicursal or reveal",
                     HELP("The percent of dead ends that are opened into loops.")},
    [PARAM_DIFFICULTY] =
        {"difficulty", .varies = VARIES_BY_RANGE, .remakes = true,
         OTHER(KIND_DIFFICULTY, MAKING, NO_DEFAULT), .applies = TO_GENERATED,
         HELP("0 to 100, or easy (10), medium (50) or hard (90). With algorithm=puzzle, how much "
              "it misleads (50). With the others it only picks a longer or a shorter maze.")},
    [PARAM_START] =
        {"start", .remakes = true, .takes_metres = true, OTHER(KIND_PLACE, EVERYWHERE, NO_DEFAULT),
         .applies = "a maze",
         HELP(
             "x,y, or x,y,z with levels. A generated maze also takes center, random or farthest.")},
    [PARAM_GOAL] =
        {"goal", .remakes = true, .takes_metres = true, OTHER(KIND_PLACE, EVERYWHERE, NO_DEFAULT),
         .applies = "a maze",
         HELP(
             "x,y, or x,y,z with levels. A generated maze also takes center, random or farthest.")},
    [PARAM_ENCODING] =
        {"encoding", .remakes = true, CHOICE(EVERYWHERE, NO_DEFAULT, encodings),
         .applies = "JSON documents",
         HELP("How the document holds the grid: passages, unless the maze is one of tiles.")},
    [PARAM_CORRIDOR] =
        {"corridor", .remakes = true, NUMBER(EVERYWHERE, 1, 1, MAX_CORRIDOR),
         .applies = "a dungeon, and a square maze of cells with encoding=tiles or as a Tiled map",
         HELP("The tiles across a passage.")},
    [PARAM_OPENINGS] = {"openings", .remakes = true, BOOLEAN(EVERYWHERE, false),
                        .applies =
                            "a maze of cells, with encoding=tiles, as text or as a Tiled map",
                        HELP("Opens the outer wall where the start and the goal touch it.")},
    [PARAM_MOVES] = {"moves", .remakes = true, CHOICE(EVERYWHERE, NO_DEFAULT, moves),
                     .applies = "tile grids; a square maze becomes one with encoding=tiles",
                     HELP("On tiles: 4, or 8 with diagonals. 4 unless the body implies 8, as "
                          "random-fill does.")},
    [PARAM_CORNERS] =
        {"corners", .remakes = true, CHOICE(EVERYWHERE, 0, corners),
         .applies = "tile grids with moves=8",
         HELP("A diagonal may squeeze between two walls, cut past one, or must avoid both.")},
    [PARAM_DIAGONAL_COST] = {"diagonal_cost", .remakes = true,
                             CHOICE(EVERYWHERE, 0, diagonal_costs),
                             .applies = "tile grids with moves=8",
                             HELP("The cost of a diagonal move.")},
    [PARAM_RADIUS] =
        {"radius", .remakes = true, OTHER(KIND_DECIMAL, EVERYWHERE, NO_DEFAULT), .most = MAX_RADIUS,
         .applies = "tile grids",
         HELP("The path keeps more than this many tiles from the centre of every wall.")},
    [PARAM_VIA] = {"via", .remakes = true, .takes_metres = true,
                   OTHER(KIND_POINTS, EVERYWHERE, NO_DEFAULT), .most = MAX_VIA,
                   .applies = "a maze that has a grid",
                   HELP("x,y;x,y: points that the path must pass, in order.")},
    [PARAM_SOLVER] =
        {"solver", .remakes = true, CHOICE(ANSWERING, NO_DEFAULT, solver_names),
         .applies = "replies that show a solution or a trace",
         HELP("How the path is found. By default bfs, or astar where moves differ in cost.")},

    [PARAM_COUNT] = {"count", .most_is_quota = true, NUMBER(SCOPE_MAZES, 10, 1, MAX_BATCH_COUNT),
                     .applies = "/mazes", HELP("How many mazes.")},
    [PARAM_OFFSET] = {"offset", NUMBER(SCOPE_MAZES, 0, 0, MAX_OFFSET), .applies = "/mazes",
                      HELP("Leaves out that many of the results first.")},
    [PARAM_UNIQUE] = {"unique", BOOLEAN(SCOPE_MAZES, false), .applies = "/mazes",
                      HELP("Passes over a maze whose walls have come before.")},
    [PARAM_SPLIT] =
        {"split", CHOICE(SCOPE_MAZES, NO_DEFAULT, splits), .applies = "/mazes",
         HELP("Keeps only that part of all mazes. The parts never share one, whatever the seeds.")},
    [PARAM_MIN_STEPS] = {"min_steps", NUMBER(SCOPE_MAZES, NO_DEFAULT, 0, UINT32_MAX),
                         .applies = "/mazes",
                         HELP(
                             "Keeps only mazes whose shortest path has at least this many steps.")},
    [PARAM_MAX_STEPS] = {"max_steps", NUMBER(SCOPE_MAZES, NO_DEFAULT, 0, UINT32_MAX),
                         .applies = "/mazes",
                         HELP("Keeps only mazes whose shortest path has at most this many steps.")},
    [PARAM_BATCH] = {"batch", BOOLEAN(READING, false), .applies = "/solve and /verify",
                     HELP("Takes a JSON body on each line, and answers each on a line.")},
    [PARAM_WALL] = {"wall", WORDS(READING, 256), .applies = "posted tiles and pictures",
                    HELP("The value or the characters that are wall; in a picture, dark or light. "
                         "Detected if left out.")},
    [PARAM_LAYER] = {"layer", WORDS(READING, 256), .applies = "a Tiled map that is posted",
                     HELP("The names or ids of a Tiled map's layers of walls, parted by commas. "
                          "Detected if left out.")},
    [PARAM_COSTS] = {"costs", CHOICE(READING, NO_DEFAULT, cost_sources),
                     .applies = "a posted grid of numbers or digits",
                     HELP("values: each number is the cost of entering its tile, and 0 is wall.")},
    [PARAM_UNKNOWN] = {"unknown", CHOICE(READING, 0, unknowns), .applies = TO_ROBOT_MAPS,
                       HELP("What the unknown parts of an occupancy map are taken for.")},
    [PARAM_RESOLUTION] = {"resolution", OTHER(KIND_DECIMAL, READING, NO_DEFAULT), .most = 1000000,
                          .applies = TO_ROBOT_MAPS,
                          HELP("As in a ROS map's YAML: the metres across a pixel.")},
    [PARAM_ORIGIN] =
        {"origin", OTHER(KIND_POSE, READING, NO_DEFAULT), .applies = TO_ROBOT_MAPS,
         HELP("As in a ROS map's YAML: x,y or x,y,yaw of its bottom left corner. By default 0,0.")},
    [PARAM_NEGATE] = {"negate", BOOLEAN(READING, false), .applies = TO_ROBOT_PICTURES,
                      HELP("As in a ROS map's YAML: white is occupied, and black is free.")},
    [PARAM_FREE_THRESH] =
        {"free_thresh", OTHER(KIND_DECIMAL, READING, NO_DEFAULT), .most = 1,
         .applies = TO_ROBOT_MAPS,
         HELP("As in a ROS map's YAML: occupancy up to this is free. By default 0.196.")},
    [PARAM_OCCUPIED_THRESH] =
        {"occupied_thresh", OTHER(KIND_DECIMAL, READING, NO_DEFAULT), .most = 1,
         .applies = TO_ROBOT_MAPS,
         HELP("As in a ROS map's YAML: occupancy from this on is occupied. By default 0.65.")},
    [PARAM_MODE] = {"mode", CHOICE(READING, 0, map_modes), .applies = TO_ROBOT_PICTURES,
                    HELP("As in a ROS map's YAML: how a pixel's grey becomes its occupancy.")},
    [PARAM_UNITS] = {"units", .choice_alias = unit_aliases, CHOICE(READING, UNITS_TILES, units),
                     .applies = TO_ROBOT_MAPS,
                     HELP(
                         "With metres and resolution: start, goal, via and radius are in the map's "
                         "frame, and the reply has world.")},
    [PARAM_INPUT] = {"input", CHOICE(READING, NO_DEFAULT, inputs),
                     .applies = "a maze that is posted",
                     HELP("The format of the body. Detected if left out.")},
    [PARAM_PAGE] = {"page", NUMBER(SINGLE, 1, 1, 1000000), .applies = "a PDF that is posted",
                    HELP("The page that has the maze or the mask.")},
    [PARAM_START_PIXEL] = {"start_pixel", OTHER(KIND_PIXEL, READING, NO_DEFAULT),
                           .applies = "a picture that is posted",
                           HELP("x,y: the start in a picture. It moves to the nearest corridor.")},
    [PARAM_GOAL_PIXEL] = {"goal_pixel", OTHER(KIND_PIXEL, READING, NO_DEFAULT),
                          .applies = "a picture that is posted",
                          HELP("x,y: the goal in a picture. It moves to the nearest corridor.")},
    [PARAM_OPEN_PIXEL] =
        {"open_pixel", OTHER(KIND_PIXEL, READING, NO_DEFAULT),
         .applies = "a picture that is posted",
         HELP("x,y: a place in a picture that can be passed, though it looks barred.")},
    [PARAM_FORMAT] = {"format", CHOICE(SINGLE, 0, formats), .applies = "/maze, /mazes and /solve",
                      HELP("The format of the reply.")},
    [PARAM_BATCH_FORMAT] =
        {"format", CHOICE(SCOPE_MAZES, 0, batch_formats), .applies = "/mazes",
         HELP("A document on each line, a puzzle book, or an archive of pictures and documents.")},
    [PARAM_SOLUTION] = {"solution", BOOLEAN(ANSWERING, NO_DEFAULT),
                        .applies = "/maze, /mazes and /solve, in any format but a solid",
                        HELP(
                            "Whether to show the solution. True, except in a picture from /maze.")},
    [PARAM_PATH] = {"path", BOOLEAN(ANSWERING, true), .applies = "JSON documents with a solution",
                    HELP("Whether the solution holds its path, beside its steps and its cost.")},
    [PARAM_GRID] = {"grid", BOOLEAN(ANSWERING, true), .applies = "JSON documents",
                    HELP("Whether the document holds the grid.")},
    [PARAM_STATS] = {"stats", BOOLEAN(ANSWERING, false), .applies = "JSON documents",
                     HELP("Adds counts, the effort to solve it, and a fingerprint.")},
    [PARAM_TRACE] = {"trace", BOOLEAN(ANSWERING, false), .applies = "JSON documents",
                     HELP("Adds each step of the generator and the solver.")},
    [PARAM_INCLUDE] =
        {"include", OTHER(KIND_CHOICES, ANSWERING, NO_DEFAULT), .choice = extra_names,
         .applies = "JSON documents of a grid",
         HELP("Adds any of these, parted by commas: the solution as moves, the maze as "
              "text, its tokens for maze-dataset, a prompt for a language model, and for a "
              "graph the corners of each cell and where each link crosses their sides.")},
    [PARAM_STYLE] = {"style", CHOICE(ANSWERING, 0, styles),
                     .applies = "format=text and include=text; lines and box also to a prompt",
                     HELP("The style of a text maze.")},
    [PARAM_WALL_CHAR] = {"wall_char", WORDS(ANSWERING, 32), .applies = TO_CHARS,
                         HELP("The text of a wall tile.")},
    [PARAM_FLOOR_CHAR] = {"floor_char", WORDS(ANSWERING, 32), .applies = TO_CHARS,
                          HELP("The text of a floor tile.")},
    [PARAM_PATH_CHAR] = {"path_char", WORDS(SINGLE, 32), .applies = TO_CHARS ", with solution=true",
                         HELP("The text of a tile on the path.")},
    [PARAM_PIXELS] = {"pixels", OTHER(KIND_SIZE, ANSWERING, NO_DEFAULT),
                      .applies = "the formats png and tar",
                      HELP("N or WxH: the exact size of the picture. The maze is centred in it.")},
    [PARAM_CELL] = {"cell", .takes_length = true, NUMBER(ANSWERING, NO_DEFAULT, 1, 1000),
                    .applies = "pictures and solids",
                    HELP("From one cell to the next, one wall included: pixels, or for SVG and "
                         "solids a length. By default it suits the size; for a solid 10mm.")},
    [PARAM_WALL_WIDTH] = {"wall_width", .takes_length = true, NUMBER(ANSWERING, NO_DEFAULT, 1, 500),
                          .applies = "pictures and solids of cell mazes",
                          HELP("The thickness of a wall, in the same way. By default an eighth of "
                               "a cell; for a solid 2mm.")},
    [PARAM_WALL_HEIGHT] = {"wall_height", OTHER(KIND_LENGTH, SINGLE, NO_DEFAULT),
                           .applies = TO_BODIES,
                           HELP("How far the walls rise above the floor. By default 8mm.")},
    [PARAM_BASE] = {"base", OTHER(KIND_LENGTH, SINGLE, NO_DEFAULT), .applies = TO_BODIES,
                    HELP("The thickness of the floor; 0 leaves it out. By default 2mm.")},
    [PARAM_OUTLINES] = {"outlines", BOOLEAN(SINGLE, false), .applies = "format=svg",
                        HELP("Walls as closed outlines, to cut or extrude, with no floor or "
                             "markers unless they are asked for.")},
    [PARAM_WALL_COLOR] = {"wall_color", OTHER(KIND_COLOR, ANSWERING, 0x000000),
                          .applies = "format=glb, and " TO_COLORS,
                          HELP("The colour of the walls.")},
    [PARAM_FLOOR_COLOR] = {"floor_color", .takes_none = true,
                           OTHER(KIND_COLOR, ANSWERING, 0xFFFFFF),
                           .applies = "format=glb, and " TO_COLORS,
                           HELP("The colour of the floor; none is transparent.")},
    [PARAM_PATH_COLOR] = {"path_color", OTHER(KIND_COLOR, ANSWERING, 0x2563EB),
                          .applies = TO_COLORS " and solution=true",
                          HELP("The colour of the solution.")},
    [PARAM_HEATMAP] = {"heatmap", BOOLEAN(ANSWERING, false), .applies = TO_PICTURES,
                       HELP("Shades each cell by its distance from the start.")},
    [PARAM_TILE_SIZE] = {"tile_size", NUMBER(SINGLE, 16, 1, 1024),
                         .applies = "the formats tiled and tmx",
                         HELP("The pixels of a map's tile.")},
    [PARAM_FLOOR_LAYER] = {"floor_layer", BOOLEAN(SINGLE, false),
                           .applies = "the formats tiled and tmx",
                           HELP("Adds a layer with a tile wherever there is floor.")},
    [PARAM_OVERLAY] = {"overlay", BOOLEAN(SCOPE_SOLVE, false),
                       .applies = "a picture that is posted, with " TO_PICTURES,
                       HELP("Draws the route on the posted picture.")},
    [PARAM_LOOK] = {"look", CHOICE(ANSWERING, 0, look_names), .applies = "pictures and solids",
                    HELP("How the walls are drawn.")},
    [PARAM_INK] = {"ink", CHOICE(ANSWERING, 0, inks), .applies = TO_PICTURES,
                   HELP("black draws everything in black, on one plate of a press.")},
    [PARAM_MARKERS] = {"markers", CHOICE(ANSWERING, 0, markers), .applies = TO_PICTURES,
                       HELP("How the start and the goal are shown.")},
    [PARAM_START_LABEL] = {"start_label", WORDS(ANSWERING, 64),
                           .applies = TO_PICTURES ", with markers=words",
                           HELP("The word at the start. By default Start.")},
    [PARAM_GOAL_LABEL] = {"goal_label", WORDS(ANSWERING, 64),
                          .applies = TO_PICTURES ", with markers=words",
                          HELP("The word at the goal. By default Finish.")},
    [PARAM_START_ART] = {"start_art", .varies = VARIES_BY_LIST, ART(ANSWERING),
                         .applies = TO_PICTURES, HELP("An emoji, drawn beside the start.")},
    [PARAM_GOAL_ART] = {"goal_art", .varies = VARIES_BY_LIST, ART(ANSWERING),
                        .applies = TO_PICTURES, HELP("An emoji, drawn beside the goal.")},
    [PARAM_FONT] = {"font", .takes_file = true, CHOICE(ANSWERING, TYPEFACE_PLAIN, fonts),
                    .applies = TO_PICTURES,
                    HELP("child has the letter forms that beginning readers learn.")},
    [PARAM_TITLE] = {"title", WORDS(ANSWERING, 256), .applies = TO_PICTURES,
                     HELP("A heading, or the title page of a book.")},
    [PARAM_SUBTITLE] = {"subtitle", WORDS(SCOPE_MAZES, 256), .applies = TO_BOOKS,
                        HELP("Under the title, on the title page and the cover.")},
    [PARAM_AUTHOR] = {"author", WORDS(SCOPE_MAZES, 256), .applies = TO_BOOKS,
                      HELP("On the title page and the cover.")},
    [PARAM_PAPER] = {"paper", OTHER(KIND_PAPER, ANSWERING, 0), .choice = paper_names,
                     .applies = "format=pdf",
                     HELP("The size of the page: a name, or as in 6x9in or 148x210mm.")},
    [PARAM_ORIENTATION] = {"orientation", CHOICE(ANSWERING, NO_DEFAULT, orientations),
                           .applies = "format=pdf",
                           HELP(
                               "By default a single sheet of named paper turns to suit its maze.")},
    [PARAM_MARGIN] = {"margin", OTHER(KIND_LENGTH, ANSWERING, NO_DEFAULT), .applies = "format=pdf",
                      HELP("The blank edge of a page, in mm, in or pt. By default 17mm.")},
    [PARAM_GUTTER] =
        {"gutter", OTHER(KIND_LENGTH, ANSWERING, NO_DEFAULT), .applies = "format=pdf",
         HELP("What is added to the margin on the side of the spine. By default nothing.")},
    [PARAM_BLEED] =
        {"bleed", OTHER(KIND_LENGTH, ANSWERING, NO_DEFAULT), .applies = "format=pdf",
         HELP("What is added to the top, the bottom and the outer edge, to be trimmed off.")},
    [PARAM_CAPTION] = {"caption", CHOICE(ANSWERING, CAPTION_NUMBER, captions),
                       .applies = "format=pdf",
                       HELP("Above each puzzle: all that makes it again, its number, or nothing.")},
    [PARAM_PER_PAGE] = {"per_page", CHOICE(SCOPE_MAZES, 0, page_grid_names), .applies = TO_BOOKS,
                        HELP("The puzzles on each page of a book.")},
    [PARAM_ANSWERS_PER_PAGE] =
        {"answers_per_page", CHOICE(SCOPE_MAZES, NO_DEFAULT, page_grid_names),
         .applies = "a book with answers",
         HELP("The answers on each page. By default 6 or 9, and fewer for large mazes.")},
    [PARAM_FIRST] = {"first", NUMBER(SCOPE_MAZES, 1, 0, 1000000000), .applies = TO_BOOKS,
                     HELP("The number of a book's first puzzle.")},
    [PARAM_BLANK_BACKS] = {"blank_backs", BOOLEAN(SCOPE_MAZES, false), .applies = TO_BOOKS,
                           HELP("Leaves the back of each page of puzzles blank.")},
    [PARAM_PRESS] =
        {"press", BOOLEAN(ANSWERING, false), .applies = "format=pdf",
         HELP("For a printer's upload: no bookmarks or metadata, and an even number of pages.")},
    [PARAM_PART] = {"part", CHOICE(SCOPE_MAZES, PART_INTERIOR, parts), .applies = TO_BOOKS,
                    HELP("cover gives one page with the back, the spine and the front.")},
    [PARAM_THICKNESS] = {"thickness", OTHER(KIND_LENGTH, SCOPE_MAZES, NO_DEFAULT),
                         .applies = TO_BOOKS,
                         HELP("What each page adds to the cover's spine. By default 0.002252in.")},
    [PARAM_BLURB] = {"blurb", .takes_lines = true, WORDS(SCOPE_MAZES, 2000), .applies = TO_BOOKS,
                     HELP("The text on the back of the cover.")},
    [PARAM_COVER_ART] = {"cover_art", ART(SCOPE_MAZES), .applies = TO_BOOKS,
                         HELP("An emoji, drawn on the front of the cover.")},
    [PARAM_PREVIEW] = {"preview", NUMBER(ANSWERING, NO_DEFAULT, 1, 1000000000),
                       .applies = "format=pdf",
                       HELP("Gives only this page, from 1, as SVG. Its data-pages attribute is the "
                            "number of pages.")},
};

/* The rows above, with the generators' options in place of theirs. Filled once, then constant. */
static Param table[PARAM_ID_COUNT + MOST_GENERATOR_PARAMS];

/* Runs when the program or the library is loaded, and so before any thread can ask. */
__attribute__((constructor)) static void fill_table(void)
{
    Param *next = table;
    for (ParamId id = 0; id < PARAM_ID_COUNT; id++) {
        if (id == PARAM_OF_GENERATOR) {
            next += generator_params_list(&rows[id], next);
        } else {
            *next = rows[id];
            next++->id = id;
        }
    }
}

const Param *param_table(void)
{
    return table;
}

uint64_t param_fallback(ParamId id)
{
    return rows[id].fallback;
}
