/* What an algorithm did, step by step. Wherever a trace is taken, NULL means that none is kept. */
#pragma once

#include "base/buffer.h"
#include "grid/grid.h"

/* Events are a small multiple of the cells, so a limit on the grid bounds the trace. */
#define MAX_TRACED_SIZE 262144

/* A random walk has no such bound, so only its beginning is kept. */
#define MAX_TRACED_STEPS 65536

typedef enum {
    EVENT_OPEN,
    EVENT_CLOSE,
    EVENT_STEP,
    EVENT_VISIT,
    EVENT_RETREAT,
    EVENT_FILL
} EventKind;

typedef struct {
    EventKind kind;
    Cell cell;
    Cell other; /* across the wall; NO_CELL in a solver's event */
} Event;

typedef struct {
    Buffer events;
    bool starts_open;
    uint64_t steps; /* of a random walk, whether kept or not */
} Trace;

static inline void trace_wall(Trace *trace, EventKind kind, Cell cell, Cell other)
{
    if (RARELY(trace))
        buffer_append(&trace->events, &(Event){kind, cell, other}, sizeof(Event));
}

static inline void trace_cell(Trace *trace, EventKind kind, Cell cell)
{
    trace_wall(trace, kind, cell, NO_CELL);
}

static inline void trace_step(Trace *trace, Cell from, Cell to)
{
    if (RARELY(trace) && trace->steps++ < MAX_TRACED_STEPS)
        trace_wall(trace, EVENT_STEP, from, to);
}
