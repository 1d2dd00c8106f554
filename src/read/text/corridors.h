#pragma once

#include "read/text/rows.h"

/* Takes back the spaces around a picture `width` wide if they are corridors. Returns its width. */
size_t rows_restore_corridors(Reading *reading, size_t width);

/* How many spaces were trimmed from the end of a row. */
size_t rows_spaces_after(const Reading *reading, Text row);
