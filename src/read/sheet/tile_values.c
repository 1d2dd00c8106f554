#include "read/sheet/tile_values.h"

#include "grid/cost.h"
#include "read/ends/start_markers.h"
#include "read/formats/thresholds.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/wall_list.h"

#include <stdio.h>

typedef struct {
    Sheet *sheet;
    bool is_wall[SYMBOL_COUNT];
    double *costs;   /* NULL among occupancies */
    double greatest; /* of the values that are not listed */
    StartMarkers starts;
} Converter;

/* `separator` is what would part the value from others in `wall`; NULL if it has no name. */
static bool refuse(const Converter *self, size_t tile, const char *value, const char *problem,
                   const char *separator)
{
    const Sheet *sheet = self->sheet;
    Reading *reading = sheet->reading;
    Symbol symbol = sheet_at(sheet, tile);
    Point at = sheet_point(sheet, tile);
    bool is_typed_here = symbol != SYMBOL_OTHER && sheet->first_uses[symbol][0];
    reading_fail_with(reading,
                      is_typed_here ? sheet->first_uses[symbol][0]
                                    : BUFFER_ITEMS(&sheet->rows, SheetRow)[at.y].where,
                      FACTS(ERROR_INVALID_MAZE, .parameter = "wall",
                            .reason = "value_not_a_quantity", .value = value,
                            .point = POSITION(at.x, at.y)),
                      "The value %s at [%d, %d] %s. If it cannot be entered, list it in wall=.",
                      value, at.x, at.y, problem);
    if (!separator || !self->costs)
        return false;
    /* A sign or a negative number is a common way to write a wall. 0 stays one too. */
    char wall[sizeof(Choice){0}.query];
    snprintf(wall, sizeof wall, "%s%s%s",
             *separator ? value : glyph_excerpt(sheet->glyphs[symbol]).text,
             sheet->counts[0] ? separator : "", sheet->counts[0] ? "0" : "");
    Choice choice = wall_list_choice_of(wall);
    task_offer(reading->task, choice.query, "%s", choice.detail);
    return false;
}

static bool take_number(Converter *self, size_t tile, double value)
{
    Reading *reading = self->sheet->reading;
    self->greatest = MAX(self->greatest, value);
    reading->maze.grid.inside[tile] = self->costs || thresholds_allow(reading, value);
    if (self->costs)
        self->costs[tile] = value;
    if (self->costs ? value > 0 && value <= MAX_TERRAIN_COST : value >= -1 && value <= 100)
        return true;
    Excerpt name;
    snprintf(name.text, sizeof name.text, "%g", value);
    return refuse(self, tile, name.text,
                  self->costs ? "is no cost, which is above 0 and at most 1e100"
                              : "is no occupancy, which is 0 to 100, or -1 for unknown",
                  value < 0 ? "," : NULL);
}

static bool take_glyph(Converter *self, size_t tile, Symbol symbol)
{
    const Sheet *sheet = self->sheet;
    Reading *reading = sheet->reading;
    Point at = sheet_point(sheet, tile);
    if (symbol == SYMBOL_BLANK)
        return refuse(self, tile, "that is missing", "is not a number", NULL);
    if (!glyph_marker_rank(sheet->glyphs[symbol], TEXT("SGE")))
        return refuse(self, tile, sheet_name(sheet, symbol).text, "is not a number", "");
    size_t end = glyph_marker_rank(sheet->glyphs[symbol], TEXT("S")) ? START : GOAL;
    if (reading->ends[end].source != END_FROM_FIELD) {
        if (end == START)
            start_markers_add(&self->starts, at,
                              sheet->first_uses[symbol][sheet->counts[symbol] > 1]);
        reading_mark_end(reading, end, at, END_FROM_MARKER);
    }
    reading->maze.grid.inside[tile] = 1;
    if (self->costs) {
        self->costs[tile] = 1;
        task_warn(reading->task, NOTICE("marker_cost_guessed"),
                  "A tile that holds a marker was taken to cost 1.");
    }
    return true;
}

/* Among parted numbers of one digit, wall=10 could be one that is missing, or 1 and 0. */
static bool check_list(const Sheet *sheet)
{
    Text wall = sheet->reading->options->wall;
    uint64_t number = 0;
    if (sheet->is_packed || wall.size < 2 || wall.data[0] == '0' ||
        !text_to_number(wall, &number) || wall_list_is_numeric(sheet))
        return true;
    return task_fail_with(sheet->reading->task,
                          FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "wall",
                                .reason = "wall_list_unclear", .value = text_excerpt(wall).text),
                          "wall=%s could be one number or a list of digits. End the one number "
                          "with a comma, or part the digits with commas.",
                          text_excerpt(wall).text);
}

static bool refuse_all_free(const Sheet *sheet)
{
    Task *task = sheet->reading->task;
    task_fail_with(task,
                   FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "wall", .reason = "occupancy_all_free"),
                   "Occupancy runs from 0 to 100, so values up to 1 would all be free. If 1 is "
                   "occupied, add wall=1; if not, add wall=100.");
    task_offer(task, "wall=1", "Read 1 as wall.");
    task_offer(task, "wall=100", "Read 1 as free.");
    return false;
}

bool values_to_tiles(Sheet *sheet)
{
    Reading *reading = sheet->reading;
    Task *task = reading->task;
    bool are_costs = reading->numbers == NUMBERS_ARE_COSTS, is_stated = reading->options->wall.size;
    if (!check_list(sheet) ||
        !reading_create_grid(reading, &shape_tiles, sheet->width, sheet->height))
        return false;
    Converter self = {sheet};
    self.costs = are_costs ? task_alloc(task, reading->maze.grid.size, sizeof(double)) : NULL;
    FOR_EACH_SYMBOL (symbol, sheet)
        self.is_wall[symbol] =
            wall_list_names(sheet, symbol) || (are_costs && !is_stated && !symbol);
    const double *other = BUFFER_ITEMS(&sheet->others, double);
    for (size_t tile = 0; tile < reading->maze.grid.size && task_ok(task); tile++) {
        Symbol symbol = sheet_at(sheet, tile);
        if (symbol == SYMBOL_OTHER && !values_include(sheet->listed, sheet->listed_count, *other++))
            take_number(&self, tile, other[-1]);
        else if (symbol < SYMBOL_OTHER && !self.is_wall[symbol])
            take_number(&self, tile, symbol);
        else if (symbol > SYMBOL_OTHER && !self.is_wall[symbol])
            take_glyph(&self, tile, symbol);
        task_interrupted(task, tile);
    }
    if (!task_ok(task) || !start_markers_check(reading, &self.starts, NULL))
        return false;
    if (are_costs)
        reading->maze.terrain = cost_terrain(task, &reading->maze.grid, self.costs, TEXT(""));
    else if (self.greatest > 0 && self.greatest <= 1 && !is_stated)
        return refuse_all_free(sheet);
    reading->provenance.walls = !are_costs  ? thresholds_describe_walls(reading)
                                : is_stated ? "from the query; other values are costs"
                                            : "0 as wall; other values are costs";
    buffer_free(&sheet->others);
    return task_ok(task);
}
