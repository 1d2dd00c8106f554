/* The program without a command: the service. */
#pragma once

/* Does what the service's flags say, and returns the exit status. argv[0] is skipped. */
int cli_serve(int argc, char **argv);
