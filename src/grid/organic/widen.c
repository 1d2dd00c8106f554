/*
 * All that is not deep enough for a corridor is peeled away, a layer at a time, but for two kinds
 * of pixel: one that holds two parts together, and the end of a line that reaches far from the
 * core. What is left is the middle line of each neck and limb, and a disc is painted on each pixel
 * of it. The tip of a star or an ear is near the core, so it is peeled off whole, and stays sharp.
 */
#include "grid/organic/widen.h"

#include "base/buffer.h"

enum { GONE, FAR, NEAR, CORE };

/* A tip may reach this far from the core, as one of about 30 degrees does. */
#define LONGEST_TIP 1200
#define PAINTED_RADIUS 350

typedef struct {
    Task *task;
    const Raster *raster;
    uint8_t *states;
    int32_t around[8]; /* the steps to a pixel's neighbours, clockwise */
    int32_t *shallow;  /* the pixels that are FAR or NEAR */
    uint8_t *chosen;   /* for each of those, in the present round */
    size_t count;
} Peeling;

/* A bit for each neighbour whose state is at least this. */
static unsigned neighbors_from(const Peeling *peeling, int32_t pixel, uint8_t least)
{
    unsigned found = 0;
    for (unsigned i = 0; i < COUNT_OF(peeling->around); i++)
        found |= (unsigned)(peeling->states[pixel + peeling->around[i]] >= least) << i;
    return found;
}

/* Steps are diagonal in every other round, so that they spread about equally in all directions. */
static bool mark_near(Peeling *peeling)
{
    size_t left = peeling->count;
    for (int32_t round = 0; round * FIXED_UNIT < LONGEST_TIP * (int64_t)peeling->raster->scale;
         round++) {
        size_t before = left;
        for (size_t i = left; i-- > 0 && !task_interrupted(peeling->task, i);) {
            int32_t pixel = peeling->shallow[i];
            if (neighbors_from(peeling, pixel, NEAR) & (round % 2 ? 0x55 : 0xFF)) {
                peeling->shallow[i] = peeling->shallow[--left];
                peeling->shallow[left] = pixel;
            }
        }
        for (size_t i = left; i < before; i++)
            peeling->states[peeling->shallow[i]] = NEAR;
    }
    return task_ok(peeling->task);
}

/* Whether the neighbours hang together without the pixel, and leave no hole where it was. */
static bool is_spare(unsigned neighbors)
{
    unsigned twice = neighbors << 8 | neighbors;
    return bits_count(~neighbors & (twice >> 1 | twice >> 2) & 0x55) == 1;
}

/* Takes one layer from one side. */
static void peel(Peeling *peeling, unsigned way)
{
    size_t kept = 0;
    for (size_t i = 0; i < peeling->count; i++)
        peeling->chosen[i] =
            peeling->states[peeling->shallow[i] + peeling->around[2 * (size_t)way]] == GONE;
    for (size_t i = 0; i < peeling->count; i++) {
        int32_t pixel = peeling->shallow[i];
        unsigned neighbors = peeling->chosen[i] ? neighbors_from(peeling, pixel, FAR) : 0;
        if (is_spare(neighbors) && (peeling->states[pixel] == NEAR || bits_count(neighbors) > 1))
            peeling->states[pixel] = GONE;
        else
            peeling->shallow[kept++] = pixel;
    }
    peeling->count = kept;
}

static void paint_disc(const Raster *raster, int32_t pixel)
{
    int64_t radius = PAINTED_RADIUS * (int64_t)raster->scale;
    int32_t reach = (int32_t)(radius / FIXED_UNIT) + 1;
    for (int32_t y = -reach; y <= reach; y++) {
        for (int32_t x = -reach; x <= reach; x++) {
            int64_t distance = fixed_length((FixedVector){x * FIXED_UNIT, y * FIXED_UNIT});
            int64_t cover = HALF_COVERED + (radius - distance) * COVERED / FIXED_UNIT;
            uint8_t *at = &raster->cover[pixel + y * raster->width + x];
            *at = (uint8_t)CLAMP(cover, *at, COVERED);
        }
    }
}

bool widen_thin_parts(Task *task, const Raster *raster, bool *changed)
{
    int32_t row = raster->width, core = raster_depth_for(raster, CORE_DEPTH);
    Buffer shallow = {.task = task};
    Peeling peeling = {task,
                       raster,
                       task_alloc(task, raster_size(raster), 1),
                       {1, row + 1, row, row - 1, -1, -row - 1, -row, 1 - row}};
    if (!peeling.states)
        return false;
    const uint8_t *depth = raster->depth;
    for (int32_t first = 0, end = 0; first < (int32_t)raster_size(raster); first = end) {
        end = raster_next_change(raster, first + 1, 1);
        memset(peeling.states + first, depth[first] ? CORE : GONE, (size_t)(end - first));
        for (int32_t pixel = depth[first] ? first : end; pixel < end; pixel++) {
            if (depth[pixel] < core) {
                peeling.states[pixel] = FAR;
                buffer_append(&shallow, &(int32_t){pixel}, sizeof pixel);
            }
        }
    }
    peeling.shallow = BUFFER_ITEMS(&shallow, int32_t);
    peeling.count = BUFFER_COUNT(&shallow, int32_t);
    peeling.chosen = task_alloc(task, peeling.count + 1, 1);
    if (!peeling.chosen || !mark_near(&peeling))
        return false;
    for (size_t before = 0; before != peeling.count && task_continue(task);) {
        before = peeling.count;
        for (unsigned i = 0; i < 4; i++)
            peel(&peeling, i % 2 * 2 + i / 2);
    }
    *changed = peeling.count > 0;
    for (size_t i = 0; i < peeling.count && (i % 256 || task_continue(task)); i++)
        paint_disc(raster, peeling.shallow[i]);
    buffer_free(&shallow);
    task_free(task, peeling.states);
    task_free(task, peeling.chosen);
    return task_ok(task);
}
