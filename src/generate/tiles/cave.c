/*
 * A cave, in four steps:
 *
 *   cave_automaton_run   makes caverns out of noise
 *   find_caverns         numbers them, and fills in the tiny ones
 *   join_caverns         digs tunnels until they are all connected
 *   clear_pillars        digs out tiny pieces of rock
 *
 * To find short tunnels, one breadth-first search spreads through the rock from the edges of all
 * caverns at once. Each tile of rock is claimed by the cavern that reaches it first, and remembers
 * the way back. Where the claims of two caverns meet, and those are not yet connected, both ways
 * back are dug. Near caverns meet first, so this is much like Kruskal's algorithm over the caverns.
 *
 * The border of the grid is never floor and never claimed, so no step tests for bounds.
 */
#include "base/disjoint_sets.h"
#include "generate/tiles/cave_automaton.h"

enum { DENSITY };

/* In tiles: a smaller cavern is filled in, and a smaller pillar cleared away. */
enum { SMALLEST_CAVERN = 12, SMALLEST_PILLAR = 5 };

enum { TILES_AHEAD = 16 };

/*
 * Packed as by step_of: the number, from 1, of the cavern that a tile is in or is nearest to, and
 * the direction back to that cavern.
 */
typedef uint32_t Claim;
enum { UNCLAIMED, FORBIDDEN };
enum { NO_WAY_BACK = NORTH + 1 };

typedef struct {
    Dig dig;
    uint8_t *unflooded; /* 1 for floor whose cavern has yet to be found */
    Claim *claims;
    Cell *queue;
    size_t queued;
    Buffer parents;   /* disjoint sets of caverns, as uint32_t; number 0 is unused */
    size_t set_count; /* the caverns are all connected when this is 1 */
} CavernMap;

/* Lists the tiles of a cavern, nearest first, and returns how many there are. */
static size_t flood_cavern(const CavernMap *self, Cell first, Cell *tiles)
{
    const Grid grid = *self->dig.grid;
    uint8_t *unflooded = self->unflooded;
    size_t count = 1;
    tiles[0] = first;
    unflooded[first] = 0;
    for (size_t i = 0; i < count && !task_interrupted(self->dig.task, i); i++) {
        Cell tile = tiles[i];
#pragma GCC unroll 4
        for (unsigned direction = 0; direction <= NORTH; direction++) {
            Cell next = tile + grid.offsets[direction];
            tiles[count] = next;
            count += unflooded[next];
            unflooded[next] = 0;
        }
    }
    return count;
}

/* Fills in the tile's cavern, or else numbers it and queues those of its tiles that touch rock. */
static void claim_cavern(CavernMap *self, Cell first)
{
    uint8_t *inside = self->dig.grid->inside;
    Cell width = self->dig.grid->width, *tiles = self->queue + self->queued;
    size_t count = flood_cavern(self, first, tiles), edge_count = 0;
    if (count < SMALLEST_CAVERN) {
        while (count)
            inside[tiles[--count]] = 0;
        return;
    }
    uint32_t number = (uint32_t)BUFFER_COUNT(&self->parents, uint32_t);
    for (size_t i = 0; i < count; i++) {
        Cell tile = tiles[edge_count] = tiles[i];
        self->claims[tile] = step_of(number, NO_WAY_BACK);
        edge_count +=
            !(inside[tile - 1] & inside[tile + 1] & inside[tile - width] & inside[tile + width]);
    }
    self->queued += edge_count;
    self->set_count++;
    buffer_append(&self->parents, &number, sizeof number);
}

static uint32_t root_of(const CavernMap *self, uint32_t cavern)
{
    return set_root(BUFFER_ITEMS(&self->parents, uint32_t), cavern);
}

static inline void dig_with_neighbors(const Dig *dig, Cell tile)
{
    dig_tile(dig, tile);
    for (unsigned direction = 0; direction <= NORTH; direction++)
        dig_tile(dig, tile + dig->grid->offsets[direction]);
}

/* Digs from a tile back to its cavern. The tiles beside each go too, so it is three wide. */
static void dig_tunnel(const CavernMap *self, Cell tile)
{
    const Cell *offsets = self->dig.grid->offsets;
    for (unsigned back = 0; (back = step_back(self->claims[tile])) != NO_WAY_BACK;
         tile += offsets[back])
        dig_with_neighbors(&self->dig, tile);
}

static void join_if_apart(CavernMap *self, Cell tile, Cell next)
{
    uint32_t near = root_of(self, step_cell(self->claims[tile])),
             far = root_of(self, step_cell(self->claims[next]));
    if (near == far)
        return;
    BUFFER_ITEMS(&self->parents, uint32_t)[far] = near;
    self->set_count--;
    dig_tunnel(self, tile);
    dig_tunnel(self, next);
}

static void mark_forbidden(const CavernMap *self)
{
    const uint8_t *allowed = self->dig.allowed, *end = allowed + self->dig.grid->size;
    for (const uint8_t *at = allowed; (at = memchr(at, 0, (size_t)(end - at))); at++)
        self->claims[at - allowed] = FORBIDDEN;
}

static void join_caverns(CavernMap *self)
{
    const Grid grid = *self->dig.grid;
    Claim *claims = self->claims;
    Cell *queue = self->queue;
    size_t queued = self->queued;
    for (size_t i = 0; i < queued && self->set_count > 1 && !task_interrupted(self->dig.task, i);
         i++) {
        Cell tile = queue[i];
        uint32_t cavern = step_cell(claims[tile]);
        /* The search's front lies along every cavern's edge, which is more than the cache holds. */
        const Claim *coming = claims + queue[MIN(i + TILES_AHEAD, queued - 1)];
        __builtin_prefetch(coming - grid.width);
        __builtin_prefetch(coming);
        __builtin_prefetch(coming + grid.width);
#pragma GCC unroll 4
        for (unsigned direction = 0; direction <= NORTH; direction++) {
            Cell next = tile + grid.offsets[direction];
            Claim claim = claims[next];
            if (claim == UNCLAIMED) {
                claims[next] = step_of(cavern, direction ^ 3);
                queue[queued++] = next;
            } else if (RARELY(claim != FORBIDDEN && step_cell(claim) != cavern)) {
                join_if_apart(self, tile, next);
            }
        }
    }
}

/* Digs out the piece of rock that `first` is in, if it is small and may all be floor. */
static void clear_if_small(const Dig *dig, Cell first)
{
    Cell tiles[SMALLEST_PILLAR] = {first};
    size_t count = 1;
    for (size_t i = 0; i < count; i++) {
        if (!dig->allowed[tiles[i]])
            return;
        for (unsigned direction = 0; direction <= NORTH; direction++) {
            Cell next = tiles[i] + dig->grid->offsets[direction];
            bool is_new = !dig->grid->inside[next];
            for (size_t j = 0; j < count; j++)
                is_new &= tiles[j] != next;
            if (is_new && count + 1 == SMALLEST_PILLAR)
                return;
            if (is_new)
                tiles[count++] = next;
        }
    }
    while (count)
        dig_tile(dig, tiles[--count]);
}

static void clear_pillars(const Dig *dig)
{
    const uint8_t *inside = dig->grid->inside;
    Cell width = dig->grid->width, size = dig->grid->size;
    /* The first tile of any pillar has floor above it and to its left. */
    for (Cell tile = width; tile < size; tile++)
        if (RARELY((inside[tile - 1] & inside[tile - width]) > inside[tile]))
            clear_if_small(dig, tile);
}

static bool find_caverns(CavernMap *self)
{
    const Grid *grid = self->dig.grid;
    Task *task = self->dig.task;
    Cell last = grid_last(grid);
    memcpy(self->unflooded, grid->inside, grid->size);
    const uint8_t *end = self->unflooded + grid->size;
    for (const uint8_t *at = self->unflooded;
         task_ok(task) && (at = memchr(at, 1, (size_t)(end - at)));)
        claim_cavern(self, (Cell)(at - self->unflooded));
    /* If every cavern was tiny and has been filled in, a little of the last is dug again. */
    if (self->set_count == 0)
        dig_with_neighbors(&self->dig, last);
    return task_continue(task);
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    const Grid *grid = carving->grid;
    CavernMap map = {.parents.task = task};
    if (!dig_begin(carving, "cave", 5, &map.dig) ||
        !cave_automaton_run(&map.dig, carving->options[DENSITY]))
        return false;
    map.unflooded = task_alloc(task, grid->size, 1);
    map.claims = task_zalloc(task, grid->size, sizeof(Claim));
    map.queue = task_alloc(task, grid->size, sizeof(Cell));
    if (!buffer_append(&map.parents, &(uint32_t){0}, sizeof(uint32_t)) || !find_caverns(&map))
        return false;
    task_free(task, map.unflooded);
    for (Cell tile = 0; carving->trace && tile < grid->size; tile++)
        if (map.claims[tile])
            trace_wall(carving->trace, EVENT_OPEN, tile, tile);
    mark_forbidden(&map);
    join_caverns(&map);
    task_free(task, map.claims);
    task_free(task, map.queue);
    clear_pillars(&map.dig);
    return dig_finish(&map.dig);
}

const Generator generator_cave = {
    .name = "cave",
    .summary = HELP("Winding caverns of tiles, all joined; a level for a game."),
    .carve = generate,
    .needs = GRID_SHOWS_AS_TILES,
    .tiles = &(const TileTraits){0},
    .options = {[DENSITY] = {"density", OPTION_PERCENT, 50}},
};
