#include "write/text.h"

const TextStyle text_styles[] = {
    {"hash", text_write_hash, true, false, "# for walls, S and G for the ends, dots for the path."},
    {"lines", text_write_lines, false, true, "Thin walls of +, - and |."},
    {"box", text_write_box, false, true, "Thin walls of Unicode line characters."},
    {"squares", text_write_squares, true, false, "Full-width ■ for walls and ○ for the path."},
    {"table", text_write_table, false, false, "Numbered rows of 0 and 1, then the path."},
    {0},
};

bool write_text(Task *task, const Report *report, const Look *look, Buffer *out)
{
    Canvas canvas;
    if (canvas_create(task, report->maze, report_shown_path(report), &canvas))
        look->style->write(report, look, &canvas, out);
    return task_ok(task);
}
