#include "engine/options/dimension_options.h"

#include <stdio.h>

/* In millimetres. */
static const Dimensions usual = {.cell = 10, .wall_width = 2, .wall_height = 8, .base = 2};
#define LEAST_CELL 1.0
#define LEAST_HEIGHT 0.01

/* A thinner wall could vanish in the rounding of a very long maze. */
#define MOST_WALLS_A_CELL 50

/*
 * A cell that is too large for the usual wall is for walking through, and gets a tenth of itself.
 */
static double usual_wall_width(double cell)
{
    return cell > MOST_WALLS_A_CELL * usual.wall_width ? cell / 10 : usual.wall_width;
}

/* False for a parameter that is not given, or has no effect. */
static bool is_in(const Params *params, ParamId id, bool as_length)
{
    return params_was_taken(params, id) && params_peek(params, id).is_length == as_length;
}

/* Refuses whichever of the two is given in that way. */
static bool forbid(Task *task, const Params *params, bool as_length, const char *reason)
{
    bool blames_cell = is_in(params, PARAM_CELL, as_length);
    const char *name = blames_cell ? "cell" : "wall_width";
    return !(blames_cell || is_in(params, PARAM_WALL_WIDTH, as_length)) ||
           task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, name, "%s %s", name, reason);
}

static double take_millimetres(Params *params, ParamId id, double fallback)
{
    return params_given(params, id) ? (double)params_take(params, id).number / UNITS_A_MILLIMETRE
                                    : fallback;
}

static bool check_least(Task *task, const char *parameter, double length, double least)
{
    char expected[32];
    snprintf(expected, sizeof expected, "at least %gmm", least);
    return length >= least ||
           task_fail_with(task,
                          FACTS(ERROR_INVALID_PARAMETER, .parameter = parameter,
                                .reason = "length_too_small", .expected = expected),
                          "%s must be %s.", parameter, expected);
}

static bool check_walls(Task *task, Layout layout, double cell, double wall_width)
{
    double closing = cell * layout.shape->narrowest / 1000;
    return check_least(task, "wall_width", wall_width, cell / MOST_WALLS_A_CELL) &&
           (wall_width < closing ||
            task_fail_with(task,
                           FACTS(ERROR_CONFLICTING_PARAMETERS, .parameter = "wall_width",
                                 .reason = "walls_too_thick"),
                           "Walls of %gmm leave no floor in cells of %gmm, which include one wall. "
                           "Make the cells larger, or the walls under %gmm.",
                           wall_width, cell, closing));
}

static bool take_lengths(Task *task, Params *params, unsigned traits, Layout layout,
                         Dimensions *size)
{
    bool has_thin_walls = layout_can(layout, GRID_HAS_THIN_WALLS);
    size->cell = take_millimetres(params, PARAM_CELL, usual.cell);
    /* A picture has a default that suits its look. */
    if (has_thin_walls)
        size->wall_width = take_millimetres(
            params, PARAM_WALL_WIDTH, traits & WRITER_IS_SOLID ? usual_wall_width(size->cell) : 0);
    bool has_width =
        has_thin_walls && (traits & WRITER_IS_SOLID || params_given(params, PARAM_WALL_WIDTH));
    if (!check_least(task, "cell", size->cell, LEAST_CELL) ||
        (has_width && !check_walls(task, layout, size->cell, size->wall_width)))
        return false;
    if (!(traits & WRITER_HAS_HEIGHT))
        return true;
    size->wall_height = take_millimetres(params, PARAM_WALL_HEIGHT, usual.wall_height);
    size->base = take_millimetres(params, PARAM_BASE, usual.base);
    return check_least(task, "wall_height", size->wall_height, LEAST_HEIGHT) &&
           (size->base == 0 || check_least(task, "base", size->base, LEAST_HEIGHT));
}

bool dimension_options_take(Task *task, Params *params, const Writer *writer, Layout layout,
                            Presentation *presentation)
{
    unsigned traits = writer->traits;
    if (!(traits & (WRITER_IS_PICTURE | WRITER_IS_SOLID)))
        return true;
    params_take(params, PARAM_CELL);
    params_take_if(params, PARAM_WALL_WIDTH, layout_can(layout, GRID_HAS_THIN_WALLS));
    if (!(traits & (WRITER_IS_SOLID | WRITER_IS_SCALABLE)) &&
        !forbid(
            task, params, true,
            "is a length, which only the formats svg, stl, glb and dxf take. Give it in pixels."))
        return false;
    if (traits & WRITER_IS_SOLID || is_in(params, PARAM_CELL, true) ||
        is_in(params, PARAM_WALL_WIDTH, true))
        return forbid(task, params, false,
                      "is in pixels, but this file has a real size. Give a length with its unit, "
                      "as in 5mm.") &&
               take_lengths(task, params, traits, layout, &presentation->dimensions);
    if (is_in(params, PARAM_CELL, false))
        presentation->cell = params_number(params, PARAM_CELL);
    if (is_in(params, PARAM_WALL_WIDTH, false))
        presentation->wall_width = params_number(params, PARAM_WALL_WIDTH);
    return true;
}
