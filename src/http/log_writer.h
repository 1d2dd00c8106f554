/*
 * Writes the access log to standard output from a thread of its own, so that a reader who stops
 * taking it holds up nobody else. Lines for which there is then no room are dropped, and counted.
 */
#pragma once

#include "base/text.h"

#include <pthread.h>
#include <stdatomic.h>

enum { LOG_BUFFER_SIZE = 1 << 19 };

typedef struct {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t wanted;
    atomic_ullong *dropped;
    /* Lines are added to one while the other is written. */
    char (*buffers)[LOG_BUFFER_SIZE];
    size_t filling, size;
    bool is_due, stopping;
} LogWriter;

bool log_writer_start(LogWriter *writer, atomic_ullong *dropped);

/* Neither of these waits for the reader. */
void log_writer_add(LogWriter *writer, Text line);
void log_writer_flush(LogWriter *writer);

/* Waits a second at most for the rest to be taken. The writer must last until the process ends. */
void log_writer_stop(LogWriter *writer);
