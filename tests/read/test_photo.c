/* What is said about a picture without a grid. The drawings are made by rsvg-convert. */
#include "support/photograph.h"
#include "support/programs.h"

/*
 * Cells are 40 pixels, and the corner is at 60,60. The way in is at the top left, and the way out
 * at the bottom right; it winds along all five rows. The last wall is drawn by each test.
 */
#define WALLS "M1 0H6V5M5 5H0V0M0 1H5M1 2H6M1 4H6M0 3H2M3 3H5"
#define LAST_WALL "<path d='M2 3H3'/>"
#define WHOLE_ROUTE 1000

/* The whole maze, with a third gap in its left side. */
#define THREE_GAPS "M1 0H6V5M5 5H0V3M0 2V0M0 1H5M1 2H6M1 4H6M0 3H5"

static Text draw_on(const char *paper, const char *ink, const char *walls, const char *extra)
{
    const char *svg = test_format("<svg xmlns='http://www.w3.org/2000/svg' width='360' "
                                  "height='320'><g fill='none' stroke='%s' "
                                  "stroke-width='.1' transform='rotate(1.5 180 160) translate(60 "
                                  "60) scale(40)'><path d='%s'/>",
                                  ink, walls);
    return run_command(test_format("rsvg-convert --background-color '%s'", paper),
                       text_of(test_format("%s%s</g></svg>", svg, extra)));
}

static Text draw(const char *extra)
{
    return draw_on("white", "black", WALLS, extra);
}

static const cJSON *answer_to(Text picture, const char *query)
{
    return reply_document(api_post(picture, "/solve?%s", query));
}

static void expect_near(const cJSON *node, const char *path, double x, double y)
{
    const cJSON *pixel = json_find(node, path);
    cr_expect_lt(hypot(json_number(pixel, "0") - x, json_number(pixel, "1") - y), 26, "%s is %s",
                 path, json_text(node, path));
}

static void expect_doubt(Reply reply, const char *reason, double x, double y)
{
    expect_problem(reply, 422, "uncertain_picture", "pixel");
    cr_expect_str_eq(json_string(reply_json(reply), "reason"), reason);
    expect_near(reply_json(reply), "pixel", x, y);
}

static void expect_warning(const cJSON *answer, const char *words)
{
    cr_expect(strstr(json_text(answer, "warnings"), words), "%s", json_text(answer, "warnings"));
}

Test(photo, the_document_is_in_pixels)
{
    const cJSON *answer = answer_to(draw(LAST_WALL), "");
    cr_expect_str_eq(json_string(answer, "encoding"), "pixels");
    cr_expect_str_eq(json_text(answer, "grid"), "absent");
    cr_expect_str_eq(json_text(answer, "warnings"), "absent");
    cr_expect_eq(json_number(answer, "width"), 360);
    cr_expect_eq(json_number(answer, "picture.height"), 320);
    cr_expect_str_eq(json_text(answer, "solution.path"), json_text(answer, "picture.path"));
    cr_expect_eq(json_number(answer, "solution.steps") + 1,
                 cJSON_GetArraySize(json_find(answer, "picture.path")));
    cr_expect_str_eq(json_text(answer, "solution.shortest"), "false");
    cr_expect_gt(json_number(answer, "solution.cost"), WHOLE_ROUTE);
    expect_near(answer, "start", 82, 60);
    expect_near(answer, "picture.goal", 277, 260);
}

Test(photo, walls_may_be_light_or_coloured)
{
    static const char *const looks[][2] = {
        {"black", "white"}, {"white", "gold"}, {"#0a0", "#f44"}, {"white", "#ccc"}};
    for (size_t i = 0; i < COUNT_OF(looks); i++)
        cr_expect_gt(json_number(answer_to(draw_on(looks[i][0], looks[i][1], WALLS, LAST_WALL), ""),
                                 "solution.cost"),
                     WHOLE_ROUTE, "look %zu", i);
}

Test(photo, green_or_an_arrow_gives_the_direction)
{
    static const char *const marks[] = {
        "<circle cx='5.5' cy='4.5' r='.25' fill='green' stroke='none'/>",
        "<path d='M5.5 5.2l.3 .4h-.22v.6h-.16v-.6h-.22z' fill='black' stroke='none'/>",
        "<path d='M.5 -1.2l.3 .4h-.22v.6h-.16v-.6h-.22z' fill='red' stroke='none'/>"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        expect_near(answer_to(draw(test_format(LAST_WALL "%s", marks[i])), ""), "start", 277, 250);
}

Test(photo, an_end_on_a_wall_moves_to_a_corridor_and_one_outside_is_walked_from)
{
    Text picture = draw(LAST_WALL);
    const cJSON *answer = answer_to(picture, "start_pixel=82,25&goal_pixel=178,260");
    cr_expect_str_eq(json_text(answer, "start"), "[82,25]");
    cr_expect_gt(json_number(answer, "solution.cost"), 0.9 * WHOLE_ROUTE);
    expect_near(answer, "goal", 178, 245);
    expect_near(answer_to(picture, "start_pixel=277,255"), "goal", 82, 60);
    expect_problem(api_post(picture, "/solve?goal_pixel=900,5"), 422, "invalid_endpoint",
                   "360 by 320");
    expect_problem(api_post(picture, "/solve?goal_pixel=9"), 400, "invalid_parameter", "pixels");
    expect_problem(api_post(picture, "/solve?goal_pixel=9,9&goal=1,1"), 400,
                   "conflicting_parameters", "Keep one");
}

Test(photo, unclear_ends_are_refused_with_candidates_that_work)
{
    Text picture = draw_on("white", "black", THREE_GAPS, "");
    Reply reply = api_post(picture, "/solve");
    expect_problem(reply, 422, "ambiguous_body", "start_pixel=x,y");
    const cJSON *list = json_find(reply_json(reply), "candidates");
    cr_assert_eq(cJSON_GetArraySize(list), 3);
    expect_near(list, "1", 60, 157);
    const char *ends =
        test_format("start_pixel=%g,%g&goal_pixel=%g,%g", json_number(list, "0.0"),
                    json_number(list, "0.1"), json_number(list, "2.0"), json_number(list, "2.1"));
    cr_expect_gt(json_number(answer_to(picture, ends), "solution.cost"), WHOLE_ROUTE);
}

Test(photo, unclear_ends_are_offered_as_choices)
{
    static const struct {
        const char *query;
        Spot starts[2], goals[2];
    } cases[] = {
        {"", {{82, 60}, {82, 60}}, {{60, 157}, {277, 260}}},
        {"start_pixel=277,255", {{277, 260}, {277, 260}}, {{82, 60}, {60, 157}}},
        {"goal_pixel=82,65", {{60, 157}, {277, 260}}, {{82, 60}, {82, 60}}},
    };
    Text picture = draw_on("white", "black", THREE_GAPS, "");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const cJSON *choices =
            json_find(reply_json(api_post(picture, "/solve?%s", cases[i].query)), "choices");
        cr_assert_eq(cJSON_GetArraySize(choices), 2, "%s", cases[i].query);
        for (int choice = 0; choice < 2; choice++) {
            const char *query = json_string(cJSON_GetArrayItem(choices, choice), "query");
            const cJSON *answer = answer_to(picture, test_format("%s&%s", query, cases[i].query));
            cr_expect_str_eq(json_string(answer, "outcome"), "solved");
            expect_near(answer, "start", cases[i].starts[choice].x, cases[i].starts[choice].y);
            expect_near(answer, "goal", cases[i].goals[choice].x, cases[i].goals[choice].y);
        }
    }
}

Test(photo, an_end_far_from_the_maze_is_not_moved_there)
{
    Text small =
        run_command("rsvg-convert --page-width 900 --page-height 800 --background-color white",
                    reply_text(api_post(draw(LAST_WALL), "/solve?format=svg&solution=false")));
    expect_doubt(api_post(small, "/solve?start_pixel=82,70&goal_pixel=800,700"), "end_off_corridor",
                 800, 700);
}

Test(photo, the_outside_is_no_solution)
{
    Reply reply =
        api_post(draw("<path d='M2 3H6'/>"), "/solve?start_pixel=82,70&goal_pixel=277,250");
    expect_problem(reply, 422, "uncertain_picture", "barred");
    cr_expect_float_eq(json_number(reply_json(reply), "pixel.1"), 180, 8);
}

Test(photo, a_flawed_wall_is_gone_round_or_else_passed_only_by_choice)
{
    static const struct {
        const char *flaw, *reason;
    } cases[] = {{"<path d='M2 3h.4m.22 0H3'/>", "route_through_crack"},
                 {"<path d='M2 3H3' stroke='#aaa'/>", "route_barred"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        cr_expect_gt(json_number(answer_to(draw(cases[i].flaw), ""), "solution.cost"), WHOLE_ROUTE);
        Text closed = draw(test_format("%s<path d='M5 3H6'/>", cases[i].flaw));
        Reply reply = api_post(closed, "/solve");
        expect_doubt(reply, cases[i].reason, 160, 180);
        const cJSON *answer = answer_to(closed, json_string(reply_json(reply), "choices.0.query"));
        cr_expect_lt(json_number(answer, "solution.cost"), 0.9 * WHOLE_ROUTE);
    }
}

Test(photo, what_is_no_maze_is_refused)
{
    const char *lattice = "";
    for (int line = 0; line <= 12; line++)
        lattice = test_format("%sM%g 0v6M0 %gh6", lattice, line / 2.0, line / 2.0);
    const Text pictures[] = {draw_on("white", "black", "", ""),
                             draw_on("white", "black", lattice, ""),
                             draw_on("white", "black", "", "<circle cx='3' cy='2' r='2'/>")};
    for (size_t i = 0; i < COUNT_OF(pictures); i++)
        expect_problem(
            api_post(pictures[i], "/solve?input=photo&start_pixel=90,90&goal_pixel=200,200"), 422,
            "invalid_maze", "no maze");
}

Test(photo, our_own_pictures_of_every_shape_are_solved)
{
    static const char *const shapes[] = {"hex", "polar", "triangle"};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        const cJSON *answer = answer_to(
            reply_text(api_get("/maze?shape=%s&size=6&seed=1&format=png", shapes[i])), "");
        cr_expect_str_eq(json_string(answer, "outcome"), "solved");
        cr_expect_str_eq(json_string(answer, "input.start"), "marker");
        cr_expect_str_eq(json_text(answer, "warnings"), "absent", "%s: %s", shapes[i],
                         json_text(answer, "warnings"));
    }
}

Test(photo, a_grid_has_pixels_too)
{
    Text picture = reply_text(api_get("/maze?size=5&seed=1&cell=20&wall_width=2&format=png"));
    const cJSON *marked = answer_to(picture, ""), *tiles = answer_to(picture, "encoding=tiles");
    double x = json_number(marked, "picture.start.0"), y = json_number(marked, "picture.start.1");
    Bitmap bitmap = decode_picture(test_task(), picture);
    cr_expect_eq(bitmap.colors[(size_t)y * bitmap.width + (size_t)x], 0x16A34A);
    cr_expect_str_eq(json_text(tiles, "picture.path"), json_text(marked, "picture.path"));
    const cJSON *pointed = answer_to(picture, test_format("start_pixel=%g,%g", x + 43, y + 17));
    cr_expect_str_eq(json_text(pointed, "start"), "[2,1]");
    cr_expect_str_eq(json_string(answer_to(picture, "input=photo"), "encoding"), "pixels");
}

Test(photo, the_overlay_is_the_picture_with_the_route_on_it)
{
    Text picture = draw(LAST_WALL);
    Bitmap before = decode_picture(test_task(), picture);
    Text svg = reply_text(api_post(picture, "/solve?format=svg&path_color=ff00ff"));
    const Text overlays[] = {
        reply_text(api_post(picture, "/solve?format=png&overlay=true&path_color=ff00ff")),
        run_command("rsvg-convert", svg)};
    for (size_t i = 0; i < COUNT_OF(overlays); i++) {
        Bitmap after = decode_picture(test_task(), overlays[i]);
        cr_assert_eq(bitmap_size(&after), bitmap_size(&before));
        size_t on_route = 0, on_wall = 0;
        for (size_t at = 0; at < bitmap_size(&before); at++) {
            on_route += after.colors[at] == 0xFF00FF;
            on_wall += before.colors[at] == 0 && after.colors[at] != 0;
        }
        cr_expect_gt(on_route / 2, WHOLE_ROUTE);
        cr_expect_eq(on_wall, 0);
    }
    Text listing =
        run_command("pdfimages -list -", reply_text(api_post(picture, "/solve?format=pdf")));
    cr_expect(text_contains(listing, TEXT("360   320")));
}

Test(photo, parameters_without_a_meaning_are_said_to_have_none)
{
    expect_warning(answer_to(draw(LAST_WALL), "stats=true"), "stats has no effect");
    expect_warning(answer_to(draw(LAST_WALL), "overlay=true"), "overlay has no effect");
    expect_warning(answer_to(TEXT("S  \n## \nG  \n"), "start_pixel=1,1"),
                   "start_pixel has no effect");
    expect_problem(api_post(draw(LAST_WALL), "/solve?format=text"), 400, "conflicting_parameters",
                   "square");
}

Test(photo, any_allocation_may_fail)
{
    Text picture =
        run_command("rsvg-convert --zoom 0.3",
                    reply_text(api_post(draw(LAST_WALL), "/solve?format=svg&solution=false")));
    for (long count = 0;; count++) {
        fail_allocation_after(count);
        Reply reply = api_post(picture, "/solve?format=png&input=photo");
        if (!fail_allocation_after(-1)) {
            cr_expect_eq(reply.status, 200, "%s", reply.body);
            cr_expect_gt(count, 50);
            break;
        }
        cr_assert(reply.status == 503 || reply.status == 200, "%ld: %s", count, reply.body);
    }
}
