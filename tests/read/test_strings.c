/* Quoted strings: the lexer itself, and that each reader means the same by an escape. */
#include "base/random.h"
#include "read/json/check.h"
#include "read/string_lexer.h"
#include "support/reading.h"

#define TILES "#####/#S G#/#####"

/* cJSON is the reference, since it shares no code with the lexer. */
Test(strings, json_is_unescaped_as_cjson_does_it)
{
    static const char *const pieces[] = {
        "a",       "█",       "u0000", "\\\\",    "\\\"",    "\\/",     "\\b",     "\\f",
        "\\n",     "\\r",     "\\t",   "\\u0041", "\\u00e9", "\\u2588", "\\uFFFF", "\\ud83e\\uddf1",
        "\\uD83E", "\\uddf1",
    };
    Random random = {1};
    Buffer scratch = {.task = test_task()};
    unsigned refused = 0;
    for (unsigned round = 0; round < 3000; round++) {
        const char *content = "";
        for (unsigned count = random_below(&random, 6); count > 0; count--)
            content = test_format("%s%s", content, pieces[random_below(&random, COUNT_OF(pieces))]);
        const char *string = test_format("\"%s\"", content);
        cr_assert_null(json_check(text_of(string)).problem, "%s", string);
        cr_assert_str_eq(string_closing_quote(string, NULL, ESCAPES_JSON), "\"", "%s", string);
        cJSON *expected = cJSON_Parse(string);
        Text text;
        bool valid = string_unescape(text_of(content), ESCAPES_JSON, &scratch, &text);
        cr_assert_eq(valid, expected != NULL, "%s", string);
        cr_assert(!valid || text_equals(text, expected->valuestring), "%s", string);
        refused += !valid;
        cJSON_Delete(expected);
    }
    cr_expect(refused > 300 && refused < 1500, "%u", refused);
    expect_unread("[\"0\\u0000\"]", "", "malformed_body", "NUL");
}

Test(strings, one_that_is_not_closed_ends_with_the_text)
{
    const char *text = "'a\\'";
    StringLiteral string;
    for (size_t size = 1; size <= strlen(text); size++) {
        cr_expect_eq(string_closing_quote(text, text + size, ESCAPES_CODE), text + size);
        cr_expect_not(string_literal_at((Text){text, size}, &string));
    }
    cr_expect_eq(string_closing_quote(text, text + 4, ESCAPES_NONE), text + 3);
}

Test(strings, an_escape_is_one_tile_in_every_reader)
{
    static const char *const walls[] = {"\\\\", "\\\"", "\\u2588", "\\ud83e\\uddf1"};
    for (size_t i = 0; i < COUNT_OF(walls); i++) {
        const char *w = walls[i];
        const char *edge = test_format("%s%s%s%s%s", w, w, w, w, w);
        const char *middle = test_format("%sS G%s", w, w);
        const char *list = test_format("[\"%s\", \"%s\", \"%s\"]", edge, middle, edge);
        expect_read(list, "", "json", TILES);
        expect_read(test_format("{grid: %s,}", list), "", "json", TILES);
        expect_read(test_format("maze = %s", list), "", "table", TILES);
        expect_read(test_format("maze = \"%s\\n%s\\n%s\"", edge, middle, edge), "", "text", TILES);
    }
}

Test(strings, code_keeps_a_backslash_that_escapes_nothing)
{
    expect_read("maze = ['/\\/\\/', '/S G/', '/\\/\\/']", "wall=/%5C", "table", TILES);
    expect_read("let m = \"#####\\n\\\n    #S G#\\n\\\r\n    ##\\\n###\";", "", "text", TILES);
}
