#include "engine/batch/filter.h"

#include <inttypes.h>

bool filter_take(Task *task, Params *params, Filter *filter)
{
    bool has_least = params_given(params, PARAM_MIN_STEPS);
    *filter = (Filter){
        .unique = params_number(params, PARAM_UNIQUE),
        .counts_steps = has_least || params_given(params, PARAM_MAX_STEPS),
        .split = params_given(params, PARAM_SPLIT) ? (Split)params_number(params, PARAM_SPLIT)
                                                   : SPLIT_ANY,
        .least_steps = has_least ? params_number(params, PARAM_MIN_STEPS) : 0,
        .most_steps = params_take(params, PARAM_MAX_STEPS).number,
    };
    return filter->least_steps <= filter->most_steps ||
           task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "min_steps",
                         "min_steps is more than max_steps, so no maze could be kept.");
}

bool filter_has_the_steps(Task *task, const Filter *filter, const Report *report)
{
    Solution shortest = report->solution;
    if (!filter->counts_steps)
        return true;
    if (!shortest.shortest && !solve(task, report->maze, NULL, NULL, &shortest))
        return false;
    uint64_t length = shortest.path.length;
    return length > filter->least_steps && length - 1 <= filter->most_steps;
}

/* By work and not by time, so that a request always ends at the same maze. */
uint64_t filter_patience(uint64_t work_a_maze, uint64_t kept)
{
    enum { CELLS_TO_TRY = 1 << 23, OVERHEAD = 64, LEAST = 300, FOR_EACH_KEPT = 20 };
    return MAX(CELLS_TO_TRY / (work_a_maze + OVERHEAD), LEAST) + FOR_EACH_KEPT * kept;
}

bool filter_give_up(Task *task, const Filter *filter, uint64_t found)
{
    const char *of_steps = filter->least_steps ? "min_steps" : "max_steps";
    const char *blamed = filter->counts_steps ? of_steps : filter->unique ? "unique" : "split";
    return task_fail_with(task,
                          FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = blamed,
                                .reason = "too_few_mazes", .count = found),
                          "%s%" PRIu64 " %s%s found%s%s. Ask for %s%s.", found ? "Only " : "",
                          found, filter->unique ? "different " : "",
                          found == 1 ? "maze of this kind was" : "mazes of this kind were",
                          filter->split != SPLIT_ANY ? " in that split" : "",
                          filter->counts_steps ? " with so many steps" : "",
                          found ? "fewer, or for " : "",
                          filter->counts_steps ? "other steps or another size" : "a larger size");
}
