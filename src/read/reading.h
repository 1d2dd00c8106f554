/*
 * A reader's workspace: the body that it is given, and what it finds there.
 *
 * A reader fills in the grid, and records what the body says of the ends. It also keeps what it saw
 * and did not understand, as notes and signs, since those decide whether an end may be guessed.
 */
#pragma once

#include "base/buffer.h"
#include "grid/maze.h"
#include "grid/provenance.h"
#include "read/formats/ros/map_options.h"

typedef struct Reader Reader;

/* What a grid's numbers stand for. */
typedef enum { NUMBERS_ARE_TILES, NUMBERS_ARE_COSTS, NUMBERS_ARE_OCCUPANCY } Numbers;

/* What the query says about the body. It overrules the body. */
typedef struct {
    const Reader *reader; /* NULL to detect it */
    Text wall;            /* empty to detect it */
    Text layer;           /* of a Tiled map; empty to detect it */
    RobotMapOptions robot_map;
    bool values_are_costs, unknown_is_floor;
    bool is_line;        /* of a batch, and so it may have an id */
    bool is_for_queries; /* which have ends of their own, so that the maze gets none */
    /* Only a shortest way of straight steps is wanted, so tiles off that way change nothing. */
    bool only_route_matters;
    bool has_start, has_goal;
    Point start, goal;
    bool has_start_pixel, has_goal_pixel, has_open_pixel;
    Point start_pixel, goal_pixel, open_pixel;
    RuleChoice rule;
    uint32_t page; /* of a PDF, from 1; 0 if it is not given */
    uint32_t max_cells;
    uint64_t max_pixels;
} ReadOptions;

typedef enum {
    SIGN_LONE,  /* a mark that is taken for an end, if just enough ends are missing */
    SIGN_SPARE, /* one of a few alike, which are only offered as ends */
    SIGN_TRAIL, /* a piece of a drawn path */
    SIGN_LABEL, /* a word beside the maze, with S or G for its glyph */
} SignKind;

/* Something in the maze that is neither wall, floor nor a usual marker. */
typedef struct {
    SignKind kind;
    uint32_t glyph;
    Point at;
    const char *where; /* in the body, or NULL */
} ReadSign;

typedef struct {
    Buffer points; /* one for the start; for the goals, any number */
    EndSource source;
} ReadEnd;

typedef struct {
    /* What is given. */
    Task *task;
    const ReadOptions *options;
    Text whole;        /* the decoded body, in which errors count their lines */
    Text body;         /* the part of it that holds the maze */
    struct Rows *rows; /* that part as lines, once rows_of has been called */
    bool is_text;      /* and not a picture, or another binary file */
    Numbers numbers;

    /* What is found. Of a grid of tiles a reader sets only `inside`; reader.c joins them. */
    Maze maze;
    Provenance provenance;
    struct PostedPicture *picture; /* NULL unless the body is one */

    /* What the body states, which the query may overrule before it is put on the maze. */
    RuleChoice rule;
    ReadEnd ends[END_COUNT];
    Buffer via;   /* Point records */
    Buffer locks; /* two Points each: the door, and its key */

    /* What an end may be guessed from. */
    Buffer notes; /* a Text for each title, comment or line of code that was skipped */
    Buffer signs; /* ReadSign records */
    Buffer gaps;  /* of a cell maze: a Point for each opening in the outer wall */
} Reading;

/*
 * Fails the task with the line and column of `where`, a pointer into the body or NULL. `about` is
 * the parameter that would settle it, or "".
 */
#define reading_fail(reading, where, code, about, ...)                                             \
    (reading_report(reading, where, code, about, __VA_ARGS__), task_failed())
#define reading_fail_with(reading, where, facts, ...)                                              \
    task_fail_with((reading)->task, reading_locate(reading, where, facts), __VA_ARGS__)
/* As reading_fail, but it yields nothing. It spares each caller the code that builds Facts. */
void reading_report(const Reading *reading, const char *where, ErrorCode code, const char *about,
                    const char *format, ...) PRINTF_LIKE(5);
Facts reading_locate(const Reading *reading, const char *where, Facts facts);

/* From 1; 0 if `where` is not in the body. */
size_t reading_line(const Reading *reading, const char *where);
size_t reading_column(const Reading *reading, const char *where);

/*
 * To rewrite the body from `from` on: append to the buffer, which begins with the line breaks that
 * keep the numbers of the lines, and then put it in the body's place.
 */
Buffer reading_begin_copy(const Reading *reading, const char *from);
bool reading_use_copy(Reading *reading, const Buffer *copy);

/* Keeps the first lines of skipped text, in case they are a legend or give an end. */
void reading_add_note(Reading *reading, Text text);

/* These fail if the maze would have more cells than the limit, or none. */
bool reading_check_size(const Reading *reading, uint64_t size);
bool reading_create_grid(Reading *reading, const Shape *shape, uint64_t width, uint64_t height);
bool reading_lay_out(Reading *reading, Layout layout);

/* For a message: [x, y], or [x, y, z] where the level matters. */
Excerpt reading_point(const Reading *reading, Point point);

/* `end` is START or GOAL. A start replaces the one before it; goals add up. */
void reading_mark_end(Reading *reading, size_t end, Point point, EndSource source);

void reading_add_sign(Reading *reading, ReadSign sign);

/* The rule of movement: the query's, else the body's, else four moves. */
Rule reading_rule(const Reading *reading);

/* Whether the query or the body has given START, or GOAL. */
bool reading_has_end(const Reading *reading, size_t end);
bool reading_has_endpoints(const Reading *reading);

/* Fails for a passage from `at` that the cell `beyond` lacks. `way` names its direction. */
bool reading_refuse_one_sided(const Reading *reading, Point at, const char *way, Point beyond);

/* For a square cell maze: opens one side of a cell, which on the border makes a gap. */
void reading_open_side(Reading *reading, Point cell, unsigned direction);
