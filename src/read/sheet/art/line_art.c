/*
 * line_lattice.c finds the columns and the lines of the text on which walls lie. By its position,
 * each character is then a corner, a piece of one cell's east or south wall, or the inside of a
 * cell.
 *
 * A wall that is several characters long must be drawn in all of them or in none, and nothing that
 * looks like a wall may lie off the lattice. Anything else is refused rather than guessed at.
 */
#include "read/sheet/art/line_art.h"

#include "read/sheet/art/captions.h"
#include "read/sheet/art/line_lattice.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/rows.h"
#include "read/start_markers.h"

#define REACHES_DOWN "│┃║╷╻┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬"
#define REACHES_UP "│┃║╵╹└┗╚╰┘┛╝╯├┣╠┤┫╣┴┻╩┼╋╬"

/* For each cell: whether any of its east and south walls has been seen drawn, and seen open. */
enum { EAST_DRAWN = 1, EAST_OPEN = 2, SOUTH_DRAWN = 4, SOUTH_OPEN = 8 };

typedef struct {
    Reading *reading;
    LineLattice lattice;
    size_t stride; /* one more than the width: the first row and column are beyond the border */
    uint8_t *sides;
    StartMarkers starts;
} Scan;

/* A character of the body. */
typedef struct {
    uint32_t glyph;
    size_t x, y;
    const char *where;
} Character;

static uint8_t *sides_at(const Scan *scan, size_t column, size_t row)
{
    return &scan->sides[row * scan->stride + column];
}

static bool note_side(const Scan *scan, uint8_t *sides, uint8_t seen, Character character)
{
    *sides |= seen;
    bool mixed = (*sides & EAST_DRAWN && *sides & EAST_OPEN) ||
                 (*sides & SOUTH_DRAWN && *sides & SOUTH_OPEN);
    return !mixed ||
           reading_fail_with(
               scan->reading, character.where,
               FACTS(ERROR_INVALID_MAZE, .parameter = "input", .reason = "wall_partly_drawn"),
               "This wall is only partly drawn. Complete it or remove it, or "
               "read each character as a tile with input=text.");
}

/*
 * In compact box drawings no line of text lies between two corners. There a vertical wall stands if
 * the corner above it has an arm down, and the one below has an arm up.
 */
static void note_junction(const Scan *scan, size_t column, size_t row, uint32_t glyph)
{
    if (!glyph_rank(glyph, TEXT(REACHES_UP)))
        *sides_at(scan, column, row) &= (uint8_t)~EAST_DRAWN;
    if (row < axis_cells(scan->lattice.y) && glyph_rank(glyph, TEXT(REACHES_DOWN)))
        *sides_at(scan, column, row + 1) |= EAST_DRAWN;
}

static bool note_wall(const Scan *scan, Character character)
{
    const LineLattice *lattice = &scan->lattice;
    uint32_t glyph = character.glyph;
    if (character.x < lattice->x.first || character.x > lattice->x.last ||
        character.y < lattice->y.first || character.y > lattice->y.last)
        return !glyph_is_vertical(glyph) ||
               reading_fail(scan->reading, character.where, ERROR_INVALID_MAZE, "input",
                            "This wall lies outside the maze's outline. Complete the outer wall.");
    size_t across = character.x - lattice->x.first, down = character.y - lattice->y.first;
    size_t column = (across + lattice->x.pitch - 1) / lattice->x.pitch;
    size_t row = (down + lattice->y.pitch - 1) / lattice->y.pitch;
    bool on_column = across % lattice->x.pitch == 0, on_row = down % lattice->y.pitch == 0;
    bool underscores = lattice->style == STYLE_UNDERSCORES;
    uint8_t *sides = sides_at(scan, column, row);

    if (on_column && lattice->style == STYLE_COMPACT_BOX)
        note_junction(scan, column, row, glyph);
    if (on_column && (underscores ? row > 0 : !on_row)) {
        bool drawn = glyph_is_vertical(glyph) || glyph == 'I' || glyph == '!';
        return note_side(scan, sides, drawn ? EAST_DRAWN : EAST_OPEN, character);
    }
    if (on_column && on_row)
        return true;
    if (glyph_is_vertical(glyph) || (glyph_is_horizontal(glyph) && !on_row) || glyph == '#' ||
        glyph == U'█' || glyph == U'■')
        return reading_fail_with(
            scan->reading, character.where,
            FACTS(ERROR_INVALID_MAZE, .parameter = "input", .reason = "wall_out_of_line",
                  .value = glyph_excerpt(glyph).text),
            "'%s' does not lie on the maze's lattice of walls. Line it up with the "
            "others, or read each character as a tile with input=text.",
            glyph_excerpt(glyph).text);
    /* A marker takes the place of an underscore, and says nothing of the wall. */
    if (!on_row || (underscores && glyph != '_' && glyph != ' '))
        return true;
    bool drawn = underscores ? glyph == '_' : glyph_is_horizontal(glyph);
    return note_side(scan, sides, drawn ? SOUTH_DRAWN : SOUTH_OPEN, character);
}

static int32_t nearest_cell(Axis axis, size_t at)
{
    size_t cell = at > axis.first ? (at - axis.first - 1) / axis.pitch : 0;
    return (int32_t)MIN(cell, axis_cells(axis) - 1);
}

static bool is_within_cell(const LineLattice *lattice, Character character)
{
    Axis x = lattice->x, y = lattice->y;
    return character.x > x.first && character.x < x.last &&
           (character.x - x.first) % x.pitch != 0 && character.y > y.first &&
           character.y <= y.last && (y.pitch == 1 || (character.y - y.first) % y.pitch);
}

/*
 * The marker that the rest of a line begins with: its first character, the initial of a word such
 * as "start", or ? for any other word.
 */
static uint32_t initial_of(Text rest)
{
    static const char *const words[] = {"start", "goal", "end", "exit", "finish"};
    Text word = {rest.data, 0};
    while (word.size < rest.size && is_letter(word.data[word.size]))
        word.size++;
    for (size_t i = 0; i < COUNT_OF(words); i++)
        if (text_is_keyword(word, words[i]))
            return (uint8_t)words[i][0];
    return word.size > 1 ? '?' : glyph_next(&rest);
}

static bool note_sign(Scan *scan, Character character)
{
    Reading *reading = scan->reading;
    const LineLattice *lattice = &scan->lattice;
    Point cell = {nearest_cell(lattice->x, character.x), nearest_cell(lattice->y, character.y)};
    bool goal = glyph_marker_rank(character.glyph, TEXT(GOAL_GLYPHS));
    /* Here ^ is an arrow in a drawn path. */
    bool start = character.glyph != '^' && glyph_marker_rank(character.glyph, TEXT(START_GLYPHS));
    bool between_rows = lattice->style == STYLE_COMPACT_BOX && character.y > lattice->y.first &&
                        character.y < lattice->y.last;
    if ((start || goal) && between_rows && !reading_has_endpoints(reading))
        return reading_fail_with(reading, character.where,
                                 FACTS(ERROR_AMBIGUOUS_BODY, .remedy = REMEDY_GIVE_ENDS,
                                       .parameter = start ? "start" : "goal"),
                                 "This marker lies between two rows of cells.");
    if (start)
        start_markers_add(&scan->starts, cell, character.where);
    if (start || goal)
        (start ? reading_mark_start : reading_mark_goal)(reading, cell, END_FROM_MARKER);
    else if (is_within_cell(lattice, character))
        reading_add_mark(reading, cell);
    return true;
}

static bool is_sign(uint32_t glyph)
{
    return glyph != ' ' && glyph != '_' && !glyph_is_horizontal(glyph) &&
           !glyph_is_vertical(glyph) && !glyph_is_box_line(glyph);
}

static bool scan_row(Scan *scan, Text row, size_t y)
{
    const LineLattice *lattice = &scan->lattice;
    Character character = {.y = y};
    /* Pasting often loses the space before the first underscore. */
    if (lattice->style == STYLE_UNDERSCORES && y == lattice->y.first && row.data[0] == '_' &&
        glyph_count(row) + 1 == lattice->x.last)
        character.x++;
    for (bool in_word = false; row.size || character.x <= lattice->x.last; character.x++) {
        Text rest = row;
        character.where = row.data;
        character.glyph = row.size ? glyph_next(&row) : ' ';
        if (task_interrupted(scan->reading->task, character.x) || !note_wall(scan, character))
            return false;
        bool sign = is_sign(character.glyph) && character.glyph != lattice->post;
        if (sign && !in_word &&
            !note_sign(scan, (Character){initial_of(rest), character.x, y, character.where}))
            return false;
        in_word = sign && glyph_is_letter(character.glyph);
    }
    return task_continue(scan->reading->task);
}

static void open_sides(const Scan *scan)
{
    Reading *reading = scan->reading;
    for (size_t y = 0; y < reading->grid.height; y++) {
        for (size_t x = 0; x < reading->grid.width; x++) {
            Point cell = {(int32_t)x, (int32_t)y};
            if (y == 0 && !(*sides_at(scan, x + 1, 0) & SOUTH_DRAWN))
                reading_open_side(reading, cell, NORTH);
            if (x == 0 && !(*sides_at(scan, 0, y + 1) & EAST_DRAWN))
                reading_open_side(reading, cell, WEST);
            if (!(*sides_at(scan, x + 1, y + 1) & EAST_DRAWN))
                reading_open_side(reading, cell, EAST);
            if (!(*sides_at(scan, x + 1, y + 1) & SOUTH_DRAWN))
                reading_open_side(reading, cell, SOUTH);
        }
    }
}

static size_t passages_in_row(const Grid *grid, size_t y, unsigned directions)
{
    size_t count = 0;
    for (size_t x = 0; x < grid->width; x++)
        count += bits_count(grid->open[y * grid->width + x] & directions);
    return count;
}

/* What lies on a lattice may still be a ruled table, or one maze above another. */
static bool check_single_maze(const Scan *scan)
{
    Reading *reading = scan->reading;
    const Grid *grid = &reading->grid;
    size_t passages = 0;
    for (size_t y = 0; y < grid->height; y++) {
        passages += passages_in_row(grid, y, BIT(EAST) | BIT(SOUTH));
        Text row = reading->rows[scan->lattice.y.first + y * scan->lattice.y.pitch + 1];
        if (!row.size && y > 0 && y + 1 < grid->height &&
            passages_in_row(grid, y, BIT(NORTH) | BIT(SOUTH)) == 0)
            return rows_refuse_several(reading, row.data);
    }
    return passages > 0 || grid->size <= USUAL_DOORS ||
           reading_fail(reading, reading->rows[0].data, ERROR_INVALID_MAZE, "input",
                        "Every cell is walled in, so this looks like a ruled table rather than a "
                        "maze. Send its values as CSV.");
}

/* A line that ends early has lost its last walls, unless the outline is not a rectangle anyway. */
static void note_short_lines(const Scan *scan)
{
    Reading *reading = scan->reading;
    const LineLattice *lattice = &scan->lattice;
    size_t first = lattice->y.first + (lattice->style == STYLE_UNDERSCORES);
    for (size_t y = first; y <= lattice->y.last && !rows_interrupted(reading, y); y++) {
        Text row = reading->rows[y];
        if (glyph_count(row) + rows_spaces_after(reading, row) <= lattice->x.last)
            reading_add_padded_gap(
                reading, (Point){(int32_t)reading->grid.width - 1, nearest_cell(lattice->y, y)},
                row.data + row.size);
    }
    if (BUFFER_COUNT(&reading->gaps, Point) > reading->padded_gap_count + USUAL_DOORS)
        reading->padded_gap_count = 0;
}

bool recognize_lines(Reading *reading)
{
    LineLattice lattice;
    return !reading->options->wall.size && captions_strip(reading) &&
           line_lattice_find(reading, &lattice) && line_lattice_is_convincing(reading, &lattice);
}

bool read_lines(Reading *reading)
{
    /* Short lines are scanned as if padded, so the padded area has a limit too. */
    enum { MOST_CHARACTERS_A_CELL = 32 };
    Scan scan = {.reading = reading};
    const LineLattice *lattice = &scan.lattice;
    if (!captions_strip(reading))
        return false;
    if (!line_lattice_find(reading, &scan.lattice) || lattice->x.pitch < 2 ||
        (lattice->y.pitch < 2 && lattice->style == STYLE_POSTS))
        return reading_fail_with(
            reading, reading->rows[0].data,
            FACTS(ERROR_INVALID_MAZE, .parameter = "input", .reason = "walls_irregular"),
            "The walls do not lie on a regular lattice. Line up the corners, or "
            "read each character as a tile with input=text.");
    size_t width = axis_cells(lattice->x), height = axis_cells(lattice->y);
    uint64_t area = (uint64_t)lattice->x.last * reading->row_count;
    if (!reading_check_size(reading, area / MOST_CHARACTERS_A_CELL) ||
        !reading_create_grid(reading, &shape_square, width, height))
        return false;
    scan.stride = width + 1;
    scan.sides = task_zalloc(reading->task, scan.stride, height + 1);
    if (!scan.sides)
        return false;
    for (size_t y = 0; y < reading->row_count; y++)
        if (!scan_row(&scan, reading->rows[y], y))
            return false;
    if (!start_markers_check(reading, &scan.starts, NULL))
        return false;
    open_sides(&scan);
    note_short_lines(&scan);
    reading->walls = task_format(reading->task, "lines, with %zu by %zu characters to a cell",
                                 lattice->x.pitch, lattice->y.pitch);
    return check_single_maze(&scan) && task_ok(reading->task);
}
