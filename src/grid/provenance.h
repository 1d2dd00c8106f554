#pragma once

/* How a posted maze was read: keywords or short phrases, which live as long as the task. */
typedef struct {
    const char *format, *walls, *start, *goal;
    const struct PostedPicture *picture; /* NULL unless the body is one */
} Provenance;
