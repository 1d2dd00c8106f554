/* All that a language model wrote, in which its final answer has to be found. */
#pragma once

#include "read/formats/route_reader.h"

/* As route_read. If there is no answer, the walk is unreadable. */
bool reply_read(const Maze *maze, Text reply, Walk *walk);
