/* A hole in a mask, which a drawing shows as floor. */
#pragma once

#include "read/picture/sample.h"

/*
 * An end beside a hole is drawn with a door into it. If both ends are, the hole looks like a short
 * cut. Walls it up where the rest is a perfect maze without it, and warns in either case.
 */
bool hole_close(Task *task, const Sample *sample);
