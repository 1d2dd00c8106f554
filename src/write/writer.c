#include "write/writer.h"

#include "write/picture.h"

const Writer writers[] = {
    {"json", "application/json", write_document, WRITER_IS_DOCUMENT, 0,
     "The maze document: grid, endpoints and solution."},
    {"text", "text/plain; charset=utf-8", write_text, WRITER_IS_TEXT | WRITER_NEEDS_SQUARES, 0,
     "Characters for a terminal, in several styles."},
    {"svg", "image/svg+xml", write_svg, WRITER_IS_PICTURE, MAX_SVG_CELLS,
     "A vector picture for the web."},
    {"png", "image/png", write_png, WRITER_IS_PICTURE, 0,
     "A bitmap: exact for square mazes, smooth for the other shapes."},
    {"pdf", "application/pdf", write_pdf, WRITER_IS_PICTURE | WRITER_HAS_PAGES, MAX_CAIRO_CELLS,
     "A page that is ready to print."},
    {"tiled", "application/json", write_tiled, WRITER_NEEDS_SQUARES, 0,
     "A map for the Tiled editor and the game engines that load its JSON."},
    {0},
};

const char *const outcome_names[] = {
    [OUTCOME_NO_PATH] = "no_path",
    [OUTCOME_SOLVED] = "solved",
    [OUTCOME_GAVE_UP] = "gave_up",
};
