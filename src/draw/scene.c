#include "draw/scene.h"

#include "draw/geometry.h"
#include "draw/walls.h"
#include "grid/paper.h"

Box scene_box(const Scene *scene)
{
    const Grid *grid = &scene->maze->grid;
    Box box = paper_bounds(grid);
    double margin = grid_can(grid, GRID_HAS_THIN_WALLS) ? 0.5 + scene->wall_width / 2 : 0;
    return (Box){{box.least.x - margin, box.least.y - margin},
                 {box.most.x + margin, box.most.y + margin}};
}

static void draw_polygon(Pen *pen, const Vector *corners, size_t count)
{
    for (size_t i = 0; i < count; i++)
        pen->stroke(pen, (Stroke){corners[i], corners[(i + 1) % count], 0}, i > 0);
}

static void draw_outline(Pen *pen, const Grid *grid, Cell cell)
{
    const Shape *shape = grid->shape;
    Stroke sides[MAX_DIRECTIONS] = {0};
    size_t count = 0;
    for (unsigned turn = 0; turn < shape->direction_count; turn++)
        count += paper_side(grid, grid_point(grid, cell), shape->clockwise[turn], &sides[count]);
    for (size_t i = 0; i < count; i++) {
        Stroke next = sides[(i + 1) % count];
        bool forward = vector_near(sides[i].to, next.from) || vector_near(sides[i].to, next.to);
        pen->stroke(pen, forward ? sides[i] : stroke_reversed(sides[i]), i > 0);
    }
}

static bool draw_heatmap(Task *task, const Maze *maze, Pen *pen)
{
    uint8_t *shades = palette_shades(task, maze);
    for (unsigned shade = 0; shades && shade < SHADE_COUNT && task_continue(task); shade++) {
        if (!memchr(shades, (int)shade, maze->grid.size))
            continue;
        /* The hairline hides the seams that smoothing leaves between neighbours. */
        pen->begin(pen, (Ink){NULL, palette_shade_color(shade), true, 0.04});
        for (Cell cell = 0; cell < maze->grid.size; cell++)
            if (shades[cell] == shade)
                draw_outline(pen, &maze->grid, cell);
        pen->end(pen);
    }
    task_free(task, shades);
    return task_ok(task);
}

static void draw_wall_tiles(const Scene *scene, Pen *pen)
{
    const Grid *grid = &scene->maze->grid;
    pen->begin(pen, (Ink){"walls", scene->palette.wall, true, 0.04});
    for (uint32_t y = 0; y < grid->height; y++) {
        const uint8_t *floor = grid->inside + (size_t)y * grid->width;
        for (uint32_t x = 0; x < grid->width; x++) {
            uint32_t first = x;
            while (x < grid->width && !floor[x])
                x++;
            if (x > first)
                draw_polygon(pen, (Vector[]){{first, y}, {x, y}, {x, y + 1}, {first, y + 1}}, 4);
        }
    }
    pen->end(pen);
}

static bool draw_walls(Task *task, const Scene *scene, Pen *pen)
{
    Doorway doorways[2];
    Buffer buffer = {.task = task};
    walls_doorways(scene->maze, doorways);
    if (!walls_collect(&scene->maze->grid, doorways, &buffer))
        return false;
    const Stroke *walls = BUFFER_ITEMS(&buffer, Stroke);
    pen->begin(pen, (Ink){"walls", scene->palette.wall, false, scene->wall_width});
    for (size_t i = 0; i < BUFFER_COUNT(&buffer, Stroke) && !task_interrupted(task, i); i++)
        pen->stroke(pen, walls[i], i > 0 && vector_near(walls[i - 1].to, walls[i].from));
    pen->end(pen);
    buffer_free(&buffer);
    return task_ok(task);
}

/* A line that is drawn a stroke late, so that straight runs can merge. */
typedef struct {
    Pen *pen;
    Stroke pending;
    size_t strokes;
} Trail;

static void trail_flush(Trail *trail)
{
    if (trail->strokes)
        trail->pen->stroke(trail->pen, trail->pending, trail->strokes > 1);
}

static void trail_to(Trail *trail, Vector to, double radius)
{
    Stroke next = {trail->pending.to, to, radius};
    if (vector_near(next.from, to))
        return;
    if (radius != 0 && vector_cross(next.from, to) < 0)
        next.radius = -radius;
    if (trail->strokes && stroke_continues(trail->pending, next)) {
        trail->pending.to = to;
        return;
    }
    trail_flush(trail);
    trail->pending = next;
    trail->strokes++;
}

/* Among rings, follow the ring to the middle of the opening, then cross it squarely. */
static void trail_through_rings(Trail *trail, const Grid *grid, Cell from, Cell to, bool last)
{
    Point here = grid_point(grid, from), there = grid_point(grid, to);
    Vector start = paper_center(grid, from), end = paper_center(grid, to);
    double radius = hypot(start.x, start.y), next_radius = hypot(end.x, end.y);
    Stroke side;
    paper_side(grid, here, (unsigned)grid_direction(grid, here, there), &side);
    trail_to(trail, vector_at_radius(stroke_middle(side), radius), radius);
    trail_to(trail, vector_at_radius(stroke_middle(side), next_radius), 0);
    if (last)
        trail_to(trail, end, next_radius);
}

static void draw_path(const Scene *scene, Pen *pen, double room)
{
    const Grid *grid = &scene->maze->grid;
    Path path = scene->path;
    Trail trail = {pen, .pending.to = paper_center(grid, path.cells[0])};
    pen->begin(pen, (Ink){"solution", scene->palette.path, false, 0.3 * room});
    for (uint32_t i = 1; i < path.length; i++) {
        if (grid_can(grid, GRID_HAS_RINGS))
            trail_through_rings(&trail, grid, path.cells[i - 1], path.cells[i],
                                i + 1 == path.length);
        else
            trail_to(&trail, paper_center(grid, path.cells[i]), 0);
    }
    trail_flush(&trail);
    pen->end(pen);
}

/* A disc and a diamond, which differ on a black-and-white printer too. */
static void draw_marks(const Maze *maze, Pen *pen, double room)
{
    pen->begin(pen, (Ink){"start", START_COLOR, true, 0});
    pen->disc(pen, paper_center(&maze->grid, maze->start), 0.33 * room);
    pen->end(pen);
    pen->begin(pen, (Ink){"goal", GOAL_COLOR, true, 0});
    for (uint32_t i = 0; i < maze->goal_count; i++) {
        Vector at = paper_center(&maze->grid, maze->goals[i]);
        double reach = 0.42 * room;
        Vector corners[] = {
            {at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach}, {at.x - reach, at.y}};
        draw_polygon(pen, corners, COUNT_OF(corners));
    }
    pen->end(pen);
}

bool scene_draw(Task *task, const Scene *scene, Pen *pen)
{
    bool tiles = !grid_can(&scene->maze->grid, GRID_HAS_THIN_WALLS);
    double room = tiles ? 1 : 1 - scene->wall_width;
    if (scene->heatmap && !draw_heatmap(task, scene->maze, pen))
        return false;
    if (tiles)
        draw_wall_tiles(scene, pen);
    else if (!draw_walls(task, scene, pen))
        return false;
    if (scene->path.length > 1)
        draw_path(scene, pen, room);
    draw_marks(scene->maze, pen, room);
    return task_continue(task);
}
