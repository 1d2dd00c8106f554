#include "engine/options/print_options.h"

#include "draw/geometry.h"
#include "write/picture.h"

const char *print_options_take_text(Task *task, Params *params, ParamId id, const char *fallback)
{
    Text text = text_trim(params_take(params, id).text);
    return text.size ? task_format(task, "%.*s", (int)text.size, text.data) : fallback;
}

static Palette take_palette(Params *params, bool shows_solution)
{
    if (params_number(params, PARAM_INK) == INK_BLACK)
        return (Palette){0x000000, 0xFFFFFF, 0x000000, .is_black = true};
    return (Palette){params_number(params, PARAM_WALL_COLOR),
                     params_number(params, PARAM_FLOOR_COLOR),
                     (Color)params_take_if(params, PARAM_PATH_COLOR, shows_solution).number};
}

void print_options_take_picture(Task *task, Params *params, bool shows_solution,
                                Presentation *presentation)
{
    MarkStyle *marks = &presentation->mark_style;
    presentation->cell = params_given(params, PARAM_CELL) ? params_number(params, PARAM_CELL) : 0;
    presentation->palette = take_palette(params, shows_solution);
    presentation->heatmap = params_number(params, PARAM_HEATMAP);
    presentation->look = &looks[params_number(params, PARAM_LOOK)];
    presentation->title = print_options_take_text(task, params, PARAM_TITLE, NULL);
    marks->markers = (Markers)params_number(params, PARAM_MARKERS);
    /* A chunk is one piece of a larger picture, in which its ends mean nothing. */
    if (params_given(params, PARAM_CHUNK) && !params_given(params, PARAM_MARKERS))
        marks->markers = MARKERS_NONE;
    if (marks->markers == MARKERS_WORDS) {
        marks->words[0] = print_options_take_text(task, params, PARAM_START_LABEL, "Start");
        marks->words[1] = print_options_take_text(task, params, PARAM_GOAL_LABEL, "Finish");
    }
}

void print_options_take_frame(Task *task, Params *params, Presentation *presentation)
{
    if (!params_given(params, PARAM_PIXELS))
        return;
    Value size = params_take(params, PARAM_PIXELS);
    uint64_t width = size.number, height = size.height ? size.height : width;
    if (MAX(width, height) > MAX_SMOOTH_SIDE || width * height > MAX_SMOOTH_PIXELS)
        task_report(task, FACTS(ERROR_LIMIT_EXCEEDED, .parameter = "pixels"),
                    "The limit for pixels is %d a side, and %d in all.", MAX_SMOOTH_SIDE,
                    MAX_SMOOTH_PIXELS);
    presentation->frame_width = (uint32_t)width;
    presentation->frame_height = (uint32_t)height;
}

static double points_of(uint64_t length)
{
    return (double)length / LENGTH_UNITS;
}

static double take_length(Params *params, ParamId id, double fallback)
{
    return params_given(params, id) ? points_of(params_take(params, id).number) : fallback;
}

void print_options_take_sheet(Params *params, PageStyle *page)
{
    Value paper = params_take(params, PARAM_PAPER);
    page->paper = paper.height ? (Vector){points_of(paper.number), points_of(paper.height)}
                               : papers[paper.number].size;
    page->margin = take_length(params, PARAM_MARGIN, USUAL_MARGIN);
    page->gutter = take_length(params, PARAM_GUTTER, 0);
}

void print_options_take_page(Params *params, PageStyle *page)
{
    print_options_take_sheet(params, page);
    page->caption = (Caption)params_number(params, PARAM_CAPTION);
    /* A full caption has the query, which would name the hidden figure. */
    if (params_peek(params, PARAM_REVEAL).number && !params_given(params, PARAM_CAPTION))
        page->caption = CAPTION_NUMBER;
    page->grid = page_grids;
}

void print_options_take_book(Params *params, bool has_answers, PageStyle *page)
{
    page->grid = &page_grids[params_number(params, PARAM_PER_PAGE)];
    if (has_answers && params_given(params, PARAM_ANSWERS_PER_PAGE))
        page->answer_grid = &page_grids[params_number(params, PARAM_ANSWERS_PER_PAGE)];
}

uint32_t print_options_take_preview(Params *params, const FileFormat *format)
{
    return format->preview && params_given(params, PARAM_PREVIEW)
               ? params_number(params, PARAM_PREVIEW)
               : 0;
}

static bool check_page(Task *task, const PageStyle *page)
{
    Vector area = box_size(page_within_margins(page, 1));
    if (fmin(area.x, area.y) >= SMALLEST_WITHIN_MARGINS)
        return true;
    const char *blamed =
        fmin(page->paper.x, page->paper.y) < SMALLEST_WITHIN_MARGINS + 2 * USUAL_MARGIN ? "paper"
                                                                                        : "margin";
    return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, blamed,
                         "The margin and the gutter leave %.0f by %.0f pt of the paper, and a page "
                         "needs %.0f each way. Make them smaller, or the paper larger.",
                         fmax(area.x, 0), fmax(area.y, 0), SMALLEST_WITHIN_MARGINS);
}

bool print_options_check(Task *task, const Writer *writer, const Presentation *presentation)
{
    const char *const *words = presentation->mark_style.words;
    return task_ok(task) &&
           (!writer->check_text ||
            (writer->check_text(task, "title", text_of(presentation->title)) &&
             writer->check_text(task, "start_label", text_of(words[0])) &&
             writer->check_text(task, "goal_label", text_of(words[1])))) &&
           (!(writer->traits & WRITER_HAS_PAGES) || check_page(task, &presentation->page));
}
