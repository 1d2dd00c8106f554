/* Archives in the WebDataset layout: a picture and a document for each maze, under its number. */
#pragma once

#include "base/buffer.h"
#include "write/report.h"

bool tar_write_sample(Task *task, const Report *report, const Presentation *presentation,
                      Buffer *out);

/* The name has fewer than 100 bytes. */
bool tar_put_file(Buffer *out, const char *name, Text content);

void tar_renumber_sample(char *bytes, size_t size, uint64_t number);
bool tar_put_end(Buffer *out);
