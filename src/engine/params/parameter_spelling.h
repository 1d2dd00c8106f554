/* A parameter as it is written out: in a query, in help, and in OpenAPI. */
#pragma once

#include "engine/params/parameter.h"

/* Appends a value in its plainest spelling, fit for a URL. Sizes and lengths are not handled. */
void param_put_value(Buffer *out, const Param *param, Value value);

/* For help: a sentence on the range or list that it takes in this scope, after a space; or "". */
const char *param_variation(const Param *param, unsigned scope);
