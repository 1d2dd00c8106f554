/* The query string. It is parsed here because the library's own parser drops repeats and NULs. */
#include "api/params.h"

_Static_assert(PARAMS_IN_ALL <= 64, "each parameter has a bit");

/* Writes to `*out` and moves it on. A % that begins no escape stands for itself. */
static Text decode(Text text, char **out)
{
    char *first = *out;
    for (size_t i = 0; i < text.size; i++) {
        char c = text.data[i];
        if (c == '%' && i + 2 < text.size && text_hex_digit(text.data[i + 1]) >= 0 &&
            text_hex_digit(text.data[i + 2]) >= 0) {
            *(*out)++ =
                (char)(text_hex_digit(text.data[i + 1]) * 16 + text_hex_digit(text.data[i + 2]));
            i += 2;
        } else {
            *(*out)++ = (char)(c == '+' ? ' ' : c);
        }
    }
    return (Text){first, (size_t)(*out - first)};
}

static bool is_ignored(Text name)
{
    return text_equals(name, "_") || text_starts_with(name, TEXT("utm_")) ||
           text_equals(name, "fbclid");
}

/* Of two rows with one name, the one in this scope. PARAMS_IN_ALL if there is none. */
static ParamId find(Text name, unsigned scope)
{
    ParamId found = PARAMS_IN_ALL;
    for (ParamId id = 0; id < PARAMS_IN_ALL; id++) {
        const Param *param = &param_table[id];
        if (!text_is_keyword(name, param->name) &&
            !(param->alias && text_is_keyword(name, param->alias)))
            continue;
        if (param->scopes & scope)
            return id;
        found = MIN(found, id);
    }
    return found;
}

static bool fail_unknown(Task *task, Text name, unsigned scope)
{
    const char *nearest = NULL;
    unsigned least = UINT32_MAX;
    for (const Param *param = param_table; param < param_table + PARAMS_IN_ALL; param++) {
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
    return task_fail_for(
        task, ERROR_UNKNOWN_PARAMETER, text_excerpt(name).text,
        "There is no parameter \"%s\". The nearest is \"%s\"; /openapi.json lists them all.",
        text_excerpt(name).text, nearest);
}

bool params_parse(Task *task, Text query, unsigned scope, Params *params)
{
    params->given = params->taken = 0;
    char *decoded = query.size ? task_alloc(task, query.size, 1) : NULL;
    while (decoded && query.size) {
        Text pair = text_split(&query, '&');
        Text name = decode(text_split(&pair, '='), &decoded);
        Text text = decode(pair, &decoded);
        if ((!name.size && !text.size) || is_ignored(name))
            continue;
        ParamId id = find(name, scope);
        if (id == PARAMS_IN_ALL)
            return fail_unknown(task, name, scope);
        const Param *param = &param_table[id];
        bool as_sent = param->kind == KIND_TEXT || param->kind == KIND_SEED;
        if (!(as_sent ? text : text_trim(text)).size)
            continue;
        if (params_given(params, id))
            return task_fail_for(task, ERROR_REPEATED_PARAMETER, param->name,
                                 "The parameter \"%s\" is given more than once. Keep one.",
                                 param->name);
        if (!param_parse(task, param, text, &params->values[id]))
            return false;
        params->given |= UINT64_C(1) << id;
    }
    return task_ok(task);
}

void params_warn_untaken(Task *task, const Params *params)
{
    for (uint64_t untaken = params->given & ~params->taken; untaken; untaken &= untaken - 1) {
        const Param *param = &param_table[__builtin_ctzll(untaken)];
        task_warn(task, "%s has no effect here. It applies to %s.", param->name, param->applies);
    }
}

uint64_t params_hash(const Params *params, uint64_t hash)
{
    hash = random_fold(hash, params->given);
    for (uint64_t given = params->given; given; given &= given - 1) {
        const Value *value = &params->values[__builtin_ctzll(given)];
        hash = random_fold(random_fold(hash, value->number), value->second);
        hash = random_fold(hash, (uint64_t)value->point.x << 32 | (uint32_t)value->point.y);
        hash = random_fold_text(hash, value->text);
    }
    return hash;
}
