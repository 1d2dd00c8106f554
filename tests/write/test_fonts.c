/* The fonts that are built in or posted, and the shaping of text. */
#include "base/embedded.h"
#include "draw/font.h"
#include "support/printing.h"

Test(fonts, a_child_has_its_own_and_the_plain_one_fills_its_gaps)
{
    Reply sheet = api_get("/maze?format=pdf&font=child&title=Maze%%20שלום");
    expect_has(read_with("pdffonts -", sheet), "+Andika");
    expect_has(read_with("pdffonts -", sheet), "+DejaVuSans");
    cr_expect_null(strstr(api_get("/maze?format=svg&font=child&title=Maze").body, "<text"));
}

Test(fonts, right_to_left_text_is_joined_and_in_order)
{
    Font font = font_begin(test_task(), (Typeface){0});
    GlyphRun run = font_shape(&font, TEXT("אב 12 ג"));
    Buffer order = {.task = test_task()};
    for (size_t i = 0; i < run.count; i++)
        buffer_append(&order, run.glyphs[i].text.data, run.glyphs[i].text.size);
    cr_expect(run.is_right_to_left);
    cr_expect_str_eq(buffer_string(&order), "\u05D2 12 \u05D1\u05D0");
    uint32_t alone = font_shape(&font, TEXT("ب")).glyphs->id;
    run = font_shape(&font, TEXT("ببب"));
    cr_expect(run.count == 3 && run.glyphs[0].id != alone && run.glyphs[1].id != run.glyphs[0].id);
    font_end(&font);
}

static Text font_seed(const char *name)
{
    return run_command(test_format("cat '" SOURCE_DIR "/tests/fuzz/seeds/font/%s'", name),
                       TEXT(""));
}

Test(fonts, a_posted_one_is_used_or_refused_with_the_cause)
{
    Text andika = embedded_file(font_files, TEXT("child.ttf"));
    Reply book = plan_with("\"title\":\"Own\",\"font\":@", andika);
    expect_has(read_with("pdffonts -", book), "+Andika");
    expect_has(text_on(book, 1), "Own");
    cr_expect_eq(plan_with("\"title\":\"A\",\"font\":@", font_seed("parts.ttf")).status, 200);
    expect_problem(plan_with("\"title\":\"A\",\"font\":@", font_seed("endless-parts.ttf")), 422,
                   "malformed_body", "made of others");
    expect_problem(plan_with("\"font\":@", (Text){andika.data, 300}), 422, "malformed_body",
                   "member \"font\"");
    expect_problem(plan_with("\"font\":@", TEXT("wOF2....")), 422, "malformed_body", "WOFF");
}
