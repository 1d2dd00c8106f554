#include "cli/run_command.h"
#include "cli/serve.h"

#include <malloc.h>

/* Else glibc gives a compressor's memory back after each picture, to be faulted in for the next. */
static void keep_some_freed_memory(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 1 << 20);
#endif
}

int main(int argc, char **argv)
{
    keep_some_freed_memory();
    const Command *command = argc > 1 ? command_named(argv[1]) : NULL;
    if (command)
        return cli_run(command, argc - 2, argv + 2);
    if (argc > 1 && strcmp(argv[1], "serve") == 0)
        return cli_serve(argc - 1, argv + 1);
    return cli_serve(argc, argv);
}
