/* The first step of reading any body. */
#pragma once

#include "read/reading.h"

/* Begins the reading, with a text as UTF-8. Refuses the kinds of file that no reader takes. */
bool decode_body(Reading *reading, Task *task, Text body, const ReadOptions *options);
