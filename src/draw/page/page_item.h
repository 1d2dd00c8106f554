/* One maze and its caption, fitted into a place on a page. */
#pragma once

#include "draw/page/page_device.h"

typedef struct {
    const char *heading; /* each may be NULL */
    const char *hint;    /* what the solver has to know */
    const char *details, *query;
} Wording;

/* The points from one cell to the next if the scene is printed in a place of that size. */
double page_item_scale(const Scene *scene, Vector room);

/* `fixed_walls` keeps the scene's wall width, which would otherwise be made to suit the paper. */
bool page_item_print(Task *task, PageDevice *device, Scene scene, bool fixed_walls, Wording wording,
                     Box slot);

/* Centred, and broken into lines that fit. Returns its height; prints only with a press. */
double page_item_print_text(PageDevice *device, Label label, char separator, double width);
