#include "engine/batch/book_warnings.h"

#include "analyze/seen.h"

#include <inttypes.h>

#define MOST_NAMED 10

typedef struct {
    Buffer numbers;
    size_t count;
} Culprits;

static void add_culprit(Culprits *culprits, uint64_t number)
{
    if (culprits->count < MOST_NAMED)
        buffer_printf(&culprits->numbers, "%s%" PRIu64, culprits->count ? ", " : "", number);
    else if (culprits->count == MOST_NAMED)
        buffer_put(&culprits->numbers, " and more");
    culprits->count++;
}

bool batch_notes_add(Task *task, const Collection *book)
{
    Seen seen = {task};
    Culprits repeats = {{.task = task}}, sealed = {{.task = task}};
    size_t place = 0;
    for (const Section *section = book->sections; section < book->sections + book->section_count;
         section++) {
        for (size_t i = 0; i < section->count; i++, place++) {
            uint64_t fingerprint = 0;
            if (!stats_fingerprint(task, section->reports[i].carved, &fingerprint) ||
                !seen_note(&seen, fingerprint, place))
                return false;
            if (seen_before(&seen, fingerprint, place))
                add_culprit(&repeats, section->first + i);
            if (section->reports[i].solution.outcome == OUTCOME_NO_PATH)
                add_culprit(&sealed, section->first + i);
        }
    }
    if (repeats.count)
        task_warn(
            task,
            NOTICE("puzzles_repeat", .parameter = "unique",
                   .value = buffer_string(&repeats.numbers), .count = repeats.count),
            "Only %zu of the %zu puzzles are different; the repeats are: %s. Add unique=true.",
            place - repeats.count, place, buffer_string(&repeats.numbers));
    if (sealed.count)
        task_warn(task,
                  NOTICE("puzzles_unsolvable", .parameter = "solvable",
                         .value = buffer_string(&sealed.numbers), .count = sealed.count),
                  "Of the %zu puzzles, %zu %s no path: %s. Add solvable=true.", place, sealed.count,
                  sealed.count == 1 ? "has" : "have", buffer_string(&sealed.numbers));
    return task_ok(task);
}
