#include "grid/masks/mask.h"

#include "grid/flood.h"

#define PICTURE_CELLS_ACROSS 60

/* length * numerator / denominator, rounded and at least 1; UINT64_MAX if it is too large. */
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

/* The dots that a row or a column of cells covers. */
typedef struct {
    uint32_t first, end;
} Band;

static Band band_of(uint32_t index, uint32_t cells, uint32_t dots)
{
    uint32_t first = (uint32_t)((uint64_t)index * dots / cells);
    return (Band){first, MAX((uint32_t)((index + UINT64_C(1)) * dots / cells), first + 1)};
}

/* A cell is inside when at least one in so many of the dots that it covers is. */
enum { HALF = 2, FINEST_SHARE = 16 };

typedef struct {
    unsigned one_in;
    uint64_t dots, kept; /* that are inside: under any cell, and under those that are inside too */
} Coverage;

static bool covers(const Mask *mask, Band across, Band down, Coverage *coverage)
{
    uint64_t inside = 0;
    for (size_t y = down.first; y < down.end; y++)
        for (size_t x = across.first; x < across.end; x++)
            inside += mask->dots[y * mask->width + x] & DOT_INSIDE;
    bool is_inside = coverage->one_in * inside >=
                     (uint64_t)(across.end - across.first) * (down.end - down.first);
    coverage->dots += inside;
    coverage->kept += is_inside ? inside : 0;
    return is_inside;
}

static bool paint_dots(Task *task, const Mask *mask, Coverage *coverage, Grid *grid)
{
    size_t width = grid->width;
    Band above = {0};
    for (uint32_t y = 0; y < grid->height && !task_interrupted_within(task, y * width, width);
         y++) {
        uint8_t *row = grid->inside + y * width;
        Band down = band_of(y, grid->height, mask->height);
        if (down.first == above.first && down.end == above.end)
            memcpy(row, row - width, width);
        else
            for (uint32_t x = 0; x < width; x++)
                row[x] = covers(mask, band_of(x, grid->width, mask->width), down, coverage);
        above = down;
    }
    return task_ok(task);
}

void mask_warn_of_pieces(Task *task, const Mask *mask, uint32_t pieces, uint32_t kept,
                         uint32_t cells)
{
    /* A built-in one often loses a cell at a tip, which nobody would miss. */
    if (!mask->paint)
        task_warn(task, NOTICE("mask_in_pieces", .count = pieces),
                  "The mask is in %u separate pieces; the maze fills the largest, which has %u of "
                  "its %u cells.",
                  pieces, kept, cells);
    else if (kept < cells - cells / 20)
        task_warn(task, NOTICE("silhouette_cropped", .parameter = mask->parameter),
                  "At this size a part of the %s falls away. Ask for a larger w or h.",
                  mask->parameter);
}

static bool keep_largest_piece(Task *task, const Mask *mask, Grid *grid)
{
    FloodExtent first;
    if (!flood_extent(task, grid, grid_first(grid), &first) || first.reached == grid->count)
        return task_ok(task);
    Flood flood;
    uint32_t pieces = 0;
    if (!flood_create(task, grid, grid->exits, &flood) || !flood_regions(&flood, &pieces))
        return false;
    mask_warn_of_pieces(task, mask, pieces, flood.reached, grid->count);
    for (Cell cell = 0; cell < grid->size; cell++)
        grid->inside[cell] = flood.distance[cell] != UNREACHED;
    grid_apply_mask(grid);
    flood_free(&flood);
    return true;
}

bool mask_fail_empty(Task *task, const Mask *mask, Layout layout)
{
    if (mask->paint)
        return task_fail_with(task,
                              FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = mask->parameter,
                                    .reason = "silhouette_vanishes"),
                              "Nothing is left of the %s at this size. Ask for a larger w or h.",
                              mask->parameter);
    return task_fail_with(
        task, FACTS(ERROR_EMPTY_MASK, .reason = "silhouette_vanishes"),
        "Nothing is left of the mask at %u by %u cells. Ask for a larger w or h, or "
        "draw it with thicker lines.",
        (unsigned)layout.width, (unsigned)layout.height);
}

/* A cell needs ever fewer dots, down to one in `finest`, until most of the mask is kept. */
static bool paint(Task *task, const Mask *mask, unsigned finest, Grid *grid)
{
    memset(grid->inside, 0, grid->size);
    Coverage coverage = {HALF};
    if (mask->paint ? !mask->paint(task, mask, grid) : !paint_dots(task, mask, &coverage, grid))
        return false;
    while (coverage.one_in < finest && 4 * coverage.kept < 3 * coverage.dots) {
        coverage = (Coverage){2 * coverage.one_in};
        if (!paint_dots(task, mask, &coverage, grid))
            return false;
    }
    grid_apply_mask(grid);
    return grid->count > 0 || mask_fail_empty(task, mask, grid_layout(grid));
}

bool mask_paint_figure(Task *task, const Mask *mask, Grid *grid)
{
    return paint(task, mask, FINEST_SHARE, grid);
}

bool mask_apply(Task *task, const Mask *mask, Grid *grid)
{
    if (!paint(task, mask, HALF, grid) || !keep_largest_piece(task, mask, grid))
        return false;
    for (size_t level = 1; level < grid->levels; level++) {
        memcpy(grid->inside + level * grid->level_size, grid->inside, grid->level_size);
        memcpy(grid->exits + level * grid->level_size, grid->exits, grid->level_size);
    }
    grid->count *= grid->levels;
    return true;
}
