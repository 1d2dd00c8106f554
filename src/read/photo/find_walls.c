/*
 * A maze is known by its corridors: long stretches of floor, all joined and of about one width,
 * between strokes that face each other. Text has no long strokes, graph paper's squares are not
 * joined, and the clutter on a desk has no one width.
 *
 * Each of the strokes that face most floor is tried as a seed. It gathers the strokes that it
 * faces across a corridor, and those gather more; the best gathering is the maze.
 */
#include "read/photo/find_walls.h"

#include "base/buffer.h"
#include "image/distance.h"
#include "image/regions.h"

/* Widths are counted in steps of a quarter of an octave. */
enum { STEPS_AN_OCTAVE = 4, WIDTH_STEPS = 16 * STEPS_AN_OCTAVE };

/* A pixel's length of corridor. */
typedef struct {
    uint32_t strokes[2], floor; /* labels */
    float width;
} Span;

typedef struct {
    double least, most;
} Widths;

typedef struct {
    Task *task;
    Plane mask;
    Rect clear; /* a stroke that leaves this is cut off by the picture's edge */
    Regions strokes, floors;
    Span *spans;
    size_t span_count;
    uint32_t *tally;   /* scratch, for each stroke or floor */
    uint32_t *lined;   /* for each stroke, the length of corridor beside it */
    uint8_t *gathered; /* for each stroke */
} Surveyor;

static void drop_specks(const Surveyor *surveyor)
{
    enum { SPECKS_TO_A_SIDE = 90 };
    Plane mask = surveyor->mask;
    int32_t least = CLAMP(rect_extent(plane_rect(mask)) / SPECKS_TO_A_SIDE, 2, 12);
    for (size_t i = 0, size = plane_size(mask); i < size; i++)
        if (mask.values[i])
            mask.values[i] =
                rect_extent(surveyor->strokes.list[surveyor->strokes.labels[i]].box) >= least;
}

static bool are_apart(Pixel a, Pixel b)
{
    return ((unsigned)(a.x - b.x + 1) > 2) | ((unsigned)(a.y - b.y + 1) > 2);
}

/* Two neighbours are in the middle of a corridor if their nearest walls lie on opposite sides. */
static void add_span(const Surveyor *surveyor, const Distances *room, size_t at, size_t next,
                     Buffer *spans)
{
    const double opposite = 1.65 / STRAIGHT;
    Pixel a = room->nearest[at], b = room->nearest[next];
    int64_t across = a.x - b.x, down = a.y - b.y, square = across * across + down * down;
    double least = opposite * MAX(room->steps[at], room->steps[next]);
    if ((double)square < least * least)
        return;
    const uint32_t *strokes = surveyor->strokes.labels, *floors = surveyor->floors.labels;
    Span span = {{strokes[nearest_index(room, at)], strokes[nearest_index(room, next)]},
                 MAX(floors[at], floors[next]),
                 sqrtf((float)square) - 1};
    buffer_append(spans, &span, sizeof span);
}

static bool find_spans(Surveyor *surveyor)
{
    Task *task = surveyor->task;
    Plane mask = surveyor->mask;
    Distances room;
    Buffer spans = {.task = task};
    Plane floor = plane_create(task, mask.width, mask.height);
    for (size_t i = 0, size = floor.values ? plane_size(mask) : 0; i < size; i++)
        floor.values[i] = !mask.values[i];
    if (!regions_find(task, floor, BY_SIDES, &surveyor->floors) ||
        !distances_measure(task, mask, true, &room))
        return false;
    for (size_t y = 0; y + 1 < mask.height && room.steps[0] != FAR && task_continue(task); y++) {
        for (size_t at = y * mask.width, end = at + mask.width - 1; at < end; at++) {
            if (are_apart(room.nearest[at], room.nearest[at + 1]))
                add_span(surveyor, &room, at, at + 1, &spans);
            if (are_apart(room.nearest[at], room.nearest[at + mask.width]))
                add_span(surveyor, &room, at, at + mask.width, &spans);
        }
    }
    distances_free(task, &room);
    surveyor->spans = BUFFER_ITEMS(&spans, Span);
    surveyor->span_count = BUFFER_COUNT(&spans, Span);
    return task_ok(task);
}

/* The commonest width beside a stroke. Wide ones count for more, lest crevices win. */
static double usual_width(const Surveyor *surveyor, uint32_t stroke, Widths range)
{
    double weights[WIDTH_STEPS + 2] = {0}, sums[WIDTH_STEPS + 2] = {0}, most = 0, width = 0;
    for (size_t i = 0; i < surveyor->span_count; i++) {
        Span span = surveyor->spans[i];
        if ((span.strokes[0] != stroke && span.strokes[1] != stroke) || span.width < range.least ||
            span.width > range.most)
            continue;
        size_t step = 1 + (size_t)(STEPS_AN_OCTAVE * log2f(span.width));
        weights[step] += sqrtf(span.width);
        sums[step] += sqrtf(span.width) * span.width;
    }
    for (size_t step = 1; step < WIDTH_STEPS; step++) {
        double weight = weights[step - 1] + weights[step] + weights[step + 1];
        if (weight > most) {
            most = weight;
            width = (sums[step - 1] + sums[step] + sums[step + 1]) / weight;
        }
    }
    return width;
}

static bool is_even(Span span, double corridor)
{
    return span.width > 0.7 * corridor - 0.5 && span.width < 1.45 * corridor + 0.5;
}

/* A border, a page's edge or a dark surround: it shuts in the maze and the floor around that. */
static bool is_frame(const Surveyor *surveyor, uint32_t stroke, Span span, Rect maze)
{
    Rect frame = surveyor->strokes.list[stroke].box, floor = surveyor->floors.list[span.floor].box;
    return rect_holds(frame, floor) && rect_holds(floor, maze);
}

/* A wall is thin, and has corridors along it. A desk or a page's edge only passes near the maze. */
static bool is_wall(const Surveyor *surveyor, uint32_t label, Rect maze, double corridor)
{
    const Region *stroke = &surveyor->strokes.list[label];
    double lined = surveyor->lined[label];
    double extent = rect_extent(stroke->box);
    /* In a small maze, half of all the walls may be no longer than an arrow; but they are bent. */
    bool is_long = extent >= LONG_STROKE * corridor ||
                   (extent >= fmax(0.3 * rect_extent(maze), 2.4 * corridor) &&
                    rect_breadth(stroke->box) >= 1.3 * corridor);
    return is_long && lined > 0.7 * extent && stroke->area < 2 * corridor * lined;
}

static void measure_lining(const Surveyor *surveyor, double corridor)
{
    memset(surveyor->lined, 0, surveyor->strokes.count * sizeof(uint32_t));
    for (const Span *span = surveyor->spans; span < surveyor->spans + surveyor->span_count; span++)
        for (size_t side = 0; side < 2; side++)
            surveyor->lined[span->strokes[side]] +=
                span->width > 0.35 * corridor && span->width < 3 * corridor;
}

/* The length over which a stroke must face a maze to join it. One that is cut off is suspect. */
static double least_contact(const Surveyor *surveyor, Rect stroke, Rect maze, double corridor)
{
    bool is_stray = !rect_holds(surveyor->clear, stroke) && rect_holds(surveyor->clear, maze);
    double extent = MIN(rect_extent(stroke), rect_extent(maze));
    return is_stray ? fmax(4 * corridor, 1.5 * extent) : fmax(1.5 * corridor, 0.4 * extent);
}

/* One round of gathering. Returns whether any stroke joined. */
static bool gather_neighbors(const Surveyor *surveyor, Survey *survey)
{
    uint8_t *gathered = surveyor->gathered;
    memset(surveyor->tally, 0, surveyor->strokes.count * sizeof(uint32_t));
    Rect so_far = survey->box;
    bool grew = false;
    for (size_t i = 0; i < surveyor->span_count; i++) {
        Span span = surveyor->spans[i];
        if (gathered[span.strokes[0]] == gathered[span.strokes[1]] ||
            span.width > 1.9 * survey->corridor)
            continue;
        uint32_t other = span.strokes[gathered[span.strokes[0]]];
        Rect box = surveyor->strokes.list[other].box;
        if (!is_wall(surveyor, other, so_far, survey->corridor) ||
            is_frame(surveyor, other, span, so_far) ||
            ++surveyor->tally[other] < least_contact(surveyor, box, so_far, survey->corridor))
            continue;
        gathered[other] = grew = true;
        survey->box = rect_union(survey->box, box);
    }
    return grew;
}

static double judge_corridors(const Surveyor *surveyor, Survey *survey)
{
    const double least_length = 5, ample_length = 25; /* in widths */
    const double least_evenness = 0.25;
    uint32_t *by_floor = memset(surveyor->tally, 0, surveyor->floors.count * sizeof(uint32_t));
    const Span *end = surveyor->spans + surveyor->span_count;
    const uint8_t *gathered = surveyor->gathered;
    uint32_t largest = 0;
    double even = 0, all = 0;
    for (const Span *span = surveyor->spans; span < end; span++) {
        if (!gathered[span->strokes[0]] || !gathered[span->strokes[1]] ||
            !is_even(*span, survey->corridor))
            continue;
        even++;
        largest = ++by_floor[span->floor] > by_floor[largest] ? span->floor : largest;
    }
    for (const Span *span = surveyor->spans; span < end; span++) {
        unsigned sides = (unsigned)gathered[span->strokes[0]] + gathered[span->strokes[1]];
        all += span->floor == largest &&
               (sides == 2 || (sides == 1 && span->width < survey->corridor));
    }
    double joined = by_floor[largest];
    survey->length = joined / survey->corridor;
    survey->evenness = joined / fmax(all, 1);
    if (joined < least_length * fmax(survey->corridor, 4) || survey->evenness < least_evenness)
        return 0;
    double quality = survey->evenness * fmin(survey->length / ample_length, 1);
    return joined * joined / even * quality * quality * pow(survey->corridor, SCORE_POWER - 1);
}

static void gather(const Surveyor *surveyor, uint32_t seed, Widths range, const Hints *hints,
                   Survey *survey)
{
    enum { MOST_ROUNDS = 64 };
    const double astray = 0.02;
    *survey = (Survey){.box = surveyor->strokes.list[seed].box,
                       .corridor = usual_width(surveyor, seed, range)};
    if (survey->corridor <= 0)
        return;
    memset(surveyor->gathered, 0, surveyor->strokes.count);
    surveyor->gathered[seed] = true;
    measure_lining(surveyor, survey->corridor);
    for (size_t round = 0; round < MOST_ROUNDS && task_continue(surveyor->task); round++)
        if (!gather_neighbors(surveyor, survey))
            break;
    survey->score = judge_corridors(surveyor, survey);
    /* In a maze, some wall runs a good part of the way across. */
    if (rect_extent(surveyor->strokes.list[seed].box) < 0.2 * rect_extent(survey->box))
        survey->score = 0;
    for (size_t end = 0; end < END_COUNT; end++)
        if (hints->given[end] && rect_distance(survey->box, hints->at[end]) >
                                     3 * survey->corridor + 0.1 * rect_extent(survey->box))
            survey->score *= astray;
}

static void measure_walls(Plane ink, Survey *survey)
{
    Histogram inks = {{0}}, runs = {{0}};
    const uint8_t *walls = survey->walls.values;
    /* Each crossing counts once, so a thick outer wall does not outweigh the rest. */
    for (size_t i = 0, size = plane_size(ink), run = 0, peak = 0; i < size; i++) {
        if (!walls[i] && run) {
            runs.counts[MIN(run, UINT8_MAX)]++;
            inks.counts[peak]++;
        }
        run = walls[i] ? run + 1 : 0;
        peak = walls[i] ? MAX(peak, ink.values[i]) : 0;
    }
    survey->ink = histogram_quantile(&inks, 0, 0.4);
    survey->wall = histogram_quantile(&runs, 1, 0.4);
}

/* Lists the strokes that face most floor, the first first, and returns their number. */
static size_t choose_seeds(const Surveyor *surveyor, uint32_t *seeds, size_t most)
{
    uint32_t *facing = memset(surveyor->tally, 0, surveyor->strokes.count * sizeof(uint32_t));
    for (size_t i = 0; i < surveyor->span_count; i++) {
        Span span = surveyor->spans[i];
        /* Twice for a stroke that faces itself, as a frame seldom does. */
        facing[span.strokes[0]] += 1 + 2U * (span.strokes[0] == span.strokes[1]);
        facing[span.strokes[1]]++;
    }
    size_t count = 0;
    for (; count < most; count++) {
        uint32_t best = 0;
        for (uint32_t stroke = 1; stroke < surveyor->strokes.count; stroke++)
            best = facing[stroke] > facing[best] ? stroke : best;
        if (!facing[best])
            break;
        seeds[count] = best;
        facing[best] = 0;
    }
    return count;
}

static bool find_best(Surveyor *surveyor, const Hints *hints, Survey *best, uint8_t **members)
{
    enum { MOST_SEEDS = 8, FIRST_SEEDS = 3 };
    Task *task = surveyor->task;
    size_t strokes = surveyor->strokes.count;
    surveyor->tally = task_alloc(task, MAX(strokes, surveyor->floors.count), sizeof(uint32_t));
    surveyor->lined = task_alloc(task, strokes, sizeof(uint32_t));
    surveyor->gathered = task_alloc(task, strokes, 1);
    *members = task_zalloc(task, strokes, 1);
    if (!surveyor->tally || !surveyor->lined || !surveyor->gathered || !*members)
        return false;
    uint32_t seeds[MOST_SEEDS];
    for (size_t i = 0, count = choose_seeds(surveyor, seeds, MOST_SEEDS); i < count; i++) {
        if ((*members)[seeds[i]] && i > 1)
            continue;
        /* The commonest width may be that of the page's margin, or of a hollow wall. */
        double widest = rect_extent(surveyor->strokes.list[seeds[i]].box) / 2.5, commonest = 0;
        for (size_t round = 0; round < (i < FIRST_SEEDS ? 3 : 1); round++) {
            const Widths ranges[] = {{0, widest}, {0, commonest / 2}, {2 * commonest, widest}};
            Survey survey;
            gather(surveyor, seeds[i], ranges[round], hints, &survey);
            commonest = round ? commonest : survey.corridor;
            if (survey.score > best->score) {
                *best = survey;
                memcpy(*members, surveyor->gathered, strokes);
            }
        }
    }
    return task_ok(task);
}

bool survey_take(Task *task, Plane ink, uint32_t margin, unsigned threshold, const Hints *hints,
                 Survey *survey)
{
    Task scratch;
    Plane mask = plane_threshold(task, ink, threshold);
    Surveyor surveyor = {&scratch, .mask = mask,
                         .clear =
                             rect_grown(plane_rect(ink), -(int32_t)margin - 1, plane_rect(ink))};
    uint8_t *members = NULL;
    *survey = (Survey){0};
    task_begin_part(&scratch, task);
    bool ok = regions_find(&scratch, mask, BY_CORNERS, &surveyor.strokes);
    if (ok)
        drop_specks(&surveyor);
    ok = ok && find_spans(&surveyor) && find_best(&surveyor, hints, survey, &members);
    survey->walls = mask;
    if (ok && survey->score > 0) {
        for (size_t i = 0, size = plane_size(mask); i < size; i++)
            mask.values[i] = members[surveyor.strokes.labels[i]];
        measure_walls(ink, survey);
    }
    return task_end_part(&scratch, task) && ok;
}
