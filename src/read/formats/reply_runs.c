/*
 * A run ends at the first word that has no place in a route. It goes on into the next sentence or
 * line only if all of that could be part of it too.
 *
 * A *step* is a sentence that is an item of a list, or begins with a word such as "then". If its
 * moves stand together, whatever else it says is taken for filler, as in "2. Go down past the
 * wall".
 */
#include "read/formats/reply_runs.h"

#define SEQUENCE_WORDS "first then next finally lastly"

/* In the `after` of a sentence's first word, beside the bits of route_words.h. */
enum { BEGINS_ITEM = 0x1000, BEGINS_WHOLE_SENTENCE = 0x2000 };

static bool is_move(const RouteWord *word)
{
    return route_word_names_moves(word) || word->kind == WORD_ARROW;
}

static bool has_small_letters(const RouteWord *word)
{
    bool is_letters = word->spelling == SPELT_NESW || word->spelling == SPELT_UDLR;
    for (size_t i = 0; is_letters && i < word->text.size; i++)
        if (word->text.data[i] >= 'a')
            return true;
    return false;
}

/* `next` is NULL at the end. */
static void read_as_prose(RouteWord *word, RouteWord *next)
{
    static const char *const numbers[] = {"one once", "two twice", "three thrice", "four", "five",
                                          "six",      "seven",     "eight",        "nine", "ten"};
    bool leads_into_prose =
        next && next->after == AFTER_ANYTHING && next->spelling != word->spelling;
    /* "R = right" explains, and the "we" of "we go" is a word. */
    if (next && is_move(word) && next->after & AFTER_EQUALS)
        word->kind = next->kind = WORD_OTHER;
    else if (word->kind == WORD_LETTERS && has_small_letters(word) &&
             (word->text.data[0] < 'a' || leads_into_prose))
        word->kind = WORD_OTHER;
    if (next && route_word_is(next, "s") && route_word_is(word, "at from"))
        next->kind = WORD_FILLER;
    if (word->kind != WORD_OTHER)
        return;
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (route_word_is(word, numbers[i])) {
            word->kind = WORD_NUMBER;
            word->value = (uint32_t)i + 1;
        }
    }
    if (route_word_is(word,
                      SEQUENCE_WORDS " and go head walk again more to by at the start goal g"))
        word->kind = WORD_FILLER;
    if (route_word_is(word, "then and"))
        word->after |= AFTER_COMMA;
}

/* If the moves of a step stand together, makes all else in it filler. */
static void keep_only_moves(RouteWord *first, RouteWord *end)
{
    RouteWord *from = first;
    while (from < end && !is_move(from))
        from++;
    RouteWord *to = from;
    while (to < end && to->kind != WORD_OTHER)
        to++;
    for (const RouteWord *word = to; word < end; word++)
        if (is_move(word))
            return;
    while (from > first && from < end && from[-1].kind != WORD_OTHER)
        from--;
    for (RouteWord *word = first; word < end; word++)
        if ((word < from || word >= to) && word->kind != WORD_INDEX && word->kind != WORD_POINT)
            word->kind = WORD_FILLER;
}

/* Returns whether it is part of an item of a list. */
static bool settle_sentence(RouteWord *first, RouteWord *end, bool follows_item)
{
    bool is_item = first->after & AFTER_BULLET || first->kind == WORD_INDEX ||
                   (first + 1 < end && first[1].kind == WORD_INDEX) ||
                   (follows_item && !(first->after & AFTER_LINE));
    if (is_item || route_word_is(first, SEQUENCE_WORDS))
        keep_only_moves(first, end);
    const RouteWord *other = first;
    while (other < end && other->kind != WORD_OTHER)
        other++;
    first->after |= (is_item ? BEGINS_ITEM : 0) | (other == end ? BEGINS_WHOLE_SENTENCE : 0);
    return is_item;
}

bool reply_words_split(Task *task, const Grid *grid, Text text, ReplyWords *reply)
{
    Buffer buffer = {.task = task};
    if (!route_words_split(grid, text, &buffer))
        return false;
    *reply = (ReplyWords){task, text, BUFFER_ITEMS(&buffer, RouteWord),
                          BUFFER_COUNT(&buffer, RouteWord)};
    bool is_item = false;
    for (size_t i = 0, first = 0; reply->words && i < reply->count && !task_interrupted(task, i);
         i++) {
        RouteWord *word = &reply->words[i], *next = i + 1 < reply->count ? word + 1 : NULL;
        read_as_prose(word, next);
        if (!next || begins_sentence(next)) {
            is_item = settle_sentence(&reply->words[first], word + 1, is_item);
            first = i + 1;
        }
    }
    return task_ok(task);
}

typedef struct {
    MoveRun run;
    bool is_marked, is_in_list, may_span_sentences;
    Spelling spelling;
    unsigned seen; /* a bit for each move, or for each letter */
    size_t named, arrows, repeats;
    uint32_t index; /* the last */
    bool has_full_words;
} Growing;

static bool goes_on_with(const Growing *self, const RouteWord *word)
{
    bool is_respelt = word->spelling && self->spelling && word->spelling != self->spelling &&
                      route_word_names_moves(word) && !(word->after & AFTER_PARENTHESIS);
    if (word->kind == WORD_OTHER || (word->kind == WORD_INDEX && word->value < self->index) ||
        (word->after & AFTER_COLON && is_move(word - 1)) ||
        (is_respelt &&
         (!self->is_marked || begins_sentence(word) || word[-1].kind == WORD_LETTERS)))
        return false;
    /* A gloss is one move, as in "right (R)". More in parentheses would say it all again. */
    if (word->after & AFTER_PARENTHESIS && is_move(word) &&
        (!(word->after & ALONE_IN_PARENTHESES) || word->kind == WORD_LETTERS))
        return !self->named;
    if (!begins_sentence(word))
        return true;
    bool is_item = word->after & BEGINS_ITEM;
    /* A route of letters is whole at its full stop. */
    if (!is_item && word[-1].kind == WORD_LETTERS && word->after & AFTER_STOP)
        return false;
    return word->after & BEGINS_WHOLE_SENTENCE && is_item == self->is_in_list &&
           (is_item || route_word_is(word, SEQUENCE_WORDS) ||
            (!(word->after & AFTER_BLANK_LINE) && self->may_span_sentences));
}

static void add_word(Growing *self, const RouteWord *word)
{
    MoveRun *run = &self->run;
    run->points += word->kind == WORD_POINT;
    run->has_commas |= self->named && word->after & AFTER_COMMA;
    self->arrows += word->kind == WORD_ARROW;
    self->repeats += word->kind == WORD_NUMBER;
    self->index = word->kind == WORD_INDEX ? word->value : self->index;
    if (word->kind == WORD_MOVE || word->kind == WORD_ARROW)
        self->seen |= word->kind == WORD_MOVE || !self->named ? 1U << word->value : 0;
    for (size_t i = 0; word->kind == WORD_LETTERS && i < word->text.size; i++)
        self->seen |= 1U << (word->text.data[i] & 31);
    if (!route_word_names_moves(word))
        return;
    self->named += word->kind == WORD_LETTERS ? word->text.size : 1;
    self->spelling = self->spelling ? self->spelling : (Spelling)word->spelling;
    self->has_full_words |=
        word->text.data[word->text.size - 1] >= 'a' || word->spelling == SPELT_IN_FULL;
    run->has_small_letters |= has_small_letters(word);
}

static bool is_empty(const Growing *self)
{
    return !self->named && !self->arrows && !self->run.points;
}

static void begin_at(const ReplyWords *reply, size_t at, Growing *self)
{
    const RouteWord *word = &reply->words[at];
    *self = (Growing){{self->run.began_at, at, at}, self->is_marked, word->after & BEGINS_ITEM};
    self->run.is_set_off = word->after & (AFTER_LINE | AFTER_COLON) ||
                           route_word_is(word - 1, "is") ||
                           (word->after & AFTER_STOP && word->kind == WORD_LETTERS);
    self->may_span_sentences = self->is_marked || self->run.is_set_off || begins_sentence(word);
}

bool reply_next_run(const ReplyWords *reply, size_t from, bool is_marked, MoveRun *run)
{
    const RouteWord *words = reply->words;
    while (from < reply->count && words[from].kind == WORD_OTHER)
        from++;
    if (from >= reply->count)
        return false;
    Growing self = {{from}, is_marked};
    size_t end = from;
    for (; end < reply->count && !task_interrupted(reply->task, end); end++) {
        const RouteWord *word = &words[end];
        bool starts_afresh =
            is_empty(&self) && word->kind != WORD_OTHER &&
            (begins_sentence(word) || (word->after & AFTER_COLON && !self.is_in_list));
        if (end == from || starts_afresh)
            begin_at(reply, end, &self);
        else if (!goes_on_with(&self, word))
            break;
        add_word(&self, word);
    }
    *run = self.run;
    run->end = end;
    run->moves = self.named ? self.named : run->points ? 0 : self.arrows;
    run->moves += run->moves ? self.repeats : 0;
    run->directions = (unsigned)__builtin_popcount(self.seen);
    run->ends_line = end == reply->count || words[end].after & AFTER_LINE;
    run->ends_sentence = run->ends_line || words[end].after & (AFTER_STOP | AFTER_PARENTHESIS);
    run->is_in_symbols = !self.has_full_words;
    return task_ok(reply->task);
}
