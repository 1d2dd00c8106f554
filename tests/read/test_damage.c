/*
 * A maze is written in one of many styles, and one row of it is damaged as people damage files.
 * A search of this file's own, over the tiles before they are written, then says what the reply
 * may be. No warning excuses a wrong answer.
 *
 * - An answer has the marked ends where they stand, and the least steps between the ends that it
 *   reports, in the maze as it was meant.
 * - If one end has lost its marker, the answer says which, with a notice.
 * - A refusal gives the reason that fits the damage, and the damaged line.
 */
#include "base/buffer.h"
#include "base/random.h"
#include "support/reading.h"

#include <stdlib.h>

enum { LARGEST = 13, WIDEST = LARGEST + 1, NO_PATH = -1 };

typedef struct {
    int x, y; /* x is -1 for a marker that is not there */
} Place;

typedef struct {
    int width, height;               /* the width is that of the longest row */
    char tiles[LARGEST][WIDEST + 1]; /* rows of '#', ' ', 'S', 'G' and a stray '?' */
} Sample;

typedef struct {
    const char *wall, *floor, *start, *goal;
    const char *above, *before, *between, *after, *below;
} Style;

static const Style styles[] = {
    {"#", " ", "S", "G", "", "", "", "", ""},
    {"#", "-", "A", "B", "", "", "", "", ""},
    {"%", " ", "P", ".", "", "", "", "", ""},
    {"0", " ", "X", "Y", "", "", "", "", ""},
    {"X", ".", "s", "e", "My maze\n", "", " ", "", ""},
    {"██", "  ", "S ", "E ", "", "  ", "", "", ""},
    {"\x1B[47m \x1B[0m", " ", "\x1B[42m \x1B[0m", "\x1B[41m \x1B[0m", "", "", "", "", ""},
    {"1", "0", "2", "3", "", "", ",", "", ""},
    {"1", "0", "S", "E", "", "", "", "", ""},
    {"1", "", "S", "F", "", "", ";", "", ""},
    {"100", "   ", "  S", "  G", "", "", " ", "", ""},
    {"0", "1", "S", "G", "1 = open, 0 = wall\n", "", " ", "", ""},
    {"0", "1", "2", "3", "int m[][] = { // 0 is a wall\n", "{", ", ", "},", "};"},
    {"1", "0", "2", "3", "", "{", ",", "},", ""},
    {"2", "0", "S", "G", "Open 0\n", "", ",", "", ""},
    {"255", "0", "2", "3", "#include <stdio.h>\n", "{", ", ", "},", "int main(void) { return 0; }"},
    {"+", ".", "S", "E", "9 9 -4\n", "", "", "", ""},
    {"#", " ", "S", "E", "maze = \"\"\"\n", "", "", "", "\"\"\""},
    {"#", " ", "S", "E", "", "\"", "", "\\n\"", ""},
    {"#", ".", "S", "G", "{“grid”: [\n", "“", "", "”,", "],}"},
};

typedef enum {
    INTACT,
    ROW_CUT_SHORT,
    TILE_LOST,
    TILE_DOUBLED,
    START_LOST,
    GOAL_LOST,
    STRAY_SIGN,
    DAMAGE_COUNT
} Damage;

typedef struct {
    const Style *style;
    Damage damage;
    Place at; /* of the damage */
    Sample meant, damaged;
} Case;

static Sample sample_of(Random *random)
{
    unsigned columns = 3 + random_below(random, 4), rows = 3 + random_below(random, 4);
    unsigned seed = random_below(random, 1000000);
    const cJSON *made = reply_document(
        api_get("/maze?w=%u&h=%u&seed=%u&braid=30&start=random&goal=random&encoding=tiles", columns,
                rows, seed));
    Sample sample = {(int)json_number(made, "width"), (int)json_number(made, "height")};
    for (int y = 0; y < sample.height; y++)
        for (int x = 0; x < sample.width; x++)
            sample.tiles[y][x] = json_number(made, test_format("grid.%d.%d", y, x)) > 0 ? '#' : ' ';
    sample.tiles[(int)json_number(made, "start.1")][(int)json_number(made, "start.0")] = 'S';
    sample.tiles[(int)json_number(made, "goal.1")][(int)json_number(made, "goal.0")] = 'G';
    return sample;
}

static Place find(const Sample *sample, char marker)
{
    for (int y = 0; y < sample->height; y++) {
        const char *found = strchr(sample->tiles[y], marker);
        if (found)
            return (Place){(int)(found - sample->tiles[y]), y};
    }
    return (Place){-1, -1};
}

/* X and Y do not say which is the start, so the first in reading order is. */
static bool has_unordered_ends(const Style *style)
{
    return strcmp(style->start, "X") == 0;
}

static void put_start_first(Sample *sample)
{
    Place start = find(sample, 'S'), goal = find(sample, 'G');
    if (goal.y * WIDEST + goal.x > start.y * WIDEST + start.x)
        return;
    sample->tiles[start.y][start.x] = 'G';
    sample->tiles[goal.y][goal.x] = 'S';
}

static Case case_of(const Sample *meant, const Style *style, Damage damage, Random *random)
{
    Case c = {style, damage, .meant = *meant};
    if (has_unordered_ends(style))
        put_start_first(&c.meant);
    c.damaged = c.meant;
    c.at.y = (int)random_below(random, (uint32_t)meant->height);
    c.at.x = 1 + (int)random_below(random, (uint32_t)meant->width - 1);
    if (damage == START_LOST || damage == GOAL_LOST)
        c.at = find(&c.meant, damage == START_LOST ? 'S' : 'G');
    char *tile = &c.damaged.tiles[c.at.y][c.at.x];
    if (damage == ROW_CUT_SHORT)
        memset(tile, '\0', strlen(tile));
    else if (damage == TILE_LOST)
        memmove(tile, tile + 1, strlen(tile));
    else if (damage == TILE_DOUBLED)
        memmove(tile, tile - 1, strlen(tile) + 1);
    else if (damage != INTACT)
        *tile = damage == STRAY_SIGN ? '?' : ' ';
    c.damaged.width += damage == TILE_DOUBLED;
    return c;
}

static Text written(const Sample *sample, const Style *style, const char *line_break)
{
    Buffer text = {.task = test_task()};
    buffer_put(&text, style->above);
    for (int y = 0; y < sample->height; y++) {
        for (const char *tile = sample->tiles[y]; *tile; tile++) {
            buffer_put(&text, tile == sample->tiles[y] ? style->before : style->between);
            /* A stray sign is as wide as a marker, so that it shifts nothing. */
            if (*tile == '?' && !strchr(style->start, '\x1B'))
                buffer_printf(&text, "%*s", (int)strlen(style->start) - 1, "");
            buffer_put(&text, *tile == '#'   ? style->wall
                              : *tile == ' ' ? style->floor
                              : *tile == 'S' ? style->start
                              : *tile == 'G' ? style->goal
                                             : "?");
        }
        buffer_printf(&text, "%s%s", style->after, line_break);
    }
    buffer_put(&text, style->below);
    return buffer_text(&text);
}

/* Beyond the end of a short row is floor, and so is a stray sign. */
static bool is_floor(const Sample *sample, Place at)
{
    return at.x >= 0 && at.y >= 0 && at.x < sample->width && at.y < sample->height &&
           sample->tiles[at.y][at.x] != '#';
}

/* By breadth-first search. Both places are floor. */
static int least_steps(const Sample *sample, Place start, Place goal)
{
    static const Place moves[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int steps[LARGEST][WIDEST] = {{0}}; /* from 1, so that 0 is not reached */
    Place queue[LARGEST * WIDEST] = {start};
    steps[start.y][start.x] = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        for (size_t i = 0; i < COUNT_OF(moves); i++) {
            Place at = queue[head], next = {at.x + moves[i].x, at.y + moves[i].y};
            if (!is_floor(sample, next) || steps[next.y][next.x])
                continue;
            steps[next.y][next.x] = steps[at.y][at.x] + 1;
            queue[tail++] = next;
        }
    }
    return steps[goal.y][goal.x] - 1;
}

static Place place_in(const cJSON *answer, const char *name)
{
    const cJSON *point = json_find(answer, name);
    return (Place){(int)json_number(point, "0"), (int)json_number(point, "1")};
}

/* Whether the reported end is on one of its markers or, if it has none, on any floor. */
static bool is_end(const Sample *sample, Place at, char marker)
{
    return is_floor(sample, at) &&
           (sample->tiles[at.y][at.x] == marker || find(sample, marker).x < 0);
}

static bool is_right_for(const Sample *sample, const cJSON *answer)
{
    Place start = place_in(answer, "start"), goal = place_in(answer, "goal");
    if (!is_end(sample, start, 'S') || !is_end(sample, goal, 'G'))
        return false;
    /* A doubled G is two goals, of which the nearer wins. */
    int least = least_steps(sample, start, goal);
    for (Place other = {0, goal.y}; other.x < sample->width; other.x++)
        if (sample->tiles[other.y][other.x] == 'G')
            least = MIN(least, least_steps(sample, start, other));
    const cJSON *steps = json_find(answer, "solution.steps");
    return (steps ? steps->valueint : NO_PATH) == least;
}

static bool has_blank_floor(const Style *style)
{
    return !text_trim(text_of(style->floor)).size;
}

static bool changes_length(Damage damage)
{
    return damage == ROW_CUT_SHORT || damage == TILE_LOST || damage == TILE_DOUBLED;
}

/* The end that has lost its marker: "start", "goal", or "" for neither or both. */
static const char *lost_end(const Case *c)
{
    bool has_start = find(&c->damaged, 'S').x >= 0, has_goal = find(&c->damaged, 'G').x >= 0;
    return has_start == has_goal ? "" : has_start ? "goal" : "start";
}

static bool member_is(const cJSON *object, const char *name, const char *value)
{
    return json_find(object, name) && strcmp(json_string(object, name), value) == 0;
}

/* NULL if there is nothing wrong with it. */
static const char *fault_of_answer(const Case *c, const cJSON *answer)
{
    const cJSON *unmarked = notice_in(answer, "end_unmarked");
    bool as_meant = is_right_for(&c->meant, answer);
    /* A stray sign in a marker's place serves as that marker. */
    bool needs_notice = *lost_end(c) && !(c->damage == STRAY_SIGN && as_meant && !unmarked);
    if (needs_notice ? !member_is(unmarked, "parameter", lost_end(c)) : unmarked != NULL)
        return "end_unmarked is missing or misplaced";
    int notices = cJSON_GetArraySize(json_find(answer, "notices"));
    if (c->damage == INTACT &&
        notices != has_unordered_ends(c->style) + (notice_in(answer, "legend_followed") != NULL))
        return "a whole maze draws a warning";
    /* Without a marker it is a sound maze too, and so is a blank row that was cut off with one. */
    bool is_other_maze = needs_notice && (!changes_length(c->damage) || has_blank_floor(c->style));
    return as_meant || (is_other_maze && is_right_for(&c->damaged, answer)) ? NULL
                                                                            : "the answer is wrong";
}

static bool blames_row(const Case *c, const cJSON *problem, int y)
{
    /* What a style has above the maze is one line. */
    return json_find(problem, "line") &&
           json_number(problem, "line") == y + 1 + (*c->style->above != '\0');
}

/* Whether the problem names the sign that is written so, in the row of that marker. */
static bool blames_sign(const Case *c, const cJSON *problem, const char *sign, char marker)
{
    return (member_is(problem, "reason", "symbol_unknown") ||
            member_is(problem, "reason", "value_not_a_tile")) &&
           member_is(problem, "value", test_format("'%s'", sign)) &&
           blames_row(c, problem, find(&c->damaged, marker).y);
}

static bool fits_stray_sign(const Case *c, const cJSON *problem)
{
    bool is_code = strcmp(c->style->before, "{") == 0;
    return is_code ? member_is(problem, "code", "malformed_body") && blames_row(c, problem, c->at.y)
                   : blames_sign(c, problem, "?", '?');
}

static bool fits_changed_length(const Case *c, const cJSON *problem)
{
    bool has_two_starts = strstr(c->damaged.tiles[c->at.y], "SS");
    return blames_row(c, problem, c->at.y) &&
           (member_is(problem, "reason", "ragged") ||
            (has_two_starts && member_is(problem, "reason", "several_starts")));
}

static const char *fault_of_refusal(const Case *c, const cJSON *problem)
{
    /* X and Y are the ends only while they are the two signs that appear once. */
    bool pair_is_broken = *lost_end(c) || c->damage == STRAY_SIGN ||
                          strstr(c->damaged.tiles[c->at.y], "SS") ||
                          strstr(c->damaged.tiles[c->at.y], "GG");
    if (has_unordered_ends(c->style) && pair_is_broken &&
        (blames_sign(c, problem, "X", 'S') || blames_sign(c, problem, "Y", 'G')))
        return NULL;
    /* A line of numbers may give the end that has no marker. */
    if (*lost_end(c) && member_is(problem, "reason", "ends_unclear") && c->style->above[0] == '9')
        return NULL;
    bool fits = c->damage == STRAY_SIGN
                    ? fits_stray_sign(c, problem)
                    : changes_length(c->damage) && fits_changed_length(c, problem);
    return fits ? NULL : "the refusal does not fit the damage";
}

Test(damage, gives_the_right_answer_or_names_the_fault)
{
    enum { ROUNDS = 40 };
    Random random = {13};
    unsigned replies[DAMAGE_COUNT] = {0}, refusals[DAMAGE_COUNT] = {0};
    for (unsigned round = 0; round < ROUNDS; round++) {
        Sample meant = sample_of(&random);
        for (size_t i = 0; i < COUNT_OF(styles) * DAMAGE_COUNT; i++) {
            Case c =
                case_of(&meant, &styles[i / DAMAGE_COUNT], (Damage)(i % DAMAGE_COUNT), &random);
            Text body = written(&c.damaged, c.style, round % 2 ? "\r\n" : "\n");
            Reply reply = api_post(body, "/solve?grid=false");
            const char *fault = reply.status == 200   ? fault_of_answer(&c, reply_json(reply))
                                : reply.status == 422 ? fault_of_refusal(&c, reply_json(reply))
                                                      : "the status is wrong";
            cr_expect_null(fault, "%s: style %zu, damage %d at [%d, %d]:\n%.*s\n%.900s", fault,
                           i / DAMAGE_COUNT, c.damage, c.at.x, c.at.y, (int)body.size, body.data,
                           reply.body);
            replies[c.damage]++;
            refusals[c.damage] += reply.status != 200;
        }
    }
    for (Damage damage = INTACT; damage < DAMAGE_COUNT; damage++)
        cr_log_info("damage %d: %u of %u refused", damage, refusals[damage], replies[damage]);
    cr_expect_eq(refusals[INTACT], 0);
    cr_expect_lt(5 * refusals[START_LOST], replies[START_LOST]);
}
