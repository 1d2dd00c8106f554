#include "http/log_writer.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

/* Returns what could not be written. */
static Text write_all(Text lines)
{
    while (lines.size) {
        ssize_t written = write(STDOUT_FILENO, lines.data, lines.size);
        if (written >= 0)
            lines = text_from(lines, (size_t)written);
        else if (errno == EAGAIN)
            poll(&(struct pollfd){STDOUT_FILENO, POLLOUT}, 1, -1);
        else if (errno != EINTR)
            break;
    }
    return lines;
}

static void *write_when_due(void *argument)
{
    LogWriter *writer = argument;
    for (bool is_last = false; !is_last;) {
        pthread_mutex_lock(&writer->lock);
        while (!writer->is_due && !writer->stopping)
            pthread_cond_wait(&writer->wanted, &writer->lock);
        Text lines = {writer->buffers[writer->filling], writer->size};
        writer->filling ^= 1;
        writer->size = 0;
        writer->is_due = false;
        is_last = writer->stopping;
        pthread_mutex_unlock(&writer->lock);
        for (Text lost = write_all(lines); lost.size; text_split(&lost, '\n'))
            atomic_fetch_add(writer->dropped, 1);
    }
    return NULL;
}

bool log_writer_start(LogWriter *writer, atomic_ullong *dropped)
{
    *writer = (LogWriter){.lock = PTHREAD_MUTEX_INITIALIZER,
                          .wanted = PTHREAD_COND_INITIALIZER,
                          .dropped = dropped,
                          .buffers = malloc(2 * sizeof *writer->buffers)};
    return writer->buffers && pthread_create(&writer->thread, NULL, write_when_due, writer) == 0;
}

/* Under the lock. */
static void wake_if_over(LogWriter *writer, size_t size)
{
    if (writer->size > size && !writer->is_due) {
        writer->is_due = true;
        pthread_cond_signal(&writer->wanted);
    }
}

void log_writer_add(LogWriter *writer, Text line)
{
    pthread_mutex_lock(&writer->lock);
    if (line.size <= LOG_BUFFER_SIZE - writer->size) {
        memcpy(writer->buffers[writer->filling] + writer->size, line.data, line.size);
        writer->size += line.size;
    } else {
        atomic_fetch_add(writer->dropped, 1);
    }
    wake_if_over(writer, LOG_BUFFER_SIZE / 8);
    pthread_mutex_unlock(&writer->lock);
}

void log_writer_flush(LogWriter *writer)
{
    pthread_mutex_lock(&writer->lock);
    wake_if_over(writer, 0);
    pthread_mutex_unlock(&writer->lock);
}

void log_writer_stop(LogWriter *writer)
{
    pthread_mutex_lock(&writer->lock);
    writer->stopping = true;
    pthread_cond_signal(&writer->wanted);
    pthread_mutex_unlock(&writer->lock);
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_sec++;
    if (pthread_timedjoin_np(writer->thread, NULL, &until) == 0)
        free(writer->buffers);
}
