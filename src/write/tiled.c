/* A map in Tiled's JSON format. Tiled loads tiles only from files, so the wall's is wall.png. */
#include "write/tiled.h"

#include "draw/canvas.h"
#include "grid/tiles.h"
#include "write/arrays.h"

#define TILE_PIXELS 16

static void add_tile_size(cJSON *node)
{
    json_add_integer(node, "tilewidth", TILE_PIXELS);
    json_add_integer(node, "tileheight", TILE_PIXELS);
}

static void add_tileset(cJSON *map)
{
    cJSON *tileset = json_add_object(json_add_array(map, "tilesets"), NULL);
    json_add_integer(tileset, "firstgid", 1);
    json_add_string(tileset, "name", "maze");
    json_add_string(tileset, "image", "wall.png");
    json_add_integer(tileset, "imagewidth", TILE_PIXELS);
    json_add_integer(tileset, "imageheight", TILE_PIXELS);
    add_tile_size(tileset);
    json_add_integer(tileset, "tilecount", 1);
    json_add_integer(tileset, "columns", 1);
    json_add_integer(tileset, "margin", 0);
    json_add_integer(tileset, "spacing", 0);
}

/* What layers and objects both have. */
static cJSON *add_item(cJSON *list, size_t id, const char *name, const char *type, Point tile)
{
    cJSON *item = json_add_object(list, NULL);
    json_add_integer(item, "id", id);
    json_add_string(item, "name", name);
    json_add_string(item, "type", type);
    json_add_integer(item, "x", (uint64_t)tile.x * TILE_PIXELS);
    json_add_integer(item, "y", (uint64_t)tile.y * TILE_PIXELS);
    json_add_bool(item, "visible", true);
    return item;
}

static cJSON *add_layer(cJSON *layers, size_t id, const char *name, const char *type)
{
    cJSON *layer = add_item(layers, id, name, type, (Point){0, 0});
    json_add_integer(layer, "opacity", 1);
    return layer;
}

static cJSON *add_object(cJSON *objects, size_t id, const char *name, Point tile, unsigned size)
{
    cJSON *object = add_item(objects, id, name, name, tile);
    json_add_integer(object, "width", size);
    json_add_integer(object, "height", size);
    json_add_integer(object, "rotation", 0);
    return object;
}

static void add_walls(Task *task, cJSON *layers, const Canvas *canvas)
{
    size_t count = (size_t)canvas->width * canvas->height;
    Buffer data = {.task = task};
    buffer_reserve(&data, 2 * count + 1);
    buffer_put(&data, "[");
    for (size_t i = 0; i < count; i++)
        buffer_append(&data, canvas->tiles[i] == TILE_WALL ? "1," : "0,", 2);
    cJSON *layer = add_layer(layers, 1, "walls", "tilelayer");
    json_add_integer(layer, "width", canvas->width);
    json_add_integer(layer, "height", canvas->height);
    json_add_raw(layer, "data", arrays_close(&data));
}

/* Returns the next free object id. */
static size_t add_markers(Task *task, cJSON *layers, const Maze *maze, Path path)
{
    const Grid *grid = &maze->grid;
    cJSON *layer = add_layer(layers, 2, "markers", "objectgroup");
    json_add_string(layer, "draworder", "topdown");
    cJSON *objects = json_add_array(layer, "objects");
    size_t id = 1;
    add_object(objects, id++, "start", tiles_point(grid, maze->start), TILE_PIXELS);
    for (uint32_t i = 0; i < maze->goal_count; i++)
        add_object(objects, id++, "goal", tiles_point(grid, maze->goals[i]), TILE_PIXELS);
    if (path.length < 2)
        return id;

    Buffer line = {.task = task};
    buffer_put(&line, "[");
    for (uint32_t i = 0; i < path.length && !task_interrupted(task, i); i++) {
        Point tile = tiles_point(grid, path.cells[i]);
        buffer_put(&line, "{\"x\":");
        buffer_put_number(&line, (uint64_t)tile.x * TILE_PIXELS + TILE_PIXELS / 2);
        buffer_put(&line, ",\"y\":");
        buffer_put_number(&line, (uint64_t)tile.y * TILE_PIXELS + TILE_PIXELS / 2);
        buffer_put(&line, "},");
    }
    json_add_raw(add_object(objects, id++, "solution", (Point){0, 0}, 0), "polyline",
                 arrays_close(&line));
    return id;
}

bool write_tiled(Task *task, const Report *report, const Presentation *presentation UNUSED,
                 Buffer *out)
{
    Canvas canvas;
    if (!canvas_create(task, report->maze, (Path){0}, &canvas))
        return false;
    json_use(task);
    cJSON *map = cJSON_CreateObject();
    json_add_string(map, "type", "map");
    json_add_string(map, "version", "1.8");
    json_add_string(map, "orientation", "orthogonal");
    json_add_string(map, "renderorder", "right-down");
    json_add_bool(map, "infinite", false);
    json_add_string(map, "backgroundcolor", "#ffffff");
    json_add_integer(map, "width", canvas.width);
    json_add_integer(map, "height", canvas.height);
    add_tile_size(map);
    add_tileset(map);
    cJSON *layers = json_add_array(map, "layers");
    add_walls(task, layers, &canvas);
    json_add_integer(map, "nextlayerid", 3);
    json_add_integer(map, "nextobjectid",
                     add_markers(task, layers, report->maze, report_shown_path(report)));
    return json_print(map, out);
}
