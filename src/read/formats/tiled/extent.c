/*
 * A finite map has its size. An infinite one ends where its tiles do, since the empty rest of their
 * chunks would be a way round the maze. If those tiles do not outline an area, being only some
 * obstacles, the size that the map was given is added.
 *
 * The grid counts from Tiled's own [0, 0] where it can, so that points mean the same in both.
 */
#include "read/formats/tiled/extent.h"

#include "read/formats/tiled/markers.h"

/* Both corners are in it. */
typedef struct {
    Point least, most;
} TileArea;

static void include(TileArea *area, Point tile)
{
    area->least = (Point){MIN(area->least.x, tile.x), MIN(area->least.y, tile.y)};
    area->most = (Point){MAX(area->most.x, tile.x), MAX(area->most.y, tile.y)};
}

static TileArea area_in_use(const Level *level)
{
    TileArea area = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}};
    for (size_t i = 0; i < level->layer_count; i++)
        for (TileCursor cursor = level_tiles(level, &level->layers[i]); level_next_tile(&cursor);)
            if (cursor.meaning.gid)
                include(&area, cursor.tile);
    return area;
}

/* Whether one layer has tiles along most of the area's edge. */
static bool is_outlined(const Level *level, TileArea area)
{
    int64_t edge = 2 * ((int64_t)area.most.x - area.least.x + area.most.y - area.least.y);
    if (area.most.x - (int64_t)area.least.x < 2 || area.most.y - (int64_t)area.least.y < 2)
        return false;
    for (size_t i = 0; i < level->layer_count; i++) {
        int64_t count = 0;
        for (TileCursor cursor = level_tiles(level, &level->layers[i]); level_next_tile(&cursor);)
            count += cursor.meaning.gid &&
                     (cursor.tile.x == area.least.x || cursor.tile.x == area.most.x ||
                      cursor.tile.y == area.least.y || cursor.tile.y == area.most.y);
        if (2 * count > edge)
            return true;
    }
    return false;
}

static TileArea area_of_infinite(const Level *level, TileArea stated)
{
    TileArea area = area_in_use(level);
    if (!is_outlined(level, area)) {
        include(&area, stated.least);
        include(&area, stated.most);
    }
    for (size_t i = 0; i < BUFFER_COUNT(&level->markers, Marker); i++) {
        Marker marker = BUFFER_ITEMS(&level->markers, Marker)[i];
        if (marker.role)
            include(&area, marker.tile);
    }
    return area;
}

/* Ends that have to be guessed are sought at the grid's edge, so there the maze must fill it. */
static bool may_have_margin(const Level *level)
{
    const ReadOptions *options = level->reading->options;
    return (options->has_start || markers_have(level, MARKER_START)) &&
           (options->has_goal || markers_have(level, MARKER_GOAL));
}

static uint64_t size_from(Point first, Point last)
{
    return (uint64_t)((int64_t)last.x - first.x + 1) * (uint64_t)((int64_t)last.y - first.y + 1);
}

/* The margin above the area and to its left is wall. */
static bool lay_floor(Level *level, TileArea area)
{
    level->floor = task_zalloc(level->reading->task, level->width, level->height);
    for (int32_t y = area.least.y; level->floor && y <= area.most.y; y++)
        memset(level_floor_at(level, (Point){area.least.x, y}), 1,
               (size_t)(area.most.x - area.least.x) + 1);
    return level->floor;
}

bool extent_choose(Level *level)
{
    Reading *reading = level->reading;
    TileArea area = {{0, 0},
                     {(int32_t)MAX(tiled_number(level->map, TILED_WIDTH), 1) - 1,
                      (int32_t)MAX(tiled_number(level->map, TILED_HEIGHT), 1) - 1}};
    if (tiled_is_true(level->map, TILED_INFINITE))
        area = area_of_infinite(level, area);
    Point first = area.least, zero = {MIN(first.x, 0), MIN(first.y, 0)};
    if (may_have_margin(level) && size_from(zero, area.most) <= reading->options->max_cells)
        first = zero;
    /* Our hexagons have their odd rows further right. */
    if (level->projection.orientation == HEXAGONAL)
        first.y -= (first.y & 1) == level->projection.shifted_rows;
    if (!task_ok(reading->task) || !reading_check_size(reading, size_from(first, area.most)))
        return false;
    level->first = first;
    level->width = (uint32_t)(area.most.x - first.x + 1);
    level->height = (uint32_t)(area.most.y - first.y + 1);
    if (first.x || first.y)
        task_warn(reading->task, NOTICE("origin_moved", .point = POSITION(first.x, first.y)),
                  "Points are counted from the tile that Tiled calls [%d, %d].", first.x, first.y);
    return lay_floor(level, area);
}
