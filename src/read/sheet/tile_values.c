#include "read/sheet/tile_values.h"

#include "grid/cost.h"
#include "read/formats/thresholds.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/legend/wall_list.h"
#include "read/start_markers.h"

#include <stdio.h>

enum { MOST_LISTED = 128 };

typedef struct {
    Sheet *sheet;
    Text wall;
    double numbers[MOST_LISTED]; /* those that are wall */
    size_t count;
    double *costs;
    double greatest; /* of the values that are not listed */
    StartMarkers starts;
} Converter;

/* Reads `wall` as numbers. wall=12 means 1 and 2, unless the grid has numbers of several digits. */
static void list_walls(Converter *self)
{
    Text rest = self->wall;
    if (!wall_list_has_numbers(self->sheet, rest)) {
        for (size_t i = 0; i < rest.size && self->count < MOST_LISTED; i++)
            if (is_digit(rest.data[i]))
                self->numbers[self->count++] = rest.data[i] - '0';
        if (self->count > 1 && self->count == rest.size && rest.data[0] != '0' &&
            !self->sheet->is_packed)
            task_warn(
                self->sheet->reading->task,
                NOTICE("wall_as_digits", .parameter = "wall", .value = text_excerpt(rest).text),
                "wall=%s was taken for a list of digits, since no value is longer than one. "
                "For the one number, end it with a comma.",
                text_excerpt(rest).text);
        return;
    }
    while (rest.size && self->count < MOST_LISTED &&
           wall_list_next_number(&rest, &self->numbers[self->count]))
        self->count++;
}

static bool is_listed(const Converter *self, double value)
{
    for (size_t i = 0; i < self->count; i++)
        if (self->numbers[i] == value)
            return true;
    return false;
}

static void refuse(const Converter *self, size_t tile, const char *value, const char *problem)
{
    const Sheet *sheet = self->sheet;
    Symbol symbol = sheet_at(sheet, tile);
    Point at = sheet_point(sheet, tile);
    reading_fail_with(sheet->reading, symbol == SYMBOL_OTHER ? NULL : sheet->first_uses[symbol][0],
                      FACTS(ERROR_INVALID_MAZE, .parameter = "wall",
                            .reason = "value_not_a_quantity", .value = value,
                            .point = POSITION(at.x, at.y)),
                      "The value %s at [%d, %d] %s. If it cannot be entered, list it in wall=.",
                      value, at.x, at.y, problem);
}

/* Among costs, a sign or a negative number is a common way to write a wall. 0 stays one too. */
static void offer_as_wall(const Converter *self, const char *value, const char *separator)
{
    const Sheet *sheet = self->sheet;
    char wall[sizeof(Choice){0}.query];
    snprintf(wall, sizeof wall, "%s%s%s", value, sheet->counts[0] ? separator : "",
             sheet->counts[0] ? "0" : "");
    if (self->costs)
        reading_offer_wall(sheet->reading, wall);
}

static bool take_number(Converter *self, size_t tile, double value)
{
    Reading *reading = self->sheet->reading;
    uint8_t *floor = &reading->grid.inside[tile];
    if (is_listed(self, value))
        return true;
    self->greatest = MAX(self->greatest, value);
    *floor = self->costs || thresholds_allow(reading, value);
    if (self->costs)
        self->costs[tile] = value;
    if (self->costs ? value > 0 && value <= MAX_TERRAIN_COST : value >= -1 && value <= 100)
        return true;
    Excerpt name;
    snprintf(name.text, sizeof name.text, "%g", value);
    refuse(self, tile, name.text,
           self->costs ? "is no cost, which is above 0 and at most 1e100"
                       : "is no occupancy, which is 0 to 100, or -1 for unknown");
    if (value < 0)
        offer_as_wall(self, name.text, ",");
    return false;
}

static bool take_glyph(Converter *self, size_t tile, Symbol symbol)
{
    const Sheet *sheet = self->sheet;
    Reading *reading = sheet->reading;
    uint32_t glyph = sheet->glyphs[symbol];
    if (glyph_rank(glyph, self->wall))
        return true;
    bool is_start = glyph_marker_rank(glyph, TEXT("S"));
    if (is_start)
        start_markers_add(&self->starts, sheet_point(sheet, tile),
                          sheet->first_uses[symbol][sheet->counts[symbol] > 1]);
    if (!is_start && !glyph_marker_rank(glyph, TEXT("GE"))) {
        refuse(self, tile, sheet_name(sheet, symbol).text, "is not a number");
        if (symbol != SYMBOL_BLANK)
            offer_as_wall(self, glyph_excerpt(glyph).text, "");
        return false;
    }
    (is_start ? reading_mark_start : reading_mark_goal)(reading, sheet_point(sheet, tile),
                                                        END_FROM_MARKER);
    reading->grid.inside[tile] = 1;
    if (self->costs) {
        self->costs[tile] = 1;
        task_warn(reading->task, NOTICE("marker_cost_guessed"),
                  "A tile that holds a marker was taken to cost 1.");
    }
    return true;
}

bool values_to_tiles(Sheet *sheet)
{
    Reading *reading = sheet->reading;
    Task *task = reading->task;
    bool are_costs = reading->numbers == NUMBERS_ARE_COSTS, is_stated = reading->options->wall.size;
    Converter self = {sheet, is_stated || !are_costs ? reading->options->wall : TEXT("0")};
    self.costs = are_costs ? task_alloc(task, reading->grid.size, sizeof(double)) : NULL;
    list_walls(&self);
    const double *other = BUFFER_ITEMS(&sheet->others, double);
    for (size_t tile = 0; tile < reading->grid.size && task_ok(task); tile++) {
        Symbol symbol = sheet_at(sheet, tile);
        if (symbol > SYMBOL_OTHER)
            take_glyph(&self, tile, symbol);
        else
            take_number(&self, tile, symbol == SYMBOL_OTHER ? *other++ : symbol);
        task_interrupted(task, tile);
    }
    if (!task_ok(task) || !start_markers_check(reading, &self.starts, NULL))
        return false;
    if (are_costs)
        reading->terrain = cost_terrain(task, &reading->grid, self.costs, TEXT(""));
    else if (self.greatest > 0 && self.greatest <= 1)
        task_warn(task, NOTICE("occupancy_all_free", .parameter = "wall"),
                  "Occupancy runs from 0 to 100, so values up to 1 were all taken for free. "
                  "If 1 is occupied, add wall=1.");
    reading->walls = !are_costs  ? thresholds_describe_walls(reading)
                     : is_stated ? "from the query; other values are costs"
                                 : "0 as wall; other values are costs";
    buffer_free(&sheet->symbols);
    buffer_free(&sheet->others);
    return task_ok(task);
}
