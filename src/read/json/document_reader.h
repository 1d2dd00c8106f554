#pragma once

#include "read/reading.h"

bool recognize_json(Reading *reading);
bool read_json(Reading *reading);
