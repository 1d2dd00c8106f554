/* How a posted maze was read, which a document reports as its `input`. */
#pragma once

#include "grid/world_frame.h"

/* For arrays with an element for each end. */
enum { START, GOAL, END_COUNT };

/* How a start or a goal was found. */
typedef enum {
    END_NOT_FOUND,
    END_FROM_QUERY,  /* a parameter gave it */
    END_FROM_FIELD,  /* the body gave its coordinates */
    END_FROM_FORMAT, /* the body's format always has it there */
    END_FROM_MARKER, /* a symbol or a mark in the maze */
    END_FROM_GAP,    /* an opening in the outer wall */
    END_FROM_CORNER,
    END_FROM_INNER_CORNER, /* just within the outer wall */
    END_FROM_CENTER,
    END_SOURCE_COUNT
} EndSource;

/* The words that documents and messages use. NULL for END_NOT_FOUND. */
extern const char *const end_source_names[END_SOURCE_COUNT];

typedef struct {
    const char *format, *walls; /* a keyword and a short phrase, which live as long as the task */
    EndSource start, goal;
    const struct PostedPicture *picture; /* NULL unless the body is one */
    bool is_occupancy;                   /* the body is a robot's map */
    bool has_layers;                     /* it is a Tiled map */
    const WorldFrame *world;             /* NULL unless places are in metres */
} Provenance;

static inline bool end_source_is_corner(EndSource source)
{
    return source == END_FROM_CORNER || source == END_FROM_INNER_CORNER;
}
