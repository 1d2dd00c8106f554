#include "read/photo/color_marks.h"

#include "image/distance.h"

/* Distances in the plane of blue and red chroma, where pure red is 135 from gray. */
enum { TINGED = 16, COLORED = 23, VIVID = 45 };

/* That plane is looked up in squares of this side. */
enum { CHROMA_STEP = 4, CHROMA_STEPS = 256 / CHROMA_STEP };

typedef struct {
    uint8_t strength, hue;
} Tint;

typedef struct {
    double ink, strength; /* their means, weighted towards the patch's middle */
    double weight;
    bool is_sign;
} Patch;

static int chroma_of(Color color, unsigned channel)
{
    int red = color_channel(color, 0), green = color_channel(color, 1),
        blue = color_channel(color, 2);
    return channel ? (128 * red - 107 * green - 21 * blue) / 256
                   : (128 * blue - 43 * red - 85 * green) / 256;
}

/* The median, among the pixels well within the margin whose ink lies in a range. */
static Spot usual_chroma(const Closeup *closeup, unsigned least, unsigned most, int32_t inset)
{
    Histogram blues = {{0}}, reds = {{0}};
    Rect all = plane_rect(closeup->ink);
    Rect inner = rect_grown(all, -MIN(inset, rect_breadth(all) / 3), all);
    for (int32_t y = inner.top; y < inner.bottom; y++) {
        for (int32_t x = inner.left + y % 3; x < inner.right; x += 3) {
            size_t at = (size_t)y * closeup->ink.width + (size_t)x;
            if (closeup->ink.values[at] < least || closeup->ink.values[at] > most)
                continue;
            blues.counts[128 + chroma_of(closeup->colors[at], 0)]++;
            reds.counts[128 + chroma_of(closeup->colors[at], 1)]++;
        }
    }
    if (!histogram_count(&blues, 0))
        return (Spot){0, 0};
    return (Spot){histogram_quantile(&blues, 0, 0.5) - 128.0,
                  histogram_quantile(&reds, 0, 0.5) - 128.0};
}

static double distance_to_segment(Spot spot, Spot a, Spot b)
{
    double length = spot_distance(a, b);
    double along = (spot.x - a.x) * (b.x - a.x) + (spot.y - a.y) * (b.y - a.y);
    return spot_distance(spot, spot_between(a, b, CLAMP(along / fmax(length * length, 1), 0, 1)));
}

static Hue hue_of(Spot chroma)
{
    const double vivid = 60;
    double gain = vivid / fmax(hypot(chroma.x, chroma.y), 1), blue = gain * chroma.x,
           red = gain * chroma.y;
    return tone_hue(tone_of((const uint8_t[4]){(uint8_t)(128 + 1.402 * red),
                                               (uint8_t)(128 - 0.344 * blue - 0.714 * red),
                                               (uint8_t)(128 + 1.772 * blue), UINT8_MAX}));
}

/* A colour is paint by its distance from every blend of wall, floor and shadow. */
static void chart_tints(const Closeup *closeup, double corridor,
                        Tint tints[CHROMA_STEPS][CHROMA_STEPS])
{
    const double thickest = 1.6; /* a thin line is paler than the same ink where it is thick */
    int32_t inset = (int32_t)(6 * corridor);
    Spot gray = {0, 0}, floor = usual_chroma(closeup, 0, closeup_level(closeup, 0.1), inset);
    Spot wall = usual_chroma(closeup, closeup_level(closeup, 0.75), UINT8_MAX, inset);
    Spot deepest = spot_between(gray, wall, thickest);
    for (int blue = 0; blue < CHROMA_STEPS; blue++) {
        for (int red = 0; red < CHROMA_STEPS; red++) {
            Spot chroma = {(blue + 0.5) * CHROMA_STEP - 128, (red + 0.5) * CHROMA_STEP - 128};
            double strength = fmin(distance_to_segment(chroma, floor, wall),
                                   fmin(distance_to_segment(chroma, gray, floor),
                                        distance_to_segment(chroma, gray, deepest)));
            tints[blue][red] = (Tint){(uint8_t)fmin(strength, UINT8_MAX),
                                      (uint8_t)(strength >= TINGED ? hue_of(chroma) : HUE_GRAY)};
        }
    }
}

/* Returns whether any pixel is coloured. */
static bool find_tints(const Closeup *closeup, double corridor, Plane strengths, Plane hues)
{
    Tint tints[CHROMA_STEPS][CHROMA_STEPS];
    chart_tints(closeup, corridor, tints);
    bool any = false;
    for (size_t i = 0, size = plane_size(hues); i < size; i++) {
        Color color = closeup->colors[i];
        Tint tint = tints[(128 + chroma_of(color, 0)) / CHROMA_STEP]
                         [(128 + chroma_of(color, 1)) / CHROMA_STEP];
        strengths.values[i] = tint.strength;
        hues.values[i] = tint.hue;
        any |= tint.strength >= COLORED;
    }
    return any;
}

static bool is_sign_sized(const Closeup *closeup, const Region *region, double corridor)
{
    Rect all = plane_rect(closeup->ink);
    double extent = rect_extent(region->box);
    bool is_solid = region->area > 0.25 * extent * extent;
    /* What runs out of the close-up may be the desk. */
    if (!rect_holds(rect_grown(all, -(int32_t)closeup->margin - 1, all), region->box))
        return extent <= 2 * corridor;
    return extent <= 5 * corridor || (is_solid && extent < 0.25 * rect_extent(all));
}

static void judge_patches(Closeup *closeup, double corridor, Plane strengths,
                          const Regions *regions, Patch *patches)
{
    for (size_t i = 0, size = plane_size(strengths); i < size; i++) {
        if (!regions->labels[i])
            continue;
        Patch *patch = &patches[regions->labels[i]];
        double strength = strengths.values[i], weight = strength * strength * strength;
        patch->weight += weight;
        patch->strength += weight * strength;
        patch->ink += weight * closeup->ink.values[i];
    }
    for (uint32_t label = 1; label < regions->count; label++) {
        const Region *region = &regions->list[label];
        Patch *patch = &patches[label];
        patch->ink /= patch->weight;
        patch->strength /= patch->weight;
        bool is_pale = patch->ink < closeup_level(closeup, 0.1);
        /* A thin patch is the fringe that a lens or compression gives to a wall. */
        if (patch->strength < (is_pale ? VIVID : COLORED) ||
            region->area < fmax(0.02 * corridor * corridor, 5) ||
            region->area < 1.2 * rect_extent(region->box))
            patch->ink = 0;
        else
            patch->is_sign = is_sign_sized(closeup, region, corridor);
        Sign sign = {region->box, region->center, region->area, (Hue)region->value};
        if (patch->is_sign)
            buffer_append(&closeup->signs, &sign, sizeof sign);
    }
}

/* A pixel loses only as much ink as its colour accounts for, so a wall beside paint stays whole. */
static void unmix(const Closeup *closeup, Plane strengths, const Regions *regions,
                  const Patch *patches, const Distances *to_paint, Plane walls)
{
    const double blur = 1.6; /* at an edge, colour fades sooner than darkness */
    for (size_t i = 0, size = plane_size(walls); i < size; i++) {
        if (to_paint->steps[i] > DIAGONAL)
            continue;
        const Patch *patch = &patches[regions->labels[nearest_index(to_paint, i)]];
        double share = fmin(blur * strengths.values[i] / patch->strength, 1.15);
        closeup->bare.values[i] = (uint8_t)fmax(closeup->ink.values[i] - share * patch->ink, 0);
        if (patch->is_sign) {
            walls.values[i] = closeup->bare.values[i];
            /* Darkness has the sharper outline, where there is any. */
            bool is_dark = patch->ink > closeup_level(closeup, 0.25);
            closeup->marked.values[i] =
                is_dark ? share > 0.4 && closeup->ink.values[i] > 0.6 * patch->ink
                        : share > blur / 2;
        }
    }
}

static bool lift(Closeup *closeup, double corridor, Plane *walls)
{
    Task scratch;
    Regions regions;
    Distances to_paint;
    *walls = plane_copy(closeup->task, closeup->ink);
    task_begin_part(&scratch, closeup->task);
    Plane strengths = plane_create(&scratch, walls->width, walls->height);
    Plane hues = plane_create(&scratch, walls->width, walls->height);
    if (walls->values && strengths.values && hues.values &&
        find_tints(closeup, corridor, strengths, hues) &&
        regions_find(&scratch, hues, BY_CORNERS, &regions) &&
        distances_measure(&scratch, hues, true, &to_paint)) {
        Patch *patches = task_zalloc(&scratch, regions.count, sizeof *patches);
        if (patches) {
            judge_patches(closeup, corridor, strengths, &regions, patches);
            unmix(closeup, strengths, &regions, patches, &to_paint, *walls);
        }
    }
    task_free(closeup->task, closeup->colors);
    closeup->colors = NULL;
    return task_end_part(&scratch, closeup->task);
}

/* Whether two planes differ in enough strokes to make another maze. */
static bool differ_much(Plane one, Plane other, unsigned threshold)
{
    enum { ONE_IN = 12 };
    size_t strokes = 0, changed = 0;
    for (size_t i = 0, size = plane_size(one); i < size; i++) {
        strokes += one.values[i] >= threshold;
        changed += (one.values[i] >= threshold) != (other.values[i] >= threshold);
    }
    return ONE_IN * changed > strokes;
}

/* If this ink makes a clearly better maze than `walls`, it takes their place. */
static bool prefer(Closeup *closeup, Plane ink, Plane walls)
{
    const double clearly = 1.3;
    Survey maze;
    unsigned threshold = closeup_threshold(closeup);
    if (!differ_much(walls, ink, threshold) ||
        !survey_take(closeup->task, ink, closeup->margin, threshold, &closeup->hints, &maze) ||
        maze.score <= clearly * closeup->maze.score)
        return false;
    closeup->maze = maze;
    memcpy(walls.values, ink.values, plane_size(ink));
    return true;
}

bool paint_lift(Closeup *closeup, double corridor, Plane *walls)
{
    if (!lift(closeup, corridor, walls) ||
        !survey_take(closeup->task, *walls, closeup->margin, closeup_threshold(closeup),
                     &closeup->hints, &closeup->maze))
        return false;
    if (!prefer(closeup, closeup->bare, *walls) && prefer(closeup, closeup->ink, *walls)) {
        memcpy(closeup->bare.values, walls->values, plane_size(*walls));
        memset(closeup->marked.values, 0, plane_size(*walls));
        closeup->signs.size = 0;
    }
    return task_ok(closeup->task);
}
