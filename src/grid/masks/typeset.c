/*
 * A maze must be one piece, so an accent is tied to its letter by a thin stem, and each row to the
 * next by another. Letters that are side by side are joined later, in cells; see letters.c.
 */
#include "grid/masks/typeset.h"

#include "base/buffer.h"
#include "grid/masks/letter_forms.h"

#include <stdio.h>
#include <stdlib.h>

/* In the units of the forms. A letter's ink reaches FIGURE_PEN beyond its lines on every side. */
enum { LETTER_GAP = 12, SPACE_WIDTH = 24, ROW_GAP = 14, STEM_REACH = 5 };
enum { INKED_HEIGHT = LINE_HEIGHT + 2 * FIGURE_PEN };

/* How far below the top of a letter an accent's stem may land. */
enum { DEEPEST_LANDING = 30 };

typedef struct {
    Task *task;
    Buffer pieces;
    uint8_t letters;
} Typesetter;

/* A character, and any accent on it. A space or a line break has no form. */
typedef struct {
    const Form *form;
    const Accent *accent;
    bool ends_row;
} Sort;

static Point fine(int32_t x, int32_t y)
{
    return (Point){x * FIGURE_FINENESS, y * FIGURE_FINENESS};
}

uint8_t lettering_at(const Lettering *lettering, Point place)
{
    for (const Piece *piece = lettering->pieces; piece < lettering->pieces + lettering->count;
         piece++)
        if (place.x >= piece->least.x && place.x <= piece->most.x && place.y >= piece->least.y &&
            place.y <= piece->most.y &&
            figure_holds(&piece->figure,
                         (Point){place.x - piece->corner.x, place.y - piece->corner.y}))
            return piece->letter;
    return 0;
}

/* The figure's lines lie within `size` of its corner. */
static void add_piece(Typesetter *setter, const char *figure, Point corner, Point size)
{
    enum { BEYOND = FIGURE_PEN + 4 };
    Piece piece = {figure_parse(figure), fine(corner.x, corner.y),
                   fine(corner.x - BEYOND, corner.y - BEYOND),
                   fine(corner.x + size.x + BEYOND, corner.y + size.y + BEYOND), setter->letters};
    buffer_append(&setter->pieces, &piece, sizeof piece);
}

static void add_stem(Typesetter *setter, int32_t x, int32_t top, int32_t bottom)
{
    char figure[64];
    snprintf(figure, sizeof figure, "P0,0 %d,0 %d,%d 0,%d", 2 * STEM_REACH, 2 * STEM_REACH,
             bottom - top, bottom - top);
    add_piece(setter, figure, (Point){x - STEM_REACH, top}, (Point){2 * STEM_REACH, bottom - top});
}

static Lettering lettering_so_far(const Typesetter *setter)
{
    return (Lettering){BUFFER_ITEMS(&setter->pieces, Piece), BUFFER_COUNT(&setter->pieces, Piece),
                       setter->letters};
}

/* How many units it is from (x, y), going up or down, to ink that is as wide as a stem; or -1. */
static int32_t distance_to_ink(const Typesetter *setter, int32_t x, int32_t y, int32_t step,
                               int32_t most)
{
    Lettering sofar = lettering_so_far(setter);
    for (int32_t gone = 0; gone <= most; gone++)
        if (lettering_at(&sofar, fine(x - STEM_REACH, y + gone * step)) &&
            lettering_at(&sofar, fine(x + STEM_REACH, y + gone * step)))
            return gone;
    return -1;
}

/* Each part is moved sideways as little as will bring its foot over the letter. */
static void add_accent(Typesetter *setter, const Accent *accent, Point corner, int32_t width)
{
    int32_t step = accent->is_below ? -1 : 1;
    int32_t edge = accent->is_below ? corner.y + LINE_HEIGHT + FIGURE_PEN : corner.y - FIGURE_PEN;
    int32_t top = accent->is_below ? edge + FIGURE_PEN / 2 : edge - ACCENT_ROOM + FIGURE_PEN;
    for (const AccentPart *part = accent->parts; part->figure; part++) {
        int32_t left = corner.x + (width - ACCENT_WIDTH) / 2, shift = 0, distance = -1;
        for (int32_t tries = 0; distance < 0 && tries <= 2 * width; tries++) {
            shift = tries % 2 ? -(tries + 1) / 2 : tries / 2;
            if (abs(left + part->foot + shift - corner.x - width / 2) <= width / 2 + FIGURE_PEN)
                distance =
                    distance_to_ink(setter, left + part->foot + shift, edge, step, DEEPEST_LANDING);
        }
        int32_t foot = accent->is_below ? top : top + ACCENT_HEIGHT;
        int32_t landing = edge + step * (distance + FIGURE_PEN);
        add_piece(setter, part->figure, (Point){left + shift, top},
                  (Point){ACCENT_WIDTH, ACCENT_HEIGHT});
        add_stem(setter, left + part->foot + shift, MIN(foot, landing), MAX(foot, landing));
    }
}

/*
 * The shortest stem from the row above `y` to the row below it; of equals, the rightmost. Ink that
 * is nearer than `above` or `below` is an accent, which a stem would spoil.
 */
static void join_rows(Typesetter *setter, int32_t y, int32_t width, int32_t above, int32_t below)
{
    enum { FARTHEST = INKED_HEIGHT + ACCENT_ROOM + ROW_GAP };
    int32_t best_x = 0, best_up = FARTHEST, best_down = FARTHEST;
    for (int32_t x = 0; x < width; x += 2) {
        int32_t up = distance_to_ink(setter, x, y, -1, MIN(best_up + best_down, FARTHEST));
        int32_t down =
            up < 0 ? -1 : distance_to_ink(setter, x, y, 1, MIN(best_up + best_down - up, FARTHEST));
        if (up >= above && down >= below) {
            best_x = x;
            best_up = up;
            best_down = down;
        }
    }
    if (!best_x)
        return;
    /* It counts as part of the letter that it hangs from. */
    Lettering sofar = lettering_so_far(setter);
    uint8_t letters = setter->letters;
    setter->letters = lettering_at(&sofar, fine(best_x - STEM_REACH, y - best_up));
    add_stem(setter, best_x, y - best_up - FIGURE_PEN, y + best_down + FIGURE_PEN);
    setter->letters = letters;
}

static int32_t advance_of(Sort sort)
{
    return sort.form ? (int32_t)sort.form->width + 2 * FIGURE_PEN + LETTER_GAP : SPACE_WIDTH;
}

typedef struct {
    size_t count;
    int32_t width, above, below; /* the last two are the room for accents */
} Row;

static Row row_from(const Sort *sorts, size_t most)
{
    Row row = {0, -LETTER_GAP};
    for (bool has_ended = false; !has_ended && row.count < most; row.count++) {
        const Accent *accent = sorts[row.count].accent;
        row.width += advance_of(sorts[row.count]);
        if (accent)
            *(accent->is_below ? &row.below : &row.above) = ACCENT_ROOM;
        has_ended = sorts[row.count].ends_row;
    }
    return row;
}

static void set_row(Typesetter *setter, const Sort *sorts, size_t count, Point corner)
{
    for (const Sort *sort = sorts; sort < sorts + count; corner.x += advance_of(*sort++)) {
        if (!sort->form)
            continue;
        setter->letters++;
        add_piece(setter, sort->form->figure, corner,
                  (Point){(int32_t)sort->form->width, LINE_HEIGHT});
        if (sort->accent)
            add_accent(setter, sort->accent, corner, (int32_t)sort->form->width);
    }
}

/* An accent may come as a character of its own, after its letter, as a Mac saves it. */
static bool read_row(Task *task, Text row, Buffer *sorts)
{
    for (Text rest = row; rest.size;) {
        Text spelling = rest;
        uint32_t character = text_next_char(&rest);
        spelling.size -= rest.size;
        Sort sort = {0};
        Sort *last = spelling.data > row.data
                         ? BUFFER_ITEMS(sorts, Sort) + BUFFER_COUNT(sorts, Sort) - 1
                         : NULL;
        if (last && last->form && !last->accent && (last->accent = letter_accent(character)))
            continue;
        if (character != ' ' && !letter_form(character, &sort.form, &sort.accent))
            return task_fail_for(
                task, ERROR_INVALID_PARAMETER, "letters",
                "There is no form for \"%s\". Use Latin letters with one accent at "
                "most, digits, spaces, - and '.",
                text_excerpt(spelling).text);
        if (!buffer_append(sorts, &sort, sizeof sort))
            return false;
    }
    if (row.size)
        BUFFER_ITEMS(sorts, Sort)[BUFFER_COUNT(sorts, Sort) - 1].ends_row = true;
    return true;
}

bool typeset(Task *task, Text text, Lettering *lettering)
{
    Buffer list = {.task = task};
    while (text.size)
        if (!read_row(task, text_trim(text_split(&text, '\n')), &list))
            return false;
    const Sort *sorts = BUFFER_ITEMS(&list, Sort);
    size_t count = BUFFER_COUNT(&list, Sort);
    if (!count || count > MAX_LETTERS)
        return task_fail_with(
            task,
            FACTS(ERROR_INVALID_PARAMETER, .parameter = "letters", .reason = "too_many_letters",
                  .count = count, .limit = MAX_LETTERS),
            "letters has %zu characters, and must have from 1 to %d.", count, MAX_LETTERS);
    int32_t width = 0, y = 0;
    for (size_t first = 0; first < count; first += row_from(sorts + first, count - first).count)
        width = MAX(width, row_from(sorts + first, count - first).width);
    Typesetter setter = {task, {.task = task}};
    uint8_t rows = 0;
    Row last = {0};
    for (size_t first = 0; first < count; rows++) {
        Row row = row_from(sorts + first, count - first);
        y += rows ? ROW_GAP : 0;
        set_row(&setter, sorts + first, row.count,
                (Point){(width - row.width) / 2 + FIGURE_PEN, y + row.above + FIGURE_PEN});
        if (rows)
            join_rows(&setter, y - ROW_GAP / 2, width, last.below, row.above);
        y += row.above + INKED_HEIGHT + row.below;
        first += row.count;
        last = row;
    }
    buffer_free(&list);
    *lettering = lettering_so_far(&setter);
    lettering->rows = rows;
    lettering->width = (uint32_t)width;
    lettering->height = (uint32_t)y;
    return task_ok(task);
}
