#include "read/photo/doubts.h"

/* A warning's code, and its words on either side of the pixel that it is about. */
static const struct {
    const char *code, *before, *after;
} placed[PLACED_DOUBTS] = {
    [DOUBT_NARROW] = {"narrow_gap", "The route passes a narrow gap at",
                      ", which may be a flaw in a wall"},
    [DOUBT_FAINT] = {"faint_line_crossed", "The route crosses or grazes a faint line at",
                     ", which may be a wall"},
    [DOUBT_DETOUR] = {"faint_line_avoided", "The route goes round a faint line at",
                      ", which may not be a wall"},
    [DOUBT_COVERED] = {"mark_crossed", "The route passes over a mark at",
                       ", which may be or hide a wall"},
    [DOUBT_SIDE] = {"end_on_wall", "An end lies on a wall or a blot, and was put on the side of",
                    ""},
    [DOUBT_START] = {"start_moved", "The start had to be moved far, or across a line, to", ""},
    [DOUBT_GOAL] = {"goal_moved", "The goal had to be moved far, or across a line, to", ""},
    [DOUBT_OTHER_END] = {"other_end_possible", "There may be another end at",
                         "; start_pixel and goal_pixel choose"},
    [DOUBT_TOO_EASY] = {"route_too_easy", "The route is hardly a puzzle, so the goal may not be at",
                        ""},
    [DOUBT_CENTER] =
        {"center_guessed",
         "The maze has one gap and no mark, so its other end was taken to be the centre, at", ""},
};

void doubts_warn(Task *task, const Doubts *doubts)
{
    for (unsigned doubt = 0; doubt < PLACED_DOUBTS; doubt++) {
        if (!doubts->has[doubt])
            continue;
        Spot pixel = doubts->at[doubt];
        task_warn(task, NOTICE(placed[doubt].code, .pixel = POSITION(pixel.x, pixel.y)),
                  "%s the pixel [%.0f, %.0f]%s.", placed[doubt].before, pixel.x, pixel.y,
                  placed[doubt].after);
    }
    if (doubts->has[DOUBT_NO_ROUTE])
        task_warn(task, NOTICE("no_corridor"),
                  "No corridor joins the ends. If one should, a shadow, a mark or "
                  "blur may have closed it.");
    if (doubts->has[DOUBT_DARK_WALLS] || doubts->has[DOUBT_LIGHT_WALLS]) {
        const char *shade = doubts->has[DOUBT_LIGHT_WALLS] ? "light" : "dark";
        task_warn(task, NOTICE("wall_shade_guessed", .parameter = "wall", .value = shade),
                  "The %s lines were taken for the walls, since the others leave no way through.",
                  shade);
    }
}
