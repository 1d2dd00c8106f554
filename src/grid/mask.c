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
        if (!mask->picture) {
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

static bool keep_largest_piece(Task *task, Grid *grid)
{
    Flood flood;
    uint32_t pieces = 0;
    if (!flood_create(task, grid, grid->exits, &flood) || !flood_regions(&flood, &pieces))
        return false;
    if (pieces > 1) {
        task_warn(task,
                  "The mask is in %u separate pieces; the maze fills the largest, which has %u of "
                  "its %u cells.",
                  pieces, flood.reached, grid->count);
        for (Cell cell = 0; cell < grid->size; cell++)
            grid->inside[cell] = flood.distance[cell] != UNREACHED;
        grid_apply_mask(grid);
    }
    flood_free(&flood);
    return true;
}

bool mask_apply(Task *task, const Mask *mask, Grid *grid)
{
    for (Cell cell = 0; cell < grid->size; cell++) {
        if (task_interrupted(task, cell))
            return false;
        grid->inside[cell] = covers(mask, grid, grid_point(grid, cell));
    }
    grid_apply_mask(grid);
    if (grid->count == 0)
        return task_fail(task, ERROR_EMPTY_MASK,
                         "Nothing is left of the mask at %u by %u cells. Ask for a larger w or h, "
                         "or draw it with thicker lines.",
                         grid->width, grid->height);
    return keep_largest_piece(task, grid);
}
