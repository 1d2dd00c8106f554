/* Every label comes from a fixed table, so no client can add a series. */
#include "api/metrics.h"

#include "api/problem_response.h"

/* 408 and 499 are for requests that ended without a reply: too slow, or the client left. */
static const unsigned statuses[METRIC_STATUSES] = {200, 204, 304, 400, 404, 405, 408,
                                                   413, 415, 422, 499, 503, 500};

static const double bucket_ends[METRIC_BUCKETS - 1] = {0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025,
                                                       0.05,   0.1,     0.25,  1,      2.5,  10};

static void count(atomic_ullong *counter, unsigned long long amount)
{
    atomic_fetch_add_explicit(counter, amount, memory_order_relaxed);
}

void metrics_record(Metrics *metrics, RouteId route, unsigned status, ErrorCode error,
                    Nanos duration)
{
    size_t row = 0, bucket = 0;
    while (row + 1 < METRIC_STATUSES && statuses[row] != status)
        row++;
    while (bucket + 1 < METRIC_BUCKETS && clock_seconds(duration) > bucket_ends[bucket])
        bucket++;
    count(&metrics->routes[route].by_status[row], 1);
    count(&metrics->routes[route].by_duration[bucket], 1);
    count(&metrics->routes[route].nanos, (unsigned long long)duration);
    if (error)
        count(&metrics->refusals[error], 1);
}

static void put_heading(Buffer *out, const char *name, const char *type, const char *help)
{
    buffer_printf(out, "# HELP mazed_%s %s\n# TYPE mazed_%s %s\n", name, help, name, type);
}

static void put_single(Buffer *out, const char *name, const char *type, const char *help,
                       long long value)
{
    put_heading(out, name, type, help);
    buffer_printf(out, "mazed_%s %lld\n", name, value);
}

static void put_requests(Buffer *out, const char *route, RouteMetrics *metrics)
{
    for (size_t row = 0; row < METRIC_STATUSES; row++) {
        unsigned long long requests = atomic_load(&metrics->by_status[row]);
        if (requests || row == 0)
            buffer_printf(out, "mazed_requests_total{route=\"%s\",status=\"%u\"} %llu\n", route,
                          statuses[row], requests);
    }
}

static void put_durations(Buffer *out, const char *route, RouteMetrics *metrics)
{
    const char *name = "mazed_request_duration_seconds";
    unsigned long long total = 0;
    for (size_t bucket = 0; bucket < METRIC_BUCKETS; bucket++) {
        total += atomic_load(&metrics->by_duration[bucket]);
        buffer_printf(out, "%s_bucket{route=\"%s\",le=\"", name, route);
        if (bucket + 1 < METRIC_BUCKETS)
            buffer_put_decimal(out, bucket_ends[bucket], 6);
        else
            buffer_put(out, "+Inf");
        buffer_printf(out, "\"} %llu\n", total);
    }
    buffer_printf(out, "%s_sum{route=\"%s\"} %.6f\n%s_count{route=\"%s\"} %llu\n", name, route,
                  clock_seconds((Nanos)atomic_load(&metrics->nanos)), name, route, total);
}

static void put_each_route(Buffer *out, Metrics *metrics,
                           void (*put)(Buffer *, const char *, RouteMetrics *))
{
    for (RouteId row = 0; row < ROUTE_UNKNOWN; row++)
        put(out, routes[row].path, &metrics->routes[row]);
    put(out, "other", &metrics->routes[ROUTE_UNKNOWN]);
}

void metrics_write(Metrics *metrics, Budget *budget, Buffer *out)
{
    put_heading(out, "build_info", "gauge", "The version that is running.");
    buffer_put(out, "mazed_build_info{version=\"" PACKAGE_VERSION "\"} 1\n");
    put_heading(out, "requests_total", "counter", "Requests that have ended.");
    put_each_route(out, metrics, put_requests);
    put_heading(out, "request_duration_seconds", "histogram",
                "From the request line to the last byte sent.");
    put_each_route(out, metrics, put_durations);

    put_heading(out, "refusals_total", "counter", "Problem replies, by their code.");
    for (ErrorCode code = ERROR_NONE + 1; code < ERROR_NOT_QUICK; code++)
        buffer_printf(out, "mazed_refusals_total{code=\"%s\"} %llu\n", problem_code(code),
                      atomic_load(&metrics->refusals[code]));
    put_single(out, "slow_clients_total", "counter",
               "Connections dropped for sending or reading too slowly.",
               (long long)atomic_load(&metrics->slow_clients));
    put_single(out, "log_lines_dropped_total", "counter",
               "Lines of the access log that its reader did not take in time.",
               (long long)atomic_load(&metrics->log_lines_dropped));
    put_single(out, "connections", "gauge", "Open connections.",
               atomic_load(&metrics->connections));
    put_single(out, "requests_in_flight", "gauge", "Requests that have begun and not ended.",
               atomic_load(&metrics->in_flight));
    put_single(out, "queue_length", "gauge", "Requests waiting for a worker.",
               atomic_load(&metrics->queued));
    put_single(out, "workers_busy", "gauge", "Workers that have a request.",
               atomic_load(&metrics->working));
    put_single(out, "memory_used_bytes", "gauge", "Held by bodies, work and unsent replies.",
               (long long)atomic_load(&budget->used));
    put_single(out, "memory_limit_bytes", "gauge", "The most that may be held.",
               (long long)budget->limit);
}
