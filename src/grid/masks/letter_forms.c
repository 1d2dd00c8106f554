#include "grid/masks/letter_forms.h"

#include "base/text.h"

static const Form forms[] = {
    {'A', 52, "L0,64 21,0 31,0 52,64 L6,48 46,48"},
    {'B', 40, "L0,0 0,64 30,64 40,56 40,40 30,31 0,31 L0,0 28,0 37,8 37,22 28,31"},
    {'C', 40, "L40,6 32,0 12,0 0,14 0,50 12,64 32,64 40,58"},
    {'D', 40, "L0,0 0,64 24,64 40,48 40,16 24,0 0,0"},
    {'E', 38, "L38,0 0,0 0,64 38,64 L0,32 28,32"},
    {'F', 38, "L38,0 0,0 0,64 L0,32 28,32"},
    {'G', 44, "L40,4 34,0 12,0 0,14 0,50 12,64 34,64 44,56 44,36 28,36"},
    {'H', 40, "L0,0 0,64 L40,0 40,64 L0,32 40,32"},
    {'I', 28, "L0,0 28,0 L14,0 14,64 L0,64 28,64"},
    {'J', 36, "L16,0 36,0 36,52 26,64 10,64 0,52"},
    {'K', 40, "L0,0 0,64 L40,0 8,32 40,64"},
    {'L', 36, "L0,0 0,64 36,64"},
    {'M', 56, "L0,64 0,0 28,40 56,0 56,64"},
    {'N', 44, "L0,64 0,0 44,64 44,0"},
    {'O', 44, "L12,0 32,0 44,14 44,50 32,64 12,64 0,50 0,14 12,0"},
    {'P', 40, "L0,64 0,0 28,0 40,10 40,26 28,36 0,36"},
    {'Q', 50, "L12,0 32,0 44,14 44,46 32,60 12,60 0,46 0,14 12,0 L28,42 50,64"},
    {'R', 40, "L0,64 0,0 28,0 40,10 40,24 28,34 0,34 L20,34 40,64"},
    {'S', 40, "L38,4 30,0 10,0 0,9 0,22 10,32 30,32 40,42 40,55 30,64 10,64 2,60"},
    {'T', 44, "L0,0 44,0 L22,0 22,64"},
    {'U', 40, "L0,0 0,52 12,64 28,64 40,52 40,0"},
    {'V', 44, "L0,0 22,64 44,0"},
    {'W', 66, "L0,0 14,64 33,18 52,64 66,0"},
    {'X', 44, "L0,0 44,64 L44,0 0,64"},
    {'Y', 44, "L0,0 22,34 44,0 L22,34 22,64"},
    {'Z', 40, "L0,0 40,0 0,64 40,64"},
    {'0', 36, "L10,0 26,0 36,12 36,52 26,64 10,64 0,52 0,12 10,0"},
    {'1', 36, "L0,14 18,0 18,64 L0,64 36,64"},
    {'2', 40, "L0,10 10,0 28,0 38,10 38,22 0,64 40,64"},
    {'3', 39, "L0,4 8,0 28,0 37,8 37,22 28,31 14,31 L28,31 39,41 39,55 29,64 8,64 0,60"},
    {'4', 44, "L34,64 34,0 L8,0 0,40 44,40"},
    {'5', 40, "L38,0 2,0 2,28 28,28 40,38 40,54 28,64 8,64 0,60"},
    {'6', 40, "L34,0 14,0 0,16 0,54 10,64 30,64 40,54 40,39 30,30 0,30"},
    {'7', 40, "L0,0 40,0 14,64"},
    {'8', 40,
     "L11,31 2,22 2,8 11,0 29,0 38,8 38,22 29,31 11,31 0,41 0,55 10,64 30,64 40,55 40,41 29,31"},
    {'9', 40, "L6,64 26,64 40,48 40,10 30,0 10,0 0,10 0,25 10,34 40,34"},
    {'-', 20, "L0,36 20,36"},
    {'\'', 4, "L4,0 0,18"},
    {U'Æ', 72, "L0,64 26,0 72,0 L38,0 38,64 72,64 L38,32 64,32 L8,46 38,46"},
    {U'Ð', 52, "L12,0 12,64 36,64 52,48 52,16 36,0 12,0 L0,32 24,32"},
    {U'Ø', 60, "L18,0 42,0 58,16 58,48 42,64 18,64 2,48 2,16 18,0 L60,0 0,64"},
    {U'Þ', 40, "L0,0 0,64 L0,14 28,14 40,24 40,40 28,50 0,50"},
    {U'ß', 46, "L0,64 0,12 12,0 38,0 26,26 46,38 46,54 36,64 26,64"},
    {U'Ł', 48, "L12,0 12,64 48,64 L0,40 30,22"},
    {U'Œ', 76, "L76,0 14,0 0,14 0,50 14,64 76,64 L42,0 42,64 L42,32 68,32"},
};

static const Accent accents[] = {
    {0x300, "ÀAÈEÌIÒOÙU", {{"L10,0 26,14", 26}}},
    {0x301, "ÁAÉEÍIÓOÚUÝYĆCĹLŃNŔRŚSŹZ", {{"L34,0 18,14", 18}}},
    {0x302, "ÂAÊEÎIÔOÛUĈCĜGĤHĴJŜSŴWŶY", {{"L4,14 22,0 40,14", 4}}},
    {0x303, "ÃAÑNÕOĨIŨU", {{"L0,14 12,2 32,12 44,0", 0}}},
    {0x304, "ĀAĒEĪIŌOŪU", {{"L4,14 40,14", 22}}},
    {0x306, "ĂAĔEĞGĬIŎOŬU", {{"L2,0 12,14 32,14 42,0", 22}}},
    {0x307, "ĊCĖEĠGİIŻZ", {{"E22,10,11,11", 22}}},
    {0x308, "ÄAËEÏIÖOÜUŸY", {{"E6,10,10,10", 6}, {"E38,10,10,10", 38}}},
    {0x30A, "ÅAŮU", {{"E22,8,18,15 e22,7,7,5", 22}}},
    {0x30B, "ŐOŰU", {{"L14,0 6,14", 6}, {"L44,0 36,14", 36}}},
    {0x30C, "ČCĎDĚEĽLŇNŘRŠSŤTŽZ", {{"L4,0 22,14 40,0", 22}}},
    {0x326, "ȘSȚT", {{"L24,8 18,14", 24}}, .is_below = true},
    {0x327, "ÇCŞSŢTĢGĶKĻLŅNŖR", {{"L24,4 30,14 12,14", 24}}, .is_below = true},
    {0x328, "ĄAĘEĮIŲU", {{"L34,4 30,14 44,14", 34}}, .is_below = true},
};

const Accent *letter_accent(uint32_t character)
{
    for (size_t i = 0; i < COUNT_OF(accents); i++)
        if (accents[i].combining == character)
            return &accents[i];
    return NULL;
}

static const Form *form_of(uint32_t capital)
{
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        if (forms[i].letter == capital)
            return &forms[i];
    return NULL;
}

static bool find(uint32_t capital, const Form **form, const Accent **accent)
{
    *form = form_of(capital == U'Đ' ? U'Ð' : capital);
    *accent = NULL;
    for (size_t i = 0; i < COUNT_OF(accents) && !*form; i++) {
        for (Text rest = text_of(accents[i].letters); rest.size && !*form;) {
            uint32_t with = text_next_char(&rest), without = text_next_char(&rest);
            *form = with == capital ? form_of(without) : NULL;
            *accent = *form ? &accents[i] : NULL;
        }
    }
    return *form != NULL;
}

/* The capital that it would have if it were a small letter. */
static uint32_t capital_of(uint32_t character)
{
    switch (character) {
    case U'ÿ':
        return U'Ÿ';
    case U'ı':
        return 'I';
    case U'ẞ':
        return U'ß';
    case U'’': /* as a phone types it */
        return '\'';
    default:
        break;
    }
    if ((character >= 'a' && character <= 'z') || (character >= U'à' && character <= U'þ'))
        return character - ('a' - 'A');
    /* Beyond Latin-1, each small letter follows its capital. */
    return character > U'ÿ' ? character - 1 : character;
}

bool letter_form(uint32_t character, const Form **form, const Accent **accent)
{
    return find(character, form, accent) || find(capital_of(character), form, accent);
}
