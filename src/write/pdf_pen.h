/*
 * Draws in PDF's own operators. Cairo goes through all the strokes of a page in one call that
 * cannot be interrupted, which on a page of a million takes a second.
 */
#pragma once

#include "draw/scene.h"
#include "write/pdf_underlay.h"

/* Paints the scene, background and all. Its top left corner is given in points, with y upwards. */
bool pdf_pen_paint(Task *task, Underlay *underlay, unsigned page, const Scene *scene, Vector corner,
                   double scale);
