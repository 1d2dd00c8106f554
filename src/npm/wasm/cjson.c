/*
 * Debian has cJSON's header, but no build of it for WebAssembly. These are the functions that
 * base/json.c calls, for the kinds of node that it makes. They print the same bytes.
 */
#include "base/common.h"

#include <cJSON.h>
#include <stdio.h>
#include <string.h>

/* As in cJSON, the first child's `prev` is the last child. */
cJSON_bool cJSON_AddItemToArray(cJSON *array, cJSON *item)
{
    if (!array || !item)
        return false;
    if (array->child)
        array->child->prev->next = item;
    else
        array->child = item;
    array->child->prev = item;
    return true;
}

cJSON_bool cJSON_AddItemToObjectCS(cJSON *object, const char *string, cJSON *item)
{
    if (item)
        item->string = (char *)string;
    return cJSON_AddItemToArray(object, item);
}

static int type_of(const cJSON *node)
{
    return node->type & ~cJSON_IsReference;
}

cJSON_bool cJSON_IsRaw(const cJSON *const item)
{
    return type_of(item) == cJSON_Raw;
}

typedef struct {
    char *at, *end;
} Room;

static bool put_bytes(Room *room, const char *bytes, size_t size)
{
    if (size > (size_t)(room->end - room->at))
        return false;
    memcpy(room->at, bytes, size);
    room->at += size;
    return true;
}

static bool put(Room *room, const char *text)
{
    return put_bytes(room, text, strlen(text));
}

static bool put_escaped(Room *room, char byte)
{
    static const char bytes[] = "\"\\\b\f\n\r\t", letters[] = "\"\\bfnrt";
    const char *named = strchr(bytes, byte);
    char escape[8];
    if (named)
        snprintf(escape, sizeof escape, "\\%c", letters[named - bytes]);
    else
        snprintf(escape, sizeof escape, "\\u%04x", (uint8_t)byte);
    return put(room, escape);
}

static bool put_string(Room *room, const char *text)
{
    bool fits = put(room, "\"");
    for (; fits && *text; text++) {
        bool is_plain = (uint8_t)*text >= ' ' && *text != '"' && *text != '\\';
        fits = is_plain ? put_bytes(room, text, 1) : put_escaped(room, *text);
    }
    return fits && put(room, "\"");
}

/* Recurses on the nesting of our own documents, never on the size of a maze. */
static bool put_node(Room *room, const cJSON *node) /* NOLINT(misc-no-recursion) */
{
    int type = type_of(node);
    switch (type) {
    case cJSON_NULL:
        return put(room, "null");
    case cJSON_False:
        return put(room, "false");
    case cJSON_True:
        return put(room, "true");
    case cJSON_Raw:
        return node->valuestring && put(room, node->valuestring);
    case cJSON_String:
        return put_string(room, node->valuestring);
    case cJSON_Array:
    case cJSON_Object:
        break;
    default:
        return false;
    }
    bool is_object = type == cJSON_Object, fits = put(room, is_object ? "{" : "[");
    for (const cJSON *child = node->child; fits && child; child = child->next)
        fits = (!is_object || (put_string(room, child->string) && put(room, ":"))) &&
               put_node(room, child) && (!child->next || put(room, ","));
    return fits && put(room, is_object ? "}" : "]");
}

cJSON_bool cJSON_PrintPreallocated(cJSON *item, char *buffer, const int length,
                                   const cJSON_bool format UNUSED)
{
    Room room = {buffer, buffer + length};
    return put_node(&room, item) && put_bytes(&room, "", 1);
}
