/* What a format with pages has to be able to do. Lengths are in points, from the top left. */
#pragma once

#include "draw/scene.h"

typedef struct PageDevice PageDevice;
struct PageDevice {
    void (*begin_page)(PageDevice *device, Vector paper);
    void (*label)(PageDevice *device, Label label);
    /* Background and all. The task is for scratch memory, and takes the error. */
    bool (*paint)(PageDevice *device, Task *task, const Scene *scene, Vector corner, double scale);
    /* Names the page that has been begun in the file's outline. */
    void (*bookmark)(PageDevice *device, const char *title);
    void (*end_page)(PageDevice *device);
};
