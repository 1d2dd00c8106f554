/*
 * Each of the commonest symbols is proposed as the wall, and so are a few sets of them. trial.c
 * gives every proposal its doubt. The checks that take a pass over the tiles are made only while
 * they could change the outcome, and there are never more than MOST_TRIALS, so the work is linear.
 *
 * What the query or the format states is the only proposal, and is not doubted.
 */
#include "read/sheet/legend/choose.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/wall_list.h"

static void propose(Ranking *ranking, const bool is_wall[SYMBOL_COUNT], bool is_stated)
{
    Task *task = ranking->evidence.sheet->reading->task;
    for (size_t i = 0; i < ranking->count; i++)
        if (memcmp(ranking->trials[i]->legend.is_wall, is_wall, SYMBOL_COUNT) == 0)
            return;
    Trial *trial = task_continue(task) ? task_alloc(task, 1, sizeof *trial) : NULL;
    if (trial) {
        trial_check_walls(trial, &ranking->evidence, is_wall, is_stated);
        ranking->trials[ranking->count++] = trial;
    }
}

static void propose_one(Ranking *ranking, unsigned symbol)
{
    bool is_wall[SYMBOL_COUNT + 1] = {false};
    is_wall[symbol] = true;
    propose(ranking, is_wall, false);
}

/* A rare symbol is more likely a marker, and is the wall only if nothing else could be. */
static bool may_be_wall(const Sheet *sheet, unsigned symbol)
{
    size_t common = 0;
    FOR_EACH_SYMBOL (other, sheet)
        common += sheet_typed(sheet, other) > 2;
    if (symbol == SYMBOL_BLANK || symbol == SYMBOL_OTHER)
        return false;
    if (sheet->counts[symbol] > 2)
        return true;
    bool is_digit_marker =
        symbol == 2 || symbol == 3 || (symbol <= 9 && sheet->counts[symbol] == 1);
    bool is_stray = sheet->glyphs[symbol] == U'∞' && sheet->counts[0] && sheet->counts[1];
    return (glyph_rank(sheet->glyphs[symbol], TEXT(SOLID_GLYPHS)) && !is_stray) ||
           (common < 2 && !is_digit_marker && !glyph_is_marker(sheet->glyphs[symbol]));
}

static void propose_commonest(Ranking *ranking, const uint32_t counts[SYMBOL_COUNT], size_t most)
{
    const Sheet *sheet = ranking->evidence.sheet;
    bool is_taken[SYMBOL_COUNT] = {false};
    FOR_EACH_SYMBOL (symbol, sheet)
        is_taken[symbol] = !may_be_wall(sheet, symbol);
    for (size_t i = 0; i < most; i++) {
        unsigned best = NO_SYMBOL;
        FOR_EACH_SYMBOL (symbol, sheet)
            if (!is_taken[symbol] && counts[symbol] > (best == NO_SYMBOL ? 0 : counts[best]))
                best = symbol;
        if (best == NO_SYMBOL)
            return;
        is_taken[best] = true;
        propose_one(ranking, best);
    }
}

/* The pieces of a drawn line are one kind of wall, if several of them make up the border. */
static void propose_lines(Ranking *ranking)
{
    const Evidence *evidence = &ranking->evidence;
    const Sheet *sheet = evidence->sheet;
    bool is_wall[SYMBOL_COUNT] = {false};
    uint64_t on_border = 0, length = evidence->border_length, kinds = 0;
    FOR_EACH_SYMBOL (symbol, sheet) {
        uint32_t glyph = sheet->glyphs[symbol];
        bool is_line = glyph_is_box_line(glyph) || glyph_rank(glyph, TEXT("+-|"));
        if (glyph == '+' && 4 * (uint64_t)evidence->on_border[symbol] > 3 * length)
            return;
        kinds += is_line;
        on_border += is_line ? evidence->on_border[symbol] : 0;
        is_wall[symbol] = is_line || glyph_rank(glyph, TEXT(SOLID_GLYPHS));
    }
    if (kinds > 1 && 2 * on_border > length)
        propose(ranking, is_wall, false);
}

static void propose_all(Ranking *ranking)
{
    const Evidence *evidence = &ranking->evidence;
    const Sheet *sheet = evidence->sheet;
    bool is_wall[SYMBOL_COUNT] = {false}, is_stated = sheet->reading->options->wall.size;
    size_t claimed = 0;
    FOR_EACH_SYMBOL (symbol, sheet) {
        is_wall[symbol] = is_stated ? wall_list_names(sheet, symbol)
                                    : evidence->claims.roles[symbol] == ROLE_WALL;
        claimed += is_wall[symbol];
    }
    if (is_stated || (claimed && !sheet->one_is_wall))
        propose(ranking, is_wall, is_stated);
    if (is_stated)
        return;
    propose_one(ranking, evidence->is_numeric ? 1 : NO_SYMBOL);
    if (sheet->one_is_wall && evidence->is_numeric)
        return;
    if (evidence->is_numeric)
        propose_one(ranking, 0);
    propose_lines(ranking);
    propose_commonest(ranking, evidence->on_border, 1);
    propose_commonest(ranking, sheet->counts, 4);
}

static void sort_by_doubt(Ranking *ranking)
{
    for (size_t i = 1; i < ranking->count; i++) {
        for (size_t j = i; j > 0 && ranking->trials[j]->doubt < ranking->trials[j - 1]->doubt;
             j--) {
            Trial *moved = ranking->trials[j];
            ranking->trials[j] = ranking->trials[j - 1];
            ranking->trials[j - 1] = moved;
        }
    }
}

bool ranking_allows_costs(const Ranking *ranking)
{
    const Sheet *sheet = ranking->evidence.sheet;
    size_t costs = 0;
    double value = 0;
    FOR_EACH_SYMBOL (symbol, sheet) {
        bool is_marker = symbol != SYMBOL_BLANK && sheet->counts[symbol] == 1;
        if (sheet_value_of(sheet, symbol, &value))
            costs += value > 0;
        else if (!is_marker && sheet->glyphs[symbol] != U'∞')
            return false;
    }
    return ranking->evidence.is_numeric && costs > 1 && !sheet->one_is_wall &&
           !sheet->reading->options->wall.size;
}

/* Two readings give one answer if neither has a path between the same ends. */
static bool agree(const Trial *a, const Trial *b)
{
    const Point *first = a->ends.pairs[0].at, *second = b->ends.pairs[0].at;
    return a->path == PATH_NONE && b->path == PATH_NONE &&
           point_equals(first[START], second[START]) && point_equals(first[GOAL], second[GOAL]);
}

static bool has_walls(const Trial *trial)
{
    return legend_find(&trial->legend, ROLE_WALL) != NO_SYMBOL;
}

/* By how much the best-looking of the other walls looks better than this one. */
static int looks_behind(const Ranking *ranking, const Trial *trial)
{
    int behind = INT16_MIN;
    for (size_t i = 0; i < ranking->count; i++)
        if (ranking->trials[i] != trial && has_walls(ranking->trials[i]))
            behind = MAX(behind, trial->prior - ranking->trials[i]->prior);
    return behind;
}

/*
 * The corridors round the edge of a maze with no outer wall look like one. So a wall that looks
 * worse than another keeps its credit only if it holds a single floor.
 */
static int credit_at_stake(const Ranking *ranking, const Trial *trial)
{
    return looks_behind(ranking, trial) >= CLEAR_LEAD ? trial->credit : 0;
}

/* In a small grid, or with many gaps, those corridors can pass even for the usual wall. */
static bool may_be_corridors(const Trial *trial)
{
    enum { LONGEST_BY_CHANCE = 48 };
    const Border *border = &trial->border;
    return border->is_wall && border->gap_count > 0 && !border->corners_are_open &&
           !trial->marked.ends[START].points.size && !trial->marked.ends[GOAL].points.size &&
           (border->length <= LONGEST_BY_CHANCE || trial->ends.doubt);
}

/* The doubt from which another reading cannot match this one, whatever its floor shows. */
static int limit_of(const Ranking *ranking, const Trial *trial)
{
    int credit = may_be_corridors(trial) ? trial->credit : credit_at_stake(ranking, trial);
    return trial->doubt + MOST_DOUBT_OF_FLOOR + credit + CLEAR_LEAD;
}

static void check_floor(const Ranking *ranking, Trial *trial)
{
    trial_check_floor(trial);
    trial->doubt += trial->is_in_pieces ? credit_at_stake(ranking, trial) : 0;
}

static void run_checks(Ranking *ranking)
{
    int limit = INT16_MAX;
    sort_by_doubt(ranking);
    for (size_t i = 0; i < ranking->count && ranking->trials[i]->doubt < limit; i++) {
        trial_check_symbols(ranking->trials[i]);
        limit = MIN(limit, limit_of(ranking, ranking->trials[i]));
    }
    sort_by_doubt(ranking);
    if (!task_ok(ranking->evidence.sheet->reading->task))
        return;
    /* A rival's floor is often in small pieces, which is quick to see and ends its chances. */
    Trial *first = ranking->trials[0];
    bool has_rival = looks_behind(ranking, first) > -CLEAR_LEAD;
    for (size_t i = 1; i < ranking->count && ranking->trials[i]->doubt < limit; i++) {
        if (has_walls(ranking->trials[i])) {
            check_floor(ranking, ranking->trials[i]);
            has_rival |= ranking->trials[i]->doubt < limit_of(ranking, first);
        }
    }
    int before = first->doubt;
    if (has_rival && has_walls(first))
        check_floor(ranking, first);
    /* A floor with no walls is joined whatever was meant, so that gains it nothing. */
    for (size_t i = 1; i < ranking->count; i++)
        ranking->trials[i]->doubt +=
            has_walls(ranking->trials[i]) ? 0 : MAX(first->doubt - before, 0);
    sort_by_doubt(ranking);
}

/*
 * Whether the best reading's lead over a rival rests on an outer wall that may be none, or on its
 * having none where the rival has one, or has the only path.
 */
static bool lead_is_unsafe(const Trial *best, const Trial *rival)
{
    int behind = rival->prior - best->prior;
    if (!has_walls(rival) || rival->has_ends_in_wall || rival->legend.floor == NO_SYMBOL ||
        legend_find(&rival->legend, ROLE_UNKNOWN) != NO_SYMBOL)
        return false;
    bool is_by_custom = best->legend.is_wall[1] && best->prior == best->looks;
    if (best->path == PATH_NONE && rival->path == PATH_FOUND && !best->border.is_wall &&
        !is_by_custom)
        return behind < 3 * CLEAR_LEAD;
    if (may_be_corridors(best) && (best->is_in_pieces || best->border.gap_count == 1))
        return behind < 2 * CLEAR_LEAD && rival->path == PATH_FOUND;
    return behind < CLEAR_LEAD &&
           (best->border.is_wall ? best->is_in_pieces
                                 : rival->border.is_wall && rival->border.gap_count <= USUAL_DOORS);
}

static bool may_be_costs(const Ranking *ranking, const Trial *best)
{
    const Sheet *sheet = ranking->evidence.sheet;
    unsigned wall = legend_find(&best->legend, ROLE_WALL);
    return !sheet->counts[0] && ranking_allows_costs(ranking) &&
           (best->doubt + CLEAR_LEAD > DOUBT_OF_COSTS || best->credit < CLEAR_LEAD ||
            (wall != NO_SYMBOL && sheet->glyphs[wall] == U'∞'));
}

Ranking *ranking_make(Sheet *sheet)
{
    Task *task = sheet->reading->task;
    Ranking *ranking = task_zalloc(task, 1, sizeof *ranking);
    if (!ranking)
        return NULL;
    evidence_gather(sheet, &ranking->evidence);
    propose_all(ranking);
    run_checks(ranking);
    if (!task_ok(task))
        return NULL;
    const Trial *best = ranking->leader = ranking->trials[0];
    bool is_empty =
        !has_walls(best) && best->legend.floor == NO_SYMBOL && !ranking->evidence.is_numeric;
    ranking->is_unlike_maze =
        !best->legend.is_stated && (is_empty || best->looks - best->credit > MOST_FOR_LOOKS);
    ranking->is_clear = !ranking->is_unlike_maze && !may_be_costs(ranking, best);
    for (size_t i = 1; i < ranking->count; i++) {
        Trial *rival = ranking->trials[i];
        bool is_near = rival->doubt < best->doubt + CLEAR_LEAD;
        ranking->is_clear &= agree(best, rival) || (!is_near && !lead_is_unsafe(best, rival));
        if (is_near && rival->prior < ranking->leader->prior && has_walls(rival))
            ranking->leader = rival;
    }
    return ranking;
}
