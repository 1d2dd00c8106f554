/*
 * The parameters of one job. A front end adds them as names and values; the engine then takes each
 * one that has an effect, and whatever is never taken draws a warning.
 */
#pragma once

#include "engine/limits.h"
#include "engine/param_table.h"

typedef struct {
    const Param *param;
    Value value;
    bool taken;
} Given;

typedef struct {
    unsigned scope;
    bool has_quotas;
    Buffer given; /* Given records, in the table's order */
} Params;

Params params_begin(Task *task, unsigned scope, const Limits *limits);

/* Parses and keeps one. An empty value counts as none. The text must outlive the job. */
bool params_add(Params *params, Text name, Text text);

/* Of two rows with one name, the one in this scope. NULL if there is none. */
const Param *params_row(const Params *params, Text name);

bool params_given(const Params *params, ParamId id);

/* The value or its default. */
Value params_peek(const Params *params, ParamId id);

/* The same, noting that the parameter has an effect. */
Value params_take(Params *params, ParamId id);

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
