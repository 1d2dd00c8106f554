#include "http/head.h"

#include <stdlib.h>

/* What the library keeps beside the text of each header and each parameter. */
#define RECORD_BYTES 64

void head_prepare(struct MHD_Connection *connection)
{
    /*
     * The library parses the first Cookie header into a copy and a record for each cookie, which
     * can take ten times the header's size. No cookie is ever read here, so the first is our own.
     */
    MHD_set_connection_value(connection, MHD_HEADER_KIND, "Cookie", "");
}

static bool extend(HeaderList *list, Text line)
{
    if (!list->text.size) {
        list->text = line;
        return true;
    }
    size_t size = list->text.size + 1 + line.size;
    char *joined = malloc(size);
    if (!joined)
        return false;
    char *comma = mempcpy(joined, list->text.data, list->text.size);
    *comma = ',';
    memcpy(comma + 1, line.data, line.size);
    free(list->joined);
    *list = (HeaderList){{joined, size}, joined};
    return true;
}

static bool names_a_coding(Text list)
{
    while (list.size) {
        Text coding = text_trim(text_split(&list, ','));
        if (coding.size && !text_is_keyword(coding, "identity"))
            return true;
    }
    return false;
}

static enum MHD_Result take_header(void *context, enum MHD_ValueKind kind UNUSED, const char *key,
                                   size_t key_size, const char *text, size_t text_size)
{
    Head *head = context;
    Text name = {key, key_size}, value = text_trim((Text){text ? text : "", text_size});
    if (text_is_keyword(name, "host")) {
        head->hosts++;
    } else if (text_is_keyword(name, "cookie")) {
        return MHD_YES; /* always there, and so worth an early way out */
    } else if (text_is_keyword(name, "content-length")) {
        head->framings += text_to_number(value, &head->content_length) ? 1 : 2;
    } else if (text_is_keyword(name, "transfer-encoding")) {
        head->framings++;
        head->chunked = true;
        head->unknown_coding |= !text_is_keyword(value, "chunked") || value.size != text_size;
    } else if (text_is_keyword(name, "content-encoding")) {
        head->compressed |= names_a_coding(value);
    } else if (text_is_keyword(name, "expect")) {
        head->expects_continue = true;
    } else if (text_is_keyword(name, "accept-encoding")) {
        head->out_of_memory |= !extend(&head->accept_encoding, value);
    } else if (text_is_keyword(name, "if-none-match")) {
        head->out_of_memory |= !extend(&head->if_none_match, value);
    } else if (text_is_keyword(name, "origin")) {
        head->origin = value;
    } else if (text_is_keyword(name, "x-request-id")) {
        head->request_id = value;
    }
    return MHD_YES;
}

void head_read(Head *head, struct MHD_Connection *connection)
{
    int records = MHD_get_connection_values_n(connection, MHD_HEADER_KIND, take_header, head) +
                  MHD_get_connection_values_n(connection, MHD_GET_ARGUMENT_KIND | MHD_COOKIE_KIND,
                                              NULL, NULL);
    const union MHD_ConnectionInfo *text =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE);
    head->is_large =
        (text ? text->header_size : 0) + (size_t)records * RECORD_BYTES > CONNECTION_MEMORY / 4;
}

void head_free(Head *head)
{
    free(head->accept_encoding.joined);
    free(head->if_none_match.joined);
}

void head_refuse_as_too_large(int socket)
{
    const Text reply = TEXT("HTTP/1.1 431 Request Header Fields Too Large\r\n"
                            "Connection: close\r\nContent-Length: 0\r\n\r\n");
    send(socket, reply.data, reply.size, MSG_NOSIGNAL | MSG_DONTWAIT);
}
