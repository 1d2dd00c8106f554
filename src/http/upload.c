#include "http/upload.h"

#define MOST_DISCARDED (UINT64_C(256) << 20)
#define FIRST_RESERVE ((size_t)64 << 10)

void upload_begin(Upload *upload, Service *service, struct MHD_Connection *connection)
{
    task_begin(&upload->task, &service->budget);
    upload->connection = connection;
    upload->form = (Form){0};
    upload->body = (Buffer){.task = &upload->task};
    upload->declared = upload->received = 0;
    upload->limit = service->settings.limits.max_body;
}

void upload_end(Upload *upload)
{
    form_end(&upload->form);
    task_end(&upload->task);
}

static void check_size(Upload *upload, uint64_t size)
{
    if (size > upload->limit)
        task_fail(&upload->task, ERROR_BODY_TOO_LARGE,
                  "The body is larger than the limit of %zu bytes (--max-body).", upload->limit);
}

bool upload_expect(Upload *upload, const Head *head)
{
    upload->declared = head->content_length;
    if (head->hosts > 1)
        return task_fail(&upload->task, ERROR_BAD_FRAMING,
                         "The request has more than one Host header. Send one.");
    /* A proxy in front might frame such a request another way. */
    if (head->framings > 1 || head->unknown_coding)
        return task_fail(
            &upload->task, ERROR_BAD_FRAMING,
            "The body's length is ambiguous. Send one Content-Length, or Transfer-Encoding: "
            "chunked, and not both.");
    if (head->out_of_memory)
        task_fail_with(&upload->task, FACTS(ERROR_OUT_OF_MEMORY, .remedy = REMEDY_RETRY),
                       "There is no memory to spare for the headers.");
    if (head->compressed)
        task_fail(&upload->task, ERROR_UNSUPPORTED_MEDIA,
                  "The body has a Content-Encoding, which is not read. Send it uncompressed.");
    check_size(upload, upload->declared);
    return task_ok(&upload->task) ||
           (!head->expects_continue && upload->declared <= upload->limit + MOST_DISCARDED);
}

bool upload_take(Upload *upload, const char *bytes, size_t size)
{
    Buffer *body = &upload->body;
    if (!upload->received)
        form_begin(&upload->form, upload->connection, body);
    upload->received += size;
    check_size(upload, upload->received);
    /*
     * The buffer grows eightfold, up to the declared length. Reserving all of that at once would
     * let a client take memory without sending anything.
     */
    if (task_ok(&upload->task) && body->capacity - body->size <= size &&
        upload->declared >= upload->received)
        buffer_grow(body, MIN((size_t)upload->declared - body->size,
                              MAX(7 * body->size + size, FIRST_RESERVE)));
    if (task_ok(&upload->task) && (upload->form.parser ? form_take(&upload->form, bytes, size)
                                                       : buffer_append(body, bytes, size)))
        return true;
    buffer_free(body);
    return upload->received <= upload->limit + MOST_DISCARDED;
}

bool upload_finish(Upload *upload, Request *request)
{
    form_finish(&upload->form);
    request->body = buffer_text(&upload->body);
    request->body_warning = upload->task.warning_count ? upload->task.warnings[0] : NULL;
    return task_ok(&upload->task);
}
