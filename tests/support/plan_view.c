#include "support/plan_view.h"

#include <math.h>

Vector vector_at(const cJSON *array, int first)
{
    return (Vector){cJSON_GetArrayItem(array, first)->valuedouble,
                    cJSON_GetArrayItem(array, first + 1)->valuedouble};
}

static double squared_to_line(Vector at, Vector from, Vector to)
{
    double dx = to.x - from.x, dy = to.y - from.y, x = at.x - from.x, y = at.y - from.y;
    double share = CLAMP((x * dx + y * dy) / (dx * dx + dy * dy), 0, 1);
    return (share * dx - x) * (share * dx - x) + (share * dy - y) * (share * dy - y);
}

double distance_to_line(Vector at, Vector from, Vector to)
{
    return sqrt(squared_to_line(at, from, to));
}

/* A side adds 1 to all that is right of it if it runs up, and takes 1 if it runs down. */
void paint_polygons(const cJSON *polygons, Vector origin, double scale, uint32_t width,
                    uint32_t height, uint8_t *pixels)
{
    for (const cJSON *polygon = polygons->child; polygon; polygon = polygon->next) {
        for (const cJSON *corner = polygon->child; corner; corner = corner->next) {
            Vector a = vector_at(corner, 0),
                   b = vector_at(corner->next ? corner->next : polygon->child, 0);
            Vector top = a.y < b.y ? a : b, bottom = a.y < b.y ? b : a;
            double end = fmin(ceil(scale * (bottom.y - origin.y) - 0.5), height);
            for (uint32_t y = (uint32_t)fmax(ceil(scale * (top.y - origin.y) - 0.5), 0); y < end;
                 y++) {
                double x = top.x + (bottom.x - top.x) * ((y + 0.5) / scale + origin.y - top.y) /
                                       (bottom.y - top.y);
                double column = fmax(ceil(scale * (x - origin.x) - 0.5), 0);
                if (column < width)
                    pixels[(size_t)y * width + (size_t)column] += a.y < b.y ? UINT8_MAX : 1;
            }
        }
    }
    for (size_t i = 0; i < (size_t)width * height; i++)
        pixels[i] += i % width ? pixels[i - 1] : 0;
}

bool disc_reaches_all(const cJSON *maze, double width)
{
    enum { SCALE = 32 };
    static const bool is_open[UINT8_MAX + 1] = {true};
    Vector bounds = vector_at(json_find(maze, "bounds"), 0);
    uint32_t across = (uint32_t)(SCALE * (bounds.x + 2)), down = (uint32_t)(SCALE * (bounds.y + 2));
    uint8_t *blocked = task_zalloc(test_task(), across, down);
    for (const cJSON *wall = json_find(maze, "walls")->child; wall; wall = wall->next) {
        Vector a = vector_at(wall, 0), b = vector_at(wall, 2);
        int left = (int)(SCALE * (fmin(a.x, b.x) + 1 - width / 2)),
            right = (int)(SCALE * (fmax(a.x, b.x) + 1 + width / 2));
        int top = (int)(SCALE * (fmin(a.y, b.y) + 1 - width / 2)),
            bottom = (int)(SCALE * (fmax(a.y, b.y) + 1 + width / 2));
        for (int y = top; y <= bottom; y++)
            for (int x = left; x <= right; x++)
                if (!blocked[y * across + x])
                    blocked[y * across + x] =
                        squared_to_line((Vector){(x + 0.5) / SCALE - 1, (y + 0.5) / SCALE - 1}, a,
                                        b) < width * width / 4;
    }
    FloodFill fill;
    cr_assert(flood_fill_create(test_task(), across, down, &fill));
    bool reaches = true;
    for (const cJSON *center = json_find(maze, "centers")->child; center; center = center->next) {
        int32_t x = (int32_t)(SCALE * (vector_at(center, 0).x + 1)),
                y = (int32_t)(SCALE * (vector_at(center, 0).y + 1));
        if (!fill.count) {
            flood_fill_add(&fill, x, y);
            flood_fill_spread(&fill, blocked, is_open);
        }
        reaches &= fill.reached[y * across + x];
    }
    return reaches && !fill.reached[0];
}
