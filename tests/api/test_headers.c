/* Caching, compression and CORS. */
#include "base/random.h"
#include "support/api.h"

static Reply conditional(const char *target, const char *tags, const char *codings)
{
    return api_send((Request){TEXT("GET"), text_of(target), .if_none_match = text_of(tags),
                              .accept_encoding = text_of(codings)});
}

Test(caching, seeded_replies_have_a_tag)
{
    Reply first = api_get("/maze?w=4&seed=5");
    const char *tag = reply_header(first, "ETag");
    cr_expect_str_eq(reply_header(first, "Cache-Control"), "public, max-age=86400");
    cr_expect_str_eq(reply_header(api_get("/maze?seed=5&width=04"), "ETag"), tag);
    const char *others[] = {"/maze?w=4&seed=6", "/maze?h=4&seed=5", "/mazes?w=4&seed=5",
                            "/maze?w=4&seed=5&format=svg"};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        cr_expect_eq(conditional(others[i], tag, "").status, 200, "%s", others[i]);
    cr_expect_eq(conditional("/maze?w=4&seed=5", tag, "gzip").status, 200);

    Reply again = conditional("/maze?w=4&seed=5", test_format("\"other\", W/%s", tag), "");
    cr_expect(again.status == 304 && again.size == 0);
    cr_expect_str_eq(reply_header(again, "ETag"), tag);
    cr_expect_null(reply_header(again, "Server-Timing"), "nothing was generated");
}

Test(caching, a_star_matches_any_reply_but_no_problem)
{
    Reply reply = conditional("/maze?seed=5", "*", "");
    cr_expect(reply.status == 304 && reply.size == 0 && reply_header(reply, "ETag"));
    reply = conditional("/mazes?seed=5&count=5000", "*", "");
    cr_expect(reply.status == 304 && reply.parts == 1);
    cr_expect_eq(conditional("/maze?seed=5&size=3&w=3", "*", "").status, 400);
}

Test(caching, bytes_that_depend_on_a_library_have_a_weak_tag)
{
    const char *cases[][2] = {{"/maze?seed=5&format=pdf", ""},
                              {"/mazes?seed=5&format=pdf", ""},
                              {"/maze?seed=5&format=png", ""},
                              {"/maze?seed=5", "gzip"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *tag = reply_header(conditional(cases[i][0], "", cases[i][1]), "ETag");
        cr_expect_arr_eq(tag, "W/\"", 3, "%s", cases[i][0]);
        cr_expect_eq(conditional(cases[i][0], tag, cases[i][1]).status, 304);
    }
    cr_expect_eq(reply_header(api_get("/maze?seed=5&format=svg"), "ETag")[0], '"');
}

Test(caching, the_rest_is_not_stored)
{
    Reply replies[] = {api_get("/maze"), api_get("/maze?seed=1&w=9999999"),
                       api_post(TEXT("##"), "/maze?seed=1")};
    for (size_t i = 0; i < COUNT_OF(replies); i++) {
        cr_expect_str_eq(reply_header(replies[i], "Cache-Control"), "no-store");
        cr_expect_str_eq(reply_header(replies[i], "X-Content-Type-Options"), "nosniff");
        cr_expect_null(reply_header(replies[i], "ETag"));
    }
}

Test(caching, the_element_is_small_and_any_origin_may_keep_it)
{
    Reply plain = api_get("/embed.js?v=2"), packed = conditional("/embed.js", "", "gzip");
    cr_expect_str_eq(plain.type, "text/javascript; charset=utf-8");
    expect_gzip_of(packed, plain);
    cr_expect_lt(packed.size, 26000, "with a maze, it must load in 30 KB");
    cr_expect_str_eq(reply_header(packed, "Access-Control-Allow-Origin"), "*");
    cr_expect_str_eq(reply_header(packed, "Cache-Control"), "public, max-age=86400");
    Reply again = conditional("/embed.js", reply_header(packed, "ETag"), "gzip");
    cr_expect(again.status == 304 && again.size == 0);
    cr_expect_eq(conditional("/embed.js", reply_header(packed, "ETag"), "").status, 200);
}

Test(gzip, unpacks_to_the_plain_reply)
{
    Reply plain = api_get("/maze?size=300&seed=1");
    Reply packed = conditional("/maze?size=300&seed=1", "", "br, GZIP;q=0.5");
    cr_assert_str_eq(reply_header(packed, "Content-Encoding"), "gzip");
    cr_expect_str_eq(reply_header(plain, "Vary"), "Accept-Encoding");
    cr_expect_lt(packed.size, plain.size / 2);
    expect_gzip_of(packed, plain);
}

/* Noise cannot be made smaller, and ISA-L has a way of its own for a run of 0 or of 255. */
Test(gzip, any_bytes_in_any_parts)
{
    static const size_t sizes[] = {0, 1, 8, 300, 5000, 65535, 65536, 131071, 131072, 200000};
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        Buffer plain = {.task = test_task()}, packed = plain;
        GzipStream stream = {0};
        for (int left = round % 4; left >= 0; left--) {
            size_t size = sizes[random_below(&random, COUNT_OF(sizes))];
            size_t run = size * random_below(&random, 3) / 2;
            char *part = buffer_reserve(&plain, size);
            memset(part, random_below(&random, 2) ? 255 : 0, run);
            for (size_t i = run; i < size; i++)
                part[i] = (char)random_next(&random);
            buffer_commit(&plain, part + size);
            cr_assert(gzip_stream_put(&stream, (Text){part, size}, left == 0, &packed));
        }
        expect_gzip_of((Reply){.body = packed.data, .size = packed.size},
                       (Reply){.body = plain.data, .size = plain.size});
        buffer_free(&plain);
        buffer_free(&packed);
    }
}

Test(gzip, only_where_it_is_wanted)
{
    cr_expect_null(reply_header(conditional("/maze", "", "gzip;q=0.0, *"), "Content-Encoding"));
    cr_expect_null(reply_header(conditional("/maze?format=png", "", "gzip"), "Content-Encoding"));
    cr_expect_not_null(reply_header(conditional("/maze", "", "*"), "Content-Encoding"));
}

Test(gzip, not_where_identity_is_preferred)
{
    const char *plain[] = {"identity, gzip;q=0.5", "gzip;q=0.001, identity; q=0.01",
                           "gzip;q=0.9, *", "*;q=0.5, identity", "identity"};
    const char *packed[] = {"identity;q=0.5, gzip", "identity, gzip", "gzip;q=0.001",
                            "identity;q=0, *;q=0.1"};
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        cr_expect_null(reply_header(conditional("/maze", "", plain[i]), "Content-Encoding"), "%s",
                       plain[i]);
    for (size_t i = 0; i < COUNT_OF(packed); i++)
        cr_expect_not_null(reply_header(conditional("/maze", "", packed[i]), "Content-Encoding"),
                           "%s", packed[i]);
}

static Reply from_origin(const char *origin)
{
    return api_send((Request){TEXT("OPTIONS"), TEXT("/solve"), .origin = text_of(origin)});
}

Test(cors, anyone_a_list_or_no_one)
{
    const char *allow = "Access-Control-Allow-Origin";
    Reply preflight = from_origin("https://a.example");
    cr_expect_eq(preflight.status, 204);
    cr_expect_str_eq(reply_header(preflight, allow), "*");
    cr_expect_str_eq(reply_header(preflight, "Access-Control-Allow-Methods"), "POST, OPTIONS");
    cr_expect_not_null(
        strstr(reply_header(api_get("/nope"), "Access-Control-Expose-Headers"), "Maze-Seed"));

    test_settings.cors_origin = "https://a.example, https://b.example";
    cr_expect_str_eq(reply_header(from_origin("https://b.example"), allow), "https://b.example");
    cr_expect_null(reply_header(from_origin("https://b.example.org"), allow));
    cr_expect_str_eq(reply_header(from_origin(""), "Vary"), "Accept-Encoding, Origin");

    test_settings.cors_origin = "none";
    cr_expect_null(strstr(from_origin("none").headers, "Access-Control"));
}
