#include "draw/puzzle_warnings.h"

#include <inttypes.h>
#include <stdio.h>

#define MOST_NAMED 10

void puzzle_list_add(PuzzleList *list, uint64_t number)
{
    if (list->count && number == list->last)
        return;
    size_t used = strlen(list->text), room = sizeof list->text - used;
    if (list->count < MOST_NAMED)
        snprintf(list->text + used, room, "%s%" PRIu64, list->count ? ", " : "", number);
    else if (list->count == MOST_NAMED)
        snprintf(list->text + used, room, " and more");
    list->count++;
    list->last = number;
}

/* The puzzles that have one sentence. */
typedef struct {
    Message warning;
    PuzzleList puzzles;
} Group;

void puzzle_warnings_add(PuzzleWarnings *warnings, const Message *warning, uint64_t number)
{
    size_t count = BUFFER_COUNT(&warnings->groups, Group), index = 0;
    while (index < count && strcmp(BUFFER_ITEMS(&warnings->groups, Group)[index].warning.detail,
                                   warning->detail) != 0)
        index++;
    if (index < count || (count < MAX_WARNINGS &&
                          buffer_append(&warnings->groups, &(Group){*warning}, sizeof(Group))))
        puzzle_list_add(&BUFFER_ITEMS(&warnings->groups, Group)[index].puzzles, number);
}

void puzzle_warn(PuzzleWarnings *warnings, uint64_t number, Facts facts, const char *format, ...)
{
    Message warning;
    va_list arguments;
    va_start(arguments, format);
    message_set(&warning, facts, format, arguments);
    va_end(arguments);
    puzzle_warnings_add(warnings, &warning, number);
}

void puzzle_warnings_take(PuzzleWarnings *warnings, Task *from, uint64_t number)
{
    for (unsigned i = 0; i < from->warning_count; i++)
        puzzle_warnings_add(warnings, from->warnings[i], number);
    from->warning_count = 0;
}

void puzzle_warnings_report(const PuzzleWarnings *warnings)
{
    Task *task = warnings->groups.task;
    for (size_t i = 0; i < BUFFER_COUNT(&warnings->groups, Group); i++) {
        const Group *group = &BUFFER_ITEMS(&warnings->groups, Group)[i];
        Facts facts = message_facts(&group->warning);
        facts.puzzles = group->puzzles.text;
        facts.context = task_format(task, "%s %s: ", group->puzzles.count > 1 ? "Mazes" : "Maze",
                                    group->puzzles.text);
        task_warn(task, facts, "%s", group->warning.detail);
    }
}
