#include "engine/params/point_text.h"

#include "base/decimal.h"

#include <math.h>

bool param_to_point(Text text, Point *point)
{
    int32_t *parts[] = {&point->x, &point->y, &point->z};
    bool ends_in_comma = text.size && text.data[text.size - 1] == ',';
    *point = (Point){0};
    size_t count = 0;
    for (uint64_t number = 0; text.size && count < COUNT_OF(parts); count++) {
        if (!text_to_number(text_trim(text_split(&text, ',')), &number) || number > INT32_MAX)
            return false;
        *parts[count] = (int32_t)number;
    }
    return count >= 2 && !text.size && !ends_in_comma;
}

bool param_next_point(Text *points, Point *point)
{
    return param_to_point(text_trim(text_split(points, ';')), point);
}

/* Returns how many numbers the text is, parted by commas; 0 if it is anything else. */
static size_t to_lengths(Text text, double lengths[3])
{
    bool ends_in_comma = text.size && text.data[text.size - 1] == ',';
    size_t count = 0;
    for (; text.size && count < 3; count++)
        if (!decimal_parse(text_trim(text_split(&text, ',')), &lengths[count]) ||
            fabs(lengths[count]) > WORLD_FARTHEST)
            return 0;
    return text.size || ends_in_comma ? 0 : count;
}

bool param_next_place(Text *places, Vector *place)
{
    double lengths[3] = {0};
    size_t count = to_lengths(text_trim(text_split(places, ';')), lengths);
    *place = (Vector){lengths[0], lengths[1]};
    return count == 2;
}

bool param_to_pose(Text text, WorldFrame *frame)
{
    double lengths[3] = {0};
    size_t count = to_lengths(text_trim(text), lengths);
    frame->origin = (Vector){lengths[0], lengths[1]};
    frame->yaw = lengths[2];
    return count >= 2;
}
