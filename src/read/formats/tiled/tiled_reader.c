/*
 * 1. json_map.c or xml_map.c turns the file into the tree of map.h.
 * 2. level.c decodes its layers.
 * 3. wall_layers.c chooses those that hold walls, by the names and properties in meanings.c.
 * 4. markers.c finds the ends, and projection.c the tile on which each stands.
 * 5. extent.c says which tiles make up the maze, and walls.c marks the walls among them.
 * 6. Those tiles become the grid.
 */
#include "read/formats/tiled/tiled_reader.h"

#include "image/signature.h"
#include "read/formats/tiled/extent.h"
#include "read/formats/tiled/hex_cells.h"
#include "read/formats/tiled/json_map.h"
#include "read/formats/tiled/markers.h"
#include "read/formats/tiled/path_properties.h"
#include "read/formats/tiled/wall_layers.h"
#include "read/formats/tiled/walls.h"
#include "read/formats/tiled/xml_map.h"
#include "read/json/scan.h"

bool tiled_is_map(Text object)
{
    /* A glance at the top spares every other document a pass over its grid. */
    enum { NEAR_THE_TOP = 1024 };
    static const char *const signs[] = {"\"layers\"", "\"tilewidth\"", "\"orientation\""};
    Text head = {object.data, MIN(object.size, NEAR_THE_TOP)};
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (text_contains(head, text_of(signs[i])))
            return json_member(object, "tilewidth").size && !json_member(object, "grid").size &&
                   text_starts_with(json_member(object, "layers"), TEXT("["));
    return false;
}

bool tmx_is_map(Text text)
{
    Text root = xml_from_root(text);
    return root.size > strlen("<map") && text_starts_with(root, TEXT("<map")) &&
           is_blank(root.data[strlen("<map")]);
}

bool recognize_tmx(Reading *reading)
{
    return reading->is_text && tmx_is_map(reading->body);
}

/* Each tile is a tile of the grid, or among hexagons a cell that is open to all its neighbours. */
static bool read_tiles(const Level *level)
{
    Reading *reading = level->reading;
    Grid *grid = &reading->maze.grid;
    bool is_hex = level->projection.orientation == HEXAGONAL;
    if (!reading_create_grid(reading, is_hex ? &shape_hex : &shape_tiles, level->width,
                             level->height))
        return false;
    memcpy(grid->inside, level->floor, grid->size);
    if (is_hex) {
        grid_apply_mask(grid);
        memcpy(grid->open, grid->exits, grid->size);
    }
    for (size_t i = 0; i < BUFFER_COUNT(&level->markers, Marker); i++) {
        Point *tile = &BUFFER_ITEMS(&level->markers, Marker)[i].tile;
        *tile = (Point){tile->x - level->first.x, tile->y - level->first.y};
    }
    return true;
}

static void free_tiles(const Level *level)
{
    for (size_t i = 0; i < level->layer_count; i++) {
        const Buffer *blocks = &level->layers[i].blocks;
        for (size_t j = 0; j < BUFFER_COUNT(blocks, TileBlock); j++)
            task_free(blocks->task, BUFFER_ITEMS(blocks, TileBlock)[j].gids);
    }
}

static bool read_map(Reading *reading, const TiledNode *map)
{
    Level level;
    reading->provenance.has_layers = true;
    if (!map || !level_open(reading, map, &level) || !wall_layers_choose(&level))
        return false;
    bool has_hex_cells = hex_cells_recognize(&level);
    if (!markers_find(&level) || !extent_choose(&level) || !walls_lay(&level))
        return false;
    free_tiles(&level);
    return (has_hex_cells ? hex_cells_read : read_tiles)(&level) && markers_give(&level) &&
           path_properties_take(&level, has_hex_cells);
}

bool tiled_read(Reading *reading, Text object)
{
    return read_map(reading, json_map_parse(reading, object));
}

bool read_tmx(Reading *reading)
{
    return read_map(reading, xml_map_parse(reading));
}
