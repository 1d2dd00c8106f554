#include "engine/batch/batch_search.h"

#include "engine/options/recipe_options.h"
#include "engine/pipeline.h"

static Recipe recipe_for(const BatchSearch *self, const MazeSettings *settings)
{
    const Run *run = self->run;
    uint64_t draw = self->next + self->draws.passed_over -
                    (run->has_own_seed ? run->first + self->draws.passed_before : 0);
    Recipe recipe = settings->recipe;
    recipe.seed = random_at(random_stream(run->seed, STREAM_BATCH), draw) % SHORT_SEED_BOUND;
    return recipe;
}

bool batch_search_make_next(const BatchSearch *self, Task *task, const MazeSettings *settings,
                            Report *report)
{
    Recipe recipe = recipe_for(self, settings);
    Pipeline pipeline = {task, self->stopwatch, &settings->options};
    return task_continue(task) && pipeline_generate(&pipeline, &recipe, &settings->params, report);
}

/* The cheap tests come first, and a maze is solved only if it passes them. */
bool batch_search_try_next(const BatchSearch *self, Task *task, const MazeSettings *settings,
                           Report *report, uint64_t *fingerprint)
{
    const Filter *filter = &self->run->filter;
    Recipe recipe = recipe_for(self, settings);
    Pipeline pipeline = {task, self->stopwatch, &settings->options};
    Maze *maze = task_continue(task) ? pipeline_make(&pipeline, &recipe, report) : NULL;
    uint64_t draw = self->next + self->draws.passed_over;
    bool needs_fingerprint = self->plan->has_unique || filter->split != SPLIT_ANY;
    if (!maze || (needs_fingerprint && !stats_fingerprint(task, &maze->grid, fingerprint)) ||
        !split_holds(filter->split, *fingerprint) ||
        (filter->unique && fingerprint_set_has_before(self->seen, *fingerprint, draw)) ||
        !pipeline_solve(&pipeline, maze, report) || !filter_has_the_steps(task, filter, report))
        return false;
    report->query = recipe_query(task, &recipe, &settings->params);
    return task_ok(task);
}
