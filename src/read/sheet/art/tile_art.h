#pragma once

#include "read/reading.h"

bool recognize_text(Reading *reading);
bool read_text(Reading *reading);
