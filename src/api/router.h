/* The way of every request: route, parse, handle, then the headers that all replies share. */
#pragma once

#include "api/call.h"

/*
 * Fills in the response. It may instead return false, having found that the work is too large for a
 * `quick` run, or for the call's pacer; it leaves no trace, and the call is then run again.
 */
bool router_run(Call *call, bool quick);

/* Fills in the response with a problem that arose before the call could run. */
void router_refuse(Call *call, const Error *error);
