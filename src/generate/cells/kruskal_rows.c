/*
 * Kruskal's maze on a four-way grid. Read kruskal.c first: this is Boruvka's method too, and finds
 * the same tree.
 *
 * The first round, in which every cell is a region, goes a row at a time and holds the weights of
 * only two rows. It settles most walls. Each cell opens its lightest. And of the four walls that
 * meet at a corner the heaviest must stand, since opening all four would make a loop.
 *
 * So few walls are left undecided that each can be listed as a Border, with its weight and its two
 * regions. Later rounds work on that list alone. After every round the regions are numbered afresh
 * from 0, so the arrays shrink and soon fit in the cache.
 */
#include "generate/cells/carver.h"
#include "generate/cells/kruskal.h"

/* A wall that may yet be opened, between two regions. At first those are its cells. */
typedef struct {
    uint32_t near, far, weight;
} Border;

#define NO_WALL UINT32_MAX

/* The weights of a cell's south and east walls, or NO_WALL. */
typedef struct {
    uint32_t south, east;
    unsigned heaviest; /* a bit for each that is the heaviest at one of its two corners */
} Weights;

static void weigh_row(const Grid *grid, Cell first, uint64_t key, Weights *row)
{
    const uint8_t *exits = grid->exits + first;
    for (uint32_t x = 0, width = grid->width; x < width; x++) {
        Wall wall = (first + x) << 3;
        row[x] = (Weights){exits[x] & BIT(SOUTH) ? weight_of(wall | SOUTH, key) : NO_WALL,
                           exits[x] & BIT(EAST) ? weight_of(wall | EAST, key) : NO_WALL};
    }
}

static void open_lightest(Grid grid, Cell first, const Weights *above, const Weights *row,
                          Cell *parent)
{
    for (ptrdiff_t x = 0; x < (ptrdiff_t)grid.width; x++) {
        Cell cell = first + (Cell)x;
        uint32_t south = row[x].south, west = row[x - 1].east, east = row[x].east,
                 north = above[x].south;
        uint32_t least = MIN(MIN(south, west), MIN(east, north));
        unsigned lightest =
            grid.exits[cell] & (unsigned)((south == least) << SOUTH | (west == least) << WEST |
                                          (east == least) << EAST | (north == least) << NORTH);
        parent[cell] = cell;
        if (RARELY(!lightest))
            continue;
        unsigned direction = bits_first(lightest);
        Cell far = cell + grid.offsets[direction];
        /* Of two cells that choose the same wall, the second finds it open and stays a root. */
        parent[cell] = grid.open[cell] & lightest ? cell : far;
        grid.open[cell] |= (uint8_t)lightest;
        grid.open[far] |= BIT(direction ^ 3);
    }
}

/*
 * Marks the heaviest wall at each corner between two rows. Where a wall is missing there can be no
 * loop: NO_WALL is then the heaviest, and no real wall is marked.
 */
static void mark_heaviest(uint32_t width, Weights *above, Weights *row)
{
    for (uint32_t x = 0; x + 1 < width; x++) {
        uint32_t up = above[x].east, down = row[x].east, left = above[x].south,
                 right = above[x + 1].south;
        uint32_t upright = MAX(up, down), level = MAX(left, right);
        above[x].heaviest |=
            (unsigned)((up > MAX(down, level)) << EAST | (left > MAX(right, upright)) << SOUTH);
        above[x + 1].heaviest |= (unsigned)(right > MAX(left, upright)) << SOUTH;
        row[x].heaviest = (unsigned)(down > MAX(up, level)) << EAST;
    }
}

/* Appends the row's walls that are neither open nor sure to stand, and returns the new end. */
static Border *list_borders(Grid grid, Cell first, const Weights *row, Border *out)
{
    for (Cell cell = first; cell < first + grid.width; cell++, row++) {
        unsigned undecided = grid.exits[cell] & ~(grid.open[cell] | row->heaviest);
        *out = (Border){cell, cell + grid.width, row->south};
        out += undecided >> SOUTH & 1;
        *out = (Border){cell, cell + 1, row->east};
        out += undecided >> EAST & 1;
    }
    return out;
}

/* Returns the end of the borders. */
static Border *run_first_round(Task *task, const Grid *grid, uint64_t key, Cell *parent,
                               Border *borders)
{
    /*
     * Two rows, each after one entry of NO_WALL, which stands for the cell to the west of the grid.
     */
    size_t width = grid->width, bytes = 2 * (width + 1) * sizeof(Weights);
    Weights *memory = task_alloc(task, bytes, 1);
    if (!memory)
        return borders;
    memset(memory, UINT8_MAX, bytes);
    Weights *rows[2] = {memory + 1, memory + width + 2};
    for (Cell y = 0, first = 0; y < grid->height && !task_interrupted_within(task, first, width);
         y++, first += grid->width) {
        Weights *row = rows[y % 2], *above = rows[1 - y % 2];
        weigh_row(grid, first, key, row);
        open_lightest(*grid, first, above, row, parent);
        mark_heaviest(grid->width, above, row);
        if (y > 0)
            borders = list_borders(*grid, first - grid->width, above, borders);
        if (y + 1 == grid->height)
            borders = list_borders(*grid, first, row, borders);
    }
    task_free(task, memory);
    return borders;
}

/* Set in an entry of `parent` that holds a region's number rather than a parent. */
#define NUMBER_MARK 0x80000000U

/*
 * Turns each member's parent into the marked number of its region, and returns how many regions
 * there are. A masked cell is in none.
 */
static uint32_t number_regions(uint32_t *parent, uint32_t count, const uint8_t *inside)
{
    uint32_t regions = 0;
    for (uint32_t member = 0; member < count; member++)
        set_root(parent, member);
    for (uint32_t member = 0; member < count; member++) {
        bool is_root = parent[member] == member;
        parent[member] = either(is_root, NUMBER_MARK | regions, parent[member]);
        regions += is_root & (!inside || inside[member]);
    }
    for (uint32_t member = 0; member < count; member++)
        parent[member] = parent[either(parent[member] & NUMBER_MARK, member, parent[member])];
    return regions;
}

/*
 * Gives the borders their regions' new numbers, drops those now within one region, and returns the
 * end of the rest.
 */
static Border *renumber(const uint32_t *numbers, Border *borders, const Border *end)
{
    Border *kept = borders;
    for (const Border *at = borders; at < end; at++) {
        Border border = {numbers[at->near] ^ NUMBER_MARK, numbers[at->far] ^ NUMBER_MARK,
                         at->weight};
        *kept = border;
        kept += border.near != border.far;
    }
    return kept;
}

/* Finds each region's lightest border, packed as weight << 32 | the region beyond. */
static void find_lightest(const Border *borders, const Border *end, uint64_t *lightest)
{
    for (const Border *at = borders; at < end; at++) {
        uint64_t weight = (uint64_t)at->weight << 32;
        lightest[at->near] = MIN(lightest[at->near], weight | at->far);
        lightest[at->far] = MIN(lightest[at->far], weight | at->near);
    }
}

/* Opens each region's lightest border, and makes the region beyond it the parent. */
static void join_regions(Grid grid, uint64_t key, const uint64_t *lightest, uint32_t count,
                         uint32_t *parent)
{
    for (uint32_t region = 0; region < count; region++) {
        uint32_t beyond = (uint32_t)lightest[region];
        /* Of two that choose each other, the earlier stays a root. */
        bool stays = ((uint32_t)lightest[beyond] == region) & (region < beyond);
        parent[region] = either(stays, region, beyond);
        Wall wall = wall_of((uint32_t)(lightest[region] >> 32), key);
        grid.open[wall >> 3] |= BIT(wall & 7);
        grid.open[(wall >> 3) + grid.offsets[wall & 7]] |= BIT((wall & 7) ^ 3);
    }
}

void kruskal_carve_by_rows(Task *task, const Grid *grid, uint64_t key)
{
    /*
     * A bound on the borders. There are two walls for each cell, masked or not, of which a quarter
     * are heaviest or missing, and the first round opens one for every two cells that are inside.
     */
    size_t most_borders = (3 * (size_t)grid->size - grid->count) / 2;
    Border *borders =
        task_alloc(task, MIN(most_borders, 3 * (size_t)grid->count / 2) + 2, sizeof(Border));
    uint32_t *parent = task_alloc(task, grid->size, sizeof *parent);
    if (!borders || !parent)
        return;
    Border *end = run_first_round(task, grid, key, parent, borders);
    if (!task_ok(task))
        return;
    uint32_t count = number_regions(parent, grid->size, grid->inside);
    end = renumber(parent, borders, end);

    /* Every region has two cells or more, so this fits where their parents were. */
    uint64_t *lightest = (uint64_t *)(void *)parent;
    uint32_t *joined = task_alloc(task, count, sizeof *joined);
    while (count > 1 && task_continue(task)) {
        memset(lightest, UINT8_MAX, count * sizeof *lightest);
        find_lightest(borders, end, lightest);
        join_regions(*grid, key, lightest, count, joined);
        count = number_regions(joined, count, NULL);
        end = renumber(joined, borders, end);
    }
    task_free(task, joined);
    task_free(task, parent);
    task_free(task, borders);
}
