#include "engine/params/generator_params.h"

#include "generate/generator.h"

#include <stdio.h>

/* For each row, its `applies`: "algorithm=random-fill or cave". */
static char applies_to[MOST_GENERATOR_PARAMS][80];

static Param row_for(Param row, const GeneratorOption *option, const char *applies)
{
    static const ParamKind kinds[] = {[OPTION_PERCENT] = KIND_NUMBER,
                                      [OPTION_BOOLEAN] = KIND_BOOLEAN,
                                      [OPTION_COUNT] = KIND_NUMBER,
                                      [OPTION_SPAN] = KIND_SPAN};
    row.id = PARAM_OF_GENERATOR;
    row.name = option->name;
    row.kind = kinds[option->kind];
    row.least = option->kind == OPTION_COUNT;
    row.most = option->kind == OPTION_PERCENT ? 100
               : option->kind == OPTION_COUNT ? MAX_OPTION_COUNT
                                              : 0;
    row.fallback = option->fallback;
    row.applies = applies;
    row.summary = option->summary;
    return row;
}

static void name_generator(size_t index, const Generator *generator)
{
    size_t used = strlen(applies_to[index]);
    snprintf(applies_to[index] + used, sizeof *applies_to - used, "%s%s",
             used ? " or " : "algorithm=", generator->name);
}

size_t generator_params_list(const Param *model, Param *rows)
{
    size_t count = 0;
    for (const Generator *const *generator = generators; *generator; generator++) {
        for (const GeneratorOption *option = (*generator)->options;
             option->name && count < MOST_GENERATOR_PARAMS; option++) {
            size_t index = 0;
            while (index < count && strcmp(rows[index].name, option->name) != 0)
                index++;
            if (index == count)
                rows[count++] = row_for(*model, option, applies_to[index]);
            else if (rows[index].fallback != option->fallback)
                rows[index].fallback = NO_DEFAULT;
            name_generator(index, *generator);
        }
    }
    return count;
}
