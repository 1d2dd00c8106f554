/* POST /verify. */
#include "analyze/verdict.h"
#include "api/order.h"
#include "api/route.h"
#include "read/json/proposal.h"
#include "write/document.h"

static bool solve_posted(Call *call, Params *params, Proposal *proposal, ReadOptions *options,
                         Answer *answer, Report *report)
{
    Task *task = &call->task;
    Maze *maze = task_alloc(task, 1, sizeof *maze);
    return maze && order_read_options(call, params, options) &&
           proposal_read_maze(proposal, maze, &report->input) &&
           order_check_read(call, params, maze, &report->input, answer) &&
           answer_solve(call, task, answer, maze, report);
}

static bool solve_named(Call *call, Params *params, Answer *answer, Report *report)
{
    Recipe recipe;
    if (!params_given(params, PARAM_SEED))
        return task_fail_for(
            &call->task, ERROR_INVALID_PARAMETER, "seed",
            "The body has no \"maze\", so the query must name one with its seed, as in "
            "/verify?w=18&h=10&seed=5.");
    return order_recipe(call, params, NULL, &recipe) &&
           order_check(call, params, &recipe, answer) &&
           order_make(call, &call->task, params, &recipe, answer, report);
}

static void add_point(Task *task, cJSON *parent, const char *key, Point point)
{
    const char *text = task_format(task, "[%d,%d]", point.x, point.y);
    json_add_raw(parent, key, text ? text : "");
}

static void add_first_error(Task *task, cJSON *reply, const Verdict *verdict)
{
    static const char *const reasons[] = {
        [FAULT_WRONG_START] = "wrong_start",
        [FAULT_OUT_OF_BOUNDS] = "out_of_bounds",
        [FAULT_NOT_ADJACENT] = "not_adjacent",
        [FAULT_DIAGONAL] = "diagonal",
        [FAULT_CORNER] = "corner",
        [FAULT_WALL] = "wall",
    };
    if (!verdict->fault) {
        json_add_string(reply, "first_error", NULL);
        return;
    }
    cJSON *error = json_add_object(reply, "first_error");
    json_add_integer(error, "step", verdict->fault_step);
    add_point(task, error, "from", verdict->from);
    add_point(task, error, "to", verdict->to);
    json_add_string(error, "reason", reasons[verdict->fault]);
}

static bool write_verdict(Task *task, const Verdict *verdict, const Solution *best, Buffer *out)
{
    json_use(task);
    cJSON *reply = cJSON_CreateObject();
    json_add_bool(reply, "valid", !verdict->fault);
    json_add_bool(reply, "reached_goal", verdict->reached_goal);
    /* Equal costs come from equal counts of moves, so they are equal to the bit. */
    json_add_bool(reply, "optimal", verdict->reached_goal && verdict->cost <= best->cost);
    json_add_integer(reply, "steps", verdict->steps);
    if (best->path.length)
        json_add_integer(reply, "shortest_steps", best->path.length - 1);
    else
        json_add_string(reply, "shortest_steps", NULL);
    if (!verdict->fault)
        document_add_cost(task, reply, "cost", verdict->cost);
    if (best->path.length)
        document_add_cost(task, reply, "shortest_cost", best->cost);
    add_first_error(task, reply, verdict);
    document_add_warnings(task, reply);
    return json_print(reply, out);
}

bool route_verify(Call *call, Params *params, Buffer *out)
{
    Task *task = &call->task;
    ReadOptions options = order_read_limits(call);
    Answer answer = {.writer = answer_writer_named("json"), .shows_solution = true};
    Proposal proposal;
    Report report = {0};
    Buffer points = {.task = task};
    if (!proposal_open(task, call->request.body, &options, &proposal))
        return false;
    bool solved = proposal.maze.size
                      ? solve_posted(call, params, &proposal, &options, &answer, &report)
                      : solve_named(call, params, &answer, &report);
    if (!solved || !proposal_read_points(&proposal, report.maze, &points))
        return false;
    Verdict verdict =
        verdict_on(report.maze, BUFFER_ITEMS(&points, Point), BUFFER_COUNT(&points, Point));
    call_end_phase(call, PHASE_READ);
    params_warn_untaken(task, params);
    return write_verdict(task, &verdict, &report.solution, out);
}
