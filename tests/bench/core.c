/* Times each generator and the default solver, in process. Prints one JSON object a line. */
#include "generate/generator.h"
#include "generate/recipe.h"
#include "solve/solver.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_RUNS = 101 };

static int compare_times(const void *a, const void *b)
{
    return (*(const Nanos *)a > *(const Nanos *)b) - (*(const Nanos *)a < *(const Nanos *)b);
}

static double median_per_cell(Nanos *times, size_t runs, uint32_t cells)
{
    qsort(times, runs, sizeof *times, compare_times);
    size_t middle = runs / 2;
    return (double)times[middle] / cells;
}

static bool measure(Budget *budget, Recipe recipe, size_t runs)
{
    Nanos making[MOST_RUNS], solving[MOST_RUNS];
    for (recipe.seed = 0; recipe.seed < runs; recipe.seed++) {
        Task task;
        Maze maze;
        Solution solution;
        task_begin(&task, budget);
        Nanos began = clock_now();
        bool ok = recipe_make(&task, &recipe, NULL, &maze);
        Nanos made = clock_now();
        ok = ok && solve(&task, &maze, NULL, NULL, &solution);
        solving[recipe.seed] = clock_now() - made;
        making[recipe.seed] = made - began;
        task_end(&task);
        if (!ok) {
            fprintf(stderr, "%s\n", task.error.message.detail);
            return false;
        }
    }
    uint32_t cells = (uint32_t)layout_size(recipe.layout);
    printf("{\"algorithm\": \"%s\", \"generate\": %.2f, \"solve\": %.2f}\n", recipe.generator->name,
           median_per_cell(making, runs, cells), median_per_cell(solving, runs, cells));
    return true;
}

int main(int argc, char **argv)
{
    uint64_t side = 0, runs = 0;
    if (argc < 3 || !text_to_number(text_of(argv[1]), &side) || side < 1 || side > 10000 ||
        !text_to_number(text_of(argv[2]), &runs) || runs < 1 || runs > MOST_RUNS) {
        fprintf(stderr, "usage: %s SIDE RUNS [ALGORITHM]\n", argv[0]);
        return 2;
    }
    Budget budget;
    budget_init(&budget, (size_t)3 << 30);
    bool ok = true;
    for (size_t i = 0; ok && generators[i]; i++) {
        const Generator *generator = generators[i];
        Recipe recipe = {generator, .layout = {&shape_square, .width = side, .height = side}};
        bool wanted = argc == 3 || strcmp(argv[3], generator->name) == 0;
        if (wanted && !generator->tiles && !generator->misleads)
            ok = measure(&budget, recipe, (size_t)runs);
    }
    budget_destroy(&budget);
    return !ok;
}
