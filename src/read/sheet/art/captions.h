/* Tells a picture in characters from the titles, notes and spacing around it. */
#pragma once

#include "read/sheet/rows.h"

/* Drops titles and notes above and below a picture, and then its indentation. */
bool captions_strip(Reading *reading);
