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

static bool has_upright(Text row)
{
    while (row.size)
        if (glyph_is_upright(glyph_next(&row)))
            return true;
    return false;
}

/* Beside the usual posts, any character will do that parts dashes above a line with uprights. */
static bool is_post(const Reading *reading, size_t y, uint32_t glyph)
{
    return glyph_rank(glyph, TEXT("+o.*:·")) ||
           (!glyph_is_upright(glyph) && y + 1 < reading->row_count &&
            has_upright(reading->rows[y + 1]) && !has_upright(reading->rows[y]));
}

/* The top wall tells the style. It may have a line of markers above it. */
static bool choose_style(const Reading *reading, Ruling *ruling)
{
    for (size_t y = 0; y < MIN(reading->row_count, LEAST_MAZE_ROWS); y++) {
        uint32_t before = ' ', glyph = ' ';
        bool found = false, solid = false;
        for (Text rest = reading->rows[y]; rest.size && !found;) {
            before = glyph;
            glyph = glyph_next(&rest);
            found = glyph == '_' || glyph_is_box_line(glyph) || glyph_is_level(glyph);
            solid =
                solid || (glyph == before ? glyph == '+' : glyph_rank(glyph, TEXT(SOLID_GLYPHS)));
        }
        *ruling = (Ruling){STYLE_POSTS, before, EMPTY_AXIS, {y, y, 0}};
        if (found && glyph_is_level(glyph) && (before != ' ' || !glyph_is_box_line(glyph)))
            return is_post(reading, y, before);
        if (found || solid) {
            ruling->style = glyph == '_' ? STYLE_UNDERSCORES : STYLE_BOX;
            ruling->post = ' ';
            return !solid;
        }
    }
    return false;
}

/* What one line of text holds, and the columns that it would add to the lattice. */
typedef struct {
    bool has_level, has_upright, has_post;
    Axis posts, uprights;
} Line;

static Line survey_line(const Ruling *ruling, Text row)
{
    Line line = {.posts = ruling->x, .uprights = ruling->x};
    for (size_t x = 0; row.size; x++) {
        uint32_t glyph = glyph_next(&row);
        bool level = glyph_is_level(glyph), upright = glyph_is_upright(glyph);
        bool post = (glyph == ruling->post && glyph != ' ') ||
                    (ruling->style == STYLE_BOX && glyph_is_box_line(glyph) && !level);
        line.has_level |= level;
        line.has_upright |= upright;
        line.has_post |= post && !upright;
        if (post)
            axis_add(&line.posts, x);
        if (upright)
            axis_add(&line.uprights, x);
    }
    return line;
}

static void add_line(Ruling *ruling, Line line, size_t y)
{
    bool walls = false;
    if (ruling->style == STYLE_UNDERSCORES) {
        walls = line.has_upright;
        ruling->x = line.uprights;
    } else if (ruling->style == STYLE_BOX) {
        walls = line.has_level || line.has_post;
        ruling->x = line.posts;
    } else {
        /* Below the top wall, the character of the posts may also be a drawn path. */
        bool plain_posts = ruling->post == '+';
        bool in_line = plain_posts || line.posts.pitch == ruling->x.pitch;
        walls = !line.has_upright && (line.has_level || (line.has_post && in_line));
        if (walls && (plain_posts || y == ruling->y.first))
            ruling->x = line.posts;
        else if (!plain_posts)
            ruling->x = line.uprights;
    }
    if (walls)
        axis_add(&ruling->y, y);
}

/* A single corridor shows no pitch of its own, so it gets the usual one. */
static void settle_pitch(Ruling *ruling)
{
    Axis *x = &ruling->x, *y = &ruling->y;
    if (ruling->style == STYLE_UNDERSCORES) {
        y->pitch = 1;
        if (axis_cells(*x) == 1 && x->pitch > USUAL_WIDTH && x->pitch % 2 == 0)
            x->pitch = 2;
    } else if (ruling->style == STYLE_BOX && y->pitch == 1) {
        ruling->style = STYLE_COMPACT_BOX;
    } else if (ruling->style == STYLE_BOX && (axis_cells(*x) == 1 || axis_cells(*y) == 1) &&
               x->pitch % USUAL_WIDTH == 0 && y->pitch % USUAL_HEIGHT == 0 &&
               (x->pitch == USUAL_WIDTH || y->pitch == USUAL_HEIGHT)) {
        x->pitch = USUAL_WIDTH;
        y->pitch = USUAL_HEIGHT;
    }
}

static bool survey(const Reading *reading, Ruling *ruling)
{
    for (size_t y = ruling->y.first; y < reading->row_count; y++) {
        if (task_interrupted(reading->task, y))
            return false;
        add_line(ruling, survey_line(ruling, reading->rows[y]), y);
    }
    return ruling->x.pitch && ruling->y.pitch;
}

/* Among box lines a dot is a post that no wall touches, if that gives the usual pitch. */
static void count_dots(const Reading *reading, Ruling *ruling)
{
    Ruling dotted = *ruling;
    dotted.post = U'·';
    if (ruling->style == STYLE_BOX &&
        (ruling->x.pitch > USUAL_WIDTH || ruling->y.pitch > USUAL_HEIGHT) &&
        survey(reading, &dotted) && dotted.x.pitch == USUAL_WIDTH && dotted.y.pitch == USUAL_HEIGHT)
        *ruling = dotted;
}

bool ruling_find(const Reading *reading, Ruling *ruling)
{
    if (!choose_style(reading, ruling) || !survey(reading, ruling))
        return false;
    count_dots(reading, ruling);
    settle_pitch(ruling);
    return true;
}

/* A frame around freehand walls is a picture of tiles, and so are box lines two columns apart. */
bool ruling_is_convincing(const Reading *reading, const Ruling *ruling)
{
    Axis x = ruling->x, y = ruling->y;
    bool frame = axis_cells(x) == 1 && (x.pitch > LARGEST_WIDTH || y.pitch > LARGEST_HEIGHT);
    if (ruling->style == STYLE_UNDERSCORES)
        return true;
    if (ruling->style == STYLE_COMPACT_BOX)
        return axis_cells(x) > 1 && x.pitch > 1;
    if (ruling->style == STYLE_BOX)
        return !frame && x.pitch > 2;
    Ruling top = {.post = ruling->post, .x = EMPTY_AXIS};
    Axis posts = survey_line(&top, reading->rows[y.first]).posts;
    bool regular_top = posts.pitch >= 2 && axis_cells(posts) >= 2;
    return regular_top || (!frame && x.pitch > 1 && y.pitch > 1);
}
