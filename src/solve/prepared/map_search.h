/* What the files of a prepared map share: the map, and one thread's room to search it. */
#pragma once

#include "solve/prepared/junctions.h"
#include "solve/prepared/network_search.h"
#include "solve/prepared/waypoints.h"
#include "solve/solver.h"

typedef struct PreparedMap {
    const Maze *maze;
    const Solver *solver;
    bool has_waypoints;
    union {
        Waypoints waypoints;
        Junctions junctions;
    };
    Network network;
    Landmarks landmarks;
} PreparedMap;

typedef struct MapSearch {
    Task *task;
    const PreparedMap *map;
    NetworkSearch across;
    Buffer cells;           /* of the last path */
    Buffer climbs[2], arcs; /* for junction_path.c */
} MapSearch;

/* As prepared_map_solve. Each fills in the solution's path and cost, if there is a way. */
void waypoint_path_find(MapSearch *search, Cell start, Cell goal, bool wants_path,
                        Solution *solution);
void junction_path_find(MapSearch *search, Cell start, Cell goal, bool wants_path,
                        Solution *solution);
