/* A route over a robot's map, in metres. */
#pragma once

#include "base/json.h"
#include "write/report.h"

/* Adds the member `world`, if the report's input has a frame. */
void world_route_add(Task *task, cJSON *parent, const Report *report,
                     const Presentation *presentation);
