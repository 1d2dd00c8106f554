#include "support/programs.h"
#include "support/server.h"

#define MAZE "#####\r\n#S#G#\r\n#   #\r\n#####"
#define TYPE "multipart/form-data; boundary=edge"
#define FIELD(value) "--edge\r\nContent-Disposition: form-data; name=\"f\"\r\n\r\n" value "\r\n"
#define FILE_OF(content)                                                                           \
    "--edge\r\nContent-Disposition: form-data; name=\"f\"; filename=\"m\"\r\n\r\n" content "\r\n"
#define END "--edge--\r\n"

static Reply post(const TestServer *server, const char *target, const char *type, const char *body)
{
    return http_send(
        server, target,
        (Extras){.body = text_of(body), .header = test_format("Content-Type: %s", type)});
}

static void expect_solved(Reply reply, const char *notice)
{
    const cJSON *document = reply_document(reply);
    cr_expect_eq(json_number(document, "solution.steps"), 4);
    cr_expect_str_eq(json_text(document, "notices.0.code"),
                     notice ? test_format("\"%s\"", notice) : "absent");
}

Test(forms, the_one_file_or_the_one_field_is_the_body)
{
    static const struct {
        const char *body, *notice;
    } forms[] = {
        {FILE_OF(MAZE) END},
        {FIELD(MAZE) END},
        {FILE_OF(MAZE) "--edge--"},
        {"A preamble.\r\n-- not this\r\n" FILE_OF(MAZE) END},
        {"--edge\r\nContent-Disposition: form-data; name=f; filename=m\r\n\r\n" MAZE "\r\n" END},
        {FIELD("bfs") FILE_OF(MAZE) END, "form_fields_ignored"},
        {FILE_OF(MAZE) FIELD("a") FIELD("b") END, "form_fields_ignored"},
        {FIELD("") FILE_OF(MAZE) END, "form_fields_ignored"},
    };
    TestServer server = server_start("");
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        expect_solved(post(&server, "/solve", TYPE, forms[i].body), forms[i].notice);
    server_stop(&server);
}

/* Under AddressSanitizer, this shows whether a later part still reads from the upload. */
Test(forms, a_stream_outlives_the_form_and_its_warning)
{
    TestServer server = server_start("");
    Reply reply = post(&server, "/mazes?format=ndjson&seed=1", TYPE,
                       FILE_OF("{\"sections\":[{\"count\":300}]}") FIELD("a") END);
    cr_expect_eq(reply_line_count(reply), 300);
    server_stop(&server);
}

Test(forms, only_the_content_type_makes_a_form)
{
    static const char *const types[] = {
        "Multipart/Form-Data;boundary=\"edge\"",
        "multipart/form-data; charset=UTF-8; boundary=edge",
        "multipart/form-data; boundary=edge ; charset=UTF-8",
    };
    TestServer server = server_start("");
    for (size_t i = 0; i < COUNT_OF(types); i++)
        expect_solved(post(&server, "/solve", types[i], FILE_OF(MAZE) END), NULL);
    expect_solved(post(&server, "/solve", "application/x-www-form-urlencoded", MAZE), NULL);
    const char *json = FILE_OF("[[0,0]]") END;
    cr_expect_eq(post(&server, "/solve?input=json", TYPE, json).status, 200);
    cr_expect_eq(post(&server, "/solve?input=json", "text/plain", json).status, 422);
    /* Some clients send one Content-Type with every request. */
    Extras no_body = {.header = "Content-Type: multipart/form-data"};
    cr_expect_eq(http_send(&server, "/maze", no_body).status, 200);
    server_stop(&server);
}

Test(forms, a_form_without_one_whole_file_is_refused)
{
    static const struct {
        const char *type, *body, *words;
    } forms[] = {
        {TYPE, FILE_OF(MAZE) FILE_OF(MAZE) END, "2 files and 0 other"},
        {TYPE, FIELD(MAZE) FIELD("bfs") END, "0 files and 2 other"},
        {TYPE, FILE_OF(MAZE), "cut short"},
        {TYPE, FILE_OF(MAZE) "--edge", "cut short"},
        {TYPE, FILE_OF(MAZE) FIELD("bfs"), "cut short"},
        {TYPE, MAZE, "boundary"},
        {"multipart/form-data", FILE_OF(MAZE) END, "no boundary"},
        {"multipart/form-data; boundary=\"", FILE_OF(MAZE) END, "no boundary"},
    };
    TestServer server = server_start("");
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        expect_problem(post(&server, "/solve", forms[i].type, forms[i].body), 422, "malformed_body",
                       forms[i].words);
    expect_problem(post(&server, "/solve", TYPE, FIELD(MAZE) FILE_OF("") END), 422, "empty_body",
                   "empty");
    server_stop(&server);
}

/* Each chunk reaches the parser by itself. */
Test(forms, it_does_not_matter_where_the_bytes_are_split)
{
    const char *form = FIELD("bfs") FILE_OF(MAZE) END;
    TestServer server = server_start("");
    for (size_t step = 1; step < 12; step++) {
        Buffer request = {.task = test_task()};
        buffer_put(&request, "POST /solve HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
                             "Transfer-Encoding: chunked\r\nContent-Type: " TYPE "\r\n\r\n");
        for (size_t at = 0; at < strlen(form); at += step)
            buffer_printf(&request, "%zx\r\n%.*s\r\n", strnlen(form + at, step), (int)step,
                          form + at);
        buffer_put(&request, "0\r\n\r\n");
        const char *reply = raw_finish(raw_open(&server, buffer_string(&request)));
        cr_expect(strstr(reply, "\"steps\":4") && strstr(reply, "form_fields_ignored"), "%s",
                  reply);
    }
    server_stop(&server);
}

Test(forms, a_large_picture_from_curl_keeps_its_bytes_and_its_notice)
{
    TestServer server = server_start("");
    Text picture = reply_text(api_get("/maze?size=500&seed=5&format=png&cell=4&solution=false"));
    Text solved = run_command(
        test_format("curl -s --noproxy '*' -F a=b -F 'f=@-;filename=m.png' '%s/solve?grid=false'",
                    server.url),
        picture);
    const cJSON *document =
        reply_document((Reply){200, "application/json", solved.data, solved.size});
    cr_expect_str_eq(json_text(document, "solution"),
                     json_text(reply_document(api_post(picture, "/solve?grid=false")), "solution"));
    cr_expect_str_eq(json_string(document, "notices.0.code"), "form_fields_ignored");
    server_stop(&server);
}

Test(forms, ignored_fields_count_against_the_limit)
{
    TestServer server = server_start("--max-body 1K");
    const char *reply = raw_finish(
        raw_open(&server, test_format("POST /solve HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
                                      "Transfer-Encoding: chunked\r\nContent-Type: " TYPE "\r\n\r\n"
                                      "%zx\r\n%s\r\n%zx\r\n" FIELD("%2000d") END "\r\n0\r\n\r\n",
                                      strlen(FILE_OF(MAZE)), FILE_OF(MAZE),
                                      2000 + strlen(FIELD("") END), 0)));
    cr_expect_not_null(strstr(reply, "body_too_large"), "%s", reply);
    server_stop(&server);
}
