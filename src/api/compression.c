#include "api/compression.h"

#define SMALLEST_TO_COMPRESS 256
#define NANOS_A_BYTE 2

enum { UNLISTED = -1, FULL_WEIGHT = 1000 };

/* In thousandths, from what follows a coding's semicolon. */
static int weight_of(Text parameter)
{
    text_split(&parameter, '=');
    Text number = text_trim(parameter);
    if (!number.size || (number.data[0] != '0' && number.data[0] != '.'))
        return FULL_WEIGHT;
    text_split(&number, '.');
    int weight = 0;
    for (size_t i = 0; i < 3; i++)
        weight =
            weight * 10 + (i < number.size && is_digit(number.data[i]) ? number.data[i] - '0' : 0);
    return weight;
}

bool compression_is_wanted(const Request *request)
{
    int gzip = UNLISTED, identity = UNLISTED, others = 0;
    for (Text list = request->accept_encoding; list.size;) {
        Text parameter = text_split(&list, ',');
        Text coding = text_split(&parameter, ';');
        if (text_is_keyword(coding, "gzip") || text_is_keyword(coding, "x-gzip"))
            gzip = MAX(gzip, weight_of(parameter));
        else if (text_is_keyword(coding, "identity"))
            identity = weight_of(parameter);
        else if (text_is_keyword(coding, "*"))
            others = weight_of(parameter);
    }
    gzip = gzip == UNLISTED ? others : gzip;
    return gzip > 0 && gzip >= (identity == UNLISTED ? others : identity);
}

static bool is_compressible(const char *type)
{
    return strcmp(type, "image/png") != 0 && strcmp(type, "application/pdf") != 0;
}

void compression_apply(Call *call, Buffer *body)
{
    Task *task = &call->result.task;
    bool is_stream = call->response.continues || call->gzip.has_begun;
    if ((!is_stream && body->size < SMALLEST_TO_COMPRESS) || call->response.is_compressed ||
        !compression_is_wanted(&call->request) || !is_compressible(call->response.content_type))
        return;
    task_keep_only(task, body->data);
    Buffer packed = {.task = task};
    if (task_expect_work(task, (Nanos)body->size * NANOS_A_BYTE) &&
        gzip_stream_put(&call->gzip, buffer_text(body), !call->response.continues, &packed)) {
        response_add(&call->response, "Content-Encoding", "gzip");
        *body = packed;
    }
}
