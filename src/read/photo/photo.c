/*
 * The steps, each a file of this folder:
 *
 *   site      where the maze is, and how wide its corridors are, for dark walls and for light
 *   closeup   that part, evenly lit, at a scale that suits those corridors
 *   paint     takes off what is coloured, such as dots
 *   survey    which strokes are the maze's walls; the site and the paint are judged by it
 *   signs     takes off letters and arrows
 *   hull      the outside, and the doors
 *   ends      chooses among doors and signs
 *   trail     the way between them, by `walk`, and its doubts
 */
#include "read/photo/photo.h"

#include "image/light.h"
#include "read/photo/color_marks.h"
#include "read/photo/ink_marks.h"
#include "read/photo/photo_ends.h"
#include "read/photo/route_search.h"

#include <stdio.h>

/* A larger picture is halved as it is decoded; less so if its corridors turn out to be fine. */
#define USUAL_PIXELS 6500000
#define MOST_PIXELS 17000000
#define FINE_CORRIDOR 5.0

/* In corridors. With thicker walls, what was taken for corridors is more likely drawn lines. */
#define THICKEST_WALL 3

#define LEAST_SIDE 8
#define MOST_SIDE (PLANE_MOST_SIDE / 4)

/* The picture, and where it would have a maze with dark walls, and with light ones. */
typedef struct {
    Bitmap bitmap;
    Plane gray;
    bool is_inverted;
    bool is_stated; /* which shade the walls have */
    Hints hints;
    Site sites[2];
} View;

/* The picture as solved for walls of one shade. Places are in the close-up. */
typedef struct {
    Task task;
    bool light, has_maze;
    Closeup closeup;
    Ends ends;
    Trail trail;
} Attempt;

static Plane gray_for(View *view, bool light)
{
    if (view->is_inverted != light)
        plane_invert(view->gray);
    view->is_inverted = light;
    return view->gray;
}

/* Long corridors between thin lines cannot also be the walls of a maze. */
static bool leaves_no_doubt(const Site *site, Plane gray)
{
    return site->corridor > 2 * site->wall &&
           site->score > 0.07 * pow(rect_extent(plane_rect(gray)), SCORE_POWER);
}

static bool develop(Task *task, const Image *image, uint64_t most_pixels, const Hints *hints,
                    View *view)
{
    task_free(task, view->bitmap.colors);
    task_free(task, view->gray.values);
    if (!image_to_bitmap(task, image, most_pixels, &view->bitmap))
        return false;
    view->hints = hints_within(*hints, view->bitmap.shrink, (Spot){0, 0});
    view->gray = light_gray(task, &view->bitmap);
    view->is_inverted = false;
    return task_ok(task);
}

static bool find_sites(Task *task, WallShade shade, View *view)
{
    const double light_walls_are_rarer = 0.5;
    Rect all = plane_rect(view->gray);
    if (rect_extent(all) > MOST_SIDE || rect_breadth(all) < LEAST_SIDE)
        return true;
    if (shade != WALLS_LIGHT && !site_find(task, view->gray, &view->hints, &view->sites[0]))
        return false;
    if (shade == WALLS_DARK || leaves_no_doubt(&view->sites[0], view->gray))
        return true;
    bool ok = site_find(task, gray_for(view, true), &view->hints, &view->sites[1]);
    view->sites[1].score *= light_walls_are_rarer;
    return ok;
}

static bool is_likelier_light(const View *view)
{
    return view->sites[1].score > view->sites[0].score;
}

static bool look(Task *task, const Image *image, const Hints *hints, WallShade shade, View *view)
{
    *view = (View){.is_stated = shade != WALLS_UNKNOWN};
    if (!develop(task, image, USUAL_PIXELS, hints, view) || !find_sites(task, shade, view))
        return false;
    double corridor = view->sites[is_likelier_light(view)].corridor;
    size_t finer = 4 * bitmap_size(&view->bitmap);
    if (view->bitmap.shrink == 1 || corridor <= 0 || corridor >= FINE_CORRIDOR ||
        finer > MOST_PIXELS || 2 * rect_extent(plane_rect(view->gray)) > MOST_SIDE)
        return true;
    for (size_t light = 0; light < COUNT_OF(view->sites); light++)
        view->sites[light] = site_enlarged(view->sites[light], 2);
    return develop(task, image, finer, hints, view);
}

static bool attempt_run(Attempt *attempt, View *view)
{
    Task *task = &attempt->task;
    Closeup *closeup = &attempt->closeup;
    const Site *site = &view->sites[attempt->light];
    Plane walls;
    Hull hull;
    if (!closeup_take(task, &view->bitmap, gray_for(view, attempt->light), site, &view->hints,
                      closeup) ||
        !paint_lift(closeup, site->corridor / closeup->scale, &walls))
        return false;
    attempt->has_maze =
        closeup_shows_maze(closeup, walls, site, view->gray) &&
        (view->is_stated || closeup->maze.wall <= THICKEST_WALL * closeup->maze.corridor);
    if (!attempt->has_maze)
        return true;
    if (!signs_lift(closeup, walls) || !hull_find(task, &closeup->maze, &hull) ||
        !ends_find(closeup, &hull, &attempt->ends))
        return false;
    if (!attempt->ends.is_clear)
        return true;
    for (size_t end = 0; end < END_COUNT; end++)
        signs_clear(closeup, attempt->ends.at[end], 0.6 * closeup->maze.corridor);
    return trail_find(closeup, hull.outside, attempt->ends.at, &attempt->trail);
}

static bool has_route(const Attempt *attempt)
{
    return attempt->trail.walk.line.count > 0;
}

typedef struct {
    Task *task;
    const View *view;
    const Attempt *attempt;
    PostedPicture *picture;
} Telling;

static Spot in_picture(const Telling *telling, Spot spot)
{
    const Closeup *closeup = &telling->attempt->closeup;
    return spot_scaled(spot_scaled(spot, closeup->scale, closeup->corner),
                       telling->view->bitmap.shrink, (Spot){0, 0});
}

static Spot pixel_of(const Telling *telling, Spot spot)
{
    return posted_pixel(&telling->picture->image, in_picture(telling, spot));
}

/* Between ends that were guessed, so easy a route suggests that they are not the ends. */
static bool is_too_easy(const Attempt *attempt)
{
    const PixelWalk *walk = &attempt->trail.walk;
    const bool *given = attempt->closeup.hints.given;
    double length = polyline_length(walk->line);
    return has_route(attempt) && !(given[START] && given[GOAL]) &&
           (length < 1.15 * spot_distance(walk->at[START], walk->at[GOAL]) ||
            length < 0.3 * rect_extent(attempt->closeup.maze.box));
}

static Doubts gather_doubts(const Telling *telling)
{
    const Attempt *attempt = telling->attempt;
    const Ends *ends = &attempt->ends;
    Doubts doubts = attempt->trail.doubts;
    if (ends->has_rival)
        doubts_add(&doubts, DOUBT_OTHER_END, ends->rival);
    if (is_too_easy(attempt))
        doubts_add(&doubts, DOUBT_TOO_EASY, ends->at[GOAL]);
    if (ends->center_is_guessed)
        doubts_add(&doubts, DOUBT_CENTER, ends->at[ends->sources[GOAL] == END_FROM_CENTER]);
    if (!has_route(attempt))
        doubts_add(&doubts, DOUBT_NO_ROUTE, (Spot){0, 0});
    for (size_t doubt = 0; doubt < PLACED_DOUBTS; doubt++)
        doubts.at[doubt] = pixel_of(telling, doubts.at[doubt]);
    return doubts;
}

static void offer_ends(const Telling *telling, const Spot ends[END_COUNT])
{
    Task *task = telling->task;
    const bool *given = telling->view->hints.given;
    Spot start = pixel_of(telling, ends[START]), goal = pixel_of(telling, ends[GOAL]);
    char query[sizeof(Choice){0}.query];
    if (given[START]) {
        snprintf(query, sizeof query, "goal_pixel=%.0f,%.0f", goal.x, goal.y);
        task_offer(task, query, "End at the pixel [%.0f, %.0f].", goal.x, goal.y);
    } else if (given[GOAL]) {
        snprintf(query, sizeof query, "start_pixel=%.0f,%.0f", start.x, start.y);
        task_offer(task, query, "Start at the pixel [%.0f, %.0f].", start.x, start.y);
    } else {
        snprintf(query, sizeof query, "start_pixel=%.0f,%.0f&goal_pixel=%.0f,%.0f", start.x,
                 start.y, goal.x, goal.y);
        task_offer(task, query, "Start at the pixel [%.0f, %.0f], and end at [%.0f, %.0f].",
                   start.x, start.y, goal.x, goal.y);
    }
}

static bool refuse_ends(const Telling *telling)
{
    const Ends *ends = &telling->attempt->ends;
    const bool *given = telling->view->hints.given;
    Candidates candidates = {.is_listed = true, .count = ends->candidate_count};
    Buffer list = {.task = telling->task};
    for (size_t i = 0; i < candidates.count; i++) {
        Spot pixel = pixel_of(telling, ends->candidates[i]);
        candidates.pixels[i][0] = (uint32_t)pixel.x;
        candidates.pixels[i][1] = (uint32_t)pixel.y;
        buffer_printf(&list, "%s[%.0f, %.0f]", i ? ", " : "There are gaps or marks at ", pixel.x,
                      pixel.y);
    }
    task_report(telling->task,
                FACTS(ERROR_AMBIGUOUS_BODY, .remedy = REMEDY_GIVE_PIXELS,
                      .parameter = given[START] ? "goal_pixel" : "start_pixel",
                      .candidates = &candidates),
                "It is not clear where the maze %s. %s.",
                given[START]  ? "ends"
                : given[GOAL] ? "starts"
                              : "starts and ends",
                candidates.count ? buffer_string(&list) : "No gap or mark shows it");
    for (size_t i = 0; i < ends->choice_count; i++)
        offer_ends(telling, ends->choices[i]);
    return false;
}

/* In whole pixels, none twice in a row. */
static bool take_route(const Telling *telling)
{
    Polyline line = telling->attempt->trail.walk.line, *route = &telling->picture->route;
    *route = (Polyline){task_alloc(telling->task, line.count, sizeof(Spot)), 0};
    for (size_t i = 0; route->spots && i < line.count; i++) {
        Spot pixel = pixel_of(telling, line.spots[i]);
        if (!route->count || spot_distance(pixel, route->spots[route->count - 1]) > 0)
            route->spots[route->count++] = pixel;
    }
    return task_ok(telling->task);
}

static bool tell(const Telling *telling, Provenance *provenance, Doubts *doubts)
{
    const Attempt *attempt = telling->attempt;
    const PixelWalk *walk = &attempt->trail.walk;
    PostedPicture *picture = telling->picture;
    if (!attempt->has_maze)
        return task_fail(telling->task, ERROR_INVALID_MAZE,
                         "The picture shows no maze: it has no walls with corridors between them. "
                         "If there is one, let it fill the picture, sharp and evenly lit.");
    picture->corridor =
        attempt->closeup.maze.corridor * attempt->closeup.scale * telling->view->bitmap.shrink;
    if (!attempt->ends.is_clear)
        return refuse_ends(telling);
    for (size_t end = 0; end < END_COUNT; end++)
        if (!walk->is_near[end])
            return task_fail_with(telling->task,
                                  FACTS(ERROR_INVALID_ENDPOINT, .remedy = REMEDY_GIVE_PIXELS,
                                        .parameter = end == START ? "start_pixel" : "goal_pixel"),
                                  "The %s is not near any corridor of the maze.",
                                  end == START ? "start" : "goal");
    picture->start = pixel_of(telling, walk->at[START]);
    picture->goal = pixel_of(telling, walk->at[GOAL]);
    *provenance = (Provenance){
        "photo",
        task_format(telling->task, "%s lines as wall, with corridors about %.0f pixels wide",
                    attempt->light ? "light" : "dark", picture->corridor),
        attempt->ends.sources[START], attempt->ends.sources[GOAL], picture};
    *doubts = gather_doubts(telling);
    return take_route(telling);
}

/* Where walls and corridors are alike, what settles it is which of them has a way through. */
static const Attempt *choose(Attempt attempts[2], View *view)
{
    const double comparable = 0.2;
    Attempt *first = &attempts[0], *second = &attempts[1];
    double score = view->sites[first->light].score;
    if (score <= 0 || !attempt_run(first, view) || has_route(first) ||
        view->sites[second->light].score <= comparable * score)
        return first;
    task_end(&first->task);
    return attempt_run(second, view) && (has_route(second) || !first->has_maze) ? second : first;
}

bool photo_solve(Task *task, const Hints *hints, WallShade shade, PostedPicture *picture,
                 Provenance *provenance, Doubts *doubts)
{
    View view;
    *doubts = (Doubts){0};
    if (!look(task, &picture->image, hints, shade, &view))
        return false;
    Attempt attempts[2] = {{.light = is_likelier_light(&view)},
                           {.light = !is_likelier_light(&view)}};
    task_begin_part(&attempts[0].task, task);
    task_begin_part(&attempts[1].task, task);
    const Attempt *chosen = choose(attempts, &view);
    if (task_ok(&attempts[0].task) && task_ok(&attempts[1].task) &&
        tell(&(Telling){task, &view, chosen, picture}, provenance, doubts) && chosen != attempts)
        doubts_add(doubts, chosen->light ? DOUBT_LIGHT_WALLS : DOUBT_DARK_WALLS, (Spot){0, 0});
    task_end_part(&attempts[0].task, task);
    task_end_part(&attempts[1].task, task);
    task_free(task, view.bitmap.colors);
    task_free(task, view.gray.values);
    return task_ok(task);
}
