/* Other people's Tiled maps. tests/system/test_tiled.py has those that Tiled itself saves. */
#include "support/reading.h"

/* Maps are 5 by 3 tiles of 10 pixels, with a bar of two walls down the middle. */
#define BAR "0,0,1,0,0, 0,0,1,0,0, 0,0,0,0,0"
#define PAINTED "2,2,1,2,2, 2,2,1,2,2, 2,2,2,2,2"
#define GROUND "2,2,2,2,2, 2,2,2,2,2, 2,2,2,2,2"
#define DOT "0,0,0,0,0, 0,0,0,0,0, 0,3,0,0,0"
#define READ "S #  /  #  /    G"

#define LAYER(name, tiles) "<layer name='" name "'><data encoding='csv'>" tiles "</data></layer>"
#define OBJECTS(name, objects) "<objectgroup name='" name "'>" objects "</objectgroup>"
#define PROPERTY(name, value)                                                                      \
    "<properties><property name='" name "' value='" value "'/></properties>"
#define TILESET(tiles) "<tileset firstgid='1'>" tiles "</tileset>"
#define WALLS LAYER("walls", BAR)

static const char *map_with(const char *attributes, const char *content)
{
    return test_format("<?xml version='1.0'?>\n<!-- a map -->\n<map %s width='5' height='3' "
                       "tilewidth='10' tileheight='10'>%s</map>",
                       attributes, content);
}

static const char *map_of(const char *content)
{
    return map_with("orientation='orthogonal'", content);
}

static const char *packed(const char *compression, const char *base64)
{
    return map_of(test_format(
        "<layer name='walls'><data encoding='base64' compression='%s'>\n %s\n</data></layer>",
        compression, base64));
}

static const cJSON *answer(const char *body, const char *query)
{
    return reply_document(api_post(text_of(body), "/solve?%s", query));
}

static const char *choices_of(const char *body, const char *reason)
{
    const cJSON *problem = expect_unread(body, "", "ambiguous_body", ""), *choice = NULL;
    const char *queries = "";
    cr_expect_str_eq(json_string(problem, "reason"), reason);
    cJSON_ArrayForEach (choice, json_find(problem, "choices"))
        queries = test_format("%s%s%s", queries, *queries ? " " : "", json_string(choice, "query"));
    return queries;
}

Test(tiled, has_layers_in_every_encoding)
{
    expect_read(map_of(WALLS), "", "tmx", READ);
    expect_read(
        packed("",
               "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAEAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"),
        "", "tmx", READ);
    expect_read(packed("zlib", "eJxjYIAARgZMABRrwCIMBwAPEACD"), "", "tmx", READ);
    expect_read(packed("gzip", "H4sIAAAAAAACA2NggABGBkwAFGtgwAMAAQ1mcTwAAAA="), "", "tmx", READ);
    expect_read(packed("zstd", "KLUv/SA8lQAASAAAAQABAACAAAMQAKH2eMAC"), "", "tmx", READ);
    expect_read(map_of("<layer name='walls'><data><tile/><tile/><tile "
                       "gid='1'/><tile/><tile/><tile/><tile/><tile gid='1'/>"
                       "<tile/><tile/><tile/><tile/><tile/><tile/><tile/></data></layer>"),
                "", "tmx", READ);
    expect_read(map_of(LAYER("walls", "2,2,2684354561,2,2, 2,2,268435457,2,2, 2,2,2,2,2")),
                "wall=1", "tmx", READ);
}

Test(tiled, that_is_damaged_is_refused)
{
    expect_unread(packed("zlib", "eJxjYGBgAAAABAAB"), "", "malformed_body",
                  "does not unpack to 5 by 3");
    expect_unread(packed("lzma", "AAAA"), "", "malformed_body", "lzma");
    expect_unread(packed("", "AA*A"), "", "malformed_body", "in its base64");
    expect_unread(packed("", "AAAAAA=="), "", "invalid_maze", "has 1 tiles");
    expect_unread(map_of(LAYER("walls", BAR ",0")), "", "invalid_maze", "has 16 tiles");
    expect_unread(map_of(LAYER("walls", "0,x")), "", "invalid_maze", "not a tile's id");
    cr_expect_eq(
        json_number(expect_unread(map_of("\n<layer>"), "", "malformed_body", "mismatched tag"),
                    "line"),
        4);
    expect_unread("<!DOCTYPE map []><map version='1.0'/>", "", "malformed_body", "DOCTYPE");
    expect_unread("<!DOCTYPE map [<!ENTITY a 'b'>]><map version='1.0'/>", "", "malformed_body",
                  "DOCTYPE");
    expect_unread(map_with("orientation='staggered'", WALLS), "", "invalid_maze", "staggered");
    expect_problem(api_post(TEXT("<map orientation='orthogonal' width='90000' height='90000' "
                                 "tilewidth='1' tileheight='1'>" WALLS "</map>"),
                            "/solve"),
                   413, "maze_too_large", "limit");
    const char *nested = WALLS;
    for (int depth = 0; depth < 60; depth++)
        nested = test_format("<group>%s</group>", nested);
    expect_unread(map_of(nested), "", "invalid_maze", "deep");
}

Test(tiled, as_xml_is_no_mask)
{
    expect_problem(api_post(text_of(map_of(WALLS)), "/maze"), 415, "unsupported_media_type",
                   "no mask");
}

Test(tiled, has_its_walls_by_property_or_by_name)
{
    static const char *const contents[] = {
        LAYER("Ground", GROUND) LAYER("Collision Layer 2", BAR) LAYER("Wall shadows", DOT),
        LAYER("Ground", GROUND) "<group name='Obstacles'>" LAYER("trees", BAR) "</group>",
        TILESET("<tile id='0'>" PROPERTY("collides", "true") "</tile>") LAYER("walls", PAINTED),
        TILESET("<tile id='0'>" PROPERTY("walkable", "false") "</tile>") LAYER("a", PAINTED)
            LAYER("b", DOT),
        TILESET("<tile id='1'>" PROPERTY("collides", "false") "</tile>") LAYER("walls", PAINTED),
        TILESET("<tile id='0'>" PROPERTY("collides", "false") "</tile>") LAYER("collision", BAR),
        TILESET("<tile id='0'><objectgroup><object width='9' height='9'/></objectgroup></tile>")
            LAYER("a", PAINTED),
        LAYER("a", DOT) "<layer name='b'>" PROPERTY(
            "collidable", "true") "<data encoding='csv'>" BAR "</data></layer>",
        LAYER("a", GROUND) OBJECTS("collisions", "<object x='19' y='-1' width='12' height='22'/>"),
        LAYER("a", GROUND) OBJECTS("collisions", "<object x='21' width='2' height='20'/>"),
        LAYER("a", GROUND)
            OBJECTS("collisions", "<object x='30' width='20' height='10' rotation='90'/>"),
        LAYER("a", GROUND)
            OBJECTS("walls", "<object x='22'><polyline points='0,-1e9 0,20'/></object>"),
        LAYER("a", GROUND) OBJECTS(
            "b", "<object type='wall' x='20'><polygon points='0,0 10,0 10,20 0,20'/></object>"),
    };
    for (size_t i = 0; i < COUNT_OF(contents); i++) {
        expect_read(map_of(contents[i]), "", "tmx", READ);
        expect_warning(map_of(contents[i]), "", NULL);
    }
    expect_notice(map_of(LAYER("Tile Layer 1", BAR)), "", "layer_guessed");
}

Test(tiled, in_the_json_of_old_versions_has_its_properties_in_objects)
{
    expect_read("{\"height\":3,\"layers\":[{\"data\":[" PAINTED
                "],\"name\":\"a\",\"type\":\"tilelayer\"}],\"orientation\":\"orthogonal\","
                "\"tileheight\":10,\"tilesets\":[{\"firstgid\":1,\"tileproperties\":{\"0\":{"
                "\"collides\":true}}}],\"tilewidth\":10,\"width\":5}",
                "", "json", READ);
}

Test(tiled, offers_choices_where_its_walls_are_in_doubt)
{
    const char *unnamed =
        map_of(LAYER("Ground", GROUND) LAYER("Top, low", DOT) LAYER("Stuff", BAR));
    cr_expect_str_eq(choices_of(unnamed, "wall_layer_unknown"), "layer=Stuff layer=Top%2C%20low");
    expect_read(unnamed, "layer=stuff", "tmx", READ);
    expect_read(unnamed, "wall=1,3", "tmx", "S #  /  #  / #  G");
    expect_unread(unnamed, "layer=Roof", "invalid_maze", "\"Ground\", \"Top, low\", \"Stuff\"");
    cr_expect_str_eq(
        choices_of(map_of(LAYER("Walls", DOT) LAYER("Collision", BAR)), "wall_layers_differ"),
        "layer=Collision layer=Collision,Walls layer=Walls");
    cr_expect_str_eq(choices_of(map_of(LAYER("walls", PAINTED)), "wall_tiles_unknown"), "wall=1");
    expect_unread(map_of(LAYER("Floor", BAR)), "", "ambiguous_body", "may hold floor");
    cr_expect_str_eq(
        json_string(expect_notice("[[0,0]]", "layer=a", "parameter_ignored"), "parameter"),
        "layer");
}

Test(tiled, objects_stand_where_tiled_shows_them)
{
    static const char *const starts[] = {
        OBJECTS("a", "<object name='Spawn Point' x='15' y='15'><point/></object>"),
        OBJECTS("a", "<object name='Player' x='10' y='10' width='10' height='10'/>"),
        OBJECTS("a", "<object name='spawn'/><object class='start' x='15' y='15'/>"),
        OBJECTS("a",
                "<object name='start' gid='2147483649' x='10' y='20' width='10' height='30'/>"),
        OBJECTS(
            "a",
            "<object name='start' gid='1' x='10' y='10' width='10' height='10' rotation='90'/>"),
        OBJECTS("a", "<object name='start' x='20' y='20' width='10' height='10' rotation='180'/>"),
        OBJECTS("a", "<object template='things/start.tx' x='15' y='15'/>"),
        "<tileset firstgid='4' objectalignment='topright'><tile id='1' "
        "type='start'/></tileset>" OBJECTS(
            "a", "<object gid='5' x='20' y='10' width='10' height='10'/>"),
        "<group offsetx='10'><objectgroup offsety='-20'><object name='start' x='5' "
        "y='35'/></objectgroup></group>",
        LAYER("Start", "0,0,0,0,0, 0,7,0,0,0, 0,0,0,0,0"),
    };
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        expect_read(map_of(test_format(WALLS "%s", starts[i])), "goal=4,2", "tmx",
                    "  #  / S#  /    G");
    expect_read(map_of("<group offsetx='30'>" WALLS
                       "</group>" OBJECTS("a", "<object name='start' x='45' y='15'/>")),
                "", "tmx", "  #  / S#  /    G");
    expect_unread(map_of(WALLS OBJECTS("a", "<object name='start'/><object name='start' x='10'/>")),
                  "", "ambiguous_body", "more than one start");
}

Test(tiled, has_via_in_order_and_doors_that_refer_to_their_keys)
{
    const cJSON *read = answer(
        map_of(WALLS OBJECTS(
            "a",
            "<object name='via' x='45'>" PROPERTY(
                "order",
                "2") "</object><object name='via' x='35'>" PROPERTY("order",
                                                                    "1") "</object>"
                                                                         "<object id='7' "
                                                                         "x='15'/><object "
                                                                         "name='door' x='25' "
                                                                         "y='25'><properties><"
                                                                         "property name='key' "
                                                                         "type='object' "
                                                                         "value='7'/></"
                                                                         "properties></object>")),
        "start=0,0&goal=1,0");
    cr_expect_str_eq(json_text(read, "via"), "[[3,0],[4,0]]");
    cr_expect_str_eq(json_text(read, "locks"), "[{\"door\":[2,2],\"key\":[1,0]}]");
}

static const char *infinite_room(int x, const char *objects)
{
    return map_with("orientation='orthogonal' infinite='1'",
                    test_format("<layer name='walls'><data encoding='csv'><chunk x='%d' y='0' "
                                "width='3' height='4'>0,1,1, 0,0,0, 0,1,1, 0,0,0</chunk>"
                                "<chunk x='%d' y='0' width='3' height='4'>1,1,0, 0,0,0, 1,1,0, "
                                "0,0,0</chunk></data></layer>%s",
                                x, x + 3, objects));
}

Test(tiled, that_is_infinite_ends_with_its_tiles)
{
    expect_read(infinite_room(-3, ""), "", "tmx", "####/S  G/####");
    cr_expect_str_eq(json_text(expect_notice(infinite_room(-3, ""), "", "origin_moved"), "point"),
                     "[-2,0]");
    expect_read(infinite_room(-3, OBJECTS("a", "<object name='goal' x='-5' y='15'/>")), "start=3,1",
                "tmx", "####/ G S/####");
    expect_read(infinite_room(1, ""), "start=2,1&goal=5,1", "tmx", "######/##S  G/######");
    expect_read(map_with("orientation='orthogonal' infinite='1'",
                         "<layer name='walls'><data encoding='csv'><chunk x='2' y='0' width='1' "
                         "height='2'>1,1</chunk></data></layer>"),
                "", "tmx", READ);
}

Test(tiled, may_be_isometric_or_hexagonal)
{
    expect_read(
        "<map orientation='isometric' width='5' height='3' tilewidth='20' tileheight='10'>" WALLS
            OBJECTS("a", "<object name='start' x='15' y='15'/><object name='goal' gid='1' x='40' "
                         "y='10' width='20' height='30'/>") "</map>",
        "", "tmx", "  #G / S#  /     ");
    const char *ends =
        WALLS OBJECTS("a", "<object name='start' x='17' y='5'/><object name='goal' x='37' y='5'/>");
    const cJSON *odd = answer(
        map_with("orientation='hexagonal' hexsidelength='4' staggeraxis='y' staggerindex='odd'",
                 ends),
        "");
    cr_expect_str_eq(json_text(odd, "solution.path"), "[[1,0],[1,1],[2,2],[3,2],[3,1],[3,0]]");
    const cJSON *even = answer(
        map_with("orientation='hexagonal' hexsidelength='4' staggeraxis='y' staggerindex='even'",
                 ends),
        "");
    cr_expect_str_eq(json_text(even, "solution.path"), "[[1,1],[1,2],[1,3],[2,3],[3,2],[3,1]]");
}
