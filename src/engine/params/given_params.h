/*
 * The parameters that one job was given.
 *
 * They are added as names and texts, and each is parsed at once by its row of the parameter table.
 * The engine then reads them in one of two ways. To peek only reads a value. To take also notes
 * that the parameter has an effect on this job. At the end, each one that was given and never taken
 * draws a warning, so no list of which parameters apply to what has to be kept.
 *
 * In a batch a value may be a series: a range such as 5..20, or a list such as hex,square. Each
 * maze gets a copy of the parameters with its own value from each series.
 */
#pragma once

#include "engine/limits.h"
#include "engine/params/parameter_table.h"

typedef struct {
    const Param *param;
    Value value; /* in a range or a list, the first */
    bool taken;
    /* A range's two ends, or a list's entries; none for a single value. */
    Value *series;
    size_t series_count;
    bool is_spelled_out; /* a document's query has it, even if it is the default */
} Given;

typedef struct {
    unsigned scope;           /* the SCOPE_ of the command */
    bool has_quotas;          /* as in Limits */
    Buffer given;             /* Given records, in the table's order */
    bool has[PARAM_ID_COUNT]; /* most are not given, and this spares the search for them */
    bool is_of_plan;          /* from a book's plan, where a value may be a data: URL */
} Params;

Params params_begin(Task *task, unsigned scope, const Limits *limits);

/* Parses and keeps one. An empty value counts as none. The text must outlive the job. */
bool params_add(Params *params, Text name, Text text);

/*
 * Adds one that another stands for, unless it was given. Either way it is taken and spelled out,
 * so that a query means the same whatever the other would imply.
 */
bool params_imply(Params *params, Text name, const char *text);

/* Once all have been added: refuses points with a sign or a fraction, unless they are in metres. */
bool params_check_units(const Params *params);

/* The table's row for a name or an alias, or NULL. Of two with one name, the one in this scope. */
const Param *params_lookup(const Params *params, Text name);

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

bool params_was_taken(const Params *params, ParamId id);

/* Takes one whose value is a small number, a boolean or the index of a choice. */
static inline unsigned params_number(Params *params, ParamId id)
{
    return (unsigned)params_take(params, id).number;
}

/* Takes one of a generator's own options, which have names but no ParamId of their own. */
unsigned params_take_option(Params *params, const char *name, unsigned fallback);

void params_warn_untaken(Task *task, const Params *params);

/* Appends "&name=value" for each that is needed to make the maze again, and is not the default. */
void params_put_query(const Params *params, Buffer *query);

/* Folds them into `hash`. Requests that differ only in spelling and order get the same result. */
uint64_t params_hash(const Params *params, uint64_t hash);

/* Whether any is a range or a list. */
bool params_vary(const Params *params);

/* A copy for maze `index` of `count`, in which each range and list has given its one value. */
bool params_for_maze(Task *task, const Params *params, uint64_t index, uint64_t count, Params *one);

/* A copy that can be added to and taken from. It is for a single maze, so none may vary. */
static inline bool params_copy(Task *task, const Params *params, Params *copy)
{
    return params_for_maze(task, params, 0, 1, copy);
}

/*
 * Adds a deep copy of each of the defaults that `params` lacks, except those for which `skips` is
 * true. `skips` may be NULL.
 */
bool params_inherit(Params *params, const Params *defaults,
                    bool (*skips)(const Params *params, ParamId id));

/* Marks as taken each that is taken in `other`, which is a copy that a part of the job used. */
void params_mark_taken(Params *params, const Params *other);
