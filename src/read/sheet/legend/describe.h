/* What a reply says about the reading that won. */
#pragma once

#include "read/sheet/legend/choose.h"

/* Says in `input` how the walls were told, and warns where the reading could surprise. */
void ranking_describe(const Ranking *ranking);
