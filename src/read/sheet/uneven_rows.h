/*
 * Rows of unequal length.
 *
 * Editors strip trailing spaces, so where the floor is blank a short row is ordinary, and is padded
 * with floor. But a row may also have lost or gained a tile. Which is the case is known only once
 * the walls are, so rows are padded first and judged here.
 */
#pragma once

#include "read/sheet/legend/trial.h"

typedef struct {
    const Trial *trial;
    const SheetRow *broken, *cut; /* the first row that is surely at fault; that may be */
} UnevenRows;

/* Before the ends are guessed: fails if a row is broken, and the ends could depend on it. */
bool uneven_rows_check(const Trial *trial, UnevenRows *uneven);

/* After that: fails if the route could depend on a broken row, or on one that may be cut short. */
bool uneven_rows_check_route(const UnevenRows *uneven);

/* Fails with the place of that row. */
bool uneven_rows_refuse(const UnevenRows *uneven, const SheetRow *row);
