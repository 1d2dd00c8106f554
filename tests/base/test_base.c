#include "base/digits.h"
#include "base/random.h"
#include "support/api.h"

#include <inttypes.h>

/* The first outputs of the published reference code for this state. */
Test(random, is_splitmix64)
{
    Random random = {1234567};
    cr_expect_eq(random_at(random, 1), UINT64_C(3203168211198807973));
    cr_expect_eq(random_next(&random), UINT64_C(6457827717110365317));
    cr_expect_eq(random_next(&random), UINT64_C(3203168211198807973));
}

Test(digits, equal_printf)
{
    Random random = {1};
    for (unsigned i = 0; i < 2000; i++) {
        uint64_t number = i < 1100 ? i : random_next(&random) >> i % 64;
        char text[MAX_DIGITS + 1];
        *digits_put(text, number) = '\0';
        cr_assert_str_eq(text, test_format("%" PRIu64, number));
    }
}

Test(buffer, decimals_are_rounded_and_trimmed)
{
    const double numbers[] = {0, 12, 0.05, -0.001, 2.999, -1.5};
    Buffer text = {.task = test_task()};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        buffer_put_decimal(&text, numbers[i], 2);
        buffer_put(&text, " ");
    }
    cr_expect_str_eq(buffer_string(&text), "0 12 0.05 0 3 -1.5 ");
}

Test(text, excerpts_are_printable_utf8)
{
    cr_expect_str_eq(text_excerpt(TEXT("a\0\n■\xC0\x80\xED\xA0\x80")).text,
                     "a\\x00\\x0A■\\xC0\\x80\\xED\\xA0\\x80");
    Excerpt cut = text_excerpt(TEXT("■■■■■■■■■■■■■■■■■■■■■■■■■■■■■■"));
    cr_expect_str_eq(cut.text + strlen(cut.text) - 6, "■...");
}

Test(budget, large_tasks_leave_room_for_small_ones)
{
    Budget budget;
    Task large, rival, small;
    budget_init(&budget, (size_t)16 << 20);
    task_begin(&large, &budget);
    task_begin(&rival, &budget);
    task_begin(&small, &budget);
    cr_assert(task_charge(&large, budget_large_share(&budget)));
    cr_expect_null(task_alloc(&rival, 500000, 1));
    cr_expect_eq(rival.error.code, ERROR_OUT_OF_MEMORY);
    cr_expect_not_null(task_alloc(&small, 100000, 1));
    cr_expect_null(task_alloc(&small, SIZE_MAX / 2, 4));
    cr_expect_eq(small.error.code, ERROR_OVER_BUDGET);
    task_end(&large);
    task_end(&small);
    cr_expect_eq(atomic_load(&budget.used), 0);
    budget_destroy(&budget);
}

Test(budget, spare_pages_are_reused_and_then_given_back)
{
    Budget budget;
    budget_init(&budget, (size_t)16 << 20);
    size_t size = budget_round(1000000);
    void *pages = budget_map(&budget, size);
    budget_unmap(&budget, pages, size);
    cr_expect_eq(budget_map(&budget, size), pages);
    budget_unmap(&budget, pages, size);
    budget_trim(&budget, clock_now() - 60 * SECOND);
    cr_expect_eq(budget.spare_bytes, size);
    budget_trim(&budget, clock_now() + 1);
    cr_expect_eq(budget.spare_bytes, 0);
    budget_destroy(&budget);
}

Test(memory, a_quick_task_keeps_its_small_blocks_apart_and_gives_all_back)
{
    enum { BLOCKS = 200 };
    Budget budget;
    Task task;
    uint8_t *blocks[BLOCKS];
    budget_init(&budget, (size_t)16 << 20);
    task_begin(&task, &budget);
    task.quick = true;
    for (size_t i = 0; i < BLOCKS; i++) {
        blocks[i] = memset(task_alloc(&task, i, 3), (int)i, 3 * i);
        cr_assert_eq((uintptr_t)blocks[i] % _Alignof(max_align_t), 0);
    }
    for (size_t i = 0; i < BLOCKS; i += 2)
        task_free(&task, blocks[i]);
    for (size_t i = 1; i < BLOCKS; i += 2)
        cr_assert(blocks[i][0] == i && blocks[i][3 * i - 1] == i);
    task_keep_only(&task, blocks[9]);
    memset(task_alloc(&task, 1000, 1), 0, 1000);
    cr_expect_eq(blocks[9][0], 9);
    task_end(&task);
    cr_expect_eq(atomic_load(&budget.used), 0);
    budget_destroy(&budget);
}

/* It makes paths and captions, which would be wrong if they were cut short. */
Test(memory, a_formatted_text_is_whole_however_long)
{
    const char *text = task_format(test_task(), "%2000s/%s", "folder", "map.pgm");
    cr_expect_str_eq(text + 2000 - strlen("folder"), "folder/map.pgm");
}
