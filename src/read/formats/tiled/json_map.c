#include "read/formats/tiled/json_map.h"

#include "read/json/scan.h"

/*
 * A member that holds nodes. Before Tiled 1.2 some were not lists but objects, whose members' names
 * stood for the field `key`.
 */
typedef struct {
    const char *name;
    TiledKind kind; /* TILED_OTHER for a layer, whose "type" tells */
    TiledField key;
} NodeList;

enum { PROPERTIES, TILE_PROPERTIES };

static const NodeList lists[] = {
    [PROPERTIES] = {"properties", TILED_PROPERTY, TILED_NAME},
    [TILE_PROPERTIES] = {"tileproperties", TILED_TILE, TILED_ID},
    {"tiles", TILED_TILE, TILED_ID},
    {"tilesets", TILED_TILESET, TILED_NAME},
    {"layers", TILED_OTHER, TILED_NAME},
    {"chunks", TILED_CHUNK, TILED_NAME},
    {"objects", TILED_OBJECT, TILED_NAME},
};

static bool take_members(Reading *reading, TiledNode *node, Text object);

static Text points_as_text(Task *task, Text list)
{
    Buffer text = {.task = task};
    JsonCursor cursor = json_enter(list);
    for (Text point; json_next_element(&cursor, &point) && task_ok(task);) {
        Text x = json_member(point, "x"), y = json_member(point, "y");
        buffer_append(&text, x.data, x.size);
        buffer_put(&text, ",");
        buffer_append(&text, y.data, y.size);
        buffer_put(&text, " ");
    }
    return buffer_text(&text);
}

static bool take_field(Reading *reading, TiledNode *node, TiledField field, Text value)
{
    Text text = value;
    if (value.data[0] == '[' && field == TILED_DATA)
        text = (Text){value.data + 1, value.size - 2};
    else if (value.data[0] == '[' && (field == TILED_POLYGON || field == TILED_POLYLINE))
        text = points_as_text(reading->task, value);
    else if (!json_to_text(reading, value, &text))
        return false;
    return tiled_set(reading->task, node, field, text);
}

static void settle_layer(TiledNode *layer)
{
    Text type = tiled_text(layer, TILED_TYPE);
    if (text_equals(type, "tilelayer"))
        layer->kind = TILED_TILE_LAYER;
    else if (layer->children)
        layer->kind = layer->children->kind == TILED_OBJECT ? TILED_OBJECT_LAYER : TILED_GROUP;
    else if (text_equals(type, "objectgroup"))
        layer->kind = TILED_OBJECT_LAYER;
}

/* NOLINTBEGIN(misc-no-recursion): tiled_add limits the depth. */
static bool take_list(Reading *reading, TiledNode *parent, size_t row, Text list)
{
    bool is_keyed = list.data[0] == '{';
    JsonCursor cursor = json_enter(list);
    for (Text key, item;
         is_keyed ? json_next_member(&cursor, &key, &item) : json_next_element(&cursor, &item);) {
        TiledNode *node = tiled_add(reading, parent, lists[row].kind, item.data);
        if (!node || (is_keyed && !take_field(reading, node, lists[row].key, key)))
            return false;
        if (is_keyed && row == PROPERTIES)
            take_field(reading, node, TILED_VALUE, item);
        else if (item.data[0] == '{' && row == TILE_PROPERTIES)
            take_list(reading, node, PROPERTIES, item);
        else if (item.data[0] == '{')
            take_members(reading, node, item);
        if (node->kind == TILED_OTHER)
            settle_layer(node);
        if (!task_continue(reading->task))
            return false;
    }
    return true;
}

static bool take_members(Reading *reading, TiledNode *node, Text object)
{
    JsonCursor cursor = json_enter(object);
    for (Text name, value; json_next_member(&cursor, &name, &value) && task_ok(reading->task);) {
        name = json_unquoted(name);
        TiledField field = tiled_field_named(name);
        if (field < TILED_FIELD_COUNT) {
            take_field(reading, node, field, value);
        } else if (value.data[0] == '{' && text_equals(name, "objectgroup")) {
            TiledNode *group = tiled_add(reading, node, TILED_SHAPES, value.data);
            if (group)
                take_members(reading, group, value);
        } else if (value.data[0] == '{' || value.data[0] == '[') {
            for (size_t row = 0; row < COUNT_OF(lists); row++)
                if (text_equals(name, lists[row].name))
                    take_list(reading, node, row, value);
        }
    }
    return task_ok(reading->task);
}
/* NOLINTEND(misc-no-recursion) */

const TiledNode *json_map_parse(Reading *reading, Text object)
{
    TiledNode *map = tiled_add(reading, NULL, TILED_MAP, object.data);
    return map && take_members(reading, map, object) ? map : NULL;
}
