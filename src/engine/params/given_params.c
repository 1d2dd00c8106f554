#include "engine/params/given_params.h"

#include "base/random.h"
#include "engine/params/parameter_spelling.h"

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

const Param *params_lookup(const Params *params, Text name)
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

/* Fails, and suggests the known name that is the fewest edits away, if it is near enough. */
static bool fail_unknown(Task *task, Text name, unsigned scope)
{
    const char *nearest = NULL;
    unsigned least = UINT32_MAX;
    for (const Param *param = param_table(); param->name; param++) {
        const char *spellings[] = {param->name, param->alias};
        for (size_t i = 0; i < COUNT_OF(spellings) && spellings[i]; i++) {
            /* An abbreviation counts as one edit. Edits count double, so that the extra 1 for
             * another command's parameter only breaks ties. */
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
    /* A name that is more than an edit or two away is probably no misspelling. */
    if (least / 2 > (name.size < 5 ? 1U : 2U))
        return task_fail_with(task, facts, "There is no parameter \"%s\".", shown.text);
    return task_fail_with(task, facts, "There is no parameter \"%s\". The nearest is \"%s\".",
                          shown.text, nearest);
}

/* Keeps the table's order, so that the user's affects neither the hash nor a document's query. */
static bool insert(Params *params, Given given)
{
    if (!buffer_append(&params->given, &given, sizeof given))
        return false;
    params->has[given.param->id] = true;
    Given *place = given_end(params) - 1;
    for (; place > BUFFER_ITEMS(&params->given, Given) && place[-1].param > given.param; place--)
        *place = place[-1];
    *place = given;
    return true;
}

/* As text_cut, but the first comma of a data: URL is its own. */
static bool cut_entry(Text text, Text separator, Text *entry, Text *rest)
{
    Text after = text;
    if (text_starts_with(text, TEXT("data:")))
        text_split(&after, ',');
    if (!text_cut(after, separator, entry, rest)) {
        *entry = text;
        return false;
    }
    *entry = (Text){text.data, (size_t)(entry->data - text.data) + entry->size};
    return true;
}

/* A range has two entries at most. A text with only one entry is a plain value. */
static bool parse_series(Task *task, const Param *param, Text text, Given *given)
{
    Text separator = param->varies == VARIES_BY_RANGE ? TEXT("..") : TEXT(",");
    Buffer values = {.task = task};
    for (bool more = true; more;) {
        Text entry = text;
        more = (param->varies == VARIES_BY_LIST || !values.size) &&
               cut_entry(text, separator, &entry, &text);
        if (!param_parse(task, param, entry, &given->value))
            return false;
        if (!more && !values.size)
            return true;
        if (!buffer_append(&values, &given->value, sizeof(Value)))
            return false;
    }
    given->series = BUFFER_ITEMS(&values, Value);
    given->series_count = BUFFER_COUNT(&values, Value);
    given->value = given->series[0];
    return true;
}

bool params_add(Params *params, Text name, Text text)
{
    Task *task = params->given.task;
    Given given = {.param = params_lookup(params, name)};
    if (!given.param)
        return fail_unknown(task, name, params->scope);
    Param param = *given.param;
    bool keeps_blanks = param.kind == KIND_TEXT || param.kind == KIND_SEED;
    if (!(keeps_blanks ? text : text_trim(text)).size)
        return true;
    FOR_EACH_GIVEN (earlier, params)
        if (earlier->param == given.param)
            return task_fail_for(task, ERROR_REPEATED_PARAMETER, param.name,
                                 "The parameter \"%s\" is given more than once. Keep one.",
                                 param.name);
    if (param.most_is_quota && !params->has_quotas)
        param.most = UINT64_MAX;
    param.takes_metres &= (params->scope & (SCOPE_SOLVE | SCOPE_VERIFY)) != 0;
    param.takes_file &= params->is_of_plan;
    bool parsed = params->scope == SCOPE_MAZES && param.varies
                      ? parse_series(task, &param, text, &given)
                      : param_parse(task, &param, text, &given.value);
    return parsed && insert(params, given);
}

static Given *find_id(const Params *params, ParamId id)
{
    if (!params_given(params, id))
        return NULL;
    FOR_EACH_GIVEN (given, params)
        if (given->param->id == id)
            return given;
    return NULL;
}

bool params_imply(Params *params, Text name, const char *text)
{
    ParamId id = params_lookup(params, name)->id;
    if (!params_given(params, id) && !params_add(params, name, text_of(text)))
        return false;
    Given *given = find_id(params, id);
    given->taken = given->is_spelled_out = true;
    return true;
}

Value params_peek(const Params *params, ParamId id)
{
    const Given *given = find_id(params, id);
    return given ? given->value : (Value){.number = param_fallback(id)};
}

Value params_take(Params *params, ParamId id)
{
    Given *given = find_id(params, id);
    if (!given)
        return (Value){.number = param_fallback(id)};
    given->taken = true;
    return given->value;
}

bool params_was_taken(const Params *params, ParamId id)
{
    const Given *given = find_id(params, id);
    return given && given->taken;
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

bool params_check_units(const Params *params)
{
    Task *task = params->given.task;
    bool has_metres = params_peek(params, PARAM_UNITS).number == UNITS_METRES;
    FOR_EACH_GIVEN (given, params) {
        if (!given->value.needs_metres || has_metres)
            continue;
        Param in_tiles = *given->param;
        in_tiles.takes_metres = false;
        return param_parse(task, &in_tiles, given->value.text, &(Value){0});
    }
    return true;
}

void params_warn_untaken(Task *task, const Params *params)
{
    FOR_EACH_GIVEN (given, params)
        if (!given->taken)
            task_warn(task, NOTICE("parameter_ignored", .parameter = given->param->name),
                      "%s has no effect here. It applies to %s.", given->param->name,
                      given->param->applies);
}

void params_put_query(const Params *params, Buffer *query)
{
    FOR_EACH_GIVEN (given, params) {
        const Param *param = given->param;
        bool is_needed = given->taken && param->remakes && given->value.number != param->fallback;
        if (!is_needed && !given->is_spelled_out)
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
        for (size_t i = 0; i < given->series_count; i++)
            hash = random_fold(random_fold(hash, given->series[i].number), given->series[i].height);
    }
    return hash;
}

bool params_vary(const Params *params)
{
    FOR_EACH_GIVEN (given, params)
        if (given->series_count)
            return true;
    return false;
}

/* The number that lies `step` / `steps` of the way from `from` to `to`, rounded down. */
static uint64_t interpolate(uint64_t from, uint64_t to, uint64_t step, uint64_t steps)
{
    /* The products below must fit in 64 bits. An end of over 32 bits will be refused as a size
     * anyway, and for a count of over 32 bits a coarser fraction is close enough. */
    if (steps == 0 || MAX(from, to) > UINT32_MAX)
        return step == 0 ? from : to;
    for (; steps > UINT32_MAX; steps /= 2)
        step /= 2;
    return (from * (steps - step) + to * step) / steps;
}

/* Each choice from the first to the last gets an equal share of the mazes. */
static uint64_t share_out(uint64_t from, uint64_t to, uint64_t index, uint64_t count)
{
    enum { PARTS = 1 << 16 };
    uint64_t first = from * PARTS + (from > to ? PARTS - 1 : 0);
    uint64_t last = to * PARTS + (from > to ? 0 : PARTS - 1);
    return interpolate(first, last, index, count - 1) / PARTS;
}

static Value value_for_maze(const Given *given, uint64_t index, uint64_t count)
{
    if (given->param->varies == VARIES_BY_LIST)
        return given->series[index % given->series_count];
    Value from = given->series[0], to = given->series[1];
    if (given->param->kind == KIND_CHOICE)
        return (Value){.number = share_out(from.number, to.number, index, count)};
    Value value = {.number = interpolate(from.number, to.number, index, count - 1)};
    if (from.height || to.height)
        value.height = interpolate(from.height ? from.height : from.number,
                                   to.height ? to.height : to.number, index, count - 1);
    return value;
}

bool params_for_maze(Task *task, const Params *params, uint64_t index, uint64_t count, Params *one)
{
    *one = *params;
    one->given = (Buffer){.task = task};
    FOR_EACH_GIVEN (given, params) {
        Given single = {given->param,
                        given->series_count ? value_for_maze(given, index, count) : given->value,
                        given->taken};
        buffer_append(&one->given, &single, sizeof single);
    }
    return task_ok(task);
}

/* NULL for no bytes, or if the task fails. */
static void *copy_of(Task *task, const void *bytes, size_t size)
{
    void *copy = size ? task_alloc(task, size, 1) : NULL;
    return copy ? memcpy(copy, bytes, size) : NULL;
}

static Given *find_row(const Params *params, const Param *param)
{
    FOR_EACH_GIVEN (given, params)
        if (given->param == param)
            return given;
    return NULL;
}

bool params_inherit(Params *params, const Params *defaults,
                    bool (*skips)(const Params *params, ParamId id))
{
    Task *task = params->given.task;
    Buffer inherited = {.task = task};
    FOR_EACH_GIVEN (given, defaults) {
        if (find_row(params, given->param) || (skips && skips(params, given->param->id)))
            continue;
        Given copy = *given;
        /* A file may be large, and lasts as long as its plan. */
        if (!given->value.is_file)
            copy.value.text.data = copy_of(task, given->value.text.data, given->value.text.size);
        copy.series = copy_of(task, given->series, given->series_count * sizeof(Value));
        buffer_append(&inherited, &copy, sizeof copy);
    }
    for (size_t i = 0; i < BUFFER_COUNT(&inherited, Given); i++)
        insert(params, BUFFER_ITEMS(&inherited, Given)[i]);
    return task_ok(task);
}

void params_mark_taken(Params *params, const Params *other)
{
    FOR_EACH_GIVEN (given, params) {
        const Given *twin = find_row(other, given->param);
        given->taken |= twin && twin->taken;
    }
}
