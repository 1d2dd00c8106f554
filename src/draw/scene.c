#include "draw/scene.h"

#include "draw/geometry.h"
#include "draw/inset.h"
#include "draw/levels.h"
#include "draw/trail.h"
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

static bool draw_wall_tiles(Task *task, const Scene *scene, Pen *pen)
{
    const Grid *grid = &scene->maze->grid;
    pen->begin(pen, (Ink){"walls", scene->palette.wall, true, 0.04, .square_ends = true});
    for (uint32_t y = 0; y < grid->height && task_continue(task); y++) {
        const uint8_t *floor = grid->inside + (size_t)y * grid->width;
        for (uint32_t x = 0; x < grid->width; x++) {
            uint32_t first = x;
            while (x < grid->width && !floor[x])
                x++;
            if (x > first)
                pen_polygon(pen, (Vector[]){{first, y}, {x, y}, {x, y + 1}, {first, y + 1}}, 4);
        }
    }
    pen->end(pen);
    return task_ok(task);
}

/* Empties the buffer of its Stroke records. */
static bool draw_strokes(Buffer *buffer, Ink ink, Pen *pen)
{
    Task *task = buffer->task;
    const Stroke *strokes = BUFFER_ITEMS(buffer, Stroke);
    pen->begin(pen, ink);
    for (size_t i = 0; i < BUFFER_COUNT(buffer, Stroke) && !task_interrupted(task, i); i++)
        pen->stroke(pen, strokes[i], i > 0 && vector_near(strokes[i - 1].to, strokes[i].from));
    pen->end(pen);
    buffer_free(buffer);
    return task_ok(task);
}

/* The edge of an inset passage is one of two lines to a wall, so it is thinner. */
static double edge_width(const Scene *scene)
{
    return fmin(0.6 * scene->wall_width, INSET);
}

static bool draw_walls(Task *task, const Scene *scene, Pen *pen)
{
    const Grid *grid = &scene->maze->grid;
    Palette palette = scene->palette;
    Doorway doorways[2];
    Buffer strokes = {.task = task};
    Ink ink = {"walls", palette.wall, false, scene->wall_width,
               grid_can(grid, GRID_HAS_RIGHT_ANGLES)};
    walls_doorways(scene->maze, doorways);
    if (!grid->crossings)
        return walls_collect(grid, doorways, &strokes) && draw_strokes(&strokes, ink, pen);

    pen->begin(pen, (Ink){"ground", color_mix(palette.floor, palette.wall, 30), true, 0.02, true});
    inset_draw_ground(task, grid, doorways, pen);
    pen->end(pen);
    ink.width = edge_width(scene);
    return inset_collect(grid, doorways, &strokes) && draw_strokes(&strokes, ink, pen);
}

static void draw_path(Task *task, const Scene *scene, Pen *pen, double room)
{
    double width = (scene->maze->grid.crossings ? 0.4 : 0.3) * room;
    pen->begin(pen, (Ink){"solution", scene->palette.path, false, width});
    trail_draw(task, &scene->maze->grid, scene->path, 0.5 - INSET + (edge_width(scene) + width) / 2,
               pen);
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
        pen_polygon(pen, corners, COUNT_OF(corners));
    }
    pen->end(pen);
}

bool scene_draw(Task *task, const Scene *scene, Pen *pen)
{
    const Grid *grid = &scene->maze->grid;
    bool thin_walls = grid_can(grid, GRID_HAS_THIN_WALLS);
    double room = thin_walls ? 1 - scene->wall_width : 1;
    if (grid->crossings)
        room = 1 - 2 * INSET;
    if (scene->heatmap && !draw_heatmap(task, scene->maze, pen))
        return false;
    if (!(thin_walls ? draw_walls : draw_wall_tiles)(task, scene, pen))
        return false;
    if (scene->path.length > 1)
        draw_path(task, scene, pen, room);
    draw_marks(scene->maze, pen, room);
    if (grid->levels > 1)
        levels_draw(grid, scene->palette, room, pen);
    return task_continue(task);
}
