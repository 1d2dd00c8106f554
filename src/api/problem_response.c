#include "api/problem_response.h"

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
    [REMEDY_NAME_MAZE] = "Put it in the query, as in ?w=18&h=10&seed=5.",
    [REMEDY_SEE_PARAMETERS] = "/openapi.json lists them all.",
    [REMEDY_SEE_DIRECTIONS] = "GET /algorithms lists the directions of each shape.",
    [REMEDY_RAISE_MAX_CELLS] = "The service's --max-cells sets the limit.",
    [REMEDY_RAISE_MAX_MEMORY] = "The service's --max-memory sets the limit.",
    [REMEDY_RETRY] = "Try again shortly.",
};

void problem_respond(Response *response, const Error *error)
{
    Budget own_budget;
    Task task;
    budget_init(&own_budget, (size_t)1 << 20);
    task_begin(&task, &own_budget);
    Buffer text = {.task = &task};
    ErrorCode code = error->code;
    if (json_print(problem_fill(&task, json_create(&task), error, remedies[error->remedy]),
                   &text) &&
        text.size <= sizeof response->problem_text) {
        response->body = (Text){memcpy(response->problem_text, text.data, text.size), text.size};
    } else {
        code = ERROR_OUT_OF_MEMORY;
        response->body =
            TEXT("{\"status\":503,\"title\":\"Service Unavailable\",\"code\":\"out_of_memory\","
                 "\"detail\":\"The service has no memory. Try again shortly.\"}\n");
    }
    task_end(&task);
    budget_destroy(&own_budget);

    response->status = problem_status(code);
    response->error = code;
    response->content_type = "application/problem+json";
    response_add(response, "Cache-Control", "no-store");
    if (problem_status(code) == 503 && code != ERROR_TIMEOUT)
        response_add(response, "Retry-After", "1");
}
