#include "grid/shape.h"

const Shape *const shapes[] = {
    &shape_square, &shape_hex, &shape_triangle, &shape_polar, &shape_upsilon, &shape_organic, NULL};
