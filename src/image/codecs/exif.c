#include "image/codecs/exif.h"

#include "image/codecs/bytes.h"

unsigned exif_orientation(Text tiff)
{
    enum { ORIENTATION_TAG = 0x112, ENTRY_SIZE = 12, VALUE_OFFSET = 8, LAST_ORIENTATION = 8 };
    bool big_endian = text_starts_with(tiff, TEXT("MM"));
    size_t directory = bytes_number(tiff, 4, 4, big_endian);
    size_t entries = bytes_number(tiff, directory, 2, big_endian);
    for (size_t at = directory + 2; entries-- && at < tiff.size; at += ENTRY_SIZE) {
        unsigned value = bytes_number(tiff, at + VALUE_OFFSET, 2, big_endian);
        if (bytes_number(tiff, at, 2, big_endian) == ORIENTATION_TAG && value <= LAST_ORIENTATION)
            return value;
    }
    return 0;
}
