/* The maze document, and the parts of it that other replies have too. */
#pragma once

#include "base/json.h"
#include "write/report.h"

bool write_document(Task *task, const Report *report, const Presentation *presentation,
                    Buffer *out);

/* The reply to many queries of one maze: its document without grid and ends, and `results`. */
bool write_results(Task *task, const Report *report, const char *results, Buffer *out);

/* The outcome, and the solution if it is shown. */
void document_add_outcome(Task *task, cJSON *document, const Report *report,
                          const Presentation *presentation);

void document_add_cost(Task *task, cJSON *parent, const char *key, const Maze *maze, double cost);
void document_add_directions(cJSON *parent, Layout layout);
