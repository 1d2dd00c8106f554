#include "read/photo/ink_marks.h"

#include "image/distance.h"

/* More than this are a pattern, and too many to compare with each other. */
#define MOST_MERGED 400

typedef enum { STROKE_WALL, STROKE_SPECK, STROKE_SHORT } StrokeKind;

static StrokeKind kind_of(const Closeup *closeup, const Region *stroke)
{
    const Survey *maze = &closeup->maze;
    double extent = rect_extent(stroke->box);
    if (extent < 0.2 * maze->corridor ||
        (extent < 0.4 * maze->corridor && stroke->area < maze->wall * maze->wall / 2))
        return STROKE_SPECK;
    return extent < LONG_STROKE * maze->corridor ? STROKE_SHORT : STROKE_WALL;
}

/* A post, or a straight piece of wall. */
static bool is_stub(const Survey *maze, const Region *stroke)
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

bool signs_lift(Closeup *closeup, Plane walls)
{
    Task *task = closeup->task;
    Regions strokes;
    Plane mask = plane_threshold(task, walls, closeup_threshold(closeup));
    StrokeKind *kinds = regions_find(task, mask, BY_CORNERS, &strokes)
                            ? task_zalloc(task, strokes.count, sizeof *kinds)
                            : NULL;
    if (!kinds)
        return false;
    for (size_t i = 0, size = plane_size(mask); i < size; i++) {
        if (!mask.values[i] || closeup->maze.walls.values[i])
            continue;
        StrokeKind kind = kinds[strokes.labels[i]] =
            kind_of(closeup, &strokes.list[strokes.labels[i]]);
        if (kind != STROKE_WALL)
            erase(closeup->bare, strokes.labels, i);
        if (kind == STROKE_SPECK)
            erase(closeup->ink, strokes.labels, i);
        closeup->marked.values[i] |= kind == STROKE_SHORT;
    }
    for (const Region *stroke = strokes.list + 1; stroke < strokes.list + strokes.count; stroke++) {
        Sign sign = {stroke->box, stroke->center, stroke->area, HUE_GRAY};
        if (kinds[stroke - strokes.list] == STROKE_SHORT && !is_stub(&closeup->maze, stroke))
            buffer_append(&closeup->signs, &sign, sizeof sign);
    }
    regions_free(task, &strokes);
    task_free(task, mask.values);
    return task_ok(task);
}

/* The floor, without the small islands of it that a letter makes within a blot. */
static Plane open_floor(Task *task, const Closeup *closeup)
{
    Regions floors;
    double corridor = closeup->maze.corridor;
    Plane floor = plane_threshold(task, closeup->ink, closeup_threshold(closeup));
    for (size_t i = 0, size = floor.values ? plane_size(floor) : 0; i < size; i++)
        floor.values[i] = !floor.values[i];
    if (!floor.values || !regions_find(task, floor, BY_SIDES, &floors))
        return (Plane){0};
    for (size_t i = 0, size = plane_size(floor); i < size; i++)
        floor.values[i] = floors.list[floors.labels[i]].area > 0.3 * corridor * corridor;
    regions_free(task, &floors);
    return floor;
}

bool signs_add_blots(Closeup *closeup)
{
    const Survey *maze = &closeup->maze;
    double radius = fmax(1.7 * maze->wall + 0.5, 0.22 * maze->corridor);
    Task scratch;
    Distances depth;
    Regions cores = {0};
    task_begin_part(&scratch, closeup->task);
    Plane floor = open_floor(&scratch, closeup);
    if (distances_measure(&scratch, floor, false, &depth)) {
        for (size_t i = 0, size = plane_size(floor); i < size; i++)
            floor.values[i] = depth.steps[i] >= radius * STRAIGHT;
        regions_find(&scratch, floor, BY_CORNERS, &cores);
    }
    for (uint32_t label = 1; label < cores.count && task_ok(&scratch); label++) {
        const Region *core = &cores.list[label];
        Rect box = rect_grown(core->box, (int32_t)radius, plane_rect(floor));
        Sign sign = {box, core->center, (uint32_t)(M_PI / 4 * rect_extent(box) * rect_breadth(box)),
                     HUE_GRAY};
        if (rect_extent(core->box) < 1.2 * maze->corridor)
            buffer_append(&closeup->signs, &sign, sizeof sign);
    }
    return task_end_part(&scratch, closeup->task);
}

static int32_t gap_between(Rect a, Rect b)
{
    return MAX(MAX(a.left - b.right, b.left - a.right), MAX(a.top - b.bottom, b.top - a.bottom));
}

static bool is_vivid(const Sign *sign)
{
    return sign->hue == HUE_GREEN || sign->hue == HUE_RED;
}

/* A green and a red of like size are two ends, however near. */
static bool are_one(const Sign *a, const Sign *b, double corridor)
{
    bool are_ends = is_vivid(a) && is_vivid(b) && a->hue != b->hue &&
                    2 * MIN(a->area, b->area) > MAX(a->area, b->area);
    return !are_ends && gap_between(a->box, b->box) < 0.2 * corridor;
}

static Sign merged(Sign a, Sign b)
{
    enum { TRACE = 6 }; /* a patch of colour that many times smaller does not count */
    uint32_t weights[] = {a.area * (a.hue ? TRACE : 1), b.area * (b.hue ? TRACE : 1)};
    return (Sign){rect_union(a.box, b.box),
                  spot_between(a.center, b.center, b.area / ((double)a.area + b.area)),
                  a.area + b.area, weights[0] >= weights[1] ? a.hue : b.hue};
}

void signs_merge(Closeup *closeup)
{
    Sign *signs = BUFFER_ITEMS(&closeup->signs, Sign);
    size_t count = BUFFER_COUNT(&closeup->signs, Sign);
    for (size_t i = 0; i < count && count <= MOST_MERGED; i++) {
        for (size_t other = i + 1; other < count; other++) {
            if (!are_one(&signs[i], &signs[other], closeup->maze.corridor))
                continue;
            signs[i] = merged(signs[i], signs[other]);
            signs[other] = signs[--count];
            other = i; /* it has grown, so may reach those that it did not */
        }
    }
    closeup->signs.size = count * sizeof(Sign);
}

bool sign_may_be_wall(const Closeup *closeup, const Sign *sign)
{
    double breadth = rect_breadth(sign->box);
    return !sign->hue && breadth > closeup->maze.corridor &&
           sign->area < 0.33 * breadth * rect_extent(sign->box);
}

void signs_clear(const Closeup *closeup, Spot spot, double reach)
{
    Plane ink = closeup->ink;
    const Sign *signs = BUFFER_ITEMS(&closeup->signs, Sign);
    for (size_t i = 0; i < BUFFER_COUNT(&closeup->signs, Sign); i++) {
        if (rect_distance(signs[i].box, spot) > reach || sign_may_be_wall(closeup, &signs[i]))
            continue;
        Rect box = rect_grown(signs[i].box, 2, plane_rect(ink));
        for (int32_t y = box.top; y < box.bottom; y++) {
            size_t row = (size_t)y * ink.width + (size_t)box.left;
            memcpy(ink.values + row, closeup->bare.values + row, (size_t)(box.right - box.left));
        }
    }
}

enum { SLICES = 12 };

/* A sign cut into slices along an axis through its centre. */
typedef struct {
    double symmetry; /* the share of it whose mirror image is also in it */
    double widths[SLICES];
} Profile;

static Profile profile_along(Plane marked, const Sign *sign, Spot way)
{
    Profile profile = {0};
    double first = 0, last = 0, area = 0;
    for (size_t pass = 0; pass < 2; pass++) {
        for (int32_t y = sign->box.top; y < sign->box.bottom; y++) {
            for (int32_t x = sign->box.left; x < sign->box.right; x++) {
                if (!marked.values[(size_t)y * marked.width + (size_t)x])
                    continue;
                double along = (x - sign->center.x) * way.x + (y - sign->center.y) * way.y;
                double aside = (y - sign->center.y) * way.x - (x - sign->center.x) * way.y;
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

int sign_points(const Closeup *closeup, const Sign *sign, Spot way)
{
    enum { TURNS = 6 };
    const double turn = M_PI / 24, least_symmetry = 0.65, most_misfit = 0.18;
    Profile best = {0};
    for (int i = -TURNS; i <= TURNS; i++) {
        double angle = atan2(way.y, way.x) + i * turn;
        Profile profile = profile_along(closeup->marked, sign, (Spot){cos(angle), sin(angle)});
        best = profile.symmetry > best.symmetry ? profile : best;
    }
    if (best.symmetry < least_symmetry)
        return 0;
    double forward = misfit_as_arrow(best.widths, false), back = misfit_as_arrow(best.widths, true);
    if (fmin(forward, back) > fmin(most_misfit, 0.8 * fmax(forward, back)))
        return 0;
    return forward < back ? 1 : -1;
}
