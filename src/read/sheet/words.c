#include "read/sheet/words.h"

#include "read/sheet/glyphs.h"

#include <strings.h>

bool word_is_among(Text word, const char *words)
{
    for (Text rest = text_of(words); rest.size;) {
        Text known = text_split(&rest, ' ');
        if (word.size == known.size && strncasecmp(word.data, known.data, word.size) == 0)
            return true;
    }
    return false;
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

int word_index(Text word, const char *const *keywords, int otherwise)
{
    for (int i = 0; keywords[i]; i++)
        if (text_is_keyword(word, keywords[i]))
            return i;
    return otherwise;
}
