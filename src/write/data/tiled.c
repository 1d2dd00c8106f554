#include "write/data/tiled.h"

#include "write/data/arrays.h"
#include "write/data/tile_map.h"

static void add_tile_size(cJSON *node, const TileMap *map)
{
    json_add_integer(node, "tilewidth", map->tile_size);
    json_add_integer(node, "tileheight", map->tile_size);
}

/* Returns the property, to which the caller adds its value. */
static cJSON *add_property(cJSON *properties, const char *name, const char *type)
{
    cJSON *property = json_add_object(properties, NULL);
    json_add_string(property, "name", name);
    json_add_string(property, "type", type);
    return property;
}

static cJSON *add_only_property(cJSON *node, const char *name, const char *type)
{
    return add_property(json_add_array(node, "properties"), name, type);
}

static void add_tileset(cJSON *tilesets, const TileMap *map, TileLayer layer)
{
    cJSON *tileset = json_add_object(tilesets, NULL);
    json_add_integer(tileset, "firstgid", tile_layers[layer].gid);
    json_add_string(tileset, "name", tile_layers[layer].tileset);
    json_add_string(tileset, "image", tile_layers[layer].images[map->is_hex]);
    json_add_integer(tileset, "imagewidth", map->tile_size);
    json_add_integer(tileset, "imageheight", map->tile_size);
    add_tile_size(tileset, map);
    json_add_integer(tileset, "tilecount", 1);
    json_add_integer(tileset, "columns", 1);
    json_add_integer(tileset, "margin", 0);
    json_add_integer(tileset, "spacing", 0);
    cJSON *tile = json_add_object(json_add_array(tileset, "tiles"), NULL);
    json_add_integer(tile, "id", 0);
    json_add_bool(add_only_property(tile, "collides", "bool"), "value", layer == LAYER_WALLS);
}

/* What layers and objects both have. */
static cJSON *add_item(cJSON *list, size_t id, const char *type, MapObject place, bool is_visible)
{
    cJSON *item = json_add_object(list, NULL);
    json_add_integer(item, "id", id);
    json_add_string(item, "name", place.name);
    json_add_string(item, "type", type);
    json_add_integer(item, "x", place.x);
    json_add_integer(item, "y", place.y);
    json_add_bool(item, "visible", is_visible);
    return item;
}

static cJSON *add_layer(cJSON *layers, size_t id, const char *name, const char *type)
{
    cJSON *layer =
        add_item(layers, id, type, (MapObject){name}, id != tile_layers[LAYER_OUTSIDE].id);
    json_add_integer(layer, "opacity", 1);
    return layer;
}

static cJSON *add_object(cJSON *objects, size_t id, MapObject object)
{
    cJSON *node = add_item(objects, id, object.name, object, true);
    json_add_integer(node, "width", object.width);
    json_add_integer(node, "height", object.height);
    json_add_integer(node, "rotation", 0);
    if (object.key)
        json_add_string_copy(add_only_property(node, "key", "string"), "value",
                             (char[]){object.key, '\0'});
    if (object.order)
        json_add_integer(add_only_property(node, "order", "int"), "value", object.order);
    return node;
}

static void add_tile_layer(cJSON *layers, const TileMap *map, TileLayer which)
{
    Buffer data = {.task = map->task};
    buffer_put(&data, "[");
    tile_map_put_tiles(map, which, &data);
    cJSON *layer = add_layer(layers, tile_layers[which].id, tile_layers[which].name, "tilelayer");
    json_add_integer(layer, "width", map->canvas.width);
    json_add_integer(layer, "height", map->canvas.height);
    json_add_raw(layer, "data", arrays_close(&data));
}

/* Returns the next free object id. */
static size_t add_markers(cJSON *layers, const TileMap *map)
{
    cJSON *layer = add_layer(layers, MARKERS_LAYER_ID, "markers", "objectgroup");
    json_add_string(layer, "draworder", "topdown");
    cJSON *objects = json_add_array(layer, "objects");
    size_t id = 1;
    for (; id <= map->object_count && !task_interrupted(map->task, id); id++)
        add_object(objects, id, map->objects[id - 1]);
    if (!map->path.length)
        return id;
    Buffer line = {.task = map->task};
    buffer_put(&line, "[");
    tile_map_put_path(map, "{\"x\":", ",\"y\":", "},", &line);
    json_add_raw(add_object(objects, id, (MapObject){"solution"}), "polyline", arrays_close(&line));
    return id + 1;
}

bool write_tiled(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    TileMap map;
    if (!tile_map_create(task, report, presentation, &map))
        return false;
    cJSON *file = json_create(task);
    json_add_string(file, "type", "map");
    json_add_string(file, "version", "1.8");
    json_add_string(file, "orientation", map.is_hex ? "hexagonal" : "orthogonal");
    if (map.is_hex) {
        json_add_integer(file, "hexsidelength", tile_map_hex_side(&map));
        json_add_string(file, "staggeraxis", "y");
        json_add_string(file, "staggerindex", "odd");
    }
    json_add_string(file, "renderorder", "right-down");
    json_add_bool(file, "infinite", false);
    json_add_string(file, "backgroundcolor", "#ffffff");
    json_add_integer(file, "width", map.canvas.width);
    json_add_integer(file, "height", map.canvas.height);
    add_tile_size(file, &map);
    cJSON *tilesets = json_add_array(file, "tilesets"), *layers = json_add_array(file, "layers");
    add_tileset(tilesets, &map, LAYER_WALLS);
    add_tile_layer(layers, &map, LAYER_WALLS);
    json_add_integer(file, "nextlayerid", tile_map_next_layer_id(&map));
    json_add_integer(file, "nextobjectid", add_markers(layers, &map));
    /* The rest come last, so that the first two layers always have the same indexes. */
    if (map.has_layer[LAYER_FLOOR]) {
        add_tileset(tilesets, &map, LAYER_FLOOR);
        add_tile_layer(layers, &map, LAYER_FLOOR);
    }
    if (map.has_layer[LAYER_OUTSIDE])
        add_tile_layer(layers, &map, LAYER_OUTSIDE);
    cJSON *properties = map.property_count ? json_add_array(file, "properties") : NULL;
    for (size_t i = 0; i < map.property_count; i++)
        json_add_string(add_property(properties, map.properties[i].name, "string"), "value",
                        map.properties[i].value);
    return json_print(file, out);
}
