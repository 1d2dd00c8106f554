/* Reads rows of values, as a spreadsheet saves them or a program prints them. */
#pragma once

#include "read/reading.h"

bool recognize_table(Reading *reading);
bool read_table(Reading *reading);
