/* SVG and PDF, as mazes and as masks. */
#include "support/pictures.h"
#include "support/programs.h"

#include <signal.h>
#include <stdlib.h>

/* Three cells by two, in which the way from gap to gap has five steps. */
#define WALLS "M1 0H3V2M0 0V2H2M1 0V1M2 1V2"

static Text svg_with(const char *attributes, double stroke)
{
    return text_of(test_format("<svg %s viewBox='-1 -1 5 4'><path d='" WALLS "' fill='none' "
                               "stroke='black' stroke-linecap='square' stroke-width='%g'/></svg>",
                               attributes, stroke));
}

static const cJSON *solved(Text body)
{
    const cJSON *maze = reply_document(api_post(body, "/solve"));
    cr_expect_eq(json_number(maze, "solution.steps"), 5, "%.80s", body.data);
    return maze;
}

static void expect_same_maze(const cJSON *read, const cJSON *made, const char *what)
{
    static const char *const members[] = {"grid", "start", "goal"};
    for (size_t i = 0; i < COUNT_OF(members); i++)
        cr_expect_str_eq(json_text(read, members[i]), json_text(made, members[i]), "%s", what);
}

static const char *const formats[] = {"svg", "pdf"};

Test(vector, our_own_come_back_as_the_same_maze)
{
    static const char *const queries[] = {"seed=3&size=70", "seed=2&size=14x9&solution=true"};
    for (size_t i = 0; i < COUNT_OF(queries) * COUNT_OF(formats); i++) {
        const char *query = queries[i / 2], *format = formats[i % 2];
        Text file = reply_text(api_get("/maze?%s&format=%s", query, format));
        const cJSON *read = reply_document(api_post(file, "/solve"));
        expect_same_maze(read, reply_document(api_get("/maze?%s", query)), query);
        cr_expect_str_eq(json_string(read, "input.format"), format);
    }
}

/* On paper the rock is pale, which leaves an outline and no tiles. */
Test(vector, our_own_tiles_are_tiles_in_svg_and_lines_in_pdf)
{
    const char *dungeon = "/maze?seed=2&algorithm=dungeon&size=42x28";
    const cJSON *made = reply_document(api_get("%s", dungeon));
    expect_same_maze(
        reply_document(api_post(reply_text(api_get("%s&format=svg", dungeon)), "/solve")), made,
        dungeon);
    const cJSON *read =
        reply_document(api_post(reply_text(api_get("%s&format=pdf", dungeon)), "/solve"));
    cr_expect_eq(json_number(read, "solution.steps"), json_number(made, "solution.steps"));
}

Test(vector, our_own_are_refused_if_their_lines_do_not_tell_all)
{
    static const char *const forms[] = {"svg", "pdf", "pdf&preview=1"};
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        expect_problem(
            api_post(reply_text(api_get("/maze?weave=80&format=%s", forms[i])), "/solve"), 422,
            "invalid_maze", "woven");
    expect_problem(api_post(reply_text(api_get("/maze?via=3,3&format=svg")), "/solve"), 422,
                   "invalid_maze", "multi-stop");
}

Test(vector, an_svg_keeps_its_size_unless_that_is_too_coarse)
{
    const char *size = "width='200' height='160'";
    cr_expect_eq(json_number(solved(svg_with(size, 0.1)), "picture.width"), 200);
    cr_expect_eq(json_number(solved(svg_with("", 0.1)), "picture.width"), 1000);
    cr_expect_eq(json_number(solved(svg_with(size, 0.007)), "picture.width"), 1000);
}

Test(vector, a_large_page_is_scaled_down)
{
    Text poster = run_command("rsvg-convert -f pdf", svg_with("width='100in' height='40in'", 0.1));
    cr_expect_float_eq(json_number(solved(poster), "picture.width"), 4000, 1);
}

Test(vector, an_svg_is_known_behind_whatever_precedes_it)
{
    const char *svg = svg_with("width='100' height='80'", 0.1).data;
    solved(text_of(test_format("\n<?xml version='1.0'?>\n<!-- a > b -->\n<!DOCTYPE svg [\n"
                               "<!ENTITY ink 'black'>\n]>\n%s",
                               svg)));
    solved(text_of(test_format("Here it is:\n```svg\n%s\n```\n", svg)));
    solved(run_command("iconv -t UTF-16",
                       text_of(test_format("<?xml version='1.0' encoding='UTF-16'?>%s", svg))));
    expect_problem(api_post(text_of(test_format("<html>%s</html>", svg)), "/solve"), 415,
                   "unsupported_media_type", "HTML");
}

Test(vector, page_chooses_among_those_of_a_pdf)
{
    const char *book = "/mazes?count=2&size=6&seed=1&solution=false";
    Text file = reply_text(api_get("%s&format=pdf", book));
    expect_same_maze(reply_document(api_post(file, "/solve?page=2")),
                     reply_line(api_get("%s", book), 1), "page 2");
    Text blank_first = run_command("cd $(mktemp -d); cat >b; echo '<svg width=\"9\" "
                                   "height=\"9\"/>' >a; rsvg-convert -f pdf a b; rm -r $PWD",
                                   svg_with("width='100' height='80'", 0.1));
    cr_expect_str_eq(json_string(reply_json(api_post(blank_first, "/solve")), "choices.0.query"),
                     "page=2");
    Reply beyond = api_post(file, "/solve?page=3");
    expect_problem(beyond, 400, "invalid_parameter", "last page");
    cr_expect_eq(json_number(reply_json(beyond), "limit"), 2);
    cr_expect_str_eq(
        json_string(reply_document(api_post(TEXT("[[0,0]]"), "/solve?page=2")), "notices.0.code"),
        "parameter_ignored");
}

Test(vector, either_is_a_mask)
{
    Text svg = TEXT("<svg width='30' height='20'><path d='M0 0H10V10H30V20H0z'/></svg>");
    const Text files[] = {svg, run_command("rsvg-convert -f pdf", svg)};
    const cJSON *wanted = reply_document(api_post(TEXT("#  \n###\n"), "/maze?seed=1&w=6"));
    for (size_t i = 0; i < COUNT_OF(files); i++)
        expect_same_maze(reply_document(api_post(files[i], "/maze?seed=1&w=6")), wanted,
                         formats[i]);
}

Test(vector, a_damaged_file_is_refused)
{
    Text pdf = reply_text(api_get("/maze?seed=1&format=pdf"));
    expect_problem(api_post((Text){pdf.data, pdf.size - 100}, "/solve"), 422, "malformed_body",
                   "ends too soon");
    expect_problem(
        api_post(run_command("f=$(mktemp); cat >$f; qpdf --encrypt a b 256 -- $f -; rm $f", pdf),
                 "/solve"),
        422, "malformed_body", "password");
    /* poppler would draw the walls that come before the damage. */
    char *changed = memcpy(task_alloc(test_task(), pdf.size, 1), pdf.data, pdf.size);
    memset((char *)memmem(changed, pdf.size, "stream\n", 7) + 300, 'x', 40);
    expect_problem(api_post((Text){changed, pdf.size}, "/solve"), 422, "malformed_body", "PDF");
    expect_problem(api_post(TEXT("<svg><g>"), "/solve"), 422, "malformed_body", "SVG");
}

Test(vector, a_maze_that_is_yet_to_be_carved_is_refused)
{
    Buffer svg = {.task = test_task()};
    buffer_put(&svg, "<svg viewBox='0 0 20 20'>");
    for (int i = 0; i < 20; i++)
        buffer_printf(
            &svg, "<path d='M%d 0v20'><set attributeName='opacity' to='0' begin='1s'/></path>", i);
    buffer_put(&svg, "</svg>");
    expect_problem(api_post(buffer_text(&svg), "/solve"), 415, "unsupported_media_type",
                   "animated");
}

Test(vector, a_bare_overlay_shows_what_has_no_maze)
{
    const char *bare = "/solve?format=png&overlay=true&solution=false&markers=none";
    Reply shown = api_post(TEXT("<svg width='1000' height='9'/>"), "%s", bare);
    cr_assert(shown.status == 200 && !reply_header(shown, "Maze-Outcome") &&
                  !reply_header(shown, "Maze-Warning"),
              "%s", shown.headers);
    Raster picture = decode_png(reply_text(shown));
    cr_expect(picture.width == 1000 && color_at(picture, 0, 0) == 0xFFFFFF);
    cr_expect_str_eq(reply_header(api_post(TEXT("[[0,0]]"), "%s", bare), "Maze-Outcome"), "solved");
}

Test(vector, missing_programs_are_named)
{
    setenv("PATH", "/nowhere", true);
    expect_problem(api_post(svg_with("", 0.1), "/solve"), 415, "unsupported_media_type",
                   "rsvg-convert");
    expect_problem(api_post(TEXT("%PDF-1.4\n"), "/maze"), 415, "unsupported_media_type",
                   "pdftocairo");
}

Test(vector, the_host_may_ignore_its_children)
{
    signal(SIGCHLD, SIG_IGN);
    solved(svg_with("width='100' height='80'", 0.1));
}
