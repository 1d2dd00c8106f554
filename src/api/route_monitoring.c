/* GET /healthz. */
#include "api/handlers.h"
#include "base/json.h"

bool route_health(Call *call, Buffer *out)
{
    cJSON *reply = json_create(&call->result.task);
    json_add_string(reply, "status", "ok");
    json_add_string(reply, "version", PACKAGE_VERSION);
    return json_print(reply, out);
}
