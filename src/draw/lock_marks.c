#include "draw/lock_marks.h"

#include "draw/geometry.h"
#include "grid/placement.h"

#include <math.h>

/* Dark enough for white letters, and unlike the start, the goal and the path where they can be. */
static const Color colors[MAX_KEYS] = {0xC2410C, 0x7E22CE, 0x0E7490, 0xBE185D, 0x4D7C0F, 0x78350F,
                                       0x1E3A8A, 0xA16207, 0x475569, 0x065F46, 0x881337, 0x6366F1};

void locks_draw(const Maze *maze, Palette palette, double room, double smallest_type, Pen *pen)
{
    /* A letter that cannot be read is worse than a mark that touches its walls. */
    double size = fmax(0.75 * room, smallest_type), reach = fmax(0.46 * room, 0.45 * size);
    for (uint32_t i = 0; i < maze->lock_count; i++) {
        Lock lock = maze->locks[i];
        Color color = palette.is_black ? palette.wall : colors[lock.number];
        Vector door = placement_center(&maze->grid, lock.door),
               key = placement_center(&maze->grid, lock.key);
        pen_begin(pen, (Ink){NULL, color, true, .kind = "door"});
        pen_box(pen, box_grown((Box){door, door}, reach));
        pen->end(pen);
        pen_begin(pen, (Ink){NULL, color, true, .kind = "key"});
        pen->disc(pen, key, reach);
        pen->end(pen);
        char capital = lock_letter(lock.number);
        pen->label(
            pen,
            (Label){(char[]){capital, '\0'}, {door.x, door.y + 0.36 * size}, size, 0xFFFFFF, 0.5});
        pen->label(pen, (Label){(char[]){(char)(capital - 'A' + 'a'), '\0'},
                                {key.x, key.y + 0.31 * size},
                                size,
                                0xFFFFFF,
                                0.5});
    }
}
