/*
 * Programs name the same things in many ways: top, wallTop, north_wall, or "top" within "walls". So
 * a name is cut into its words, and judged by those that are known.
 */
#include "read/json/item.h"

#include "read/json/members.h"
#include "read/json/points.h"
#include "read/sheet/words.h"

typedef enum {
    NAME_UNKNOWN,
    NAME_IDLE,
    NAME_SIDE,
    NAME_X,
    NAME_Y,
    NAME_PLACE,
    NAME_VALUE,
    NAME_COST,
    NAME_LOCK,
    NAME_ROLE
} NameKind;

/* Its place clockwise from the north, or SIDE_COUNT. */
static unsigned side_of(Text word)
{
    static const char *const sides[] = {"north n top t up u upper", "east e right r",
                                        "south s bottom b down d lower", "west w left l"};
    unsigned side = 0;
    while (side < SIDE_COUNT && !word_is_among(word, sides[side]))
        side++;
    return side;
}

static NameKind kind_of(Text word)
{
    static const char *const words[] = {
        [NAME_IDLE] = "id index visited",
        [NAME_X] = "x col column c j",
        [NAME_Y] = "y row r i",
        [NAME_PLACE] = "position pos point coords coordinates",
        [NAME_VALUE] = "type kind value val v tile char symbol state status terrain content",
        [NAME_COST] = "cost weight",
        [NAME_LOCK] = "locked lock",
    };
    for (NameKind kind = NAME_IDLE; kind < COUNT_OF(words); kind++)
        if (words[kind] && word_is_among(word, words[kind]))
            return kind;
    return NAME_UNKNOWN;
}

static ItemName judge_name(Text name, Text object)
{
    ItemName judged = {name, .side = SIDE_COUNT};
    for (Text rest = name, word; (word = word_take_part(&rest, &(Text){0})).size;) {
        Role role = word_role(word);
        judged.side = (uint8_t)MIN(judged.side, side_of(word));
        judged.role = role ? (uint8_t)role : judged.role;
        judged.kind = judged.kind > NAME_IDLE ? judged.kind : (uint8_t)kind_of(word);
        if (role == ROLE_WALL || word_is_among(word, "border borders"))
            judged.meaning = SIDES_ARE_WALLS;
        else if (role == ROLE_FLOOR ||
                 word_is_among(word, "exits links linked connections connected "
                                     "doors paths openings neighbors neighbours"))
            judged.meaning = SIDES_ARE_PASSAGES;
    }
    /* r is the row, unless there is an l. */
    bool is_row = text_equals(name, "r") && !json_member(object, "l").size;
    /* isStartPoint and isWallTile are flags, whatever their last word says. */
    bool is_flag = judged.role && (judged.kind == NAME_PLACE || text_starts_with(name, TEXT("is")));
    bool has_meaning = judged.role || judged.meaning || word_is_among(name, "sides edges");
    if (judged.side < SIDE_COUNT && !is_row)
        judged.kind = NAME_SIDE;
    else if (is_flag || (judged.kind <= NAME_IDLE && has_meaning))
        judged.kind = NAME_ROLE;
    return judged;
}

static ItemName look_up(ItemReader *reader, Text spelling, Text object)
{
    Text name = json_unquoted(spelling);
    for (size_t i = 0; i < reader->count; i++)
        if (reader->names[i].name.size == name.size &&
            text_starts_with(name, reader->names[i].name))
            return reader->names[i];
    ItemName judged = judge_name(name, object);
    if (reader->count < COUNT_OF(reader->names)) {
        reader->names[reader->count++] = judged;
        if (!judged.kind)
            json_warn_unknown(reader->reading, name);
    }
    return judged;
}

static bool is_true(Text value)
{
    return !word_is_among(json_unquoted(value), "false null 0 0.0 no") && json_unquoted(value).size;
}

/* `value` is a flag, or a word such as "wall" that says what the side is. */
static void take_side(Item *item, unsigned side, Text value, SidesMeaning meaning)
{
    Role role = value.data[0] == '"' ? word_role(json_unquoted(value)) : ROLE_UNKNOWN;
    item->has_sides = true;
    item->named_sides |= (uint8_t)BIT(side);
    item->sides |= (uint8_t)((role ? role == ROLE_WALL : is_true(value)) << side);
    item->meaning = role ? SIDES_ARE_WALLS : meaning ? meaning : item->meaning;
}

/* Four flags, or the names of some sides: as a list, or as the letters of a string. */
static bool take_side_list(Item *item, Text list)
{
    JsonCursor cursor = json_enter(list);
    size_t flags = 0;
    bool has_names = false;
    uint8_t sides = 0;
    for (Text rest = json_unquoted(list), part;
         list.data[0] == '"' ? rest.size > 0 : json_next_element(&cursor, &part);) {
        if (list.data[0] == '"') {
            part = (Text){rest.data, 1};
            rest = text_from(rest, 1);
        }
        unsigned side = side_of(json_unquoted(part));
        has_names |= side < SIDE_COUNT;
        if (side < SIDE_COUNT)
            sides |= (uint8_t)BIT(side);
        else if (flags < SIDE_COUNT && word_is_among(part, "0 1 true false"))
            sides |= (uint8_t)(is_true(part) << flags++);
        else
            return false;
    }
    if (flags && (flags < SIDE_COUNT || has_names))
        return false;
    item->has_sides = true;
    item->sides = sides;
    item->named_sides = flags ? 0 : LARGEST_SIDES;
    return true;
}

/* A member such as "walls", "isWall" or "start". */
static void take_role(ItemReader *reader, Item *item, ItemName name, Text value)
{
    JsonCursor cursor = json_enter(value);
    bool is_group = strchr("{[\"", value.data[0]), had_sides = item->has_sides;
    if (name.role >= ROLE_START && !is_group) {
        item->is_end[name.role == ROLE_GOAL] |= is_true(value);
    } else if (value.data[0] == '{' && !had_sides) {
        for (Text spelling, flag; json_next_member(&cursor, &spelling, &flag);) {
            ItemName side = look_up(reader, spelling, value);
            if (side.kind == NAME_SIDE)
                take_side(item, side.side, flag, side.meaning ? side.meaning : name.meaning);
        }
    } else if (is_group) {
        if (!had_sides && take_side_list(item, value))
            item->meaning = name.meaning;
    } else if (is_digit(value.data[0]) && to_lower(name.name.data[name.name.size - 1]) == 's') {
        item->value = value; /* a sum of sides, or whatever else the numbers turn out to be */
    } else if (name.role == ROLE_WALL || (name.role == ROLE_FLOOR && !item->flag.size)) {
        item->flag = is_true(value) == (name.role == ROLE_WALL) ? TEXT("wall") : TEXT("floor");
    }
}

static void take_member(ItemReader *reader, Item *item, ItemName name, Text value)
{
    int32_t *coordinate = name.kind == NAME_X ? &item->place.x : &item->place.y;
    uint64_t number = 0;
    Role role = ROLE_UNKNOWN;
    switch ((NameKind)name.kind) {
    case NAME_SIDE:
        take_side(item, name.side, value, name.meaning);
        break;
    case NAME_X:
    case NAME_Y:
        item->axes += json_to_whole(json_unquoted(value), &number);
        *coordinate = (int32_t)MIN(number, INT32_MAX / 2);
        break;
    case NAME_PLACE:
        item->axes += value.data[0] == '{' && json_is_point(value, &item->place) ? 2 : 0;
        break;
    case NAME_VALUE:
        role = word_role(json_unquoted(value));
        item->is_end[role == ROLE_GOAL] |= role >= ROLE_START;
        item->value = role >= ROLE_START ? TEXT("floor") : value;
        break;
    case NAME_COST:
        item->cost = value;
        break;
    case NAME_LOCK:
        if (is_true(value))
            task_report(reader->reading->task,
                        reading_locate(reader->reading, value.data,
                                       FACTS(ERROR_INVALID_MAZE, .reason = "locked_door")),
                        "This cell is locked, and the route could break that rule. List each "
                        "door with its key in \"locks\", or make the cell a wall.");
        break;
    case NAME_ROLE:
        take_role(reader, item, name, value);
        break;
    case NAME_UNKNOWN:
    case NAME_IDLE:
        break;
    }
}

Item item_read(ItemReader *reader, Text element)
{
    Item item = {element.data};
    JsonCursor cursor = json_enter(element);
    if (element.data[0] == '[')
        take_side_list(&item, element);
    else if (element.data[0] != '{')
        item.value = element;
    for (Text spelling, value;
         element.data[0] == '{' && json_next_member(&cursor, &spelling, &value);)
        take_member(reader, &item, look_up(reader, spelling, element), value);
    return item;
}

Text item_row_content(Text row)
{
    JsonCursor cursor = json_enter(row);
    for (Text name, value; row.data[0] == '{' && json_next_member(&cursor, &name, &value);)
        if ((value.data[0] == '[' || value.data[0] == '"') && value.size > strlen("\"10\"") &&
            word_is_among(json_unquoted(name),
                          "row cells tiles cols columns values data line items"))
            return value;
    return row;
}
