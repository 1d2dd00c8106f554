/* GET /mazes: a stream of documents, made a part at a time, or a puzzle book. */
#include "api/order.h"
#include "api/route.h"
#include "write/pdf.h"

#include <inttypes.h>

/* After either, a stream gives its worker back, and waits until the client has taken the part. */
#define PART_BYTES ((size_t)120 << 10)
#define PART_TIME (10 * MILLISECOND)

typedef struct {
    Call *call;
    Params *params;
    Recipe recipe;
    Answer answer;
    uint64_t count;
} Batch;

static bool make_one(const Batch *batch, Task *task, uint64_t index, Report *report)
{
    Recipe recipe = batch->recipe;
    recipe.seed = recipe_batch_seed(batch->call->stream_seed, index);
    return task_continue(task) &&
           order_make(batch->call, task, batch->params, &recipe, &batch->answer, report);
}

static bool put_line(const Batch *batch, uint64_t index, Buffer *out)
{
    Task *task = &batch->call->task;
    Task part;
    Report report;
    task_begin_part(&part, task);
    /* The time limit is for each maze. */
    if (!part.quick)
        part.deadline = clock_now() + batch->call->service->settings.timeout;
    if (make_one(batch, &part, index, &report)) {
        params_warn_untaken(&part, batch->params);
        write_document(&part, &report, &batch->answer.look, out);
        call_end_phase(batch->call, PHASE_WRITE);
    }
    return task_end_part(&part, task);
}

static bool put_part(const Batch *batch, Buffer *out)
{
    Call *call = batch->call;
    Nanos until = clock_now() + PART_TIME;
    uint64_t index = call->streamed;
    do {
        if (put_line(batch, index, out))
            continue;
        /* The lines so far can go; the next part will begin with this maze, and meet the error. */
        if (call->streamed == 0 || !out->size)
            return false;
        task_recover(&call->task, call->task.error.code);
        break;
    } while (++index < batch->count && out->size < PART_BYTES && call->phase_began < until);
    call->streamed = index;
    call->response.continues = index < batch->count;
    call->response.content_type = "application/x-ndjson";
    return true;
}

static bool put_book(Batch *batch, Buffer *out)
{
    Call *call = batch->call;
    Task *task = &call->task;
    uint64_t per_page = 1;
    text_to_number(
        text_of(param_table[PARAM_PER_PAGE].choice(params_number(batch->params, PARAM_PER_PAGE))),
        &per_page);
    batch->answer.look.per_page = (unsigned)per_page;
    Report *puzzles =
        task_expect_slow(task) ? task_alloc(task, (size_t)batch->count, sizeof *puzzles) : NULL;
    if (!puzzles)
        return false;
    params_warn_untaken(task, batch->params);
    for (uint64_t index = 0; index < batch->count; index++)
        if (!make_one(batch, task, index, &puzzles[index]))
            return false;
    if (!pdf_write_book(task, puzzles, (size_t)batch->count, &batch->answer.look, out))
        return false;
    call_end_phase(call, PHASE_WRITE);
    call->response.content_type = batch->answer.writer->media_type;
    answer_add_warning_headers(call);
    return true;
}

static bool check_count(const Batch *batch, bool book)
{
    uint64_t most_cells = book ? MAX_BOOK_CELLS : MAX_BATCH_CELLS;
    uint64_t most_mazes = book ? MAX_BOOK_PUZZLES : MAX_BATCH_COUNT;
    uint64_t cells = batch->count *
                     grid_size_for(batch->recipe.shape, batch->recipe.width, batch->recipe.height);
    return (batch->count <= most_mazes && cells <= most_cells) ||
           task_fail_for(
               &batch->call->task, ERROR_LIMIT_EXCEEDED, "count",
               "The limit for a %s is %" PRIu64 " mazes and %" PRIu64 " cells in all, and this "
               "one has %" PRIu64 " and %" PRIu64 ". Ask for several, with different seeds.",
               book ? "book" : "batch", most_mazes, most_cells, batch->count, cells);
}

bool route_mazes(Call *call, Params *params, Buffer *out)
{
    Batch batch = {.call = call, .params = params, .count = params_number(params, PARAM_COUNT)};
    bool book = params_number(params, PARAM_BATCH_FORMAT);
    answer_parse(call, params, answer_writer_named(book ? "pdf" : "json"), false, &batch.answer);
    if (!order_recipe(call, params, NULL, &batch.recipe) ||
        !order_check(call, params, &batch.recipe, &batch.answer) || !check_count(&batch, book))
        return false;
    if (call->streamed == 0)
        call->stream_seed = batch.recipe.seed;
    order_add_seed_header(call, call->stream_seed);
    return book ? put_book(&batch, out) : put_part(&batch, out);
}
