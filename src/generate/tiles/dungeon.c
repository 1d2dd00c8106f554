/*
 * A dungeon grows from one room, as a tree. The newest room tries to add another: it picks a door
 * in one of its walls, a corridor that is straight or has one bend, and a room at the corridor's
 * end. If any of that would touch other floor, nothing is dug. After TRIES tries the room before it
 * goes on, as in a depth-first search.
 *
 * The usual method scatters rooms and then joins them, which needs a search for each corridor and
 * can fail within a mask. Here a corridor is dug only together with the room that it leads to, so
 * the floor is always connected and no corridor is a dead end.
 *
 * `braid` then adds loops: straight corridors from a room to whatever floor they meet.
 */
#include "generate/tiles/dig.h"

enum { ROOMS, ROOM_SIZE };

/*
 * TRIES is for each room. The later half of them fill gaps, with small rooms and short corridors.
 */
enum { TRIES = 24, TRIES_FOR_A_LOOP = 3, USUAL_LONGEST_LEG = 7 };

enum { USED_AS_ROOM = 1, USED_AS_DOOR };

typedef struct {
    Dig dig;
    Random *random;
    Buffer rooms, doors;
    uint8_t *uses; /* for each tile: USED_AS_ROOM, USED_AS_DOOR or 0 */
    int32_t least_side, widest, highest;
    int32_t longest_leg, width; /* of a corridor */
} Digger;

/*
 * A corridor is a series of slices, each a line of tiles across it. The first is a door in a room's
 * wall. A second leg, which may have no length, turns off the end of the first.
 */
typedef struct {
    Point door;
    unsigned directions[2];
    int32_t lengths[2];
} Corridor;

static int32_t between(const Digger *self, int32_t least, int32_t most)
{
    return least + (int32_t)random_below(self->random, (uint32_t)(most - least + 1));
}

static inline Point stepped(Point from, unsigned direction, int32_t steps)
{
    return (Point){from.x + steps * ((direction == EAST) - (direction == WEST)),
                   from.y + steps * ((direction == SOUTH) - (direction == NORTH))};
}

static bool runs_down(unsigned direction)
{
    return direction == SOUTH || direction == NORTH;
}

/* Whether the whole box is allowed to be floor, and touches none. */
static bool fits_room(const Digger *self, DungeonRoom box)
{
    const Grid *grid = self->dig.grid;
    if (box.x < 1 || box.y < 1 || box.x + box.width >= (int32_t)grid->width ||
        box.y + box.height >= (int32_t)grid->height)
        return false;
    for (int32_t y = -1; y <= box.height; y++) {
        Cell first = grid_cell(grid, (Point){box.x, box.y + y});
        if (memchr(grid->inside + first - 1, 1, (size_t)box.width + 2) ||
            (y >= 0 && y < box.height && memchr(self->dig.allowed + first, 0, (size_t)box.width)))
            return false;
    }
    return true;
}

/* Whether the tile is allowed to be floor, and has none to its left or right, facing that way. */
static inline bool fits_corridor(const Digger *self, Point tile, unsigned direction)
{
    const Grid *grid = self->dig.grid;
    Cell cell = (Cell)tile.y * grid->width + (Cell)tile.x,
         aside = runs_down(direction) ? 1 : grid->width;
    return self->dig.allowed[cell] &&
           !(grid->inside[cell] | grid->inside[cell - aside] | grid->inside[cell + aside]);
}

/*
 * Whether the tile is allowed to be floor, and has none among the eight about it. It must be next
 * to an allowed tile, and so in the grid.
 */
static inline bool touches_no_floor(const Digger *self, Point tile)
{
    size_t width = self->dig.grid->width, cell = (size_t)tile.y * width + (size_t)tile.x;
    if (!self->dig.allowed[cell])
        return false;
    const uint8_t *here = self->dig.grid->inside + cell, *above = here - width,
                  *below = here + width;
    return !(above[-1] | above[0] | above[1] | here[-1] | here[0] | here[1] | below[-1] | below[0] |
             below[1]);
}

static bool runs_forwards(unsigned direction)
{
    return direction == SOUTH || direction == EAST;
}

/* A slice runs to the east or the south from its first tile. */
static Point beside(Point first, unsigned direction, int32_t across)
{
    return stepped(first, runs_down(direction) ? EAST : SOUTH, across);
}

static inline Point tile_of(const Digger *self, Corridor corridor, int32_t slice, int32_t across)
{
    unsigned before = corridor.directions[0], after = corridor.directions[1];
    if (slice < corridor.lengths[0])
        return beside(stepped(corridor.door, before, slice), before, across);
    /* The top left tile of the square in which the first leg ends. */
    Point corner = stepped(corridor.door, before,
                           corridor.lengths[0] - (runs_forwards(before) ? self->width : 1));
    int32_t along = slice - corridor.lengths[0] + (runs_forwards(after) ? self->width : 1);
    return beside(stepped(corner, after, along), after, across);
}

static int32_t length_of(Corridor corridor)
{
    return corridor.lengths[0] + corridor.lengths[1];
}

static void dig_room(Digger *self, DungeonRoom room)
{
    for (int32_t y = room.y; y < room.y + room.height; y++) {
        for (int32_t x = room.x; x < room.x + room.width; x++) {
            Cell tile = grid_cell(self->dig.grid, (Point){x, y});
            dig_tile(&self->dig, tile);
            self->uses[tile] = USED_AS_ROOM;
        }
    }
    buffer_append(&self->rooms, &room, sizeof room);
}

static void dig_corridor(Digger *self, Corridor corridor, bool ends_in_room)
{
    for (int32_t slice = 0; slice < length_of(corridor); slice++) {
        for (int32_t across = 0; across < self->width; across++) {
            Cell tile = grid_cell(self->dig.grid, tile_of(self, corridor, slice, across));
            dig_tile(&self->dig, tile);
            if (slice == 0 || (slice == length_of(corridor) - 1 && ends_in_room)) {
                self->uses[tile] = USED_AS_DOOR;
                buffer_append(&self->doors, &tile, sizeof tile);
            }
        }
    }
}

/* Picks the first tile of a door in the room's wall on that side. */
static Point pick_door(const Digger *self, DungeonRoom room, unsigned side)
{
    if (runs_down(side))
        return (Point){room.x + between(self, 0, room.width - self->width),
                       side == SOUTH ? room.y + room.height : room.y - 1};
    return (Point){side == EAST ? room.x + room.width : room.x - 1,
                   room.y + between(self, 0, room.height - self->width)};
}

static DungeonRoom pick_size(const Digger *self, bool small)
{
    DungeonRoom room = {0};
    room.width = between(self, self->least_side,
                         small ? (self->least_side + self->widest) / 2 : self->widest);
    room.height = between(self, self->least_side,
                          small ? (self->least_side + self->highest) / 2 : self->highest);
    return room;
}

static Corridor pick_corridor(const Digger *self, Point door, unsigned side, bool small)
{
    int32_t longest_leg = small ? USUAL_LONGEST_LEG : self->longest_leg;
    Corridor corridor = {door, {side, side}};
    corridor.lengths[0] = between(self, 2, longest_leg);
    /* A corridor of two tiles would be two doors side by side, so it is made one. */
    if (corridor.lengths[0] == 2) {
        corridor.lengths[0] = 1;
    } else if (between(self, 0, 2) == 0) {
        bool forwards = between(self, 0, 1);
        corridor.directions[1] =
            runs_down(side) ? (forwards ? EAST : WEST) : (forwards ? SOUTH : NORTH);
        corridor.lengths[1] = between(self, 2, longest_leg);
        corridor.lengths[0] += self->width - 1;
    }
    return corridor;
}

static bool try_to_add_room(Digger *self, DungeonRoom from, bool small)
{
    unsigned side = random_below(self->random, NORTH + 1);
    Point door = pick_door(self, from, side);
    for (int32_t across = 0; across < self->width; across++) {
        Point tile = beside(door, side, across);
        if (!fits_corridor(self, tile, side) ||
            grid_is_inside(self->dig.grid, stepped(tile, side, 1)) ||
            grid_is_inside(self->dig.grid, stepped(tile, side, 2)))
            return false;
    }
    Corridor corridor = pick_corridor(self, door, side, small);
    for (int32_t slice = 1; slice < length_of(corridor); slice++)
        for (int32_t across = 0; across < self->width; across++)
            if (!touches_no_floor(self, tile_of(self, corridor, slice, across)))
                return false;
    DungeonRoom room = pick_size(self, small);
    unsigned way = corridor.directions[1];
    Point entry = tile_of(self, corridor, length_of(corridor), 0);
    int32_t offset = between(self, 0, (runs_down(way) ? room.width : room.height) - self->width);
    room.x = entry.x - (runs_down(way) ? offset : way == WEST ? room.width - 1 : 0);
    room.y = entry.y - (!runs_down(way) ? offset : way == NORTH ? room.height - 1 : 0);
    if (!fits_room(self, room))
        return false;
    dig_corridor(self, corridor, true);
    dig_room(self, room);
    return true;
}

/* A room that has tries left. */
typedef struct {
    uint32_t room, tries;
} ActiveRoom;

/* The newest room tries first, so that even a few rooms lead far. */
static void add_rooms(Digger *self, unsigned most_rooms)
{
    Buffer active = {.task = self->dig.task};
    buffer_append(&active, &(ActiveRoom){0}, sizeof(ActiveRoom));
    for (size_t step = 0; active.size && BUFFER_COUNT(&self->rooms, DungeonRoom) < most_rooms &&
                          task_ok(active.task) && !task_interrupted(active.task, step);
         step++) {
        ActiveRoom *newest =
                       BUFFER_ITEMS(&active, ActiveRoom) + BUFFER_COUNT(&active, ActiveRoom) - 1,
                   next = {(uint32_t)BUFFER_COUNT(&self->rooms, DungeonRoom)};
        if (newest->tries == TRIES)
            active.size -= sizeof(ActiveRoom);
        else if (try_to_add_room(self, BUFFER_ITEMS(&self->rooms, DungeonRoom)[newest->room],
                                 newest->tries++ >= TRIES / 2))
            buffer_append(&active, &next, sizeof next);
    }
    buffer_free(&active);
}

/* Digs a straight corridor from that side of the room, if it soon meets floor other than a door
 * across its whole width. */
static bool try_loop(Digger *self, DungeonRoom from, unsigned side)
{
    const Grid *grid = self->dig.grid;
    Corridor corridor = {pick_door(self, from, side), {side, side}};
    int32_t floor = 0, doors = 0;
    Cell ahead = NO_CELL;
    for (; !floor; corridor.lengths[0]++) {
        for (int32_t across = 0; across < self->width; across++) {
            Point tile = beside(stepped(corridor.door, side, corridor.lengths[0]), side, across);
            if (corridor.lengths[0] == 2 * self->longest_leg || !fits_corridor(self, tile, side))
                return false;
            ahead = grid_cell(grid, stepped(tile, side, 1));
            floor += grid->inside[ahead];
            doors += self->uses[ahead] == USED_AS_DOOR;
        }
    }
    if (floor < self->width || doors)
        return false;
    dig_corridor(self, corridor, self->uses[ahead] == USED_AS_ROOM);
    note_loop(self->dig.carving->context,
              (MazeLoop){grid_cell(grid, corridor.door), side, corridor.lengths[0]});
    return true;
}

static void add_loops(Digger *self, unsigned percent)
{
    for (size_t i = 0;
         percent && i < BUFFER_COUNT(&self->rooms, DungeonRoom) && task_continue(self->dig.task);
         i++) {
        for (unsigned side = 0; side <= NORTH; side++) {
            bool wanted = random_below(self->random, 100) < percent;
            for (int attempt = 0; wanted && attempt < TRIES_FOR_A_LOOP; attempt++)
                wanted = !try_loop(self, BUFFER_ITEMS(&self->rooms, DungeonRoom)[i], side);
        }
    }
}

/* Tries random places, and then every place for the smallest room. */
static bool dig_first_room(Digger *self)
{
    const Grid *grid = self->dig.grid;
    DungeonRoom room = {0};
    bool fits = false;
    for (int attempt = 0; attempt < TRIES && !fits; attempt++) {
        room = pick_size(self, false);
        room.x = between(self, 1, (int32_t)grid->width - 1 - room.width);
        room.y = between(self, 1, (int32_t)grid->height - 1 - room.height);
        fits = fits_room(self, room);
    }
    for (Cell tile = 0; tile < grid->size && !fits && !task_interrupted(self->dig.task, tile);
         tile++) {
        room = (DungeonRoom){grid_point(grid, tile).x, grid_point(grid, tile).y, self->least_side,
                             self->least_side};
        fits = fits_room(self, room);
    }
    if (fits)
        dig_room(self, room);
    return fits ? task_ok(self->dig.task)
                : task_fail_with(self->dig.task,
                                 FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "room_size",
                                       .reason = "no_room_fits"),
                                 "No room of %d by %d fits in the mask. Make room_size smaller, or "
                                 "the dungeon larger.",
                                 self->least_side, self->least_side);
}

/* The longest side of a room: short enough for two rooms to fit, if the least size allows. */
static int32_t longest_side(unsigned span, uint32_t extent)
{
    return (int32_t)CLAMP((extent - 3) / 2, SPAN_LEAST(span), SPAN_MOST(span));
}

static bool generate(Carving *carving)
{
    Task *task = carving->task;
    const Grid *grid = carving->grid;
    unsigned span = carving->options[ROOM_SIZE], most_rooms = carving->options[ROOMS];
    Digger self = {.random = &carving->random, .rooms.task = task, .doors.task = task};
    unsigned width = MAX(carving->context->transforms->corridor, 1);
    if (width > SPAN_MOST(span))
        return task_fail_for(
            task, ERROR_CONFLICTING_PARAMETERS, "corridor",
            "Corridors of %u tiles are wider than any room. Make room_size larger, "
            "or corridor at most %u.",
            width, SPAN_MOST(span));
    /* Every side of a room must have space for a door. */
    span = SPAN(MAX(SPAN_LEAST(span), width), SPAN_MOST(span));
    if (!dig_begin(carving, "dungeon", SPAN_LEAST(span) + 2, &self.dig))
        return false;
    self.width = (int32_t)width;
    self.uses = task_zalloc(task, grid->size, 1);
    self.least_side = (int32_t)SPAN_LEAST(span);
    self.widest = longest_side(span, grid->width);
    self.highest = longest_side(span, grid->height);
    /* Few rooms lie farther apart, so that they still spread over the map. */
    for (self.longest_leg = USUAL_LONGEST_LEG;
         (uint64_t)self.longest_leg * (uint64_t)self.longest_leg * most_rooms < grid->count / 2;)
        self.longest_leg++;
    if (!self.uses || !dig_first_room(&self))
        return false;
    add_rooms(&self, most_rooms);
    add_loops(&self, carving->context->transforms->braid);
    task_free(task, self.uses);

    Maze *maze = carving->context->maze;
    maze->rooms = BUFFER_ITEMS(&self.rooms, DungeonRoom);
    maze->room_count = (uint32_t)BUFFER_COUNT(&self.rooms, DungeonRoom);
    maze->doors = BUFFER_ITEMS(&self.doors, Cell);
    maze->door_width = width;
    maze->door_count = (uint32_t)BUFFER_COUNT(&self.doors, Cell);
    if (maze->room_count == 1 && most_rooms > 1)
        task_warn(task, NOTICE("single_room", .parameter = "room_size"),
                  "Only one room fitted. Make the dungeon larger, or room_size smaller.");
    return dig_finish(&self.dig);
}

const Generator generator_dungeon = {
    .name = "dungeon",
    .summary = HELP("Rooms of tiles, joined by corridors and doors; a level for a game."),
    .carve = generate,
    .needs = GRID_SHOWS_AS_TILES,
    .tiles = &(const TileTraits){.takes_braid = true, .takes_corridor = true},
    .options =
        {
            [ROOMS] = {"rooms", OPTION_COUNT, MAX_OPTION_COUNT,
                       HELP("For dungeon: the most rooms that it may have.")},
            [ROOM_SIZE] = {"room_size", OPTION_SPAN, SPAN(3, 9),
                           HELP(
                               "For dungeon: the least and the greatest side of a room, as A..B.")},
        },
};
