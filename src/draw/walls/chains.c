/*
 * A corner can be rounded only if its two strokes are drawn one after the other. So the ends of all
 * strokes are paired, wherever exactly two lie at one place, and each chain of pairs is then
 * followed from one of its loose ends. What is left after that are closed loops.
 */
#include "draw/walls/chains.h"

#include "draw/geometry.h"

/* An end is numbered twice its stroke's index, plus 1 for `to`. Its partner is another end, or one
 * of these: it is alone, it is one of three or more, or its stroke has been drawn. */
#define NO_END UINT32_MAX
#define CROWDED (UINT32_MAX - 1)
#define DRAWN (UINT32_MAX - 2)

static void collect(Pen *pen, Stroke stroke, bool joined UNUSED)
{
    buffer_append(((Collector *)pen)->strokes, &stroke, sizeof stroke);
}

Collector collector_for(Buffer *strokes)
{
    return (Collector){{.stroke = collect}, strokes};
}

bool strokes_draw(const Buffer *strokes, Ink ink, Pen *pen)
{
    const Stroke *list = BUFFER_ITEMS(strokes, Stroke);
    pen_begin(pen, ink);
    for (size_t i = 0; i < BUFFER_COUNT(strokes, Stroke) && !task_interrupted(strokes->task, i);
         i++)
        pen->stroke(pen, list[i], i > 0 && vector_near(list[i - 1].to, list[i].from));
    pen->end(pen);
    return task_ok(strokes->task);
}

static Vector place_of(const Stroke *strokes, uint32_t end)
{
    return end % 2 ? strokes[end / 2].to : strokes[end / 2].from;
}

/* For each end, the only other one at its place; else NO_END or CROWDED. */
static uint32_t *pair_ends(Task *task, const Stroke *strokes, uint32_t ends)
{
    uint32_t slot_count = 2 * ends + 1;
    uint32_t *partners = task_alloc(task, ends, sizeof(uint32_t));
    uint32_t *slots =
        task_zalloc(task, slot_count, sizeof(uint32_t)); /* the first end at a place, plus 1 */
    for (uint32_t end = 0; partners && slots && end < ends && !task_interrupted(task, end); end++) {
        Vector place = place_of(strokes, end);
        uint32_t slot = random_high(vector_hash(place), slot_count);
        while (slots[slot] && !vector_near(place_of(strokes, slots[slot] - 1), place))
            slot = (slot + 1) % slot_count;
        partners[end] = NO_END;
        if (!slots[slot]) {
            slots[slot] = end + 1;
            continue;
        }
        uint32_t first = slots[slot] - 1, second = partners[first];
        partners[first] = second == NO_END ? end : CROWDED;
        partners[end] = second == NO_END ? first : CROWDED;
        if (second < ends)
            partners[second] = CROWDED;
    }
    task_free(task, slots);
    return task_ok(task) ? partners : NULL;
}

static void draw_chain(Task *task, const Stroke *strokes, uint32_t *partners, uint32_t end,
                       Pen *pen)
{
    for (size_t length = 0;
         end < DRAWN && partners[end] != DRAWN && !task_interrupted(task, length); length++) {
        uint32_t next = partners[end ^ 1];
        pen->stroke(pen, end % 2 ? stroke_reversed(strokes[end / 2]) : strokes[end / 2],
                    length > 0);
        partners[end] = partners[end ^ 1] = DRAWN;
        end = next;
    }
}

bool strokes_draw_chained(const Buffer *strokes, Ink ink, Pen *pen)
{
    Task *task = strokes->task;
    const Stroke *list = BUFFER_ITEMS(strokes, Stroke);
    uint32_t ends = 2 * (uint32_t)BUFFER_COUNT(strokes, Stroke);
    uint32_t *partners = pair_ends(task, list, ends);
    if (!partners)
        return false;
    pen_begin(pen, ink);
    /* First the chains that have a loose end, and then the loops. */
    for (int loops = 0; loops <= 1; loops++)
        for (uint32_t end = 0; end < ends && task_ok(task) && !task_interrupted(task, end); end++)
            if (loops || partners[end] > DRAWN)
                draw_chain(task, list, partners, end, pen);
    pen->end(pen);
    task_free(task, partners);
    return task_ok(task);
}
