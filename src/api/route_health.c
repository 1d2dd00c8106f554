/* GET /healthz. */
#include "api/handlers.h"
#include "base/json.h"

bool route_health(Call *call, Buffer *out)
{
    json_use(&call->task);
    cJSON *reply = cJSON_CreateObject();
    json_add_string(reply, "status", "ok");
    json_add_string(reply, "version", PACKAGE_VERSION);
    return json_print(reply, out);
}
