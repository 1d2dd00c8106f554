/* The maze document, and the parts of it that other replies have too. */
#pragma once

#include "base/json.h"
#include "write/report.h"

bool write_document(Task *task, const Report *report, const Presentation *presentation,
                    Buffer *out);

void document_add_cost(Task *task, cJSON *parent, const char *key, double cost);
void document_add_directions(cJSON *parent, Layout layout);

/* Adds the task's warnings, if it has any. */
void document_add_warnings(const Task *task, cJSON *parent);
