/* A maze document, read by the rules in docs/api.md and with none of the product's code. */
#pragma once

#include "support/api.h"

enum { MOVE_UP = 8, MOVE_DOWN, MOVES };

/* A document's cells by number, and for each the cell that each move leads to, or -1. */
typedef struct {
    const cJSON *document;
    int width, height, levels, size, count, passages;
    int *bits;
    int (*next)[MOVES];
} Graph;

int graph_cell(const Graph *graph, const cJSON *point);

Graph graph_of(const cJSON *document);

Graph graph_for(const char *query);

/* From the start to the goal. Asserts that all cells are joined, by passages that go both ways. */
int graph_shortest_steps(const Graph *graph);

int graph_loops(const Graph *graph);

/* Asserts that the solution is legal. Returns how many of its steps use the counted move. */
int graph_check_path(const Graph *graph, int counted);
