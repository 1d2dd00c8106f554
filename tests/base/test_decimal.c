#include "base/decimal.h"
#include "base/random.h"
#include "support/api.h"

#include <stdlib.h>

/* Up to fifteen characters take a fast path, so these lie on both sides of that. */
Test(decimal, equals_strtod)
{
    Random random = {1};
    for (unsigned round = 0; round < 20000; round++) {
        char text[24] = "";
        size_t size = 2 + random_below(&random, 18), point = random_below(&random, 20);
        for (size_t i = 0; i < size; i++)
            text[i] = (char)(i == point ? '.' : '0' + random_below(&random, 10));
        double expected = strtod(text, NULL), number = -1;
        cr_assert(decimal_parse(text_of(text), &number) && number == expected, "%s", text);
        if (point >= size)
            continue;
        text[point] = ',';
        cr_assert_not(decimal_parse(text_of(text), &number), "%s", text);
        number = -1;
        cr_assert(decimal_parse_with_comma(text_of(text), &number) && number == expected, "%s",
                  text);
    }
}

Test(decimal, takes_nothing_but_one_number)
{
    static const char *const others[] = {"",      "-",  ".",   "1e",  "1.2.3",
                                         "1,2.3", " 1", "0x1", "inf", "nan"};
    double number = 0;
    for (size_t i = 0; i < COUNT_OF(others); i++)
        cr_expect_not(decimal_parse_with_comma(text_of(others[i]), &number), "%s", others[i]);
    cr_expect_not(decimal_parse(TEXT("1\0"), &number));
}

Test(decimal, a_whole_number_may_have_any_spelling)
{
    static const struct {
        const char *text;
        int64_t number;
    } cases[] = {{"6", 6}, {"6.00", 6}, {"-6.0", -6}, {"0.6e1", 6}, {"1e999", INT64_C(1) << 53}};
    int64_t number = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        cr_expect(decimal_parse_whole(text_of(cases[i].text), &number) && number == cases[i].number,
                  "%s", cases[i].text);
    cr_expect_not(decimal_parse_whole(TEXT("6.5"), &number));
}

Test(decimal, digits_alone_are_exact_until_they_overflow)
{
    uint64_t number = 0;
    Text rest = TEXT("18446744073709551614,x");
    cr_expect(text_take_number(&rest, &number) && number == UINT64_MAX - 1);
    cr_expect_str_eq(rest.data, ",x");
    cr_expect(text_to_number(TEXT("184467440737095516160"), &number) && number == UINT64_MAX);
    cr_expect_not(text_to_number(TEXT("12x"), &number));
}
