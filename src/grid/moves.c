#include "grid/moves.h"

/* The shape whose directions are the moves. */
static const Shape *shape_of_moves(const Grid *grid)
{
    return grid->shape->lattice ? &shape_tiles : grid->shape;
}

/* NULL past the last move. */
static const char *name_of(const Grid *grid, unsigned move)
{
    Layout layout = {shape_of_moves(grid), .levels = grid->levels};
    return move < layout_direction_count(layout) ? layout_direction_name(layout, move) : NULL;
}

Point moves_follow(const Grid *grid, Point point, unsigned move)
{
    const Shape *shape = grid->shape;
    unsigned flat_moves = shape_of_moves(grid)->direction_count;
    if (move >= flat_moves)
        return grid_beyond(grid, point, grid_stair(grid, move - flat_moves));
    Stroke side;
    bool is_off_lattice =
        shape->lattice && (move >= shape->direction_count || !shape->side(point, move, &side));
    return is_off_lattice ? compass_step(point, move) : grid_beyond(grid, point, move);
}

/* The first for each name is the one that is written. */
static const struct {
    const char *word, *name;
} short_forms[] = {
    {"N", "north"},
    {"E", "east"},
    {"S", "south"},
    {"W", "west"},
    {"U", "north"},
    {"R", "east"},
    {"D", "south"},
    {"L", "west"},
    {"NE", "northeast"},
    {"SE", "southeast"},
    {"SW", "southwest"},
    {"NW", "northwest"},
    {"up", "north"},
    {"right", "east"},
    {"down", "south"},
    {"left", "west"},
    {"north-east", "northeast"},
    {"south-east", "southeast"},
    {"south-west", "southwest"},
    {"north-west", "northwest"},
    {"in", "inward"},
    {"out", "outward"},
    {"cw", "clockwise"},
    {"ccw", "counterclockwise"},
};

const char *moves_spelling(const Grid *grid, unsigned move)
{
    const char *name = name_of(grid, move);
    for (size_t i = 0; i < COUNT_OF(short_forms); i++)
        if (strcmp(short_forms[i].name, name) == 0)
            return short_forms[i].word;
    return name;
}

/* Letter case does not matter, and _ may stand for -. */
static bool is_spelled(Text word, const char *spelling)
{
    size_t same = 0;
    while (same < word.size && spelling[same] &&
           (word.data[same] == '_' ? '-' : to_lower(word.data[same])) == to_lower(spelling[same]))
        same++;
    return same == word.size && !spelling[same];
}

int moves_named(const Grid *grid, Text word)
{
    for (size_t i = 0; i < COUNT_OF(short_forms); i++) {
        if (is_spelled(word, short_forms[i].word)) {
            word = text_of(short_forms[i].name);
            break;
        }
    }
    const char *name = NULL;
    for (unsigned move = 0; (name = name_of(grid, move)); move++)
        if (is_spelled(word, name))
            return (int)move;
    return -1;
}

bool moves_are_letters(const Grid *grid, Text word)
{
    for (size_t i = 0; i < word.size; i++)
        if (moves_named(grid, (Text){word.data + i, 1}) < 0)
            return false;
    return true;
}

unsigned moves_in_direction(const Grid *grid, unsigned direction)
{
    unsigned flat = grid->shape->direction_count;
    return direction < flat ? direction : direction - flat + shape_of_moves(grid)->direction_count;
}

bool moves_write(const Grid *grid, const uint8_t *moves, size_t count, Buffer *out)
{
    Text words[2 * MAX_DIRECTIONS] = {{0}};
    bool has_spaces = false;
    for (size_t i = 0; i < count; i++) {
        if (!words[moves[i]].size)
            words[moves[i]] = text_of(moves_spelling(grid, moves[i]));
        has_spaces |= words[moves[i]].size > 1;
    }
    /* SE alone would be read back as two moves, so it is spelt out. */
    if (count == 1 && has_spaces && moves_are_letters(grid, words[moves[0]]))
        return buffer_put(out, name_of(grid, moves[0]));
    for (size_t i = 0; i < count && !task_interrupted(out->task, i); i++) {
        buffer_append(out, " ", has_spaces && i > 0);
        buffer_append(out, words[moves[i]].data, words[moves[i]].size);
    }
    return task_ok(out->task);
}
