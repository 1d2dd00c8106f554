/*
 * Our own drawings, posted back. Saving one again drops the note by which a PNG of ours says that
 * it has bridges, floors or locks, so that only its pixels can tell.
 */
#include "base/random.h"
#include "image/codecs/jpeg_encoder.h"
#include "image/codecs/png_encoder.h"
#include "support/photograph.h"

#define PICK(random, array) ((array)[random_below(random, COUNT_OF(array))])

static Bitmap draw(const char *query, bool solved)
{
    return decode_picture(test_task(),
                          reply_text(api_get("/maze?format=png&%s&solution=%d", query, solved)));
}

static Text saved_again(Bitmap bitmap, bool as_jpeg)
{
    Buffer file = {.task = test_task()};
    Raster raster = raster_of_bitmap(&bitmap);
    cr_assert(as_jpeg ? jpeg_encode(test_task(), &bitmap, 90, &file)
                      : png_encode(test_task(), &raster, &file));
    return buffer_text(&file);
}

/* Whether any of the first is farther than `reach` from all of the second. */
static bool strays(Plane one, Plane other, double reach)
{
    Distances distances;
    cr_assert(distances_measure(test_task(), other, false, &distances));
    for (size_t i = 0; i < plane_size(one); i++)
        if (one.values[i] && distance_at(&distances, i) > reach)
            return true;
    return false;
}

/* The true route is where the picture with its solution differs from the one without. */
static bool is_true_route(const cJSON *path, Bitmap bare, Bitmap solved, unsigned cell)
{
    Plane truth = plane_create(test_task(), bare.width, bare.height);
    Plane found = plane_create(test_task(), bare.width, bare.height);
    for (size_t i = 0; i < plane_size(truth); i++)
        truth.values[i] = bare.colors[i] != solved.colors[i];
    for (const cJSON *pixel = path->child; pixel && pixel->next; pixel = pixel->next) {
        Spot from = {json_number(pixel, "0"), json_number(pixel, "1")};
        Spot to = {json_number(pixel->next, "0"), json_number(pixel->next, "1")};
        for (int step = 0, steps = (int)spot_distance(from, to) + 1; step <= steps; step++)
            found.values[plane_index(found, spot_between(from, to, (double)step / steps))] = 1;
    }
    return !strays(truth, found, 0.9 * cell) && !strays(found, truth, 1.2 * cell);
}

/* Returns how many are refused. None may be answered wrongly. */
static unsigned count_refused(const char *const *kinds, size_t kind_count, unsigned rounds,
                              unsigned least_cell)
{
    static const char *const styles[] = {"",
                                         "ink=black",
                                         "heatmap=true",
                                         "look=round",
                                         "look=sketch",
                                         "markers=arrows",
                                         "markers=words"};
    Random random = {kind_count};
    unsigned refused = 0;
    for (unsigned seed = 0; seed < rounds; seed++) {
        unsigned cell = least_cell + 4 * random_below(&random, 3);
        unsigned size = 6 + random_below(&random, 4), tenths = 1 + random_below(&random, 3);
        const char *query =
            test_format("seed=%u&size=%u&cell=%u&wall_width=%u&%s&%s", seed, size, cell,
                        (cell * tenths + 5) / 10, kinds[seed % kind_count], PICK(&random, styles));
        Bitmap bare = draw(query, false);
        Reply reply = api_post(saved_again(bare, seed / kind_count % 2), "/solve?grid=false");
        refused += reply.status == 422;
        cr_expect(reply.status == 422 ||
                      is_true_route(json_find(reply_document(reply), "picture.path"), bare,
                                    draw(query, true), cell),
                  "%s", query);
    }
    return refused;
}

Test(own_pictures, are_solved_once_saved_again)
{
    static const char *const kinds[] = {"shape=square", "shape=hex",     "shape=triangle",
                                        "shape=polar",  "shape=upsilon", "outline=heart"};
    cr_expect_leq(count_refused(kinds, COUNT_OF(kinds), 42, 16), 1);
}

Test(own_pictures, with_bridges_floors_or_locks_are_not_solved_as_if_they_had_none)
{
    static const char *const kinds[] = {"weave=80", "levels=2", "locks=2",
                                        "locks=2&shape=triangle"};
    cr_expect_gt(count_refused(kinds, COUNT_OF(kinds), 24, 24), 12);
}

Test(own_pictures, come_back_as_the_same_grid_with_the_same_ends)
{
    static const char *const queries[] = {
        "algorithm=cave&size=601&seed=2",
        "algorithm=dungeon&size=9&seed=5",
        "algorithm=dungeon&size=15&seed=5",
        "algorithm=dungeon&size=25&seed=1&ink=black",
        "algorithm=cave&size=21&seed=2&ink=black",
        "size=10&seed=1&ink=black&start=9,9&goal=3,2",
        "size=12&seed=1&ink=black&cell=12",
        "size=12&seed=2&ink=black&cell=32&wall_width=14",
        "size=9&seed=1&start=8,8&goal=0,0&markers=words",
        "size=9&seed=1&start=8,8&goal=0,0&markers=words&ink=black",
    };
    static const char *const members[] = {"width", "height", "start", "goal", "solution.steps"};
    for (size_t i = 0; i < 2 * COUNT_OF(queries); i++) {
        const char *query = queries[i / 2];
        const cJSON *made = reply_document(api_get("/maze?grid=false&%s", query));
        Reply picture = api_get("/maze?format=png&%s&solution=%zu", query, i % 2);
        const cJSON *read = reply_json(api_post(reply_text(picture), "/solve?grid=false"));
        for (size_t member = 0; member < COUNT_OF(members); member++)
            cr_expect_str_eq(json_text(read, members[member]), json_text(made, members[member]),
                             "%s of %s&solution=%zu", members[member], query, i % 2);
    }
}

Test(own_pictures, can_be_solved_between_other_ends_and_over_their_markers)
{
    static const char *const queries[] = {"size=6", "size=6&ink=black", "size=6&cell=6",
                                          "algorithm=dungeon&size=15&cell=6", "size=6&shape=hex"};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const cJSON *whole = reply_document(api_get("/maze?seed=1&%s", queries[i]));
        const char *maze = test_format("/maze?format=png&seed=1&%s", queries[i]);
        const cJSON *ends = json_find(
            reply_document(api_post(reply_text(api_get("%s", maze)), "/solve")), "picture");
        Text inner = reply_text(api_get(
            "%s&start=%g,%g&goal=%g,%g", maze, json_number(whole, "solution.path.2.0"),
            json_number(whole, "solution.path.2.1"), json_number(whole, "solution.path.5.0"),
            json_number(whole, "solution.path.5.1")));
        Reply by_pixels = api_post(inner, "/solve?start_pixel=%g,%g&goal_pixel=%g,%g",
                                   json_number(ends, "start.0"), json_number(ends, "start.1"),
                                   json_number(ends, "goal.0"), json_number(ends, "goal.1"));
        cr_expect_eq(by_pixels.status, 200, "%s: %s", queries[i], by_pixels.body);
        if (strstr(queries[i], "hex"))
            continue;
        Reply by_points = api_post(inner, "/solve?start=%g,%g&goal=%g,%g",
                                   json_number(whole, "start.0"), json_number(whole, "start.1"),
                                   json_number(whole, "goal.0"), json_number(whole, "goal.1"));
        cr_expect_str_eq(json_text(reply_json(by_points), "solution.steps"),
                         json_text(whole, "solution.steps"), "%s: %s", queries[i], by_points.body);
    }
}

Test(own_pictures, with_a_detour_drawn_on_them_come_back_as_the_same_grid)
{
    static const char *const queries[] = {
        "seed=0&size=39x2&algorithm=aldous-broder&braid=100&solver=dfs",
        "seed=338&size=27x4&algorithm=kruskal&braid=100&solver=dfs&start=random&goal=random",
        "seed=417&size=39x10&algorithm=prim&braid=30&solver=wall-follower",
        "seed=273&size=22x20&algorithm=division&braid=100&solver=dfs",
        "seed=248&size=6x19&algorithm=dungeon&solver=dfs&heatmap=true&cell=20",
    };
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        Reply picture = api_get("/maze?format=png&solution=true&%s", queries[i]);
        cr_expect_str_eq(json_text(reply_json(api_post(reply_text(picture), "/solve")), "grid"),
                         json_text(reply_document(api_get("/maze?%s", queries[i])), "grid"), "%s",
                         queries[i]);
    }
}
