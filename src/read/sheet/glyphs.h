/*
 * What characters tend to mean in a text maze. These are only hints, which legend/ weighs against
 * how the characters are laid out.
 */
#pragma once

#include "base/text.h"

/* In the order of precedence. Letters count in either case. */
#define START_GLYPHS "SＳAP^"
#define GOAL_GLYPHS "GＧEFB"

/* "Start" and "arrival" in Korean, as style=squares writes them, each two tiles wide. */
#define START_LABEL "출발"
#define GOAL_LABEL "도착"

/* A start, if it appears once and no letter marks one. */
#define PLAYER_GLYPHS "@Mm🟢🟩🐭🐁🚶🏃起"

/* From what is nearly always floor, through what may be either, to what is nearly always wall. */
#define FLOOR_GLYPHS " ._,0Oo·□░⬜◻"
#define FAINT_GLYPHS "-~:;'`"
#define SOLID_GLYPHS "#%█■▓⬛◼＃🧱∞"
#define WALL_GLYPHS SOLID_GLYPHS "XxWw*@▒1"

/* What lies on the floor: things to pick up, and the marks that a solver leaves. */
#define COIN_GLYPHS "Cc$¢€£🪙💰💎🍒"
#define PATH_GLYPHS "*+xXoO@•●○◦"

/*
 * Takes the next character as it looks: any kind of space is ' ', a full-width digit is a plain
 * one, a byte that is not UTF-8 is Latin-1, and a variation selector goes with the character before
 * it.
 */
static inline uint32_t glyph_next(Text *rest)
{
    uint8_t first = (uint8_t)rest->data[0];
    if (first < 0x80) {
        *rest = text_from(*rest, 1);
        return first;
    }
    uint32_t character = text_next_char(rest);
    if (character == NOT_A_CHAR)
        character = first;
    if (text_starts_with(*rest, TEXT("\xEF\xB8\x8F")) ||
        text_starts_with(*rest, TEXT("\xEF\xB8\x8E")))
        *rest = text_from(*rest, 3);
    if (character >= U'０' && character <= U'９')
        return character - U'０' + '0';
    return character == 0xA0 || character == 0x3000 ? ' ' : character;
}

/* The place of a glyph in a set, from 1; 0 if it is not there. */
static inline unsigned glyph_rank(uint32_t glyph, Text set)
{
    for (unsigned rank = 1; set.size; rank++)
        if (glyph_next(&set) == glyph)
            return rank;
    return 0;
}

static inline unsigned glyph_marker_rank(uint32_t glyph, Text markers)
{
    return glyph_rank(glyph >= 'a' && glyph <= 'z' ? glyph - ('a' - 'A') : glyph, markers);
}

static inline bool glyph_is_marker(uint32_t glyph)
{
    return glyph_marker_rank(glyph, TEXT(START_GLYPHS GOAL_GLYPHS)) != 0;
}

static inline bool glyph_is_box_line(uint32_t glyph)
{
    return glyph >= 0x2500 && glyph <= 0x257F;
}

/* Whether it draws a horizontal line. */
static inline bool glyph_is_horizontal(uint32_t glyph)
{
    return glyph == '-' || glyph == '=' || glyph == U'─' || glyph == U'━' || glyph == U'═' ||
           glyph == U'—' || glyph == U'–';
}

/* Whether it draws a vertical line. */
static inline bool glyph_is_vertical(uint32_t glyph)
{
    return glyph == '|' || glyph == U'│' || glyph == U'┃' || glyph == U'║' || glyph == U'¦';
}

static inline bool glyph_is_arrow(uint32_t glyph)
{
    return glyph == '<' || glyph == '>' || glyph == 'v' || glyph == '^' ||
           (glyph >= 0x2190 && glyph <= 0x21FF) || glyph == U'➡' ||
           (glyph >= U'⬅' && glyph <= U'⬇');
}

/* Roughly, whether it is a letter of any script. */
static inline bool glyph_is_letter(uint32_t glyph)
{
    return glyph < 0x80 ? is_letter((char)glyph)
                        : (glyph >= 0xC0 && glyph < 0x2000) || (glyph >= 0x3040 && glyph < 0xD800);
}

/* Takes up to `most` characters, and says how many there were. */
static inline size_t glyph_skip(Text *rest, size_t most)
{
    size_t count = 0;
    for (uint64_t bytes = 0; MIN(rest->size, most - count) >= sizeof bytes; count += sizeof bytes) {
        memcpy(&bytes, rest->data, sizeof bytes);
        if (bytes & UINT64_C(0x8080808080808080)) /* not all ASCII */
            break;
        *rest = text_from(*rest, sizeof bytes);
    }
    for (; rest->size && count < most; count++)
        glyph_next(rest);
    return count;
}

static inline size_t glyph_count(Text text)
{
    return glyph_skip(&text, SIZE_MAX);
}

/* For a message. */
static inline Excerpt glyph_excerpt(uint32_t glyph)
{
    char bytes[4];
    return text_excerpt((Text){bytes, text_put_char(bytes, glyph)});
}
