/*
 * Which cells there are, and which of them touch, is settled on a raster. That needs only integers,
 * and no silhouette, however ragged, can tangle it. The steps, each in a file of its own:
 *
 *   raster, pieces, widen   the silhouette as one piece, with no part too thin for a corridor
 *   rim                     its edge, to a fraction of a pixel
 *   flow, sites             a point for each cell, in curved rows that follow that edge
 *   voronoi, trace          the pixels nearest to each point, and their borders as a mesh
 *   short_sides, even_out   sides of about one length
 *   finish, judge           centres, which sides can be passed, and whether to try again
 *
 * Each step is part of the promise that a seed keeps its maze, down to its constants and the order
 * of its loops. Sides between cells are straight here; transform/curve_walls.c bends them.
 */
#include "grid/organic/organic.h"

#include "grid/flood.h"
#include "grid/mesh/mesh_grid.h"
#include "grid/organic/draft.h"
#include "grid/organic/pieces.h"
#include "grid/organic/sites.h"
#include "grid/organic/widen.h"

#include <stdlib.h>

static bool prepare(Task *task, Layout layout, const Mask *mask, Raster *raster)
{
    Pieces pieces;
    bool changed = false;
    if (!raster_create(task, mask, layout, raster))
        return false;
    raster->depth = task_alloc(task, raster_size(raster), 1);
    if (!raster->depth || !mask)
        return raster->depth && raster_measure(task, raster);
    if (!pieces_keep_largest(task, raster, &pieces))
        return false;
    if (!pieces.kept)
        return mask_fail_empty(task, mask, layout);
    int64_t unit = (int64_t)raster->scale * raster->scale;
    if (pieces.kept < pieces.all - pieces.all / 100)
        mask_warn_of_pieces(task, mask, pieces.count, (uint32_t)((pieces.kept + unit / 2) / unit),
                            (uint32_t)((pieces.all + unit / 2) / unit));
    return raster_measure(task, raster) && widen_thin_parts(task, raster, &changed) &&
           (!changed ||
            (pieces_keep_largest(task, raster, &pieces) && raster_measure(task, raster)));
}

static void shift(FixedVector *places, uint32_t count, FixedVector origin)
{
    for (uint32_t i = 0; i < count; i++)
        places[i] = fixed_minus(places[i], origin);
}

/* The drawing is the layout's rectangle, and whatever a widened part adds to it. */
static void frame(const Draft *draft, Layout layout)
{
    Mesh *mesh = draft->mesh;
    int64_t margin = 2 * (int64_t)draft->raster->margin;
    FixedVector least = raster_place(draft->raster, margin, margin);
    FixedVector most = {least.x + (int64_t)layout.width * FIXED_UNIT,
                        least.y + (int64_t)layout.height * FIXED_UNIT};
    for (const RimPoint *point = draft->rim->points; point < draft->rim->points + draft->rim->count;
         point++) {
        least = (FixedVector){MIN(least.x, point->at.x), MIN(least.y, point->at.y)};
        most = (FixedVector){MAX(most.x, point->at.x), MAX(most.y, point->at.y)};
    }
    mesh->size = fixed_minus(most, least);
    shift(mesh->centers, mesh->cell_count, least);
    shift(mesh->corners, mesh->corner_count, least);
    shift(mesh->bends, mesh->bend_count, least);
}

typedef struct {
    uint32_t band, x;
    Cell cell;
} Rank;

static int compare_ranks(const void *one, const void *other)
{
    const Rank *a = one, *b = other;
    if (a->band != b->band)
        return a->band < b->band ? -1 : 1;
    return (a->x != b->x ? a->x < b->x : a->cell < b->cell) ? -1 : a->cell != b->cell;
}

/* A row is the cells whose centres lie in one band, a unit high, from left to right. */
static bool sort_into_rows(Task *task, Mesh *mesh, Buffer *row_starts)
{
    Rank *ranks = task_alloc(task, mesh->cell_count, sizeof *ranks);
    Cell *order = task_alloc(task, mesh->cell_count, sizeof *order);
    if (!ranks || !order)
        return false;
    for (Cell cell = 0; cell < mesh->cell_count; cell++)
        ranks[cell] = (Rank){(uint32_t)(mesh->centers[cell].y / FIXED_UNIT),
                             (uint32_t)mesh->centers[cell].x, cell};
    qsort(ranks, mesh->cell_count, sizeof *ranks, compare_ranks);
    for (Cell cell = 0; cell < mesh->cell_count; cell++) {
        order[cell] = ranks[cell].cell;
        if (cell == 0 || ranks[cell].band != ranks[cell - 1].band)
            buffer_append(row_starts, &cell, sizeof cell);
    }
    task_free(task, ranks);
    bool ok = buffer_append(row_starts, &mesh->cell_count, sizeof(Cell)) &&
              mesh_rearrange(task, mesh, order);
    task_free(task, order);
    return ok;
}

static void free_draft(Draft *draft)
{
    const Mesh *mesh = draft->mesh;
    void *spent[] = {mesh->first_sides, mesh->sides, mesh->centers,
                     mesh->corners,     mesh->bends, draft->rim_points};
    for (size_t i = 0; i < COUNT_OF(spent); i++)
        task_free(draft->task, spent[i]);
    draft->flaws.size = 0;
    draft->badness = 0;
}

static bool make_draft(Draft *draft, const Voronoi *voronoi)
{
    return voronoi_grow(voronoi) && draft_trace(draft, voronoi) && draft_even_out(draft, true) &&
           draft_remove_short_sides(draft) && draft_even_out(draft, false) && draft_finish(draft) &&
           draft_judge(draft);
}

static bool copy_into(Buffer *copy, const void *bytes, size_t size)
{
    copy->size = 0;
    return buffer_append(copy, bytes, size);
}

/*
 * A flaw is bad luck in where a few sites lie. Those are disturbed, and the rest come out as
 * before. After a draft that is worse than the best so far, it goes back to the best.
 */
static bool make_best_draft(Draft *draft, Voronoi *voronoi, Random random)
{
    enum { CELLS_IN_ALL = 900000, MOST_DRAFTS = 32 };
    Buffer sites = {.task = draft->task}, flaws = {.task = draft->task};
    uint64_t least = UINT64_MAX;
    for (uint32_t left = CLAMP(CELLS_IN_ALL / voronoi->count, 2, MOST_DRAFTS);
         make_draft(draft, voronoi); left--) {
        bool is_best = draft->badness <= least;
        if (is_best && (!draft->badness || left == 1))
            return true;
        if (is_best) {
            least = draft->badness;
            if (!copy_into(&sites, voronoi->sites, voronoi->count * sizeof(int32_t)) ||
                !copy_into(&flaws, draft->flaws.data, draft->flaws.size))
                return false;
        } else {
            /* The list never gives back room, so they fit. */
            memcpy(voronoi->sites, sites.data, sites.size);
            voronoi->count = (uint32_t)BUFFER_COUNT(&sites, int32_t);
        }
        free_draft(draft);
        if (left == 1)
            return make_draft(draft, voronoi);
        if ((!is_best && !voronoi_grow(voronoi)) ||
            !voronoi_disturb(voronoi, BUFFER_ITEMS(&flaws, FixedVector),
                             BUFFER_COUNT(&flaws, FixedVector), &random))
            return false;
    }
    return false;
}

/* No known silhouette fails this, but generators rely on it. */
static bool check_joined(Task *task, const Grid *grid)
{
    Flood flood;
    if (!flood_create(task, grid, grid->exits, &flood) || !flood_from(&flood, 0))
        return false;
    bool is_joined = flood.reached == grid->size;
    flood_free(&flood);
    return is_joined ||
           task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "seed",
                         "The cells of this seed do not hang together. Try another seed or size.");
}

bool organic_create(Task *task, Grid *grid, Layout layout, const Mask *mask, uint64_t seed)
{
    Raster raster;
    Rim rim;
    Voronoi voronoi;
    Buffer sites = {.task = task}, row_starts = {.task = task};
    Draft draft = {task, &raster, &rim, task_alloc(task, 1, sizeof(Mesh)), .flaws.task = task};
    Random random = random_stream(seed, STREAM_CELLS);
    if (!draft.mesh || !prepare(task, layout, mask, &raster) || !rim_trace(task, &raster, &rim))
        return false;
    if (!sites_scatter(&raster, &rim, &random, &sites) ||
        !voronoi_create(&raster, &sites, &voronoi) || !make_best_draft(&draft, &voronoi, random))
        return false;
    frame(&draft, layout);
    voronoi_free(&voronoi);
    numbering_free(&rim.cracks);
    task_free(task, raster.cover);
    task_free(task, raster.depth);
    task_free(task, rim.points);
    task_free(task, draft.rim_points);
    return sort_into_rows(task, draft.mesh, &row_starts) &&
           mesh_make_grid(task, draft.mesh, layout.shape, BUFFER_ITEMS(&row_starts, Cell),
                          (uint32_t)BUFFER_COUNT(&row_starts, Cell) - 1, grid) &&
           check_joined(task, grid);
}

uint64_t organic_least_memory(Layout layout)
{
    /* A pixel's cover, its depth and its owner. */
    Raster raster = raster_for(layout);
    return (2 + sizeof(Cell)) * (uint64_t)raster.width * (uint64_t)raster.height;
}

uint64_t organic_work(Layout layout)
{
    enum { CELLS_FOR_A_UNIT = 150, CELLS_FOR_A_PIXEL = 1 };
    if (!layout_can(layout, GRID_HAS_MESH))
        return 0;
    Raster raster = raster_for(layout);
    return CELLS_FOR_A_UNIT * layout_size(layout) +
           CELLS_FOR_A_PIXEL * (uint64_t)raster_size(&raster);
}
