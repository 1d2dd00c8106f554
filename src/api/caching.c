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

bool caching_validate(Call *call, uint64_t hash)
{
    Response *response = &call->response;
    char text[32] = "\"";
    char *end = digits_put_hex(text + 1, random_fold_text(hash, TEXT(PACKAGE_VERSION)));
    end = stpcpy(end, compression_is_wanted(&call->request) ? "-gzip\"" : "\"");
    Text tag = {text, (size_t)(end - text)};
    response_add_copy(response, "ETag", tag);
    response_add(response, "Cache-Control", "public, max-age=86400");
    if (!has_tag(call->request.if_none_match, tag))
        return false;
    response->status = 304;
    response->content_type = NULL;
    return true;
}
