/* The real program, run by a shell in a folder of its own. */
#include "api/problem_response.h"
#include "support/mazes.h"
#include "support/programs.h"

/* Standard output, then the exit status of the last command as "exit N". */
static const char *shell(const char *script)
{
    return run_command(test_format("folder=$(mktemp -d); trap 'rm -rf $folder' EXIT; cd $folder\n"
                                   "PATH=$(dirname '%s'):$PATH\n%s\necho \"exit $?\"",
                                   MAZED_PROGRAM, script),
                       TEXT(""))
        .data;
}

static void expect_output(const char *script, const char *expected)
{
    const char *output = shell(script);
    cr_expect_not_null(strstr(output, expected), "%s\ngave\n%.900s\nwithout\n%s", script, output,
                       expected);
}

/* `query` has no escapes, so its pairs serve as arguments. */
static void expect_same_bytes(const char *command, const char *query, Text body)
{
    char *words = (char *)test_format("%s", query);
    for (char *at = words; (at = strchr(at, '&'));)
        *at = ' ';
    Reply reply =
        body.size ? api_post(body, "/%s?%s", command, query) : api_get("/%s?%s", command, query);
    Text output = run_command(test_format("'%s' %s %s %s 2>/dev/null", MAZED_PROGRAM, command,
                                          words, body.size ? "-" : ""),
                              body);
    cr_assert_eq(reply.status, 200, "%s", reply.body);
    cr_expect(output.size == reply.size && memcmp(output.data, reply.body, reply.size) == 0,
              "%s %s", command, query);
}

Test(commands, give_the_bytes_of_the_service)
{
    for (const Writer *writer = writers; writer->write; writer++) {
        const char *format = test_format("format=%s", writer->format.name);
        expect_same_bytes("maze", test_format("w=18&h=10&seed=5&bias=1&%s", format), TEXT(""));
        expect_same_bytes("maze", test_format("seed=heart&%s", format), TEXT(HEART_MASK));
        expect_same_bytes("solve", format, reply_text(api_get("/maze?seed=5&format=png")));
    }
    for (const BatchWriter *writer = batch_writers; writer->writer; writer++)
        expect_same_bytes(
            "mazes",
            test_format("count=37&size=9&seed=5&difficulty=hard&format=%s", writer->format.name),
            TEXT(""));
    expect_same_bytes("mazes", "count=20001&size=5&seed=1&stats=true", TEXT(""));
    expect_same_bytes("verify", "w=3&h=2&seed=5", TEXT("{\"route\":\"EES\"}"));
}

Test(commands, list_what_the_service_lists_under_their_own_limits)
{
    const cJSON *own =
        reply_json((Reply){.body = run_command("'" MAZED_PROGRAM "' algorithms", TEXT("")).data});
    cr_expect_str_eq(json_text(own, "generators"),
                     json_text(reply_document(api_get("/algorithms")), "generators"));
    cr_expect_eq(json_number(own, "limits.max_cells"), MAX_GRID_SIZE);
    cr_expect_str_eq(json_text(own, "limits.max_count"), "null");
}

Test(commands, take_either_spelling)
{
    const char *expected = test_format(
        "%sexit 0\n", api_get("/maze?w=4&h=3&seed=-5&stats=true&grid=false&diagonal_cost=1").body);
    expect_output(
        "mazed maze --w 4 --height=3 --seed -5 --stats --grid false --diagonal-cost 1 2>/dev/null",
        expected);
    expect_output("mazed maze format=text wall_char=% floor_char=+ size=1", "%%%\n%S%\n%%%\n");
    expect_output("mazed maze >./a=b && mazed solve --stats ./a=b grid=no", "\"fingerprint\"");
    expect_output("mazed maze >-a && mazed solve -- -a", "\"solved\"");
}

Test(commands, preview_a_page)
{
    expect_output("mazed mazes count=3 preview=2 -o p.svg && grep '<title>' p.svg", "page 2 of 4");
    expect_output("mazed maze preview=1 -o p.pdf 2>&1", "should end in .svg");
}

Test(commands, have_no_quotas)
{
    expect_output("mazed mazes count=100001 size=1 grid=false | wc -l", "100001\n");
    expect_output("mazed mazes count=1001 size=1 per_page=9 solution=false -o b.pdf && pdfinfo "
                  "b.pdf | grep Pages",
                  " 112\n");
    expect_output("mazed maze size=2049 algorithm=binary-tree grid=false solution=false",
                  "\"width\":2049");
    expect_output("mazed maze size=10001 2>&1",
                  "the limit is 100000000 cells or tiles in a grid.\nexit 2");
}

Test(commands, the_extension_chooses_the_format)
{
    for (const Writer *writer = writers; writer->write; writer++)
        expect_output(test_format("for e in %s; do mazed maze seed=1 -o m.$e && mazed maze seed=1 "
                                  "format=%s | cmp - m.$e || exit; done",
                                  writer->format.extensions, writer->format.name),
                      "exit 0\n");
    expect_output("mazed maze -o M.SVG && head -c 4 M.SVG", "<svgexit 0");
    expect_output("mazed maze format=svg -o m.png && head -c 4 m.png", "<svgexit 0");
    expect_output("mazed maze -o m.jpg 2>&1; echo $? $(ls -A)",
                  "\".jpg\" names no format of maze. Choose another, or add format= with one of: "
                  "json, text, svg, png, pdf, tiled, tmx, stl, glb, dxf.\n2\n");
}

/* At this density a few seeds find no solvable grid, and the first of them comes late. */
#define FAILS_LATE                                                                                 \
    "mazed mazes algorithm=random-fill solvable=true density=67 w=15 h=11 count=100000 seed=1"

Test(output, replaces_its_file_only_on_success)
{
    expect_output("echo old >m; mazed maze w=0 -o m 2>/dev/null; echo $? $(cat m; ls -A)",
                  "2 old m\n");
    expect_output("echo old >m; " FAILS_LATE " -o m 2>/dev/null; echo $? $(cat m; ls -A)",
                  "2 old m\n");
    expect_output("echo old >m; mazed mazes count=999999999 size=900 grid=false solution=false -o "
                  "m & until [ $(ls -A | wc -l) = 2 ]; do sleep 0.01; done\n"
                  "kill $!; wait $! 2>/dev/null; echo $? $(cat m; ls -A)",
                  "143 old m\n");
    expect_output("echo old >m; chmod 640 m; ln -s m link; mazed maze -o link; echo $(stat -c %a "
                  "m; readlink link; head -c 8 m)",
                  "640 m {\"width\"\n");
    expect_output(
        "mazed maze -o m.txt && mazed solve m.txt -o m.txt && grep -c '[.]' m.txt >/dev/null",
        "exit 0");
    expect_output("mkfifo pipe; head -c 8 pipe & mazed maze -o pipe; wait; test -p pipe",
                  "{\"width\"exit 0");
}

Test(output, a_batch_that_fails_keeps_its_lines_in_order)
{
    Reply stream = api_get(
        "/mazes?algorithm=random-fill&solvable=true&density=67&w=15&h=11&count=100000&seed=1");
    const char *problem = strstr(stream.body, "{\"status\"");
    cr_assert_gt(problem, stream.body);
    cr_expect_str_eq(shell(FAILS_LATE " 2>/dev/null"),
                     test_format("%.*sexit 2\n", (int)(problem - stream.body), stream.body));
}

Test(output, a_closed_pipe_ends_it_quietly)
{
    cr_expect_str_eq(shell("{ mazed mazes count=999999999999 2>said; echo $? >status; } | head -c "
                           "1; cat said status"),
                     "{0\nexit 0\n");
}

Test(output, a_terminal_gets_progress_and_no_binary)
{
    expect_output("script -qec 'mazed maze format=png' /dev/null",
                  "would garble the terminal. Add -o FILE, or redirect the output.\r\nexit 2");
    expect_output("script -qec 'mazed maze format=png >m' /dev/null && head -c 4 m", "PNGexit 0");
    expect_output("script -qec 'mazed mazes count=999999999 -o /dev/null </dev/null & until grep "
                  "-q mazes.\\( log; do sleep 0.05; done; kill $!' -f log",
                  " of 999999999 mazes (0%)");
    cr_expect_str_eq(shell("mazed mazes count=50000 -o /dev/null 2>&1"), "exit 0\n");
}

Test(messages, are_plain_sentences_with_the_status_of_the_cause)
{
    static const char *const cases[][2] = {
        {"mazed maze widht=3", "mazed: There is no parameter \"widht\". The nearest is \"width\". "
                               "For all of them, run: mazed maze --help\nexit 2"},
        {"mazed maze --seed", "mazed: --seed needs a value.\nexit 2"},
        {"mazed maze -w 3", "no option \"-w\""},
        {"mazed algorithms 5", "reads no file.\nexit 2"},
        {"mazed solve a b", "only one is read"},
        {"mazed solv", "unknown command \"solv\"; see mazed --help\nexit 2"},
        {"mazed solve", "mazed: The body is empty. Name a file, or pipe one in.\nexit 2"},
        {"printf '[[0,\\n0,x]' >m; mazed solve input=json m",
         "mazed: m, line 2, column 3: The JSON"},
        {"printf 'ab\\ncd\\n' | mazed solve", "as in wall='#'.\nexit 2"},
        {"echo '#S G#' | mazed solve", "so it has no rows to read.\nexit 2"},
        {"mazed solve \"$(printf 'a\\033b')\"",
         "Cannot read a\\x1Bb: No such file or directory.\nexit 1"},
        {"echo '[[0,0]]' >m; printf 'S.\\n.G\\n' | mazed solve m --queries -",
         "Queries are a .scen file"},
        {"echo '{\"queries\":[]}' | mazed solve", "as in: mazed solve w=18 h=10 seed=5\nexit 2"},
        {"mazed solve .", "Cannot read .: Is a directory.\nexit 1"},
        {"mazed maze -o no/m", "Cannot write no/m: No such file or directory.\nexit 1"},
        {"mazed maze -o /dev/full", "No space left on device.\nexit 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_output(test_format("%s 2>&1", cases[i][0]), cases[i][1]);
    cr_expect_str_eq(
        shell("mazed mazes count=30000 size=9 bias=1 2>&1 >/dev/null"),
        "mazed: warning: bias has no effect here. It applies to algorithm=growing-tree.\nexit 0\n");
}

Test(messages, blame_the_request_exactly_where_the_service_does)
{
    for (ErrorCode code = ERROR_NONE + 1; code < ERROR_NOT_QUICK; code++) {
        cr_expect_eq(error_blames_request(code), problem_status(code) / 100 == 4, "%s",
                     problem_code(code));
    }
}

Test(help, lists_each_parameter_of_each_command)
{
    const char *manual = run_command("cat '" SOURCE_DIR "/docs/mazed.1'", TEXT("")).data;
    for (const Command *command = commands; command < commands + COMMAND_COUNT; command++) {
        const char *help = shell(test_format("mazed %s --help", command->name));
        for (const Param *param = param_table(); param->name; param++)
            if (param->scopes & command->scope)
                cr_expect_not_null(strstr(help, test_format("\n  %s=", param->name)), "%s",
                                   param->name);
        expect_output("mazed --help", test_format("\n  %s ", command->name));
        cr_expect_not_null(strstr(manual, test_format("\n.B %s\n", command->name)), "%s",
                           command->name);
    }
    cr_expect_null(strstr(shell("mazed solve --help"), "algorithm="));
}

Test(help, completes_in_bash)
{
    static const char *const cases[][2] = {
        {"maz", "maze mazes\n"},
        {"serve --max-c", "--max-cells"},
        {"maze alg", "algorithm=\n"},
        {"maze shape = he", "hex\n"},
        {"maze --start fa", "farthest\n"},
        {"mazes format =", "ndjson pdf"},
        {"solve --sol", "--solver --solution\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_output(
            test_format(
                "bash -c '. \"%s/src/cli/completion.bash\"; COMP_WORDS=(mazed %s); "
                "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _mazed mazed; echo \"${COMPREPLY[@]}\"'",
                SOURCE_DIR, cases[i][0]),
            cases[i][1]);
}
