/* The promise that a seed keeps its maze. known_answers.txt only ever gains lines. */
#include "engine/params/parameter_table.h"
#include "support/mazes.h"
#include "support/programs.h"

#include <inttypes.h>
#include <stdio.h>

/*
 * FNV-1a of the grid, the start and the goal, as compact JSON with a space between them, and then
 * of any locks. An organic maze has its centres and then its links in place of the grid.
 */
static const char *hash_of(const cJSON *maze)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    const char *locks = json_find(maze, "locks") ? json_text(maze, "locks") : "";
    const char *grid = json_find(maze, "gaps") ? test_format("%s%s", json_text(maze, "centers"),
                                                             json_text(maze, "links"))
                                               : json_text(maze, "grid");
    for (const char *at = test_format("%s %s %s%s", grid, json_text(maze, "start"),
                                      json_text(maze, "goal"), locks);
         *at; at++)
        hash = (hash ^ (uint8_t)*at) * UINT64_C(0x100000001B3);
    return test_format("%016" PRIx64, hash);
}

Test(known_answers, hold)
{
    FILE *file = fopen(SOURCE_DIR "/tests/generate/known_answers.txt", "r");
    cr_assert_not_null(file);
    char line[512], hash[32], method[8], target[400];
    size_t count = 0;
    while (fgets(line, sizeof line, file)) {
        if (line[0] == '#')
            continue;
        cr_assert_eq(sscanf(line, "%31s %7s %399s", hash, method, target), 3, "%s", line);
        Reply reply = strcmp(method, "POST") == 0 ? api_post(TEXT(HEART_MASK), "%s", target)
                                                  : api_get("%s", target);
        if (strcmp(hash_of(reply_document(reply)), hash) != 0)
            cr_expect_fail("%s %s has changed", method, target);
        count++;
        task_end(test_task());
    }
    fclose(file);
    cr_expect_geq(count, 700);
}

Test(known_answers, cover_all_that_shapes_a_maze)
{
    const char *known =
        run_command("cat '" SOURCE_DIR "/tests/generate/known_answers.txt'", TEXT("")).data;
    for (const Param *param = param_table(); param->name; param++) {
        bool shapes_only_the_path =
            param->id == PARAM_SOLVER || param->id == PARAM_VIA || param->id == PARAM_RADIUS;
        bool chooses = param->id >= PARAM_OFFSET && param->id <= PARAM_MAX_STEPS;
        if (!chooses && (!param->remakes || shapes_only_the_path))
            continue;
        cr_expect(strstr(known, test_format("%s=", param->name)), "%s", param->name);
        for (size_t i = 0; param->id != PARAM_ENCODING && param->choice && param->choice(i); i++)
            cr_expect(strstr(known, test_format("%s=%s", param->name, param->choice(i))), "%s=%s",
                      param->name, param->choice(i));
    }
}
