#include "read/ends/doubtful_tiles.h"

#include "grid/tiles.h"

static size_t index_of(const TileView *view, Point at)
{
    return (size_t)at.y * (size_t)view->width + (size_t)at.x;
}

void doubtful_mark_row(DoubtfulTiles *tiles, int32_t x, int32_t y)
{
    const TileView *view = &tiles->view;
    if (!tiles->is_doubtful)
        tiles->is_doubtful =
            task_zalloc(tiles->reading->task, (size_t)view->width, (size_t)view->height);
    if (tiles->is_doubtful && x < view->width)
        memset(tiles->is_doubtful + index_of(view, (Point){x, y}), 1, (size_t)(view->width - x));
}

/* The tile of one of the reading's ends; false if it has no more, or that is off the grid. */
static bool tile_of_end(const DoubtfulTiles *tiles, size_t end, size_t index, Point *tile)
{
    const Grid *grid = &tiles->reading->maze.grid;
    const Buffer *points = &tiles->reading->ends[end].points;
    if (index >= BUFFER_COUNT(points, Point) ||
        !grid_contains(grid, BUFFER_ITEMS(points, Point)[index]))
        return false;
    *tile = tiles_point(grid, grid_cell(grid, BUFFER_ITEMS(points, Point)[index]));
    return true;
}

/* A breadth-first search, over the tiles and the column to their left. */
typedef struct {
    const DoubtfulTiles *tiles;
    /* 0 until reached; then 2 * (steps + 1), plus 1 if a shortest way has a doubtful tile. */
    uint32_t *steps;
    Point *queue;
    size_t count;
} Search;

static uint32_t *steps_at(const Search *search, Point at)
{
    return &search->steps[(size_t)at.y * ((size_t)search->tiles->view.width + 1) +
                          (size_t)(at.x + 1)];
}

static void reach(Search *search, Point at, uint32_t steps)
{
    const DoubtfulTiles *tiles = search->tiles;
    const TileView *view = &tiles->view;
    if (at.y < 0 || at.y >= view->height || at.x < -1 || at.x >= view->width)
        return;
    bool is_doubtful = at.x < 0 ? tiles->has_left_corridor
                                : tiles->is_doubtful && tiles->is_doubtful[index_of(view, at)];
    if (!is_doubtful && !view_is_floor(view, at))
        return;
    uint32_t *known = steps_at(search, at);
    if (!*known)
        search->queue[search->count++] = at;
    if (!*known || *known / 2 == steps / 2)
        *known |= steps | is_doubtful;
}

bool doubtful_tiles_matter(const DoubtfulTiles *tiles)
{
    Task *task = tiles->reading->task;
    size_t size = ((size_t)tiles->view.width + 1) * (size_t)tiles->view.height;
    Point at;
    if (!tiles->is_doubtful && !tiles->has_left_corridor)
        return false;
    Search search = {tiles, task_zalloc(task, size, sizeof(uint32_t)),
                     task_alloc(task, size, sizeof at)};
    if (!search.steps || !search.queue || !tile_of_end(tiles, START, 0, &at))
        return false;
    reach(&search, at, 2);
    for (size_t i = 0; i < search.count && !task_interrupted(task, i); i++)
        for (unsigned side = 0; side <= NORTH; side++)
            reach(&search, compass_step(search.queue[i], side),
                  *steps_at(&search, search.queue[i]) + 2);
    /* Of goals equally near, ^ 1 puts first one that a doubtful tile leads to. */
    uint32_t least = UINT32_MAX - 1;
    for (size_t i = 0; tile_of_end(tiles, GOAL, i, &at); i++)
        if (*steps_at(&search, at) && (*steps_at(&search, at) ^ 1) < (least ^ 1))
            least = *steps_at(&search, at);
    task_free(task, search.steps);
    task_free(task, search.queue);
    return least & 1;
}

/* Keeps the rectangle between an end and its nearest gap. False if it is far from them all. */
static bool keep_approach(const TileView *view, uint8_t *outside, const Border *border, Point end)
{
    enum { FARTHEST = 4 };
    const GapTile *gaps = BUFFER_ITEMS(&border->gaps, GapTile);
    Point gap = end;
    int64_t least = FARTHEST + 1;
    for (size_t i = 0; i < BUFFER_COUNT(&border->gaps, GapTile); i++) {
        int64_t distance = steps_between(gaps[i].at, end);
        gap = distance < least ? gaps[i].at : gap;
        least = MIN(least, distance);
    }
    for (int32_t y = MIN(gap.y, end.y); y <= MAX(gap.y, end.y); y++)
        for (int32_t x = MIN(gap.x, end.x); x <= MAX(gap.x, end.x); x++)
            outside[index_of(view, (Point){x, y})] = 0;
    return least <= FARTHEST;
}

bool doubtful_outside_matters(DoubtfulTiles *tiles, uint8_t *outside, const Border *border)
{
    enum { MOST_OUTSIDE = 16 };
    size_t count = 0;
    Point at;
    for (size_t end = START; end <= GOAL; end++)
        for (size_t i = 0; tile_of_end(tiles, end, i, &at); i++)
            if (outside[index_of(&tiles->view, at)] &&
                (++count > MOST_OUTSIDE || !keep_approach(&tiles->view, outside, border, at)))
                return false;
    tiles->is_doubtful = outside;
    return border->gap_count > 1 && doubtful_tiles_matter(tiles);
}
