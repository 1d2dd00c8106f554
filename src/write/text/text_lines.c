/* The styles with thin walls, four columns and two lines to a cell: lines and box. */
#include "write/text/text_styles.h"

typedef struct {
    char bytes[15];
    uint8_t size;
} Piece;

#define PIECE(literal)                                                                             \
    {                                                                                              \
        literal, sizeof(literal) - 1                                                               \
    }

typedef struct {
    Piece posts[16]; /* by the directions in which walls leave the post */
    Piece across, upright, path;
} LineSet;

static const Piece *post(const LineSet *set, const Canvas *canvas, int32_t x, int32_t y)
{
    return &set->posts[(canvas_get(canvas, x, y + 1) == TILE_WALL) << SOUTH |
                       (canvas_get(canvas, x - 1, y) == TILE_WALL) << WEST |
                       (canvas_get(canvas, x + 1, y) == TILE_WALL) << EAST |
                       (canvas_get(canvas, x, y - 1) == TILE_WALL) << NORTH];
}

static const Piece *piece(const LineSet *set, const Canvas *canvas, int32_t x, int32_t y)
{
    static const Piece narrow = PIECE(" "), wide = PIECE("   "), start = PIECE(" S "),
                       goal = PIECE(" G ");
    Tile tile = canvas_get(canvas, x, y);
    if (x % 2 == 0 && tile != TILE_WALL)
        return &narrow;
    if (x % 2 == 0)
        return y % 2 ? &set->upright : post(set, canvas, x, y);
    if (y % 2 == 0)
        return tile == TILE_WALL ? &set->across : &wide;
    return tile == TILE_START  ? &start
           : tile == TILE_GOAL ? &goal
           : tile == TILE_PATH ? &set->path
                               : &wide;
}

/* Copies all the bytes and keeps `size` of them, since a copy of fixed size compiles to a move. */
static void put_piece(Buffer *out, const Piece *piece)
{
    char *at = buffer_reserve(out, sizeof piece->bytes);
    if (at)
        buffer_commit(out, (char *)memcpy(at, piece->bytes, sizeof piece->bytes) + piece->size);
}

static void put_lines(const LineSet *set, const Canvas *canvas, Buffer *out)
{
    for (int32_t y = 0; y < (int32_t)canvas->height && task_continue(out->task); y++) {
        for (int32_t x = 0; x < (int32_t)canvas->width; x++) {
            unsigned tile = *canvas_at(canvas, (Point){x, y});
            if (tile >= TILE_DOOR)
                buffer_printf(out, " %c ", canvas_letter(tile));
            else
                put_piece(out, piece(set, canvas, x, y));
        }
        buffer_put(out, "\n");
    }
}

void text_write_lines(const Report *report UNUSED, const Presentation *presentation UNUSED,
                      const Canvas *canvas, Buffer *out)
{
    static const LineSet ascii = {
        {PIECE("+"), PIECE("+"), PIECE("+"), PIECE("+"), PIECE("+"), PIECE("+"), PIECE("+"),
         PIECE("+"), PIECE("+"), PIECE("+"), PIECE("+"), PIECE("+"), PIECE("+"), PIECE("+"),
         PIECE("+"), PIECE("+")},
        PIECE("---"),
        PIECE("|"),
        PIECE(" * "),
    };
    put_lines(&ascii, canvas, out);
}

void text_write_box(const Report *report UNUSED, const Presentation *presentation UNUSED,
                    const Canvas *canvas, Buffer *out)
{
    static const LineSet box = {
        {PIECE("·"), PIECE("╷"), PIECE("╴"), PIECE("┐"), PIECE("╶"), PIECE("┌"), PIECE("─"),
         PIECE("┬"), PIECE("╵"), PIECE("│"), PIECE("┘"), PIECE("┤"), PIECE("└"), PIECE("├"),
         PIECE("┴"), PIECE("┼")},
        PIECE("───"),
        PIECE("│"),
        PIECE(" • "),
    };
    put_lines(&box, canvas, out);
}
