#include "read/formats/tiled/hex_cells.h"

#include "base/disjoint_sets.h"
#include "read/formats/tiled/markers.h"

#include <math.h>

static const TiledNode *child_called(const TiledNode *parent, TiledKind kind, const char *name)
{
    const TiledNode *child = parent ? parent->children : NULL;
    while (child && !(child->kind == kind && text_equals(tiled_text(child, TILED_NAME), name)))
        child = child->next;
    return child;
}

bool hex_cells_recognize(Level *level)
{
    const TiledNode *map = level->map;
    const TiledNode *markers = child_called(map, TILED_OBJECT_LAYER, "markers");
    Projection *projection = &level->projection;
    double width = tiled_number(map, TILED_WIDTH), height = tiled_number(map, TILED_HEIGHT);
    if (projection->orientation != HEXAGONAL || !projection->shifted_rows || !markers ||
        !child_called(map, TILED_TILESET, "maze") || tiled_is_true(map, TILED_INFINITE) ||
        width < 4 || height < 3 || fmod(width, 2) != 0 || fmod(height, 2) != 1)
        return false;
    /* Release 1.1.0 spaced objects by an odd tile's whole width, and gave them that width. */
    double size = tiled_number(map, TILED_TILE_WIDTH);
    if (size > projection->tile.x &&
        tiled_number(child_called(markers, TILED_OBJECT, "start"), TILED_WIDTH) == size) {
        projection->tile = (Vector){size, size};
        projection->row_pitch = floor((size + floor(size / 2)) / 2);
    }
    return true;
}

static bool is_floor(const Level *level, Point tile)
{
    const uint8_t *floor = level_floor_at(level, tile);
    return floor && *floor;
}

static bool is_open(const Level *level, Point cell, unsigned side)
{
    Point a = hex_cells_tile(cell);
    Point b = hex_cells_tile(grid_beyond(&level->reading->maze.grid, cell, side));
    return is_floor(level, (Point){(a.x + b.x + 1) / 2, (a.y + b.y) / 2});
}

static bool move_markers(const Level *level)
{
    for (size_t i = 0; i < BUFFER_COUNT(&level->markers, Marker); i++) {
        Marker *marker = &BUFFER_ITEMS(&level->markers, Marker)[i];
        Point tile = marker->tile, cell = {(tile.x - 1 - (tile.y / 2 & 1)) / 2, tile.y / 2};
        if (marker->role && !point_equals(hex_cells_tile(cell), tile))
            return reading_fail(level->reading, marker->node->where, ERROR_INVALID_ENDPOINT, "",
                                "The object \"%s\" is on the tile [%d, %d], which lies between two "
                                "cells of the maze. Move it onto a cell.",
                                text_excerpt(tiled_text(marker->node, TILED_NAME)).text, tile.x,
                                tile.y);
        marker->tile = cell;
    }
    return true;
}

/* What is known of a part: cells that are joined without passing the start or a goal. */
enum { IS_END = 1, HAS_MARKER = 2, TOUCHES_END = 4, HAS_INNER_WALL = 8, OPENS_OUTWARD = 16 };

typedef struct {
    const Grid *grid;
    uint32_t *parents;
    uint8_t *traits; /* of each part, at its root */
} Parts;

static void add_trait(const Parts *parts, Point cell, unsigned trait)
{
    if (grid_contains(parts->grid, cell))
        parts->traits[set_root(parts->parents, grid_cell(parts->grid, cell))] |= (uint8_t)trait;
}

static void join_parts(const Level *level, const Parts *parts)
{
    const Grid *grid = parts->grid;
    const Marker *markers = BUFFER_ITEMS(&level->markers, Marker);
    for (Cell cell = 0; cell < grid->size; cell++)
        parts->parents[cell] = cell;
    for (size_t i = 0; i < BUFFER_COUNT(&level->markers, Marker); i++)
        if (markers[i].role == MARKER_START || markers[i].role == MARKER_GOAL)
            add_trait(parts, markers[i].tile, IS_END);
    for (Cell cell = 0; cell < grid->size; cell++) {
        FOR_EACH_DIRECTION (side, grid->open[cell]) {
            Cell next = grid_neighbor(grid, cell, side);
            if (next < cell && !parts->traits[cell] && !parts->traits[next])
                parts->parents[set_root(parts->parents, cell)] = set_root(parts->parents, next);
        }
    }
    for (size_t i = 0; i < BUFFER_COUNT(&level->markers, Marker); i++)
        add_trait(parts, markers[i].tile, HAS_MARKER);
}

static unsigned trait_of_side(const Level *level, const Parts *parts, Cell cell, unsigned side)
{
    const Grid *grid = parts->grid;
    if (!(grid->exits[cell] & BIT(side)))
        return is_open(level, grid_point(grid, cell), side) ? OPENS_OUTWARD : 0;
    Cell next = grid_neighbor(grid, cell, side);
    if (grid->open[cell] & BIT(side))
        return parts->traits[next] & IS_END ? TOUCHES_END : 0;
    return set_root(parts->parents, cell) == set_root(parts->parents, next) ? HAS_INNER_WALL : 0;
}

/*
 * Cells outside a mask have no wall tile, just like floor. They are told apart by being joined to
 * no end; or, where an opening does join them, by reaching the map's edge with no wall among them.
 */
static bool mask_void(const Level *level)
{
    Task *task = level->reading->task;
    const ReadOptions *options = level->reading->options;
    Grid *grid = &level->reading->maze.grid;
    Parts parts = {grid, task_alloc(task, grid->size, sizeof(uint32_t)),
                   task_zalloc(task, grid->size, 1)};
    if (!task_ok(task))
        return false;
    join_parts(level, &parts);
    add_trait(&parts, options->has_start ? options->start : NOWHERE, HAS_MARKER);
    add_trait(&parts, options->has_goal ? options->goal : NOWHERE, HAS_MARKER);
    for (Cell cell = 0; cell < grid->size && !task_interrupted(task, cell); cell++)
        for (unsigned side = 0; side < grid->direction_count; side++)
            parts.traits[set_root(parts.parents, cell)] |=
                (uint8_t)trait_of_side(level, &parts, cell, side);
    for (Cell cell = 0; cell < grid->size; cell++) {
        unsigned traits = parts.traits[set_root(parts.parents, cell)];
        grid->inside[cell] &=
            traits & HAS_MARKER ||
            (traits & TOUCHES_END && (traits & HAS_INNER_WALL || !(traits & OPENS_OUTWARD)));
    }
    grid_apply_mask(grid);
    for (Cell cell = 0; cell < grid->size; cell++)
        grid->open[cell] &= grid->exits[cell];
    return task_ok(task);
}

bool hex_cells_read(const Level *level)
{
    Reading *reading = level->reading;
    Grid *grid = &reading->maze.grid;
    if (!move_markers(level) ||
        !reading_create_grid(reading, &shape_hex, level->width / 2 - 1, level->height / 2))
        return false;
    for (Cell cell = 0; cell < grid->size; cell++)
        grid->inside[cell] = is_floor(level, hex_cells_tile(grid_point(grid, cell)));
    grid_apply_mask(grid);
    for (Cell cell = 0; cell < grid->size && !task_interrupted(reading->task, cell); cell++)
        for (unsigned side = 0; side < grid->direction_count; side++)
            if (grid->exits[cell] & BIT(side) && is_open(level, grid_point(grid, cell), side))
                grid->open[cell] |= BIT(side);
    return task_ok(reading->task) && (!markers_have(level, MARKER_START) || mask_void(level));
}
