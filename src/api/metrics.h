/* Counters for Prometheus, which all threads share. */
#pragma once

#include "api/routes.h"

enum { METRIC_STATUSES = 13, METRIC_BUCKETS = 13 };

typedef struct {
    atomic_ullong by_status[METRIC_STATUSES];
    atomic_ullong by_duration[METRIC_BUCKETS];
    atomic_ullong nanos;
} RouteMetrics;

typedef struct {
    RouteMetrics routes[ROUTE_UNKNOWN + 1];
    atomic_ullong refusals[ERROR_CODE_COUNT];
    atomic_ullong slow_clients, log_lines_dropped;
    atomic_long connections, in_flight, queued, working;
} Metrics;

void metrics_record(Metrics *metrics, RouteId route, unsigned status, ErrorCode error,
                    Nanos duration);

/* Appends them in Prometheus's text format. */
void metrics_write(Metrics *metrics, Budget *budget, Buffer *out);
