/* Gives a posted maze its start and its goals, or says why it cannot. */
#pragma once

#include "read/ends/guess.h"

/* Puts the query's ends in place of the body's. */
void ends_take_query(Reading *reading);

/* What the reading knows so far, for ends_guess. It points into the reading. */
EndClues ends_clues(const Reading *reading, const TileView *tiles, const Border *border,
                    const NotedPoints *noted);

/*
 * Leaves the reading with a start and goals: the query's, else its own, else a clear guess. It does
 * not yet check that they are on floor. `border` may be NULL for that of the reading's grid.
 */
bool ends_complete(Reading *reading, const Border *border);

/* Fails if one is on a wall or outside the grid. `advice` ends the message about a wall. */
bool ends_check(const Reading *reading, const char *advice);

/* After a failure: offers each pair of a guess, after `query`, which may be empty. */
void ends_offer(const Reading *reading, const EndGuess *guess, const char *query,
                const char *meaning);

/* For two marks that do not show which of them is the start. */
void ends_warn_unordered(Task *task);

/* The last step of every reader: completes and checks the ends, and puts them in the maze. */
bool find_ends(Reading *reading);
