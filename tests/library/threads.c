/*
 * Uses every part of the library from several threads, from its very first call, for
 * ThreadSanitizer to watch. Criterion itself cannot run under that.
 */
#include <mazed.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

enum { THREADS = 4 };

static mazed_result *sound(mazed_result *result)
{
    if (mazed_finish(result) == 200)
        return result;
    fputs(mazed_data(result), stderr);
    exit(EXIT_FAILURE);
}

/* Enough that the maze is prepared, with landmarks. */
static void ask_many(const char *maze)
{
    char body[20000], *at = body + sprintf(body, "{\"queries\":[");
    for (int i = 0; i < 400; i++)
        at += sprintf(at, "{\"start\":[%d,%d],\"goal\":[%d,%d]},", i % 20, i / 20, 19 - i % 19,
                      19 - i % 17);
    at += sprintf(at - 1, "]}") - 1;
    char query[100];
    snprintf(query, sizeof query, "seed=1&%s", maze);
    mazed_result *result = mazed_prepare("solve", query, body, (size_t)(at - body));
    mazed_set_limit(result, MAZED_THREADS, 3);
    mazed_free(sound(result));
}

static void *work(void *unused)
{
    static const char *const mazes[] = {"size=300&algorithm=kruskal", "format=text",
                                        "format=png&shape=hex&markers=words&seed=1"};
    for (size_t i = 0; i < sizeof mazes / sizeof *mazes; i++) {
        mazed_result *made = sound(mazed_run("maze", mazes[i], NULL, 0));
        const char *query = i == 2 ? "format=pdf&start_pixel=60,90&goal_pixel=500,250" : "";
        mazed_free(sound(mazed_run("solve", query, mazed_data(made), mazed_size(made))));
        mazed_free(made);
    }
    static const char *const batches[] = {"count=300", "count=6&format=pdf", "count=6&format=tar",
                                          "count=300&size=6&unique=true&split=train"};
    for (size_t i = 0; i < sizeof batches / sizeof *batches; i++) {
        mazed_result *batch = mazed_prepare("mazes", batches[i], NULL, 0);
        mazed_set_limit(batch, MAZED_THREADS, 2);
        mazed_free(sound(batch));
    }
    ask_many("size=20&braid=100&algorithm=prim");
    ask_many("size=20&algorithm=random-fill&density=10");
    return unused;
}

int main(void)
{
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        if (pthread_create(&threads[i], NULL, work, NULL) != 0)
            return EXIT_FAILURE;
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    printf("%d threads used the library at once.\n", THREADS);
    return EXIT_SUCCESS;
}
