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
 *   route_search  the likeliest way between them, by `pixel_search`
 *   check/        whether the picture bears that way out
 *
 * `locate` proposes readings, and the other steps are done for each until one passes the check.
 * Most lengths are measured in corridors, meaning the usual width of one, so that the size of the
 * picture does not matter.
 */
#include "read/photo/photo.h"

#include "image/light.h"
#include "image/posted.h"
#include "read/photo/check/route_check.h"
#include "read/photo/color_marks.h"
#include "read/photo/ink_marks.h"
#include "read/photo/route_search.h"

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
    Hints hints;
    Location locations[2];
} View;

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

static bool locate_for_each_shade(Task *task, View *view)
{
    WallShade shade = view->hints.shade;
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
static bool decode_and_locate(Task *task, const Image *image, const Hints *hints, View *view)
{
    *view = (View){0};
    if (!decode(task, image, USUAL_PIXELS, hints, view) || !locate_for_each_shade(task, view))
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

/* One reading of the picture. */
typedef struct {
    const Image *image;
    View *view;
    Crop crop;
    Boundary boundary;
    PhotoAnswer answer;
} Attempt;

static double picture_scale(const Attempt *attempt)
{
    return attempt->crop.scale * attempt->view->bitmap.shrink;
}

/* The whole pixel of the posted picture at a place in the crop. */
static Spot pixel_of(const Attempt *attempt, Spot spot)
{
    Spot in_bitmap = spot_scaled(spot, attempt->crop.scale, attempt->crop.corner);
    return posted_pixel(attempt->image,
                        spot_scaled(in_bitmap, attempt->view->bitmap.shrink, (Spot){0, 0}));
}

static void move_to_picture(const Attempt *attempt, Spot *spots, size_t count)
{
    for (size_t i = 0; i < count; i++)
        spots[i] = pixel_of(attempt, spots[i]);
}

/* Leaves the outcome at PHOTO_NO_MAZE if there is none. */
static bool find_maze(Task *task, Attempt *attempt, const Location *location)
{
    View *view = attempt->view;
    Crop *crop = &attempt->crop;
    Plane walls;
    if (!crop_create(task, &view->bitmap, gray_for(view, attempt->answer.has_light_walls), location,
                     &view->hints, crop) ||
        !color_marks_find(crop, location->corridor / crop->scale, &walls) ||
        !crop_admit_hairlines(crop, walls, location))
        return false;
    if (!crop_shows_maze(crop, walls, location, view->gray) ||
        (!view->hints.shade && crop->maze.wall > THICKEST_WALL * crop->maze.corridor))
        return true;
    attempt->answer.outcome = PHOTO_ENDS_UNCLEAR;
    attempt->answer.corridor = crop->maze.corridor * picture_scale(attempt);
    return ink_marks_find(crop, walls) && outside_find(task, &crop->maze, &attempt->boundary) &&
           photo_ends_find(crop, &attempt->boundary, &attempt->answer.ends);
}

static bool find_route(Attempt *attempt, const Hints *hints)
{
    const Crop *crop = &attempt->crop;
    PhotoAnswer *answer = &attempt->answer;
    Rect box = crop->maze.box;
    Spot first = pixel_of(attempt, (Spot){box.left, box.top});
    Spot last = pixel_of(attempt, (Spot){box.right, box.bottom});
    Claim claim = {.maze = {(int32_t)first.x, (int32_t)first.y, (int32_t)last.x, (int32_t)last.y},
                   answer->corridor,
                   answer->has_light_walls,
                   .has_outside = true};
    for (size_t end = 0; end < END_COUNT; end++)
        claim.mark_radii[end] = marks_clear(crop, answer->ends.at[end]) * picture_scale(attempt);
    if (!route_search(crop, &attempt->boundary, answer->ends.at, &answer->route, &answer->doubt))
        return false;
    if (!answer->doubt.kind)
        photo_ends_judge_route(&answer->ends, polyline_length(answer->route), box);
    if (!answer->ends.is_clear)
        return true;
    answer->doubt.at = pixel_of(attempt, answer->doubt.at);
    move_to_picture(attempt, answer->route.spots, answer->route.count);
    claim.route = answer->route;
    if (!answer->doubt.kind &&
        !route_check(crop->task, &attempt->view->bitmap, hints, &claim, &answer->doubt))
        return false;
    answer->outcome = answer->doubt.kind ? PHOTO_DOUBTED : PHOTO_SOLVED;
    return true;
}

/* A copy in the task, with no pixel twice in a row. */
static Polyline copy_route(Task *task, Polyline line)
{
    Polyline copy = {task_alloc(task, line.count, sizeof(Spot)), 0};
    for (size_t i = 0; copy.spots && i < line.count; i++)
        if (!i || spot_distance(line.spots[i], line.spots[i - 1]) > 0)
            copy.spots[copy.count++] = line.spots[i];
    return copy;
}

/* Replaces the answer if this reading solves the maze, or is the first to find one. */
static bool try_reading(Task *task, Attempt *attempt, const Location *location, const Hints *hints,
                        PhotoAnswer *answer)
{
    Task scratch;
    PhotoAnswer *own = &attempt->answer;
    task_begin_part(&scratch, task);
    if (find_maze(&scratch, attempt, location) && own->ends.is_clear)
        find_route(attempt, hints);
    if (task_ok(&scratch) && (own->outcome == PHOTO_SOLVED || answer->outcome == PHOTO_NO_MAZE)) {
        *answer = *own;
        answer->route = own->outcome == PHOTO_SOLVED ? copy_route(task, own->route) : (Polyline){0};
        move_to_picture(attempt, answer->ends.at, END_COUNT);
        move_to_picture(attempt, answer->ends.candidates, answer->ends.candidate_count);
        for (size_t i = 0; i < answer->ends.choice_count; i++)
            move_to_picture(attempt, answer->ends.choices[i], END_COUNT);
    }
    return task_end_part(&scratch, task);
}

bool photo_solve(Task *task, const Image *image, const Hints *hints, PhotoAnswer *answer)
{
    const double comparable = 0.2;
    View view;
    *answer = (PhotoAnswer){PHOTO_NO_MAZE};
    if (!decode_and_locate(task, image, hints, &view))
        return false;
    bool light = is_likelier_light(&view);
    double least = comparable * view.locations[light].score;
    for (size_t i = 0; i < 2 && answer->outcome != PHOTO_SOLVED; i++, light = !light) {
        Attempt attempt = {image, &view, .answer.has_light_walls = light};
        if (view.locations[light].score > (light ? least : 0) &&
            !try_reading(task, &attempt, &view.locations[light], hints, answer))
            return false;
    }
    task_free(task, view.bitmap.colors);
    task_free(task, view.gray.values);
    return task_ok(task);
}
