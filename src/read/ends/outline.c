/*
 * An outer wall of any shape has doors one tile wide. So a square of two tiles by two, pushed in
 * from beyond the edge, cannot enter, and what it can cover is the outside. That is believed only
 * if plenty of floor is left within, with few openings: otherwise the maze just has no outer wall.
 */
#include "read/ends/outline.h"

#include "base/flood_fill.h"

enum { WITHIN, OUTSIDE, ON_RIM };

typedef struct {
    const TileView *view;
    uint8_t *tiles; /* WITHIN, OUTSIDE or ON_RIM for each */
    size_t covered; /* how many are OUTSIDE */
    Buffer blocked; /* a Point for each place at which a wall stopped the square */
} Outline;

static uint8_t *tile_at(const Outline *outline, Point at)
{
    const TileView *view = outline->view;
    bool is_beyond = at.x < 0 || at.y < 0 || at.x >= view->width || at.y >= view->height;
    return is_beyond ? NULL : &outline->tiles[(size_t)at.y * (size_t)view->width + (size_t)at.x];
}

/* The square at a point covers that tile, and those to its left and above. */
static Point corner_of(Point square, unsigned corner)
{
    return (Point){square.x - (int32_t)corner % 2, square.y - (int32_t)corner / 2};
}

static inline bool place_square(Outline *outline, Point square)
{
    const TileView *view = outline->view;
    size_t width = (size_t)view->width, at = (size_t)square.y * width + (size_t)square.x;
    size_t left = square.x > 0, up = square.y > 0 ? width : 0;
    /* Beyond the edge, a tile of the square stands in for its missing neighbour. */
    at -= (square.x == view->width) + (square.y == view->height ? width : 0);
    left = square.x == view->width ? 0 : left;
    up = square.y == view->height ? 0 : up;
    const size_t corners[] = {at, at - left, at - up, at - up - left};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        if (!view->is_floor[view->values[corners[i]]])
            return false;
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        outline->covered += outline->tiles[corners[i]] == WITHIN;
        outline->tiles[corners[i]] = OUTSIDE;
    }
    return true;
}

static void cover_outside(Task *task, Outline *outline)
{
    int32_t width = outline->view->width, height = outline->view->height;
    FloodFill fill;
    if (!flood_fill_create(task, (uint32_t)width + 1, (uint32_t)height + 1, &fill))
        return;
    for (int32_t y = 0; y <= height; y++)
        for (int32_t x = 0; x <= width; x += y == 0 || y == height ? 1 : width)
            flood_fill_add(&fill, x, y);
    for (Point at = {0}; flood_fill_next(&fill, &at.x, &at.y);) {
        if (!place_square(outline, at)) {
            buffer_append(&outline->blocked, &at, sizeof at);
            continue;
        }
        flood_fill_add(&fill, at.x - 1, at.y);
        flood_fill_add(&fill, at.x + 1, at.y);
        flood_fill_add(&fill, at.x, at.y - 1);
        flood_fill_add(&fill, at.x, at.y + 1);
    }
    flood_fill_free(&fill);
}

/* The rim is the tiles that stopped the square and touch the outside. Its floor tiles are gaps. */
static Border find_rim(Task *task, const Outline *outline)
{
    const TileView *view = outline->view;
    Border rim = {.last = {view->width - 1, view->height - 1},
                  .gaps.task = task,
                  .corner_source = END_FROM_INNER_CORNER,
                  .is_wall = true};
    for (size_t i = 0; i < 4 * BUFFER_COUNT(&outline->blocked, Point) && !task_interrupted(task, i);
         i++) {
        Point at = corner_of(BUFFER_ITEMS(&outline->blocked, Point)[i / 4], i % 4);
        uint8_t *tile = tile_at(outline, at);
        for (unsigned side = 0; tile && *tile == WITHIN && side <= NORTH; side++) {
            const uint8_t *next = tile_at(outline, compass_step(at, side));
            *tile = !next || *next == OUTSIDE ? ON_RIM : WITHIN;
            rim.length += *tile == ON_RIM;
            if (*tile == ON_RIM && view_is_floor(view, at))
                border_add_gap(&rim, at);
        }
    }
    rim.open = rim.gap_count;
    return rim;
}

/* Takes the first and the last floor within for the corners, and then forgets the rim. */
static void finish(const Outline *outline, Border *rim)
{
    const TileView *view = outline->view;
    size_t width = (size_t)view->width, size = width * (size_t)view->height;
    for (size_t end = 0; end < 2; end++) {
        size_t i = end ? size - 1 : 0;
        while (outline->tiles[i] != WITHIN || !view->is_floor[view->values[i]])
            i = end ? i - 1 : i + 1;
        rim->corners[end] = (Point){(int32_t)(i % width), (int32_t)(i / width)};
    }
    for (uint8_t *tile = outline->tiles;
         (tile = memchr(tile, ON_RIM, size - (size_t)(tile - outline->tiles)));)
        *tile = WITHIN;
}

uint8_t *outline_find(Task *task, const TileView *view, Border *border)
{
    enum { LEAST_WITHIN = 8, WALL_ONE_IN = 8, GAP_ONE_IN = 12 };
    Point last = {view->width - 1, view->height - 1};
    size_t size = (size_t)view->width * (size_t)view->height, walls = size - view->floor_count;
    bool lacks_corner = view_is_floor(view, (Point){0, 0}) || view_is_floor(view, last) ||
                        view_is_floor(view, (Point){last.x, 0}) ||
                        view_is_floor(view, (Point){0, last.y});
    if (!lacks_corner || (!border->has_margin && WALL_ONE_IN * walls < size))
        return NULL;
    Outline outline = {view, task_zalloc(task, size, 1), .blocked.task = task};
    if (!outline.tiles)
        return NULL;
    if (border->has_margin) {
        memset(outline.tiles, OUTSIDE, size);
        size_t length = (size_t)(border->last.x - border->first.x) + 1;
        for (Point at = border->first; at.y <= border->last.y; at.y++)
            memset(tile_at(&outline, at), WITHIN, length);
        border->has_margin = false;
        return outline.tiles;
    }
    cover_outside(task, &outline);
    Border rim = find_rim(task, &outline);
    buffer_free(&outline.blocked);
    size_t within = view->floor_count - outline.covered - rim.open;
    if (!task_ok(task) || !outline.covered || within < MAX(LEAST_WITHIN, walls / 4) ||
        rim.open > MAX(USUAL_DOORS, rim.length / GAP_ONE_IN)) {
        task_free(task, outline.tiles);
        return NULL;
    }
    finish(&outline, &rim);
    *border = rim;
    return outline.tiles;
}
