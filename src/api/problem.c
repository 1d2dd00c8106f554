#include "api/problem.h"

#include "base/json.h"

typedef struct {
    const char *code;
    unsigned status;
    bool worth_retrying;
} Kind;

static const Kind kinds[ERROR_CODE_COUNT] = {
    [ERROR_UNKNOWN_PARAMETER] = {"unknown_parameter", 400, false},
    [ERROR_REPEATED_PARAMETER] = {"repeated_parameter", 400, false},
    [ERROR_INVALID_PARAMETER] = {"invalid_parameter", 400, false},
    [ERROR_CONFLICTING_PARAMETERS] = {"conflicting_parameters", 400, false},
    [ERROR_LIMIT_EXCEEDED] = {"limit_exceeded", 400, false},
    [ERROR_UNSOLVABLE] = {"unsolvable", 400, false},
    [ERROR_BAD_FRAMING] = {"bad_framing", 400, false},
    [ERROR_NOT_FOUND] = {"not_found", 404, false},
    [ERROR_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405, false},
    [ERROR_BODY_TOO_LARGE] = {"body_too_large", 413, false},
    [ERROR_MAZE_TOO_LARGE] = {"maze_too_large", 413, false},
    [ERROR_UNSUPPORTED_MEDIA] = {"unsupported_media_type", 415, false},
    [ERROR_EMPTY_BODY] = {"empty_body", 422, false},
    [ERROR_MALFORMED_BODY] = {"malformed_body", 422, false},
    [ERROR_AMBIGUOUS_BODY] = {"ambiguous_body", 422, false},
    [ERROR_INVALID_MAZE] = {"invalid_maze", 422, false},
    [ERROR_INVALID_ENDPOINT] = {"invalid_endpoint", 422, false},
    [ERROR_EMPTY_MASK] = {"empty_mask", 422, false},
    [ERROR_QUEUE_FULL] = {"queue_full", 503, true},
    [ERROR_OUT_OF_MEMORY] = {"out_of_memory", 503, true},
    [ERROR_OVER_BUDGET] = {"over_memory_budget", 400, false},
    [ERROR_TIMEOUT] = {"timeout", 503, false},
    [ERROR_CANCELLED] = {"cancelled", 503, true},
};

static const char *const remedies[REMEDY_COUNT] = {
    [REMEDY_SUPPLY_BODY] = "Send a file with it, as in curl --data-binary @maze.txt.",
    [REMEDY_KEEP_LINE_BREAKS] =
        "If you sent a file with curl -d, which strips line breaks, use --data-binary instead.",
    [REMEDY_KEEP_BYTES] = "If you sent it with curl -d, use --data-binary instead.",
    [REMEDY_NAME_WALLS] =
        "If it is one, name the wall characters with wall=, as in wall=%23 for #.",
    [REMEDY_GIVE_ENDS] = "Give the endpoints with start=x,y&goal=x,y.",
    [REMEDY_GIVE_PIXELS] = "Point at the ends with start_pixel=x,y&goal_pixel=x,y.",
    [REMEDY_OMIT_MASK] = "For a maze without a mask, use GET.",
    [REMEDY_MOVE_PARAMETERS] = "Put them in the query, as in GET /maze?w=18&h=10.",
    [REMEDY_NAME_MAZE] = "Put it in the query, as in /verify?w=18&h=10&seed=5.",
    [REMEDY_SEE_PARAMETERS] = "/openapi.json lists them all.",
    [REMEDY_SEE_DIRECTIONS] = "GET /algorithms lists the directions of each shape.",
    [REMEDY_RAISE_MAX_CELLS] = "The service's --max-cells sets the limit.",
    [REMEDY_RAISE_MAX_MEMORY] = "The service's --max-memory sets the limit.",
    [REMEDY_RETRY] = "Try again shortly.",
};

const char *problem_code(ErrorCode code)
{
    return kinds[code].code;
}

static const char *title_of(unsigned status)
{
    switch (status) {
    case 400:
        return "Bad Request";
    case 404:
        return "Not Found";
    case 405:
        return "Method Not Allowed";
    case 413:
        return "Content Too Large";
    case 415:
        return "Unsupported Media Type";
    case 422:
        return "Unprocessable Content";
    default:
        return "Service Unavailable";
    }
}

static bool write_problem(Task *task, const Error *error, Buffer *out)
{
    /* Even a detail that was cut short in mid-character comes out as valid UTF-8. */
    char detail[sizeof error->detail + 16];
    text_printable(text_of(error->detail), detail, sizeof detail);
    Buffer advised = {.task = task};
    buffer_put(&advised, detail);
    if (remedies[error->remedy])
        buffer_printf(&advised, " %s", remedies[error->remedy]);
    Kind kind = kinds[error->code];
    json_use(task);
    cJSON *problem = cJSON_CreateObject();
    json_add_integer(problem, "status", kind.status);
    json_add_string(problem, "title", title_of(kind.status));
    json_add_string(problem, "code", kind.code);
    json_add_string(problem, "detail", buffer_string(&advised));
    if (error->parameter[0])
        json_add_string(problem, "parameter", error->parameter);
    if (error->line) {
        json_add_integer(problem, "line", error->line);
        json_add_integer(problem, "column", error->column);
    }
    cJSON *candidates = error->candidates.is_listed ? json_add_array(problem, "candidates") : NULL;
    for (size_t i = 0; i < error->candidates.count; i++) {
        cJSON *pixel = json_add_array(candidates, NULL);
        json_add_integer(pixel, NULL, error->candidates.pixels[i][0]);
        json_add_integer(pixel, NULL, error->candidates.pixels[i][1]);
    }
    return json_print(problem, out);
}

void problem_respond(Response *response, const Error *error)
{
    Budget own_budget;
    Task task;
    budget_init(&own_budget, (size_t)1 << 20);
    task_begin(&task, &own_budget);
    Buffer text = {.task = &task};
    ErrorCode code = error->code;
    if (write_problem(&task, error, &text) && text.size <= sizeof response->problem_text) {
        response->body = (Text){memcpy(response->problem_text, text.data, text.size), text.size};
    } else {
        code = ERROR_OUT_OF_MEMORY;
        response->body =
            TEXT("{\"status\":503,\"title\":\"Service Unavailable\",\"code\":\"out_of_memory\","
                 "\"detail\":\"The service has no memory. Try again shortly.\"}\n");
    }
    task_end(&task);
    budget_destroy(&own_budget);

    response->status = kinds[code].status;
    response->error = code;
    response->content_type = "application/problem+json";
    response_add(response, "Cache-Control", "no-store");
    if (kinds[code].worth_retrying)
        response_add(response, "Retry-After", "1");
}
