/*
 * A note is read as tokens of three kinds: values (0, '#', "ones"), meanings ("wall", "exit") and
 * filler ("is", "="). A value and a meaning with only filler between them, in either order, make a
 * claim. Any other word, or the end of a clause, drops whichever of the two was waiting.
 *
 * A title such as "Open 1" has the same form, so a claim is firm only if filler links its two
 * parts, or if the note makes another.
 */
#include "read/sheet/legend/claims.h"

#include "read/ends/noted_points.h"
#include "read/sheet/glyphs.h"

#define FILLER                                                                                     \
    "a an the is are s for as means mean represents represent representing denotes denote "        \
    "indicates indicate marks mark marked stands by with cell cells tile tiles square squares "    \
    "value you we can be t es est ist 是 为 表 示 代 通 は 은 는"
#define NEGATIONS "no not non cannot t"
#define THINGS "trap traps lava water fire pit hole enemy monster bomb mine door key portal mud"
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
    bool has_value, negated, is_linked;
    unsigned value; /* SYMBOL_COUNT for one that the sheet lacks */
    Role meaning;
    unsigned pairs;
    /* For telling whether a note that made no claim was still meant as a legend. */
    bool tells_walls;          /* it has a word for wall */
    bool has_bit, defines_bit; /* it has a 0 or a 1; one that is followed as in "1 = land" */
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
    double number = word_is_among(token, "ones"), other = 0;
    *value = SYMBOL_COUNT;
    if (word_is_among(token, "zero zeros zeroes ones") || value_parse(token, &number)) {
        for (unsigned symbol = sheet->next_symbol; symbol-- > 0;)
            if (symbol != SYMBOL_OTHER && sheet_value_of(sheet, symbol, &other) && other == number)
                *value = symbol;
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
    parser->has_value = parser->negated = parser->is_linked = false;
    parser->meaning = ROLE_UNKNOWN;
}

static void claim(NoteParser *parser)
{
    Claims *claims = parser->claims;
    Role role = parser->meaning;
    bool is_end = role >= ROLE_START, is_firm = parser->is_linked || parser->pairs > 0;
    parser->pairs += parser->value != SYMBOL_COUNT;
    if (parser->value == SYMBOL_COUNT || !parser->sheet->counts[parser->value] ||
        (is_end && noted_points_are_in(parser->note)))
        return;
    Role *claimed = &claims->roles[parser->value];
    if (!is_end && *claimed && *claimed < ROLE_START && *claimed != role) {
        claims->casts_doubt |= is_firm == claims->is_firm;
        if (!is_firm)
            return;
    }
    if (!*claimed || !is_end)
        *claimed = role;
    if (!is_end && (!claims->note.size || is_firm > claims->is_firm))
        claims->note = parser->note;
    claims->is_firm |= is_firm && !is_end;
}

static void take_meaning_or_value(NoteParser *parser, Text token, Text after)
{
    Role meaning = word_role(token);
    unsigned value = 0;
    if (meaning) {
        parser->tells_walls |= meaning == ROLE_WALL;
        bool flips = parser->negated && meaning < ROLE_START;
        /* The second word of "open path" or "dead end" adds nothing. */
        if (word_role(parser->before) != ROLE_WALL && word_role(parser->before) != ROLE_FLOOR)
            parser->meaning = !flips ? meaning : meaning == ROLE_WALL ? ROLE_FLOOR : ROLE_WALL;
    } else if (to_value(parser, token, after, &value)) {
        parser->has_value = true;
        parser->value = value;
        parser->has_bit |= value <= 1;
        parser->defines_bit |= value <= 1 && begins_definition(after);
    } else if (parser->has_value && parser->value < SYMBOL_COUNT && word_is_among(token, THINGS)) {
        parser->claims->is_thing[parser->value] = true;
        forget_pair(parser);
    } else if (word_is_among(token, NEGATIONS)) {
        parser->negated = true;
    } else if (word_is_among(token, ", ; . ， 、") ||
               (glyph_is_letter(glyph_next(&(Text){token.data, token.size})) &&
                !word_is_among(token, FILLER))) {
        forget_pair(parser);
    } else {
        parser->is_linked |= (parser->has_value || parser->meaning) && !text_equals(token, "#");
    }
    if (parser->has_value && parser->meaning) {
        claim(parser);
        forget_pair(parser);
    }
}

/* A program explains its values only in comments, and a file's name does not at all. */
static Text without_code(Text note)
{
    Text code = note, comment = TEXT("");
    static const char *const openers[] = {"//", "/*", "# "};
    for (size_t i = 0; i < COUNT_OF(openers) && !comment.size; i++)
        if (!text_cut(note, text_of(openers[i]), &code, &comment))
            comment.size = 0;
    bool is_name = !memchr(note.data, ' ', note.size) &&
                   (memchr(note.data, '.', note.size) || memchr(note.data, '_', note.size));
    static const char *const signs_of_code[] = {"==",  "!=",     "] =",     "]=",      "= [",
                                                "= {", "= True", "= False", "return ", "for ("};
    code = text_trim(code);
    bool is_code =
        code.size && code.data[code.size - 1] == ';' && !text_contains(code, TEXT("WALL"));
    for (size_t i = 0; i < COUNT_OF(signs_of_code); i++)
        is_code |= text_contains(code, text_of(signs_of_code[i]));
    return is_name || is_code ? comment : note;
}

static void read_note(const Sheet *sheet, Text note, Claims *claims)
{
    NoteParser parser = {.sheet = sheet, .claims = claims, .note = note, .before = TEXT("")};
    parser.pairs = text_starts_with(note, TEXT("#define"));
    for (Text rest = without_code(note); (rest = text_trim(rest)).size;) {
        /* In wall-1 the dash is a link; in wall = -1 it is a sign. */
        bool joined = parser.before.size && rest.data == parser.before.data + parser.before.size &&
                      is_letter(rest.data[-1]);
        Text token = take_token(&rest, !joined);
        take_meaning_or_value(&parser, token, rest);
        parser.before = token;
    }
    claims->casts_doubt |=
        !parser.pairs && (parser.defines_bit || (parser.tells_walls && parser.has_bit));
}

void claims_read(const Sheet *sheet, Claims *claims)
{
    const Buffer *notes = &sheet->reading->notes;
    *claims = (Claims){0};
    for (size_t i = 0; i < BUFFER_COUNT(notes, Text) && task_continue(sheet->reading->task); i++)
        read_note(sheet, BUFFER_ITEMS(notes, Text)[i], claims);
}
