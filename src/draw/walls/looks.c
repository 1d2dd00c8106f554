/*
 * Each look has two cases. In a grid of tiles, walls are runs of whole tiles. In a maze of cells
 * they are lines, which a look may pass through a filter from filters.h on their way to the pen.
 */
#include "draw/walls/looks.h"

#include "draw/geometry.h"
#include "draw/walls/chains.h"
#include "draw/walls/filters.h"
#include "draw/walls/inset.h"
#include "draw/walls/mesh_looks.h"
#include "draw/walls/rock.h"
#include "draw/walls/tubes.h"

#define ROUNDING 0.45

/* Calls `draw` with the first and the last tile of each run of wall, along rows or down columns. */
static void each_wall_run(const WallContext *context, bool down,
                          void (*draw)(Pen *pen, Vector first, Vector last))
{
    const Grid *grid = context->grid;
    size_t lines = down ? grid->width : grid->height, length = down ? grid->height : grid->width;
    size_t step = down ? grid->width : 1;
    for (size_t line = 0; line < lines && task_continue(context->task); line++) {
        const uint8_t *floor = grid->inside + line * (down ? 1 : grid->width);
        for (size_t at = 0; at < length; at++) {
            size_t first = at;
            while (at < length && !floor[at * step])
                at++;
            Vector ends[] = {{(double)first, (double)line}, {(double)at - 1, (double)line}};
            if (at > first && down)
                draw(context->pen, (Vector){ends[0].y, ends[0].x}, (Vector){ends[1].y, ends[1].x});
            else if (at > first)
                draw(context->pen, ends[0], ends[1]);
        }
    }
}

static void draw_block(Pen *pen, Vector first, Vector last)
{
    pen_box(pen, (Box){first, {last.x + 1, last.y + 1}});
}

static void draw_capsule(Pen *pen, Vector first, Vector last)
{
    /* Not every viewer draws a line of no length. */
    pen->stroke(pen, (Stroke){{first.x + 0.499, first.y + 0.5}, {last.x + 0.501, last.y + 0.5}, 0},
                false);
}

static void draw_hatching(Pen *pen, Vector first, Vector last)
{
    draw_block(pen, first, last);
    for (long half = 0; half <= 2 * lround(last.x - first.x); half++) {
        double x = first.x + (double)half / 2;
        pen->stroke(pen, (Stroke){{x + 0.05, first.y + 0.9}, {x + 0.45, first.y + 0.1}, 0}, false);
    }
}

/* The lines of a maze of cells, and their ink. With `apart`, straight runs are not merged. */
static bool collect_lines(const WallContext *context, bool apart, Buffer *strokes, Ink *ink)
{
    const Grid *grid = context->grid;
    *strokes = (Buffer){.task = context->task};
    *ink = (Ink){"walls", context->palette.wall, false, context->wall_width,
                 grid_can(grid, GRID_HAS_RIGHT_ANGLES)};
    if (!grid->crossings)
        return (apart ? walls_collect_sides : walls_collect)(grid, context->doorways, strokes);
    ink->width = inset_edge_width(context->wall_width);
    return inset_collect(grid, context->doorways, strokes);
}

/* In a weave, so that what lies between passages cannot be taken for one. */
static void shade_ground(const WallContext *context)
{
    if (!context->grid->crossings)
        return;
    pen_begin(context->pen,
              (Ink){"ground", color_mix(context->palette.floor, context->palette.wall, 30), true,
                    0.02, true});
    inset_draw_ground(context->task, context->grid, context->doorways, context->pen);
    context->pen->end(context->pen);
}

static bool draw_pale_rock(const WallContext *context)
{
    Pen *pen = context->pen;
    Palette palette = context->palette;
    pen_begin(pen, (Ink){"rock", color_mix(palette.floor, palette.wall, 12), true});
    each_wall_run(context, false, draw_block);
    pen->end(pen);
    Buffer edges = {.task = context->task};
    bool ok =
        walls_collect(context->grid, NULL, &edges) &&
        strokes_draw(&edges, (Ink){"walls", palette.wall, false, 1.5 * context->wall_width, true},
                     pen);
    buffer_free(&edges);
    return ok;
}

static bool draw_plain(const WallContext *context)
{
    Pen *pen = context->pen;
    if (rock_is_to_be_pale(context))
        return draw_pale_rock(context);
    if (!grid_can(context->grid, GRID_HAS_THIN_WALLS)) {
        pen_begin(pen, (Ink){"walls", context->palette.wall, true, 0.04, .square_ends = true});
        each_wall_run(context, false, draw_block);
        pen->end(pen);
        return task_ok(context->task);
    }
    shade_ground(context);
    Buffer strokes;
    Ink ink;
    bool ok = collect_lines(context, false, &strokes, &ink) && strokes_draw(&strokes, ink, pen);
    buffer_free(&strokes);
    return ok;
}

static bool draw_round(const WallContext *context)
{
    if (rock_is_to_be_pale(context))
        return draw_pale_rock(context);
    if (!grid_can(context->grid, GRID_HAS_THIN_WALLS)) {
        pen_begin(context->pen, (Ink){"walls", context->palette.wall, false, 1.02});
        each_wall_run(context, false, draw_capsule);
        each_wall_run(context, true, draw_capsule);
        context->pen->end(context->pen);
        return task_ok(context->task);
    }
    Buffer strokes;
    Ink ink;
    Rounder rounder = rounder_for(context->pen, ROUNDING);
    bool ok = collect_lines(context, true, &strokes, &ink) &&
              strokes_draw_chained(&strokes, ink, &rounder.pen);
    buffer_free(&strokes);
    return ok;
}

static bool draw_sketch(const WallContext *context)
{
    const Grid *grid = context->grid;
    if (!grid_can(grid, GRID_HAS_THIN_WALLS)) {
        Sketcher hand = sketcher_for(context->pen, context->seed, 0.06);
        WallContext shaky = *context;
        shaky.pen = &hand.pen;
        pen_begin(shaky.pen, (Ink){"walls", context->palette.wall, false, 0.1});
        each_wall_run(&shaky, false, draw_hatching);
        hand.pen.end(&hand.pen);
        return task_ok(context->task);
    }
    Buffer strokes;
    Ink ink;
    bool ok = collect_lines(context, false, &strokes, &ink);
    shade_ground(context);
    /* Small enough that two walls which lean together take under half of the narrowest gap. */
    double gap = grid->crossings ? 2 * INSET : grid->shape->narrowest / 1000.0;
    double wobble = fmin(0.075, (gap - ink.width) / 7);
    /* Gone over twice, the second time more lightly. */
    for (uint64_t pass = 0; ok && pass < 2; pass++) {
        Sketcher hand = sketcher_for(context->pen, random_fold(context->seed, pass), wobble);
        ok = strokes_draw(&strokes, ink, &hand.pen);
        ink = (Ink){"retraced", ink.color, false, 0.45 * ink.width};
    }
    buffer_free(&strokes);
    return ok;
}

const Look looks[] = {
    {"plain", draw_plain, mesh_look_plain, 1, 0, 0, 1, true,
     HELP("Straight lines and sharp corners.")},
    {"round", draw_round, mesh_look_plain, 1.6, 0, ROUNDING, 2, true,
     HELP("Bold walls with soft corners.")},
    {"tubes", tubes_draw, mesh_look_tubes, 0.7, TUBE_WIDTH, TUBE_ROUNDING, 4, false,
     HELP("The passages as winding pipes, with no walls between them.")},
    {"sketch", draw_sketch, mesh_look_sketch, 0.75, 0, ROUNDING, 5, false,
     HELP("As if drawn by hand; the seed decides each wobble.")},
    {0},
};
