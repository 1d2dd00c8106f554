#include "write/png/font.h"

#include "base/embedded.h"

#include <pthread.h>

#include <cairo-ft.h>

/* The font is built in, so every machine prints the same bytes. It is loaded once, and kept. */
static cairo_font_face_t *font;

static void load_font(void)
{
    static FT_Library library;
    static FT_Face face;
    Text file = embedded_file(font_files, TEXT("font.ttf"));
    if (FT_Init_FreeType(&library) == 0 &&
        FT_New_Memory_Face(library, (const FT_Byte *)file.data, (FT_Long)file.size, 0, &face) == 0)
        font = cairo_ft_font_face_create_for_ft_face(face, 0);
}

bool font_use(Task *task, cairo_t *cairo)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load_font);
    if (!font)
        return task_fail(task, ERROR_OUT_OF_MEMORY, "The font could not be loaded.");
    /* Text was placed by the font's own measures, which hinting would change. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_set_font_options(cairo, options);
    cairo_font_options_destroy(options);
    cairo_set_font_face(cairo, font);
    return true;
}
