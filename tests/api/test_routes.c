#include "read/json/check.h"
#include "support/mazes.h"

static Reply with_method(const char *method, const char *target)
{
    return api_send((Request){.method = text_of(method), .target = text_of(target)});
}

Test(routes, health)
{
    cr_expect_str_eq(json_string(reply_document(api_get("/healthz")), "status"), "ok");
    cr_expect_eq(api_get("/healthz?probe=1").status, 200);
    cr_expect_eq(api_get("http://example.org/healthz").status, 200);
}

Test(routes, unknown_path)
{
    const char *targets[] = {"/nope", "/maze/", "/maze%00x",        "/MAZE",
                             "",      "*",      "/web/../font.ttf", "/web/"};
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        expect_problem(with_method("GET", targets[i]), 404, "not_found", "");
}

Test(routes, needless_escapes_in_a_path_are_undone)
{
    cr_expect_str_eq(api_get("%s", "/%6Daz%65?seed=1").body, api_get("/maze?seed=1").body);
    cr_expect_str_eq(api_get("%s", "/w%65b/icon%2esvg").type, "image/svg+xml");
    const char *others[] = {"/web%2Ficon.svg", "/maze%3Fseed=1", "/%256Daze",
                            "/maze%",          "/maz%6",         "/web/%2E%2E/font.ttf"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        expect_problem(with_method("GET", others[i]), 404, "not_found", "");
}

Test(routes, wrong_method_names_the_right_ones)
{
    Reply reply = with_method("GET", "/solve");
    expect_problem(reply, 405, "method_not_allowed", "POST");
    cr_expect_str_eq(reply_header(reply, "Allow"), "POST, OPTIONS");
    cr_expect_str_eq(reply_header(with_method("DELETE", "/maze"), "Allow"),
                     "GET, HEAD, POST, OPTIONS");
}

Test(routes, problems_are_valid_json_whatever_the_bytes)
{
    for (unsigned byte = 0; byte < 256; byte++) {
        Reply replies[] = {api_get("/maze?a%%%02X%%E2%%96=1", byte),
                           api_get("/maze?w=%%%02Xx", byte), api_get("/x%c\xF0\x9F", byte | 1)};
        for (size_t i = 0; i < COUNT_OF(replies); i++)
            cr_assert(replies[i].status / 100 == 4 && !json_check(reply_text(replies[i])).problem,
                      "%s", replies[i].body);
    }
}

Test(routes, catalog_says_what_combines)
{
    const cJSON *catalog = reply_document(api_get("/algorithms")), *generator = NULL, *shape = NULL;
    for (size_t i = 0; generators[i]; i++)
        cr_expect_str_eq(json_string(catalog, test_format("generators.%zu.name", i)),
                         generators[i]->name);
    for (size_t i = 0; solvers[i].name; i++)
        cr_expect_str_eq(json_string(catalog, test_format("solvers.%zu.name", i)), solvers[i].name);
    cr_expect_eq(json_number(catalog, "limits.max_cells"), 4194304);
    cJSON_ArrayForEach (generator, json_find(catalog, "generators")) {
        cJSON_ArrayForEach (shape, json_find(catalog, "shapes")) {
            const char *name = json_string(shape, "name");
            Reply reply =
                api_get("/maze?size=5&algorithm=%s&shape=%s", json_string(generator, "name"), name);
            if (strstr(json_text(generator, "shapes"), name))
                cr_expect_eq(reply.status, 200);
            else
                expect_problem(reply, 400, "conflicting_parameters", "backtracker, kruskal, prim");
        }
    }
}
