/* The parameter table, as OpenAPI's parameters and schemas. */
#pragma once

#include "base/json.h"
#include "engine/commands/commands.h"

/* Lists the command's parameters in an OpenAPI operation, from their table. */
void openapi_add_parameters(Task *task, cJSON *operation, const Command *command);
