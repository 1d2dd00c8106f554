/*
 * A maze is written in one of many styles, and damaged as people damage files. The reply must then
 * be the right answer, a refusal, or carry a warning. Undamaged, it must be the right answer.
 */
#include "base/buffer.h"
#include "base/random.h"
#include "support/reading.h"

enum { LARGEST = 13 };

typedef struct {
    unsigned width, height;
    char tiles[LARGEST][LARGEST + 2]; /* rows of '#', ' ', 'S' and 'G' */
    double steps;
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

static Sample sample_of(Random *random)
{
    unsigned columns = 3 + random_below(random, 4), rows = 3 + random_below(random, 4);
    unsigned seed = random_below(random, 1000000);
    Reply made =
        api_get("/maze?w=%u&h=%u&seed=%u&braid=30&start=random&goal=random", columns, rows, seed);
    const cJSON *solved = reply_document(api_post(reply_text(made), "/solve?encoding=tiles"));
    Sample sample = {2 * columns + 1, 2 * rows + 1, .steps = json_number(solved, "solution.steps")};
    const char *tiles = read_as_tiles(reply_text(made), "");
    for (size_t y = 0; y < sample.height; y++)
        memcpy(sample.tiles[y], tiles + y * (sample.width + 1), sample.width);
    return sample;
}

static void inflict(Sample *sample, Damage damage, Random *random)
{
    char *row = sample->tiles[random_below(random, sample->height)];
    size_t x = 1 + random_below(random, sample->width - 1);
    if (damage == ROW_CUT_SHORT)
        row[x] = '\0';
    else if (damage == TILE_LOST)
        memmove(row + x, row + x + 1, sample->width - x);
    else if (damage == TILE_DOUBLED)
        memmove(row + x, row + x - 1, sample->width - x + 2);
    else if (damage == STRAY_SIGN)
        row[x] = '?';
    for (size_t y = 0; y < sample->height && (damage == START_LOST || damage == GOAL_LOST); y++) {
        char *marker = strchr(sample->tiles[y], damage == START_LOST ? 'S' : 'G');
        if (marker)
            *marker = ' ';
    }
}

static Text written(const Sample *sample, const Style *style, const char *line_break)
{
    Buffer text = {.task = test_task()};
    buffer_put(&text, style->above);
    for (size_t y = 0; y < sample->height; y++) {
        for (const char *tile = sample->tiles[y]; *tile; tile++) {
            buffer_put(&text, tile == sample->tiles[y] ? style->before : style->between);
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

Test(damage, is_never_misread_in_silence)
{
    enum { ROUNDS = 40 };
    Random random = {13};
    for (unsigned round = 0; round < ROUNDS; round++) {
        Sample whole = sample_of(&random);
        for (size_t i = 0; i < COUNT_OF(styles) * DAMAGE_COUNT; i++) {
            Sample sample = whole;
            Damage damage = (Damage)(i % DAMAGE_COUNT);
            inflict(&sample, damage, &random);
            Text body = written(&sample, &styles[i / DAMAGE_COUNT], round % 2 ? "\r\n" : "\n");
            Reply reply = api_post(body, "/solve?grid=false");
            const cJSON *answer = reply_json(reply), *steps = json_find(answer, "solution.steps");
            bool right = steps && steps->valuedouble == whole.steps;
            bool said = reply.status == 422 || json_find(answer, "warnings");
            cr_expect(right || (said && damage != INTACT), "damage %d:\n%.*s\n%.600s", damage,
                      (int)body.size, body.data, reply.body);
        }
    }
}
