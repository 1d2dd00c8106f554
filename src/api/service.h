/* What all requests share. */
#pragma once

#include "api/metrics.h"
#include "base/budget.h"
#include "engine/limits.h"

typedef struct {
    Limits limits;
    const char *cors_origin; /* "*", "none", or origins parted by commas */
} Settings;

typedef struct {
    Settings settings;
    Budget budget;
    Metrics metrics;
} Service;

static inline void service_init(Service *service, Settings settings)
{
    *service = (Service){.settings = settings};
    budget_init(&service->budget, settings.limits.max_memory);
}

static inline void service_destroy(Service *service)
{
    budget_destroy(&service->budget);
}
