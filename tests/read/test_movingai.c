#include "support/reading.h"

#define MAP_HEADER "type octile\nheight 3\nwidth 4\nmap\n"

Test(movingai, letters_are_terrain_and_the_rule_is_implied)
{
    const char *body = MAP_HEADER ".@GS\n...T\n.W..\n";
    expect_read(body, "", "movingai", "S#  /   #/ # G");
    const cJSON *document = reply_document(api_post(text_of(body), "/solve"));
    cr_expect_eq(json_number(document, "moves"), 8);
    cr_expect_str_eq(json_string(document, "corners"), "avoid");
    cr_expect_str_eq(json_string(document, "diagonal_cost"), "sqrt2");
    cr_expect_eq(json_number(reply_document(api_post(text_of(body), "/solve?moves=4")), "moves"),
                 4);
}

Test(movingai, must_agree_with_its_header)
{
    expect_unread(MAP_HEADER "....\n....\n", "", "invalid_maze", "height 3");
    expect_unread(MAP_HEADER "....\n...\n....\n", "", "invalid_maze", "width 4");
    expect_unread(MAP_HEADER "....\n..?.\n....\n", "", "invalid_maze", "'?'");
    expect_problem(api_post(TEXT("type octile\nheight 70000\nwidth 70000\nmap\n.\n"), "/solve"),
                   413, "maze_too_large", "--max-cells");
}

Test(movingai, water_is_floor_for_one_who_starts_on_it)
{
    const char *map = "type octile\nheight 1\nwidth 3\nmap\nWW.\n";
    const cJSON *swum = reply_document(api_post(text_of(map), "/solve?start=0,0&goal=2,0"));
    cr_expect_eq(json_number(swum, "solution.cost"), 2);
    expect_unread(map, "start=2,0&goal=0,0", "invalid_endpoint", "on a wall");
}
