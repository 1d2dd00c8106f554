/* PDF files and their previews, as other programs read them. */
#include "draw/font.h"
#include "support/pictures.h"
#include "support/programs.h"

#include <math.h>

/* Poppler mends a broken file silently, and qpdf does not. It cannot read a pipe. */
static void expect_well_formed(Reply file)
{
    const char *report =
        read_with("f=$(mktemp) && cat >\"$f\" && qpdf --check \"$f\" 2>&1; rm \"$f\"", file);
    cr_expect(strstr(report, "No syntax or stream encoding errors"), "%s", report);
}

static Text small_picture(void)
{
    return reply_text(api_get("/maze?size=6&seed=1&format=png"));
}

Test(pdf, is_well_formed_at_every_size)
{
    expect_well_formed(api_get("/maze?format=pdf&size=1&caption=none"));
    expect_well_formed(api_get("/maze?format=pdf&size=150&shape=hex&look=round"));
    expect_well_formed(api_get("/mazes?format=pdf&count=9&size=5&title=(%%5C&locks=1"));
    expect_well_formed(api_post(small_picture(), "/solve?format=pdf&overlay=true"));
}

Test(pdf, text_is_copied_as_it_was_written)
{
    /* Ligatures, the same one as a character, accents joined and apart, and a surrogate pair. */
    const char *title = "office fin \uFB01n AVA \u00E9 e\u0301 x\u0302 \U0001F600";
    char escaped[200];
    *text_put_url_escaped(escaped, text_of(title)) = '\0';
    Reply sheet = api_get("/maze?format=pdf&title=%s", escaped);
    const char *text = read_with("pdftotext -raw - -", sheet);
    cr_expect(strstr(text, title), "%s", text);
    cr_expect(strstr(read_with("pdfinfo -", sheet), title));
    cr_expect_lt(sheet.size, 20000, "only a subset of the font is embedded");
}

enum { PATCH = 4 };

static double ink_in_patch(Raster page, uint32_t left, uint32_t top)
{
    double ink = 0;
    for (uint32_t y = top; y < top + PATCH; y++)
        for (uint32_t x = left; x < left + PATCH; x++)
            ink += 255 - color_channel(color_at(page, x, y), 1);
    return ink;
}

/* Of the ink in the top `share` of two pages, the part that is not in the same patch on both. */
static double mismatch(Raster a, Raster b, double share)
{
    cr_assert(a.width == b.width && a.height == b.height);
    double differing = 0, all = 0;
    for (uint32_t y = 0; y + PATCH <= share * a.height; y += PATCH) {
        for (uint32_t x = 0; x + PATCH <= a.width; x += PATCH) {
            double first = ink_in_patch(a, x, y), second = ink_in_patch(b, x, y);
            differing += fabs(first - second);
            all += first + second;
        }
    }
    return differing / all;
}

static Raster page_of(Reply pdf, unsigned page)
{
    return decode_png(
        run_command(test_format("pdftocairo -png -r 144 -f %u -l %u -singlefile - -", page, page),
                    reply_text(pdf)));
}

static Raster picture_of(Reply preview)
{
    cr_assert_str_eq(preview.type, "image/svg+xml", "%s", preview.body);
    return decode_png(run_command("rsvg-convert -d 144 -p 144", reply_text(preview)));
}

/* Two pens and two renderers: a fault in either pen shows as a difference. */
Test(pdf, each_page_looks_like_its_preview)
{
    const char *mazes[] = {"size=8&locks=2", "size=9&shape=hex&heatmap=true", "size=5&shape=polar",
                           "size=10&algorithm=random-fill",
                           "size=6&look=sketch&markers=words&ink=black"};
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        const char *book =
            test_format("/mazes?format=pdf&seed=1&count=2&paper=4x6in&margin=4mm&%s", mazes[i]);
        Reply pdf = api_get("%s", book);
        Raster pages[] = {page_of(pdf, 1), page_of(pdf, 2), page_of(pdf, 3)};
        for (size_t page = 0; page < COUNT_OF(pages); page++) {
            Raster preview = picture_of(api_get("%s&preview=%zu", book, page + 1));
            double same = mismatch(preview, pages[page], 1),
                   other = mismatch(preview, pages[(page + 1) % COUNT_OF(pages)], 1);
            cr_expect(same < 0.03 && other > 0.1, "%s, page %zu: %.3f, %.3f", mazes[i], page + 1,
                      same, other);
        }
    }
}

Test(pdf, text_has_the_same_glyphs_in_the_same_places_as_in_its_preview)
{
    const char *book = "/mazes?format=pdf&seed=1&count=1&paper=6x9in&title=AVATAR+To+office+"
                       "%C3%85%CE%A9%D0%96+Q%CC%82%CC%83+8B%26g";
    Reply preview = api_get("%s&preview=1", book);
    double differing = mismatch(picture_of(preview), page_of(api_get("%s", book), 1), 0.45);
    cr_expect_lt(differing, 0.06);
    cr_expect(strstr(preview.body, "<desc>1 maze</desc>") && !strstr(preview.body, "<text"));
}

Test(pdf, an_overlay_looks_like_its_preview)
{
    const char *target = "/solve?format=pdf&overlay=true&paper=4x6in&margin=4mm";
    Raster page = page_of(api_post(small_picture(), "%s", target), 1);
    Raster solved = picture_of(api_post(small_picture(), "%s&preview=1", target));
    Raster unsolved = picture_of(api_post(small_picture(), "%s&preview=1&solution=false", target));
    cr_expect_lt(mismatch(solved, page, 1), 0.05);
    cr_expect_gt(mismatch(unsolved, page, 1), 2 * mismatch(solved, page, 1));
    expect_problem(api_post(small_picture(), "%s&preview=2", target), 400, "invalid_parameter",
                   "which is 1");
}

Test(preview, counts_the_pages_and_draws_only_its_own)
{
    const char *book = "/mazes?format=pdf&seed=1&count=40&size=9&per_page=2&title=%3CMine%3E";
    cr_expect(strstr(read_with("pdfinfo - | tr -s ' '", api_get("%s", book)), "Pages: 29\n"));
    Reply page = api_get("%s&preview=4", book);
    cr_expect(strstr(page.body, " data-pages=\"29\" ") && !strstr(page.body, "<Mine"));
    cr_expect(strstr(page.body, ">Maze 3<") && strstr(page.body, ">Maze 4<") &&
              !strstr(page.body, ">Maze 2<") && !strstr(page.body, ">Maze 5<"));
    cr_expect_null(strstr(page.body, "id=\"walls\""), "two mazes cannot share an id");
    cr_expect_eq(api_get("%s&preview=29", book).status, 200);
    Reply past = api_get("%s&preview=30", book);
    expect_problem(past, 400, "invalid_parameter", "last page");
    cr_expect_eq(json_number(reply_json(past), "limit"), 29);
}

Test(preview, has_the_warnings_of_the_whole_book)
{
    Reply page = api_post(TEXT("{\"seed\": 1, \"count\": 1, \"preview\": 1, \"sections\": "
                               "[{\"size\": 4}, {\"size\": 120, \"per_page\": 9}]}"),
                          "/mazes");
    cr_assert_str_eq(page.type, "image/svg+xml");
    cr_expect(strstr(page.headers, "lines are under"), "%s", page.headers);
}

Test(preview, is_for_pdf_alone)
{
    cr_expect(strstr(api_get("/maze?format=pdf&preview=1").body, " data-pages=\"1\" "));
    const char *targets[] = {"/maze?format=png&preview=1", "/mazes?count=1&preview=1"};
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        Reply reply = api_get("%s", targets[i]);
        cr_expect_str_neq(reply.type, "image/svg+xml");
        cr_expect(strstr(reply.headers, "preview has no effect") ||
                  strstr(reply.body, "preview has no effect"));
    }
}

Test(font, kerns_and_agrees_with_the_nominal_widths)
{
    Task task = {0};
    task_begin_part(&task, test_task());
    Font font = font_begin(&task, (Typeface){0});
    cr_expect_lt(font_shape(&font, TEXT("AV")).width, text_width(nominal_measurer, "AV"));
    /* Each alone, so that none is kerned: printable ASCII, Latin, Greek and Cyrillic letters. */
    const uint32_t ranges[][2] = {{0x20, 0x7E}, {0xC0, 0x24F}, {0x3A3, 0x3CE}, {0x400, 0x481}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        for (uint32_t character = ranges[i][0]; character <= ranges[i][1]; character++) {
            char text[5] = "";
            text_put_char(text, character);
            cr_expect_eq(font_shape(&font, text_of(text)).width, text_width(nominal_measurer, text),
                         "U+%04X", character);
        }
    }
    font_end(&font);
    task_end(&task);
}

Test(font, an_svg_leaves_its_text_to_the_viewer)
{
    Reply svg = api_get("/maze?format=svg&title=%%E8%%BF%%B7");
    cr_expect(strstr(svg.body, ">迷</text>"));
    cr_expect_gt(rasterize(svg).width, 0);
    expect_problem(api_get("/maze?format=svg&title=%%EF%%BF%%BF"), 400, "invalid_parameter",
                   "U+FFFF");
}
