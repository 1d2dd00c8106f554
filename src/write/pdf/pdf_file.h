/*
 * The syntax of a PDF file (ISO 32000-1, 7.5): numbered objects, then a table of where each begins.
 *
 * Objects are appended as soon as they are known, in any order. One can refer to another that is
 * yet to be written, since a number is reserved first. Errors go to the task of the output.
 */
#pragma once

#include "base/buffer.h"

typedef uint32_t PdfObject; /* its number, from 1 */

typedef struct {
    Buffer *out;
    size_t first_byte;
    Buffer offsets; /* a size_t for each object that has been reserved */
    PdfObject count;
    struct libdeflate_compressor *compressor;
} PdfFile;

/* If it succeeds, pdf_file_end must follow. `info` may be 0. */
bool pdf_file_begin(PdfFile *file, Buffer *out);
bool pdf_file_end(PdfFile *file, PdfObject catalog, PdfObject info);

/* An object with this number must be written before the end. */
PdfObject pdf_reserve(PdfFile *file);

/* Every object is a dictionary. Between these two, append its entries to `file->out`. */
void pdf_begin_object(PdfFile *file, PdfObject object);
void pdf_end_object(PdfFile *file);

/* Each takes the place of pdf_end_object, and gives the object a stream. */
void pdf_end_with_stream(PdfFile *file, Text bytes);
void pdf_end_with_compressed_stream(PdfFile *file, Text bytes);

/* Writes a compressed stream that needs no entries of its own. */
PdfObject pdf_add_stream(PdfFile *file, Text bytes);

/* Appends the hexadecimal digits of the text in UTF-16. Spelt so, no text needs escaping. */
void pdf_put_utf16(Buffer *out, Text text);

/* Appends a space, and the number with up to three decimals. */
void pdf_put_number(Buffer *out, double number);
