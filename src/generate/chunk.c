/*
 * A chunk is a perfect maze. Every chunk but 0,0 has a parent, a neighbour that is nearer to 0,0,
 * and one gate to it. So the chunks form a tree, and together they are a perfect maze too.
 *
 * The parent and the gate follow from a hash of the chunk's position. A chunk can therefore work
 * out where its neighbours' gates enter it without making those neighbours.
 */
#include "generate/chunk.h"

enum { NO_SIDE = NORTH + 1 };

uint64_t chunk_seed(uint64_t seed, int64_t x, int64_t y)
{
    return random_fold(random_fold(random_stream(seed, STREAM_CHUNK).state, (uint64_t)x),
                       (uint64_t)y);
}

static uint64_t draw_for(uint64_t seed, int64_t x, int64_t y)
{
    return random_at(random_stream(chunk_seed(seed, x, y), STREAM_CHUNK), 0);
}

static unsigned parent_side(uint64_t seed, int64_t x, int64_t y)
{
    if (x != 0 && (y == 0 || draw_for(seed, x, y) % 2))
        return x > 0 ? WEST : EAST;
    return y > 0 ? NORTH : y < 0 ? SOUTH : NO_SIDE;
}

static Doorway gate_at(const Grid *grid, unsigned side, uint64_t draw)
{
    uint32_t x = side == WEST ? 0 : side == EAST ? grid->width - 1 : random_high(draw, grid->width);
    uint32_t y = side == NORTH   ? 0
                 : side == SOUTH ? grid->height - 1
                                 : random_high(draw, grid->height);
    return (Doorway){y * grid->width + x, side};
}

bool chunk_attach(Task *task, uint64_t seed, int64_t x, int64_t y, Maze *maze)
{
    Chunk *chunk = task_alloc(task, 1, sizeof *chunk);
    if (!chunk)
        return false;
    *chunk = (Chunk){x, y};
    for (unsigned side = 0; side <= NORTH; side++) {
        Point way = compass_step((Point){0, 0}, side);
        chunk->gates[side] = (Doorway){NO_CELL, side};
        if (parent_side(seed, x, y) == side)
            chunk->gates[side] = gate_at(&maze->grid, side, draw_for(seed, x, y));
        else if (parent_side(seed, x + way.x, y + way.y) == maze->grid.backs[side])
            chunk->gates[side] = gate_at(&maze->grid, side, draw_for(seed, x + way.x, y + way.y));
    }
    maze->chunk = chunk;
    return true;
}
