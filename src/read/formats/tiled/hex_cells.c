#include "read/formats/tiled/hex_cells.h"

#include "base/disjoint_sets.h"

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
    /* Release 1.1.0 spaced objects by an odd tile's whole width, which they then have themselves.
     */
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
    Point b = hex_cells_tile(grid_beyond(&level->reading->grid, cell, side));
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

static void keep_part(const Grid *grid, uint32_t *parents, uint8_t *is_kept, Point cell)
{
    if (grid_contains(grid, cell))
        is_kept[set_root(parents, grid_cell(grid, cell))] = 1;
}

/* The walls' layer does not tell floor from the void about a mask, but no marker is joined to that.
 */
static bool mask_void(const Level *level)
{
    const ReadOptions *options = level->reading->options;
    Grid *grid = &level->reading->grid;
    uint32_t *parents = task_alloc(level->reading->task, grid->size, sizeof *parents);
    uint8_t *is_kept = task_zalloc(level->reading->task, grid->size, 1);
    if (!parents || !is_kept)
        return false;
    for (Cell cell = 0; cell < grid->size; cell++) {
        parents[cell] = cell;
        for (unsigned side = 0; side < grid->direction_count; side++)
            if (grid->open[cell] & BIT(side) && grid_neighbor(grid, cell, side) < cell)
                parents[set_root(parents, cell)] =
                    set_root(parents, grid_neighbor(grid, cell, side));
    }
    for (size_t i = 0; i < BUFFER_COUNT(&level->markers, Marker); i++)
        keep_part(grid, parents, is_kept, BUFFER_ITEMS(&level->markers, Marker)[i].tile);
    keep_part(grid, parents, is_kept, options->has_start ? options->start : NOWHERE);
    keep_part(grid, parents, is_kept, options->has_goal ? options->goal : NOWHERE);
    for (Cell cell = 0; level->markers.size && cell < grid->size; cell++) {
        grid->inside[cell] &= is_kept[set_root(parents, cell)];
        grid->open[cell] = grid->inside[cell] ? grid->open[cell] : 0;
    }
    grid_apply_mask(grid);
    return true;
}

bool hex_cells_read(const Level *level)
{
    Reading *reading = level->reading;
    Grid *grid = &reading->grid;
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
    return task_ok(reading->task) && mask_void(level);
}
