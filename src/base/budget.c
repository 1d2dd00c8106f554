#include "base/budget.h"

#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE ((size_t)2 << 20)

/* Keeping larger blocks would add more to the peak than their huge pages cost to fault in. */
#define LARGEST_SPARE ((size_t)8 << 20)

void budget_init(Budget *budget, size_t limit)
{
    *budget = (Budget){.limit = limit, .lock = PTHREAD_MUTEX_INITIALIZER};
}

void budget_destroy(Budget *budget)
{
    budget_trim(budget, NEVER);
    pthread_mutex_destroy(&budget->lock);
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
    munmap(remove_spare(budget, 0), size);
}

void *budget_map(Budget *budget, size_t size)
{
    void *pages = NULL;
    pthread_mutex_lock(&budget->lock);
    for (size_t i = budget->spare_count; i-- > 0 && !pages;)
        if (budget->spares[i].size == size)
            pages = remove_spare(budget, i);
    while (budget->spare_count && atomic_load(&budget->used) + budget->spare_bytes > budget->limit)
        drop_oldest_spare(budget);
    pthread_mutex_unlock(&budget->lock);
    if (pages)
        return pages;

    pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        return NULL;
    if (size >= HUGE_PAGE)
        madvise(pages, size, MADV_HUGEPAGE);
    return pages;
}

void budget_unmap(Budget *budget, void *pages, size_t size)
{
    if (size > LARGEST_SPARE) {
        munmap(pages, size);
        return;
    }
    pthread_mutex_lock(&budget->lock);
    if (budget->spare_count == COUNT_OF(budget->spares))
        drop_oldest_spare(budget);
    budget->spares[budget->spare_count++] = (Spare){pages, size, clock_now()};
    budget->spare_bytes += size;
    pthread_mutex_unlock(&budget->lock);
}

void budget_trim(Budget *budget, Nanos cutoff)
{
    pthread_mutex_lock(&budget->lock);
    while (budget->spare_count && budget->spares[0].idle_since < cutoff)
        drop_oldest_spare(budget);
    pthread_mutex_unlock(&budget->lock);
}
