#include "read/formats/tiled/markers.h"

#include "read/ends/start_markers.h"
#include "read/posted_locks.h"

static Marker *markers_of(const Level *level, size_t *count)
{
    *count = BUFFER_COUNT(&level->markers, Marker);
    return BUFFER_ITEMS(&level->markers, Marker);
}

static bool is_end(MarkerRole role)
{
    return role >= MARKER_START && role <= MARKER_LIKELY_GOAL;
}

static void add(Level *level, Marker marker)
{
    buffer_append(&level->markers, &marker, sizeof marker);
}

/* A tile marks an end by its own class, or by its layer's name. */
static void find_tiles(Level *level, const Layer *layer)
{
    MarkerRole of_layer = layer->walls ? MARKER_NONE : meaning_role(layer->node);
    if (!is_end(of_layer) && !layer->has_roles)
        return;
    for (TileCursor cursor = level_tiles(level, layer); level_next_tile(&cursor);) {
        MarkerRole role = cursor.meaning.role ? cursor.meaning.role : of_layer;
        if (cursor.meaning.gid && is_end(role))
            add(level, (Marker){role, cursor.tile, layer->node});
    }
}

static void find_objects(Level *level, const Layer *layer)
{
    const Projection *projection = &level->projection;
    for (const TiledNode *object = layer->node->children;
         object && task_continue(level->reading->task); object = object->next) {
        MarkerRole role = level_object_role(level, object);
        if (role != MARKER_ORNAMENT && (role || !layer->walls))
            add(level,
                (Marker){role, projection_tile_at(projection, projection_foot(projection, object)),
                         object});
    }
}

bool markers_have(const Level *level, MarkerRole role)
{
    size_t count = 0;
    const Marker *markers = markers_of(level, &count);
    for (size_t i = 0; i < count; i++)
        if (markers[i].role == role)
            return true;
    return false;
}

static void settle_likely(const Level *level, MarkerRole likely, MarkerRole sure)
{
    size_t count = 0;
    Marker *markers = markers_of(level, &count);
    MarkerRole settled = markers_have(level, sure) ? MARKER_NONE : sure;
    for (size_t i = 0; i < count; i++)
        if (markers[i].role == likely)
            markers[i].role = settled;
}

bool markers_find(Level *level)
{
    for (size_t i = 0; i < level->layer_count; i++) {
        const Layer *layer = &level->layers[i];
        (layer->node->kind == TILED_TILE_LAYER ? find_tiles : find_objects)(level, layer);
    }
    settle_likely(level, MARKER_LIKELY_START, MARKER_START);
    settle_likely(level, MARKER_LIKELY_GOAL, MARKER_GOAL);
    return task_ok(level->reading->task);
}

static bool is_same(Text a, Text b)
{
    return a.size == b.size && text_starts_with(a, b);
}

/* A locked door has the property "key": a reference to its key, or a value that both have. */
static bool give_door(const Level *level, const Marker *door)
{
    const TiledNode *lock = tiled_property(door->node, "key");
    Text wanted = tiled_text(lock, TILED_VALUE);
    bool is_reference = text_equals(tiled_text(lock, TILED_TYPE), "object");
    if (!wanted.size || (is_reference && text_equals(wanted, "0")))
        return true;
    size_t count = 0;
    const Marker *markers = markers_of(level, &count);
    for (const Marker *key = markers; key < markers + count; key++)
        if (is_reference
                ? key->node->kind == TILED_OBJECT &&
                      is_same(tiled_text(key->node, TILED_ID), wanted)
                : key->role == MARKER_KEY &&
                      is_same(tiled_text(tiled_property(key->node, "key"), TILED_VALUE), wanted))
            return locks_note(level->reading, door->tile, key->tile);
    return reading_fail(level->reading, door->node->where, ERROR_INVALID_MAZE, "",
                        "This door needs the key \"%s\", which is not in the map.",
                        text_excerpt(wanted).text);
}

/* Puts a point of `via` after all those whose property "order" is no greater. */
static bool give_via(Reading *reading, const Marker *marker, double orders[MAX_VIA])
{
    size_t index = BUFFER_COUNT(&reading->via, Point);
    if (index == MAX_VIA)
        return reading_fail(reading, marker->node->where, ERROR_INVALID_ENDPOINT, "via",
                            "The map has more than %d objects called via, which is the limit.",
                            MAX_VIA);
    if (!buffer_append(&reading->via, &marker->tile, sizeof(Point)))
        return false;
    Point *points = BUFFER_ITEMS(&reading->via, Point);
    double order = tiled_number(tiled_property(marker->node, "order"), TILED_VALUE);
    for (; index > 0 && orders[index - 1] > order; index--) {
        orders[index] = orders[index - 1];
        points[index] = points[index - 1];
    }
    orders[index] = order;
    points[index] = marker->tile;
    return true;
}

bool markers_give(const Level *level)
{
    Reading *reading = level->reading;
    StartMarkers starts = {0};
    double orders[MAX_VIA] = {0};
    size_t count = 0;
    const Marker *markers = markers_of(level, &count);
    for (size_t i = 0; i < count && task_continue(reading->task); i++) {
        const Marker *marker = &markers[i];
        if (marker->role == MARKER_START) {
            start_markers_add(&starts, marker->tile, marker->node->where);
            reading_mark_end(reading, START, marker->tile, END_FROM_MARKER);
        } else if (marker->role == MARKER_GOAL) {
            reading_mark_end(reading, GOAL, marker->tile, END_FROM_MARKER);
        } else if (marker->role == MARKER_VIA) {
            give_via(reading, marker, orders);
        } else if (marker->role == MARKER_DOOR) {
            give_door(level, marker);
        } else if (marker->role == MARKER_NONE) {
            reading_add_sign(reading, (ReadSign){SIGN_SPARE, .at = marker->tile});
        }
    }
    return task_ok(reading->task) && start_markers_check(reading, &starts, NULL);
}
