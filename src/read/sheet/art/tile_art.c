/*
 * Characters are about twice as tall as they are wide, so many mazes spend two on each tile. Each
 * way of pairing them is tried, and taken if every row fits it and there is some sign that it was
 * meant. The tiles then go into a sheet, which decides what they mean.
 */
#include "read/sheet/art/tile_art.h"

#include "read/sheet/art/captions.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/padding.h"
#include "read/sheet/rows.h"
#include "read/sheet/sheet.h"
#include "read/sheet/sheet_tiles.h"
#include "read/sheet/table/fields.h"

#define FIRST_WIDE_GLYPH 0x2E80

typedef enum {
    PITCH_SINGLE,
    PITCH_WIDE,    /* a full-width character, or two ordinary ones */
    PITCH_DOUBLED, /* two characters, as in ## or [] */
    PITCH_SPACED,  /* a character and a space */
} Pitch;

typedef struct {
    Pitch pitch;
    uint32_t corner[2]; /* the first two characters */
} Spacing;

/* The glyph that two characters stand for as one tile, or NOT_A_CHAR if they cannot be one. */
static uint32_t merge_pair(const Spacing *spacing, uint32_t first, uint32_t second)
{
    if (spacing->pitch == PITCH_SPACED)
        return second == ' ' ? first : NOT_A_CHAR;
    bool brackets = first == spacing->corner[0] && second == spacing->corner[1] &&
                    glyph_rank(first, TEXT("[(<{")) && glyph_rank(second, TEXT("])>}"));
    if (first == second || brackets)
        return first;
    bool half_wall = first == spacing->corner[0] || second == spacing->corner[0];
    if (half_wall || second >= FIRST_WIDE_GLYPH)
        return NOT_A_CHAR;
    if (first == ' ' || glyph_is_marker(second))
        return second;
    return second == ' ' || glyph_is_marker(first) ? first : NOT_A_CHAR;
}

static uint32_t next_pair(const Spacing *spacing, Text *rest)
{
    bool narrow = (uint8_t)rest->data[0] < 0x80 || text_starts_with(*rest, TEXT("\xC2\xA0"));
    uint32_t first = glyph_next(rest);
    if (spacing->pitch == PITCH_WIDE && !narrow)
        return first;
    return merge_pair(spacing, first, rest->size ? glyph_next(rest) : ' ');
}

/* The next tile's glyph, or NOT_A_CHAR if the row does not fit the spacing. */
static inline uint32_t next_tile(const Spacing *spacing, Text *rest)
{
    return spacing->pitch == PITCH_SINGLE ? glyph_next(rest) : next_pair(spacing, rest);
}

typedef struct {
    bool fits;
    size_t width;     /* of the longest row, in tiles */
    size_t full_rows; /* how many are that long */
} Measure;

static Measure measure(const Reading *reading, const Spacing *spacing)
{
    Measure result = {.fits = true};
    for (size_t y = 0; y < reading->row_count && !rows_interrupted(reading, y); y++) {
        Text rest = reading->rows[y];
        size_t width = spacing->pitch == PITCH_SINGLE ? glyph_skip(&rest, SIZE_MAX) : 0;
        for (; rest.size; width++)
            if (next_pair(spacing, &rest) == NOT_A_CHAR)
                return (Measure){0};
        result.full_rows = width > result.width ? 1 : result.full_rows + (width == result.width);
        result.width = MAX(result.width, width);
    }
    return result;
}

/* Whether a way of pairing characters, which fits every row, is also what the author meant. */
static bool is_meant(const Reading *reading, const Spacing *spacing, Measure paired, Measure single)
{
    uint32_t corner = spacing->corner[0];
    bool walled = !glyph_rank(corner, TEXT(FLOOR_GLYPHS)) &&
                  (!glyph_is_marker(corner) || corner == spacing->corner[1]);
    if (spacing->pitch == PITCH_DOUBLED)
        return walled && paired.width >= 3;
    if (spacing->pitch == PITCH_SPACED)
        return paired.width >= 2;
    /* If the characters also pair up, a few rows of equal length are too little to go by. */
    Spacing doubled = {PITCH_DOUBLED, {corner, spacing->corner[1]}};
    bool evens_rows =
        paired.full_rows > single.full_rows &&
        (2 * paired.full_rows > reading->row_count || !measure(reading, &doubled).fits);
    return (corner >= 0x80 || !walled) && (evens_rows || text_contains(reading->body, TEXT("Ｓ")) ||
                                           text_contains(reading->body, TEXT(START_LABEL)));
}

static Spacing choose_spacing(const Reading *reading, size_t *width)
{
    Spacing spacing = {PITCH_SINGLE, {' ', ' '}};
    Text top = reading->rows[0];
    for (size_t i = 0; i < 2 && top.size; i++)
        spacing.corner[i] = glyph_next(&top);
    Measure single = measure(reading, &spacing);
    for (spacing.pitch = PITCH_WIDE; spacing.pitch <= PITCH_SPACED; spacing.pitch++) {
        Measure paired = measure(reading, &spacing);
        if (paired.fits && is_meant(reading, &spacing, paired, single)) {
            *width = paired.width;
            return spacing;
        }
    }
    spacing.pitch = PITCH_SINGLE;
    *width = single.width;
    return spacing;
}

/*
 * Takes START_LABEL or GOAL_LABEL, if that is next. It stands in place of two tiles of the outer
 * wall, and marks the nearest tile within. `wall` holds the glyph before it.
 */
static bool put_label(Sheet *sheet, size_t width, Text *rest, uint32_t *wall)
{
    Reading *reading = sheet->reading;
    bool start = text_starts_with(*rest, TEXT(START_LABEL));
    if (width < 3 || reading->row_count < 3 ||
        (!start && !text_starts_with(*rest, TEXT(GOAL_LABEL))))
        return false;
    const char *where = rest->data;
    *rest = text_from(*rest, strlen(START_LABEL));
    Text after = *rest;
    if (after.size && start)
        *wall = glyph_next(&after);
    size_t x = sheet->symbols.size - sheet->row_began;
    Point cell = {(int32_t)CLAMP(x, 1, width - 2),
                  (int32_t)CLAMP(sheet->height, 1, reading->row_count - 2)};
    (start ? reading_mark_start : reading_mark_goal)(reading, cell, END_FROM_MARKER);
    for (size_t i = 0; i < 2; i++)
        sheet_put_glyph(sheet, *wall, where);
    return true;
}

static bool put_row(Sheet *sheet, const Spacing *spacing, size_t width, Text row)
{
    uint32_t glyph = ' ';
    for (Text rest = row; rest.size;) {
        const char *where = rest.data;
        if (RARELY((uint8_t)*where >= 0x80) && spacing->pitch <= PITCH_WIDE &&
            put_label(sheet, width, &rest, &glyph))
            continue;
        glyph = next_tile(spacing, &rest);
        if (!sheet_put_glyph(sheet, glyph, where))
            return false;
    }
    return padding_end_row(sheet, width, rows_spaces_after(sheet->reading, row), row);
}

/* An empty line is a corridor, unless closed walls on both sides show that it parts two mazes. */
static bool check_single_maze(Reading *reading)
{
    for (size_t y = LEAST_MAZE_ROWS; y + LEAST_MAZE_ROWS < reading->row_count; y++)
        if (!reading->rows[y].size && reading_floor_in_row(reading, y - 1) == 0 &&
            (!reading->rows[y + 1].size || reading_floor_in_row(reading, y + 1) == 0))
            return rows_refuse_several(reading, reading->rows[y].data);
    return true;
}

static bool is_open_above_and_below(const Reading *reading, size_t width)
{
    enum { ONE_IN = 3 };
    size_t filled = fields_tally(reading->rows[0], SEPARATOR_BLANKS).filled +
                    fields_tally(reading->rows[reading->row_count - 1], SEPARATOR_BLANKS).filled;
    return ONE_IN * (2 * width - MIN(filled, 2 * width)) > 2 * width;
}

static size_t indent_of(const Reading *reading, Text row)
{
    return reading_column(reading, row.data) - 1;
}

static size_t written_length(const Reading *reading, Text row)
{
    return indent_of(reading, row) + glyph_count(row) + rows_spaces_after(reading, row);
}

/* Whether spaces are the only floor, and make too much of the border for it to be a wall. */
static bool lacks_outer_wall(const Reading *reading, size_t width)
{
    enum { ONE_IN = 4 };
    size_t border = 0, spaces = 0, other_floor = 0;
    for (size_t y = 0; y < reading->row_count && !rows_interrupted(reading, y); y++) {
        Text rest = reading->rows[y];
        size_t inner = y > 0 && y + 1 < reading->row_count && width > 2 ? width - 2 : 0;
        for (size_t x = 0; x < width; x += 1 + inner) {
            if (x > 0)
                glyph_skip(&rest, inner);
            uint32_t glyph = rest.size ? glyph_next(&rest) : ' ';
            border++;
            spaces += glyph == ' ';
            other_floor += glyph != ' ' && glyph_rank(glyph, TEXT(FLOOR_GLYPHS));
        }
    }
    return other_floor <= 1 && spaces > USUAL_DOORS && ONE_IN * spaces >= border;
}

static bool is_corridor(const Reading *reading, const Text *line, size_t length)
{
    return !line->size && written_length(reading, *line) == length;
}

/*
 * Spaces after a row, and lines of them around a picture, usually mean nothing, and have been
 * dropped. But a maze with no outer wall may have corridors along its edges, which shows in all its
 * lines being equally long. This takes those back, and returns the picture's width with them.
 */
static size_t restore_edge_corridors(Reading *reading, size_t width)
{
    size_t length = written_length(reading, reading->rows[0]);
    if (indent_of(reading, reading->rows[0]) > 0 && lacks_outer_wall(reading, width))
        task_warn(reading->task, NOTICE("indent_ignored"),
                  "The spaces before every row were taken for indentation. If they "
                  "are a corridor, write the floor as dots.");
    for (size_t y = 1; y < reading->row_count; y++)
        if (written_length(reading, reading->rows[y]) != length)
            return width;
    if (!lacks_outer_wall(reading, width))
        return width;
    width = length - indent_of(reading, reading->rows[0]);
    while (reading->rows + reading->row_count < reading->lines + reading->line_count &&
           is_corridor(reading, reading->rows + reading->row_count, length))
        reading->row_count++;
    for (; reading->rows > reading->lines && is_corridor(reading, reading->rows - 1, length);
         reading->rows--)
        reading->row_count++;
    return width;
}

bool recognize_text(Reading *reading UNUSED)
{
    return true;
}

bool read_text(Reading *reading)
{
    if (!captions_strip(reading))
        return false;
    size_t width = 0;
    Spacing spacing = choose_spacing(reading, &width);
    if (spacing.pitch == PITCH_SINGLE)
        width = restore_edge_corridors(reading, width);
    /* Only an outer wall shows that the spaces between characters are not floor. */
    if (spacing.pitch == PITCH_SPACED && is_open_above_and_below(reading, width))
        task_warn(reading->task, NOTICE("spacing_ignored"),
                  "Every second column is empty, and was taken for spacing. If "
                  "those are corridors, write the floor as dots.");
    Sheet *sheet = sheet_create(reading);
    if (!sheet || !reading_check_size(reading, (uint64_t)width * reading->row_count))
        return false;
    for (size_t y = 0; y < reading->row_count; y++)
        if (!put_row(sheet, &spacing, width, reading->rows[y]))
            return false;
    return sheet_to_tiles(sheet) && check_single_maze(reading);
}
