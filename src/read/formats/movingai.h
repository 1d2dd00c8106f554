#pragma once

#include "read/reading.h"

bool recognize_movingai(Reading *reading);
bool read_movingai(Reading *reading);
