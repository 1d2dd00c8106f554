/* The fingerprints of a batch's mazes, each with the index in the batch at which it first came. */
#pragma once

#include "base/task.h"

typedef struct {
    uint64_t fingerprint;
    uint64_t index; /* plus 1; 0 in a free slot */
} FingerprintSlot;

/* A hash table with linear probing. It begins as zeros, but for the task. */
typedef struct {
    Task *task;
    FingerprintSlot *slots;
    size_t slot_count, count;
} FingerprintSet;

/* Whether the fingerprint came at an earlier index than this. */
bool fingerprint_set_has_before(const FingerprintSet *set, uint64_t fingerprint, uint64_t index);

/* Adding it again changes nothing, so work that was cut short can be repeated. */
bool fingerprint_set_add(FingerprintSet *set, uint64_t fingerprint, uint64_t index);
