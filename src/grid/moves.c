#include "grid/moves.h"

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

const char *moves_initials(const char *name)
{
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
    for (unsigned move = 0; (name = moves_name_of(grid, move)); move++)
        if (is_spelled(word, name))
            return (int)move;
    return -1;
}
