#include "cli/run_command.h"
#include "cli/serve.h"

int main(int argc, char **argv)
{
    for (size_t id = 0; argc > 1 && id < COMMAND_COUNT; id++)
        if (strcmp(argv[1], commands[id].name) == 0)
            return cli_run(&commands[id], argc - 2, argv + 2);
    if (argc > 1 && strcmp(argv[1], "serve") == 0)
        return cli_serve(argc - 1, argv + 1);
    return cli_serve(argc, argv);
}
