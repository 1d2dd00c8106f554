/* What an algorithm did, step by step. Wherever a trace is taken, NULL means that none is kept. */
#pragma once

#include "base/buffer.h"
#include "grid/grid.h"

/* Events are a small multiple of the cells, so a limit on the grid bounds the trace. */
#define MAX_TRACED_SIZE 262144

typedef enum { EVENT_OPEN, EVENT_CLOSE, EVENT_VISIT, EVENT_RETREAT, EVENT_FILL } EventKind;

typedef struct {
    EventKind kind;
    Cell cell;
    Cell other; /* across the wall; NO_CELL in a solver's event */
} Event;

typedef struct {
    Buffer events;
    bool starts_open;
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
