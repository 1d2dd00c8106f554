/*
 * expat calls back for each tag. Most elements become nodes, and their attributes fields.
 * <properties> and <data> only wrap their content, and a few such as <polygon> are fields of their
 * parent. Any other element is skipped whole, as the format asks.
 */
#include "read/formats/tiled/xml_map.h"

#include <expat.h>
#include <limits.h>

/* expat allocates for itself: a copy of the text, and another of the longest tag's attributes. */
enum { BYTES_PER_BYTE = 4 };

typedef struct {
    Reading *reading;
    Text xml;
    XML_Parser parser;
    TiledNode *map, *node;
    size_t skipped; /* how many open elements are being skipped */
    bool is_in_data;
    Buffer text; /* of the open <data>, <chunk> or <property> */
} XmlReader;

#define IN(kind) (1U << (kind))
#define AMONG_LAYERS (IN(TILED_MAP) | IN(TILED_GROUP))

static const struct {
    const char *name;
    unsigned parents;
    TiledKind kind;
} elements[] = {
    {"object", IN(TILED_OBJECT_LAYER) | IN(TILED_SHAPES), TILED_OBJECT},
    {"property", ~IN(TILED_PROPERTY), TILED_PROPERTY},
    {"tile", IN(TILED_TILESET), TILED_TILE},
    {"chunk", IN(TILED_TILE_LAYER), TILED_CHUNK},
    {"layer", AMONG_LAYERS, TILED_TILE_LAYER},
    {"objectgroup", AMONG_LAYERS, TILED_OBJECT_LAYER},
    {"objectgroup", IN(TILED_TILE), TILED_SHAPES},
    {"group", AMONG_LAYERS, TILED_GROUP},
    {"tileset", IN(TILED_MAP), TILED_TILESET},
};

static const char *place_of(const XmlReader *self)
{
    XML_Index index = XML_GetCurrentByteIndex(self->parser);
    return self->xml.data + MIN((size_t)MAX(index, 0), self->xml.size);
}

/* expat's strings last only as long as its call. */
static void set_copy(const XmlReader *self, TiledField field, const char *value)
{
    Task *task = self->reading->task;
    size_t size = strlen(value);
    char *copy = field < TILED_FIELD_COUNT ? task_alloc(task, size + 1, 1) : NULL;
    if (copy)
        tiled_set(task, self->node, field, (Text){memcpy(copy, value, size + 1), size});
}

static void take_attributes(const XmlReader *self, const char **attributes)
{
    for (; *attributes; attributes += 2)
        set_copy(self, tiled_field_named(text_of(attributes[0])), attributes[1]);
}

static const char *attribute(const char **attributes, const char *name, const char *otherwise)
{
    for (; *attributes; attributes += 2)
        if (strcmp(attributes[0], name) == 0)
            return attributes[1];
    return otherwise;
}

static bool is_wrapper(const XmlReader *self, const char *name)
{
    return strcmp(name, "data") == 0
               ? self->node->kind == TILED_TILE_LAYER
               : strcmp(name, "properties") == 0 && self->node->kind != TILED_PROPERTY;
}

/* Takes what an element that is no node says of its parent. */
static void take_leaf(XmlReader *self, const char *name, const char **attributes)
{
    TiledField field = tiled_field_named(text_of(name));
    if (self->is_in_data && strcmp(name, "tile") == 0) {
        buffer_put(&self->text, attribute(attributes, "gid", "0"));
        buffer_put(&self->text, ",");
    } else if (field == TILED_POLYGON || field == TILED_POLYLINE) {
        set_copy(self, field, attribute(attributes, "points", ""));
    } else if (field == TILED_ELLIPSE) {
        set_copy(self, field, "true");
    }
}

static TiledKind kind_of(const XmlReader *self, const char *name)
{
    if (!self->node)
        return TILED_MAP;
    for (size_t i = 0; i < COUNT_OF(elements); i++)
        if (elements[i].parents & IN(self->node->kind) && strcmp(name, elements[i].name) == 0)
            return elements[i].kind;
    return TILED_OTHER;
}

static void open_element(XmlReader *self, const char *name, const char **attributes)
{
    TiledKind kind = kind_of(self, name);
    if (kind == TILED_MAP && strcmp(name, "map") != 0) {
        reading_report(self->reading, place_of(self), ERROR_MALFORMED_BODY, "",
                       "A TMX map begins with <map>, and this begins with <%s>.",
                       text_excerpt(text_of(name)).text);
    } else if (kind != TILED_OTHER) {
        self->node = tiled_add(self->reading, self->node, kind, place_of(self));
        self->map = self->map ? self->map : self->node;
        self->text.size = 0;
        if (self->node)
            take_attributes(self, attributes);
    } else if (is_wrapper(self, name)) {
        self->is_in_data = strcmp(name, "data") == 0;
        self->text.size = 0;
        take_attributes(self, attributes);
    } else {
        take_leaf(self, name, attributes);
        self->skipped = 1;
    }
}

static void on_start(void *context, const char *name, const char **attributes)
{
    XmlReader *self = context;
    if (self->skipped)
        self->skipped++;
    else if (task_ok(self->reading->task))
        open_element(self, name, attributes);
    if (!task_continue(self->reading->task))
        XML_StopParser(self->parser, XML_FALSE);
}

static void keep_text(XmlReader *self, TiledField field)
{
    if (text_trim(buffer_text(&self->text)).size) {
        tiled_set(self->reading->task, self->node, field, buffer_text(&self->text));
        self->text = (Buffer){.task = self->reading->task};
    }
}

static void on_end(void *context, const char *name)
{
    XmlReader *self = context;
    if (self->skipped || !task_ok(self->reading->task)) {
        self->skipped -= self->skipped > 0;
        return;
    }
    if (self->node->kind == TILED_PROPERTY)
        keep_text(self, TILED_VALUE);
    else if (self->is_in_data)
        keep_text(self, TILED_DATA);
    if (is_wrapper(self, name))
        self->is_in_data = false;
    else
        self->node = self->node->parent;
}

static void on_text(void *context, const char *text, int size)
{
    XmlReader *self = context;
    if (!self->skipped && self->node && (self->is_in_data || self->node->kind == TILED_PROPERTY))
        buffer_append(&self->text, text, (size_t)size);
}

/* Tiled writes no declarations of its own, and entities could swell a small body many times. */
static void on_doctype(void *context, const char *name UNUSED, const char *system UNUSED,
                       const char *public UNUSED, int has_declarations)
{
    XmlReader *self = context;
    if (!has_declarations)
        return;
    reading_report(self->reading, place_of(self), ERROR_MALFORMED_BODY, "",
                   "The TMX map's DOCTYPE has declarations of its own, which are not read.");
    XML_StopParser(self->parser, XML_FALSE);
}

const TiledNode *xml_map_parse(Reading *reading)
{
    Task *task = reading->task;
    XmlReader self = {reading, text_trim(reading->body), .text.task = task};
    if (self.xml.size > INT_MAX / BYTES_PER_BYTE) {
        task_report(task, FACTS(ERROR_MAZE_TOO_LARGE),
                    "A TMX map may have at most %d MiB. Save it with compressed layers.",
                    INT_MAX / BYTES_PER_BYTE >> 20);
        return NULL;
    }
    if (!task_charge(task, BYTES_PER_BYTE * self.xml.size))
        return NULL;
    /* The body is UTF-8 by now, whatever its first line says. */
    self.parser = XML_ParserCreate("UTF-8");
    if (!self.parser) {
        task_report(task, FACTS(ERROR_OUT_OF_MEMORY, .remedy = REMEDY_RETRY),
                    "There is no memory to spare for reading XML.");
        return NULL;
    }
    XML_SetUserData(self.parser, &self);
    XML_SetElementHandler(self.parser, on_start, on_end);
    XML_SetCharacterDataHandler(self.parser, on_text);
    XML_SetStartDoctypeDeclHandler(self.parser, on_doctype);
    if (XML_Parse(self.parser, self.xml.data, (int)self.xml.size, XML_TRUE) != XML_STATUS_OK)
        reading_report(reading, place_of(&self), ERROR_MALFORMED_BODY, "",
                       "The TMX map is not sound XML: %s.",
                       XML_ErrorString(XML_GetErrorCode(self.parser)));
    XML_ParserFree(self.parser);
    return task_ok(task) ? self.map : NULL;
}
