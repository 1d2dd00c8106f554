#pragma once

#include "engine/params/parameter.h"

/* Every parameter, the generators' own included. Ends with a row that has no name. */
const Param *param_table(void);

/* The default of a parameter that is not a generator's, or NO_DEFAULT. */
uint64_t param_fallback(ParamId id);
