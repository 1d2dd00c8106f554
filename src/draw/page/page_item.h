/* A maze with its caption, fitted into a place on a page. Lengths are in points. */
#pragma once

#include "draw/page/page_device.h"
#include "draw/scene.h"

/* The lines above a maze. Each may be NULL. */
typedef struct {
    const char *heading;
    const char *hint; /* a rule that the solver has to know */
    const char *details, *query;
} CaptionText;

typedef struct {
    Scene scene; /* arranged */
    CaptionText caption;
    Typeface typeface;
    bool fixed_walls; /* keeps the scene's wall width, which is otherwise made to suit the paper */
    bool is_to_solve; /* so a pencil has to fit in its passages */
    bool has_panel;   /* it stands on a picture, so its floor reaches a little way round it */
} PageItem;

/* The points from one cell to the next if the scene is printed in a place of that size. */
double page_item_scale(const Scene *scene, Vector room);

/* Its warnings come even on a page that is left out, so that a preview has the whole file's. */
bool page_item_draw(Task *task, PageDevice *device, PageItem item, Box slot);
