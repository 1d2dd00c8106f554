#include "base/budget.h"

#include "base/platform.h"

#include <string.h>

/* Keeping larger blocks would add more to the peak than their huge pages cost to fault in. */
#define LARGEST_SPARE ((size_t)8 << 20)

void budget_init(Budget *budget, size_t limit)
{
    *budget = (Budget){.limit = limit};
}

void budget_destroy(Budget *budget)
{
    budget_trim(budget, NEVER);
}

size_t budget_large_share(const Budget *budget)
{
    return budget->limit - budget->limit / 16;
}

bool budget_take(Budget *budget, size_t bytes, size_t ceiling)
{
    size_t used = atomic_load(&budget->used);
    do {
        if (bytes > ceiling || used > ceiling - bytes)
            return false;
    } while (!atomic_compare_exchange_weak(&budget->used, &used, used + bytes));
    return true;
}

void budget_give(Budget *budget, size_t bytes)
{
    atomic_fetch_sub(&budget->used, bytes);
}

size_t budget_round(size_t bytes)
{
    size_t step = 16384;
    while (step * 16 < bytes)
        step *= 2;
    return (bytes + step - 1) / step * step;
}

static void *remove_spare(Budget *budget, size_t index)
{
    Spare spare = budget->spares[index];
    budget->spare_count--;
    budget->spare_bytes -= spare.size;
    memmove(&budget->spares[index], &budget->spares[index + 1],
            (budget->spare_count - index) * sizeof spare);
    return spare.pages;
}

static void drop_oldest_spare(Budget *budget)
{
    size_t size = budget->spares[0].size;
    platform_unmap(remove_spare(budget, 0), size);
}

void *budget_map(Budget *budget, size_t size)
{
    void *pages = NULL;
    platform_lock();
    for (size_t i = budget->spare_count; i-- > 0 && !pages;)
        if (budget->spares[i].size == size)
            pages = remove_spare(budget, i);
    while (budget->spare_count && atomic_load(&budget->used) + budget->spare_bytes > budget->limit)
        drop_oldest_spare(budget);
    platform_unlock();
    return pages ? pages : platform_map(size);
}

void budget_unmap(Budget *budget, void *pages, size_t size)
{
    if (size > LARGEST_SPARE) {
        platform_unmap(pages, size);
        return;
    }
    platform_lock();
    if (budget->spare_count == COUNT_OF(budget->spares))
        drop_oldest_spare(budget);
    budget->spares[budget->spare_count++] = (Spare){pages, size, clock_now()};
    budget->spare_bytes += size;
    platform_unlock();
}

void budget_trim(Budget *budget, Nanos cutoff)
{
    platform_lock();
    while (budget->spare_count && budget->spares[0].idle_since < cutoff)
        drop_oldest_spare(budget);
    platform_unlock();
}
