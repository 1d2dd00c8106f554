#include "write/data/route.h"

#include "grid/moves.h"

bool write_route(Task *task, const Report *report, const Presentation *presentation UNUSED,
                 Buffer *out)
{
    const Grid *grid = &report->maze->grid;
    Layout layout = grid_layout(grid);
    Path path = report->solution.path;
    Text moves[MAX_DIRECTIONS] = {{0}};
    for (unsigned direction = 0; direction < layout_direction_count(layout); direction++)
        moves[direction] = text_of(moves_initials(layout_direction_name(layout, direction)));
    bool has_words = false;
    for (uint32_t i = 1; i < path.length && !has_words; i++)
        has_words = moves[path_direction(grid, path, i)].size > 1;

    /* SE alone would be read as two moves. */
    if (has_words && path.length == 2 && grid->direction_count == MAX_DIRECTIONS)
        return buffer_put(out, layout_direction_name(layout, path_direction(grid, path, 1)));
    for (uint32_t i = 1; i < path.length && !task_interrupted(task, i); i++) {
        Text move = moves[path_direction(grid, path, i)];
        buffer_append(out, " ", has_words && i > 1);
        buffer_append(out, move.data, move.size);
    }
    return path.length > 0;
}
