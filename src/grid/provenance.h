#pragma once

/* How a posted maze was read. Each is a keyword or a short phrase, and lives as
 * long as the task. */
typedef struct {
    const char *format, *walls, *start, *goal;
    const struct PostedPicture *picture; /* NULL unless the body is one */
} Provenance;
