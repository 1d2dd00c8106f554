#include "http/exchange.h"

#include "api/router.h"
#include "base/digits.h"
#include "http/access_log.h"
#include "http/upload.h"

#include <stdlib.h>

#define STREAM_BLOCK ((size_t)16 << 10)

/* While a worker has it, the loop touches only the call's `cancelled`. */
struct Exchange {
    Errand errand;
    Client *client;
    struct MHD_Connection *connection;
    Upload upload;
    Call call;
    Nanos began, queued;
    bool has_headers, has_response;
    unsigned status; /* that was sent; 0 until then */
    size_t part_sent;
    uint64_t bytes;
    char method[16], request_id[129];
    char target[];
};

static Shared *shared_of(const Exchange *exchange)
{
    return exchange->client->group->shared;
}

void *exchange_begin(void *unused UNUSED, const char *target, struct MHD_Connection *connection)
{
    Client *client = client_of(connection);
    Text text = text_of(target);
    Exchange *exchange = client ? malloc(sizeof *exchange + text.size) : NULL;
    if (!exchange)
        return NULL;
    Service *service = &client->group->shared->service;
    exchange->client = client;
    exchange->connection = connection;
    exchange->began = clock_now();
    exchange->has_headers = exchange->has_response = false;
    exchange->status = 0;
    exchange->bytes = exchange->part_sent = 0;
    exchange->method[0] = exchange->request_id[0] = '\0';
    upload_begin(&exchange->upload, service);
    call_begin(&exchange->call, service);
    exchange->call.request.target =
        (Text){memcpy(exchange->target, text.data, text.size), text.size};

    exchange_end(client, false);
    client->exchange = exchange;
    client->cancelled = &exchange->call.cancelled;
    if (client->state == CLIENT_IDLE)
        client_enter(client, CLIENT_HEADERS, client->served ? exchange->began : client->since);
    atomic_fetch_add_explicit(&service->metrics.in_flight, 1, memory_order_relaxed);
    return exchange;
}

/* The client's own id, if that is safe to repeat in a header and a log line. */
static void choose_request_id(Exchange *exchange)
{
    Text id = exchange->upload.request_id;
    bool usable = id.size > 0 && id.size < sizeof exchange->request_id;
    for (size_t i = 0; i < id.size; i++)
        usable &= id.data[i] > ' ' && id.data[i] <= '~' && id.data[i] != '"' && id.data[i] != '\\';
    if (usable)
        *(char *)mempcpy(exchange->request_id, id.data, id.size) = '\0';
    else
        *digits_put_hex(exchange->request_id, random_next(&exchange->client->group->request_ids)) =
            '\0';
}

static void refuse_as_busy(Exchange *exchange)
{
    router_refuse(&exchange->call,
                  &(Error){.code = ERROR_QUEUE_FULL,
                           .detail = "Too many large requests are waiting. Try again shortly."});
}

static void run_on_worker(Errand *errand)
{
    Exchange *exchange = (Exchange *)errand;
    Call *call = &exchange->call;
    if (!exchange->status &&
        clock_now() - exchange->queued > call->service->settings.limits.timeout)
        refuse_as_busy(exchange);
    else
        router_run(call, false);
    upload_end(&exchange->upload);
    exchange->has_response = true;
    inbox_post(&exchange->client->group->inbox, (Message){exchange->connection, -1});
}

static void hand_to_worker(Exchange *exchange)
{
    exchange->errand.run = run_on_worker;
    exchange->queued = clock_now();
    client_enter(exchange->client, CLIENT_WAITING, exchange->queued);
    MHD_suspend_connection(exchange->connection);
    workers_submit(&shared_of(exchange)->workers, &exchange->errand);
}

void exchange_resume(struct MHD_Connection *connection)
{
    client_enter(client_of(connection), CLIENT_READING, clock_now());
    MHD_resume_connection(connection);
}

/* A problem is a stream's last line, and the connection is then cut so that it cannot pass for
 * whole. */
static ssize_t feed_stream(void *context, uint64_t position UNUSED, char *out, size_t room)
{
    Exchange *exchange = context;
    const Response *response = &exchange->call.response;
    size_t size = MIN(response->body.size - exchange->part_sent, room);
    if (size) {
        memcpy(out, response->body.data + exchange->part_sent, size);
        exchange->part_sent += size;
        exchange->bytes += size;
        return (ssize_t)size;
    }
    if (!response->continues)
        return response->error ? MHD_CONTENT_READER_END_WITH_ERROR
                               : MHD_CONTENT_READER_END_OF_STREAM;
    exchange->part_sent = 0;
    hand_to_worker(exchange);
    return 0;
}

static struct MHD_Response *create_reply(Exchange *exchange)
{
    const Response *response = &exchange->call.response;
    bool head = strcmp(exchange->method, "HEAD") == 0;
    if (!response->continues) {
        exchange->bytes = head ? 0 : response->body.size;
        return MHD_create_response_from_buffer(response->body.size, (void *)response->body.data,
                                               MHD_RESPMEM_PERSISTENT);
    }
    struct MHD_Response *reply = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK,
                                                                   feed_stream, exchange, NULL);
    /* Else the library would follow the headers with a stray last chunk. */
    if (reply && head)
        MHD_set_response_options(reply, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
    return reply;
}

static enum MHD_Result send_reply(Exchange *exchange)
{
    const Response *response = &exchange->call.response;
    upload_end(&exchange->upload);
    struct MHD_Response *reply = create_reply(exchange);
    if (!reply)
        return MHD_NO;
    if (response->content_type)
        MHD_add_response_header(reply, "Content-Type", response->content_type);
    for (size_t i = 0; i < response->header_count; i++)
        MHD_add_response_header(reply, response->headers[i].name, response->headers[i].value);
    MHD_add_response_header(reply, "X-Request-Id", exchange->request_id);
    if (atomic_load(&shared_of(exchange)->stage) != SERVING)
        MHD_add_response_header(reply, "Connection", "close");

    exchange->status = response->status;
    client_enter(exchange->client, CLIENT_READING, clock_now());
    enum MHD_Result queued = MHD_queue_response(exchange->connection, response->status, reply);
    MHD_destroy_response(reply);
    return queued;
}

static enum MHD_Result run_or_hand_over(Exchange *exchange)
{
    Call *call = &exchange->call;
    call->request.body = buffer_text(&exchange->upload.body);
    if (!task_ok(&exchange->upload.task)) {
        router_refuse(call, &exchange->upload.task.error);
    } else if (!router_run(call, true)) {
        if (!workers_are_swamped(&shared_of(exchange)->workers)) {
            hand_to_worker(exchange);
            return MHD_YES;
        }
        refuse_as_busy(exchange);
    }
    return send_reply(exchange);
}

/* Called for the headers, for each piece of the body, at its end, and again after a worker. */
enum MHD_Result exchange_handle(void *unused UNUSED, struct MHD_Connection *connection,
                                const char *path UNUSED, const char *method,
                                const char *version UNUSED, const char *bytes, size_t *size,
                                void **context)
{
    Exchange *exchange = *context;
    if (!exchange)
        return MHD_NO;
    if (!exchange->has_headers) {
        exchange->has_headers = true;
        *(char *)mempcpy(exchange->method, method, strnlen(method, sizeof exchange->method - 1)) =
            '\0';
        exchange->call.request.method = text_of(exchange->method);
        bool wants_body =
            upload_take_headers(&exchange->upload, connection, &exchange->call.request);
        choose_request_id(exchange);
        client_enter(exchange->client, CLIENT_UPLOADING, clock_now());
        /* A reply at this point closes the connection, so only a refusal is sent now. */
        return wants_body ? MHD_YES : run_or_hand_over(exchange);
    }
    if (*size) {
        bool goes_on = upload_take(&exchange->upload, bytes, *size);
        *size = 0;
        return goes_on ? MHD_YES : MHD_NO;
    }
    return exchange->has_response ? send_reply(exchange) : run_or_hand_over(exchange);
}

void exchange_complete(void *unused UNUSED, struct MHD_Connection *connection,
                       void **context UNUSED, enum MHD_RequestTerminationCode reason)
{
    Client *client = client_of(connection);
    if (client)
        exchange_end(client, reason == MHD_REQUEST_TERMINATED_COMPLETED_OK);
}

/* For a request that we never answered: too slow, refused by the library, or given up by its
 * client. */
static unsigned status_without_reply(const Exchange *exchange)
{
    return exchange->client->too_slow ? 408 : exchange->has_headers ? 499 : 400;
}

void exchange_end(Client *client, bool delivered)
{
    Exchange *exchange = client->exchange;
    if (!exchange)
        return;
    Shared *shared = client->group->shared;
    Call *call = &exchange->call;
    Nanos now = clock_now();
    if (!exchange->has_headers)
        choose_request_id(exchange);
    AccessRecord record = {
        .address = client->address,
        .request_id = exchange->request_id,
        .method = text_of(exchange->method),
        .target = call->request.target,
        .status = exchange->status ? exchange->status : status_without_reply(exchange),
        .error = call->response.error,
        .delivered = delivered,
        .bytes = exchange->bytes,
        .duration = now - exchange->began,
    };
    RouteId route = exchange->status ? call->route : route_find(record.target);
    metrics_record(&shared->service.metrics, route, record.status, record.error, record.duration);
    atomic_fetch_sub_explicit(&shared->service.metrics.in_flight, 1, memory_order_relaxed);
    access_log_write(shared->log, &record);

    upload_end(&exchange->upload);
    call_end(call);
    free(exchange);
    client->exchange = NULL;
    client->served = true;
    client_enter(client, CLIENT_IDLE, now);
}
