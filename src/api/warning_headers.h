/* Warnings about a reply whose format has no place for them. */
#pragma once

#include "api/response.h"
#include "base/task.h"

/* Adds the first few: each as a Maze-Warning, and all of those as the JSON of Maze-Notices. */
void warning_headers_add(Task *task, Response *response, const Message *const *warnings,
                         size_t count);
