/*
 * A missing end comes from the first of these that gives it:
 *
 *   1. a note that names it, if its numbers fall on floor in only one way of counting;
 *   2. the gap nearest to a word such as "Start" beside the maze;
 *   3. signs of no known meaning, if there is just one for each missing end;
 *   4. gaps in the outer wall, if there is one for each, or if only the goal is missing;
 *   5. the top left and bottom right corners, or the tiles just inside them.
 *
 * The corners are only a custom. They are not taken while the body holds anything else that could
 * be an end: then every likely pair is listed, for the user to choose from.
 */
#include "read/ends/guess.h"

#include <stdlib.h>

/* Places that could be ends. Only the first few are kept. */
typedef struct {
    Point at[MOST_CHOICES];
    size_t count;
} Places;

static void add_place(Places *places, Point at)
{
    if (places->count++ < COUNT_OF(places->at))
        places->at[places->count - 1] = at;
}

/* Only the first goals are compared, which keeps a border full of them from costing too much. */
static bool is_at(const EndClues *clues, size_t end, Point at)
{
    enum { MOST_COMPARED = 64 };
    for (size_t i = 0; clues->known[end] && i < MIN(clues->known_count[end], MOST_COMPARED); i++)
        if (point_equals(clues->known[end][i], at))
            return true;
    return false;
}

static bool is_taken(const EndClues *clues, Point at)
{
    return is_at(clues, START, at) || is_at(clues, GOAL, at);
}

static size_t count_missing(const EndClues *clues)
{
    return (size_t)!clues->known[START] + !clues->known[GOAL];
}

/* An end that is written just outside the wall takes the gap beside it, too. */
static bool is_beside_outer_end(const EndClues *clues, Point at)
{
    enum { REACH = 2 };
    for (size_t end = START; end <= GOAL; end++) {
        const Point *known = clues->known[end];
        if (known && steps_between(*known, at) <= REACH && !border_contains(clues->border, *known))
            return true;
    }
    return false;
}

bool ends_take_gap(const EndClues *clues, const GapTile *first, size_t *width)
{
    const Buffer *gaps = &clues->border->gaps;
    const GapTile *end = BUFFER_ITEMS(gaps, GapTile) + BUFFER_COUNT(gaps, GapTile), *tile = first;
    bool taken = false;
    do
        taken |= is_taken(clues, tile->at) || is_beside_outer_end(clues, tile->at);
    while (++tile < end && !tile->is_first);
    *width = (size_t)(tile - first);
    return taken;
}

static Places free_gaps(const EndClues *clues)
{
    const GapTile *tiles = BUFFER_ITEMS(&clues->border->gaps, GapTile);
    size_t count = BUFFER_COUNT(&clues->border->gaps, GapTile);
    Places places = {0};
    for (size_t i = 0, width = 0; i < count && places.count <= MOST_CHOICES; i += width)
        if (!ends_take_gap(clues, &tiles[i], &width))
            for (size_t j = i; j < i + width; j++)
                if (tiles[j].is_middle)
                    add_place(&places, tiles[j].at);
    return places;
}

/* Gives one or two places to the missing ends, in reading order. */
static EndPair pair_of(const EndClues *clues, Point first, Point second, EndSource source)
{
    bool in_order = first.y != second.y ? first.y < second.y : first.x <= second.x;
    EndPair pair = {{in_order ? first : second, in_order ? second : first}, {source, source}};
    for (size_t end = START; end <= GOAL; end++) {
        if (clues->known[end]) {
            pair.at[end] = *clues->known[end];
            pair.from[end] = END_NOT_FOUND;
        }
    }
    return pair;
}

/* If a known end lies in the corner that is usual for the other, the two corners swap. */
static EndPair corner_pair(const EndClues *clues)
{
    const Point *corners = clues->border->corners;
    EndPair pair = pair_of(clues, corners[0], corners[1], clues->border->corner_source);
    if (is_at(clues, GOAL, corners[0]) && !clues->known[START])
        pair.at[START] = corners[1];
    if (is_at(clues, START, corners[1]) && !clues->known[GOAL])
        pair.at[GOAL] = corners[0];
    return pair;
}

static bool is_on_floor(const EndClues *clues, EndPair pair)
{
    return !clues->tiles || (view_is_floor(clues->tiles, pair.at[START]) &&
                             view_is_floor(clues->tiles, pair.at[GOAL]));
}

/* Lists a pair that the ends may be, if it is new and could be walked between. */
static void add_pair(EndGuess *guess, const EndClues *clues, EndPair pair)
{
    for (size_t i = 0; i < guess->count; i++)
        if (point_equals(guess->pairs[i].at[START], pair.at[START]) &&
            point_equals(guess->pairs[i].at[GOAL], pair.at[GOAL]))
            return;
    if (guess->count < COUNT_OF(guess->pairs) && is_on_floor(clues, pair) &&
        !point_equals(pair.at[START], pair.at[GOAL]))
        guess->pairs[guess->count++] = pair;
}

static void add_pairs(EndGuess *guess, const EndClues *clues, const Places *places,
                      EndSource source)
{
    const Point *at = places->at, *corners = clues->border->corners;
    size_t count = MIN(places->count, COUNT_OF(places->at));
    for (size_t i = 0; i < count; i++) {
        if (count_missing(clues) == 1)
            add_pair(guess, clues, pair_of(clues, at[i], at[i], source));
        for (size_t j = i + 1; count_missing(clues) == 2 && j < count; j++)
            add_pair(guess, clues, pair_of(clues, at[i], at[j], source));
    }
    for (size_t i = 0; count == 1 && count_missing(clues) == 2 && i < 2; i++)
        add_pair(guess, clues, pair_of(clues, at[0], corners[i], source));
}

static bool trail_leads_to(const EndClues *clues, EndPair pair)
{
    enum { REACH = 1 }; /* the end itself may be left blank */
    bool has_trail = false, met[2] = {clues->known[START], clues->known[GOAL]};
    for (size_t index = 0; index < clues->sign_count; index++) {
        const ReadSign *sign = &clues->signs[index];
        has_trail |= sign->kind == SIGN_TRAIL;
        for (size_t end = START; end <= GOAL; end++)
            met[end] |= sign->kind == SIGN_TRAIL && steps_between(sign->at, pair.at[end]) <= REACH;
    }
    return !has_trail || (met[START] && met[GOAL]);
}

/* Whether each gap is only the doorway of one of these ends. */
static bool gaps_lead_to(const Places *gaps, EndPair pair)
{
    size_t doorways = 0;
    for (size_t i = 0; i < MIN(gaps->count, COUNT_OF(gaps->at)); i++)
        doorways += MIN(steps_between(gaps->at[i], pair.at[START]),
                        steps_between(gaps->at[i], pair.at[GOAL])) <= 1;
    return doorways == gaps->count;
}

static EndsDoubt doubt_corners(const EndClues *clues, const Places *signs, const Places *gaps,
                               EndPair corners)
{
    const Border *border = clues->border;
    if (!trail_leads_to(clues, corners))
        return ENDS_OFF_TRAIL;
    if (signs->count)
        return ENDS_AT_SIGN;
    if (border->is_wall && !border->corners_are_open && !gaps_lead_to(gaps, corners))
        return ENDS_AT_GAPS;
    return clues->known_count[GOAL] > 1 && is_at(clues, GOAL, corners.at[START]) ? ENDS_COINCIDE
                                                                                 : ENDS_CLEAR;
}

static EndGuess guess_from_maze(const EndClues *clues)
{
    const Border *border = clues->border;
    size_t missing = count_missing(clues);
    EndGuess guess = {.pairs = {corner_pair(clues)}, .count = 1};
    if (!missing)
        return guess;
    Places signs = {0}, gaps = free_gaps(clues);
    bool are_lone = true;
    for (size_t index = 0; index < clues->sign_count; index++) {
        const ReadSign *sign = &clues->signs[index];
        if (sign->kind <= SIGN_SPARE && !is_taken(clues, sign->at)) {
            add_place(&signs, sign->at);
            are_lone &= sign->kind == SIGN_LONE;
            guess.unused = guess.unused ? guess.unused : sign;
        }
    }
    EndPair at_signs = pair_of(clues, signs.at[0], signs.at[missing - 1], END_FROM_MARKER);
    bool fits_signs = are_lone && signs.count == missing;
    /* One stray piece of punctuation has no better claim than a gap that nothing explains. */
    bool may_be_slip = fits_signs && missing == 1 && border->is_wall && guess.unused->glyph > ' ' &&
                       guess.unused->glyph < 0x80 && !is_letter((char)guess.unused->glyph);
    if (fits_signs && (!may_be_slip || gaps_lead_to(&gaps, at_signs)))
        return (EndGuess){.pairs = {at_signs}, .count = 1};

    EndPair likeliest = guess.pairs[0];
    guess.leaves_by_any_gap = !border->corners_are_open && 3 * border->open <= border->length &&
                              gaps.count > 1 && clues->known[START] && !signs.count;
    if (guess.leaves_by_any_gap ||
        (!border->corners_are_open && gaps.count == missing && !fits_signs))
        guess.pairs[0] = likeliest = pair_of(clues, gaps.at[0], gaps.at[missing - 1], END_FROM_GAP);
    else
        guess.doubt = doubt_corners(clues, &signs, &gaps, likeliest);
    if (border->has_margin && !guess.doubt && missing == 2)
        guess.doubt = ENDS_IN_MARGIN;
    if (!guess.doubt)
        return guess;

    guess.count = 0;
    if (signs.count == 1 && gaps.count == 1 && missing == 2)
        add_place(&signs, gaps.at[0]);
    add_pairs(&guess, clues, &signs, END_FROM_MARKER);
    if (border->is_wall)
        add_pairs(&guess, clues, &gaps, END_FROM_GAP);
    add_pair(&guess, clues, likeliest);
    if (border->has_margin) {
        Point far = {clues->tiles->width - 1, clues->tiles->height - 1};
        add_pair(&guess, clues, pair_of(clues, (Point){0, 0}, far, END_FROM_CORNER));
    }
    return guess;
}

/* Guesses on with some of the missing ends fixed, where `from` is not END_NOT_FOUND. */
static EndGuess guess_beside(const EndClues *clues, const EndPair *fixed)
{
    EndClues more = *clues;
    for (size_t end = START; end <= GOAL; end++) {
        more.known[end] = fixed->from[end] ? &fixed->at[end] : more.known[end];
        more.known_count[end] += fixed->from[end] != END_NOT_FOUND;
    }
    EndGuess guess = guess_from_maze(&more);
    for (size_t i = 0; i < guess.count; i++)
        for (size_t end = START; end <= GOAL; end++)
            guess.pairs[i].from[end] = MAX(guess.pairs[i].from[end], fixed->from[end]);
    return guess;
}

/* A word may be well along the wall from its gap, but it is on the same side of the maze. */
static int64_t distance_from_label(const Border *border, Point label, Point gap)
{
    enum { ACROSS_WALL = 8 };
    bool is_beside = label.y >= border->first.y && label.y <= border->last.y;
    return steps_between(label, gap) +
           ACROSS_WALL * llabs(is_beside ? (int64_t)label.x - gap.x : (int64_t)label.y - gap.y);
}

static EndPair gaps_at_labels(const EndClues *clues)
{
    const Border *border = clues->border;
    const GapTile *tiles = BUFFER_ITEMS(&border->gaps, GapTile);
    EndPair pair = {0};
    for (size_t index = 0; index < clues->sign_count; index++) {
        const ReadSign *sign = &clues->signs[index];
        size_t end = sign->glyph == 'S' ? START : GOAL;
        int64_t least = INT64_MAX;
        if (sign->kind != SIGN_LABEL || clues->known[end] || pair.from[end])
            continue;
        for (size_t i = 0; i < BUFFER_COUNT(&border->gaps, GapTile); i++) {
            int64_t away = distance_from_label(border, sign->at, tiles[i].at);
            if (tiles[i].is_middle && away < least && !is_taken(clues, tiles[i].at)) {
                least = away;
                pair.at[end] = tiles[i].at;
                pair.from[end] = END_FROM_GAP;
            }
        }
    }
    return pair.from[START] && pair.from[GOAL] && point_equals(pair.at[START], pair.at[GOAL])
               ? (EndPair){0}
               : pair;
}

/* Tries the noted numbers with the row first and the column first, counted from 0 and from 1. */
static EndGuess guess_from_notes(const EndClues *clues)
{
    const NotedPoints *noted = clues->noted;
    EndGuess guess = {ENDS_IN_NOTE};
    bool is_whole = noted->is_named;
    for (int32_t way = 0; way < (noted->counts_from_zero ? 2 : 4); way++) {
        EndPair fixed = {0};
        for (size_t end = START; end <= GOAL; end++) {
            const int32_t *numbers = noted->numbers[end];
            size_t row = way % 2 && !noted->is_ordered[end];
            if (!clues->known[end] && noted->is_given[end]) {
                fixed.at[end] = (Point){numbers[!row] - way / 2, numbers[row] - way / 2};
                fixed.from[end] = END_FROM_FIELD;
            }
        }
        EndGuess rest = guess_beside(clues, &fixed);
        is_whole &= (fixed.from[START] || fixed.from[GOAL]) && !rest.leaves_by_any_gap;
        if (!rest.doubt)
            add_pair(&guess, clues, rest.pairs[0]);
    }
    if (is_whole && guess.count == 1)
        guess.doubt = ENDS_CLEAR;
    return guess;
}

EndGuess ends_guess(const EndClues *clues)
{
    const NotedPoints *noted = clues->noted;
    EndPair labelled = gaps_at_labels(clues);
    EndGuess guess = guess_beside(clues, &labelled);
    /* A note that only repeats what a marker says is no reason for doubt. */
    bool adds = !noted->is_given[START] && !noted->is_given[GOAL];
    for (size_t end = START; end <= GOAL; end++)
        adds |= noted->is_given[end] && !clues->known[end];
    if (!count_missing(clues) || !noted->note.size || !adds)
        return guess;
    /* Bare numbers may be anything, so they stand only in the way of the corners. */
    const EndSource *from = guess.pairs[0].from;
    bool is_shown =
        !guess.doubt && !end_source_is_corner(from[START]) && !end_source_is_corner(from[GOAL]);
    if (is_shown && !noted->is_named)
        return guess;
    EndGuess from_notes = guess_from_notes(clues);
    if (!from_notes.doubt || guess.doubt)
        return from_notes;
    /* Numbers that can only mean what the maze itself suggests agree with it. */
    bool has_reading = from_notes.count > 0 && noted->is_given[START] && noted->is_given[GOAL];
    add_pair(&from_notes, clues, guess.pairs[0]);
    return has_reading && from_notes.count == 1 ? guess : from_notes;
}
