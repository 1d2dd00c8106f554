/* Each quick way to carve, against a plain one. */
#include "support/mazes.h"

static void expect_same_walls(Recipe recipe, Recipe reference)
{
    Task quick = scratch_task(), plain = scratch_task();
    plain.keeps_plain = true;
    Grid a = make_maze(&quick, recipe).grid, b = make_maze(&plain, reference).grid;
    cr_assert(a.size == b.size && memcmp(a.open, b.open, a.size) == 0, "%s, %ux%u, seed %d",
              recipe.generator->name, a.width, a.height, (int)recipe.seed);
    task_end(&quick);
    task_end(&plain);
}

Test(fast_paths, division_with_vectors)
{
    static const uint32_t sizes[][2] = {{2, 2},     {2, 3},     {3, 2},     {5, 7},    {18, 10},
                                        {300, 301}, {2, 65535}, {65535, 3}, {65536, 2}};
    for (size_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
        Recipe recipe = recipe_for("division", &shape_square, sizes[i / 4][0], sizes[i / 4][1], i);
        expect_same_walls(recipe, recipe);
    }
}

Test(fast_paths, growing_tree_with_vectors)
{
    for (unsigned bias = 0; bias <= 100; bias += 5) {
        Recipe recipe = recipe_for("growing-tree", shape_in_turn(bias / 5), 70, 30, bias);
        recipe.options[0] = bias;
        expect_same_walls(recipe, recipe);
    }
}

Test(fast_paths, kruskal_by_rows_in_any_mask)
{
    Random random = {3};
    uint8_t dots[40 * 30];
    for (uint64_t seed = 0; seed < 300; seed++) {
        for (size_t i = 0; i < sizeof dots; i++)
            dots[i] = random_below(&random, 100) < 55 + seed % 50;
        Recipe recipe = recipe_for("kruskal", &shape_square, 9 + seed % 37, 9 + seed % 23, seed);
        recipe.mask = (Mask){40, 30, dots, false};
        recipe.layout.masked = true;
        Recipe reference = recipe;
        reference.layout.shape = squares_by_table();
        expect_same_walls(recipe, reference);
    }
}

Test(fast_paths, the_strides_of_rings_lead_where_the_shape_says)
{
    for (uint32_t rings = 1; rings <= 70; rings += rings < 20 ? 1 : 15) {
        Grid grid;
        cr_assert(grid_create(test_task(), &grid, (Layout){&shape_polar, rings, rings}));
        for (Cell cell = 0; cell < grid.size; cell++) {
            for (unsigned direction = 0; direction < grid.direction_count; direction++) {
                Point point = grid_beyond(&grid, grid_point(&grid, cell), direction);
                bool right = grid_contains(&grid, point) == (grid.exits[cell] >> direction & 1);
                if (right && grid_contains(&grid, point)) {
                    Cell next = grid_neighbor(&grid, cell, direction);
                    right = next == grid_cell(&grid, point) &&
                            grid_neighbor(&grid, next, grid_back(&grid, cell, direction)) == cell;
                }
                if (!right)
                    cr_assert_fail("%u rings, cell %u, direction %u", rings, cell, direction);
            }
        }
    }
}

Test(fast_paths, the_tables_of_sets_agree_with_a_loop)
{
    for (unsigned set = 0; set < 256; set++) {
        unsigned count = 0;
        FOR_EACH_DIRECTION (direction, set)
            cr_assert_eq(bits_nth(set, count++), direction);
        cr_assert_eq(bits_count(set), count);
    }
}
