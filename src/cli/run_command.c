/*
 * A command such as `mazed solve`: reads its files, runs it through mazed.h, and writes its parts.
 */
#include "cli/run_command.h"

#include "cli/arguments.h"
#include "cli/cpus.h"
#include "cli/help.h"
#include "cli/map_file.h"
#include "cli/messages.h"
#include "cli/output.h"
#include "library/result.h"
#include "read/formats/ros/map_yaml.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define READ_AT_ONCE ((size_t)64 << 10)

typedef struct {
    const Command *command;
    Task task; /* owns the arguments, the body, and the warnings that have been printed */
    Arguments arguments;
    const char *file; /* of the body; NULL for standard input */
    Buffer body, queries;
    Output output;
} CommandRun;

/* False with errno set, or with the buffer's task failed. */
static bool read_all(int source, Buffer *body)
{
    struct stat file;
    if (fstat(source, &file) == 0 && S_ISREG(file.st_mode))
        buffer_reserve(body, (size_t)MIN((uint64_t)file.st_size, MAX_BYTES) + READ_AT_ONCE);
    for (char *at = NULL; (at = buffer_reserve(body, READ_AT_ONCE));) {
        ssize_t size = read(source, at, body->capacity - body->size - 1);
        if (size == 0)
            return true;
        if (size < 0 && errno != EINTR)
            return false;
        buffer_commit(body, at + MAX(size, 0));
    }
    return false;
}

static bool has_body(const CommandRun *run)
{
    return run->arguments.input || run->command->needs_body;
}

/* NULL for standard input. */
static const char *file_named(const char *argument)
{
    return argument && strcmp(argument, "-") != 0 ? argument : NULL;
}

static int read_file(const char *file, Buffer *content)
{
    int source = file ? open(file, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    int status = EXIT_SUCCESS;
    if (source < 0 || !read_all(source, content))
        status = say(EXIT_FAILURE, "Cannot read %s: %s.", file ? file : "standard input",
                     strerror(task_ok(content->task) ? errno : ENOMEM));
    if (file && source >= 0)
        close(source);
    return status;
}

/* If the body is the YAML of a robot's map, puts the map's picture in its place. */
static int follow_map_file(CommandRun *run)
{
    Text yaml = buffer_text(&run->body);
    if (run->command != &commands[COMMAND_SOLVE] || !run->file || !map_yaml_is_likely(yaml))
        return EXIT_SUCCESS;
    const char *picture = map_file_take(&run->task, run->file, yaml, &run->arguments);
    if (!picture)
        return say_error(run->command, run->file, &run->task.error);
    run->file = picture;
    run->body.size = 0;
    return read_file(picture, &run->body);
}

static int read_body(CommandRun *run)
{
    const Arguments *arguments = &run->arguments;
    run->file = file_named(arguments->input);
    if (arguments->queries && !run->file && !file_named(arguments->queries))
        return say(EXIT_REFUSED, "The maze and the queries cannot both come from standard input.");
    if (!arguments->input && isatty(STDIN_FILENO))
        say(EXIT_SUCCESS, "Reading %s from the terminal. End it with Ctrl-D.", run->command->body);
    int status = arguments->queries ? read_file(file_named(arguments->queries), &run->queries)
                                    : EXIT_SUCCESS;
    status = status == EXIT_SUCCESS ? read_file(run->file, &run->body) : status;
    return status == EXIT_SUCCESS ? follow_map_file(run) : status;
}

static int fail_to_write(const CommandRun *run)
{
    /* A reader that has had enough, as head does, is no failure. */
    if (errno == EPIPE)
        return EXIT_SUCCESS;
    const char *path = run->arguments.output;
    return say(EXIT_FAILURE, "Cannot write %s: %s.", path ? path : "to standard output",
               strerror(errno));
}

static int check_terminal(const CommandRun *run, const FileFormat *format)
{
    if (format->binary && isatty(run->output.descriptor))
        return say(EXIT_REFUSED,
                   "format=%s is binary, and would garble the terminal. Add -o FILE, or redirect "
                   "the output.",
                   format->name);
    return EXIT_SUCCESS;
}

/* Nobody else is waiting, so the machine is the only limit. */
static mazed_result *prepare(CommandRun *run)
{
    const Buffer *body = &run->body;
    mazed_result *result = mazed_prepare(run->command->name, buffer_string(&run->arguments.query),
                                         body->data, body->size);
    mazed_set_queries(result, run->queries.data, run->queries.size);
    mazed_set_limit(result, MAZED_MAX_CELLS, MAZED_UNLIMITED);
    mazed_set_limit(result, MAZED_MAX_BODY, MAZED_UNLIMITED);
    mazed_set_limit(result, MAZED_MAX_MEMORY, MAZED_UNLIMITED);
    mazed_set_limit(result, MAZED_TIMEOUT_MS, MAZED_UNLIMITED);
    mazed_set_limit(result, MAZED_QUOTAS, 0);
    mazed_set_limit(result, MAZED_THREADS, cpus_available(""));
    if (result && isatty(STDERR_FILENO) && !isatty(run->output.descriptor))
        result->options.on_progress = say_progress;
    return result;
}

static int write_parts(CommandRun *run, mazed_result *result)
{
    while (mazed_next(result)) {
        if (mazed_status(result) != 200)
            return say_error(run->command, run->file, &result->task.error);
        /* A plan may have chosen the format. */
        int status = check_terminal(run, result->job.format);
        if (status != EXIT_SUCCESS)
            return status;
        say_warnings(&result->task, &run->task);
        if (!output_write(&run->output, (Text){mazed_data(result), mazed_size(result)}))
            return fail_to_write(run);
    }
    return output_commit(&run->output) ? EXIT_SUCCESS : fail_to_write(run);
}

static int produce(CommandRun *run)
{
    if (!output_open(&run->output, run->arguments.output))
        return fail_to_write(run);
    int status = check_terminal(run, command_format(run->command, &run->arguments.params));
    if (status == EXIT_SUCCESS && has_body(run))
        status = read_body(run);
    if (status != EXIT_SUCCESS)
        return status;
    mazed_result *result = prepare(run);
    status = result ? write_parts(run, result) : say(EXIT_FAILURE, "%s.", strerror(ENOMEM));
    mazed_free(result);
    return status;
}

int cli_run(const Command *command, int count, char **words)
{
    Budget budget;
    CommandRun run = {command, .body.task = &run.task, .queries.task = &run.task};
    budget_init(&budget, MAX_BYTES);
    task_begin(&run.task, &budget);
    int status = EXIT_SUCCESS;
    if (!arguments_parse(&run.task, command, count, words, &run.arguments)) {
        status = say_error(command, NULL, &run.task.error);
    } else if (run.arguments.wants_help) {
        help_print_command(&run.task, command);
    } else {
        status = produce(&run);
        clear_progress();
        output_close(&run.output);
    }
    task_end(&run.task);
    budget_destroy(&budget);
    return status;
}
