#include "read/formats/route_words.h"

#include "grid/moves.h"
#include "read/formats/tokens_reader.h"
#include "read/sheet/words.h"

/* No answer repeats a move more often, and a larger count would only fill the memory. */
#define MOST_REPEATS 100000

typedef struct {
    const Grid *grid;
    Text whole, rest;
    const char *ascii_arrows_end; /* up to here, ^v<> are arrows */
    uint32_t next_index;
    bool has_inline_list;
    RouteWord last;
} Splitter;

bool route_word_is(const RouteWord *word, const char *list)
{
    return word_is_among(word->text, list);
}

/* The direction of an arrow, or NULL for any other character. */
static const char *arrow_of(uint32_t character)
{
    static const char *const arrows[][2] = {
        {"^↑⬆⇑⇧🡑", "N"},
        {"v↓⬇⇓⇩🡓", "S"},
        {"<←⬅⇐⇦🡐", "W"},
        {">→➡⮕⇒⇨🡒⟶➔➜", "E"},
        {"↗⬈", "NE"},
        {"↘⬊", "SE"},
        {"↙⬋", "SW"},
        {"↖⬉", "NW"},
    };
    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        for (Text forms = text_of(arrows[i][0]); forms.size;)
            if (text_next_char(&forms) == character)
                return arrows[i][1];
    return NULL;
}

/* Beyond ASCII, all is a letter but punctuation, symbols, variation selectors and emoji. */
static bool is_in_word(uint32_t character)
{
    static const uint32_t others[][2] = {{0xA0, 0xBF},      {0xD7, 0xD7},     {0x2000, 0x206F},
                                         {0x2190, 0x2BFF},  {0x3000, 0x303F}, {0xFE00, 0xFF1F},
                                         {0x1F000, 0x1FAFF}};
    for (size_t i = 0; i < COUNT_OF(others) && character >= 0x80; i++)
        if (character >= others[i][0] && character <= others[i][1])
            return false;
    return character >= 0x80 || is_letter((char)character);
}

/* An apostrophe is part of a word, or "it's" would end in a move. */
static Text leading_word(Text text)
{
    Text rest = text;
    for (Text after = rest; after.size; rest = after) {
        uint32_t character = text_next_char(&after);
        bool is_apostrophe = (character == '\'' || character == 0x2019) && rest.data > text.data &&
                             after.size && is_letter(after.data[0]);
        if (!is_in_word(character) && !is_apostrophe)
            break;
    }
    return (Text){text.data, (size_t)(rest.data - text.data)};
}

/* They are arrows only if the line has nothing else from here on. A lone > begins a quotation. */
static void look_for_ascii_arrows(Splitter *self)
{
    const char *at = self->rest.data, *end = at + self->rest.size;
    size_t count = 0;
    for (; at < end && *at && strchr("^v<> ,.\"'[]`*\t", *at); at++)
        count += strchr("^v<>", *at) != NULL;
    bool is_quotation = count == 1 && text_starts_with(self->rest, TEXT(">")) &&
                        self->last.text.size && self->last.kind != WORD_ARROW;
    if ((at == end || is_line_break(*at)) && !is_quotation)
        self->ascii_arrows_end = at;
}

static bool at_arrow(const Splitter *self, uint32_t character)
{
    return (character >= 0x80 || self->rest.data < self->ascii_arrows_end) && arrow_of(character);
}

/* The direction of one of LaTeX's arrows, or NULL. */
static const char *arrow_named(Text command)
{
    static const char *const arrows[][2] = {
        {"uparrow", "N"}, {"downarrow", "S"}, {"leftarrow", "W"}, {"rightarrow to", "E"}};
    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        if (route_word_is(&(RouteWord){command}, arrows[i][0]))
            return arrows[i][1];
    return NULL;
}

static unsigned meaning_of(uint32_t punctuation, unsigned before)
{
    switch (punctuation) {
    case ',':
    case ';':
        return AFTER_COMMA;
    case '.':
    case '!':
    case '?':
        return AFTER_STOP;
    case ':':
    case 0xFF1A:
        return AFTER_COLON;
    case '=':
        return AFTER_EQUALS;
    case '(':
        return AFTER_PARENTHESIS;
    case '\n':
        return before & AFTER_LINE ? AFTER_BLANK_LINE : AFTER_LINE;
    default:
        return 0;
    }
}

/* Goes to the next word. LaTeX's commands count as punctuation, but for its arrows and \boxed. */
static unsigned skip_punctuation(Splitter *self)
{
    unsigned after = self->rest.data == self->whole.data ? AFTER_LINE : 0;
    while (self->rest.size) {
        Text next = self->rest, point = self->rest;
        uint32_t character = text_next_char(&next);
        Text command = character == '\\' ? leading_word(next) : (Text){0};
        if (at_arrow(self, character) || is_in_word(character) || is_digit(self->rest.data[0]) ||
            tokens_take_point(&point, &(Point){0}) || arrow_named(command))
            break;
        bool is_bullet = (character == '-' || character == '*' || character == 0x2022) &&
                         after & AFTER_LINE && text_starts_with(next, TEXT(" "));
        after |= AFTER_ANYTHING | meaning_of(character, after) | (is_bullet ? AFTER_BULLET : 0U);
        self->rest = text_from(next, text_equals(command, "boxed") ? 0 : command.size);
        if (character == '\n' || character == ':')
            look_for_ascii_arrows(self);
    }
    return after;
}

/* "2." is an index at the start of a line, and "Step 2" if it is the next. Else it is a count. */
static void take_number(Splitter *self, RouteWord *word)
{
    uint64_t number = 0;
    text_take_number(&self->rest, &number);
    bool has_mark = self->rest.size && self->rest.data[0] && strchr(".):", self->rest.data[0]);
    bool is_next = number == self->next_index, begins_line = word->after & AFTER_LINE;
    bool is_step = is_next && route_word_is(&self->last, "step move") &&
                   (has_mark || route_word_is(&self->last, "step")) &&
                   self->last.after & (AFTER_LINE | AFTER_COMMA | AFTER_STOP);
    bool is_inline = is_next && has_mark && self->rest.size > 2 &&
                     !is_line_break(self->rest.data[1]) &&
                     (number == 1 ? word->after & AFTER_COLON : self->has_inline_list);
    word->value = (uint32_t)MIN(number, MOST_REPEATS + 1);
    word->kind = number && number <= MOST_REPEATS ? WORD_NUMBER : WORD_OTHER;
    bool heads_row = is_next && text_starts_with(self->rest, TEXT(" |"));
    if (((has_mark || heads_row) && begins_line) || is_step || is_inline) {
        word->kind = WORD_INDEX;
        self->next_index = word->value + 1;
        self->has_inline_list = number == 1 || is_inline;
        self->rest = text_from(self->rest, has_mark);
    }
}

/*
 * Joins what is one move, as north-east and outward2 are. In a longer chain, such as
 * east-south-east, the hyphens part the moves.
 */
static Text with_second_half(const Splitter *self, Text word)
{
    Text after = text_from(self->rest, word.size);
    if (after.size && is_digit(after.data[0])) {
        /* The x of Rx3 means "times". */
        if (word.size > 1 && word.data[word.size - 1] == 'x')
            return (Text){word.data, word.size - 1};
        Text numbered = {word.data, word.size + 1};
        return moves_named(self->grid, numbered) >= 0 ? numbered : word;
    }
    if (!after.size || (after.data[0] != '-' && after.data[0] != '_'))
        return word;
    char hyphen = after.data[0];
    Text both = {word.data, word.size + 1 + leading_word(text_from(after, 1)).size};
    after = text_from(self->rest, both.size);
    bool follows_a_move =
        word.data - self->whole.data > 1 && word.data[-1] == hyphen && is_letter(word.data[-2]);
    bool precedes_a_move = after.size > 1 && after.data[0] == hyphen && is_letter(after.data[1]);
    return follows_a_move || precedes_a_move || moves_named(self->grid, both) < 0 ? word : both;
}

/* SPELT_ANYHOW unless all its letters are moves from one set. That tells "Sure" from a route. */
static Spelling spelling_of_letters(const Grid *grid, Text word)
{
    static const char *const sets[] = {[SPELT_NESW] = "nesw", [SPELT_UDLR] = "udlr"};
    Spelling spelling = strchr(sets[SPELT_NESW], to_lower(word.data[0])) ? SPELT_NESW : SPELT_UDLR;
    for (size_t i = 0; i < word.size; i++)
        if (!strchr(sets[spelling], to_lower(word.data[i])))
            return SPELT_ANYHOW;
    for (const char *letter = sets[spelling]; *letter; letter++)
        if (moves_named(grid, (Text){letter, 1}) < 0 &&
            (memchr(word.data, *letter, word.size) ||
             memchr(word.data, *letter - ('a' - 'A'), word.size)))
            return SPELT_ANYHOW;
    return spelling;
}

static bool is_times_sign(const Splitter *self, const RouteWord *word)
{
    Text after = text_trim((Text){self->rest.data, MIN(self->rest.size, 2)});
    return route_word_is(word, "x") &&
           (self->last.kind == WORD_NUMBER || (after.size && is_digit(after.data[0])));
}

static void take_letters(Splitter *self, RouteWord *word)
{
    const Grid *grid = self->grid;
    word->text = with_second_half(self, leading_word(self->rest));
    self->rest = text_from(self->rest, word->text.size);
    int move = moves_named(grid, word->text);
    word->spelling = (uint8_t)spelling_of_letters(grid, word->text);
    /* SE is one move wherever there are diagonals. */
    if (move >= 0 &&
        (word->text.size == 1 || !word->spelling || grid->direction_count == MAX_DIRECTIONS)) {
        word->kind = WORD_MOVE;
        word->value = (uint32_t)move;
        if (route_word_is(word, "up down left right north east south west"))
            word->spelling = SPELT_IN_FULL;
    } else if (word->spelling) {
        word->kind = WORD_LETTERS;
    } else if (is_times_sign(self, word) ||
               route_word_is(word, "time times step steps move moves cell cells tile tiles "
                                   "square squares space spaces")) {
        word->kind = WORD_FILLER;
    }
}

static void take_arrow(Splitter *self, RouteWord *word)
{
    uint32_t character = text_next_char(&self->rest);
    Text command = character == '\\' ? leading_word(self->rest) : (Text){0};
    self->rest = text_from(self->rest, command.size);
    const char *name = command.size ? arrow_named(command) : arrow_of(character);
    int move = moves_named(self->grid, text_of(name));
    word->kind = move < 0 ? WORD_OTHER : WORD_ARROW;
    word->value = (uint32_t)move;
    /* Where east is no move, as among rings, its arrow can only part the others. */
    if (move < 0 && text_equals(text_of(name), "E"))
        word->kind = WORD_FILLER;
}

bool route_words_split(const Grid *grid, Text text, Buffer *words)
{
    Splitter self = {grid, text, text, text.data, 1, .last.text = TEXT("")};
    look_for_ascii_arrows(&self);
    for (size_t count = 0; !task_interrupted(words->task, 16 * count + 15); count++) {
        RouteWord word = {.after = (uint16_t)skip_punctuation(&self), .kind = WORD_OTHER};
        Text next = word.text = self.rest;
        if (!next.size)
            break;
        uint32_t character = text_next_char(&next);
        if (character == '\\' || at_arrow(&self, character))
            take_arrow(&self, &word);
        else if (is_digit(self.rest.data[0]))
            take_number(&self, &word);
        else if (tokens_take_point(&self.rest, &(Point){0}))
            word.kind = WORD_POINT;
        else
            take_letters(&self, &word);
        word.text.size = (size_t)(self.rest.data - word.text.data);
        if (word.after & AFTER_PARENTHESIS && text_starts_with(self.rest, TEXT(")")))
            word.after |= ALONE_IN_PARENTHESES;
        if (!buffer_append(words, &word, sizeof word))
            break;
        self.last = word;
    }
    return task_ok(words->task);
}
