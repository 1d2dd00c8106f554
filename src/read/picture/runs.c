/*
 * Scans rows and then columns, or a sample of them, and cuts each into runs of wall and of floor.
 * The shortest length that is common is taken for the thickness, since a longer run lies along a
 * wall or a corridor, not across it. A second scan, with the walls' thickness known, notes where
 * they lie.
 */
#include "read/picture/runs.h"

/* What is looked at on each axis: plenty to find a lattice, which is then checked in full. */
enum { FEWEST_LINES = 48, MOST_LINES = 1024, ENOUGH_RUNS = 40000, ENOUGH_PIXELS = 500000 };

#define LONGEST_RUN 1024
#define GOLDEN_RATIO 2654435769U /* its fraction, in 32 bits */

typedef struct {
    const WallInk *ink;
    Frame frame;
    bool columns;
} AxisView;

typedef struct {
    uint32_t inner_wall[LONGEST_RUN + 1], first_wall[LONGEST_RUN + 1], last_wall[LONGEST_RUN + 1];
    uint32_t floor[LONGEST_RUN + 1];
} Lengths;

static bool view_at(const AxisView *view, uint32_t line, uint32_t along)
{
    Frame frame = view->frame;
    return view->columns ? ink_at(view->ink, frame.left + line, frame.top + along)
                         : ink_at(view->ink, frame.left + along, frame.top + line);
}

/*
 * The first scan gives `lengths`, and counts the runs of each length. The second gives NULL, and
 * notes where the thin walls are. Returns the number of runs in the line.
 */
static size_t scan_line(const AxisView *view, uint32_t line, Lengths *lengths, Runs *runs)
{
    size_t count = 0;
    for (uint32_t first = 0, end = 0; first < runs->length; first = end, count++) {
        bool wall = view_at(view, line, first);
        while (end < runs->length && view_at(view, line, end) == wall)
            end++;
        uint32_t length = MIN(end - first, LONGEST_RUN);
        bool inner = first > 0 && end < runs->length;
        if (!lengths) {
            bool thin = wall && inner && length <= runs->wall + 1 + runs->wall / 4;
            runs->thin_walls[first + end] += thin;
            runs->has_thin_walls |= thin;
            continue;
        }
        runs->edges[first] += first > 0;
        if (inner)
            (wall ? lengths->inner_wall : lengths->floor)[length]++;
        else if (wall)
            (first == 0 ? lengths->first_wall : lengths->last_wall)[length]++;
    }
    return count;
}

static void scan(const AxisView *view, Lengths *lengths, Runs *runs)
{
    uint32_t lines = view->columns ? view->frame.width : view->frame.height;
    bool sampled = lines > MOST_LINES;
    size_t seen = 0;
    for (uint32_t i = 0; i < MIN(lines, MOST_LINES); i++) {
        /* The golden ratio keeps the sample from falling in step with the lattice. */
        uint32_t line = sampled ? (uint32_t)((uint64_t)(i * GOLDEN_RATIO) * lines >> 32) : i;
        seen += scan_line(view, line, lengths, runs);
        if (sampled && i >= FEWEST_LINES &&
            (seen > ENOUGH_RUNS || (size_t)i * runs->length > ENOUGH_PIXELS))
            return;
    }
}

/* Rare short runs are specks, or the corners of smoothed lines. */
static uint32_t shortest_common(const uint32_t *counts)
{
    enum { RARE = 40 };
    uint64_t total = 0;
    for (uint32_t length = 1; length <= LONGEST_RUN; length++)
        total += counts[length];
    for (uint32_t length = 1; length <= LONGEST_RUN; length++)
        if (counts[length] && RARE * (uint64_t)counts[length] >= total)
            return length;
    return 0;
}

static bool is_mostly_short(const uint32_t *counts)
{
    enum { ONE_IN = 3 };
    uint64_t total = 0;
    for (uint32_t length = 1; length <= LONGEST_RUN; length++)
        total += counts[length];
    return counts[1] && ONE_IN * ((uint64_t)counts[1] + counts[2] + counts[3]) >= total;
}

static uint32_t least_known(uint32_t a, uint32_t b)
{
    return a && b ? MIN(a, b) : a + b;
}

bool runs_measure(Task *task, const WallInk *ink, Frame frame, Runs runs[2])
{
    Lengths *lengths = task_zalloc(task, 2, sizeof(Lengths));
    uint32_t wall = 0;
    for (size_t axis = 0; axis < 2; axis++) {
        Runs *own = &runs[axis];
        *own = (Runs){.length = axis ? frame.height : frame.width};
        own->edges = task_zalloc(task, own->length + 1, sizeof(uint32_t));
        own->thin_walls = task_zalloc(task, own->length + 1, 2 * sizeof(uint32_t));
        if (!lengths || !own->edges || !own->thin_walls)
            return false;
        scan(&(AxisView){ink, frame, axis}, &lengths[axis], own);
        own->floor = shortest_common(lengths[axis].floor);
        own->is_fine = is_mostly_short(lengths[axis].floor);
        own->first_wall = shortest_common(lengths[axis].first_wall);
        own->last_wall = shortest_common(lengths[axis].last_wall);
        wall = least_known(wall, shortest_common(lengths[axis].inner_wall));
        wall = least_known(wall, least_known(own->first_wall, own->last_wall));
    }
    for (size_t axis = 0; axis < 2; axis++) {
        /* In a stretched picture the walls are thicker one way than the other. */
        uint32_t inner = shortest_common(lengths[axis].inner_wall);
        bool stretched = inner > wall + 1 && inner < wall + runs[axis].floor &&
                         inner == least_known(runs[axis].first_wall, runs[axis].last_wall);
        runs[axis].wall = stretched ? inner : MAX(wall, 1);
        scan(&(AxisView){ink, frame, axis}, NULL, &runs[axis]);
    }
    task_free(task, lengths);
    return task_continue(task);
}
