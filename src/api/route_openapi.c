/* GET /openapi.json: api/openapi.json, with the parameters and error codes filled in from their
 * tables. */
#include "api/handlers.h"
#include "api/problem.h"
#include "base/embedded.h"
#include "base/json.h"

static const char *pattern_of(ParamKind kind)
{
    switch (kind) {
    case KIND_SIZE:
        return "^[0-9]+(x[0-9]+)?$";
    case KIND_DIFFICULTY:
        return "^(easy|medium|hard|100|[0-9]{1,2})$";
    case KIND_PLACE:
        return "^([0-9]+,[0-9]+|center|random|farthest)$";
    case KIND_PIXEL:
        return "^[0-9]+,[0-9]+$";
    case KIND_COLOR:
        return "^#?[0-9a-fA-F]{6}$";
    default:
        return NULL;
    }
}

static void add_schema(Task *task, cJSON *schema, const Param *param)
{
    bool is_string = param->kind != KIND_NUMBER && param->kind != KIND_BOOLEAN;
    json_add_string(schema, "type",
                    is_string                    ? "string"
                    : param->kind == KIND_NUMBER ? "integer"
                                                 : "boolean");
    if (param->kind == KIND_NUMBER)
        json_add_integer(schema, "minimum", param->least);
    if (param->kind != KIND_BOOLEAN && param->most && param->most != UINT64_MAX)
        json_add_integer(schema, is_string ? "maxLength" : "maximum", param->most);
    if (pattern_of(param->kind))
        json_add_string(schema, "pattern", pattern_of(param->kind));
    cJSON *choices = param->choice ? json_add_array(schema, "enum") : NULL;
    for (size_t i = 0; param->choice && param->choice(i); i++)
        json_add_string(choices, NULL, param->choice(i));
    if (param->fallback != NO_DEFAULT) {
        Buffer text = {.task = task};
        param_put_value(&text, param, (Value){.number = param->fallback});
        (is_string ? json_add_string : json_add_raw)(schema, "default", buffer_string(&text));
    }
}

static void add_parameter(Task *task, cJSON *list, const Param *param, const char *name)
{
    cJSON *entry = json_add_object(list, NULL);
    json_add_string(entry, "name", name);
    json_add_string(entry, "in", "query");
    /* A client that sent the defaults of both a name and its alias would be refused. */
    Param plain = *param;
    plain.fallback = name == param->name ? param->fallback : NO_DEFAULT;
    json_add_string(entry, "description",
                    name == param->name ? param->summary
                                        : task_format(task, "The same as %s.", param->name));
    add_schema(task, json_add_object(entry, "schema"), &plain);
}

static void add_parameters(Task *task, cJSON *operation, unsigned scope)
{
    cJSON *list = json_add_array(operation, "parameters");
    for (const Param *param = param_table(); param->name; param++) {
        if (param->scopes & scope)
            add_parameter(task, list, param, param->name);
        if (param->scopes & scope && param->alias)
            add_parameter(task, list, param, param->alias);
    }
}

static cJSON *descend(cJSON *node, const char *const *keys)
{
    for (; *keys; keys++)
        node = cJSON_GetObjectItemCaseSensitive(node, *keys);
    return node;
}

bool route_openapi(Call *call, Buffer *out)
{
    Task *task = &call->task;
    if (!task_expect_slow(task))
        return false;
    json_use(task);
    Text file = embedded_file(TEXT("api/openapi.json"));
    cJSON *document = cJSON_ParseWithLength(file.data, file.size);
    json_add_string(descend(document, (const char *[]){"info", NULL}), "version", PACKAGE_VERSION);
    for (const Route *route = routes; route < routes + ROUTE_UNKNOWN; route++) {
        const cJSON *path = descend(document, (const char *[]){"paths", route->path, NULL});
        for (cJSON *operation = path && route->command ? path->child : NULL; operation;
             operation = operation->next)
            add_parameters(task, operation, route->command->scope);
    }
    cJSON *code = descend(
        document, (const char *[]){"components", "schemas", "Problem", "properties", "code", NULL});
    cJSON *codes = json_add_array(code, "enum");
    for (ErrorCode error = ERROR_NONE + 1; error < ERROR_NOT_QUICK; error++)
        json_add_string(codes, NULL, problem_code(error));
    return json_print(document, out);
}
