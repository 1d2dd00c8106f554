#include "read/lattice.h"

#include <math.h>

/* Evenly spaced lines, in the picture's pixels. */
typedef struct {
    double origin, pitch;
    uint32_t count; /* of the spaces between them */
} Ruler;

typedef struct {
    uint32_t first, end;
} Span;

/* The mean distance of the weights from the nearest line; their positions are index / `per_pixel`.
 */
static double mean_miss(Ruler ruler, const uint32_t *weights, size_t count, double per_pixel)
{
    double miss = 0, total = 0;
    for (size_t i = 0; i < count; i += 1 + (count >> 16)) {
        if (!weights[i])
            continue;
        double lines = ((double)i / per_pixel - ruler.origin) / ruler.pitch;
        miss += weights[i] * fabs(lines - round(lines));
        total += weights[i];
    }
    return total > 0 ? miss / total : 0;
}

/* Of the counts that give about the expected pitch, the one whose lines best meet the weights. */
static Ruler fit(Task *task, Ruler span, double expected, const uint32_t *weights, size_t count,
                 double per_pixel)
{
    enum { MOST_TRIALS = 4096 };
    double length = span.pitch, slack = expected < 4 ? 0.99 : 2;
    double fewest = fmax(1, floor(length / (expected + slack)));
    double most = fmax(1, ceil(length / fmax(expected - slack, 1.5)));
    double likeliest = fmax(1, round(length / expected));
    Ruler best = {span.origin, length / likeliest, (uint32_t)likeliest};
    double least = mean_miss(best, weights, count, per_pixel);
    for (uint32_t trial = 0;
         trial < MOST_TRIALS && fewest + trial <= most && least > 0.01 && task_continue(task);
         trial++) {
        Ruler ruler = {span.origin, length / (fewest + trial), (uint32_t)fewest + trial};
        double miss = mean_miss(ruler, weights, count, per_pixel);
        if (miss < least - 0.01) {
            least = miss;
            best = ruler;
        }
    }
    return best;
}

/* The whole pixels between two positions; at least the one in the middle. */
static Span pixels_between(double from, double to, uint32_t limit)
{
    double first = ceil(from - 1e-6), end = floor(to + 1e-6);
    if (end <= first) {
        first = floor((from + to) / 2);
        end = first + 1;
    }
    first = CLAMP(first, 0, limit - 1.0);
    return (Span){(uint32_t)first, (uint32_t)CLAMP(end, first + 1, (double)limit)};
}

static unsigned wall_percent(const WallInk *ink, Span across, Span down)
{
    uint64_t wall = 0;
    for (size_t y = down.first; y < down.end; y++)
        for (size_t x = across.first; x < across.end; x++)
            wall += ink_at(ink, x, y);
    return (unsigned)(100 * wall /
                      ((uint64_t)(across.end - across.first) * (down.end - down.first)));
}

/* The percent of a wall's length at which there is ink somewhere across its thickness. */
static unsigned drawn_percent(const WallInk *ink, Span across, Span down, bool upright)
{
    Span along = upright ? down : across, through = upright ? across : down;
    uint64_t drawn = 0;
    for (size_t i = along.first; i < along.end; i++) {
        bool found = false;
        for (size_t j = through.first; j < through.end && !found; j++)
            found = upright ? ink_at(ink, j, i) : ink_at(ink, i, j);
        drawn += found;
    }
    return (unsigned)(100 * drawn / (along.end - along.first));
}

static uint8_t sample_middle(const WallInk *ink, Span across, Span down)
{
    return MAX(sample_of(ink, (across.first + across.end) / 2, (down.first + down.end) / 2),
               SAMPLE_FLOOR);
}

/* The pixels of each wall line and each corridor along one axis, in turn, kept clear of their
 * edges. */
static Span *cell_spans(Task *task, const Runs *own, const Runs *other, uint32_t offset,
                        uint32_t limit, uint32_t *tiles)
{
    /* Where no inner wall shows how wide the cells are, they are taken to be square. */
    uint32_t floor = own->floor;
    if (!own->has_thin_walls && other->floor && (!floor || other->floor < floor))
        floor = other->floor;
    double first = own->first_wall < own->wall + floor ? own->first_wall : own->wall;
    double last = own->last_wall < own->wall + floor ? own->last_wall : own->wall;
    Ruler ruler = {first / 2, own->length - (first + last) / 2, 1};
    if (ruler.pitch < 2)
        return NULL;
    if (floor)
        ruler = fit(task, ruler, own->wall + floor, own->thin_walls, 2 * (size_t)own->length, 2);

    *tiles = 2 * ruler.count + 1;
    Span *spans = task_alloc(task, *tiles, sizeof(Span));
    double room = ruler.pitch - own->wall;
    double blur = room >= 4 ? 1 + room / 16 : 0;
    for (uint32_t i = 0; spans && i <= ruler.count; i++) {
        double line = offset + ruler.origin + i * ruler.pitch;
        double half = (i == 0 ? first : own->wall) / 2;
        double next_half = (i + 1 == ruler.count ? last : own->wall) / 2;
        spans[2 * (size_t)i] =
            pixels_between(line - half - (blur > 0), line + half + (blur > 0), limit);
        if (i < ruler.count)
            spans[2 * (size_t)i + 1] =
                pixels_between(line + half + blur, line + ruler.pitch - next_half - blur, limit);
    }
    return spans;
}

/* Thick walls may really be tiles, so there a corner where walls meet has to be solid too. */
static bool corners_are_solid(const WallInk *ink, const Sample *sample, const Span *across,
                              const Span *down, Point *misfit)
{
    for (size_t y = 0; y < sample->height; y += 2) {
        for (size_t x = 0; x < sample->width; x += 2) {
            const uint8_t *post = sample->tiles + y * sample->width + x;
            bool touched = (x > 0 && !post[-1]) || (x + 1 < sample->width && !post[1]) ||
                           (y > 0 && !*(post - sample->width)) ||
                           (y + 1 < sample->height && !post[sample->width]);
            *misfit = (Point){(int32_t)across[x].first, (int32_t)down[y].first};
            if (touched && wall_percent(ink, across[x], down[y]) < 20)
                return false;
        }
    }
    return true;
}

bool lattice_of_cells(Reading *reading, const WallInk *ink, Frame frame, const Runs runs[2],
                      Sample *sample, Point *misfit)
{
    Task *task = reading->task;
    const Span *across =
        cell_spans(task, &runs[0], &runs[1], frame.left, ink->pixels.width, &sample->width);
    const Span *down =
        cell_spans(task, &runs[1], &runs[0], frame.top, ink->pixels.height, &sample->height);
    if (!across || !down || !(sample->tiles = task_zalloc(task, sample->width, sample->height)))
        return false;

    /* A few cells may hold a letter or an arrow. */
    size_t blemishes_allowed = MIN((size_t)(sample->width / 2) * (sample->height / 2) / 12, 4);
    for (size_t y = 0; y < sample->height && task_continue(task); y++) {
        for (size_t x = 1 - y % 2; x < sample->width; x += 2 - y % 2) {
            uint8_t *tile = &sample->tiles[y * sample->width + x];
            bool is_cell = x % 2 && y % 2;
            unsigned percent = is_cell ? wall_percent(ink, across[x], down[y])
                                       : drawn_percent(ink, across[x], down[y], y % 2);
            *misfit = (Point){(int32_t)across[x].first, (int32_t)down[y].first};
            if (is_cell ? percent > 50 || (percent > 2 && blemishes_allowed-- == 0)
                        : percent > 25 && percent < 75)
                return false;
            *tile = is_cell ? sample_middle(ink, across[x], down[y]) : percent < 75;
        }
    }
    return task_ok(task) && corners_are_solid(ink, sample, across, down, misfit);
}

static Span *tile_spans(Task *task, const Runs *own, uint32_t size, uint32_t offset, uint32_t limit,
                        uint32_t *tiles)
{
    Ruler ruler = fit(task, (Ruler){0, own->length, 1}, size, own->edges, own->length, 1);
    *tiles = ruler.count;
    Span *spans = task_alloc(task, ruler.count, sizeof(Span));
    double blur = ruler.pitch >= 6 ? 1 + ruler.pitch / 16 : 0;
    for (uint32_t i = 0; spans && i < ruler.count; i++)
        spans[i] = pixels_between(offset + i * ruler.pitch + blur,
                                  offset + (i + 1) * ruler.pitch - blur, limit);
    return spans;
}

bool lattice_of_tiles(Reading *reading, const WallInk *ink, Frame frame, const Runs runs[2],
                      Sample *sample)
{
    Task *task = reading->task;
    uint32_t size = runs[0].wall;
    for (size_t axis = 0; axis < 2; axis++)
        size = runs[axis].floor ? MIN(size, runs[axis].floor) : size;
    if (size < 2)
        return false;
    const Span *across =
        tile_spans(task, &runs[0], size, frame.left, ink->pixels.width, &sample->width);
    const Span *down =
        tile_spans(task, &runs[1], size, frame.top, ink->pixels.height, &sample->height);
    if (!across || !down || !(sample->tiles = task_alloc(task, sample->width, sample->height)))
        return false;
    for (size_t y = 0; y < sample->height && task_continue(task); y++) {
        for (size_t x = 0; x < sample->width; x++) {
            unsigned percent = wall_percent(ink, across[x], down[y]);
            if (percent > 10 && percent < 90)
                return false;
            sample->tiles[y * sample->width + x] =
                percent >= 90 ? SAMPLE_WALL : sample_middle(ink, across[x], down[y]);
        }
    }
    return task_ok(task);
}
