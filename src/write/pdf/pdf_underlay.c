#include "write/pdf/pdf_underlay.h"

#include <inttypes.h>
#include <libdeflate.h>

#define COMPRESSION_LEVEL 4

typedef struct {
    unsigned page;
    size_t offset, size;
} Piece;

/* The update, while it is written. Offsets count from the start of cairo's file. */
typedef struct {
    Buffer objects, index;
    size_t offset;
    uint64_t next_number;
} Update;

bool underlay_add(Underlay *underlay, unsigned page, Text content)
{
    Buffer *packed = &underlay->packed;
    size_t room = libdeflate_zlib_compress_bound(NULL, content.size);
    char *at = buffer_reserve(packed, room);
    struct libdeflate_compressor *compressor =
        at ? libdeflate_alloc_compressor(COMPRESSION_LEVEL) : NULL;
    if (!compressor)
        return task_fail(packed->task, ERROR_OUT_OF_MEMORY, "The page could not be compressed.");
    Piece piece = {page, packed->size,
                   libdeflate_zlib_compress(compressor, content.data, content.size, at, room)};
    libdeflate_free_compressor(compressor);
    packed->size += piece.size;
    return buffer_append(&underlay->pieces, &piece, sizeof piece);
}

/* Takes from `rest` all up to the mark, which is dropped. Without a mark, both end up empty. */
static Text take_until(Text *rest, const char *mark)
{
    Text before;
    if (!text_cut(*rest, text_of(mark), &before, rest))
        before = *rest = text_from(*rest, rest->size);
    return before;
}

static Text last_line(Text text)
{
    const char *end = memrchr(text.data, '\n', text.size);
    return end ? text_from(text, (size_t)(end + 1 - text.data)) : text;
}

static void open_object(Update *update, uint64_t number)
{
    buffer_printf(&update->index, "%" PRIu64 " 1\n%010zu 00000 n \n", number,
                  update->offset + update->objects.size);
    buffer_printf(&update->objects, "%" PRIu64 " 0 obj\n", number);
}

/* Writes the next page of `rest` again, with streams from number `first` on before its own. */
static bool update_page(Update *update, Text *rest, uint64_t first, size_t count)
{
    uint64_t number = 0;
    Text label = last_line(take_until(rest, " 0 obj\n<< /Type /Page "));
    Text before = take_until(rest, "/Contents "), own = take_until(rest, "\n");
    Text after = take_until(rest, "endobj");
    if (!text_to_number(label, &number) || !after.size)
        return false;
    Buffer *objects = &update->objects;
    open_object(update, number);
    buffer_printf(objects, "<< /Type /Page %.*s/Contents [", (int)before.size, before.data);
    for (size_t i = 0; i < count; i++)
        buffer_printf(objects, "%" PRIu64 " 0 R ", first + i);
    buffer_printf(objects, "%.*s]\n%.*sendobj\n", (int)own.size, own.data, (int)after.size,
                  after.data);
    return true;
}

static bool update_pages(Update *update, Text file, const Piece *pieces, size_t count)
{
    for (size_t done = 0, page = 0; done < count; page++) {
        size_t first = done;
        while (done < count && pieces[done].page == page)
            done++;
        if (!update_page(update, &file, update->next_number + first, done - first))
            return false;
    }
    return true;
}

bool underlay_append(const Underlay *underlay, Buffer *pdf, size_t first)
{
    Task *task = pdf->task;
    const Piece *pieces = BUFFER_ITEMS(&underlay->pieces, Piece);
    size_t count = BUFFER_COUNT(&underlay->pieces, Piece);
    Text file = text_from(buffer_text(pdf), first), rest = file;
    Update update = {{.task = task}, {.task = task}, file.size, 0};
    take_until(&rest, "\ntrailer\n<< /Size ");
    Text size = take_until(&rest, "\n"), roots = take_until(&rest, ">>\nstartxref\n");
    Text previous = take_until(&rest, "\n");
    if (!text_to_number(size, &update.next_number) || !previous.size ||
        !update_pages(&update, file, pieces, count))
        return task_fail(task, ERROR_LIMIT_EXCEEDED,
                         "With this version of cairo, a page cannot hold so many cells. Ask for a "
                         "smaller maze, or for format=svg.");

    Buffer *objects = &update.objects;
    buffer_reserve(objects, underlay->packed.size + 200 * count);
    for (const Piece *piece = pieces; piece < pieces + count; piece++) {
        open_object(&update, update.next_number++);
        buffer_printf(objects, "<< /Length %zu /Filter /FlateDecode >>\nstream\n", piece->size);
        buffer_append(objects, underlay->packed.data + piece->offset, piece->size);
        buffer_put(objects, "\nendstream\nendobj\n");
    }
    buffer_printf(objects,
                  "xref\n0 1\n0000000000 65535 f \n%strailer\n<< /Size %" PRIu64
                  "\n%.*s/Prev %.*s\n>>\nstartxref\n%zu\n%%%%EOF\n",
                  buffer_string(&update.index), update.next_number, (int)roots.size, roots.data,
                  (int)previous.size, previous.data, update.offset + objects->size);
    return task_ok(task) && buffer_append(pdf, objects->data, objects->size);
}
