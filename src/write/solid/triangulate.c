/*
 * Hertel and Mehlhorn's sweep. GEOS 3.11 can triangulate too, but it takes seconds for a 100×100
 * maze, and fails on many that have loops.
 *
 * A line moves from left to right, and stops at each corner. The edges that it crosses are kept in
 * order from the bottom up, and the region lies between each pair of them. There, all behind the
 * line is already triangles, up to a chain of corners that joins the two edges and bulges towards
 * the line. A new corner is added to an end of its chain, and triangles are cut off until the chain
 * bulges again. A corner in the midst of the region parts the chain at its newest link.
 */
#include "write/solid/triangulate.h"

typedef enum { DOWN, UP } Way;

#define NO_LINK UINT32_MAX

typedef struct {
    Corner at;
    uint32_t next[2]; /* by Way */
} Link;

typedef struct {
    uint32_t ends[2]; /* by Way */
    uint32_t newest;
} Chain;

/* If the region lies above the edge, this has the chain of that part. */
typedef struct {
    const Edge *edge;
    Chain chain;
} Crossing;

typedef struct {
    Region region;
    RingSink *sink;
    Link *links;
    uint32_t link_count;
    Crossing *crossings; /* the region lies above those of even index */
    size_t crossing_count;
} Sweep;

static Chain chain_of(Sweep *sweep, Corner corner)
{
    uint32_t link = sweep->link_count++;
    sweep->links[link] = (Link){corner, {NO_LINK, NO_LINK}};
    return (Chain){{link, link}, link};
}

static Chain extend(Sweep *sweep, Chain chain, Way end, Corner corner)
{
    Link *links = sweep->links;
    uint32_t near = chain.ends[end];
    for (uint32_t far = 0; (far = links[near].next[!end]) != NO_LINK; near = far) {
        Corner triangle[] = {corner, links[end == UP ? near : far].at,
                             links[end == UP ? far : near].at};
        if (corner_turn(triangle[0], triangle[1], triangle[2]) <= 0)
            break;
        sweep->sink->put(sweep->sink, triangle, 3);
    }
    chain.newest = chain.ends[end] = chain_of(sweep, corner).newest;
    links[near].next[end] = chain.newest;
    links[chain.newest].next[!end] = near;
    return chain;
}

/* Leaves the chain up to its newest link, and returns the rest, with a copy of that link. */
static Chain part(Sweep *sweep, Chain *chain)
{
    Link *newest = &sweep->links[chain->newest];
    Chain upper = chain_of(sweep, newest->at);
    if (newest->next[UP] != NO_LINK) {
        sweep->links[upper.newest].next[UP] = newest->next[UP];
        sweep->links[newest->next[UP]].next[DOWN] = upper.newest;
        upper.ends[UP] = chain->ends[UP];
    }
    newest->next[UP] = NO_LINK;
    chain->ends[UP] = chain->newest;
    return upper;
}

/* The two meet in one corner, of which each has a link. */
static void join(const Sweep *sweep, Chain *lower, Chain upper)
{
    uint32_t above = sweep->links[upper.newest].next[UP];
    sweep->links[lower->newest].next[UP] = above;
    sweep->links[above].next[DOWN] = lower->newest;
    lower->ends[UP] = upper.ends[UP];
}

static size_t count_below(const Sweep *sweep, Corner corner)
{
    size_t low = 0;
    for (size_t high = sweep->crossing_count; low < high;) {
        const Edge *edge = sweep->crossings[(low + high) / 2].edge;
        if (corner_turn(edge->from, edge->to, corner) > 0)
            low = (low + high) / 2 + 1;
        else
            high = (low + high) / 2;
    }
    return low;
}

/*
 * Puts the region's edges among these in place of crossings `first` to `end`. Returns the new end.
 */
static size_t replace(Sweep *sweep, size_t first, size_t end, const Edge *edges, size_t count)
{
    Crossing *crossings = sweep->crossings;
    size_t added = 0;
    for (size_t i = 0; i < count; i++)
        added += edge_side(edges[i], sweep->region) != 0;
    if (first + added != end)
        memmove(crossings + first + added, crossings + end,
                (sweep->crossing_count - end) * sizeof(Crossing));
    sweep->crossing_count += first + added - end;
    end = first;
    for (const Edge *edge = edges; edge < edges + count; edge++) {
        if (!edge_side(*edge, sweep->region))
            continue;
        size_t place = end++;
        for (;
             place > first && corner_turn(edge->from, edge->to, crossings[place - 1].edge->to) > 0;
             place--)
            crossings[place] = crossings[place - 1];
        crossings[place].edge = edge;
    }
    return end;
}

/* `edges` are those that begin at the corner. False if they do not fit what is there. */
static bool pass_corner(Sweep *sweep, Corner corner, const Edge *edges, size_t count)
{
    Crossing *crossings = sweep->crossings;
    size_t first = count_below(sweep, corner), end = first;
    while (end < sweep->crossing_count && corner_compare(crossings[end].edge->to, corner) == 0)
        end++;
    Chain upper = {0};
    if (end % 2)
        upper = extend(sweep,
                       end > first ? crossings[end - 1].chain
                                   : part(sweep, &crossings[first - 1].chain),
                       DOWN, corner);
    if (first % 2)
        crossings[first - 1].chain = extend(sweep, crossings[first - 1].chain, UP, corner);
    for (size_t i = first + first % 2; i + 1 < end; i += 2)
        extend(sweep, crossings[i].chain, UP, corner);

    size_t new_end = replace(sweep, first, end, edges, count);
    if (new_end % 2 != end % 2 || (new_end == first && end == first))
        return false;
    if (new_end == first && first % 2)
        join(sweep, &crossings[first - 1].chain, upper);
    for (size_t i = first; i < new_end; i++) {
        if (edge_side(*crossings[i].edge, sweep->region) != (i % 2 ? -1 : 1))
            return false;
        if (i % 2 == 0)
            crossings[i].chain = i + 1 == new_end ? upper : chain_of(sweep, corner);
    }
    return true;
}

bool triangulate(const Buffer *edges, Region region, RingSink *sink)
{
    Task *task = edges->task;
    const Edge *edge = BUFFER_ITEMS(edges, Edge), *end = edge + BUFFER_COUNT(edges, Edge);
    Buffer corners = {.task = task};
    if (!edges_list_corners(edges, region, &corners))
        return false;
    /*
     * A corner is listed once for each edge that leaves it, and adds at most three links for each.
     */
    size_t count = BUFFER_COUNT(&corners, Corner);
    const Corner *list = BUFFER_ITEMS(&corners, Corner);
    Sweep sweep = {region, sink, task_alloc(task, 3 * count + 1, sizeof(Link)), 0,
                   task_alloc(task, count + 1, sizeof(Crossing))};
    bool is_sound = task_ok(task);
    for (size_t i = 0; is_sound && i < count && !task_interrupted(task, i); i++) {
        if (i > 0 && corner_compare(list[i - 1], list[i]) == 0)
            continue;
        while (edge < end && corner_compare(edge->from, list[i]) < 0)
            edge++;
        const Edge *first = edge;
        while (edge < end && corner_compare(edge->from, list[i]) == 0)
            edge++;
        is_sound = pass_corner(&sweep, list[i], first, (size_t)(edge - first));
    }
    task_free(task, sweep.links);
    task_free(task, sweep.crossings);
    buffer_free(&corners);
    return is_sound && sweep.crossing_count == 0 && task_continue(task);
}
