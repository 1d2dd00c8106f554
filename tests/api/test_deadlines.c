/* Long work must keep looking at the clock. These count the looks, and so time nothing. */
#include "generate/recipe.h"
#include "support/mazes.h"
#include "transform/braid.h"

typedef struct {
    Pacer pacer;
    const Buffer *out;
    size_t looks, most_looks;
    Nanos last_deadline;
} Watch;

/* Every look at the clock also asks the pacer. */
static bool count_look(Pacer *pacer, size_t bytes UNUSED, Nanos ahead UNUSED)
{
    Watch *watch = (Watch *)pacer;
    return ++watch->looks <= watch->most_looks;
}

static Watch watch_for(size_t most_looks)
{
    return (Watch){{count_look}, .most_looks = most_looks};
}

/* A few looks come from large allocations. Kruskal has the fewest of its own. */
enum { SIDE = 1000, LEAST_LOOKS = 6 };

static Maze plain_maze(const Generator *generator, Recipe *recipe)
{
    Maze maze;
    *recipe = (Recipe){.generator = generator, .layout = {shapes[0], SIDE, SIDE, false}};
    for (size_t i = 0; generator->options[i].name; i++)
        recipe->options[i] = generator->options[i].fallback;
    cr_assert(recipe_make(test_task(), recipe, NULL, &maze));
    return maze;
}

Test(faults, all_long_work_looks_at_the_clock)
{
    FOR_EACH_GENERATOR (generator) {
        Recipe recipe;
        Maze maze = plain_maze(generator->is_random_walk ? generators[0] : generator, &recipe);
        Task task;
        Watch watch = watch_for(LEAST_LOOKS);
        task_begin_part(&task, test_task());
        task.pacer = &watch.pacer;
        TransformContext context = {&task, &recipe.transforms, 1, NULL, &maze};
        Carving carving = {.task = &task,
                           .grid = &maze.grid,
                           .random = random_stream(1, STREAM_CARVE),
                           .options = recipe.options,
                           .context = &context};
        memset(maze.grid.open, 0, maze.grid.size);
        for (size_t y = 1; generator->tiles && y + 1 < maze.grid.height; y++)
            memset(maze.grid.inside + y * maze.grid.width + 1, 1, maze.grid.width - 2);
        cr_expect_not(generator->carve(&carving), "%s looked %zu times", generator->name,
                      watch.looks);
        task_end(&task);
    }
}

Test(faults, braiding_looks_at_the_clock)
{
    Recipe recipe;
    Maze maze = plain_maze(generators[0], &recipe);
    Task task;
    Watch watch = watch_for(LEAST_LOOKS);
    task_begin_part(&task, test_task());
    task.pacer = &watch.pacer;
    recipe.transforms.braid = 50;
    cr_expect_not(braid(&(TransformContext){&task, &recipe.transforms, 1, NULL, &maze}));
    task_end(&task);
}

/* The looks that a whole request takes, up to the most; and whether it was finished. */
static size_t looks_of(const char *target, const char *codings, size_t most, bool *finished)
{
    Service service;
    Call call;
    Watch watch = watch_for(most);
    service_init(&service, test_settings);
    call_begin(&call, &service);
    call.request = (Request){TEXT("GET"), text_of(target), .accept_encoding = text_of(codings)};
    call.result.options.pacer = &watch.pacer;
    *finished = router_run(&call, false);
    cr_expect(*finished || call.result.progress.done == 0, "a run that is put off leaves no trace");
    call_end(&call);
    service_destroy(&service);
    return watch.looks;
}

Test(faults, a_pdf_can_be_stopped_at_any_look)
{
    const char *targets[] = {"/maze?seed=1&size=20&shape=hex&heatmap=true&format=pdf",
                             "/mazes?seed=1&count=2&size=8&format=pdf",
                             "/maze?seed=1&size=260&format=pdf"};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        bool finished = false;
        size_t looks = looks_of(targets[i], "", SIZE_MAX, &finished);
        for (size_t most = 0; most < looks; most += 1 + looks / 20) {
            looks_of(targets[i], "", most, &finished);
            cr_expect_not(finished, "%s", targets[i]);
        }
    }
}

Test(faults, a_solid_looks_at_the_clock_for_each_patch_of_its_walls)
{
    const char *target = "/maze?seed=1&size=60&format=stl";
    bool finished = false;
    size_t looks = looks_of(target, "", SIZE_MAX, &finished);
    cr_expect(finished && looks > 36, "%zu", looks);
    for (size_t most = 0; most < looks; most += looks / 4) {
        looks_of(target, "", most, &finished);
        cr_expect_not(finished);
    }
}

static bool note_deadline(Pacer *pacer, size_t bytes UNUSED, Nanos ahead UNUSED)
{
    Watch *watch = (Watch *)pacer;
    watch->looks += watch->out->task->deadline != watch->last_deadline;
    watch->last_deadline = watch->out->task->deadline;
    return true;
}

Test(faults, each_puzzle_of_a_book_gets_the_whole_time_limit)
{
    Service service;
    Call call;
    Buffer window = {.task = &call.result.task};
    Watch watch = {{note_deadline}, .out = &window};
    service_init(&service, test_settings);
    call_begin(&call, &service);
    call.request = (Request){TEXT("GET"), TEXT("/mazes?format=pdf&count=40&size=3")};
    call.result.options.pacer = &watch.pacer;
    cr_expect(router_run(&call, false) && call.response.status == 200);
    cr_expect_geq(watch.looks, 80);
    call_end(&call);
    service_destroy(&service);
}

static bool stop_once_written(Pacer *pacer, size_t bytes UNUSED, Nanos ahead UNUSED)
{
    return ((Watch *)pacer)->out->size < 8000;
}

Test(faults, a_pdf_is_stopped_within_a_page)
{
    Service service;
    Progress progress = {0};
    Task task;
    service_init(&service, test_settings);
    task_begin(&task, &service.budget);
    const Command *command = &commands[COMMAND_MAZE];
    Job job = command_begin(command, &task, &test_settings.limits, &progress);
    Watch watch = {{stop_once_written}, .out = &job.out};
    task.pacer = &watch.pacer;
    params_add(&job.params, TEXT("size"), TEXT("200"));
    params_add(&job.params, TEXT("shape"), TEXT("upsilon"));
    params_add(&job.params, TEXT("format"), TEXT("pdf"));
    cr_expect_not(command_run(command, &job));
    cr_expect_lt(job.out.size, api_get("/maze?size=200&shape=upsilon&format=pdf").size / 2);
    task_end(&task);
    service_destroy(&service);
}

Test(faults, a_huge_reply_is_gzipped_in_pieces)
{
    const char *target = "/maze?seed=1&size=800&encoding=graph&algorithm=sidewinder";
    bool finished = false;
    Reply plain = api_get("%s", target);
    cr_expect_gt(looks_of(target, "gzip", SIZE_MAX, &finished),
                 looks_of(target, "", SIZE_MAX, &finished) + (plain.size >> 20));
    Reply packed =
        api_send((Request){TEXT("GET"), text_of(target), .accept_encoding = TEXT("gzip")});
    expect_gzip_of(packed, plain);
}
