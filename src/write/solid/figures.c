#include "write/solid/figures.h"

#include "draw/geometry.h"

/* The farthest that a straight piece may stray from its curve, in cells. */
#define TOLERANCE 0.004

static void begin(Pen *pen, Ink ink)
{
    Figures *self = (Figures *)pen;
    ink.width = ink.fill ? 0 : ink.width * self->scale;
    buffer_append(&self->layers, &ink, sizeof ink);
}

/* Ends that were worked out in different ways must be equal, for their lines to be joined. Adding
 * 0.71, and not a half, keeps the usual corners, at simple fractions, away from the edges of
 * rounding. */
static void add_point(Figures *self, Vector at)
{
    Vector point = {floor(at.x * self->scale * 16 + 0.71) / 16,
                    floor(-at.y * self->scale * 16 + 0.71) / 16};
    buffer_append(&self->points, &point, sizeof point);
}

static void add_line(Figures *self, Vector from, Vector to, bool joined)
{
    Figure figure = {(uint32_t)BUFFER_COUNT(&self->points, Vector), 2,
                     (uint32_t)BUFFER_COUNT(&self->layers, Ink) - 1};
    if (!task_ok(self->points.task))
        return;
    Ink ink = figure_ink(self, figure);
    if (ink.color != WALL_INK)
        return;
    if (ink.fill && joined) {
        BUFFER_ITEMS(&self->figures, Figure)[BUFFER_COUNT(&self->figures, Figure) - 1].count++;
    } else {
        buffer_append(&self->figures, &figure, sizeof figure);
        add_point(self, from);
    }
    add_point(self, to);
}

/* `bulge` is how far a curve lies from its chord. That falls with the square of the pieces. */
static long pieces_for(double bulge)
{
    return MAX(lround(ceil(sqrt(bulge / TOLERANCE))), 1);
}

static void stroke(Pen *pen, Stroke stroke, bool joined)
{
    long pieces = pieces_for(fabs(stroke.radius) * (1 - cos(stroke_sweep(stroke) / 2)));
    Vector from = stroke.from;
    for (long i = 1; i <= pieces; i++) {
        Vector to = i == pieces ? stroke.to : stroke_point(stroke, (double)i / (double)pieces);
        add_line((Figures *)pen, from, to, joined || i > 1);
        from = to;
    }
}

static void curve(Pen *pen, Curve curve, bool joined)
{
    Vector out = vector_minus(curve.control, vector_towards(curve.from, curve.to, 0.5));
    long pieces = pieces_for(hypot(out.x, out.y) / 2);
    Vector from = curve.from;
    for (long i = 1; i <= pieces; i++) {
        double share = (double)i / (double)pieces;
        Vector to = vector_towards(vector_towards(curve.from, curve.control, share),
                                   vector_towards(curve.control, curve.to, share), share);
        add_line((Figures *)pen, from, to, joined || i > 1);
        from = to;
    }
}

static void end(Pen *pen UNUSED)
{
}

Figures figures_begin(Task *task, double scale)
{
    return (Figures){{.begin = begin, .stroke = stroke, .curve = curve, .end = end},
                     scale,
                     {.task = task},
                     {.task = task},
                     {.task = task}};
}
