/* Sizes and lengths as a parameter spells them: 20x10, 12mm or 6x9in. */
#pragma once

#include "engine/params/parameter.h"

/* One whole number from 1, into `number`; or two, with the second in `height`. */
bool param_to_size(Text text, Value *value);

/* A number and its unit, which only 0 may do without. The length is in UNITS_A_POINT. */
bool param_to_length(Text text, uint64_t *length);

/* Whether it ends in the unit of a length. */
bool param_has_unit(Text text);

/* Two lengths above 0, into `number` and `height`. The first may leave its unit to the second. */
bool param_to_paper_size(Text text, Value *value);
