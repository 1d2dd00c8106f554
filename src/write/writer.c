#include "write/writer.h"

#include "draw/font.h"
#include "write/data/document.h"
#include "write/data/tar.h"
#include "write/data/tiled.h"
#include "write/data/tmx.h"
#include "write/overlay.h"
#include "write/pdf/pdf.h"
#include "write/picture.h"
#include "write/png/png.h"
#include "write/solid/solids.h"
#include "write/svg/svg.h"
#include "write/text/text_writer.h"

enum { AS_JSON, AS_TEXT, AS_SVG, AS_PNG, AS_PDF, AS_TILED, AS_TMX, AS_STL, AS_GLB, AS_DXF };

const Writer writers[] = {
    [AS_JSON] = {{"json", "application/json", "json", false},
                 write_document,
                 WRITER_IS_DOCUMENT,
                 .summary = HELP("The maze document: grid, endpoints and solution.")},
    [AS_TEXT] = {{"text", "text/plain; charset=utf-8", "txt text", false},
                 write_text,
                 WRITER_IS_TEXT,
                 .needs = GRID_SHOWS_AS_TILES,
                 .summary = HELP("Characters for a terminal, in several styles.")},
    [AS_SVG] = {{"svg", "image/svg+xml", "svg", false},
                write_svg,
                WRITER_IS_PICTURE | WRITER_IS_SCALABLE,
                .max_cells = MAX_SVG_CELLS,
                .summary = HELP("A vector picture for the web."),
                overlay_write_svg,
                svg_check_text},
    [AS_PNG] = {{"png", "image/png", "png", true},
                write_png,
                WRITER_IS_PICTURE | WRITER_IS_BITMAP,
                .summary = HELP("A bitmap: exact for square mazes, smooth for the other shapes."),
                overlay_write_png,
                font_check_text},
    [AS_PDF] = {{"pdf", "application/pdf", "pdf", true, .preview = &writers[AS_SVG].format},
                write_pdf,
                WRITER_IS_PICTURE | WRITER_HAS_PAGES,
                .max_cells = MAX_SMOOTH_CELLS,
                .summary = HELP("A page that is ready to print."),
                overlay_write_pdf,
                font_check_text},
    [AS_TILED] = {{"tiled", "application/json", "tmj", false},
                  write_tiled,
                  WRITER_IS_MAP,
                  .needs = GRID_SHOWS_AS_MAP,
                  .summary =
                      HELP("A map for the Tiled editor and the game engines that load its JSON.")},
    [AS_TMX] = {{"tmx", "application/xml", "tmx", false},
                write_tmx,
                WRITER_IS_MAP,
                .needs = GRID_SHOWS_AS_MAP,
                .summary = HELP("The same map, as XML.")},
    [AS_STL] = {{"stl", "model/stl", "stl", true},
                write_stl,
                WRITER_IS_SOLID | WRITER_HAS_HEIGHT,
                GRID_IS_FLAT,
                MAX_SOLID_CELLS,
                HELP("A solid for a 3D printer, in millimetres.")},
    [AS_GLB] = {{"glb", "model/gltf-binary", "glb", true},
                write_glb,
                WRITER_IS_SOLID | WRITER_HAS_HEIGHT | WRITER_IS_SCENE,
                GRID_IS_FLAT,
                MAX_SOLID_CELLS,
                HELP("A scene for a game engine, in metres.")},
    [AS_DXF] = {{"dxf", "image/vnd.dxf", "dxf", false},
                write_dxf,
                WRITER_IS_SOLID,
                GRID_IS_FLAT,
                MAX_SOLID_CELLS,
                HELP("The outlines of the walls for a cutter, in millimetres.")},
    {.format.name = NULL},
};

/* What a tar archive holds for each maze. */
static const Writer samples = {{"tar"},
                               tar_write_sample,
                               WRITER_IS_DOCUMENT | WRITER_IS_PICTURE | WRITER_IS_BITMAP,
                               .check_text = font_check_text};

const BatchWriter batch_writers[] = {
    {{"ndjson", "application/x-ndjson", "ndjson jsonl json", false}, &writers[AS_JSON], NULL},
    {{"pdf", "application/pdf", "pdf", true, .preview = &writers[AS_SVG].format},
     &writers[AS_PDF],
     pdf_write_book},
    {{"tar", "application/x-tar", "tar", true, tar_put_file},
     &samples,
     NULL,
     tar_put_end,
     tar_renumber_sample},
    {.format.name = NULL},
};
