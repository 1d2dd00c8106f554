#include "image/signature.h"

ImageFormat image_format_of(Text bytes)
{
    enum { RIFF_FORM_AT = 8 };
    if (text_starts_with(bytes, TEXT("\x89PNG")))
        return IMAGE_PNG;
    if (text_starts_with(bytes, TEXT("\xFF\xD8\xFF")))
        return IMAGE_JPEG;
    if (text_starts_with(bytes, TEXT("GIF8")))
        return IMAGE_GIF;
    /* A text may begin with these letters too, but has no NUL. */
    if (text_starts_with(bytes, TEXT("BM")) && memchr(bytes.data, 0, MIN(bytes.size, 10)))
        return IMAGE_BMP;
    if (bytes.size > RIFF_FORM_AT && text_starts_with(bytes, TEXT("RIFF")) &&
        text_starts_with(text_from(bytes, RIFF_FORM_AT), TEXT("WEBP")))
        return IMAGE_WEBP;
    if (bytes.size > 3 && bytes.data[0] == 'P' && bytes.data[1] >= '1' && bytes.data[1] <= '7' &&
        is_blank(bytes.data[2]))
        return IMAGE_NETPBM;
    return IMAGE_NONE;
}

Text xml_from_root(Text xml)
{
    for (Text skipped;;) {
        xml = text_trim(xml);
        Text end = text_starts_with(xml, TEXT("<!--")) ? TEXT("-->") : TEXT(">");
        /* A DOCTYPE may hold further declarations, in brackets. */
        bool is_prolog = text_starts_with(xml, TEXT("<?")) || text_starts_with(xml, TEXT("<!")) ||
                         text_starts_with(xml, TEXT("]"));
        if (!is_prolog || !text_cut(xml, end, &skipped, &xml))
            return xml;
    }
}

VectorFormat vector_format_of(Text bytes)
{
    if (text_starts_with(bytes, TEXT("%PDF-")))
        return VECTOR_PDF;
    Text root = xml_from_root(bytes);
    bool is_svg = text_starts_with(root, TEXT("<svg")) && root.size > 4 &&
                  (is_blank(root.data[4]) || strchr(":/>", root.data[4]));
    return is_svg ? VECTOR_SVG : VECTOR_NONE;
}
