/*
 * Nothing tells beforehand how much memory a file will need. To reserve the whole budget for each
 * would let only one be drawn at a time. So a program gets what ordinary files need, and if it
 * runs out, it is run again with more, until the budget has no more to give.
 *
 * Both libraries go on after many a failure and leave part of the page blank, which in a maze is a
 * passage. Only their complaints show that, so those are searched for the words that mean it.
 */
#include "image/codecs/renderer.h"

#include "platform/child.h"

/* Text needs most: Pango starts threads, whose stacks count. */
#define BASE_MEMORY ((uint64_t)48 << 20)
#define BYTES_A_PIXEL 5
#define BYTES_A_FILE_BYTE 32
#define GROWTH 3

static const struct {
    const char *title;
    const char *programs[4]; /* end with NULL */
    const char *needs;
} formats[] = {
    [VECTOR_SVG] = {"SVG", {"rsvg-convert"}, "rsvg-convert, from librsvg"},
    [VECTOR_PDF] = {"PDF",
                    {"pdfinfo", "pdftocairo", "pdftoppm"},
                    "pdfinfo, pdftocairo and pdftoppm, from poppler"},
};

bool renderer_check_installed(const Renderer *renderer)
{
    const char *const *programs = formats[renderer->format].programs;
    const char *needs = formats[renderer->format].needs;
    while (*programs && child_is_installed(*programs))
        programs++;
    return !*programs ||
           task_fail_with(
               renderer->task,
               FACTS(ERROR_UNSUPPORTED_MEDIA, .reason = "renderer_missing", .value = needs),
               "Reading %s needs %s, which this system lacks. Install that, or send the maze as "
               "PNG or JPEG.",
               formats[renderer->format].title, needs);
}

bool renderer_fail(const Renderer *renderer, Text reason)
{
    char shown[160];
    text_printable(text_trim(reason), shown, sizeof shown);
    return task_fail_with(renderer->task, FACTS(ERROR_MALFORMED_BODY, .reason = "drawing_failed"),
                          "The %s cannot be read: %s.", formats[renderer->format].title, shown);
}

/* The first line of the complaints that has one of the words, or nothing. */
static Text line_with(const Child *child, const char *const *words)
{
    for (Text rest = buffer_text(&child->complaints); rest.size;) {
        Text line = text_split(&rest, '\n');
        for (const char *const *word = words; *word; word++)
            if (text_contains(line, text_of(*word)))
                return line;
    }
    return (Text){0};
}

static bool ran_out_of_memory(const Child *child)
{
    /* "emory" matches with either a capital or a small m. */
    static const char *const words[] = {"emory",           "bad_alloc",      "to allocate",
                                        "creating thread", "to map segment", NULL};
    return line_with(child, words).size > 0 || (!child->output.size && !child->complaints.size);
}

static bool check_complaints(const Renderer *renderer, const Child *child)
{
    static const char *const losses[] = {
        "flate stream", "LZW stream",          "Unknown operator", "Unterminated", "content stream",
        "XObject",      "Weird page contents", "Error rendering",  "cairo error",  NULL};
    Text all = text_trim(buffer_text(&child->complaints));
    Text line = child->output.size ? line_with(child, losses) : text_split(&all, '\n');
    if (child->output.size && !line.size)
        return true;
    /* Such as "Syntax Error (12): ", which says nothing to a user. */
    Text heading, reason;
    text_cut(line, TEXT(": "), &heading, &reason);
    return renderer_fail(renderer, reason);
}

bool renderer_run(const Renderer *renderer, const char *const *arguments, Buffer *output)
{
    /* The rest is for the output, and for what is charged a little ahead of need. */
    enum { EIGHTHS_FOR_CHILD = 7 };
    Task *task = renderer->task;
    size_t share = budget_large_share(task->budget);
    size_t room = (share - MIN(task->held, share)) / 8 * EIGHTHS_FOR_CHILD;
    uint64_t wanted = BASE_MEMORY + BYTES_A_PIXEL * renderer->pixels +
                      BYTES_A_FILE_BYTE * (uint64_t)renderer->file.size;
    Child child = {arguments, renderer->file, .output = *output, .complaints.task = task};
    for (;; wanted *= GROWTH) {
        child.memory = (size_t)MIN(wanted, room);
        child.output.size = child.complaints.size = 0;
        if (!child_run(&child))
            return false;
        *output = child.output;
        if (!ran_out_of_memory(&child))
            return check_complaints(renderer, &child);
        if (child.memory == room)
            return task_fail_with(
                task, FACTS(ERROR_OVER_BUDGET, .remedy = REMEDY_RAISE_MAX_MEMORY),
                "Drawing the %s needs more than the %zu MiB of memory that it may use.",
                formats[renderer->format].title, task->budget->limit >> 20);
    }
}
