#include "read/sheet/legend/evidence.h"

#include "read/sheet/glyphs.h"

static bool is_numeric(const Sheet *sheet)
{
    enum { ONE_IN = 8 };
    size_t numbers = 0;
    double value = 0;
    FOR_EACH_SYMBOL (symbol, sheet) {
        size_t count = sheet->counts[symbol];
        /* A common character in a sheet without ones is its wall, and so this is a picture. */
        bool in_place_of_ones =
            !sheet->counts[1] && count > 2 && ONE_IN * count > sheet->symbols.size;
        if (sheet_value_of(sheet, symbol, &value) || sheet->glyphs[symbol] == U'∞')
            numbers += count;
        else if (symbol != SYMBOL_BLANK &&
                 (in_place_of_ones || glyph_rank(sheet->glyphs[symbol], TEXT(SOLID_GLYPHS))))
            return false;
    }
    return 2 * numbers >= sheet->symbols.size - sheet->counts[SYMBOL_BLANK] && numbers > 0;
}

void evidence_gather(Sheet *sheet, Evidence *evidence)
{
    *evidence = (Evidence){sheet, .is_numeric = is_numeric(sheet)};
    claims_read(sheet, &evidence->claims);
    evidence->noted =
        noted_points_read(sheet->reading, (uint32_t)sheet->width, (uint32_t)sheet->height);
    for (size_t y = 0; y < sheet->height; y++) {
        size_t step = y == 0 || y + 1 == sheet->height ? 1 : MAX(sheet->width - 1, 1);
        for (size_t x = 0; x < sheet->width; x += step, evidence->border_length++)
            evidence->on_border[sheet_at(sheet, y * sheet->width + x)]++;
    }
}
