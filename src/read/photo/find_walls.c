/*
 * A maze is known by its corridors: long stretches of floor, all joined and of about one width,
 * between strokes that face each other. Text has no long strokes, graph paper's squares are not
 * joined, and the clutter on a desk has no one width.
 *
 * A *stroke* is a connected piece of ink. The middle lines of the floor are found from each pixel's
 * nearest stroke, and each pixel of them is a *span*, with a width and a stroke on either side.
 *
 * Each of the strokes that face most floor is tried as a seed. It gathers the strokes that it faces
 * across a corridor, and those gather more. The set whose corridors score best is the maze.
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
    uint32_t *folded;  /* the part of that which has the stroke on both sides */
    uint8_t *gathered; /* for each stroke */
} WallFinder;

static bool is_dot(const Region *stroke, int32_t side)
{
    enum { DOTS_TO_A_SIDE = 16, ROUND_AS_SQUARE = 4 };
    double extent = rect_extent(stroke->box), fill = stroke->area / (extent * extent);
    return DOTS_TO_A_SIDE * extent < side && fill > 0.55 &&
           (fill < 0.9 || extent <= ROUND_AS_SQUARE);
}

/* Dots go too if there are many, since a dotted line would part the walls on either side of it. */
static void drop_specks(const WallFinder *finder)
{
    enum { SPECKS_TO_A_SIDE = 90 };
    Plane mask = finder->mask;
    const Regions *strokes = &finder->strokes;
    int32_t side = rect_extent(plane_rect(mask)), least = CLAMP(side / SPECKS_TO_A_SIDE, 2, 12);
    size_t dots = 0;
    for (uint32_t label = 1; label < strokes->count; label++)
        dots += is_dot(&strokes->list[label], side);
    for (size_t i = 0, size = plane_size(mask); i < size; i++) {
        if (!mask.values[i])
            continue;
        const Region *stroke = &strokes->list[strokes->labels[i]];
        int32_t extent = rect_extent(stroke->box);
        mask.values[i] = extent >= least && !(dots > MOST_DOTS && is_dot(stroke, side));
    }
}

static bool are_apart(Pixel a, Pixel b)
{
    return ((unsigned)(a.x - b.x + 1) > 2) | ((unsigned)(a.y - b.y + 1) > 2);
}

/* Two neighbours are in the middle of a corridor if their nearest walls lie on opposite sides. */
static void add_span(const WallFinder *finder, const Distances *clearance, size_t at, size_t next,
                     Buffer *spans)
{
    const double opposite = 1.65 / STRAIGHT;
    Pixel a = clearance->nearest[at], b = clearance->nearest[next];
    int64_t across = a.x - b.x, down = a.y - b.y, square = across * across + down * down;
    double least = opposite * MAX(clearance->steps[at], clearance->steps[next]);
    if ((double)square < least * least)
        return;
    const uint32_t *strokes = finder->strokes.labels, *floors = finder->floors.labels;
    Span span = {{strokes[nearest_index(clearance, at)], strokes[nearest_index(clearance, next)]},
                 MAX(floors[at], floors[next]),
                 sqrtf((float)square) - 1};
    buffer_append(spans, &span, sizeof span);
}

static bool find_spans(WallFinder *finder)
{
    Task *task = finder->task;
    Plane mask = finder->mask;
    Distances clearance;
    Buffer spans = {.task = task};
    Plane floor = plane_create(task, mask.width, mask.height);
    for (size_t i = 0, size = floor.values ? plane_size(mask) : 0; i < size; i++)
        floor.values[i] = !mask.values[i];
    if (!regions_find(task, floor, BY_SIDES, &finder->floors) ||
        !distances_measure(task, mask, true, &clearance))
        return false;
    for (size_t y = 0; y + 1 < mask.height && clearance.steps[0] != FAR && task_continue(task);
         y++) {
        for (size_t at = y * mask.width, end = at + mask.width - 1; at < end; at++) {
            if (are_apart(clearance.nearest[at], clearance.nearest[at + 1]))
                add_span(finder, &clearance, at, at + 1, &spans);
            if (are_apart(clearance.nearest[at], clearance.nearest[at + mask.width]))
                add_span(finder, &clearance, at, at + mask.width, &spans);
        }
    }
    distances_free(task, &clearance);
    finder->spans = BUFFER_ITEMS(&spans, Span);
    finder->span_count = BUFFER_COUNT(&spans, Span);
    return task_ok(task);
}

/* The commonest width beside a stroke. Wide spans count for more, so that crevices do not win. */
static double usual_width(const WallFinder *finder, uint32_t stroke, Widths range)
{
    double weights[WIDTH_STEPS + 2] = {0}, sums[WIDTH_STEPS + 2] = {0}, most = 0, width = 0;
    for (size_t i = 0; i < finder->span_count; i++) {
        Span span = finder->spans[i];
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
static bool is_frame(const WallFinder *finder, uint32_t stroke, Span span, Rect maze)
{
    Rect frame = finder->strokes.list[stroke].box, floor = finder->floors.list[span.floor].box;
    return rect_holds(frame, floor) && rect_holds(floor, maze);
}

/* A wall is thin, and has corridors along it. A desk or a page's edge only passes near the maze. */
static bool is_wall(const WallFinder *finder, uint32_t label, Rect maze, double corridor)
{
    const Region *stroke = &finder->strokes.list[label];
    double lined = finder->lined[label];
    double extent = rect_extent(stroke->box);
    /* In a small maze, half of all the walls may be no longer than an arrow; but they are bent. */
    bool is_long = extent >= LONG_STROKE * corridor ||
                   (extent >= fmax(0.3 * rect_extent(maze), 2.4 * corridor) &&
                    rect_breadth(stroke->box) >= 1.3 * corridor);
    return is_long && lined > 0.7 * extent && stroke->area < 2 * corridor * lined;
}

static void measure_lining(const WallFinder *finder, double corridor)
{
    memset(finder->lined, 0, finder->strokes.count * sizeof(uint32_t));
    memset(finder->folded, 0, finder->strokes.count * sizeof(uint32_t));
    for (const Span *span = finder->spans; span < finder->spans + finder->span_count; span++) {
        if (span->width <= 0.35 * corridor || span->width >= 3 * corridor)
            continue;
        finder->lined[span->strokes[0]]++;
        finder->lined[span->strokes[1]]++;
        finder->folded[span->strokes[0]] += span->strokes[0] == span->strokes[1];
    }
}

static bool has_folds(const WallFinder *finder, uint32_t label)
{
    enum { ONE_IN = 12 };
    return ONE_IN * finder->folded[label] >= finder->lined[label];
}

/* A window's border or a page's edge runs off the picture, and has no corridors of its own. */
static bool is_border(const WallFinder *finder, uint32_t label, Rect maze, double corridor)
{
    Rect box = finder->strokes.list[label].box;
    return !rect_holds(finder->clear, box) && !has_folds(finder, label) &&
           !rect_holds(rect_grown(maze, (int32_t)(1.5 * corridor), plane_rect(finder->mask)), box);
}

/*
 * The length over which a stroke must face a maze to join it. That is more for one that the
 * picture's edge cuts off, which is more likely the desk or the page.
 */
static double least_contact(const WallFinder *finder, Rect stroke, Rect maze, double corridor)
{
    bool is_stray = !rect_holds(finder->clear, stroke) && rect_holds(finder->clear, maze);
    double extent = MIN(rect_extent(stroke), rect_extent(maze));
    return is_stray ? fmax(4 * corridor, 1.5 * extent) : fmax(1.5 * corridor, 0.4 * extent);
}

/* One round of gathering. Returns whether any stroke joined. */
static bool gather_neighbors(const WallFinder *finder, MazeWalls *maze)
{
    uint8_t *gathered = finder->gathered;
    memset(finder->tally, 0, finder->strokes.count * sizeof(uint32_t));
    Rect so_far = maze->box;
    bool grew = false;
    for (size_t i = 0; i < finder->span_count; i++) {
        Span span = finder->spans[i];
        if (gathered[span.strokes[0]] == gathered[span.strokes[1]] ||
            span.width > 1.9 * maze->corridor)
            continue;
        uint32_t other = span.strokes[gathered[span.strokes[0]]];
        Rect box = finder->strokes.list[other].box;
        if (!is_wall(finder, other, so_far, maze->corridor) ||
            is_frame(finder, other, span, so_far) ||
            is_border(finder, other, so_far, maze->corridor) ||
            ++finder->tally[other] < least_contact(finder, box, so_far, maze->corridor))
            continue;
        gathered[other] = grew = true;
        maze->box = rect_union(maze->box, box);
    }
    return grew;
}

/*
 * The score of the gathered strokes: high if one connected floor has much corridor of the usual
 * width between them, and little of any other.
 */
static double judge_corridors(const WallFinder *finder, MazeWalls *maze)
{
    const double least_length = 5, ample_length = 25; /* in widths */
    const double least_evenness = 0.25;
    uint32_t *by_floor = memset(finder->tally, 0, finder->floors.count * sizeof(uint32_t));
    const Span *end = finder->spans + finder->span_count;
    const uint8_t *gathered = finder->gathered;
    uint32_t largest = 0;
    double even = 0, all = 0;
    for (const Span *span = finder->spans; span < end; span++) {
        if (!gathered[span->strokes[0]] || !gathered[span->strokes[1]] ||
            !is_even(*span, maze->corridor))
            continue;
        even++;
        largest = ++by_floor[span->floor] > by_floor[largest] ? span->floor : largest;
    }
    for (const Span *span = finder->spans; span < end; span++) {
        unsigned sides = (unsigned)gathered[span->strokes[0]] + gathered[span->strokes[1]];
        all +=
            span->floor == largest && (sides == 2 || (sides == 1 && span->width < maze->corridor));
    }
    double joined = by_floor[largest];
    maze->length = joined / maze->corridor;
    maze->evenness = joined / fmax(all, 1);
    if (joined < least_length * fmax(maze->corridor, 4) || maze->evenness < least_evenness)
        return 0;
    double quality = maze->evenness * fmin(maze->length / ample_length, 1);
    return joined * joined / even * quality * quality * pow(maze->corridor, SCORE_POWER - 1);
}

static void gather(const WallFinder *finder, uint32_t seed, Widths range, const Hints *hints,
                   MazeWalls *maze)
{
    enum { MOST_ROUNDS = 64 };
    const double astray = 0.02;
    *maze = (MazeWalls){.box = finder->strokes.list[seed].box,
                        .corridor = usual_width(finder, seed, range)};
    if (maze->corridor <= 0)
        return;
    memset(finder->gathered, 0, finder->strokes.count);
    finder->gathered[seed] = true;
    measure_lining(finder, maze->corridor);
    for (size_t round = 0; round < MOST_ROUNDS && task_continue(finder->task); round++)
        if (!gather_neighbors(finder, maze))
            break;
    maze->score = judge_corridors(finder, maze);
    /* What surrounds all the rest, and has no corridor of its own, is more likely a frame. */
    if (!has_folds(finder, seed) && rect_holds(finder->strokes.list[seed].box, maze->box))
        maze->score *= 0.3;
    /* In a maze, some wall runs a good part of the way across. */
    if (rect_extent(finder->strokes.list[seed].box) < 0.2 * rect_extent(maze->box))
        maze->score = 0;
    for (size_t end = 0; end < END_COUNT; end++)
        if (hints->given[end] && rect_distance(maze->box, hints->at[end]) >
                                     3 * maze->corridor + 0.1 * rect_extent(maze->box))
            maze->score *= astray;
}

static void measure_walls(Plane ink, MazeWalls *maze)
{
    Histogram inks = {{0}}, runs = {{0}};
    const uint8_t *walls = maze->walls.values;
    /* Each crossing counts once, so a thick outer wall does not outweigh the rest. */
    for (size_t i = 0, size = plane_size(ink), run = 0, peak = 0; i < size; i++) {
        if (!walls[i] && run) {
            runs.counts[MIN(run, UINT8_MAX)]++;
            inks.counts[peak]++;
        }
        run = walls[i] ? run + 1 : 0;
        peak = walls[i] ? MAX(peak, ink.values[i]) : 0;
    }
    maze->ink = histogram_quantile(&inks, 0, 0.4);
    maze->wall = histogram_quantile(&runs, 1, 0.4);
}

/* Lists the strokes that face most floor, the best first, and returns their number. */
static size_t choose_seeds(const WallFinder *finder, uint32_t *seeds, size_t most)
{
    uint32_t *facing = memset(finder->tally, 0, finder->strokes.count * sizeof(uint32_t));
    for (size_t i = 0; i < finder->span_count; i++) {
        Span span = finder->spans[i];
        /* Twice for a stroke that faces itself, as a frame seldom does. */
        facing[span.strokes[0]] += 1 + 2U * (span.strokes[0] == span.strokes[1]);
        facing[span.strokes[1]]++;
    }
    size_t count = 0;
    for (; count < most; count++) {
        uint32_t best = 0;
        for (uint32_t stroke = 1; stroke < finder->strokes.count; stroke++)
            best = facing[stroke] > facing[best] ? stroke : best;
        if (!facing[best])
            break;
        seeds[count] = best;
        facing[best] = 0;
    }
    return count;
}

static bool has_second_maze(const WallFinder *finder, const MazeWalls *maze)
{
    measure_lining(finder, maze->corridor);
    double least = 0.5 * rect_extent(maze->box);
    for (uint32_t label = 1; label < finder->strokes.count; label++) {
        Rect box = finder->strokes.list[label].box;
        if (rect_breadth(box) > least && finder->lined[label] > 8 * least &&
            rect_distance(maze->box, rect_center(box)) > 0.5 * least)
            return true;
    }
    return false;
}

static bool find_best(WallFinder *finder, const Hints *hints, MazeWalls *best, uint8_t **members)
{
    enum { MOST_SEEDS = 8, FIRST_SEEDS = 3 };
    Task *task = finder->task;
    size_t strokes = finder->strokes.count;
    finder->tally = task_alloc(task, MAX(strokes, finder->floors.count), sizeof(uint32_t));
    finder->lined = task_alloc(task, strokes, sizeof(uint32_t));
    finder->folded = task_alloc(task, strokes, sizeof(uint32_t));
    finder->gathered = task_alloc(task, strokes, 1);
    *members = task_zalloc(task, strokes, 1);
    if (!task_ok(task))
        return false;
    uint32_t seeds[MOST_SEEDS];
    for (size_t i = 0, count = choose_seeds(finder, seeds, MOST_SEEDS); i < count; i++) {
        if ((*members)[seeds[i]] && i > 1)
            continue;
        /* The commonest width may be that of the page's margin, or of a hollow wall. */
        double widest = rect_extent(finder->strokes.list[seeds[i]].box) / 2.5, commonest = 0;
        for (size_t round = 0; round < (i < FIRST_SEEDS ? 3 : 1); round++) {
            const Widths ranges[] = {{0, widest}, {0, commonest / 2}, {2 * commonest, widest}};
            MazeWalls maze;
            gather(finder, seeds[i], ranges[round], hints, &maze);
            commonest = round ? commonest : maze.corridor;
            if (maze.score > best->score) {
                *best = maze;
                memcpy(*members, finder->gathered, strokes);
            }
        }
    }
    return task_ok(task);
}

bool find_walls(Task *task, Plane ink, uint32_t margin, unsigned threshold, const Hints *hints,
                MazeWalls *maze)
{
    Task scratch;
    Plane mask = plane_threshold(task, ink, threshold);
    WallFinder finder = {&scratch, .mask = mask,
                         .clear =
                             rect_grown(plane_rect(ink), -(int32_t)margin - 1, plane_rect(ink))};
    uint8_t *members = NULL;
    *maze = (MazeWalls){0};
    task_begin_part(&scratch, task);
    bool ok = regions_find(&scratch, mask, BY_CORNERS, &finder.strokes);
    if (ok)
        drop_specks(&finder);
    ok = ok && find_spans(&finder) && find_best(&finder, hints, maze, &members);
    maze->walls = mask;
    if (ok && maze->score > 0) {
        for (size_t i = 0, size = plane_size(mask); i < size; i++)
            mask.values[i] = members[finder.strokes.labels[i]];
        measure_walls(ink, maze);
        maze->has_second_maze = has_second_maze(&finder, maze);
    }
    return task_end_part(&scratch, task) && ok;
}
