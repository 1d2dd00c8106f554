/* From a host's name and a port to a socket, and back. */
#pragma once

#include "base/common.h"

/*
 * A listening socket, or one that is connected to a listener on this machine. On failure: -1, with
 * the reason. An IPv6 address may have its brackets.
 */
int address_listen(const char *host, unsigned port, const char **reason);
int address_connect(const char *host, unsigned port, const char **reason);

/* A URL at which this machine can reach the listener, without the last slash. */
void address_url(int listener, char *url, size_t capacity);
