/*
 * What a solver is given and must do: visit cells until it visits a goal. Each visit records the
 * way back, and the path is read off those records, so it cannot hold a detour.
 */
#pragma once

#include "grid/maze.h"
#include "grid/trace.h"

enum {
    MARK_BACK = 7, /* a mask: the direction back to the cell that it was entered from */
    MARK_VISITED = 8,
    MARK_GOAL = 16,
    MARK_OWN = 32, /* for the solver's own use */
};

/* A solver is never given a start that is a goal. It returns false only if the task has failed. */
typedef struct Search {
    Task *task;
    const Maze *maze;
    Trace *trace;
    uint8_t *marks; /* for each cell */
    Cell reached;   /* the goal that was found, or NO_CELL */
    bool gave_up;
    size_t work; /* see Solution */
} Search;

/* Records the visit and the way back. Returns whether the cell is a goal, which ends the search. */
static inline bool search_visit(Search *search, Cell cell, unsigned back)
{
    unsigned mark = search->marks[cell];
    search->marks[cell] = (uint8_t)(mark | MARK_VISITED | back);
    trace_cell(search->trace, EVENT_VISIT, cell);
    if (!RARELY(mark & MARK_GOAL))
        return false;
    search->reached = cell;
    return true;
}

static inline bool search_has_visited(const Search *search, Cell cell)
{
    return search->marks[cell] & MARK_VISITED;
}

/* The first of `choices` clockwise from `direction`, which itself comes last. */
static inline unsigned search_turn(const Grid *grid, unsigned direction, unsigned choices)
{
    unsigned turn = 0, turns = grid_turns(grid);
    while (grid_clockwise(grid, turn) != direction)
        turn++;
    do
        turn = turn + 1 == turns ? 0 : turn + 1;
    while (!(choices & BIT(grid_clockwise(grid, turn))));
    return grid_clockwise(grid, turn);
}

/* The first of `choices`, clockwise from north. */
static inline unsigned search_first(const Grid *grid, unsigned choices)
{
    return search_turn(grid, grid_clockwise(grid, grid_turns(grid) - 1), choices);
}

bool search_bfs(Search *search);
bool search_astar(Search *search);
bool search_dijkstra(Search *search);
bool search_jps(Search *search);
bool search_bidirectional(Search *search);
bool search_dfs(Search *search);
bool search_wall_follower(Search *search);
bool search_tremaux(Search *search);
bool search_dead_end_fill(Search *search);
