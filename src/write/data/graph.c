#include "write/data/graph.h"

#include "draw/geometry.h"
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

static void put_wall(Buffer *text, Stroke wall, Vector origin)
{
    double sweep = wall.radius != 0 ? stroke_sweep(wall) : 0;
    int pieces = 1 + (int)(sweep * sqrt(wall.radius / (8 * ARC_TOLERANCE)));
    Vector ends[2] = {wall.from, wall.from};
    for (int piece = 1; piece <= pieces; piece++) {
        double angle = atan2(wall.from.y, wall.from.x) + sweep * piece / pieces;
        ends[0] = ends[1];
        ends[1] = piece == pieces ? wall.to
                                  : (Vector){wall.radius * cos(angle), wall.radius * sin(angle)};
        put_vectors(text, ends, 2, origin);
    }
}

static const char *walls_text(Task *task, const Grid *grid, const Doorway *gaps, Vector origin)
{
    Buffer walls = {.task = task}, text = {.task = task};
    if (!walls_collect(grid, gaps, &walls))
        return "";
    buffer_put(&text, "[");
    for (size_t i = 0; i < BUFFER_COUNT(&walls, Stroke) && !task_interrupted(task, i); i++)
        put_wall(&text, BUFFER_ITEMS(&walls, Stroke)[i], origin);
    buffer_free(&walls);
    return arrays_close(&text);
}

void graph_add(Task *task, cJSON *document, const Grid *grid, const Doorway *gaps)
{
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
    json_add_raw(document, "walls", walls_text(task, grid, gaps, origin));
}
