/*
 * A mesh holds each curve as short straight pieces, and a Rounder makes them smooth again. The rim
 * is drawn once more and bolder, so that the silhouette is the first thing seen. Holes are shaded,
 * so that none is taken for a room.
 */
#include "draw/walls/mesh_looks.h"

#include "draw/geometry.h"
#include "draw/walls/chains.h"
#include "draw/walls/filters.h"
#include "draw/walls/mesh_walls.h"
#include "draw/walls/tubes.h"

/* How far from each bend the Rounder begins. */
#define SMOOTHING 0.12

/* The rim is this much bolder than the other walls, up to a width that leaves its passages room. */
#define RIM_WEIGHT 1.6
#define BOLDEST_RIM 0.26

/* Fills the loops of the rim that are round holes, or else all of them. */
static bool shade(const WallContext *context, bool only_holes, unsigned percent)
{
    const Mesh *mesh = context->grid->mesh;
    uint8_t *done = task_zalloc(context->task, mesh->side_count, 1);
    bool has_begun = false;
    for (uint32_t first = 0; done && first < mesh->side_count; first++) {
        const MeshSide *own = &mesh->sides[first];
        if (own->twin != NO_SIDE || done[first] || (only_holes && !own->faces_hole))
            continue;
        if (!has_begun)
            pen_begin(context->pen,
                      (Ink){"ground",
                            color_mix(context->palette.floor, context->palette.wall, percent), true,
                            .has_holes = !only_holes});
        has_begun = true;
        for (uint32_t side = first; !done[side]; side = mesh->sides[side].next_on_rim) {
            mesh_walls_trace_side(mesh, side, side != first, context->pen);
            done[side] = 1;
        }
    }
    if (has_begun)
        context->pen->end(context->pen);
    task_free(context->task, done);
    return task_continue(context->task);
}

/* Moves a place by noise that changes smoothly, so that a curve wavers and is not made jagged. */
static Vector wavered(Vector at, uint64_t seed, double wobble)
{
    Vector scaled = {1.3 * at.x, 1.3 * at.y}, corner = {floor(scaled.x), floor(scaled.y)};
    for (int down = 0; down <= 1; down++) {
        for (int across = 0; across <= 1; across++) {
            Vector node = {corner.x + across, corner.y + down};
            at =
                vector_step(at, sketcher_stray(seed, node),
                            wobble * (1 - fabs(scaled.x - node.x)) * (1 - fabs(scaled.y - node.y)));
        }
    }
    return at;
}

static bool draw_layer(const WallContext *context, bool only_rim, Ink ink, uint64_t seed,
                       double wobble)
{
    Buffer strokes = {.task = context->task};
    Rounder rounder = rounder_for(context->pen, SMOOTHING);
    if (!mesh_walls_collect(context->grid, context->doorways, only_rim, &strokes))
        return false;
    for (size_t i = 0;
         wobble > 0 && i < BUFFER_COUNT(&strokes, Stroke) && !task_interrupted(context->task, i);
         i++) {
        Stroke *stroke = &BUFFER_ITEMS(&strokes, Stroke)[i];
        *stroke =
            (Stroke){wavered(stroke->from, seed, wobble), wavered(stroke->to, seed, wobble), 0};
    }
    bool ok = strokes_draw_chained(&strokes, ink, &rounder.pen);
    buffer_free(&strokes);
    return ok;
}

static bool draw_walls(const WallContext *context, double wobble)
{
    Color color = context->palette.wall;
    double width = context->wall_width, rim = fmin(RIM_WEIGHT * width, fmax(width, BOLDEST_RIM));
    return shade(context, true, 30) &&
           draw_layer(context, false, (Ink){"walls", color, false, width}, context->seed, wobble) &&
           draw_layer(context, true, (Ink){"rim", color, false, rim}, context->seed, wobble);
}

bool mesh_look_plain(const WallContext *context)
{
    return draw_walls(context, 0);
}

bool mesh_look_sketch(const WallContext *context)
{
    double wobble =
        fmin(0.09, (context->grid->shape->narrowest / 1000.0 - context->wall_width) / 4);
    return draw_walls(context, wobble) &&
           draw_layer(context, false,
                      (Ink){"retraced", context->palette.wall, false, 0.45 * context->wall_width},
                      random_mix(context->seed + 1), wobble);
}

/* Tubes have no outer wall, so the silhouette lies behind them as a tint. */
bool mesh_look_tubes(const WallContext *context)
{
    return shade(context, false, 22) && tubes_draw(context);
}
