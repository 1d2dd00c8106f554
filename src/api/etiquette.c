#include "api/etiquette.h"

#include "api/route.h"
#include "base/digits.h"
#include "base/random.h"

#include <libdeflate.h>

#define SMALLEST_TO_COMPRESS 256

void etiquette_preflight(Call *call, const char *methods)
{
    Response *response = &call->response;
    response->status = 204;
    response->content_type = NULL;
    response_add(response, "Allow", methods);
    if (strcmp(call->service->settings.cors_origin, "none") == 0)
        return;
    response_add(response, "Access-Control-Allow-Methods", methods);
    response_add(response, "Access-Control-Allow-Headers",
                 "Content-Type, If-None-Match, X-Request-Id, *");
    response_add(response, "Access-Control-Max-Age", "86400");
}

static bool accepts_gzip(const Request *request)
{
    bool by_wildcard = false;
    for (Text list = request->accept_encoding; list.size;) {
        Text weight = text_split(&list, ',');
        Text coding = text_split(&weight, ';');
        bool wanted = text_trim(weight).size == 0;
        for (size_t i = 0; i < weight.size; i++)
            wanted |= weight.data[i] >= '1' && weight.data[i] <= '9';
        if (text_is_keyword(coding, "gzip") || text_is_keyword(coding, "x-gzip"))
            return wanted;
        by_wildcard |= wanted && text_is_keyword(coding, "*");
    }
    return by_wildcard;
}

/* Weakly, since a proxy that compresses marks the tag as weak. */
static bool has_tag(Text list, Text tag)
{
    while (list.size) {
        Text other = text_trim(text_split(&list, ','));
        if (text_starts_with(other, TEXT("W/")))
            other = text_from(other, 2);
        if (other.size == tag.size && text_starts_with(other, tag))
            return true;
    }
    return false;
}

bool etiquette_is_cached(Call *call, bool gets, const Params *params)
{
    Response *response = &call->response;
    if (!gets || !params_given(params, PARAM_SEED) || routes[call->route].scope == SCOPE_CATALOG) {
        response_add(response, "Cache-Control", "no-store");
        return false;
    }
    /* A seeded request decides its reply, so the tag needs no maze. */
    uint64_t hash = random_fold_text(call->route, TEXT(PACKAGE_VERSION));
    char text[32] = "\"";
    char *end = digits_put_hex(text + 1, params_hash(params, hash));
    Text tag = {text,
                (size_t)(stpcpy(end, accepts_gzip(&call->request) ? "-gzip\"" : "\"") - text)};
    response_add_copy(response, "ETag", tag);
    response_add(response, "Cache-Control", "public, max-age=86400");
    if (!has_tag(call->request.if_none_match, tag))
        return false;
    response->status = 304;
    response->content_type = NULL;
    return true;
}

static bool is_compressible(const char *type)
{
    /* libdeflate has no streaming mode, so a batch goes as it is. */
    return strcmp(type, "image/png") != 0 && strcmp(type, "application/pdf") != 0 &&
           strcmp(type, "application/x-ndjson") != 0;
}

void etiquette_compress(Call *call, Buffer *body)
{
    Task *task = &call->task;
    if (body->size < SMALLEST_TO_COMPRESS || !accepts_gzip(&call->request) ||
        !is_compressible(call->response.content_type))
        return;
    task_keep_only(task, body->data);
    Buffer packed = {.task = task};
    size_t room = libdeflate_gzip_compress_bound(NULL, body->size);
    if (!buffer_reserve(&packed, room))
        return;
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(1);
    if (!compressor)
        return;
    packed.size = libdeflate_gzip_compress(compressor, body->data, body->size, packed.data, room);
    libdeflate_free_compressor(compressor);
    /* A copy that just fits, since it may wait long for a slow reader. */
    buffer_free(body);
    buffer_append(body, packed.data, packed.size);
    response_add(&call->response, "Content-Encoding", "gzip");
}

static bool is_listed(Text list, Text origin)
{
    while (list.size && origin.size) {
        Text entry = text_trim(text_split(&list, ','));
        if (entry.size == origin.size && text_starts_with(entry, origin))
            return true;
    }
    return false;
}

void etiquette_add_headers(Call *call)
{
    Response *response = &call->response;
    Text origins = text_of(call->service->settings.cors_origin);
    bool anyone = text_equals(origins, "*"), no_one = text_equals(origins, "none");
    response_add(response, "X-Content-Type-Options", "nosniff");
    response_add(response, "Vary",
                 anyone || no_one ? "Accept-Encoding" : "Accept-Encoding, Origin");
    if (anyone)
        response_add(response, "Access-Control-Allow-Origin", "*");
    else if (!no_one && is_listed(origins, call->request.origin))
        response_add_copy(response, "Access-Control-Allow-Origin", call->request.origin);
    else
        return;
    /* Only a browser's cross-origin request needs this, but a cache may hand it any reply. */
    response_add(
        response, "Access-Control-Expose-Headers",
        "ETag, Maze-Outcome, Maze-Seed, Maze-Warning, Retry-After, Server-Timing, X-Request-Id");
}
