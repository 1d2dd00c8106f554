/* The maze of division.c, made faster on processors that have AVX2. */
#pragma once

#include "base/avx2.h"
#include "generate/generator.h"

#if HAS_AVX2
/* Sets the north and west bits of a grid whose sides are from 2 to UINT16_MAX. Keeps no trace. */
AVX2 void division_run_avx2(const Carving *carving);
#endif
