#include "read/sheet/legend/drawn_path.h"

#include "base/flood_fill.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/words.h"

static inline Role role_at(const Sheet *sheet, const uint8_t *roles, Point at)
{
    if ((size_t)at.x >= sheet->width || (size_t)at.y >= sheet->height)
        return ROLE_WALL;
    return roles[sheet_at(sheet, (size_t)at.y * sheet->width + (size_t)at.x)];
}

bool drawn_path_is_formed(const Sheet *sheet, const uint8_t roles[SYMBOL_COUNT])
{
    enum { LEAST_UNUSUAL = 3, THICK_ONE_IN = 4 };
    bool is_used[ROLE_TRAIL + 1] = {false}, is_met[ROLE_TRAIL + 1] = {false}, is_usual = true;
    bool has_letter = false; /* one by itself, which is a marker of some kind */
    size_t count = 0, thick = 0;
    Point at = {0};
    FOR_EACH_SYMBOL (symbol, sheet) {
        is_used[roles[symbol]] = true;
        if (roles[symbol] == ROLE_TRAIL) {
            count += sheet->counts[symbol];
            has_letter |= sheet->counts[symbol] == 1 && !glyph_is_arrow(sheet->glyphs[symbol]) &&
                          glyph_is_letter(sheet->glyphs[symbol]);
            is_usual &= glyph_rank(sheet->glyphs[symbol], TEXT(PATH_GLYPHS)) != 0;
            at = sheet_point(sheet, sheet_find(sheet, symbol, 0));
        }
    }
    FloodFill fill;
    if ((has_letter && count > 1) ||
        !flood_fill_create(sheet->reading->task, (uint32_t)sheet->width, (uint32_t)sheet->height,
                           &fill))
        return false;
    for (flood_fill_add(&fill, at.x, at.y); flood_fill_next(&fill, &at.x, &at.y);) {
        unsigned neighbors = 0;
        for (unsigned direction = 0; direction < MAX_DIRECTIONS; direction++) {
            Point next = compass_step(at, direction);
            Role role = role_at(sheet, roles, next);
            neighbors += role == ROLE_TRAIL && direction <= NORTH;
            /* Some programs mark only the cells, and so every second tile. */
            if (role == ROLE_FLOOR && direction <= NORTH)
                role = role_at(sheet, roles, next = compass_step(next, direction));
            is_met[role] = true;
            if (role == ROLE_TRAIL)
                flood_fill_add(&fill, next.x, next.y);
        }
        thick += neighbors > 2;
    }
    bool is_one = fill.count == count;
    flood_fill_free(&fill);
    /* A line so short could as well be a slip, unless it is in a usual sign and joins both ends. */
    return is_one && THICK_ONE_IN * thick <= count &&
           (count >= LEAST_UNUSUAL || (is_usual && is_met[ROLE_START] && is_met[ROLE_GOAL])) &&
           is_met[ROLE_START] == is_used[ROLE_START] && is_met[ROLE_GOAL] == is_used[ROLE_GOAL];
}
