#include "read/json/json_reader.h"

#include "grid/shape.h"
#include "read/formats/tiled/tiled_reader.h"
#include "read/json/check.h"
#include "read/json/document_reader.h"
#include "read/json/item_grid.h"
#include "read/json/loose.h"
#include "read/json/matrix.h"
#include "read/sheet/rows.h"
#include "read/sheet/table/array_search.h"
#include "read/sheet/table/r_matrix.h"

/* Whether the text begins as an object does, perhaps within lists. */
static bool begins_object(Text text)
{
    enum { LONGEST_NAME = 64 };
    text = array_skip_filler(text, "[");
    Text name =
        text_starts_with(text, TEXT("{")) ? array_skip_filler(text_from(text, 1), "") : TEXT("");
    size_t size = 0;
    while (size < MIN(name.size, LONGEST_NAME) && name.data[size] &&
           !strchr(":,{}[]\n", name.data[size]))
        size++;
    return size > 0 && size < name.size && name.data[size] == ':';
}

/* The body without a title line above it, or the name that an object is assigned to. */
static Text json_part(Text body)
{
    Text rest = text_trim(body), before, after;
    if (!rest.size || rest.data[0] == '{' || rest.data[0] == '[')
        return rest;
    Text title = rows_take_line(&rest);
    if (!text_cut(title, TEXT("="), &before, &after))
        return text_trim(rest);
    after = text_trim(text_from(body, (size_t)(after.data - body.data)));
    return begins_object(after) ? after : text_trim(body);
}

/* Whether an opening brace begins the rows of a C array, {0, 1}, {1, 0}, and not an object. */
static bool is_row_of_array(Text inner)
{
    enum { LONGEST_NAME = 64 };
    if (memchr(inner.data, ':', MIN(inner.size, LONGEST_NAME)) && !is_digit(inner.data[0]))
        return false;
    Text row = text_split(&inner, '}');
    return !memchr(row.data, ':', row.size) && memchr(inner.data, '{', inner.size);
}

/* What begins like a list but is not JSON may be Python or NumPy, and is left to the table. */
bool recognize_json(Reading *reading)
{
    Text json = json_part(reading->body);
    if (json.size < 2)
        return text_equals(json, "[") || text_equals(json, "{");
    Text inner = text_trim(text_from(json, 1));
    if (json.data[0] == '{') {
        bool c_strings = !text_contains(inner, TEXT(":")) && text_contains(inner, TEXT("\","));
        return inner.data[0] != '{' && !c_strings && !is_row_of_array(inner);
    }
    if (json.data[0] != '[' || text_starts_with(json, TEXT("[][]")) || r_matrix_is_printed(json))
        return false;
    if (array_search(reading->body).array.size && !begins_object(json))
        return !json_check(json).problem;
    /* [Maze 1] is a title. */
    return !is_letter(inner.data[0]) || !json_check(json).problem;
}

bool read_json(Reading *reading)
{
    Text json = json_part(reading->body);
    if (!json.size || (json.data[0] != '[' && json.data[0] != '{'))
        return reading_fail(reading, reading->body.data, ERROR_MALFORMED_BODY, "input",
                            "A JSON maze is an object or a list, and the body is neither.");
    reading_add_note(reading, (Text){reading->body.data, (size_t)(json.data - reading->body.data)});
    if (!json_accept_loosely(reading, &json))
        return false;
    if (tiled_is_map(json))
        return tiled_read(reading, json);
    if (json.data[0] == '[')
        return item_grid_is_one(json)
                   ? item_grid_read(reading, json, 0)
                   : json_read_matrix(reading, json, &shape_square, ENCODING_UNSTATED);
    return json_read_document(reading, json);
}
