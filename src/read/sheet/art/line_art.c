/*
 * line_lattice.c finds the columns and the lines of the text on which walls lie. By its position,
 * each character is then a corner, a piece of one cell's east or south wall, or the inside of a
 * cell.
 *
 * A wall that is several characters long must be drawn in all of them or in none, and nothing that
 * looks like a wall may lie off the lattice. Anything else is refused rather than guessed at.
 */
#include "read/sheet/art/line_art.h"

#include "read/ends/border.h"
#include "read/ends/start_markers.h"
#include "read/sheet/art/captions.h"
#include "read/sheet/art/labels.h"
#include "read/sheet/art/line_ends.h"
#include "read/sheet/game_rules.h"
#include "read/sheet/glyphs.h"

#define REACHES_DOWN "│┃║╷╻┌┏╔╭┐┓╗╮├┣╠┤┫╣┬┳╦┼╋╬"
#define REACHES_UP "│┃║╵╹└┗╚╰┘┛╝╯├┣╠┤┫╣┴┻╩┼╋╬"

typedef struct {
    Reading *reading;
    LineWalls walls;
    StartMarkers starts;
    Sheet *symbols; /* of the signs and markers; it has no rows */
} Scan;

/* A character of the body. */
typedef struct {
    uint32_t glyph;
    size_t x, y;
    const char *where;
} Character;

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
        *line_sides(&scan->walls, column, row) &= (uint8_t)~EAST_DRAWN;
    if (row < axis_cells(scan->walls.lattice.y) && glyph_rank(glyph, TEXT(REACHES_DOWN)))
        *line_sides(&scan->walls, column, row + 1) |= EAST_DRAWN;
}

static bool note_wall(const Scan *scan, Character character)
{
    const LineLattice *lattice = &scan->walls.lattice;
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
    uint8_t *sides = line_sides(&scan->walls, column, row);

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

static bool is_within_frame(const LineLattice *lattice, Character character)
{
    return character.x > lattice->x.first && character.x < lattice->x.last &&
           character.y > lattice->y.first && character.y < lattice->y.last;
}

/* A sign may be several characters wide. */
static void add_sign(Reading *reading, ReadSign sign)
{
    size_t count = BUFFER_COUNT(&reading->signs, ReadSign);
    if (!count || !point_equals(BUFFER_ITEMS(&reading->signs, ReadSign)[count - 1].at, sign.at))
        reading_add_sign(reading, sign);
}

static bool note_sign(Scan *scan, Character character)
{
    Reading *reading = scan->reading;
    const LineLattice *lattice = &scan->walls.lattice;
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
        reading_mark_end(reading, start ? START : GOAL, cell, END_FROM_MARKER);
    else if (is_within_cell(lattice, character))
        add_sign(reading, (ReadSign){SIGN_LONE, character.glyph, cell, character.where});
    else if (glyph_is_arrow(character.glyph) && is_within_frame(lattice, character))
        add_sign(reading, (ReadSign){SIGN_TRAIL,
                                     character.glyph,
                                     {cell.x + (glyph_rank(character.glyph, TEXT("<←")) != 0),
                                      cell.y + (glyph_rank(character.glyph, TEXT("^↑")) != 0)},
                                     character.where});
    return character.glyph >= 0x80 || character.glyph < ' ' ||
           sheet_put_glyph(scan->symbols, character.glyph, character.where);
}

static bool is_sign(uint32_t glyph)
{
    return glyph != ' ' && glyph != '_' && !glyph_is_horizontal(glyph) &&
           !glyph_is_vertical(glyph) && !glyph_is_box_line(glyph);
}

static bool scan_row(Scan *scan, Text row, size_t y)
{
    const LineLattice *lattice = &scan->walls.lattice;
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
    for (size_t y = 0; y < reading->maze.grid.height; y++) {
        for (size_t x = 0; x < reading->maze.grid.width; x++) {
            Point cell = {(int32_t)x, (int32_t)y};
            if (y == 0 && !(*line_sides(&scan->walls, x + 1, 0) & SOUTH_DRAWN))
                reading_open_side(reading, cell, NORTH);
            if (x == 0 && !(*line_sides(&scan->walls, 0, y + 1) & EAST_DRAWN))
                reading_open_side(reading, cell, WEST);
            if (!(*line_sides(&scan->walls, x + 1, y + 1) & EAST_DRAWN))
                reading_open_side(reading, cell, EAST);
            if (!(*line_sides(&scan->walls, x + 1, y + 1) & SOUTH_DRAWN))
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
    const Grid *grid = &reading->maze.grid;
    size_t passages = 0;
    for (size_t y = 0; y < grid->height; y++) {
        passages += passages_in_row(grid, y, BIT(EAST) | BIT(SOUTH));
        Text row =
            scan->walls.rows->at[scan->walls.lattice.y.first + y * scan->walls.lattice.y.pitch + 1];
        if (!row.size && y > 0 && y + 1 < grid->height &&
            passages_in_row(grid, y, BIT(NORTH) | BIT(SOUTH)) == 0)
            return rows_refuse_several(reading, row.data);
    }
    return passages > 0 || grid->size <= USUAL_DOORS ||
           reading_fail(reading, scan->walls.rows->at[0].data, ERROR_INVALID_MAZE, "input",
                        "Every cell is walled in, so this looks like a ruled table rather than a "
                        "maze. Send its values as CSV.");
}

/* More signs than a few are a drawn path or an ornament, and not candidates for the ends. */
static bool check_signs(Scan *scan)
{
    enum { A_FEW = 3 };
    Reading *reading = scan->reading;
    ReadSign *signs = BUFFER_ITEMS(&reading->signs, ReadSign);
    size_t count = BUFFER_COUNT(&reading->signs, ReadSign);
    for (size_t i = 0; count > A_FEW && i < count; i++)
        signs[i].kind = signs[i].kind == SIGN_LONE ? SIGN_TRAIL : signs[i].kind;
    return sheet_end_row(scan->symbols, NULL, 0) && sheet_end(scan->symbols) &&
           game_rules_check_symbols(scan->symbols, (bool[SYMBOL_COUNT]){false}) &&
           start_markers_check(reading, &scan->starts, NULL);
}

/* A shaped maze whose lines are all equally long keeps the empty cells round it. */
static void take_margin(Rows *rows, LineLattice *lattice)
{
    Text top = rows->at[0], bottom = rows->at[rows->count - 1];
    size_t length = glyph_count(top) + rows_spaces_after(rows->reading, top);
    if (lattice->style > STYLE_BOX ||
        (top.data[0] != ' ' && bottom.data[0] != ' ' &&
         MIN(glyph_count(top), glyph_count(bottom)) > lattice->x.last))
        return;
    for (size_t y = 1; y < rows->count; y++)
        if (glyph_count(rows->at[y]) + rows_spaces_after(rows->reading, rows->at[y]) != length)
            return;
    Margin margin = captions_find_margin(rows, length += rows->indent);
    Axis x = {0, length - 1, lattice->x.pitch};
    Axis y = {0, margin.above + rows->count + margin.below - 1, lattice->y.pitch};
    if ((lattice->x.first + rows->indent) % x.pitch || x.last % x.pitch ||
        (lattice->y.first + margin.above) % y.pitch || y.last % y.pitch)
        return;
    captions_restore_margin(rows, margin, true);
    lattice->x = x;
    lattice->y = y;
}

static bool find_lattice(Rows *rows, LineLattice *lattice)
{
    bool is_found = line_lattice_find(rows, lattice);
    if (is_found && lattice->x.pitch > 1 &&
        (lattice->y.pitch > 1 || lattice->style != STYLE_POSTS)) {
        take_margin(rows, lattice);
        return true;
    }
    const Text *broken = is_found ? line_lattice_find_broken(rows, lattice) : NULL;
    return reading_fail_with(
        rows->reading, broken ? broken->data : rows->at[0].data,
        FACTS(ERROR_INVALID_MAZE, .parameter = "input", .reason = "walls_irregular"),
        "%s Line up the corners, or read each character as a tile with input=text.",
        broken ? "This line is out of step with the others: something is missing, or too much."
               : "The walls do not lie on a regular lattice.");
}

bool recognize_lines(Reading *reading)
{
    LineLattice lattice;
    const Rows *rows = reading->options->wall.size ? NULL : captions_strip(reading);
    return rows && line_lattice_find(rows, &lattice) && line_lattice_is_convincing(rows, &lattice);
}

bool read_lines(Reading *reading)
{
    /* Short lines are scanned as if padded, so the padded area has a limit too. */
    enum { MOST_CHARACTERS_A_CELL = 32 };
    Rows *rows = captions_strip(reading);
    Scan scan = {reading, {rows}, .symbols = sheet_create(reading)};
    LineLattice *lattice = &scan.walls.lattice;
    if (!rows || !scan.symbols || !find_lattice(rows, lattice))
        return false;
    size_t width = axis_cells(lattice->x), height = axis_cells(lattice->y);
    if (!reading_check_size(reading,
                            (uint64_t)lattice->x.last * rows->count / MOST_CHARACTERS_A_CELL) ||
        !reading_create_grid(reading, &shape_square, width, height))
        return false;
    scan.walls.stride = width + 1;
    scan.walls.sides = task_zalloc(reading->task, scan.walls.stride, height + 1);
    labels_scale(reading, lattice->x.pitch, lattice->y.pitch);
    for (size_t y = 0; y < rows->count; y++)
        if (!scan.walls.sides || !scan_row(&scan, rows->at[y], y))
            return false;
    open_sides(&scan);
    reading->provenance.walls =
        task_format(reading->task, "lines, with %zu by %zu characters to a cell", lattice->x.pitch,
                    lattice->y.pitch);
    return check_single_maze(&scan) && check_signs(&scan) && line_ends_settle(&scan.walls);
}
