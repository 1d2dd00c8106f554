/* Every door and sign is a candidate, with a weight. The heaviest win, unless there is a tie. */
#include "read/photo/photo_ends.h"

#include "read/photo/ink_marks.h"

#include <stdlib.h>

enum {
    ORNAMENT = 4,    /* one of many signs that are alike */
    SIGN_BESIDE = 5, /* coloured, outside, with no door */
    UNMARKED_CENTER = 6,
    ROOM = 8,
    DARK_SIGN = 10,
    NARROW_DOOR = 12,
    RIVAL = 15, /* from this weight up, a loser is worth a warning */
    DOOR = 20,
    COLORED_SIGN = 30,
    GREEN_OR_RED = 10 /* is added */
};

/* More doors than this, and there is no outer wall to speak of. */
#define MOST_DOORS 64

typedef struct {
    enum { AT_DOOR, AT_SIGN, AT_CENTER } kind;
    Spot at;
    int weight;
    Hue hue;
    int arrow; /* 1 if one points in here, -1 if out */
} Candidate;

typedef struct {
    const Closeup *closeup;
    const Hull *hull;
    double corridor;
    Buffer list; /* Candidate records; the doors come first */
    size_t door_count;
} Ballot;

static Candidate *candidates_of(const Ballot *ballot)
{
    return BUFFER_ITEMS(&ballot->list, Candidate);
}

static size_t count_of(const Ballot *ballot)
{
    return BUFFER_COUNT(&ballot->list, Candidate);
}

static int weight_of(Hue hue)
{
    return hue == HUE_GRAY ? DARK_SIGN
                           : COLORED_SIGN + (hue == HUE_GREEN || hue == HUE_RED) * GREEN_OR_RED;
}

static bool is_inside(const Ballot *ballot, Spot spot)
{
    return !ballot->hull->outside.values[plane_index(ballot->hull->outside, spot)];
}

/* A larger one is a picture, which may only seem to be inside because it touches the wall. */
static bool is_dot_inside(const Ballot *ballot, const Sign *sign)
{
    return rect_extent(sign->box) < 1.6 * ballot->corridor && is_inside(ballot, sign->center);
}

/* The door that a sign stands in or before, or `door_count`. */
static size_t door_of(const Ballot *ballot, const Sign *sign)
{
    const HullDoor *doors = BUFFER_ITEMS(&ballot->hull->doors, HullDoor);
    double reach =
        (is_dot_inside(ballot, sign) ? 0.9 : 2.5) * ballot->corridor + ballot->closeup->maze.wall;
    size_t nearest = ballot->door_count;
    for (size_t i = 0; i < ballot->door_count; i++) {
        double distance = rect_distance(sign->box, doors[i].at);
        if (distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

static void add_to_door(const Ballot *ballot, size_t index, const Sign *sign)
{
    Candidate *door = &candidates_of(ballot)[index];
    int weight = sign->hue ? weight_of(sign->hue) + DARK_SIGN : DOOR + DARK_SIGN;
    if (!door->arrow)
        door->arrow = sign_points(ballot->closeup, sign,
                                  BUFFER_ITEMS(&ballot->hull->doors, HullDoor)[index].inward);
    if (weight <= door->weight)
        return;
    door->weight = weight;
    door->hue = sign->hue;
    if (sign->hue && !door->arrow && is_dot_inside(ballot, sign))
        door->at = sign->center;
}

static bool is_beside(const Ballot *ballot, const Sign *sign)
{
    enum { WAYS = 16 };
    double reach = rect_extent(sign->box) / 2.0 + ballot->corridor;
    for (int way = 0; way < WAYS; way++)
        if (is_inside(ballot, spot_toward(sign->center, 2 * M_PI * way / WAYS, reach)))
            return true;
    return false;
}

static void add_sign(Ballot *ballot, const Sign *sign)
{
    Candidate candidate = {AT_SIGN, sign->center, weight_of(sign->hue), sign->hue, 0};
    if (!is_inside(ballot, sign->center)) {
        if (!sign->hue || !is_beside(ballot, sign))
            return;
        candidate.weight = SIGN_BESIDE;
    } else if (sign_may_be_wall(ballot->closeup, sign)) {
        candidate.weight = ORNAMENT;
    }
    buffer_append(&ballot->list, &candidate, sizeof candidate);
}

static void discount_ornaments(const Ballot *ballot)
{
    size_t alike[HUE_CLEAR + 1] = {0}, colored = 0;
    Candidate *signs = candidates_of(ballot) + ballot->door_count;
    size_t count = count_of(ballot) - ballot->door_count;
    for (size_t i = 0; i < count; i++) {
        alike[signs[i].hue] += signs[i].weight >= DARK_SIGN;
        colored += signs[i].weight >= COLORED_SIGN;
    }
    for (Candidate *sign = signs; sign < signs + count; sign++) {
        bool is_central = spot_distance(sign->at, ballot->hull->center) < 1.5 * ballot->corridor;
        if (alike[sign->hue] > 2 || sign->weight == ORNAMENT)
            sign->weight = is_central ? MIN(sign->weight, DARK_SIGN) + 1 : ORNAMENT;
        /* Two doors make a pair, and one sign does not. */
        else if (ballot->door_count == 2 && colored == 1 && sign->weight >= COLORED_SIGN &&
                 (!candidates_of(ballot)[0].hue == !candidates_of(ballot)[1].hue))
            sign->weight = RIVAL;
    }
}

static bool nominate(Ballot *ballot)
{
    const Hull *hull = ballot->hull;
    const HullDoor *doors = BUFFER_ITEMS(&hull->doors, HullDoor);
    ballot->door_count = MIN(BUFFER_COUNT(&hull->doors, HullDoor), MOST_DOORS);
    for (size_t i = 0; i < ballot->door_count; i++) {
        Candidate door = {AT_DOOR, doors[i].at,
                          .weight = doors[i].width < 0.65 * ballot->corridor ? NARROW_DOOR : DOOR};
        if (!buffer_append(&ballot->list, &door, sizeof door))
            return false;
    }
    const Sign *signs = BUFFER_ITEMS(&ballot->closeup->signs, Sign);
    for (size_t i = 0;
         i < BUFFER_COUNT(&ballot->closeup->signs, Sign) && task_continue(ballot->list.task); i++) {
        size_t door = door_of(ballot, &signs[i]);
        if (door < ballot->door_count)
            add_to_door(ballot, door, &signs[i]);
        else
            add_sign(ballot, &signs[i]);
    }
    if (count_of(ballot))
        discount_ornaments(ballot);
    Candidate center = {AT_CENTER, hull->center, .weight = hull->has_room ? ROOM : UNMARKED_CENTER};
    if (ballot->door_count == 1)
        buffer_append(&ballot->list, &center, sizeof center);
    return task_ok(ballot->list.task);
}

/* An end that was given accounts for the candidate that it lies at. */
static void withdraw_nearest(Ballot *ballot, Spot given)
{
    Candidate *list = candidates_of(ballot), *nearest = NULL;
    double reach = 3 * (ballot->corridor + ballot->closeup->maze.wall);
    for (size_t i = 0; i < count_of(ballot); i++) {
        if (spot_distance(list[i].at, given) < reach) {
            reach = spot_distance(list[i].at, given);
            nearest = &list[i];
        }
    }
    if (nearest) {
        *nearest = list[count_of(ballot) - 1];
        ballot->list.size -= sizeof(Candidate);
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
static int startliness(const Candidate *candidate)
{
    return 16 * (candidate->hue == HUE_GREEN) + 4 * candidate->arrow -
           2 * (candidate->hue == HUE_RED) + (candidate->kind == AT_DOOR);
}

static bool comes_first(const Candidate *a, const Candidate *b, double corridor)
{
    if (startliness(a) != startliness(b))
        return startliness(a) > startliness(b);
    double across = b->at.x - a->at.x, down = b->at.y - a->at.y;
    return fabs(down) > corridor + 0.2 * fabs(across) ? down > 0 : across > 0;
}

/*
 * Fills the ends that were not given from the sorted list: with the candidate at `index`, and, if
 * both are missing, with the first one too. An end that was given gets NULL.
 */
static void assign_ends(const Ballot *ballot, size_t index, const Candidate *chosen[END_COUNT])
{
    const bool *given = ballot->closeup->hints.given;
    const Candidate *first = candidates_of(ballot), *other = first + index;
    bool has_given = given[START] || given[GOAL];
    bool other_is_goal = has_given ? given[START] : comes_first(first, other, ballot->corridor);
    chosen[other_is_goal ? GOAL : START] = other;
    chosen[other_is_goal ? START : GOAL] = has_given ? NULL : first;
}

static void list_choices(const Ballot *ballot, size_t missing, Ends *ends)
{
    for (size_t i = missing - 1; i < count_of(ballot) && ends->choice_count < MOST_END_CHOICES;
         i++) {
        const Candidate *chosen[END_COUNT];
        Spot *choice = ends->choices[ends->choice_count++];
        assign_ends(ballot, i, chosen);
        for (size_t end = 0; end < END_COUNT; end++)
            choice[end] = chosen[end] ? chosen[end]->at : ends->at[end];
    }
}

static void elect(const Ballot *ballot, size_t missing, Ends *ends)
{
    static const EndSource sources[] = {
        [AT_DOOR] = END_FROM_GAP, [AT_SIGN] = END_FROM_MARKER, [AT_CENTER] = END_FROM_CENTER};
    const Candidate *list = candidates_of(ballot);
    size_t count = count_of(ballot);
    for (; ends->candidate_count < MIN(count, MOST_CANDIDATES); ends->candidate_count++)
        ends->candidates[ends->candidate_count] = list[ends->candidate_count].at;
    ends->is_clear = count >= missing && list[missing - 1].weight > ORNAMENT &&
                     (count == missing || list[missing].weight < list[missing - 1].weight);
    if (!ends->is_clear) {
        list_choices(ballot, missing, ends);
        return;
    }
    ends->has_rival = count > missing &&
                      (list[missing].weight >= RIVAL ||
                       list[missing].weight + DARK_SIGN / 4 > list[missing - 1].weight) &&
                      list[missing].kind != AT_CENTER;
    ends->rival = list[MIN(missing, count - 1)].at;
    const Candidate *winners[END_COUNT];
    assign_ends(ballot, missing - 1, winners);
    for (size_t end = 0; end < END_COUNT; end++) {
        const Candidate *winner = winners[end];
        if (!winner)
            continue;
        ends->at[end] = winner->at;
        ends->sources[end] = winner->hue ? END_FROM_MARKER : sources[winner->kind];
        ends->center_is_guessed |= winner->kind == AT_CENTER;
    }
}

bool ends_find(Closeup *closeup, const Hull *hull, Ends *ends)
{
    const Hints *hints = &closeup->hints;
    size_t missing = (size_t)!hints->given[START] + !hints->given[GOAL];
    *ends = (Ends){.is_clear = !missing};
    for (size_t end = 0; end < END_COUNT; end++) {
        ends->at[end] = hints->at[end];
        ends->sources[end] = hints->given[end] ? END_FROM_QUERY : END_NOT_FOUND;
    }
    if (missing && !signs_add_blots(closeup))
        return false;
    signs_merge(closeup);
    if (!missing)
        return true;
    Ballot ballot = {closeup, hull, closeup->maze.corridor, .list.task = closeup->task};
    if (!nominate(&ballot))
        return false;
    if (missing == 1)
        withdraw_nearest(&ballot, hints->at[hints->given[GOAL]]);
    if (count_of(&ballot))
        qsort(candidates_of(&ballot), count_of(&ballot), sizeof(Candidate), heavier_first);
    elect(&ballot, missing, ends);
    return true;
}
