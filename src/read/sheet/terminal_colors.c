/*
 * The body is played twice through a small model of a terminal, which gives each character with the
 * colour that it is seen in. The first time counts how the colours are used, and finds what the
 * outer wall looks like. The second writes plain text, with letters and spaces for what only colour
 * said.
 */
#include "read/sheet/terminal_colors.h"

#include "read/sheet/glyphs.h"

#define ESCAPE '\x1B'
#define BLOCK U'█'

/* A terminal's eight colours have a bit each for red, green and blue. */
enum { RED = 1, GREEN = 2, BLUE = 4, WHITE = 7, PLAIN = 8, COLOR_COUNT };

typedef struct {
    Text rest;
    unsigned foreground, background;
    bool reversed;
} Terminal;

/* A character as it is seen: a space on a coloured background is a block of that colour. */
typedef struct {
    Text bytes;
    uint32_t glyph;
    unsigned color;
} SeenGlyph;

/* Takes one code and the separator after it. An empty code is 0. */
static unsigned take_number(Text *codes)
{
    uint64_t number = 0;
    text_take_number(codes, &number);
    *codes = text_from(*codes, MIN(codes->size, 1));
    return (unsigned)MIN(number, UINT8_MAX);
}

static unsigned nearest_color(unsigned red, unsigned green, unsigned blue)
{
    unsigned most = MAX(red, MAX(green, blue));
    if (most < 96)
        return 0;
    return (5 * red > 3 * most ? RED : 0) | (5 * green > 3 * most ? GREEN : 0) |
           (5 * blue > 3 * most ? BLUE : 0);
}

/* What follows 38 or 48: either 2 and three levels, or 5 and a place in the palette of 256. */
static unsigned take_extended_color(Text *codes)
{
    enum { TRUE_COLOR = 2, CUBE = 16, GRAYS = 232, LIGHT_GRAYS = 244, LEVEL = 51 };
    bool levels = take_number(codes) == TRUE_COLOR;
    unsigned first = take_number(codes);
    if (levels) {
        unsigned green = take_number(codes);
        return nearest_color(first, green, take_number(codes));
    }
    if (first < CUBE || first >= GRAYS)
        return first < CUBE ? first % 8 : first >= LIGHT_GRAYS ? WHITE : 0;
    first -= CUBE;
    return nearest_color(first / 36 * LEVEL, first / 6 % 6 * LEVEL, first % 6 * LEVEL);
}

/*
 * Applies the codes of one ESC [ ... m: 30 to 39 and 90 to 97 set the foreground, ten more the
 * background, and 7 swaps them.
 */
static void select_colors(Terminal *terminal, Text codes)
{
    do {
        unsigned code = take_number(&codes), tens = code / 10, units = code % 10;
        bool foreground = tens == 3 || tens == 9, background = tens == 4 || tens == 10;
        if (code == 0)
            *terminal = (Terminal){terminal->rest, PLAIN, PLAIN, false};
        else if (code == 7 || code == 27)
            terminal->reversed = code == 7;
        else if (foreground || background)
            *(foreground ? &terminal->foreground : &terminal->background) =
                units == 8 ? take_extended_color(&codes) : MIN(units, PLAIN);
    } while (codes.size);
}

/* The length of an escape, which a log or cat -v may have spelled out; 0 if there is none. */
static size_t escape_length(Text rest)
{
    if (!rest.size || (rest.data[0] != '^' && rest.data[0] != '\\'))
        return rest.size && rest.data[0] == ESCAPE;
    static const char *const spellings[] = {"^[[", "\\033[", "\\x1b[", "\\e["};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        size_t size = strlen(spellings[i]);
        if (text_starts_with(rest, text_of(spellings[i])) && size < rest.size &&
            (is_digit(rest.data[size]) || rest.data[size] == 'm'))
            return size - 1;
    }
    return 0;
}

static bool has_escapes(Text body)
{
    enum { NEAR_THE_TOP = 4096 };
    Text head = {body.data, MIN(body.size, NEAR_THE_TOP)};
    bool may_spell_one = text_contains(head, TEXT("^")) || text_contains(head, TEXT("\\"));
    for (size_t i = 0; may_spell_one && i < head.size; i++)
        if (escape_length(text_from(body, i)))
            return true;
    return memchr(body.data, ESCAPE, body.size);
}

/* ECMA-48: a bracket and parameters, or intermediate bytes, and then one final byte. */
static void take_escape(Terminal *terminal)
{
    Text rest = text_from(terminal->rest, escape_length(terminal->rest));
    bool control = text_starts_with(rest, TEXT("["));
    size_t end = control;
    while (end < rest.size && rest.data[end] >= ' ' && rest.data[end] < (control ? '@' : '0'))
        end++;
    bool whole = end < rest.size && !is_line_break(rest.data[end]);
    terminal->rest = text_from(rest, end + whole);
    if (control && whole && rest.data[end] == 'm')
        select_colors(terminal, (Text){rest.data + 1, end - 1});
}

static bool next_seen(Terminal *terminal, SeenGlyph *seen)
{
    while (escape_length(terminal->rest))
        take_escape(terminal);
    if (!terminal->rest.size)
        return false;
    const char *first = terminal->rest.data;
    uint32_t glyph = glyph_next(&terminal->rest);
    unsigned foreground = terminal->reversed ? terminal->background : terminal->foreground;
    unsigned background = terminal->reversed ? terminal->foreground : terminal->background;
    bool block = glyph == ' ' && (background != PLAIN || terminal->reversed);
    bool shows_background = block || (glyph != BLOCK && (background == RED || background == GREEN));
    *seen = (SeenGlyph){{first, (size_t)(terminal->rest.data - first)},
                        block ? BLOCK : glyph,
                        shows_background ? background : foreground};
    return true;
}

typedef struct {
    SeenGlyph wall;             /* what nearly every line begins with; no glyph if they differ */
    size_t places[COLOR_COUNT]; /* unbroken runs of characters in a colour */
    size_t characters[COLOR_COUNT];
    bool lettered[COLOR_COUNT]; /* a marker's letter has that colour */
    bool has_start, has_goal;   /* as letters that stand alone */
} ColorUse;

static bool looks_alike(SeenGlyph a, SeenGlyph b)
{
    return a.glyph == b.glyph && a.color == b.color;
}

static void find_wall(const Reading *reading, ColorUse *use)
{
    enum { MOST_LINES = 64 };
    Terminal terminal = {reading->body, PLAIN, PLAIN, false};
    SeenGlyph firsts[MOST_LINES], seen;
    size_t lines = 0, step = 0;
    for (bool begun = false; lines < MOST_LINES && next_seen(&terminal, &seen) &&
                             !task_interrupted(reading->task, step++);) {
        if (!begun && seen.glyph > ' ')
            firsts[lines++] = seen;
        begun = !is_line_break(seen.bytes.data[0]) && (begun || seen.glyph > ' ');
    }
    size_t alike = 0;
    for (size_t i = 0; i < lines; i++)
        alike += looks_alike(firsts[i], firsts[lines / 2]);
    if (3 * alike >= 2 * lines && lines && firsts[lines / 2].glyph != '1' &&
        glyph_rank(firsts[lines / 2].glyph, TEXT(WALL_GLYPHS)))
        use->wall = firsts[lines / 2];
}

static ColorUse count_colors(const Reading *reading)
{
    ColorUse use = {0};
    find_wall(reading, &use);
    Terminal terminal = {reading->body, PLAIN, PLAIN, false};
    SeenGlyph before = {.color = PLAIN}, seen;
    bool in_word = false;
    for (size_t step = 0; next_seen(&terminal, &seen) && !task_interrupted(reading->task, step);
         step++, before = seen) {
        bool letter = glyph_is_letter(seen.glyph), after_letter = glyph_is_letter(before.glyph);
        if (after_letter && !letter && !in_word) {
            use.has_start |= before.glyph == 'S';
            use.has_goal |= before.glyph == 'G' || before.glyph == 'E';
        }
        in_word = letter && after_letter;
        if (seen.glyph <= ' ')
            continue;
        use.places[seen.color] += seen.color != before.color || before.glyph <= ' ';
        use.characters[seen.color]++;
        use.lettered[seen.color] |= glyph_is_marker(seen.glyph);
    }
    return use;
}

/* Green is the start and red the goal, if one small place has that colour and no letter says so. */
static bool marks_an_end(const ColorUse *use, unsigned color)
{
    enum { WIDEST_CELL = 3 };
    return (color == GREEN ? !use->has_start : color == RED && !use->has_goal) &&
           use->places[color] == 1 && use->characters[color] <= WIDEST_CELL &&
           !use->lettered[color];
}

bool colors_remove(Reading *reading)
{
    if (!has_escapes(reading->body))
        return true;
    ColorUse use = count_colors(reading);
    Terminal terminal = {reading->body, PLAIN, PLAIN, false};
    Buffer plain = reading_begin_copy(reading, reading->body.data);
    bool marked[COLOR_COUNT] = {false}, repainted = false;
    SeenGlyph seen;
    for (size_t step = 0; next_seen(&terminal, &seen); step++) {
        if (task_interrupted(reading->task, step))
            return false;
        if (seen.glyph > ' ' && marks_an_end(&use, seen.color)) {
            buffer_put(&plain, marked[seen.color] ? " " : seen.color == GREEN ? "S" : "G");
            marked[seen.color] = true;
        } else if (seen.glyph == use.wall.glyph && seen.color != use.wall.color) {
            repainted |= seen.bytes.data[0] != ' ';
            buffer_put(&plain, " ");
        } else if (seen.glyph == BLOCK && use.wall.glyph == BLOCK) {
            buffer_put(&plain, "█");
        } else {
            buffer_append(&plain, seen.bytes.data, seen.bytes.size);
        }
    }
    if (repainted)
        task_warn(reading->task,
                  NOTICE("color_as_floor", .value = glyph_excerpt(use.wall.glyph).text),
                  "Where '%s' is not in the outer wall's colour, it was taken for "
                  "floor.",
                  glyph_excerpt(use.wall.glyph).text);
    return reading_use_copy(reading, &plain);
}
