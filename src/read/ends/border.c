#include "read/ends/border.h"

TileView view_of_grid(const Grid *grid)
{
    static const bool is_floor[] = {false, true};
    return (TileView){grid->inside, is_floor, (int32_t)grid->width, (int32_t)grid->height,
                      grid->count};
}

bool lattice_fits_row(const TileView *view, Point origin, int32_t right, int32_t y)
{
    bool has_cells = (y - origin.y) % 2;
    for (int32_t x = origin.x + has_cells; x <= right; x += 2)
        if (view_is_floor(view, (Point){x, y}) != has_cells)
            return false;
    return true;
}

void border_add_gap(Border *border, Point at)
{
    buffer_append(&border->gaps, &(GapTile){at, true, true}, sizeof(GapTile));
    border->gap_count++;
}

size_t border_inner_area(const Border *border)
{
    return (size_t)MAX(border->last.x - border->first.x - 1, 0) *
           (size_t)MAX(border->last.y - border->first.y - 1, 0);
}

size_t border_inner_floor(const Border *border, const TileView *view)
{
    size_t area = border_inner_area(border);
    size_t margin = (size_t)view->width * (size_t)view->height - area - border->length;
    return area ? view->floor_count - margin - border->open : 0;
}

/* Clockwise from the top left tile. */
static Point tile_along(const Border *border, size_t index)
{
    Point first = border->first, last = border->last;
    int32_t across = last.x - first.x, down = last.y - first.y;
    int32_t along = (int32_t)(index % border->length);
    if (along < across + down)
        return (Point){first.x + MIN(along, across), first.y + MAX(along - across, 0)};
    along -= across + down;
    return (Point){last.x - MIN(along, across), last.y - MAX(along - across, 0)};
}

/* `origin` is a wall, which keeps a gap from being counted at both ends of the lap. */
static void list_gaps(Border *border, const TileView *view, size_t origin)
{
    for (size_t i = origin + 1, run = 0; i <= origin + border->length; i++) {
        if (view_is_floor(view, tile_along(border, i))) {
            run++;
            continue;
        }
        for (size_t back = run; back > 0; back--) {
            GapTile tile = {tile_along(border, i - back), back == run, back == (run + 1) / 2};
            buffer_append(&border->gaps, &tile, sizeof tile);
        }
        border->gap_count += run > 0;
        run = 0;
    }
}

static Border walk_round(Task *task, const TileView *view, Point first, Point last)
{
    Border border = {first, last, .gaps.task = task, .corners = {first, last},
                     .corner_source = END_FROM_CORNER};
    border.corners_are_open = view_is_floor(view, first) && view_is_floor(view, last);
    if (!border_inner_area(&border))
        return border;
    border.length = 2 * ((size_t)(last.x - first.x) + (size_t)(last.y - first.y));
    size_t origin = 0;
    for (size_t i = 0; i < border.length; i++) {
        if (view_is_floor(view, tile_along(&border, i)))
            border.open++;
        else
            origin = i;
    }
    if (2 * border.open >= border.length)
        return border;
    list_gaps(&border, view, origin);
    border.is_wall = border.gap_count <= USUAL_DOORS || 4 * border.open <= border.length;
    if (border.is_wall && !border.corners_are_open) {
        border.corners[0] = (Point){first.x + 1, first.y + 1};
        border.corners[1] = (Point){last.x - 1, last.y - 1};
        border.corner_source = END_FROM_INNER_CORNER;
    }
    return border;
}

/* The least rectangle that holds every wall. `first` is beyond `last` if there are none. */
static void box_walls(const TileView *view, Point *first, Point *last)
{
    *first = (Point){view->width, view->height};
    *last = (Point){-1, -1};
    for (int32_t y = 0; y < view->height; y++) {
        const uint8_t *row = view->values + (size_t)y * (size_t)view->width;
        int32_t left = 0, right = view->width - 1;
        while (left <= right && view->is_floor[row[left]])
            left++;
        if (left > right)
            continue;
        while (view->is_floor[row[right]])
            right--;
        *first = (Point){MIN(first->x, left), MIN(first->y, y)};
        *last = (Point){MAX(last->x, right), y};
    }
}

Border border_of_tiles(Task *task, const TileView *view)
{
    /* Anything smaller or more solid is an obstacle in an open field, and not a maze. */
    enum { LEAST_SIDE = 5, FLOOR_ONE_IN = 5 };
    Point origin = {0, 0}, far = {view->width - 1, view->height - 1}, first, last;
    size_t walls = (size_t)view->width * (size_t)view->height - view->floor_count;
    if (walls / 2 < LEAST_SIDE)
        return walk_round(task, view, origin, far);
    box_walls(view, &first, &last);
    if (!(point_equals(first, origin) && point_equals(last, far)) &&
        MIN(last.x - first.x, last.y - first.y) + 1 >= LEAST_SIDE) {
        Border box = walk_round(task, view, first, last);
        box.has_margin = true;
        if (box.gap_count <= A_FEW_DOORS && 6 * box.open <= box.length &&
            FLOOR_ONE_IN * border_inner_floor(&box, view) >= border_inner_area(&box))
            return box;
        buffer_free(&box.gaps);
    }
    return walk_round(task, view, origin, far);
}

Border border_of_cells(Task *task, const Grid *grid, const Buffer *gaps)
{
    Border border = {.last = {(int32_t)grid->width - 1, (int32_t)grid->height - 1},
                     .length = 2 * ((size_t)grid->width + grid->height),
                     .open = BUFFER_COUNT(gaps, Point),
                     .gaps.task = task,
                     .corner_source = END_FROM_CORNER};
    border.corners[1] = border.last;
    if (grid->count) {
        border.corners[0] = grid_point(grid, grid_default_start(grid));
        border.corners[1] = grid_point(grid, grid_default_goal(grid));
    }
    border.is_wall = border.open <= USUAL_DOORS || 3 * border.open <= border.length;
    for (size_t i = 0; border.is_wall && i < border.open; i++)
        border_add_gap(&border, BUFFER_ITEMS(gaps, Point)[i]);
    return border;
}
