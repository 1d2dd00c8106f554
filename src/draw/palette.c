#include "draw/palette.h"

#include "grid/flood.h"

#include <math.h>

#define TERRAIN_COLOR 0xA9762FU

const char *const ink_names[] = {"color", "black", NULL};

/* Logarithmic, since costs may span many powers of ten. The cheapest ground is left unshaded. */
static uint8_t *shades_by_cost(Task *task, const Maze *maze)
{
    const Terrain *terrain = maze->terrain;
    uint8_t *shades = task_alloc(task, maze->grid.size, 1);
    double least = log(terrain->least), range = log(terrain->most) - least;
    for (Cell cell = 0; shades && cell < maze->grid.size; cell++) {
        double above = log(terrain->costs[cell]) - least;
        shades[cell] = (uint8_t)(above > 0 ? above / range * (SHADE_COUNT - 1) : NO_SHADE);
    }
    return shades;
}

static uint8_t *shades_by_distance(Task *task, const Maze *maze)
{
    const Grid *grid = &maze->grid;
    Flood flood;
    uint8_t *shades = task_alloc(task, grid->size, 1);
    if (!shades || !flood_create(task, grid, grid->open, &flood) ||
        !flood_from(&flood, maze->start))
        return NULL;
    uint64_t farthest = MAX(flood.distance[flood_farthest(&flood)], 1);
    for (Cell cell = 0; cell < grid->size; cell++) {
        uint64_t distance = flood.distance[cell];
        shades[cell] =
            (uint8_t)(distance == UNREACHED ? NO_SHADE : distance * (SHADE_COUNT - 1) / farthest);
    }
    flood_free(&flood);
    return shades;
}

static uint8_t *shades_of_doors(Task *task, const Maze *maze)
{
    uint8_t *shades = task_alloc(task, maze->grid.size, 1);
    if (shades)
        memset(shades, NO_SHADE, maze->grid.size);
    for (uint32_t i = 0; shades && i < maze->door_count; i++)
        shades[maze->doors[i]] = 0;
    return shades;
}

uint8_t *palette_shades(Task *task, const Maze *maze, Shading shading)
{
    if (shading == SHADING_DOORS)
        return shades_of_doors(task, maze);
    return (shading == SHADING_COST ? shades_by_cost : shades_by_distance)(task, maze);
}

/* `part` / `whole` of the way from one colour to the other. */
static Color mix(Color from, Color to, unsigned part, unsigned whole)
{
    Color color = 0;
    for (unsigned channel = 0; channel < 3; channel++)
        color = color << 8 | (color_channel(from, channel) * (whole - part) +
                              color_channel(to, channel) * part) /
                                 whole;
    return color;
}

Color palette_shade_color(Palette palette, Shading shading, unsigned shade)
{
    if (shading != SHADING_DISTANCE)
        return color_mix(palette.floor,
                         palette.is_black ? color_mix(palette.floor, palette.wall, 50)
                                          : TERRAIN_COLOR,
                         shading == SHADING_DOORS ? 50 : 10 + 80 * shade / SHADE_COUNT);
    if (palette.is_black)
        return color_mix(palette.floor, palette.wall, 45 * shade / SHADE_COUNT);
    static const Color stops[] = {0xFFF8D6, 0xFFD48A, 0xFB9F8F, 0xD98FD6, 0x9F9BF2};
    unsigned along = shade * (unsigned)(COUNT_OF(stops) - 1);
    unsigned stop = along / SHADE_COUNT, past = along % SHADE_COUNT;
    return mix(stops[stop], stops[stop + 1], past, SHADE_COUNT);
}

Color palette_figure_color(Palette palette)
{
    return color_mix(palette.floor, palette.path, palette.is_black ? 40 : 60);
}

Color color_mix(Color from, Color to, unsigned percent)
{
    return mix(from, to, percent, 100);
}
