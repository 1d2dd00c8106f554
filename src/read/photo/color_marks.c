/*
 * Colours are compared by chroma, the two axes of YCbCr that leave brightness out. The usual chroma
 * of floor and of wall is measured, and a pixel's *strength* is its distance from any blend of
 * those. Strong pixels of one hue that touch form a patch, and a small patch is a mark. The ink
 * that a patch's colour accounts for is subtracted, which leaves any wall under or beside it.
 */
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
    bool is_mark;
} Patch;

static int chroma_of(Color color, unsigned channel)
{
    int red = color_channel(color, 0), green = color_channel(color, 1),
        blue = color_channel(color, 2);
    return channel ? (128 * red - 107 * green - 21 * blue) / 256
                   : (128 * blue - 43 * red - 85 * green) / 256;
}

/* The median chroma of the pixels whose ink is in a range, and that are `inset` from the edge. */
static Spot usual_chroma(const Crop *crop, unsigned least, unsigned most, int32_t inset)
{
    Histogram blues = {{0}}, reds = {{0}};
    Rect all = plane_rect(crop->ink);
    Rect inner = rect_grown(all, -MIN(inset, rect_breadth(all) / 3), all);
    for (int32_t y = inner.top; y < inner.bottom; y++) {
        for (int32_t x = inner.left + y % 3; x < inner.right; x += 3) {
            size_t at = (size_t)y * crop->ink.width + (size_t)x;
            if (crop->ink.values[at] < least || crop->ink.values[at] > most)
                continue;
            blues.counts[128 + chroma_of(crop->colors[at], 0)]++;
            reds.counts[128 + chroma_of(crop->colors[at], 1)]++;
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

enum { MOST_FLOOR_TINTS = 48 };

/*
 * Lists the chromas of the floor. There are several if much of it is unlike the usual one, as in a
 * heat map. Returns their number.
 */
static size_t list_floor_tints(const Crop *crop, Spot usual, Spot tints[MOST_FLOOR_TINTS])
{
    enum { STEP = 2 * CHROMA_STEP, STEPS = 256 / STEP, MUCH = 5, RARE = 400 };
    uint32_t counts[STEPS][STEPS] = {{0}};
    size_t all = 0, unlike = 0, count = 1;
    unsigned most = crop_level(crop, 0.25);
    for (size_t i = 0, size = plane_size(crop->ink); i < size; i += 3) {
        if (crop->ink.values[i] > most || !crop->colors[i])
            continue;
        int blue = chroma_of(crop->colors[i], 0), red = chroma_of(crop->colors[i], 1);
        counts[(128 + blue) / STEP][(128 + red) / STEP]++;
        unlike += fabs(blue - usual.x) + fabs(red - usual.y) > COLORED;
        all++;
    }
    tints[0] = usual;
    for (int blue = 0; blue < STEPS && MUCH * unlike > all; blue++)
        for (int red = 0; red < STEPS && count < MOST_FLOOR_TINTS; red++)
            if ((size_t)RARE * counts[blue][red] > all)
                tints[count++] = (Spot){(blue + 0.5) * STEP - 128, (red + 0.5) * STEP - 128};
    return count;
}

/* For each chroma: its hue, and how far it is from every blend of wall, floor and shadow. */
static void tabulate_tints(const Crop *crop, double corridor,
                           Tint tints[CHROMA_STEPS][CHROMA_STEPS])
{
    const double thickest = 1.6; /* a thin line is paler than the same ink where it is thick */
    int32_t inset = (int32_t)(6 * corridor);
    Spot gray = {0, 0}, floors[MOST_FLOOR_TINTS];
    size_t count =
        list_floor_tints(crop, usual_chroma(crop, 0, crop_level(crop, 0.1), inset), floors);
    Spot wall = usual_chroma(crop, crop_level(crop, 0.75), UINT8_MAX, inset);
    Spot deepest = spot_between(gray, wall, thickest);
    for (int blue = 0; blue < CHROMA_STEPS; blue++) {
        for (int red = 0; red < CHROMA_STEPS; red++) {
            Spot chroma = {(blue + 0.5) * CHROMA_STEP - 128, (red + 0.5) * CHROMA_STEP - 128};
            double strength = fmin(distance_to_segment(chroma, floors[0], wall),
                                   distance_to_segment(chroma, gray, deepest));
            for (size_t i = 0; i < count; i++)
                strength = fmin(strength, distance_to_segment(chroma, gray, floors[i]));
            tints[blue][red] = (Tint){(uint8_t)fmin(strength, UINT8_MAX),
                                      (uint8_t)(strength >= TINGED ? hue_of(chroma) : HUE_GRAY)};
        }
    }
}

/* Returns whether any pixel is coloured. */
static bool find_tints(const Crop *crop, double corridor, Plane strengths, Plane hues)
{
    Tint tints[CHROMA_STEPS][CHROMA_STEPS];
    tabulate_tints(crop, corridor, tints);
    bool any = false;
    for (size_t i = 0, size = plane_size(hues); i < size; i++) {
        Color color = crop->colors[i];
        Tint tint = tints[(128 + chroma_of(color, 0)) / CHROMA_STEP]
                         [(128 + chroma_of(color, 1)) / CHROMA_STEP];
        strengths.values[i] = tint.strength;
        hues.values[i] = tint.hue;
        any |= tint.strength >= COLORED;
    }
    return any;
}

static bool is_mark_sized(const Crop *crop, const Region *region, double corridor)
{
    Rect all = plane_rect(crop->ink);
    double extent = rect_extent(region->box);
    bool is_solid = region->area > 0.25 * extent * extent;
    /* What runs out of the crop may be the desk. */
    if (!rect_holds(rect_grown(all, -(int32_t)crop->margin - 1, all), region->box))
        return extent <= 2 * corridor;
    return extent <= 5 * corridor || (is_solid && extent < 0.25 * rect_extent(all));
}

static void judge_patches(Crop *crop, double corridor, Plane strengths, const Regions *regions,
                          Patch *patches)
{
    for (size_t i = 0, size = plane_size(strengths); i < size; i++) {
        if (!regions->labels[i])
            continue;
        Patch *patch = &patches[regions->labels[i]];
        double strength = strengths.values[i], weight = strength * strength * strength;
        patch->weight += weight;
        patch->strength += weight * strength;
        patch->ink += weight * crop->ink.values[i];
    }
    for (uint32_t label = 1; label < regions->count; label++) {
        const Region *region = &regions->list[label];
        Patch *patch = &patches[label];
        patch->ink /= patch->weight;
        patch->strength /= patch->weight;
        bool is_pale = patch->ink < crop_level(crop, 0.1);
        /* A thin patch is the fringe that a lens or compression gives to a wall. */
        if (patch->strength < (is_pale ? VIVID : COLORED) ||
            region->area < fmax(0.02 * corridor * corridor, 5) ||
            region->area < 1.2 * rect_extent(region->box))
            patch->ink = 0;
        else
            patch->is_mark = is_mark_sized(crop, region, corridor);
        Mark mark = {region->box, region->center, region->area, (Hue)region->value};
        if (patch->is_mark)
            buffer_append(&crop->marks, &mark, sizeof mark);
    }
}

/*
 * A pixel loses only as much ink as its colour accounts for, so a wall beside a patch stays whole.
 */
static void unmix(const Crop *crop, Plane strengths, const Regions *regions, const Patch *patches,
                  const Distances *to_color, Plane walls)
{
    const double blur = 1.6; /* at an edge, colour fades sooner than darkness */
    for (size_t i = 0, size = plane_size(walls); i < size; i++) {
        if (to_color->steps[i] > DIAGONAL)
            continue;
        const Patch *patch = &patches[regions->labels[nearest_index(to_color, i)]];
        double share = fmin(blur * strengths.values[i] / patch->strength, 1.15);
        crop->bare.values[i] = (uint8_t)fmax(crop->ink.values[i] - share * patch->ink, 0);
        if (patch->is_mark) {
            walls.values[i] = crop->bare.values[i];
            /* Darkness has the sharper outline, where there is any. */
            bool is_dark = patch->ink > crop_level(crop, 0.25);
            crop->marked.values[i] =
                is_dark ? share > 0.4 && crop->ink.values[i] > 0.6 * patch->ink : share > blur / 2;
        }
    }
}

static bool remove_colors(Crop *crop, double corridor, Plane *walls)
{
    Task scratch;
    Regions regions;
    Distances to_color;
    *walls = plane_copy(crop->task, crop->ink);
    task_begin_part(&scratch, crop->task);
    Plane strengths = plane_create(&scratch, walls->width, walls->height);
    Plane hues = plane_create(&scratch, walls->width, walls->height);
    if (walls->values && strengths.values && hues.values &&
        find_tints(crop, corridor, strengths, hues) &&
        regions_find(&scratch, hues, BY_CORNERS, &regions) &&
        distances_measure(&scratch, hues, true, &to_color)) {
        Patch *patches = task_zalloc(&scratch, regions.count, sizeof *patches);
        if (patches) {
            judge_patches(crop, corridor, strengths, &regions, patches);
            unmix(crop, strengths, &regions, patches, &to_color, *walls);
        }
    }
    task_free(crop->task, crop->colors);
    crop->colors = NULL;
    return task_end_part(&scratch, crop->task);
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
static bool prefer(Crop *crop, Plane ink, Plane walls)
{
    const double clearly = 1.3;
    MazeWalls maze;
    unsigned threshold = crop_threshold(crop);
    if (!differ_much(walls, ink, threshold) ||
        !find_walls(crop->task, ink, crop->margin, threshold, &crop->hints, &maze) ||
        maze.score <= clearly * crop->maze.score)
        return false;
    crop->maze = maze;
    memcpy(walls.values, ink.values, plane_size(ink));
    return true;
}

/* Where the walls are coloured, the other marks are pieces of them. */
static void keep_only_dots(Crop *crop)
{
    Mark *marks = BUFFER_ITEMS(&crop->marks, Mark);
    size_t kept = 0;
    for (size_t i = 0; i < BUFFER_COUNT(&crop->marks, Mark); i++) {
        double extent = rect_extent(marks[i].box);
        if (marks[i].area > 0.45 * extent * extent && extent > 2 * crop->maze.wall + 2)
            marks[kept++] = marks[i];
    }
    crop->marks.size = kept * sizeof(Mark);
}

bool color_marks_find(Crop *crop, double corridor, Plane *walls)
{
    if (!remove_colors(crop, corridor, walls) ||
        !find_walls(crop->task, *walls, crop->margin, crop_threshold(crop), &crop->hints,
                    &crop->maze))
        return false;
    if (!prefer(crop, crop->bare, *walls) && prefer(crop, crop->ink, *walls)) {
        memcpy(crop->bare.values, walls->values, plane_size(*walls));
        memset(crop->marked.values, 0, plane_size(*walls));
        keep_only_dots(crop);
    }
    return task_ok(crop->task);
}
