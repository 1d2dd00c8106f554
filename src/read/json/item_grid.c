/*
 * The items are first put in their places: by their own coordinates if they have any, else by the
 * rows that they stand in, else by the document's width. Cells then go to sides.c, which works out
 * whatever their names leave open. Tiles go into a sheet.
 */
#include "read/json/item_grid.h"

#include "base/decimal.h"
#include "grid/cost.h"
#include "read/ends/start_markers.h"
#include "read/json/item.h"
#include "read/json/matrix.h"

typedef struct {
    Reading *reading;
    Buffer items;
    const Item **placed; /* in reading order */
    size_t width, height;
    Point origin; /* the least of the items' own coordinates */
    bool has_places;
} ItemGrid;

bool item_grid_is_one(Text matrix)
{
    /* Only the first characters are looked at, since a row may be long. */
    const char *row = json_skip_blanks(matrix.data + 1);
    if (matrix.data[0] != '[' || *row == '"' || *row == ']')
        return false;
    if (*row == '{') {
        Text content = item_row_content(json_first(matrix));
        /* An object whose first name is a number is a row of values, as pandas writes them. */
        if (content.data[0] == '{')
            return !is_digit(json_skip_blanks(row + 1)[*json_skip_blanks(row + 1) == '"']);
        row = content.data;
    }
    return *row == '[' ? strchr("[{", *json_skip_blanks(row + 1)) != NULL : *row != '"';
}

static bool add_item(ItemGrid *grid, ItemReader *reader, Text element, Point place)
{
    Item item = item_read(reader, element);
    size_t count = BUFFER_COUNT(&grid->items, Item);
    grid->has_places = item.axes == 2 && (count == 0 || grid->has_places);
    if (!item.has_sides && !item.value.size && !item.flag.size && !item.cost.size &&
        element.data[0] == '[')
        return reading_fail(
            grid->reading, element.data, ERROR_INVALID_MAZE, "",
            "A cell that is a list has four flags, one for each side, or the names of some sides.");
    grid->width = place.y == 0 ? (size_t)place.x + 1 : grid->width;
    return reading_check_size(grid->reading, count + 1) &&
           !task_interrupted(grid->reading->task, count) &&
           buffer_append(&grid->items, &item, sizeof item);
}

static bool gather(ItemGrid *grid, Text matrix, uint64_t stated_width)
{
    ItemReader reader = {grid->reading};
    JsonCursor rows = json_enter(matrix);
    Point at = {0, 0};
    for (Text row; json_next_element(&rows, &row);) {
        row = item_row_content(row);
        if (row.data[0] != '[') {
            if (!add_item(grid, &reader, row, (Point){0, -1}))
                return false;
            continue;
        }
        JsonCursor cursor = json_enter(row);
        at.x = 0;
        for (Text element; json_next_element(&cursor, &element); at.x++)
            if (!add_item(grid, &reader, element, at))
                return false;
        if ((size_t)at.x != grid->width)
            return reading_fail_with(
                grid->reading, row.data, FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
                "The grid is ragged: row %d (from 0) has %d items, but row 0 has %zu.", at.y, at.x,
                grid->width);
        at.y++;
    }
    size_t count = BUFFER_COUNT(&grid->items, Item);
    grid->width = grid->width ? grid->width : (size_t)MIN(stated_width, count);
    grid->height = grid->width ? count / grid->width : 0;
    return grid->has_places || (count && grid->width * grid->height == count) ||
           reading_fail(
               grid->reading, matrix.data, ERROR_INVALID_MAZE, "",
               "The grid is one flat list. Make it a list of rows, such as [[0, 1], [0, 0]]; "
               "or give a \"width\" that fits it, or each item its x and y.");
}

static bool place(ItemGrid *grid)
{
    Reading *reading = grid->reading;
    const Item *items = BUFFER_ITEMS(&grid->items, Item);
    size_t count = BUFFER_COUNT(&grid->items, Item);
    Point least = items->place, most = least;
    for (size_t i = 0; grid->has_places && i < count; i++) {
        least = (Point){MIN(least.x, items[i].place.x), MIN(least.y, items[i].place.y)};
        most = (Point){MAX(most.x, items[i].place.x), MAX(most.y, items[i].place.y)};
    }
    if (grid->has_places) {
        grid->origin = least;
        grid->width = (size_t)((int64_t)most.x - least.x + 1);
        grid->height = (size_t)((int64_t)most.y - least.y + 1);
    }
    if ((uint64_t)grid->width * grid->height != count)
        return reading_fail(reading, items->where, ERROR_INVALID_MAZE, "",
                            "The items span %zu by %zu places, but there are %zu of them. List "
                            "every place once.",
                            grid->width, grid->height, count);
    grid->placed = task_zalloc(reading->task, count, sizeof(Item *));
    for (size_t i = 0; grid->placed && i < count; i++) {
        Point at = items[i].place;
        size_t index = grid->has_places
                           ? (size_t)(at.y - least.y) * grid->width + (size_t)(at.x - least.x)
                           : i;
        if (grid->placed[index])
            return reading_fail(reading, items[i].where, ERROR_INVALID_MAZE, "",
                                "The place %d, %d is listed twice. Keep one.", at.x, at.y);
        grid->placed[index] = &items[i];
    }
    return grid->placed;
}

/* `sides` is NULL for tiles. The document's own ends count as the items' coordinates do. */
static bool mark_ends(const ItemGrid *grid, const Sides *sides, BitOrder order)
{
    Reading *reading = grid->reading;
    StartMarkers starts = {0};
    for (size_t end = START; end <= GOAL; end++) {
        Buffer *given = &reading->ends[end].points;
        for (size_t i = 0; grid->has_places && i < BUFFER_COUNT(given, Point); i++) {
            Point *at = &BUFFER_ITEMS(given, Point)[i];
            *at = (Point){at->x - grid->origin.x, at->y - grid->origin.y};
            *at = sides ? sides_place(sides, order, *at) : *at;
        }
        for (size_t i = 0, count = given->size ? 0 : grid->width * grid->height; i < count; i++) {
            if (!grid->placed[i]->is_end[end])
                continue;
            Point at = {(int32_t)(i % grid->width), (int32_t)(i / grid->width)};
            at = sides ? sides_place(sides, order, at) : at;
            if (end == START)
                start_markers_add(&starts, at, grid->placed[i]->where);
            reading_mark_end(reading, end, at, END_FROM_MARKER);
        }
    }
    return start_markers_check(reading, &starts, NULL);
}

static bool take_costs(const ItemGrid *grid, const Sides *sides, BitOrder order)
{
    Reading *reading = grid->reading;
    double *costs = NULL, cost = 1;
    /* Some programs give every cell the weight 0 until one is set. */
    size_t size = grid->width * grid->height, unset = 0;
    while (unset < size && text_equals(grid->placed[unset]->cost, "0"))
        unset++;
    for (size_t i = 0; i < size && unset < size && !reading->maze.terrain; i++) {
        const Item *item = grid->placed[i];
        Point at = {(int32_t)(i % grid->width), (int32_t)(i / grid->width)};
        Cell cell = grid_cell(&reading->maze.grid, sides ? sides_place(sides, order, at) : at);
        if (!item->cost.size || !reading->maze.grid.inside[cell])
            continue;
        if (!decimal_parse(item->cost, &cost) || cost <= 0 || cost > MAX_TERRAIN_COST)
            return reading_fail(reading, item->cost.data, ERROR_INVALID_MAZE, "",
                                "The cost %s must be a number above 0, and at most 1e100.",
                                text_excerpt(item->cost).text);
        if (!costs && cost != 1) {
            costs = task_alloc(reading->task, reading->maze.grid.size, sizeof *costs);
            for (Cell other = 0; costs && other < reading->maze.grid.size; other++)
                costs[other] = 1;
        }
        if (costs)
            costs[cell] = cost;
    }
    if (costs)
        reading->maze.terrain = cost_terrain(reading->task, &reading->maze.grid, costs, TEXT(""));
    return task_ok(reading->task);
}

/* Many programs keep only two sides of a cell, and leave the others to its neighbours. */
static void add_other_sides(Sides *sides, unsigned named)
{
    for (unsigned side = 0; side < SIDE_COUNT; side++) {
        unsigned opposite = side ^ 2; /* sides run clockwise from the north */
        if (named & BIT(side))
            continue;
        /* The outer wall on the opposite edge shows which value means wall. */
        size_t far = side == 0 || side == 3 ? sides->width * sides->height - 1 : 0;
        size_t along = side % 2 ? sides->width : 1, walls = 0,
               count = side % 2 ? sides->height : sides->width;
        for (size_t i = 0; i < count; i++)
            walls += sides->cells[far ? far - i * along : i * along] >> opposite & 1;
        bool wall = sides->meaning ? sides->meaning == SIDES_ARE_WALLS : 2 * walls >= count;
        for (size_t i = 0; i < sides->width * sides->height; i++) {
            Point next =
                compass_step((Point){(int32_t)(i % sides->width), (int32_t)(i / sides->width)},
                             sides_clockwise[side]);
            bool is_within = (size_t)next.x < sides->width && (size_t)next.y < sides->height;
            bool is_set =
                is_within
                    ? sides->cells[(size_t)next.y * sides->width + (size_t)next.x] >> opposite & 1
                    : wall;
            sides->cells[i] |= (uint8_t)(is_set << side);
        }
    }
}

static bool read_cells(const ItemGrid *grid)
{
    Reading *reading = grid->reading;
    Sides sides = {task_alloc(reading->task, grid->width, grid->height), grid->width, grid->height};
    unsigned named = 0;
    for (size_t i = 0; sides.cells && i < grid->width * grid->height; i++) {
        const Item *item = grid->placed[i];
        sides.cells[i] = item->sides;
        sides.meaning = item->meaning ? item->meaning : sides.meaning;
        named |= item->named_sides;
    }
    if (!sides.cells)
        return false;
    if (named && ((named | named >> 2) & 3) != 3)
        return reading_fail(reading, grid->placed[0]->where, ERROR_INVALID_MAZE, "",
                            "A cell needs at least two sides that meet, such as right and bottom.");
    if (named) {
        sides.compass = sides_clockwise;
        sides.compass_is_stated = true;
        add_other_sides(&sides, named);
    }
    BitOrder order = sides_weigh(reading->task, &sides);
    order.has_rival &= !named || !sides.meaning;
    if (!named && !sides_are_convincing(&sides, order) && grid->width * grid->height > 4)
        return reading_fail(reading, grid->placed[0]->where, ERROR_INVALID_MAZE, "",
                            "The lists do not fit as the four sides of each cell, in any order.");
    return sides_to_grid(reading, &sides, order) && mark_ends(grid, &sides, order) &&
           take_costs(grid, &sides, order);
}

static bool put_tile(Sheet *sheet, const Item *item, Buffer *scratch)
{
    double cost = 1;
    Text text = TEXT("floor");
    if (item->cost.size && (!decimal_parse(item->cost, &cost) || cost > MAX_TERRAIN_COST))
        text = TEXT("wall");
    else if (item->flag.size)
        text = item->flag;
    else if (item->value.size && !json_unescape(sheet->reading, item->value, scratch, &text))
        return false;
    return sheet_put_value(sheet, text, item->where);
}

static bool read_tiles(const ItemGrid *grid)
{
    Reading *reading = grid->reading;
    Sheet *sheet = sheet_create(reading);
    Buffer scratch = {.task = reading->task};
    bool has_tiles = false;
    for (size_t i = 0; sheet && i < grid->width * grid->height; i++) {
        const Item *item = grid->placed[i];
        has_tiles |= item->flag.size || item->value.size || item->cost.size;
        if (!put_tile(sheet, item, &scratch) ||
            ((i + 1) % grid->width == 0 && !sheet_end_row(sheet, item->where, 0)))
            return false;
    }
    if (!has_tiles)
        return reading_fail(
            reading, grid->placed[0]->where, ERROR_INVALID_MAZE, "",
            "The items say nothing of walls. A tile has a member such as \"wall\" or "
            "\"type\", and a cell has its sides, such as \"top\" or \"north\".");
    return sheet_end(sheet) && mark_ends(grid, NULL, (BitOrder){0}) &&
           json_read_sheet(sheet, ENCODING_UNSTATED) && take_costs(grid, NULL, (BitOrder){0});
}

bool item_grid_read(Reading *reading, Text matrix, uint64_t width)
{
    ItemGrid grid = {reading, {.task = reading->task}};
    if (!gather(&grid, matrix, width) || !place(&grid))
        return false;
    bool has_sides = false;
    for (size_t i = 0; i < grid.width * grid.height; i++)
        has_sides |= grid.placed[i]->has_sides;
    bool ok = has_sides ? read_cells(&grid) : read_tiles(&grid);
    buffer_free(&grid.items);
    task_free(reading->task, grid.placed);
    return ok;
}
