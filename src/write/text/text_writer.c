#include "write/text/text_writer.h"

#include "draw/walls/walls.h"
#include "write/text/text_styles.h"

const TextStyle text_styles[] = {
    {"hash", text_write_hash, true, 0,
     HELP("# for walls, S and G for the ends, dots for the path.")},
    {"lines", text_write_lines, false, GRID_HAS_THIN_WALLS, HELP("Thin walls of +, - and |.")},
    {"box", text_write_box, false, GRID_HAS_THIN_WALLS,
     HELP("Thin walls of Unicode line characters.")},
    {"squares", text_write_squares, true, 0, HELP("Full-width ■ for walls and ○ for the path.")},
    {"table", text_write_table, false, 0, HELP("Numbered rows of 0 and 1, then the path.")},
    {0},
};

bool write_text(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    Canvas canvas;
    if (!canvas_create(task, report->maze, report_shown_path(report), &canvas))
        return false;
    if (presentation->openings || walls_are_shared(report->maze))
        canvas_open_doorways(&canvas, report->maze);
    canvas_add_locks(&canvas, report->maze);
    presentation->style->write(report, presentation, &canvas, out);
    return task_ok(task);
}
