/* Spares a pen plotter, which draws an SVG's lines in the order of the file. */
#pragma once

#include "draw/walls/looks.h"

/* Cells of 3 mm would fill a sheet of A0, so a larger maze is not worth the time. */
#define MAX_PLOTTED_CELLS 131072

/* In place of look_draw: gives the pen the same lines, each beginning near where the last ended. */
bool draw_walls_in_plot_order(const Look *look, const WallContext *context);
