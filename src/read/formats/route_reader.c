/*
 * A route is read in the first of three ways that takes all of it:
 *
 * 1. Strictly: each letter is a move, or each word if there are spaces or commas.
 * 2. As a list of points, such as (0,0) -> (0,1).
 * 3. Loosely: punctuation is dropped, arrows are moves, and a word may be several moves.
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
    *walk = (Walk){walk->points};
    walk->points.size = 0;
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
           !task_interrupted(self->walk->points.task, self->walk->moves++);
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

/* A lone word is one move only if it cannot be its letters: SE is two. */
static bool is_one_move(const Grid *grid, Text word)
{
    return moves_named(grid, word) >= 0 &&
           (word.size > 2 || moves_named(grid, (Text){word.data, 1}) < 0);
}

static bool is_separator(char c)
{
    return is_blank(c) || c == ',';
}

static bool read_strictly(RouteReader self, Text route)
{
    bool in_words = is_one_move(self.grid, route);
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

/* The direction of an arrow, or NULL for any other character. `in_ascii` lets ^v<> be arrows. */
static const char *arrow_of(uint32_t character, bool in_ascii)
{
    static const char *const arrows[][2] = {
        {"^↑⬆⇑⇧🡑", "N"},
        {"v↓⬇⇓⇩🡓", "S"},
        {"<←⬅⇐⇦🡐", "W"},
        {">→➡⮕⇒⇨🡒", "E"},
        {"↗⬈", "NE"},
        {"↘⬊", "SE"},
        {"↙⬋", "SW"},
        {"↖⬉", "NW"},
    };
    for (size_t i = 0; i < COUNT_OF(arrows) && (in_ascii || character >= 0x80); i++)
        for (Text forms = text_of(arrows[i][0]); forms.size;)
            if (text_next_char(&forms) == character)
                return arrows[i][1];
    return NULL;
}

/*
 * Blanks count too. Beyond ASCII: Latin-1's, the general and CJK blocks, and variation selectors.
 */
static bool is_punctuation(uint32_t character)
{
    if (character < 0x80)
        return !is_letter((char)character) && !is_digit((char)character);
    return (character >= 0xA0 && character <= 0xBF) ||
           (character >= 0x2000 && character <= 0x206F) ||
           (character >= 0x3000 && character <= 0x303F) ||
           (character >= 0xFE00 && character <= 0xFF0F);
}

/* The next arrow, or run of what is neither that nor punctuation. Empty at the end. */
static Text next_word(Text *rest, bool in_ascii)
{
    Text word = {rest->data, 0};
    while (rest->size) {
        Text after = *rest;
        uint32_t character = text_next_char(&after);
        bool is_arrow = arrow_of(character, in_ascii), ends = is_arrow || is_punctuation(character);
        if (ends && word.size)
            break;
        *rest = after;
        word = ends && !is_arrow ? (Text){after.data, 0}
                                 : (Text){word.data, (size_t)(after.data - word.data)};
        if (is_arrow)
            break;
    }
    return word;
}

static bool has_only_ascii_arrows(Text route)
{
    for (size_t i = 0; i < route.size; i++)
        if (!strchr("^v<> ,.\"'[]`\t\r\n", route.data[i]))
            return false;
    return true;
}

/*
 * Joins a word to the next if they are one move, as north-east is. In a longer chain, such as
 * east-south-east, the hyphens part the moves.
 */
static Text with_second_half(const Grid *grid, Text route, Text word, Text *rest)
{
    Text after = *rest, second = next_word(&after, false);
    Text both = {word.data, word.size + 1 + second.size};
    if (!second.size || second.data != word.data + word.size + 1 || moves_named(grid, both) < 0)
        return word;
    char hyphen = word.data[word.size];
    bool follows_a_move =
        word.data - route.data > 1 && word.data[-1] == hyphen && is_letter(word.data[-2]);
    bool precedes_a_move = after.size > 1 && after.data[0] == hyphen && is_letter(after.data[1]);
    if (follows_a_move || precedes_a_move)
        return word;
    *rest = after;
    return both;
}

static bool take_word(RouteReader *self, Text word, bool is_alone)
{
    /* Among others, SE is one move wherever there are diagonals. */
    bool has_diagonals = self->grid->direction_count == MAX_DIRECTIONS;
    if (is_one_move(self->grid, word) ||
        (!is_alone && has_diagonals && moves_named(self->grid, word) >= 0))
        return take_move(self, moves_named(self->grid, word));
    for (size_t i = 0; i < word.size; i++)
        if (move_for(self, (Text){word.data + i, 1}) < 0)
            return false;
    for (size_t i = 0; i < word.size; i++)
        if (!take_move(self, move_for(self, (Text){word.data + i, 1})))
            return false;
    return true;
}

static bool read_loosely(RouteReader self, Text route)
{
    bool in_ascii = has_only_ascii_arrows(route);
    Text rest = route;
    for (Text word; (word = next_word(&rest, in_ascii)).size;) {
        Text first = word, after = rest;
        const char *arrow = arrow_of(text_next_char(&first), in_ascii);
        bool is_alone = self.walk->moves == 0 && !next_word(&after, in_ascii).size;
        word = arrow ? word : with_second_half(self.grid, route, word, &rest);
        if (!(arrow ? take_move(&self, moves_named(self.grid, text_of(arrow)))
                    : take_word(&self, word, is_alone)))
            return mark_unreadable(self.walk, word);
    }
    return self.walk->moves || mark_unreadable(self.walk, route);
}

/* Between the points may be anything but a letter or a digit. Tokens have the row first. */
static bool read_points(const Grid *grid, Text route, Walk *walk)
{
    bool are_tokens = text_contains(route, TEXT("<PATH_"));
    *walk = (Walk){walk->points};
    walk->points.size = 0;
    route = are_tokens ? tokens_between(route, "<PATH_START>", "<PATH_END>") : route;
    while (route.size && !is_letter(route.data[0]) && !is_digit(route.data[0])) {
        Point point;
        bool is_round = route.data[0] == '(';
        size_t coordinates = tokens_take_point(&route, &point);
        if (!coordinates) {
            route = text_from(route, 1);
            continue;
        }
        point = are_tokens ? (Point){point.y, point.x, point.z} : point;
        walk->may_be_transposed = is_round && !are_tokens;
        if (coordinates != (grid->levels > 1 ? 3 : 2) ||
            !buffer_append(&walk->points, &point, sizeof point))
            return false;
    }
    return !route.size && walk->points.size;
}

bool route_read_strictly(const Maze *maze, Text route, Walk *walk)
{
    return read_strictly(begin_route(maze, walk), text_trim(route));
}

bool route_read(const Maze *maze, Text route, Walk *walk)
{
    const Task *task = walk->points.task;
    route = text_trim(route);
    if (!route_read_strictly(maze, route, walk) && task_ok(task) &&
        !read_points(&maze->grid, route, walk))
        read_loosely(begin_route(maze, walk), route);
    return task_ok(task);
}
