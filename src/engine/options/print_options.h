/* From parameters to the look of a picture and of its page. */
#pragma once

#include "engine/params/given_params.h"
#include "write/writer.h"

void print_options_take_picture(Task *task, Params *params, bool shows_solution,
                                Presentation *presentation);

/* The paper and its margins. */
void print_options_take_sheet(Params *params, PageStyle *page);

/* The sheet, and the caption. */
void print_options_take_page(Params *params, PageStyle *page);

/* How many puzzles and answers go on a page. */
void print_options_take_book(Params *params, bool has_answers, PageStyle *page);

/* The page that is asked for as a preview; 0 if none is, or if the format has no pages. */
uint32_t print_options_take_preview(Params *params, const FileFormat *format);

/* The parameter's text as a string of the task's, or `fallback` if it is not given or is blank. */
const char *print_options_take_text(Task *task, Params *params, ParamId id, const char *fallback);

/* Refuses text that cannot be printed, and margins that leave no page. */
bool print_options_check(Task *task, const Writer *writer, const Presentation *presentation);

/* Takes `pixels`, the exact size of a bitmap. One that is too large fails the task. */
void print_options_take_frame(Task *task, Params *params, Presentation *presentation);
