/* libmicrohttpd's post processor parses the form as it arrives. This chooses the part to keep. */
#include "http/form.h"

#include <strings.h>

/* Each header line of a part must fit, such as one with a long file name. */
#define PARSER_BUFFER ((size_t)4096)

/* The parser allocates that, and copies of up to four values from a part's headers. */
#define PARSER_MEMORY (5 * PARSER_BUFFER)

static bool fail_malformed(Task *task)
{
    return task_fail_with(task, FACTS(ERROR_MALFORMED_BODY, .reason = "form_malformed"),
                          "The form is cut short or malformed, or does not use the boundary that "
                          "its Content-Type names.");
}

/*
 * The parser may begin a part with a call that has no bytes, which looks just like an empty part.
 * So a part is counted at its first byte.
 */
static enum MHD_Result take_piece(void *context, enum MHD_ValueKind kind UNUSED,
                                  const char *name UNUSED, const char *filename,
                                  const char *type UNUSED, const char *encoding UNUSED,
                                  const char *bytes, uint64_t offset, size_t size)
{
    Form *form = context;
    bool begins = offset == 0 && size > 0, is_kept = false;
    if (filename) {
        if (!form->has_file)
            form->content->size = 0; /* drops a field that came before the file */
        form->has_file = true;
        form->files += begins;
        is_kept = form->files == 1;
    } else {
        form->has_field = true;
        form->fields += begins;
        is_kept = !form->has_file && form->fields == 1;
    }
    return !is_kept || buffer_append(form->content, bytes, size) ? MHD_YES : MHD_NO;
}

/*
 * The parser takes all the rest of the header as the boundary, but some clients put a charset after
 * it. So the header is cut short where it lies, in the connection's memory.
 */
static size_t cut_after_boundary(const char *content_type)
{
    char *parameter = strstr(content_type, "boundary=");
    if (!parameter)
        return 0;
    char *boundary = parameter + strlen("boundary=");
    size_t length = strcspn(boundary, ";");
    while (length && is_blank(boundary[length - 1]))
        length--;
    boundary[length] = '\0';
    return length;
}

void form_begin(Form *form, struct MHD_Connection *connection, Buffer *content)
{
    /* Not application/x-www-form-urlencoded, which is what curl calls any --data-binary. */
    static const char multipart[] = MHD_HTTP_POST_ENCODING_MULTIPART_FORMDATA;
    const char *type =
        MHD_lookup_connection_value(connection, MHD_HEADER_KIND, MHD_HTTP_HEADER_CONTENT_TYPE);
    if (!type || strncasecmp(type, multipart, strlen(multipart)) != 0 ||
        !task_charge(content->task, PARSER_MEMORY))
        return;
    form->content = content;
    /* Later versions refuse a boundary of one character. In 0.9.75 a lone quote is a crash. */
    if (cut_after_boundary(type) >= 2)
        form->parser = MHD_create_post_processor(connection, PARSER_BUFFER, take_piece, form);
    if (!form->parser)
        task_fail_with(content->task, FACTS(ERROR_MALFORMED_BODY, .reason = "form_malformed"),
                       "The Content-Type is multipart/form-data, but names no boundary of two "
                       "characters or more. Leave that header for the client to set.");
}

bool form_take(Form *form, const char *bytes, size_t size)
{
    return MHD_post_process(form->parser, bytes, size) == MHD_YES ||
           fail_malformed(form->content->task);
}

void form_finish(Form *form)
{
    if (!form->parser)
        return;
    Task *task = form->content->task;
    bool is_whole = MHD_destroy_post_processor(form->parser) == MHD_YES;
    form->parser = NULL;
    if (!is_whole || (!form->has_file && !form->has_field))
        fail_malformed(task);
    else if ((form->has_file ? form->files : form->fields) > 1)
        task_fail(task, ERROR_MALFORMED_BODY,
                  "The form holds %zu files and %zu other fields. Upload exactly one file.",
                  form->files, form->fields);
    else if (form->has_file && form->has_field)
        task_warn(task, NOTICE("form_fields_ignored"),
                  "The form's other fields were ignored; parameters belong in the query.");
}

void form_end(Form *form)
{
    if (form->parser)
        MHD_destroy_post_processor(form->parser);
    form->parser = NULL;
}
