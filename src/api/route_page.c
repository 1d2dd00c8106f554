/* GET /, the files below /web/, and /embed.js. */
#include "api/caching.h"
#include "api/compression.h"
#include "api/handlers.h"
#include "base/embedded.h"
#include "base/random.h"

static const char *media_type_of(Text name)
{
    static const struct {
        const char *ending, *type;
    } types[] = {
        {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},
        {".svg", "image/svg+xml"},
        {".png", "image/png"},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (text_equals(text_from(name, name.size - strlen(types[i].ending)), types[i].ending))
            return types[i].type;
    return "text/html; charset=utf-8";
}

bool route_page(Call *call, Buffer *out)
{
    char room[LONGEST_PATH];
    Text path = target_plain_path(call->request.target, room);
    Text name = path.size == 1 ? TEXT("web/index.html") : text_from(path, 1);
    Text file = embedded_file(service_files, name);
    if (!file.size)
        return task_fail(&call->result.task, ERROR_NOT_FOUND, "The web page has no file %s.",
                         text_excerpt(path).text);
    call->response.content_type = media_type_of(name);
    response_add(&call->response, "Content-Security-Policy",
                 "default-src 'none'; script-src 'self'; style-src 'self'; "
                 "img-src 'self' blob: data:; connect-src 'self'; base-uri 'none'; "
                 "form-action 'none'; frame-ancestors 'none'");
    return buffer_append(out, file.data, file.size);
}

bool route_embed(Call *call, Buffer *out)
{
    static const FileFormat script = {.binary = false};
    Response *response = &call->response;
    Text name = TEXT("embed.js"), file = embedded_file(service_files, name);
    Text packed = embedded_file(service_files, TEXT("embed.js.gz"));
    /* Unlike the page, whose files must all be of one release, this is one file and may be kept. */
    response_reset(response);
    if (caching_validate(call, random_fold_text(0, packed), &script) || caching_validate_any(call))
        return true;
    response->content_type = media_type_of(name);
    /* Packed by the build, at a level that would be too slow for a request. */
    response->is_compressed = compression_is_wanted(&call->request);
    if (response->is_compressed) {
        response_add(response, "Content-Encoding", "gzip");
        file = packed;
    }
    return buffer_append(out, file.data, file.size);
}
