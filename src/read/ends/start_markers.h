/* A maze has one start. This gathers a body's markers of it, so that the user can choose. */
#pragma once

#include "read/reading.h"

/* Begin with zeros. */
typedef struct {
    Point points[MOST_CHOICES]; /* the first few */
    size_t count;
    const char *second; /* where the body has the second, for the error */
} StartMarkers;

void start_markers_add(StartMarkers *markers, Point point, const char *where);

/*
 * Fails if there are several and the query gives no start, with each as a choice unless they are
 * too many to list. `name` is how the markers look, for the message, or NULL.
 */
bool start_markers_check(Reading *reading, const StartMarkers *markers, const char *name);
