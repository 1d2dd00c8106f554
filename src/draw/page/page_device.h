/* What a format with pages has to be able to do. Lengths are in points, from the top left. */
#pragma once

#include "draw/scene.h"

typedef struct Press Press;
struct Press {
    void (*begin_page)(Press *press, Vector paper);
    void (*label)(Press *press, Label label);
    /* Background and all. The task is for scratch memory, and takes the error. */
    bool (*paint)(Press *press, Task *task, const Scene *scene, Vector corner, double scale);
    /* Names the page that has been begun in the file's outline. */
    void (*bookmark)(Press *press, const char *title);
    void (*end_page)(Press *press);
};
