#include "draw/walls/filters.h"

#include "draw/geometry.h"

static void rounder_begin(Pen *pen, Ink ink)
{
    ink.square_ends = false;
    pen_begin(((Rounder *)pen)->next, ink);
}

/* Draws the rest of the pending stroke, as far as `end`. */
static void draw_pending(Rounder *self, Vector end)
{
    if (self->has_pending && !vector_near(self->resumes, end)) {
        self->next->stroke(self->next, (Stroke){self->resumes, end, self->pending.radius},
                           self->joined);
        self->joined = true;
    }
}

static void rounder_stroke(Pen *pen, Stroke stroke, bool joined)
{
    Rounder *self = (Rounder *)pen;
    if (!joined || !self->has_pending) {
        draw_pending(self, self->pending.to);
        self->resumes = stroke.from;
        self->joined = false;
    } else if (stroke_continues(self->pending, stroke)) {
        stroke.from = self->pending.from;
    } else if (stroke.radius != 0 && stroke.radius == self->pending.radius) {
        draw_pending(self, stroke.from);
        self->resumes = stroke.from;
    } else {
        double before = stroke_length(self->pending), after = stroke_length(stroke);
        double reach = fmin(self->reach, fmin(before, after) / 2);
        Vector leaves = stroke_point(self->pending, 1 - reach / before);
        draw_pending(self, leaves);
        self->resumes = stroke_point(stroke, reach / after);
        self->next->curve(self->next, (Curve){leaves, stroke.from, self->resumes}, self->joined);
        self->joined = true;
    }
    self->pending = stroke;
    self->has_pending = true;
}

static void rounder_end(Pen *pen)
{
    Rounder *self = (Rounder *)pen;
    draw_pending(self, self->pending.to);
    self->has_pending = false;
    self->next->end(self->next);
}

Rounder rounder_for(Pen *next, double reach)
{
    return (Rounder){
        {.begin = rounder_begin, .stroke = rounder_stroke, .end = rounder_end}, next, reach};
}

static void sketcher_begin(Pen *pen, Ink ink)
{
    ink.square_ends = false;
    pen_begin(((Sketcher *)pen)->next, ink);
}

Vector sketcher_stray(uint64_t seed, Vector at)
{
    uint64_t draw = random_fold(seed, vector_hash(at));
    return (Vector){random_high(draw, 2001) / 1000.0 - 1, random_low(draw, 2001) / 1000.0 - 1};
}

static Vector wobbled(const Sketcher *self, Vector at)
{
    return vector_step(at, sketcher_stray(self->seed, at), self->wobble);
}

static void sketcher_stroke(Pen *pen, Stroke stroke, bool joined)
{
    const Sketcher *self = (Sketcher *)pen;
    long pieces = MAX(lround(stroke_length(stroke)), 1);
    for (long i = 0; i < pieces; i++) {
        Vector from = stroke_point(stroke, (double)i / (double)pieces),
               to = stroke_point(stroke, (double)(i + 1) / (double)pieces);
        Vector middle = wobbled(self, stroke_point(stroke, ((double)i + 0.5) / (double)pieces));
        Vector chord = vector_towards(from, to, 0.5);
        /* A curve bends only half way to its control point, so for an arc that lies farther out. */
        Vector control = stroke.radius != 0 ? vector_towards(chord, middle, 1.6) : middle;
        self->next->curve(self->next, (Curve){wobbled(self, from), control, wobbled(self, to)},
                          joined || i > 0);
    }
}

static void sketcher_end(Pen *pen)
{
    Pen *next = ((Sketcher *)pen)->next;
    next->end(next);
}

Sketcher sketcher_for(Pen *next, uint64_t seed, double wobble)
{
    return (Sketcher){{.begin = sketcher_begin, .stroke = sketcher_stroke, .end = sketcher_end},
                      next,
                      seed,
                      wobble};
}
