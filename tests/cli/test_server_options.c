#include "cli/cpus.h"
#include "cli/server_options.h"
#include "support/programs.h"

#include <stdlib.h>

static ServeArguments parse(const char *line)
{
    char *words[16] = {"mazed"};
    int count = 1;
    for (Text rest = text_of(line); rest.size;) {
        Text word = text_split(&rest, ' ');
        words[count++] = (char *)test_format("%.*s", (int)word.size, word.data);
    }
    ServeArguments options;
    cr_assert_eq(server_options_parse(count, words, &options), options.error[0] == '\0');
    return options;
}

Test(settings, defaults_and_units)
{
    clearenv();
    ServerOptions server = parse("").server;
    cr_expect(strcmp(server.host, "127.0.0.1") == 0 && server.port == 8080 && server.threads >= 1);
    cr_expect(server.settings.limits.max_cells == 4194304 &&
              server.settings.limits.max_body == 32 << 20 &&
              server.settings.limits.max_memory == 512 << 20 &&
              server.settings.limits.timeout == 10 * SECOND);
    server = parse("--max-memory=1G --max-body 64kb --timeout 0.5 --log JSON --max-cells 100000000")
                 .server;
    cr_expect(server.settings.limits.max_memory == 1 << 30 &&
              server.settings.limits.max_body == 65536 &&
              server.settings.limits.timeout == SECOND / 2 && server.log == LOG_JSON);
}

Test(settings, the_flag_beats_the_variables)
{
    setenv("PORT", "1", 1);
    setenv("MAZED_PORT", "tcp://10.0.0.1:80", 1);
    cr_expect_eq(parse("").server.port, 1);
    setenv("MAZED_PORT", "2", 1);
    cr_expect_eq(parse("").server.port, 2);
    setenv("MAZED_PORT", "many", 1);
    cr_expect_eq(parse("--port 3").server.port, 3);
    cr_expect_str_eq(parse("").error, "MAZED_PORT must be a number from 0 to 65535, not \"many\"");
}

Test(settings, bad_values_are_named)
{
    const char *lines[] = {"--port 65536",
                           "--port",
                           "--threads 0",
                           "--max-connections 0",
                           "--max-cells 100000001",
                           "--max-body 1T",
                           "--max-memory 5",
                           "--timeout nan",
                           "--log loud",
                           "--cors-origin a.example",
                           "--cors-origin https://a.example/"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        cr_expect_arr_eq(parse(lines[i]).error, lines[i], strcspn(lines[i], " "), "%s", lines[i]);
    cr_expect_str_empty(parse("--cors-origin https://a.example,http://localhost:3000").error);
}

static unsigned cpus_under(const char *files)
{
    Text root =
        text_trim(run_command(test_format("cd $(mktemp -d) && mkdir -p proc/self sys/fs/cgroup/cpu "
                                          "sys/fs/cgroup/a/b sys/fs/cgroup/cpu/a/b && %s && pwd",
                                          files),
                              TEXT("")));
    const char *path = test_format("%.*s", (int)root.size, root.data);
    unsigned cpus = cpus_available(path);
    run_command(test_format("rm -r '%s'", path), TEXT(""));
    return cpus;
}

Test(settings, threads_follow_the_cgroup_quota)
{
    unsigned all = cpus_under("echo 'max 100000' > sys/fs/cgroup/cpu.max");
    cr_expect_eq(all, strtoul(run_command("nproc", TEXT("")).data, NULL, 10));
    cr_expect_eq(cpus_under("echo '50000 100000' > sys/fs/cgroup/cpu.max"), 1);
    cr_expect_eq(cpus_under("echo '150000 100000' > sys/fs/cgroup/cpu.max"), MIN(all, 2));
    cr_expect_eq(
        cpus_under("echo 0::/a/b > proc/self/cgroup; echo '1 1' > sys/fs/cgroup/a/cpu.max"), 1);
    cr_expect_eq(cpus_under("echo 9 | tee sys/fs/cgroup/cpu/cpu.cfs_quota_us > "
                            "sys/fs/cgroup/cpu/cpu.cfs_period_us"),
                 1);
    cr_expect_eq(cpus_under("printf '5:cpuset:/c\\n4:cpuacct,cpu:/a/b\\n' > proc/self/cgroup; "
                            "(cd sys/fs/cgroup/cpu; echo -1 > a/b/cpu.cfs_quota_us; "
                            "echo 9 | tee a/cpu.cfs_quota_us > a/cpu.cfs_period_us)"),
                 1);
}
