#include "read/vector_body.h"

#include "image/codecs/vector.h"
#include "image/image_file.h"
#include "image/signature.h"

/* Pixels. Finer than the cells of nearly any maze, and the same for an icon as for a poster. */
#define MASK_SIDE 1920

static uint32_t page_of(const Reading *reading)
{
    return vector_format_of(reading->body) == VECTOR_PDF ? MAX(reading->options->page, 1) : 1;
}

/* An XML parser wants the declaration first, and would believe one of UTF-16, which this is not. */
static Text as_xml(Text text)
{
    Text declaration, rest;
    text = text_trim(text);
    bool is_declared =
        text_starts_with(text, TEXT("<?xml ")) && text_cut(text, TEXT("?>"), &declaration, &rest);
    return is_declared && text_contains(declaration, TEXT("-16")) ? rest : text;
}

static bool draw(Reading *reading, uint32_t side)
{
    Text body = reading->body;
    VectorRequest request = {reading->is_text ? as_xml(body) : body, page_of(reading), side};
    if (!vector_draw(reading->task, request, &reading->body))
        return false;
    reading->whole = reading->body;
    reading->is_text = false;
    return true;
}

bool vector_body_draw_mask(Reading *reading)
{
    return !vector_format_of(reading->body) || draw(reading, MASK_SIDE);
}

static bool check_no_caveat(const Reading *reading)
{
    Text before, kind;
    const char *label = task_format(reading->task, CAVEAT_LABEL, page_of(reading));
    if (!label || !text_cut(reading->body, text_of(label), &before, &kind))
        return label != NULL;
    return task_fail(reading->task, ERROR_INVALID_MAZE,
                     "The drawing is of a %s maze, which cannot be read from its lines. Send its "
                     "JSON document.",
                     text_excerpt(text_split(&kind, '.')).text);
}

/*
 * An SVG that shows a maze being carved would be drawn with every wall still standing. A few
 * animations are only a moving path or marker.
 */
static bool check_not_animated(const Reading *reading)
{
    enum { FEW = 8 };
    static const char *const elements[] = {"<animate ", "<set "};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(elements) && reading->is_text; i++)
        for (Text before, rest = reading->body;
             count <= FEW && text_cut(rest, text_of(elements[i]), &before, &rest);)
            count++;
    return count <= FEW ||
           task_fail_with(reading->task,
                          FACTS(ERROR_UNSUPPORTED_MEDIA, .reason = "picture_animated"),
                          "The body is an animated SVG, which is not read. Send one frame of it.");
}

bool vector_body_draw_maze(Reading *reading, const char **format)
{
    static const char *const names[] = {[VECTOR_SVG] = "svg", [VECTOR_PDF] = "pdf"};
    *format = names[vector_format_of(reading->body)];
    return !*format ||
           (check_no_caveat(reading) && check_not_animated(reading) && draw(reading, 0));
}

void vector_body_offer_pages(Task *task, Text body, const ReadOptions *options)
{
    if (vector_format_of(body) == VECTOR_PDF && !options->page &&
        task->error.code != ERROR_MALFORMED_BODY)
        task_offer(task, "page=2", "Read page 2.");
}
