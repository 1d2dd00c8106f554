/*
 * Reads a picture in characters, one or two to a tile. It takes any text that no other reader has.
 */
#pragma once

#include "read/reading.h"

bool recognize_text(Reading *reading);
bool read_text(Reading *reading);
