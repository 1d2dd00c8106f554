/*
 * Runs the examples in the docs. In a block marked `console`, a line that begins with "$ " is a
 * command, and the lines up to the next are its output, in which … stands for any text. The
 * commands of one page share a folder.
 */
#include "support/programs.h"
#include "support/server.h"

#include <glob.h>

#define WILDCARD "…"

static bool matches(const char *pattern, const char *text)
{
    const char *wildcard = strstr(pattern, WILDCARD);
    if (!wildcard || strncmp(pattern, text, (size_t)(wildcard - pattern)) != 0)
        return strcmp(pattern, text) == 0;
    do {
        pattern = wildcard + strlen(WILDCARD);
        wildcard = strstr(pattern, WILDCARD);
        size_t size = wildcard ? (size_t)(wildcard - pattern) : strlen(pattern) + 1;
        text = memmem(text, strlen(text) + 1, pattern, size);
        if (!text)
            return false;
        text += size;
    } while (wildcard);
    return true;
}

/* An example may break a long line of output for the page, so white space is not compared. */
static const char *without_blanks(Text text)
{
    Buffer kept = {.task = test_task()};
    for (size_t i = 0; i < text.size; i++)
        buffer_append(&kept, &text.data[i], !is_blank(text.data[i]));
    return buffer_string(&kept);
}

static void run_example(const TestServer *server, const char *folder, Text command, Text expected)
{
    const char *script = test_format("cd %s\n"
                                     "PATH=$(dirname '" MAZED_PROGRAM "'):$PATH\n"
                                     "curl() { command curl -sS --noproxy '*' --connect-to "
                                     "localhost:8080:127.0.0.1:%u \"$@\"; }\n%.*s",
                                     folder, server->port, (int)command.size, command.data);
    Text output = run_command(script, TEXT(""));
    cr_expect(matches(without_blanks(expected), without_blanks(output)), "%.*s\ngave\n%s",
              (int)command.size, command.data, output.data);
}

static size_t run_examples(const TestServer *server, Text page)
{
    size_t count = 0;
    bool in_block = false;
    Text command = {0};
    const char *output = NULL, *folder = run_command("printf %s $(mktemp -d)", TEXT("")).data;
    while (page.size) {
        Text line = text_split(&page, '\n');
        bool fence = text_starts_with(line, TEXT("```")),
             prompt = in_block && text_starts_with(line, TEXT("$ "));
        if (output && (fence || prompt)) {
            run_example(server, folder, command, (Text){output, (size_t)(line.data - output)});
            output = NULL;
            count++;
        }
        in_block = fence ? text_equals(line, "```console") : in_block;
        if (prompt) {
            command = text_from(line, 2);
            output = page.data;
        }
    }
    run_command(test_format("rm -r %s", folder), TEXT(""));
    return count;
}

Test(docs, examples_give_what_they_show)
{
    TestServer server = server_start("");
    glob_t pages;
    cr_assert_eq(glob(SOURCE_DIR "/{README,docs/*}.md", GLOB_BRACE, NULL, &pages), 0);
    size_t count = 0;
    for (size_t i = 0; i < pages.gl_pathc; i++)
        count += run_examples(&server,
                              run_command(test_format("cat '%s'", pages.gl_pathv[i]), TEXT("")));
    globfree(&pages);
    cr_expect_geq(count, 10);
    server_stop(&server);
}

Test(docs, a_wrong_example_would_be_noticed)
{
    cr_expect(matches("a…c…e", "abcde") && matches("…", "") && matches("ab", "ab"));
    cr_expect(!matches("a…c", "abcd") && !matches("a…x…e", "abcde") && !matches("b…", "ab") &&
              !matches("ab", "abc"));
}
