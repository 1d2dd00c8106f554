/* The route drawn on the picture that was posted. */
#pragma once

#include "write/report.h"

/* Each appends a whole file. The report must be of a posted picture. */
bool overlay_write_png(Task *task, const Report *report, const Presentation *presentation,
                       Buffer *out);
bool overlay_write_svg(Task *task, const Report *report, const Presentation *presentation,
                       Buffer *out);
bool overlay_write_pdf(Task *task, const Report *report, const Presentation *presentation,
                       Buffer *out);
