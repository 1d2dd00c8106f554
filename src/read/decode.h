#pragma once

#include "read/reading.h"

/* Unwraps and decodes the body. Refuses the kinds of file that no reader takes. */
bool decode_body(Reading *reading, Task *task, Text body, const ReadOptions *options);
