/* The styles with thin walls, four columns and two lines to a cell: lines and box. */
#include "write/text_styles.h"

typedef struct {
    const char *posts[16]; /* by the directions in which walls leave the post */
    const char *across, *upright, *path;
} LineSet;

static const char *post(const LineSet *set, const Canvas *canvas, int32_t x, int32_t y)
{
    return set->posts[(canvas_get(canvas, x, y + 1) == TILE_WALL) << SOUTH |
                      (canvas_get(canvas, x - 1, y) == TILE_WALL) << WEST |
                      (canvas_get(canvas, x + 1, y) == TILE_WALL) << EAST |
                      (canvas_get(canvas, x, y - 1) == TILE_WALL) << NORTH];
}

static const char *piece(const LineSet *set, const Canvas *canvas, int32_t x, int32_t y)
{
    Tile tile = canvas_get(canvas, x, y);
    if (x % 2 == 0 && tile != TILE_WALL)
        return " ";
    if (x % 2 == 0)
        return y % 2 ? set->upright : post(set, canvas, x, y);
    if (y % 2 == 0)
        return tile == TILE_WALL ? set->across : "   ";
    return tile == TILE_START  ? " S "
           : tile == TILE_GOAL ? " G "
           : tile == TILE_PATH ? set->path
                               : "   ";
}

static void put_lines(const LineSet *set, const Canvas *canvas, Buffer *out)
{
    for (int32_t y = 0; y < (int32_t)canvas->height && task_continue(out->task); y++) {
        for (int32_t x = 0; x < (int32_t)canvas->width; x++) {
            unsigned tile = *canvas_at(canvas, (Point){x, y});
            if (tile >= TILE_DOOR)
                buffer_printf(out, " %c ", canvas_letter(tile));
            else
                buffer_put(out, piece(set, canvas, x, y));
        }
        buffer_put(out, "\n");
    }
}

void text_write_lines(const Report *report UNUSED, const Presentation *presentation UNUSED,
                      const Canvas *canvas, Buffer *out)
{
    static const LineSet ascii = {
        {"+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+", "+"},
        "---",
        "|",
        " * ",
    };
    put_lines(&ascii, canvas, out);
}

void text_write_box(const Report *report UNUSED, const Presentation *presentation UNUSED,
                    const Canvas *canvas, Buffer *out)
{
    static const LineSet box = {
        {"·", "╷", "╴", "┐", "╶", "┌", "─", "┬", "╵", "│", "┘", "┤", "└", "├", "┴", "┼"},
        "───",
        "│",
        " • ",
    };
    put_lines(&box, canvas, out);
}
