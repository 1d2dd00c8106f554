#include "read/sheet/words.h"

#include "read/sheet/glyphs.h"

#include <strings.h>

bool word_is_among(Text word, const char *words)
{
    for (const char *known = words; word.size && *known;) {
        size_t size = strcspn(known, " ");
        if (size == word.size && to_lower(*word.data) == *known &&
            strncasecmp(word.data, known, size) == 0)
            return true;
        known += size + (known[size] == ' ');
    }
    return false;
}

static const char *const meanings[] = {
    [ROLE_WALL] = "wall walls invalid forbidden blocked block blocks blocking obstacle obstacles "
                  "barrier barriers solid "
                  "closed occupied impassable obstruction unwalkable rock hedge dead mur murs muro "
                  "muros pared "
                  "parede wand mauer стена 墙 障 壁 벽",
    [ROLE_FLOOR] =
        "open floor valid allowed free path pathway passage passages passable walkable traversable "
        "empty road way corridor corridors space spaces clear unblocked safe pass walk "
        "move go ground coin coins unvisited libre livre frei weg camino caminho chemin проход 路 "
        "空 道 길",
    [ROLE_START] = "start starting entrance entry source origin player",
    [ROLE_GOAL] = "goal end ending exit finish target destination",
};

Role word_role(Text word)
{
    for (Role role = ROLE_WALL; role <= ROLE_GOAL; role++)
        if (word_is_among(word, meanings[role]))
            return role;
    return ROLE_UNKNOWN;
}

/*
 * Whether a run of letters is a word. A row of a maze that is drawn in letters repeats them far
 * more than a word does, and true and false are values.
 */
static bool is_word(Text letters)
{
    size_t length = 0, repeats = 0;
    uint32_t last = 0, before = 0;
    for (Text rest = letters; rest.size; length++) {
        uint32_t glyph = glyph_next(&rest);
        repeats += glyph == last || glyph == before;
        before = last;
        last = glyph;
    }
    Text head = {letters.data, MIN(letters.size, strlen("true"))};
    return length >= 2 && 3 * repeats <= length - 1 && !text_is_keyword(head, "true") &&
           !text_is_keyword(head, "fals");
}

bool words_are_prose(Text text)
{
    enum { ENOUGH = 1024 };
    text = text_trim((Text){text.data, MIN(text.size, ENOUGH)});
    size_t in_words = 0;
    Text letters = {text.data, 0};
    for (Text rest = text; rest.size;) {
        bool is_part = glyph_is_letter(glyph_next(&rest));
        if (is_part)
            letters.size = (size_t)(rest.data - letters.data);
        if (is_part && rest.size)
            continue;
        in_words += is_word(letters) ? letters.size : 0;
        letters = (Text){rest.data, 0};
    }
    return 2 * in_words > text.size;
}

static bool is_upper(char c)
{
    return c >= 'A' && c <= 'Z';
}

Text word_take_part(Text *rest, Text *skipped)
{
    *skipped = (Text){rest->data, 0};
    for (; rest->size && !is_letter(rest->data[0]) && !is_digit(rest->data[0]); skipped->size++)
        *rest = text_from(*rest, 1);
    Text part = {rest->data, MIN(rest->size, 1)};
    for (const char *at = part.data + 1; part.size < rest->size; part.size++, at++)
        if (is_digit(at[-1]) ? !is_digit(*at)
                             : !is_letter(*at) || (is_upper(*at) && !is_upper(at[-1])))
            break;
    *rest = text_from(*rest, part.size);
    return part;
}

int word_index(Text word, const char *const *keywords, int otherwise)
{
    for (int i = 0; keywords[i]; i++)
        if (text_is_keyword(word, keywords[i]))
            return i;
    return otherwise;
}
