/* Seeded photographs of mazes of every shape, with several kinds of mark. */
#include "support/mazes.h"
#include "support/photograph.h"

enum { PHOTOGRAPHS = 100, ENOUGH = 95 };

/* A refusal, or no path, is a miss. A wrong route without a warning fails the test. */
static bool is_solved(const Photograph *photograph, unsigned seed, const char *query)
{
    Reply reply = api_post(photograph->jpeg, "/solve?%s", query);
    const cJSON *answer = reply_json(reply);
    if (reply.status == 200 && photograph_is_solved(photograph, answer))
        return true;
    cr_expect(reply.status == 422 || json_find(answer, "warnings"), "seed %u, %s: %s", seed, query,
              photograph->about);
    return false;
}

Test(photographs, are_solved_without_being_told_the_ends)
{
    unsigned solved = 0;
    for (unsigned seed = 0; seed < PHOTOGRAPHS; seed++) {
        Task task = scratch_task();
        Photograph photograph = photograph_take(&task, seed);
        solved += is_solved(&photograph, seed, "");
        task_end(&task);
    }
    cr_expect_geq(solved, ENOUGH, "%u of %d", solved, PHOTOGRAPHS);
}

Test(photographs, are_all_solved_when_the_ends_are_given)
{
    for (unsigned seed = PHOTOGRAPHS; seed < PHOTOGRAPHS + 20; seed++) {
        Task task = scratch_task();
        Photograph photograph = photograph_take(&task, seed);
        Spot start = photograph_end(&photograph, 0), goal = photograph_end(&photograph, 1);
        cr_expect(is_solved(&photograph, seed,
                            test_format("start_pixel=%.0f,%.0f&goal_pixel=%.0f,%.0f", start.x,
                                        start.y, goal.x, goal.y)),
                  "seed %u", seed);
        task_end(&task);
    }
}
