#include "read/picture/refusals.h"

#include "image/posted.h"

#include <stdio.h>

bool refuse_no_maze(Task *task)
{
    return task_fail(task, ERROR_INVALID_MAZE,
                     "The picture shows no maze: it has no walls with corridors between them. "
                     "If there is one, let it fill the picture, sharp and evenly lit.");
}

static void offer_ends(Task *task, const Hints *hints, const Spot ends[END_COUNT])
{
    Spot start = ends[START], goal = ends[GOAL];
    char query[sizeof(Choice){0}.query];
    if (hints->given[START]) {
        snprintf(query, sizeof query, "goal_pixel=%.0f,%.0f", goal.x, goal.y);
        task_offer(task, query, "End at the pixel [%.0f, %.0f].", goal.x, goal.y);
    } else if (hints->given[GOAL]) {
        snprintf(query, sizeof query, "start_pixel=%.0f,%.0f", start.x, start.y);
        task_offer(task, query, "Start at the pixel [%.0f, %.0f].", start.x, start.y);
    } else {
        snprintf(query, sizeof query, "start_pixel=%.0f,%.0f&goal_pixel=%.0f,%.0f", start.x,
                 start.y, goal.x, goal.y);
        task_offer(task, query, "Start at the pixel [%.0f, %.0f], and end at [%.0f, %.0f].",
                   start.x, start.y, goal.x, goal.y);
    }
}

bool refuse_unclear_ends(Task *task, const Hints *hints, const PhotoEnds *ends)
{
    const bool *given = hints->given;
    Candidates candidates = {.is_listed = true, .count = ends->candidate_count};
    Buffer list = {.task = task};
    for (size_t i = 0; i < candidates.count; i++) {
        Spot pixel = ends->candidates[i];
        candidates.pixels[i][0] = (uint32_t)pixel.x;
        candidates.pixels[i][1] = (uint32_t)pixel.y;
        buffer_printf(&list, "%s[%.0f, %.0f]", i ? ", " : "There are gaps or marks at ", pixel.x,
                      pixel.y);
    }
    task_report(task,
                FACTS(ERROR_AMBIGUOUS_BODY, .remedy = REMEDY_GIVE_PIXELS,
                      .parameter = given[START] ? "goal_pixel" : "start_pixel",
                      .candidates = &candidates),
                "It is not clear where the maze %s. %s.",
                given[START]  ? "ends"
                : given[GOAL] ? "starts"
                              : "starts and ends",
                candidates.count ? buffer_string(&list) : "No gap or mark shows it");
    for (size_t i = 0; i < ends->choice_count; i++)
        offer_ends(task, hints, ends->choices[i]);
    return false;
}

/* The words on either side of the pixel. */
static const struct {
    const char *reason, *before, *after;
} wordings[DOUBT_COUNT] = {
    [DOUBT_BARRED] = {.reason = "route_barred",
                      "No open way was found. The likeliest is barred at",
                      ". Bridges, stairs and locked doors cannot be read from a picture"},
    [DOUBT_NARROW] = {.reason = "route_through_crack",
                      "The only way found is through a crack at",
                      ", which may be a flaw in a wall"},
    [DOUBT_OUTSIDE] = {.reason = "route_outside", "The only way found leaves the maze, near", ""},
    [DOUBT_SHADE] = {.reason = "route_in_walls",
                     "The only way found may run inside the walls, as at",
                     ""},
    [DOUBT_MOVED] = {.reason = "end_off_corridor", "No corridor of the maze was found near", ""},
    [DOUBT_SEALED] = {.reason = "sign_unread",
                      "No way joins the ends, but there is a sign at",
                      ". Bridges, stairs and locked doors cannot be read from a picture"},
    [DOUBT_MARKS] =
        {.reason = "mark_unreached",
         "A green and a red mark seem to be the ends, but no way was found to the one at",
         ""},
};

bool refuse_doubted(Task *task, const Image *image, const Hints *hints, Doubt doubt,
                    const PhotoEnds *ends)
{
    Spot pixel = posted_pixel(image, doubt.at);
    task_report(task,
                FACTS(ERROR_UNCERTAIN_PICTURE, .reason = wordings[doubt.kind].reason,
                      .pixel = POSITION(pixel.x, pixel.y)),
                "%s the pixel [%.0f, %.0f]%s.", wordings[doubt.kind].before, pixel.x, pixel.y,
                wordings[doubt.kind].after);
    if (doubt.kind == DOUBT_BARRED || doubt.kind == DOUBT_NARROW) {
        char query[sizeof(Choice){0}.query];
        snprintf(query, sizeof query, "open_pixel=%.0f,%.0f", pixel.x, pixel.y);
        task_offer(task, query, "The way is open at the pixel [%.0f, %.0f].", pixel.x, pixel.y);
    } else if (doubt.kind == DOUBT_SHADE) {
        task_offer(task, "wall=dark", "The walls are dark.");
        task_offer(task, "wall=light", "The walls are light.");
    } else if (doubt.kind == DOUBT_MARKS) {
        offer_ends(task, hints,
                   (Spot[]){posted_pixel(image, doubt.marks[START]),
                            posted_pixel(image, doubt.marks[GOAL])});
    }
    if (ends->choice_count)
        offer_ends(task, hints, ends->choices[0]);
    return false;
}
