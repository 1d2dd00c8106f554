/*
 * Each line is two arrows, one each way: arrow `a` begins at end `a`, and `a ^ 1` is its reverse.
 * After an arrow comes the one that turns most sharply right, so arrows form loops with a face on
 * their right. A face that holds a centre is a cell, and the rest are holes and the outside. A
 * cell's loop is cut into sides at each place where three or more lines meet.
 */
#include "grid/mesh/from_lines.h"

#include "base/numbering.h"

/* The most lines at one place, and the most units that a cell may span. */
enum { MOST_LINES = 32, WIDEST_CELL = 32 };

typedef struct {
    Task *task;
    Lines lines;
    Mesh *mesh;
    /* For each arrow. */
    uint32_t *around; /* the next arrow that begins there, anticlockwise */
    uint32_t *cells;  /* on its right, or NO_NUMBER */
    uint32_t *sides;  /* that it is a part of */
    uint32_t *loops;  /* for each cell: one of its arrows */
} Drawing;

static bool fail_at(const Drawing *drawing, FixedVector place, const char *fault)
{
    Vector at = fixed_to_vector(place);
    return task_fail(drawing->task, ERROR_INVALID_MAZE,
                     "The \"walls\" and \"gaps\" do not mark out the cells: at [%.3f, %.3f], %s.",
                     at.x, at.y, fault);
}

static uint64_t key_of(FixedVector place)
{
    return (uint64_t)place.y << 32 | (uint64_t)place.x;
}

/* Whether one arrow comes before another, going anticlockwise from the east. */
static bool comes_before(const FixedVector *ends, uint32_t one, uint32_t other)
{
    FixedVector a = fixed_minus(ends[one ^ 1], ends[one]),
                b = fixed_minus(ends[other ^ 1], ends[other]);
    bool a_is_above = a.y < 0 || (a.y == 0 && a.x > 0),
         b_is_above = b.y < 0 || (b.y == 0 && b.x > 0);
    return a_is_above != b_is_above ? a_is_above : fixed_cross(a, b) < 0;
}

/* `last` is the last of the ring of arrows at its place, and is kept so. */
static bool add_to_ring(const Drawing *drawing, uint32_t arrow, uint32_t *last)
{
    uint32_t *around = drawing->around, before = *last;
    if (!comes_before(drawing->lines.ends, arrow, *last))
        *last = arrow;
    else
        while (comes_before(drawing->lines.ends, around[before], arrow))
            before = around[before];
    around[arrow] = around[before];
    around[before] = arrow;
    unsigned count = 1;
    for (uint32_t other = around[arrow]; other != arrow; other = around[other])
        count++;
    return count <= MOST_LINES ||
           fail_at(drawing, drawing->lines.ends[arrow], "too many lines meet");
}

static bool join_ends(const Drawing *drawing)
{
    const FixedVector *ends = drawing->lines.ends;
    Mesh *mesh = drawing->mesh;
    Numbering places = {.keys.task = drawing->task};
    uint32_t *lasts = drawing->sides; /* not yet in use */
    for (uint32_t arrow = 0; arrow < 2 * drawing->lines.count; arrow++) {
        uint32_t known = numbering_count(&places),
                 place = numbering_add(&places, key_of(ends[arrow]));
        if (place == NO_NUMBER || task_interrupted(drawing->task, arrow))
            return false;
        if (fixed_equals(ends[arrow], ends[arrow ^ 1]))
            return fail_at(drawing, ends[arrow], "a line has no length");
        drawing->cells[arrow] = NO_NUMBER;
        mesh->size =
            (FixedVector){MAX(mesh->size.x, ends[arrow].x), MAX(mesh->size.y, ends[arrow].y)};
        if (place == known)
            lasts[place] = drawing->around[arrow] = arrow;
        else if (!add_to_ring(drawing, arrow, &lasts[place]))
            return false;
    }
    numbering_free(&places);
    return true;
}

static uint32_t arrow_after(const Drawing *drawing, uint32_t arrow)
{
    return drawing->around[arrow ^ 1];
}

static bool loop_holds(const Drawing *drawing, uint32_t first, FixedVector place)
{
    bool inside = false;
    uint32_t arrow = first;
    do
        inside ^=
            fixed_passes_right(drawing->lines.ends[arrow], drawing->lines.ends[arrow ^ 1], place);
    while ((arrow = arrow_after(drawing, arrow)) != first);
    return inside;
}

/* The centres, by the square unit that each lies in. */
typedef struct {
    Numbering squares;
    uint32_t *firsts, *nexts; /* a list of cells for each square */
} CenterIndex;

static bool index_centers(const Drawing *drawing, CenterIndex *index)
{
    const Mesh *mesh = drawing->mesh;
    *index = (CenterIndex){{{drawing->task}}};
    index->firsts = task_alloc(drawing->task, mesh->cell_count, sizeof(uint32_t));
    index->nexts = task_alloc(drawing->task, mesh->cell_count, sizeof(uint32_t));
    if (!index->firsts || !index->nexts)
        return false;
    memset(index->firsts, UINT8_MAX, mesh->cell_count * sizeof(uint32_t));
    for (uint32_t cell = 0; cell < mesh->cell_count; cell++) {
        uint32_t square = numbering_add(&index->squares,
                                        key_of(fixed_scaled(mesh->centers[cell], 1, FIXED_UNIT)));
        if (square == NO_NUMBER)
            return false;
        index->nexts[cell] = index->firsts[square];
        index->firsts[square] = cell;
        drawing->loops[cell] = NO_NUMBER;
    }
    return true;
}

/* Gives the loop to the centre that it holds, if any. `least` and `most` are its box, in units. */
static bool claim_loop(const Drawing *drawing, const CenterIndex *index, uint32_t first,
                       FixedVector least, FixedVector most)
{
    for (FixedVector at = least; at.y <= most.y;
         at = at.x < most.x ? (FixedVector){at.x + 1, at.y} : (FixedVector){least.x, at.y + 1}) {
        uint32_t square = numbering_find(&index->squares, key_of(at));
        for (uint32_t cell = square == NO_NUMBER ? NO_NUMBER : index->firsts[square], tried = 1;
             cell != NO_NUMBER; cell = index->nexts[cell], tried++) {
            FixedVector center = drawing->mesh->centers[cell];
            if (tried > MOST_LINES)
                return fail_at(drawing, center, "too many centres lie together");
            if (!loop_holds(drawing, first, center))
                continue;
            if (drawing->cells[first] != NO_NUMBER || drawing->loops[cell] != NO_NUMBER)
                return fail_at(drawing, center, "a centre is not alone in one cell");
            drawing->cells[first] = cell;
            drawing->loops[cell] = first;
        }
    }
    return true;
}

static bool find_cells(const Drawing *drawing)
{
    const FixedVector *ends = drawing->lines.ends;
    CenterIndex index;
    uint8_t *seen = task_zalloc(drawing->task, drawing->lines.count + 1, 2);
    if (!seen || !index_centers(drawing, &index))
        return false;
    for (uint32_t first = 0, loops = 0; first < 2 * drawing->lines.count; first++) {
        if (seen[first])
            continue;
        FixedVector least = ends[first], most = least;
        uint64_t area = 0; /* twice over; it may wrap round if the loop is too wide to matter */
        for (uint32_t arrow = first; !seen[arrow]; arrow = arrow_after(drawing, arrow)) {
            seen[arrow] = 1;
            area += (uint64_t)fixed_cross(ends[arrow], ends[arrow ^ 1]);
            least = (FixedVector){MIN(least.x, ends[arrow].x), MIN(least.y, ends[arrow].y)};
            most = (FixedVector){MAX(most.x, ends[arrow].x), MAX(most.y, ends[arrow].y)};
        }
        if (area > INT64_MAX || MAX(most.x - least.x, most.y - least.y) > WIDEST_CELL * FIXED_UNIT)
            continue;
        if ((++loops % 256 == 0 && !task_continue(drawing->task)) ||
            !claim_loop(drawing, &index, first, fixed_scaled(least, 1, FIXED_UNIT),
                        fixed_scaled(most, 1, FIXED_UNIT)))
            return false;
        for (uint32_t arrow = arrow_after(drawing, first); arrow != first;
             arrow = arrow_after(drawing, arrow))
            drawing->cells[arrow] = drawing->cells[first];
    }
    numbering_free(&index.squares);
    task_free(drawing->task, seen);
    return true;
}

static bool is_corner(const Drawing *drawing, uint32_t arrow)
{
    return drawing->around[drawing->around[arrow]] != arrow;
}

typedef struct {
    Buffer sides, bends, arrows; /* `arrows` has the first of each side */
    Numbering corners;
} Parts;

static bool add_sides(const Drawing *drawing, uint32_t cell, Parts *parts)
{
    const FixedVector *ends = drawing->lines.ends;
    uint32_t first = drawing->loops[cell];
    if (first == NO_NUMBER)
        return fail_at(drawing, drawing->mesh->centers[cell], "no lines close round a centre");
    while (!is_corner(drawing, first) &&
           (first = arrow_after(drawing, first)) != drawing->loops[cell]) {
    }
    uint32_t arrow = first;
    do {
        MeshSide side = {cell, numbering_add(&parts->corners, key_of(ends[arrow])), NO_SIDE,
                         (uint32_t)BUFFER_COUNT(&parts->bends, FixedVector)};
        buffer_append(&parts->arrows, &arrow, sizeof arrow);
        for (bool goes_on = true; goes_on;) {
            if (drawing->cells[arrow ^ 1] == cell)
                return fail_at(drawing, ends[arrow], "a line has the same cell on both sides");
            drawing->sides[arrow] = (uint32_t)BUFFER_COUNT(&parts->sides, MeshSide);
            arrow = arrow_after(drawing, arrow);
            goes_on = arrow != first && !is_corner(drawing, arrow);
            if (goes_on)
                side.bend_count += buffer_append(&parts->bends, &ends[arrow], sizeof *ends);
        }
        buffer_append(&parts->sides, &side, sizeof side);
    } while (arrow != first);
    return task_ok(drawing->task);
}

/*
 * Where two cells share two sides, round a hole, a link between them is by the one that is a gap.
 */
static void bar_other_ways(Mesh *mesh, uint32_t gap)
{
    MeshSide *sides = mesh->sides;
    FOR_EACH_SIDE (side, mesh, sides[gap].cell)
        if (sides[side].twin != NO_SIDE &&
            sides[sides[side].twin].cell == sides[sides[gap].twin].cell)
            sides[side].is_barred = sides[sides[side].twin].is_barred = side != gap;
}

static bool fill_mesh(const Drawing *drawing, Parts *parts)
{
    Mesh *mesh = drawing->mesh;
    const uint32_t *arrows = BUFFER_ITEMS(&parts->arrows, uint32_t);
    mesh->sides = BUFFER_ITEMS(&parts->sides, MeshSide);
    mesh->bends = BUFFER_ITEMS(&parts->bends, FixedVector);
    mesh->bend_count = (uint32_t)BUFFER_COUNT(&parts->bends, FixedVector);
    mesh->corner_count = numbering_count(&parts->corners);
    mesh->corners = task_alloc(drawing->task, mesh->corner_count, sizeof(FixedVector));
    if (!mesh->corners)
        return false;
    for (uint32_t side = 0; side < mesh->side_count; side++) {
        uint32_t back = arrows[side] ^ 1;
        mesh->corners[mesh->sides[side].corner] = drawing->lines.ends[arrows[side]];
        mesh->sides[side].twin = drawing->cells[back] == NO_NUMBER ? NO_SIDE : drawing->sides[back];
    }
    for (uint32_t side = 0; side < mesh->side_count && !task_interrupted(drawing->task, side);
         side++)
        if (mesh->sides[side].twin != NO_SIDE && arrows[side] / 2 >= drawing->lines.first_gap)
            bar_other_ways(mesh, side);
    numbering_free(&parts->corners);
    buffer_free(&parts->arrows);
    return task_ok(drawing->task) && mesh_rearrange(drawing->task, mesh, NULL);
}

bool mesh_from_lines(Task *task, Lines lines, Mesh *mesh)
{
    enum { MOST_SIDES = 256, MOST_BENDS = 4096 };
    Drawing drawing = {task, lines, mesh};
    Parts parts = {{task}, {task}, {task}, {{task}}};
    uint32_t **arrays[] = {&drawing.around, &drawing.cells, &drawing.sides};
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        *arrays[i] = task_alloc(task, 2 * (size_t)lines.count + 1, sizeof(uint32_t));
    drawing.loops = task_alloc(task, mesh->cell_count, sizeof(uint32_t));
    mesh->first_sides = task_zalloc(task, mesh->cell_count + 1, sizeof(uint32_t));
    if (!task_ok(task) || !join_ends(&drawing) || !find_cells(&drawing))
        return false;
    for (uint32_t cell = 0; cell < mesh->cell_count; cell++) {
        size_t bends = BUFFER_COUNT(&parts.bends, FixedVector);
        if (task_interrupted(task, cell) || !add_sides(&drawing, cell, &parts))
            return false;
        mesh->side_count = mesh->first_sides[cell + 1] =
            (uint32_t)BUFFER_COUNT(&parts.sides, MeshSide);
        if (mesh->side_count - mesh->first_sides[cell] > MOST_SIDES ||
            BUFFER_COUNT(&parts.bends, FixedVector) - bends > MOST_BENDS)
            return fail_at(&drawing, mesh->centers[cell], "a cell has too many lines");
    }
    bool ok = fill_mesh(&drawing, &parts);
    for (size_t i = 0; i < COUNT_OF(arrays); i++)
        task_free(task, *arrays[i]);
    return ok;
}
