#include "cli/server_options.h"

#include "base/decimal.h"
#include "cli/cpus.h"
#include "grid/layout.h"

#include <stdio.h>
#include <stdlib.h>

#define MAX_THREADS 256
#define MAX_CONNECTIONS 1000000

static bool to_number(const char *text, uint64_t least, uint64_t most, unsigned *result)
{
    uint64_t number = 0;
    bool valid =
        text_to_number(text_trim(text_of(text)), &number) && number >= least && number <= most;
    *result = (unsigned)number;
    return valid;
}

/* Such as 65536, 64K, 64M, 64MB, 64Mi or 1GiB: all in powers of 1024. */
static bool to_bytes(const char *text, size_t least, size_t *bytes)
{
    static const char units[] = "kmg";
    Text digits = {text, strspn(text, "0123456789")};
    const char *unit = text[digits.size] ? strchr(units, to_lower(text[digits.size])) : NULL;
    Text ending = text_of(text + digits.size + (unit != NULL));
    unsigned shift = unit ? 10 * (unsigned)(unit - units + 1) : 0;
    uint64_t number = 0;
    bool known_ending = !ending.size || text_is_keyword(ending, "b") ||
                        (unit && (text_is_keyword(ending, "i") || text_is_keyword(ending, "ib")));
    if (!known_ending || !text_to_number(digits, &number) || number > MAX_BYTES >> shift)
        return false;
    *bytes = (size_t)number << shift;
    return *bytes >= least;
}

static bool set_host(ServerOptions *server, const char *text)
{
    server->host = text;
    return true;
}

static bool set_port(ServerOptions *server, const char *text)
{
    return to_number(text, 0, 65535, &server->port);
}

static bool set_threads(ServerOptions *server, const char *text)
{
    return to_number(text, 1, MAX_THREADS, &server->threads);
}

static bool set_max_connections(ServerOptions *server, const char *text)
{
    return to_number(text, 1, MAX_CONNECTIONS, &server->max_connections);
}

static bool set_max_cells(ServerOptions *server, const char *text)
{
    return to_number(text, 1, MAX_GRID_SIZE, &server->settings.limits.max_cells);
}

static bool set_max_body(ServerOptions *server, const char *text)
{
    return to_bytes(text, 1, &server->settings.limits.max_body);
}

static bool set_max_memory(ServerOptions *server, const char *text)
{
    return to_bytes(text, (size_t)1 << 20, &server->settings.limits.max_memory);
}

static bool set_timeout(ServerOptions *server, const char *text)
{
    Text number = text_of(text);
    number.size -= number.size && number.data[number.size - 1] == 's';
    double seconds = 0;
    if (!decimal_parse(text_trim(number), &seconds) || seconds < 0.01 || seconds > 86400)
        return false;
    server->settings.limits.timeout = (Nanos)(seconds * (double)SECOND);
    return true;
}

static bool set_cors_origin(ServerOptions *server, const char *text)
{
    server->settings.cors_origin = text;
    if (strcmp(text, "*") == 0 || strcmp(text, "none") == 0)
        return true;
    /* A browser sends no path, so an entry that has one would never match. */
    for (Text list = text_of(text); list.size;) {
        Text host = text_trim(text_split(&list, ','));
        text_split(&host, ':');
        if (!text_starts_with(host, TEXT("//")) || host.size == 2 ||
            strcspn(host.data + 2, "/ *") < host.size - 2)
            return false;
    }
    return true;
}

static bool set_log(ServerOptions *server, const char *text)
{
    static const char *const names[] = {
        [LOG_TEXT] = "text", [LOG_JSON] = "json", [LOG_OFF] = "off"};
    for (server->log = LOG_TEXT; server->log <= LOG_OFF; server->log++)
        if (text_is_keyword(text_of(text), names[server->log]))
            return true;
    return false;
}

typedef struct {
    const char *flag, *placeholder, *variable;
    bool (*set)(ServerOptions *server, const char *text);
    const char *expected, *help;
} Setting;

static const Setting settings[] = {
    {"--host", "ADDRESS", "MAZED_HOST", set_host, "an address", "address to listen on (127.0.0.1)"},
    {"--port", "N", "MAZED_PORT", set_port, "a number from 0 to 65535",
     "port to listen on; 0 picks a free one (8080)"},
    {"--threads", "N", "MAZED_THREADS", set_threads, "a number from 1 to 256",
     "event loops, and heavy requests at once (the CPUs available)"},
    {"--max-connections", "N", "MAZED_MAX_CONNECTIONS", set_max_connections,
     "a number from 1 to 1000000", "clients at once (16384, or what ulimit -n allows)"},
    {"--max-cells", "N", "MAZED_MAX_CELLS", set_max_cells, "a number from 1 to 100000000",
     "cells or tiles in one grid (4194304)"},
    {"--max-body", "SIZE", "MAZED_MAX_BODY", set_max_body, "a size such as 32M",
     "size of a request's body (32M)"},
    {"--max-memory", "SIZE", "MAZED_MAX_MEMORY", set_max_memory,
     "a size from 1M, such as 512M or 1G", "for all bodies, work and unsent replies (512M)"},
    {"--timeout", "SECONDS", "MAZED_TIMEOUT", set_timeout, "seconds from 0.01 to 86400",
     "of work for one maze, and to send headers (10)"},
    {"--cors-origin", "LIST", "MAZED_CORS_ORIGIN", set_cors_origin,
     "*, none, or origins such as https://a.example,https://b.example",
     "origins that browsers may call from, * or none (*)"},
    {"--log", "FORMAT", "MAZED_LOG", set_log, "text, json or off",
     "access log on standard output: text, json or off (text)"},
};

static const char *const actions[] = {[ACTION_HEALTHCHECK] = "--healthcheck",
                                      [ACTION_VERSION] = "--version",
                                      [ACTION_HELP] = "--help"};

void server_options_print_help(void)
{
    for (const Setting *setting = settings; setting < settings + COUNT_OF(settings); setting++)
        printf("  %s %-*s %s\n", setting->flag, 19 - (int)strlen(setting->flag),
               setting->placeholder, setting->help);
    puts("\n"
         "  --healthcheck        exit with 0 if the service at --host and --port is healthy\n"
         "  --version            print the version\n"
         "  --help               print this help\n\n"
         "Each setting is also an environment variable, such as MAZED_MAX_CELLS; the flag\n"
         "wins. PORT is used if MAZED_PORT is not set.");
}

static bool apply(ServeArguments *options, const Setting *setting, const char *source,
                  const char *text)
{
    if (*text && setting->set(&options->server, text))
        return true;
    snprintf(options->error, sizeof options->error, "%s must be %s, not \"%s\"", source,
             setting->expected, text_excerpt(text_of(text)).text);
    return false;
}

static bool apply_environment(ServeArguments *options, const Setting *setting)
{
    const char *name = setting->variable, *text = getenv(name);
    /* Kubernetes sets MAZED_PORT=tcp://… in every pod once there is a Service named mazed. */
    if (setting->set == set_port && (!text || !*text || strstr(text, "://"))) {
        name = "PORT";
        text = getenv(name);
    }
    return !text || !*text || apply(options, setting, name, text);
}

static bool take_action(ServeArguments *options, const char *argument)
{
    for (Action action = ACTION_HEALTHCHECK; action <= ACTION_HELP; action++) {
        if (strcmp(argument, actions[action]) == 0 ||
            (action == ACTION_HELP && strcmp(argument, "-h") == 0)) {
            options->action = action;
            return true;
        }
    }
    snprintf(options->error, sizeof options->error, "unknown %s \"%s\"; see mazed --help",
             argument[0] == '-' ? "option" : "command", text_excerpt(text_of(argument)).text);
    return false;
}

bool server_options_parse(int argc, char **argv, ServeArguments *options)
{
    *options = (ServeArguments){.server = {"127.0.0.1",
                                           8080,
                                           MIN(cpus_available(""), MAX_THREADS),
                                           LOG_TEXT,
                                           {DEFAULT_LIMITS, "*"},
                                           0}};
    bool flagged[COUNT_OF(settings)] = {false};
    for (int i = 1; i < argc; i++) {
        Text flag = {argv[i], strcspn(argv[i], "=")};
        size_t row = 0;
        while (row < COUNT_OF(settings) && !text_equals(flag, settings[row].flag))
            row++;
        if (row == COUNT_OF(settings)) {
            if (!take_action(options, argv[i]))
                return false;
            continue;
        }
        const char *text = "";
        if (flag.data[flag.size])
            text = flag.data + flag.size + 1;
        else if (i + 1 < argc)
            text = argv[++i];
        flagged[row] = true;
        if (!apply(options, &settings[row], settings[row].flag, text))
            return false;
    }
    for (size_t row = 0; row < COUNT_OF(settings) && options->action < ACTION_VERSION; row++)
        if (!flagged[row] && !apply_environment(options, &settings[row]))
            return false;
    return true;
}
