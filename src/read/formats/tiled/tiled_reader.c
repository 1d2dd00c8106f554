#include "read/formats/tiled/tiled_reader.h"

#include "read/json/scan.h"
#include "read/posted_locks.h"
#include "read/sheet/words.h"
#include "read/start_markers.h"

bool tiled_is_map(Text object)
{
    /* A glance at the top spares every other document a pass over its grid. */
    enum { NEAR_THE_TOP = 1024 };
    Text head = {object.data, MIN(object.size, NEAR_THE_TOP)};
    return (text_contains(head, TEXT("\"layers\"")) ||
            text_contains(head, TEXT("\"tilewidth\""))) &&
           json_member(object, "tilewidth").size && !json_member(object, "grid").size &&
           text_starts_with(json_member(object, "layers"), TEXT("["));
}

static bool member_is(Text object, const char *name, const char *word)
{
    return text_is_keyword(json_unquoted(json_member(object, name)), word);
}

/* What a layer or an object is called. Versions of Tiled keep that in three different members. */
typedef struct {
    Text names[3];
} TiledLabel;

static TiledLabel label_of(Text object)
{
    return (TiledLabel){
        {json_member(object, "name"), json_member(object, "type"), json_member(object, "class")}};
}

static bool is_called(const TiledLabel *label, const char *words)
{
    for (size_t i = 0; i < COUNT_OF(label->names); i++)
        if (word_is_among(json_unquoted(label->names[i]), words))
            return true;
    return false;
}

/* 0 if the member is absent, or is not a number. */
static double number_in(Text object, const char *name)
{
    double number = 0;
    return decimal_parse(json_member(object, name), &number) ? number : 0;
}

static bool find_walls(Reading *reading, Text layers, Text *walls)
{
    size_t count = 0;
    JsonCursor cursor = json_enter(layers);
    for (Text layer; json_next_element(&cursor, &layer);) {
        if (!task_continue(reading->task))
            return false;
        if (!member_is(layer, "type", "tilelayer"))
            continue;
        *walls = layer;
        count++;
        TiledLabel label = label_of(layer);
        if (is_called(&label, "walls wall collision"))
            return true;
    }
    if (count == 1)
        task_warn(reading->task, NOTICE("layer_guessed"),
                  "No layer is called \"walls\", so every tile of the only tile "
                  "layer was taken for wall.");
    return count == 1 || reading_fail(reading, layers.data, ERROR_AMBIGUOUS_BODY, "",
                                      "The Tiled map has %zu tile layers, and none is called "
                                      "\"walls\". Give that name to the one with the walls.",
                                      count);
}

/* Whether the parameter `wall`, whose ids are parted by commas, has this one. */
static bool is_listed(Text wall, uint64_t id)
{
    for (uint64_t listed = 0; wall.size;)
        if (text_to_number(text_trim(text_split(&wall, ',')), &listed) && listed == id)
            return true;
    return false;
}

static bool put_tiles(Reading *reading, Text layer)
{
    const Grid *grid = &reading->grid;
    Text data = json_member(layer, "data"), wall = reading->options->wall;
    if (!text_starts_with(data, TEXT("[")))
        return reading_fail(reading, layer.data, ERROR_INVALID_MAZE, "",
                            "The layer's \"data\" is not a list. Save the map as a finite one, "
                            "with the tile layer format CSV.");
    size_t count = 0;
    JsonCursor cursor = json_enter(data);
    for (Text id; json_next_element(&cursor, &id); count++) {
        if (task_interrupted(reading->task, count))
            return false;
        uint64_t number = 0;
        if (!json_to_whole(id, &number))
            return reading_fail(reading, id.data, ERROR_INVALID_MAZE, "", "%s is not a tile's id.",
                                text_excerpt(id).text);
        if (count < grid->size)
            grid->inside[count] = wall.size ? !is_listed(wall, number) : number == 0;
    }
    reading->walls = wall.size ? "from the query" : "the tiles of a Tiled layer";
    return count == grid->size || reading_fail(reading, data.data, ERROR_INVALID_MAZE, "",
                                               "The layer has %zu tiles, but the map is %u by %u.",
                                               count, grid->width, grid->height);
}

/* The tile under an object's middle. One that shows a tile is placed by its bottom edge. */
static Point tile_under(Text object, Vector tile)
{
    double rise = number_in(object, "height") * (json_member(object, "gid").size ? -0.5 : 0.5);
    double x = (number_in(object, "x") + number_in(object, "width") / 2) / tile.x;
    double y = (number_in(object, "y") + rise) / tile.y;
    return x >= 0 && x < INT32_MAX && y >= 0 && y < INT32_MAX ? (Point){(int32_t)x, (int32_t)y}
                                                              : NOWHERE;
}

/* The value of the property "key"; empty without one. */
static Text key_of(Text object)
{
    Text properties = json_member(object, "properties");
    JsonCursor cursor = json_enter(properties.size ? properties : object);
    for (Text property;
         text_starts_with(properties, TEXT("[")) && json_next_element(&cursor, &property);)
        if (member_is(property, "name", "key"))
            return json_member(property, "value");
    return (Text){0};
}

/* A door is locked if it has the property "key", and its key is the object with the same value. */
static bool take_door(Reading *reading, Text objects, Text door, Vector tile)
{
    Text wanted = key_of(door);
    JsonCursor cursor = json_enter(objects);
    for (Text object;
         wanted.size && json_next_element(&cursor, &object) && task_continue(reading->task);) {
        TiledLabel label = label_of(object);
        Text key = is_called(&label, "key") ? key_of(object) : TEXT("");
        if (key.size == wanted.size && text_starts_with(key, wanted))
            return locks_note(reading, tile_under(door, tile), tile_under(object, tile));
    }
    return !wanted.size || reading_fail(reading, door.data, ERROR_INVALID_MAZE, "",
                                        "This door needs the key %s, which is not in its layer.",
                                        text_excerpt(wanted).text);
}

static bool take_objects(Reading *reading, Text objects, Vector tile, StartMarkers *starts)
{
    JsonCursor cursor = json_enter(objects);
    for (Text object; json_next_element(&cursor, &object) && task_continue(reading->task);) {
        TiledLabel label = label_of(object);
        if (is_called(&label, "solution room key") || !task_continue(reading->task))
            continue;
        bool start = is_called(&label, "start");
        if (start)
            start_markers_add(starts, tile_under(object, tile), object.data);
        if (start)
            reading_mark_start(reading, tile_under(object, tile), END_FROM_MARKER);
        else if (is_called(&label, "goal end exit"))
            reading_mark_goal(reading, tile_under(object, tile), END_FROM_MARKER);
        else if (is_called(&label, "door"))
            take_door(reading, objects, object, tile);
        else
            reading_pass_over(reading, tile_under(object, tile));
    }
    return task_ok(reading->task);
}

bool tiled_read(Reading *reading, Text map)
{
    Text layers = json_member(map, "layers"), walls = layers;
    Vector tile = {number_in(map, "tilewidth"), number_in(map, "tileheight")};
    uint64_t width = 0, height = 0;
    if (!member_is(map, "orientation", "orthogonal") || !(tile.x >= 1 && tile.y >= 1) ||
        !json_to_whole(json_member(map, "width"), &width) ||
        !json_to_whole(json_member(map, "height"), &height))
        return reading_fail(reading, map.data, ERROR_INVALID_MAZE, "",
                            "A Tiled map must be orthogonal, and have \"width\", \"height\", "
                            "\"tilewidth\" and \"tileheight\".");
    if (!find_walls(reading, layers, &walls) ||
        !reading_create_grid(reading, &shape_tiles, width, height) || !put_tiles(reading, walls))
        return false;
    StartMarkers starts = {0};
    JsonCursor cursor = json_enter(layers);
    for (Text layer; json_next_element(&cursor, &layer) && task_continue(reading->task);) {
        Text objects = json_member(layer, "objects");
        if (text_starts_with(objects, TEXT("[")) && !take_objects(reading, objects, tile, &starts))
            return false;
    }
    return task_ok(reading->task) && start_markers_check(reading, &starts, NULL);
}
