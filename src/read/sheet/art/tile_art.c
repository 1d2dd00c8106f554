/*
 * Characters are about twice as tall as they are wide, so many mazes spend two on each tile. Each
 * way of pairing them is proposed, and taken if the rows fit it too well for chance. If all rows
 * but one fit, that row is broken. The tiles then go into a sheet, which decides what they mean.
 */
#include "read/sheet/art/tile_art.h"

#include "read/sheet/art/captions.h"
#include "read/sheet/art/labels.h"
#include "read/sheet/glyphs.h"
#include "read/sheet/sheet_tiles.h"

#define FIRST_WIDE_GLYPH 0x2E80

typedef enum {
    PITCH_SINGLE,
    PITCH_WIDE,    /* a full-width character, or two ordinary ones */
    PITCH_DOUBLED, /* two characters, as in ## or [] */
    PITCH_SPACED,  /* a character and a space */
} Pitch;

typedef struct {
    Pitch pitch;
    uint32_t wall[2]; /* the first two characters that may be one */
} Spacing;

/* The glyph that two characters stand for as one tile, or NOT_A_CHAR if they cannot be one. */
static uint32_t merge_pair(const Spacing *spacing, uint32_t first, uint32_t second)
{
    if (spacing->pitch == PITCH_SPACED)
        return second == ' ' ? first : NOT_A_CHAR;
    if (first == second || (first == spacing->wall[0] && second == spacing->wall[1] &&
                            glyph_rank(first, TEXT("[(<{")) && glyph_rank(second, TEXT("])>}"))))
        return first;
    if (first == spacing->wall[0] || second == spacing->wall[0] || second >= FIRST_WIDE_GLYPH)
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

/* How the rows fit a spacing. */
typedef struct {
    size_t width;     /* of the longest row, in tiles */
    size_t full_rows; /* how many are that long */
    size_t misfits;   /* rows that do not fit; the count stops at 2 */
    const char *misfit;
    size_t edges;          /* places where a row turns from wall to floor, or back */
    bool has_narrow_run;   /* of wall or of floor, one tile wide */
    bool has_unpaired_row; /* so the picture is not just enlarged both ways */
} Fit;

/* Returns a hash of where the row's walls are. */
static uint64_t fit_row(const Spacing *spacing, Text rest, Fit *fit)
{
    uint64_t pattern = 0;
    size_t width = spacing->pitch == PITCH_SINGLE ? glyph_skip(&rest, SIZE_MAX) : 0, began = 0;
    for (bool in_wall = false; rest.size; width++) {
        const char *where = rest.data;
        uint32_t glyph = next_pair(spacing, &rest);
        if (glyph == NOT_A_CHAR) {
            fit->misfit = fit->misfits++ ? fit->misfit : where;
            return pattern;
        }
        if ((glyph == spacing->wall[0]) != in_wall) {
            fit->edges += width > 0;
            fit->has_narrow_run |= width == began + 1;
            pattern = pattern * 31 + width + 1;
            began = width;
            in_wall = !in_wall;
        }
    }
    fit->full_rows = width > fit->width ? 1 : fit->full_rows + (width == fit->width);
    fit->width = MAX(fit->width, width);
    return pattern;
}

static Fit fit_rows(const Rows *rows, const Spacing *spacing)
{
    Fit fit = {0};
    uint64_t above = 0;
    for (size_t y = 0; y < rows->count && fit.misfits < 2 && !rows_interrupted(rows, y); y++) {
        uint64_t pattern = fit_row(spacing, rows->at[y], &fit);
        fit.has_unpaired_row |= y % 2 ? pattern != above : y + 1 == rows->count;
        above = pattern;
    }
    return fit;
}

/* Whether the top row has more typed floor than a door takes. There, obstacles are often blocks. */
static bool is_open_field(const Rows *rows)
{
    size_t floor = 0;
    for (Text rest = rows_head(rows->at[0]); rest.size;) {
        uint32_t glyph = glyph_next(&rest);
        floor += glyph != ' ' && glyph_rank(glyph, TEXT(FLOOR_GLYPHS));
    }
    return floor > 2 && !text_contains(rows->reading->body, TEXT("SS"));
}

/* Whether a way of pairing characters, which fits the rows, is also what the author meant. */
static bool is_meant(const Rows *rows, const Spacing *spacing, Fit paired, Fit single)
{
    enum { BEYOND_CHANCE = 8 };
    Text top = rows->at[0];
    uint32_t corner = top.size ? glyph_next(&top) : ' ';
    bool is_walled = !glyph_rank(corner, TEXT(FLOOR_GLYPHS)) &&
                     (corner == spacing->wall[0] || (top.size && glyph_next(&top) == corner));
    if (paired.misfits && (paired.misfits > 1 || paired.edges < BEYOND_CHANCE || rows->count < 5 ||
                           spacing->pitch == PITCH_WIDE))
        return false;
    if (spacing->pitch == PITCH_DOUBLED)
        return paired.width >= 3 && paired.has_narrow_run && paired.has_unpaired_row &&
               (is_open_field(rows) ? paired.edges / 4 >= BEYOND_CHANCE
                                    : is_walled || 2 * paired.edges >= BEYOND_CHANCE);
    if (spacing->pitch == PITCH_SPACED)
        return paired.width >= 2;
    /* If the characters also pair up, a few rows of equal length are too little to go by. */
    Spacing doubled = {PITCH_DOUBLED, {spacing->wall[0], spacing->wall[1]}};
    bool evens_rows = paired.full_rows > single.full_rows &&
                      (2 * paired.full_rows > rows->count || fit_rows(rows, &doubled).misfits);
    Text body = rows->reading->body;
    return (corner >= 0x80 || !is_walled) && paired.edges > 0 &&
           (evens_rows || text_contains(body, TEXT("Ｓ")) ||
            text_contains(body, TEXT(START_LABEL)));
}

static void find_wall(const Rows *rows, uint32_t wall[2])
{
    enum { NEAR_THE_TOP = 4 };
    for (size_t y = 0; y < MIN(rows->count, NEAR_THE_TOP); y++) {
        for (Text rest = rows_head(rows->at[y]); rest.size;) {
            wall[0] = glyph_next(&rest);
            wall[1] = rest.size ? glyph_next(&(Text){rest.data, rest.size}) : ' ';
            bool is_marker = glyph_is_marker(wall[0]) && (wall[0] != wall[1] || wall[0] == 'S');
            if (!is_marker && !glyph_rank(wall[0], TEXT(FLOOR_GLYPHS)))
                return;
        }
    }
    Text top = rows->at[0];
    wall[0] = top.size ? glyph_next(&top) : NOT_A_CHAR;
}

static Fit choose_spacing(const Rows *rows, Spacing *spacing)
{
    *spacing = (Spacing){PITCH_SINGLE};
    find_wall(rows, spacing->wall);
    Fit single = fit_rows(rows, spacing);
    for (spacing->pitch = PITCH_WIDE; spacing->pitch <= PITCH_SPACED; spacing->pitch++) {
        Fit paired = fit_rows(rows, spacing);
        if (is_meant(rows, spacing, paired, single))
            return paired;
    }
    spacing->pitch = PITCH_SINGLE;
    return single;
}

/*
 * Takes START_LABEL or GOAL_LABEL, if that is next. It stands in place of two tiles of the outer
 * wall, and marks the nearest tile within. `wall` holds the glyph before it.
 */
static bool put_label(Sheet *sheet, size_t height, Text *rest, uint32_t *wall)
{
    bool start = text_starts_with(*rest, TEXT(START_LABEL));
    if (sheet->width < 3 || height < 3 || (!start && !text_starts_with(*rest, TEXT(GOAL_LABEL))))
        return false;
    const char *where = rest->data;
    *rest = text_from(*rest, strlen(START_LABEL));
    Text after = *rest;
    if (after.size && start)
        *wall = glyph_next(&after);
    size_t x = sheet->symbols.size - sheet->row_began;
    Point cell = {(int32_t)CLAMP(x, 1, sheet->width - 2),
                  (int32_t)CLAMP(sheet->height, 1, height - 2)};
    size_t end = start ? START : GOAL;
    sheet->reading->ends[end].points.size = 0;
    reading_mark_end(sheet->reading, end, cell, END_FROM_MARKER);
    for (size_t i = 0; i < 2; i++)
        sheet_put_glyph(sheet, *wall, where);
    return true;
}

static size_t columns_a_tile(const Spacing *spacing)
{
    return spacing->pitch == PITCH_SINGLE ? 1 : 2;
}

static bool put_row(Sheet *sheet, const Rows *rows, const Spacing *spacing, Text row)
{
    Text rest = row;
    if (spacing->pitch == PITCH_SINGLE && !memchr(row.data, START_LABEL[0], row.size) &&
        !memchr(row.data, GOAL_LABEL[0], row.size)) {
        sheet_put_glyphs(sheet, row, NULL);
        rest.size = 0;
    }
    for (uint32_t glyph = ' '; rest.size && task_ok(rows->reading->task);) {
        const char *where = rest.data;
        if (RARELY((uint8_t)*where >= 0x80) && spacing->pitch <= PITCH_WIDE &&
            put_label(sheet, rows->count, &rest, &glyph))
            continue;
        glyph = spacing->pitch == PITCH_SINGLE ? glyph_next(&rest) : next_pair(spacing, &rest);
        sheet_put_glyph(sheet, glyph, where);
    }
    /* A blank row still has its indentation. */
    size_t spaces = rows_spaces_after(rows->reading, row);
    spaces -= row.size ? 0 : MIN(spaces, rows->indent);
    return task_ok(rows->reading->task) &&
           sheet_end_row(sheet, row.data, spaces / columns_a_tile(spacing));
}

static Sheet *fill_sheet(const Rows *rows, const Spacing *spacing, size_t width)
{
    Sheet *sheet = sheet_create(rows->reading);
    if (!sheet || !reading_check_size(rows->reading, (uint64_t)width * rows->count) ||
        !sheet_reserve(sheet, width * rows->count))
        return NULL;
    sheet->may_pad = sheet->is_packed = true;
    sheet->width = width;
    sheet->lost_columns = rows->indent / columns_a_tile(spacing);
    for (size_t y = 0; y < rows->count; y++)
        if (!put_row(sheet, rows, spacing, rows->at[y]))
            return NULL;
    return sheet_end(sheet) ? sheet : NULL;
}

/* Fills the sheet again with the spaces round the picture, if they may be part of the maze. */
static Sheet *take_margin(Sheet *sheet, Rows *rows, const Spacing *spacing)
{
    const SheetRow *written = BUFFER_ITEMS(&sheet->rows, SheetRow);
    size_t width = (size_t)written->length + written->spaces, left = sheet->lost_columns;
    for (size_t y = 1; y < sheet->height; y++)
        if ((size_t)written[y].length + written[y].spaces != width)
            return sheet;
    Margin margin = captions_find_margin(rows, (left + width) * columns_a_tile(spacing));
    if (width <= sheet->width && !left && !margin.above && !margin.below)
        return sheet;
    OuterWall wall = sheet_outer_wall(sheet);
    if (wall == OUTER_WALL_RECTANGLE)
        return sheet;
    buffer_free(&sheet->symbols);
    captions_restore_margin(rows, margin, wall == OUTER_WALL_SHAPED);
    return fill_sheet(rows, spacing, width + (wall == OUTER_WALL_SHAPED ? left : 0));
}

/* With so few characters and blank floor, it may be chance that every second column is empty. */
static bool check_spacing(Sheet *sheet)
{
    enum { BEYOND_CHANCE = 8 };
    return sheet->symbols.size - sheet->counts[SYMBOL_BLANK] >= BEYOND_CHANCE ||
           !sheet->counts[SYMBOL_BLANK] ||
           reading_fail_with(sheet->reading, BUFFER_ITEMS(&sheet->rows, SheetRow)->where,
                             FACTS(ERROR_AMBIGUOUS_BODY, .reason = "margin_unclear"),
                             "Every second column is empty, and could be spacing or a corridor. "
                             "Write the floor as dots.");
}

bool recognize_text(Reading *reading UNUSED)
{
    return true;
}

bool read_text(Reading *reading)
{
    Rows *rows = captions_strip(reading);
    if (!rows)
        return false;
    labels_take_sides(rows);
    Spacing spacing;
    Fit fit = choose_spacing(rows, &spacing);
    if (fit.misfit)
        return reading_fail_with(
            reading, fit.misfit, FACTS(ERROR_INVALID_MAZE, .reason = "ragged"),
            "The other rows have two characters to a tile, but this one is out "
            "of step with them. A character may be missing, or too many.");
    labels_scale(reading, columns_a_tile(&spacing), 1);
    Sheet *sheet = fill_sheet(rows, &spacing, fit.width);
    sheet = sheet ? take_margin(sheet, rows, &spacing) : NULL;
    return sheet && (spacing.pitch != PITCH_SPACED || check_spacing(sheet)) &&
           sheet_to_tiles(sheet);
}
