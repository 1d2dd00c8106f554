/*
 * The maze is first a Canvas of tiles. In a maze of cells, the even rows and columns of tiles are
 * walls and posts, and the odd ones are cells, so tiles have two sizes in pixels. The encoder asks
 * for a row of pixels at a time, which is painted from its row of tiles. The picture is never held
 * whole, so it can be far larger than a smooth one.
 */
#include "write/png/png_exact.h"

#include "draw/canvas.h"
#include "draw/walls/walls.h"
#include "write/picture.h"
#include "write/png/png_frame.h"

#include <stdlib.h>

/* A pixel is an index into the palette: a Tile, or this plus a shade. */
enum { FIRST_SHADE = TILE_KINDS };

typedef struct {
    const Grid *grid;
    Canvas canvas;
    const uint8_t *shades; /* may be NULL */
    uint32_t spans[2];     /* the pixels that an even and an odd tile take */
    uint32_t margin, width;
    uint32_t room, path_width; /* pixels across a corridor, and across the path in it */
    bool fills_path;
    uint8_t *pixels;
} TilePainter;

static uint64_t pixels_for(const TilePainter *painter, uint64_t tiles)
{
    return (tiles + 1) / 2 * painter->spans[0] + tiles / 2 * painter->spans[1];
}

/* What the tile shows under any path or mark. */
static uint8_t ground(const TilePainter *painter, Tile tile, int32_t x, int32_t y)
{
    if (tile == TILE_WALL || tile == TILE_VOID)
        return (uint8_t)tile;
    Point cell =
        grid_can(painter->grid, GRID_HAS_THIN_WALLS) ? (Point){x / 2, y / 2} : (Point){x, y};
    if (!painter->shades || !grid_contains(painter->grid, cell))
        return TILE_FLOOR;
    uint8_t shade = painter->shades[grid_cell(painter->grid, cell)];
    return (uint8_t)(shade == NO_SHADE ? TILE_FLOOR : FIRST_SHADE + shade);
}

static bool on_path(const Canvas *canvas, int32_t x, int32_t y)
{
    return canvas_get(canvas, x, y) >= TILE_PATH;
}

/* In a cell maze the path is a line: a square in each cell, with arms to the next. */
static void paint_path(const TilePainter *painter, Point tile, uint32_t row, uint8_t *pixels)
{
    const Canvas *canvas = &painter->canvas;
    uint32_t span = painter->spans[tile.x & 1];
    uint32_t near = (painter->room - painter->path_width) / 2, far = near + painter->path_width;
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

static void paint_row(const TilePainter *painter, int32_t y, uint32_t row)
{
    uint8_t *pixels = painter->pixels + painter->margin;
    const uint8_t *tiles = canvas_at(&painter->canvas, (Point){0, y});
    for (int32_t x = 0; x < (int32_t)painter->canvas.width; x++) {
        Tile tile = (Tile)tiles[x];
        uint32_t span = painter->spans[x & 1];
        memset(pixels, ground(painter, tile, x, y), span);
        if (tile >= TILE_PATH && painter->fills_path) {
            memset(pixels, TILE_PATH, span);
        } else if (tile >= TILE_PATH && grid_can(painter->grid, GRID_HAS_THIN_WALLS)) {
            if (tile == TILE_PATH || painter->room >= 8)
                paint_path(painter, (Point){x, y}, row, pixels);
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
    const TilePainter *painter = source;
    uint32_t pitch = painter->spans[0] + painter->spans[1];
    if (y < painter->margin || y - painter->margin >= pixels_for(painter, painter->canvas.height))
        return memset(painter->pixels, TILE_FLOOR, painter->width);
    y -= painter->margin;
    /* At one pixel a tile, the row of tiles is the row of pixels. */
    if (pitch == 2 && !painter->shades)
        return canvas_at(&painter->canvas, (Point){0, (int32_t)y});
    bool odd = y % pitch >= painter->spans[0];
    paint_row(painter, (int32_t)(y / pitch * 2 + odd), y % pitch - (odd ? painter->spans[0] : 0));
    return painter->pixels;
}

bool write_exact_png(Task *task, const Report *report, const Presentation *presentation,
                     Buffer *out)
{
    const Maze *maze = report->maze;
    bool tiles = !grid_can(&maze->grid, GRID_HAS_THIN_WALLS);
    Picture picture;
    if (!picture_create(task, report, presentation, nominal_measurer, 1, &picture))
        return false;
    TilePainter painter = {&maze->grid,
                           .room = tiles ? picture.cell : picture.cell - picture.wall_width};
    painter.fills_path = maze->reveals && picture.scene.path.length;
    painter.spans[0] = tiles ? picture.cell : picture.wall_width;
    painter.spans[1] = painter.room;
    /* A chunk leaves its last row and column of wall to its neighbours. */
    bool abuts = walls_are_shared(maze);
    painter.margin = tiles || abuts || picture.cell < 4 ? 0 : picture.cell / 2;
    painter.path_width = painter.room - 2 * (painter.room * 3 / 8);

    if (!canvas_create(task, maze, picture.scene.path, &painter.canvas))
        return false;
    canvas_open_doorways(&painter.canvas, maze);
    if (presentation->mark_style.markers == MARKERS_NONE)
        canvas_clear_marks(&painter.canvas, maze, picture.scene.path);
    if (grid_can(&maze->grid, GRID_HAS_ROOM))
        canvas_clear_lone_posts(&painter.canvas);
    uint64_t width = pixels_for(&painter, painter.canvas.width) + 2 * (uint64_t)painter.margin;
    uint64_t height = pixels_for(&painter, painter.canvas.height) + 2 * (uint64_t)painter.margin;
    if (width > presentation->max_pixels / height)
        return picture_fail_too_large(task, width, height, presentation->max_pixels);
    painter.width = (uint32_t)width;
    painter.pixels = task_alloc(task, painter.width, 1);
    Shading shading = picture.scene.shading;
    painter.shades = shading ? palette_shades(task, maze, shading) : NULL;
    if (!task_ok(task))
        return false;
    memset(painter.pixels, TILE_FLOOR, painter.width);

    Color palette[FIRST_SHADE + SHADE_COUNT] = {
        [TILE_WALL] = presentation->palette.wall,
        [TILE_FLOOR] = presentation->palette.floor,
        [TILE_VOID] = presentation->palette.floor,
        [TILE_PATH] = maze->reveals ? palette_figure_color(presentation->palette)
                                    : presentation->palette.path,
        [TILE_START] = START_COLOR,
        [TILE_GOAL] = GOAL_COLOR,
    };
    for (unsigned shade = 0; shade < SHADE_COUNT; shade++)
        palette[FIRST_SHADE + shade] = palette_shade_color(presentation->palette, shading, shade);
    uint32_t trimmed = abuts ? painter.spans[0] : 0;
    Raster raster = {painter.width - trimmed,
                     (uint32_t)height - trimmed,
                     palette,
                     shading ? COUNT_OF(palette) : TILE_KINDS,
                     next_row,
                     &painter,
                     picture_caveat(maze),
                     presentation->palette.is_clear ? BIT(TILE_FLOOR) | BIT(TILE_VOID) : 0U};
    return png_encode_framed(task, presentation, &raster, TILE_FLOOR, out);
}
