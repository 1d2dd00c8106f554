#include "read/sheet/legend/refusals.h"

#include "read/ends/find_ends.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/wall_list.h"

/* A value of `wall`, and what would come of it. */
typedef struct {
    Choice choice;
    EndGuess ends; /* those that would have to be given with it */
} Offer;

/* False if `wall` cannot name these symbols, or if that would leave no ends on floor. */
static bool try_offer(const Ranking *ranking, const bool is_wall[SYMBOL_COUNT], Offer *offer)
{
    const Sheet *sheet = ranking->evidence.sheet;
    Trial *trial = task_alloc(sheet->reading->task, 1, sizeof *trial);
    offer->choice = wall_list_choice(sheet, is_wall);
    if (!trial || !*offer->choice.query || sheet->reading->options->wall.size)
        return false;
    trial_check_walls(trial, &ranking->evidence, is_wall, true);
    trial_check_symbols(trial);
    offer->ends = trial->ends;
    unsigned start = legend_find(&trial->legend, ROLE_START);
    if (trial->ends.doubt)
        offer->ends.count = MIN(offer->ends.count, 2);
    else if (start != NO_SYMBOL && sheet->counts[start] > 1 &&
             !reading_has_end(sheet->reading, START))
        offer->ends.pairs[0] = (EndPair){{trial->ends.pairs[0].at[START]}, {END_FROM_MARKER}};
    else
        offer->ends.count = 0;
    return !trial->has_ends_in_wall && (!trial->ends.doubt || trial->ends.count);
}

/* They are worked out before the failure is reported, since a failed task allocates nothing. */
typedef struct {
    Offer at[MOST_CHOICES];
    size_t count;
} Offers;

static void add_offer(Offers *offers, const Ranking *ranking, const bool is_wall[SYMBOL_COUNT])
{
    for (size_t i = 0; i < offers->count; i++)
        if (strcmp(offers->at[i].choice.query,
                   wall_list_choice(ranking->evidence.sheet, is_wall).query) == 0)
            return;
    if (offers->count < MOST_CHOICES)
        offers->count += try_offer(ranking, is_wall, &offers->at[offers->count]);
}

/* A reading that makes floor of the solid characters would lead through every wall. */
static void add_trials(Offers *offers, const Ranking *ranking)
{
    enum { FAR_BEHIND = 5 * CLEAR_LEAD };
    const Sheet *sheet = ranking->evidence.sheet;
    for (size_t i = 0; i < ranking->count; i++) {
        const Legend *legend = &ranking->trials[i]->legend;
        bool is_sound = ranking->trials[i]->doubt < ranking->trials[0]->doubt + FAR_BEHIND &&
                        (legend_find(legend, ROLE_WALL) != NO_SYMBOL || legend->floor == 1);
        FOR_EACH_SYMBOL (symbol, sheet)
            is_sound &= legend->is_wall[symbol] || sheet->counts[symbol] == 1 ||
                        !glyph_rank(sheet->glyphs[symbol], TEXT(SOLID_GLYPHS));
        if (is_sound && (!ranking->trials[i]->marked.task || ranking->is_unlike_maze ||
                         legend_find(legend, ROLE_UNKNOWN) == NO_SYMBOL))
            add_offer(offers, ranking, legend->is_wall);
    }
}

static void offer_costs(const Ranking *ranking)
{
    if (ranking_allows_costs(ranking))
        task_offer(ranking->evidence.sheet->reading->task, "costs=values",
                   "Read the numbers as the costs of steps.");
}

static bool make_offers(const Ranking *ranking, const Offers *offers, bool costs_first)
{
    const Reading *reading = ranking->evidence.sheet->reading;
    if (costs_first)
        offer_costs(ranking);
    /* A reading that leaves the ends in doubt takes several choices, so it comes after the rest. */
    for (size_t i = 0; i < 2 * offers->count; i++) {
        const Offer *offer = &offers->at[i % offers->count];
        if ((offer->ends.count > 0) == (i >= offers->count))
            ends_offer(reading, &offer->ends, offer->choice.query, offer->choice.detail);
        if (i + 1 == offers->count && !costs_first)
            offer_costs(ranking);
    }
    if (!offers->count && !costs_first)
        offer_costs(ranking);
    return false;
}

static bool refuse_prose(const Ranking *ranking)
{
    const Sheet *sheet = ranking->evidence.sheet;
    return reading_fail_with(
        sheet->reading, BUFFER_ITEMS(&sheet->rows, SheetRow)->where,
        FACTS(ERROR_AMBIGUOUS_BODY, .remedy = REMEDY_NAME_WALLS, .parameter = "wall",
              .reason = "no_wall_symbol"),
        "The body does not look like a maze: no character stands out as the wall.");
}

/* The rarest is the likeliest to be a slip. */
static unsigned rarest_unknown(const Legend *legend, unsigned unknown[2], size_t *count)
{
    const uint32_t *counts = legend->evidence->sheet->counts;
    unsigned rarest = legend_find(legend, ROLE_UNKNOWN);
    FOR_EACH_UNKNOWN (symbol, legend) {
        uint32_t glyph = legend->evidence->sheet->glyphs[symbol];
        bool is_likelier = counts[symbol] == counts[rarest] && !glyph_is_letter(glyph) &&
                           glyph_is_letter(legend->evidence->sheet->glyphs[rarest]);
        rarest = counts[symbol] < counts[rarest] || is_likelier ? symbol : rarest;
        if ((*count)++ < 2)
            unknown[*count - 1] = symbol;
    }
    return rarest;
}

static void report_unexplained(const Ranking *ranking, unsigned symbol, bool are_costs)
{
    const Sheet *sheet = ranking->evidence.sheet;
    Point at = sheet_point(sheet, sheet_find(sheet, symbol, 0));
    const char *where = sheet->first_uses[symbol][0];
    Excerpt name = sheet_name(sheet, symbol);
    if (symbol == SYMBOL_BLANK)
        reading_fail_with(
            sheet->reading, where,
            FACTS(ERROR_INVALID_MAZE, .reason = "value_not_a_tile", .point = POSITION(at.x, at.y)),
            "The value at [%d, %d] is missing. Fill it in, or remove the empty column.", at.x,
            at.y);
    else if (!ranking->evidence.is_numeric)
        reading_fail_with(sheet->reading, where,
                          FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "wall",
                                .reason = "symbol_unknown", .value = name.text,
                                .point = POSITION(at.x, at.y)),
                          "It is not clear whether %s is wall or floor. List all the wall "
                          "characters with wall=; the others will be floor.",
                          name.text);
    else
        reading_fail_with(
            sheet->reading, where,
            FACTS(ERROR_INVALID_MAZE, .parameter = are_costs ? "costs" : "wall",
                  .reason = "value_not_a_tile", .value = name.text, .point = POSITION(at.x, at.y)),
            "The value %s at [%d, %d] is not a tile: it is neither the wall, the floor "
            "nor a marker such as S and G, or 2 and 3. If the numbers are costs, add "
            "costs=values; if they are kinds of tile, list the walls with wall=.",
            name.text, at.x, at.y);
}

bool refuse_unexplained(Ranking *ranking)
{
    enum { MANY = 4 };
    const Trial *leader = ranking->leader;
    const Sheet *sheet = ranking->evidence.sheet;
    unsigned unknown[2];
    size_t count = 0;
    unsigned symbol = rarest_unknown(&leader->legend, unknown, &count);
    if (!ranking->evidence.is_numeric && count > MANY && !leader->border.is_wall)
        return refuse_prose(ranking);
    /* A bit for each unknown symbol that is wall. None comes first, as most lie on the floor. */
    Offers offers = {0};
    for (unsigned walls = 0; count <= COUNT_OF(unknown) && walls < 1U << count; walls++) {
        bool is_wall[SYMBOL_COUNT], has_any = false;
        for (unsigned other = 0; other < SYMBOL_COUNT; other++) {
            is_wall[other] = leader->legend.is_wall[other] && sheet->counts[other];
            for (unsigned i = 0; i < count; i++)
                is_wall[other] |= other == unknown[i] && walls >> i & 1;
            has_any |= is_wall[other];
        }
        if (has_any && symbol != SYMBOL_BLANK)
            add_offer(&offers, ranking, is_wall);
    }
    if (symbol != SYMBOL_BLANK && !ranking->is_clear)
        add_trials(&offers, ranking);
    bool are_costs = ranking_allows_costs(ranking) && (count > 1 || !sheet->counts[0]) &&
                     leader->credit < CLEAR_LEAD;
    report_unexplained(ranking, symbol, are_costs);
    return make_offers(ranking, &offers, are_costs);
}

bool refuse_unclear(Ranking *ranking)
{
    const Sheet *sheet = ranking->evidence.sheet;
    Offers offers = {0};
    add_trials(&offers, ranking);
    if (ranking->is_unlike_maze)
        return refuse_prose(ranking) || make_offers(ranking, &offers, false);
    Buffer names = {.task = sheet->reading->task};
    for (size_t i = 0, named = 0; i < ranking->count && named < 2; i++) {
        Choice choice = wall_list_choice(sheet, ranking->trials[i]->legend.is_wall);
        if (*choice.query)
            buffer_printf(&names, "%s%s", named++ ? " or " : "", choice.query);
    }
    reading_fail_with(
        sheet->reading, BUFFER_ITEMS(&sheet->rows, SheetRow)->where,
        FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "wall", .reason = "wall_unclear"),
        "The maze can be read in more than one way, and the answer depends on it. Say "
        "which is wall, as with %s%s.",
        names.size ? buffer_string(&names) : "wall=",
        ranking_allows_costs(ranking) ? "; or, for costs, add costs=values" : "");
    return make_offers(ranking, &offers, false);
}

bool refuse_end_in_wall(Ranking *ranking)
{
    Reading *reading = ranking->evidence.sheet->reading;
    Offers offers = {0};
    add_trials(&offers, ranking);
    if (!offers.count && !ranking->is_clear)
        return refuse_unclear(ranking);
    const char *advice = "";
    if (offers.count)
        advice =
            task_format(reading->task, "; or, if walls and floor are the other way round, add %s",
                        offers.at[0].choice.query);
    legend_mark(&ranking->leader->legend, reading);
    return advice && ends_complete(reading, &ranking->leader->border) &&
           (ends_check(reading, advice) || make_offers(ranking, &offers, false));
}
