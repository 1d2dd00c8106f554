#include "write/pdf/pdf_file.h"

#include <libdeflate.h>

#define COMPRESSION_LEVEL 4

/* What libdeflate allocates for itself at that level. */
#define COMPRESSOR_BYTES ((size_t)672 << 10)

bool pdf_file_begin(PdfFile *file, Buffer *out)
{
    Task *task = out->task;
    *file = (PdfFile){out, out->size, {.task = task}};
    /* The comment of high bytes tells programs that the file is binary. */
    if (!task_charge(task, COMPRESSOR_BYTES) || !buffer_put(out, "%PDF-1.4\n%\xB5\xB6\xB7\xB8\n"))
        return false;
    file->compressor = libdeflate_alloc_compressor(COMPRESSION_LEVEL);
    return file->compressor || task_fail(task, ERROR_OUT_OF_MEMORY, "The PDF could not be begun.");
}

bool pdf_file_end(PdfFile *file, PdfObject catalog, PdfObject info)
{
    Buffer *out = file->out;
    libdeflate_free_compressor(file->compressor);
    if (!task_ok(out->task))
        return false;
    size_t table = out->size - file->first_byte;
    buffer_printf(out, "xref\n0 %u\n0000000000 65535 f \n", file->count + 1);
    for (size_t i = 0; i < file->count; i++)
        buffer_printf(out, "%010zu 00000 n \n", BUFFER_ITEMS(&file->offsets, size_t)[i]);
    buffer_printf(out, "trailer\n<</Size %u /Root %u 0 R", file->count + 1, catalog);
    if (info)
        buffer_printf(out, " /Info %u 0 R", info);
    buffer_printf(out, ">>\nstartxref\n%zu\n%%%%EOF\n", table);
    return task_ok(out->task);
}

PdfObject pdf_reserve(PdfFile *file)
{
    buffer_append(&file->offsets, &(size_t){0}, sizeof(size_t));
    return ++file->count;
}

void pdf_begin_object(PdfFile *file, PdfObject object)
{
    if (task_ok(file->out->task))
        BUFFER_ITEMS(&file->offsets, size_t)[object - 1] = file->out->size - file->first_byte;
    buffer_printf(file->out, "%u 0 obj\n<<", object);
}

void pdf_end_object(PdfFile *file)
{
    buffer_put(file->out, ">>\nendobj\n");
}

void pdf_end_with_stream(PdfFile *file, Text bytes)
{
    buffer_printf(file->out, "/Length %zu>>\nstream\n", bytes.size);
    buffer_append(file->out, bytes.data, bytes.size);
    buffer_put(file->out, "\nendstream\nendobj\n");
}

void pdf_end_with_compressed_stream(PdfFile *file, Text bytes)
{
    Task *task = file->out->task;
    size_t room = libdeflate_zlib_compress_bound(file->compressor, bytes.size);
    char *packed = task_continue(task) ? task_alloc(task, room, 1) : NULL;
    if (!packed)
        return;
    size_t size = libdeflate_zlib_compress(file->compressor, bytes.data, bytes.size, packed, room);
    buffer_put(file->out, "/Filter/FlateDecode");
    pdf_end_with_stream(file, (Text){packed, size});
    task_free(task, packed);
}

PdfObject pdf_add_stream(PdfFile *file, Text bytes)
{
    PdfObject object = pdf_reserve(file);
    pdf_begin_object(file, object);
    pdf_end_with_compressed_stream(file, bytes);
    return object;
}

void pdf_put_utf16(Buffer *out, Text text)
{
    while (text.size) {
        uint32_t character = text_next_char(&text), beyond = character - 0x10000;
        if (character < 0x10000)
            buffer_printf(out, "%04X", character);
        else
            buffer_printf(out, "%04X%04X", 0xD800 | beyond >> 10, 0xDC00 | (beyond & 0x3FF));
    }
}

void pdf_put_number(Buffer *out, double number)
{
    buffer_put(out, " ");
    buffer_put_decimal(out, number, 3);
}
