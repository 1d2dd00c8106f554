#include "write/data/graph.h"

#include "draw/geometry.h"
#include "draw/walls/mesh_walls.h"
#include "draw/walls/walls.h"
#include "grid/placement.h"
#include "write/data/arrays.h"

/* The straight pieces that stand for an arc stray from it by less than this. */
#define ARC_TOLERANCE 0.01

static void put_vectors(Buffer *text, const Vector *vectors, size_t count, Vector origin)
{
    for (size_t i = 0; i < count; i++) {
        buffer_put(text, i ? "," : "[");
        buffer_put_decimal(text, vectors[i].x - origin.x, 3);
        buffer_put(text, ",");
        buffer_put_decimal(text, vectors[i].y - origin.y, 3);
    }
    buffer_put(text, "],");
}

/* A pen that writes strokes as straight pieces: each as a line, or as the corner that begins it. */
typedef struct {
    Pen pen;
    Buffer *text;
    Vector origin;
    size_t ends; /* how many of each piece's two are written */
} PieceWriter;

static void put_pieces(Pen *pen, Stroke stroke, bool joined UNUSED)
{
    const PieceWriter *self = (PieceWriter *)pen;
    double sweep = stroke.radius != 0 ? fabs(stroke_sweep(stroke)) : 0;
    int pieces = 1 + (int)(sweep * sqrt(fabs(stroke.radius) / (8 * ARC_TOLERANCE)));
    Vector ends[2] = {stroke.from, stroke.from};
    for (int piece = 1; piece <= pieces; piece++) {
        ends[0] = ends[1];
        ends[1] = piece == pieces ? stroke.to : stroke_point(stroke, (double)piece / pieces);
        put_vectors(self->text, ends, self->ends, self->origin);
    }
}

static PieceWriter piece_writer(const Grid *grid, Buffer *text, size_t ends)
{
    return (PieceWriter){{.stroke = put_pieces}, text, placement_bounds(grid).least, ends};
}

/* The outer wall is whole, but for the gates of a chunk. */
static const char *walls_text(Task *task, const Maze *maze)
{
    Buffer walls = {.task = task}, text = {.task = task};
    PieceWriter writer = piece_writer(&maze->grid, &text, 2);
    if (!walls_collect(&maze->grid, walls_are_shared(maze) ? maze->chunk->gates : NULL, &walls))
        return "";
    buffer_put(&text, "[");
    for (size_t i = 0; i < BUFFER_COUNT(&walls, Stroke) && !task_interrupted(task, i); i++)
        put_pieces(&writer.pen, BUFFER_ITEMS(&walls, Stroke)[i], false);
    buffer_free(&walls);
    return arrays_close(&text);
}

static const char *doorways_text(Task *task, const Maze *maze)
{
    const Grid *grid = &maze->grid;
    Buffer text = {.task = task};
    PieceWriter writer = piece_writer(grid, &text, 2);
    Doorway doorways[MAX_DOORWAYS];
    walls_doorways(maze, doorways);
    buffer_put(&text, "[");
    for (size_t i = 0; i < MAX_DOORWAYS; i++)
        if (doorways[i].cell != NO_CELL)
            walls_trace_doorway(grid, doorways[i], &writer.pen);
    return arrays_close(&text);
}

/* With the walls, the open sides make up every line round every cell. */
static const char *gaps_text(Task *task, const Grid *grid)
{
    const Mesh *mesh = grid->mesh;
    Buffer text = {.task = task};
    PieceWriter writer = piece_writer(grid, &text, 2);
    buffer_put(&text, "[");
    for (uint32_t side = 0; side < mesh->side_count && !task_interrupted(task, side); side++)
        if (mesh_owns(mesh, side) && mesh_is_open(mesh, grid->open, side))
            mesh_walls_trace_side(mesh, side, false, &writer.pen);
    return arrays_close(&text);
}

static const char *bounds_text(Task *task, const Grid *grid)
{
    Box box = placement_bounds(grid);
    Buffer text = {.task = task};
    put_vectors(&text, &box.most, 1, box.least);
    text.size -= text.size > 0; /* the comma */
    return buffer_string(&text);
}

void graph_add(Task *task, cJSON *document, const Maze *maze)
{
    const Grid *grid = &maze->grid;
    Cell *cells = task_alloc(task, grid->count, sizeof(Cell));
    uint32_t *index_of = task_alloc(task, grid->size, sizeof(uint32_t));
    if (!cells || !index_of)
        return;
    uint32_t count = 0;
    for (Cell cell = 0; cell < grid->size; cell++) {
        index_of[cell] = count;
        if (grid->inside[cell])
            cells[count++] = cell;
    }

    Vector origin = placement_bounds(grid).least;
    Buffer links = {.task = task}, centers = {.task = task};
    buffer_put(&links, "[");
    buffer_put(&centers, "[");
    for (uint32_t i = 0; i < count && !task_interrupted(task, i); i++) {
        Vector center = placement_center(grid, cells[i]);
        put_vectors(&centers, &center, 1, origin);
        FOR_EACH_DIRECTION (direction, grid->open[cells[i]]) {
            uint32_t other = index_of[grid_neighbor(grid, cells[i], direction)];
            char *at = buffer_reserve(&links, MAX_POINT_TEXT);
            if (at && other > i) {
                at = arrays_put_point(at, (Point){(int32_t)i, (int32_t)other}, false);
                *at++ = ',';
                buffer_commit(&links, at);
            }
        }
    }
    json_add_raw(document, "cells", arrays_cells(task, grid, cells, count));
    task_free(task, cells);
    task_free(task, index_of);
    json_add_raw(document, "links", arrays_close(&links));
    json_add_raw(document, "centers", arrays_close(&centers));
    json_add_raw(document, "walls", walls_text(task, maze));
    if (grid->mesh)
        json_add_raw(document, "gaps", gaps_text(task, grid));
    json_add_raw(document, "doorways", doorways_text(task, maze));
    json_add_raw(document, "bounds", bounds_text(task, grid));
}

bool graph_write_polygons(const Grid *grid, Buffer *out)
{
    PieceWriter writer = piece_writer(grid, out, 1);
    buffer_put(out, "[");
    for (Cell cell = 0; cell < grid->size && !task_interrupted(out->task, cell); cell++) {
        if (!grid->inside[cell])
            continue;
        buffer_put(out, "[");
        walls_trace_cell(grid, cell, &writer.pen);
        arrays_close(out);
        buffer_put(out, ",");
    }
    arrays_close(out);
    return task_ok(out->task);
}

/* The middle of a side; for stairs, the centre; and for a diagonal between tiles, their corner. */
static Vector portal_of(const Grid *grid, Cell cell, unsigned direction)
{
    Stroke side;
    Vector center = placement_center(grid, cell);
    if (placement_side(grid, grid_point(grid, cell), direction, &side))
        return stroke_point(side, 0.5);
    Vector beyond = placement_center(grid, grid_neighbor(grid, cell, direction));
    return direction < grid->shape->direction_count ? vector_towards(center, beyond, 0.5) : center;
}

bool graph_write_portals(const Grid *grid, Buffer *out)
{
    Vector origin = placement_bounds(grid).least;
    buffer_put(out, "[");
    for (Cell cell = 0; cell < grid->size && !task_interrupted(out->task, cell); cell++) {
        FOR_EACH_DIRECTION (direction, grid->inside[cell] ? grid->open[cell] : 0U) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (next > cell)
                put_vectors(out,
                            (Vector[]){portal_of(grid, cell, direction),
                                       portal_of(grid, next, grid_back(grid, cell, direction))},
                            2, origin);
        }
    }
    arrays_close(out);
    return task_ok(out->task);
}
