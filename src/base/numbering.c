#include "base/numbering.h"

#include "base/random.h"

/* The slot that has the key's number, or the empty one where that belongs. */
static uint32_t *slot_of(const Numbering *numbering, uint64_t key)
{
    const uint64_t *keys = BUFFER_ITEMS(&numbering->keys, uint64_t);
    uint32_t slot = random_high(random_mix(key), numbering->slot_count);
    while (numbering->slots[slot] != NO_NUMBER && keys[numbering->slots[slot]] != key)
        slot = slot + 1 == numbering->slot_count ? 0 : slot + 1;
    return &numbering->slots[slot];
}

bool numbering_reserve(Numbering *numbering, uint32_t room)
{
    Task *task = numbering->keys.task;
    uint32_t count = numbering_count(numbering), slot_count = MAX(2 * room, 256);
    uint32_t *slots = task_alloc(task, slot_count, sizeof *slots);
    if (!slots)
        return false;
    task_free(task, numbering->slots);
    numbering->slots = memset(slots, UINT8_MAX, slot_count * sizeof *slots);
    numbering->slot_count = slot_count;
    for (uint32_t number = 0; number < count; number++)
        *slot_of(numbering, BUFFER_ITEMS(&numbering->keys, uint64_t)[number]) = number;
    return true;
}

uint32_t numbering_add(Numbering *numbering, uint64_t key)
{
    uint32_t count = numbering_count(numbering);
    if (2 * count >= numbering->slot_count && !numbering_reserve(numbering, 3 * count))
        return NO_NUMBER;
    uint32_t *slot = slot_of(numbering, key);
    if (*slot == NO_NUMBER && buffer_append(&numbering->keys, &key, sizeof key))
        *slot = count;
    return *slot;
}

uint32_t numbering_find(const Numbering *numbering, uint64_t key)
{
    return numbering->slots ? *slot_of(numbering, key) : NO_NUMBER;
}

void numbering_free(Numbering *numbering)
{
    buffer_free(&numbering->keys);
    task_free(numbering->keys.task, numbering->slots);
}
