/* Emoji, posted pictures, words and arrows at the ends of a maze. */
#include "draw/palette.h"
#include "support/printing.h"

/* An SVG as it looks without the elements that a selector names. */
static Raster layer_of(Reply svg, const char *hidden, unsigned width)
{
    return decode_png(run_command(test_format("f=$(mktemp); echo '%s {visibility: hidden}' >$f; "
                                              "rsvg-convert -b white -w %u -s $f; rm $f",
                                              hidden, width),
                                  reply_text(svg)));
}

Test(art, art_and_words_touch_no_wall_and_stay_in_the_picture)
{
    static const char *const mazes[] = {"size=5",
                                        "shape=hex&size=12",
                                        "shape=triangle&w=14&h=8",
                                        "shape=polar&size=4",
                                        "outline=flower&w=20&shape=hex",
                                        "letters=AVA",
                                        "size=9&inner=4",
                                        "size=12&goal=center",
                                        "shape=organic&outline=cat&w=10",
                                        "algorithm=cave&size=20",
                                        "size=5&levels=2"};
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        Reply svg = api_get(
            "/maze?format=svg&seed=2&font=child&markers=words&start_art=🐭&goal_art=🧀&%s",
            mazes[i]);
        Raster walls = layer_of(svg, "#start-art, #goal-art, .label, #start, #goal", 400);
        Raster marks = layer_of(svg,
                                "svg > g:not(#start-art):not(#goal-art), svg > "
                                "g:not(#start-art):not(#goal-art) > path",
                                400);
        size_t inked = 0, wrong = 0;
        cr_assert(strstr(svg.body, "id=\"start-art\"") && strstr(svg.body, "id=\"goal-art\"") &&
                      strstr(svg.body, "<desc>Start"),
                  "%s", mazes[i]);
        for (uint32_t y = 0; y < marks.height; y++) {
            for (uint32_t x = 0; x < marks.width; x++) {
                bool at_edge = !x || !y || x + 1 == marks.width || y + 1 == marks.height;
                bool is_mark = is_dark(color_at(marks, x, y));
                inked += is_mark;
                wrong += is_mark && (at_edge || is_dark(color_at(walls, x, y)));
            }
        }
        cr_expect(inked > 100 && !wrong, "%s: %zu of %zu", mazes[i], wrong, inked);
    }
}

Test(art, an_arrow_covers_no_wall_of_a_letter)
{
    static const char *const words[] = {"CHARLOTTE", "HAPPY%0ABIRTHDAY%0AJOSÉ"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        Reply sheet =
            api_get("/maze?format=pdf&preview=1&seed=1&markers=arrows&letters=%s", words[i]);
        Raster walls = layer_of(sheet, ".start, .goal", 2000),
               arrows = layer_of(sheet, ".walls", 2000);
        size_t inked = 0, wrong = 0;
        for (uint32_t y = 0; y < walls.height; y++) {
            for (uint32_t x = 0; x < walls.width; x++) {
                bool is_arrow =
                    color_at(arrows, x, y) == START_COLOR || color_at(arrows, x, y) == GOAL_COLOR;
                inked += is_arrow;
                wrong += is_arrow && is_dark(color_at(walls, x, y));
            }
        }
        cr_expect(inked > 20 && !wrong, "%s: %zu of %zu", words[i], wrong, inked);
    }
}

Test(art, an_emoji_is_taken_as_keyboards_type_it_or_refused_by_name)
{
    cr_expect_str_eq(
        api_get("/maze?seed=1&format=svg&start_art=❤️&goal_art=🏃🏽‍♀️").body,
        api_get("/maze?seed=1&format=svg&start_art=❤&goal_art=🏃").body);
    expect_problem(api_get("/maze?format=png&start_art=mouse"), 400, "invalid_parameter",
                   "one emoji");
    expect_problem(api_get("/maze?format=pdf&goal_art=🦩"), 400, "invalid_parameter",
                   "no drawing of \"🦩\"");
    expect_problem(api_get("/maze?format=pdf&goal_art=data:image/png;base64,AAAA"), 400,
                   "invalid_parameter", "plan");
    const char *book = "/mazes?format=pdf&seed=1&size=5&count=3&preview=%d&start_art=%s";
    cr_expect_str_eq(api_get(book, 2, "🐭,🐝").body, api_get(book, 2, "🐝").body);
    cr_expect_str_eq(api_get(book, 3, "🐭,🐝").body, api_get(book, 3, "🐭").body);
}

Test(art, a_picture_is_embedded_once_and_warned_of_if_coarse)
{
    Reply book =
        plan_with("\"backdrop\":@,\"sections\":[{\"start_art\":[@,\"🐭\"]},{\"goal_art\":@}]",
                  picture_of(200));
    cr_expect_str_eq(filter_content(book, "grep -ac '/Subtype /Image'"), "1\n");
    expect_has(notices_of(book), "Mazes 1, 2, 3, 4: The picture for backdrop");
    expect_has(notices_of(book), "Mazes 3, 4: The picture for goal_art");
    cr_expect_str_eq(notices_of(plan_with("\"start_art\":@", picture_of(400))), "");
    expect_problem(plan_with("\"sections\":[{\"backdrop\":@}]", TEXT("GIF89a")), 422,
                   "malformed_body", "Section 1, member \"backdrop\"");
    expect_problem(plan("\"backdrop\":\"sky.png\""), 422, "malformed_body", "data: URL");
}
