/*
 * The part of a dataset that a maze belongs to, by its fingerprint. Published datasets rest on this
 * rule, so it may never change.
 */
#pragma once

#include "base/common.h"

typedef enum { SPLIT_TRAIN, SPLIT_VALIDATION, SPLIT_TEST, SPLIT_ANY } Split;

/* NULL for SPLIT_ANY. */
static inline const char *split_name(Split split)
{
    static const char *const names[] = {"train", "validation", "test", NULL};
    return names[split];
}

static inline bool split_holds(Split split, uint64_t fingerprint)
{
    unsigned tenth = (unsigned)(fingerprint % 10);
    Split own = tenth < 8 ? SPLIT_TRAIN : tenth == 8 ? SPLIT_VALIDATION : SPLIT_TEST;
    return split == SPLIT_ANY || split == own;
}
