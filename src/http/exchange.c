/*
 * The library calls exchange_begin with the request's line, and then exchange_handle again and
 * again. `step` says what the next call is for:
 *
 *   AWAITS_HEADERS   the headers have come: check them, and perhaps refuse at once
 *   AWAITS_BODY      take a piece of the body; after the last, try the request on this thread
 *   NEEDS_WORKER     it was too long for that: queue it, and suspend the connection
 *   HAS_RESPONSE     the worker has finished, and the connection is resumed: send the reply
 *
 * A reply that is a stream goes back to a worker for each part, from feed_stream. However the
 * exchange ends, exchange_end logs and counts it once.
 *
 * An exchange belongs to its loop's thread, except from hand_to_worker until exchange_resume. In
 * that time the connection is suspended, so the library cannot close it, and the loop touches
 * nothing of the exchange but its `cancelled` flag.
 */
#include "http/exchange.h"

#include "api/router.h"
#include "base/digits.h"
#include "http/access_log.h"
#include "http/tcp.h"
#include "http/upload.h"

#include <stdlib.h>

#define STREAM_BLOCK ((size_t)16 << 10)

/*
 * Every exchange has room for a target of this length, so that one can be reused for most requests.
 */
#define USUAL_TARGET 256

typedef enum { AWAITS_HEADERS, AWAITS_BODY, NEEDS_WORKER, HAS_RESPONSE } ExchangeStep;

struct Exchange {
    WorkItem item; /* first, so that a pointer to it is one to the exchange */
    Client *client;
    struct MHD_Connection *connection;
    Head head;
    Upload upload;
    Call call;
    Nanos began, queued;
    ExchangeStep step;
    unsigned status; /* that was sent; 0 until then */
    size_t part_sent;
    uint64_t bytes;
    uint64_t written_before; /* to the socket; known only if the head is large */
    bool ends_by_closing;    /* the reply has neither a length nor chunks */
    char method[16], request_id[129];
    char target[];
};

static Shared *shared_of(const Exchange *exchange)
{
    return exchange->client->group->shared;
}

/*
 * Reuses the last exchange, since a large malloc for each would slow the library's many small ones.
 */
static Exchange *allocate(Clients *group, size_t target_size)
{
    Exchange *spare = group->spare;
    if (!spare || target_size > USUAL_TARGET)
        return malloc(sizeof *spare + MAX(target_size, USUAL_TARGET));
    group->spare = NULL;
    return spare;
}

void *exchange_begin(void *unused UNUSED, const char *target, struct MHD_Connection *connection)
{
    Client *client = client_of(connection);
    Text text = text_of(target);
    Exchange *exchange = client ? allocate(client->group, text.size) : NULL;
    if (!exchange)
        return NULL;
    Service *service = &client->group->shared->service;
    exchange->client = client;
    exchange->connection = connection;
    exchange->began = clock_now();
    exchange->step = AWAITS_HEADERS;
    exchange->item.lane = 0;
    exchange->head = (Head){0};
    exchange->ends_by_closing = false;
    head_prepare(connection);
    exchange->status = 0;
    exchange->bytes = exchange->part_sent = 0;
    exchange->method[0] = exchange->request_id[0] = '\0';
    upload_begin(&exchange->upload, service, connection);
    call_begin(&exchange->call, service);
    exchange->call.request.target =
        (Text){memcpy(exchange->target, text.data, text.size), text.size};

    exchange_end(client, false);
    client->exchange = exchange;
    client->cancelled = &exchange->call.result.cancelled;
    if (client->state != CLIENT_HEADERS)
        client_enter(client, CLIENT_HEADERS, client->served ? exchange->began : client->since);
    atomic_fetch_add_explicit(&service->metrics.in_flight, 1, memory_order_relaxed);
    return exchange;
}

/* The client's own id, if that is safe to repeat in a header and a log line. */
static void choose_request_id(Exchange *exchange)
{
    Text id = exchange->head.request_id;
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
    Error error = {.code = ERROR_QUEUE_FULL,
                   .remedy = REMEDY_RETRY,
                   .message.detail = "Too many large requests are waiting."};
    if (exchange->client->is_overflow)
        strcpy(error.message.detail, "Every connection is in use (--max-connections).");
    router_refuse(&exchange->call, &error);
}

static bool run_on_worker(WorkItem *item, Pacer *pacer)
{
    Exchange *exchange = (Exchange *)item;
    Call *call = &exchange->call;
    if (item->refusable &&
        clock_now() - exchange->queued > call->service->settings.limits.timeout) {
        refuse_as_busy(exchange);
        return true;
    }
    call->result.options.pacer = pacer;
    call->result.options.cores = &shared_of(exchange)->workers.cores;
    return router_run(call, false);
}

static void leave_worker(WorkItem *item, bool refused)
{
    Exchange *exchange = (Exchange *)item;
    if (refused)
        refuse_as_busy(exchange);
    upload_end(&exchange->upload);
    inbox_post(&exchange->client->group->inbox, (InboxMessage){.connection = exchange->connection});
}

/* False if the queue is full, which it never is for a stream that has begun. */
static bool hand_to_worker(Exchange *exchange)
{
    exchange->item.run = run_on_worker;
    exchange->item.finish = leave_worker;
    exchange->item.refusable = !exchange->status;
    exchange->step = HAS_RESPONSE;
    exchange->queued = clock_now();
    if (!workers_submit(&shared_of(exchange)->workers, &exchange->item))
        return false;
    client_enter(exchange->client, CLIENT_WAITING, exchange->queued);
    MHD_suspend_connection(exchange->connection);
    return true;
}

void exchange_resume(struct MHD_Connection *connection)
{
    client_enter(client_of(connection), CLIENT_READING, clock_now());
    MHD_resume_connection(connection);
}

/*
 * Gives the library the next bytes of a stream. If the stream failed, its last line is the problem,
 * and the connection is then cut so that the reply cannot pass for whole.
 */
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
    if (response->error && exchange->ends_by_closing)
        tcp_reset(exchange->client->socket);
    if (!response->continues)
        return response->error ? MHD_CONTENT_READER_END_WITH_ERROR
                               : MHD_CONTENT_READER_END_OF_STREAM;
    exchange->part_sent = 0;
    hand_to_worker(exchange);
    return 0;
}

/*
 * A 304 may state only the length that its 200 would have, which is not known. Before version 1.0,
 * the library leaves the length out cleanly only on a connection that it then closes.
 */
static struct MHD_Response *create_not_modified(Exchange *exchange UNUSED)
{
#if MHD_VERSION >= 0x01000000
    return MHD_create_response_empty(MHD_RF_HEAD_ONLY_RESPONSE);
#else
    struct MHD_Response *reply =
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 1, feed_stream, exchange, NULL);
    if (reply)
        MHD_set_response_options(reply, MHD_RF_HTTP_VERSION_1_0_ONLY, MHD_RO_END);
    return reply;
#endif
}

static struct MHD_Response *create_reply(Exchange *exchange)
{
    const Response *response = &exchange->call.response;
    bool head = strcmp(exchange->method, "HEAD") == 0;
    if (response->status == MHD_HTTP_NOT_MODIFIED)
        return create_not_modified(exchange);
    if (!response->continues) {
        exchange->bytes = head ? 0 : response->body.size;
        return MHD_create_response_from_buffer(response->body.size, (void *)response->body.data,
                                               MHD_RESPMEM_PERSISTENT);
    }
    struct MHD_Response *reply = MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, STREAM_BLOCK,
                                                                   feed_stream, exchange, NULL);
    exchange->ends_by_closing = !head && exchange->call.request.is_http_1_0;
    if (exchange->ends_by_closing)
        tcp_reset_on_close(exchange->client->socket, true);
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
    if (client_must_make_room(exchange->client))
        MHD_add_response_header(reply, "Connection", "close");
    if (exchange->head.is_large)
        exchange->written_before = tcp_written(exchange->client->socket);

    exchange->status = response->status;
    client_enter(exchange->client, CLIENT_READING, clock_now());
    enum MHD_Result queued = MHD_queue_response(exchange->connection, response->status, reply);
    MHD_destroy_response(reply);
    return queued;
}

static enum MHD_Result send_refusal_as_busy(Exchange *exchange)
{
    refuse_as_busy(exchange);
    return send_reply(exchange);
}

/* Answers at once if the request is refused or proves to be quick. */
static enum MHD_Result try_on_loop(Exchange *exchange)
{
    Call *call = &exchange->call;
    if (!upload_finish(&exchange->upload, &call->request)) {
        router_refuse(call, &exchange->upload.task.error);
        return send_reply(exchange);
    }
    if (router_run(call, true))
        return send_reply(exchange);
    if (exchange->client->is_overflow)
        return send_refusal_as_busy(exchange);
    /*
     * The connection is suspended only on the library's next call, which comes at once. Suspended
     * now, it would be resumed as one that wants input, and be closed if its client had
     * half-closed.
     */
    exchange->step = NEEDS_WORKER;
    return MHD_YES;
}

/* A reply at this point closes the connection, so only a refusal is sent now. */
static enum MHD_Result take_head(Exchange *exchange, const char *method, const char *version)
{
    Head *head = &exchange->head;
    Request *request = &exchange->call.request;
    head_read(head, exchange->connection);
    *(char *)mempcpy(exchange->method, method, strnlen(method, sizeof exchange->method - 1)) = '\0';
    request->method = text_of(exchange->method);
    request->is_http_1_0 = strcmp(version, MHD_HTTP_VERSION_1_0) == 0;
    request->accept_encoding = head->accept_encoding.text;
    request->if_none_match = head->if_none_match.text;
    request->origin = head->origin;
    choose_request_id(exchange);
    exchange->step = AWAITS_BODY;
    client_enter(exchange->client, CLIENT_UPLOADING, clock_now());
    if (exchange->client->is_overflow && (head->content_length || head->chunked))
        return send_refusal_as_busy(exchange);
    return upload_expect(&exchange->upload, head) ? MHD_YES : try_on_loop(exchange);
}

/* Called for the headers, for each piece of the body, and then until there is a reply. */
enum MHD_Result exchange_handle(void *unused UNUSED, struct MHD_Connection *connection UNUSED,
                                const char *path UNUSED, const char *method, const char *version,
                                const char *bytes, size_t *size, void **context)
{
    Exchange *exchange = *context;
    if (!exchange)
        return MHD_NO;
    if (exchange->step == AWAITS_HEADERS)
        return take_head(exchange, method, version);
    if (*size) {
        bool goes_on = upload_take(&exchange->upload, bytes, *size);
        *size = 0;
        return goes_on ? MHD_YES : MHD_NO;
    }
    if (exchange->step == AWAITS_BODY)
        return try_on_loop(exchange);
    if (exchange->step == NEEDS_WORKER)
        return hand_to_worker(exchange) ? MHD_YES : send_refusal_as_busy(exchange);
    return send_reply(exchange);
}

void exchange_complete(void *unused UNUSED, struct MHD_Connection *connection,
                       void **context UNUSED, enum MHD_RequestTerminationCode reason)
{
    Client *client = client_of(connection);
    Exchange *exchange = client ? client->exchange : NULL;
    if (!exchange)
        return;
    bool delivered = reason == MHD_REQUEST_TERMINATED_COMPLETED_OK;
    if (delivered && exchange->ends_by_closing)
        tcp_reset_on_close(client->socket, false);
    /* With no room left for a reply's headers, the library closes without a word. */
    if (!delivered && exchange->status && exchange->head.is_large &&
        tcp_written(client->socket) == exchange->written_before) {
        head_refuse_as_too_large(client->socket);
        exchange->status = 400;
    }
    exchange_end(client, delivered);
}

/* Without a reply, the request was refused by the library, or given up by its client. */
static unsigned status_to_record(const Exchange *exchange)
{
    if (exchange->client->too_slow)
        return 408;
    if (exchange->status)
        return exchange->status;
    return exchange->step == AWAITS_HEADERS ? 400 : 499;
}

void exchange_end(Client *client, bool delivered)
{
    Exchange *exchange = client->exchange;
    if (!exchange)
        return;
    Shared *shared = client->group->shared;
    Call *call = &exchange->call;
    Nanos now = clock_now();
    if (exchange->step == AWAITS_HEADERS)
        choose_request_id(exchange);
    AccessRecord record = {
        .address = client->address,
        .request_id = exchange->request_id,
        .method = text_of(exchange->method),
        .target = call->request.target,
        .status = status_to_record(exchange),
        .error = call->response.error,
        .delivered = delivered,
        .bytes = exchange->bytes,
        .duration = now - exchange->began,
    };
    RouteId route = exchange->status ? call->route : route_find(record.target);
    metrics_record(&shared->service.metrics, route, record.status, record.error, record.duration);
    atomic_fetch_sub_explicit(&shared->service.metrics.in_flight, 1, memory_order_relaxed);
    access_log_write(&shared->log_writer, shared->log, &record);

    upload_end(&exchange->upload);
    head_free(&exchange->head);
    call_end(call);
    free(client->group->spare);
    client->group->spare = exchange;
    client->exchange = NULL;
    client->served = true;
    client_enter(client, CLIENT_IDLE, now);
}
