#include "options.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    Options options;
    if (!options_parse(argc, argv, &options)) {
        fprintf(stderr, "mazed: %s\n", options.error);
        return 2;
    }
    switch (options.action) {
    case ACTION_HELP:
        options_print_help();
        return 0;
    case ACTION_VERSION:
        puts("mazed " PACKAGE_VERSION);
        return 0;
    case ACTION_HEALTHCHECK:
        return server_check_health(&options.server);
    default:
        return server_run(&options.server);
    }
}
