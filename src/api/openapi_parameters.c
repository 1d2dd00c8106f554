#include "api/openapi_parameters.h"

#include "engine/params/parameter_spelling.h"

#define ANY_NUMBER "-?[0-9.]+(e[-+]?[0-9]+)?"
#define LENGTH "[0-9.]+(mm|cm|m|in|pt)"
#define IN_METRES ANY_NUMBER "," ANY_NUMBER

static const char *pattern_of(const Param *param, unsigned scope)
{
    if (param->takes_metres && scope & (SCOPE_SOLVE | SCOPE_VERIFY))
        return param->kind == KIND_PLACE ? "^(" IN_METRES "(,[0-9]+)?|center|random|farthest)$"
                                         : "^" IN_METRES "(,[0-9]+)?(;" IN_METRES "(,[0-9]+)?)*$";
    if (param->takes_length)
        return "^" LENGTH "$";
    switch (param->kind) {
    case KIND_POSE:
        return "^" IN_METRES "(," ANY_NUMBER ")?$";
    case KIND_SIZE:
        return "^[0-9]+(x[0-9]+)?$";
    case KIND_DIFFICULTY:
        return "^(easy|medium|hard|100|[0-9]{1,2})$";
    case KIND_PLACE:
        return "^([0-9]+,[0-9]+(,[0-9]+)?|center|random|farthest)$";
    case KIND_POINTS:
        return "^[0-9]+(,[0-9]+){1,2}(;[0-9]+(,[0-9]+){1,2})*$";
    case KIND_PIXEL:
        return "^[0-9]+,[0-9]+$";
    case KIND_COLOR:
        return param->takes_none ? "^(#?[0-9a-fA-F]{6}|none)$" : "^#?[0-9a-fA-F]{6}$";
    case KIND_SPAN:
        return "^[0-9]+(\\.\\.[0-9]+)?$";
    case KIND_CHUNK:
        return "^-?[0-9]+,-?[0-9]+$";
    case KIND_LENGTH:
        return "^(0|" LENGTH ")$";
    default:
        return NULL;
    }
}

/* The npm package's types take an array for any that is not int64. */
static const char *format_of(const Param *param)
{
    switch (param->kind) {
    case KIND_SEED:
        return "int64";
    case KIND_PLACE:
    case KIND_POSE:
    case KIND_CHUNK:
    case KIND_PIXEL:
        return "point";
    case KIND_POINTS:
        return "points";
    case KIND_CHOICES:
        return "words";
    default:
        return NULL;
    }
}

enum { INTEGERS = 1, STRINGS = 2, BOOLEANS = 4, DECIMALS = 8 };

static unsigned type_of_word(const char *word)
{
    uint64_t number = 0;
    return text_to_number(text_of(word), &number) ? INTEGERS : STRINGS;
}

/* A query has only text, but a typed client should be able to write seed: 7 and moves: 8. */
static unsigned types_of(const Param *param)
{
    unsigned types = 0;
    switch (param->kind) {
    case KIND_NUMBER:
        return param->takes_length ? INTEGERS | STRINGS : INTEGERS;
    case KIND_DECIMAL:
        return DECIMALS;
    case KIND_BOOLEAN:
        return BOOLEANS;
    case KIND_SEED:
    case KIND_SIZE:
    case KIND_DIFFICULTY:
        return INTEGERS | STRINGS;
    case KIND_CHOICE:
        for (size_t i = 0; param->choice(i); i++)
            types |= type_of_word(param->choice(i));
        return types;
    default:
        return STRINGS;
    }
}

static void add_types(cJSON *schema, unsigned types)
{
    static const char *const names[] = {
        [INTEGERS] = "\"integer\"",
        [STRINGS] = "\"string\"",
        [BOOLEANS] = "\"boolean\"",
        [DECIMALS] = "\"number\"",
        [INTEGERS | STRINGS] = "[\"integer\",\"string\"]",
    };
    json_add_raw(schema, "type", names[types]);
}

static void add_value(cJSON *parent, const char *key, const Param *param, const char *word)
{
    unsigned types = types_of(param);
    bool bare = types == BOOLEANS || types & type_of_word(word) & INTEGERS;
    (bare ? json_add_raw : json_add_string)(parent, key, word);
}

static void add_choices(cJSON *schema, const char *key, const Param *param)
{
    cJSON *choices = json_add_array(schema, key);
    for (size_t i = 0; param->choice(i); i++)
        add_value(choices, NULL, param, param->choice(i));
}

static void add_bounds(cJSON *schema, const Param *param, unsigned scope)
{
    bool is_number = param->kind == KIND_NUMBER || param->kind == KIND_DECIMAL;
    if (is_number)
        json_add_integer(schema, "minimum", param->least);
    if (format_of(param))
        json_add_string(schema, "format", format_of(param));
    if (is_number ? param->most != UINT64_MAX
                  : param->kind == KIND_TEXT || param->kind == KIND_SEED)
        json_add_integer(schema, is_number ? "maximum" : "maxLength", param->most);
    if (pattern_of(param, scope))
        json_add_string(schema, "pattern", pattern_of(param, scope));
    if (param->choice)
        add_choices(schema, param->kind == KIND_CHOICE ? "enum" : "examples", param);
}

/* In a batch, some also take a range or a list. */
static void add_schema(cJSON *schema, const Param *param, unsigned scope)
{
    if (*param_variation(param, scope)) {
        cJSON *forms = json_add_array(schema, "anyOf");
        schema = json_add_object(forms, NULL);
        cJSON *series = json_add_object(forms, NULL);
        add_types(series, STRINGS);
        json_add_string(series, "pattern",
                        param->varies == VARIES_BY_RANGE ? "^\\w+\\.\\.\\w+$"
                                                         : "^[\\w-]+(,[\\w-]+)+$");
    }
    add_types(schema, types_of(param));
    add_bounds(schema, param, scope);
}

/*
 * Some clients send every published default. So that must be the same as leaving it out, whatever
 * else the request holds: no conflict, no overruled body, and no warning that it has no effect.
 */
static bool default_always_holds(const Param *param, const Command *command)
{
    return (command->format && param->id == command->format_param) || param->id == PARAM_COUNT;
}

static void add_parameter(Task *task, cJSON *list, const Param *param, const Command *command)
{
    cJSON *entry = json_add_object(list, NULL);
    json_add_string(entry, "name", param->name);
    json_add_string(entry, "in", "query");
    cJSON *schema = json_add_object(entry, "schema");
    add_schema(schema, param, command->scope);

    Buffer description = {.task = task}, usual = {.task = task};
    buffer_put(&description, param->summary);
    buffer_put(&description, param_variation(param, command->scope));
    if (param->fallback != NO_DEFAULT) {
        bool in_body =
            command->needs_body && (param->id == PARAM_CORNERS || param->id == PARAM_DIAGONAL_COST);
        param_put_value(&usual, param, (Value){.number = param->fallback});
        if (default_always_holds(param, command))
            add_value(schema, "default", param, buffer_string(&usual));
        else
            buffer_printf(&description, " By default %s%s.", buffer_string(&usual),
                          in_body ? ", unless the body implies another" : "");
    }
    json_add_string(entry, "description", buffer_string(&description));
}

void openapi_add_parameters(Task *task, cJSON *operation, const Command *command)
{
    cJSON *list = json_add_array(operation, "parameters");
    for (const Param *param = param_table(); param->name; param++) {
        if (!(param->scopes & command->scope))
            continue;
        add_parameter(task, list, param, command);
        if (!param->alias)
            continue;
        Param alias = *param;
        alias.name = param->alias;
        alias.fallback = NO_DEFAULT;
        alias.summary = task_format(task, "The same as %s.", param->name);
        if (alias.summary)
            add_parameter(task, list, &alias, command);
    }
}
