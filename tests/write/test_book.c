/* Books, as poppler reads them. */
#include "draw/walls/looks.h"
#include "support/printing.h"

#include <stdlib.h>

/* The sample of release 1.1.0. */
static Reply released_plan(void)
{
    return api_post(TEXT("{\"title\":\"One Hundred "
                         "Mazes\",\"paper\":\"6x9in\",\"margin\":\"0.5in\",\"gutter\":\"0.25in\","
                         "\"ink\":\"black\",\"markers\":\"words\",\"caption\":\"number\",\"answers_"
                         "per_page\":4,\"solution\":true,"
                         "\"unique\":true,\"seed\":2027,\"sections\":[{\"title\":\"Warming "
                         "Up\",\"count\":30,\"size\":\"6..16\"},"
                         "{\"title\":\"Hexagons and "
                         "Circles\",\"count\":40,\"size\":\"8..16\",\"shape\":\"hex,polar\"},"
                         "{\"title\":\"Hearts, Stars and "
                         "Weaves\",\"count\":30,\"size\":\"17..22\",\"outline\":\"heart,star\","
                         "\"weave\":\"0..70\"}]}"),
                    "/mazes");
}

static Raster page_picture(Reply book, unsigned page)
{
    return decode_png(
        run_command(test_format("pdftoppm -png -r 72 -f %u -l %u -singlefile -", page, page),
                    reply_text(book)));
}

/* Of the rows from `top` down. */
static Box inked_box(Raster page, uint32_t top)
{
    Box box = {{page.width, page.height}, {0, 0}};
    for (uint32_t y = top; y < page.height; y++)
        for (uint32_t x = 0; x < page.width; x++)
            if (color_at(page, x, y) != 0xFFFFFF)
                box = (Box){{MIN(box.least.x, x), MIN(box.least.y, y)}, {MAX(box.most.x, x), y}};
    return box;
}

Test(book, has_numbered_puzzles_with_seeds_then_answers)
{
    Reply book = api_get("/mazes?format=pdf&count=7&per_page=2&seed=3&paper=letter&caption=full");
    cr_assert_str_eq(book.type, "application/pdf");
    const char *info = run_command("pdfinfo - | tr -s ' '", reply_text(book)).data;
    cr_expect(strstr(info, "Pages: 6") && strstr(info, "(letter)") && !strstr(info, "Date"), "%s",
              info);
    const char *text = run_command("pdftotext - -", reply_text(book)).data;
    cr_expect(strstr(text, "Maze 7") && strstr(text, "Answer 1") > strstr(text, "Maze 7") &&
              strstr(text, "Answer 7"));
    double first_seed = json_number(reply_document(api_get("/mazes?count=1&seed=3")), "seed");
    cr_expect_not_null(strstr(text, test_format("seed %.0f", first_seed)));
    const char *fonts = run_command("pdffonts -", reply_text(book)).data;
    cr_expect(strstr(fonts, "yes yes") && !strstr(fonts, " no "), "%s", fonts);

    Reply again = api_get("/mazes?format=pdf&count=7&per_page=2&seed=3&paper=letter&caption=full");
    cr_expect(again.size == book.size && memcmp(again.body, book.body, book.size) == 0);
    info = run_command("pdfinfo - | tr -s ' '",
                       reply_text(api_get("/mazes?format=pdf&count=10&per_page=9&solution=false")))
               .data;
    cr_expect(strstr(info, "Pages: 2") && strstr(info, "(A4)"), "%s", info);
}

Test(book, keeps_within_its_margins)
{
    const uint32_t margin = 65; /* 15 mm at 110 dots an inch */
    for (unsigned per_page = 1; per_page <= 9; per_page += 8) {
        Raster page =
            rasterize(api_get("/mazes?format=pdf&count=9&w=30&h=45&per_page=%u", per_page));
        size_t inked[2] = {0, 0};
        for (uint32_t y = 0; y < page.height; y++)
            for (uint32_t x = 0; x < page.width; x++)
                inked[MIN(MIN(x, page.width - x), MIN(y, page.height - y)) < margin] +=
                    color_at(page, x, y) != 0xFFFFFF;
        cr_expect(inked[0] > 10000 && inked[1] == 0);
    }
}

Test(book, a_plan_has_every_kind_of_page)
{
    Reply book = released_plan();
    const char *info = read_with("pdfinfo - | tr -s ' '", book);
    cr_expect(strstr(info, "Title: One Hundred Mazes") && strstr(info, "Pages: 127") &&
                  strstr(info, "432 x 648"),
              "%s", info);
    cr_expect_null(reply_header(book, "Maze-Warning"));
    cr_expect_not_null(strstr(text_on(book, 1), "100 mazes"));
    const char *opening = text_on(book, 33), *key = text_on(book, 127);
    cr_expect(strstr(opening, "Hexagons and Circles") && strstr(opening, "Maze 31") &&
                  strstr(opening, "Start") && strstr(opening, "Finish") && !strstr(opening, "seed"),
              "%s", opening);
    cr_expect(strstr(key, "Answer 97 · page 99") && strstr(key, "Answer 100 · page 102"), "%s",
              key);
    const char *outline = read_with("pdftohtml -xml -stdout -i -l 1 - x | grep '<item'", book);
    cr_expect(strstr(outline, "page=\"73\">Hearts, Stars and Weaves") &&
                  strstr(outline, "page=\"103\">Answers"),
              "%s", outline);
}

Test(book, no_line_is_too_thin_and_black_ink_has_no_colour)
{
    for (const Look *look = looks; look->name; look++) {
        Reply book = api_get("/mazes?format=pdf&seed=1&count=3&size=34&shape=square,hex,polar&"
                             "paper=a5&ink=black&look=%s",
                             look->name);
        /* Poppler's SVG has each line's width, and then the matrix that scales it. */
        const char *at = read_with(
            "pdftocairo -svg -f 4 -l 4 - - | sed -n "
            "'s/.*stroke-width[^0-9]*\\([0-9.]*\\).*matrix(\\([0-9.]*\\).*/\\1 \\2/p' | sort -u",
            book);
        cr_assert(*at, "%s has no lines", look->name);
        for (char *end = NULL; *at; at = end + 1) {
            double width = strtod(at, &end);
            cr_expect_geq(width * strtod(end, &end), 0.75, "%s: %.30s", look->name, at);
        }
        Raster key = page_picture(book, 4);
        size_t colored = 0;
        for (const uint8_t *pixel = key.rgb; pixel < key.rgb + (size_t)3 * key.width * key.height;
             pixel += 3)
            colored += pixel[0] != pixel[1] || pixel[1] != pixel[2];
        cr_expect_eq(colored, 0, "%s", look->name);
    }
}

Test(book, the_gutter_and_the_number_change_sides)
{
    Reply book = api_get("/mazes?format=pdf&count=2&size=5&solution=false&paper=6x9in&margin=0.5in&"
                         "gutter=25.4mm&caption=none");
    for (unsigned page = 1; page <= 2; page++) {
        Raster picture = page_picture(book, page);
        Box all = inked_box(picture, 0), number = inked_box(picture, 600);
        double left = page == 1 ? 108 : 36, right = left + 288;
        cr_expect(all.least.x >= left && all.least.x < left + 16 && all.most.x <= right &&
                      all.most.x > right - 16,
                  "page %u", page);
        cr_expect(page == 1 ? number.least.x > right - 10 : number.most.x < left + 10, "page %u",
                  page);
    }
}

Test(book, a_full_caption_makes_its_puzzle_again)
{
    const char *batch = "/mazes?count=1&seed=4&size=9&difficulty=hard&braid=20";
    const char *query = json_string(reply_document(api_get("%s", batch)), "query");
    cr_assert_not_null(strstr(query, "difficulty"));
    cr_expect_not_null(strstr(text_on(api_get("%s&format=pdf&caption=full", batch), 1), query));
}

Test(book, a_long_query_is_printed_whole_or_not_at_all)
{
    const char *book = "/mazes?format=pdf&caption=full&count=9&seed=1&size=12&via=1,1";
    for (int i = 0; i < 200; i++)
        book = test_format("%s%%3B%d,%d", book, i % 5, i % 7);
    Reply roomy = api_get("%s%%3B11,10", book), cramped = api_get("%s&per_page=9", book);
    cr_expect_not_null(strstr(
        run_command("pdftotext -l 1 - - | tr -d '\\n'", reply_text(roomy)).data, "%3B11,10"));
    cr_expect_null(reply_header(roomy, "Maze-Notices"));
    cr_expect_null(strstr(text_on(cramped, 1), "via="));
    expect_has(notices_of(cramped), "query_left_out");
}

Test(book, numbering_carries_on_and_answers_do_not_ask_for_the_way)
{
    Reply book = api_get("/mazes?format=pdf&count=2&first=41&caption=number");
    const char *puzzle = text_on(book, 2), *key = text_on(book, 3);
    cr_expect(strstr(puzzle, "Maze 42") && strstr(puzzle, "Find the way"), "%s", puzzle);
    cr_expect(strstr(key, "Answer 42 · page 2") && !strstr(key, "Find the way"), "%s", key);
    cr_expect_null(strstr(text_on(api_get("/maze?format=pdf&solution=true"), 1), "Find the way"));
}

Test(book, a_large_maze_gets_a_large_key)
{
    const char *key = text_on(api_get("/mazes?format=pdf&count=2&size=120"), 3);
    cr_expect(strstr(key, "Answer 1") && !strstr(key, "Answer 2"), "%s", key);
    cr_expect_not_null(
        strstr(reply_header(api_get("/mazes?format=pdf&count=2&size=70&answers_per_page=9"),
                            "Maze-Warning"),
               "too small"));
}

Test(book, warns_of_repeats_and_of_puzzles_without_a_path)
{
    const char *repeating = "/mazes?format=pdf&count=24&size=4&difficulty=easy&seed=602601";
    cr_expect_not_null(
        strstr(reply_header(api_get("%s", repeating), "Maze-Warning"), "Only 20 of the 24"));
    cr_expect_null(reply_header(api_get("%s&unique=true", repeating), "Maze-Warning"));
    Reply sealed = api_get("/mazes?format=pdf&count=3&seed=1&algorithm=random-fill&density=80");
    cr_expect_not_null(strstr(reply_header(sealed, "Maze-Warning"), "no path"));
    cr_expect_not_null(strstr(text_on(sealed, 1), "Diagonal moves"));
}

Test(book, titles_stay_text)
{
    static const char *const titles[][2] = {
        {"a)%20%3Cb%3E%26%5C", "a) <b>&\\"},
        {"Irrg%C3%A4rten%20%CE%A9%20(%D0%96", "Irrgärten Ω (Ж"}};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        Reply book = api_get("/mazes?format=pdf&count=1&title=%s", titles[i][0]);
        cr_expect_not_null(strstr(read_with("pdfinfo - 2>&1", book), titles[i][1]));
        cr_expect_not_null(strstr(text_on(book, 1), titles[i][1]));
    }
    Reply svg = api_get("/maze?format=svg&markers=words&title=%s&goal_label=%s", titles[0][0],
                        titles[0][0]);
    cr_expect(strstr(svg.body, ">a) &#60;b&#62;&#38;\\</text>") && !strstr(svg.body, "<b>"));
    cr_expect_gt(rasterize(svg).width, 0);
    expect_problem(api_get("/maze?format=pdf&title=%%E8%%BF%%B7"), 400, "invalid_parameter",
                   "U+8FF7");
    expect_problem(api_get("/mazes?format=pdf&title=%%E8%%BF%%B7"), 400, "invalid_parameter", "迷");
}

Test(book, refuses_a_page_that_makes_no_sense)
{
    expect_problem(api_get("/maze?format=pdf&paper=6x9"), 400, "invalid_parameter", "6x9in");
    expect_problem(api_get("/maze?format=pdf&margin=12"), 400, "invalid_parameter", "unit");
    expect_problem(api_get("/maze?format=pdf&margin=4in"), 400, "conflicting_parameters", "leave");
    cr_expect_not_null(
        strstr(read_with("pdfinfo - | tr -s ' '", api_get("/maze?format=pdf&paper=148x210mm")),
               "419.528 x 595.276"));
}
