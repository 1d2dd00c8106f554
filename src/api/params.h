/* The query's parameters: one table that parses them, explains them and describes them. */
#pragma once

#include "base/buffer.h"
#include "generate/recipe.h"

/* Those up to PARAM_SOLVER shape a document's maze, and are repeated in its `query`. */
typedef enum {
    PARAM_W,
    PARAM_H,
    PARAM_SIZE,
    PARAM_SEED,
    PARAM_ALGORITHM,
    PARAM_BIAS,
    PARAM_DENSITY,
    PARAM_SOLVABLE,
    PARAM_SHAPE,
    PARAM_BRAID,
    PARAM_DIFFICULTY,
    PARAM_START,
    PARAM_GOAL,
    PARAM_ENCODING,
    PARAM_MOVES,
    PARAM_CORNERS,
    PARAM_DIAGONAL_COST,
    PARAM_SOLVER,

    PARAM_COUNT,
    PARAM_WALL,
    PARAM_INPUT,
    PARAM_FORMAT,
    PARAM_BATCH_FORMAT,
    PARAM_SOLUTION,
    PARAM_GRID,
    PARAM_STATS,
    PARAM_TRACE,
    PARAM_STYLE,
    PARAM_WALL_CHAR,
    PARAM_FLOOR_CHAR,
    PARAM_PATH_CHAR,
    PARAM_CELL,
    PARAM_WALL_WIDTH,
    PARAM_WALL_COLOR,
    PARAM_FLOOR_COLOR,
    PARAM_PATH_COLOR,
    PARAM_HEATMAP,
    PARAM_PAPER,
    PARAM_PER_PAGE,

    PARAMS_IN_ALL
} ParamId;

enum { SCOPE_MAZE = 1, SCOPE_MAZES = 2, SCOPE_SOLVE = 4, SCOPE_VERIFY = 8, SCOPE_CATALOG = 16 };

typedef enum {
    KIND_NUMBER,
    KIND_BOOLEAN,
    KIND_CHOICE,
    KIND_TEXT,
    KIND_SEED,
    KIND_SIZE,
    KIND_DIFFICULTY,
    KIND_PLACE,
    KIND_COLOR
} ParamKind;

#define NO_DEFAULT UINT64_MAX

typedef struct {
    const char *name, *alias;
    ParamKind kind;
    unsigned scopes;
    uint64_t fallback;                   /* the default, as Value.number, or NO_DEFAULT */
    uint64_t least, most;                /* of a number; `most` is also the bytes of a text */
    const char *(*choice)(size_t index); /* NULL past the last */
    const char *applies;                 /* ends the sentence "It applies to …" */
    const char *summary;
} Param;

extern const Param param_table[PARAMS_IN_ALL];

typedef struct {
    uint64_t number; /* also a boolean, a choice's index, a colour, or a PlaceKind */
    uint64_t second; /* the height of a size; NO_DEFAULT if it has one number */
    Point point;
    Text text;
} Value;

typedef struct {
    uint64_t given, taken; /* a bit for each parameter */
    Value values[PARAMS_IN_ALL];
} Params;

bool params_parse(Task *task, Text query, unsigned scope, Params *params);

/* Parses one value that is not empty. */
bool param_parse(Task *task, const Param *param, Text text, Value *value);

static inline bool params_given(const Params *params, ParamId id)
{
    return params->given >> id & 1;
}

/* The value or its default. */
static inline Value params_peek(const Params *params, ParamId id)
{
    return params_given(params, id) ? params->values[id]
                                    : (Value){.number = param_table[id].fallback};
}

/* The same, noting that the parameter has an effect: any that is never taken draws a warning. */
static inline Value params_take(Params *params, ParamId id)
{
    params->taken |= UINT64_C(1) << id;
    return params_peek(params, id);
}

static inline unsigned params_number(Params *params, ParamId id)
{
    return (unsigned)params_take(params, id).number;
}

void params_warn_untaken(Task *task, const Params *params);

/* Equal for two queries that differ only in spelling and order. */
uint64_t params_hash(const Params *params, uint64_t hash);

/* Appends the value in its plainest spelling. */
void param_put_value(Buffer *out, const Param *param, Value value);
