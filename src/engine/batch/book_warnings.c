#include "engine/batch/book_warnings.h"

#include "analyze/fingerprint_set.h"
#include "draw/puzzle_warnings.h"

#include <inttypes.h>

bool book_warnings_keep(Task *task, KeptWarnings *kept)
{
    unsigned count = task->warning_count;
    *kept = (KeptWarnings){count ? task_alloc(task, count, sizeof(Message *)) : NULL, count};
    if (kept->messages)
        memcpy(kept->messages, task->warnings, count * sizeof(Message *));
    task->warning_count = 0;
    return task_ok(task);
}

bool book_warnings_give(Task *task, const Collection *book, const KeptWarnings *kept)
{
    FingerprintSet seen = {task};
    PuzzleList repeats = {0}, unsolvable = {0};
    PuzzleWarnings warnings = {{.task = task}};
    size_t place = 0;
    for (const Section *section = book->sections; section < book->sections + book->section_count;
         section++) {
        for (size_t i = 0; i < section->count; i++, place++) {
            uint64_t fingerprint = 0;
            if (!stats_fingerprint(task, section->reports[i].carved, &fingerprint) ||
                !fingerprint_set_add(&seen, fingerprint, place))
                return false;
            if (fingerprint_set_has_before(&seen, fingerprint, place))
                puzzle_list_add(&repeats, section->first + i);
            if (section->reports[i].solution.outcome == OUTCOME_NO_PATH)
                puzzle_list_add(&unsolvable, section->first + i);
            for (unsigned each = 0; each < kept[place].count; each++)
                puzzle_warnings_add(&warnings, kept[place].messages[each], section->first + i);
        }
    }
    puzzle_warnings_report(&warnings);
    if (repeats.count)
        task_warn(task,
                  NOTICE("puzzles_repeat", .parameter = "unique", .puzzles = repeats.text,
                         .count = repeats.count),
                  "Only %" PRIu64
                  " of the %zu puzzles are different; the repeats are: %s. Add unique=true.",
                  place - repeats.count, place, repeats.text);
    if (unsolvable.count)
        task_warn(task,
                  NOTICE("puzzles_unsolvable", .parameter = "solvable", .puzzles = unsolvable.text,
                         .count = unsolvable.count),
                  "Of the %zu puzzles, %" PRIu64 " %s no path: %s. Add solvable=true.", place,
                  unsolvable.count, unsolvable.count == 1 ? "has" : "have", unsolvable.text);
    return task_ok(task);
}
