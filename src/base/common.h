/* Macros that every file may use. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define UNUSED __attribute__((unused))
#define RARELY(condition) __builtin_expect(!!(condition), 0)

/* For a body that is written once and compiled once for each constant argument, unless the
 * build is for size. */
#ifdef __OPTIMIZE_SIZE__
#define SPECIALIZED static inline
#else
#define SPECIALIZED static inline __attribute__((always_inline))
#endif

/* A sentence that only the help and the catalog show. The npm package has neither, and no room. */
#ifdef WITHOUT_HELP
#define HELP(text) NULL
#else
#define HELP(text) (text)
#endif
