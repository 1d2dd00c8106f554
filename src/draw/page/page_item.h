/* The things that are fitted onto a page: a paragraph, and a maze with its caption. */
#pragma once

#include "draw/page/page_device.h"
#include "draw/scene.h"

/* Centred text, which hangs below `label.at`. */
typedef struct {
    Label label;    /* its text may be NULL */
    double width;   /* that no line may exceed */
    char separator; /* a line may break after it */
} Paragraph;

/* Each returns its height. */
double paragraph_measure(PageDevice *device, Paragraph paragraph);
double paragraph_draw(PageDevice *device, Paragraph paragraph);

/* The lines above a maze. Each may be NULL. */
typedef struct {
    const char *heading;
    const char *hint; /* a rule that the solver has to know */
    const char *details, *query;
} CaptionText;

/* The points from one cell to the next if the scene is printed in a place of that size. */
double page_item_scale(const Scene *scene, Vector room);

/* `fixed_walls` keeps the scene's wall width, which would otherwise be made to suit the paper. */
bool page_item_draw(Task *task, PageDevice *device, Scene scene, bool fixed_walls,
                    CaptionText caption, Box slot);
