/* All the text is the program's own, so nothing needs escaping. */
#include "write/data/tmx.h"

#include "write/data/tile_map.h"

#include <inttypes.h>

static void put_properties(const TileMap *map, Buffer *out)
{
    if (!map->property_count)
        return;
    buffer_put(out, " <properties>\n");
    for (size_t i = 0; i < map->property_count; i++) {
        buffer_printf(out, "  <property name=\"%s\" value=\"", map->properties[i].name);
        buffer_put(out, map->properties[i].value);
        buffer_put(out, "\"/>\n");
    }
    buffer_put(out, " </properties>\n");
}

static void put_tileset(const TileMap *map, TileLayer layer, Buffer *out)
{
    const TileLayerInfo *info = &tile_layers[layer];
    uint32_t size = map->tile_size;
    buffer_printf(out,
                  " <tileset firstgid=\"%u\" name=\"%s\" tilewidth=\"%u\" tileheight=\"%u\" "
                  "tilecount=\"1\" columns=\"1\">\n"
                  "  <image source=\"%s\" width=\"%u\" height=\"%u\"/>\n"
                  "  <tile id=\"0\"><properties><property name=\"collides\" type=\"bool\" "
                  "value=\"%s\"/></properties></tile>\n"
                  " </tileset>\n",
                  info->gid, info->tileset, size, size, info->images[map->is_hex], size, size,
                  layer == LAYER_WALLS ? "true" : "false");
}

/* Takes back the separator after the last of a list. */
static void end_list(Buffer *out, const char *ending)
{
    out->size -= task_ok(out->task);
    buffer_put(out, ending);
}

static void put_tile_layer(const TileMap *map, TileLayer layer, Buffer *out)
{
    buffer_printf(
        out,
        " <layer id=\"%u\" name=\"%s\" width=\"%u\" height=\"%u\"%s>\n  <data encoding=\"csv\">\n",
        tile_layers[layer].id, tile_layers[layer].name, map->canvas.width, map->canvas.height,
        layer == LAYER_OUTSIDE ? " visible=\"0\"" : "");
    tile_map_put_tiles(map, layer, out);
    end_list(out, "\n  </data>\n </layer>\n");
}

static void open_object(size_t id, MapObject object, Buffer *out)
{
    buffer_printf(out,
                  "  <object id=\"%zu\" name=\"%s\" type=\"%s\" x=\"%" PRIu64 "\" y=\"%" PRIu64
                  "\" width=\"%" PRIu64 "\" height=\"%" PRIu64 "\">",
                  id, object.name, object.name, object.x, object.y, object.width, object.height);
}

static void put_markers(const TileMap *map, Buffer *out)
{
    buffer_printf(out, " <objectgroup id=\"%d\" name=\"markers\">\n", MARKERS_LAYER_ID);
    for (size_t i = 0; i < map->object_count && !task_interrupted(map->task, i); i++) {
        open_object(i + 1, map->objects[i], out);
        if (map->objects[i].key)
            buffer_printf(out, "<properties><property name=\"key\" value=\"%c\"/></properties>",
                          map->objects[i].key);
        if (map->objects[i].order)
            buffer_printf(
                out,
                "<properties><property name=\"order\" type=\"int\" value=\"%u\"/></properties>",
                map->objects[i].order);
        buffer_put(out, "</object>\n");
    }
    if (map->path.length) {
        open_object(map->object_count + 1, (MapObject){"solution"}, out);
        buffer_put(out, "<polyline points=\"");
        tile_map_put_path(map, "", ",", " ", out);
        end_list(out, "\"/></object>\n");
    }
    buffer_put(out, " </objectgroup>\n");
}

bool write_tmx(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    TileMap map;
    if (!tile_map_create(task, report, presentation, &map))
        return false;
    buffer_put(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" ");
    if (map.is_hex)
        buffer_printf(
            out,
            "orientation=\"hexagonal\" hexsidelength=\"%u\" staggeraxis=\"y\" staggerindex=\"odd\"",
            tile_map_hex_side(&map));
    else
        buffer_put(out, "orientation=\"orthogonal\"");
    buffer_printf(
        out,
        " renderorder=\"right-down\" width=\"%u\" height=\"%u\" tilewidth=\"%u\" tileheight=\"%u\" "
        "infinite=\"0\" backgroundcolor=\"#ffffff\" nextlayerid=\"%u\" nextobjectid=\"%zu\">\n",
        map.canvas.width, map.canvas.height, map.tile_size, map.tile_size,
        tile_map_next_layer_id(&map), map.object_count + 1 + (map.path.length > 0));
    put_properties(&map, out);
    for (TileLayer layer = 0; layer <= LAYER_FLOOR && map.has_layer[layer]; layer++)
        put_tileset(&map, layer, out);
    put_tile_layer(&map, LAYER_WALLS, out);
    put_markers(&map, out);
    for (TileLayer layer = LAYER_FLOOR; layer < TILE_LAYER_COUNT; layer++)
        if (map.has_layer[layer])
            put_tile_layer(&map, layer, out);
    buffer_put(out, "</map>\n");
    return task_ok(task);
}
