#include "support/programs.h"
#include "support/reading.h"

#define TILES "#######/#S#   #/# # # #/#   #G#/#######"

static const char *const mazes[] = {
    "#######\n#S#   #\n# # # #\n#   #G#\n#######\n",
    "■■■■■■■\n■  ■      ■\n■  ■  ■  ■\n■      ■  ■\n■■■■■■■\n",
    "+--+--+--+\n|  |     |\n+  +  +  +\n|     |  |\n+--+--+--+\n",
    " _ _ _\n| |   |\n|_ _|_|\n",
    "1,1,1,1,1,1,1\n1,0,1,0,0,0,1\n1,0,1,0,1,0,1\n1,0,0,0,1,0,1\n1,1,1,1,1,1,1\n",
    "[\"#######\",\n \"# #   #\",\n \"# # # #\",\n \"#   # #\",\n \"#######\"]\n",
    "type octile\nheight 5\nwidth 7\nmap\n@@@@@@@\n@.@...@\n@.@.@.@\n@...@.@\n@@@@@@@\n",
};

Test(decode, the_way_a_file_was_saved_changes_nothing)
{
    static const char *const changes[] = {
        "printf '\\357\\273\\277'; cat",
        "iconv -f UTF-8 -t UTF-16",
        "printf '\\376\\377'; iconv -f UTF-8 -t UTF-16BE",
        "sed 's/,/\\t/g; s/$/\\r/; s/\"\\t/\",/' | iconv -f UTF-8 -t UTF-16", /* Excel's "Unicode
                                                                                 text" */
        "sed 's/$/\\r/'",
        "tr '\\n' '\\r'",
        "echo; echo '  '; cat; echo; echo",
        "sed 's/^/    /'",
        "sed 's/^/\\t/'",
        "echo 'Try this:'; echo '```text'; cat; echo '```'; echo 'Good luck!'",
        "echo 'Maze number 12'; cat",
        "head -c -1",
    };
    for (size_t i = 0; i < COUNT_OF(mazes); i++) {
        for (size_t j = 0; j < COUNT_OF(changes); j++) {
            Text body = run_command(test_format("{ %s; }", changes[j]), text_of(mazes[i]));
            const char *read = read_as_tiles(body, "");
            cr_expect_str_eq(read, TILES, "%s%s: %s", mazes[i], changes[j], read);
        }
    }
}

Test(decode, utf16_without_a_mark_is_refused_by_name)
{
    for (size_t i = 0; i < 2 * COUNT_OF(mazes); i++) {
        Text body = run_command(test_format("iconv -f UTF-8 -t UTF-16%s", i % 2 ? "LE" : "BE"),
                                text_of(mazes[i / 2]));
        expect_problem(api_post(body, "/solve"), 415, "unsupported_media_type",
                       "UTF-16 text without a byte order mark");
    }
}

Test(decode, utf16_has_pairs_of_surrogates_and_is_refused_if_damaged)
{
    const char *emoji = "🧱🧱🧱🧱\n🧱🐭🧀🧱\n🧱🧱🧱🧱\n";
    Text body = run_command("iconv -f UTF-8 -t UTF-16", text_of(emoji));
    cr_expect_str_eq(read_as_tiles(body, ""), "####/#SG#/####");
    /* In the middle of a unit, and between the two of a pair. */
    for (body.size = 7; body.size <= 8; body.size++)
        expect_problem(api_post(body, "/solve"), 422, "malformed_body", "damaged after 6 bytes");
}

Test(decode, other_kinds_of_file_are_named)
{
    const struct {
        Text bytes;
        const char *kind;
    } files[] = {
        {TEXT("\0\0\0\30ftypheic"), "HEIC"},    {TEXT("{\\rtf1"), "RTF"},
        {TEXT("PK\3\4\x14\0"), "zip"},          {TEXT("\n<html>"), "HTML"},
        {TEXT("\x7F\x45LF\2\1\1\0"), "binary"},
    };
    for (size_t i = 0; i < COUNT_OF(files); i++)
        expect_problem(api_post(files[i].bytes, "/solve"), 415, "unsupported_media_type",
                       files[i].kind);
    expect_unread(" \r\n", "", "empty_body", "--data-binary");
}

Test(decode, the_query_can_name_the_reader)
{
    expect_read("+-+-+\n|   |\n+-+-+\n", "input=text", "text", "#####/#S G#/#####");
    expect_unread(mazes[0], "input=json", "malformed_body", "neither");
    expect_unread(mazes[0], "input=png", "malformed_body", "PNG");
}

Test(decode, every_reader_keeps_to_the_limit)
{
    test_settings.limits.max_cells = 5;
    for (size_t i = 0; i < COUNT_OF(mazes); i++)
        expect_problem(api_post(text_of(mazes[i]), "/solve"), 413, "maze_too_large", "5 cells");
}
