/*
 * Seeded photographs of mazes of every shape, with several kinds of mark. Each has a route, so a
 * 200 must give that route.
 */
#include "support/mazes.h"
#include "support/photograph.h"

enum { PHOTOGRAPHS = 100, WITH_ENDS_GIVEN = 20 };

static void expect_solved_with_ends(const Photograph *photograph, unsigned seed)
{
    Spot start = photograph_end(photograph, 0), goal = photograph_end(photograph, 1);
    Reply reply = api_post(photograph->jpeg, "/solve?start_pixel=%.0f,%.0f&goal_pixel=%.0f,%.0f",
                           start.x, start.y, goal.x, goal.y);
    cr_expect(photograph_is_solved(photograph, reply_json(reply)), "seed %u, %s: %.200s", seed,
              photograph->about, reply.body);
}

/* Each kind of mark is a test of its own, so that they can run side by side. */
static void expect_solved(MarkKind marks, unsigned most_refused)
{
    unsigned refused = 0;
    for (unsigned seed = marks; seed < PHOTOGRAPHS; seed += MARK_KINDS) {
        Task task = scratch_task();
        Photograph photograph = photograph_take(&task, seed);
        Reply reply = api_post(photograph.jpeg, "/solve");
        bool is_refused = reply.status == 422;
        cr_expect(is_refused || photograph_is_solved(&photograph, reply_document(reply)),
                  "seed %u is answered wrongly: %s", seed, photograph.about);
        if (is_refused)
            expect_solved_with_ends(&photograph, seed);
        refused += is_refused;
        task_end(&task);
    }
    cr_expect_leq(refused, most_refused, "%u are refused", refused);
}

Test(photographs, with_dots_are_solved)
{
    expect_solved(MARK_DOTS, 0);
}

Test(photographs, with_gaps_are_solved)
{
    expect_solved(MARK_GAPS, 0);
}

Test(photographs, with_arrows_are_solved)
{
    expect_solved(MARK_ARROWS, 0);
}

Test(photographs, with_letters_are_solved)
{
    expect_solved(MARK_LETTERS, 0);
}

/* Only the round ones have a room there. In the rest, nothing shows which cell is meant. */
Test(photographs, with_one_gap_are_solved_to_the_center_or_refused)
{
    expect_solved(MARK_CENTER, 16);
}

Test(photographs, are_all_solved_when_the_ends_are_given)
{
    for (unsigned seed = PHOTOGRAPHS; seed < PHOTOGRAPHS + WITH_ENDS_GIVEN; seed++) {
        Task task = scratch_task();
        Photograph photograph = photograph_take(&task, seed);
        expect_solved_with_ends(&photograph, seed);
        task_end(&task);
    }
}
