/* Parts of the maze document that other replies have too. */
#pragma once

#include "base/json.h"
#include "grid/shape.h"

void document_add_cost(Task *task, cJSON *parent, const char *key, double cost);
void document_add_directions(cJSON *parent, const Shape *shape);

/* Adds the task's warnings, if it has any. */
void document_add_warnings(const Task *task, cJSON *parent);
