/* What a publisher and a printer need of a sheet or a book, as poppler and qpdf read it. */
#include "base/base64.h"
#include "support/printing.h"

#include <stdlib.h>

static const char *info_of(Reply pdf)
{
    return read_with("pdfinfo -box - | tr -s ' '", pdf);
}

Test(print, black_ink_is_grey_to_the_press)
{
    const char *colours = "grep -acE ' (rg|RG) |DeviceRGB|SMask|/CA |/ca '";
    const char *members = "\"heatmap\":true,\"weave\":50,\"backdrop\":@,\"start_art\":@,\"ink\":";
    cr_expect_str_eq(
        filter_content(plan_with(test_format("%s\"black\"", members), picture_of(1100)), colours),
        "0\n");
    cr_expect_str_neq(
        filter_content(plan_with(test_format("%s\"color\"", members), picture_of(90)), colours),
        "0\n");
}

Test(print, a_sheet_has_no_heading_or_query_unasked)
{
    cr_expect_str_eq(text_on(api_get("/maze?format=pdf&markers=arrows"), 1), "");
    cr_expect_str_eq(text_on(plan("\"markers\":\"arrows\""), 1), "Maze 1\n\n1\n\n");
}

Test(print, a_sheet_turns_to_suit_its_maze)
{
    static const char *const cases[][2] = {
        {"/maze?w=30&h=10", "841.89 x 595.276"},
        {"/maze?size=10", "595.276 x 841.89"},
        {"/maze?w=30&h=10&orientation=portrait", "595.276 x 841.89"},
        {"/maze?w=30&h=10&paper=6x9in", "432 x 648"},
        {"/maze?w=5&h=30&paper=9x6in", "648 x 432"},
        {"/maze?size=5&paper=6x9in&orientation=landscape", "648 x 432"},
        {"/mazes?w=30&h=10&count=1", "595.276 x 841.89"},
        {"/mazes?w=30&h=10&count=1&orientation=auto", "841.89 x 595.276"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_has(info_of(api_get("%s&format=pdf", cases[i][0])), cases[i][1]);
}

Test(print, a_warning_names_its_puzzles)
{
    expect_has(notices_of(api_get("/maze?letters=CHARLOTTE&format=pdf")), "passages_too_narrow");
    cr_expect_str_eq(notices_of(api_get("/maze?letters=CHAR%%0ALOTTE&w=60&format=pdf")), "");
    const char *notices =
        notices_of(plan("\"first\":7,\"solution\":false,\"sections\":[{},{\"size\":90},"
                        "{\"count\":1,\"size\":2,\"locks\":3}]"));
    expect_has(notices, "\"detail\":\"Mazes 9, 10: The passages are under 2 mm");
    expect_has(notices, "\"puzzles\":\"9, 10\"");
    expect_has(notices, "\"detail\":\"Maze 11: ");
}

Test(print, no_type_is_under_seven_points)
{
    Reply book = plan(
        "\"paper\":\"a5\",\"per_page\":9,\"caption\":\"full\",\"markers\":\"words\",\"sections\":["
        "{\"title\":\"A heading that is far too long for the foot of a page of this size, even in "
        "small type, and so on\"},"
        "{\"size\":30,\"locks\":2},{\"size\":9,\"levels\":4},{\"shape\":\"polar\",\"size\":20},"
        "{\"goal_label\":\"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW\"}]");
    /* At this zoom, poppler gives sizes in thirds of a point, rounded. */
    const char *least =
        read_with("pdftohtml -xml -stdout -i -zoom 3 - x | grep -o ' size=\"[0-9]*' | "
                  "cut -d'\"' -f2 | sort -n | head -n 1",
                  book);
    cr_expect_eq(strtol(least, NULL, 10), 21, "%s", least);
}

static double share_of(Raster page, bool (*counts)(Color))
{
    size_t count = 0;
    for (uint32_t y = 0; y < page.height; y++)
        for (uint32_t x = 0; x < page.width; x++)
            count += counts(color_at(page, x, y));
    return (double)count / page.width / page.height;
}

Test(print, rock_is_pale_but_walls_one_tile_thick_are_not)
{
    cr_expect_lt(
        share_of(rasterize(api_get("/maze?algorithm=dungeon&size=40&seed=1&format=pdf")), is_dark),
        0.05);
    cr_expect_lt(
        share_of(rasterize(api_get("/maze?algorithm=cave&size=40&seed=1&format=pdf&look=round")),
                 is_dark),
        0.05);
    cr_expect_gt(
        share_of(rasterize(api_get("/maze?size=9&encoding=tiles&moves=8&seed=1&format=pdf")),
                 is_dark),
        0.2);
}

static const char *preview_of(const char *query)
{
    return api_get("/maze?seed=1&format=pdf&preview=1&%s", query).body;
}

Test(print, what_would_be_a_speck_is_made_plain)
{
    expect_has(preview_of("size=10&ink=black&solution=true"), "stroke-dasharray");
    const char *large = preview_of("shape=polar&size=40&ink=black&solution=true");
    cr_expect(!strstr(large, "stroke-dasharray") && strstr(large, "stroke=\"#7f7f7f\"") &&
              strstr(large, "class=\"halo\""));
    cr_expect_null(strstr(preview_of("size=10"), "halo"));
    cr_expect(strstr(preview_of("chunk=1,1"), "class=\"start\"") &&
              strstr(preview_of("chunk=1,1"), "class=\"goal\""));
}

Test(print, bleed_is_at_the_top_the_bottom_and_the_outer_edge)
{
    Reply book =
        plan_with("\"paper\":\"6x9in\",\"bleed\":\"0.125in\",\"backdrop\":@,\"solution\":false",
                  reply_text(api_get("/maze?size=2&format=png&floor_color=ff0000")));
    const char *boxes = read_with("pdfinfo -box -f 1 -l 2 - | tr -s ' '", book);
    expect_has(boxes, "Page 1 MediaBox: 0.00 0.00 441.00 666.00");
    expect_has(boxes, "Page 1 TrimBox: 0.00 9.00 432.00 657.00");
    expect_has(boxes, "Page 2 TrimBox: 9.00 9.00 441.00 657.00");
    Raster page = rasterize(book);
    cr_expect(color_at(page, 0, 0) != 0xFFFFFF &&
              color_at(page, page.width - 2, page.height - 2) != 0xFFFFFF);
    /* The footer is 48 pt and the bleed above the edge, and lies on a plate. */
    size_t white = 0;
    for (uint32_t x = 0; x < page.width; x++)
        white += color_at(page, x, page.height * (666 - 9 - 48 - 1) / 666) == 0xFFFFFF;
    cr_expect_gt(white, page.width / 10);
}

Test(print, a_floor_of_none_is_transparent)
{
    cr_expect_null(strstr(api_get("/maze?format=svg&floor_color=none&ink=black").body, "floor"));
    static const char *const shapes[] = {"square", "hex"};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        Buffer svg = {.task = test_task()};
        buffer_put(&svg, "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'><image "
                         "width='90' height='90' href='data:image/png;base64,");
        base64_encode(
            reply_text(api_get("/maze?size=3&seed=1&format=png&floor_color=none&pixels=90&shape=%s",
                               shapes[i])),
            &svg);
        buffer_put(&svg, "'/></svg>");
        Raster over = decode_png(run_command("rsvg-convert -b '#0000ff'", buffer_text(&svg)));
        Raster painted = decode_png(reply_text(api_get(
            "/maze?size=3&seed=1&format=png&floor_color=0000ff&pixels=90&shape=%s", shapes[i])));
        size_t different = 0;
        for (uint32_t at = 0; at < 90 * 90; at++)
            different +=
                !resembles(color_at(over, at % 90, at / 90), color_at(painted, at % 90, at / 90));
        cr_expect_lt(different, 40, "%s: %zu", shapes[i], different);
    }
}

Test(print, front_matter_comes_first_and_puzzles_begin_on_the_right)
{
    Reply book = plan("\"title\":\"Title\",\"subtitle\":\"Under\",\"author\":\"Someone\",\"blank_"
                      "backs\":true,\"markers\":\"arrows\","
                      "\"front\":[{\"text\":[\"One\",\"Two\"]},{\"title\":\"Rules\",\"text\":\"Go."
                      "\\r\\nStop.\"}]");
    static const char *const pages[] = {"Title\nUnder\n\nSomeone\n\n",
                                        "One\nTwo\n\n",
                                        "Rules\nGo.\nStop.\n\n",
                                        "",
                                        "Maze 1\n\n5\n\n",
                                        "",
                                        "Maze 2\n\n7\n\n",
                                        ""};
    for (unsigned i = 0; i < COUNT_OF(pages); i++)
        cr_expect_str_eq(text_on(book, i + 1), pages[i], "page %u: %s", i + 1,
                         text_on(book, i + 1));
    expect_has(text_on(book, 9), "Answer 2 · page 7");
    expect_problem(plan("\"front\":[{\"heading\":\"x\"}]"), 422, "malformed_body", "Front page 1");
    expect_problem(plan("\"front\":[{},{\"text\":\"\\u0007\"}]"), 422, "malformed_body",
                   "Front page 2");
    expect_problem(plan("\"front\":[{\"text\":\"迷\"}]"), 422, "malformed_body", "U+8FF7");
}

Test(print, long_text_runs_on_to_more_pages_and_loses_nothing)
{
    Buffer members = {.task = test_task()};
    buffer_put(&members,
               "\"paper\":\"4x4in\",\"solution\":false,\"front\":[{\"title\":\"T\",\"text\":\"");
    for (int i = 0; i < 400; i++)
        buffer_put(&members, i < 300 ? "zigzag " : "zigzag");
    buffer_put(&members, "\"}]");
    cr_expect_str_eq(read_with("pdftotext - - | tr -d ' \\n\\f' | grep -o zigzag | wc -l",
                               plan(buffer_string(&members))),
                     "400\n");
}

Test(print, a_file_for_the_press_has_only_pages_and_an_even_number)
{
    Reply book = plan("\"title\":\"Title\",\"press\":true");
    expect_has(info_of(book), "Pages: 6");
    cr_expect_str_eq(filter_content(book, "grep -acE '/(Info|Outlines|Metadata|Title)'"), "0\n");
    expect_has(info_of(plan("\"title\":\"Title\"")), "Pages: 5");
    expect_has(notices_of(plan("\"press\":true,\"margin\":\"0.3in\"")), "gutter_too_narrow");
}

Test(print, a_cover_has_the_spine_of_its_book)
{
    const char *cover =
        "/mazes?format=pdf&part=cover&size=4&seed=1&paper=6x9in&solution=false&title=Spine&"
        "blurb=Back&cover_art=🐭&thickness=0.0025in&count=%d";
    /* With the title page and its back. 101 pages are 51 leaves. */
    Reply thick = api_get(cover, 99), thin = api_get(cover, 76);
    expect_has(info_of(thick), "Pages: 1\n");
    expect_has(info_of(thick), "900.36 x 666 pts");
    expect_has(info_of(thin), "896.04 x 666 pts");
    cr_expect_str_eq(read_with("pdftotext -x 441 -W 18 -H 666 - - | grep -c Spine", thick), "1\n");
    cr_expect_str_eq(read_with("pdftotext - - | grep -c Spine", thin), "1\n");
    expect_has(read_with("pdftotext -W 441 -H 666 - -", thin), "Back");
    expect_has(info_of(api_get(
                   "/mazes?format=pdf&part=cover&count=100&size=4&paper=6x9in&solution=false")),
               "898.214 x 666");
}

Test(print, fill_gives_the_height_that_the_page_has_room_for)
{
    static const char *const cases[][2] = {{"/maze?w=20", "28"},
                                           {"/maze?size=20&orientation=landscape", "12"},
                                           {"/maze?w=20&shape=hex&wrap=y", "32"},
                                           {"/maze?w=20&markers=words", "24"},
                                           {"/mazes?count=1&w=20&per_page=2", "13"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        cr_expect_str_eq(json_text(reply_document(api_get("%s&fill=true", cases[i][0])), "height"),
                         cases[i][1], "%s", cases[i][0]);
    expect_has(api_get("/maze?w=4&h=4&fill=true").body, "fill has no effect");
}
