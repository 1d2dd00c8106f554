/* Every part is made of polygons and ellipses, which are filled a row of dots at a time. */
#include "grid/masks/figure_dots.h"

#include "base/buffer.h"
#include "grid/fixed.h"

/* Dots are measured in PARTS, and a curve has PIECES from each of its points to the next. */
enum { PARTS = 64, PIECES = 12, MOST_CROSSINGS = 32 };

typedef struct {
    Dots dots;
    uint8_t value;
} Brush;

/* The first dot whose middle is at or beyond a coordinate. */
static int64_t dot_from(int64_t coordinate, uint32_t count)
{
    return CLAMP((coordinate + PARTS / 2 - 1) / PARTS, 0, count);
}

static void fill_row(Brush brush, int64_t y, int64_t from, int64_t to)
{
    int64_t first = dot_from(from, brush.dots.width), end = dot_from(to, brush.dots.width);
    memset(brush.dots.values + y * brush.dots.width + first, brush.value, (size_t)(end - first));
}

static void fill_polygon(Brush brush, const FixedVector *corners, size_t count)
{
    int64_t top = INT64_MAX / 2, bottom = 0;
    for (size_t i = 0; i < count; i++) {
        top = MIN(top, corners[i].y);
        bottom = MAX(bottom, corners[i].y);
    }
    for (int64_t y = dot_from(top, brush.dots.height); y < dot_from(bottom, brush.dots.height);
         y++) {
        int64_t crossings[MOST_CROSSINGS], level = y * PARTS + PARTS / 2;
        size_t found = 0;
        for (size_t i = 0, j = count - 1; i < count && found < MOST_CROSSINGS; j = i++) {
            FixedVector a = corners[j], b = corners[i];
            if ((a.y > level) == (b.y > level))
                continue;
            int64_t x = a.x + (b.x - a.x) * (level - a.y) / (b.y - a.y);
            size_t at = found++;
            for (; at > 0 && crossings[at - 1] > x; at--)
                crossings[at] = crossings[at - 1];
            crossings[at] = x;
        }
        for (size_t i = 0; i + 1 < found; i += 2)
            fill_row(brush, y, crossings[i], crossings[i + 1]);
    }
}

static void fill_ellipse(Brush brush, FixedVector center, FixedVector radii)
{
    for (int64_t y = dot_from(center.y - radii.y, brush.dots.height);
         y < dot_from(center.y + radii.y, brush.dots.height); y++) {
        int64_t down = y * PARTS + PARTS / 2 - center.y;
        int64_t half = whole_root(radii.y * radii.y - down * down) * radii.x / radii.y;
        fill_row(brush, y, center.x - half, center.x + half);
    }
}

static void fill_line(Brush brush, const FixedVector *points, size_t count, int64_t reach)
{
    for (size_t i = 0; i < count; i++) {
        fill_ellipse(brush, points[i], (FixedVector){reach, reach});
        if (i == 0)
            continue;
        FixedVector from = points[i - 1], to = points[i];
        FixedVector aside =
            fixed_resized(fixed_scaled(fixed_turned(fixed_minus(to, from)), PARTS, 1), reach);
        fill_polygon(brush,
                     (FixedVector[]){fixed_plus(from, aside), fixed_plus(to, aside),
                                     fixed_minus(to, aside), fixed_minus(from, aside)},
                     4);
    }
}

/* A cubic Bézier curve, without its last point. */
static void add_cubic(const FixedVector controls[4], Buffer *out)
{
    for (int64_t piece = 0; piece < PIECES; piece++) {
        FixedVector points[4] = {controls[0], controls[1], controls[2], controls[3]};
        for (size_t left = 3; left > 0; left--)
            for (size_t i = 0; i < left; i++)
                points[i] = fixed_towards(points[i], points[i + 1], piece, PIECES);
        buffer_append(out, points, sizeof *points);
    }
}

/* At each point the curve runs parallel to the line from the point before to the one after. */
static void add_curve(const FixedVector *points, size_t count, bool is_closed, Buffer *out)
{
    for (size_t i = 0; i + !is_closed < count; i++) {
        FixedVector from = points[i], to = points[(i + 1) % count];
        FixedVector before = is_closed || i > 0 ? points[(i + count - 1) % count] : from;
        FixedVector after = is_closed || i + 2 < count ? points[(i + 2) % count] : to;
        int64_t handle = fixed_distance(from, to) * 7 / 20;
        add_cubic(
            (FixedVector[]){from, fixed_plus(from, fixed_resized(fixed_minus(to, before), handle)),
                            fixed_minus(to, fixed_resized(fixed_minus(after, from), handle)), to},
            out);
    }
    buffer_append(out, &points[is_closed ? 0 : count - 1], sizeof *points);
}

/* A line whose bends of under 60 degrees are rounded, from up to `reach` before and after. */
static void add_softened(const FixedVector *points, size_t count, int64_t reach, Buffer *out)
{
    bool is_closed = fixed_equals(points[0], points[count - 1]);
    for (size_t i = 0; i < count; i++) {
        size_t before = i > 0 ? i - 1 : is_closed ? count - 2 : i;
        size_t after = i + 1 < count ? i + 1 : is_closed ? 1 : i;
        FixedVector at = points[i], back = fixed_minus(points[before], at),
                    on = fixed_minus(points[after], at);
        int64_t behind = fixed_length(back), ahead = fixed_length(on);
        if (-2 * fixed_dot(back, on) <= behind * ahead) {
            buffer_append(out, &at, sizeof at);
            continue;
        }
        FixedVector from = fixed_plus(at, fixed_resized(back, MIN(reach, behind / 2))),
                    to = fixed_plus(at, fixed_resized(on, MIN(reach, ahead / 2)));
        add_cubic(
            (FixedVector[]){from, fixed_towards(from, at, 2, 3), fixed_towards(to, at, 2, 3), to},
            out);
        buffer_append(out, &to, sizeof to);
    }
}

static int64_t scaled(const DotPainter *painter, int64_t length)
{
    return length * painter->dot_units / painter->figure_units;
}

int64_t dot_painter_length(const DotPainter *painter, int64_t length)
{
    return scaled(painter, length) / PARTS;
}

static void paint_part(const DotPainter *painter, char kind, const int32_t *numbers, size_t count,
                       FixedVector offset, Buffer *line)
{
    char form = to_lower(kind);
    Brush brush = {painter->dots, kind == form ? 0 : painter->value};
    FixedVector points[MAX_FIGURE_NUMBERS / 2] = {{0}};
    int64_t reach = scaled(painter, form == 's' ? numbers[0] : FIGURE_PEN * FIGURE_FINENESS);
    numbers += form == 's';
    count /= 2;
    for (size_t i = 0; i < count; i++)
        points[i] =
            (FixedVector){painter->origin.x + scaled(painter, numbers[2 * i] + offset.x),
                          painter->origin.y + scaled(painter, numbers[2 * i + 1] + offset.y)};
    line->size = 0;
    if (form == 'e')
        fill_ellipse(brush, points[0],
                     (FixedVector){scaled(painter, numbers[2]), scaled(painter, numbers[3])});
    else if (form == 'p')
        fill_polygon(brush, points, count);
    else if (form == 'l')
        add_softened(points, count, 3 * reach / 2, line);
    else
        add_curve(points, count, form == 'c', line);
    if (form == 'c')
        fill_polygon(brush, BUFFER_ITEMS(line, FixedVector), BUFFER_COUNT(line, FixedVector));
    else
        fill_line(brush, BUFFER_ITEMS(line, FixedVector), BUFFER_COUNT(line, FixedVector), reach);
}

bool dot_painter_begin(Task *task, const Mask *mask, Dots *dots, DotPainter *painter)
{
    FixedVector room = {PARTS * (int64_t)dots->width, PARTS * (int64_t)dots->height};
    FixedVector size = {FIGURE_FINENESS * (int64_t)mask->width,
                        FIGURE_FINENESS * (int64_t)mask->height};
    bool is_wide = size.x * room.y >= size.y * room.x;
    dots->values = task_zalloc(task, dots->width, dots->height);
    *painter = (DotPainter){*dots, {0, 0}, is_wide ? room.x : room.y, is_wide ? size.x : size.y, 1};
    painter->origin = (FixedVector){(room.x - scaled(painter, size.x)) / 2,
                                    (room.y - scaled(painter, size.y)) / 2};
    return dots->values != NULL;
}

bool dot_painter_paint(Task *task, const DotPainter *painter, const Figure *figure,
                       FixedVector offset)
{
    Buffer line = {.task = task};
    for (size_t i = 0; i < figure->part_count && task_continue(task); i++)
        paint_part(painter, figure->parts[i].kind, figure->numbers + figure->parts[i].first,
                   (size_t)(figure->parts[i].end - figure->parts[i].first), offset, &line);
    buffer_free(&line);
    return task_ok(task);
}
