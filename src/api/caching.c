#include "api/caching.h"

#include "api/compression.h"
#include "base/digits.h"
#include "base/random.h"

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

void caching_forbid(Response *response)
{
    response_add(response, "Cache-Control", "no-store");
}

static bool answer_not_modified(Response *response)
{
    response->status = 304;
    response->content_type = NULL;
    return true;
}

bool caching_validate(Call *call, uint64_t hash, const FileFormat *format)
{
    Response *response = &call->response;
    bool gzip = compression_is_wanted(&call->request);
    char text[32] = "W/\"";
    char *end = digits_put_hex(text + 3, random_fold_text(hash, TEXT(PACKAGE_VERSION)));
    end = stpcpy(end, gzip ? "-gzip\"" : "\"");
    Text weak = {text, (size_t)(end - text)}, strong = text_from(weak, 2);
    /* A strong tag promises the very bytes, and these depend on the versions of libraries. */
    response_add_copy(response, "ETag", gzip || format->binary ? weak : strong);
    response_add(response, "Cache-Control", "public, max-age=86400");
    return has_tag(call->request.if_none_match, strong) && answer_not_modified(response);
}

bool caching_validate_any(Call *call)
{
    return has_tag(call->request.if_none_match, TEXT("*")) && answer_not_modified(&call->response);
}
