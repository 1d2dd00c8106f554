/* One maze in the many ways that other programs draw and decorate it. rsvg-convert draws each. */
#include "support/api.h"
#include "support/programs.h"

#include <math.h>

enum { SIDE = 8, CELL = 30, MARGIN = 3 };

/* Each wall is a path of its own. `colors` are used in turn. */
static const char *walls_of(const cJSON *rows, const char *const *colors, size_t color_count,
                            bool has_gaps)
{
    Buffer svg = {.task = test_task()};
    for (int y = 0, count = 0; y <= 2 * SIDE; y++) {
        for (int x = 1 - y % 2; x <= 2 * SIDE; x += 2) {
            bool is_gap = has_gaps && ((x == 1 && y == 0) || (x == 2 * SIDE - 1 && y == 2 * SIDE));
            if (json_number(rows, test_format("%d.%d", y, x)) != 0 && !is_gap)
                buffer_printf(&svg, "<path d='M%d %d%c1' stroke='%s'/>", x / 2, y / 2,
                              y % 2 ? 'v' : 'h', colors[(size_t)count++ / 7 % color_count]);
        }
    }
    return buffer_string(&svg);
}

typedef struct {
    const char *name, *extra;
    double wall_width;
    bool has_gaps, is_colored;
} Sheet;

static Text draw(const Sheet *sheet, const cJSON *rows, double turn)
{
    static const char *const colors[] = {"black", "red", "blue", "#dc0", "green"};
    const char *walls = walls_of(rows, colors, sheet->is_colored ? 5 : 1, sheet->has_gaps);
    int side = (SIDE + 2 * MARGIN) * CELL;
    Buffer svg = {.task = test_task()};
    buffer_printf(&svg,
                  "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'><g transform='"
                  "rotate(%g) scale(%d) translate(%d %d)' font-family='DejaVu Sans' font-size='.8'>"
                  "<g stroke-width='%g' stroke-linecap='square'>",
                  side, side, turn, CELL, MARGIN, MARGIN, sheet->wall_width);
    buffer_put(&svg, walls);
    buffer_printf(&svg, "</g>%s</g></svg>", sheet->extra);
    return run_command("rsvg-convert --background-color white", buffer_text(&svg));
}

/* The cells that a route passes through, as a document lists a path. */
static const char *cells_of(const cJSON *path, double turn)
{
    Buffer cells = {.task = test_task()};
    double cosine = cos(turn * M_PI / 180), sine = sin(turn * M_PI / 180);
    int last = -1;
    for (const cJSON *pixel = path ? path->child : NULL; pixel && pixel->next;
         pixel = pixel->next) {
        for (int step = 0; step <= 400; step++) {
            double at[2], share = step / 400.0;
            for (size_t axis = 0; axis < 2; axis++)
                at[axis] = 0.5 + (1 - share) * cJSON_GetArrayItem(pixel, (int)axis)->valuedouble +
                           share * cJSON_GetArrayItem(pixel->next, (int)axis)->valuedouble;
            int x = (int)CLAMP((at[0] * cosine + at[1] * sine) / CELL - MARGIN, 0, SIDE - 1);
            int y = (int)CLAMP((at[1] * cosine - at[0] * sine) / CELL - MARGIN, 0, SIDE - 1);
            if (y * SIDE + x != last)
                buffer_printf(&cells, "%c[%d,%d]", last < 0 ? '[' : ',', x, y);
            last = y * SIDE + x;
        }
    }
    buffer_put(&cells, "]");
    return buffer_string(&cells);
}

#define DOTS(radius, start, goal)                                                                  \
    "<circle cx='.5' cy='.5' r='" radius "' fill='" start "'/>"                                    \
    "<circle cx='7.5' cy='7.5' r='" radius "' fill='" goal "'/>"
#define FRAME(color)                                                                               \
    "<path d='M-1 -1h10v10h-10z' fill='none' stroke-width='.1' stroke='" color "'/>"

Test(worksheets, are_solved_as_a_grid_and_at_a_slant)
{
    static const Sheet sheets[] = {
        {"bold walls and black dots", DOTS(".17", "black", "black"), 0.5},
        {"a frame and dots", FRAME("black") DOTS(".25", "green", "red"), 0.1, true},
        {"a frame and gaps", FRAME("#36c"), 0.1, true},
        {"hairlines in a bold border",
         "<path d='M1 0H8V8M7 8H0V0' fill='none' stroke='black' stroke-width='.15'/>", 0.015, true},
        {"walls of five colours", "", 0.1, true, true},
        {"words and a pointer",
         "<text x='-.6' y='-.3'>Start</text><text x='6.3' y='8.9'>Finish</text>"
         "<path d='M3.35 3.25v.5l.12-.12l.25 0z'/>",
         0.1, true},
        {"a drawing at two of three gaps",
         "<path d='M0 4.1v.8' stroke='white' stroke-width='.2'/>"
         "<g fill='none' stroke='black' stroke-width='.1'><circle cx='.5' cy='-1.4' r='.7'/>"
         "<circle cx='7.5' cy='9.4' r='.7'/></g>",
         0.1, true},
        {"markers that cover walls", DOTS(".56", "white", "white") DOTS(".5", "green", "red"), 0.1},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(sheets); i++) {
        const char *maze = test_format("/maze?size=%d&seed=%zu", SIDE, i);
        const cJSON *rows = json_find(reply_document(api_get("%s&encoding=tiles", maze)), "grid");
        double turn = i % 2 ? 3 : 0;
        Reply reply = api_post(draw(&sheets[i / 2], rows, turn), "/solve");
        cr_expect_str_eq(cells_of(json_find(reply_json(reply), "picture.path"), turn),
                         json_text(reply_document(api_get("%s", maze)), "solution.path"),
                         "%s, turned by %g: %.200s", sheets[i / 2].name, turn, reply.body);
    }
}

Test(worksheets, a_word_at_a_closed_wall_is_not_given_up_for_a_pointer_or_the_center)
{
    static const Sheet sheet = {
        .extra = "<path d='M0 0h1' stroke='black' stroke-width='.1'/>"
                 "<text x='-.6' y='-.3'>Start</text><path d='M3.3 3.2v.6l.15-.15l.3 0z'/>",
        0.1,
        true};
    const cJSON *maze = reply_document(api_get("/maze?size=%d&seed=1&encoding=tiles", SIDE));
    for (int turn = 0; turn <= 3; turn += 3)
        expect_problem(api_post(draw(&sheet, json_find(maze, "grid"), turn), "/solve"), 422,
                       "ambiguous_body", "not clear where");
}
