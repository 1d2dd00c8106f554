/*
 * A note is read as tokens of three kinds: values (0, '#', "ones"), meanings ("wall", "exit") and
 * filler ("is", "="). A value and a meaning with only filler between them, in either order, make a
 * claim. Any other word, or the end of a clause, drops whichever of the two was waiting.
 */
#include "read/sheet/legend/legend_notes.h"

#include "read/sheet/glyphs.h"
#include "read/sheet/notes.h"
#include "read/sheet/words.h"

static const char *const meanings[] = {
    [ROLE_WALL] = "wall walls invalid forbidden blocked block blocks blocking obstacle obstacles "
                  "barrier barriers solid "
                  "closed occupied impassable unwalkable rock hedge dead mur murs muro muros pared "
                  "parede wand mauer стена 墙 障 壁 벽",
    [ROLE_FLOOR] =
        "open floor valid allowed free path pathway passage passages passable walkable traversable "
        "empty road way corridor corridors space spaces clear unblocked safe pass walk "
        "move go libre livre frei weg camino caminho chemin проход 路 空 道 길",
    [ROLE_START] = "start starting entrance entry source origin player",
    [ROLE_GOAL] = "goal end ending exit finish target destination",
};

#define FILLER                                                                                     \
    "a an the is are s for as means mean represents represent representing denotes denote "        \
    "indicates indicate marks mark marked stands by with cell cells tile tiles square squares "    \
    "value you we can be t es est ist 是 为 表 示 代 通 は 은 는"
#define NEGATIONS "no not non cannot t"
/* A number after one of these, as in "Maze 1", is not a value. */
#define TITLES "maze level map test example case grid row puzzle problem stage room day part figure"

/* Chinese and Japanese leave no spaces, so there each character is taken for a word. */
static bool joins_a_word(uint32_t glyph)
{
    enum { FIRST_KANA = 0x3040, FIRST_HANGUL = 0xAC00 };
    return glyph_is_letter(glyph) && (glyph < FIRST_KANA || glyph >= FIRST_HANGUL);
}

/* A word, a number, or one other character. */
static Text take_token(Text *rest, bool may_be_signed)
{
    Text token = *rest;
    uint32_t first = glyph_next(rest);
    bool number = is_digit(token.data[0]) ||
                  (first == '-' && may_be_signed && rest->size && is_digit(rest->data[0]));
    for (Text ahead = *rest; ahead.size; *rest = ahead) {
        bool digit = is_digit(ahead.data[0]);
        uint32_t glyph = glyph_next(&ahead);
        if (number ? !digit : !joins_a_word(first) || !joins_a_word(glyph))
            break;
    }
    token.size -= rest->size;
    return token;
}

typedef struct {
    const Sheet *sheet;
    Claims *claims;
    Text note;
    Text before; /* the last token */
    bool has_value, negated;
    unsigned value; /* SYMBOL_COUNT for one that the sheet lacks */
    Role meaning;
    /* For telling whether a note that made no claim was still meant as a legend. */
    bool tells_walls;          /* it has a word for wall */
    bool has_bit, defines_bit; /* it has a 0 or a 1; one that is followed as in "1 = land" */
    bool paired, gave_end;     /* it called a value wall or floor; it called 0 or 1 an end */
} NoteParser;

/* A character is a value only if it is quoted or equated: it may as well be punctuation. */
static bool is_sign(const NoteParser *parser, Text token, Text after)
{
    bool quoted =
        word_is_among(parser->before, "' \" `") && text_starts_with(after, parser->before);
    after = text_trim(after);
    bool equated = text_starts_with(after, TEXT("=")) || text_starts_with(after, TEXT(":")) ||
                   text_starts_with(after, TEXT("- ")) || text_starts_with(after, TEXT("is ")) ||
                   text_starts_with(after, TEXT("marks ")) ||
                   (parser->meaning && word_is_among(parser->before, "= : is"));
    return glyph_count(token) == 1 &&
           (quoted ||
            (equated && !word_is_among(token, "= : ' \" ` ( ) [ ]") && !text_equals(token, "a")));
}

static bool to_value(const NoteParser *parser, Text token, Text after, unsigned *value)
{
    const Sheet *sheet = parser->sheet;
    Symbol number = 0;
    if (word_is_among(token, "zero zeros zeroes ones")) {
        *value = word_is_among(token, "ones");
    } else if (sheet_number_symbol(token, &number)) {
        *value = number;
    } else if (is_digit(token.data[token.size - 1])) {
        *value = SYMBOL_COUNT;
    } else if (is_sign(parser, token, after)) {
        uint32_t glyph = glyph_next(&token);
        for (*value = FIRST_GLYPH; *value < SYMBOL_COUNT && sheet->glyphs[*value] != glyph;)
            ++*value;
    } else {
        return false;
    }
    return !word_is_among(parser->before, TITLES);
}

/* As after the 1 of "1 = land". */
static bool begins_definition(Text after)
{
    after = text_trim(after);
    Text link = after.size ? take_token(&after, false) : after;
    after = text_trim(after);
    return word_is_among(link, "= : - is means represents for") && after.size &&
           is_letter(after.data[0]);
}

static void forget_pair(NoteParser *parser)
{
    parser->has_value = parser->negated = false;
    parser->meaning = ROLE_UNKNOWN;
}

static void claim(NoteParser *parser)
{
    Claims *claims = parser->claims;
    Role role = parser->meaning;
    bool is_end = role >= ROLE_START;
    parser->gave_end |= is_end && parser->value <= 1;
    parser->paired |= !is_end && parser->value != SYMBOL_COUNT;
    if (parser->value == SYMBOL_COUNT || !parser->sheet->counts[parser->value] ||
        (is_end && notes_name_a_point(parser->note)))
        return;
    Role *claimed = &claims->roles[parser->value];
    claims->contradictory |= *claimed && (*claimed == ROLE_WALL) != (role == ROLE_WALL) &&
                             !is_end && *claimed < ROLE_START;
    if (!*claimed || !is_end)
        *claimed = role;
    if (!is_end && !claims->note.size)
        claims->note = parser->note;
}

static void take_meaning_or_value(NoteParser *parser, Text token, Text after)
{
    Role meaning = ROLE_UNKNOWN;
    for (Role role = ROLE_WALL; role <= ROLE_GOAL; role++)
        meaning = word_is_among(token, meanings[role]) ? role : meaning;
    unsigned value = 0;
    if (meaning) {
        parser->tells_walls |= meaning == ROLE_WALL;
        bool flips = parser->negated && meaning < ROLE_START;
        /* The second word of "open path" or "dead end" adds nothing. */
        if (!word_is_among(parser->before, meanings[ROLE_WALL]) &&
            !word_is_among(parser->before, meanings[ROLE_FLOOR]))
            parser->meaning = !flips ? meaning : meaning == ROLE_WALL ? ROLE_FLOOR : ROLE_WALL;
    } else if (to_value(parser, token, after, &value)) {
        parser->has_value = true;
        parser->value = value;
        parser->has_bit |= value <= 1;
        parser->defines_bit |= value <= 1 && begins_definition(after);
    } else if (word_is_among(token, NEGATIONS)) {
        parser->negated = true;
    } else if (word_is_among(token, ", ; . ， 、") ||
               (glyph_is_letter(glyph_next(&(Text){token.data, token.size})) &&
                !word_is_among(token, FILLER))) {
        forget_pair(parser);
    }
    if (parser->has_value && parser->meaning) {
        claim(parser);
        forget_pair(parser);
    }
}

static void read_note(const Sheet *sheet, Text note, Claims *claims)
{
    NoteParser parser = {.sheet = sheet, .claims = claims, .note = note, .before = TEXT("")};
    for (Text rest = note; (rest = text_trim(rest)).size;) {
        /* In wall-1 the dash is a link; in wall = -1 it is a sign. */
        bool joined = parser.before.size && rest.data == parser.before.data + parser.before.size &&
                      is_letter(rest.data[-1]);
        Text token = take_token(&rest, !joined);
        take_meaning_or_value(&parser, token, rest);
        parser.before = token;
    }
    bool explains = parser.defines_bit || (parser.tells_walls && parser.has_bit);
    if (explains && !parser.paired && !parser.gave_end && !claims->doubtful.size)
        claims->doubtful = note;
}

void legend_read_notes(const Sheet *sheet, Claims *claims)
{
    const Buffer *notes = &sheet->reading->notes;
    *claims = (Claims){0};
    for (size_t i = 0; i < BUFFER_COUNT(notes, Text) && task_continue(sheet->reading->task); i++)
        read_note(sheet, BUFFER_ITEMS(notes, Text)[i], claims);
}
