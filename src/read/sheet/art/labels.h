/*
 * Words such as "Start" and "Exit" beside a picture in characters. Each becomes a SIGN_LABEL of the
 * reading, at a column and a line of the picture, and gives its end the nearest gap.
 */
#pragma once

#include "read/sheet/rows.h"

/* Takes a line above or below the rows, if it has only such words and arrows. */
bool labels_take_line(const Rows *rows, Text line, bool is_above);

/* Cuts those before and after the rows off them. */
void labels_take_sides(Rows *rows);

/* These keep the labels in place when the rows lose their first columns, and become a grid. */
void labels_shift(Reading *reading, size_t columns);
void labels_scale(Reading *reading, size_t columns, size_t lines);
