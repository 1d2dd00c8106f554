/*
 * These take the place of wasi-libc's own, which need a WASI host or are large. No maze is shaped
 * by the mathematics, which only places what is drawn.
 */
#include "base/clock.h"
#include "base/common.h"
#include "npm/wasm/host.h"

#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int clock_gettime(clockid_t clock UNUSED, struct timespec *time)
{
    Nanos now = (Nanos)(host_milliseconds() * (double)MILLISECOND);
    *time = (struct timespec){now / SECOND, (long)(now % SECOND)};
    return 0;
}

/* For a seed that is left to chance, which is no secret. */
int getentropy(void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        ((uint8_t *)bytes)[i] = (uint8_t)(host_random() * 256);
    return 0;
}

/* There is no locale but C. */
locale_t newlocale(int mask UNUSED, const char *name UNUSED, locale_t base)
{
    return base;
}

locale_t uselocale(locale_t locale)
{
    return locale;
}

void freelocale(locale_t locale UNUSED)
{
}

/* The engine asks only whether a whole text is a decimal number, and which. */
double strtod(const char *restrict text, char **restrict end)
{
    double number = host_number(text);
    if (end)
        *end = (char *)text + (isnan(number) ? 0 : strlen(text));
    return number;
}

/* The engine searches only for short words, and never for an empty one. */
void *memmem(const void *bytes, size_t size, const void *part, size_t part_size)
{
    const char *at = bytes, *end = at + size;
    for (; (at = memchr(at, *(const char *)part, (size_t)(end - at))); at++)
        if ((size_t)(end - at) >= part_size && memcmp(at, part, part_size) == 0)
            return (void *)at;
    return NULL;
}

double fmod(double x, double y)
{
    return host_remainder(x, y);
}

/* Only for printf's %m, which the engine does not use. */
char *strerror(int error UNUSED)
{
    return "";
}

double sin(double x)
{
    return host_sin(x);
}

double cos(double x)
{
    return host_cos(x);
}

double atan2(double y, double x)
{
    return host_atan2(y, x);
}

double log(double x)
{
    return host_log(x);
}
