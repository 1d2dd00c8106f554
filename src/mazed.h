/*
 * libmazed makes, solves and draws mazes. It is the engine of the mazed service, without the
 * service: a request is a command, a query string and a body, and the result holds the bytes that
 * the service would send. The service's manual describes the parameters and the formats.
 *
 *     mazed_result *result = mazed_run("maze", "w=18&h=10&seed=5", NULL, 0);
 *     if (mazed_status(result) == 200)
 *         fwrite(mazed_data(result), 1, mazed_size(result), stdout);
 *     mazed_free(result);
 *
 * Build with `pkg-config --cflags --libs mazed`.
 *
 * Ownership. The caller frees each result, once. Every pointer that is read from a result belongs
 * to it, and lasts until the next mazed_next, mazed_finish or mazed_free of that result.
 *
 * Threads. There is nothing to initialize. Any number of threads may each work on results of their
 * own, and a result may pass from one thread to another. Only mazed_cancel may be called on a
 * result while another thread is using it. A thread needs 256 KiB of stack to spare.
 *
 * Processes. A body that is SVG or PDF is drawn by a child process, which has ended by the time the
 * call returns. The program may ignore its SIGCHLD, or reap it.
 *
 * Failure. Nothing here prints, exits, writes a file, or touches a signal or the settings of cJSON,
 * and the program's locale does not matter. A request that fails has a status other than 200, and
 * its data is an RFC 9457 problem in JSON. If there is no memory even for a result, it is NULL,
 * which every function takes as a result that has failed with 503.
 */
#ifndef MAZED_H
#define MAZED_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __GNUC__
#define MAZED_API __attribute__((visibility("default")))
#else
#define MAZED_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct mazed_result mazed_result;

/* The release, such as "1.2.0". */
MAZED_API const char *mazed_version(void);

/*
 * Runs a request to its end, under the default limits.
 *
 * `command` is "maze", "mazes", "solve", "verify" or "algorithms". `query` is what would follow the
 * ? of a URL, with the same escapes, or NULL. `body` is what would be posted, or NULL for none.
 * None of them is needed once this returns.
 */
MAZED_API mazed_result *mazed_run(const char *command, const char *query, const void *body,
                                  size_t body_size);

MAZED_API void mazed_free(mazed_result *result);

/* ---- Reading a result ---- */

/* As in HTTP: 200, 4xx if the request is at fault, or 503. It is 0 until something has run. */
MAZED_API int mazed_status(const mazed_result *result);

/* The bytes, never NULL. A NUL follows them, so a format that is text can be used as a string. */
MAZED_API const char *mazed_data(const mazed_result *result);
MAZED_API size_t mazed_size(const mazed_result *result);

/* Such as "application/json", "image/png" or "application/problem+json". */
MAZED_API const char *mazed_media_type(const mazed_result *result);

/* The seed of a maze or a batch that was generated, even if it was left to chance; else -1. */
MAZED_API int64_t mazed_seed(const mazed_result *result);

/* For a single maze, "solved", "no_path" or "gave_up"; else NULL. */
MAZED_API const char *mazed_outcome(const mazed_result *result);

/*
 * The warnings, whatever the format. A code is stable, and a detail is a sentence for people; each
 * is NULL past the last. mazed_notices gives them all with their facts, as the JSON array that a
 * document has in "notices", or NULL if there is no memory for that.
 */
MAZED_API size_t mazed_notice_count(const mazed_result *result);
MAZED_API const char *mazed_notice_code(const mazed_result *result, size_t index);
MAZED_API const char *mazed_notice_detail(const mazed_result *result, size_t index);
MAZED_API const char *mazed_notices(mazed_result *result);

/* ---- Setting limits, cancelling, and taking a batch in parts ---- */

/*
 * Takes what mazed_run takes, but runs nothing yet. The body is not copied: it must last until the
 * first mazed_next or mazed_finish has returned.
 */
MAZED_API mazed_result *mazed_prepare(const char *command, const char *query, const void *body,
                                      size_t body_size);

typedef enum {
    MAZED_MAX_CELLS,  /* in one grid: 4,194,304 by default, and at most 100,000,000 */
    MAZED_MAX_BODY,   /* bytes: 32 MiB */
    MAZED_MAX_MEMORY, /* bytes, for this result and all its threads: 512 MiB; at least 2 MiB */
    MAZED_TIMEOUT_MS, /* for each maze: 10,000 */
    MAZED_THREADS,    /* for a batch or for queries: 1, which is the caller's; at most 256 */
    MAZED_QUOTAS      /* 1; or 0, which lifts the limits on how many mazes or queries there are */
} mazed_limit;

/* A value above a limit's highest is taken as its highest. For the time, that is no limit. */
#define MAZED_UNLIMITED UINT64_MAX

/* False if the result has begun to run, the limit is unknown, or `value` is too low for it. */
MAZED_API bool mazed_set_limit(mazed_result *result, mazed_limit limit, uint64_t value);

/*
 * For "solve": many questions of the one maze, as a Moving AI scenario or a JSON list of starts and
 * goals. They must last as long as the body. False if the result has begun, or is not of "solve".
 */
MAZED_API bool mazed_set_queries(mazed_result *result, const void *queries, size_t size);

/*
 * Makes the next part of the answer, in place of the last, and returns true; or returns false if
 * there are no more. Most requests have one part. A batch has many, each of whole lines or whole
 * files of an archive, and so takes little memory however long it is. A part may be empty.
 *
 * A part whose status is not 200 is a problem, and is the last. The parts before it are sound.
 *
 *     while (mazed_next(result) && mazed_status(result) == 200)
 *         fwrite(mazed_data(result), 1, mazed_size(result), stdout);
 */
MAZED_API bool mazed_next(mazed_result *result);

/*
 * Makes all the parts that are left, joins them as the data, and returns the status. If one fails,
 * the data is its problem alone. If none is left, nothing changes.
 */
MAZED_API int mazed_finish(mazed_result *result);

/* From any thread: the work stops soon, or does not begin, and fails with 503 "cancelled". */
MAZED_API void mazed_cancel(mazed_result *result);

#ifdef __cplusplus
}
#endif

#endif
