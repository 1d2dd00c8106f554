/*
 * The order in which cells are taken out decides how long a climb is. Along a corridor from one end
 * to the other, it would pass every cell. So cells wait in a line, and one whose neighbour has just
 * gone goes to the back. Each pass then takes out every other cell, and a climb has few steps.
 *
 * Passes over a whole large maze would wait for memory. So most cells are taken out of one band of
 * rows at a time, which fits in the processor's cache.
 */
#include "solve/prepared/junctions.h"

#include "base/buffer.h"
#include "grid/cost.h"

enum {
    MOST_TO_JOIN = 3,
    /* Taking out a cell of three may give each neighbour an arc more, but not beyond this. */
    MOST_ARCS = 12,
    LEAST_BAND_CELLS = 4096,
    LEAST_BAND_ROWS = 16
};

typedef struct {
    uint8_t arcs;
    bool is_waiting, has_changed;
} CellState;

typedef struct {
    Task *task;
    const Maze *maze;
    Junctions *junctions;
    Buffer arcs;
    CellState *states;
    uint32_t taken_out;

    Cell first, end; /* only these may be taken out just now */
    unsigned most_arcs;

    Cell *line; /* a ring, with room for every cell */
    uint32_t front, back, waiting;
} Reduction;

static void add_arc(Reduction *self, Cell from, Arc arc)
{
    uint32_t number = (uint32_t)BUFFER_COUNT(&self->arcs, Arc);
    arc.next = self->junctions->cells[from].first_arc;
    self->junctions->arcs[number] = arc;
    self->junctions->cells[from].first_arc = number;
    self->arcs.size += sizeof arc;
    self->states[from].arcs++;
}

static void keep_shorter(Arc *kept, Arc other)
{
    other.next = kept->next;
    if (other.length < kept->length)
        *kept = other;
}

/* Adds a pair of arcs. If the two cells have a pair already, each way keeps the shorter. */
SPECIALIZED void join(Reduction *self, Arc there, Arc back)
{
    Junctions *junctions = self->junctions;
    uint32_t known = junctions_arc(junctions, back.to, there.to);
    if (known != NO_ARC) {
        keep_shorter(&junctions->arcs[known], there);
        keep_shorter(&junctions->arcs[known ^ 1], back);
    } else if (buffer_reserve(&self->arcs, 2 * sizeof(Arc))) {
        junctions->arcs = BUFFER_ITEMS(&self->arcs, Arc);
        add_arc(self, back.to, there);
        add_arc(self, there.to, back);
    }
}

/*
 * On terrain a move costs what it enters, so the way back differs, and landmarks need twice the
 * room. But if all moves are equally long, each may cost the mean of its two cells instead: that
 * changes every path between two ends by the same amount. The start's cost then counts too, so it
 * must not be large enough to swamp the others.
 */
static bool needs_back_lengths(const Maze *maze)
{
    enum { WIDEST_RATIO = 1000 };
    return cost_has_terrain(maze) && (cost_has_sqrt2_diagonals(&maze->grid) ||
                                      maze->terrain->most > WIDEST_RATIO * maze->terrain->least);
}

static Arc single_move(const Maze *maze, Cell from, Cell to, unsigned direction)
{
    double length = cost_in_steps(cost_of_move(&maze->grid, direction));
    if (needs_back_lengths(maze))
        length *= cost_of_entering(maze, to);
    else if (cost_has_terrain(maze))
        length = (cost_of_entering(maze, from) + cost_of_entering(maze, to)) / 2;
    return (Arc){to, .halves = {NO_ARC, NO_ARC}, length};
}

/* Gives these cells all their arcs, if the earlier ones have theirs. */
static void join_passages(Reduction *self, Cell first, Cell end)
{
    const Maze *maze = self->maze;
    const Grid *grid = &maze->grid;
    for (Cell cell = first; cell < end && !task_interrupted(self->task, cell); cell++) {
        FOR_EACH_DIRECTION (direction, grid->open[cell]) {
            Cell next = grid_neighbor(grid, cell, direction);
            if (next > cell)
                join(self, single_move(maze, cell, next, direction),
                     single_move(maze, next, cell, direction));
        }
    }
}

static inline void add_to_line(Reduction *self, Cell cell)
{
    if (cell < self->first || cell >= self->end || self->states[cell].is_waiting ||
        self->states[cell].arcs > self->most_arcs)
        return;
    self->states[cell].is_waiting = true;
    self->line[self->back] = cell;
    self->back = self->back + 1 < self->maze->grid.size ? self->back + 1 : 0;
    self->waiting++;
}

static Cell take_from_line(Reduction *self)
{
    Cell cell = self->line[self->front];
    self->front = self->front + 1 < self->maze->grid.size ? self->front + 1 : 0;
    self->waiting--;
    self->states[cell].is_waiting = false;
    return cell;
}

static void remove_arc(Reduction *self, Cell from, uint32_t arc)
{
    Arc *arcs = self->junctions->arcs;
    uint32_t *at = &self->junctions->cells[from].first_arc;
    while (*at != arc)
        at = &arcs[*at].next;
    *at = arcs[arc].next;
    self->states[from].arcs--;
}

/* The way through a cell, given as two of its own arcs: back along one, and on along the other. */
static Arc through(const Arc *arcs, uint32_t back_along, uint32_t on_along)
{
    return (Arc){arcs[on_along].to, .halves = {back_along ^ 1, on_along},
                 arcs[back_along ^ 1].length + arcs[on_along].length};
}

static void take_out(Reduction *self, Cell cell)
{
    Junctions *junctions = self->junctions;
    uint32_t own[MOST_TO_JOIN], count = 0;
    bool is_crowded = false;
    for (uint32_t arc = junctions->cells[cell].first_arc; arc != NO_ARC;
         arc = junctions->arcs[arc].next) {
        own[count++] = arc;
        is_crowded |= self->states[junctions->arcs[arc].to].arcs >= MOST_ARCS;
    }
    if (is_crowded && count == MOST_TO_JOIN)
        return;
    junctions->cells[cell].rank = self->taken_out++;
    for (uint32_t i = 0; i < count; i++) {
        remove_arc(self, junctions->arcs[own[i]].to, own[i] ^ 1);
        for (uint32_t j = 0; j < i; j++)
            join(self, through(junctions->arcs, own[i], own[j]),
                 through(junctions->arcs, own[j], own[i]));
    }
    for (uint32_t i = 0; i < count; i++) {
        Cell neighbor = junctions->arcs[own[i]].to;
        self->states[neighbor].has_changed = true;
        add_to_line(self, neighbor);
    }
}

static void take_out_all(Reduction *self, Cell first, Cell end, unsigned most_arcs)
{
    self->first = first;
    self->end = end;
    self->most_arcs = most_arcs;
    self->front = self->back = 0;
    for (Cell cell = first; cell < end; cell++)
        if (self->junctions->cells[cell].rank == FIRST_NODE_RANK)
            add_to_line(self, cell);
    for (size_t turn = 0;
         self->waiting && task_ok(self->task) && !task_interrupted(self->task, turn); turn++) {
        Cell cell = take_from_line(self);
        CellState *state = &self->states[cell];
        if (state->has_changed) {
            state->has_changed = false;
            add_to_line(self, cell);
        } else if (state->arcs <= self->most_arcs) {
            take_out(self, cell);
        }
    }
}

static void reduce(Reduction *self)
{
    const Grid *grid = &self->maze->grid;
    for (Cell cell = 0; cell < grid->size; cell++)
        self->junctions->cells[cell] = (CellArcs){NO_ARC, FIRST_NODE_RANK};
    size_t band = MAX(LEAST_BAND_ROWS * (size_t)grid->width, LEAST_BAND_CELLS);
    for (Cell first = 0, end = 0; first < grid->size && task_continue(self->task); first = end) {
        end = (Cell)MIN(first + band, grid->size);
        join_passages(self, first, end);
        /* The first row stays, or a climb would have to step through band after band. */
        take_out_all(self, first + grid->width, end, 2);
    }
    /* Cells of three come last: until the dead ends have gone, most only seem to be junctions. */
    take_out_all(self, 0, grid->size, 2);
    take_out_all(self, 0, grid->size, MOST_TO_JOIN);
}

static bool list_network(const Reduction *self, Network *network)
{
    Task *task = self->task;
    const Maze *maze = self->maze;
    const Arc *arcs = self->junctions->arcs;
    CellArcs *cells = self->junctions->cells;
    uint32_t count = maze->grid.size - self->taken_out, links = 0;
    *network = (Network){&maze->grid, 0, task_alloc(task, count, sizeof(Cell)),
                         task_zalloc(task, (size_t)count + 1, sizeof(uint32_t)),
                         .least_step = cost_has_terrain(maze) ? maze->terrain->least : 1};
    for (Cell cell = 0; cell < maze->grid.size && task_ok(task); cell++) {
        if (cells[cell].rank < FIRST_NODE_RANK)
            continue;
        cells[cell].rank += network->count;
        network->cells[network->count++] = cell;
        network->first_links[network->count] = links += self->states[cell].arcs;
    }
    network->links = task_alloc(task, links, sizeof(Link));
    network->back_lengths =
        needs_back_lengths(maze) ? task_alloc(task, links, sizeof(double)) : NULL;
    for (Node node = 0; node < count && task_ok(task) && !task_interrupted(task, node); node++) {
        uint32_t link = network->first_links[node];
        for (uint32_t arc = cells[network->cells[node]].first_arc; arc != NO_ARC;
             arc = arcs[arc].next, link++) {
            network->links[link] = (Link){cells[arcs[arc].to].rank - FIRST_NODE_RANK, ANY_WAY,
                                          ANY_WAY, arcs[arc].length};
            if (network->back_lengths)
                network->back_lengths[link] = arcs[arc ^ 1].length;
        }
    }
    return task_ok(task);
}

size_t junctions_count_moves(const Grid *grid)
{
    size_t moves = 0;
    for (Cell cell = 0; cell < grid->size; cell++)
        moves += bits_count(grid->open[cell]);
    return moves;
}

bool junctions_create(Task *task, const Maze *maze, Junctions *junctions, Network *network)
{
    const Grid *grid = &maze->grid;
    *junctions = (Junctions){.cells = task_alloc(task, grid->size, sizeof(CellArcs))};
    Reduction self = {task,
                      maze,
                      junctions,
                      .arcs.task = task,
                      .states = task_zalloc(task, grid->size, sizeof(CellState)),
                      .line = task_alloc(task, grid->size, sizeof(Cell))};
    /* Room for the usual need: a pair more for each cell. */
    if (!task_ok(task) ||
        !buffer_reserve(&self.arcs,
                        (junctions_count_moves(grid) + 2 * (size_t)grid->count) * sizeof(Arc)))
        return false;
    reduce(&self);
    task_free(task, self.line);
    bool is_listed = task_ok(task) && list_network(&self, network);
    task_free(task, self.states);
    return is_listed;
}
