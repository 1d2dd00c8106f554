#include "read/formats/ros/map_yaml.h"

#include <yaml.h>

static const char *const parameters[MAP_YAML_PARAMETERS] = {
    "resolution", "origin", "negate", "occupied_thresh", "free_thresh", "mode"};

static Text scalar_of(const yaml_node_t *node)
{
    return node && node->type == YAML_SCALAR_NODE
               ? (Text){(const char *)node->data.scalar.value, node->data.scalar.length}
               : TEXT("");
}

/* A scalar, or those of a list parted by commas. NULL if the key is absent or has no value. */
static const char *value_of(Task *task, yaml_document_t *document, const char *key)
{
    const yaml_node_t *root = yaml_document_get_root_node(document), *value = NULL;
    if (!root || root->type != YAML_MAPPING_NODE)
        return NULL;
    for (const yaml_node_pair_t *pair = root->data.mapping.pairs.start;
         pair < root->data.mapping.pairs.top && !value; pair++)
        if (text_equals(scalar_of(yaml_document_get_node(document, pair->key)), key))
            value = yaml_document_get_node(document, pair->value);
    Buffer text = {.task = task};
    buffer_append(&text, scalar_of(value).data, scalar_of(value).size);
    if (value && value->type == YAML_SEQUENCE_NODE) {
        const yaml_node_item_t *first = value->data.sequence.items.start;
        for (const yaml_node_item_t *item = first; item < value->data.sequence.items.top; item++) {
            Text part = scalar_of(yaml_document_get_node(document, *item));
            buffer_put(&text, item > first ? "," : "");
            buffer_append(&text, part.data, part.size);
        }
    }
    return text.size ? buffer_string(&text) : NULL;
}

static bool take_keys(Task *task, yaml_document_t *document, MapYaml *yaml)
{
    *yaml = (MapYaml){value_of(task, document, "image")};
    for (size_t i = 0; i < COUNT_OF(parameters); i++) {
        yaml->parameters[yaml->count].name = parameters[i];
        yaml->parameters[yaml->count].value = value_of(task, document, parameters[i]);
        yaml->count += yaml->parameters[yaml->count].value != NULL;
    }
    return yaml->image
               ? task_ok(task)
               : task_fail(task, ERROR_MALFORMED_BODY,
                           "The YAML has no \"image\" among its outermost keys, as that of a "
                           "robot's map must.");
}

bool map_yaml_parse(Task *task, Text text, MapYaml *yaml)
{
    yaml_parser_t parser;
    yaml_document_t document;
    /* libyaml's time grows with the square of the nesting. */
    if (!task_expect_slow(task))
        return false;
    if (!yaml_parser_initialize(&parser))
        return task_fail_with(task, FACTS(ERROR_OUT_OF_MEMORY, .remedy = REMEDY_RETRY),
                              "There is no memory to spare for reading YAML.");
    yaml_parser_set_input_string(&parser, (const unsigned char *)text.data, text.size);
    if (yaml_parser_load(&parser, &document)) {
        take_keys(task, &document, yaml);
        yaml_document_delete(&document);
    } else {
        task_report(task,
                    FACTS(ERROR_MALFORMED_BODY, .line = parser.problem_mark.line + 1,
                          .column = parser.problem_mark.column + 1),
                    "The YAML of the robot's map cannot be read: %s.",
                    parser.problem ? parser.problem : "there is no memory for it");
    }
    yaml_parser_delete(&parser);
    return task_ok(task);
}
