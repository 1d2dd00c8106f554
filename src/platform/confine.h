/* Takes from a thread, and from every program that it starts, what a renderer has no need of. */
#pragma once

/*
 * For good: it can make no socket, write no file, and read only `program` and the system's
 * programs, libraries and fonts. Other threads are not affected. A kernel without seccomp leaves
 * out the first of these, and one without Landlock (Linux 5.13) the others.
 */
void confine_thread(const char *program);
