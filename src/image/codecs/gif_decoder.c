/* The first frame of a GIF, through giflib. */
#include "image/codecs/codecs.h"

#include <gif_lib.h>

/* The library's tables. It is asked for a row at a time, so it holds no picture. */
#define LIBRARY_BYTES ((size_t)32 << 10)

static int supply(GifFileType *gif, GifByteType *bytes, int wanted)
{
    Text *rest = gif->UserData;
    size_t size = MIN((size_t)wanted, rest->size);
    memcpy(bytes, rest->data, size);
    *rest = text_from(*rest, size);
    return (int)size;
}

static bool fail(const Decoding *decoding, Text rest, int code)
{
    const char *reason = GifErrorString(code);
    return decoding_fail(decoding, rest.size && reason ? reason : ENDS_TOO_SOON);
}

static bool fail_reading(const Decoding *decoding, const GifFileType *gif)
{
    return fail(decoding, *(const Text *)gif->UserData, gif->Error);
}

/* Skips to the first frame, noting which of its colours is transparent. */
static bool find_frame(GifFileType *gif, int *transparent)
{
    GifRecordType type = UNDEFINED_RECORD_TYPE;
    while (DGifGetRecordType(gif, &type) && type == EXTENSION_RECORD_TYPE) {
        int code = 0;
        GifByteType *block = NULL;
        GraphicsControlBlock control;
        if (!DGifGetExtension(gif, &code, &block))
            return false;
        if (block && code == GRAPHICS_EXT_FUNC_CODE &&
            DGifExtensionToGCB(block[0], block + 1, &control))
            *transparent = control.TransparentColor;
        while (block)
            if (!DGifGetExtensionNext(gif, &block))
                return false;
    }
    return type == IMAGE_DESC_RECORD_TYPE && DGifGetImageDesc(gif);
}

static void take_palette(Decoding *decoding, const ColorMapObject *map, int transparent)
{
    for (int i = 0; i < map->ColorCount && i < PALETTE_SIZE; i++)
        decoding->palette[i] = (Rgba){map->Colors[i].Red, map->Colors[i].Green, map->Colors[i].Blue,
                                      i == transparent ? 0 : UINT8_MAX};
    decoding_use_palette(decoding);
}

/* A frame may cover only part of the picture. The rest is transparent. */
static bool put_surround(Decoding *decoding, const GifImageDesc *frame)
{
    size_t width = decoding->image.width, right = (size_t)frame->Left + (size_t)frame->Width;
    const Rgba *clear = task_zalloc(decoding->task, width, sizeof *clear);
    for (int y = 0; clear && y < (int)decoding->image.height; y++) {
        bool beside = y >= frame->Top && y < frame->Top + frame->Height;
        if (!decoding_put(decoding, whole_row((size_t)y, beside ? (size_t)frame->Left : width),
                          clear) ||
            (beside && !decoding_put(decoding, (Strip){(size_t)y, width - right, right, 1}, clear)))
            return false;
    }
    return clear != NULL;
}

static bool read_rows(Decoding *decoding, GifFileType *gif)
{
    /* The rows of a plain picture, and then of the four passes of an interlaced one. */
    static const struct {
        int top, down;
    } passes[] = {{0, 1}, {0, 8}, {4, 8}, {2, 4}, {1, 2}};
    const GifImageDesc *frame = &gif->Image;
    uint8_t *row = task_zalloc(decoding->task, (size_t)frame->Width, 1);
    if (!row)
        return false;
    for (size_t pass = frame->Interlace; pass < (frame->Interlace ? COUNT_OF(passes) : 1); pass++) {
        for (int y = passes[pass].top; y < frame->Height; y += passes[pass].down) {
            Strip strip = {(size_t)frame->Top + (size_t)y, (size_t)frame->Width,
                           (size_t)frame->Left, 1};
            if (!DGifGetLine(gif, row, frame->Width))
                return fail_reading(decoding, gif);
            if (!decoding_put_indexed(decoding, strip, row))
                return false;
        }
    }
    return true;
}

static bool decode(Decoding *decoding, GifFileType *gif)
{
    int transparent = NO_TRANSPARENT_COLOR;
    if (!find_frame(gif, &transparent))
        return fail_reading(decoding, gif);
    const GifImageDesc *frame = &gif->Image;
    const ColorMapObject *map = frame->ColorMap ? frame->ColorMap : gif->SColorMap;
    if (!map || !frame->Width || !frame->Height)
        return decoding_fail(decoding, "its first frame has no colours or no pixels");
    take_palette(decoding, map, transparent);
    return decoding_declare(decoding, (uint64_t)MAX(gif->SWidth, frame->Left + frame->Width),
                            (uint64_t)MAX(gif->SHeight, frame->Top + frame->Height), UPRIGHT) &&
           decoding_begin(decoding, 1) && put_surround(decoding, frame) && read_rows(decoding, gif);
}

bool gif_decode(Decoding *decoding, Text file)
{
    int code = 0;
    if (!task_charge(decoding->task, LIBRARY_BYTES))
        return false;
    GifFileType *gif = DGifOpen(&file, supply, &code);
    if (!gif)
        return fail(decoding, file, code);
    bool ok = decode(decoding, gif);
    DGifCloseFile(gif, &code);
    return ok;
}
