#include "solve/queue.h"
#include "support/mazes.h"

enum { PUSHES = 400 };

/* Keys rise from `first` by up to `bits` bits at a time. Now and then one is below the last. */
static void check_against_a_list(Queue *queue, Random *random, uint64_t first, unsigned bits)
{
    uint64_t keys[PUSHES], last = 0;
    bool is_waiting[PUSHES] = {false};
    queue_clear(queue);
    for (uint32_t pushed = 0, popped = 0; popped < PUSHES;) {
        cr_assert_eq(queue_is_empty(queue), pushed == popped);
        if (pushed < PUSHES && (pushed == popped || random_below(random, 5) < 3)) {
            uint64_t key = MAX(last, first) + (random_next(random) >> (64 - bits));
            key = last && !random_below(random, 10) ? last - 1 : key;
            queue_push(queue, key, pushed);
            keys[pushed] = MAX(key, last);
            is_waiting[pushed++] = true;
            continue;
        }
        last = UINT64_MAX;
        for (size_t i = 0; i < pushed; i++)
            last = is_waiting[i] ? MIN(last, keys[i]) : last;
        uint32_t item = queue_pop(queue);
        cr_assert(is_waiting[item] && keys[item] == last && queue->last_key == last, "%u bits",
                  bits);
        is_waiting[item] = false;
        popped++;
    }
}

Test(queue, gives_the_least_key_first)
{
    Random random = {1};
    Queue queue = {.entries.task = test_task()};
    for (unsigned bits = 1; bits <= 54; bits++) {
        check_against_a_list(&queue, &random, 0, bits);
        check_against_a_list(&queue, &random, (UINT64_C(1) << 63) - 100, bits);
    }
}
