#include "read/formats/ros/occupancy.h"

#include "image/posted.h"
#include "read/formats/thresholds.h"
#include "read/json/document_reader.h"
#include "read/sheet/table/table.h"

/* The three greys that ROS's map_saver writes. */
enum { OCCUPIED = 0x000000, UNKNOWN = 0xCDCDCD, FREE = 0xFEFEFE };

static bool has_only_three_greys(const Bitmap *bitmap)
{
    bool has_free = false;
    for (const Color *color = bitmap->colors; color < bitmap->colors + bitmap_size(bitmap);
         color++) {
        if (*color != OCCUPIED && *color != UNKNOWN && *color != FREE)
            return false;
        has_free |= *color == FREE;
    }
    return has_free;
}

bool recognize_occupancy(Reading *reading)
{
    Task *task = reading->task;
    Text body = reading->body;
    Image image;
    Bitmap bitmap;
    bool is_pgm = text_starts_with(body, TEXT("P5")) || text_starts_with(body, TEXT("P2"));
    /* A map ends in unknown or free space, so the last byte rules out most photographs cheaply. */
    if (!is_pgm || !is_image(body) ||
        (body.data[1] == '5' && !strchr("\xCD\xFE\n", body.data[body.size - 1])) ||
        !image_open(task, body, reading->options->max_pixels, &image) ||
        !image_to_bitmap(task, &image, UINT64_MAX, &bitmap))
        return false;
    bool is_map = has_only_three_greys(&bitmap);
    task_free(task, bitmap.colors);
    return is_map;
}

/* Each pixel is a tile, so start_pixel and goal_pixel are the ends as they stand. */
static void mark_pixels(Reading *reading)
{
    const ReadOptions *options = reading->options;
    if (options->has_start_pixel)
        reading_mark_start(reading, options->start_pixel, END_FROM_QUERY);
    if (options->has_goal_pixel)
        reading_mark_goal(reading, options->goal_pixel, END_FROM_QUERY);
}

static bool read_pixels(Reading *reading)
{
    Task *task = reading->task;
    Image image;
    Bitmap bitmap;
    reading->picture = task_alloc(task, 1, sizeof(PostedPicture));
    if (!reading->picture ||
        !image_open(task, reading->body, reading->options->max_pixels, &image) ||
        !reading_create_grid(reading, &shape_tiles, image.width, image.height) ||
        !image_to_bitmap(task, &image, UINT64_MAX, &bitmap))
        return false;
    *reading->picture = (PostedPicture){image, .corridor = 1, .has_grid = true, .pitch = {1, 1}};
    for (size_t i = 0; i < bitmap_size(&bitmap); i++) {
        Color color = bitmap.colors[i];
        int sum = color_channel(color, 0) + color_channel(color, 1) + color_channel(color, 2);
        reading->grid.inside[i] = thresholds_allow(reading, 100 - sum * (100.0 / (3 * UINT8_MAX)));
    }
    task_free(task, bitmap.colors);
    mark_pixels(reading);
    reading->walls = thresholds_describe_walls(reading);
    return task_ok(task);
}

bool read_occupancy(Reading *reading)
{
    reading->numbers = NUMBERS_ARE_OCCUPANCY;
    if (is_image(reading->body))
        return read_pixels(reading);
    return recognize_json(reading) ? read_json(reading) : read_table(reading);
}
