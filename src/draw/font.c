#include "draw/font.h"

#include "base/embedded.h"

#include <pthread.h>

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H

/* A face of its own, since FreeType's are not for two threads and cairo holds the other. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static FT_Face face;

/* Negative if the font lacks the character. */
static double advance_of(uint32_t character)
{
    static FT_Library library;
    pthread_mutex_lock(&lock);
    if (!face && (library || FT_Init_FreeType(&library) == 0)) {
        Text file = embedded_file(font_files, TEXT("font.ttf"));
        FT_New_Memory_Face(library, (const FT_Byte *)file.data, (FT_Long)file.size, 0, &face);
    }
    FT_UInt glyph = face ? FT_Get_Char_Index(face, character) : 0;
    FT_Fixed advance = 0;
    double width = glyph && FT_Get_Advance(face, glyph, FT_LOAD_NO_SCALE, &advance) == 0
                       ? (double)advance / face->units_per_EM
                       : -1;
    pthread_mutex_unlock(&lock);
    return width;
}

double font_text_width(Text text)
{
    double width = 0;
    while (text.size) {
        double advance = advance_of(text_next_char(&text));
        width += MAX(advance, 0);
    }
    return width;
}

double label_left(Label label)
{
    return label.at.x - label.align * label.size * font_text_width(text_of(label.text));
}

/* Hebrew, Arabic and their neighbours, which would come out backwards and unjoined. */
static bool runs_leftwards(uint32_t character)
{
    return (character >= 0x590 && character < 0x900) ||
           (character >= 0xFB1D && character < 0xFE00) ||
           (character >= 0xFE70 && character < 0xFEFF);
}

bool font_check_text(Task *task, const char *parameter, Text text)
{
    while (text.size) {
        Text spelling = text;
        uint32_t character = text_next_char(&text);
        spelling.size -= text.size;
        if (advance_of(character) < 0 || runs_leftwards(character))
            return task_fail_with(
                task,
                FACTS(ERROR_INVALID_PARAMETER, .parameter = parameter,
                      .reason = "character_unprintable", .value = text_excerpt(spelling).text),
                "%s has the character \"%s\" (U+%04X), which %s.", parameter,
                text_excerpt(spelling).text, character,
                runs_leftwards(character) ? "is written from right to left, and cannot be set"
                                          : "the built-in font lacks");
    }
    return true;
}

Text font_take_line(Text *rest, char separator, double width)
{
    Text line = {rest->data, 0};
    for (Text ahead = *rest; ahead.size;) {
        Text word = text_split(&ahead, separator);
        if (line.size &&
            font_text_width((Text){line.data, (size_t)(word.data - line.data) + word.size}) > width)
            break;
        line.size = (size_t)(ahead.data - line.data);
    }
    *rest = text_from(*rest, line.size);
    return text_trim(line);
}
