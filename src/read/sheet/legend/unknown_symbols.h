/* The symbols that are left: signs for a missing endpoint, a drawn path, or other floor. */
#pragma once

#include "read/sheet/legend/legend.h"

/* The last step: leaves no symbol without a role, or fails. */
bool legend_explain_the_rest(Legend *legend);
