/* Wide corridors, openings, Tiled maps, and the pictures of chunks. */
#include "support/pictures.h"

Test(maps, corridors_are_wide_and_openings_open)
{
    const cJSON *wide =
        reply_document(api_get("/maze?w=2&h=1&encoding=tiles&corridor=3&openings=true"));
    cr_expect_str_eq(json_text(wide, "grid"), "[[1,0,0,0,1,1,1,1,1],[1,0,0,0,0,0,0,0,1],[1,0,0,0,0,"
                                              "0,0,0,1],[1,0,0,0,0,0,0,0,1],[1,1,1,1,1,0,0,0,1]]");
    cr_expect_str_eq(json_text(wide, "solution.path"), "[[2,2],[3,2],[4,2],[5,2],[6,2]]");
    cr_expect_str_eq(api_get("/maze?w=2&h=1&format=text&openings=true").body,
                     "# ###\n#S.G#\n### #\n");
    cr_expect_str_eq(
        json_text(reply_document(api_get("/maze?w=1&h=1&format=tiled&corridor=2&openings=true")),
                  "layers.0.data"),
        "[1,0,0,1,1,0,0,1,1,0,0,1,1,0,0,1]");
    expect_problem(api_get("/maze?size=500&encoding=tiles&corridor=16"), 400, "limit_exceeded",
                   "tiles");
}

Test(maps, have_the_walls_and_the_endpoints)
{
    const cJSON *map = reply_document(api_post(TEXT("[[0,1,1],[0,0,0]]"), "/solve?format=tiled"));
    cr_expect_str_eq(json_text(map, "layers.0.data"), "[0,1,1,0,0,0]");
    cr_expect_str_eq(json_string(map, "layers.1.objects.1.name"), "goal");
    cr_expect(json_number(map, "layers.1.objects.1.x") == 32 &&
              json_number(map, "layers.1.objects.1.y") == 16);
    cr_expect_str_eq(json_text(map, "layers.1.objects.2.polyline.1"), "{\"x\":8,\"y\":24}");
    cr_expect_str_eq(api_get("/web/%s", json_string(map, "tilesets.0.image")).type, "image/png");
}

Test(maps, the_floor_comes_last_and_only_walls_collide)
{
    const cJSON *map =
        reply_document(api_get("/maze?w=1&h=1&format=tiled&floor_layer=true&tile_size=32"));
    cr_expect_str_eq(json_string(map, "layers.1.name"), "markers");
    cr_expect_str_eq(json_text(map, "layers.2.data"), "[0,0,0,0,2,0,0,0,0]");
    cr_expect_eq(json_number(map, "layers.1.objects.0.x"), 32);
    cr_expect(cJSON_IsTrue(json_find(map, "tilesets.0.tiles.0.properties.0.value")) &&
              cJSON_IsFalse(json_find(map, "tilesets.1.tiles.0.properties.0.value")));
}

Test(maps, a_hex_map_is_walled_and_its_solution_runs_on_floor)
{
    const cJSON *map = reply_document(
                    api_get("/maze?shape=hex&size=7&seed=2&format=tiled&floor_layer=true")),
                *point = NULL, *last = NULL;
    const cJSON *floor = json_find(map, "layers.2.data");
    int count = 0;
    cJSON_ArrayForEach (point, floor)
        count += point->valueint != 0;
    cr_expect_eq(count, 49 + 48, "a tile for each cell and each passage");
    cJSON_ArrayForEach (point, json_find(map, "layers.1.objects.2.polyline")) {
        last = last ? last : point;
        int y = (int)(json_number(point, "y") + json_number(last, "y")) / 2 / 12;
        int x = ((int)(json_number(point, "x") + json_number(last, "x")) / 2 - y % 2 * 8) / 16;
        cr_expect_eq(cJSON_GetArrayItem(floor, y * 16 + x)->valueint, 2);
        last = point;
    }
    cr_expect_not_null(last);
}

/* `body` may be NULL. The map must be the same puzzle as the document with that encoding. */
static void expect_kept(const char *body, const char *query, const char *encoding)
{
    static const char *const members[] = {
        "shape",   "start",         "goal",   "goals", "via",           "locks",   "moves",
        "corners", "diagonal_cost", "radius", "costs", "solution.cost", "warnings"};
    static const char *const formats[] = {"json", "tiled", "tmx"};
    const cJSON *wanted = NULL;
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        const char *asked = test_format("%s&format=%s&%s", query, formats[i], i ? "" : encoding);
        Reply file =
            body ? api_post(text_of(body), "/solve?%s", asked) : api_get("/maze?seed=4&%s", asked);
        cr_assert_eq(file.status, 200, "%s: %s", asked, file.body);
        const cJSON *read = reply_document(api_post(reply_text(file), "/solve"));
        wanted = i ? wanted : read;
        for (size_t member = 0; member < COUNT_OF(members); member++)
            cr_expect_str_eq(json_text(read, members[member]), json_text(wanted, members[member]),
                             "%s of %s", members[member], asked);
        cr_expect_str_eq(json_text(read, "grid"), json_text(wanted, "grid"), "%s", asked);
    }
}

Test(maps, keep_their_puzzle_when_posted_back)
{
    expect_kept(NULL, "size=8&locks=2&via=7,0;0,7;7,0", "encoding=tiles");
    expect_kept(NULL, "size=5&corridor=3&locks=1&radius=1&encoding=tiles&moves=8&corners=cut", "");
    expect_kept(NULL, "algorithm=random-fill&size=12&diagonal_cost=sqrt2", "");
    expect_kept(NULL, "w=20&outline=heart&openings=true", "encoding=tiles");
    expect_kept(NULL, "shape=hex&size=8&locks=2&via=7,0&floor_layer=true", "");
    expect_kept(NULL, "shape=hex&size=9&tile_size=15", "");
    expect_kept(NULL, "shape=hex&w=20&outline=heart", "");
    expect_kept(NULL, "shape=hex&w=20&outline=heart&openings=true", "");
    expect_kept("1 9.5 0\n1 0.1 1e30\n1 1 1", "costs=values", "");
    expect_kept("{\"encoding\":\"passages\",\"grid\":[[5,3],[12,10]],\"costs\":[[1,7],[2,1]]}", "",
                "encoding=tiles");
    expect_kept("{\"shape\":\"hex\",\"grid\":[[20,3],[44,2]],\"costs\":[[1,7],[2,1]]}", "", "");
    expect_problem(api_get("/maze?shape=hex&format=tmx&tile_size=1"), 400, "conflicting_parameters",
                   "2 or more");
}

Test(maps, of_release_1_1_0_with_an_odd_hex_size_are_read)
{
    const cJSON *read = reply_document(
        api_post(TEXT("<map orientation='hexagonal' hexsidelength='1' staggeraxis='y' "
                      "staggerindex='odd' width='8' height='3' tilewidth='3' tileheight='3'>"
                      "<tileset firstgid='1' name='maze'/><layer name='walls'><data encoding='csv'>"
                      "0,1,1,1,1,1,1,0, 1,0,0,0,0,0,1,0, "
                      "0,1,1,1,1,1,1,0</data></layer><objectgroup name='markers'>"
                      "<object name='start' x='4' y='2' width='3' height='3'/><object name='goal' "
                      "x='16' y='2' width='3' height='3'/></objectgroup></map>"),
                 "/solve"));
    cr_expect_str_eq(json_text(read, "solution.path"), "[[0,0],[1,0],[2,0]]");
}

Test(maps, of_hexagons_have_no_way_round_even_without_the_outside_layer)
{
    const char *query = "/maze?seed=4&shape=hex&w=16&outline=star&openings=true";
    const char *map = api_get("%s&format=tmx", query).body;
    const char *outside = strstr(map, " <layer id=\"4\"");
    cr_assert_not_null(outside);
    const cJSON *read = reply_document(
        api_post(text_of(test_format("%.*s</map>", (int)(outside - map), map)), "/solve"));
    cr_expect_str_eq(json_text(read, "grid"),
                     json_text(reply_document(api_get("%s", query)), "grid"));
}

Test(maps, the_pictures_of_chunks_abut)
{
    static const char *const formats[] = {"png", "svg"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Raster sides[2];
        for (int x = 0; x < 2; x++)
            sides[x] = rasterize(api_get(
                "/maze?size=6x5&seed=1&cell=20&wall_width=4&chunk=%d,0&format=%s", x, formats[i]));
        cr_assert(sides[0].width == 120 && sides[0].height == 100);
        int gates = 0;
        for (uint32_t y = 12; y < 100; y += 20)
            gates += color_at(sides[0], 119, y) != 0 && color_at(sides[1], 0, y) != 0;
        cr_expect_eq(gates, 1, "%s", formats[i]);
    }
}
