/* From parameters to the look of a picture and of its page. */
#pragma once

#include "engine/params/given_params.h"
#include "write/writer.h"

void print_options_take_picture(Task *task, Params *params, bool shows_solution, bool has_pages,
                                Presentation *presentation);

/* The paper, the way that it is turned, and its margins. */
void print_options_take_sheet(Params *params, PageStyle *page);

/* The sheet, and the caption. */
void print_options_take_page(Params *params, PageStyle *page);

/* How many puzzles and answers go on a page. */
void print_options_take_book(Params *params, bool has_answers, PageStyle *page);

/* The title page and the cover. */
void print_options_take_whole_book(Task *task, Params *params, BookStyle *book);

/* The page that is asked for as a preview; 0 if none is, or if the format has no pages. */
uint32_t print_options_take_preview(Params *params, const FileFormat *format);

/* A string of the task's, without blanks round it or carriage returns. NULL if that is empty. */
const char *print_options_tidy_text(Task *task, Text text);

/* `picture` may be NULL, which gives no art. */
Art print_options_art_of(const char *parameter, const PlacedImage *picture);

/* Refuses text that cannot be printed, and margins that leave no page. */
bool print_options_check(Task *task, const Writer *writer, const Presentation *presentation);

/* Takes `pixels`, the exact size of a bitmap. One that is too large fails the task. */
void print_options_take_frame(Task *task, Params *params, Presentation *presentation);
