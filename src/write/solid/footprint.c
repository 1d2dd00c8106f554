/*
 * The look draws the walls into a pen that keeps them as figures, and GEOS turns those into
 * polygons. GEOS cannot be interrupted and allocates for itself, so it is given one patch of about
 * a hundred cells at a time. That keeps the deadline, and makes time and memory linear.
 *
 * Where two walls touch in only a point, as tiles do at a corner, four faces of a solid would share
 * an edge, and no slicer could tell inside from outside. Such a place gets a small post, and the
 * work is done again.
 */
#include "write/solid/footprint.h"

#include "draw/geometry.h"
#include "draw/walls/chains.h"
#include "grid/placement.h"
#include "write/solid/patch.h"

/* In cells. The patch's odd size keeps its sides off the walls. */
#define PATCH_SIDE 10.37
#define POST_RADIUS 0.06

/* The plate ends just inside the outer wall, so that it shows only in the doorways. */
#define PLATE_SHARE 0.98

/* In half widths: enough to keep a hexagon's corner sharp. */
#define LONGEST_MITRE 1.2

#define NANOS_A_CELL 20000
#define MOST_ATTEMPTS 5
#define BYTES_FOR_GEOS ((size_t)8 << 20)

typedef struct {
    Task *task;
    Figures figures;
    PlateKind plate;
    double mitre;
    Corner least, most;
    int32_t side, columns, rows; /* of the patches */
} Patches;

bool footprint_fail(Task *task)
{
    return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "wall_width",
                         "With these sizes the walls have no clean outline. Make cell or "
                         "wall_width a little larger or smaller.");
}

/* A power of two, so that every corner is exact as a float, which has 24 bits. */
static double step_for(Box box, double cell)
{
    int exponent = 0;
    frexp(cell * fmax(fmax(box_size(box).x, box_size(box).y), 1000), &exponent);
    return ldexp(1, exponent - 24);
}

static Patches patches_over(Task *task, Box box, double scale)
{
    Patches patches = {
        task,
        figures_begin(task, scale),
        .least = {(int32_t)lround(box.least.x * scale), (int32_t)lround(-box.most.y * scale)},
        .most = {(int32_t)lround(box.most.x * scale), (int32_t)lround(-box.least.y * scale)},
        .side = (int32_t)(PATCH_SIDE * scale),
    };
    patches.columns = (patches.most.x - patches.least.x - 1) / patches.side + 1;
    patches.rows = (patches.most.y - patches.least.y - 1) / patches.side + 1;
    return patches;
}

/* Strips run the short way, so that each has little of the rim. */
static bool strips_are_upright(const Patches *patches)
{
    return patches->columns > patches->rows;
}

/* Appends the figure's number to the list of each patch that it may reach, and a line of the rim
 * to that of each strip too. */
static void deal_figure(const Patches *patches, uint32_t number, Buffer *lists, Buffer *strips)
{
    Figure figure = BUFFER_ITEMS(&patches->figures.figures, Figure)[number];
    const Vector *points = figure_points(&patches->figures, figure);
    Box box = {points[0], points[0]};
    for (uint32_t i = 1; i < figure.count; i++)
        box = box_around(box, (Box){points[i], points[i]});
    box = box_grown(box, patch_reach(figure_ink(&patches->figures, figure)));
    int32_t left = (int32_t)(box.least.x - patches->least.x) / patches->side,
            right = (int32_t)(box.most.x - patches->least.x) / patches->side,
            bottom = (int32_t)(box.least.y - patches->least.y) / patches->side,
            top = (int32_t)(box.most.y - patches->least.y) / patches->side;
    left = MAX(left, 0);
    right = MIN(right, patches->columns - 1);
    bottom = MAX(bottom, 0);
    top = MIN(top, patches->rows - 1);
    for (int32_t row = bottom; row <= top; row++)
        for (int32_t column = left; column <= right; column++)
            buffer_append(&lists[row * patches->columns + column], &number, sizeof number);
    bool is_upright = strips_are_upright(patches);
    if (figure.layer == 0 && patches->plate == PLATE_WITHIN_RIM)
        for (int32_t i = is_upright ? left : bottom; i <= (is_upright ? right : top); i++)
            buffer_append(&strips[i], &number, sizeof number);
}

static Buffer *empty_lists(Task *task, int32_t count)
{
    Buffer *lists = task_alloc(task, (size_t)count, sizeof(Buffer));
    for (int32_t i = 0; lists && i < count; i++)
        lists[i] = (Buffer){.task = task};
    return lists;
}

static bool find_edges(const Patches *patches, Buffer *edges)
{
    Task *task = patches->task;
    int32_t count = patches->columns * patches->rows;
    bool is_upright = strips_are_upright(patches);
    Buffer *lists = empty_lists(task, count),
           *strips = empty_lists(task, MAX(patches->columns, patches->rows));
    if (!lists || !strips)
        return false;
    for (uint32_t i = 0; i < BUFFER_COUNT(&patches->figures.figures, Figure) && task_ok(task); i++)
        deal_figure(patches, i, lists, strips);
    edges->size = 0;
    for (int32_t i = 0; i < count && task_ok(task); i++) {
        Corner least = {patches->least.x + i % patches->columns * patches->side,
                        patches->least.y + i / patches->columns * patches->side};
        Corner most = {MIN(least.x + patches->side, patches->most.x),
                       MIN(least.y + patches->side, patches->most.y)};
        const Buffer *strip = &strips[is_upright ? i % patches->columns : i / patches->columns];
        Patch patch = {&patches->figures, patches->plate, patches->mitre, least, most,
                       &lists[i],         strip,          is_upright};
        if (!patch_add_edges(&patch, edges))
            return footprint_fail(task);
        buffer_free(&lists[i]);
    }
    return task_ok(task) && edges_merge(edges);
}

static bool draw_rim(const WallContext *context, Pen *pen)
{
    Buffer strokes = {.task = context->task};
    Ink ink = {.color = WALL_INK, .width = PLATE_SHARE * context->wall_width};
    bool ok = walls_collect_rim(context->grid, &strokes) && strokes_draw(&strokes, ink, pen);
    buffer_free(&strokes);
    return ok;
}

static void draw_posts(const Footprint *footprint, const Buffer *places, Pen *pen)
{
    pen_begin(pen, (Ink){.color = WALL_INK, .fill = true});
    for (size_t i = 0; i < BUFFER_COUNT(places, Corner); i++) {
        Vector at = footprint_to_drawing(footprint, BUFFER_ITEMS(places, Corner)[i]);
        pen_box(pen, box_grown((Box){at, at}, POST_RADIUS));
    }
    pen->end(pen);
}

static void move_to_origin(Footprint *footprint)
{
    Edge *edges = BUFFER_ITEMS(&footprint->edges, Edge);
    size_t count = BUFFER_COUNT(&footprint->edges, Edge);
    Corner least = count ? edges[0].from : (Corner){0};
    for (size_t i = 0; i < count; i++)
        least.y = MIN(least.y, MIN(edges[i].from.y, edges[i].to.y));
    for (Edge *edge = edges; edge && edge < edges + count; edge++) {
        edge->from = (Corner){edge->from.x - least.x, edge->from.y - least.y};
        edge->to = (Corner){edge->to.x - least.x, edge->to.y - least.y};
    }
    footprint->origin = (Corner){-least.x, -least.y};
}

static bool find_edges_without_pinches(Patches *patches, Rule rule, Footprint *footprint)
{
    Buffer pinches = {.task = patches->task};
    for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
        pinches.size = 0;
        if (!find_edges(patches, &footprint->edges) ||
            !edges_find_pinches(&footprint->edges, REGION_WALLS, &pinches) ||
            (patches->plate && !edges_find_pinches(&footprint->edges, REGION_PLATE, &pinches)))
            return false;
        if (!pinches.size)
            return true;
        draw_posts(footprint, &pinches, &patches->figures.pen);
        if (rule.diagonals && rule.corners == CORNERS_SQUEEZE)
            task_warn(patches->task, NOTICE("diagonals_closed"),
                      "Walls that touch at a corner are joined, so no way leads between them.");
    }
    return footprint_fail(patches->task);
}

bool footprint_create(const Look *look, const WallContext *context, double cell, bool has_plate,
                      Footprint *footprint)
{
    Task *task = context->task;
    const Grid *grid = context->grid;
    bool has_rim = grid_can(grid, GRID_HAS_THIN_WALLS);
    Box box = box_grown(placement_bounds(grid), has_rim ? 1 : 0);
    double step = step_for(box, cell);
    *footprint = (Footprint){{.task = task}, step, cell / step};
    Patches patches = patches_over(task, box, footprint->scale);
    patches.plate = !has_plate ? PLATE_NONE : has_rim ? PLATE_WITHIN_RIM : PLATE_EVERYWHERE;
    /* Two corners that face each other across the narrowest passage must not meet. */
    double room = grid->shape->narrowest / 1000.0;
    patches.mitre =
        has_rim ? fmin(LONGEST_MITRE, (1 + room / context->wall_width) / 2) : LONGEST_MITRE;
    WallContext keeping = *context;
    keeping.palette = (Palette){WALL_INK, 0xFFFFFF};
    keeping.pen = &patches.figures.pen;
    if (!task_expect_slow(task) || !task_expect_work(task, (Nanos)grid->size * NANOS_A_CELL) ||
        !task_charge(task, BYTES_FOR_GEOS) ||
        (patches.plate == PLATE_WITHIN_RIM && !draw_rim(context, keeping.pen)) ||
        !look_draw(look, &keeping) || !find_edges_without_pinches(&patches, grid->rule, footprint))
        return false;
    buffer_free(&patches.figures.points);
    buffer_free(&patches.figures.figures);
    move_to_origin(footprint);
    return true;
}

bool footprint_of_report(Task *task, const Report *report, const Presentation *presentation,
                         Footprint *footprint)
{
    Dimensions size = presentation->dimensions;
    WallContext context = {task, &report->maze->grid, .wall_width = size.wall_width / size.cell,
                           .seed = report->seed};
    walls_doorways(report->maze, context.doorways);
    return footprint_create(presentation->look, &context, size.cell, size.base > 0, footprint) &&
           (footprint->edges.size ||
            task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "format",
                          "This maze has no walls, so the file would be empty."));
}
