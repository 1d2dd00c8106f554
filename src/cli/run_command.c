#include "cli/run_command.h"

#include "base/cpus.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/messages.h"
#include "cli/output.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#define READ_AT_ONCE ((size_t)64 << 10)

/* Nobody else is waiting, so the machine is the only limit. */
static const Limits highest = {MAX_GRID_SIZE, MAX_BYTES, MAX_BYTES, NEVER, .has_quotas = false};

typedef struct {
    const Command *command;
    Task task; /* owns the arguments, the body, and the warnings that have been printed */
    Task lasting;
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
    return status == EXIT_SUCCESS ? read_file(run->file, &run->body) : status;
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

static Job begin_job(CommandRun *run, Task *task, Progress *progress)
{
    Job job = command_begin(run->command, task, &highest, progress);
    job.params = run->arguments.params;
    job.lasting = &run->lasting;
    job.body = buffer_text(&run->body);
    job.queries = (Text){run->queries.data, run->queries.size};
    job.has_body = has_body(run);
    return job;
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

/* Returns the exit status so far, and clears `continues` once there is nothing more to do. */
static int write_part(CommandRun *run, Job *job, bool *continues)
{
    *continues = false;
    if (!command_run(run->command, job))
        return say_error(run->command, run->file, &job->task->error);
    /* A plan may have chosen the format. */
    int status = check_terminal(run, job->format);
    if (status != EXIT_SUCCESS)
        return status;
    if (job->caution)
        task_copy_warning(job->task, job->caution);
    say_warnings(job->task, &run->task);
    if (!output_write(&run->output, buffer_text(&job->out)))
        return fail_to_write(run);
    *continues = job_continues(job);
    return *continues || output_commit(&run->output) ? EXIT_SUCCESS : fail_to_write(run);
}

static int write_parts(CommandRun *run)
{
    Progress progress = {0};
    unsigned threads = cpus_available("");
    bool shows_progress = isatty(STDERR_FILENO) && !isatty(run->output.descriptor);
    int status = EXIT_SUCCESS;
    for (bool continues = true; continues;) {
        Task task;
        task_begin_part(&task, &run->task);
        Job job = begin_job(run, &task, &progress);
        job.threads = threads;
        job.on_progress = shows_progress ? say_progress : NULL;
        status = write_part(run, &job, &continues);
        task_end(&task);
    }
    return status;
}

static int produce(CommandRun *run)
{
    if (!output_open(&run->output, run->arguments.output))
        return fail_to_write(run);
    int status = check_terminal(run, command_format(run->command, &run->arguments.params));
    if (status == EXIT_SUCCESS && has_body(run))
        status = read_body(run);
    return status == EXIT_SUCCESS ? write_parts(run) : status;
}

int cli_run(const Command *command, int count, char **words)
{
    Budget budget;
    CommandRun run = {command, .body.task = &run.task, .queries.task = &run.task};
    budget_init(&budget, highest.max_memory);
    task_begin(&run.task, &budget);
    task_begin(&run.lasting, &budget);
    int status = EXIT_SUCCESS;
    if (!arguments_parse(&run.task, command, &highest, count, words, &run.arguments)) {
        status = say_error(command, NULL, &run.task.error);
    } else if (run.arguments.wants_help) {
        help_print_command(&run.task, command);
    } else {
        status = produce(&run);
        clear_progress();
        output_close(&run.output);
    }
    task_end(&run.lasting);
    task_end(&run.task);
    budget_destroy(&budget);
    return status;
}
