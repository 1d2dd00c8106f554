/* GET /maze, and POST /maze with a mask. */
#include "api/order.h"
#include "api/route.h"

bool route_maze(Call *call, Params *params, Buffer *out)
{
    Task *task = &call->task;
    Mask mask;
    bool masked = text_equals(call->request.method, "POST");
    if (masked) {
        ReadOptions limits = order_read_limits(call);
        if (!read_mask(task, call->request.body, &limits, &mask))
            return false;
        call_end_phase(call, PHASE_READ);
    }

    Recipe recipe;
    Answer answer;
    Report report;
    const Writer *writer = &writers[params_number(params, PARAM_FORMAT)];
    answer_parse(call, params, writer, writer->traits & WRITER_IS_PICTURE, &answer);
    if (!order_recipe(call, params, masked ? &mask : NULL, &recipe) ||
        !order_check(call, params, &recipe, &answer))
        return false;
    order_add_seed_header(call, recipe.seed);
    return order_make(call, task, params, &recipe, &answer, &report) &&
           answer_write(call, params, &answer, &report, out);
}
