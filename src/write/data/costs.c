#include "write/data/costs.h"

#include "base/decimal.h"
#include "write/data/arrays.h"

/* Many times quicker than printing long numbers afresh. */
static const char *without_blanks(Task *task, Text json)
{
    char *copy = task_alloc(task, json.size + 1, 1), *at = copy;
    if (!copy)
        return "";
    for (size_t i = 0; i < json.size; i++) {
        *at = json.data[i];
        at += json.data[i] > ' ';
    }
    *at = '\0';
    return copy;
}

const char *costs_matrix(Task *task, const Maze *maze)
{
    const Grid *grid = &maze->grid;
    if (maze->terrain->spelling.size)
        return without_blanks(task, maze->terrain->spelling);
    /* Only tiles have costs that were not posted as a matrix, so the grid is flat. */
    Buffer text = {.task = task};
    buffer_put(&text, "[");
    for (Cell cell = 0, x = 0; cell < grid->size && !task_interrupted(task, cell); cell++) {
        buffer_append(&text, x ? "," : "[", 1);
        decimal_put(&text, grid->inside[cell] ? maze->terrain->costs[cell] : 0);
        x = x + 1 < grid->width ? x + 1 : 0;
        if (!x)
            buffer_put(&text, "],");
    }
    return arrays_close(&text);
}
