/* The entry point of the npm package's WebAssembly. engine.js reads the result through mazed.h. */
#include "engine/batch/batch.h"
#include "engine/commands/catalog.h"
#include "library/result.h"
#include "npm/wasm/host.h"
#include "write/data/tar.h"

#include <stdlib.h>

/* The package has no call for these two commands, so it leaves their code out. */
bool run_batch(Job *job)
{
    return task_fail(job->task, ERROR_NOT_FOUND, "This build has no such command.");
}

bool run_catalog(Job *job)
{
    return run_batch(job);
}

/* Only batches reach these. */

bool tar_write_sample(Task *task UNUSED, const Report *report UNUSED,
                      const Presentation *presentation UNUSED, Buffer *out UNUSED)
{
    return false;
}

bool tar_put_file(Buffer *out UNUSED, const char *name UNUSED, Text content UNUSED)
{
    return false;
}

void tar_renumber_sample(char *bytes UNUSED, size_t size UNUSED, uint64_t number UNUSED)
{
}

bool tar_put_end(Buffer *out UNUSED)
{
    return false;
}

static const char *advice_for_scripts(Remedy remedy)
{
    static const char *const sentences[REMEDY_COUNT] = {
        [REMEDY_NAME_WALLS] = "If it is one, name the wall characters, as in { wall: '#' }.",
        [REMEDY_GIVE_ENDS] = "Give the endpoints with { start: [x, y], goal: [x, y] }.",
        [REMEDY_OMIT_MASK] = "For a maze without a mask, leave that option out.",
        [REMEDY_NAME_MAZE] = "Give it in the options, as in { w: 18, h: 10, seed: 5 }.",
        [REMEDY_USE_FULL_BUILD] = "A mazed service can: use connect(url).",
    };
    return sentences[remedy];
}

/*
 * As mazed_run, with advice for someone who writes JavaScript. The head is the command and the
 * query, each with a NUL after it. NULL is a result too: there was no memory.
 */
mazed_result *run(size_t head_size, bool has_body, size_t body_size)
{
    Limits limits = DEFAULT_LIMITS;
    /* The engine refuses a larger body by its size alone. */
    bool is_read = has_body && body_size <= limits.max_body;
    char *head = malloc(head_size + (is_read ? body_size : 0));
    if (!head)
        return NULL;
    char *body = head + head_size;
    host_copy_head(head);
    if (is_read)
        host_copy_body(body);
    mazed_result *result =
        mazed_prepare(head, head + strlen(head) + 1, has_body ? body : NULL, body_size);
    if (result)
        result->options.advisor = advice_for_scripts;
    mazed_finish(result);
    free(head);
    return result;
}
