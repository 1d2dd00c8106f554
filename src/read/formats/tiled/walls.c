#include "read/formats/tiled/walls.h"

#include "read/formats/tiled/wall_layers.h"

#include <math.h>

typedef struct {
    const Level *level;
    size_t added; /* tiles that were floor before */
    Buffer listed, corners;
} WallPainter;

static void put_wall(WallPainter *self, Point tile)
{
    uint8_t *floor = level_floor_at(self->level, tile);
    if (floor) {
        self->added += *floor;
        *floor = 0;
    }
}

static bool list_ids(WallPainter *self, Text wall)
{
    for (Text rest = wall; rest.size;) {
        uint64_t id = 0;
        if (!text_to_number(text_trim(text_split(&rest, ',')), &id) || id > UINT32_MAX)
            return task_fail_with(
                self->listed.task,
                FACTS(ERROR_INVALID_PARAMETER, .parameter = "wall", .reason = "value_invalid",
                      .value = text_excerpt(wall).text, .expected = "ids of tiles, as in 1,2,7"),
                "wall=%s is not valid: for a Tiled map it must be ids of tiles, as in 1,2,7.",
                text_excerpt(wall).text);
        buffer_append(&self->listed, &(uint32_t){id & TILED_ID_BITS}, sizeof(uint32_t));
    }
    return task_ok(self->listed.task);
}

static bool is_wall_tile(const WallPainter *self, const Layer *layer, TileMeaning tile)
{
    if (layer->walls == WALLS_COLLIDING)
        return tile.collides == COLLIDES_YES;
    /* A layer of walls may be painted with any tile, whatever that says of itself. */
    if (layer->walls == WALLS_ALL)
        return tile.gid && !tile.role &&
               (tile.collides != COLLIDES_NO || layer->denials == layer->count);
    for (size_t i = 0; i < BUFFER_COUNT(&self->listed, uint32_t); i++)
        if (BUFFER_ITEMS(&self->listed, uint32_t)[i] == tile.gid)
            return true;
    return false;
}

/* By the even-odd rule. Of two shapes that share an edge, a point on it lies in just one. */
static bool encloses(const Vector *corners, size_t count, Vector point)
{
    bool is_inside = false;
    for (size_t i = 0, last = count - 1; i < count; last = i++) {
        Vector a = corners[last], b = corners[i];
        is_inside ^= (a.y < point.y) != (b.y < point.y) &&
                     point.x <= a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return is_inside;
}

/* Makes wall of each tile whose centre is within the corners. Returns whether there is any. */
static bool fill(WallPainter *self, const Vector *corners, size_t count)
{
    const Level *level = self->level;
    Point least = {INT32_MAX, INT32_MAX}, most = {INT32_MIN, INT32_MIN};
    for (size_t i = 0; i < count; i++) {
        Point tile = projection_tile_at(&level->projection, corners[i]);
        least = (Point){MIN(least.x, tile.x - 1), MIN(least.y, tile.y - 1)};
        most = (Point){MAX(most.x, tile.x + 2), MAX(most.y, tile.y + 2)};
    }
    least = (Point){MAX(least.x, level->first.x), MAX(least.y, level->first.y)};
    most = (Point){MIN(most.x, level->first.x + (int32_t)level->width),
                   MIN(most.y, level->first.y + (int32_t)level->height)};
    bool covers = false;
    size_t work = 0;
    for (Point tile = least; tile.y < most.y; tile.y++) {
        for (tile.x = least.x; tile.x < most.x; tile.x++, work += count) {
            if (task_interrupted_within(level->reading->task, work, count))
                return true;
            if (encloses(corners, count, projection_center(&level->projection, tile))) {
                put_wall(self, tile);
                covers = true;
            }
        }
    }
    return covers;
}

/* Makes wall of each tile that the line passes through. */
static void trace(WallPainter *self, Vector from, Vector to)
{
    enum { STEPS_PER_TILE = 8 };
    const Level *level = self->level;
    const Projection *projection = &level->projection;
    /* In tiles. Only the stretch near the map is walked, since a line may be of any length. */
    Vector tile = projection->tile, corner = projection_center(projection, level->first);
    Vector way = {(to.x - from.x) / tile.x, (to.y - from.y) / tile.y};
    double length = fmax(hypot(way.x, way.y), 1e-9), reach = 2.0 + level->width + level->height;
    double nearest =
        ((corner.x - from.x) / tile.x * way.x + (corner.y - from.y) / tile.y * way.y) / length;
    double first = fmax(nearest - reach, 0), walked = fmin(nearest + reach, length) - first;
    size_t steps = walked > 0 ? (size_t)(walked * STEPS_PER_TILE) + 1 : 0;
    for (size_t i = 0; i < steps && !task_interrupted(self->corners.task, i); i++) {
        double share = (first + walked * ((double)i + 0.5) / (double)steps) / length;
        put_wall(self, projection_tile_at(projection, (Vector){from.x + share * (to.x - from.x),
                                                               from.y + share * (to.y - from.y)}));
    }
}

static void lay_object(WallPainter *self, const TiledNode *object)
{
    if (!projection_outline(&self->level->projection, object, &self->corners))
        return;
    const Vector *corners = BUFFER_ITEMS(&self->corners, Vector);
    size_t count = BUFFER_COUNT(&self->corners, Vector);
    bool is_line = tiled_text(object, TILED_POLYLINE).size;
    bool is_too_thin =
        !is_line && !fill(self, corners, count) && tiled_text(object, TILED_POLYGON).size;
    for (size_t i = 1; (is_line || is_too_thin) && i < count && task_continue(self->corners.task);
         i++)
        trace(self, corners[i - 1], corners[i]);
}

static bool is_wall_object(const Level *level, LayerWalls walls, const TiledNode *object)
{
    Collides collides = level_object_collides(level, object);
    bool is_point = !tiled_gid_of(object) && tiled_number(object, TILED_WIDTH) == 0 &&
                    tiled_number(object, TILED_HEIGHT) == 0 &&
                    !tiled_text(object, TILED_POLYGON).size &&
                    !tiled_text(object, TILED_POLYLINE).size;
    /* A template's file has the size, and so cannot be told from a point. */
    if (is_point && walls == WALLS_ALL && tiled_text(object, TILED_TEMPLATE).size &&
        !level_object_role(level, object))
        return reading_fail(
            level->reading, object->where, ERROR_INVALID_MAZE, "",
            "This wall has its shape in the template \"%s\", which is another file. "
            "Export the map with its templates detached.",
            text_excerpt(tiled_text(object, TILED_TEMPLATE)).text);
    return (walls == WALLS_ALL ? collides != COLLIDES_NO : collides == COLLIDES_YES) && !is_point &&
           !level_object_role(level, object);
}

static bool lay_layer(WallPainter *self, const Layer *layer)
{
    Task *task = self->corners.task;
    for (TileCursor cursor = level_tiles(self->level, layer); level_next_tile(&cursor);)
        if (is_wall_tile(self, layer, cursor.meaning))
            put_wall(self, cursor.tile);
    for (const TiledNode *object = layer->node->children;
         object && object->kind == TILED_OBJECT && task_continue(task); object = object->next)
        if (is_wall_object(self->level, layer->walls, object))
            lay_object(self, object);
    return task_continue(task);
}

/* Layers that only a name such as "Walls" speaks for come last, to see if they add anything. */
static bool lay_layers(WallPainter *self)
{
    const Level *level = self->level;
    const Layer *collision = NULL;
    for (size_t i = 0; i < 2 * level->layer_count; i++) {
        bool is_last = i >= level->layer_count;
        const Layer *layer = &level->layers[is_last ? i - level->layer_count : i];
        if (!layer->walls || (layer->name == NAMED_WALLS) != is_last)
            continue;
        size_t before = self->added;
        if (!lay_layer(self, layer))
            return false;
        if (layer->name == NAMED_COLLISION && !collision)
            collision = layer;
        if (is_last && collision && self->added > before)
            return wall_layers_refuse_rivals(level, collision, layer);
    }
    return true;
}

static bool has_one_kind_of_tile(const Level *level, const Layer *layer)
{
    uint32_t seen = 0;
    for (TileCursor cursor = level_tiles(level, layer); level_next_tile(&cursor);) {
        if (seen && cursor.meaning.gid && cursor.meaning.gid != seen)
            return false;
        seen = MAX(seen, cursor.meaning.gid);
    }
    return true;
}

/* Counts the ends that are known, and those of them that lie on a wall. */
static void count_ends(const Level *level, size_t *known, size_t *walled)
{
    const ReadOptions *options = level->reading->options;
    const Point stated[] = {options->start, options->goal};
    const bool is_stated[] = {options->has_start, options->has_goal};
    for (size_t i = 0; i < 2 && !options->is_for_queries; i++) {
        const uint8_t *floor =
            level_floor_at(level, (Point){MIN(stated[i].x, TILED_FARTHEST) + level->first.x,
                                          MIN(stated[i].y, TILED_FARTHEST) + level->first.y});
        *known += is_stated[i];
        *walled += is_stated[i] && floor && !*floor;
    }
    for (size_t i = 0; i < BUFFER_COUNT(&level->markers, Marker); i++) {
        const Marker *marker = &BUFFER_ITEMS(&level->markers, Marker)[i];
        const uint8_t *floor = level_floor_at(level, marker->tile);
        bool is_end = marker->role == MARKER_START || marker->role == MARKER_GOAL;
        *known += is_end;
        *walled += is_end && floor && !*floor;
    }
}

/*
 * To take all of a layer for wall is wrong if it holds the floor too. It does if it covers the map.
 * If it was only guessed, it also may where its name says so, where an end is on a tile, or where
 * its tiles differ and no end shows which are walls.
 */
static bool check_whole_layers(const Level *level)
{
    size_t known = 0, walled = 0;
    bool has_floor = memchr(level->floor, 1, (size_t)level->width * level->height);
    count_ends(level, &known, &walled);
    for (size_t i = 0; i < level->layer_count; i++) {
        const Layer *layer = &level->layers[i];
        if (layer->walls != WALLS_ALL || !layer->size)
            continue;
        if ((!has_floor && layer->count) ||
            (level->walls_are_guessed && (walled || meaning_is_floor(layer->node) ||
                                          (!known && !has_one_kind_of_tile(level, layer)))))
            return wall_layers_refuse_tiles(level, layer);
        if (level->walls_are_guessed)
            task_warn(
                level->reading->task, NOTICE("layer_guessed"),
                "No layer is called \"walls\", so every tile of the only tile layer was taken "
                "for wall.");
    }
    return task_ok(level->reading->task);
}

bool walls_lay(const Level *level)
{
    Task *task = level->reading->task;
    Text wall = level->reading->options->wall;
    WallPainter self = {level, .listed.task = task, .corners.task = task};
    if (!list_ids(&self, wall) || !lay_layers(&self))
        return false;
    if (wall.size && !self.added)
        task_warn(
            task, NOTICE("wall_unmatched", .parameter = "wall", .value = text_excerpt(wall).text),
            "No tile has an id in wall=%s, so the map has no walls.", text_excerpt(wall).text);
    return check_whole_layers(level);
}
