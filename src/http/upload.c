#include "http/upload.h"

#define MOST_DISCARDED (UINT64_C(256) << 20)
#define FIRST_RESERVE ((size_t)64 << 10)

typedef struct {
    Upload *upload;
    Request *request;
    unsigned framings;
    bool unknown_coding, compressed, expects_go_ahead;
} Headers;

void upload_begin(Upload *upload, Service *service)
{
    task_begin(&upload->task, &service->budget);
    upload->body = (Buffer){.task = &upload->task};
    upload->declared = upload->received = 0;
    upload->limit = service->settings.limits.max_body;
    upload->request_id = TEXT("");
}

void upload_end(Upload *upload)
{
    task_end(&upload->task);
}

static enum MHD_Result take_header(void *context, enum MHD_ValueKind kind UNUSED, const char *key,
                                   size_t key_size, const char *text, size_t text_size)
{
    Headers *headers = context;
    Text name = {key, key_size}, value = text_trim((Text){text ? text : "", text_size});
    if (text_is_keyword(name, "content-length")) {
        headers->framings += text_to_number(value, &headers->upload->declared) ? 1 : 2;
    } else if (text_is_keyword(name, "transfer-encoding")) {
        headers->framings++;
        headers->unknown_coding |= !text_is_keyword(value, "chunked") || value.size != text_size;
    } else if (text_is_keyword(name, "content-encoding")) {
        headers->compressed |= !text_is_keyword(value, "identity");
    } else if (text_is_keyword(name, "expect")) {
        headers->expects_go_ahead = true;
    } else if (text_is_keyword(name, "accept-encoding")) {
        headers->request->accept_encoding = value;
    } else if (text_is_keyword(name, "if-none-match")) {
        headers->request->if_none_match = value;
    } else if (text_is_keyword(name, "origin")) {
        headers->request->origin = value;
    } else if (text_is_keyword(name, "x-request-id")) {
        headers->upload->request_id = value;
    }
    return MHD_YES;
}

static void check_size(Upload *upload, uint64_t size)
{
    if (size > upload->limit)
        task_fail(&upload->task, ERROR_BODY_TOO_LARGE,
                  "The body is larger than the limit of %zu bytes (--max-body).", upload->limit);
}

bool upload_take_headers(Upload *upload, struct MHD_Connection *connection, Request *request)
{
    Headers headers = {.upload = upload, .request = request};
    MHD_get_connection_values_n(connection, MHD_HEADER_KIND, take_header, &headers);
    /* A proxy in front might frame such a request another way. */
    if (headers.framings > 1 || headers.unknown_coding)
        return task_fail(
            &upload->task, ERROR_BAD_FRAMING,
            "The body's length is ambiguous. Send one Content-Length, or Transfer-Encoding: "
            "chunked, and not both.");
    if (headers.compressed)
        task_fail(&upload->task, ERROR_UNSUPPORTED_MEDIA,
                  "The body has a Content-Encoding, which is not read. Send it uncompressed.");
    check_size(upload, upload->declared);
    return task_ok(&upload->task) ||
           (!headers.expects_go_ahead && upload->declared <= upload->limit + MOST_DISCARDED);
}

bool upload_take(Upload *upload, const char *bytes, size_t size)
{
    Buffer *body = &upload->body;
    upload->received += size;
    check_size(upload, upload->received);
    /* Memory follows what has arrived, in large strides: a declared length alone earns little. */
    if (task_ok(&upload->task) && body->capacity - body->size <= size &&
        upload->declared >= upload->received)
        buffer_grow(body, MIN((size_t)upload->declared - body->size,
                              MAX(7 * body->size + size, FIRST_RESERVE)));
    if (task_ok(&upload->task) && buffer_append(body, bytes, size))
        return true;
    buffer_free(body);
    return upload->received <= upload->limit + MOST_DISCARDED;
}
