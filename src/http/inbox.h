/* The queue by which other threads reach an event loop: a pipe that the loop polls. */
#pragma once

#include "http/admission.h"

#include <microhttpd.h>

typedef struct {
    int ends[2]; /* to read, and to write */
} Inbox;

/* A new socket, a connection to resume, or with neither just a wake-up. */
typedef struct {
    struct MHD_Connection *connection;
    Accepted accepted;
} InboxMessage;

bool inbox_open(Inbox *inbox);
void inbox_close(const Inbox *inbox);

/* From any thread. */
void inbox_post(const Inbox *inbox, InboxMessage message);

/* Returns how many it took. Blocks if there is none. */
size_t inbox_take(const Inbox *inbox, InboxMessage *messages, size_t room);
