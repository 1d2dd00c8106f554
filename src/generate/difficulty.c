#include "generate/difficulty.h"

#include "analyze/effort.h"

#define MAX_CANDIDATES 64U

uint32_t difficulty_candidates(uint32_t grid_size)
{
    return CLAMP((1U << 20) / grid_size, 5, MAX_CANDIDATES);
}

bool difficulty_choose(Task *task, unsigned percentile, uint32_t grid_size, MakeCandidate *make,
                       const void *context, uint64_t *seed)
{
    Random seeds = random_stream(*seed, STREAM_CANDIDATES);
    uint32_t count = difficulty_candidates(grid_size);
    uint64_t ranking[MAX_CANDIDATES] = {0}; /* effort * MAX_CANDIDATES + index, sorted */
    for (uint32_t index = 0; index < count; index++) {
        uint64_t effort = 0;
        Task part;
        Maze maze;
        task_begin_part(&part, task);
        if (task_continue(&part) && make(&part, context, random_at(seeds, index), &maze))
            effort_measure(&part, &maze, &effort);
        if (!task_end_part(&part, task))
            return false;
        uint64_t entry = effort * MAX_CANDIDATES + index;
        uint32_t place = index;
        for (; place > 0 && ranking[place - 1] > entry; place--)
            ranking[place] = ranking[place - 1];
        ranking[place] = entry;
    }
    uint32_t rank = (percentile * (count - 1) + 50) / 100;
    *seed = random_at(seeds, ranking[rank] % MAX_CANDIDATES);
    return true;
}
