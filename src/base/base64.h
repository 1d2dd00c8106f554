/* Bytes as text, in the base64 of RFC 4648. */
#pragma once

#include "base/buffer.h"

bool base64_encode(Text bytes, Buffer *out);

/*
 * Skips blanks and padding. `stray` gets the first character that is neither those nor a digit, and
 * is empty if there is none. False only if the buffer's task has failed.
 */
bool base64_decode(Text text, Buffer *out, Text *stray);
