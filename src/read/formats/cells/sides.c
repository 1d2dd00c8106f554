#include "read/formats/cells/sides.h"

#include "read/ends/border.h"

enum { VALUE_COUNT = LARGEST_SIDES + 1 };

const uint8_t sides_clockwise[SIDE_COUNT] = {NORTH, EAST, SOUTH, WEST};

/*
 * How often each value lies beside and above each other, and on each edge. That is all that a
 * reading is judged by, so the cells are gone through once and not 48 times.
 */
typedef struct {
    size_t beside[VALUE_COUNT][VALUE_COUNT], above[VALUE_COUNT][VALUE_COUNT];
    size_t on_edge[SIDE_COUNT][VALUE_COUNT];
} PairCounts;

static void count_pairs(Task *task, const Sides *sides, PairCounts *counts)
{
    for (size_t y = 0, i = 0; y < sides->height; y++) {
        for (size_t x = 0; x < sides->width; x++, i++) {
            if (task_interrupted(task, i))
                return;
            uint8_t cell = sides->cells[i];
            counts->on_edge[WEST][cell] += x == 0;
            counts->on_edge[NORTH][cell] += y == 0;
            if (x + 1 < sides->width)
                counts->beside[cell][sides->cells[i + 1]]++;
            else
                counts->on_edge[EAST][cell]++;
            if (y + 1 < sides->height)
                counts->above[cell][sides->cells[i + sides->width]]++;
            else
                counts->on_edge[SOUTH][cell]++;
        }
    }
}

static bool is_open(const BitOrder *order, unsigned cell, unsigned direction)
{
    return (cell >> order->bits[direction] & 1) == order->set_is_open;
}

static void count_flaws(const PairCounts *counts, BitOrder *order)
{
    for (unsigned cell = 0; cell < VALUE_COUNT; cell++) {
        for (unsigned direction = 0; direction < SIDE_COUNT; direction++)
            order->doors += is_open(order, cell, direction) * counts->on_edge[direction][cell];
        bool east = is_open(order, cell, EAST), south = is_open(order, cell, SOUTH);
        for (unsigned next = 0; next < VALUE_COUNT; next++) {
            size_t beside = counts->beside[cell][next], above = counts->above[cell][next];
            order->disagreements += (east != is_open(order, next, WEST)) * beside +
                                    (south != is_open(order, next, NORTH)) * above;
            order->passages += east * beside + south * above;
        }
    }
}

/* Whether the bits that face each other in the file are opposites on the compass too. */
static bool follows_compass(const Sides *sides, const BitOrder *order)
{
    const uint8_t *compass = sides->compass;
    return compass && compass[order->bits[EAST]] == (compass[order->bits[WEST]] ^ 3);
}

static size_t flaws_of(const BitOrder *order)
{
    return 2 * order->disagreements + order->doors;
}

BitOrder sides_weigh(Task *task, const Sides *sides)
{
    PairCounts counts = {0};
    count_pairs(task, sides, &counts);
    BitOrder best = {0};
    bool found = false;
    /*
     * A code has two bits for each direction, which say which of a cell's bits it is, and one for
     * set_is_open. The commonest reading, walls clockwise from the north, comes first and wins
     * ties.
     */
    enum { CLOCKWISE = 2 << 2 * SOUTH | 3 << 2 * WEST | 1 << 2 * EAST, CODE_COUNT = 512 };
    for (unsigned turn = 0; turn < CODE_COUNT; turn++) {
        unsigned code = turn ^ CLOCKWISE, used = 0;
        BitOrder order = {.set_is_open = code >> 2 * SIDE_COUNT};
        for (unsigned direction = 0; direction < SIDE_COUNT; direction++) {
            order.bits[direction] = code >> 2 * direction & 3;
            used |= BIT(order.bits[direction]);
        }
        if (used != LARGEST_SIDES ||
            (sides->compass_is_stated && !follows_compass(sides, &order)) ||
            sides->meaning == (order.set_is_open ? SIDES_ARE_WALLS : SIDES_ARE_PASSAGES))
            continue;
        count_flaws(&counts, &order);
        if (!found || flaws_of(&order) < flaws_of(&best))
            best = order;
        else if (flaws_of(&order) == flaws_of(&best))
            best.has_rival = MIN(sides->width, sides->height) > 1;
        found = true;
    }
    return best;
}

bool sides_are_convincing(const Sides *sides, BitOrder order)
{
    enum { CELLS_A_SLIP = 8, LEAST_CELLS = 4 };
    size_t cells = sides->width * sides->height;
    return cells >= LEAST_CELLS && 4 * order.passages >= 3 * (cells - 1) &&
           order.doors <=
               MAX(cells > LEAST_CELLS ? USUAL_DOORS : 0, (sides->width + sides->height - 1) / 4) &&
           order.disagreements <= cells / CELLS_A_SLIP;
}

/* Where the file's directions point in the maze. */
typedef struct {
    uint8_t toward[SIDE_COUNT];
    Point origin; /* the file's first cell */
} Orientation;

static Point place_of(const Orientation *orientation, size_t x, size_t y)
{
    Point along = compass_step((Point){0, 0}, orientation->toward[EAST]);
    Point down = compass_step((Point){0, 0}, orientation->toward[SOUTH]);
    return (Point){orientation->origin.x + along.x * (int32_t)x + down.x * (int32_t)y,
                   orientation->origin.y + along.y * (int32_t)x + down.y * (int32_t)y};
}

static Orientation orientation_of(const Sides *sides, const BitOrder *order)
{
    Orientation orientation = {0};
    for (unsigned direction = 0; direction < SIDE_COUNT; direction++)
        orientation.toward[direction] = follows_compass(sides, order)
                                            ? sides->compass[order->bits[direction]]
                                            : (uint8_t)direction;
    Point last = place_of(&orientation, sides->width - 1, sides->height - 1);
    orientation.origin = (Point){MAX(-last.x, 0), MAX(-last.y, 0)};
    return orientation;
}

Point sides_place(const Sides *sides, BitOrder order, Point in_file)
{
    Orientation orientation = orientation_of(sides, &order);
    return place_of(&orientation, (size_t)in_file.x, (size_t)in_file.y);
}

static bool put_cell(Reading *reading, const Sides *sides, const BitOrder *order,
                     const Orientation *orientation, Point in_file)
{
    Point at = place_of(orientation, (size_t)in_file.x, (size_t)in_file.y);
    uint8_t cell = sides->cells[(size_t)in_file.y * sides->width + (size_t)in_file.x];
    for (unsigned direction = 0; direction < SIDE_COUNT; direction++) {
        if (!is_open(order, cell, direction))
            continue;
        Point next = compass_step(in_file, direction);
        unsigned way = orientation->toward[direction];
        if ((size_t)next.x < sides->width && (size_t)next.y < sides->height &&
            !is_open(order, sides->cells[(size_t)next.y * sides->width + (size_t)next.x],
                     direction ^ 3))
            return reading_refuse_one_sided(reading, at, shape_square.directions[way],
                                            compass_step(at, way));
        reading_open_side(reading, at, way);
    }
    return true;
}

bool sides_to_grid(Reading *reading, const Sides *sides, BitOrder order)
{
    Orientation orientation = orientation_of(sides, &order);
    bool upright = orientation.toward[EAST] == EAST || orientation.toward[EAST] == WEST;
    if (!reading_create_grid(reading, &shape_square, upright ? sides->width : sides->height,
                             upright ? sides->height : sides->width))
        return false;
    for (size_t y = 0, step = 0; y < sides->height; y++)
        for (size_t x = 0; x < sides->width; x++)
            if (task_interrupted(reading->task, step++) ||
                !put_cell(reading, sides, &order, &orientation, (Point){(int32_t)x, (int32_t)y}))
                return false;
    unsigned values[SIDE_COUNT] = {0};
    for (unsigned direction = 0; direction < SIDE_COUNT; direction++)
        values[orientation.toward[direction]] = BIT(order.bits[direction]);
    reading->provenance.walls =
        task_format(reading->task, "a sum of %s: north %u, east %u, south %u, west %u",
                    order.set_is_open ? "passages" : "walls", values[NORTH], values[EAST],
                    values[SOUTH], values[WEST]);
    if (order.has_rival && reading->provenance.walls)
        task_warn(reading->task, NOTICE("bit_order_guessed"),
                  "The cells fit more than one order of bits. Each was read as %s.",
                  reading->provenance.walls);
    return task_ok(reading->task);
}

void sides_mark_custom(Reading *reading, Point start, const Point *goals, size_t goal_count)
{
    const ReadOptions *options = reading->options;
    bool swapped = options->has_goal && point_equals(options->goal, start);
    for (size_t i = 0; i < goal_count; i++)
        swapped |= options->has_start && point_equals(options->start, goals[i]);
    reading_mark_end(reading, START, swapped ? goals[0] : start, END_FROM_FORMAT);
    for (size_t i = 0; i < (swapped ? 1 : goal_count); i++)
        reading_mark_end(reading, GOAL, swapped ? start : goals[i], END_FROM_FORMAT);
}

void sides_mark_contest(Reading *reading)
{
    int32_t width = (int32_t)reading->maze.grid.width, height = (int32_t)reading->maze.grid.height;
    Point start = {0, height - 1}, middle[4] = {start};
    size_t count = 0;
    for (int32_t y = (height - 1) / 2; y <= height / 2; y++)
        for (int32_t x = (width - 1) / 2; x <= width / 2; x++)
            if (!point_equals((Point){x, y}, start))
                middle[count++] = (Point){x, y};
    sides_mark_custom(reading, start, middle, MAX(count, 1));
}
