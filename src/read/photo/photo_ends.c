/*
 * Every opening in the outer wall and every mark is a candidate for an end, and so is the centre if
 * there is only one opening. Each has a weight, for how strongly it suggests an end; a word, an
 * arrow or a drawing at an opening adds to that opening's. The heaviest are taken, and their
 * colours, arrows, shapes and places say which is the start.
 *
 * The ends are clear only if those are heavy enough, and well ahead of the rest. So a label that
 * points at no opening keeps a weak guess, such as the centre, from being taken.
 */
#include "read/photo/photo_ends.h"

#include "read/photo/ink_marks.h"

#include <stdlib.h>

/* The weights. */
enum {
    ORNAMENT = 2, /* one of many marks that are alike */
    POSSIBLE = 4, /* the bare centre, say: enough to be offered as a choice */
    LABEL = 6,    /* outside, beside the wall, with no opening */
    LEAST_CHOSEN = 8,
    ROOM = 9,
    DARK_MARK = 10,
    PLUG = 12, /* a dark mark in the outer wall, where it may hide an opening */
    NARROW_OPENING = 13,
    LONE_COLOR = 15, /* a coloured mark, in a maze that has two openings */
    OPENING = 20,
    COLORED_MARK = 30,
    GREEN_OR_RED = 10, /* is added */
    CLEAR_LEAD = 5
};

/* More openings than this, and there is no outer wall to speak of. */
#define MOST_OPENINGS 64

typedef struct {
    enum { AT_OPENING, AT_MARK, AT_CENTER } kind;
    Spot at;
    int weight;
    Hue hue;
    bool is_word, is_diamond;
    int arrow; /* 1 if one points in here, -1 if out */
} Candidate;

typedef struct {
    Crop *crop;
    const Boundary *boundary;
    double corridor;
    Buffer list; /* Candidate records; the openings come first */
    size_t opening_count;
} EndFinder;

static Candidate *candidates_of(const EndFinder *finder)
{
    return BUFFER_ITEMS(&finder->list, Candidate);
}

static size_t count_of(const EndFinder *finder)
{
    return BUFFER_COUNT(&finder->list, Candidate);
}

static int weight_of(Hue hue)
{
    return hue == HUE_GRAY ? DARK_MARK
                           : COLORED_MARK + (hue == HUE_GREEN || hue == HUE_RED) * GREEN_OR_RED;
}

static bool is_inside(const EndFinder *finder, Spot spot)
{
    return !finder->boundary->outside.values[plane_index(finder->boundary->outside, spot)];
}

/*
 * A larger mark is an illustration, which may only seem to be inside because it touches the wall.
 */
static bool is_dot_inside(const EndFinder *finder, const Mark *mark)
{
    return rect_extent(mark->box) < 1.6 * (finder->corridor + finder->crop->maze.wall) &&
           is_inside(finder, mark->center);
}

/* A dot within the maze's bounds belongs to no opening that a wall hides from it. */
static bool is_walled_off(const EndFinder *finder, const Mark *mark, Spot opening)
{
    const MazeWalls *maze = &finder->crop->maze;
    if (!mark->hue || !rect_holds(maze->box, mark->box) ||
        rect_extent(mark->box) > 1.6 * finder->corridor)
        return false;
    for (int step = 0, steps = (int)(2 * spot_distance(mark->center, opening)); step < steps;
         step++) {
        Spot at = spot_between(mark->center, opening, (double)step / steps);
        if (rect_distance(mark->box, at) > 0 && maze->walls.values[plane_index(maze->walls, at)])
            return true;
    }
    return false;
}

/* The opening that a mark stands in or before, or `opening_count`. */
static size_t opening_of(const EndFinder *finder, const Mark *mark)
{
    const Opening *openings = BUFFER_ITEMS(&finder->boundary->openings, Opening);
    double reach =
        (is_dot_inside(finder, mark) ? 0.9 : 2.5) * finder->corridor + finder->crop->maze.wall;
    size_t nearest = finder->opening_count;
    for (size_t i = 0; i < finder->opening_count; i++) {
        double distance = rect_distance(mark->box, openings[i].at);
        if (distance < reach && !is_walled_off(finder, mark, openings[i].at)) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* A diamond fills half of its box, and a disc three quarters. */
static bool is_diamond(const Mark *mark)
{
    double extent = rect_extent(mark->box), fill = mark->area / (extent * extent);
    return !mark->is_word && fill > 0.42 && fill < 0.66;
}

/* Before marks are merged, while an arrow is still apart from its word. */
static void note_arrow(const EndFinder *finder, const Mark *mark)
{
    size_t index = opening_of(finder, mark);
    if (index == finder->opening_count)
        return;
    Opening opening = BUFFER_ITEMS(&finder->boundary->openings, Opening)[index];
    double aside = (mark->center.x - opening.at.x) * opening.inward.y -
                   (mark->center.y - opening.at.y) * opening.inward.x;
    if (fabs(aside) < 0.6 * finder->corridor + 0.3 * spot_distance(mark->center, opening.at))
        candidates_of(finder)[index].arrow +=
            mark_points_along(finder->crop, mark, opening.inward) * rect_extent(mark->box);
}

static void add_to_opening(const EndFinder *finder, size_t index, const Mark *mark)
{
    Candidate *opening = &candidates_of(finder)[index];
    int weight = mark->hue ? weight_of(mark->hue) + DARK_MARK : OPENING + DARK_MARK;
    if (weight <= opening->weight)
        return;
    opening->weight = weight;
    opening->hue = mark->hue;
    opening->is_word = mark->is_word;
    opening->is_diamond = is_dot_inside(finder, mark) && is_diamond(mark);
    if (is_dot_inside(finder, mark))
        opening->at = mark->center;
}

/* Whether any of the outside, or of the inside, is this near to a mark. */
static bool is_near(const EndFinder *finder, const Mark *mark, double reach, bool to_outside)
{
    Plane outside = finder->boundary->outside;
    Rect near = rect_grown(mark->box, (int32_t)reach, plane_rect(outside));
    for (int32_t y = near.top; y < near.bottom; y++)
        if (memchr(outside.values + (size_t)y * outside.width + near.left, to_outside,
                   (size_t)(near.right - near.left)))
            return true;
    return false;
}

/* Where a label would lead if the wall before it were open. */
static Spot corridor_beside(const EndFinder *finder, const Mark *mark)
{
    Plane corridors = finder->boundary->corridors;
    Rect near = rect_grown(mark->box, (int32_t)(2 * finder->corridor) + rect_breadth(mark->box),
                           plane_rect(corridors));
    Spot nearest = mark->center;
    double least = INFINITY;
    for (int32_t y = near.top; y < near.bottom; y++) {
        for (int32_t x = near.left; x < near.right; x++) {
            double distance = corridors.values[(size_t)y * corridors.width + (size_t)x]
                                  ? spot_distance(mark->center, (Spot){x, y})
                                  : INFINITY;
            nearest = distance < least ? (Spot){x, y} : nearest;
            least = fmin(least, distance);
        }
    }
    return nearest;
}

/* Of the dots near an opening only the nearest marks it. The next may be a door. */
static bool has_nearer_dot(const EndFinder *finder, const Mark *mark, size_t opening)
{
    Spot at = BUFFER_ITEMS(&finder->boundary->openings, Opening)[opening].at;
    const Mark *marks = BUFFER_ITEMS(&finder->crop->marks, Mark);
    for (size_t i = 0; i < BUFFER_COUNT(&finder->crop->marks, Mark); i++)
        if (spot_distance(marks[i].center, at) < spot_distance(mark->center, at) &&
            4 * marks[i].area > mark->area && is_dot_inside(finder, &marks[i]))
            return true;
    return false;
}

static void add_mark(EndFinder *finder, const Mark *mark)
{
    Candidate candidate = {AT_MARK,   mark->center,  weight_of(mark->hue),
                           mark->hue, mark->is_word, is_diamond(mark)};
    size_t opening = opening_of(finder, mark);
    if (opening < finder->opening_count &&
        !(is_dot_inside(finder, mark) && has_nearer_dot(finder, mark, opening))) {
        add_to_opening(finder, opening, mark);
        return;
    }
    if (!is_inside(finder, mark->center)) {
        if (!is_near(finder, mark, fmax(finder->corridor, rect_breadth(mark->box)), false))
            return;
        candidate.weight = finder->opening_count ? LABEL : POSSIBLE;
        candidate.at = corridor_beside(finder, mark);
    } else if (mark_may_be_wall(finder->crop, mark)) {
        candidate.weight = ORNAMENT;
    } else if (!mark->hue && is_near(finder, mark, 1, true)) {
        candidate.weight = PLUG;
    }
    buffer_append(&finder->list, &candidate, sizeof candidate);
}

static void discount_ornaments(const EndFinder *finder)
{
    size_t alike[HUE_CLEAR + 1] = {0}, colored = 0;
    Candidate *marks = candidates_of(finder) + finder->opening_count;
    size_t count = count_of(finder) - finder->opening_count;
    for (size_t i = 0; i < count; i++) {
        alike[marks[i].hue] += marks[i].weight >= DARK_MARK;
        colored += marks[i].weight >= COLORED_MARK;
    }
    for (Candidate *mark = marks; mark < marks + count; mark++) {
        bool is_central =
            spot_distance(mark->at, finder->boundary->center) < 1.5 * finder->corridor;
        if (mark->weight > ORNAMENT && mark->weight < DARK_MARK)
            continue;
        if (alike[mark->hue] > 2 || mark->weight == ORNAMENT)
            mark->weight = is_central && finder->opening_count == 1 ? POSSIBLE : ORNAMENT;
        /* Beside two like openings, a lone coloured mark is less likely an end than they are. */
        else if (finder->opening_count == 2 && colored == 1 && mark->weight >= COLORED_MARK &&
                 (!candidates_of(finder)[0].hue == !candidates_of(finder)[1].hue))
            mark->weight = LONE_COLOR;
    }
}

static bool list_candidates(EndFinder *finder)
{
    const Boundary *boundary = finder->boundary;
    const Opening *openings = BUFFER_ITEMS(&boundary->openings, Opening);
    finder->opening_count = MIN(BUFFER_COUNT(&boundary->openings, Opening), MOST_OPENINGS);
    for (size_t i = 0; i < finder->opening_count; i++) {
        Candidate opening = {AT_OPENING, openings[i].at,
                             .weight = openings[i].width < 0.65 * finder->corridor ? NARROW_OPENING
                                                                                   : OPENING};
        if (!buffer_append(&finder->list, &opening, sizeof opening))
            return false;
    }
    Crop *crop = finder->crop;
    const Mark *marks = BUFFER_ITEMS(&crop->marks, Mark);
    for (size_t i = 0; i < BUFFER_COUNT(&crop->marks, Mark) && task_continue(crop->task); i++)
        note_arrow(finder, &marks[i]);
    marks_merge(crop);
    for (size_t i = 0; i < BUFFER_COUNT(&crop->marks, Mark) && task_continue(crop->task); i++)
        add_mark(finder, &marks[i]);
    const Mark *drawings = BUFFER_ITEMS(&crop->drawings, Mark);
    for (size_t i = 0; i < BUFFER_COUNT(&crop->drawings, Mark) && task_continue(crop->task); i++)
        if (!is_inside(finder, drawings[i].center))
            add_mark(finder, &drawings[i]);
    if (count_of(finder))
        discount_ornaments(finder);
    Candidate center = {AT_CENTER, boundary->center,
                        .weight = boundary->has_room ? ROOM : POSSIBLE};
    bool is_marked = false;
    for (size_t i = finder->opening_count; i < count_of(finder); i++)
        is_marked |= candidates_of(finder)[i].weight >= DARK_MARK &&
                     spot_distance(candidates_of(finder)[i].at, center.at) < 3 * finder->corridor;
    if (finder->opening_count == 1 && !is_marked)
        buffer_append(&finder->list, &center, sizeof center);
    return task_ok(finder->list.task);
}

/* The candidate at an end that was given cannot be the other end. */
static void drop_nearest(EndFinder *finder, Spot given)
{
    Candidate *list = candidates_of(finder), *nearest = NULL;
    double reach = 3 * (finder->corridor + finder->crop->maze.wall);
    for (size_t i = 0; i < count_of(finder); i++) {
        if (spot_distance(list[i].at, given) < reach) {
            reach = spot_distance(list[i].at, given);
            nearest = &list[i];
        }
    }
    if (nearest) {
        *nearest = list[count_of(finder) - 1];
        finder->list.size -= sizeof(Candidate);
    }
}

/* Ties go by place, so that the order is the same with every C library. */
static int heavier_first(const void *one, const void *other)
{
    const Candidate *a = one, *b = other;
    double order = a->weight != b->weight ? b->weight - a->weight
                   : a->at.y != b->at.y   ? a->at.y - b->at.y
                                          : a->at.x - b->at.x;
    return (order > 0) - (order < 0);
}

/* Above 0 for what looks like a start, and below for a goal. */
static int start_score(const Candidate *candidate)
{
    int arrow = (candidate->arrow > 0) - (candidate->arrow < 0);
    /* A word may be in any colour. */
    return 32 * (candidate->hue == HUE_GREEN) + 8 * arrow -
           4 * (candidate->hue == HUE_RED && !candidate->is_word) - 2 * candidate->is_diamond +
           (candidate->kind == AT_OPENING);
}

static bool comes_first(const Candidate *a, const Candidate *b, double corridor)
{
    if (start_score(a) != start_score(b))
        return start_score(a) > start_score(b);
    double across = b->at.x - a->at.x, down = b->at.y - a->at.y;
    return fabs(down) > corridor + 0.2 * fabs(across) ? down > 0 : across > 0;
}

/*
 * Fills the ends that were not given from the sorted list: with the candidate at `index`, and, if
 * both are missing, with the first one too. An end that was given gets NULL.
 */
static void assign_ends(const EndFinder *finder, size_t index, const Candidate *chosen[END_COUNT])
{
    const bool *given = finder->crop->hints.given;
    const Candidate *first = candidates_of(finder), *other = first + index;
    bool has_given = given[START] || given[GOAL];
    bool other_is_goal = has_given ? given[START] : comes_first(first, other, finder->corridor);
    chosen[other_is_goal ? GOAL : START] = other;
    chosen[other_is_goal ? START : GOAL] = has_given ? NULL : first;
}

static void list_choices(const EndFinder *finder, size_t first, PhotoEnds *ends)
{
    for (size_t i = first; i < count_of(finder) && ends->choice_count < MOST_END_CHOICES; i++) {
        const Candidate *chosen[END_COUNT];
        Spot *choice = ends->choices[ends->choice_count++];
        assign_ends(finder, i, chosen);
        for (size_t end = 0; end < END_COUNT; end++)
            choice[end] = chosen[end] ? chosen[end]->at : ends->at[end];
    }
}

static void choose_ends(const EndFinder *finder, size_t missing, PhotoEnds *ends)
{
    static const EndSource sources[] = {
        [AT_OPENING] = END_FROM_GAP, [AT_MARK] = END_FROM_MARKER, [AT_CENTER] = END_FROM_CENTER};
    const Candidate *list = candidates_of(finder);
    size_t count = count_of(finder);
    for (; ends->candidate_count < MIN(count, MOST_CANDIDATES); ends->candidate_count++)
        ends->candidates[ends->candidate_count] = list[ends->candidate_count].at;
    int last = count >= missing ? list[missing - 1].weight : 0;
    int next = count > missing ? list[missing].weight : 0;
    /* With another level in the picture, a dark mark is as likely a stair. */
    ends->is_clear = last >= (finder->crop->has_second_maze ? NARROW_OPENING : LEAST_CHOSEN) &&
                     last - next >= CLEAR_LEAD;
    list_choices(finder, missing - !ends->is_clear, ends);
    if (!ends->is_clear)
        return;
    ends->has_weak_end =
        last < NARROW_OPENING && list[0].kind == AT_OPENING &&
        spot_distance(list[missing - 1].at, finder->boundary->center) > 2 * finder->corridor;
    const Candidate *winners[END_COUNT];
    assign_ends(finder, missing - 1, winners);
    for (size_t end = 0; end < END_COUNT; end++) {
        const Candidate *winner = winners[end];
        if (!winner)
            continue;
        ends->at[end] = winner->at;
        ends->sources[end] = winner->hue ? END_FROM_MARKER : sources[winner->kind];
    }
}

bool photo_ends_find(Crop *crop, const Boundary *boundary, PhotoEnds *ends)
{
    const Hints *hints = &crop->hints;
    size_t missing = (size_t)!hints->given[START] + !hints->given[GOAL];
    *ends = (PhotoEnds){.is_clear = !missing};
    for (size_t end = 0; end < END_COUNT; end++) {
        ends->at[end] = hints->at[end];
        ends->sources[end] = hints->given[end] ? END_FROM_QUERY : END_NOT_FOUND;
    }
    if (!missing) {
        marks_merge(crop);
        return true;
    }
    EndFinder finder = {crop, boundary, crop->maze.corridor, .list.task = crop->task};
    if (!marks_add_blots(crop) || !list_candidates(&finder))
        return false;
    if (missing == 1)
        drop_nearest(&finder, hints->at[hints->given[GOAL]]);
    if (count_of(&finder))
        qsort(candidates_of(&finder), count_of(&finder), sizeof(Candidate), heavier_first);
    choose_ends(&finder, missing, ends);
    return true;
}

void photo_ends_judge_route(PhotoEnds *ends, double length, Rect maze)
{
    if (!ends->has_weak_end || length >= 0.8 * rect_extent(maze))
        return;
    ends->is_clear = false;
    memmove(ends->choices[1], ends->choices[0], (MOST_END_CHOICES - 1) * sizeof ends->choices[0]);
    memcpy(ends->choices[0], ends->at, sizeof ends->at);
    ends->choice_count = MIN(ends->choice_count + 1, MOST_END_CHOICES);
}
