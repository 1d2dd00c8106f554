#include "api/problem_response.h"

static const char *const remedies[REMEDY_COUNT] = {
    [REMEDY_SUPPLY_BODY] = "Send a file with it, as in curl --data-binary @maze.txt.",
    [REMEDY_KEEP_LINE_BREAKS] =
        "If you sent a file with curl -d, which strips line breaks, use --data-binary instead.",
    [REMEDY_KEEP_BYTES] = "If you sent it with curl -d, use --data-binary instead.",
    [REMEDY_OMIT_MASK] = "For a maze without a mask, use GET.",
    [REMEDY_MOVE_PARAMETERS] = "Put them in the query, as in GET /maze?w=18&h=10.",
    [REMEDY_NAME_MAZE] = "Put it in the query, as in ?w=18&h=10&seed=5.",
    [REMEDY_SEE_PARAMETERS] = "/openapi.json lists them all.",
    [REMEDY_SEE_DIRECTIONS] = "GET /algorithms lists the directions of each shape.",
    [REMEDY_RAISE_MAX_CELLS] = "The service's --max-cells sets the limit.",
    [REMEDY_RAISE_MAX_MEMORY] = "The service's --max-memory sets the limit.",
};

const char *advice_for_http(Remedy remedy)
{
    return remedies[remedy] ? remedies[remedy] : advice_for_queries(remedy);
}

void problem_respond(Response *response, const mazed_result *result, ErrorCode code)
{
    response->status = (unsigned)mazed_status(result);
    response->error = code;
    response->content_type = mazed_media_type(result);
    response->body = (Text){mazed_data(result), mazed_size(result)};
    response_add(response, "Cache-Control", "no-store");
    if (response->status == 503 && code != ERROR_TIMEOUT)
        response_add(response, "Retry-After", "1");
}
