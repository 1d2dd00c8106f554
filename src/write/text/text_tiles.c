/* The styles with one glyph a tile: hash and squares. */
#include "grid/tiles.h"
#include "write/text/text_styles.h"

typedef struct {
    char bytes[32];
    size_t size;
} Glyph;

/* The user's text if there is any; else the style's own, with spaces up to `columns`. */
static Glyph glyph_of(Text chosen, const char *own, size_t columns)
{
    Text text = chosen.size ? chosen : text_of(own);
    Glyph glyph = {.size = MIN(text.size, sizeof glyph.bytes)};
    memset(glyph.bytes, ' ', sizeof glyph.bytes);
    memcpy(glyph.bytes, text.data, glyph.size);
    if (!chosen.size)
        glyph.size = MAX(glyph.size, columns);
    return glyph;
}

/* About how many columns of a terminal it takes: two for an ideograph or an emoji. */
static size_t columns_of(Text text)
{
    size_t columns = 0;
    while (text.size) {
        uint32_t character = text_next_char(&text);
        bool modifier = character == 0x200D || (character >= 0xFE00 && character <= 0xFE0F);
        bool wide = character >= 0x2E80 || character == 0x2B1B || character == 0x2B1C;
        columns += modifier ? 0 : 1 + (size_t)wide;
    }
    return columns;
}

/* More kinds of tile, for a label two tiles wide: one has its text, and the next nothing. */
enum { START_LABEL = TILE_LOCKS_END, GOAL_LABEL, UNDER_LABEL, GLYPH_COUNT };

static bool are_single_bytes(const Glyph glyphs[GLYPH_COUNT])
{
    for (size_t tile = 0; tile < TILE_LOCKS_END; tile++)
        if (glyphs[tile].size != 1)
            return false;
    return true;
}

SPECIALIZED void put_glyphs(const Canvas *canvas, const Glyph glyphs[GLYPH_COUNT], Buffer *out,
                            bool single_bytes)
{
    size_t size = canvas->height + sizeof glyphs->bytes;
    for (size_t i = 0; i < (size_t)canvas->width * canvas->height; i++)
        size += single_bytes ? 1 : glyphs[canvas->tiles[i]].size;
    char *at = buffer_reserve(out, size);
    if (!at)
        return;
    const uint8_t *tile = canvas->tiles;
    for (uint32_t y = 0; y < canvas->height; y++) {
        for (const uint8_t *end = tile + canvas->width; tile < end; tile++) {
            const Glyph *glyph = &glyphs[*tile];
            memcpy(at, glyph->bytes, single_bytes ? 1 : sizeof glyph->bytes);
            at += single_bytes ? 1 : glyph->size;
        }
        *at++ = '\n';
    }
    buffer_commit(out, at);
}

static void put_canvas(const Canvas *canvas, const Glyph glyphs[GLYPH_COUNT], Buffer *out)
{
    if (are_single_bytes(glyphs))
        put_glyphs(canvas, glyphs, out, true);
    else
        put_glyphs(canvas, glyphs, out, false);
}

void text_write_hash(const Report *report UNUSED, const Presentation *presentation,
                     const Canvas *canvas, Buffer *out)
{
    size_t columns = columns_of(presentation->wall_char);
    Glyph glyphs[GLYPH_COUNT] = {
        [TILE_WALL] = glyph_of(presentation->wall_char, "#", 0),
        [TILE_FLOOR] = glyph_of(presentation->floor_char, " ", columns),
        [TILE_VOID] = glyph_of(presentation->floor_char, " ", columns),
        [TILE_PATH] = glyph_of(presentation->path_char, ".", columns),
        [TILE_START] = glyph_of(TEXT(""), "S", columns),
        [TILE_GOAL] = glyph_of(TEXT(""), "G", columns),
    };
    for (unsigned tile = TILE_DOOR; tile < TILE_LOCKS_END; tile++)
        glyphs[tile] = glyph_of(TEXT(""), (char[]){canvas_letter(tile), '\0'}, columns);
    put_canvas(canvas, glyphs, out);
}

/* If the end is in its usual corner, marks it with a word on the two wall tiles at `label`. */
static void label_corner(const Report *report, const Canvas *canvas, Cell endpoint, Point corner,
                         Point label, uint8_t glyph)
{
    uint8_t *wall = canvas_at(canvas, label);
    if (!point_equals(tiles_point(&report->maze->grid, endpoint), corner) || wall[0] != TILE_WALL ||
        wall[1] != TILE_WALL)
        return;
    wall[0] = glyph;
    wall[1] = UNDER_LABEL;
    uint8_t *mark = canvas_at(canvas, corner);
    if (*mark == (glyph == START_LABEL ? TILE_START : TILE_GOAL))
        *mark = report_shown_path(report).length ? TILE_PATH : TILE_FLOOR;
}

void text_write_squares(const Report *report, const Presentation *presentation,
                        const Canvas *canvas, Buffer *out)
{
    Glyph glyphs[GLYPH_COUNT] = {
        [TILE_WALL] = glyph_of(presentation->wall_char, "■", 0),
        [TILE_FLOOR] = glyph_of(presentation->floor_char, "  ", 0),
        [TILE_VOID] = glyph_of(presentation->floor_char, "  ", 0),
        [TILE_PATH] = glyph_of(presentation->path_char, "○", 0),
        [TILE_START] = glyph_of(TEXT(""), "Ｓ", 0),
        [TILE_GOAL] = glyph_of(TEXT(""), "Ｇ", 0),
        [START_LABEL] = glyph_of(TEXT(""), "출발", 0),
        [GOAL_LABEL] = glyph_of(TEXT(""), "도착", 0),
    };
    for (unsigned tile = TILE_DOOR; tile < TILE_LOCKS_END; tile++)
        glyphs[tile] = glyph_of(TEXT(""), (char[]){canvas_letter(tile), '\0'}, 2);
    const Maze *maze = report->maze;
    Point last = {(int32_t)canvas->width - 2, (int32_t)canvas->height - 2};
    if (last.x > 0 && last.y > 0) {
        label_corner(report, canvas, maze->start, (Point){1, 1}, (Point){0, 0}, START_LABEL);
        if (maze->goal_count == 1)
            label_corner(report, canvas, maze->goals[0], last, (Point){last.x, last.y + 1},
                         GOAL_LABEL);
    }
    put_canvas(canvas, glyphs, out);
}
