#include "engine/batch/plan_files.h"

#include "draw/font_file.h"
#include "draw/palette.h"
#include "draw/typeface.h"
#include "image/codecs/vector.h"
#include "image/image.h"
#include "read/json/book_plan.h"

/* A larger picture is halved. This is a letter-size page at over 400 dpi. */
#define MOST_PIXELS (1 << 24)

/* Pixels on the longer side of an SVG or a PDF: 300 dpi down an A4 page with its bleed. */
#define DRAWN_SIDE 3600

typedef enum { AS_COLOR, AS_GREY, AS_FONT } Use;

typedef struct {
    Text url;
    Use use;
    Text font;
    const PlacedImage *picture;
} PlanFile;

static bool decode_picture(const PlanFiles *files, Text bytes, PlanFile *file)
{
    Task *task = files->loaded.task;
    PlacedImage *picture = task_alloc(task, 1, sizeof *picture);
    Image image;
    if (!picture || (vector_format_of(bytes) &&
                     !vector_draw(task, (VectorRequest){bytes, 1, DRAWN_SIDE}, &bytes)))
        return false;
    if (!is_image(bytes))
        return task_fail_with(task, FACTS(ERROR_MALFORMED_BODY, .reason = "not_a_picture"),
                              "It is not a PNG, JPEG, GIF, BMP, WebP, SVG or PDF picture.");
    if (!image_open(task, bytes, limits_max_pixels(files->limits), &image) ||
        !image_to_bitmap(task, &image, MOST_PIXELS, &picture->bitmap))
        return false;
    Bitmap bitmap = picture->bitmap;
    if (MAX(bitmap.width, bitmap.height) > INT16_MAX)
        return task_fail(task, ERROR_LIMIT_EXCEEDED, "A picture may have %d pixels a side.",
                         INT16_MAX);
    for (size_t i = 0; file->use == AS_GREY && i < bitmap_size(&bitmap); i++)
        bitmap.colors[i] = color_brightness(bitmap.colors[i]) * 0x010101;
    picture->is_photograph = image.lossy;
    file->picture = picture;
    return true;
}

static bool decode(PlanFiles *files, PlanFile *file)
{
    Task *task = files->loaded.task;
    Text bytes;
    if (!text_starts_with(file->url, TEXT("data:")))
        return task_fail(task, ERROR_MALFORMED_BODY, "It must be a picture as a data: URL.");
    if (!plan_decode_file(task, file->url, &bytes))
        return false;
    if (file->use != AS_FONT)
        return decode_picture(files, bytes, file);
    file->font = bytes;
    return ++files->font_count <= MAX_POSTED_FONTS
               ? font_file_check(task, bytes)
               : task_fail(task, ERROR_LIMIT_EXCEEDED, "A plan may hold %d fonts.",
                           MAX_POSTED_FONTS);
}

/* Fills in a file that has its URL and its use. A failure names the member. */
static bool load(PlanFiles *files, const char *member, PlanFile *file)
{
    Task *task = files->loaded.task;
    for (size_t i = 0; i < BUFFER_COUNT(&files->loaded, PlanFile); i++) {
        const PlanFile *known = &BUFFER_ITEMS(&files->loaded, PlanFile)[i];
        if (known->use == file->use && known->url.size == file->url.size &&
            (known->url.data == file->url.data || text_starts_with(known->url, file->url))) {
            *file = *known;
            return true;
        }
    }
    if (task_continue(task) && decode(files, file))
        return buffer_append(&files->loaded, file, sizeof *file);
    text_printable(text_of(member), task->error.message.parameter,
                   sizeof task->error.message.parameter);
    return false;
}

bool plan_files_picture(PlanFiles *files, const char *member, Text url, bool in_grey,
                        const PlacedImage **picture)
{
    PlanFile file = {url, in_grey ? AS_GREY : AS_COLOR};
    bool ok = load(files, member, &file);
    *picture = file.picture;
    return ok;
}

static bool attach(PlanFiles *files, const Param *param, bool in_grey, Value *value)
{
    if (!value->is_file)
        return true;
    PlanFile file = {value->text, param->id == PARAM_FONT ? AS_FONT : in_grey ? AS_GREY : AS_COLOR};
    if (!load(files, param->name, &file))
        return false;
    value->picture = file.picture;
    value->text = file.font;
    return true;
}

bool plan_files_attach(PlanFiles *files, Params *params)
{
    bool in_grey = params_peek(params, PARAM_INK).number == INK_BLACK;
    for (size_t i = 0; i < BUFFER_COUNT(&params->given, Given); i++) {
        Given *given = &BUFFER_ITEMS(&params->given, Given)[i];
        if (!attach(files, given->param, in_grey, &given->value))
            return false;
        for (size_t entry = 0; entry < given->series_count; entry++)
            if (!attach(files, given->param, in_grey, &given->series[entry]))
                return false;
    }
    return true;
}
