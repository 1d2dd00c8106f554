#include "engine/params.h"

#include "base/random.h"

#define FOR_EACH_GIVEN(entry, params)                                                              \
    for (Given * (entry) = BUFFER_ITEMS(&(params)->given, Given);                                  \
         (entry) && (entry) < given_end(params); (entry)++)

static Given *given_end(const Params *params)
{
    return BUFFER_ITEMS(&params->given, Given) + BUFFER_COUNT(&params->given, Given);
}

Params params_begin(Task *task, unsigned scope, const Limits *limits)
{
    return (Params){scope, limits->has_quotas, {.task = task}};
}

const Param *params_row(const Params *params, Text name)
{
    const Param *found = NULL;
    for (const Param *param = param_table(); param->name; param++) {
        if (!text_is_keyword(name, param->name) &&
            !(param->alias && text_is_keyword(name, param->alias)))
            continue;
        if (param->scopes & params->scope)
            return param;
        if (!found)
            found = param;
    }
    return found;
}

static bool fail_unknown(Task *task, Text name, unsigned scope)
{
    const char *nearest = NULL;
    unsigned least = UINT32_MAX;
    for (const Param *param = param_table(); param->name; param++) {
        const char *spellings[] = {param->name, param->alias};
        for (size_t i = 0; i < COUNT_OF(spellings) && spellings[i]; i++) {
            /* An abbreviation is as near as one slip. Ties go to the route's own parameters. */
            bool shortened = name.size >= 3 && text_starts_with(text_of(spellings[i]), name);
            unsigned distance =
                2 * (shortened ? 1 : text_distance(name, spellings[i])) + !(param->scopes & scope);
            if (distance < least) {
                least = distance;
                nearest = spellings[i];
            }
        }
    }
    Excerpt shown = text_excerpt(name);
    Facts facts =
        FACTS(ERROR_UNKNOWN_PARAMETER, .remedy = REMEDY_SEE_PARAMETERS, .parameter = shown.text);
    /* With more than a slip or two, it was not meant for one of ours. */
    if (least / 2 > (name.size < 5 ? 1U : 2U))
        return task_fail_with(task, facts, "There is no parameter \"%s\".", shown.text);
    return task_fail_with(task, facts, "There is no parameter \"%s\". The nearest is \"%s\".",
                          shown.text, nearest);
}

static bool insert(Params *params, Given given)
{
    if (!buffer_append(&params->given, &given, sizeof given))
        return false;
    Given *place = given_end(params) - 1;
    for (; place > BUFFER_ITEMS(&params->given, Given) && place[-1].param > given.param; place--)
        *place = place[-1];
    *place = given;
    return true;
}

bool params_add(Params *params, Text name, Text text)
{
    Task *task = params->given.task;
    Given given = {.param = params_row(params, name)};
    if (!given.param)
        return fail_unknown(task, name, params->scope);
    Param param = *given.param;
    bool as_sent = param.kind == KIND_TEXT || param.kind == KIND_SEED;
    if (!(as_sent ? text : text_trim(text)).size)
        return true;
    FOR_EACH_GIVEN (earlier, params)
        if (earlier->param == given.param)
            return task_fail_for(task, ERROR_REPEATED_PARAMETER, param.name,
                                 "The parameter \"%s\" is given more than once. Keep one.",
                                 param.name);
    if (param.most_is_quota && !params->has_quotas)
        param.most = UINT64_MAX;
    return param_parse(task, &param, text, &given.value) && insert(params, given);
}

static Given *find(const Params *params, ParamId id)
{
    FOR_EACH_GIVEN (given, params)
        if (given->param->id == id)
            return given;
    return NULL;
}

bool params_given(const Params *params, ParamId id)
{
    return find(params, id) != NULL;
}

Value params_peek(const Params *params, ParamId id)
{
    const Given *given = find(params, id);
    return given ? given->value : (Value){.number = param_fallback(id)};
}

Value params_take(Params *params, ParamId id)
{
    Given *given = find(params, id);
    if (given)
        given->taken = true;
    return params_peek(params, id);
}

unsigned params_take_option(Params *params, const char *name, unsigned fallback)
{
    FOR_EACH_GIVEN (given, params) {
        if (strcmp(given->param->name, name) == 0) {
            given->taken = true;
            return (unsigned)given->value.number;
        }
    }
    return fallback;
}

void params_warn_untaken(Task *task, const Params *params)
{
    FOR_EACH_GIVEN (given, params)
        if (!given->taken)
            task_warn(task, "%s has no effect here. It applies to %s.", given->param->name,
                      given->param->applies);
}

void params_put_remaking(const Params *params, Buffer *query)
{
    FOR_EACH_GIVEN (given, params) {
        const Param *param = given->param;
        if (!given->taken || !param->remakes || given->value.number == param->fallback)
            continue;
        buffer_printf(query, "&%s=", param->name);
        param_put_value(query, param, given->value);
    }
}

uint64_t params_hash(const Params *params, uint64_t hash)
{
    FOR_EACH_GIVEN (given, params) {
        const Value *value = &given->value;
        hash = random_fold(hash, (uint64_t)(given->param - param_table()));
        hash = random_fold(random_fold(hash, value->number), value->height);
        hash = random_fold(hash, (uint64_t)value->point.x << 32 | (uint32_t)value->point.y);
        hash = random_fold(hash, (uint64_t)value->point.z);
        hash = random_fold_text(hash, value->text);
    }
    return hash;
}
