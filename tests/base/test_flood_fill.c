#include "base/flood_fill.h"
#include "image/regions.h"
#include "support/mazes.h"

/* The two share no code: regions are found by joining runs. */
Test(flood_fill, reaches_just_the_regions_that_it_begins_in)
{
    static const bool is_open[UINT8_MAX + 1] = {[1] = true};
    Random random = {1};
    for (int round = 0; round < 300; round++) {
        Task task = scratch_task();
        uint32_t width = 1 + random_below(&random, 20), height = 1 + random_below(&random, 20);
        Plane plane = plane_create(&task, width, height);
        for (size_t i = 0; i < plane_size(plane); i++)
            plane.values[i] = random_below(&random, 100) < 60;
        uint32_t one = random_below(&random, width * height);
        uint32_t other = random_below(&random, width * height);
        plane.values[one] = plane.values[other] = 1;

        FloodFill fill;
        Regions regions;
        cr_assert(flood_fill_create(&task, width, height, &fill));
        cr_assert(regions_find(&task, plane, BY_SIDES, &regions));
        flood_fill_add(&fill, 0, 0);
        flood_fill_clear(&fill);
        flood_fill_add(&fill, -1, 0);
        flood_fill_add(&fill, 0, (int32_t)height);
        flood_fill_add(&fill, (int32_t)(one % width), (int32_t)(one / width));
        flood_fill_add(&fill, (int32_t)(other % width), (int32_t)(other / width));
        cr_assert(flood_fill_spread(&fill, plane.values, is_open));

        size_t count = 0;
        for (size_t i = 0; i < plane_size(plane); i++) {
            uint32_t label = regions.labels[i];
            bool is_joined = label == regions.labels[one] || label == regions.labels[other];
            cr_assert_eq(fill.reached[i], is_joined, "round %d, place %zu", round, i);
            count += is_joined;
        }
        cr_assert_eq(fill.count, count);
        task_end(&task);
    }
}
