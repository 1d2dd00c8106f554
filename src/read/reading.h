/*
 * A reader's workspace: the body that it is given, and what it finds there.
 *
 * A reader fills in the grid, and records what the body says of the ends. It also records what it
 * saw and did not understand, such as a lone sign or a note with two numbers. find_ends.c needs
 * that to decide whether a missing end may be guessed.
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
    bool has_start, has_goal;
    Point start, goal;
    bool has_start_pixel, has_goal_pixel, has_open_pixel;
    Point start_pixel, goal_pixel, open_pixel;
    RuleChoice rule;
    uint32_t page; /* of a PDF, from 1; 0 if it is not given */
    uint32_t max_cells;
    uint64_t max_pixels;
} ReadOptions;

/* An outer wall is whole if it has no more gaps than a way in and a way out. */
enum { USUAL_DOORS = 2 };

/* More unexplained signs than this are a drawn path or an ornament, and not candidates for ends. */
enum { MOST_MARKS = 3 };

/* An opening in the outer wall that is only there because a short row was padded. */
typedef struct {
    Point opening;
    const char *where; /* the end of that row in the body */
} PaddedGap;

typedef struct {
    Task *task;
    const ReadOptions *options;
    Text whole;   /* the decoded body, in which errors count their lines */
    Text body;    /* the part of it that holds the maze */
    Buffer notes; /* a Text for each title, comment or line of code that was skipped */
    Text *lines;  /* once rows_split has been called */
    Text *rows;   /* those of the lines that are the maze */
    size_t line_count, row_count;
    bool is_text;               /* and not a picture, or another binary file */
    bool captions_are_stripped; /* from the rows */

    struct PostedPicture *picture; /* NULL unless the body is one */
    Provenance followed;           /* of a picture that was solved without a grid */

    Grid grid; /* for tiles a reader sets only `inside`; reader.c joins them */
    Numbers numbers;
    const Terrain *terrain; /* may be NULL */
    uint8_t *water;         /* as a Maze has it */
    double radius;
    bool has_layers;   /* the body is a Tiled map */
    const char *walls; /* how walls were told from floor, in words for the reply */
    /* The value of `wall` that would swap walls and floor, where that is worth suggesting. */
    const char *other_wall;
    RuleChoice rule;
    bool states_start, states_goal; /* in a member, which overrules the grid's markers */

    Buffer start, goals, via; /* Point records */
    EndSource start_source, goal_source;
    Chunk *chunk; /* NULL unless the body says that it is one */
    Buffer locks; /* two Points each: the door, and its key */
    Buffer gaps;  /* of a cell maze: a Point for each opening in the outer wall */

    /* What may be an endpoint, and so stands in the way of guessing one. */
    Point marks[MOST_MARKS]; /* places with a sign that has no known meaning */
    size_t mark_count;       /* may exceed MOST_MARKS */
    bool has_passed_over, has_drawn_path;
    bool drawn_to_corner[2];  /* a drawn path nears the top left; the bottom right */
    const char *stray_member; /* an unknown JSON member that looks like a point */
    Text stray_note;          /* a skipped line that seems to give a point */
    Point passed_over;        /* the first sign that was taken for floor */

    /* Short rows whose padding opened the outer wall: how many, and the first two. */
    size_t padded_gap_count;
    PaddedGap padded_gaps[2];
} Reading;

/*
 * Fails the task with the line and column of `where`, a pointer into the body or NULL. `about` is
 * the parameter that would settle it, or "".
 */
#define reading_fail(reading, where, code, about, ...)                                             \
    reading_fail_with(reading, where, FACTS(code, .parameter = (about)), __VA_ARGS__)
#define reading_fail_with(reading, where, facts, ...)                                              \
    task_fail_with((reading)->task, reading_locate(reading, where, facts), __VA_ARGS__)
Facts reading_locate(const Reading *reading, const char *where, Facts facts);

/* After a failure, offers to read the body again with this value of the parameter `wall`. */
void reading_offer_wall(const Reading *reading, const char *wall);

/* From 1; 0 if `where` is not in the body. */
size_t reading_line(const Reading *reading, const char *where);
size_t reading_column(const Reading *reading, const char *where);

/*
 * To rewrite the body from `from` on: append to the buffer, which begins with the line breaks that
 * keep the numbers of the lines, and then put it in the body's place.
 */
Buffer reading_begin_copy(const Reading *reading, const char *from);
bool reading_use_copy(Reading *reading, const Buffer *copy);

/* Keeps skipped text, line by line, in case it is a legend. Only so much of it is kept. */
void reading_add_note(Reading *reading, Text text);

/* These fail if the maze would have more cells than the limit, or none. */
bool reading_check_size(const Reading *reading, uint64_t size);
bool reading_create_grid(Reading *reading, const Shape *shape, uint64_t width, uint64_t height);
bool reading_lay_out(Reading *reading, Layout layout);

/* For a message: [x, y], or [x, y, z] where the level matters. */
Excerpt reading_point(const Reading *reading, Point point);

/* A start replaces the one before it; goals add up. */
void reading_mark_start(Reading *reading, Point point, EndSource source);
void reading_mark_goal(Reading *reading, Point point, EndSource source);

/* Notes a sign with no known meaning, which may stand for an end that is otherwise missing. */
void reading_add_mark(Reading *reading, Point point);

/* Notes a sign that was taken for floor, which is worth a warning if an endpoint is guessed. */
void reading_pass_over(Reading *reading, Point point);

/* Notes that a row ended early at `where`, and so left an opening in the outer wall. */
void reading_add_padded_gap(Reading *reading, Point opening, const char *where);

/* Notes a place on a drawn path, which endpoints that are guessed will have to agree with. */
void reading_add_drawn(Reading *reading, Point point);

/* Whether the query or the body has given both endpoints. */
bool reading_has_endpoints(const Reading *reading);

/* How many of the tiles in a row of the grid are floor. */
size_t reading_floor_in_row(const Reading *reading, size_t y);

/* For a square cell maze: opens one side of a cell, which on the border makes a gap. */
void reading_open_side(Reading *reading, Point cell, unsigned direction);
