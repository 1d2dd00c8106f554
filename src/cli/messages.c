#include "cli/messages.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#define PROGRESS_INTERVAL (200 * MILLISECOND)

/* Left out are those that name the command, and those that only the service has a use for. */
static const char *const remedies[REMEDY_COUNT] = {
    [REMEDY_SUPPLY_BODY] = "Name a file, or pipe one in.",
    [REMEDY_NAME_WALLS] = "If it is one, name the wall characters, as in wall='#'.",
    [REMEDY_GIVE_ENDS] = "Give the endpoints with start=x,y goal=x,y.",
    [REMEDY_GIVE_PIXELS] = "Point at the ends with start_pixel=x,y goal_pixel=x,y.",
    [REMEDY_OMIT_MASK] = "For a maze without a mask, name no file.",
    [REMEDY_MOVE_PARAMETERS] = "Give them as arguments, as in: mazed maze w=18 h=10",
    [REMEDY_SEE_DIRECTIONS] = "For the directions of each shape, run: mazed algorithms",
};

static Nanos progress_due;
static bool progress_shown;

void say_progress(const Progress *progress)
{
    Nanos now = clock_now();
    if (progress_due && now < progress_due)
        return;
    if (progress_due) {
        fprintf(stderr, "\r%" PRIu64 " of %" PRIu64 " mazes (%.0f%%)\033[K", progress->done,
                progress->count, 100 * (double)progress->done / (double)progress->count);
        progress_shown = true;
    }
    progress_due = now + PROGRESS_INTERVAL;
}

void clear_progress(void)
{
    if (progress_shown)
        fputs("\r\033[K", stderr);
    progress_shown = false;
}

int say(int status, const char *format, ...)
{
    char line[2048], printable[sizeof line];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    text_printable(text_of(line), printable, sizeof printable);
    clear_progress();
    fprintf(stderr, "mazed: %s\n", printable);
    return status;
}

int say_error(const Command *command, const char *file, const Error *error)
{
    char place[512] = "", remedy[128] = "";
    if (error->message.line)
        snprintf(place, sizeof place, "%s, line %zu, column %zu: ", file ? file : "standard input",
                 error->message.line, error->message.column);
    if (error->remedy == REMEDY_SEE_PARAMETERS)
        snprintf(remedy, sizeof remedy, " For all of them, run: mazed %s --help", command->name);
    else if (error->remedy == REMEDY_NAME_MAZE)
        snprintf(remedy, sizeof remedy, " Give it as an argument, as in: mazed %s w=18 h=10 seed=5",
                 command->name);
    else if (remedies[error->remedy])
        snprintf(remedy, sizeof remedy, " %s", remedies[error->remedy]);
    return say(error_blames_request(error->code) ? EXIT_REFUSED : EXIT_FAILURE, "%s%s%s", place,
               error->message.detail, remedy);
}

void say_warnings(const Task *task, Task *said)
{
    for (unsigned i = 0; i < task->warning_count; i++) {
        unsigned before = said->warning_count;
        task_copy_warning(said, task->warnings[i]);
        if (said->warning_count > before)
            say(EXIT_SUCCESS, "warning: %s", task->warnings[i]->detail);
    }
}
