/* The drawings are made by rsvg-convert, so that they owe nothing to our own writers. */
#include "support/photograph.h"
#include "support/programs.h"
#include "support/reading.h"

#include <png.h>

enum { WIDTH = 9, HEIGHT = 7 };

static const char *const rows[HEIGHT] = {"# #######", "#   #   #", "### # # #", "#   # # #",
                                         "# ### # #", "#     # #", "####### #"};
#define AS_TILES "#S#######/#   #   #/### # # #/#   # # #/# ### # #/#     # #/#######G#"
#define AS_CELLS "#########/#S  #   #/### # # #/#   # # #/# ### # #/#     #G#/#########"

static void append(png_structp png, png_bytep bytes, size_t size)
{
    buffer_append(png_get_io_ptr(png), bytes, size);
}

/* Any size but that of the maze gives a header without pixels. */
static Text encode(uint32_t width, uint32_t height, int type, int depth, int interlace)
{
    Buffer file = {.task = test_task()};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, append, NULL);
    png_set_IHDR(png, info, width, height, depth, type, interlace, 0, 0);
    bool indexed = type == PNG_COLOR_TYPE_PALETTE;
    if (indexed)
        png_set_PLTE(png, info, (png_color[]){{255, 255, 255}, {0, 0, 0}}, 2);
    png_write_info(png, info);
    png_set_packing(png);

    uint8_t pixels[HEIGHT][WIDTH * 8];
    png_bytep lines[HEIGHT];
    size_t bytes = depth == 16 ? 2 : 1, pixel = bytes * png_get_channels(png, info);
    for (size_t y = 0; y < HEIGHT; y++) {
        lines[y] = pixels[y];
        for (size_t i = 0; i < WIDTH * pixel; i++) {
            bool wall = rows[y][i / pixel] == '#';
            bool alpha = type & PNG_COLOR_MASK_ALPHA && i % pixel >= pixel - bytes;
            pixels[y][i] = indexed ? wall : (wall && !alpha ? 0 : UINT8_MAX);
        }
    }
    if (width == WIDTH) {
        png_write_image(png, lines);
        png_write_end(png, NULL);
    } else {
        png_write_chunk(png, (png_const_bytep) "IDAT", NULL, 0);
    }
    png_destroy_write_struct(&png, &info);
    return (Text){file.data, file.size};
}

Test(png, one_pixel_a_tile_in_every_colour_type_and_depth)
{
    static const struct {
        int type, least_depth, most_depth;
    } types[] = {{PNG_COLOR_TYPE_GRAY, 1, 16},
                 {PNG_COLOR_TYPE_PALETTE, 1, 8},
                 {PNG_COLOR_TYPE_GRAY_ALPHA, 8, 16},
                 {PNG_COLOR_TYPE_RGB, 8, 16},
                 {PNG_COLOR_TYPE_RGB_ALPHA, 8, 16}};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        for (int depth = types[i].least_depth; depth <= types[i].most_depth; depth *= 2)
            for (int interlace = 0; interlace < 2; interlace++)
                cr_expect_str_eq(
                    read_as_tiles(encode(WIDTH, HEIGHT, types[i].type, depth, interlace), ""),
                    AS_TILES, "type %d, depth %d", types[i].type, depth);
}

Test(png, the_declared_size_is_checked_before_decoding)
{
    expect_problem(api_post(encode(900000, 900000, PNG_COLOR_TYPE_GRAY, 1, 0), "/solve"), 413,
                   "maze_too_large", "900000 by 900000");
    Text whole = encode(WIDTH, HEIGHT, PNG_COLOR_TYPE_GRAY, 8, 0);
    expect_problem(api_post((Text){whole.data, whole.size - 30}, "/solve"), 422, "malformed_body",
                   "ends too soon");
}

/* A cell is 2 units wide, and the maze's corner is the origin. */
static Text draw(double scale, const char *ground, const char *stroke, const char *extra)
{
    const char *walls = "";
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 1 - y % 2; x < WIDTH; x += 2)
            if (rows[y][x] == '#')
                walls = test_format("%sM%d %d%c2", walls, x - x % 2, y - y % 2, y % 2 ? 'v' : 'h');
    const char *svg = test_format(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='-2 -1.5 13 11' width='13' height='11'>"
        "<path d='%s' stroke-linecap='square' %s/>%s</svg>",
        walls, stroke, extra);
    return run_command(test_format("rsvg-convert --zoom %g --background-color '%s'", scale, ground),
                       text_of(svg));
}

Test(png, a_scaled_drawing_is_read_as_cells)
{
    static const struct {
        const char *ground, *stroke, *extra;
    } looks[] = {
        {"white", "stroke='black' stroke-width='.1'", ""},
        {"white", "stroke='black' stroke-width='1'", ""},
        {"white", "stroke='#999' stroke-width='.3'", ""},
        {"transparent", "stroke='black' stroke-width='.2'", ""},
        {"black", "stroke='white' stroke-width='.2'", ""},
        {"#eee", "stroke='#520' stroke-width='.23'", ""},
        {"white", "stroke='navy' stroke-width='.3'",
         "<path d='M1 0v1h2v2H1v2h4V1h2v5' fill='none' stroke='blue' stroke-width='.6'/>"},
        {"beige", "stroke='navy' stroke-width='.4'", ""},
        {"white", "stroke='black' stroke-width='.2'",
         "<path d='M1 0v1h2v2H1v2h4V1h2v5' fill='none' stroke='red' stroke-width='.4'/>"},
        {"white", "stroke='black' stroke-width='.2'",
         "<text x='1' y='8.5' font-size='1.2'>Puzzle 7</text>"},
    };
    static const double scales[] = {10, 13.7, 31};
    for (size_t i = 0; i < COUNT_OF(looks); i++) {
        for (size_t j = 0; j < COUNT_OF(scales); j++) {
            Text png = draw(scales[j], looks[i].ground, looks[i].stroke, looks[i].extra);
            const char *read = read_as_tiles(png, "");
            cr_expect_str_eq(read, AS_CELLS, "look %zu at %g: %s", i, scales[j], read);
        }
    }
}

Test(png, a_solution_without_colour_is_not_taken_for_wall)
{
    const char *stroke = "stroke='black' stroke-width='.2'";
    const char *path = "<path d='M1 0v1h2v2H1v2h4V1h2v5' fill='none' stroke-width='.2' stroke";
    Text gray = draw(10, "white", stroke, test_format("%s='gray'/>", path));
    cr_expect_str_eq(read_as_tiles(gray, ""), AS_CELLS);
    Text black = draw(10, "white", stroke, test_format("%s='black'/>", path));
    cr_expect_eq(api_post(black, "/solve").status, 422);
}

Test(png, a_heatmap_hides_no_marker)
{
    for (unsigned seed = 0; seed < 60; seed++) {
        const char *query =
            test_format("/maze?size=%u&seed=%u&start=random&goal=farthest", 3 + seed % 6, seed);
        Reply picture = api_get("%s&format=png&heatmap=1&solution=%u", query, seed / 6 % 2);
        const cJSON *read = reply_document(api_post(reply_text(picture), "/solve"));
        cr_expect_str_eq(json_text(read, "solution.path"),
                         json_text(reply_document(api_get("%s", query)), "solution.path"), "%s",
                         query);
    }
}

Test(png, walls_as_light_as_the_margin_are_refused)
{
    /* Only the corridors show, and their two ends stick out through the unseen outer wall. */
    const char *corridors =
        "<path d='M1 0v5h2V1h2v6H1v6h2V9h2v6H1v2h4v1' fill='none' stroke='black' "
        "stroke-linecap='square' transform='scale(.5)'/>";
    expect_problem(api_post(draw(20, "white", "", corridors), "/solve"), 422, "ambiguous_body",
                   "not clear where");
}

Test(png, the_way_round_the_outside_is_no_solution)
{
    const char *stroke = "stroke='black' stroke-width='.2'";
    Text blocked = draw(10, "white", stroke, test_format("<path d='M4 4v2' %s/>", stroke));
    cr_expect_str_eq(json_string(reply_document(api_post(blocked, "/solve")), "outcome"),
                     "no_path");
}

Test(png, what_fits_no_lattice_is_followed_pixel_by_pixel)
{
    Text tilted = draw(20, "white", "stroke='black' stroke-width='.2' transform='rotate(4)'", "");
    const cJSON *read = reply_document(api_post(tilted, "/solve"));
    cr_expect_str_eq(json_string(read, "encoding"), "pixels");
    cr_expect_str_eq(json_string(read, "outcome"), "solved");
    expect_problem(api_post(draw(20, "white", "", ""), "/solve"), 422, "invalid_maze", "no walls");
}

/* Scattered blocks of two and three pixels, within an outer wall that has two doors. */
static Text irregular_pixels(void)
{
    Buffer svg = {.task = test_task()};
    buffer_put(&svg, "<svg xmlns='http://www.w3.org/2000/svg' width='120' height='120'><path d='"
                     "M0 0h120v2H0zM0 118h120v2H0zM0 4h2v116H0zM118 0h2v116h-2z");
    for (uint32_t i = 0, state = 1; i < 1500; i++) {
        state = state * 1664525 + 1013904223;
        unsigned side = 2 + i % 2;
        buffer_printf(&svg, "M%u %uh%uv%uh-%uz", 4 + (state >> 8) % 110, 4 + (state >> 20) % 110,
                      side, side, side);
    }
    buffer_put(&svg, "'/></svg>");
    return run_command("rsvg-convert --background-color white", buffer_text(&svg));
}

Test(png, no_wall_of_a_few_pixels_is_lost)
{
    const char *queries[] = {"", "start=0,2&goal=119,117", "wall=dark"};
    Text file = irregular_pixels();
    Bitmap bitmap = decode_picture(test_task(), file);
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        const cJSON *read = reply_document(api_post(file, "/solve?%s", queries[i])), *row = NULL,
                    *tile = NULL;
        cr_assert_eq(json_number(read, "width") * json_number(read, "height"),
                     bitmap_size(&bitmap));
        size_t at = 0, misread = 0;
        cJSON_ArrayForEach (row, json_find(read, "grid"))
            cJSON_ArrayForEach (tile, row)
                misread += tile->valueint != !bitmap.colors[at++];
        cr_expect(at == bitmap_size(&bitmap) && misread == 0, "%s: %zu", queries[i], misread);
    }
}

Test(png, naming_the_walls_makes_each_pixel_a_tile_if_no_lattice_fits)
{
    Text tilted = draw(20, "white", "stroke='black' stroke-width='.2' transform='rotate(4)'", "");
    const cJSON *read = reply_document(api_post(tilted, "/solve?wall=dark&grid=false"));
    cr_expect_str_eq(json_string(read, "encoding"), "tiles");
    cr_expect_eq(json_number(read, "width"), 13 * 20);
    cr_expect(strstr(json_text(read, "warnings"), "each pixel"));
}

Test(png, a_hole_in_a_mask_is_no_short_cut)
{
    static const char *const masks[][2] = {
        {"#####\n#####\n## ##\n#####\n#####\n", "start=2,1&goal=2,3"},
        {"######\n######\n##  ##\n##  ##\n######\n######\n", "start=1,2&goal=4,3"}};
    for (unsigned seed = 0; seed < 20; seed++) {
        Text mask = text_of(masks[seed % 2][0]);
        const char *query = test_format("/maze?seed=%u&%s", seed / 2, masks[seed % 2][1]);
        Reply picture = api_post(mask, "%s&format=png", query);
        cr_expect_str_eq(
            json_text(reply_document(api_post(reply_text(picture), "/solve")), "solution.path"),
            json_text(reply_document(api_post(mask, "%s", query)), "solution.path"), "%s", query);
    }
}

Test(png, an_end_that_is_given_far_from_a_grid_is_not_moved_to_it)
{
    static const char *const mazes[] = {"seed=1&size=5&pixels=600x150",
                                        "algorithm=dungeon&seed=5&size=15&cell=1"};
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        Reply picture = api_get("/maze?format=png&%s", mazes[i]);
        expect_problem(api_post(reply_text(picture), "/solve?start_pixel=0,0"), 422,
                       "uncertain_picture", "near the pixel [0, 0]");
    }
}
