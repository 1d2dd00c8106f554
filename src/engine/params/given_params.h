/*
 * The parameters of one job. A front end adds them as names and values; the engine then takes each
 * one that has an effect, and whatever is never taken draws a warning.
 */
#pragma once

#include "engine/limits.h"
#include "engine/params/parameter_table.h"

typedef struct {
    const Param *param;
    Value value; /* in a range or a list, the first */
    bool taken;
    /* A range's two ends, or a list's entries; none for a single value. */
    const Value *series;
    size_t series_count;
} Given;

typedef struct {
    unsigned scope;
    bool has_quotas;
    Buffer given;             /* Given records, in the table's order */
    bool has[PARAM_ID_COUNT]; /* most are not given, and this spares the search for them */
} Params;

Params params_begin(Task *task, unsigned scope, const Limits *limits);

/* Parses and keeps one. An empty value counts as none. The text must outlive the job. */
bool params_add(Params *params, Text name, Text text);

/* Of two rows with one name, the one in this scope. NULL if there is none. */
const Param *params_row(const Params *params, Text name);

static inline bool params_given(const Params *params, ParamId id)
{
    return params->has[id];
}

/* The value or its default. */
Value params_peek(const Params *params, ParamId id);

/* The same, noting that the parameter has an effect. */
Value params_take(Params *params, ParamId id);

static inline Value params_take_if(Params *params, ParamId id, bool has_effect)
{
    return has_effect ? params_take(params, id) : params_peek(params, id);
}

static inline unsigned params_number(Params *params, ParamId id)
{
    return (unsigned)params_take(params, id).number;
}

/* Takes one of a generator's own options. */
unsigned params_take_option(Params *params, const char *name, unsigned fallback);

void params_warn_untaken(Task *task, const Params *params);

/* Appends "&name=value" for each that was taken, remakes the maze, and is not the default. */
void params_put_remaking(const Params *params, Buffer *query);

/* Equal for two requests that differ only in spelling and order. */
uint64_t params_hash(const Params *params, uint64_t hash);

/* Whether any is a range or a list. */
bool params_vary(const Params *params);

/* A copy for maze `index` of `count`, in which each range and list has given its one value. */
bool params_for_maze(Task *task, const Params *params, uint64_t index, uint64_t count, Params *one);

/* Copies, with all that they point to, those defaults that are not given and
 * that `skips` lets by. */
bool params_inherit(Params *params, const Params *defaults,
                    bool (*skips)(const Params *params, ParamId id));

/* Takes each that the other has taken. */
void params_take_like(Params *params, const Params *other);
