/* One request and its reply on a connection: the library's callbacks, in the order they come. */
#pragma once

#include "http/client.h"

void *exchange_begin(void *unused, const char *target, struct MHD_Connection *connection);

enum MHD_Result exchange_handle(void *unused, struct MHD_Connection *connection, const char *path,
                                const char *method, const char *version, const char *bytes,
                                size_t *size, void **context);

void exchange_complete(void *unused, struct MHD_Connection *connection, void **context,
                       enum MHD_RequestTerminationCode reason);

/* Logs and frees the client's exchange, if it has one. */
void exchange_end(Client *client, bool delivered);

/* On the loop's thread, after a worker has finished. */
void exchange_resume(struct MHD_Connection *connection);
