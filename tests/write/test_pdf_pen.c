/* All but small files are drawn without cairo. Poppler judges whether they come out the same. */
#include "support/api.h"
#include "support/programs.h"

#include <stdlib.h>

/* The page as a grey picture. Any complaint of poppler's spoils it. */
static Text rendered(const char *target, unsigned page)
{
    return run_command(test_format("pdftoppm -gray -r 60 -f %u -l %u - 2>&1", page, page),
                       reply_text(api_get("%s", target)));
}

static double share_that_differs(Text a, Text b)
{
    size_t differing = 0;
    cr_assert(a.size == b.size && text_starts_with(b, TEXT("P5")), "%.200s", b.data);
    for (size_t i = 0; i < a.size; i++)
        differing += abs((uint8_t)a.data[i] - (uint8_t)b.data[i]) > 40;
    return (double)differing / (double)a.size;
}

/* It is an update, which follows the end of the file that cairo wrote. */
static bool has_underlay(Reply file)
{
    return text_contains((Text){file.body, file.size - strlen("%%EOF\n")}, TEXT("%%EOF"));
}

Test(pdf_pen, draws_what_cairo_draws)
{
    /* The first puzzle of a book is the same whatever the count, but seven are
     * too many for cairo. */
    const char *mazes[] = {"size=12", "size=12&shape=hex", "size=7&shape=polar",
                           "size=10&algorithm=random-fill",
                           "size=8&look=sketch&markers=words&ink=black"};
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        const char *book = test_format("/mazes?format=pdf&heatmap=true&%s", mazes[i]);
        const char *dense = test_format("%s&seed=1&count=7", book);
        const char *sparse = test_format("%s&seed=1&count=2", book);
        Reply file = api_get("%s", dense);
        cr_assert(has_underlay(file), "%s is not dense", mazes[i]);
        cr_assert_not(has_underlay(api_get("%s", sparse)));
        Text ours = rendered(dense, 2);
        cr_expect_lt(share_that_differs(rendered(sparse, 2), ours), 0.01, "%s", mazes[i]);
        cr_expect_gt(share_that_differs(rendered(sparse, 1), ours), 0.05, "%s", mazes[i]);
        cr_expect_not_null(strstr(run_command("pdftotext - -", reply_text(file)).data, "Answer 7"));
    }
}
