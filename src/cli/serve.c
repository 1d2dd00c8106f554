#include "cli/serve.h"

#include "cli/help.h"
#include "cli/messages.h"
#include "cli/server_options.h"

#include <stdio.h>

int cli_serve(int argc, char **argv)
{
    ServeArguments options;
    if (!server_options_parse(argc, argv, &options))
        return say(EXIT_REFUSED, "%s", options.error);
    switch (options.action) {
    case ACTION_HELP:
        help_print_overview();
        return EXIT_SUCCESS;
    case ACTION_VERSION:
        puts("mazed " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    case ACTION_HEALTHCHECK:
        return server_check_health(&options.server);
    default:
        return server_run(&options.server);
    }
}
