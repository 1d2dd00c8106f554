#include "write/png.h"

#include "write/png_exact.h"
#include "write/png_smooth.h"

bool write_png(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    if (!task_expect_slow(task))
        return false;
    return grid_can(&report->maze->grid, GRID_SHOWS_AS_TILES)
               ? write_exact_png(task, report, presentation, out)
               : write_smooth_png(task, report, presentation, out);
}
