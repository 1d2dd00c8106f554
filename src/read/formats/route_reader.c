/*
 * A route is read strictly if it can be: each letter is a move, or each word if there are spaces or
 * commas. Otherwise it is cut into words (route_words.h). If none of those names a move but some
 * are points, it is a list of points. If not, its words are moves, with these among them:
 *
 * - An arrow to the right between words only parts them, as in "right → down".
 * - A gloss says a move again, as in "down (D)" or "↓ down".
 * - A count belongs to the move before it or after it: "down 4", "4 down", "R3D2", "3R2D".
 */
#include "read/formats/route_reader.h"

#include "grid/moves.h"
#include "read/formats/tokens_reader.h"

typedef struct {
    const Grid *grid;
    Walk *walk;
    Point here;
    char letters[32]; /* a cache of moves_named for single letters, by their lowest bits */
    int moves[32];    /* what each of `letters` stands for */
} RouteReader;

static RouteReader begin_route(const Maze *maze, Walk *walk)
{
    RouteReader self = {&maze->grid, walk, grid_point(&maze->grid, maze->start)};
    *walk = (Walk){walk->points, walk->moves};
    walk->points.size = walk->moves.size = 0;
    buffer_append(&walk->points, &self.here, sizeof(Point));
    return self;
}

/* Once it has left the grid the route is wrong, and only its length still matters. */
static bool take_move(RouteReader *self, int move)
{
    if (move < 0)
        return false;
    if (grid_contains(self->grid, self->here))
        self->here = moves_follow(self->grid, self->here, (unsigned)move);
    return buffer_append(&self->walk->points, &self->here, sizeof(Point)) &&
           buffer_append(&self->walk->moves, &(uint8_t){(uint8_t)move}, 1) &&
           !task_interrupted(self->walk->points.task, self->walk->moves.size);
}

static int move_for(RouteReader *self, Text word)
{
    size_t slot = (uint8_t)word.data[0] % COUNT_OF(self->letters);
    if (word.size > 1 || !word.data[0])
        return moves_named(self->grid, word);
    if (self->letters[slot] != word.data[0]) {
        self->letters[slot] = word.data[0];
        self->moves[slot] = moves_named(self->grid, word);
    }
    return self->moves[slot];
}

static bool mark_unreadable(Walk *walk, Text word)
{
    walk->unreadable = word;
    return false;
}

static bool is_separator(char c)
{
    return is_blank(c) || c == ',';
}

static bool read_strictly(RouteReader self, Text route)
{
    bool in_words = moves_named(self.grid, route) >= 0 && !moves_are_letters(self.grid, route);
    for (size_t i = 0; i < route.size; i++)
        in_words |= is_separator(route.data[i]);
    for (Text word; route.size; route = text_from(route, word.size)) {
        word = (Text){route.data, 1};
        if (is_separator(route.data[0]))
            continue;
        while (in_words && word.size < route.size && !is_separator(word.data[word.size]))
            word.size++;
        if (!take_move(&self, move_for(&self, word)))
            return mark_unreadable(self.walk, word);
    }
    return true;
}

typedef struct {
    RouteReader reader;
    const RouteWord *first, *end;
    bool is_prose;
    size_t named;           /* words that name moves */
    const RouteWord *last;  /* the last move or moves */
    bool may_count_last;    /* it has no count yet, and nothing has come between */
    bool has_counts_before; /* some move had its count before it */
    uint32_t count;         /* for the next move, or 0 */
    Spelling letters;       /* of its runs of letters */
} WordReader;

static bool is_parted(const RouteWord *word)
{
    return word->after & (AFTER_COMMA | AFTER_STOP | AFTER_LINE) || word->kind == WORD_INDEX;
}

static bool is_separating_arrow(const WordReader *self, const RouteWord *word)
{
    if (word->kind != WORD_ARROW || !self->named ||
        (int)word->value != moves_named(self->reader.grid, TEXT("E")))
        return false;
    return self->is_prose || (word > self->first && word + 1 < self->end &&
                              word[-1].kind != WORD_ARROW && word[1].kind != WORD_ARROW);
}

static bool is_gloss(const WordReader *self, const RouteWord *word)
{
    const RouteWord *last = self->last;
    return last && last + 1 == word && !is_parted(word) && last->value == word->value &&
           last->kind != WORD_LETTERS && word->kind != WORD_LETTERS &&
           (last->kind != word->kind ||
            (word->after & ALONE_IN_PARENTHESES && last->spelling != word->spelling));
}

/* In "S → R → D → G", S is the start. */
static bool names_the_start(const WordReader *self, const RouteWord *word)
{
    return self->is_prose && word == self->first && route_word_is(word, "s") &&
           route_word_is(self->end - 1, "g") && word[1].kind == WORD_ARROW;
}

/* Whether a word such as SE is two moves. Alone it is, unless in prose the one move is open. */
static bool is_two_letters(const WordReader *self, const RouteWord *word)
{
    const Grid *grid = self->reader.grid;
    if (self->named > 1 || word->text.size != 2 || !moves_are_letters(grid, word->text))
        return false;
    return !self->is_prose || !(grid->open[grid_cell(grid, self->reader.here)] >> word->value & 1);
}

/* Among other words, "See" and the "see" of "see RDR" are English. */
static bool are_moves(WordReader *self, const RouteWord *word)
{
    bool is_capitalized = word->text.data[0] < 'a' && word->text.data[1] >= 'a';
    self->letters = self->letters ? self->letters : (Spelling)word->spelling;
    return self->letters == word->spelling && (!is_capitalized || self->named == 1);
}

static bool repeat_move(WordReader *self, uint32_t times)
{
    const Buffer *moves = &self->reader.walk->moves;
    for (int move = (uint8_t)moves->data[moves->size - 1]; times > 1; times--)
        if (!take_move(&self->reader, move))
            return false;
    return true;
}

static bool take_moves(WordReader *self, const RouteWord *word)
{
    bool by_letters =
        word->kind == WORD_LETTERS || (word->kind == WORD_MOVE && is_two_letters(self, word));
    if (by_letters && !are_moves(self, word))
        return false;
    self->last = word;
    self->may_count_last = !self->count || (by_letters && word->text.size > 1);
    for (size_t i = 0; i < (by_letters ? word->text.size : 1); i++) {
        int move =
            by_letters ? move_for(&self->reader, (Text){word->text.data + i, 1}) : (int)word->value;
        if (!take_move(&self->reader, move) || !repeat_move(self, self->count))
            return false;
        self->count = 0;
    }
    return true;
}

/* The next word that is no filler, or NULL if that is beyond a comma or the end. */
static const RouteWord *next_in_item(const WordReader *self, const RouteWord *word)
{
    while (++word < self->end && !is_parted(word) && !is_separating_arrow(self, word))
        if (word->kind != WORD_FILLER)
            return word;
    return NULL;
}

/* As in "RDR (3 moves)": only fillers follow it. */
static bool may_be_total(const WordReader *self, const RouteWord *word)
{
    while (++word < self->end)
        if (word->kind != WORD_FILLER)
            return false;
    return self->last != NULL;
}

static bool take_count(WordReader *self, const RouteWord *word)
{
    const RouteWord *next = next_in_item(self, word);
    size_t so_far = self->reader.walk->moves.size;
    bool fits_next = next && (route_word_names_moves(next) || next->kind == WORD_ARROW);
    bool fits_last = self->may_count_last && (self->last->kind != WORD_LETTERS || !word->after ||
                                              route_word_is(word - 1, "x"));
    bool has_unit = word + 1 < self->end && word[1].kind == WORD_FILLER;
    bool is_total = word->value == so_far && has_unit && word->after & AFTER_PARENTHESIS;
    if ((is_total || (self->is_prose && !fits_last)) && may_be_total(self, word))
        return true;
    self->may_count_last = false;
    if (fits_last && !(fits_next && (self->has_counts_before || (word->after && !next->after))))
        return repeat_move(self, word->value);
    self->has_counts_before = true;
    self->count = word->value;
    return fits_next;
}

static bool take_word(WordReader *self, const RouteWord *word)
{
    bool separates = is_separating_arrow(self, word);
    self->may_count_last &= !is_parted(word) && !separates;
    if (word->kind == WORD_NUMBER)
        return take_count(self, word);
    if (word->kind == WORD_OTHER || word->kind == WORD_POINT)
        return word->kind == WORD_POINT && self->is_prose;
    return word->kind == WORD_FILLER || word->kind == WORD_INDEX || separates ||
           is_gloss(self, word) || names_the_start(self, word) || take_moves(self, word);
}

static bool read_points(const Grid *grid, const RouteWord *words, size_t count, Walk *walk)
{
    walk->points.size = 0;
    for (const RouteWord *word = words; word < words + count; word++) {
        Text text = word->text;
        Point point;
        if (word->kind == WORD_OTHER ||
            (word->kind == WORD_POINT &&
             tokens_take_point(&text, &point) != (grid->levels > 1 ? 3 : 2)))
            return mark_unreadable(walk, word->text);
        if (word->kind == WORD_POINT) {
            walk->may_be_transposed = word->text.data[0] == '(';
            buffer_append(&walk->points, &point, sizeof point);
        }
    }
    return true;
}

bool route_read_words(const Maze *maze, const RouteWord *words, size_t count, bool is_prose,
                      Walk *walk)
{
    WordReader self = {begin_route(maze, walk), words, words + count, is_prose};
    size_t points = 0;
    for (size_t i = 0; i < count; i++) {
        self.named += route_word_names_moves(&words[i]);
        points += words[i].kind == WORD_POINT;
    }
    if (points && !self.named)
        read_points(&maze->grid, words, count, walk);
    else
        for (size_t i = 0; i < count && !walk->unreadable.data; i++)
            if (!take_word(&self, &words[i]))
                mark_unreadable(walk, words[i].text);
    return task_ok(walk->points.task);
}

static bool read_loosely(const Maze *maze, Text route, Walk *walk)
{
    Buffer words = {.task = walk->points.task};
    begin_route(maze, walk);
    if (!route_words_split(&maze->grid, route, &words) ||
        (words.size && !route_read_words(maze, BUFFER_ITEMS(&words, RouteWord),
                                         BUFFER_COUNT(&words, RouteWord), false, walk)))
        return false;
    bool has_point = words.size && BUFFER_ITEMS(&words, RouteWord)->kind == WORD_POINT;
    if (!walk->unreadable.data && BUFFER_COUNT(&walk->points, Point) == 1 && !has_point)
        mark_unreadable(walk, route);
    buffer_free(&words);
    return true;
}

void route_transpose(Walk *walk)
{
    Point *points = BUFFER_ITEMS(&walk->points, Point);
    for (size_t i = 0; i < BUFFER_COUNT(&walk->points, Point); i++)
        points[i] = (Point){points[i].y, points[i].x, points[i].z};
}

bool route_read_tokens(const Maze *maze, Text tokens, Walk *walk)
{
    if (!read_loosely(maze, tokens_between(tokens, "<PATH_START>", "<PATH_END>"), walk))
        return false;
    if (!walk->moves.size)
        route_transpose(walk);
    walk->may_be_transposed = false;
    return true;
}

bool route_read_strictly(const Maze *maze, Text route, Walk *walk)
{
    return read_strictly(begin_route(maze, walk), text_trim(route));
}

bool route_read(const Maze *maze, Text route, Walk *walk)
{
    route = text_trim(route);
    if (route_read_strictly(maze, route, walk) || !task_ok(walk->points.task))
        return task_ok(walk->points.task);
    return (text_contains(route, TEXT("<PATH_")) ? route_read_tokens : read_loosely)(maze, route,
                                                                                     walk);
}
