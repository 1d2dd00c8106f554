#include "read/photo/check/plain_marks.h"

#include "image/regions.h"

enum { PLAIN, GREEN, RED };

static uint8_t class_of(Color color)
{
    int red = color_channel(color, 0), green = color_channel(color, 1);
    int blue = color_channel(color, 2);
    if (green > 70 && 2 * green > 3 * red + 20 && 3 * green > 4 * blue + 20)
        return GREEN;
    return red > 120 && 2 * red > 5 * MAX(green, blue) ? RED : PLAIN;
}

static bool is_dot(const Region *region, double corridor)
{
    double extent = rect_extent(region->box);
    return extent >= 0.3 * corridor && extent <= 3 * corridor &&
           region->area >= 0.42 * extent * extent;
}

bool plain_marks_find(Task *task, const Bitmap *bitmap, Rect maze, double corridor,
                      Rect marks[END_COUNT])
{
    enum { SAMPLES_A_CORRIDOR = 10, MOST_UNLIKE = 3 };
    uint32_t step = (uint32_t)(corridor / bitmap->shrink / SAMPLES_A_CORRIDOR) + 1;
    int32_t scale = (int32_t)(step * bitmap->shrink);
    Plane classes =
        plane_create(task, (bitmap->width + step - 1) / step, (bitmap->height + step - 1) / step);
    unsigned seen = 0;
    for (size_t y = 0, i = 0; classes.values && y < bitmap->height; y += step)
        for (size_t x = 0; x < bitmap->width; x += step)
            seen |= classes.values[i++] = class_of(bitmap->colors[y * bitmap->width + x]);
    Regions regions;
    if (seen != (GREEN | RED) || !regions_find(task, classes, BY_CORNERS, &regions))
        return false;
    size_t counts[END_COUNT] = {0, 0};
    for (const Region *dot = regions.list + 1; dot < regions.list + regions.count; dot++) {
        if (!is_dot(dot, corridor / scale))
            continue;
        size_t end = dot->value == GREEN ? START : GOAL;
        counts[end]++;
        marks[end] = (Rect){dot->box.left * scale, dot->box.top * scale, dot->box.right * scale,
                            dot->box.bottom * scale};
    }
    if (counts[START] != 1 || counts[GOAL] != 1)
        return false;
    int32_t green = rect_extent(marks[START]), red = rect_extent(marks[GOAL]);
    return MAX(green, red) < MOST_UNLIKE * MIN(green, red) &&
           fmin(rect_distance(maze, rect_center(marks[START])),
                rect_distance(maze, rect_center(marks[GOAL]))) == 0;
}
