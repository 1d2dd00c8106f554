#include "write/data/verdict_document.h"

#include "grid/cost.h"
#include "write/data/arrays.h"
#include "write/data/document.h"
#include "write/data/notices.h"

static void add_point(Task *task, cJSON *parent, const char *key, Point point, bool with_level)
{
    const char *text = with_level ? task_format(task, "[%d,%d,%d]", point.x, point.y, point.z)
                                  : task_format(task, "[%d,%d]", point.x, point.y);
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
        [FAULT_LOCKED] = "locked",
        [FAULT_UNREADABLE] = "unreadable",
    };
    if (!verdict->fault) {
        json_add_string(reply, "first_error", NULL);
        return;
    }
    cJSON *error = json_add_object(reply, "first_error");
    json_add_integer(error, "step", verdict->fault_step);
    add_point(task, error, "from", verdict->from, verdict->has_levels);
    add_point(task, error, "to", verdict->to, verdict->has_levels);
    json_add_string(error, "reason", reasons[verdict->fault]);
    if (verdict->fault == FAULT_UNREADABLE)
        json_add_string_copy(error, "text", text_excerpt(verdict->unreadable).text);
}

/* Rounding must not make a 1 of a walk that is a step short. */
static void add_progress(Task *task, cJSON *reply, double progress)
{
    double shown = progress < 1 ? MIN(progress, 0.999999) : 1;
    json_add_raw(reply, "progress", arrays_decimal(task, shown, 6));
}

bool write_verdict(Task *task, const Verdict *verdict, const Report *report, Buffer *out)
{
    const Solution *best = &report->solution;
    cJSON *reply = json_create(task);
    json_add_bool(reply, "valid", !verdict->fault);
    json_add_bool(reply, "reached_goal", verdict->reached_goal);
    json_add_bool(reply, "optimal",
                  verdict->reached_goal && cost_is_at_most(verdict->cost, best->cost));
    json_add_integer(reply, "steps", verdict->steps);
    if (best->path.length)
        json_add_integer(reply, "shortest_steps", best->path.length - 1);
    else
        json_add_string(reply, "shortest_steps", NULL);
    if (!verdict->fault)
        document_add_cost(task, reply, "cost", report->maze, verdict->cost);
    if (best->path.length)
        document_add_cost(task, reply, "shortest_cost", report->maze, best->cost);
    if (!verdict->fault && report->maze->via_count)
        json_add_integer(reply, "via_missed", verdict->via_missed);
    add_first_error(task, reply, verdict);
    add_progress(task, reply, verdict->progress);
    if (verdict->is_of_reply)
        json_add_string(reply, "route", verdict->route);
    notices_add(task, reply);
    return json_print(reply, out);
}
