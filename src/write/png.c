#include "write/png.h"

#include "write/png_exact.h"
#include "write/png_smooth.h"

bool write_png(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    if (!task_expect_slow(task))
        return false;
    bool is_bare = presentation->look == looks &&
                   presentation->mark_style.markers == MARKERS_SHAPES &&
                   !presentation->palette.is_black && !presentation->title;
    bool exact = is_bare && grid_can(&report->maze->grid, GRID_SHOWS_AS_TILES);
    return (exact ? write_exact_png : write_smooth_png)(task, report, presentation, out);
}
