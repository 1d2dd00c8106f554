#pragma once

#include "base/buffer.h"

enum { METRIC_ROUTES = 12, METRIC_STATUSES = 13, METRIC_BUCKETS = 13 };

typedef struct {
    atomic_ullong by_status[METRIC_STATUSES];
    atomic_ullong by_duration[METRIC_BUCKETS];
    atomic_ullong nanos;
} RouteMetrics;

typedef struct {
    RouteMetrics routes[METRIC_ROUTES]; /* by the route's row; unknown paths count at the end row */
    atomic_ullong refusals[ERROR_CODE_COUNT];
    atomic_ullong slow_clients;
    atomic_long connections, in_flight, queued, working;
} Metrics;

void metrics_record(Metrics *metrics, size_t route, unsigned status, ErrorCode error,
                    Nanos duration);
