/*
 * A program with settings of its own, which the library must neither change nor depend on: cJSON's
 * hooks and its last error, and a locale with a decimal comma.
 */
#include <cJSON.h>
#include <locale.h>
#include <mazed.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static unsigned allocations;

static void *allocate(size_t size)
{
    allocations++;
    return malloc(size);
}

static void require(bool holds, const char *promise)
{
    if (!holds) {
        fprintf(stderr, "Not so: %s\n", promise);
        exit(EXIT_FAILURE);
    }
}

static bool writes_a_comma(void)
{
    char text[8];
    snprintf(text, sizeof text, "%.1f", 1.5);
    return strcmp(text, "1,5") == 0;
}

/* Usage: host COMMAND QUERY [BODY] */
int main(int argc, char **argv)
{
    require(argc > 2 && setlocale(LC_ALL, "") && writes_a_comma(), "the locale has a comma");
    cJSON_InitHooks(&(cJSON_Hooks){allocate, free});
    const char *broken = "[1,";
    cJSON_Parse(broken);
    const char *error = cJSON_GetErrorPtr();
    allocations = 0;

    mazed_result *result = mazed_prepare(argv[1], argv[2], argv[3], argv[3] ? strlen(argv[3]) : 0);
    mazed_set_limit(result, MAZED_THREADS, 2);
    require(mazed_finish(result) == 200, mazed_data(result));
    fwrite(mazed_data(result), 1, mazed_size(result), stdout);
    mazed_free(result);

    require(allocations == 0, "the library does not allocate through the program's hooks");
    require(error && cJSON_GetErrorPtr() == error, "cJSON's last error is the program's");
    cJSON_Delete(cJSON_CreateObject());
    require(allocations == 1, "the hooks are still the program's");
    require(writes_a_comma(), "the locale is still the program's");
    return EXIT_SUCCESS;
}
