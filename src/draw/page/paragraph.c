#include "draw/page/paragraph.h"

#include <math.h>
#include <stdio.h>

/* From one baseline to the next, in ems. */
#define LEADING 1.3

/* In bytes. It bounds the work on a text whose characters have no width. */
#define LONGEST_LINE 600

static bool fits(Font *font, Text text, double ems)
{
    return text.size <= LONGEST_LINE && font_shape(font, text_trim(text)).width <= ems;
}

/* The longest start of a word that fits, and at least one character. An accent adds no width. */
static Text characters_that_fit(Font *font, Text word, double ems)
{
    Text line = {word.data, 0};
    for (Text ahead = word; ahead.size;) {
        text_next_char(&ahead);
        Text longer = {word.data, word.size - ahead.size};
        if (line.size && !fits(font, longer, ems))
            break;
        line = longer;
    }
    return line;
}

/* The longest start of the text that fits and ends at a separator; empty if no word fits. */
static Text words_that_fit(Font *font, Text text, char separator, double ems)
{
    if (fits(font, text, ems))
        return text;
    Text line = {text.data, 0};
    for (Text ahead = text; ahead.size;) {
        text_split(&ahead, separator);
        Text longer = {text.data, text.size - ahead.size};
        if (!fits(font, longer, ems))
            break;
        line = longer;
    }
    return line;
}

void page_draw_label(PageDevice *device, Label label)
{
    Pen *pen = device->pen;
    if (device->text_background && label.text[0]) {
        double width = font_shape(&device->font, text_of(label.text)).width;
        Vector start = label_start(label, width);
        pen_begin(pen, (Ink){"plate", *device->text_background, true, 0.6 * label.size});
        pen_box(pen, (Box){label_point(label, start, (Vector){-0.1, -0.7}),
                           label_point(label, start, (Vector){width + 0.1, 0})});
        pen->end(pen);
    }
    pen->label(pen, label);
}

static void draw_line(PageDevice *device, Paragraph paragraph, Text line, double top)
{
    char text[LONGEST_LINE + 1];
    Label label = paragraph.label;
    line = text_trim(line);
    snprintf(text, sizeof text, "%.*s", (int)line.size, line.data);
    label.text = text;
    label.align = paragraph.is_flush ? font_shape(&device->font, line).is_right_to_left : 0.5;
    label.at =
        (Vector){label.at.x + (label.align - 0.5) * paragraph.width, top + 0.95 * label.size};
    page_draw_label(device, label);
}

typedef struct {
    double height;
    const char *rest;
    bool breaks_a_word;
} Setting;

static Setting set_lines(PageDevice *device, bool draws, Paragraph paragraph, double bottom)
{
    Font *font = &device->font;
    double top = paragraph.label.at.y, pitch = LEADING * paragraph.label.size;
    double ems = paragraph.width / paragraph.label.size;
    Setting setting = {0};
    Text rest = text_of(paragraph.label.text);
    for (; rest.size && (setting.height == 0 || top + setting.height + pitch <= bottom) &&
           task_ok(font->task);
         setting.height += pitch) {
        Text after_break = rest, whole = text_split(&after_break, '\n');
        Text line = words_that_fit(font, whole, paragraph.separator, ems);
        if (!line.size && whole.size) {
            line = characters_that_fit(font, whole, ems);
            setting.breaks_a_word = true;
        }
        rest = line.size == whole.size ? after_break : text_from(rest, line.size);
        if (draws && device->pen)
            draw_line(device, paragraph, line, top + setting.height);
    }
    setting.rest = rest.data;
    return setting;
}

double paragraph_measure(PageDevice *device, Paragraph paragraph)
{
    return set_lines(device, false, paragraph, INFINITY).height;
}

double paragraph_draw(PageDevice *device, Paragraph paragraph)
{
    return set_lines(device, true, paragraph, INFINITY).height;
}

const char *paragraph_draw_until(PageDevice *device, Paragraph paragraph, double bottom)
{
    return set_lines(device, true, paragraph, bottom).rest;
}

Paragraph paragraph_fitted(PageDevice *device, Paragraph paragraph, double most_height)
{
    /* Some scripts have no spaces, so a word is kept whole only down to this size. */
    double least_for_word = 0.5 * paragraph.label.size;
    while (paragraph.label.size > SMALLEST_TYPE) {
        Setting setting = set_lines(device, false, paragraph, INFINITY);
        if (setting.height <= most_height &&
            (!setting.breaks_a_word || paragraph.label.size <= least_for_word))
            return paragraph;
        paragraph.label.size *= 0.9;
    }
    paragraph.label.size = SMALLEST_TYPE;
    return paragraph;
}
