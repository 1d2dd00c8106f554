/* The allocator behind a task: a list of blocks, each counted against the shared budget. */
#include "base/task.h"

#include <stdalign.h>
#include <stdlib.h>

/* A sanitizer watches only what malloc returns. */
#ifdef MAZED_MALLOC_ONLY
#define MAPPED_FROM SIZE_MAX
#define CUT_UP_TO 0
#else
#define MAPPED_FROM ((size_t)128 << 10)
#define CUT_UP_TO ((size_t)4 << 10)
#endif

#define QUICK_BYTES ((size_t)384 << 10)

/*
 * A small request makes dozens of small allocations, and malloc would be a tenth of its cost. So a
 * quick task, or a part, cuts its first ones from one slab, in which nothing is freed before the
 * whole.
 */
#define SLAB_BYTES ((size_t)20 << 10)

/* An event loop's thread keeps its last slab for the next request, since each large malloc makes
 * glibc merge all its small free blocks. Other threads may be short-lived, and keep none. */
static _Thread_local Block *spare_slab;

/* A task takes this much extra from the budget, so that it seldom touches the shared counter. */
#define TAKE_AHEAD ((size_t)16 << 10)

struct Block {
    alignas(max_align_t) Block *next;
    Block *previous;
    size_t size; /* 0 if it was cut from a slab, and so is in no list */
};

static bool fail_out_of_memory(Task *task)
{
    return task_fail_with(task, FACTS(ERROR_OUT_OF_MEMORY, .remedy = REMEDY_RETRY),
                          "There is no memory to spare just now.");
}

static bool fail_over_budget(Task *task)
{
    return task_fail_with(
        task, FACTS(ERROR_OVER_BUDGET, .remedy = REMEDY_RAISE_MAX_MEMORY),
        "The work needs more than the %zu MiB of memory that it may use. Ask for a smaller maze.",
        task->budget->limit >> 20);
}

bool task_charge(Task *task, size_t bytes)
{
    size_t large_share = budget_large_share(task->budget);
    if (bytes > large_share || task->held + bytes > large_share)
        return fail_over_budget(task);
    size_t held = task->held + bytes;
    bool large = held > QUICK_BYTES;
    /* Fresh pages are slow to fill, so this is also a good time to look at the clock. */
    if (large && (!task_expect_slow(task) || (bytes > QUICK_BYTES && !task_continue(task))))
        return false;
    if (held > task->taken) {
        size_t more = MAX(held - task->taken, MIN(TAKE_AHEAD, large_share - task->taken));
        if (!budget_take(task->budget, more, large ? large_share : task->budget->limit))
            return task->budget->is_private ? fail_over_budget(task) : fail_out_of_memory(task);
        task->taken += more;
    }
    task->held = held;
    return true;
}

static void give_back_unused(Task *task)
{
    if (task->taken > task->held)
        budget_give(task->budget, task->taken - task->held);
    task->taken = task->held;
}

static Block *acquire(Task *task, size_t bytes)
{
    Block *slab = spare_slab;
    if (bytes != SLAB_BYTES || !slab)
        return bytes >= MAPPED_FROM ? budget_map(task->budget, bytes) : malloc(bytes);
    spare_slab = NULL;
    return slab;
}

static void add_to_list(Task *task, Block *block)
{
    block->previous = NULL;
    block->next = task->blocks;
    if (block->next)
        block->next->previous = block;
    task->blocks = block;
}

static Block *add_block(Task *task, size_t bytes)
{
    if (bytes >= MAPPED_FROM)
        bytes = budget_round(bytes);
    if (!task_charge(task, bytes))
        return NULL;

    Block *block = acquire(task, bytes);
    if (!block) {
        fail_out_of_memory(task);
        return NULL;
    }
    block->size = bytes;
    add_to_list(task, block);
    return block;
}

static Block *cut_from_slab(Task *task, size_t bytes)
{
    if (!task->slab && !(task->slab = add_block(task, SLAB_BYTES)))
        return NULL;
    Block *block = task->slab + 1 + task->slab_used;
    task->slab_used += (bytes + sizeof(Block) - 1) / sizeof(Block);
    block->size = 0;
    return block;
}

void *task_alloc(Task *task, size_t count, size_t size)
{
    size_t bytes = 0;
    if (__builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 4) {
        fail_over_budget(task);
        return NULL;
    }
    bytes += sizeof(Block);
    bool fits_slab = (task->quick || task->is_part) && bytes <= CUT_UP_TO &&
                     (1 + task->slab_used) * sizeof(Block) + bytes <= SLAB_BYTES;
    Block *block = fits_slab ? cut_from_slab(task, bytes) : add_block(task, bytes);
    return block ? block + 1 : NULL;
}

static void release(Task *task, Block *block)
{
    if (block->size >= MAPPED_FROM)
        budget_unmap(task->budget, block, block->size);
    else if (CUT_UP_TO && task->quick && block->size == SLAB_BYTES && !spare_slab)
        spare_slab = block;
    else
        free(block);
}

void task_free(Task *task, void *memory)
{
    Block *block = memory ? (Block *)memory - 1 : NULL;
    if (!block || !block->size)
        return;
    if (block->previous)
        block->previous->next = block->next;
    else
        task->blocks = block->next;
    if (block->next)
        block->next->previous = block->previous;
    task->held -= block->size;
    release(task, block);
    if (task->taken - task->held > 4 * TAKE_AHEAD)
        give_back_unused(task);
}

void task_adopt_memory(Task *whole, Task *part)
{
    while (part->blocks) {
        Block *block = part->blocks;
        part->blocks = block->next;
        add_to_list(whole, block);
    }
    give_back_unused(part);
    whole->held += part->held;
    whole->taken += part->taken;
    part->held = part->taken = 0;
    part->slab = NULL;
    part->slab_used = 0;
}

void task_keep_only(Task *task, const void *memory)
{
    Block *kept = NULL;
    for (Block *block = task->blocks, *next = NULL; block; block = next) {
        next = block->next;
        if ((uintptr_t)memory - (uintptr_t)(block + 1) <= block->size - sizeof(Block))
            kept = block;
        else
            release(task, block);
    }
    if (kept)
        kept->next = kept->previous = NULL;
    task->blocks = kept;
    task->slab = NULL;
    task->slab_used = 0;
    task->held = kept ? kept->size : 0;
    task->warning_count = 0;
    give_back_unused(task);
}
