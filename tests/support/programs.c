#include "support/programs.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

Text run_command(const char *command, Text input)
{
    char path[] = "/tmp/mazed-test-XXXXXX";
    int file = mkstemp(path);
    cr_assert_eq(write(file, input.data, input.size), (ssize_t)input.size);
    close(file);

    Buffer output = {.task = test_task()};
    FILE *pipe = popen(test_format("{ %s\n} < %s", command, path), "r");
    char block[4096];
    for (size_t size = 0; (size = fread(block, 1, sizeof block, pipe)) > 0;)
        buffer_append(&output, block, size);
    int status = pclose(pipe);
    unlink(path);
    cr_assert_eq(status, 0, "%s failed", command);
    return (Text){buffer_string(&output), output.size};
}
