/* Each quick way to draw, against a plain one. */
#include "draw/walls/walls.h"
#include "engine/commands/commands.h"
#include "generate/chunk.h"
#include "image/round_line.h"
#include "support/mazes.h"
#include "support/pictures.h"

#include <stdlib.h>

/* `general` is the maze's shape, without what lets it take a short cut. */
static void expect_same_strokes(const Maze *maze, const Shape *general)
{
    Doorway doorways[MAX_DOORWAYS];
    Buffer quick = {.task = test_task()}, plain = {.task = test_task()};
    Grid grid = maze->grid;
    grid.shape = general;
    grid.abilities &= ~(unsigned)GRID_HAS_FULL_ROWS;
    walls_doorways(maze, doorways);
    cr_assert(walls_collect(&maze->grid, doorways, &quick) &&
              walls_collect(&grid, doorways, &plain));
    cr_assert(quick.size == plain.size && memcmp(quick.data, plain.data, quick.size) == 0,
              "%s, %ux%u", general->name, grid.width, grid.height);
}

Test(fast_drawing, collects_the_same_walls)
{
    for (uint64_t seed = 0; seed < 40 * shape_count(); seed++) {
        Recipe recipe =
            recipe_for("kruskal", shape_in_turn(seed), 2 + seed % 13, 1 + seed % 7, seed);
        Shape general = *recipe.layout.shape;
        general.zigzags = false;
        Maze maze = make_maze(test_task(), recipe);
        expect_same_strokes(&maze, &general);
        if (recipe.layout.shape != &shape_square)
            continue;
        cr_assert(chunk_attach(test_task(), seed, (int64_t)seed % 3 - 1, 1, &maze));
        expect_same_strokes(&maze, &general);
    }
}

static Raster picture_of(const char *shape, const char *cell, bool keeps_plain)
{
    const char *const parameters[][2] = {{"format", "png"}, {"size", "14"}, {"seed", "1"},
                                         {"shape", shape},  {"cell", cell}, {"solution", "true"}};
    const Command *command = &commands[COMMAND_MAZE];
    Task task = scratch_task();
    Progress progress = {0};
    task.keeps_plain = keeps_plain;
    Job job = command_begin(command, &task, &test_settings.limits, &progress);
    for (size_t i = 0; i < COUNT_OF(parameters); i++)
        params_add(&job.params, text_of(parameters[i][0]), text_of(parameters[i][1]));
    cr_assert(command_run(command, &job), "%s", task.error.message.detail);
    Raster picture = decode_png(buffer_text(&job.out));
    task_end(&task);
    return picture;
}

Test(fast_drawing, round_lines_look_as_cairo_paints_them)
{
    const char *const names[] = {"hex", "triangle", "polar"}, *const cells[] = {"6", "17", "40"};
    for (size_t i = 0; i < COUNT_OF(names) * COUNT_OF(cells); i++) {
        const char *shape = names[i / COUNT_OF(cells)], *cell = cells[i % COUNT_OF(cells)];
        Raster ours = picture_of(shape, cell, false), cairos = picture_of(shape, cell, true);
        cr_assert(ours.width == cairos.width && ours.height == cairos.height);
        size_t count = 3 * (size_t)ours.width * ours.height;
        double sum = 0;
        int most = 0;
        for (size_t j = 0; j < count; j++) {
            int difference = abs(ours.rgb[j] - cairos.rgb[j]);
            sum += difference;
            most = MAX(most, difference);
        }
        /* They differ in the soft edge where lines meet, which ours go over twice. */
        cr_expect(sum > 0 && sum / (double)count < 36 / strtod(cell, NULL) && most < 128,
                  "%s at %s: %.2f on average, %d at most", shape, cell, sum / (double)count, most);
    }
}

/* Pixels are painted four at a time, which must not spill into the next row. */
Test(fast_drawing, a_round_line_is_cut_at_the_right_edge)
{
    enum { SIDE = 16 };
    const RoundLine line = {1.3, 2.1, 13.6, 11.2, 1.4, 0x3060C0};
    Color whole[SIDE * SIDE] = {0};
    round_line_paint((Bitmap){SIDE, SIDE, 1, whole}, line);
    cr_assert_eq(whole[6 * SIDE + 7], line.color);
    for (uint32_t width = 1; width < SIDE; width++) {
        Color cut[SIDE * SIDE] = {0};
        round_line_paint((Bitmap){width, SIDE, 1, cut}, line);
        for (size_t y = 0; y < SIDE; y++)
            cr_assert_arr_eq(cut + y * width, whole + y * SIDE, width * sizeof(Color));
    }
}
