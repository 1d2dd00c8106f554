#include "engine/params/parameter_spelling.h"

#include "base/decimal.h"
#include "engine/params/point_text.h"
#include "generate/generator.h"
#include "transform/transforms.h"

#include <inttypes.h>

static void put_point(Buffer *out, Point point)
{
    buffer_printf(out, "%d,%d", point.x, point.y);
    if (point.z)
        buffer_printf(out, ",%d", point.z);
}

static void put_points(Buffer *out, Text points)
{
    for (Point point; param_next_point(&points, &point);) {
        put_point(out, point);
        buffer_put(out, points.size ? "%3B" : "");
    }
}

void param_put_value(Buffer *out, const Param *param, Value value)
{
    if (param->kind == KIND_BOOLEAN)
        buffer_put(out, value.number ? "true" : "false");
    else if (param->choice)
        buffer_put(out, param->choice((size_t)value.number));
    else if (param->kind == KIND_COLOR)
        buffer_printf(out, "%06" PRIx64, value.number);
    else if (param->kind == KIND_SPAN)
        buffer_printf(out, "%" PRIu64 "..%" PRIu64, SPAN_LEAST(value.number),
                      SPAN_MOST(value.number));
    else if (param->kind == KIND_CHUNK)
        buffer_printf(out, "%" PRId64 ",%" PRId64, (int64_t)value.number - CHUNK_BIAS,
                      (int64_t)value.height - CHUNK_BIAS);
    else if (param->kind == KIND_TEXT)
        buffer_put_url_escaped(out, value.text);
    else if (param->kind == KIND_DECIMAL)
        decimal_put(out, value.decimal);
    else if (param->kind == KIND_POINTS)
        put_points(out, value.text);
    else if (param->kind == KIND_PLACE && value.number == PLACE_POINT)
        put_point(out, value.point);
    else if (param->kind == KIND_PLACE)
        buffer_put(out, place_names[value.number]);
    else
        buffer_put_number(out, value.number);
}

const char *param_variation(const Param *param, unsigned scope)
{
    static const char *const sentences[] = {
        [VARIES_NOT] = "",
        [VARIES_BY_RANGE] = " A..B rises evenly from the first maze to the last.",
        [VARIES_BY_LIST] = " A list, a,b,c, is used in turn.",
    };
    return scope == SCOPE_MAZES ? sentences[param->varies] : "";
}
