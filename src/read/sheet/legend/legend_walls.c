/*
 * The first of these decides: the parameter `wall`; a legend in the body; for numbers, the
 * convention that 1 is wall; and for characters, the look of the picture.
 */
#include "read/sheet/legend/legend_walls.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/legend/legend_looks.h"
#include "read/sheet/legend/wall_list.h"

static void take_numbers(Legend *legend, Text list)
{
    for (double listed = 0, value = 0; list.size && wall_list_next_number(&list, &listed);)
        FOR_EACH_UNKNOWN (symbol, legend)
            if (sheet_value_of(legend->sheet, symbol, &value) && value == listed)
                legend->roles[symbol] = ROLE_WALL;
}

static bool take_from_query(Legend *legend, Text wall)
{
    const Sheet *sheet = legend->sheet;
    if (wall_list_has_numbers(sheet, wall))
        take_numbers(legend, wall);
    else
        FOR_EACH_UNKNOWN (symbol, legend)
            if (sheet->glyphs[symbol] && glyph_rank(sheet->glyphs[symbol], wall))
                legend->roles[symbol] = ROLE_WALL;
    if (!legend_has(legend, ROLE_WALL))
        task_warn(sheet->reading->task,
                  NOTICE("wall_unmatched", .parameter = "wall", .value = text_excerpt(wall).text),
                  "Nothing in the maze matches wall=%s, so it has no walls.",
                  text_excerpt(wall).text);
    return true;
}

/* Whether the zeros, not the ones, make the outer wall and every post of a maze of cells. */
static bool zeros_make_a_maze(const Legend *legend)
{
    enum { LEAST_SIDE = 5 };
    const Sheet *sheet = legend->sheet;
    size_t cells = (sheet->width / 2) * (sheet->height / 2);
    if (sheet->width % 2 == 0 || sheet->height % 2 == 0 ||
        MIN(sheet->width, sheet->height) < LEAST_SIDE || legend->on_border[1] > USUAL_DOORS ||
        sheet->symbols.size - sheet->counts[0] < 2 * cells - 1)
        return false;
    for (size_t y = 0; y < sheet->height; y++)
        for (size_t x = y % 2; x < sheet->width; x += 2)
            if ((sheet_at(sheet, y * sheet->width + x) == 0) == y % 2)
                return false;
    return true;
}

/* The sheet's only number, apart from markers, if spaces or letters make up the rest. */
static bool find_only_number(const Legend *legend, unsigned *number)
{
    size_t numbers = 0, others = 0;
    FOR_EACH_UNKNOWN (symbol, legend) {
        if (symbol >= SYMBOL_BLANK) {
            bool is_end = glyph_is_marker(legend->sheet->glyphs[symbol]);
            others += is_end && legend->sheet->counts[symbol] <= MOST_MARKERS
                          ? 0
                          : legend_typed(legend, symbol);
        } else if (symbol <= 1 || legend->sheet->counts[symbol] > 1) {
            *number = symbol;
            numbers++;
        }
    }
    return numbers == 1 && others > (*number == 0 ? MOST_MARKERS : 0);
}

static bool take_from_numbers(Legend *legend)
{
    const Sheet *sheet = legend->sheet;
    Reading *reading = sheet->reading;
    unsigned only = 1;
    if (find_only_number(legend, &only) && only != 1) {
        /* 0 is usually floor. To be wall it must fill the border, around spaces or joined floor. */
        bool spaces = legend_typed(legend, SYMBOL_BLANK) > 0;
        bool surrounds = 5 * (uint64_t)legend->on_border[0] >= 4 * (uint64_t)legend->border_length;
        if (only != 0 || (surrounds && (spaces || sheet_has_one_floor(sheet, 0)))) {
            legend->roles[only] = ROLE_WALL;
            return true;
        }
        if (spaces) {
            reading_fail_with(
                reading, sheet->first_uses[0][0],
                FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "wall", .reason = "zero_or_blank"),
                "The maze has zeros and blanks, and either could be wall. If the "
                "zeros are, say so with wall=0; if not, write 1 for each wall.");
            reading_offer_wall(reading, "0");
            return false;
        }
    }
    legend->roles[1] = ROLE_WALL;
    reading->other_wall = "0";
    if (sheet->one_is_wall || !zeros_make_a_maze(legend))
        return true;
    reading_fail_with(reading, sheet->first_uses[0][0],
                      FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "wall", .reason = "zero_or_one"),
                      "1 is usually wall, but here the zeros are laid out like the walls of a "
                      "maze. Say which is wall, with wall=0 or wall=1.");
    reading_offer_wall(reading, "0");
    reading_offer_wall(reading, "1");
    return false;
}

static bool take_as_usual(Legend *legend)
{
    return legend_is_numeric(legend->sheet) ? take_from_numbers(legend)
                                            : legend_judge_looks(legend);
}

/* A legend that names only the floor of a table leaves the other of 0 and 1 to be wall. */
static Role claimed_role(const Legend *legend, const Claims *claims, unsigned symbol)
{
    for (unsigned other = 0; other < SYMBOL_COUNT; other++)
        if (claims->roles[other] == ROLE_WALL)
            return claims->roles[symbol];
    bool implied = symbol <= 1 && !claims->roles[symbol] && legend->sheet->counts[symbol] &&
                   claims->roles[!symbol] == ROLE_FLOOR;
    return implied ? ROLE_WALL : claims->roles[symbol];
}

/*
 * Reads the walls both as the legend says and as usual. If the two agree, the usual reading is
 * kept, since it may have found kinds of wall that the legend leaves out. If not, the legend wins.
 */
static bool take_from_notes(Legend *legend, const Claims *claims)
{
    const Sheet *sheet = legend->sheet;
    Task *task = sheet->reading->task;
    Excerpt note = text_excerpt(claims->note);
    if (claims->contradictory) {
        reading_fail_with(sheet->reading, claims->note.data,
                          FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "wall",
                                .reason = "legend_contradicts", .value = note.text),
                          "The notes call one value both wall and floor, beginning with \"%s\". "
                          "Say which is wall with wall=.",
                          note.text);
        wall_list_offer_either(legend);
        return false;
    }
    Legend told = *legend;
    FOR_EACH_UNKNOWN (symbol, legend)
        if (claimed_role(legend, claims, symbol) == ROLE_WALL)
            told.roles[symbol] = ROLE_WALL;
    if (!legend_has(&told, ROLE_WALL) && claims->roles[1] != ROLE_FLOOR)
        return take_as_usual(legend);
    bool agrees = take_as_usual(legend);
    if (!agrees && !task_recover(task, ERROR_AMBIGUOUS_BODY))
        return false;
    for (unsigned symbol = 0; symbol < SYMBOL_COUNT; symbol++)
        if (claims->roles[symbol] == ROLE_FLOOR || told.roles[symbol])
            agrees &= (legend->roles[symbol] == ROLE_WALL) == (told.roles[symbol] == ROLE_WALL);
    if (agrees)
        return true;
    *legend = told;
    legend->follows_note = true;
    sheet->reading->other_wall = told.roles[0] ? "1" : NULL;
    task_warn(task,
              NOTICE("legend_followed", .parameter = "wall", .value = note.text,
                     .line = reading_line(sheet->reading, claims->note.data)),
              "The note \"%s\" was taken for a legend, and decided what is wall. If it is "
              "none, name the wall with wall=.",
              note.text);
    return true;
}

bool legend_choose_walls(Legend *legend, const Claims *claims)
{
    Reading *reading = legend->sheet->reading;
    if (reading->options->wall.size)
        return take_from_query(legend, reading->options->wall);
    if (claims->note.size)
        return take_from_notes(legend, claims);
    if (claims->doubtful.size && legend_is_numeric(legend->sheet))
        task_warn(reading->task,
                  NOTICE("legend_unclear", .parameter = "wall",
                         .value = text_excerpt(claims->doubtful).text,
                         .line = reading_line(reading, claims->doubtful.data)),
                  "The note \"%s\" may be a legend, but was not understood. If 0 is wall, say so "
                  "with wall=0.",
                  text_excerpt(claims->doubtful).text);
    return take_as_usual(legend);
}
