/* Pictures as another program or library decodes them. */
#pragma once

#include "grid/grid.h"
#include "image/color.h"
#include "support/api.h"
#include "write/writer.h"

typedef struct {
    uint32_t width, height;
    uint8_t *rgb;
} Raster;

Raster decode_png(Text bytes);

/* Of a PDF, the first page at 110 dots an inch. */
Raster rasterize(Reply reply);

Color color_at(Raster image, uint32_t x, uint32_t y);
bool resembles(Color a, Color b);

/* A maze is located by its coloured floor, which reaches as far on every side of it. */
enum { FLOOR = 0xFFEE88, WALL = 0x400040, PATH = 0x00CCCC };
#define COLORS "floor_color=ffee88&wall_color=%%23400040&path_color=00CCCC"

typedef struct {
    Raster image;
    Vector origin;
    double scale;
} View;

/* Of a maze in those colours, with a wall of 8 in 40. */
View view_reply(Reply reply, const Grid *grid);

/* `at` is in drawing units. */
bool shows(View view, Vector at, Color color);

#define FOR_EACH_PICTURE_FORMAT(format)                                                            \
    for (const Writer *writer = writers; writer->write; writer++)                                  \
        for (const char *(format) = writer->traits & WRITER_IS_PICTURE ? writer->format.name       \
                                                                       : NULL;                     \
             (format); (format) = NULL)
