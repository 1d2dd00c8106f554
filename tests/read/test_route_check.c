/* The check of a route, given routes that no reader would propose. */
#include "read/photo/check/route_check.h"
#include "support/photograph.h"
#include "support/programs.h"

/* Five rows of six cells, which the way winds along. A cell is 40 pixels, from 60,60 on. */
#define WALLS "M1 0H6V5M5 5H0V0M0 1H5M1 2H6M0 3H5M1 4H6"

static const Spot winding[] = {{0, 0}, {5, 0}, {5, 1}, {0, 1}, {0, 2},
                               {5, 2}, {5, 3}, {0, 3}, {0, 4}, {5, 4}};

static Spot pixel_at(Spot cell)
{
    return (Spot){80 + 40 * cell.x, 80 + 40 * cell.y};
}

static Bitmap draw(double wall_width, const char *extra)
{
    const char *svg =
        test_format("<svg xmlns='http://www.w3.org/2000/svg' width='360' height='320'>"
                    "<g fill='none' stroke='black' stroke-width='%g' stroke-linecap='square' "
                    "transform='translate(60 60) scale(40)'><path d='" WALLS "'/>%s</g></svg>",
                    wall_width, extra);
    return decode_picture(test_task(),
                          run_command("rsvg-convert --background-color white", text_of(svg)));
}

static Claim claim_of(const Spot *cells, size_t count)
{
    Spot *spots = task_alloc(test_task(), count, sizeof *spots);
    for (size_t i = 0; i < count; i++)
        spots[i] = pixel_at(cells[i]);
    return (Claim){{spots, count}, {0, 0, 360, 320}, 36, .has_outside = true};
}

static Doubt doubt_of(Bitmap bitmap, Claim claim, Hints hints)
{
    Doubt doubt;
    cr_assert(route_check(test_task(), &bitmap, &hints, &claim, &doubt));
    return doubt;
}

Test(route_check, tells_what_bars_a_corridor_from_what_only_lies_in_it)
{
    static const struct {
        DoubtKind kind;
        const char *extra;
    } cases[] = {
        {DOUBT_NONE, ""},
        {DOUBT_NONE, "<circle cx='3.5' cy='2.5' r='.22' fill='black' stroke='none'/>"},
        {DOUBT_NONE, "<path d='M.5 .5h5v1h-5v1h5v1h-5v1h5' stroke-width='.25' "
                     "stroke-linecap='round' stroke-dasharray='0 .45'/>"},
        {DOUBT_NONE, "<path d='M.5 .4H5.4V1.6H.4V2.6L5.4 2.4V3.6H.6V4.4H5.5' stroke='red'/>"},
        {DOUBT_NONE, "<path d='M.8 0v5m.7 0V0m.7 0v5m.7 0V0m.7 0v5m.7 0V0m.7 0v5' stroke='#888' "
                     "stroke-width='.03'/>"},
        {DOUBT_NONE, "<path d='M3 2h.8v1H3z' fill='#bbb' stroke='none'/>"},
        {DOUBT_BARRED, "<path d='M3.5 2v1'/>"},
        {DOUBT_BARRED, "<path d='M3.2 2l.6 1' stroke-width='.02'/>"},
        {DOUBT_BARRED, "<path d='M3.5 2v1' stroke='#aaa'/>"},
        {DOUBT_BARRED, "<path d='M3.5 2v1' stroke='yellow'/>"},
        {DOUBT_BARRED, "<path d='M3.1 2.1h.8v.8h-.8z' fill='purple' stroke='none'/>"},
        {DOUBT_NARROW, "<path d='M3.5 2v.37m0 .26V3'/>"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Doubt doubt =
            doubt_of(draw(0.1, cases[i].extra), claim_of(winding, COUNT_OF(winding)), (Hints){0});
        cr_expect_eq(doubt.kind, cases[i].kind, "%s gives %d", cases[i].extra, doubt.kind);
        cr_expect(!doubt.kind || spot_distance(doubt.at, pixel_at((Spot){3, 2})) < 20, "%s",
                  cases[i].extra);
    }
}

Test(route_check, a_route_may_not_go_round_the_maze)
{
    static const Spot round[] = {{0, 0}, {0, -1}, {6, -1}, {6, 5}, {5, 5}, {5, 4}};
    cr_expect_eq(doubt_of(draw(0.1, ""), claim_of(round, COUNT_OF(round)), (Hints){0}).kind,
                 DOUBT_OUTSIDE);
}

Test(route_check, a_route_may_not_run_inside_bold_walls_unless_the_query_says_so)
{
    static const Spot within[] = {{4, 0.5}, {-0.5, 0.5}, {-0.5, 2.5}, {4, 2.5}};
    Claim claim = claim_of(within, COUNT_OF(within));
    claim.has_light_walls = true;
    claim.corridor = 20;
    Bitmap bitmap = draw(0.5, "");
    cr_expect_eq(doubt_of(bitmap, claim, (Hints){0}).kind, DOUBT_SHADE);
    cr_expect_eq(doubt_of(bitmap, claim, (Hints){.shade = WALLS_LIGHT}).kind, DOUBT_NONE);
}

Test(route_check, a_route_must_reach_the_ends_that_are_given_or_marked)
{
    Bitmap bitmap = draw(0.1, "<g stroke='none'><circle cx='.5' cy='.5' r='.3' fill='green'/>"
                              "<circle cx='2.5' cy='2.5' r='.2' fill='red'/></g>");
    Claim claim = claim_of(winding, COUNT_OF(winding));
    Doubt doubt = doubt_of(bitmap, claim, (Hints){0});
    cr_expect_eq(doubt.kind, DOUBT_MARKS);
    cr_expect_lt(spot_distance(doubt.at, pixel_at((Spot){2, 2})), 5);
    Hints hints = {{false, true}, {{0, 0}, pixel_at((Spot){5, 4.5})}};
    cr_expect_eq(doubt_of(bitmap, claim, hints).kind, DOUBT_NONE);
    hints.at[GOAL] = pixel_at((Spot){2, 4});
    cr_expect_eq(doubt_of(bitmap, claim, hints).kind, DOUBT_MOVED);
}
