/*
 * A heading that names the columns says which are the coordinates and which the four sides. Without
 * one, a line is two coordinates and then the sides, clockwise from the north.
 *
 * A first pass finds the lines that are records, and the least and greatest coordinates, which give
 * the grid's size. A second puts each record's flags in its cell, and refuses a cell that is listed
 * twice or not at all. sides.c then turns the flags into passages.
 */
#include "read/formats/cells/records.h"

#include "base/decimal.h"
#include "read/formats/cells/items.h"
#include "read/formats/cells/sides.h"
#include "read/sheet/rows.h"
#include "read/sheet/values.h"
#include "read/sheet/words.h"

#define MOST_HEADING_LINES 12
#define MOST_COLUMNS 16
#define RECORD_SIZE 6
#define NEAR 8
#define UNLISTED UINT8_MAX

typedef struct {
    uint32_t place[2];
    uint8_t flags;
} Record;

/* Where a line has its two coordinates and its flags, counted in items. */
typedef struct {
    size_t place[2], flags[SIDE_COUNT]; /* the flags clockwise from the north */
    size_t count;
    bool is_named, is_pyamaze;
} Schema;

typedef struct {
    Schema schema;
    Text heading, lines;
    Text fault; /* from the first line after them that is no record */
    size_t count;
    uint32_t least[2], most[2];
    uint8_t seen[NEAR]; /* a bit for each place near the origin that has been listed */
    size_t repeats;     /* how often one of those was listed again */
} Listing;

static size_t split(Text line, Text items[MOST_COLUMNS])
{
    size_t count = 0;
    while (count < MOST_COLUMNS && items_next(&line, &items[count]))
        count++;
    return count;
}

static bool parse_record(const Schema *schema, Text line, Record *record)
{
    enum { FARTHEST = 1 << 30 };
    Text items[MOST_COLUMNS];
    size_t count = split(line, items);
    bool has_extras = schema->count > RECORD_SIZE;
    if (count < schema->count || (count > schema->count && !has_extras))
        return false;
    *record = (Record){0};
    for (size_t i = 0; i < 2; i++) {
        int64_t number = 0;
        if (!decimal_parse_whole(items[schema->place[i]], &number) || number < 0 ||
            number > FARTHEST)
            return false;
        record->place[i] = (uint32_t)number;
    }
    for (unsigned bit = 0; bit < SIDE_COUNT; bit++) {
        Text item = items[schema->flags[bit]];
        double flag = item.data[0] - '0';
        if ((item.size > 1 && !value_parse(item, &flag)) || (flag != 0 && flag != 1))
            return false;
        record->flags |= (uint8_t)((flag == 1) << bit);
    }
    return true;
}

/* Whether any part of a name such as wall_north is one of the words. */
static bool is_called(Text name, const char *words)
{
    while (name.size) {
        Text part = text_split(&name, '_');
        if (word_is_among(part, words))
            return true;
    }
    return false;
}

static bool has_letter(Text text)
{
    for (size_t i = 0; i < text.size; i++)
        if (is_letter(text.data[i]))
            return true;
    return false;
}

/* Leaves the schema alone unless the line names all four sides, and two columns beside them. */
static void take_names(Schema *schema, Text line)
{
    static const char *const sides[] = {"n north up top u", "e east right r",
                                        "s south down bottom d", "w west left l"};
    Text names[MOST_COLUMNS];
    size_t count = split(line, names), places = 0;
    /* pandas gives its index no name. */
    Schema named = {.place = {0, 1}, .count = line.data[0] == ',', .is_named = true};
    unsigned found = 0;
    for (size_t i = 0; i < count; i++, named.count++) {
        if (!has_letter(names[i]))
            continue;
        for (unsigned side = 0; side < SIDE_COUNT; side++) {
            if (is_called(names[i], sides[side])) {
                named.flags[side] = named.count;
                found |= BIT(side);
            }
        }
        bool is_pair = word_is_among(names[i], "cell position pos");
        if (places < 2 && (is_pair || is_called(names[i], "x y row col column")))
            named.place[places++] = named.count;
        if (places == 1 && is_pair)
            named.place[places++] = ++named.count;
        named.is_pyamaze |= text_is_keyword(names[i], "cell");
    }
    if (found == LARGEST_SIDES && named.count >= RECORD_SIZE && named.count <= MOST_COLUMNS)
        *schema = named;
}

static void note_place(Listing *listing, const uint32_t place[2])
{
    for (size_t i = 0; i < 2; i++) {
        listing->least[i] = MIN(listing->least[i], place[i]);
        listing->most[i] = MAX(listing->most[i], place[i]);
    }
    if (place[0] < NEAR && place[1] < NEAR) {
        listing->repeats += listing->seen[place[0]] >> place[1] & 1;
        listing->seen[place[0]] |= BIT(place[1]);
    }
}

/*
 * Finds the lines of records, and the range of their coordinates. False if neither a record nor the
 * names of the columns are near the top.
 */
static bool find_records(const Reading *reading, Listing *listing)
{
    enum { LONGEST_LINE = 256 };
    *listing = (Listing){.schema = {{0, 1}, {2, 3, 4, 5}, .count = RECORD_SIZE},
                         .least = {UINT32_MAX, UINT32_MAX},
                         .fault = TEXT("")};
    Text rest = reading->body;
    for (size_t step = 0, headings = 0; rest.size && !task_interrupted(reading->task, step++);) {
        Text from_here = rest, line = rows_take_line(&rest);
        Record record;
        if (line.size > LONGEST_LINE || headings > MOST_HEADING_LINES)
            return false;
        if (listing->repeats > NEAR && !listing->schema.is_named)
            return false;
        if (!items_remain(line))
            continue;
        if (!parse_record(&listing->schema, line, &record)) {
            if (listing->count || (listing->schema.is_named && !rows_is_rule(line) &&
                                   !text_contains(line, TEXT("--")))) {
                listing->fault = from_here;
                break;
            }
            headings++;
            take_names(&listing->schema, line);
            continue;
        }
        if (listing->count++ == 0) {
            listing->heading = (Text){reading->body.data, reading->body.size - from_here.size};
            listing->lines = from_here;
        }
        note_place(listing, record.place);
    }
    listing->lines.size -= listing->count ? listing->fault.size : 0;
    return listing->count > 0 || listing->schema.is_named;
}

static uint64_t extent(const Listing *listing, size_t axis)
{
    return (uint64_t)listing->most[axis] - listing->least[axis] + 1;
}

/*
 * Any table of six columns parses as records. So without named columns, the first two must list
 * nearly every place of a rectangle, once each.
 */
bool records_recognize(Reading *reading)
{
    enum { LEAST_UNNAMED = 6, LINES_A_SLIP = 12 };
    Listing listing;
    if (!find_records(reading, &listing))
        return false;
    if (listing.schema.is_named)
        return listing.count > 0 || listing.schema.is_pyamaze;
    uint64_t area = extent(&listing, 0) * extent(&listing, 1);
    size_t slips = listing.count / LINES_A_SLIP;
    bool counts_up = listing.repeats <= MIN(slips, 2) && listing.count + slips >= area;
    return counts_up && listing.count >= LEAST_UNNAMED &&
           MIN(extent(&listing, 0), extent(&listing, 1)) > 1 &&
           MAX(listing.least[0], listing.least[1]) <= 1;
}

static bool fill_sides(Reading *reading, const Listing *listing, Sides *sides)
{
    size_t size = sides->width * sides->height, step = 0;
    memset(sides->cells, UNLISTED, size);
    for (Text rest = listing->lines; rest.size;) {
        Text line = rows_take_line(&rest);
        Record record;
        if (task_interrupted(reading->task, step++))
            return false;
        if (!parse_record(&listing->schema, line, &record))
            continue;
        uint8_t *cell = &sides->cells[(record.place[1] - listing->least[1]) * sides->width +
                                      record.place[0] - listing->least[0]];
        if (*cell != UNLISTED)
            return reading_fail(reading, line.data, ERROR_INVALID_MAZE, "",
                                "The cell %u, %u is listed twice. Keep one of its lines.",
                                record.place[0], record.place[1]);
        *cell = record.flags;
    }
    const uint8_t *missing = memchr(sides->cells, UNLISTED, size);
    size_t index = missing ? (size_t)(missing - sides->cells) : 0;
    return !missing || task_fail(reading->task, ERROR_INVALID_MAZE,
                                 "The cell %zu, %zu is not listed. Every cell needs a line.",
                                 index % sides->width + listing->least[0],
                                 index / sides->width + listing->least[1]);
}

/* Below the records there may be notes, but no more records. */
static bool check_below(Reading *reading, const Listing *listing)
{
    Text below = listing->fault, rest = below, first = rows_take_line(&rest);
    Text items[MOST_COLUMNS];
    bool numbered = split(first, items) && is_digit(items[0].data[0]);
    Record record;
    if (numbered || !listing->count ||
        parse_record(&listing->schema, rows_take_line(&rest), &record))
        return reading_fail(reading, first.data, ERROR_MALFORMED_BODY, "",
                            "A cell's line has two coordinates, and then 0 or 1 for each of its "
                            "four sides.");
    rows_skip_below(reading, below);
    return true;
}

bool records_read(Reading *reading)
{
    Listing listing;
    if (!find_records(reading, &listing) || !check_below(reading, &listing))
        return task_fail(reading->task, ERROR_MALFORMED_BODY, "The body lists no cells.");
    Sides sides = {NULL, (size_t)extent(&listing, 0), (size_t)extent(&listing, 1), sides_clockwise,
                   listing.schema.is_named};
    if (!reading_check_size(reading, extent(&listing, 0) * extent(&listing, 1)))
        return false;
    sides.cells = task_alloc(reading->task, sides.width, sides.height);
    if (!sides.cells || !fill_sides(reading, &listing, &sides))
        return false;
    reading_add_note(reading, listing.heading);
    if (listing.schema.count > RECORD_SIZE)
        task_warn(reading->task, NOTICE("columns_ignored"),
                  "The columns beside the coordinates and the four sides were ignored.");
    BitOrder order = sides_weigh(reading->task, &sides);
    /* With no names, only flags that run clockwise from the north say which way is up. */
    bool clockwise = order.bits[EAST] == 1 && order.bits[WEST] == 3;
    if (!listing.schema.is_named && !clockwise)
        sides.compass = NULL;
    if (!sides_to_grid(reading, &sides, order))
        return false;
    task_free(reading->task, sides.cells);

    Point last = {(int32_t)reading->maze.grid.width - 1, (int32_t)reading->maze.grid.height - 1};
    bool counts_upwards = sides.compass && sides.compass[order.bits[SOUTH]] == NORTH;
    if (listing.schema.is_pyamaze)
        sides_mark_custom(reading, last, &(Point){0, 0}, 1);
    else if (counts_upwards)
        sides_mark_contest(reading);
    else if (!listing.schema.is_named && !reading_has_endpoints(reading))
        task_warn(reading->task, NOTICE("axes_guessed"),
                  "The columns are not those of a micromouse maze, so the first "
                  "was taken for x, and the second for y, counted downwards.");
    return true;
}
