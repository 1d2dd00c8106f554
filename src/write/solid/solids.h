/* The writers that work from a maze's footprint. */
#pragma once

#include "write/report.h"

#define MAX_SOLID_CELLS 65536

bool write_stl(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
bool write_glb(Task *task, const Report *report, const Presentation *presentation, Buffer *out);
bool write_dxf(Task *task, const Report *report, const Presentation *presentation, Buffer *out);

/* In place of look_draw: gives the pen the same walls as closed outlines, in one filled layer. */
bool draw_wall_outlines(const Look *look, const WallContext *context);
