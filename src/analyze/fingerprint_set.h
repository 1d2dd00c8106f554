/* The fingerprints that a batch has given, each with the place where it first came. */
#pragma once

#include "base/task.h"

typedef struct {
    uint64_t fingerprint;
    uint64_t place; /* the place plus 1; 0 in a free slot */
} Sighting;

/* Begin with the task, and zeros. */
typedef struct {
    Task *task;
    Sighting *slots;
    size_t slot_count, count;
} Seen;

/* Whether an earlier place has it. */
bool seen_before(const Seen *seen, uint64_t fingerprint, uint64_t place);

/* Noting it again changes nothing, so work that was cut short can be repeated. */
bool seen_note(Seen *seen, uint64_t fingerprint, uint64_t place);
