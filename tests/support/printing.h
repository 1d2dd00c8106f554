/* Asking for books, and reading what comes back. */
#pragma once

#include "support/pictures.h"
#include "support/programs.h"

/* Posts the plan of two small mazes, with these members added to it. */
Reply plan(const char *members);

/* The same, with the file as a data: URL in place of each @. */
Reply plan_with(const char *members, Text file);

/* A coloured PNG of so many pixels each way. */
Text picture_of(unsigned side);

const char *text_on(Reply pdf, unsigned page);

/* The Maze-Notices of a reply that must be a 200; "" if it has none. */
const char *notices_of(Reply reply);

/* What a shell command prints, given the PDF with its streams uncompressed. */
const char *filter_content(Reply pdf, const char *filter);

static inline bool is_dark(Color color)
{
    return color_brightness(color) < 80;
}

#define expect_has(text, part) cr_expect_not_null(strstr(text, part), "no %s in %s", part, text)
