#include "write/png/png.h"

#include "write/picture.h"
#include "write/png/png_exact.h"
#include "write/png/png_smooth.h"

bool write_png(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    if (!task_expect_slow(task))
        return false;
    Markers markers = presentation->mark_style.markers;
    bool is_bare =
        presentation->look == looks && (markers == MARKERS_SHAPES || markers == MARKERS_NONE) &&
        !presentation->palette.is_black && !presentation->title && !report->maze->lock_count &&
        (!report->maze->via_count || report->maze->grid.size > MAX_CAIRO_CELLS);
    bool exact = is_bare && grid_can(&report->maze->grid, GRID_SHOWS_AS_TILES);
    return (exact ? write_exact_png : write_smooth_png)(task, report, presentation, out);
}
