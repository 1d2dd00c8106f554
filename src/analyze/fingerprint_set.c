#include "analyze/fingerprint_set.h"

/* Fingerprints are hashes already. */
static FingerprintSlot *slot_for(const FingerprintSet *set, uint64_t fingerprint)
{
    size_t last = set->slot_count - 1, slot = (size_t)fingerprint & last;
    while (set->slots[slot].index && set->slots[slot].fingerprint != fingerprint)
        slot = (slot + 1) & last;
    return &set->slots[slot];
}

static bool grow(FingerprintSet *set)
{
    FingerprintSet larger = {set->task, NULL, MAX(2 * set->slot_count, 64), set->count};
    larger.slots = task_zalloc(set->task, larger.slot_count, sizeof(FingerprintSlot));
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < set->slot_count; i++)
        if (set->slots[i].index)
            *slot_for(&larger, set->slots[i].fingerprint) = set->slots[i];
    task_free(set->task, set->slots);
    *set = larger;
    return true;
}

bool fingerprint_set_has_before(const FingerprintSet *set, uint64_t fingerprint, uint64_t index)
{
    uint64_t first = set->count ? slot_for(set, fingerprint)->index : 0;
    return first && first <= index;
}

bool fingerprint_set_add(FingerprintSet *set, uint64_t fingerprint, uint64_t index)
{
    if (4 * set->count >= 3 * set->slot_count && !grow(set))
        return false;
    FingerprintSlot *slot = slot_for(set, fingerprint);
    if (!slot->index) {
        *slot = (FingerprintSlot){fingerprint, index + 1};
        set->count++;
    }
    return true;
}
