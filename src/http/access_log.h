/* One line on standard output for each request. The server flushes it several times a second. */
#pragma once

#include "http/server.h"

typedef struct {
    const char *address, *request_id; /* safe as they are */
    Text method, target;
    unsigned status;
    ErrorCode error;
    bool delivered;
    uint64_t bytes;
    Nanos duration;
} AccessRecord;

void access_log_write(LogFormat format, const AccessRecord *record);
