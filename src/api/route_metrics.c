/* GET /metrics. */
#include "api/handlers.h"

bool route_metrics(Call *call, Buffer *out)
{
    metrics_write(&call->service->metrics, &call->service->budget, out);
    call->response.content_type = "text/plain; version=0.0.4; charset=utf-8";
    return true;
}
