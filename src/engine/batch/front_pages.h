/* The text of a book that belongs to no section: its title page, its front pages and its cover. */
#pragma once

#include "draw/page_style.h"
#include "draw/typeface.h"
#include "read/json/book_plan.h"

/* From the plan's "front". */
bool front_pages_take(Task *task, const BookPlan *plan, BookStyle *book);

/* Refuses text that the typeface cannot print. */
bool front_pages_check(Task *task, Typeface typeface, const BookStyle *book);
