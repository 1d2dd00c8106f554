#include "http/access_log.h"

#include "api/problem_response.h"
#include "base/digits.h"

#define LONGEST_TARGET 1024

/*
 * Percent-encodes what could forge a line or a field. The result needs no escaping in JSON either,
 * so both formats are just a frame around the same fields; a cJSON tree would double their cost.
 */
static char *put_escaped(char *at, Text text)
{
    for (size_t i = 0; i < MIN(text.size, LONGEST_TARGET); i++) {
        uint8_t byte = (uint8_t)text.data[i];
        if (byte > ' ' && byte <= '~' && byte != '"' && byte != '\\') {
            *at++ = (char)byte;
        } else {
            *at++ = '%';
            *at++ = "0123456789ABCDEF"[byte >> 4];
            *at++ = "0123456789ABCDEF"[byte & 15];
        }
    }
    return at;
}

static char *put_time(char *at)
{
    static _Thread_local time_t known_second;
    static _Thread_local char date[32];
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (now.tv_sec != known_second) {
        struct tm parts;
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
        known_second = now.tv_sec;
    }
    return stpcpy(digits_put_thousandths(stpcpy(at, date), (uint64_t)(now.tv_nsec / MILLISECOND)),
                  "Z");
}

void access_log_write(LogWriter *writer, LogFormat format, const AccessRecord *record)
{
    /*
     * What goes before each field; then after the duration, round a problem's code, and at the end.
     */
    enum {
        TIME,
        ADDRESS,
        ID,
        METHOD,
        TARGET,
        STATUS,
        BYTES,
        DURATION,
        AFTER,
        CODE,
        AFTER_CODE,
        CUT,
        END
    };
    static const char *const frames[][END + 1] = {
        [LOG_TEXT] = {"", " ", " ", " ", " ", " ", " ", " ", "ms", " ", "", " incomplete", "\n"},
        [LOG_JSON] = {"{\"time\":\"", "\",\"client\":\"", "\",\"request_id\":\"",
                      "\",\"method\":\"", "\",\"target\":\"", "\",\"status\":", ",\"bytes\":",
                      ",\"duration_ms\":", "", ",\"code\":\"", "\"", ",\"incomplete\":true", "}\n"},
    };
    if (format == LOG_OFF)
        return;
    const char *const *frame = frames[format];
    uint64_t micros = (uint64_t)record->duration / 1000;
    char line[3 * LONGEST_TARGET + 640];
    char *at = put_time(stpcpy(line, frame[TIME]));
    at = stpcpy(stpcpy(at, frame[ADDRESS]), record->address);
    at = stpcpy(stpcpy(at, frame[ID]), record->request_id);
    at = put_escaped(stpcpy(at, frame[METHOD]), record->method.size ? record->method : TEXT("-"));
    at = put_escaped(stpcpy(at, frame[TARGET]), record->target.size ? record->target : TEXT("-"));
    at = digits_put(stpcpy(at, frame[STATUS]), record->status);
    at = digits_put(stpcpy(at, frame[BYTES]), record->bytes);
    at = digits_put_thousandths(digits_put(stpcpy(at, frame[DURATION]), micros / 1000),
                                micros % 1000);
    at = stpcpy(at, frame[AFTER]);
    if (record->error)
        at =
            stpcpy(stpcpy(stpcpy(at, frame[CODE]), problem_code(record->error)), frame[AFTER_CODE]);
    at = stpcpy(stpcpy(at, record->delivered ? "" : frame[CUT]), frame[END]);
    log_writer_add(writer, (Text){line, (size_t)(at - line)});
}
