/* Prints a maze. Build it with: cc example.c $(pkg-config --cflags --libs mazed) */
#include <mazed.h>
#include <stdio.h>

int main(void)
{
    mazed_result *result = mazed_run("maze", "w=18&h=10&seed=5", NULL, 0);
    bool ok = mazed_status(result) == 200;
    fwrite(mazed_data(result), 1, mazed_size(result), ok ? stdout : stderr);
    mazed_free(result);
    return !ok;
}
