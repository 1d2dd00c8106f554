/* GET /healthz and GET /metrics. */
#include "api/handlers.h"
#include "base/json.h"

bool route_health(Call *call, Buffer *out)
{
    cJSON *reply = json_create(&call->result.task);
    json_add_string(reply, "status", "ok");
    json_add_string(reply, "version", PACKAGE_VERSION);
    return json_print(reply, out);
}

bool route_metrics(Call *call, Buffer *out)
{
    metrics_write(&call->service->metrics, &call->service->budget, out);
    call->response.content_type = "text/plain; version=0.0.4; charset=utf-8";
    return true;
}
