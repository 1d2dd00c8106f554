/* What a hostile SVG or PDF cannot do. Each file and listener that it aims at is the test's. */
#include "platform/child.h"
#include "support/programs.h"

#include <arpa/inet.h>
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

/* Its other objects are numbered from 5. It has no table of them, which poppler rebuilds. */
static Text pdf_with(const char *page, const char *content, const char *objects)
{
    return text_of(test_format("%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n"
                               "2 0 obj <</Type/Pages/Count 1/Kids[3 0 R]>> endobj\n"
                               "3 0 obj <</Type/Page/Parent 2 0 R/Contents 4 0 R%s>> endobj\n"
                               "4 0 obj <</Length %zu>> stream\n%s\nendstream endobj\n%s"
                               "trailer <</Root 1 0 R>>\n%%%%EOF\n",
                               page, strlen(content), content, objects));
}

/* Forms within forms, each of which draws the next with `content`. */
static Text nested_pdf(unsigned side, unsigned depth, const char *form, const char *content)
{
    Buffer objects = {.task = test_task()};
    for (unsigned i = 0; i <= depth; i++) {
        const char *own = i < depth ? content : "0 0 9 9 re f";
        buffer_printf(&objects,
                      "%u 0 obj <</Subtype/Form/BBox[0 0 %u %u]%s/Length %zu/Resources<</XObject"
                      "<</X %u 0 R>>/ExtGState<</A<</ca 0.5>>>>>>>> stream\n%s\nendstream endobj\n",
                      5 + i, side, side, form, strlen(own), 6 + i, own);
    }
    return pdf_with(
        test_format("/MediaBox[0 0 %u %u]/Resources<</XObject<</X 5 0 R>>>>", side, side), "/X Do",
        buffer_string(&objects));
}

static void expect_no_child(void)
{
    cr_expect(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}

Test(vector_limits, drawing_stops_at_the_deadline)
{
    const Text endless[] = {
        TEXT("<svg width='1000' height='1000'><filter id='f'><feMorphology radius='400'/></filter>"
             "<rect width='1000' height='1000' filter='url(#f)'/></svg>"),
        nested_pdf(100, 18, "", "/X Do /X Do /X Do /X Do")};
    test_settings.limits.timeout = 200 * MILLISECOND;
    for (size_t i = 0; i < COUNT_OF(endless); i++) {
        expect_problem(api_post(endless[i], "/solve"), 503, "timeout", "time");
        expect_no_child();
    }
}

Test(vector_limits, drawing_stays_within_the_budget)
{
    const Text greedy[] = {
        TEXT("<svg width='8000' height='8000'><rect width='9' height='9'/></svg>"),
        nested_pdf(700, 15, "/Group<</S/Transparency/I true>>", "/A gs /X Do")};
    test_settings.limits.max_memory = (size_t)64 << 20;
    for (size_t i = 0; i < COUNT_OF(greedy); i++) {
        expect_problem(api_post(greedy[i], "/solve"), 400, "over_memory_budget", "Drawing");
        expect_no_child();
    }
}

static bool is_ready(int file)
{
    return poll(&(struct pollfd){file, POLLIN}, 1, 0) > 0;
}

/* Posts files that refer to the address in each way that their formats have. */
static void post_references_to(const char *address)
{
    const char *svg = "<svg xmlns='http://www.w3.org/2000/svg' width='1000' height='9' "
                      "xmlns:xi='http://www.w3.org/2001/XInclude'>";
    const Text files[] = {
        text_of(test_format("<?xml-stylesheet type='text/css' href='%1$s'?>%2$s<style>@import "
                            "url(%1$s);</style><image href='%1$s' width='9' height='9'/>"
                            "<use href='%1$s#a'/></svg>",
                            address, svg)),
        text_of(test_format("%s<xi:include href='%s'/></svg>", svg, address)),
        text_of(test_format("<!DOCTYPE svg SYSTEM '%1$s' [<!ENTITY e SYSTEM '%1$s'>]>%2$s&e;</svg>",
                            address, svg)),
        pdf_with(test_format("/MediaBox[0 0 480 9]/Resources<</XObject<</X 5 0 R>>>>"
                             "/AA<</O<</S/URI/URI(%s)>>>>",
                             address),
                 "/X Do",
                 test_format("5 0 obj <</Subtype/Form/BBox[0 0 9 9]/Length 0/Ref<</F(%1$s)/Page 0>>"
                             "/F<</FS/URL/F(%1$s)>>>> stream\n\nendstream endobj\n",
                             address))};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        cr_expect_eq(api_post(files[i], "/solve?page=1").status, 422, "%s", files[i].data);
}

/* What a program prints when it is run as a renderer is. */
static const char *output_of(const char *const *arguments)
{
    Child child = {
        arguments, TEXT("input"), (size_t)64 << 20, {.task = test_task()}, {.task = test_task()}};
    cr_assert(child_run(&child));
    return test_format("%s%s", buffer_string(&child.output), buffer_string(&child.complaints));
}

Test(vector_limits, no_local_file_is_read)
{
    char path[] = "/tmp/mazed-test-XXXXXX.svg";
    Text secret = TEXT("<svg width='9' height='9'><rect id='a' width='9' height='9'/></svg>");
    int file = mkstemps(path, 4), watch = inotify_init1(IN_CLOEXEC);
    cr_assert_eq(write(file, secret.data, secret.size), (ssize_t)secret.size);
    cr_assert_geq(inotify_add_watch(watch, path, IN_OPEN), 0);
    post_references_to(path);
    post_references_to(test_format("file://%s", path));
    /* Where the kernel has Landlock, not even a program that tries can. */
    if (syscall(SYS_landlock_create_ruleset, NULL, 0, 1) > 0)
        cr_expect_str_eq(output_of((const char *[]){"cat", "-", path, NULL}),
                         test_format("inputcat: %s: Permission denied\n", path));
    cr_expect(!is_ready(watch));
    cr_expect_str_eq(run_command(test_format("cat %s", path), TEXT("")).data, secret.data);
    cr_expect(is_ready(watch), "the watch works, and the host is not confined");
    unlink(path);
}

Test(vector_limits, no_connection_is_opened)
{
    struct sockaddr_in place = {AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    cr_assert(bind(listener, (struct sockaddr *)&place, sizeof place) == 0 &&
              listen(listener, 16) == 0 &&
              getsockname(listener, (struct sockaddr *)&place, &(socklen_t){sizeof place}) == 0);
    const char *address = test_format("http://127.0.0.1:%u/a.svg", ntohs(place.sin_port));
    post_references_to(address);
    /* Not even a program that tries can. */
    const char *said = output_of((const char *[]){"curl", "-qsS", "-m1", address, NULL});
    cr_expect(strstr(said, "curl: (7)"), "%s", said);
    cr_expect(!is_ready(listener));
    cr_assert_eq(connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&place, sizeof place),
                 0);
    cr_expect(is_ready(listener), "the listener works, and the host is not confined");
}

Test(vector_limits, a_child_learns_nothing_from_the_environment)
{
    setenv("MAZED_SECRET", "1", true);
    const char *environment = output_of((const char *[]){"env", NULL});
    cr_expect(strstr(environment, "MALLOC_ARENA_MAX") && !strstr(environment, "MAZED_SECRET"));
}
