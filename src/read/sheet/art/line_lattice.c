/*
 * The top wall shows the style. Then the position of every corner, or in some styles of every
 * vertical wall, is added to two axes. An axis's pitch is the greatest common divisor of the
 * distances between its positions, so it does not matter if some are missing.
 *
 * One lost character would make that 1. Then the lines vote for a pitch, and if nearly all agree,
 * the first that does not is the broken one.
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
static bool is_post(const Rows *rows, size_t y, uint32_t glyph)
{
    return glyph_rank(glyph, TEXT("+o.*:·")) ||
           (!glyph_is_vertical(glyph) && y + 1 < rows->count && has_vertical(rows->at[y + 1]) &&
            !has_vertical(rows->at[y]));
}

/* The top wall tells the style. It may have a line of markers above it. */
static bool choose_style(const Rows *rows, LineLattice *lattice)
{
    for (size_t y = 0; y < MIN(rows->count, LEAST_MAZE_ROWS); y++) {
        uint32_t before = ' ', glyph = ' ';
        bool found = false, solid = false;
        for (Text rest = rows->at[y]; rest.size && !found;) {
            before = glyph;
            glyph = glyph_next(&rest);
            found = glyph == '_' || glyph_is_box_line(glyph) || glyph_is_horizontal(glyph);
            solid =
                solid || (glyph == before ? glyph == '+' : glyph_rank(glyph, TEXT(SOLID_GLYPHS)));
        }
        *lattice = (LineLattice){STYLE_POSTS, before, EMPTY_AXIS, {y, y, 0}};
        if (found && glyph_is_horizontal(glyph) && (before != ' ' || !glyph_is_box_line(glyph)))
            return is_post(rows, y, before);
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

static void add_line(LineLattice *lattice, Line line, size_t y, bool is_last)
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
        /* Posts right below the bottom wall only frame a marker that is written outside. */
        walls &= line.has_horizontal || !is_last || y != lattice->y.last + 1;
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

static bool measure_lines(const Rows *rows, LineLattice *lattice)
{
    for (size_t y = lattice->y.first; y < rows->count; y++) {
        if (task_interrupted(rows->reading->task, y))
            return false;
        add_line(lattice, measure_line(lattice, rows->at[y]), y, y + 1 == rows->count);
    }
    return lattice->x.pitch && lattice->y.pitch;
}

/* Among box lines a dot is a post that no wall touches, if that gives the usual pitch. */
static void count_dots(const Rows *rows, LineLattice *lattice)
{
    LineLattice dotted = *lattice;
    dotted.post = U'·';
    if (lattice->style == STYLE_BOX &&
        (lattice->x.pitch > USUAL_WIDTH || lattice->y.pitch > USUAL_HEIGHT) &&
        measure_lines(rows, &dotted) && dotted.x.pitch == USUAL_WIDTH &&
        dotted.y.pitch == USUAL_HEIGHT)
        *lattice = dotted;
}

enum { WIDEST_VOTED = 12 };

/* The columns that one line would add to an empty lattice. */
static Axis columns_of(const Rows *rows, const LineLattice *lattice, size_t y)
{
    LineLattice alone = {lattice->style, lattice->post, EMPTY_AXIS};
    Line line = measure_line(&alone, rows->at[y]);
    bool has_posts =
        lattice->style == STYLE_BOX || (lattice->style == STYLE_POSTS && !line.has_vertical);
    return has_posts ? line.posts : line.verticals;
}

static bool keeps_to(Axis columns, size_t pitch, size_t first)
{
    return columns.first == SIZE_MAX ||
           (columns.pitch % pitch == 0 && columns.first % pitch == first);
}

static const Text *find_shifted_line(const Rows *rows, const LineLattice *lattice)
{
    size_t misfits[WIDEST_VOTED + 1][WIDEST_VOTED] = {{0}}, pitch = 2, first = 0;
    for (size_t y = lattice->y.first; y <= lattice->y.last && !rows_interrupted(rows, y); y++) {
        Axis columns = columns_of(rows, lattice, y);
        for (size_t p = 2; p <= WIDEST_VOTED; p++)
            for (size_t f = 0; f < p; f++)
                misfits[p][f] += !keeps_to(columns, p, f);
    }
    for (size_t p = 2; p <= WIDEST_VOTED; p++)
        for (size_t f = 0; f < p; f++)
            if (misfits[p][f] <= misfits[pitch][first])
                pitch = p, first = f;
    size_t lines = lattice->y.last - lattice->y.first + 1;
    for (size_t y = lattice->y.first; 4 * misfits[pitch][first] <= lines && y <= lattice->y.last;
         y++)
        if (!keeps_to(columns_of(rows, lattice, y), pitch, first))
            return &rows->at[y];
    return NULL;
}

/* In +--+ art, lines of walls and of cells take turns. Finds where two of a kind meet. */
static const Text *find_repeated_kind(const Rows *rows, const LineLattice *lattice)
{
    for (size_t y = lattice->y.first + 1; y <= lattice->y.last; y++)
        if (has_vertical(rows->at[y]) == has_vertical(rows->at[y - 1]))
            return &rows->at[y];
    return NULL;
}

const Text *line_lattice_find_broken(const Rows *rows, const LineLattice *lattice)
{
    return lattice->x.pitch == 1 ? find_shifted_line(rows, lattice)
           : lattice->y.pitch == 1 && lattice->style == STYLE_POSTS
               ? find_repeated_kind(rows, lattice)
               : NULL;
}

bool line_lattice_find(const Rows *rows, LineLattice *lattice)
{
    if (!choose_style(rows, lattice) || !measure_lines(rows, lattice))
        return false;
    count_dots(rows, lattice);
    settle_pitch(lattice);
    return true;
}

/*
 * A mere frame, with walls drawn freehand inside it, looks like a lattice of one huge cell. That is
 * a picture of tiles, and so are box lines that lie only two columns apart.
 */
bool line_lattice_is_convincing(const Rows *rows, const LineLattice *lattice)
{
    Axis x = lattice->x, y = lattice->y;
    bool frame = axis_cells(x) == 1 && (x.pitch > LARGEST_WIDTH || y.pitch > LARGEST_HEIGHT);
    if (lattice->style == STYLE_UNDERSCORES || (x.pitch == 1 && find_shifted_line(rows, lattice)))
        return true;
    if (lattice->style == STYLE_COMPACT_BOX)
        return axis_cells(x) > 1 && x.pitch > 1;
    if (lattice->style == STYLE_BOX)
        return !frame && x.pitch > 2;
    LineLattice top = {.post = lattice->post, .x = EMPTY_AXIS};
    Axis posts = measure_line(&top, rows->at[y.first]).posts;
    bool regular_top = posts.pitch >= 2 && axis_cells(posts) >= 2;
    return regular_top || (!frame && x.pitch > 1 && y.pitch > 1);
}
