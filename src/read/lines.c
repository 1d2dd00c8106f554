/*
 * Thin walls on a regular lattice: +--+, o---o, box lines, or underscores. Every wall must lie on
 * the lattice and be whole; anything else is refused rather than guessed at.
 */
#include "read/glyphs.h"
#include "read/rows.h"

typedef enum { STYLE_POSTS, STYLE_BOX, STYLE_UNDERSCORES } Style;

typedef struct {
    size_t first, last, pitch; /* first is SIZE_MAX while nothing has been seen */
} Axis;

typedef struct {
    Style style;
    uint32_t post; /* the character at the corners, in STYLE_POSTS */
    Axis x, y;
} Lattice;

static bool is_level(uint32_t glyph)
{
    return glyph == '-' || glyph == '=' || glyph == 0x2500 || glyph == 0x2501 || glyph == 0x2550;
}

static bool is_upright(uint32_t glyph)
{
    return glyph == '|' || glyph == 0x2502 || glyph == 0x2503 || glyph == 0x2551;
}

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

static size_t axis_cells(Axis axis)
{
    return axis.pitch ? (axis.last - axis.first) / axis.pitch : 0;
}

/* The top wall tells the style. It may have a line of markers above it. */
static bool choose_style(const Reading *reading, Lattice *lattice)
{
    for (size_t y = 0; y < MIN(reading->row_count, 3); y++) {
        uint32_t before = ' ';
        for (Text rest = reading->rows[y]; rest.size;) {
            uint32_t glyph = glyph_next(&rest);
            bool post = glyph_rank(before, TEXT("+o.*:·")) &&
                        (is_level(glyph) || (before == '+' && glyph == ' '));
            if (glyph == '_' || glyph_is_box_line(glyph) || post) {
                lattice->style = post ? STYLE_POSTS : glyph == '_' ? STYLE_UNDERSCORES : STYLE_BOX;
                lattice->post = before;
                lattice->y = (Axis){y, y, 0};
                return true;
            }
            if (glyph_rank(glyph, TEXT(SOLID_GLYPHS)))
                return false;
            before = glyph == ' ' && before == 'o' ? before : glyph;
        }
    }
    return false;
}

static void survey_row(Lattice *lattice, Text row, size_t y)
{
    bool has_level = false, has_upright = false, has_post = false;
    Axis posts = lattice->x;
    for (size_t x = 0; row.size; x++) {
        uint32_t glyph = glyph_next(&row);
        has_level |= is_level(glyph);
        has_upright |= is_upright(glyph);
        if (lattice->style == STYLE_POSTS ? glyph == lattice->post
            : lattice->style == STYLE_BOX ? glyph_is_box_line(glyph) && !is_level(glyph)
                                          : is_upright(glyph)) {
            axis_add(&posts, x);
            has_post |= lattice->style == STYLE_POSTS || !is_upright(glyph);
        }
    }
    /* Between the wall lines, the character of the posts may be a drawn path. */
    bool wall_line = lattice->style == STYLE_UNDERSCORES ? has_upright
                     : lattice->style == STYLE_BOX
                         ? has_level || has_post
                         : has_post && !has_upright && (has_level || lattice->post == '+');
    if (wall_line || lattice->style == STYLE_BOX)
        lattice->x = posts;
    if (wall_line)
        axis_add(&lattice->y, y);
}

static bool survey(const Reading *reading, Lattice *lattice)
{
    *lattice = (Lattice){.x.first = SIZE_MAX};
    if (!choose_style(reading, lattice))
        return false;
    for (size_t y = lattice->y.first; y < reading->row_count; y++)
        survey_row(lattice, reading->rows[y], y);
    if (!lattice->x.pitch || !lattice->y.pitch)
        return false;

    /* A single corridor shows no pitch of its own, so it gets the usual one. */
    bool corridor = axis_cells(lattice->x) == 1 || axis_cells(lattice->y) == 1;
    if (lattice->style == STYLE_BOX && corridor && lattice->x.pitch % 4 == 0 &&
        lattice->y.pitch % 2 == 0 && (lattice->x.pitch == 4 || lattice->y.pitch == 2)) {
        lattice->x.pitch = 4;
        lattice->y.pitch = 2;
    }
    if (lattice->style == STYLE_UNDERSCORES) {
        lattice->y.pitch = 1;
        if (axis_cells(lattice->x) == 1 && lattice->x.pitch > 4 && lattice->x.pitch % 2 == 0)
            lattice->x.pitch = 2;
    }
    return true;
}

/* A frame around freehand walls is a picture of tiles, and so are box lines two columns apart. */
bool recognize_lines(Reading *reading)
{
    Lattice lattice;
    if (reading->options->wall.size || !rows_keep_picture(reading) || !survey(reading, &lattice))
        return false;
    if (lattice.style == STYLE_UNDERSCORES)
        return true;
    bool frame = axis_cells(lattice.x) == 1 && (lattice.x.pitch > 5 || lattice.y.pitch > 3);
    if (lattice.style == STYLE_BOX)
        return !frame && lattice.x.pitch > 2 && lattice.y.pitch > 1;
    Axis top = {.first = SIZE_MAX};
    Text row = reading->rows[lattice.y.first];
    for (size_t x = 0; row.size; x++)
        if (glyph_next(&row) == lattice.post)
            axis_add(&top, x);
    bool regular_top = top.pitch >= 2 && axis_cells(top) >= 2;
    return regular_top || (!frame && lattice.x.pitch > 1 && lattice.y.pitch > 1);
}

/* For each cell: how much of its east and south walls has been seen drawn, and seen open. */
enum { EAST_DRAWN = 1, SOUTH_DRAWN = 4, OPEN_SHIFT = 1 };

typedef struct {
    Reading *reading;
    Lattice lattice;
    size_t stride; /* one more than the width: the first row and column are beyond the border */
    uint8_t *sides;
} Scan;

static bool note_side(Scan *scan, size_t column, size_t row, unsigned side, bool drawn,
                      const char *where)
{
    uint8_t *seen = &scan->sides[row * scan->stride + column];
    *seen |= (uint8_t)(drawn ? side : side << OPEN_SHIFT);
    return !(*seen & side && *seen & side << OPEN_SHIFT) ||
           reading_fail(scan->reading, where, ERROR_INVALID_MAZE, "input",
                        "This wall is only partly drawn. Complete it or remove it, or read each "
                        "character as a tile with input=text.");
}

static int32_t nearest_cell(Axis axis, size_t at)
{
    size_t cell = at > axis.first ? (at - axis.first - 1) / axis.pitch : 0;
    return (int32_t)MIN(cell, axis_cells(axis) - 1);
}

static bool note_marker(Scan *scan, uint32_t glyph, size_t x, size_t y, const char *where)
{
    Reading *reading = scan->reading;
    Point cell = {nearest_cell(scan->lattice.x, x), nearest_cell(scan->lattice.y, y)};
    if (glyph_marker_rank(glyph, TEXT(GOAL_GLYPHS)))
        reading_mark_goal(reading, cell, "marker");
    /* Here ^ is an arrow in a drawn path. */
    if (glyph == '^' || !glyph_marker_rank(glyph, TEXT(START_GLYPHS)))
        return true;
    if (reading->start.size && !reading->options->has_start)
        return reading_fail(
            reading, where, ERROR_AMBIGUOUS_BODY, "start",
            "The maze has more than one start. Keep one, or choose with start=x,y.");
    reading_mark_start(reading, cell, "marker");
    return true;
}

static bool note_glyph(Scan *scan, uint32_t glyph, size_t x, size_t y, const char *where)
{
    const Lattice *lattice = &scan->lattice;
    if (x < lattice->x.first || x > lattice->x.last || y < lattice->y.first || y > lattice->y.last)
        return !is_upright(glyph) || reading_fail(scan->reading, where, ERROR_INVALID_MAZE, "input",
                                                  "This wall lies outside the maze's outline.");
    size_t across = x - lattice->x.first, down = y - lattice->y.first;
    size_t column = (across + lattice->x.pitch - 1) / lattice->x.pitch;
    size_t row = (down + lattice->y.pitch - 1) / lattice->y.pitch;
    bool on_column = across % lattice->x.pitch == 0, on_row = down % lattice->y.pitch == 0;
    bool underscores = lattice->style == STYLE_UNDERSCORES;

    if (on_column && (underscores ? row > 0 : !on_row))
        return note_side(scan, column, row, EAST_DRAWN, is_upright(glyph), where);
    bool stray = (is_upright(glyph) && !on_column) || glyph_rank(glyph, TEXT("#█■")) ||
                 (is_level(glyph) && !on_row);
    if (stray)
        return reading_fail(scan->reading, where, ERROR_INVALID_MAZE, "input",
                            "'%s' does not lie on the maze's lattice of walls. Line it up with the "
                            "others, or read each character as a tile with input=text.",
                            glyph_excerpt(glyph).text);
    if (on_column || !on_row)
        return true;
    /* A marker takes the place of an underscore, and says nothing of the wall. */
    return (underscores && glyph != '_' && glyph != ' ') ||
           note_side(scan, column, row, SOUTH_DRAWN, underscores ? glyph == '_' : is_level(glyph),
                     where);
}

static bool scan_row(Scan *scan, Text row, size_t y)
{
    size_t x = 0;
    /* Pasting often loses the space before the first underscore. */
    if (scan->lattice.style == STYLE_UNDERSCORES && y == scan->lattice.y.first &&
        row.data[0] == '_' && glyph_count(row) + 1 == scan->lattice.x.last)
        x++;
    for (uint32_t before = ' '; row.size || x <= scan->lattice.x.last; x++) {
        const char *where = row.data;
        uint32_t glyph = row.size ? glyph_next(&row) : ' ';
        bool alone = !glyph_is_letter(before) && !(row.size && is_letter(row.data[0]));
        bool may_mark = alone && glyph > '@' && glyph != '|' && !glyph_is_box_line(glyph);
        if (!note_glyph(scan, glyph, x, y, where) ||
            (may_mark && !note_marker(scan, glyph, x, y, where)))
            return false;
        before = glyph == scan->lattice.post ? ' ' : glyph;
    }
    return task_continue(scan->reading->task);
}

static void open_sides(const Scan *scan)
{
    Reading *reading = scan->reading;
    for (int32_t y = 0; y < (int32_t)reading->grid.height; y++) {
        for (int32_t x = 0; x < (int32_t)reading->grid.width; x++) {
            const uint8_t *own = &scan->sides[(size_t)(y + 1) * scan->stride + (size_t)x + 1];
            if (y == 0 && !(*(own - scan->stride) & SOUTH_DRAWN))
                reading_open_side(reading, (Point){x, y}, NORTH);
            if (x == 0 && !(own[-1] & EAST_DRAWN))
                reading_open_side(reading, (Point){x, y}, WEST);
            if (!(*own & EAST_DRAWN))
                reading_open_side(reading, (Point){x, y}, EAST);
            if (!(*own & SOUTH_DRAWN))
                reading_open_side(reading, (Point){x, y}, SOUTH);
        }
    }
}

bool read_lines(Reading *reading)
{
    Scan scan = {.reading = reading};
    if (!rows_keep_picture(reading))
        return false;
    if (!survey(reading, &scan.lattice) || scan.lattice.x.pitch < 2 ||
        (scan.lattice.y.pitch < 2 && scan.lattice.style != STYLE_UNDERSCORES))
        return reading_fail(
            reading, reading->rows[0].data, ERROR_INVALID_MAZE, "input",
            "The walls do not lie on a regular lattice. Line up the corners, or read "
            "each character as a tile with input=text.");
    size_t width = axis_cells(scan.lattice.x), height = axis_cells(scan.lattice.y);
    /* Short lines are scanned as if padded, so bound that work too. */
    if (!reading_check_size(reading, (uint64_t)scan.lattice.x.last * reading->row_count / 32) ||
        !reading_create_grid(reading, &shape_square, width, height))
        return false;
    scan.stride = width + 1;
    scan.sides = task_zalloc(reading->task, scan.stride, height + 1);
    for (size_t y = 0; y < reading->row_count; y++)
        if (!scan.sides || !scan_row(&scan, reading->rows[y], y))
            return false;
    open_sides(&scan);
    reading->walls = task_format(reading->task, "lines, with %zu by %zu characters to a cell",
                                 scan.lattice.x.pitch, scan.lattice.y.pitch);
    return task_ok(reading->task);
}
