/* The query's side of answering: what to solve, what to add, and how to write it. */
#pragma once

#include "api/call.h"
#include "api/params.h"
#include "write/writer.h"

typedef struct {
    const Writer *writer;
    Look look;
    const Solver *solver; /* NULL for the default */
    bool shows_solution, stats, trace;

    /* Settled by answer_fit. */
    bool to_tiles; /* a maze of cells is solved and shown as its tiles, */
    Rule rule;     /* under this rule */
} Answer;

/* `hides_solution` is the default for `solution`. */
void answer_parse(const Call *call, Params *params, const Writer *writer, bool hides_solution,
                  Answer *answer);

/* Checks the answer against the kind and size of the maze, which need not exist yet. */
bool answer_fit(Call *call, Params *params, const Shape *shape, uint32_t width, uint32_t height,
                Answer *answer);

/* Fills in the report's maze, solution, statistics and solver's trace. */
bool answer_solve(Call *call, Task *task, const Answer *answer, Maze *maze, Report *report);

/* Writes the body and the headers that describe it. */
bool answer_write(Call *call, const Params *params, const Answer *answer, const Report *report,
                  Buffer *out);

/* For a body that has no place for warnings. */
void answer_add_warning_headers(Call *call);

/* NULL unless the answer has a trace. */
Trace *answer_new_trace(Task *task, const Answer *answer);

RuleChoice answer_rule_choice(const Params *params);

/* The rule with the query's changes, taking the parameters that matter under it. */
Rule answer_take_rule(Params *params, Rule rule);

const Writer *answer_writer_named(const char *name);
