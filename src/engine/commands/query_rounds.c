/*
 * A round's queries are read in order, and then answered by a team (base/team.h), each in a task of
 * its own. A query that is at fault gets a problem in place of its result, and the rest go on.
 *
 * The first rounds are short. How much searching one took says whether it will pay to prepare the
 * maze for the rest. None of that depends on time or threads, so neither does any result.
 */
#include "engine/commands/query_rounds.h"

#include "base/team.h"
#include "grid/clearance.h"
#include "grid/tiles.h"
#include "solve/prepared/prepared_map.h"
#include "transform/path_points.h"
#include "write/data/arrays.h"
#include "write/data/document.h"
#include "write/data/problem.h"
#include "write/data/world_route.h"

#define FIRST_ROUND 4
#define LONGEST_ROUND 1024

/* A thread's results are moved to the list once they take this much, so that few are held twice. */
#define MOST_BYTES_APART ((size_t)256 << 10)

/* A Moving AI map is two mazes, since a start on water opens the water. */
typedef enum { ON_LAND, ON_WATER, GROUND_COUNT } Ground;

typedef struct {
    Maze maze;
    const PreparedMap *map; /* NULL until it pays */
    bool is_too_large;      /* to prepare */
} Searchable;

typedef struct {
    Ground ground;
    Cell start, goal;
    size_t problem_at, problem_size; /* if it could not be read: its result, in `problems` */
    uint64_t work;                   /* that its search took */
} Query;

typedef struct {
    Job *job;
    Queries *queries;
    const ReportOptions *options;
    const WorldFrame *world; /* NULL unless the queries are in metres */
    Searchable searchables[GROUND_COUNT];
    Task maps; /* has their memory */
    QueryResults *results;
    uint64_t work_a_query; /* in the last round */

    /* Of the current round. */
    Query *round;
    size_t length, answered;
    bool is_read; /* whole, so that it can be taken up again */
    Buffer problems;
} QueryRun;

static bool open_water(QueryRun *self)
{
    Task *task = self->job->task;
    Maze *water = &self->searchables[ON_WATER].maze;
    if (water->grid.shape)
        return true;
    *water = self->searchables[ON_LAND].maze;
    return tiles_open_water(task, water) && clearance_apply(task, water);
}

static bool read_ends(QueryRun *self, Task *task, Query *query)
{
    const Maze *maze = &self->searchables[ON_LAND].maze;
    Point start, goal;
    if (!queries_next(self->queries, task, &maze->grid, &start, &goal))
        return false;
    Ground ground = tiles_is_water(maze, start) ? ON_WATER : ON_LAND;
    maze = &self->searchables[ground].maze;
    if ((ground == ON_WATER && !open_water(self)) ||
        !path_points_check(task, maze, "start", start, ERROR_INVALID_ENDPOINT) ||
        !path_points_check(task, maze, "goal", goal, ERROR_INVALID_ENDPOINT))
        return false;
    *query = (Query){ground, grid_cell(&maze->grid, start), grid_cell(&maze->grid, goal)};
    return true;
}

/*
 * If the task's error is the query's own fault, clears it and appends the result that reports it.
 */
static void put_problem(Task *task, Buffer *out)
{
    Error error = task->error;
    if (task_ok(task) || !error_blames_request(error.code))
        return;
    task_recover(task, error.code);
    cJSON *result = json_create(task);
    problem_fill(task, json_add_object(result, "error"), &error, NULL);
    if (task_ok(task))
        json_print(result, out);
}

/* Without the memory for it, each query is still searched by itself. */
static void prepare_if_it_pays(QueryRun *self, Searchable *searchable)
{
    Task *task = self->job->task, part;
    size_t left = self->queries->count - self->results->count;
    if (searchable->map || searchable->is_too_large ||
        !prepared_map_suits(&searchable->maze, self->options->solver) ||
        !prepared_map_pays(task, &searchable->maze, self->work_a_query * left))
        return;
    task_begin_part(&part, task);
    searchable->map = prepared_map_create(&part, &searchable->maze, left);
    searchable->is_too_large = task_recover_from_lack_of_memory(&part);
    if (searchable->map)
        task_adopt_memory(&self->maps, &part);
    task_end_part(&part, task);
}

static bool read_round(QueryRun *self, size_t count)
{
    Task *task = self->job->task;
    bool is_asked[GROUND_COUNT] = {false};
    self->problems.size = 0;
    for (Query *query = self->round; query < self->round + count && task_ok(task); query++) {
        Task part;
        task_begin_part(&part, task);
        if (read_ends(self, &part, query)) {
            is_asked[query->ground] = true;
        } else {
            *query = (Query){.problem_at = self->problems.size};
            put_problem(&part, &self->problems);
            query->problem_size = self->problems.size - query->problem_at;
        }
        task_end_part(&part, task);
    }
    for (Ground ground = 0; ground < GROUND_COUNT && task_continue(task); ground++)
        if (is_asked[ground])
            prepare_if_it_pays(self, &self->searchables[ground]);
    return task_ok(task);
}

/* Each member keeps a search of each prepared map. NULL if its task fails. */
static MapSearch *search_of(const QueryRun *self, Member *member, Ground ground)
{
    if (!member->own)
        member->own = task_zalloc(&member->task, GROUND_COUNT, sizeof(MapSearch *));
    MapSearch **searches = member->own;
    if (searches && !searches[ground])
        searches[ground] = prepared_map_begin_search(&member->task, self->searchables[ground].map);
    return searches ? searches[ground] : NULL;
}

static bool solve_query(const QueryRun *self, Member *member, Task *task, const Maze *maze,
                        Ground ground, Solution *solution)
{
    if (!self->searchables[ground].map)
        return solve(task, maze, self->options->solver, NULL, solution);
    MapSearch *search = search_of(self, member, ground);
    bool needs_path = !self->options->presentation.hides_path || self->world;
    return search && prepared_map_solve(search, maze->start, maze->goals[0], needs_path, solution);
}

static void answer(void *context, Member *member, size_t item)
{
    const QueryRun *self = context;
    Query *query = &self->round[self->answered + item];
    if (query->problem_size) {
        buffer_append(&member->out, self->problems.data + query->problem_at, query->problem_size);
        return;
    }
    Maze maze = self->searchables[query->ground].maze;
    maze.start = query->start;
    maze.goals = &query->goal;
    maze.goal_count = 1;
    Report report = {&maze, .shows_solution = self->options->shows_solution,
                     .input.world = self->world};
    Task task;
    task_begin_part(&task, &member->task);
    if (task_continue(&task) &&
        solve_query(self, member, &task, &maze, query->ground, &report.solution)) {
        cJSON *result = json_create(&task);
        json_add_raw(result, "start", arrays_point(&task, &maze.grid, query->start));
        json_add_raw(result, "goal", arrays_point(&task, &maze.grid, query->goal));
        document_add_outcome(&task, result, &report, &self->options->presentation);
        world_route_add(&task, result, &report, &self->options->presentation);
        if (task_ok(&task))
            json_print(result, &member->out);
    } else if (member->team->is_alone) { /* else the memory may only have been another's */
        put_problem(&task, &member->out);
    }
    query->work = report.solution.work;
    task_end_part(&task, &member->task);
    if (member->out.size >= MOST_BYTES_APART)
        team_end_round(member->team);
}

/* Answers some more of the round's queries. */
static bool run_team(QueryRun *self, Team *team)
{
    Buffer *list = &self->results->list;
    size_t count = team_run(team, self->length - self->answered, answer, self);
    stopwatch_lap(&self->job->stopwatch, PHASE_SOLVE);
    for (size_t i = 0; i < count; i++) {
        Text line = team_output(team, i);
        if (!buffer_append(list, line.data, line.size))
            return false;
        list->data[list->size - 1] = ',';
        self->answered++;
        self->results->count++;
    }
    stopwatch_lap(&self->job->stopwatch, PHASE_WRITE);
    return task_ok(team_task(team));
}

static bool begin_round(QueryRun *self)
{
    uint64_t work = 0;
    for (size_t i = 0; i < self->length; i++)
        work += self->round[i].work;
    self->work_a_query = work / MAX(self->length, 1);
    self->length = MIN(CLAMP(2 * self->length, FIRST_ROUND, LONGEST_ROUND),
                       self->queries->count - self->results->count);
    self->answered = 0;
    return self->is_read = read_round(self, self->length);
}

/* Goes on from wherever an earlier call has stopped. */
static bool answer_the_rest(QueryRun *self)
{
    Team team;
    if (!team_begin(&team, self->job->task, MIN(self->queries->count, LONGEST_ROUND)))
        return false;
    while (self->results->count < self->queries->count &&
           (self->answered < self->length || begin_round(self)) && run_team(self, &team))
        continue;
    return team_end(&team);
}

/* Frees the prepared maps for good, and returns whether there were any. */
static bool drop_maps(QueryRun *self)
{
    bool had_any = false;
    for (Ground ground = 0; ground < GROUND_COUNT; ground++) {
        had_any |= self->searchables[ground].map != NULL;
        self->searchables[ground].map = NULL;
        self->searchables[ground].is_too_large = true;
    }
    task_end(&self->maps);
    return had_any;
}

bool query_rounds_run(Job *job, Queries *queries, const Maze *maze, const ReportOptions *options,
                      const WorldFrame *world, QueryResults *results)
{
    Task *task = job->task;
    size_t longest = MIN(queries->count, LONGEST_ROUND);
    QueryRun self = {job,
                     queries,
                     options,
                     world,
                     {[ON_LAND] = {*maze}},
                     .results = results,
                     .round = task_alloc(task, longest, sizeof(Query)),
                     .problems.task = task};
    *results = (QueryResults){.list.task = task};
    buffer_put(&results->list, "[");
    task_begin_part(&self.maps, task);
    answer_the_rest(&self);
    /* A map may have fitted, and left no room for the searches or their results. */
    if (drop_maps(&self) && self.is_read && task_recover_from_lack_of_memory(task))
        answer_the_rest(&self);
    return task_ok(task);
}
