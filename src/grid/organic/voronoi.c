/*
 * All sites grow at one pace: each tries the pixels at one offset, and then all try the next
 * nearest. A pixel is taken if it is free and the pixel before it, towards the site, is the site's
 * own. So a pixel goes to the nearest site that can see it, and never to one across a gap.
 *
 * Each site then moves to the middle of its region and they grow again, which is Lloyd's method of
 * making regions alike. One or two rounds close the gaps between rows, and leave the rows
 * themselves.
 */
#include "grid/organic/voronoi.h"

#include <stdlib.h>

enum { REACH = 800, LEAST_AREA_PERCENT = 52, DROPPED = -1 };

/* The owner of a pixel that is inside and not yet taken. As in NO_CELL, all its bytes are alike. */
#define FREE 0xFEFEFEFEU

typedef struct {
    int32_t x, y;
    int32_t step, back; /* in pixels: from the site, and from there towards the site */
} Offset;

/* Nearest first; then from the top, and from the left. */
static bool list_offsets(Voronoi *voronoi)
{
    int32_t row = voronoi->raster->width;
    int64_t reach = REACH * (int64_t)voronoi->raster->scale / FIXED_UNIT;
    for (int64_t square = 1; square <= reach * reach; square++) {
        for (int32_t most = (int32_t)whole_root(square), y = -most; y <= most; y++) {
            int32_t far = (int32_t)whole_root(square - (int64_t)y * y);
            for (int32_t x = -far; x <= far && far * far + y * y == square; x += MAX(2 * far, 1)) {
                int32_t back = far >= abs(y) ? (x > 0 ? -1 : 1) : (y > 0 ? -row : row);
                buffer_append(&voronoi->offsets, &(Offset){x, y, y * row + x, back},
                              sizeof(Offset));
            }
        }
    }
    return task_ok(voronoi->task);
}

/* Tries one offset for all sites. Whether a pixel is taken is a toss-up, so it does not branch. */
static void try_offset(const Voronoi *voronoi, Offset offset, Cell count)
{
    const int32_t *sites = voronoi->sites;
    Cell *ahead = voronoi->owners + offset.step, *behind = ahead + offset.back;
    for (Cell cell = 0; cell < count; cell++) {
        int32_t site = sites[cell];
        Cell owner = ahead[site], differs = (owner ^ FREE) | (behind[site] ^ cell);
        ahead[site] = differs ? owner : cell;
    }
}

static bool grow(const Voronoi *voronoi)
{
    const Raster *raster = voronoi->raster;
    Cell count = voronoi->count, *owners = voronoi->owners;
    for (int32_t first = 0, end = 0; first < (int32_t)raster_size(raster); first = end) {
        end = raster_next_change(raster, first + 1, 1);
        memset(owners + first, (uint8_t)(raster_is_inside(raster, first) ? FREE : NO_CELL),
               (size_t)(end - first) * sizeof *owners);
    }
    for (Cell cell = 0; cell < count; cell++)
        owners[voronoi->sites[cell]] = cell;
    for (size_t i = 0; i < BUFFER_COUNT(&voronoi->offsets, Offset); i++) {
        if (task_interrupted_within(voronoi->task, i * count, count))
            return false;
        try_offset(voronoi, BUFFER_ITEMS(&voronoi->offsets, Offset)[i], count);
    }
    return true;
}

static int compare_pixels(const void *a, const void *b)
{
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

static int32_t rounded(int32_t sum, int32_t count)
{
    return (2 * sum + (sum < 0 ? -count : count)) / (2 * count);
}

/*
 * Returns the area. A site stays where it is if the middle is not its own, or is too near the rim.
 */
static int32_t move_to_middle(const Voronoi *voronoi, Cell cell, int32_t core)
{
    const Raster *raster = voronoi->raster;
    int32_t *site = &voronoi->sites[cell], x = 0, y = 0, count = 1;
    const Offset *offsets = BUFFER_ITEMS(&voronoi->offsets, Offset);
    const Cell *owners = voronoi->owners + *site;
    for (size_t i = 0, end = BUFFER_COUNT(&voronoi->offsets, Offset); i < end; i++) {
        int32_t is_own = owners[offsets[i].step] == cell;
        x += is_own * offsets[i].x;
        y += is_own * offsets[i].y;
        count += is_own;
    }
    int32_t step = rounded(y, count) * raster->width + rounded(x, count);
    if (owners[step] == cell && raster->depth[*site + step] >= core)
        *site += step;
    return count;
}

static void forget_dropped(Voronoi *voronoi)
{
    uint32_t kept = 0;
    for (Cell cell = 0; cell < voronoi->count; cell++)
        if (voronoi->sites[cell] != DROPPED)
            voronoi->sites[kept++] = voronoi->sites[cell];
    voronoi->count = kept;
}

/*
 * Moves each site, and drops those that are too cramped for a cell. One that is near a dropped site
 * is kept, since it may gain the room.
 */
static bool settle(Voronoi *voronoi)
{
    const Raster *raster = voronoi->raster;
    int32_t *sites = voronoi->sites, core = raster_depth_for(raster, CORE_DEPTH);
    int32_t least = raster->scale * raster->scale * LEAST_AREA_PERCENT / 100;
    Cell count = voronoi->count, kept = 0;
    for (Cell cell = 0; cell < count && !task_interrupted(voronoi->task, cell); cell++) {
        bool is_cramped = move_to_middle(voronoi, cell, core) < least && count > 1;
        const Cell *near = voronoi->owners + sites[cell];
        for (size_t i = 0; is_cramped && i < BUFFER_COUNT(&voronoi->offsets, Offset); i++) {
            Cell other = near[BUFFER_ITEMS(&voronoi->offsets, Offset)[i].step];
            is_cramped = other >= cell || sites[other] != DROPPED;
        }
        sites[cell] = is_cramped && (kept > 0 || cell + 1 < count) ? DROPPED : sites[cell];
        kept += sites[cell] != DROPPED;
    }
    forget_dropped(voronoi);
    return task_ok(voronoi->task);
}

/* What no site has reached, such as a sharp tip, goes to the region that is fewest steps away. */
static bool share_the_rest(const Voronoi *voronoi)
{
    const Raster *raster = voronoi->raster;
    Cell *owners = voronoi->owners;
    Buffer queue = {.task = voronoi->task};
    for (int32_t pixel = 0, size = (int32_t)raster_size(raster); pixel < size; pixel++) {
        if (owners[pixel] != FREE)
            continue;
        for (unsigned way = 0; way < 4; way++) {
            int32_t next = pixel + raster_step(raster, way);
            if (owners[next] < FREE)
                buffer_append(&queue, &next, sizeof next);
        }
    }
    for (size_t i = 0; i < BUFFER_COUNT(&queue, int32_t) && !task_interrupted(voronoi->task, i);
         i++) {
        int32_t pixel = BUFFER_ITEMS(&queue, int32_t)[i];
        for (unsigned way = 0; way < 4; way++) {
            int32_t next = pixel + raster_step(raster, way);
            if (owners[next] == FREE && buffer_append(&queue, &next, sizeof next))
                owners[next] = owners[pixel];
        }
    }
    buffer_free(&queue);
    return task_ok(voronoi->task);
}

bool voronoi_create(const Raster *raster, const Buffer *sites, Voronoi *voronoi)
{
    Task *task = sites->task;
    *voronoi = (Voronoi){task,
                         raster,
                         BUFFER_ITEMS(sites, int32_t),
                         (uint32_t)BUFFER_COUNT(sites, int32_t),
                         task_alloc(task, raster_size(raster), sizeof(Cell)),
                         *sites,
                         {.task = task}};
    if (!voronoi->owners || !list_offsets(voronoi))
        return false;
    qsort(voronoi->sites, voronoi->count, sizeof(int32_t), compare_pixels);
    /* Where pixels are coarse, a second round would move few sites by a whole one. */
    for (int round = 0; round < (raster->scale > 8 ? 2 : 1); round++)
        if (!grow(voronoi) || !settle(voronoi))
            return false;
    return true;
}

bool voronoi_grow(const Voronoi *voronoi)
{
    return grow(voronoi) && share_the_rest(voronoi);
}

/* A random pixel that is deep enough for a site, within `reach` each way; or -1. */
static int32_t pixel_near(const Voronoi *voronoi, FixedVector place, uint32_t reach, Random *random)
{
    enum { TRIES = 16 };
    const Raster *raster = voronoi->raster;
    for (int i = 0; i < TRIES; i++) {
        uint64_t draw = random_next(random);
        int32_t pixel =
            raster_pixel_at(raster, (FixedVector){place.x + random_high(draw, 2 * reach) - reach,
                                                  place.y + random_low(draw, 2 * reach) - reach});
        Cell owner = voronoi->owners[pixel];
        if (owner != NO_CELL && voronoi->sites[owner] != DROPPED &&
            raster->depth[pixel] >= raster_depth_for(raster, CORE_DEPTH))
            return pixel;
    }
    return -1;
}

static bool disturb(Voronoi *voronoi, FixedVector place, Random *random, uint32_t *left)
{
    enum { PUT_CLOSE, PUT_NEAR, DROP, CHOICES, CLOSE = 250, NEAR = 700, LEAST_APART = 750 };
    const Raster *raster = voronoi->raster;
    uint32_t choice = random_below(random, CHOICES);
    int32_t pixel = pixel_near(voronoi, place, choice == PUT_CLOSE ? CLOSE : NEAR, random);
    if (pixel < 0)
        return true;
    int32_t *site = &voronoi->sites[voronoi->owners[pixel]];
    voronoi->owners[pixel] = NO_CELL; /* so that no second site is put there */
    if (choice == DROP && *left > 1) {
        *site = DROPPED;
        --*left;
    } else if (fixed_distance(raster_middle_of(raster, pixel), raster_middle_of(raster, *site)) <
               LEAST_APART) {
        *site = pixel;
    } else {
        voronoi->list.size = voronoi->count * sizeof pixel;
        voronoi->count += buffer_append(&voronoi->list, &pixel, sizeof pixel);
        voronoi->sites = BUFFER_ITEMS(&voronoi->list, int32_t);
    }
    return task_ok(voronoi->task);
}

bool voronoi_disturb(Voronoi *voronoi, const FixedVector *places, size_t count, Random *random)
{
    uint32_t left = voronoi->count;
    for (size_t i = 0; i < count; i++)
        if (!disturb(voronoi, places[i], random, &left))
            return false;
    forget_dropped(voronoi);
    return true;
}

void voronoi_free(Voronoi *voronoi)
{
    buffer_free(&voronoi->list);
    task_free(voronoi->task, voronoi->owners);
    buffer_free(&voronoi->offsets);
}
