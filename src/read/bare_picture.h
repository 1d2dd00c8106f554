/* A posted picture in which no maze is sought: it is only to be shown. */
#pragma once

#include "read/reading.h"

/* Sets the provenance's picture. False, with no error, for a body that is no picture. */
bool read_bare_picture(Task *task, Text body, const ReadOptions *options, Provenance *provenance);
