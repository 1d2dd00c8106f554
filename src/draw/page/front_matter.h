/* The pages before a book's puzzles: its title page, and any pages of text. */
#pragma once

#include "draw/page/page_flow.h"

bool front_matter_draw(PageFlow *flow, const Book *book);
