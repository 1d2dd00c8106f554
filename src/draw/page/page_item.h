/* One maze and its caption, fitted into a place on a page. */
#pragma once

#include "draw/page/page_device.h"

typedef struct {
    const char *heading; /* each may be NULL */
    const char *hint;    /* what the solver has to know */
    const char *details, *query;
} Wording;

/* The points from one cell to the next if the scene is printed in a place of that size. */
double plate_scale(const Scene *scene, Vector room);

/* `fixed_walls` keeps the scene's wall width, which would otherwise be made to suit the paper. */
bool plate_print(Task *task, Press *press, Scene scene, bool fixed_walls, Wording wording,
                 Box slot);

/* Centred, and broken into lines that fit. Returns its height; prints only with a press. */
double plate_print_text(Press *press, Label label, char separator, double width);
