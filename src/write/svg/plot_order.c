/*
 * A pen holds back each layer of lines. At the layer's end it passes them on, always taking next
 * the line that has the nearest end, and drawing it from that end. To find that, the ends are dealt
 * into square buckets, and a square of buckets about the pen is widened until it holds the answer.
 */
#include "write/svg/plot_order.h"

#include "draw/geometry.h"
#include "grid/placement.h"

#define BUCKET_SIDE 2.0
#define NO_END UINT32_MAX

/*
 * The last bit of a sine differs between C libraries, and must not decide the order. So an end has
 * to be nearer by more than TIE, and buckets are shifted off the whole numbers where ends lie.
 */
#define TIE 1e-9
#define BUCKET_SHIFT 0.0137

typedef struct {
    Stroke stroke;
    Vector control;
    bool is_curve;
    bool begins_line, is_drawn;
} Piece;

/* The end of a line: its first piece's `from`, or its last piece's `to`. */
typedef struct {
    uint32_t piece, next_in_bucket;
    bool is_last;
} End;

typedef struct {
    Pen pen;
    Pen *next;
    bool holds; /* a fill's outlines must stay as they are */
    Buffer pieces, ends;
    Vector corner;
    int32_t columns, rows;
    uint32_t *buckets; /* the first end in each */
} Plotter;

static void begin(Pen *pen, Ink ink)
{
    Plotter *self = (Plotter *)pen;
    self->holds = !ink.fill;
    self->pieces.size = self->ends.size = 0;
    pen_begin(self->next, ink);
}

static void pass_on(const Plotter *self, Piece piece)
{
    if (piece.is_curve)
        self->next->curve(self->next, (Curve){piece.stroke.from, piece.control, piece.stroke.to},
                          !piece.begins_line);
    else
        self->next->stroke(self->next, piece.stroke, !piece.begins_line);
}

static void take(Plotter *self, Piece piece)
{
    if (self->holds)
        buffer_append(&self->pieces, &piece, sizeof piece);
    else
        pass_on(self, piece);
}

static void stroke(Pen *pen, Stroke stroke, bool joined)
{
    take((Plotter *)pen, (Piece){stroke, .begins_line = !joined});
}

static void curve(Pen *pen, Curve curve, bool joined)
{
    take((Plotter *)pen, (Piece){{curve.from, curve.to, 0}, curve.control, true, !joined});
}

static Piece *piece_of(const Plotter *self, End end)
{
    return BUFFER_ITEMS(&self->pieces, Piece) + end.piece;
}

static Vector place_of(const Plotter *self, End end)
{
    return end.is_last ? piece_of(self, end)->stroke.to : piece_of(self, end)->stroke.from;
}

static int32_t bucket_along(double distance, int32_t count)
{
    return CLAMP((int32_t)(distance / BUCKET_SIDE + BUCKET_SHIFT), 0, count - 1);
}

static void add_end(Plotter *self, End end)
{
    Vector at = vector_minus(place_of(self, end), self->corner);
    uint32_t *first = &self->buckets[bucket_along(at.y, self->rows) * self->columns +
                                     bucket_along(at.x, self->columns)];
    end.next_in_bucket = *first;
    if (buffer_append(&self->ends, &end, sizeof end))
        *first = (uint32_t)BUFFER_COUNT(&self->ends, End) - 1;
}

/* NULL if no line that is yet to be drawn ends within `reach`. */
static const End *nearest_end(const Plotter *self, Vector pen, double reach)
{
    const End *ends = BUFFER_ITEMS(&self->ends, End), *nearest = NULL;
    Box box = box_grown((Box){pen, pen}, reach);
    Vector least = vector_minus(box.least, self->corner),
           most = vector_minus(box.most, self->corner);
    double best = reach * reach;
    for (int32_t row = bucket_along(least.y, self->rows); row <= bucket_along(most.y, self->rows);
         row++) {
        for (int32_t column = bucket_along(least.x, self->columns);
             column <= bucket_along(most.x, self->columns); column++) {
            for (uint32_t i = self->buckets[row * self->columns + column]; i != NO_END;
                 i = ends[i].next_in_bucket) {
                Vector way = vector_minus(place_of(self, ends[i]), pen);
                if (!piece_of(self, ends[i])->is_drawn && way.x * way.x + way.y * way.y < best) {
                    best = way.x * way.x + way.y * way.y - TIE;
                    nearest = &ends[i];
                }
            }
        }
    }
    return nearest;
}

/* Returns where the line ends. If it begins where the pen is, the pen stays down. */
static Vector draw_line(const Plotter *self, End end, Vector pen)
{
    const Piece *last = BUFFER_ITEMS(&self->pieces, Piece) + BUFFER_COUNT(&self->pieces, Piece) - 1;
    for (Piece *piece = piece_of(self, end);; piece += end.is_last ? -1 : 1) {
        Piece turned = *piece;
        turned.stroke = end.is_last ? stroke_reversed(piece->stroke) : piece->stroke;
        turned.begins_line = !vector_near(turned.stroke.from, pen);
        pass_on(self, turned);
        pen = turned.stroke.to;
        piece->is_drawn = true;
        if (end.is_last ? piece->begins_line : piece == last || piece[1].begins_line)
            return pen;
    }
}

static void end(Pen *pen)
{
    Plotter *self = (Plotter *)pen;
    Task *task = self->pieces.task;
    const Piece *pieces = BUFFER_ITEMS(&self->pieces, Piece);
    size_t count = task_ok(task) ? BUFFER_COUNT(&self->pieces, Piece) : 0;
    memset(self->buckets, UINT8_MAX, (size_t)self->columns * (size_t)self->rows * sizeof(uint32_t));
    for (uint32_t i = 0; i < count; i++) {
        if (pieces[i].begins_line)
            add_end(self, (End){i});
        if (i + 1 == count || pieces[i + 1].begins_line)
            add_end(self, (End){i, .is_last = true});
    }
    Vector at = self->corner;
    for (size_t line = 0; task_ok(task) && line < BUFFER_COUNT(&self->ends, End) / 2 &&
                          !task_interrupted(task, line);
         line++) {
        const End *nearest = NULL;
        for (unsigned reach = 1; !nearest; reach *= 2)
            nearest = nearest_end(self, at, 1.01 * reach);
        at = draw_line(self, *nearest, at);
    }
    self->next->end(self->next);
}

bool draw_walls_in_plot_order(const Look *look, const WallContext *context)
{
    Task *task = context->task;
    Box box = box_grown(placement_bounds(context->grid), 1);
    Plotter plotter = {
        {.begin = begin, .stroke = stroke, .curve = curve, .end = end},
        context->pen,
        .pieces.task = task,
        .ends.task = task,
        .corner = box.least,
        .columns = (int32_t)(box_size(box).x / BUCKET_SIDE) + 1,
        .rows = (int32_t)(box_size(box).y / BUCKET_SIDE) + 1,
    };
    plotter.buckets =
        task_alloc(task, (size_t)plotter.columns * (size_t)plotter.rows, sizeof(uint32_t));
    WallContext ordered = *context;
    ordered.pen = &plotter.pen;
    return plotter.buckets && look_draw(look, &ordered) && task_ok(task);
}
