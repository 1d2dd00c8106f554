#include "cli/run_command.h"
#include "cli/serve.h"

int main(int argc, char **argv)
{
    const Command *command = argc > 1 ? command_named(argv[1]) : NULL;
    if (command)
        return cli_run(command, argc - 2, argv + 2);
    if (argc > 1 && strcmp(argv[1], "serve") == 0)
        return cli_serve(argc - 1, argv + 1);
    return cli_serve(argc, argv);
}
