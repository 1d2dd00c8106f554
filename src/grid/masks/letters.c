#include "grid/masks/letters.h"

#include "grid/fixed.h"
#include "grid/masks/figure_dots.h"

/* In the units of `forms`. A letter's ink reaches FIGURE_PEN beyond its lines on every side. */
enum { LINE_HEIGHT = 64, LETTER_GAP = 12, SPACE_WIDTH = 24 };

/* A cell's size in those units: the default, the most for clear letters, and the most allowed. */
enum { USUAL_CELL = 4, CLEAR_CELL = 7, LARGEST_CELL = 9 };

/* Along the true edge, letters are clear until one corridor is wider than their lines. */
enum { LARGEST_SMOOTH_CELL = 27, BRIDGE_WIDTH = 9 };

typedef struct {
    char letter;
    uint32_t width;
    const char *figure; /* see figure.h */
} Form;

static const Form forms[] = {
    {'A', 52, "L0,64 21,0 31,0 52,64 L6,48 46,48"},
    {'B', 40, "L0,0 0,64 30,64 40,56 40,40 30,31 0,31 L0,0 28,0 37,8 37,22 28,31"},
    {'C', 40, "L40,6 32,0 12,0 0,14 0,50 12,64 32,64 40,58"},
    {'D', 40, "L0,0 0,64 24,64 40,48 40,16 24,0 0,0"},
    {'E', 38, "L38,0 0,0 0,64 38,64 L0,32 28,32"},
    {'F', 38, "L38,0 0,0 0,64 L0,32 28,32"},
    {'G', 44, "L40,4 34,0 12,0 0,14 0,50 12,64 34,64 44,56 44,36 28,36"},
    {'H', 40, "L0,0 0,64 L40,0 40,64 L0,32 40,32"},
    {'I', 28, "L0,0 28,0 L14,0 14,64 L0,64 28,64"},
    {'J', 36, "L16,0 36,0 36,52 26,64 10,64 0,52"},
    {'K', 40, "L0,0 0,64 L40,0 8,32 40,64"},
    {'L', 36, "L0,0 0,64 36,64"},
    {'M', 56, "L0,64 0,0 28,40 56,0 56,64"},
    {'N', 44, "L0,64 0,0 44,64 44,0"},
    {'O', 44, "L12,0 32,0 44,14 44,50 32,64 12,64 0,50 0,14 12,0"},
    {'P', 40, "L0,64 0,0 28,0 40,10 40,26 28,36 0,36"},
    {'Q', 50, "L12,0 32,0 44,14 44,46 32,60 12,60 0,46 0,14 12,0 L28,42 50,64"},
    {'R', 40, "L0,64 0,0 28,0 40,10 40,24 28,34 0,34 L20,34 40,64"},
    {'S', 40, "L38,4 30,0 10,0 0,9 0,22 10,32 30,32 40,42 40,55 30,64 10,64 2,60"},
    {'T', 44, "L0,0 44,0 L22,0 22,64"},
    {'U', 40, "L0,0 0,52 12,64 28,64 40,52 40,0"},
    {'V', 44, "L0,0 22,64 44,0"},
    {'W', 66, "L0,0 14,64 33,18 52,64 66,0"},
    {'X', 44, "L0,0 44,64 L44,0 0,64"},
    {'Y', 44, "L0,0 22,34 44,0 L22,34 22,64"},
    {'Z', 40, "L0,0 40,0 0,64 40,64"},
    {'0', 36, "L10,0 26,0 36,12 36,52 26,64 10,64 0,52 0,12 10,0"},
    {'1', 36, "L0,14 18,0 18,64 L0,64 36,64"},
    {'2', 40, "L0,10 10,0 28,0 38,10 38,22 0,64 40,64"},
    {'3', 39, "L0,4 8,0 28,0 37,8 37,22 28,31 14,31 L28,31 39,41 39,55 29,64 8,64 0,60"},
    {'4', 44, "L34,64 34,0 L8,0 0,40 44,40"},
    {'5', 40, "L38,0 2,0 2,28 28,28 40,38 40,54 28,64 8,64 0,60"},
    {'6', 40, "L34,0 14,0 0,16 0,54 10,64 30,64 40,54 40,39 30,30 0,30"},
    {'7', 40, "L0,0 40,0 14,64"},
    {'8', 40,
     "L11,31 2,22 2,8 11,0 29,0 38,8 38,22 29,31 11,31 0,41 0,55 10,64 30,64 40,55 40,41 29,31"},
    {'9', 40, "L6,64 26,64 40,48 40,10 30,0 10,0 0,10 0,25 10,34 40,34"},
};

/* NULL if there is none. */
static const Form *form_of(char letter)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (to_lower(forms[i].letter) == to_lower(letter))
            return &forms[i];
    return NULL;
}

static uint32_t advance_of(char letter)
{
    return letter == ' ' ? SPACE_WIDTH : form_of(letter)->width + 2 * FIGURE_PEN + LETTER_GAP;
}

/* Each cell of a letter gets that letter's number, from 1. Returns how many there are. */
static uint8_t paint_letters(Task *task, Text word, const Projection *projection, Grid *grid)
{
    Figure figures[MAX_LETTERS];
    int32_t lefts[MAX_LETTERS] = {0};
    uint8_t count = 0;
    for (uint32_t i = 0, left = 0; i < word.size; left += advance_of(word.data[i++])) {
        if (word.data[i] == ' ')
            continue;
        lefts[count] = (int32_t)left * FIGURE_FINENESS;
        figures[count++] = figure_parse(form_of(word.data[i])->figure);
    }
    for (Cell cell = 0; cell < grid->level_size && !task_interrupted(task, cell); cell++) {
        Point place = {0};
        if (!projection_place(projection, grid_point(grid, cell), &place))
            continue;
        uint8_t index = 0;
        while (index + 1 < count && lefts[index + 1] <= place.x)
            index++;
        place.x -= lefts[index] + FIGURE_PEN * FIGURE_FINENESS;
        place.y -= FIGURE_PEN * FIGURE_FINENESS;
        if (figure_holds(&figures[index], place))
            grid->inside[cell] = (uint8_t)(index + 1);
    }
    return count;
}

/* A run of cells in one row that joins two letters, so that the word is one maze. */
typedef struct {
    Cell first;
    uint32_t length;
} Bridge;

/*
 * Between each letter and the next, finds the shortest gap in one row; of equals, the lowest.
 * `numbers` has the letter of each cell or dot.
 */
static void find_bridges(const uint8_t *numbers, uint32_t width, uint32_t height,
                         Bridge bridges[MAX_LETTERS])
{
    for (Cell row = 0; row < width * height; row += width) {
        Cell last = NO_CELL;
        for (Cell cell = row; cell < row + width; cell++) {
            if (!numbers[cell])
                continue;
            if (last != NO_CELL && numbers[cell] == numbers[last] + 1) {
                Bridge *best = &bridges[numbers[last]];
                if (!best->first || cell - last - 1 <= best->length)
                    *best = (Bridge){last + 1, cell - last - 1};
            }
            last = cell;
        }
    }
}

static bool fail_unreadable(Task *task)
{
    return task_fail_for(task, ERROR_CONFLICTING_PARAMETERS, "letters",
                         "The letters would not be readable at this size. Make it larger, or "
                         "leave the size out.");
}

/* Paints a bar along the bridge's row, from within one letter to within the next. */
static void draw_bridge(Dots dots, Bridge bridge, int64_t reach)
{
    int64_t row = bridge.first / dots.width, left = bridge.first % dots.width, top = row;
    /* Where the gap is as short in the rows just above, it goes between them. */
    while (top > MAX(row - 2 * reach, 0) && dots.values[(top - 1) * dots.width + left - 1] &&
           dots.values[(top - 1) * dots.width + left + bridge.length])
        top--;
    row -= (row - top) / 2;
    for (int64_t y = MAX(row - reach, 0); y < MIN(row + reach, dots.height); y++)
        memset(dots.values + y * dots.width + left - reach, 1, (size_t)(bridge.length + 2 * reach));
}

static bool draw(Task *task, const Mask *mask, Dots *dots)
{
    Text word = mask->name;
    DotPainter painter;
    if (!dot_painter_begin(task, mask, dots, &painter))
        return false;
    if (dot_painter_length(&painter, (int64_t)LARGEST_SMOOTH_CELL * FIGURE_FINENESS) <
        dots->in_a_cell)
        return fail_unreadable(task);
    for (uint32_t i = 0, left = FIGURE_PEN; i < word.size; left += advance_of(word.data[i++])) {
        if (word.data[i] == ' ')
            continue;
        Figure figure = figure_parse(form_of(word.data[i])->figure);
        FixedVector corner = fixed_scaled((FixedVector){left, FIGURE_PEN}, FIGURE_FINENESS, 1);
        if (!dot_painter_paint(task, &painter, &figure, corner))
            return false;
        painter.value++;
    }
    Bridge bridges[MAX_LETTERS] = {0};
    find_bridges(dots->values, dots->width, dots->height, bridges);
    for (size_t i = 1; i + 1 < painter.value; i++)
        if (bridges[i].first)
            draw_bridge(*dots, bridges[i],
                        dot_painter_length(&painter, BRIDGE_WIDTH * FIGURE_FINENESS / 2));
    for (size_t i = 0; i < (size_t)dots->width * dots->height; i++)
        dots->values[i] = dots->values[i] != 0;
    return task_continue(task);
}

static bool paint(Task *task, const Mask *mask, Grid *grid)
{
    Projection projection = projection_for(grid, mask->width, mask->height);
    int64_t pitch = MAX(grid->shape->row_pitch, 1000);
    if (projection.figure_units * pitch > LARGEST_CELL * projection.grid_units)
        return fail_unreadable(task);
    if (projection.figure_units * pitch > CLEAR_CELL * projection.grid_units)
        task_warn(
            task, NOTICE("letters_small", .parameter = "letters"),
            "The letters are hard to read at this size. Make it larger, or leave the size out.");
    uint8_t count = paint_letters(task, mask->name, &projection, grid);
    Bridge bridges[MAX_LETTERS] = {0};
    find_bridges(grid->inside, grid->width, grid->height, bridges);
    for (size_t i = 1; i < count; i++)
        memset(grid->inside + bridges[i].first, 1, bridges[i].length);
    for (Cell cell = 0; cell < grid->level_size; cell++)
        grid->inside[cell] = grid->inside[cell] != 0;
    return task_ok(task);
}

bool letters_mask(Task *task, Text word, Mask *mask)
{
    word = text_trim(word);
    uint32_t width = 0;
    for (Text rest = word; rest.size;) {
        Text character = rest;
        uint32_t code = text_next_char(&rest);
        character.size -= rest.size;
        if (code != ' ' && (character.size > 1 || !form_of(character.data[0])))
            return task_fail_for(task, ERROR_INVALID_PARAMETER, "letters",
                                 "There is no form for \"%s\". Use only A to Z, 0 to 9 and spaces.",
                                 text_excerpt(character).text);
        width += advance_of(character.data[0]);
    }
    if (!word.size || word.size > MAX_LETTERS)
        return task_fail_with(
            task,
            FACTS(ERROR_INVALID_PARAMETER, .parameter = "letters", .reason = "too_many_letters",
                  .count = word.size, .limit = MAX_LETTERS),
            "letters has %zu characters, and must have from 1 to %d.", word.size, MAX_LETTERS);
    *mask = (Mask){width - LETTER_GAP,       LINE_HEIGHT + 2 * FIGURE_PEN,
                   .paint = paint,           .draw = draw,
                   .parameter = "letters",   .name = word,
                   .usual_cell = USUAL_CELL, .reads_across = true};
    return true;
}
