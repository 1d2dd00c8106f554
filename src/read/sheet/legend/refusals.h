/* Why a sheet was not read, with the readings that the user could have meant. Each fails. */
#pragma once

#include "read/sheet/legend/choose.h"

/* The leader leaves a symbol without a role. */
bool refuse_unexplained(Ranking *ranking);

/* No reading is a clear winner. */
bool refuse_unclear(Ranking *ranking);

/* The leader has an end on a wall. The reading must have its grid, and not yet its markers. */
bool refuse_end_in_wall(Ranking *ranking);
