/* Caves, dungeons and the endless maze, judged from their documents. */
#include "support/mazes.h"

#include <inttypes.h>

typedef struct {
    const cJSON *document;
    int width, height;
    int *values;
} Sheet;

static Sheet sheet_of(Reply reply)
{
    const cJSON *document = reply_document(reply), *row = NULL, *value = NULL;
    Sheet sheet = {document, (int)json_number(document, "width"),
                   (int)json_number(document, "height")};
    int *at = sheet.values =
        task_alloc(test_task(), (size_t)sheet.width * (size_t)sheet.height, sizeof(int));
    cJSON_ArrayForEach (row, json_find(document, "grid"))
        cJSON_ArrayForEach (value, row)
            *at++ = value->valueint;
    return sheet;
}

static int leader_of(int *leaders, int item)
{
    while (leaders[item] != item)
        item = leaders[item] = leaders[leaders[item]];
    return item;
}

/* The sizes of the pieces of one kind of tile, at their leaders. */
static int *piece_sizes(Sheet sheet, int kind)
{
    int size = sheet.width * sheet.height;
    int *leaders = task_alloc(test_task(), (size_t)size, sizeof(int)),
        *sizes = task_zalloc(test_task(), (size_t)size, sizeof(int));
    for (int i = 0; i < size; i++) {
        leaders[i] = i;
        if (i % sheet.width && sheet.values[i - 1] == sheet.values[i])
            leaders[leader_of(leaders, i - 1)] = i;
        if (i >= sheet.width && sheet.values[i - sheet.width] == sheet.values[i])
            leaders[leader_of(leaders, i - sheet.width)] = i;
    }
    for (int i = 0; i < size; i++)
        sizes[leader_of(leaders, i)] += sheet.values[i] == kind;
    return sizes;
}

/* Returns the floor's tiles. */
static int expect_walled_and_joined(Sheet sheet, const char *name)
{
    int *sizes = piece_sizes(sheet, 0), pieces = 0, floor = 0, gaps = 0;
    for (int i = 0; i < sheet.width * sheet.height; i++) {
        int x = i % sheet.width, y = i / sheet.width;
        pieces += sizes[i] > 0;
        floor += sizes[i];
        gaps += !sheet.values[i] && (!x || !y || x == sheet.width - 1 || y == sheet.height - 1);
    }
    cr_expect(pieces == 1 && gaps == 0, "%s: %d pieces, %d gaps", name, pieces, gaps);
    cr_expect(json_number(sheet.document, "solution.steps") > 0 &&
                  json_number(sheet.document, "moves") == 4,
              "%s", name);
    return floor;
}

Test(game_levels, every_size_is_walled_joined_and_solved)
{
    static const char *const extras[] = {"", "&difficulty=hard", "&start=2,2&goal=random",
                                         "&goal=center", "&density=100&braid=100"};
    for (int seed = 0; seed < 300; seed++) {
        int width = 5 + seed % 70, height = 5 + seed * 7 % 31;
        const char *query =
            test_format("/maze?algorithm=%s&w=%d&h=%d&seed=%d%s", seed % 2 ? "cave" : "dungeon",
                        width, height, seed, extras[seed % 5]);
        Sheet sheet = sheet_of(api_get("%s", query));
        cr_assert(sheet.width == width && sheet.height == height);
        expect_walled_and_joined(sheet, query);
        task_end(test_task());
    }
}

Test(game_levels, a_cave_has_its_density_and_no_specks)
{
    for (int density = 20; density <= 70; density += 10) {
        Sheet cave = sheet_of(
            api_get("/maze?algorithm=cave&size=130x90&seed=%d&density=%d", density, density));
        int *pillars = piece_sizes(cave, 1), specks = 0;
        cr_expect_float_eq(100 - expect_walled_and_joined(cave, "cave") / (128 * 0.88), density, 6);
        for (int i = 0; i < 130 * 90; i++)
            specks += pillars[i] > 0 && pillars[i] < 5;
        cr_expect_eq(specks, 0);
    }
}

Test(game_levels, a_dungeon_has_rooms_doors_and_no_stubs)
{
    for (int seed = 0; seed < 20; seed++) {
        Sheet level = sheet_of(
            api_get("/maze?algorithm=dungeon&size=70x50&room_size=4..7&seed=%d&braid=%d&stats=true",
                    seed, seed % 2 * 50));
        const cJSON *room = NULL, *door = NULL;
        double own_loops = 0;
        cJSON_ArrayForEach (room, json_find(level.document, "rooms")) {
            int x = (int)json_number(room, "x"), y = (int)json_number(room, "y"),
                width = (int)json_number(room, "width"), height = (int)json_number(room, "height");
            cr_expect(MIN(width, height) >= 4 && MAX(width, height) <= 7);
            for (int i = 0; i < width * height; i++)
                cr_assert_eq(level.values[(y + i / width) * 70 + x + i % width], 0);
            own_loops += (width - 1) * (height - 1);
        }
        cJSON_ArrayForEach (door, json_find(level.document, "doors")) {
            const int *tile = level.values + (int)json_number(door, "1") * (ptrdiff_t)70 +
                              (int)json_number(door, "0");
            cr_expect(!*tile && tile[-1] == tile[1] && tile[-70] == tile[70] &&
                      tile[1] != tile[70]);
        }
        cr_expect_eq(json_number(level.document, "stats.dead_ends"), 0);
        cr_expect_eq(json_number(level.document, "stats.loops") > own_loops, seed % 2,
                     "only braid joins rooms twice");
    }
    cr_expect_eq(
        cJSON_GetArraySize(json_find(
            reply_document(api_get("/maze?algorithm=dungeon&size=80&rooms=6&seed=1")), "rooms")),
        6);
}

Test(game_levels, keep_to_a_mask_and_trace_their_floor)
{
    for (int i = 0; i < 2; i++) {
        const char *query =
            test_format("outline=heart&size=50&seed=2&algorithm=%s", i ? "cave" : "dungeon");
        Sheet level = sheet_of(api_get("/maze?%s&trace=true", query)),
              heart = sheet_of(api_get("/maze?outline=heart&size=50"));
        cr_expect_eq(expect_walled_and_joined(level, query),
                     cJSON_GetArraySize(json_find(level.document, "trace.generate")));
        for (int tile = 0; tile < 50 * 50; tile++)
            cr_assert(level.values[tile] || heart.values[tile] >= 0);
    }
}

Test(game_levels, too_little_room_is_refused)
{
    expect_problem(api_get("/maze?algorithm=cave&size=4"), 400, "conflicting_parameters",
                   "at least 5 by 5");
    expect_problem(api_get("/maze?algorithm=cave&size=2"), 400, "conflicting_parameters",
                   "no room");
    expect_problem(api_get("/maze?algorithm=dungeon&room_size=9..12"), 400,
                   "conflicting_parameters", "at least 11 by 11");
    expect_problem(api_get("/maze?algorithm=dungeon&room_size=5..3"), 400, "invalid_parameter",
                   "rising");
    expect_problem(api_get("/maze?algorithm=cave&start=0,3"), 400, "invalid_parameter",
                   "outer wall");
}

enum { CHUNK_WIDTH = 4, CHUNK_HEIGHT = 3, TO_SOUTH = 1, TO_WEST = 2, TO_EAST = 4, TO_NORTH = 8 };

/* So many chunks each way, from that one on, as one sheet. */
static Sheet stitch(int seed, int64_t left, int64_t top, int across, int down)
{
    Sheet whole = {NULL, across * CHUNK_WIDTH, down * CHUNK_HEIGHT};
    whole.values =
        task_zalloc(test_task(), (size_t)whole.width * (size_t)whole.height, sizeof(int));
    for (int chunk = 0; chunk < across * down; chunk++) {
        int x = chunk % across, y = chunk / across;
        Sheet piece = sheet_of(
            api_get("/maze?size=4x3&seed=%d&chunk=%" PRId64 ",%" PRId64, seed, left + x, top + y));
        for (int i = 0; i < CHUNK_WIDTH * CHUNK_HEIGHT; i++)
            whole.values[(y * CHUNK_HEIGHT + i / CHUNK_WIDTH) * whole.width + x * CHUNK_WIDTH +
                         i % CHUNK_WIDTH] = piece.values[i];
    }
    return whole;
}

/* Expects that neighbours agree and that there is no loop. Returns the passages. */
static int count_passages(Sheet sheet)
{
    int size = sheet.width * sheet.height, passages = 0,
        *leaders = task_alloc(test_task(), (size_t)size, sizeof(int));
    for (int i = 0; i < size; i++) {
        leaders[i] = i;
        const int earlier[][3] = {{i % sheet.width ? i - 1 : -1, TO_WEST, TO_EAST},
                                  {i - sheet.width, TO_NORTH, TO_SOUTH}};
        for (size_t side = 0; side < COUNT_OF(earlier); side++) {
            int other = earlier[side][0];
            bool open = sheet.values[i] & earlier[side][1];
            if (other < 0)
                continue;
            cr_assert_eq(open, (sheet.values[other] & earlier[side][2]) != 0);
            cr_assert(!open || leader_of(leaders, other) != i);
            if (open)
                leaders[leader_of(leaders, other)] = i;
            passages += open;
        }
    }
    return passages;
}

Test(chunks, any_rectangle_about_the_origin_is_a_perfect_maze)
{
    Random random = {1};
    for (int seed = 0; seed < 40; seed++) {
        int left = (int)random_below(&random, 5), top = (int)random_below(&random, 5);
        Sheet whole = stitch(seed, -left, -top, left + 1 + (int)random_below(&random, 4),
                             top + 1 + (int)random_below(&random, 4));
        cr_expect_eq(count_passages(whole), whole.width * whole.height - 1);
    }
}

Test(chunks, seams_agree_at_the_ends_of_the_world)
{
    const int64_t far = INT64_C(1) << 31, within = INT64_C(16) * (CHUNK_WIDTH * CHUNK_HEIGHT - 1);
    cr_expect_geq(count_passages(stitch(1, far - 3, -far, 4, 4)), within + 9);
    cr_expect_geq(count_passages(stitch(2, -2000000000, 2000000000, 4, 4)), within + 9);
    expect_problem(api_get("/maze?chunk=2147483649,0"), 400, "invalid_parameter", "x,y");
    expect_problem(api_get("/maze?chunk=0,0&wrap=x"), 400, "conflicting_parameters", "wrap");
}

Test(chunks, a_document_posts_back)
{
    Reply chunk = api_get("/maze?chunk=0,0&seed=1");
    const cJSON *solved = reply_document(api_post(reply_text(chunk), "/solve"));
    cr_expect_str_eq(json_text(solved, "solution"), json_text(reply_document(chunk), "solution"));
    cr_expect_null(json_find(solved, "warnings"));
}
