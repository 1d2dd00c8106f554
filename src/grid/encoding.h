/* The ways in which a maze document holds its grid. */
#pragma once

typedef enum { ENCODING_PASSAGES, ENCODING_TILES, ENCODING_GRAPH, ENCODING_UNSTATED } Encoding;

/* The last is NULL. */
extern const char *const encoding_names[ENCODING_UNSTATED + 1];
