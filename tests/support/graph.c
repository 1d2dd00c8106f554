#include "support/graph.h"

int graph_cell(const Graph *graph, const cJSON *point)
{
    const cJSON *level = point->child->next->next;
    cr_assert_eq(level != NULL, graph->levels > 1);
    return ((level ? level->valueint : 0) * graph->height + point->child->next->valueint) *
               graph->width +
           point->child->valueint;
}

static bool wraps(const Graph *graph, const char *axis)
{
    const char *wrap = cJSON_GetStringValue(json_find(graph->document, "wrap"));
    return wrap && (strcmp(wrap, axis) == 0 || strcmp(wrap, "both") == 0);
}

static int follow(const Graph *graph, const int *under, int cell, int move)
{
    static const int steps[MOVES][3] = {{0, 1}, {-1, 0},  {1, 0},  {0, -1},   {-1, 1},
                                        {1, 1}, {-1, -1}, {1, -1}, {0, 0, 1}, {0, 0, -1}};
    int width = graph->width, height = graph->height;
    int x = cell % width, y = cell / width % height, z = cell / width / height + steps[move][2];
    bool hex = strcmp(json_string(graph->document, "shape"), "hex") == 0;
    x += hex && steps[move][1] ? y % 2 - (steps[move][0] < 0) : steps[move][0];
    y += steps[move][1];
    x = wraps(graph, "x") ? (x + width) % width : x;
    y = wraps(graph, "y") ? (y + height) % height : y;
    cr_assert(x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < graph->levels,
              "a passage leaves the grid");
    int next = (z * height + y) * width + x;
    return move < 4 && under[next] == (steps[move][0] ? 'e' : 'n') ? 2 * next - cell : next;
}

static void read_cells(Graph *graph)
{
    const cJSON *grid = json_find(graph->document, "grid"), *row = NULL, *item = NULL;
    int cell = 0;
    for (const cJSON *level = graph->levels > 1 ? grid->child : grid; cell < graph->size;
         level = level->next) {
        cJSON_ArrayForEach (row, level) {
            cJSON_ArrayForEach (item, row) {
                graph->bits[cell++] = item->valueint;
                graph->count += item->valueint >= 0;
            }
        }
    }
}

Graph graph_of(const cJSON *document)
{
    static const char *const names[MOVES] = {"south",     "west",      "east",      "north",
                                             "southwest", "southeast", "northwest", "northeast",
                                             "upstairs",  "downstairs"};
    Graph graph = {document, (int)json_number(document, "width"),
                   (int)json_number(document, "height"),
                   json_find(document, "levels") ? (int)json_number(document, "levels") : 1};
    graph.size = graph.width * graph.height * graph.levels;
    graph.bits = task_zalloc(test_task(), (size_t)graph.size, sizeof(int));
    graph.next = task_zalloc(test_task(), (size_t)graph.size, sizeof *graph.next);
    int *under = task_zalloc(test_task(), (size_t)graph.size, sizeof(int));
    const cJSON *crossing = NULL;
    read_cells(&graph);
    cJSON_ArrayForEach (crossing, json_find(document, "crossings")) {
        int cell = graph_cell(&graph, json_find(crossing, "at"));
        under[cell] = (unsigned char)json_string(crossing, "under")[0];
        cr_assert_eq(graph.bits[cell], under[cell] == 'n' ? 6 : 9,
                     "a passage runs over each tunnel");
    }
    for (int move = 0; move < MOVES; move++) {
        const cJSON *bit = json_find(json_find(document, "directions"), names[move]);
        for (int cell = 0; cell < graph.size; cell++) {
            bool open = bit && graph.bits[cell] > 0 && graph.bits[cell] & bit->valueint;
            graph.next[cell][move] = open ? follow(&graph, under, cell, move) : -1;
            graph.passages += open;
        }
    }
    graph.passages /= 2;
    return graph;
}

static bool graph_leads_to(const Graph *graph, int from, int to)
{
    for (int move = 0; move < MOVES; move++)
        if (graph->next[from][move] == to)
            return true;
    return false;
}

int graph_shortest_steps(const Graph *graph)
{
    int *steps = task_zalloc(test_task(), (size_t)graph->size, sizeof(int));
    int *queue = task_zalloc(test_task(), (size_t)graph->size, sizeof(int));
    int reached = 1, one_way = 0;
    queue[0] = graph_cell(graph, json_find(graph->document, "start"));
    steps[queue[0]] = 1;
    for (int i = 0; i < reached; i++) {
        for (int move = 0; move < MOVES; move++) {
            int next = graph->next[queue[i]][move];
            one_way += next >= 0 && !graph_leads_to(graph, next, queue[i]);
            if (next >= 0 && !steps[next]) {
                steps[next] = steps[queue[i]] + 1;
                queue[reached++] = next;
            }
        }
    }
    cr_assert(reached == graph->count && !one_way, "%s", json_string(graph->document, "query"));
    return steps[graph_cell(graph, json_find(graph->document, "goal"))] - 1;
}

int graph_loops(const Graph *graph)
{
    return graph->passages - graph->count + 1;
}

int graph_check_path(const Graph *graph, int counted)
{
    const cJSON *path = json_find(graph->document, "solution.path"), *point = NULL;
    int last = -1, count = 0, illegal = 0;
    cJSON_ArrayForEach (point, path) {
        int cell = graph_cell(graph, point);
        illegal += last < 0 ? cell != graph_cell(graph, json_find(graph->document, "start"))
                            : !graph_leads_to(graph, last, cell);
        count += last >= 0 && graph->next[last][counted] == cell;
        last = cell;
    }
    cr_assert(!illegal && last == graph_cell(graph, json_find(graph->document, "goal")), "%s",
              json_string(graph->document, "query"));
    return count;
}

Graph graph_for(const char *query)
{
    return graph_of(reply_document(api_get("/maze?%s", query)));
}
