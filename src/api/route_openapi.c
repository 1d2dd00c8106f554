/* GET /openapi.json: api/openapi.json, with parameters and error codes from their tables. */
#include "api/handlers.h"
#include "api/openapi_parameters.h"
#include "api/problem_response.h"
#include "base/embedded.h"
#include "base/json.h"

static cJSON *descend(cJSON *node, const char *const *keys)
{
    for (; *keys; keys++)
        node = cJSON_GetObjectItemCaseSensitive(node, *keys);
    return node;
}

/* A schema that extends another has them in the second part of its allOf. */
static cJSON *own_members(cJSON *schemas, const char *name)
{
    cJSON *parts = descend(schemas, (const char *[]){name, "allOf", NULL});
    return parts ? descend(cJSON_GetArrayItem(parts, 1), (const char *[]){"properties", NULL})
                 : descend(schemas, (const char *[]){name, "properties", NULL});
}

/*
 * A typed client sees all the formats of a reply as one union, and can name only the members that
 * they all declare. Optional ones are true of anything, and let it write data.grid.
 */
static void declare_members(cJSON *schemas, const char *name, const char *owner)
{
    const cJSON *members = own_members(schemas, owner);
    cJSON *declared = own_members(schemas, name), *member = NULL;
    cJSON_ArrayForEach (member, members)
        if (!cJSON_GetObjectItemCaseSensitive(declared, member->string))
            json_add_copy(declared, member);
}

static cJSON *read_template(Task *task)
{
    Text file = embedded_file(service_files, TEXT("api/openapi.json"));
    cJSON *parsed = cJSON_ParseWithLength(file.data, file.size), *member = NULL;
    cJSON *document = json_create(task);
    if (!parsed)
        task_report(task, FACTS(ERROR_OUT_OF_MEMORY, .remedy = REMEDY_RETRY),
                    "There is no memory to spare just now.");
    cJSON_ArrayForEach (member, parsed)
        json_add_copy(document, member);
    cJSON_Delete(parsed);
    return document;
}

bool route_openapi(Call *call, Buffer *out)
{
    Task *task = &call->result.task;
    if (!task_expect_slow(task))
        return false;
    cJSON *document = read_template(task);
    if (!task_ok(task))
        return false;
    json_add_string(descend(document, (const char *[]){"info", NULL}), "version", PACKAGE_VERSION);
    for (const Route *route = routes; route < routes + ROUTE_UNKNOWN; route++) {
        const cJSON *path = descend(document, (const char *[]){"paths", route->path, NULL});
        for (cJSON *operation = path && route->command ? path->child : NULL; operation;
             operation = operation->next)
            openapi_add_parameters(task, operation, route->command);
    }
    cJSON *schemas = descend(document, (const char *[]){"components", "schemas", NULL});
    cJSON *code = descend(schemas, (const char *[]){"Problem", "properties", "code", NULL});
    cJSON *codes = json_add_array(code, "enum");
    for (ErrorCode error = ERROR_NONE + 1; error < ERROR_NOT_QUICK; error++)
        json_add_string(codes, NULL, problem_code(error));
    declare_members(schemas, "Maze", "PassageMaze");
    declare_members(schemas, "Maze", "GraphMaze");
    declare_members(schemas, "Maze", "Results");
    declare_members(schemas, "OtherFormat", "Maze");
    declare_members(schemas, "Results", "Maze");
    declare_members(schemas, "ProblemLine", "Problem");
    declare_members(schemas, "ProblemLine", "Maze");
    declare_members(schemas, "ProblemLine", "Verdict");
    return json_print(document, out);
}
