#include "engine/commands/commands.h"

#include "engine/batch/batch.h"
#include "engine/commands/catalog.h"
#include "engine/commands/choices.h"
#include "engine/commands/json_lines.h"
#include "engine/commands/single_maze.h"
#include "engine/commands/verify.h"

static const FileFormat *single_format(size_t index)
{
    return &writers[index].format;
}

static const FileFormat *batch_format(size_t index)
{
    return &batch_writers[index].format;
}

const Command commands[COMMAND_COUNT] = {
    [COMMAND_MAZE] = {"maze", SCOPE_MAZE, .body = "a mask", .run = run_maze,
                      .format = single_format, .format_param = PARAM_FORMAT,
                      .summary = HELP("Generate a maze, with its solution.")},
    [COMMAND_MAZES] =
        {"mazes", SCOPE_MAZES, .body = "the plan of a book, as JSON", .run = run_batch,
         .format = batch_format, .format_param = PARAM_BATCH_FORMAT,
         .summary =
             HELP("Generate many: a document on each line, a puzzle book, or a tar archive.")},
    [COMMAND_SOLVE] = {"solve", SCOPE_SOLVE, .body = "a maze", .needs_body = true, .run = run_solve,
                       .format = single_format, .format_param = PARAM_FORMAT,
                       .summary =
                           HELP("Solve a maze that is given as JSON, a table, text or a picture.")},
    [COMMAND_VERIFY] = {"verify", SCOPE_VERIFY, .body = "a path or a route, as JSON",
                        .needs_body = true, .run = run_verify,
                        .summary = HELP("Judge a path through a maze.")},
    [COMMAND_ALGORITHMS] = {"algorithms", SCOPE_CATALOG, .run = run_catalog,
                            .summary =
                                HELP("List the generators, solvers, shapes, formats and limits.")},
};

const Command *command_named(const char *name)
{
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++)
        if (text_equals(text_of(name), command->name))
            return command;
    return NULL;
}

Job command_begin(const Command *command, Task *task, const Limits *limits, Progress *progress)
{
    return (Job){
        .task = task,
        .limits = limits,
        .params = params_begin(task, command->scope, limits),
        .body = TEXT(""),
        .progress = progress,
        .out.task = task,
        .holds_warnings = true,
    };
}

const FileFormat *command_format(const Command *command, const Params *params)
{
    if (!command->format)
        return single_format(0);
    const FileFormat *format =
        command->format((size_t)params_peek(params, command->format_param).number);
    return format->preview && params_given(params, PARAM_PREVIEW) ? format->preview : format;
}

bool command_run(const Command *command, Job *job)
{
    job->format = command_format(command, &job->params);
    job->stopwatch.lap_began = clock_now();
    bool has_lines = command->needs_body && params_number(&job->params, PARAM_BATCH);
    return has_lines ? run_lines(job, command->run) && task_ok(job->task)
                     : run_and_check_choices(job, command->run);
}
