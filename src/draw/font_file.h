/* The checks that a posted font passes before any text is set in it. */
#pragma once

#include "base/task.h"
#include "base/text.h"

bool font_file_check(Task *task, Text file);
