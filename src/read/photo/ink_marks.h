/* Signs in the walls' own ink, and what any sign shows. */
#pragma once

#include "read/photo/crop.h"

/* Erases specks, takes short strokes that stand alone out of `bare`, and lists those as signs. */
bool signs_lift(Closeup *closeup, Plane walls);

/* Lists the blots that touch a wall. They stay wall, since it cannot be told where that runs. */
bool signs_add_blots(Closeup *closeup);

/* Makes one sign of those that all but touch. It has the hue of its largest coloured part. */
void signs_merge(Closeup *closeup);

/* Whether it is as likely a bent piece of wall that stands alone. */
bool sign_may_be_wall(const Closeup *closeup, const Sign *sign);

/* Makes floor of the signs at a spot. */
void signs_clear(const Closeup *closeup, Spot spot, double reach);

/* 1 for an arrow that points about this way, -1 for one that points back, 0 for anything else. */
int sign_points(const Closeup *closeup, const Sign *sign, Spot way);
