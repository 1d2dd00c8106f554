#pragma once

#include "read/text/rows.h"

/* Drops titles and notes above and below a picture, and then its indentation. */
bool rows_keep_picture(Reading *reading);
