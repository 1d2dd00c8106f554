#include "api/answer.h"

#include "grid/tiles.h"
#include "write/text.h"

#include <inttypes.h>

enum { AS_PASSAGES, AS_TILES, AS_GRAPH };

const Writer *answer_writer_named(const char *name)
{
    const Writer *writer = writers;
    while (strcmp(writer->name, name) != 0)
        writer++;
    return writer;
}

static int choice_or_none(const Params *params, ParamId id)
{
    return params_given(params, id) ? (int)params->values[id].number : -1;
}

RuleChoice answer_rule_choice(const Params *params)
{
    return (RuleChoice){choice_or_none(params, PARAM_MOVES), choice_or_none(params, PARAM_CORNERS),
                        choice_or_none(params, PARAM_DIAGONAL_COST)};
}

Rule answer_take_rule(Params *params, Rule rule)
{
    rule = rule_override(rule, answer_rule_choice(params));
    params_take(params, PARAM_MOVES);
    if (rule.diagonals) {
        params_take(params, PARAM_CORNERS);
        params_take(params, PARAM_DIAGONAL_COST);
    }
    return rule;
}

static Value path_setting(Params *params, ParamId id, bool shows_solution)
{
    return shows_solution ? params_take(params, id) : params_peek(params, id);
}

static void parse_text_look(Params *params, bool shows_solution, Look *look)
{
    look->style = &text_styles[params_number(params, PARAM_STYLE)];
    if (!look->style->takes_chars)
        return;
    look->wall_char = params_take(params, PARAM_WALL_CHAR).text;
    look->floor_char = params_take(params, PARAM_FLOOR_CHAR).text;
    look->path_char = path_setting(params, PARAM_PATH_CHAR, shows_solution).text;
}

static void parse_picture_look(Params *params, bool shows_solution, Look *look)
{
    look->cell = params_given(params, PARAM_CELL) ? params_number(params, PARAM_CELL) : 0;
    look->palette.wall = params_number(params, PARAM_WALL_COLOR);
    look->palette.floor = params_number(params, PARAM_FLOOR_COLOR);
    look->palette.path = (uint32_t)path_setting(params, PARAM_PATH_COLOR, shows_solution).number;
    look->heatmap = params_number(params, PARAM_HEATMAP);
}

void answer_parse(const Call *call, Params *params, const Writer *writer, bool hides_solution,
                  Answer *answer)
{
    *answer = (Answer){.writer = writer,
                       .look.max_pixels = settings_max_pixels(&call->service->settings)};
    answer->shows_solution = params_given(params, PARAM_SOLUTION)
                                 ? params_number(params, PARAM_SOLUTION)
                                 : !hides_solution;
    if (writer->traits & WRITER_IS_DOCUMENT) {
        answer->look.shows_grid = params_number(params, PARAM_GRID);
        answer->stats = params_number(params, PARAM_STATS);
        answer->trace = params_number(params, PARAM_TRACE);
    }
    if (writer->traits & WRITER_IS_TEXT)
        parse_text_look(params, answer->shows_solution, &answer->look);
    if (writer->traits & WRITER_IS_PICTURE)
        parse_picture_look(params, answer->shows_solution, &answer->look);
    if (writer->traits & WRITER_HAS_PAGES)
        answer->look.letter_paper = params_number(params, PARAM_PAPER);
    if (params_given(params, PARAM_SOLVER) && (answer->shows_solution || answer->trace))
        answer->solver = &solvers[params_number(params, PARAM_SOLVER)];
}

static bool fit_encoding(Task *task, Params *params, const Shape *shape, Answer *answer)
{
    /* In other formats, tiles matter only as the way to diagonal moves. */
    bool matters = answer->writer->traits & WRITER_IS_DOCUMENT ||
                   (choice_or_none(params, PARAM_ENCODING) == AS_TILES &&
                    choice_or_none(params, PARAM_MOVES) == 1);
    if (!matters || !params_given(params, PARAM_ENCODING))
        return true;
    unsigned encoding = params_number(params, PARAM_ENCODING);
    if (encoding == AS_PASSAGES && shape == &shape_tiles)
        return task_fail_for(
            task, ERROR_CONFLICTING_PARAMETERS, "encoding",
            "This maze is a grid of tiles, which has no passages. Use encoding=tiles or graph.");
    if (encoding == AS_TILES && shape != &shape_tiles && shape != &shape_square)
        return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "encoding",
                             "A %s maze has no tiles. Use encoding=passages or graph.",
                             shape->name);
    answer->look.graph = encoding == AS_GRAPH;
    answer->to_tiles = encoding == AS_TILES && shape == &shape_square;
    if (answer->to_tiles)
        answer->rule = answer_take_rule(params, (Rule){0});
    return true;
}

static bool fit_format(Task *task, Params *params, const Shape *shape, Answer *answer)
{
    const Writer *writer = answer->writer;
    if (writer->traits & WRITER_NEEDS_SQUARES && shape != &shape_tiles && shape != &shape_square)
        return task_fail_for(
            task, ERROR_CONFLICTING_PARAMETERS, "format",
            "format=%s shows only square mazes. For a %s maze use json, svg, png or pdf.",
            writer->name, shape->name);
    if (answer->look.style && answer->look.style->needs_cells && shape == &shape_tiles)
        return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "style",
                             "style=%s draws thin walls, and this maze is a grid of tiles. Use "
                             "hash, squares or table.",
                             answer->look.style->name);
    if (writer->traits & WRITER_IS_PICTURE && shape != &shape_tiles &&
        params_given(params, PARAM_WALL_WIDTH))
        answer->look.wall_width = params_number(params, PARAM_WALL_WIDTH);
    return true;
}

static bool check_limit(Task *task, const char *parameter, const char *what, uint64_t size,
                        uint64_t limit)
{
    return size <= limit || task_fail_for(task, ERROR_LIMIT_EXCEEDED, parameter,
                                          "%s=%s has a limit of %" PRIu64
                                          " cells or tiles, and this grid has %" PRIu64
                                          ". Ask for a smaller maze, or for something else.",
                                          parameter, what, limit, size);
}

bool answer_fit(Call *call, Params *params, const Shape *shape, uint32_t width, uint32_t height,
                Answer *answer)
{
    Task *task = &call->task;
    const Writer *writer = answer->writer;
    if (!fit_encoding(task, params, shape, answer) ||
        !fit_format(task, params, answer->to_tiles ? &shape_tiles : shape, answer))
        return false;
    uint64_t size = answer->to_tiles ? (2 * (uint64_t)width + 1) * (2 * (uint64_t)height + 1)
                                     : grid_size_for(shape, width, height);
    return check_limit(task, "encoding", "tiles", size, call->service->settings.max_cells) &&
           (!answer->trace || check_limit(task, "trace", "true", size, MAX_TRACED_SIZE)) &&
           (!writer->max_cells ||
            check_limit(task, "format", writer->name, size, writer->max_cells));
}

Trace *answer_new_trace(Task *task, const Answer *answer)
{
    Trace *trace = answer->trace ? task_alloc(task, 1, sizeof *trace) : NULL;
    if (trace)
        *trace = (Trace){.events.task = task};
    return trace;
}

/* People often mean the other rule, so say if it would have found a path. */
static bool suggest_other_rule(Task *task, Maze *maze)
{
    Rule rule = maze->rule, freest = {.diagonals = true};
    if (!grid_is_tiles(&maze->grid) || (rule.diagonals && rule.corners == CORNERS_SQUEEZE))
        return true;
    if (tiles_connect(task, &maze->grid, freest) && solve_has_path(task, maze)) {
        if (rule.diagonals)
            task_warn(task, "No path with corners=%s; corners=squeeze finds one.",
                      corners_names[rule.corners]);
        else
            task_warn(task, "No path with moves=4; moves=8 finds one.");
    }
    return task_ok(task) && tiles_connect(task, &maze->grid, rule);
}

/* They describe the maze as it was made, whatever the encoding and the solver. */
static bool add_stats(Task *task, const Maze *maze, Report *report)
{
    Solution shortest;
    Stats *stats = task_alloc(task, 1, sizeof *stats);
    if (!stats || !solve(task, maze, NULL, NULL, &shortest) ||
        !stats_measure(task, maze, shortest.path, stats))
        return false;
    task_free(task, shortest.path.cells);
    report->stats = stats;
    return true;
}

bool answer_solve(Call *call, Task *task, const Answer *answer, Maze *maze, Report *report)
{
    if (answer->stats && !add_stats(task, maze, report))
        return false;
    bool surely_solvable = report->algorithm && !grid_is_tiles(&maze->grid);
    if (answer->to_tiles) {
        Maze *tiles = task_alloc(task, 1, sizeof *tiles);
        if (!tiles || !tiles_from_cells(task, maze, answer->rule, tiles))
            return false;
        maze = tiles;
    }
    Trace *solving = answer_new_trace(task, answer);
    report->maze = maze;
    report->solving = solving;
    report->shows_solution = answer->shows_solution;
    report->solution = (Solution){.outcome = OUTCOME_SOLVED};
    if (surely_solvable && !answer->shows_solution && !answer->trace)
        return true;
    if (!solve(task, maze, answer->solver, solving, &report->solution) ||
        (report->solution.outcome == OUTCOME_NO_PATH && !suggest_other_rule(task, maze)))
        return false;
    call_end_phase(call, PHASE_SOLVE);
    return true;
}

void answer_add_warning_headers(Call *call)
{
    enum { MOST = 6 };
    for (unsigned i = 0; i < MIN(call->task.warning_count, MOST); i++)
        response_add_copy(&call->response, "Maze-Warning", text_of(call->task.warnings[i]));
}

bool answer_write(Call *call, const Params *params, const Answer *answer, const Report *report,
                  Buffer *out)
{
    params_warn_untaken(&call->task, params);
    if (!answer->writer->write(&call->task, report, &answer->look, out))
        return false;
    call_end_phase(call, PHASE_WRITE);
    call->response.content_type = answer->writer->media_type;
    if (!(answer->writer->traits & WRITER_IS_DOCUMENT)) {
        response_add(&call->response, "Maze-Outcome", outcome_names[report->solution.outcome]);
        answer_add_warning_headers(call);
    }
    return true;
}
