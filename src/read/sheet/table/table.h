#pragma once

#include "read/reading.h"

bool recognize_table(Reading *reading);
bool read_table(Reading *reading);
