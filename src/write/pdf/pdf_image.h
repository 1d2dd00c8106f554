/* A picture as an object of a PDF. */
#pragma once

#include "draw/pen.h"
#include "write/pdf/pdf_file.h"

/* One that has only greys is stored as such. Returns 0 if the task has failed. */
PdfObject pdf_image_add(PdfFile *file, PlacedImage image);
