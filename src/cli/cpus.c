/*
 * A container usually sees every CPU of its host, and is held to its share by a cgroup quota. libc
 * has no call that reports the quota, so it is read from the files of cgroup versions 1 and 2.
 */
#include "cli/cpus.h"

#include "base/text.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>

/* Empty if the file cannot be read. */
static Text read_file(const char *root, Text folder, const char *name, char content[PATH_MAX])
{
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s%.*s/%s", root, (int)folder.size, folder.data, name);
    FILE *file = fopen(path, "re");
    size_t size = file ? fread(content, 1, PATH_MAX, file) : 0;
    if (file)
        fclose(file);
    return text_trim((Text){content, size});
}

static unsigned within_quota(unsigned cpus, Text quota_text, Text period_text)
{
    uint64_t quota = 0, period = 0;
    if (!text_to_number(quota_text, &quota) || !text_to_number(period_text, &period) || !period)
        return cpus;
    return (unsigned)CLAMP((quota + period - 1) / period, 1, cpus);
}

static unsigned within_version_1(unsigned cpus, const char *mount, Text group)
{
    char quota[PATH_MAX], period[PATH_MAX];
    return within_quota(cpus, read_file(mount, group, "cpu.cfs_quota_us", quota),
                        read_file(mount, group, "cpu.cfs_period_us", period));
}

static unsigned within_version_2(unsigned cpus, const char *mount, Text group)
{
    char content[PATH_MAX];
    Text period = read_file(mount, group, "cpu.max", content);
    Text quota = text_split(&period, ' ');
    return within_quota(cpus, quota, period);
}

/* The process's group for a controller, whose name is empty in version 2. */
static Text group_of(Text lines, const char *controller)
{
    while (lines.size) {
        Text line = text_split(&lines, '\n');
        text_split(&line, ':');
        Text controllers = text_split(&line, ':');
        do {
            if (text_equals(text_split(&controllers, ','), controller))
                return line;
        } while (controllers.size);
    }
    return TEXT("");
}

unsigned cpus_available(const char *root)
{
    static const struct {
        const char *mount, *controller;
        unsigned (*within)(unsigned cpus, const char *mount, Text group);
    } trees[] = {
        {"", "", within_version_2},
        {"/cpu", "cpu", within_version_1},
        {"/cpu,cpuacct", "cpu", within_version_1},
    };
    cpu_set_t allowed;
    unsigned cpus =
        sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (unsigned)CPU_COUNT(&allowed) : 1;
    char content[PATH_MAX], mount[PATH_MAX / 2];
    Text groups = read_file(root, TEXT("/proc/self"), "cgroup", content);
    for (size_t i = 0; i < COUNT_OF(trees); i++) {
        snprintf(mount, sizeof mount, "%s/sys/fs/cgroup%s", root, trees[i].mount);
        Text group = group_of(groups, trees[i].controller);
        /* The quota of any ancestor applies. */
        for (size_t size = 0; size <= group.size; size++)
            if (size == group.size || group.data[size] == '/')
                cpus = trees[i].within(cpus, mount, (Text){group.data, size});
    }
    return cpus;
}
