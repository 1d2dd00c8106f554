#include "write/data/problem.h"

#include "write/data/notices.h"

typedef struct {
    const char *code;
    unsigned status;
} Kind;

static const Kind kinds[ERROR_CODE_COUNT] = {
    [ERROR_UNKNOWN_PARAMETER] = {"unknown_parameter", 400},
    [ERROR_REPEATED_PARAMETER] = {"repeated_parameter", 400},
    [ERROR_INVALID_PARAMETER] = {"invalid_parameter", 400},
    [ERROR_CONFLICTING_PARAMETERS] = {"conflicting_parameters", 400},
    [ERROR_LIMIT_EXCEEDED] = {"limit_exceeded", 400},
    [ERROR_UNSOLVABLE] = {"unsolvable", 400},
    [ERROR_BAD_FRAMING] = {"bad_framing", 400},
    [ERROR_NOT_FOUND] = {"not_found", 404},
    [ERROR_METHOD_NOT_ALLOWED] = {"method_not_allowed", 405},
    [ERROR_BODY_TOO_LARGE] = {"body_too_large", 413},
    [ERROR_MAZE_TOO_LARGE] = {"maze_too_large", 413},
    [ERROR_UNSUPPORTED_MEDIA] = {"unsupported_media_type", 415},
    [ERROR_EMPTY_BODY] = {"empty_body", 422},
    [ERROR_MALFORMED_BODY] = {"malformed_body", 422},
    [ERROR_AMBIGUOUS_BODY] = {"ambiguous_body", 422},
    [ERROR_UNCERTAIN_PICTURE] = {"uncertain_picture", 422},
    [ERROR_INVALID_MAZE] = {"invalid_maze", 422},
    [ERROR_INVALID_ENDPOINT] = {"invalid_endpoint", 422},
    [ERROR_EMPTY_MASK] = {"empty_mask", 422},
    [ERROR_QUEUE_FULL] = {"queue_full", 503},
    [ERROR_OUT_OF_MEMORY] = {"out_of_memory", 503},
    [ERROR_OVER_BUDGET] = {"over_memory_budget", 400},
    [ERROR_TIMEOUT] = {"timeout", 503},
    [ERROR_CANCELLED] = {"cancelled", 503},
};

const char *problem_code(ErrorCode code)
{
    return kinds[code].code;
}

unsigned problem_status(ErrorCode code)
{
    return kinds[code].status;
}

static const char *const remedy_codes[REMEDY_COUNT] = {
    [REMEDY_SUPPLY_BODY] = "supply_body",
    [REMEDY_KEEP_LINE_BREAKS] = "keep_line_breaks",
    [REMEDY_KEEP_BYTES] = "keep_bytes",
    [REMEDY_NAME_WALLS] = "name_walls",
    [REMEDY_GIVE_ENDS] = "give_ends",
    [REMEDY_GIVE_PIXELS] = "give_pixels",
    [REMEDY_OMIT_MASK] = "omit_mask",
    [REMEDY_MOVE_PARAMETERS] = "move_parameters",
    [REMEDY_NAME_MAZE] = "name_maze",
    [REMEDY_SEE_PARAMETERS] = "see_parameters",
    [REMEDY_SEE_DIRECTIONS] = "see_directions",
    [REMEDY_RAISE_MAX_CELLS] = "raise_max_cells",
    [REMEDY_RAISE_MAX_MEMORY] = "raise_max_memory",
    [REMEDY_USE_FULL_BUILD] = "use_full_build",
    [REMEDY_RETRY] = "retry",
};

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

static void add_candidates(cJSON *problem, const Candidates *candidates)
{
    cJSON *list = candidates->is_listed ? json_add_array(problem, "candidates") : NULL;
    for (size_t i = 0; i < candidates->count; i++) {
        cJSON *pixel = json_add_array(list, NULL);
        json_add_integer(pixel, NULL, candidates->pixels[i][0]);
        json_add_integer(pixel, NULL, candidates->pixels[i][1]);
    }
}

static void add_choices(cJSON *problem, const Error *error)
{
    cJSON *list = error->choice_count ? json_add_array(problem, "choices") : NULL;
    for (size_t i = 0; i < error->choice_count; i++) {
        cJSON *choice = json_add_object(list, NULL);
        json_add_string_copy(choice, "query", error->choices[i].query);
        json_add_string_copy(choice, "detail", error->choices[i].detail);
    }
}

cJSON *problem_fill(Task *task, cJSON *problem, const Error *error, const char *advice)
{
    const Message *message = &error->message;
    /* Even a detail that was cut short in mid-character comes out as valid UTF-8. */
    char detail[sizeof message->detail + 16];
    text_printable(text_of(message->detail), detail, sizeof detail);
    Buffer advised = {.task = task};
    buffer_put(&advised, detail);
    if (advice)
        buffer_printf(&advised, " %s", advice);
    Kind kind = kinds[error->code];
    json_add_integer(problem, "status", kind.status);
    json_add_string(problem, "title", title_of(kind.status));
    json_add_string(problem, "code", kind.code);
    json_add_string(problem, "detail", buffer_string(&advised));
    notice_add_facts(problem, message);
    if (message->reason)
        json_add_string(problem, "reason", message->reason);
    if (advice || message->cause_offset)
        json_add_string_copy(problem, "cause", detail + message->cause_offset);
    if (error->remedy)
        json_add_string(problem, "remedy", remedy_codes[error->remedy]);
    add_candidates(problem, &error->candidates);
    add_choices(problem, error);
    return problem;
}

Text problem_print(const Error *error, const char *advice, char room[PROBLEM_BYTES])
{
    Budget budget;
    Task task;
    budget_init(&budget, (size_t)1 << 20);
    task_begin(&task, &budget);
    Buffer text = {.task = &task};
    Text problem = TEXT("");
    if (json_print(problem_fill(&task, json_create(&task), error, advice), &text) &&
        text.size < PROBLEM_BYTES)
        problem = (Text){memcpy(room, buffer_string(&text), text.size + 1), text.size};
    task_end(&task);
    budget_destroy(&budget);
    return problem;
}
