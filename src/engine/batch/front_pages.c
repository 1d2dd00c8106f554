#include "engine/batch/front_pages.h"

#include "draw/font.h"
#include "engine/options/print_options.h"

static bool take_member(Task *task, const PlanMember *member, size_t number, FrontPage *page)
{
    static const Param title = {"title", .kind = KIND_TEXT, .most = 256};
    static const Param text = {"text", .kind = KIND_TEXT, .most = 8000, .takes_lines = true};
    bool is_title = text_equals(member->name, title.name);
    Value value;
    if (!is_title && !text_equals(member->name, text.name))
        return reading_fail(
            member->reading, member->where, ERROR_MALFORMED_BODY, "front",
            "Front page %zu has the member \"%s\". It takes \"title\" and \"text\".", number,
            text_excerpt(member->name).text);
    if (param_parse(task, is_title ? &title : &text, member->value, &value)) {
        *(is_title ? &page->title : &page->text) = print_options_tidy_text(task, value.text);
        return task_ok(task);
    }
    Error error = task->error;
    return task_recover(task, error.code) &&
           reading_fail(member->reading, member->where, ERROR_MALFORMED_BODY, "front",
                        "Front page %zu: %s", number, error.message.detail);
}

bool front_pages_take(Task *task, const BookPlan *plan, BookStyle *book)
{
    if (!plan->front_count)
        return true;
    FrontPage *pages = task_zalloc(task, plan->front_count, sizeof *pages);
    for (size_t page = 0; pages && page < plan->front_count; page++)
        for (size_t i = 0; i < plan->front[page].count; i++)
            if (!take_member(task, &plan->front[page].members[i], page + 1, &pages[page]))
                return false;
    book->front = pages;
    book->front_count = plan->front_count;
    return pages != NULL;
}

bool front_pages_check(Task *task, Typeface typeface, const BookStyle *book)
{
    bool ok = font_check_text(task, typeface, "title", text_of(book->title)) &&
              font_check_text(task, typeface, "subtitle", text_of(book->subtitle)) &&
              font_check_text(task, typeface, "author", text_of(book->author)) &&
              font_check_text(task, typeface, "blurb", text_of(book->blurb));
    for (size_t i = 0; ok && i < book->front_count; i++)
        ok = font_check_text(task, typeface, "front", text_of(book->front[i].title)) &&
             font_check_text(task, typeface, "front", text_of(book->front[i].text));
    return ok;
}
