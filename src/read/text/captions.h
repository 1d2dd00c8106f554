#pragma once

#include "read/text/rows.h"

/* Drops titles and notes above and below a picture, and then its indentation. */
bool captions_strip(Reading *reading);
