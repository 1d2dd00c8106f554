#include "engine/options/print_options.h"

#include "draw/geometry.h"
#include "draw/glyph_outlines.h"
#include "write/picture.h"

/* The parameter's text as a string of the task's, or `fallback` if it is not given or is blank. */
static const char *take_text(Task *task, Params *params, ParamId id, const char *fallback)
{
    const char *text = print_options_tidy_text(task, params_take(params, id).text);
    return text ? text : fallback;
}

const char *print_options_tidy_text(Task *task, Text text)
{
    Buffer tidy = {.task = task};
    for (Text rest = text_trim(text); rest.size;) {
        Text part = text_split(&rest, '\r');
        buffer_append(&tidy, part.data, part.size);
    }
    return tidy.size ? buffer_string(&tidy) : NULL;
}

Art print_options_art_of(const char *parameter, const PlacedImage *picture)
{
    if (!picture)
        return (Art){0};
    return (Art){parameter, picture,
                 .extent.most = {picture->bitmap.width, picture->bitmap.height}};
}

/* An emoji that the font cannot draw fails the task. */
static Art take_art(Task *task, Params *params, ParamId id, const char *name)
{
    Value value = params_take(params, id);
    if (!params_given(params, id) || value.is_file)
        return print_options_art_of(name, value.picture);
    Art art = {name};
    text_put_char(art.emoji, (uint32_t)value.number);
    return outlines_measure_emoji(task, name, art.emoji, &art.extent) ? art : (Art){0};
}

static Palette take_palette(Params *params, bool shows_solution, bool is_clear_by_default)
{
    bool is_black = params_number(params, PARAM_INK) == INK_BLACK;
    bool is_clear = params_given(params, PARAM_FLOOR_COLOR)
                        ? params_peek(params, PARAM_FLOOR_COLOR).number == NO_COLOR
                        : is_clear_by_default;
    Color floor = (Color)params_take_if(params, PARAM_FLOOR_COLOR, is_clear || !is_black).number;
    if (is_black)
        return (Palette){0x000000, 0xFFFFFF, 0x000000, is_black, is_clear};
    /* A cover has the path's colour. */
    bool is_seen = shows_solution || params_peek(params, PARAM_PART).number == PART_COVER;
    return (Palette){params_number(params, PARAM_WALL_COLOR), is_clear ? 0xFFFFFF : floor,
                     (Color)params_take_if(params, PARAM_PATH_COLOR, is_seen).number, is_black,
                     is_clear};
}

static Typeface take_typeface(Params *params)
{
    Value font = params_take(params, PARAM_FONT);
    return font.is_file ? (Typeface){TYPEFACE_POSTED, font.text}
                        : (Typeface){(TypefaceKind)font.number};
}

static Markers default_markers(const Params *params, const Presentation *presentation,
                               bool has_pages)
{
    if (mark_style_has_art(&presentation->mark_style))
        return MARKERS_ARROWS;
    /* A program that cuts or extrudes would take them for walls. */
    if (presentation->outlines)
        return MARKERS_NONE;
    /* On a screen a chunk is one piece of a larger picture, in which its ends mean nothing. */
    return params_given(params, PARAM_CHUNK) && !has_pages ? MARKERS_NONE : MARKERS_SHAPES;
}

void print_options_take_picture(Task *task, Params *params, bool shows_solution, bool has_pages,
                                Presentation *presentation)
{
    MarkStyle *marks = &presentation->mark_style;
    presentation->palette = take_palette(params, shows_solution, presentation->outlines);
    presentation->heatmap = params_number(params, PARAM_HEATMAP);
    presentation->look = &looks[params_number(params, PARAM_LOOK)];
    presentation->title = take_text(task, params, PARAM_TITLE, NULL);
    presentation->typeface = take_typeface(params);
    marks->art[0] = take_art(task, params, PARAM_START_ART, "start_art");
    marks->art[1] = take_art(task, params, PARAM_GOAL_ART, "goal_art");
    marks->markers = params_given(params, PARAM_MARKERS)
                         ? (Markers)params_number(params, PARAM_MARKERS)
                         : default_markers(params, presentation, has_pages);
    if (marks->markers == MARKERS_WORDS) {
        marks->words[0] = take_text(task, params, PARAM_START_LABEL, "Start");
        marks->words[1] = take_text(task, params, PARAM_GOAL_LABEL, "Finish");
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
    return (double)length / UNITS_A_POINT;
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
    page->bleed = take_length(params, PARAM_BLEED, 0);
    page->is_for_press = params_number(params, PARAM_PRESS);
    page->grid = page_grids;
    /* Without `orientation`, only a single sheet of named paper may turn to suit its maze. */
    uint64_t orientation = params_take(params, PARAM_ORIENTATION).number;
    bool is_wide = page->paper.x > page->paper.y;
    if (orientation == (is_wide ? ORIENTATION_PORTRAIT : ORIENTATION_LANDSCAPE))
        page->paper = (Vector){page->paper.y, page->paper.x};
    page->may_turn = orientation == ORIENTATION_AUTO ||
                     (orientation == NO_DEFAULT && !paper.height && params->scope != SCOPE_MAZES);
}

void print_options_take_page(Params *params, PageStyle *page)
{
    print_options_take_sheet(params, page);
    page->caption = (Caption)params_number(params, PARAM_CAPTION);
}

void print_options_take_book(Params *params, bool has_answers, PageStyle *page)
{
    page->grid = &page_grids[params_number(params, PARAM_PER_PAGE)];
    page->has_blank_backs = params_number(params, PARAM_BLANK_BACKS);
    if (has_answers && params_given(params, PARAM_ANSWERS_PER_PAGE))
        page->answer_grid = &page_grids[params_number(params, PARAM_ANSWERS_PER_PAGE)];
}

void print_options_take_whole_book(Task *task, Params *params, BookStyle *book)
{
    book->title = take_text(task, params, PARAM_TITLE, NULL);
    book->subtitle = take_text(task, params, PARAM_SUBTITLE, NULL);
    book->author = take_text(task, params, PARAM_AUTHOR, NULL);
    /* One plan makes both parts, so the cover's members draw no warning from the interior. */
    book->part = (BookPart)params_number(params, PARAM_PART);
    book->thickness = take_length(params, PARAM_THICKNESS, USUAL_THICKNESS);
    book->blurb = take_text(task, params, PARAM_BLURB, NULL);
    book->cover_art = take_art(task, params, PARAM_COVER_ART, "cover_art");
}

uint32_t print_options_take_preview(Params *params, const FileFormat *format)
{
    return format->preview && params_given(params, PARAM_PREVIEW)
               ? params_number(params, PARAM_PREVIEW)
               : 0;
}

static bool check_page(Task *task, const PageStyle *page)
{
    Vector area = box_size(page_within_margins(page, 1)), whole = page_untrimmed(page);
    if (fmax(whole.x, whole.y) > LARGEST_PAGE)
        return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "bleed",
                             "With its bleed the page would be over 200 inches.");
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
    Typeface typeface = presentation->typeface;
    return task_ok(task) &&
           (!writer->check_text ||
            (writer->check_text(task, typeface, "title", text_of(presentation->title)) &&
             writer->check_text(task, typeface, "start_label", text_of(words[0])) &&
             writer->check_text(task, typeface, "goal_label", text_of(words[1])))) &&
           (!(writer->traits & WRITER_HAS_PAGES) || check_page(task, &presentation->page));
}
