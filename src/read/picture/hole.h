/* A hole in a mask, which a drawing shows as floor. */
#pragma once

#include "read/picture/sample.h"

/* Walls up a hole that would be a short cut between the marked ends, or warns of one. */
bool hole_close(Task *task, const Sample *sample);
