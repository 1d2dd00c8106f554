/* Maps as ROS saves them: their pictures, their YAML, and places in metres. */
#include "support/pictures.h"
#include "support/programs.h"
#include "support/reading.h"

#include <png.h>

/* A bar of wall with unknown space at its foot, and a pixel that an editor has made white. */
#define ROOM "P2 5 3 255 254 255 0 254 254  254 254 205 254 254  254 254 254 254 254\n"
#define FRAME "resolution=0.05&origin=-0.1,1&units=metres"
#define YAML "image: room.pgm\nresolution: 0.05\norigin:\n- -0.1\n- 1\n- 0\nnegate: 0\n"

static const cJSON *answer(const char *body, const char *query)
{
    return reply_document(api_post(text_of(body), "/solve?%s", query));
}

/* Each pixel is a grey and an opacity. */
static Text png_of(uint32_t width, uint32_t height, const uint8_t *pixels)
{
    png_image image = {.version = PNG_IMAGE_VERSION, width, height, PNG_FORMAT_GA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *bytes = task_alloc(test_task(), size, 1);
    cr_assert(png_image_write_to_memory(&image, bytes, &size, 0, pixels, 0, NULL));
    return (Text){bytes, size};
}

Test(robot_maps, are_known_though_they_were_edited)
{
    expect_read(ROOM, "", "occupancy", "S #  /  #  /    G");
    expect_read("P2 3 2 255 255 205 255 255 0 255\n", "", "occupancy", "S# / #G");
    expect_read("P2\n# Cartographer map; 0.05 m/pixel\n3 2 255 240 128 231 250 222 245\n", "",
                "occupancy", "S# /  G");
    static const uint8_t pixels[] = {254, 255, 205, 255, 254, 255, 254, 255, 254, 254, 254, 255};
    cr_expect_str_eq(read_as_tiles(png_of(3, 2, pixels), ""), "S# / #G");

    const char *block = "P2 40 3 255";
    for (int i = 0; i < 120; i++)
        block = test_format("%s %d", block, i == 60 ? 0 : 255);
    cr_expect_eq(
        json_number(answer(test_format("%s\n", block), "start=0,1&goal=39,1"), "solution.cost"),
        41);
}

Test(robot_maps, have_thresholds_and_modes)
{
    const char *greys = "P2 7 1 255 255 204 150 89 10 0 255\n";
    static const char *const cases[][2] = {
        {"mode=trinary", "S#####G"},
        {"free_thresh=0.2", "S ####G"},
        {"mode=scale", "S  ###G"},
        {"unknown=floor&occupied_thresh=0.97", "S    #G"},
        {"negate=1&start=4,0&goal=5,0", "####SG#"},
        {"mode=raw&start=4,0&goal=5,0", "####SG#"},
        {"mode=raw&unknown=floor", "S  #  G"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_read(greys, cases[i][0], "occupancy", cases[i][1]);
    expect_read("[[0,30,0]]", "free_thresh=0.3", "occupancy", "S G");
    expect_notice(ROOM, "free_thresh=0.25", "unknown_as_free");
}

Test(robot_maps, do_not_end_at_stray_rays)
{
    const char *rays =
        "P2 5 4 255 205 254 205 205 205  0 254 254 0 0  0 254 254 254 254  0 0 0 0 0\n";
    cr_expect_str_eq(
        json_string(expect_unread(rays, "", "ambiguous_body", "robot's map"), "reason"),
        "map_has_no_ends");
    expect_unread(rays, "start=1,1", "ambiguous_body", "where to go");
    expect_unread("-1 0 -1 -1\n100 0 0 0\n100 100 100 100", "input=occupancy", "ambiguous_body",
                  "robot's map");
}

Test(robot_maps, take_and_give_metres)
{
    const cJSON *reply = answer(ROOM, FRAME "&start=-0.05,1.1&goal=0.06,1.14&moves=8");
    cr_expect_str_eq(json_text(reply, "solution.path"), "[[1,0],[1,1],[2,2],[3,1],[3,0]]");
    cr_expect_str_eq(
        json_text(reply, "world"),
        "{\"start\":[-0.025,1.125],\"goal\":[0.075,1.125],\"path\":[[-0.025,1.125],[-0.025,1.075],"
        "[0.025,1.025],[0.075,1.075],[0.075,1.125]],\"length\":0.241421}");
    cr_expect_null(json_find(reply, "warnings"));

    reply = answer(
        ROOM,
        "resolution=1&origin=10,0,1.5707963&units=meters&start=7.5,0.5&goal=9.5,4.5&via=7.5,3.5");
    cr_expect_str_eq(json_text(reply, "start"), "[0,0]");
    cr_expect_str_eq(json_text(reply, "via"), "[[3,0]]");
    cr_expect_str_eq(json_text(reply, "world.goal"), "[9.5,4.5]");
    cr_expect_eq(
        json_number(answer("[[0,0]]", FRAME "&start=-0.1,1&goal=-0.05,1&radius=0.15"), "radius"),
        3);

    reply = answer("{\"maze\":[[0,0,100]],\"queries\":[{\"start\":[-0.1,1],\"goal\":{\"x\":-0.01,"
                   "\"y\":1}},{\"start\":[0,1],\"goal\":[0,1]}]}",
                   FRAME "&path=false");
    cr_expect_eq(json_number(reply, "results.0.world.length"), 0.05);
    cr_expect_str_eq(json_string(reply, "results.1.error.reason"), "place_not_free");
}

Test(robot_maps, refuse_metres_that_do_not_fit)
{
    expect_unread(ROOM, FRAME "&start=5,5&goal=0,1", "invalid_endpoint", "-0.1, 1 and 0.15, 1.15");
    static const char *const cases[][3] = {
        {"start=-1,0.5", "invalid_parameter", "counted from 0,0"},
        {"via=0,0;0.5,1", "invalid_parameter", "counted from 0,0"},
        {"units=metres", "conflicting_parameters", "needs resolution"},
        {FRAME "&input=png", "conflicting_parameters", "input=png"},
        {FRAME "&start=0,1,2", "invalid_parameter", "two numbers"},
        {FRAME "&start=0,1&goal=0,1&radius=600", "limit_exceeded", "12000 tiles"},
        {"resolution=0", "invalid_parameter", "at least"},
        {"origin=1", "invalid_parameter", "x,y,yaw"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_problem(api_post(TEXT(ROOM), "/solve?%s", cases[i][0]), 400, cases[i][1],
                       cases[i][2]);
    cr_expect_str_eq(json_text(reply_document(api_get("/maze?via=1,2&" FRAME)), "via"), "[[1,2]]");
    expect_problem(api_post(TEXT("{\"route\":\"E\"}"), "/verify?seed=1&via=0.5,1&" FRAME), 400,
                   "conflicting_parameters", "only a robot's map");
    expect_problem(api_get("/maze?start=0.5,1&units=metres"), 400, "invalid_parameter", "x,y");
}

Test(robot_maps, yaml_alone_is_told_what_to_send)
{
    const cJSON *problem = expect_unread(YAML, "", "invalid_maze", "\"room.pgm\"");
    cr_expect_str_eq(json_string(problem, "expected"), "resolution=0.05&origin=-0.1,1,0&negate=0");
    expect_unread("image: \"a b.png\" # quoted\nresolution: 0.1\nmode: \"raw\"\n", "",
                  "invalid_maze", "\"a b.png\"");
    cr_expect_eq(
        json_number(expect_unread("image: a\nresolution: ]\n", "", "malformed_body", "YAML"),
                    "line"),
        2);
}

Test(robot_maps, yaml_brings_its_picture_at_the_command_line)
{
    const char *script =
        "folder=$(mktemp -d); trap 'rm -rf $folder' EXIT; cat >$folder/room.yaml\n"
        "echo '" ROOM "' >$folder/room.pgm\n"
        "'" MAZED_PROGRAM "' solve $folder/room.yaml units=metres origin=0,0 start=0,0 goal=0.2,0";
    const cJSON *reply = reply_json((Reply){.body = run_command(script, TEXT(YAML)).data});
    cr_expect_str_eq(json_text(reply, "world.goal"), "[0.225,0.025]");
    cr_expect_null(json_find(reply, "warnings"));
}

Test(robot_maps, that_are_large_show_a_bold_route_on_their_own_greys)
{
    enum { WIDTH = 1000, HEIGHT = 20 };
    Buffer pgm = {.task = test_task()};
    buffer_printf(&pgm, "P5 %d %d 255\n", WIDTH, HEIGHT);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        buffer_put(&pgm, i < WIDTH ? "\xCD" : "\xFE");
    Raster picture = rasterize(
        api_post(buffer_text(&pgm), "/solve?start=5,10&goal=990,10&format=png&path_color=0000ff"));
    cr_assert_eq(picture.width, WIDTH);
    cr_expect_eq(color_at(picture, 500, 0), 0xCDCDCD);
    for (uint32_t y = 9; y <= 11; y++)
        cr_expect_eq(color_at(picture, 500, y), 0x0000FF);
}
