/*
 * Prints the library's answer to each line of its input, so that two builds can be compared. A line
 * is a command, a space and a query, and may end with a space and the name of a file for the body.
 * What `maze` gives is also solved again, unless it is XML, which only the full build reads.
 */
#include <mazed.h>
#include <stdio.h>
#include <string.h>

static void print(const char *command, const char *query, const mazed_result *result)
{
    printf("%d %s %s\n", mazed_status(result), command, query);
    fwrite(mazed_data(result), 1, mazed_size(result), stdout);
}

int main(void)
{
    static char body[1 << 20];
    char line[1024], command[16], query[512], name[256];
    while (fgets(line, sizeof line, stdin)) {
        int words = sscanf(line, "%15s %511s %255s", command, query, name);
        FILE *file = words == 3 ? fopen(name, "rb") : NULL;
        if (words < 2 || (words == 3 && !file))
            return 1;
        size_t size = file ? fread(body, 1, sizeof body, file) : 0;
        mazed_result *result = mazed_run(command, query, file ? body : NULL, size);
        if (file)
            fclose(file);
        print(command, query, result);
        if (strcmp(command, "maze") == 0 && mazed_status(result) == 200 &&
            *(const char *)mazed_data(result) != '<') {
            mazed_result *again = mazed_run("solve", "", mazed_data(result), mazed_size(result));
            print("solve", "", again);
            mazed_free(again);
        }
        mazed_free(result);
    }
    return 0;
}
