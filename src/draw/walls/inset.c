/*
 * Each cell is three patches by three: its middle, a patch on each side, and a post in each corner.
 * A patch is passage or ground, and an edge runs wherever the two meet, and along each bridge.
 */
#include "draw/walls/inset.h"

#include "grid/placement.h"

/* One level of the maze. */
typedef struct {
    const Grid *grid;
    const Doorway *doorways;
    int32_t level;
    Vector origin;
} FloorPlan;

typedef enum { PATCH_VOID, PATCH_GROUND, PATCH_PASSAGE, PATCH_TUNNEL } Patch;

static bool is_open(const FloorPlan *plan, Point point, unsigned side)
{
    Cell cell = grid_cell(plan->grid, point);
    for (size_t i = 0; i < MAX_DOORWAYS; i++)
        if (plan->doorways[i].cell == cell && plan->doorways[i].direction == side)
            return true;
    return plan->grid->open[cell] & BIT(side);
}

/* Whether the four cells about a corner are one open floor, which needs no post. */
static bool is_clear_corner(const Grid *grid, Point point, unsigned across, unsigned down)
{
    const unsigned lap[] = {across, down, grid->backs[across], grid->backs[down]};
    for (size_t i = 0; i < COUNT_OF(lap); i++) {
        if (!grid_contains(grid, point))
            return false;
        Cell cell = grid_cell(grid, point);
        if (!(grid->open[cell] & BIT(lap[i])) || grid->crossings[cell])
            return false;
        point = compass_step(point, lap[i]);
    }
    return true;
}

/* x and y count patches, three to a cell. */
static Patch patch_at(const FloorPlan *plan, int32_t x, int32_t y)
{
    const Grid *grid = plan->grid;
    Point point = {x / 3, y / 3, plan->level};
    if (x < 0 || y < 0 || !grid_is_inside(grid, point))
        return PATCH_VOID;
    unsigned across = x % 3 ? EAST : WEST, down = y % 3 ? SOUTH : NORTH;
    if (x % 3 == 1 && y % 3 == 1)
        return PATCH_PASSAGE;
    if (x % 3 != 1 && y % 3 != 1)
        return is_clear_corner(grid, point, across, down) ? PATCH_PASSAGE : PATCH_GROUND;
    unsigned side = x % 3 == 1 ? down : across;
    if (grid->crossings[grid_cell(grid, point)] == under_along(side))
        return PATCH_TUNNEL;
    return is_open(plan, point, side) ? PATCH_PASSAGE : PATCH_GROUND;
}

/* The top left corner of a patch. */
static Vector corner_of(const FloorPlan *plan, int32_t x, int32_t y)
{
    static const double within[] = {0, INSET, 1 - INSET};
    int32_t column = x / 3, row = y / 3;
    return (Vector){plan->origin.x + column + within[x % 3], plan->origin.y + row + within[y % 3]};
}

static FloorPlan plan_of(const Grid *grid, const Doorway *doorways, uint32_t level)
{
    return (FloorPlan){grid, doorways, (int32_t)level, placement_level(grid, (int32_t)level).least};
}

/* A tunnel has an edge against the bridge in its own cell, but none against the next cell. */
static bool has_edge(Patch a, Patch b, bool within_cell)
{
    if (a == b || a == PATCH_VOID || b == PATCH_VOID)
        return false;
    return a == PATCH_GROUND || b == PATCH_GROUND || within_cell;
}

/* The edges on one line between patches, merged into runs. */
static void add_edges(const FloorPlan *plan, bool upright, int32_t line, Buffer *strokes)
{
    int32_t length = 3 * (int32_t)(upright ? plan->grid->height : plan->grid->width), began = -1;
    for (int32_t along = 0; along <= length; along++) {
        Point at = upright ? (Point){line, along} : (Point){along, line};
        bool edge = along < length && has_edge(patch_at(plan, at.x - upright, at.y - !upright),
                                               patch_at(plan, at.x, at.y), line % 3 != 0);
        if (edge && began < 0)
            began = along;
        if (edge || began < 0)
            continue;
        Stroke run = {upright ? corner_of(plan, line, began) : corner_of(plan, began, line),
                      corner_of(plan, at.x, at.y), 0};
        buffer_append(strokes, &run, sizeof run);
        began = -1;
    }
}

bool inset_collect(const Grid *grid, const Doorway doorways[MAX_DOORWAYS], Buffer *strokes)
{
    Task *task = strokes->task;
    for (uint32_t level = 0; level < grid->levels; level++) {
        FloorPlan plan = plan_of(grid, doorways, level);
        for (int32_t y = 1; y < 3 * (int32_t)grid->height && task_continue(task); y++)
            add_edges(&plan, false, y, strokes);
        for (int32_t x = 1; x < 3 * (int32_t)grid->width && task_continue(task); x++)
            add_edges(&plan, true, x, strokes);
    }
    return task_ok(task);
}

static void draw_ground_of_row(const FloorPlan *plan, int32_t y, Pen *pen)
{
    for (int32_t x = 0; x < 3 * (int32_t)plan->grid->width; x++) {
        int32_t first = x;
        while (patch_at(plan, x, y) == PATCH_GROUND)
            x++;
        Vector least = corner_of(plan, first, y), most = corner_of(plan, x, y + 1);
        if (x > first)
            pen_box(pen, (Box){least, most});
    }
}

void inset_draw_ground(Task *task, const Grid *grid, const Doorway doorways[MAX_DOORWAYS], Pen *pen)
{
    for (uint32_t level = 0; level < grid->levels; level++) {
        FloorPlan plan = plan_of(grid, doorways, level);
        for (int32_t y = 0; y < 3 * (int32_t)grid->height && task_continue(task); y++)
            draw_ground_of_row(&plan, y, pen);
    }
}
