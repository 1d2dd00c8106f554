/* Finds the rows of a table among its titles, sizes, labels and notes. */
#pragma once

#include "read/sheet/table/separator.h"

/* Whether a line holds nothing: no value, or only a rule or brackets. */
bool headings_is_empty(Text line, char separator);

/* Narrows the rows to the values. Also says whether each row still begins with a label. */
bool headings_strip(Rows *rows, const TableForm *form, bool *has_row_labels);
