/* A parameter as it is written out: in a query, in help, and in OpenAPI. */
#pragma once

#include "engine/params/parameter.h"

/* Appends a value in its plainest spelling, fit for a URL. It is not a size or a length. */
void param_put_value(Buffer *out, const Param *param, Value value);

/* A sentence, after a space, on the range or the list that it takes in that scope; or "". */
const char *param_variation(const Param *param, unsigned scope);
