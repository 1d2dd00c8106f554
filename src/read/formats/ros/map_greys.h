/* Tells a robot's map from other pictures. */
#pragma once

#include "image/grey_sink.h"
#include "read/reading.h"

/* What ROS's map_saver writes. Editors add white. */
enum {
    GREY_OCCUPIED = 0,
    GREY_UNKNOWN = 3 * 205,
    GREY_FREE = 3 * 254,
};

/* Whether the body, which is a picture, is one. The task may fail. */
bool map_greys_recognize(Reading *reading);
