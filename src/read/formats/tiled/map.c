#include "read/formats/tiled/map.h"

#include "base/decimal.h"

enum { DEEPEST = 48 };

typedef struct TiledValue {
    TiledField field;
    Text text;
    struct TiledValue *next;
} TiledValue;

static const char *const field_names[TILED_FIELD_COUNT] = {
    [TILED_NAME] = "name",
    [TILED_TYPE] = "type",
    [TILED_CLASS] = "class",
    [TILED_ID] = "id",
    [TILED_X] = "x",
    [TILED_Y] = "y",
    [TILED_WIDTH] = "width",
    [TILED_HEIGHT] = "height",
    [TILED_ROTATION] = "rotation",
    [TILED_GID] = "gid",
    [TILED_VALUE] = "value",
    [TILED_TEMPLATE] = "template",
    [TILED_ELLIPSE] = "ellipse",
    [TILED_POLYGON] = "polygon",
    [TILED_POLYLINE] = "polyline",
    [TILED_OFFSET_X] = "offsetx",
    [TILED_OFFSET_Y] = "offsety",
    [TILED_DATA] = "data",
    [TILED_ENCODING] = "encoding",
    [TILED_COMPRESSION] = "compression",
    [TILED_FIRST_GID] = "firstgid",
    [TILED_SOURCE] = "source",
    [TILED_OBJECT_ALIGNMENT] = "objectalignment",
    [TILED_ORIENTATION] = "orientation",
    [TILED_TILE_WIDTH] = "tilewidth",
    [TILED_TILE_HEIGHT] = "tileheight",
    [TILED_HEX_SIDE_LENGTH] = "hexsidelength",
    [TILED_STAGGER_AXIS] = "staggeraxis",
    [TILED_STAGGER_INDEX] = "staggerindex",
    [TILED_INFINITE] = "infinite",
};

TiledNode *tiled_add(Reading *reading, TiledNode *parent, TiledKind kind, const char *where)
{
    if (parent && parent->depth == DEEPEST) {
        reading_report(reading, where, ERROR_INVALID_MAZE, "",
                       "The Tiled map has groups within groups, more than %d deep.", DEEPEST - 3);
        return NULL;
    }
    TiledNode *node = task_alloc(reading->task, 1, sizeof *node);
    if (!node)
        return NULL;
    *node = (TiledNode){kind, parent ? parent->depth + 1 : 0, where, parent};
    if (parent && kind == TILED_PROPERTY) {
        node->next = parent->properties;
        parent->properties = node;
    } else if (parent) {
        *(parent->last_child ? &parent->last_child->next : &parent->children) = node;
        parent->last_child = node;
    }
    return node;
}

TiledField tiled_field_named(Text name)
{
    TiledField field = 0;
    while (field < TILED_FIELD_COUNT && !(name.size && name.data[0] == field_names[field][0] &&
                                          text_equals(name, field_names[field])))
        field++;
    return field;
}

static TiledValue *value_of(const TiledNode *node, TiledField field)
{
    TiledValue *value = node ? node->values : NULL;
    while (value && value->field != field)
        value = value->next;
    return value;
}

bool tiled_set(Task *task, TiledNode *node, TiledField field, Text text)
{
    TiledValue *value = value_of(node, field);
    if (!value) {
        value = task_alloc(task, 1, sizeof *value);
        if (!value)
            return false;
        *value = (TiledValue){field, .next = node->values};
        node->values = value;
    }
    value->text = text;
    return true;
}

Text tiled_text(const TiledNode *node, TiledField field)
{
    const TiledValue *value = value_of(node, field);
    return value ? value->text : TEXT("");
}

double tiled_number(const TiledNode *node, TiledField field)
{
    double number = 0;
    return decimal_parse(text_trim(tiled_text(node, field)), &number)
               ? CLAMP(number, -TILED_FARTHEST, TILED_FARTHEST)
               : 0;
}

bool tiled_is_true(const TiledNode *node, TiledField field)
{
    Text text = tiled_text(node, field);
    return text_is_keyword(text, "true") || text_is_keyword(text, "yes") ||
           tiled_number(node, field) != 0;
}

uint32_t tiled_gid_of(const TiledNode *object)
{
    int64_t gid = 0;
    return decimal_parse_whole(tiled_text(object, TILED_GID), &gid) ? (uint32_t)gid & TILED_ID_BITS
                                                                    : 0;
}

const TiledNode *tiled_property(const TiledNode *node, const char *name)
{
    const TiledNode *property = node->properties;
    while (property && !text_is_keyword(tiled_text(property, TILED_NAME), name))
        property = property->next;
    return property;
}

const TiledNode *tiled_next_layer(const TiledNode *node)
{
    do {
        if ((node->kind == TILED_MAP || node->kind == TILED_GROUP) && node->children) {
            node = node->children;
            continue;
        }
        while (node && !node->next)
            node = node->parent;
        node = node ? node->next : NULL;
    } while (node && node->kind != TILED_TILE_LAYER && node->kind != TILED_OBJECT_LAYER);
    return node;
}
