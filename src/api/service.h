/* What all requests share. */
#pragma once

#include "api/metrics.h"
#include "base/budget.h"

#define MAX_BATCH_COUNT 100000
#define MAX_BATCH_CELLS 268435456

typedef struct {
    uint32_t max_cells;
    size_t max_body, max_memory;
    Nanos timeout;
    const char *cors_origin; /* "*", "none", or origins parted by commas */
} Settings;

#define DEFAULT_SETTINGS                                                                           \
    ((Settings){4194304, (size_t)32 << 20, (size_t)512 << 20, 10 * SECOND, "*"})

typedef struct {
    Settings settings;
    Budget budget;
    Metrics metrics;
} Service;

static inline void service_init(Service *service, Settings settings)
{
    *service = (Service){.settings = settings};
    budget_init(&service->budget, settings.max_memory);
}

static inline void service_destroy(Service *service)
{
    budget_destroy(&service->budget);
}

/* Enough to show the largest maze at three pixels a cell, whatever its proportions. */
static inline uint64_t settings_max_pixels(const Settings *settings)
{
    return MAX(UINT64_C(1) << 26, 9 * (uint64_t)settings->max_cells);
}
