/* Gives each different key a number, from 0 in the order in which they first come. */
#pragma once

#include "base/buffer.h"

#define NO_NUMBER UINT32_MAX

/* Begins with only `keys.task` set. */
typedef struct {
    Buffer keys;     /* of uint64_t, by their numbers */
    uint32_t *slots; /* a hash table of those numbers */
    uint32_t slot_count;
} Numbering;

static inline uint32_t numbering_count(const Numbering *numbering)
{
    return (uint32_t)BUFFER_COUNT(&numbering->keys, uint64_t);
}

/* Makes room for this many keys in all, which must be more than it has. It only saves time. */
bool numbering_reserve(Numbering *numbering, uint32_t room);

/* The key's number, which is new if the key is. NO_NUMBER if the task has failed. */
uint32_t numbering_add(Numbering *numbering, uint64_t key);

/* NO_NUMBER if the key was never added. */
uint32_t numbering_find(const Numbering *numbering, uint64_t key);

void numbering_free(Numbering *numbering);
