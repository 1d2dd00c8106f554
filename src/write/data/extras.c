#include "write/data/extras.h"

#include "write/data/route.h"
#include "write/data/tokens.h"
#include "write/text/text_writer.h"

static bool write_unsolved(Task *task, const Report *report, const Presentation *presentation,
                           Buffer *out)
{
    Report unsolved = *report;
    unsolved.shows_solution = false;
    return write_text(task, &unsolved, presentation, out);
}

const Extra extras[] = {
    {"route", write_route, true},
    {"text", write_unsolved, false},
    {"tokens", write_tokens, true},
    {0},
};
