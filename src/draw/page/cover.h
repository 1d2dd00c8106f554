/* A paperback's cover, as one page: the back, the spine and the front. */
#pragma once

#include "draw/page/page_flow.h"

/* `pages` is the number in the interior. */
bool cover_draw(PageFlow *flow, const Book *book, unsigned pages);
