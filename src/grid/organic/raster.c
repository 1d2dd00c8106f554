#include "grid/organic/raster.h"

/* Dots are measured in these parts. */
enum { PARTS = 256 };

/*
 * The dots that a row or a column of pixels takes its cover from, in PARTS. If they are fine, those
 * are its own. If they are coarse, they are all within a dot of it, weighted by their nearness.
 */
typedef struct {
    int64_t from, middle, to;
    bool is_coarse;
} Window;

static Window window_of(int64_t pixel, int64_t pixels, int64_t dots)
{
    int64_t middle = (2 * pixel + 1) * dots * PARTS / (2 * pixels);
    int64_t reach = dots < pixels ? PARTS : dots * PARTS / (2 * pixels);
    return (Window){MAX(middle - reach, 0), middle, MIN(middle + reach, dots * PARTS),
                    dots < pixels};
}

static int64_t weight_up_to(Window window, int64_t place)
{
    int64_t off = CLAMP(place, window.from, window.to) - window.middle;
    return window.is_coarse ? off - off * MAX(off, -off) / (2 * (int64_t)PARTS) : off;
}

static uint32_t share_of(Window window, int64_t dot)
{
    return (uint32_t)(weight_up_to(window, (dot + 1) * PARTS) - weight_up_to(window, dot * PARTS));
}

static int64_t whole_of(Window window)
{
    return window.is_coarse ? PARTS : window.to - window.from;
}

/* For each column of dots, how much of it within the window is inside. */
static void sum_down(Dots dots, Window down, uint32_t *sums)
{
    memset(sums, 0, dots.width * sizeof *sums);
    for (int64_t y = down.from / PARTS; y * PARTS < down.to; y++) {
        const uint8_t *row = dots.values + (size_t)y * dots.width;
        uint32_t share = share_of(down, y);
        for (uint32_t x = 0; x < dots.width; x++)
            sums[x] += share * row[x];
    }
}

/*
 * Where dots are larger than pixels their blend is steepened, so that the edge is one pixel wide.
 */
static uint8_t cover_of(const uint32_t *sums, Window across, Window down, int64_t grain)
{
    int64_t sum = 0, whole = whole_of(across) * whole_of(down);
    for (int64_t x = across.from / PARTS; x * PARTS < across.to; x++)
        sum += (int64_t)share_of(across, x) * sums[x];
    if (sum == 0 || sum >= whole)
        return sum ? COVERED : 0;
    /* A little under half is enough, so that dots which touch at a corner are joined. */
    int64_t excess = (sum * PARTS / whole - (HALF_COVERED - 4)) * MAX(4 * grain / 3, 1);
    return (uint8_t)CLAMP(HALF_COVERED + excess, 0, COVERED);
}

/* A built-in mask has exactly four dots to a pixel. */
static void cover_from_fours(const uint8_t *dots, int32_t count, uint8_t *row)
{
    static const uint8_t covers[] = {0, COVERED / 4, HALF_COVERED, COVERED - COVERED / 4, COVERED};
    const uint8_t *below = dots + 2 * (size_t)count;
    for (const uint8_t *end = row + count; row < end; dots += 2, below += 2)
        *row++ = covers[dots[0] + dots[1] + below[0] + below[1]];
}

static bool cover_with(Task *task, const Raster *raster, Dots dots)
{
    int32_t across = raster->width - 2 * raster->margin, down = raster->height - 2 * raster->margin;
    uint32_t *sums = task_alloc(task, dots.width, sizeof *sums);
    Window *columns = task_alloc(task, (size_t)across, sizeof *columns);
    if (!sums || !columns)
        return false;
    for (int32_t x = 0; x < across; x++)
        columns[x] = window_of(x, across, dots.width);
    for (int32_t y = 0; y < down && (y % 64 || task_continue(task)); y++) {
        uint8_t *row =
            raster->cover + (ptrdiff_t)(y + raster->margin) * raster->width + raster->margin;
        if (dots.width == 2 * (uint32_t)across && dots.height == 2 * (uint32_t)down) {
            cover_from_fours(dots.values + 2 * (size_t)y * dots.width, across, row);
            continue;
        }
        Window rows = window_of(y, down, dots.height);
        sum_down(dots, rows, sums);
        for (int32_t x = 0; x < across; x++)
            row[x] = cover_of(sums, columns[x], rows, raster->grain);
    }
    task_free(task, sums);
    task_free(task, columns);
    return task_ok(task);
}

static bool is_crest(const uint8_t *at, ptrdiff_t step)
{
    return MAX(at[-step], at[step]) <= *at && 2 * MIN(at[-step], at[step]) <= *at;
}

/*
 * A line that is finer than a pixel may still be a leg, so the pixels along its middle are taken.
 */
static void keep_hairlines(const Raster *raster)
{
    enum { FAINTEST = 12 };
    for (uint8_t *at = raster->cover, *end = at + raster_size(raster); at < end; at++)
        if (*at >= FAINTEST && *at < HALF_COVERED &&
            (is_crest(at, 1) || is_crest(at, raster->width)))
            *at = HALF_COVERED;
}

Raster raster_for(Layout layout)
{
    int64_t fitting = whole_root(USUAL_PIXELS / (int64_t)layout_size(layout));
    int32_t scale = (int32_t)CLAMP(fitting, LEAST_SCALE, MOST_SCALE), margin = 5 * scale / 4 + 2;
    return (Raster){(int32_t)layout.width * scale + 2 * margin,
                    (int32_t)layout.height * scale + 2 * margin, scale, margin};
}

bool raster_create(Task *task, const Mask *mask, Layout layout, Raster *raster)
{
    *raster = raster_for(layout);
    raster->is_plain = !mask;
    int32_t scale = raster->scale, margin = raster->margin;
    int32_t width = raster->width - 2 * margin, height = raster->height - 2 * margin;
    raster->cover = task_zalloc(task, raster_size(raster), 1);
    if (!raster->cover)
        return false;
    for (int32_t y = 0; !mask && y < height; y++)
        memset(raster->cover + (ptrdiff_t)(y + margin) * raster->width + margin, COVERED,
               (size_t)width);
    if (!mask)
        return true;
    Dots dots = {2 * (uint32_t)width, 2 * (uint32_t)height, NULL, 2 * (uint32_t)scale};
    if (!mask->draw)
        dots = (Dots){mask->width, mask->height, mask->dots};
    else if (!mask->draw(task, mask, &dots))
        return false;
    raster->grain = MIN(width / (int32_t)dots.width, height / (int32_t)dots.height);
    if (!cover_with(task, raster, dots))
        return false;
    if (mask->dots && raster->grain == 0)
        keep_hairlines(raster);
    if (dots.values != mask->dots)
        task_free(task, dots.values);
    return true;
}

/* Lowers the depth of what is near an outside pixel. */
static void measure_from(const Raster *raster, int32_t pixel, int32_t reach)
{
    for (int32_t down = -reach; down <= reach; down++) {
        uint8_t *row = raster->depth + pixel + (ptrdiff_t)down * raster->width;
        for (int32_t across = -reach; across <= reach; across++)
            row[across] = (uint8_t)MIN(row[across], across * across + down * down);
    }
}

int32_t raster_next_change(const Raster *raster, int32_t pixel, int32_t back)
{
    const uint8_t *cover = raster->cover;
    int32_t size = (int32_t)raster_size(raster);
    while (pixel + 8 <= size &&
           !((bits_of_eight(cover + pixel) ^ bits_of_eight(cover + pixel - back)) &
             HALF_COVERED * EACH_BYTE))
        pixel += 8;
    while (pixel < size && !((cover[pixel] ^ cover[pixel - back]) & HALF_COVERED))
        pixel++;
    return pixel;
}

bool raster_measure(Task *task, const Raster *raster)
{
    int32_t reach = raster->scale / 2, size = (int32_t)raster_size(raster),
            backs[] = {1, raster->width};
    size_t edges = 0;
    for (int32_t pixel = 0, end = 0; pixel < size; pixel = end) {
        end = raster_next_change(raster, pixel + 1, 1);
        memset(raster->depth + pixel,
               raster_is_inside(raster, pixel) ? (reach + 1) * (reach + 1) : 0,
               (size_t)(end - pixel));
    }
    for (size_t i = 0; i < COUNT_OF(backs); i++)
        for (int32_t pixel = backs[i];
             (pixel = raster_next_change(raster, pixel, backs[i])) < size &&
             !task_interrupted(task, edges++);
             pixel++)
            measure_from(raster, raster_is_inside(raster, pixel) ? pixel - backs[i] : pixel, reach);
    return task_ok(task);
}

bool raster_holds_line(const Raster *raster, FixedVector from, FixedVector to)
{
    int64_t steps = fixed_distance(from, to) * raster->scale / FIXED_UNIT;
    int32_t deep = raster_depth_for(raster, CORE_DEPTH);
    for (int64_t step = 2; step <= steps - 2; step++) {
        int64_t least = MIN(step, steps - step) / 3;
        if (raster_depth_at(raster, fixed_towards(from, to, step, steps)) <
            CLAMP(least * least, 1, deep))
            return false;
    }
    return true;
}
