/* Caverns, cleared of specks and joined by the shortest tunnels. */
#include "base/disjoint_sets.h"
#include "generate/tiles/caverns.h"

enum { DENSITY };

/* In tiles: a smaller cavern is filled in, and a smaller pillar cleared away. */
enum { SMALLEST_CAVERN = 12, SMALLEST_PILLAR = 5 };

enum { TILES_AHEAD = 16 };

/* Of a tile, as in step_of: its cavern or the nearest, from 1, and the direction back to that. */
typedef uint32_t Claim;
enum { UNCLAIMED, BEDROCK };
enum { NO_WAY_BACK = NORTH + 1 };

typedef struct {
    Dig dig;
    uint8_t *unsurveyed; /* floor */
    Claim *claims;
    Cell *queue;
    size_t queued;
    Buffer leaders; /* a uint32_t for each cavern, and one for none: a disjoint-set forest */
    size_t apart;   /* the sets that there are */
} CavernMap;

/* Lists the tiles of a cavern, nearest first, and returns how many there are. */
static size_t survey_cavern(const CavernMap *self, Cell first, Cell *tiles)
{
    const Grid grid = *self->dig.grid;
    uint8_t *unsurveyed = self->unsurveyed;
    size_t count = 1;
    tiles[0] = first;
    unsurveyed[first] = 0;
    for (size_t i = 0; i < count && !task_interrupted(self->dig.task, i); i++) {
        Cell tile = tiles[i];
#pragma GCC unroll 4
        for (unsigned direction = 0; direction <= NORTH; direction++) {
            Cell next = tile + grid.offsets[direction];
            tiles[count] = next;
            count += unsurveyed[next];
            unsurveyed[next] = 0;
        }
    }
    return count;
}

/* Fills in the tile's cavern, or else numbers it and queues those of its tiles that touch rock. */
static void claim_cavern(CavernMap *self, Cell first)
{
    uint8_t *inside = self->dig.grid->inside;
    Cell width = self->dig.grid->width, *tiles = self->queue + self->queued;
    size_t count = survey_cavern(self, first, tiles), shore = 0;
    if (count < SMALLEST_CAVERN) {
        while (count)
            inside[tiles[--count]] = 0;
        return;
    }
    uint32_t number = (uint32_t)BUFFER_COUNT(&self->leaders, uint32_t);
    for (size_t i = 0; i < count; i++) {
        Cell tile = tiles[shore] = tiles[i];
        self->claims[tile] = step_of(number, NO_WAY_BACK);
        shore +=
            !(inside[tile - 1] & inside[tile + 1] & inside[tile - width] & inside[tile + width]);
    }
    self->queued += shore;
    self->apart++;
    buffer_append(&self->leaders, &number, sizeof number);
}

static uint32_t leader_of(const CavernMap *self, uint32_t cavern)
{
    return set_root(BUFFER_ITEMS(&self->leaders, uint32_t), cavern);
}

/* From a tile back to its cavern, with the four tiles beside each. */
static void dig_tunnel(const CavernMap *self, Cell tile)
{
    const Cell *offsets = self->dig.grid->offsets;
    for (unsigned back = 0; (back = step_back(self->claims[tile])) != NO_WAY_BACK;
         tile += offsets[back]) {
        dig_tile(&self->dig, tile);
        for (unsigned direction = 0; direction <= NORTH; direction++)
            dig_tile(&self->dig, tile + offsets[direction]);
    }
}

static void join_if_apart(CavernMap *self, Cell tile, Cell next)
{
    uint32_t near = leader_of(self, step_cell(self->claims[tile])),
             far = leader_of(self, step_cell(self->claims[next]));
    if (near == far)
        return;
    BUFFER_ITEMS(&self->leaders, uint32_t)[far] = near;
    self->apart--;
    dig_tunnel(self, tile);
    dig_tunnel(self, next);
}

static void mark_bedrock(const CavernMap *self)
{
    const uint8_t *allowed = self->dig.allowed, *end = allowed + self->dig.grid->size;
    for (const uint8_t *at = allowed; (at = memchr(at, 0, (size_t)(end - at))); at++)
        self->claims[at - allowed] = BEDROCK;
}

/* All caverns spread through the rock at once, and are joined where they meet. */
static void join_caverns(CavernMap *self)
{
    const Grid grid = *self->dig.grid;
    Claim *claims = self->claims;
    Cell *queue = self->queue;
    size_t queued = self->queued;
    for (size_t i = 0; i < queued && self->apart > 1 && !task_interrupted(self->dig.task, i); i++) {
        Cell tile = queue[i];
        uint32_t cavern = step_cell(claims[tile]);
        /* The front runs along every shore of the map, which is more than the cache holds. */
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
            } else if (RARELY(claim != BEDROCK && step_cell(claim) != cavern)) {
                join_if_apart(self, tile, next);
            }
        }
    }
}

static void clear_if_speck(const Dig *dig, Cell first)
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
            clear_if_speck(dig, tile);
}

static bool survey_all(CavernMap *self)
{
    const Grid *grid = self->dig.grid;
    Task *task = self->dig.task;
    Cell last = grid_last(grid);
    memcpy(self->unsurveyed, grid->inside, grid->size);
    const uint8_t *end = self->unsurveyed + grid->size;
    for (const uint8_t *at = self->unsurveyed;
         task_ok(task) && (at = memchr(at, 1, (size_t)(end - at)));)
        claim_cavern(self, (Cell)(at - self->unsurveyed));
    /* If all were specks, a little of the last comes back. */
    if (self->apart == 0) {
        dig_tile(&self->dig, last);
        for (unsigned direction = 0; direction <= NORTH; direction++)
            dig_tile(&self->dig, last + grid->offsets[direction]);
    }
    return task_continue(task);
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    const Grid *grid = carving->grid;
    CavernMap survey = {.leaders.task = task};
    if (!dig_begin(carving, "cave", 5, &survey.dig) ||
        !caverns_grow(&survey.dig, carving->options[DENSITY]))
        return false;
    survey.unsurveyed = task_alloc(task, grid->size, 1);
    survey.claims = task_zalloc(task, grid->size, sizeof(Claim));
    survey.queue = task_alloc(task, grid->size, sizeof(Cell));
    if (!buffer_append(&survey.leaders, &(uint32_t){0}, sizeof(uint32_t)) || !survey_all(&survey))
        return false;
    task_free(task, survey.unsurveyed);
    for (Cell tile = 0; carving->trace && tile < grid->size; tile++)
        if (survey.claims[tile])
            trace_wall(carving->trace, EVENT_OPEN, tile, tile);
    mark_bedrock(&survey);
    join_caverns(&survey);
    task_free(task, survey.claims);
    task_free(task, survey.queue);
    clear_pillars(&survey.dig);
    return dig_finish(&survey.dig);
}

const Generator generator_cave = {
    .name = "cave",
    .summary = "Winding caverns of tiles, all joined; a level for a game.",
    .carve = generate,
    .needs = GRID_SHOWS_AS_TILES,
    .tiles = &(const TileTraits){0},
    .options = {[DENSITY] = {"density", OPTION_PERCENT, 50}},
};
