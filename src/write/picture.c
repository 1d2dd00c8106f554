#include "write/picture.h"

#include "draw/geometry.h"
#include "grid/paper.h"

#include <inttypes.h>

#define PLEASANT_SIDE 1200

bool picture_create(Task *task, const Report *report, const Presentation *presentation,
                    uint32_t least_cell, Picture *picture)
{
    const Grid *grid = &report->maze->grid;
    Vector size = box_size(paper_bounds(grid));
    uint32_t cell = presentation->cell;
    if (!cell) {
        cell = (uint32_t)(PLEASANT_SIDE / fmax(size.x, size.y));
        cell = MAX(CLAMP(cell, least_cell, 32), 2 * presentation->wall_width);
    }
    if (grid_can(grid, GRID_HAS_THIN_WALLS)) /* one pixel of wall and one of floor */
        cell = MAX(cell, 2);
    uint32_t wall_width = presentation->wall_width ? presentation->wall_width : MAX(cell / 8, 1);
    uint32_t thickest = (cell * grid->shape->narrowest - 1) / 1000;
    if (grid_can(grid, GRID_HAS_THIN_WALLS) && wall_width > thickest)
        return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "wall_width",
                             "wall_width=%u leaves no floor in cell=%u, which includes one wall. "
                             "Make the cells larger, or the walls at most %u.",
                             wall_width, cell, thickest);
    Scene scene = {report->maze, report_shown_path(report), presentation->palette,
                   presentation->heatmap, (double)wall_width / cell};
    *picture = (Picture){scene, cell, wall_width};
    return true;
}

bool picture_fail_too_large(Task *task, uint64_t width, uint64_t height, uint64_t max_pixels)
{
    return task_fail_for(task, ERROR_LIMIT_EXCEEDED, "cell",
                         "The picture would be %" PRIu64 " by %" PRIu64 " pixels; the limit is "
                         "%" PRIu64 " in all, and %d a side for shapes other than square. Ask for "
                         "a smaller cell or maze, or for format=svg.",
                         width, height, max_pixels, MAX_SMOOTH_SIDE);
}

const char *picture_title(Task *task, const Grid *grid)
{
    const char *name = grid->shape->name, *title = NULL;
    if (grid_can(grid, GRID_HAS_RINGS))
        title = task_format(task, "%u-ring %s maze", grid->height, name);
    else if (grid->levels > 1)
        title = task_format(task, "%u×%u %s maze on %u levels", grid->width, grid->height, name,
                            grid->levels);
    else
        title = task_format(task, "%u×%u %s maze", grid->width, grid->height, name);
    return title ? title : "";
}
