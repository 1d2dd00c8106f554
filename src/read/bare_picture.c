#include "read/bare_picture.h"

#include "image/posted.h"
#include "read/decode.h"
#include "read/vector_body.h"

bool read_bare_picture(Task *task, Text body, const ReadOptions *options, Provenance *provenance)
{
    Reading reading;
    const char *format = NULL;
    if (!decode_body(&reading, task, body, options)) {
        /* It may yet be a maze in a binary format. */
        task_recover(task, ERROR_UNSUPPORTED_MEDIA);
        return false;
    }
    if (!vector_body_draw_maze(&reading, &format) || !is_image(reading.body))
        return false;
    PostedPicture *picture = task_zalloc(task, 1, sizeof *picture);
    provenance->picture = picture;
    return picture && image_open(task, reading.body, options->max_pixels, &picture->image);
}
