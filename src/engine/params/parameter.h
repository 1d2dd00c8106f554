/* One parameter: a row from which parsing, errors, help and OpenAPI all follow. */
#pragma once

#include "base/buffer.h"
#include "engine/params/size_text.h"
#include "grid/world_frame.h"

/* In the order in which they are listed, and written in a document's `query`. */
typedef enum {
    PARAM_W,
    PARAM_H,
    PARAM_SIZE,
    PARAM_FILL,
    PARAM_SEED,
    PARAM_AGE,
    PARAM_ALGORITHM,
    PARAM_OF_GENERATOR, /* stands for all the options that generators declare */
    PARAM_SHAPE,
    PARAM_OUTLINE,
    PARAM_LETTERS,
    PARAM_LEVELS,
    PARAM_WRAP,
    PARAM_WEAVE,
    PARAM_INNER,
    PARAM_UNICURSAL,
    PARAM_LOCKS,
    PARAM_CHUNK,
    PARAM_REVEAL,
    PARAM_BRAID,
    PARAM_DIFFICULTY,
    PARAM_START,
    PARAM_GOAL,
    PARAM_ENCODING,
    PARAM_CORRIDOR,
    PARAM_OPENINGS,
    PARAM_MOVES,
    PARAM_CORNERS,
    PARAM_DIAGONAL_COST,
    PARAM_RADIUS,
    PARAM_VIA,
    PARAM_SOLVER,

    PARAM_COUNT,
    PARAM_OFFSET,
    PARAM_UNIQUE,
    PARAM_SPLIT,
    PARAM_MIN_STEPS,
    PARAM_MAX_STEPS,
    PARAM_BATCH,
    PARAM_WALL,
    PARAM_LAYER,
    PARAM_COSTS,
    PARAM_UNKNOWN,
    PARAM_RESOLUTION,
    PARAM_ORIGIN,
    PARAM_NEGATE,
    PARAM_FREE_THRESH,
    PARAM_OCCUPIED_THRESH,
    PARAM_MODE,
    PARAM_UNITS,
    PARAM_INPUT,
    PARAM_PAGE,
    PARAM_START_PIXEL,
    PARAM_GOAL_PIXEL,
    PARAM_OPEN_PIXEL,
    PARAM_FORMAT,
    PARAM_BATCH_FORMAT,
    PARAM_SOLUTION,
    PARAM_PATH,
    PARAM_GRID,
    PARAM_STATS,
    PARAM_TRACE,
    PARAM_INCLUDE,
    PARAM_STYLE,
    PARAM_WALL_CHAR,
    PARAM_FLOOR_CHAR,
    PARAM_PATH_CHAR,
    PARAM_PIXELS,
    PARAM_CELL,
    PARAM_WALL_WIDTH,
    PARAM_WALL_HEIGHT,
    PARAM_BASE,
    PARAM_OUTLINES,
    PARAM_WALL_COLOR,
    PARAM_FLOOR_COLOR,
    PARAM_PATH_COLOR,
    PARAM_HEATMAP,
    PARAM_TILE_SIZE,
    PARAM_FLOOR_LAYER,
    PARAM_OVERLAY,
    PARAM_LOOK,
    PARAM_INK,
    PARAM_MARKERS,
    PARAM_START_LABEL,
    PARAM_GOAL_LABEL,
    PARAM_START_ART,
    PARAM_GOAL_ART,
    PARAM_FONT,
    PARAM_TITLE,
    PARAM_SUBTITLE,
    PARAM_AUTHOR,
    PARAM_PAPER,
    PARAM_ORIENTATION,
    PARAM_MARGIN,
    PARAM_GUTTER,
    PARAM_BLEED,
    PARAM_CAPTION,
    PARAM_PER_PAGE,
    PARAM_ANSWERS_PER_PAGE,
    PARAM_FIRST,
    PARAM_BLANK_BACKS,
    PARAM_PRESS,
    PARAM_PART,
    PARAM_THICKNESS,
    PARAM_BLURB,
    PARAM_COVER_ART,
    PARAM_PREVIEW,

    PARAM_ID_COUNT
} ParamId;

/* The commands that a parameter is meant for. */
enum { SCOPE_MAZE = 1, SCOPE_MAZES = 2, SCOPE_SOLVE = 4, SCOPE_VERIFY = 8, SCOPE_CATALOG = 16 };

typedef enum {
    KIND_NUMBER,
    KIND_DECIMAL,
    KIND_BOOLEAN,
    KIND_CHOICE,
    KIND_CHOICES, /* any of them, each a bit */
    KIND_TEXT,
    KIND_SEED,
    KIND_SIZE,
    KIND_DIFFICULTY,
    KIND_PLACE,
    KIND_POINTS,
    KIND_POSE,
    KIND_SPAN,
    KIND_CHUNK,
    KIND_PIXEL,
    KIND_LENGTH,
    KIND_PAPER,
    KIND_COLOR,
    KIND_EMOJI
} ParamKind;

/* How a parameter may differ from one maze of a batch to the next. */
typedef enum { VARIES_NOT, VARIES_BY_RANGE, VARIES_BY_LIST } Varies;

/* A chunk's x and y are kept in a Value's `number` and `height`, with this added. */
#define CHUNK_BIAS (INT64_C(1) << 31)

/* The value of a colour that is "none". */
#define NO_COLOR (UINT64_C(1) << 24)

enum { UNITS_TILES, UNITS_METRES };

#define NO_DEFAULT UINT64_MAX

typedef struct {
    const char *name, *alias;
    ParamId id;
    ParamKind kind;
    unsigned scopes;
    Varies varies;
    uint64_t fallback;                   /* the default, as Value.number, or NO_DEFAULT */
    uint64_t least, most;                /* of a number; `most` is also the bytes of a text */
    bool most_is_quota;                  /* it binds only where the limits have quotas */
    bool takes_metres;                   /* its points may be any numbers, where a body is read */
    bool takes_length;                   /* in place of its number of pixels */
    bool takes_lines;                    /* its text may have line breaks */
    bool takes_file;                     /* in a plan, a value may be a data: URL */
    bool takes_none;                     /* a colour may be NO_COLOR */
    bool remakes;                        /* a document's `query` needs it to make the maze again */
    const char *(*choice)(size_t index); /* NULL past the last */
    const char *(*choice_alias)(size_t index); /* may be NULL, or give NULL */
    const char *applies;                       /* ends the sentence "It applies to …" */
    const char *summary;
} Param;

typedef struct {
    union {
        uint64_t number; /* also a boolean, a choice's index, a colour, a length, an emoji or a
                            PlaceKind */
        double decimal;
    };
    uint64_t height; /* of a size or a paper; 0 if it has one number, or a name */
    Point point;
    Text text;         /* not copied */
    bool is_length;    /* where it might have been pixels */
    bool needs_metres; /* it has points that are not those of a grid */
    /* Its text is a data: URL, until the plan puts the font's bytes there, or sets the picture. */
    bool is_file;
    const struct PlacedImage *picture;
} Value;

/* By PlaceKind, for those that have a name. */
extern const char *const place_names[];

/* Parses one value that is not empty, or fails the task with what was expected. */
bool param_parse(Task *task, const Param *param, Text text, Value *value);

/* Whether the text is one of the words for true and false. */
bool param_is_boolean(Text text);
