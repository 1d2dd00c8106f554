/* Each tile within the border is a wall by chance. */
#include "generate/generator.h"

bool carve_random_fill(Carving *carving)
{
    Grid grid = *carving->grid;
    Random random = carving->random;
    unsigned density = carving->density;
    for (size_t y = 1; y + 1 < grid.height; y++)
        for (size_t x = 1; x + 1 < grid.width; x++)
            grid.inside[y * grid.width + x] = random_below(&random, 100) >= density;
    carving->random = random;
    return task_continue(carving->task);
}
