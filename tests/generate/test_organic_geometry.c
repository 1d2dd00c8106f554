/* How well organic cells fill a silhouette, measured on the document alone. */
#include "grid/masks/letters.h"
#include "grid/masks/outlines.h"
#include "image/color.h"
#include "support/mazes.h"
#include "support/plan_view.h"

#include <math.h>

enum { SIDE = 240 };

static const cJSON *organic(Text mask, const char *query)
{
    const char *target = test_format("/maze?shape=organic&include=polygons&%s", query);
    return reply_document(mask.size ? api_post(mask, "%s", target) : api_get("%s", target));
}

static int count_of(const cJSON *maze, const char *member)
{
    return cJSON_GetArraySize(json_find(maze, member));
}

/* Of the cells and the dots, which lie in the middle of a rectangle `across` units wide. */
static double overlap(const cJSON *maze, Dots dots, Vector size)
{
    Vector bounds = vector_at(json_find(maze, "bounds"), 0);
    double best = 0;
    /* A widened part may have moved the rectangle within the bounds. */
    for (int shift = 0; shift < 4; shift++) {
        size_t count = (size_t)dots.width * dots.height, both = 0, either = 0;
        uint8_t *cells = task_zalloc(test_task(), count, 1);
        Vector origin = {shift % 2 * (bounds.x - size.x), shift < 2 ? 0 : bounds.y - size.y};
        paint_polygons(json_find(maze, "polygons"), origin, dots.width / size.x, dots.width,
                       dots.height, cells);
        unsigned layers = 0;
        for (size_t i = 0; i < count; i++) {
            layers |= cells[i];
            both += cells[i] && dots.values[i];
            either += cells[i] || dots.values[i];
        }
        cr_assert_eq(layers, 1, "cells overlap in %s", json_string(maze, "query"));
        best = fmax(best, (double)both / (double)either);
    }
    return best;
}

static double overlap_at_sixty_cells(Mask mask, const char *query)
{
    Dots whole = {mask.width, mask.height, .in_a_cell = 1};
    size_t area = 0;
    cr_assert(mask.draw(test_task(), &mask, &whole));
    for (size_t i = 0; i < (size_t)whole.width * whole.height; i++)
        area += whole.values[i];
    uint32_t w = (uint32_t)lround(mask.width * sqrt(60.0 / (double)area)),
             h = (w * mask.height - 1) / mask.width + 1;
    const cJSON *maze = organic(TEXT(""), test_format("%s&w=%u&h=%u&seed=1", query, w, h));
    cr_expect(count_of(maze, "cells") >= 45 && count_of(maze, "cells") <= 75, "%s has %d", query,
              count_of(maze, "cells"));
    cr_expect(disc_reaches_all(maze, 0.5), "%s", query);
    cr_expect_null(json_find(maze, "warnings"), "%s", query);
    Dots dots = {24 * w, 24 * h, .in_a_cell = 24};
    cr_assert(mask.draw(test_task(), &mask, &dots));
    return overlap(maze, dots, (Vector){w, h});
}

Test(organic, sixty_cells_cover_every_outline_and_word)
{
    static const char *const words[] = {"A", "HI", "MAZE", "QS8"};
    for (const Outline *outline = outlines; outline->name; outline++, task_end(test_task())) {
        double share = overlap_at_sixty_cells(outline_mask(outline, &shape_organic),
                                              test_format("outline=%s", outline->name));
        cr_expect_geq(share, 0.95, "%s: %.3f", outline->name, share);
    }
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        Mask mask;
        cr_assert(letters_mask(test_task(), text_of(words[i]), &mask));
        double share = overlap_at_sixty_cells(mask, test_format("letters=%s", words[i]));
        cr_expect_geq(share, 0.95, "%s: %.3f", words[i], share);
    }
}

/* How far a pixel is outside a blob with five lobes; negative inside. */
static double beyond_blob(double x, double y)
{
    return hypot(x - 120, y - 120) - 88 - 18 * sin(5 * atan2(y - 120, x - 120));
}

static bool in_blob(double x, double y)
{
    return beyond_blob(x, y) < 0;
}

static bool in_ring(double x, double y)
{
    return in_blob(x, y) && hypot(x - 120, y - 120) > 30;
}

static bool on_line(double x, double y)
{
    return in_blob(x, y) && (beyond_blob(x, y) > -3 || hypot(x - 100, y - 100) < 5);
}

static bool on_broken_line(double x, double y)
{
    return on_line(x, y) && (x > 120 || fabs(y - 120) > 2);
}

static bool on_framed_line(double x, double y)
{
    return on_line(x, y) || fabs(fmax(fabs(x - 120), fabs(y - 120)) - 116) < 1;
}

static bool in_tadpole(double x, double y)
{
    return hypot(x - 50, y - 120) < 45 ||
           (x > 50 && x < 230 && fabs(y - 120 - 20 * sin(x / 25)) < 0.8);
}

/* A binary PPM file. */
static Text picture_of(bool (*holds)(double x, double y), Color ink, Color ground)
{
    Buffer file = {.task = test_task()};
    buffer_printf(&file, "P6 %d %d 255\n", SIDE, SIDE);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            Color color = holds(x + 0.5, y + 0.5) ? ink : ground;
            buffer_append(&file, (uint8_t[]){color >> 16, color >> 8 & 255, color & 255}, 3);
        }
    }
    return buffer_text(&file);
}

static double overlap_with(const cJSON *maze, bool (*holds)(double x, double y), double w)
{
    Dots dots = {SIDE, SIDE, task_alloc(test_task(), SIDE, SIDE)};
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            dots.values[y * SIDE + x] = holds(x + 0.5, y + 0.5);
    return overlap(maze, dots, (Vector){w, w});
}

Test(organic, sixty_cells_cover_a_posted_picture_however_it_is_drawn)
{
    static const struct {
        bool (*drawn)(double x, double y), (*meant)(double x, double y);
        Color ink, ground;
    } cases[] = {
        {in_blob, in_blob, 0, 0xFFFFFF},        {in_ring, in_ring, 0, 0xFFFFFF},
        {in_ring, in_ring, 0xFFFFFF, 0},        {in_ring, in_ring, 0xFFE040, 0x102060},
        {on_line, in_blob, 0, 0xFFFFFF},        {on_line, in_blob, 0xFFFFFF, 0x203020},
        {on_broken_line, in_blob, 0, 0xFFFFFF}, {on_framed_line, in_blob, 0, 0xFFFFFF},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++, task_end(test_task())) {
        const cJSON *maze =
            organic(picture_of(cases[i].drawn, cases[i].ink, cases[i].ground), "w=12&seed=1");
        double share = overlap_with(maze, cases[i].meant, 12);
        cr_expect(share >= 0.97 && count_of(maze, "cells") < 75 && !json_find(maze, "warnings"),
                  "case %zu: %.3f", i, share);
    }
}

static bool in_disc(double x, double y)
{
    return hypot(x - 120, y - 120) < 101;
}

Test(organic, an_svg_line_drawing_is_filled_in)
{
    const cJSON *maze = organic(
        TEXT("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 240 240'><circle cx='120' "
             "cy='120' r='100' fill='none' stroke='#000' stroke-width='2'/></svg>"),
        "w=10&seed=1");
    cr_expect_geq(overlap_with(maze, in_disc, 10), 0.98);
}

Test(organic, an_icon_in_bold_lines_is_filled_in)
{
    const char *star = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><path "
                       "d='M12 2l3 6 7 1-5 5 1 7-6-3-6 3 1-7-5-5 7-1z' stroke='#000' "
                       "stroke-width='2' fill='%s'/></svg>";
    int cells[2];
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        cells[i] = cJSON_GetArraySize(json_find(
            organic(text_of(test_format(star, i ? "none" : "#000")), "w=12&seed=1"), "cells"));
    cr_expect_geq(10 * cells[1], 9 * cells[0]);
}

Test(organic, a_hair_of_a_tail_gets_a_corridor)
{
    for (int w = 8; w <= 32; w *= 2) {
        const cJSON *maze =
            organic(picture_of(in_tadpole, 0, 0xFFFFFF), test_format("w=%d&seed=1", w));
        double rightmost = 0;
        for (const cJSON *center = json_find(maze, "centers")->child; center; center = center->next)
            rightmost = fmax(rightmost, vector_at(center, 0).x);
        cr_expect(rightmost > w * 230.0 / SIDE - 1.2 && disc_reaches_all(maze, 0.5) &&
                      !json_find(maze, "warnings"),
                  "w=%d", w);
    }
}

/* Blots that overlap at random, and leave necks, slits and small holes. */
static Text ragged_mask(uint64_t seed)
{
    enum { WIDTH = 96, BLOTS = 90 };
    Random random = {seed};
    Buffer file = {.task = test_task()};
    buffer_printf(&file, "P5 %d %d 255\n", WIDTH, WIDTH);
    char *pixels = memset(buffer_reserve(&file, (size_t)WIDTH * WIDTH), -1, (size_t)WIDTH * WIDTH);
    for (int blot = 0; blot < BLOTS; blot++) {
        uint64_t draw = random_next(&random);
        int x = 10 + (int)random_high(draw, WIDTH - 20), y = 10 + (int)random_low(draw, WIDTH - 20),
            radius = 2 + blot % 7;
        for (int down = -radius; down <= radius; down++)
            for (int across = -radius; across <= radius; across++)
                if (across * across + down * down <= radius * radius)
                    pixels[(y + down) * WIDTH + x + across] = blot % 4 == 3 ? -1 : 0;
    }
    buffer_commit(&file, pixels + (size_t)WIDTH * WIDTH);
    return buffer_text(&file);
}

/*
 * A passage is usually a unit wide. Reading the maze back shows that its lines enclose its cells.
 */
Test(organic, no_passage_is_under_half_the_usual_width_in_a_ragged_mask)
{
    for (uint64_t seed = 0; seed < 12; seed++, task_end(test_task())) {
        const cJSON *maze =
            organic(ragged_mask(seed), test_format("w=%d&seed=%d", 8 + (int)seed, (int)seed));
        cr_expect(count_of(maze, "links") == count_of(maze, "cells") - 1 &&
                      disc_reaches_all(maze, 0.5),
                  "seed %d", (int)seed);
        const cJSON *read = reply_document(api_post(text_of(json_text(maze, "")), "/solve"));
        cr_expect_str_eq(json_text(read, "solution"), json_text(maze, "solution"));
    }
}

/* The sharpest bend where exactly two lines of wall meet, in degrees, away from the rim. */
static double sharpest_bend(const cJSON *maze)
{
    Vector bounds = vector_at(json_find(maze, "bounds"), 0),
           *ends = task_alloc(test_task(), 2 * (size_t)count_of(maze, "walls"), sizeof *ends);
    size_t count = 0;
    double sharpest = 0;
    for (const cJSON *wall = json_find(maze, "walls")->child; wall; wall = wall->next) {
        ends[count++] = vector_at(wall, 0);
        ends[count++] = vector_at(wall, 2);
    }
    for (size_t i = 0; i < count; i++) {
        Vector at = ends[i], before = ends[i ^ 1], after = at;
        size_t others = 0;
        for (size_t j = 0; j < count; j++) {
            if (j != i && ends[j].x == at.x && ends[j].y == at.y) {
                others++;
                after = ends[j ^ 1];
            }
        }
        double bend =
            atan2(after.y - at.y, after.x - at.x) - atan2(at.y - before.y, at.x - before.x);
        if (others == 1 && fmin(fmin(at.x, bounds.x - at.x), fmin(at.y, bounds.y - at.y)) > 0.2)
            sharpest = fmax(sharpest, fabs(remainder(bend, 2 * M_PI)) * 180 / M_PI);
    }
    return sharpest;
}

Test(organic, passages_are_about_a_unit_wide_and_walls_are_curves)
{
    const cJSON *maze = organic(TEXT(""), "size=24&seed=1");
    int even = 0;
    for (const cJSON *gap = json_find(maze, "gaps")->child; gap; gap = gap->next) {
        Vector from = vector_at(gap, 0), to = vector_at(gap, 2);
        even += fabs(hypot(to.x - from.x, to.y - from.y) - 1) < 0.3;
    }
    cr_expect_gt(even, 0.9 * count_of(maze, "gaps"), "%d", even);
    cr_expect(disc_reaches_all(maze, 0.55) && !disc_reaches_all(maze, 0.9));
    cr_expect_lt(sharpest_bend(maze), 45, "%.0f", sharpest_bend(maze));
    cr_expect_float_eq(count_of(maze, "cells"), 24 * 24, 30);
}
