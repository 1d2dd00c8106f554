/* Caverns, cleared of specks and joined by the shortest tunnels. */
#include "generate/caverns.h"

enum { DENSITY };

/* In tiles: a smaller cavern is filled in, and a smaller pillar cleared away. */
enum { SMALLEST_CAVERN = 12, SMALLEST_PILLAR = 5 };

enum { TILES_AHEAD = 16 };

typedef struct {
    Quarry quarry;
    uint32_t *owner; /* for each tile: its cavern or the nearest, from 1 */
    uint8_t *back;   /* of rock: the direction to that cavern, plus 1 */
    Cell *queue;
    size_t queued;
    Buffer leaders; /* a uint32_t for each cavern, and one for none: a disjoint-set forest */
    size_t apart;   /* the sets that there are */
} CavernMap;

/* Gives the tile's cavern a number. Leaves in the queue only those of its tiles that touch rock. */
static void survey_cavern(CavernMap *self, Cell first)
{
    const Grid grid = *self->quarry.grid;
    uint32_t number = (uint32_t)BUFFER_COUNT(&self->leaders, uint32_t), *owner = self->owner;
    Cell *tiles = self->queue + self->queued;
    size_t count = 1, shore = 0;
    tiles[0] = first;
    owner[first] = number;
    for (size_t i = 0; i < count && !task_interrupted(self->quarry.task, i); i++) {
        Cell tile = tiles[i];
#pragma GCC unroll 4
        for (unsigned direction = 0; direction <= NORTH; direction++) {
            Cell next = tile + grid.offsets[direction];
            bool is_new = grid.inside[next] > owner[next];
            tiles[count] = next;
            owner[next] |= number & -(uint32_t)is_new;
            count += is_new;
        }
    }
    bool is_speck = count < SMALLEST_CAVERN;
    for (size_t i = 0; i < count; i++) {
        Cell tile = tiles[i];
        if (is_speck)
            owner[tile] = grid.inside[tile] = 0;
        tiles[shore] = tile;
        shore += !(grid.inside[tile - 1] & grid.inside[tile + 1] & grid.inside[tile - grid.width] &
                   grid.inside[tile + grid.width]);
    }
    if (is_speck)
        return;
    self->queued += shore;
    self->apart++;
    buffer_append(&self->leaders, &number, sizeof number);
}

static uint32_t leader_of(const CavernMap *self, uint32_t cavern)
{
    uint32_t *leaders = BUFFER_ITEMS(&self->leaders, uint32_t);
    for (; leaders[cavern] != cavern; cavern = leaders[cavern])
        leaders[cavern] = leaders[leaders[cavern]];
    return cavern;
}

/* From a tile back to its cavern, with the four tiles beside each. */
static void dig_tunnel(const CavernMap *self, Cell tile)
{
    const Cell *offsets = self->quarry.grid->offsets;
    for (; self->back[tile]; tile += offsets[self->back[tile] - 1]) {
        quarry_dig(&self->quarry, tile);
        for (unsigned direction = 0; direction <= NORTH; direction++)
            quarry_dig(&self->quarry, tile + offsets[direction]);
    }
}

/* All caverns spread through the rock at once. Where two meet that are still apart, a tunnel is
 * dug. */
static void join_caverns(CavernMap *self)
{
    const Grid grid = *self->quarry.grid;
    uint32_t *owner = self->owner;
    for (size_t i = 0;
         i < self->queued && self->apart > 1 && !task_interrupted(self->quarry.task, i); i++) {
        Cell tile = self->queue[i];
        /* The front runs along every shore of the map, which is more than the cache holds. */
        const uint32_t *coming = owner + self->queue[MIN(i + TILES_AHEAD, self->queued - 1)];
        __builtin_prefetch(coming - grid.width);
        __builtin_prefetch(coming);
        __builtin_prefetch(coming + grid.width);
        for (unsigned direction = 0; direction <= NORTH; direction++) {
            Cell next = tile + grid.offsets[direction];
            if (!owner[next] && self->quarry.allowed[next]) {
                owner[next] = owner[tile];
                self->back[next] = (uint8_t)(grid.backs[direction] + 1);
                self->queue[self->queued++] = next;
            } else if (owner[next] && owner[next] != owner[tile] &&
                       leader_of(self, owner[next]) != leader_of(self, owner[tile])) {
                BUFFER_ITEMS(&self->leaders, uint32_t)
                [leader_of(self, owner[next])] = leader_of(self, owner[tile]);
                self->apart--;
                dig_tunnel(self, tile);
                dig_tunnel(self, next);
            }
        }
    }
}

static void clear_if_speck(const Quarry *quarry, Cell first)
{
    Cell tiles[SMALLEST_PILLAR] = {first};
    size_t count = 1;
    for (size_t i = 0; i < count; i++) {
        if (!quarry->allowed[tiles[i]])
            return;
        for (unsigned direction = 0; direction <= NORTH; direction++) {
            Cell next = tiles[i] + quarry->grid->offsets[direction];
            bool is_new = !quarry->grid->inside[next];
            for (size_t j = 0; j < count; j++)
                is_new &= tiles[j] != next;
            if (is_new && count + 1 == SMALLEST_PILLAR)
                return;
            if (is_new)
                tiles[count++] = next;
        }
    }
    while (count)
        quarry_dig(quarry, tiles[--count]);
}

static bool survey_all(CavernMap *self)
{
    const Grid *grid = self->quarry.grid;
    Task *task = self->quarry.task;
    Cell last = grid->size - 1;
    while (!grid->inside[last])
        last--;
    for (Cell tile = 0; tile <= last && task_ok(task); tile++)
        if (grid->inside[tile] > self->owner[tile])
            survey_cavern(self, tile);
    /* If all were specks, a little of the last comes back. */
    if (self->apart == 0) {
        quarry_dig(&self->quarry, last);
        for (unsigned direction = 0; direction <= NORTH; direction++)
            quarry_dig(&self->quarry, last + grid->offsets[direction]);
    }
    return task_continue(task);
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    const Grid *grid = carving->grid;
    CavernMap survey = {.leaders.task = task};
    if (!quarry_open(carving, "cave", 5, &survey.quarry) ||
        !caverns_grow(&survey.quarry, carving->options[DENSITY]))
        return false;
    survey.owner = task_zalloc(task, grid->size, sizeof(uint32_t));
    survey.back = task_zalloc(task, grid->size, 1);
    survey.queue = task_alloc(task, grid->size, sizeof(Cell));
    if (!buffer_append(&survey.leaders, &(uint32_t){0}, sizeof(uint32_t)) || !survey_all(&survey))
        return false;
    for (Cell tile = 0; carving->trace && tile < grid->size; tile++)
        if (survey.owner[tile])
            trace_wall(carving->trace, EVENT_OPEN, tile, tile);
    join_caverns(&survey);
    task_free(task, survey.owner);
    task_free(task, survey.back);
    task_free(task, survey.queue);
    /* The first tile of any pillar has floor above it and to its left. */
    for (Cell tile = grid->width; tile < grid->size; tile++)
        if ((grid->inside[tile - 1] & grid->inside[tile - grid->width]) > grid->inside[tile])
            clear_if_speck(&survey.quarry, tile);
    return quarry_close(&survey.quarry);
}

const Generator generator_cave = {
    .name = "cave",
    .summary = "Winding caverns of tiles, all joined; a level for a game.",
    .carve = generate,
    .needs = GRID_SHOWS_AS_TILES,
    .tiles = &(const TileWork){0},
    .options = {[DENSITY] = {"density", OPTION_PERCENT, 50}},
};
