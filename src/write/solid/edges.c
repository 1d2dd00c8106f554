#include "write/solid/edges.h"

#include <math.h>
#include <stdlib.h>

static int compare_edges(const void *first, const void *second)
{
    const Edge *a = first, *b = second;
    int order = corner_compare(a->from, b->from);
    return order ? order : corner_compare(a->to, b->to);
}

static bool sort_edges(Buffer *edges)
{
    if (edges->size)
        qsort(edges->data, BUFFER_COUNT(edges, Edge), sizeof(Edge), compare_edges);
    return task_continue(edges->task);
}

static Edge transposed(Edge edge)
{
    return (Edge){{edge.from.y, edge.from.x}, {edge.to.y, edge.to.x}, edge.walls, edge.plate};
}

/* Each end of an upright edge is kept as an edge of no length, with what changes there. */
static void add_ends(Buffer *ends, Edge edge)
{
    Edge both[] = {edge, edge_reversed(edge)};
    for (size_t i = 0; i < COUNT_OF(both); i++)
        both[i].to = both[i].from;
    buffer_append(ends, both, sizeof both);
}

/* Goes up each line with a running sum, which is back at zero when the line ends. */
static void sum_along_lines(Buffer *ends, bool transposes, Buffer *edges)
{
    const Edge *list = BUFFER_ITEMS(ends, Edge);
    int walls = 0, plate = 0;
    for (size_t i = 0, count = sort_edges(ends) ? BUFFER_COUNT(ends, Edge) : 0; i + 1 < count;
         i++) {
        walls += list[i].walls;
        plate += list[i].plate;
        Edge edge = {list[i].from, list[i + 1].from, (int8_t)walls, (int8_t)plate};
        if (!(walls || plate) || corner_compare(edge.from, edge.to) == 0)
            continue;
        edge = transposes ? transposed(edge) : edge;
        buffer_append(edges, &edge, sizeof edge);
    }
    buffer_free(ends);
}

bool edges_merge(Buffer *edges)
{
    Buffer upright = {.task = edges->task}, level = {.task = edges->task};
    Edge *list = BUFFER_ITEMS(edges, Edge);
    size_t kept = 0;
    for (size_t i = 0; i < BUFFER_COUNT(edges, Edge); i++) {
        Edge edge = corner_compare(list[i].from, list[i].to) < 0 ? list[i] : edge_reversed(list[i]);
        if (edge.from.x == edge.to.x)
            add_ends(&upright, edge);
        else if (edge.from.y == edge.to.y)
            add_ends(&level, transposed(edge));
        else
            list[kept++] = edge;
    }
    edges->size = kept * sizeof(Edge);
    sum_along_lines(&upright, false, edges);
    sum_along_lines(&level, true, edges);
    if (!sort_edges(edges))
        return false;
    list = BUFFER_ITEMS(edges, Edge);
    kept = 0;
    for (size_t i = 0; i < BUFFER_COUNT(edges, Edge); i++) {
        Edge sum = list[i];
        if (kept && compare_edges(&list[kept - 1], &sum) == 0) {
            kept--;
            sum.walls = (int8_t)(sum.walls + list[kept].walls);
            sum.plate = (int8_t)(sum.plate + list[kept].plate);
        }
        if (sum.walls || sum.plate)
            list[kept++] = sum;
    }
    edges->size = kept * sizeof(Edge);
    return true;
}

/* The region's own edges, turned so that it lies on their left, and sorted by where they begin. */
static bool list_boundary(const Buffer *edges, Region region, Buffer *boundary)
{
    *boundary = (Buffer){.task = edges->task};
    for (size_t i = 0; i < BUFFER_COUNT(edges, Edge); i++) {
        Edge edge = BUFFER_ITEMS(edges, Edge)[i];
        Edge turned = edge_around(edge, region);
        if (edge_side(edge, region))
            buffer_append(boundary, &turned, sizeof turned);
    }
    return sort_edges(boundary);
}

bool edges_list_corners(const Buffer *edges, Region region, Buffer *corners)
{
    Buffer boundary;
    if (!list_boundary(edges, region, &boundary))
        return false;
    for (size_t i = 0; i < BUFFER_COUNT(&boundary, Edge); i++)
        buffer_append(corners, &BUFFER_ITEMS(&boundary, Edge)[i].from, sizeof(Corner));
    buffer_free(&boundary);
    return task_ok(edges->task);
}

bool edges_find_pinches(const Buffer *edges, Region region, Buffer *pinches)
{
    Buffer corners = {.task = edges->task};
    if (!edges_list_corners(edges, region, &corners))
        return false;
    const Corner *list = BUFFER_ITEMS(&corners, Corner);
    for (size_t i = 1; i < BUFFER_COUNT(&corners, Corner); i++)
        if (corner_compare(list[i - 1], list[i]) == 0)
            buffer_append(pinches, &list[i], sizeof(Corner));
    buffer_free(&corners);
    return task_ok(edges->task);
}

static int compare_beginnings(const void *corner, const void *edge)
{
    return corner_compare(*(const Corner *)corner, ((const Edge *)edge)->from);
}

/* Whether it is within a step of the straight way between its neighbours. */
static bool is_needless(Corner before, Corner corner, Corner after)
{
    double across = after.x - before.x, up = after.y - before.y;
    double along = (corner.x - before.x) * across + (corner.y - before.y) * up;
    return along > 0 && along < across * across + up * up &&
           fabs((double)corner_turn(before, corner, after)) <= hypot(across, up);
}

bool edges_trace(const Buffer *edges, Region region, RingSink *sink)
{
    Task *task = edges->task;
    Buffer boundary, ring = {.task = task};
    if (!list_boundary(edges, region, &boundary))
        return false;
    Edge *list = BUFFER_ITEMS(&boundary, Edge);
    size_t count = BUFFER_COUNT(&boundary, Edge);
    for (size_t first = 0; first < count && !task_interrupted(task, first); first++) {
        Corner last = list[first].from;
        ring.size = 0;
        /* An edge that has been followed is marked by parting nothing. */
        for (Edge *edge = &list[first]; edge && edge_side(*edge, region);
             edge = bsearch(&edge->to, list, count, sizeof(Edge), compare_beginnings)) {
            edge->walls = edge->plate = 0;
            if (!is_needless(last, edge->from, edge->to)) {
                last = edge->from;
                buffer_append(&ring, &last, sizeof last);
            }
        }
        if (BUFFER_COUNT(&ring, Corner) > 2)
            sink->put(sink, BUFFER_ITEMS(&ring, Corner), BUFFER_COUNT(&ring, Corner));
    }
    buffer_free(&boundary);
    return task_continue(task);
}
