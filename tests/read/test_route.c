#include "support/api.h"

static const cJSON *verdict_for(const char *route, const char *query)
{
    const char *body = test_format("{\"maze\":[[0,0,0],[0,0,0]],\"route\":\"%s\"}", route);
    return reply_document(api_post(text_of(body), "/verify?%s", query));
}

Test(route, a_chain_of_hyphens_parts_its_moves)
{
    static const char *const routes[] = {"east-south-east", "south-east-east", "east-east-south"};
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        cr_expect(cJSON_IsTrue(json_find(verdict_for(routes[i], ""), "optimal")), "%s", routes[i]);
    cr_expect_eq(json_number(verdict_for("south-east, east.", "moves=8"), "steps"), 2);
}
