#include "analyze/fingerprint_set.h"

/* Fingerprints are hashes already. */
static FingerprintSlot *slot_for(const FingerprintSet *seen, uint64_t fingerprint)
{
    size_t last = seen->slot_count - 1, slot = (size_t)fingerprint & last;
    while (seen->slots[slot].place && seen->slots[slot].fingerprint != fingerprint)
        slot = (slot + 1) & last;
    return &seen->slots[slot];
}

static bool grow(FingerprintSet *seen)
{
    FingerprintSet larger = {seen->task, NULL, MAX(2 * seen->slot_count, 64), seen->count};
    larger.slots = task_zalloc(seen->task, larger.slot_count, sizeof(FingerprintSlot));
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < seen->slot_count; i++)
        if (seen->slots[i].place)
            *slot_for(&larger, seen->slots[i].fingerprint) = seen->slots[i];
    task_free(seen->task, seen->slots);
    *seen = larger;
    return true;
}

bool fingerprint_set_has_before(const FingerprintSet *seen, uint64_t fingerprint, uint64_t place)
{
    uint64_t first = seen->count ? slot_for(seen, fingerprint)->place : 0;
    return first && first <= place;
}

bool fingerprint_set_add(FingerprintSet *seen, uint64_t fingerprint, uint64_t place)
{
    if (4 * seen->count >= 3 * seen->slot_count && !grow(seen))
        return false;
    FingerprintSlot *slot = slot_for(seen, fingerprint);
    if (!slot->place) {
        *slot = (FingerprintSlot){fingerprint, place + 1};
        seen->count++;
    }
    return true;
}
