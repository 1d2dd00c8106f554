#include "analyze/stats.h"

#include "base/random.h"
#include "grid/flood.h"
#include "grid/mesh/mesh.h"
#include "grid/tiles.h"

/* Hashes the bytes as little-endian words, so that every CPU gets the same result. */
static uint64_t fold_bytes(uint64_t hash, const uint8_t *bytes, size_t count)
{
    for (size_t first = 0; first < count; first += 8) {
        uint64_t word = 0;
        for (size_t i = 0; i < MIN(count - first, 8); i++)
            word |= (uint64_t)bytes[first + i] << 8 * i;
        hash = random_fold(hash, word);
    }
    return hash;
}

bool stats_fingerprint(Task *task, const Grid *grid, uint64_t *fingerprint)
{
    uint64_t hash = random_fold_text(0, text_of(grid->shape->name));
    if (!grid_can(grid, GRID_SHOWS_AS_TILES)) {
        hash = random_fold(random_fold(hash, grid->width), grid->height);
        for (Cell cell = 0; grid->mesh && cell < grid->size; cell++)
            hash = random_fold(hash, (uint64_t)grid->mesh->centers[cell].y << 32 |
                                         (uint64_t)grid->mesh->centers[cell].x);
        *fingerprint = fold_bytes(hash, grid->open, grid->size);
        return true;
    }
    uint8_t *row = task_alloc(task, tiles_across(grid), 1);
    if (!row)
        return false;
    hash = random_fold(random_fold(hash, tiles_across(grid)), tiles_down(grid));
    for (uint32_t y = 0; y < tiles_down(grid); y++) {
        tiles_row(grid, y, row);
        hash = fold_bytes(hash, row, tiles_across(grid));
    }
    *fingerprint = hash;
    task_free(task, row);
    return true;
}

bool stats_measure(Task *task, const Maze *maze, Path shortest, Stats *stats)
{
    const Grid *grid = &maze->grid;
    *stats = (Stats){.cells = grid->count};
    uint64_t passage_ends = 0;
    for (Cell cell = 0; cell < grid->size; cell++) {
        unsigned ways = bits_count(grid->open[cell]);
        passage_ends += ways;
        stats->dead_ends += ways == 1;
        stats->junctions += ways >= 3;
    }
    stats->passages = passage_ends / 2;
    for (uint32_t i = 0; i + 1 < shortest.length; i++)
        stats->decisions += bits_count(grid->open[shortest.cells[i]]) - (i > 0) > 1;

    Flood flood;
    uint32_t regions = 0;
    if (!flood_create(task, grid, grid->open, &flood) || !flood_regions(&flood, &regions))
        return false;
    flood_free(&flood);
    stats->loops = stats->passages + regions - stats->cells;
    stats->has_traps = regions == 1 && !stats->loops && shortest.length;
    return (!stats->has_traps || traps_measure(task, grid, shortest, &stats->traps)) &&
           effort_measure(task, maze, &stats->effort) &&
           stats_fingerprint(task, grid, &stats->fingerprint);
}
