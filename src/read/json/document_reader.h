/* Reads the maze document, or any other object with a grid. */
#pragma once

#include "read/reading.h"

/* `json` is an object that json_check has passed. */
bool json_read_document(Reading *reading, Text json);
