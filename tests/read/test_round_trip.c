/* Every square maze that the service writes as text or PNG reads back to the same inner walls. */
#include "base/random.h"
#include "grid/tiles.h"
#include "read/reader.h"
#include "support/api.h"
#include "write/text/text_writer.h"

/* A maze of cells or of tiles, seen as tiles. */
typedef struct {
    int32_t width, height;
    uint8_t *floor;
    Point start, goal;
} Plan;

static bool plan_of(Task *task, Reply reply, const Point *goal, Plan *plan)
{
    ReadOptions options = {.rule = NO_RULE_CHOICE, .max_cells = 1 << 20, .max_pixels = 1 << 26};
    options.has_goal = goal != NULL;
    options.goal = goal ? *goal : options.goal;
    Maze maze;
    Provenance provenance;
    cr_assert_eq(reply.status, 200, "%s", reply.body);
    if (!read_maze(task, reply_text(reply), &options, &maze, &provenance))
        return false;
    const Grid *grid = &maze.grid;
    if (!grid->shape)
        return task_fail(task, ERROR_INVALID_MAZE, "It was read as a photograph.");
    *plan = (Plan){(int32_t)tiles_across(grid), (int32_t)tiles_down(grid),
                   task_alloc(task, tiles_across(grid), tiles_down(grid)),
                   tiles_point(grid, maze.start), tiles_point(grid, maze.goals[0])};
    for (uint32_t y = 0; y < tiles_down(grid); y++)
        tiles_row(grid, y, plan->floor + (size_t)y * tiles_across(grid));
    return true;
}

static bool is_floor(const Plan *plan, int32_t x, int32_t y)
{
    return x >= 0 && y >= 0 && x < plan->width && y < plan->height &&
           plan->floor[y * plan->width + x];
}

static bool parts_two_floors(const Plan *plan, int32_t x, int32_t y)
{
    return (is_floor(plan, x - 1, y) && is_floor(plan, x + 1, y)) ||
           (is_floor(plan, x, y - 1) && is_floor(plan, x, y + 1));
}

/* The empty margin of a mask is not drawn, so the two are laid start upon start. */
static const char *difference(const Plan *made, const Plan *read)
{
    int32_t dx = read->start.x - made->start.x, dy = read->start.y - made->start.y;
    for (int32_t y = 0; y < made->height; y++)
        for (int32_t x = 0; x < made->width; x++)
            if ((is_floor(made, x, y) || parts_two_floors(made, x, y)) &&
                is_floor(made, x, y) != is_floor(read, x + dx, y + dy))
                return test_format("the tile [%d, %d] differs", x, y);
    bool same_goal = point_equals(read->goal, (Point){made->goal.x + dx, made->goal.y + dy});
    /* Only the start is drawn where the two coincide. */
    return same_goal || point_equals(made->start, made->goal) ? NULL : "the goal differs";
}

static Reply make(const char *mask, const char *query, const char *look)
{
    return mask ? api_post(text_of(mask), "/maze?%s&%s", query, look)
                : api_get("/maze?%s&%s", query, look);
}

static void expect_round_trip(const char *mask, const char *query, const char *look)
{
    Task task;
    Plan made = {0}, read = {0};
    task_begin(&task, test_task()->budget);
    cr_assert(plan_of(&task, make(mask, query, ""), NULL, &made), "%s", task.error.message.detail);
    /* Among several tiles, a goal that is hidden under the start might be guessed on a wall. */
    bool hidden = strstr(query, "random-fill") && point_equals(made.start, made.goal) &&
                  !strstr(look, "table") && made.width * made.height > 3 * 3;
    const char *problem = plan_of(&task, make(mask, query, look), hidden ? &made.goal : NULL, &read)
                              ? difference(&made, &read)
                              : task.error.message.detail;
    if (problem)
        cr_expect_fail("%s&%s%s: %s", query, look, mask ? " in a mask" : "", problem);
    task_end(&task);
}

#define PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

static void expect_round_trips(Random *random, const char *mask, const char *query)
{
    static const char *const sizes[] = {"cell=2",
                                        "cell=3",
                                        "cell=3&wall_width=2",
                                        "cell=4",
                                        "cell=4&wall_width=2",
                                        "cell=5",
                                        "cell=7&wall_width=3",
                                        "cell=8",
                                        "cell=8&wall_width=7",
                                        "cell=11&wall_width=1",
                                        "cell=16&wall_width=8",
                                        "cell=20&wall_width=5",
                                        "wall_width=3",
                                        "cell=1",
                                        "cell="};

    for (const TextStyle *style = text_styles; style->name; style++)
        if (!strstr(query, "random-fill") || shape_can(&shape_tiles, style->needs))
            expect_round_trip(mask, query,
                              test_format("format=text&style=%s&solution=%u", style->name,
                                          random_below(random, 2)));
    for (size_t i = 0; i < 4; i++)
        expect_round_trip(
            mask, query,
            test_format("format=png&%s&solution=%u", PICK(random, sizes), random_below(random, 2)));
}

static const char *any_ends(Random *random)
{
    static const char *const ends[] = {"", "", "&start=random&goal=random", "&goal=center",
                                       "&start=center&goal=farthest"};
    return PICK(random, ends);
}

static const char *any_carving(Random *random)
{
    static const char *const algorithms[] = {"backtracker", "kruskal", "prim", "wilson"};
    static const unsigned braids[] = {0, 0, 40, 100};
    const char *algorithm = PICK(random, algorithms);
    unsigned braid = PICK(random, braids);
    return test_format("algorithm=%s&braid=%u%s", algorithm, braid, any_ends(random));
}

enum { ROUNDS = 300 };

Test(round_trip, cell_mazes)
{
    Random random = {1};
    for (unsigned seed = 0; seed < ROUNDS; seed++) {
        unsigned width = 2 + random_below(&random, 14), height = 2 + random_below(&random, 10);
        expect_round_trips(
            &random, NULL,
            test_format("w=%u&h=%u&seed=%u&%s", width, height, seed, any_carving(&random)));
    }
}

Test(round_trip, long_corridors)
{
    static const char *const algorithms[] = {"binary-tree", "sidewinder", "division", "eller"};
    Random random = {2};
    for (unsigned seed = 0; seed < ROUNDS; seed++) {
        unsigned width = 2 + random_below(&random, 6), height = 2 + random_below(&random, 6);
        expect_round_trips(&random, NULL,
                           test_format("w=%u&h=%u&seed=%u&algorithm=%s%s", width, height, seed,
                                       algorithms[seed % 4], any_ends(&random)));
    }
}

Test(round_trip, single_rows_and_columns)
{
    Random random = {3};
    for (unsigned seed = 0; seed < ROUNDS; seed++) {
        unsigned length = 1 + seed / 2 % 9;
        expect_round_trips(&random, NULL,
                           test_format("w=%u&h=%u&seed=%u%s", seed % 2 ? length : 1,
                                       seed % 2 ? 1 : length, seed, any_ends(&random)));
    }
}

Test(round_trip, masked_mazes)
{
    static const char *const masks[] = {"  ###\n #####\n#######\n #####\n  ###\n   #\n",
                                        "######\n##  ##\n##  ##\n######\n",
                                        "##\n##\n##\n#######\n#######\n",
                                        "#####\n#   #\n#   #\n#   #\n#####\n",
                                        "####\n #\n #\n #\n #\n####\n",
                                        "### ####\n########\n########\n########\n",
                                        "#   #####\n    #####\n    #####\n"};
    Random random = {4};
    for (unsigned seed = 0; seed < ROUNDS; seed++)
        expect_round_trips(&random, masks[seed % COUNT_OF(masks)],
                           test_format("seed=%u&%s", seed, any_carving(&random)));
}

Test(round_trip, random_fill)
{
    static const unsigned densities[] = {0, 10, 30, 50, 50, 70, 100};
    Random random = {5};
    for (unsigned seed = 0; seed < ROUNDS; seed++) {
        unsigned width = 1 + random_below(&random, 16), height = 1 + random_below(&random, 12);
        expect_round_trips(&random, NULL,
                           test_format("algorithm=random-fill&w=%u&h=%u&seed=%u&density=%u%s",
                                       width, height, seed, densities[seed % COUNT_OF(densities)],
                                       any_ends(&random)));
    }
}
