#include "grid/mask.h"

#include "grid/flood.h"

#define PICTURE_CELLS_ACROSS 60

static uint64_t scale(uint64_t length, uint64_t numerator, uint64_t denominator)
{
    uint64_t product = 0;
    if (__builtin_mul_overflow(length, numerator, &product) || product > UINT64_MAX / 2)
        return UINT64_MAX;
    return MAX((product + denominator / 2) / MAX(denominator, 1), 1);
}

void mask_fit(const Mask *mask, const Shape *shape, uint64_t *width, uint64_t *height)
{
    uint64_t across = (uint64_t)mask->width * shape->row_pitch;
    uint64_t down = (uint64_t)mask->height * 1000;
    if (!*width && !*height) {
        if (mask->paint) {
            /* Where rows are far apart it takes more columns to give the same detail. */
            *width = scale(mask->width, 1000 + shape->row_pitch, 2000 * (uint64_t)mask->usual_cell);
        } else if (!mask->picture) {
            *width = mask->width;
            *height = mask->height;
        } else if (across >= down) {
            *width = MIN(mask->width, PICTURE_CELLS_ACROSS);
        } else {
            *height = MIN(mask->height, PICTURE_CELLS_ACROSS);
        }
    }
    if (!*width)
        *width = scale(*height, across, down);
    if (!*height)
        *height = scale(*width, down, across);
}

/* A cell is inside when at least half of the dots that it covers are. */
static bool covers(const Mask *mask, const Grid *grid, Point cell)
{
    uint64_t left = (uint64_t)cell.x * mask->width / grid->width;
    uint64_t top = (uint64_t)cell.y * mask->height / grid->height;
    uint64_t right = MAX(((uint64_t)cell.x + 1) * mask->width / grid->width, left + 1);
    uint64_t bottom = MAX(((uint64_t)cell.y + 1) * mask->height / grid->height, top + 1);
    uint64_t inside = 0;
    for (uint64_t y = top; y < bottom; y++)
        for (uint64_t x = left; x < right; x++)
            inside += mask->dots[y * mask->width + x];
    return 2 * inside >= (right - left) * (bottom - top);
}

static bool paint_dots(Task *task, const Mask *mask, Grid *grid)
{
    for (Cell cell = 0; cell < grid->level_size && !task_interrupted(task, cell); cell++)
        grid->inside[cell] = covers(mask, grid, grid_point(grid, cell));
    return task_ok(task);
}

static void warn_of_pieces(Task *task, const Mask *mask, uint32_t pieces, uint32_t kept,
                           uint32_t cells)
{
    /* A built-in one often loses a cell at a tip, which nobody would miss. */
    if (!mask->paint)
        task_warn(task,
                  "The mask is in %u separate pieces; the maze fills the largest, which has %u of "
                  "its %u cells.",
                  pieces, kept, cells);
    else if (kept < cells - cells / 20)
        task_warn(task, "At this size a part of the %s falls away. Ask for a larger w or h.",
                  mask->parameter);
}

static bool keep_largest_piece(Task *task, const Mask *mask, Grid *grid)
{
    Flood flood;
    uint32_t pieces = 0;
    if (!flood_create(task, grid, grid->exits, &flood) || !flood_regions(&flood, &pieces))
        return false;
    if (pieces > 1) {
        warn_of_pieces(task, mask, pieces, flood.reached, grid->count);
        for (Cell cell = 0; cell < grid->size; cell++)
            grid->inside[cell] = flood.distance[cell] != UNREACHED;
        grid_apply_mask(grid);
    }
    flood_free(&flood);
    return true;
}

static bool fail_empty(Task *task, const Mask *mask, const Grid *grid)
{
    if (mask->paint)
        return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, mask->parameter,
                             "Nothing is left of the %s at this size. Ask for a larger w or h.",
                             mask->parameter);
    return task_fail(task, ERROR_EMPTY_MASK,
                     "Nothing is left of the mask at %u by %u cells. Ask for a larger w or h, or "
                     "draw it with thicker lines.",
                     grid->width, grid->height);
}

bool mask_apply(Task *task, const Mask *mask, Grid *grid)
{
    memset(grid->inside, 0, grid->size);
    if (!(mask->paint ? mask->paint : paint_dots)(task, mask, grid))
        return false;
    grid_apply_mask(grid);
    if (grid->count == 0)
        return fail_empty(task, mask, grid);
    if (!keep_largest_piece(task, mask, grid))
        return false;
    for (size_t level = 1; level < grid->levels; level++) {
        memcpy(grid->inside + level * grid->level_size, grid->inside, grid->level_size);
        memcpy(grid->exits + level * grid->level_size, grid->exits, grid->level_size);
    }
    grid->count *= grid->levels;
    return true;
}
