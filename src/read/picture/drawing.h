#pragma once

#include "read/reading.h"

bool recognize_png(Reading *reading);
bool read_png(Reading *reading);
