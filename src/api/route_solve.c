/* POST /solve. */
#include "api/order.h"
#include "api/route.h"

bool route_solve(Call *call, Params *params, Buffer *out)
{
    Task *task = &call->task;
    ReadOptions options;
    Answer answer;
    Maze maze;
    Report report = {0};
    answer_parse(call, params, &writers[params_number(params, PARAM_FORMAT)], false, &answer);
    return order_read_options(call, params, &options) &&
           read_maze(task, call->request.body, &options, &maze, &report.input) &&
           order_check_read(call, params, &maze, &report.input, &answer) &&
           answer_solve(call, task, &answer, &maze, &report) &&
           answer_write(call, params, &answer, &report, out);
}
