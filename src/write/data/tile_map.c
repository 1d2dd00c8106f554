#include "write/data/tile_map.h"

#include "base/decimal.h"
#include "draw/walls/walls.h"
#include "grid/tiles.h"
#include "transform/tiling.h"

const TileLayerInfo tile_layers[TILE_LAYER_COUNT] = {
    [LAYER_WALLS] = {"walls", "maze", {"wall.png", "hex-wall.png"}, 1, 1},
    [LAYER_FLOOR] = {"floor", "floor", {"floor.png", "hex-floor.png"}, 3, 2},
    [LAYER_OUTSIDE] = {"outside", .id = 4, .gid = 1},
};

/* Among hexagons too, a tile lies between each two cells, and is their wall or their passage. */
static Point hex_tile(Point cell)
{
    return (Point){2 * cell.x + (cell.y & 1) + 1, 2 * cell.y + 1};
}

static Point hex_tile_between(Point a, Point b)
{
    a = hex_tile(a);
    b = hex_tile(b);
    return (Point){(a.x + b.x + 1) / 2, (a.y + b.y) / 2};
}

static bool lay_hexagons(Task *task, const Maze *maze, bool openings, Canvas *canvas)
{
    const Grid *grid = &maze->grid;
    *canvas = (Canvas){2 * grid->width + 2, 2 * grid->height + 1};
    canvas->tiles = task_alloc(task, canvas->width, canvas->height);
    if (!canvas->tiles)
        return false;
    memset(canvas->tiles, TILE_VOID, (size_t)canvas->width * canvas->height);
    Doorway doorways[MAX_DOORWAYS];
    walls_doorways(maze, doorways);
    for (Cell cell = 0; cell < grid->size && !task_interrupted(task, cell); cell++) {
        Point at = grid_point(grid, cell);
        unsigned open = grid->open[cell];
        for (size_t i = 0; openings && i < MAX_DOORWAYS; i++)
            open |= doorways[i].cell == cell ? BIT(doorways[i].direction) : 0U;
        for (unsigned side = 0; grid->inside[cell] && side < grid->direction_count; side++) {
            *canvas_at(canvas, hex_tile(at)) = TILE_FLOOR;
            *canvas_at(canvas, hex_tile_between(at, grid_beyond(grid, at, side))) =
                open & BIT(side) ? TILE_FLOOR : TILE_WALL;
        }
    }
    return task_ok(task);
}

static Point tile_of(const TileMap *map, Cell cell)
{
    return map->is_hex ? hex_tile(grid_point(map->grid, cell)) : tiles_point(map->grid, cell);
}

/* The box about the cell's tile. */
static MapObject object_at(const TileMap *map, const char *name, Cell cell)
{
    /* Tiled lays out hexagons by half their size, in whole pixels. */
    uint64_t size = map->is_hex ? map->tile_size / 2 * 2 : map->tile_size;
    Point tile = tile_of(map, cell);
    MapObject object = {name, (uint64_t)tile.x * size, (uint64_t)tile.y * size, size, size};
    if (map->is_hex) {
        object.x += size / 2;
        object.y = (uint64_t)tile.y * ((size + tile_map_hex_side(map)) / 2);
    }
    return object;
}

static void add_object(Buffer *objects, MapObject object, char key)
{
    object.key = key;
    buffer_append(objects, &object, sizeof object);
}

static void list_objects(const TileMap *map, const Maze *maze, Buffer *objects)
{
    uint64_t size = map->tile_size;
    add_object(objects, object_at(map, "start", maze->start), 0);
    for (uint32_t i = 0; i < maze->goal_count; i++)
        add_object(objects, object_at(map, "goal", maze->goals[i]), 0);
    for (uint32_t i = 0; i < maze->room_count; i++) {
        DungeonRoom room = maze->rooms[i];
        add_object(objects,
                   (MapObject){"room", (uint64_t)room.x * size, (uint64_t)room.y * size,
                               (uint64_t)room.width * size, (uint64_t)room.height * size},
                   0);
    }
    for (uint32_t i = 0; i < maze->door_count; i++)
        if (!maze_keys_for(maze, maze->doors[i]))
            add_object(objects, object_at(map, "door", maze->doors[i]), 0);
    for (uint32_t i = 0, listed = 0; i < maze->lock_count; i++) {
        Lock lock = maze->locks[i];
        add_object(objects, object_at(map, "door", lock.door), lock_letter(lock.number));
        if (!(listed >> lock.number & 1))
            add_object(objects, object_at(map, "key", lock.key), lock_letter(lock.number));
        listed |= 1U << lock.number;
    }
    for (uint32_t i = 0; i < maze->via_count; i++) {
        MapObject point = object_at(map, "via", maze->via[i]);
        point.order = i + 1;
        add_object(objects, point, 0);
    }
}

/* One for each tile of the map. NULL if the task fails. */
static const double *costs_of_tiles(const TileMap *map, const Maze *maze)
{
    if (map->is_hex) {
        double *costs =
            task_zalloc(map->task, (size_t)map->canvas.width * map->canvas.height, sizeof *costs);
        for (Cell cell = 0; costs && cell < maze->grid.size; cell++) {
            Point tile = tile_of(map, cell);
            costs[(size_t)tile.y * map->canvas.width + (size_t)tile.x] = maze->terrain->costs[cell];
        }
        return costs;
    }
    if (tiles_per_step(&maze->grid) == 1)
        return maze->terrain->costs;
    Maze tiles;
    Tiling tiling = {.corridor = 1};
    for (size_t i = 0; i < MAX_DOORWAYS; i++)
        tiling.doorways[i].cell = NO_CELL;
    return tiling_apply(map->task, maze, &tiling, &tiles) ? tiles.terrain->costs : NULL;
}

static const char *numbers_text(Task *task, const double *numbers, size_t count)
{
    Buffer text = {.task = task};
    for (size_t i = 0; numbers && i < count && !task_interrupted(task, i); i++) {
        buffer_append(&text, ",", i > 0);
        decimal_put(&text, numbers[i]);
    }
    return buffer_string(&text);
}

static void add_property(TileMap *map, const char *name, const char *value)
{
    map->properties[map->property_count++] = (MapProperty){name, value};
}

/* Names begin with maze_, since a game may have a property "moves" that means something else. */
static void list_properties(TileMap *map, const Maze *maze)
{
    Rule rule = maze->grid.rule;
    if (rule.diagonals) {
        add_property(map, "maze_moves", moves_names[MOVES_8]);
        add_property(map, "maze_corners", corners_names[rule.corners]);
        add_property(map, "maze_diagonal_cost", diagonal_cost_names[rule.sqrt2]);
    }
    if (maze->radius > 0)
        add_property(map, "maze_radius", numbers_text(map->task, &maze->radius, 1));
    if (maze->terrain)
        add_property(map, "maze_costs",
                     numbers_text(map->task, costs_of_tiles(map, maze),
                                  (size_t)map->canvas.width * map->canvas.height));
}

unsigned tile_map_next_layer_id(const TileMap *map)
{
    unsigned last = MARKERS_LAYER_ID;
    for (TileLayer layer = 0; layer < TILE_LAYER_COUNT; layer++)
        last = MAX(last, map->has_layer[layer] ? tile_layers[layer].id : 0);
    return last + 1;
}

bool tile_map_create(Task *task, const Report *report, const Presentation *presentation,
                     TileMap *map)
{
    const Maze *maze = report->maze;
    Buffer objects = {.task = task};
    Path path = report_shown_path(report);
    bool has_void =
        grid_can(&maze->grid, GRID_HAS_THIN_WALLS) && maze->grid.count < maze->grid.size;
    *map = (TileMap){task,
                     &maze->grid,
                     .is_hex = !grid_can(&maze->grid, GRID_SHOWS_AS_TILES),
                     presentation->tile_size,
                     {[LAYER_WALLS] = true,
                      [LAYER_FLOOR] = presentation->floor_layer,
                      [LAYER_OUTSIDE] = presentation->openings && has_void},
                     .path = path.length > 1 ? path : (Path){0}};
    if (map->is_hex && map->tile_size < 2)
        return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "tile_size",
                             "The rows of a hex map lie apart only with a tile_size of 2 or more.");
    if (map->is_hex ? !lay_hexagons(task, maze, presentation->openings, &map->canvas)
                    : !canvas_create(task, maze, (Path){0}, &map->canvas))
        return false;
    if (!map->is_hex && (presentation->openings || walls_are_shared(maze)))
        canvas_open_doorways(&map->canvas, maze);
    list_objects(map, maze, &objects);
    list_properties(map, maze);
    map->objects = BUFFER_ITEMS(&objects, MapObject);
    map->object_count = BUFFER_COUNT(&objects, MapObject);
    return task_ok(task);
}

void tile_map_put_tiles(const TileMap *map, TileLayer layer, Buffer *out)
{
    size_t count = (size_t)map->canvas.width * map->canvas.height;
    char *at = buffer_reserve(out, 2 * count);
    if (!at)
        return;
    char numerals[TILE_KINDS][2];
    for (Tile tile = 0; tile < TILE_KINDS; tile++) {
        bool is_there = layer == LAYER_WALLS     ? tile == TILE_WALL
                        : layer == LAYER_OUTSIDE ? tile == TILE_VOID
                                                 : tile != TILE_WALL && tile != TILE_VOID;
        numerals[tile][0] = (char)('0' + (is_there ? tile_layers[layer].gid : 0));
        numerals[tile][1] = ',';
    }
    const uint8_t *tiles = map->canvas.tiles;
    for (size_t i = 0; i < count; i++, at += sizeof *numerals)
        memcpy(at, numerals[tiles[i]], sizeof *numerals);
    buffer_commit(out, at);
}

void tile_map_put_path(const TileMap *map, const char *before, const char *between,
                       const char *after, Buffer *out)
{
    for (uint32_t i = 0; i < map->path.length && !task_interrupted(map->task, i); i++) {
        MapObject tile = object_at(map, "", map->path.cells[i]);
        buffer_put(out, before);
        buffer_put_number(out, tile.x + tile.width / 2);
        buffer_put(out, between);
        buffer_put_number(out, tile.y + tile.height / 2);
        buffer_put(out, after);
    }
}
