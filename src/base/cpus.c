/* A container usually sees every CPU of its host, and is held to its share by a cgroup quota. */
#include "base/cpus.h"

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

unsigned cpus_available(const char *root)
{
    cpu_set_t allowed;
    unsigned cpus =
        sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? (unsigned)CPU_COUNT(&allowed) : 1;
    char groups[PATH_MAX], first[PATH_MAX], second[PATH_MAX], cgroups[PATH_MAX / 2];
    snprintf(cgroups, sizeof cgroups, "%s/sys/fs/cgroup", root);
    cpus = within_quota(cpus, read_file(cgroups, TEXT("/cpu"), "cpu.cfs_quota_us", first),
                        read_file(cgroups, TEXT("/cpu"), "cpu.cfs_period_us", second));

    /* In version 2, the quota of any ancestor applies. */
    Text group = TEXT("");
    for (Text lines = read_file(root, TEXT("/proc/self"), "cgroup", groups); lines.size;) {
        Text line = text_split(&lines, '\n');
        group = text_starts_with(line, TEXT("0::")) ? text_from(line, 3) : group;
    }
    for (size_t size = 0; size <= group.size; size++) {
        if (size < group.size && group.data[size] != '/')
            continue;
        Text period = read_file(cgroups, (Text){group.data, size}, "cpu.max", first);
        Text quota = text_split(&period, ' ');
        cpus = within_quota(cpus, quota, period);
    }
    return cpus;
}
