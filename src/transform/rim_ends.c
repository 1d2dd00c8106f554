#include "transform/rim_ends.h"

#include "grid/flood.h"
#include "grid/mesh/doorway.h"

#define PASSED_OVER INT64_MIN

static Cell first_best(const Grid *grid, const int64_t *scores)
{
    Cell best = 0;
    for (Cell cell = 1; cell < grid->size; cell++)
        best = scores[cell] > scores[best] ? cell : best;
    return best;
}

static bool touches_outer_wall(const Mesh *mesh, Cell cell)
{
    FOR_EACH_SIDE (side, mesh, cell)
        if (mesh->sides[side].twin == NO_SIDE && !mesh->sides[side].faces_hole)
            return true;
    return false;
}

/*
 * Of the best-scoring cells on the outer wall, the first with a good doorway; else the very best.
 */
static Cell best_with_doorway(const Grid *grid, int64_t *scores, Cell except)
{
    enum { MOST_TRIED = 32 };
    for (Cell cell = 0; cell < grid->size; cell++)
        if (cell == except || !touches_outer_wall(grid->mesh, cell))
            scores[cell] = PASSED_OVER;
    Cell very_best = first_best(grid, scores), cell = very_best;
    for (int tried = 0; tried < MOST_TRIED && scores[cell] != PASSED_OVER; tried++) {
        MeshDoorway doorway = mesh_doorway(grid->mesh, cell);
        if (doorway.side != NO_SIDE && !doorway.is_poor)
            return cell;
        scores[cell] = PASSED_OVER;
        cell = first_best(grid, scores);
    }
    return very_best;
}

static bool score_by_distance(Task *task, const Grid *grid, Apart apart, Cell from, int64_t *scores)
{
    const FixedVector *centers = grid->mesh->centers;
    Flood flood;
    for (Cell cell = 0; cell < grid->size; cell++)
        scores[cell] = fixed_distance(centers[from], centers[cell]);
    if (apart == APART_IN_A_LINE)
        return true;
    if (!flood_create(task, grid, grid->exits, &flood) || !flood_from(&flood, from))
        return false;
    /* Both count: by steps alone a diagonal would be far, and by the line a tail would be near. */
    for (Cell cell = 0; cell < grid->size; cell++)
        scores[cell] += flood.distance[cell] * FIXED_UNIT;
    flood_free(&flood);
    return true;
}

bool rim_ends_find(Task *task, const Grid *grid, Apart apart, Cell other_end, Cell ends[2])
{
    const FixedVector *centers = grid->mesh->centers;
    int64_t *scores = task_alloc(task, grid->size, sizeof *scores);
    Cell from = other_end == NO_CELL ? grid_last(grid) : other_end;
    for (int end = 0; scores && end < 2; end++) {
        for (Cell cell = 0; apart == APART_AS_IN_A_WORD && cell < grid->size; cell++)
            scores[cell] = (2 * end - 1) * (3 * centers[cell].x + centers[cell].y);
        if (apart != APART_AS_IN_A_WORD && !score_by_distance(task, grid, apart, from, scores))
            return false;
        bool follows = end > 0 && (other_end == NO_CELL || apart == APART_AS_IN_A_WORD);
        ends[end] = best_with_doorway(grid, scores, follows ? ends[0] : other_end);
        from = other_end == NO_CELL ? ends[end] : other_end;
    }
    if (scores && apart != APART_AS_IN_A_WORD && ends[0] > ends[1]) {
        Cell earlier = ends[1];
        ends[1] = ends[0];
        ends[0] = earlier;
    }
    task_free(task, scores);
    return task_continue(task);
}
