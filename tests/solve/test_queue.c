#include "solve/queue.h"
#include "solve/rise_queue.h"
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

Test(queue, of_rises_gives_the_least_key_first)
{
    const Cost step = COST_OF_A_STEP, root = COST_OF_SQRT2;
    /* A move, and how much it can change the estimate either way. */
    const Cost moves[] = {step, root}, changes[] = {0, root - step, 2 * step - root, step, root};
    Random random = {2};
    RiseQueue queue = {test_task(), 5 * step};
    enum { ITEMS = 3000 };
    Cost keys[ITEMS];
    for (uint32_t pushed = 0, popped = 0; popped < ITEMS;) {
        cr_assert_eq(rise_queue_is_empty(&queue), pushed == popped);
        if (pushed < ITEMS && (pushed == popped || random_below(&random, 5) < 3)) {
            size_t move = random_below(&random, 2);
            Cost change = changes[random_below(&random, 5)];
            if (move == 0 && (change == root || change == 2 * step - root))
                continue;
            keys[pushed] =
                queue.last_key + moves[move] + (random_below(&random, 2) ? change : -change);
            rise_queue_push(&queue, keys[pushed], pushed);
            pushed++;
            continue;
        }
        Cost least = UINT64_MAX;
        for (size_t i = 0; i < pushed; i++)
            least = MIN(least, keys[i]);
        uint32_t item = rise_queue_pop(&queue);
        cr_assert(keys[item] == least && queue.last_key == least);
        keys[item] = UINT64_MAX;
        popped++;
    }
}
