/*
 * A stroke that is not among the maze's walls is judged by its size: a speck is erased, a short one
 * is a mark, and a long one stays wall, though it may be a drawing. A dot that touches a wall is no
 * stroke of its own, and is found as a *blot*, a place where the ink is much thicker than a wall.
 *
 * To tell whether a mark is an arrow, its axis of symmetry is found, and its widths along that are
 * compared with those of a shaft and a head.
 */
#include "read/photo/ink_marks.h"

#include "image/distance.h"

/* More than this are a pattern, and too many to compare with each other. */
#define MOST_MERGED 400

typedef enum { STROKE_WALL, STROKE_SPECK, STROKE_SHORT, STROKE_LONG } StrokeKind;

static bool is_dot(const MazeWalls *maze, const Region *stroke)
{
    double extent = rect_extent(stroke->box), fill = stroke->area / (extent * extent);
    return extent >= 0.2 * maze->corridor && extent < 0.5 * maze->corridor + 1 &&
           rect_holds(maze->box, stroke->box) && fill > 0.5 &&
           (fill < 0.9 || extent > 1.5 * maze->wall || extent < 0.7 * maze->wall);
}

static StrokeKind kind_of(const Crop *crop, const Region *stroke)
{
    const MazeWalls *maze = &crop->maze;
    double extent = rect_extent(stroke->box);
    if (extent < 0.2 * maze->corridor ||
        (extent < 0.4 * maze->corridor && stroke->area < maze->wall * maze->wall / 2))
        return STROKE_SPECK;
    return extent < LONG_STROKE * maze->corridor ? STROKE_SHORT : STROKE_LONG;
}

/* A post, or a straight piece of wall. */
static bool is_stub(const MazeWalls *maze, const Region *stroke)
{
    double extent = rect_extent(stroke->box), breadth = rect_breadth(stroke->box);
    bool is_letter = extent < 0.9 * maze->corridor && stroke->area < 0.7 * extent * breadth;
    return !is_letter && breadth <= fmin(1.5 * maze->wall + 1, 0.45 * maze->corridor);
}

/* Takes a stroke out of a plane, with its smoothed edge. */
static void erase(Plane plane, const uint32_t *labels, size_t at)
{
    plane.values[at] = 0;
    for (size_t row = at - plane.width; row <= at + plane.width; row += plane.width)
        for (size_t near = row - 1; near <= row + 1; near++)
            plane.values[near] = labels[near] ? plane.values[near] : 0;
}

bool ink_marks_find(Crop *crop, Plane walls)
{
    Task *task = crop->task;
    Regions strokes;
    Plane mask = plane_threshold(task, walls, crop_threshold(crop));
    StrokeKind *kinds = regions_find(task, mask, BY_CORNERS, &strokes)
                            ? task_zalloc(task, strokes.count, sizeof *kinds)
                            : NULL;
    if (!kinds)
        return false;
    size_t dots = 0;
    for (uint32_t label = 1; label < strokes.count; label++)
        dots += is_dot(&crop->maze, &strokes.list[label]);
    for (size_t i = 0, size = plane_size(mask); i < size; i++) {
        if (!mask.values[i] || crop->maze.walls.values[i])
            continue;
        const Region *stroke = &strokes.list[strokes.labels[i]];
        StrokeKind kind = kinds[strokes.labels[i]] =
            dots > MOST_DOTS && is_dot(&crop->maze, stroke) ? STROKE_SPECK : kind_of(crop, stroke);
        if (kind != STROKE_LONG)
            erase(crop->bare, strokes.labels, i);
        if (kind == STROKE_SPECK)
            erase(crop->ink, strokes.labels, i);
        crop->marked.values[i] |= kind == STROKE_SHORT;
    }
    for (const Region *stroke = strokes.list + 1; stroke < strokes.list + strokes.count; stroke++) {
        Mark mark = {stroke->box, stroke->center, stroke->area, HUE_GRAY};
        StrokeKind kind = kinds[stroke - strokes.list];
        if (kind == STROKE_SHORT && !is_stub(&crop->maze, stroke))
            buffer_append(&crop->marks, &mark, sizeof mark);
        else if (kind == STROKE_LONG && 2 * rect_extent(stroke->box) < rect_extent(crop->maze.box))
            buffer_append(&crop->drawings, &mark, sizeof mark);
    }
    regions_free(task, &strokes);
    task_free(task, mask.values);
    return task_ok(task);
}

/* The floor, without the small islands of it that a letter makes within a blot. */
static Plane open_floor(Task *task, const Crop *crop)
{
    Regions floors;
    double corridor = crop->maze.corridor;
    Plane floor = plane_threshold(task, crop->ink, crop_threshold(crop));
    for (size_t i = 0, size = floor.values ? plane_size(floor) : 0; i < size; i++)
        floor.values[i] = !floor.values[i];
    if (!floor.values || !regions_find(task, floor, BY_SIDES, &floors))
        return (Plane){0};
    for (size_t i = 0, size = plane_size(floor); i < size; i++)
        floor.values[i] = floors.list[floors.labels[i]].area > 0.3 * corridor * corridor;
    regions_free(task, &floors);
    return floor;
}

bool marks_add_blots(Crop *crop)
{
    const MazeWalls *maze = &crop->maze;
    double radius = fmax(1.7 * maze->wall + 0.5, 0.22 * maze->corridor);
    Task scratch;
    Distances depth;
    Regions cores = {0};
    task_begin_part(&scratch, crop->task);
    Plane floor = open_floor(&scratch, crop);
    if (distances_measure(&scratch, floor, false, &depth)) {
        for (size_t i = 0, size = plane_size(floor); i < size; i++)
            floor.values[i] = depth.steps[i] >= radius * STRAIGHT;
        regions_find(&scratch, floor, BY_CORNERS, &cores);
    }
    for (uint32_t label = 1; label < cores.count && task_ok(&scratch); label++) {
        const Region *core = &cores.list[label];
        Rect box = rect_grown(core->box, (int32_t)radius, plane_rect(floor));
        Mark mark = {box, core->center, (uint32_t)(M_PI / 4 * rect_extent(box) * rect_breadth(box)),
                     HUE_GRAY};
        if (rect_extent(core->box) < 1.2 * maze->corridor)
            buffer_append(&crop->marks, &mark, sizeof mark);
    }
    return task_end_part(&scratch, crop->task);
}

static int32_t gap_between(Rect a, Rect b)
{
    return MAX(MAX(a.left - b.right, b.left - a.right), MAX(a.top - b.bottom, b.top - a.bottom));
}

static bool is_vivid(const Mark *mark)
{
    return mark->hue == HUE_GREEN || mark->hue == HUE_RED;
}

/* A green and a red of like size are two ends, however near. */
static bool are_one(const Mark *a, const Mark *b, double corridor)
{
    bool are_ends = is_vivid(a) && is_vivid(b) && a->hue != b->hue &&
                    2 * MIN(a->area, b->area) > MAX(a->area, b->area);
    return !are_ends && gap_between(a->box, b->box) < 0.2 * corridor;
}

static Mark merged(Mark a, Mark b)
{
    enum { TRACE = 6 }; /* a patch of colour that many times smaller does not count */
    uint32_t weights[] = {a.area * (a.hue ? TRACE : 1), b.area * (b.hue ? TRACE : 1)};
    return (Mark){rect_union(a.box, b.box),
                  spot_between(a.center, b.center, b.area / ((double)a.area + b.area)),
                  a.area + b.area, weights[0] >= weights[1] ? a.hue : b.hue,
                  a.is_word || b.is_word || (a.hue == b.hue && gap_between(a.box, b.box) >= 0)};
}

void marks_merge(Crop *crop)
{
    Mark *marks = BUFFER_ITEMS(&crop->marks, Mark);
    size_t count = BUFFER_COUNT(&crop->marks, Mark);
    for (size_t i = 0; i < count && count <= MOST_MERGED; i++) {
        for (size_t other = i + 1; other < count; other++) {
            if (!are_one(&marks[i], &marks[other], crop->maze.corridor))
                continue;
            marks[i] = merged(marks[i], marks[other]);
            marks[other] = marks[--count];
            other = i; /* it has grown, so may reach those that it did not */
        }
    }
    crop->marks.size = count * sizeof(Mark);
}

bool mark_may_be_wall(const Crop *crop, const Mark *mark)
{
    double breadth = rect_breadth(mark->box);
    return !mark->hue && breadth > crop->maze.corridor &&
           mark->area < 0.33 * breadth * rect_extent(mark->box);
}

bool mark_is_door(const Crop *crop, const Mark *mark)
{
    int32_t extent = rect_extent(mark->box);
    Rect inner = rect_grown(mark->box, -MAX(extent / 8, 1), mark->box);
    if (extent < fmax(0.35 * crop->maze.corridor, 7) || 5 * rect_breadth(mark->box) < 4 * extent)
        return false;
    Histogram inks = plane_histogram(crop->ink, inner);
    unsigned usual = histogram_quantile(&inks, 0, 0.6), least = 3 * usual / 5, corners = 0;
    if (usual < crop_level(crop, 0.35) || extent > 1.6 * crop->maze.corridor)
        return false;
    for (size_t i = 0; i < 4; i++) {
        Spot corner = {i % 2 ? inner.right - 1 : inner.left, i / 2 ? inner.bottom - 1 : inner.top};
        corners += crop->ink.values[plane_index(crop->ink, corner)] >= least;
    }
    double fill = (double)histogram_count(&inks, least) / (double)histogram_count(&inks, 0);
    return corners == 4 && fill > 0.55 && fill < 0.98;
}

double marks_clear(const Crop *crop, Spot end)
{
    Plane ink = crop->ink;
    const Mark *marks = BUFFER_ITEMS(&crop->marks, Mark);
    double radius = 0, nearest = INFINITY;
    for (const Mark *mark = marks; mark && mark < marks + BUFFER_COUNT(&crop->marks, Mark);
         mark++) {
        double distance = rect_distance(mark->box, end);
        if (distance > 0.42 * crop->maze.corridor || mark_may_be_wall(crop, mark))
            continue;
        double extent = rect_extent(mark->box);
        if (distance < nearest && mark->area > 0.3 * extent * extent)
            radius = spot_distance(rect_center(mark->box), end) + extent / 2;
        nearest = fmin(nearest, distance);
        Rect box = rect_grown(mark->box, 2, plane_rect(ink));
        for (int32_t y = box.top; y < box.bottom; y++) {
            size_t row = (size_t)y * ink.width + (size_t)box.left;
            memcpy(ink.values + row, crop->bare.values + row, (size_t)(box.right - box.left));
        }
    }
    return radius;
}

enum { SLICES = 12 };

/* A mark cut into slices along an axis through its centre. */
typedef struct {
    double symmetry; /* the share of it whose mirror image is also in it */
    double widths[SLICES];
} Profile;

static Profile profile_along(Plane marked, const Mark *mark, Spot way)
{
    Profile profile = {0};
    double first = 0, last = 0, area = 0;
    for (size_t pass = 0; pass < 2; pass++) {
        for (int32_t y = mark->box.top; y < mark->box.bottom; y++) {
            for (int32_t x = mark->box.left; x < mark->box.right; x++) {
                if (!marked.values[(size_t)y * marked.width + (size_t)x])
                    continue;
                double along = (x - mark->center.x) * way.x + (y - mark->center.y) * way.y;
                double aside = (y - mark->center.y) * way.x - (x - mark->center.x) * way.y;
                first = fmin(first, along - 0.5);
                last = fmax(last, along + 0.5);
                if (pass == 0)
                    continue;
                Spot mirrored = {x + 2 * aside * way.y, y - 2 * aside * way.x};
                profile.symmetry += marked.values[plane_index(marked, mirrored)];
                area++;
                size_t from = (size_t)(SLICES * (along - 0.5 - first) / (last - first));
                size_t to = (size_t)(SLICES * (along + 0.49 - first) / (last - first));
                for (size_t slice = from; slice <= to && slice < SLICES; slice++)
                    profile.widths[slice] = fmax(profile.widths[slice], fabs(aside) + 0.5);
            }
        }
    }
    profile.symmetry /= fmax(area, 1);
    return profile;
}

/*
 * How far a profile is from the best arrow that points along it: a shaft, which may be missing,
 * and then a head that narrows steadily from its barbs. In shares of the greatest width.
 */
static double misfit_as_arrow(const double *widths, bool reversed)
{
    double slices[SLICES], widest = 0, least = INFINITY, shaft = 0;
    for (size_t i = 0; i < SLICES; i++) {
        slices[i] = widths[reversed ? SLICES - 1 - i : i];
        widest = fmax(widest, slices[i]);
    }
    for (int barbs = 0; barbs < SLICES - 2; barbs++) {
        double squares = 0, thickness = fmin(shaft / MAX(barbs, 1), 0.55 * widest);
        for (int i = 0; i < SLICES; i++) {
            double model = i < barbs ? thickness : widest * (SLICES - i) / (SLICES - barbs);
            squares += (slices[i] - model) * (slices[i] - model);
        }
        least = fmin(least, sqrt(squares / SLICES) / widest);
        shaft += slices[barbs];
    }
    return least;
}

int mark_points_along(const Crop *crop, const Mark *mark, Spot way)
{
    enum { TURNS = 6 };
    const double turn = M_PI / 24, least_symmetry = 0.65, most_misfit = 0.18;
    Profile best = {0};
    for (int i = -TURNS; i <= TURNS; i++) {
        double angle = atan2(way.y, way.x) + i * turn;
        Profile profile = profile_along(crop->marked, mark, (Spot){cos(angle), sin(angle)});
        best = profile.symmetry > best.symmetry ? profile : best;
    }
    if (best.symmetry < least_symmetry)
        return 0;
    double forward = misfit_as_arrow(best.widths, false), back = misfit_as_arrow(best.widths, true);
    if (fmin(forward, back) > fmin(most_misfit, 0.8 * fmax(forward, back)))
        return 0;
    return forward < back ? 1 : -1;
}
