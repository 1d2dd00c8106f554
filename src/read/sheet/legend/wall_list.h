/* The parameter `wall` for a sheet: how its value is read, and which values a refusal offers. */
#pragma once

#include "read/sheet/legend/legend.h"

/* Whether `wall` lists numbers, as in 100,-1, and not characters, as in #~ or 12 for two digits. */
bool wall_list_has_numbers(const Sheet *sheet, Text wall);

/* Takes the next entry of such a list. False if it is not a number or a boolean. */
bool wall_list_next_number(Text *list, double *value);

/*
 * After a failure: if the sheet has just two symbols beside its markers, offers each of them as the
 * wall, first the one that has more of the border.
 */
void wall_list_offer_either(const Legend *legend);

/*
 * After a failure: offers the legend's walls with and without the symbols that have no role. If
 * those are more than two, no reading is likelier than another, and none is offered.
 */
void wall_list_offer_unknown(const Legend *legend);
