#include "read/formats/tiled/level.h"

Collides level_object_collides(const Level *level, const TiledNode *object)
{
    Collides own = meaning_collides(object);
    if (own || meaning_wall_name(object))
        return own ? own : COLLIDES_YES;
    return tile_meanings_find(&level->meanings, tiled_gid_of(object)).collides;
}

MarkerRole level_object_role(const Level *level, const TiledNode *object)
{
    MarkerRole role = meaning_role(object);
    role = role ? role : tile_meanings_find(&level->meanings, tiled_gid_of(object)).role;
    return role || tiled_text(object, TILED_NAME).size ? role : meaning_role(object->parent);
}

TileCursor level_tiles(const Level *level, const Layer *layer)
{
    const TileBlock *blocks = BUFFER_ITEMS(&layer->blocks, TileBlock);
    Vector offset = projection_offset(&level->projection, layer->node);
    return (TileCursor){.level = level,
                        .block = blocks,
                        .end = blocks ? blocks + BUFFER_COUNT(&layer->blocks, TileBlock) : NULL,
                        .offset = offset,
                        .is_moved = offset.x != 0 || offset.y != 0};
}

bool level_next_row(TileCursor *cursor)
{
    for (; cursor->block != cursor->end; cursor->block++, cursor->gid = NULL) {
        const TileBlock *block = cursor->block;
        int32_t y = cursor->gid ? cursor->own.y + 1 : block->first.y;
        if (!block->width || (uint32_t)(y - block->first.y) == block->height)
            continue;
        cursor->own = (Point){block->first.x, y};
        cursor->gid = block->gids + (size_t)(y - block->first.y) * block->width;
        cursor->row_end = cursor->gid + block->width;
        cursor->steps += block->width;
        return !task_interrupted_within(cursor->level->reading->task, cursor->steps, block->width);
    }
    return false;
}

Point level_moved_tile(const TileCursor *cursor)
{
    const Projection *projection = &cursor->level->projection;
    Vector center = projection_center(projection, cursor->own);
    return projection_tile_at(projection,
                              (Vector){center.x + cursor->offset.x, center.y + cursor->offset.y});
}

static bool open_layer(const Level *level, Layer *layer)
{
    Task *task = level->reading->task;
    if (layer->node->kind == TILED_OBJECT_LAYER) {
        for (const TiledNode *object = layer->node->children; object && task_continue(task);
             object = object->next) {
            layer->count++;
            layer->has_colliding |= level_object_collides(level, object) == COLLIDES_YES &&
                                    !level_object_role(level, object);
        }
        return task_ok(task);
    }
    if (!layer_data_read(level->reading, level->map, layer->node, &layer->blocks))
        return false;
    for (TileCursor cursor = level_tiles(level, layer); level_next_tile(&cursor); layer->size++) {
        layer->count += cursor.meaning.gid != 0;
        layer->has_colliding |= cursor.meaning.collides == COLLIDES_YES;
        layer->denials += cursor.meaning.collides == COLLIDES_NO;
        layer->has_roles |= cursor.meaning.role != MARKER_NONE;
    }
    return task_ok(task);
}

bool level_open(Reading *reading, const TiledNode *map, Level *level)
{
    Task *task = reading->task;
    *level = (Level){reading, map, .markers.task = task};
    if (!projection_begin(reading, map, &level->projection) ||
        !tile_meanings_gather(task, map, &level->meanings))
        return false;
    Buffer layers = {.task = task};
    for (const TiledNode *node = map; (node = tiled_next_layer(node));) {
        Layer layer = {node, .blocks.task = task};
        if (!open_layer(level, &layer) || !buffer_append(&layers, &layer, sizeof layer))
            return false;
    }
    level->layers = BUFFER_ITEMS(&layers, Layer);
    level->layer_count = BUFFER_COUNT(&layers, Layer);
    return true;
}
