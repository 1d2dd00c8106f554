/*
 * The top wall shows the style. Then the position of every corner, or in some styles of every
 * vertical wall, is added to two axes. An axis's pitch is the greatest common divisor of the
 * distances between its positions, so it does not matter if some are missing.
 */
#include "read/sheet/art/line_lattice.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/rows.h"

#define EMPTY_AXIS ((Axis){.first = SIZE_MAX})

/* The size of a cell in the usual drawing, and the largest that is likelier than a mere frame. */
enum { USUAL_WIDTH = 4, USUAL_HEIGHT = 2, LARGEST_WIDTH = 5, LARGEST_HEIGHT = 3 };

static size_t gcd(size_t a, size_t b)
{
    while (b) {
        size_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static void axis_add(Axis *axis, size_t at)
{
    if (axis->first == SIZE_MAX)
        *axis = (Axis){at, at, 0};
    axis->pitch = gcd(at > axis->first ? at - axis->first : axis->first - at, axis->pitch);
    axis->first = MIN(axis->first, at);
    axis->last = MAX(axis->last, at);
}

static bool has_vertical(Text row)
{
    while (row.size)
        if (glyph_is_vertical(glyph_next(&row)))
            return true;
    return false;
}

/*
 * Whether a character is the corner of walls. Beside the usual ones, any will do that parts the
 * dashes of a top wall, if the next line has vertical walls.
 */
static bool is_post(const Reading *reading, size_t y, uint32_t glyph)
{
    return glyph_rank(glyph, TEXT("+o.*:·")) ||
           (!glyph_is_vertical(glyph) && y + 1 < reading->row_count &&
            has_vertical(reading->rows[y + 1]) && !has_vertical(reading->rows[y]));
}

/* The top wall tells the style. It may have a line of markers above it. */
static bool choose_style(const Reading *reading, LineLattice *lattice)
{
    for (size_t y = 0; y < MIN(reading->row_count, LEAST_MAZE_ROWS); y++) {
        uint32_t before = ' ', glyph = ' ';
        bool found = false, solid = false;
        for (Text rest = reading->rows[y]; rest.size && !found;) {
            before = glyph;
            glyph = glyph_next(&rest);
            found = glyph == '_' || glyph_is_box_line(glyph) || glyph_is_horizontal(glyph);
            solid =
                solid || (glyph == before ? glyph == '+' : glyph_rank(glyph, TEXT(SOLID_GLYPHS)));
        }
        *lattice = (LineLattice){STYLE_POSTS, before, EMPTY_AXIS, {y, y, 0}};
        if (found && glyph_is_horizontal(glyph) && (before != ' ' || !glyph_is_box_line(glyph)))
            return is_post(reading, y, before);
        if (found || solid) {
            lattice->style = glyph == '_' ? STYLE_UNDERSCORES : STYLE_BOX;
            lattice->post = ' ';
            return !solid;
        }
    }
    return false;
}

/* What one line of text holds, and the columns that it would add to the lattice. */
typedef struct {
    bool has_horizontal, has_vertical, has_post;
    Axis posts, verticals;
} Line;

static Line measure_line(const LineLattice *lattice, Text row)
{
    Line line = {.posts = lattice->x, .verticals = lattice->x};
    for (size_t x = 0; row.size; x++) {
        uint32_t glyph = glyph_next(&row);
        bool horizontal = glyph_is_horizontal(glyph), vertical = glyph_is_vertical(glyph);
        bool post = (glyph == lattice->post && glyph != ' ') ||
                    (lattice->style == STYLE_BOX && glyph_is_box_line(glyph) && !horizontal);
        line.has_horizontal |= horizontal;
        line.has_vertical |= vertical;
        line.has_post |= post && !vertical;
        if (post)
            axis_add(&line.posts, x);
        if (vertical)
            axis_add(&line.verticals, x);
    }
    return line;
}

static void add_line(LineLattice *lattice, Line line, size_t y)
{
    bool walls = false;
    if (lattice->style == STYLE_UNDERSCORES) {
        walls = line.has_vertical;
        lattice->x = line.verticals;
    } else if (lattice->style == STYLE_BOX) {
        walls = line.has_horizontal || line.has_post;
        lattice->x = line.posts;
    } else {
        /* Below the top wall, the character of the posts may also be a drawn path. */
        bool plain_posts = lattice->post == '+';
        bool in_line = plain_posts || line.posts.pitch == lattice->x.pitch;
        walls = !line.has_vertical && (line.has_horizontal || (line.has_post && in_line));
        if (walls && (plain_posts || y == lattice->y.first))
            lattice->x = line.posts;
        else if (!plain_posts)
            lattice->x = line.verticals;
    }
    if (walls)
        axis_add(&lattice->y, y);
}

/* A single corridor shows no pitch of its own, so it gets the usual one. */
static void settle_pitch(LineLattice *lattice)
{
    Axis *x = &lattice->x, *y = &lattice->y;
    if (lattice->style == STYLE_UNDERSCORES) {
        y->pitch = 1;
        if (axis_cells(*x) == 1 && x->pitch > USUAL_WIDTH && x->pitch % 2 == 0)
            x->pitch = 2;
    } else if (lattice->style == STYLE_BOX && y->pitch == 1) {
        lattice->style = STYLE_COMPACT_BOX;
    } else if (lattice->style == STYLE_BOX && (axis_cells(*x) == 1 || axis_cells(*y) == 1) &&
               x->pitch % USUAL_WIDTH == 0 && y->pitch % USUAL_HEIGHT == 0 &&
               (x->pitch == USUAL_WIDTH || y->pitch == USUAL_HEIGHT)) {
        x->pitch = USUAL_WIDTH;
        y->pitch = USUAL_HEIGHT;
    }
}

static bool measure_lines(const Reading *reading, LineLattice *lattice)
{
    for (size_t y = lattice->y.first; y < reading->row_count; y++) {
        if (task_interrupted(reading->task, y))
            return false;
        add_line(lattice, measure_line(lattice, reading->rows[y]), y);
    }
    return lattice->x.pitch && lattice->y.pitch;
}

/* Among box lines a dot is a post that no wall touches, if that gives the usual pitch. */
static void count_dots(const Reading *reading, LineLattice *lattice)
{
    LineLattice dotted = *lattice;
    dotted.post = U'·';
    if (lattice->style == STYLE_BOX &&
        (lattice->x.pitch > USUAL_WIDTH || lattice->y.pitch > USUAL_HEIGHT) &&
        measure_lines(reading, &dotted) && dotted.x.pitch == USUAL_WIDTH &&
        dotted.y.pitch == USUAL_HEIGHT)
        *lattice = dotted;
}

bool line_lattice_find(const Reading *reading, LineLattice *lattice)
{
    if (!choose_style(reading, lattice) || !measure_lines(reading, lattice))
        return false;
    count_dots(reading, lattice);
    settle_pitch(lattice);
    return true;
}

/*
 * A mere frame, with walls drawn freehand inside it, looks like a lattice of one huge cell. That is
 * a picture of tiles, and so are box lines that lie only two columns apart.
 */
bool line_lattice_is_convincing(const Reading *reading, const LineLattice *lattice)
{
    Axis x = lattice->x, y = lattice->y;
    bool frame = axis_cells(x) == 1 && (x.pitch > LARGEST_WIDTH || y.pitch > LARGEST_HEIGHT);
    if (lattice->style == STYLE_UNDERSCORES)
        return true;
    if (lattice->style == STYLE_COMPACT_BOX)
        return axis_cells(x) > 1 && x.pitch > 1;
    if (lattice->style == STYLE_BOX)
        return !frame && x.pitch > 2;
    LineLattice top = {.post = lattice->post, .x = EMPTY_AXIS};
    Axis posts = measure_line(&top, reading->rows[y.first]).posts;
    bool regular_top = posts.pitch >= 2 && axis_cells(posts) >= 2;
    return regular_top || (!frame && x.pitch > 1 && y.pitch > 1);
}
