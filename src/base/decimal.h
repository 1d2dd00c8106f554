/* Doubles as text. The short numbers that people write are kept away from strtod and printf. */
#pragma once

#include "base/buffer.h"

/* All of the text must be one number, in JSON's form or with a bare point. It may overflow. */
bool decimal_parse(Text text, double *number);

/* A finite number, in digits that read back as exactly that. */
void decimal_put(Buffer *out, double number);
