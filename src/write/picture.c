#include "write/picture.h"

#include "draw/geometry.h"
#include "grid/placement.h"

#include <inttypes.h>

/* In pixels. */
#define USUAL_SIDE 1200
#define SMALLEST_TEXT 13.0

Scene picture_scene(const Report *report, const Presentation *presentation, TextMeasurer measurer,
                    double wall_width)
{
    const Grid *grid = &report->maze->grid;
    bool is_chosen = presentation->wall_width || presentation->dimensions.wall_width > 0;
    double weighted = wall_width * presentation->look->wall_weight;
    /* A look may not make a passage tighter than half of what it was. */
    if (grid_can(grid, GRID_HAS_THIN_WALLS))
        weighted = fmin(weighted, (wall_width + grid->shape->narrowest / 1000.0) / 2);
    return (Scene){
        .maze = report->maze,
        .path = report_shown_path(report),
        .palette = presentation->palette,
        .shading = palette_shading(report->maze, presentation->heatmap),
        .look = presentation->look,
        .mark_style = presentation->mark_style,
        .measurer = measurer,
        .caveat = picture_caveat(report->maze),
        .seed = report->seed,
        .wall_width = is_chosen ? wall_width : weighted,
    };
}

bool picture_check_walls(Task *task, const Grid *grid, uint32_t cell, uint32_t wall_width)
{
    uint32_t thickest = (cell * grid->shape->narrowest - 1) / 1000;
    return !grid_can(grid, GRID_HAS_THIN_WALLS) || wall_width <= thickest ||
           task_fail_with(task,
                          FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "wall_width",
                                .reason = "walls_too_thick", .limit = thickest),
                          "wall_width=%u leaves no floor in cell=%u, which includes one wall. "
                          "Make the cells larger, or the walls at most %u.",
                          wall_width, cell, thickest);
}

static void arrange(const Report *report, const Presentation *presentation, TextMeasurer measurer,
                    uint32_t cell, Picture *picture)
{
    uint32_t wall_width = presentation->wall_width ? presentation->wall_width : MAX(cell / 8, 1);
    *picture = (Picture){picture_scene(report, presentation, measurer, (double)wall_width / cell),
                         cell, wall_width};
    picture->scene.title = presentation->title;
    picture->scene.smallest_text = SMALLEST_TEXT / cell;
    scene_arrange(&picture->scene);
}

/* The largest `cell` with which the drawing would fit in the frame. */
static double cell_that_fits(const Presentation *presentation, Box drawing)
{
    Vector size = box_size(drawing);
    return fmin(presentation->frame_width / size.x, presentation->frame_height / size.y) + 1e-9;
}

bool picture_create(Task *task, const Report *report, const Presentation *presentation,
                    TextMeasurer measurer, uint32_t least_cell, Picture *picture)
{
    const Grid *grid = &report->maze->grid;
    Vector size = box_size(placement_bounds(grid));
    /* One pixel of wall and one of floor. */
    uint32_t smallest = grid_can(grid, GRID_HAS_THIN_WALLS) ? 2 : 1, cell = presentation->cell;
    bool fills_frame = !cell && presentation->frame_width;
    if (fills_frame) {
        cell = (uint32_t)cell_that_fits(presentation, placement_bounds(grid));
    } else if (!cell) {
        cell = (uint32_t)(USUAL_SIDE / fmax(size.x, size.y));
        cell = MAX(CLAMP(cell, least_cell, 32), 2 * presentation->wall_width);
    }
    arrange(report, presentation, measurer, MAX(cell, smallest), picture);
    /* Margins and words are known only once it is arranged, and may need the cell to shrink. */
    while (fills_frame && picture->cell > smallest &&
           (cell = (uint32_t)cell_that_fits(presentation, picture->scene.box)) < picture->cell)
        arrange(report, presentation, measurer, MAX(cell, smallest), picture);
    return picture_check_walls(task, grid, picture->cell, picture->wall_width);
}

const char *picture_caveat(const Maze *maze)
{
    const Grid *grid = &maze->grid;
    if (maze->lock_count || cost_has_terrain(maze))
        return maze->lock_count ? "locked" : "weighted";
    if (maze->via_count)
        return "multi-stop";
    return grid->levels > 1 || grid->wrap || grid->crossings ? layout_kind(grid_layout(grid))
                                                             : NULL;
}

bool picture_fail_too_large(Task *task, uint64_t width, uint64_t height, uint64_t max_pixels)
{
    return task_fail_with(task,
                          FACTS(ERROR_LIMIT_EXCEEDED, .parameter = "cell",
                                .reason = "too_many_pixels", .limit = max_pixels),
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
    else if (grid->mesh) /* its rows say less of its size than its bounds do */
        title = task_format(task, "%.0f×%.0f %s maze", floor(placement_bounds(grid).most.x),
                            floor(placement_bounds(grid).most.y), name);
    else
        title = task_format(task, "%u×%u %s maze", grid->width, grid->height, name);
    return title ? title : "";
}
