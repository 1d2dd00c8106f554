/*
 * Whole mazes, in grids where nothing says which value is wall. A search of this file's own gives
 * the answer. The reply must have it, or be a refusal of whose choices one has it.
 */
#include "base/random.h"
#include "support/api.h"

#include <criterion/criterion.h>

enum { LARGEST = 15, NO_PATH = -1 };

typedef struct {
    int width, height;
    bool is_wall[LARGEST][LARGEST];
    int ends[2][2]; /* x and y of the start and the goal */
} Field;

static int least_steps(const Field *field)
{
    int steps[LARGEST][LARGEST] = {{0}}, queue[LARGEST * LARGEST][2], count = 1;
    memcpy(queue[0], field->ends[0], sizeof queue[0]);
    steps[queue[0][1]][queue[0][0]] = 1;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < 4; side++) {
            int x = queue[i][0] + (side == 0) - (side == 1),
                y = queue[i][1] + (side == 2) - (side == 3);
            if (x < 0 || y < 0 || x >= field->width || y >= field->height || field->is_wall[y][x] ||
                steps[y][x])
                continue;
            steps[y][x] = steps[queue[i][1]][queue[i][0]] + 1;
            queue[count][0] = x;
            queue[count++][1] = y;
        }
    }
    return steps[field->ends[1][1]][field->ends[1][0]] - 1;
}

/* Obstacles with no outer wall, to be crossed from corner to corner, as in an exercise. */
static Field obstacles(Random *random)
{
    Field field = {0};
    field.width = field.height = 5 + (int)random_below(random, 6);
    field.ends[1][0] = field.ends[1][1] = field.width - 1;
    for (int y = 0; y < field.height; y++)
        for (int x = 0; x < field.width; x++)
            field.is_wall[y][x] = random_below(random, 100) < 35;
    field.is_wall[0][0] = field.is_wall[field.height - 1][field.width - 1] = false;
    return field;
}

static Field solvable_obstacles(Random *random)
{
    for (;;) {
        Field field = obstacles(random);
        if (least_steps(&field) != NO_PATH)
            return field;
    }
}

/* `margin` is 1 to leave the outer wall off. */
static Field carved(Random *random, int margin)
{
    unsigned columns = 3 + random_below(random, 5), rows = 3 + random_below(random, 5);
    unsigned seed = random_below(random, 1000000);
    const cJSON *made = reply_document(
        api_get("/maze?w=%u&h=%u&seed=%u&braid=20&encoding=tiles", columns, rows, seed));
    Field field = {2 * (int)columns + 1 - 2 * margin, 2 * (int)rows + 1 - 2 * margin};
    for (int y = 0; y < field.height; y++)
        for (int x = 0; x < field.width; x++)
            field.is_wall[y][x] =
                json_number(made, test_format("grid.%d.%d", y + margin, x + margin)) > 0;
    memcpy(field.ends,
           (int[2][2]){{1 - margin, 1 - margin},
                       {field.width - 2 + margin, field.height - 2 + margin}},
           sizeof field.ends);
    return field;
}

static Field walled(Random *random)
{
    return carved(random, 0);
}

static Field unwalled(Random *random)
{
    return carved(random, 1);
}

static Field with_doors(Random *random)
{
    Field field = walled(random);
    field.is_wall[--field.ends[0][1]][field.ends[0][0]] = false;
    field.is_wall[field.ends[1][1]][++field.ends[1][0]] = false;
    return field;
}

static int steps_in(Reply reply)
{
    const cJSON *steps = json_find(reply_document(reply), "solution.steps");
    return steps ? steps->valueint : NO_PATH;
}

/* Returns whether it was refused. */
static bool expect_right(const Field *field, const char *title, const char *wall, const char *floor)
{
    Buffer text = {.task = test_task()};
    buffer_put(&text, title);
    for (int y = 0; y < field->height; y++)
        for (int x = 0; x < field->width; x++)
            buffer_printf(&text, "%s%s", field->is_wall[y][x] ? wall : floor,
                          x + 1 < field->width ? " " : "\n");
    Reply reply = api_post(buffer_text(&text), "/solve?grid=false");
    bool is_right = reply.status == 200 && steps_in(reply) == least_steps(field);
    const cJSON *choices = json_find(reply_json(reply), "choices"), *choice = NULL;
    cJSON_ArrayForEach (choice, choices)
        is_right |= steps_in(api_post(buffer_text(&text), "/solve?%s",
                                      json_string(choice, "query"))) == least_steps(field);
    cr_expect(is_right, "%s%.600s", buffer_string(&text), reply.body);
    return reply.status != 200;
}

Test(conventions, give_the_right_answer_or_offer_it)
{
    enum { ROUNDS = 100 };
    static const struct {
        Field (*make)(Random *);
        const char *title, *wall, *floor;
        unsigned most_refused; /* of the rounds */
    } kinds[] = {
        {obstacles, "", "1", "0", 0},
        {obstacles, "Open 1\n", "1", "0", 0},
        {obstacles, "", "9", "0", 0},
        {obstacles, "1 = open, 0 = wall\n", "0", "1", 0},
        {solvable_obstacles, "", "0", "1", ROUNDS},
        {solvable_obstacles, "", "0", "1", ROUNDS},
        {unwalled, "", "1", "0", 5},
        {unwalled, "", "0", "1", ROUNDS},
        {unwalled, "", "2", "1", ROUNDS},
        {walled, "wall_0.txt\n", "1", "0", 0},
        {walled, "", "0", "1", 15},
        {walled, "", "2", "1", 0},
        {walled, "", "255", "0", 0},
        {with_doors, "", "1", "0", 0},
        {with_doors, "", "0", "255", 0},
        {with_doors, "", "-1", "0", 0},
    };
    Random random = {27};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        unsigned refused = 0;
        for (unsigned round = 0; round < ROUNDS; round++) {
            Field field = kinds[i].make(&random);
            refused += expect_right(&field, kinds[i].title, kinds[i].wall, kinds[i].floor);
        }
        cr_log_info("kind %zu: %u of %d refused", i, refused, ROUNDS);
        cr_expect_leq(refused, kinds[i].most_refused, "kind %zu: %u refused", i, refused);
    }
}
