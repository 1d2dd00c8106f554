/* The fingerprints that a batch has given, each with the place where it first came. */
#pragma once

#include "base/task.h"

typedef struct {
    uint64_t fingerprint;
    uint64_t place; /* the place plus 1; 0 in a free slot */
} FingerprintSlot;

/* Begin with the task, and zeros. */
typedef struct {
    Task *task;
    FingerprintSlot *slots;
    size_t slot_count, count;
} FingerprintSet;

/* Whether an earlier place has it. */
bool fingerprint_set_has_before(const FingerprintSet *seen, uint64_t fingerprint, uint64_t place);

/* Noting it again changes nothing, so work that was cut short can be repeated. */
bool fingerprint_set_add(FingerprintSet *seen, uint64_t fingerprint, uint64_t place);
