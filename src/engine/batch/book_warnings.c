#include "engine/batch/book_warnings.h"

#include "analyze/fingerprint_set.h"

#include <inttypes.h>

#define MOST_NAMED 10

typedef struct {
    Buffer numbers;
    size_t count;
} PuzzleList;

static void add_puzzle(PuzzleList *list, uint64_t number)
{
    if (list->count < MOST_NAMED)
        buffer_printf(&list->numbers, "%s%" PRIu64, list->count ? ", " : "", number);
    else if (list->count == MOST_NAMED)
        buffer_put(&list->numbers, " and more");
    list->count++;
}

bool warn_of_book_flaws(Task *task, const Collection *book)
{
    FingerprintSet seen = {task};
    PuzzleList repeats = {{.task = task}}, unsolvable = {{.task = task}};
    size_t place = 0;
    for (const Section *section = book->sections; section < book->sections + book->section_count;
         section++) {
        for (size_t i = 0; i < section->count; i++, place++) {
            uint64_t fingerprint = 0;
            if (!stats_fingerprint(task, section->reports[i].carved, &fingerprint) ||
                !fingerprint_set_add(&seen, fingerprint, place))
                return false;
            if (fingerprint_set_has_before(&seen, fingerprint, place))
                add_puzzle(&repeats, section->first + i);
            if (section->reports[i].solution.outcome == OUTCOME_NO_PATH)
                add_puzzle(&unsolvable, section->first + i);
        }
    }
    if (repeats.count)
        task_warn(
            task,
            NOTICE("puzzles_repeat", .parameter = "unique",
                   .value = buffer_string(&repeats.numbers), .count = repeats.count),
            "Only %zu of the %zu puzzles are different; the repeats are: %s. Add unique=true.",
            place - repeats.count, place, buffer_string(&repeats.numbers));
    if (unsolvable.count)
        task_warn(task,
                  NOTICE("puzzles_unsolvable", .parameter = "solvable",
                         .value = buffer_string(&unsolvable.numbers), .count = unsolvable.count),
                  "Of the %zu puzzles, %zu %s no path: %s. Add solvable=true.", place,
                  unsolvable.count, unsolvable.count == 1 ? "has" : "have",
                  buffer_string(&unsolvable.numbers));
    return task_ok(task);
}
