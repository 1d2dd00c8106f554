/* Sizes and lengths as a parameter spells them: 20x10, 12mm or 6x9in. */
#pragma once

#include "base/text.h"

/* Lengths are kept in a unit that divides both of these. */
#define UNITS_A_POINT 1270000
#define UNITS_A_MILLIMETRE 3600000

/* Two whole numbers from 1; or one, which leaves `height` as it was. */
bool param_to_size(Text text, uint64_t *width, uint64_t *height);

/* A number and its unit, which only 0 may do without. The length is in UNITS_A_POINT. */
bool param_to_length(Text text, uint64_t *length);

/* Whether it ends in the unit of a length. */
bool param_has_unit(Text text);

/* Two lengths above 0. The first may leave its unit to the second. */
bool param_to_paper_size(Text text, uint64_t *width, uint64_t *height);
