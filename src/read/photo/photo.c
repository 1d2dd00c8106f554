/*
 * Solves a picture of a maze without looking for a grid. The steps, each a file of this folder:
 *
 *   locate        where the maze is, and how wide its corridors are, for dark walls and for light
 *   crop          that part, evenly lit, at a scale that suits those corridors
 *   color_marks   takes off what is coloured, such as dots
 *   find_walls    which strokes are the maze's walls; `locate` and `color_marks` judge by it
 *   ink_marks     takes off letters and arrows
 *   outside       what is outside the maze, and the openings in its outer wall
 *   photo_ends    chooses the ends among the openings and the marks
 *   route_search  the way between them, by `pixel_search`, and what is doubtful about it
 *
 * All but the first are done for the likelier shade of wall, and again for the other if that gives
 * no route. Most lengths are measured in corridors, meaning the usual width of one, so that the
 * size of the picture does not matter.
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
    bool is_inverted; /* `gray` is a negative, for finding light walls */
    bool is_stated;   /* the query says which shade the walls have */
    Hints hints;
    Location locations[2];
} View;

/* The picture as solved for walls of one shade. Places are in the crop. */
typedef struct {
    Task task;
    bool light, has_maze;
    Crop crop;
    PhotoEnds ends;
    PhotoRoute route;
} Attempt;

static Plane gray_for(View *view, bool light)
{
    if (view->is_inverted != light)
        plane_invert(view->gray);
    view->is_inverted = light;
    return view->gray;
}

/* Whether light walls need not be tried: long corridors between thin dark lines cannot be walls. */
static bool leaves_no_doubt(const Location *location, Plane gray)
{
    return location->corridor > 2 * location->wall &&
           location->score > 0.07 * pow(rect_extent(plane_rect(gray)), SCORE_POWER);
}

static bool decode(Task *task, const Image *image, uint64_t most_pixels, const Hints *hints,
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

static bool locate_for_each_shade(Task *task, WallShade shade, View *view)
{
    const double light_walls_are_rarer = 0.5;
    Rect all = plane_rect(view->gray);
    if (rect_extent(all) > MOST_SIDE || rect_breadth(all) < LEAST_SIDE)
        return true;
    if (shade != WALLS_LIGHT && !locate_maze(task, view->gray, &view->hints, &view->locations[0]))
        return false;
    if (shade == WALLS_DARK || leaves_no_doubt(&view->locations[0], view->gray))
        return true;
    bool ok = locate_maze(task, gray_for(view, true), &view->hints, &view->locations[1]);
    view->locations[1].score *= light_walls_are_rarer;
    return ok;
}

static bool is_likelier_light(const View *view)
{
    return view->locations[1].score > view->locations[0].score;
}

/* If the corridors turn out to be fine, the picture is decoded again, less reduced. */
static bool decode_and_locate(Task *task, const Image *image, const Hints *hints, WallShade shade,
                              View *view)
{
    *view = (View){.is_stated = shade != WALLS_UNKNOWN};
    if (!decode(task, image, USUAL_PIXELS, hints, view) ||
        !locate_for_each_shade(task, shade, view))
        return false;
    double corridor = view->locations[is_likelier_light(view)].corridor;
    size_t finer = 4 * bitmap_size(&view->bitmap);
    if (view->bitmap.shrink == 1 || corridor <= 0 || corridor >= FINE_CORRIDOR ||
        finer > MOST_PIXELS || 2 * rect_extent(plane_rect(view->gray)) > MOST_SIDE)
        return true;
    for (size_t light = 0; light < COUNT_OF(view->locations); light++)
        view->locations[light] = location_enlarged(view->locations[light], 2);
    return decode(task, image, finer, hints, view);
}

static bool attempt_run(Attempt *attempt, View *view)
{
    Task *task = &attempt->task;
    Crop *crop = &attempt->crop;
    const Location *location = &view->locations[attempt->light];
    Plane walls;
    Boundary boundary;
    if (!crop_create(task, &view->bitmap, gray_for(view, attempt->light), location, &view->hints,
                     crop) ||
        !color_marks_find(crop, location->corridor / crop->scale, &walls))
        return false;
    attempt->has_maze = crop_shows_maze(crop, walls, location, view->gray) &&
                        (view->is_stated || crop->maze.wall <= THICKEST_WALL * crop->maze.corridor);
    if (!attempt->has_maze)
        return true;
    if (!ink_marks_find(crop, walls) || !outside_find(task, &crop->maze, &boundary) ||
        !photo_ends_find(crop, &boundary, &attempt->ends))
        return false;
    if (!attempt->ends.is_clear)
        return true;
    for (size_t end = 0; end < END_COUNT; end++)
        marks_clear(crop, attempt->ends.at[end], 0.6 * crop->maze.corridor);
    return route_search(crop, boundary.outside, attempt->ends.at, &attempt->route);
}

static bool has_route(const Attempt *attempt)
{
    return attempt->route.path.line.count > 0;
}

/* What is needed to report the chosen attempt in the pixels of the posted picture. */
typedef struct {
    Task *task;
    const View *view;
    const Attempt *attempt;
    PostedPicture *picture;
} Answer;

static Spot in_picture(const Answer *answer, Spot spot)
{
    const Crop *crop = &answer->attempt->crop;
    return spot_scaled(spot_scaled(spot, crop->scale, crop->corner), answer->view->bitmap.shrink,
                       (Spot){0, 0});
}

static Spot pixel_of(const Answer *answer, Spot spot)
{
    return posted_pixel(&answer->picture->image, in_picture(answer, spot));
}

/* Between ends that were guessed, so easy a route suggests that they are not the ends. */
static bool is_too_easy(const Attempt *attempt)
{
    const PixelPath *path = &attempt->route.path;
    const bool *given = attempt->crop.hints.given;
    double length = polyline_length(path->line);
    return has_route(attempt) && !(given[START] && given[GOAL]) &&
           (length < 1.15 * spot_distance(path->at[START], path->at[GOAL]) ||
            length < 0.3 * rect_extent(attempt->crop.maze.box));
}

static Doubts gather_doubts(const Answer *answer)
{
    const Attempt *attempt = answer->attempt;
    const PhotoEnds *ends = &attempt->ends;
    Doubts doubts = attempt->route.doubts;
    if (ends->has_rival)
        doubts_add(&doubts, DOUBT_OTHER_END, ends->rival);
    if (is_too_easy(attempt))
        doubts_add(&doubts, DOUBT_TOO_EASY, ends->at[GOAL]);
    if (ends->center_is_guessed)
        doubts_add(&doubts, DOUBT_CENTER, ends->at[ends->sources[GOAL] == END_FROM_CENTER]);
    if (!has_route(attempt))
        doubts_add(&doubts, DOUBT_NO_ROUTE, (Spot){0, 0});
    for (size_t doubt = 0; doubt < PLACED_DOUBTS; doubt++)
        doubts.at[doubt] = pixel_of(answer, doubts.at[doubt]);
    return doubts;
}

static void offer_ends(const Answer *answer, const Spot ends[END_COUNT])
{
    Task *task = answer->task;
    const bool *given = answer->view->hints.given;
    Spot start = pixel_of(answer, ends[START]), goal = pixel_of(answer, ends[GOAL]);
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

static bool refuse_ends(const Answer *answer)
{
    const PhotoEnds *ends = &answer->attempt->ends;
    const bool *given = answer->view->hints.given;
    Candidates candidates = {.is_listed = true, .count = ends->candidate_count};
    Buffer list = {.task = answer->task};
    for (size_t i = 0; i < candidates.count; i++) {
        Spot pixel = pixel_of(answer, ends->candidates[i]);
        candidates.pixels[i][0] = (uint32_t)pixel.x;
        candidates.pixels[i][1] = (uint32_t)pixel.y;
        buffer_printf(&list, "%s[%.0f, %.0f]", i ? ", " : "There are gaps or marks at ", pixel.x,
                      pixel.y);
    }
    task_report(answer->task,
                FACTS(ERROR_AMBIGUOUS_BODY, .remedy = REMEDY_GIVE_PIXELS,
                      .parameter = given[START] ? "goal_pixel" : "start_pixel",
                      .candidates = &candidates),
                "It is not clear where the maze %s. %s.",
                given[START]  ? "ends"
                : given[GOAL] ? "starts"
                              : "starts and ends",
                candidates.count ? buffer_string(&list) : "No gap or mark shows it");
    for (size_t i = 0; i < ends->choice_count; i++)
        offer_ends(answer, ends->choices[i]);
    return false;
}

/* Copies the route in whole pixels of the posted picture, none twice in a row. */
static bool take_route(const Answer *answer)
{
    Polyline line = answer->attempt->route.path.line, *route = &answer->picture->route;
    *route = (Polyline){task_alloc(answer->task, line.count, sizeof(Spot)), 0};
    for (size_t i = 0; route->spots && i < line.count; i++) {
        Spot pixel = pixel_of(answer, line.spots[i]);
        if (!route->count || spot_distance(pixel, route->spots[route->count - 1]) > 0)
            route->spots[route->count++] = pixel;
    }
    return task_ok(answer->task);
}

static bool give_answer(const Answer *answer, Provenance *provenance, Doubts *doubts)
{
    const Attempt *attempt = answer->attempt;
    const PixelPath *path = &attempt->route.path;
    PostedPicture *picture = answer->picture;
    if (!attempt->has_maze)
        return task_fail(answer->task, ERROR_INVALID_MAZE,
                         "The picture shows no maze: it has no walls with corridors between them. "
                         "If there is one, let it fill the picture, sharp and evenly lit.");
    picture->corridor =
        attempt->crop.maze.corridor * attempt->crop.scale * answer->view->bitmap.shrink;
    if (!attempt->ends.is_clear)
        return refuse_ends(answer);
    for (size_t end = 0; end < END_COUNT; end++)
        if (!path->is_near[end])
            return task_fail_with(answer->task,
                                  FACTS(ERROR_INVALID_ENDPOINT, .remedy = REMEDY_GIVE_PIXELS,
                                        .parameter = end == START ? "start_pixel" : "goal_pixel"),
                                  "The %s is not near any corridor of the maze.",
                                  end == START ? "start" : "goal");
    picture->start = pixel_of(answer, path->at[START]);
    picture->goal = pixel_of(answer, path->at[GOAL]);
    *provenance = (Provenance){
        "photo",
        task_format(answer->task, "%s lines as wall, with corridors about %.0f pixels wide",
                    attempt->light ? "light" : "dark", picture->corridor),
        attempt->ends.sources[START], attempt->ends.sources[GOAL], picture};
    *doubts = gather_doubts(answer);
    return take_route(answer);
}

/* Where walls and corridors are alike, what settles it is which of them has a way through. */
static const Attempt *choose(Attempt attempts[2], View *view)
{
    const double comparable = 0.2;
    Attempt *first = &attempts[0], *second = &attempts[1];
    double score = view->locations[first->light].score;
    if (score <= 0 || !attempt_run(first, view) || has_route(first) ||
        view->locations[second->light].score <= comparable * score)
        return first;
    task_end(&first->task);
    return attempt_run(second, view) && (has_route(second) || !first->has_maze) ? second : first;
}

bool photo_solve(Task *task, const Hints *hints, WallShade shade, PostedPicture *picture,
                 Provenance *provenance, Doubts *doubts)
{
    View view;
    *doubts = (Doubts){0};
    if (!decode_and_locate(task, &picture->image, hints, shade, &view))
        return false;
    Attempt attempts[2] = {{.light = is_likelier_light(&view)},
                           {.light = !is_likelier_light(&view)}};
    task_begin_part(&attempts[0].task, task);
    task_begin_part(&attempts[1].task, task);
    const Attempt *chosen = choose(attempts, &view);
    if (task_ok(&attempts[0].task) && task_ok(&attempts[1].task) &&
        give_answer(&(Answer){task, &view, chosen, picture}, provenance, doubts) &&
        chosen != attempts)
        doubts_add(doubts, chosen->light ? DOUBT_LIGHT_WALLS : DOUBT_DARK_WALLS, (Spot){0, 0});
    task_end_part(&attempts[0].task, task);
    task_end_part(&attempts[1].task, task);
    task_free(task, view.bitmap.colors);
    task_free(task, view.gray.values);
    return task_ok(task);
}
