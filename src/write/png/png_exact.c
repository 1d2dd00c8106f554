/* A square maze as a PNG in which every wall is a whole number of pixels, a row at a time. */
#include "write/png/png_exact.h"

#include "draw/canvas.h"
#include "draw/walls/walls.h"
#include "write/picture.h"
#include "write/png/png_frame.h"

#include <stdlib.h>

/* A pixel is a Tile, or this plus a shade. */
enum { FIRST_SHADE = TILE_KINDS };

typedef struct {
    const Grid *grid;
    Canvas canvas;
    const uint8_t *shades; /* may be NULL */
    uint32_t spans[2];     /* the pixels that an even and an odd tile take */
    uint32_t margin, width;
    uint32_t room, path_width; /* across a corridor */
    uint8_t *pixels;
} Tiler;

static uint64_t pixels_for(const Tiler *tiler, uint64_t tiles)
{
    return (tiles + 1) / 2 * tiler->spans[0] + tiles / 2 * tiler->spans[1];
}

static uint8_t ground(const Tiler *tiler, Tile tile, int32_t x, int32_t y)
{
    if (tile == TILE_WALL || tile == TILE_VOID)
        return (uint8_t)tile;
    Point cell = grid_can(tiler->grid, GRID_HAS_THIN_WALLS) ? (Point){x / 2, y / 2} : (Point){x, y};
    if (!tiler->shades || !grid_contains(tiler->grid, cell))
        return TILE_FLOOR;
    uint8_t shade = tiler->shades[grid_cell(tiler->grid, cell)];
    return (uint8_t)(shade == NO_SHADE ? TILE_FLOOR : FIRST_SHADE + shade);
}

static bool on_path(const Canvas *canvas, int32_t x, int32_t y)
{
    return canvas_get(canvas, x, y) >= TILE_PATH;
}

/* In a cell maze the path is a line: a square in each cell, with arms to the next. */
static void paint_path(const Tiler *tiler, Point tile, uint32_t row, uint8_t *pixels)
{
    const Canvas *canvas = &tiler->canvas;
    uint32_t span = tiler->spans[tile.x & 1];
    uint32_t near = (tiler->room - tiler->path_width) / 2, far = near + tiler->path_width;
    uint32_t left = near, right = far;
    if (tile.y % 2 && row >= near && row < far) {
        left = on_path(canvas, tile.x - 1, tile.y) ? 0 : near;
        right = on_path(canvas, tile.x + 1, tile.y) ? span : far;
    } else if (tile.y % 2 && !on_path(canvas, tile.x, tile.y + (row < near ? -1 : 1))) {
        return;
    }
    memset(pixels + left, TILE_PATH, right - left);
}

/* A disc for the start and a diamond for a goal; the whole tile where that is too small to tell. */
static void paint_mark(uint32_t span, Tile tile, uint32_t row, uint8_t *pixels)
{
    int32_t size = (int32_t)span, dy = 2 * (int32_t)row + 1 - size;
    for (int32_t x = 0; x < size; x++) {
        int32_t dx = 2 * x + 1 - size;
        bool within = tile == TILE_START ? 9 * (dx * dx + dy * dy) <= 4 * size * size
                                         : 6 * (abs(dx) + abs(dy)) <= 5 * size;
        if (within || span < 8)
            pixels[x] = (uint8_t)tile;
    }
}

static void paint_row(const Tiler *tiler, int32_t y, uint32_t row)
{
    uint8_t *pixels = tiler->pixels + tiler->margin;
    const uint8_t *tiles = canvas_at(&tiler->canvas, (Point){0, y});
    for (int32_t x = 0; x < (int32_t)tiler->canvas.width; x++) {
        Tile tile = (Tile)tiles[x];
        uint32_t span = tiler->spans[x & 1];
        memset(pixels, ground(tiler, tile, x, y), span);
        if (tile >= TILE_PATH && grid_can(tiler->grid, GRID_HAS_THIN_WALLS)) {
            if (tile == TILE_PATH || tiler->room >= 8)
                paint_path(tiler, (Point){x, y}, row, pixels);
        } else if (tile == TILE_PATH) {
            uint32_t inset = span / 3;
            if (row >= inset && row < span - inset)
                memset(pixels + inset, TILE_PATH, span - 2 * inset);
        }
        if (tile > TILE_PATH)
            paint_mark(span, tile, row, pixels);
        pixels += span;
    }
}

static const uint8_t *next_row(void *source, uint32_t y)
{
    const Tiler *tiler = source;
    uint32_t pitch = tiler->spans[0] + tiler->spans[1];
    if (y < tiler->margin || y - tiler->margin >= pixels_for(tiler, tiler->canvas.height))
        return memset(tiler->pixels, TILE_FLOOR, tiler->width);
    y -= tiler->margin;
    if (pitch == 2 && !tiler->shades)
        return canvas_at(&tiler->canvas, (Point){0, (int32_t)y});
    bool odd = y % pitch >= tiler->spans[0];
    paint_row(tiler, (int32_t)(y / pitch * 2 + odd), y % pitch - (odd ? tiler->spans[0] : 0));
    return tiler->pixels;
}

bool write_exact_png(Task *task, const Report *report, const Presentation *presentation,
                     Buffer *out)
{
    const Maze *maze = report->maze;
    bool tiles = !grid_can(&maze->grid, GRID_HAS_THIN_WALLS);
    Picture picture;
    if (!picture_create(task, report, presentation, nominal_measurer, 1, &picture))
        return false;
    Tiler tiler = {&maze->grid, .room = tiles ? picture.cell : picture.cell - picture.wall_width};
    tiler.spans[0] = tiles ? picture.cell : picture.wall_width;
    tiler.spans[1] = tiler.room;
    /* A chunk leaves its last row and column of wall to its neighbours. */
    bool abuts = walls_are_shared(maze);
    tiler.margin = tiles || abuts || picture.cell < 4 ? 0 : picture.cell / 2;
    tiler.path_width = tiler.room - 2 * (tiler.room * 3 / 8);

    if (!canvas_create(task, maze, picture.scene.path, &tiler.canvas))
        return false;
    canvas_open_doorways(&tiler.canvas, maze);
    if (presentation->mark_style.markers == MARKERS_NONE)
        canvas_clear_marks(&tiler.canvas, maze, picture.scene.path);
    if (grid_can(&maze->grid, GRID_HAS_ROOM))
        canvas_clear_lone_posts(&tiler.canvas);
    uint64_t width = pixels_for(&tiler, tiler.canvas.width) + 2 * (uint64_t)tiler.margin;
    uint64_t height = pixels_for(&tiler, tiler.canvas.height) + 2 * (uint64_t)tiler.margin;
    if (width > presentation->max_pixels / height)
        return picture_fail_too_large(task, width, height, presentation->max_pixels);
    tiler.width = (uint32_t)width;
    tiler.pixels = task_alloc(task, tiler.width, 1);
    Shading shading = picture.scene.shading;
    tiler.shades = shading ? palette_shades(task, maze, shading) : NULL;
    if (!task_ok(task))
        return false;
    memset(tiler.pixels, TILE_FLOOR, tiler.width);

    Color palette[FIRST_SHADE + SHADE_COUNT] = {
        [TILE_WALL] = presentation->palette.wall,
        [TILE_FLOOR] = presentation->palette.floor,
        [TILE_VOID] = presentation->palette.floor,
        [TILE_PATH] = presentation->palette.path,
        [TILE_START] = START_COLOR,
        [TILE_GOAL] = GOAL_COLOR,
    };
    for (unsigned shade = 0; shade < SHADE_COUNT; shade++)
        palette[FIRST_SHADE + shade] = palette_shade_color(presentation->palette, shading, shade);
    uint32_t trimmed = abuts ? tiler.spans[0] : 0;
    Raster raster = {tiler.width - trimmed,
                     (uint32_t)height - trimmed,
                     palette,
                     shading ? COUNT_OF(palette) : TILE_KINDS,
                     next_row,
                     &tiler,
                     picture_caveat(maze)};
    return png_encode_framed(task, presentation, &raster, TILE_FLOOR, out);
}
