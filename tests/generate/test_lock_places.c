/* Where locks are put, and what is closed to make room for them. */
#include "grid/flood.h"
#include "support/mazes.h"

typedef struct {
    const char *algorithm;
    const Shape *shape;
    uint32_t width, height;
    Transforms transforms;
    Rule rule;
} Level;

static const Level ordinary[] = {
    {"dungeon", &shape_square, 60, 40, {.locks = 3, .braid = 30}},
    {"dungeon", &shape_square, 60, 40, {.locks = 8, .braid = 100}, {.diagonals = true}},
    {"dungeon", &shape_square, 60, 40, {.locks = 3, .braid = 60, .corridor = 2}},
    {"dungeon", &shape_square, 70, 50, {.locks = 3, .braid = 60, .corridor = 3}, {true}},
    {"dungeon",
     &shape_square,
     60,
     40,
     {.locks = 3, .braid = 60, .start = {PLACE_POINT, {2, 2}}, .goal = {PLACE_POINT, {57, 37}}}},
    {"cave", &shape_square, 60, 40, {.locks = 3}},
    {"cave", &shape_square, 60, 40, {.locks = 6}, {.diagonals = true}},
    {"cave", &shape_square, 40, 30, {.locks = 3}, {.diagonals = true, .corners = CORNERS_AVOID}},
    {"backtracker", &shape_square, 18, 10, {.locks = 3, .braid = 100}},
    {"backtracker", &shape_square, 14, 14, {.locks = 12}},
    {"backtracker", &shape_square, 10, 10, {.locks = 3}},
    {"backtracker", &shape_square, 15, 15, {.locks = 5, .room = 3}},
    {"kruskal", &shape_square, 20, 20, {.locks = 3, .braid = 70, .weave = 60}},
    {"prim", &shape_hex, 15, 15, {.locks = 3, .braid = 100, .room = 3}},
    {"backtracker", &shape_polar, 1, 8, {.locks = 3, .braid = 80}},
    {"wilson", &shape_triangle, 24, 14, {.locks = 4, .braid = 80}},
};

static Maze make_level(Task *task, Level level, uint64_t seed)
{
    Recipe recipe = recipe_for(level.algorithm, level.shape, level.width, level.height, seed);
    recipe.transforms = level.transforms;
    recipe.layout.woven = level.transforms.weave > 0;
    recipe.rule = level.rule;
    return make_maze(task, recipe);
}

/* The distances from the start for one who holds these keys. */
static const uint32_t *reach_with(Task *task, const Maze *maze, unsigned keys)
{
    uint8_t *links = memcpy(task_alloc(task, maze->grid.size, 1), maze->grid.open, maze->grid.size);
    for (uint32_t i = 0; i < maze->lock_count; i++)
        if (!(keys >> maze->locks[i].number & 1))
            links[maze->locks[i].door] = 0;
    Flood flood;
    cr_assert(flood_create(task, &maze->grid, links, &flood) && flood_from(&flood, maze->start));
    return flood.distance;
}

/* Returns the number of keys. */
static unsigned expect_needed_and_fair(Task *task, const Maze *maze, const char *name)
{
    unsigned count = maze->lock_count ? maze->locks[maze->lock_count - 1].number + 1 : 0;
    for (uint32_t i = 0; i < maze->lock_count; i++) {
        Lock lock = maze->locks[i];
        unsigned own = 1U << lock.number;
        cr_assert(reach_with(task, maze, ~own)[maze->goals[0]] == UNREACHED, "%s", name);
        cr_assert(reach_with(task, maze, own - 1)[lock.key] != UNREACHED, "%s", name);
        Maze from_key = *maze;
        from_key.start = lock.key;
        const uint32_t *to = reach_with(task, maze, ~0U), *on = reach_with(task, &from_key, ~0U);
        cr_assert_gt(to[lock.key] + on[maze->goals[0]], to[maze->goals[0]], "%s", name);
        cr_assert(maze_keys_at(maze, lock.key) == own && !maze_keys_for(maze, lock.key) &&
                      lock.key != maze->start && maze->grid.inside[lock.door],
                  "%s", name);
    }
    const uint32_t *distances = reach_with(task, maze, ~0U);
    for (Cell cell = 0; cell < maze->grid.size; cell++)
        cr_assert(!maze->grid.inside[cell] || distances[cell] != UNREACHED, "%s", name);
    return count;
}

Test(lock_places, ordinary_levels_get_every_lock_and_need_it)
{
    enum { SEEDS = 40 };
    for (size_t i = 0; i < COUNT_OF(ordinary); i++) {
        unsigned complete = 0, wanted = ordinary[i].transforms.locks;
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            Task task = scratch_task();
            Maze maze = make_level(&task, ordinary[i], seed);
            unsigned count =
                expect_needed_and_fair(&task, &maze, test_format("%zu, seed %d", i, (int)seed));
            cr_expect(count == wanted ? !task.warning_count : task.warnings[0]->count == count);
            complete += count == wanted;
            if (!ordinary[i].transforms.braid && !ordinary[i].transforms.room &&
                grid_can(&maze.grid, GRID_HAS_THIN_WALLS))
                cr_expect(is_spanning_tree(&task, &maze));
            task_end(&task);
        }
        cr_expect_geq(100 * complete, 95 * SEEDS, "%zu: %u", i, complete);
    }
}

/* Here a wall may take the place of a key, or the tunnel to an end may lead round a door. */
Test(lock_places, cramped_levels_have_no_false_lock)
{
    for (uint64_t seed = 0; seed < 1500; seed++) {
        Task task = scratch_task();
        Random random = random_stream(seed, STREAM_CARVE);
        Recipe recipe = recipe_for(seed % 3 ? "dungeon" : "cave", &shape_square, 22, 16, seed);
        recipe.transforms = (Transforms){.locks = 2, .braid = 70, .corridor = 1 + seed % 3};
        recipe.rule.diagonals = seed % 2;
        if (seed % 3)
            recipe.options[1] = SPAN(1, 3);
        Place *ends[] = {&recipe.transforms.start, &recipe.transforms.goal};
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            *ends[i] = (Place){PLACE_POINT, {1 + (int32_t)random_below(&random, 20)}};
            ends[i]->point.y = 1 + (int32_t)random_below(&random, 14);
        }
        Maze maze = make_maze(&task, recipe);
        expect_needed_and_fair(&task, &maze, test_format("seed %d", (int)seed));
        task_end(&task);
    }
    const char *once_wrong[] = {
        "algorithm=random-fill&size=6&density=20&locks=3&seed=8",
        "algorithm=dungeon&size=25x19&seed=968&locks=2&braid=100&corridor=3&room_size=1..3"
        "&start=16,8&goal=19,14"};
    for (size_t i = 0; i < COUNT_OF(once_wrong); i++)
        cr_expect_str_eq(
            json_string(reply_document(api_get("/maze?%s", once_wrong[i])), "notices.0.code"),
            "too_few_locks");
}

Test(lock_places, a_body_that_fits_the_corridors_reaches_every_key)
{
    for (int seed = 0; seed < 10; seed++) {
        const cJSON *level = reply_document(api_get(
            "/maze?algorithm=dungeon&size=60x40&corridor=3&radius=1&locks=2&seed=%d", seed));
        cr_expect_str_eq(json_string(level, "outcome"), "solved");
        cr_expect_eq(cJSON_GetArraySize(json_find(level, "locks")), 6);
    }
}

Test(lock_places, only_loops_that_go_round_a_door_are_closed)
{
    unsigned closed = 0, kept = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        Task task = scratch_task();
        Level level = {"kruskal", shape_in_turn(seed), 16, 12, {.locks = 3, .braid = 100}};
        Maze locked = make_level(&task, level, seed);
        level.transforms.locks = 0;
        Maze braided = make_level(&task, level, seed);
        const uint32_t *reached[] = {reach_with(&task, &locked, 0), reach_with(&task, &locked, 1),
                                     reach_with(&task, &locked, 3)};
        unsigned ends = 0;
        for (Cell cell = 0; cell < locked.grid.size; cell++) {
            cr_assert_eq(locked.grid.open[cell] & ~braided.grid.open[cell], 0);
            ends += bits_count(locked.grid.open[cell]);
            FOR_EACH_DIRECTION (direction, braided.grid.open[cell] & ~locked.grid.open[cell]) {
                Cell next = grid_neighbor(&braided.grid, cell, direction);
                bool is_parted = maze_keys_for(&locked, cell) || maze_keys_for(&locked, next);
                for (size_t i = 0; i < COUNT_OF(reached); i++)
                    is_parted |= (reached[i][cell] == UNREACHED) != (reached[i][next] == UNREACHED);
                cr_assert(is_parted, "seed %d", (int)seed);
                closed++;
            }
        }
        kept += ends - 2 * (locked.grid.count - 1);
        task_end(&task);
    }
    cr_expect(closed > 0 && kept > closed, "%u closed, %u kept", closed, kept);
}

static bool is_in_open_square(const Grid *grid, Point tile, int32_t side)
{
    for (int32_t shift = 0; shift < side * side; shift++) {
        int32_t open = 0;
        for (int32_t i = 0; i < side * side; i++)
            open += grid_is_inside(
                grid, (Point){tile.x - shift % side + i % side, tile.y - shift / side + i / side});
        if (open == side * side)
            return true;
    }
    return false;
}

Test(lock_places, a_locked_dungeon_keeps_its_rooms_and_its_width_and_has_no_stubs)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        Task task = scratch_task();
        Transforms asked = {.locks = 3, .braid = 80, .corridor = 1 + (uint32_t)seed % 4};
        Maze maze = make_level(&task, (Level){"dungeon", &shape_square, 70, 50, asked}, seed);
        const Grid *grid = &maze.grid;
        cr_expect_eq(maze.lock_count, 3 * asked.corridor);
        for (const DungeonRoom *room = maze.rooms; room < maze.rooms + maze.room_count; room++)
            for (int32_t i = 0; i < room->width * room->height; i++)
                cr_assert(grid_is_inside(
                    grid, (Point){room->x + i % room->width, room->y + i / room->width}));
        for (uint32_t i = 0; i < maze.door_count; i++)
            cr_assert(grid->inside[maze.doors[i]]);
        for (Cell tile = 0; tile < grid->size; tile++)
            cr_assert(!grid->inside[tile] ||
                      (bits_count(grid->open[tile]) > 1 &&
                       is_in_open_square(grid, grid_point(grid, tile), (int32_t)asked.corridor)));
        task_end(&task);
    }
    expect_problem(api_get("/maze?algorithm=dungeon&size=60&corridor=10"), 400,
                   "conflicting_parameters", "room_size");
}

Test(lock_places, a_trace_closes_what_the_locks_closed)
{
    const char *queries[] = {"algorithm=cave&size=50x30", "algorithm=dungeon&size=50x30&braid=60",
                             "size=12&braid=100"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const cJSON *event = NULL,
                    *maze = reply_document(
                        api_get("/maze?seed=1&locks=3&trace=true&encoding=graph&%s", queries[i]));
        int opened = 0, closed = 0;
        cJSON_ArrayForEach (event, json_find(maze, "trace.generate"))
            ++*(strcmp(json_string(event, "0"), "open") == 0 ? &opened : &closed);
        cr_expect_gt(closed, 0, "%s", queries[i]);
        cr_expect_eq(opened - closed,
                     cJSON_GetArraySize(json_find(maze, i < 2 ? "cells" : "links")));
    }
}

Test(lock_places, a_maze_that_is_too_small_gets_fewer)
{
    const cJSON *maze = reply_document(api_get("/maze?size=3&locks=12&braid=100&seed=2"));
    cr_expect_str_eq(json_string(maze, "notices.0.code"), "too_few_locks");
    cr_expect_null(json_find(reply_document(api_get("/maze?size=9x1&locks=1")), "locks.0"));
}

Test(lock_places, a_picture_shows_the_doors_of_rooms_and_still_reads_back)
{
    for (int seed = 0; seed < 4; seed++) {
        const char *query =
            test_format("algorithm=dungeon&size=40x30&seed=%d&corridor=%d", seed, 1 + seed % 2);
        cr_expect(strstr(api_get("/maze?%s&format=svg", query).body, "class=\"room-door\""));
        Reply picture = api_get("/maze?%s&format=png&cell=%d", query, seed < 2 ? 1 : 12);
        const cJSON *read = reply_document(api_post(reply_text(picture), "/solve"));
        const cJSON *made = reply_document(api_get("/maze?%s", query));
        cr_expect_str_eq(json_text(read, "grid"), json_text(made, "grid"), "%s", query);
        cr_expect_str_eq(json_text(read, "goal"), json_text(made, "goal"), "%s", query);
    }
}
