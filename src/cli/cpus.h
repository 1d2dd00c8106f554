/* How many threads are worth starting. */
#pragma once

/*
 * The CPUs that the process may use: at least 1. `root` is put before the paths of /proc and /sys,
 * so that tests can supply their own.
 */
unsigned cpus_available(const char *root);
