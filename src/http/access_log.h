/* One line on standard output for each request. The server flushes it several times a second. */
#pragma once

#include "base/clock.h"
#include "base/error.h"
#include "http/log_writer.h"

typedef enum { LOG_TEXT, LOG_JSON, LOG_OFF } LogFormat;

typedef struct {
    const char *address, *request_id; /* safe as they are */
    Text method, target;
    unsigned status;
    ErrorCode error;
    bool delivered;
    uint64_t bytes;
    Nanos duration;
} AccessRecord;

void access_log_write(LogWriter *writer, LogFormat format, const AccessRecord *record);
