/* The npm package's snprintf, against the C library's. */
#include "base/random.h"
#include "support/programs.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>

static int (*const library_vsnprintf)(char *, size_t, const char *, va_list) = vsnprintf;

#undef snprintf
#undef vsnprintf
#define snprintf own_snprintf
#define vsnprintf own_vsnprintf
int vsnprintf(char *text, size_t room, const char *format, va_list given);
int snprintf(char *text, size_t room, const char *format, ...);
#include "npm/wasm/printf.c" /* NOLINT(bugprone-suspicious-include) */

PRINTF_LIKE(2) static void assert_same(size_t room, const char *format, ...)
{
    char own[1024] = "?", expected[sizeof own] = "?";
    va_list arguments;
    va_start(arguments, format);
    int size = own_vsnprintf(own, room, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    int expected_size = library_vsnprintf(expected, room, format, arguments);
    va_end(arguments);
    if (size != expected_size || strcmp(own, expected) != 0)
        cr_assert_fail("%s gave %s, and not %s", format, own, expected);
}

static void assert_same_double(double x)
{
    assert_same(1024, "%g %.10g %.14g %.*g %.17g %.0g", x, x, x, 15, x, x, x);
    assert_same(1024, "%.0f %.2f %9.3f", x, x, -x);
}

Test(npm_printf, rounds_doubles_as_the_c_library_does)
{
    static const double edges[] = {
        0,       0.5,     2.5,         0.125, 0.375,           9.5,       0.995, 1e-4,
        1e-5,    1e100,   99999.5,     1e6,   0.0000999999999, 999999.75, NAN,   INFINITY,
        DBL_MAX, DBL_MIN, DBL_TRUE_MIN};
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        assert_same_double(edges[i]);
    Random random = {1};
    for (int round = 0; round < 2000; round++) {
        uint64_t draw = random_next(&random);
        /* Sixteenths give many ties. */
        assert_same_double(random_low(draw, 1000000) / 16.0);
        assert_same_double(ldexp((double)draw, (int)random_high(draw, 200) - 160));
    }
}

Test(npm_printf, writes_integers_and_text_as_the_c_library_does)
{
    static const int numbers[] = {0, 7, -7, 255, INT32_MAX, INT32_MIN};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        int n = numbers[i];
        unsigned u = (unsigned)n;
        assert_same(200, "%d %5d %05d %u %06x %02X %06o %010zu", n, n, n, u, u, u, u, (size_t)u);
    }
    assert_same(200, "%" PRId64 " %" PRIu64 " %lld", INT64_MIN, UINT64_MAX, -1LL);
    for (size_t room = 0; room < 24; room++)
        assert_same(room, "%s|%.2s|%.*s|%*s|%c%%", "one", "two", 0, "three", 4, "", 'x');
}

Test(npm_printf, has_every_conversion_that_the_engine_uses)
{
    Text others =
        run_command("cd '" SOURCE_DIR "/src' && grep -rnE --include='*.[ch]' "
                    "--exclude-dir=api --exclude-dir=cli --exclude-dir=http "
                    "'PRIi|%([-+#]|0[0-9.]+[fg]|[0-9.*]*[lz]*[aehijmnptGL])' .; [ $? -le 1 ]",
                    TEXT(""));
    cr_expect_eq(others.size, 0, "%s", others.data);
}
