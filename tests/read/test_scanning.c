/* The quick ways through text and pixels, each against a plain one. */
#include "base/random.h"
#include "read/picture/ink_bounds.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/rows.h"
#include "support/api.h"

Test(scanning, a_line_of_any_length_ends_at_any_kind_of_break)
{
    static const char *const breaks[] = {"\n", "\r", "\r\n"};
    for (int length = 0; length < 1100; length++) {
        for (size_t i = 0; i < COUNT_OF(breaks); i++) {
            Text rest = text_of(test_format("%*s%sa\nb\r", length, "", breaks[i]));
            cr_assert_eq(rows_take_line(&rest).size, (size_t)length);
            cr_assert_str_eq(rest.data, "a\nb\r");
        }
    }
}

Test(scanning, skipping_characters_equals_taking_them)
{
    Text text = TEXT("## ####### ##█#########\xFF##⬛\xEF\xB8\x8F#### ####");
    for (; text.size; glyph_next(&text)) {
        for (size_t most = 0; most <= text.size; most++) {
            Text skipped = text, taken = text;
            size_t count = 0;
            for (; taken.size && count < most; count++)
                glyph_next(&taken);
            cr_assert_eq(glyph_skip(&skipped, most), count);
            cr_assert_eq(skipped.size, taken.size);
        }
    }
}

Test(scanning, the_bounds_of_ink_are_those_of_its_specks)
{
    Random random = {1};
    const Frame within = {2, 1, 9, 7};
    for (unsigned round = 0; round < 500; round++) {
        uint8_t tones[10][12] = {{1}, [9][11] = 1};
        WallInk ink = {{12, 10, tones[0]}, .is_wall[1] = 1};
        uint32_t left = UINT32_MAX, top = UINT32_MAX, right = 0, bottom = 0;
        for (unsigned speck = 0; speck < round % 5; speck++) {
            uint32_t x = within.left + random_below(&random, within.width);
            uint32_t y = within.top + random_below(&random, within.height);
            tones[y][x] = 1;
            left = MIN(left, x);
            top = MIN(top, y);
            right = MAX(right, x + 1);
            bottom = MAX(bottom, y + 1);
        }
        Frame expected = right ? (Frame){left, top, right - left, bottom - top} : (Frame){0};
        cr_assert(frame_equals(ink_bounds(test_task(), &ink, within), expected), "%u", round);
    }
}
