/* The spellings that maze-dataset's tokenizers have for one maze. */
#include "support/reading.h"

#define MAZE "#####/#S#G#/# # #/#   #/#####"

static void expect_maze(const char *edges, const char *origin, const char *target)
{
    expect_read(test_format("<ADJLIST_START> %s <ADJLIST_END> <ORIGIN_START> %s <ORIGIN_END> "
                            "<TARGET_START> %s <TARGET_END>",
                            edges, origin, target),
                "", "tokens", MAZE);
}

Test(tokens, may_split_each_place)
{
    expect_maze("( 0 , 0 ) <--> ( 1 , 0 ) ; ( 1 , 1 ) <--> ( 1 , 0 ) ; ( 0 , 1 ) <--> ( 1 , 1 ) ;",
                "( 0 , 0 )", "( 0 , 1 ) ||");
    expect_maze("0 0 <--> 1 0 1 1 <--> 1 0 0 1 <--> 1 1", "0 0", "0 1");
    expect_read("[\"<ADJLIST_START>\", \"(\", \"0\", \",\", \"0\", \")\", \"<-->\", \"(\", \"0\", "
                "\",\", \"1\", \")\", \";\", \"<ADJLIST_END>\"]",
                "", "tokens", "#####/#S G#/#####");
}

Test(tokens, may_have_directions_walls_and_any_order)
{
    expect_maze("(0,0) <--> SOUTH ; (1,1) <--> WEST ; (1,1) <--> NORTH ;", "(0,0)", "(0,1)");
    expect_maze("<--> (0,0) (1,0) ; <XX> (0,0) (0,1) ; <--> (1,0) (1,1) ; <--> (0,1) (1,1) ;",
                "(0,0)", "(0,1)");
    expect_maze("(0,0) (0,1) <XX> ;", "(0,0)", "(0,1)");
}

Test(tokens, are_refused_where_they_are_no_flat_maze_with_a_target)
{
    expect_unread("<ADJLIST_START> (0,0,0) <--> (0,0,1) ; <ADJLIST_END>", "", "malformed_body",
                  "flat maze");
    expect_unread("<ADJLIST_START> (0,0) <--> NORTH ; <ADJLIST_END>", "", "invalid_maze",
                  "side by side");
    expect_unread("<ADJLIST_START> (0,0) (0,1) ; <ADJLIST_END>", "", "malformed_body", "<-->");
    const char *aimless =
        "<ADJLIST_START> (0,0) <--> (0,1) ; <ADJLIST_END> <TARGET_START> <TARGET_END>";
    expect_unread(aimless, "", "ambiguous_body", "no target");
    expect_read(aimless, "goal=1,0", "tokens", "#####/#S G#/#####");
}
