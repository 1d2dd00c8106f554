#include "cli/arguments.h"

#define refuse(task, ...) task_fail(task, ERROR_INVALID_PARAMETER, __VA_ARGS__)

typedef struct {
    Task *task;
    const Command *command;
    Arguments *arguments;
    char **next, **end;
} ArgumentParser;

/* NULL after the last. */
static const char *peek(const ArgumentParser *parser)
{
    return parser->next < parser->end ? *parser->next : NULL;
}

bool arguments_add(Arguments *arguments, Text name, Text value)
{
    buffer_put_url_escaped(&arguments->query, name);
    buffer_put(&arguments->query, "=");
    buffer_put_url_escaped(&arguments->query, value);
    return buffer_put(&arguments->query, "&") && params_add(&arguments->params, name, value);
}

/* The length of the name in "name=value"; 0 for any other word, such as the file ./a=b. */
static size_t name_length(const char *word)
{
    size_t length = 0;
    while (is_letter(word[length]) || word[length] == '_' || word[length] == '-')
        length++;
    return word[length] == '=' ? length : 0;
}

static bool take_input(const ArgumentParser *parser, const char *word)
{
    Arguments *arguments = parser->arguments;
    if (!parser->command->body)
        return refuse(parser->task, "\"%s\" is not of the form name=value, and %s reads no file.",
                      text_excerpt(text_of(word)).text, parser->command->name);
    if (arguments->input)
        return refuse(parser->task,
                      "\"%s\" and \"%s\" would both be files, and only one is read. A parameter "
                      "has the form name=value.",
                      text_excerpt(text_of(arguments->input)).text,
                      text_excerpt(text_of(word)).text);
    arguments->input = word;
    return true;
}

/* Returns whether the word is this option, as in "--name FILE" or "--name=FILE". */
static bool take_path(ArgumentParser *parser, const char *word, const char *option,
                      const char **path)
{
    size_t length = strlen(option);
    if (strncmp(word, option, length) != 0 ||
        (word[length] && (word[length] != '=' || length == 2)))
        return false;
    const char *given = word[length] ? word + length + 1 : peek(parser);
    parser->next += !word[length] && given;
    if (!given || !*given || *path)
        task_report(parser->task, FACTS(ERROR_INVALID_PARAMETER), "%s %s.", option,
                    *path ? "is given more than once. Keep one" : "needs the name of a file");
    *path = given;
    return true;
}

/* "--name value", where a boolean may leave out its "true". */
static bool take_flag(ArgumentParser *parser, Text name)
{
    const Param *param = params_lookup(&parser->arguments->params, name);
    const char *value = peek(parser);
    if (param && param->kind == KIND_BOOLEAN && !param_is_boolean(text_of(value)))
        return arguments_add(parser->arguments, name, TEXT("true"));
    if (param &&
        (!value || text_starts_with(text_of(value), TEXT("--")) || strcmp(value, "-o") == 0))
        return refuse(parser->task, "--%s needs a value.", param->name);
    parser->next += value != NULL;
    return arguments_add(parser->arguments, name, text_of(value));
}

static bool take_word(ArgumentParser *parser)
{
    const char *word = *parser->next++;
    Arguments *arguments = parser->arguments;
    if (take_path(parser, word, "-o", &arguments->output) ||
        take_path(parser, word, "--output", &arguments->output) ||
        (parser->command == &commands[COMMAND_SOLVE] &&
         take_path(parser, word, "--queries", &arguments->queries)))
        return task_ok(parser->task);

    bool flag = text_starts_with(text_of(word), TEXT("--"));
    if (!flag && word[0] == '-' && word[1])
        return refuse(
            parser->task,
            "There is no option \"%s\". A parameter has the form name=value or --name value.",
            text_excerpt(text_of(word)).text);
    const char *name = flag ? word + 2 : word;
    size_t length = name_length(name);
    if (length)
        return arguments_add(parser->arguments, (Text){name, length}, text_of(name + length + 1));
    return flag ? take_flag(parser, text_of(name)) : take_input(parser, word);
}

static bool has_extension(const FileFormat *format, const char *extension)
{
    for (Text known = text_of(format->extensions); known.size;)
        if (text_is_keyword(text_split(&known, ' '), extension))
            return true;
    return false;
}

static bool choose_format(const ArgumentParser *parser)
{
    const Command *command = parser->command;
    Arguments *arguments = parser->arguments;
    if (!arguments->output || !command->format ||
        params_given(&arguments->params, command->format_param))
        return true;
    const char *slash = strrchr(arguments->output, '/');
    const char *name = slash ? slash + 1 : arguments->output, *dot = strrchr(name, '.');
    if (!dot || dot == name)
        return true;
    if (params_given(&arguments->params, PARAM_PREVIEW))
        return text_is_keyword(text_of(dot + 1), "svg")
                   ? arguments_add(arguments, TEXT("format"), TEXT("pdf"))
                   : refuse(parser->task, "A preview is an SVG, so its file should end in .svg.");
    Buffer names = {.task = parser->task};
    for (size_t i = 0; command->format(i)->name; i++) {
        const FileFormat *format = command->format(i);
        if (has_extension(format, dot + 1))
            return arguments_add(arguments, TEXT("format"), text_of(format->name));
        buffer_printf(&names, "%s%s", i ? ", " : "", format->name);
    }
    return refuse(parser->task,
                  "The extension \"%s\" names no format of %s. Choose another, or add format= with "
                  "one of: %s.",
                  text_excerpt(text_of(dot)).text, command->name, buffer_string(&names));
}

bool arguments_parse(Task *task, const Command *command, int count, char **words,
                     Arguments *arguments)
{
    Limits no_quotas = {.has_quotas = false};
    *arguments = (Arguments){params_begin(task, command->scope, &no_quotas), {.task = task}};
    int named = 0; /* the words before a "--", after which all are files */
    for (; named < count && strcmp(words[named], "--") != 0; named++)
        arguments->wants_help |=
            strcmp(words[named], "--help") == 0 || strcmp(words[named], "-h") == 0;
    if (arguments->wants_help)
        return true;

    ArgumentParser parser = {task, command, arguments, words, words + named};
    while (peek(&parser))
        if (!take_word(&parser))
            return false;
    for (int i = named + 1; i < count; i++)
        if (!take_input(&parser, words[i]))
            return false;
    return choose_format(&parser);
}
