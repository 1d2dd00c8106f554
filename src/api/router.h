/* The way of every request: route, parse, handle, then the headers that all replies share. */
#pragma once

#include "api/call.h"

/*
 * Fills in the response. A `quick` run may instead return false, having found that the work is too
 * large for an event loop; it leaves no trace, and the call is then run again without `quick`.
 */
bool router_run(Call *call, bool quick);

/* Fills in the response with a problem that arose before the call could run. */
void router_refuse(Call *call, const Error *error);
