/*
 * To stay small, the package prepares only tiles of equal cost for many queries. Any other maze
 * seems too large to prepare, and is searched afresh for each.
 */
#include "solve/prepared/map_search.h"

size_t junctions_count_moves(const Grid *grid UNUSED)
{
    return SIZE_MAX;
}

/* So nothing reaches these. */

bool junctions_create(Task *task UNUSED, const Maze *maze UNUSED, Junctions *junctions UNUSED,
                      Network *network UNUSED)
{
    return false;
}

void junction_path_find(MapSearch *search UNUSED, Cell start UNUSED, Cell goal UNUSED,
                        bool wants_path UNUSED, Solution *solution UNUSED)
{
}
