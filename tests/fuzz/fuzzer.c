/*
 * The libFuzzer targets; FUZZ_TARGET names one. Each makes a request of its input and runs it as
 * the server would. Beyond what the sanitizers see, a reply must have a status that the API knows,
 * be valid JSON if it says so, and leave no memory behind.
 */
#include "api/router.h"
#include "base/base64.h"
#include "image/signature.h"
#include "read/json/check.h"

#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *name;
    const char *path; /* NULL where the input is the request's target */
    Text (*prepare)(Buffer *scratch, Text input);
} Target;

enum { SIGNATURE_SIZE = 8, CHUNK_OVERHEAD = 12 };

static void put_big_endian(char *at, uint32_t number)
{
    for (unsigned i = 0; i < 4; i++)
        at[i] = (char)(number >> (24 - 8 * i));
}

/* Gives each chunk of a PNG the right checksum, so that a mutation gets past it. */
static Text with_checksums(Buffer *scratch, Text input)
{
    buffer_append(scratch, input.data, input.size);
    if (image_format_of(input) != IMAGE_PNG)
        return input;
    for (size_t at = SIGNATURE_SIZE; at + CHUNK_OVERHEAD <= input.size;) {
        size_t length = 0;
        for (size_t i = 0; i < 4; i++)
            length = length << 8 | (uint8_t)input.data[at + i];
        if (length > input.size - at - CHUNK_OVERHEAD)
            break;
        put_big_endian(scratch->data + at + 8 + length,
                       libdeflate_crc32(0, input.data + at + 4, length + 4));
        at += length + CHUNK_OVERHEAD;
    }
    return buffer_text(scratch);
}

static void put_chunk(Buffer *png, const char *type, Text content)
{
    char number[4];
    put_big_endian(number, (uint32_t)content.size);
    buffer_append(png, number, sizeof number);
    buffer_put(png, type);
    buffer_append(png, content.data, content.size);
    put_big_endian(number,
                   libdeflate_crc32(0, png->data + png->size - content.size - 4, content.size + 4));
    buffer_append(png, number, sizeof number);
}

/*
 * A sound PNG of a text, so that mutations reach the drawing rather than its compression. The
 * first two bytes give the sizes in pixels of the even and the odd characters.
 */
static Text as_drawing(Buffer *png, Text input)
{
    enum { LARGEST_SPAN = 8, LARGEST_SIDE = 48, COLORS = 8 };
    static const char palette[3 * COLORS + 1] = "\xFF\xFF\xFF\xC0\xC0\xC0\x60\x60\x60\0\0\0"
                                                "\0\0\xFF\xFF\0\0\xFF\xFF\0\0\xC0\0";
    if (input.size < 3)
        return input;
    size_t spans[2] = {(uint8_t)input.data[0] % LARGEST_SPAN + 1U,
                       (uint8_t)input.data[1] % LARGEST_SPAN + 1U};
    Text rest = text_from(input, 2), top = rest;
    size_t columns = text_split(&top, '\n').size;
    Buffer raw = {.task = png->task};
    uint32_t width = 0, height = 0;
    for (size_t y = 0; rest.size && y < LARGEST_SIDE; y++) {
        Text row = text_split(&rest, '\n');
        for (size_t repeat = 0; repeat < spans[y % 2]; repeat++, height++) {
            buffer_append(&raw, "", 1);
            width = 0;
            for (size_t x = 0; x < MIN(columns, LARGEST_SIDE); x++) {
                uint8_t color = x < row.size ? (uint8_t)row.data[x] % COLORS : 0;
                for (size_t i = 0; i < spans[x % 2]; i++, width++)
                    buffer_append(&raw, &color, 1);
            }
        }
    }
    static struct libdeflate_compressor *compressor;
    compressor = compressor ? compressor : libdeflate_alloc_compressor(0);
    size_t size = libdeflate_zlib_compress_bound(compressor, raw.size);
    char *packed = task_alloc(png->task, size, 1);
    size = libdeflate_zlib_compress(compressor, raw.data, raw.size, packed, size);

    char header[13] = {[8] = 8, [9] = 3}; /* eight bits a pixel, with a palette */
    put_big_endian(header, width);
    put_big_endian(header + 4, height);
    buffer_put(png, "\x89PNG\r\n\x1A\n");
    put_chunk(png, "IHDR", (Text){header, sizeof header});
    put_chunk(png, "PLTE", (Text){palette, sizeof palette - 1});
    put_chunk(png, "IDAT", (Text){packed, size});
    put_chunk(png, "IEND", TEXT(""));
    return buffer_text(png);
}

static Text in_plan(Buffer *plan, const char *members, Text file)
{
    buffer_printf(plan, "{\"count\":1,\"size\":2,\"title\":\"AB Äfi ب\",%s\"data:;base64,",
                  members);
    base64_encode(file, plan);
    buffer_put(plan, "\"}");
    return buffer_text(plan);
}

/* A file embeds the font, and a preview draws its outlines. */
static Text as_font(Buffer *plan, Text input)
{
    return in_plan(plan, input.size % 2 ? "\"preview\":1,\"font\":" : "\"font\":", input);
}

static Text as_art(Buffer *plan, Text input)
{
    Text file = with_checksums(&(Buffer){.task = plan->task}, input);
    return in_plan(plan,
                   input.size % 2 ? "\"ink\":\"black\",\"backdrop\":" : "\"goal_art\":", file);
}

static const Target targets[] = {
    {"query", NULL, NULL},
    {"detect", "/solve?", with_checksums},
    {"json", "/solve?input=json", NULL},
    {"cells", "/solve?input=cells", NULL},
    {"table", "/solve?input=table", NULL},
    {"text", "/solve?input=text", NULL},
    {"lines", "/solve?input=lines", NULL},
    {"movingai", "/solve?input=movingai", NULL},
    {"costs", "/solve?costs=values&radius=1", NULL},
    {"occupancy", "/solve?input=occupancy", NULL},
    {"tmx", "/solve?input=tmx", NULL},
    {"queries", "/solve?", NULL},
    {"png", "/solve?input=png", with_checksums},
    {"drawing", "/solve?input=png", as_drawing},
    {"picture", "/solve?format=png&overlay=true", NULL},
    {"photo", "/solve?input=photo", as_drawing},
    {"mask", "/maze?seed=1", with_checksums},
    {"verify", "/verify?", NULL},
    {"answers", "/verify?batch=true&size=4&seed=1", NULL},
    {"tokens", "/solve?input=tokens&include=route,text,tokens", NULL},
    {"plan", "/mazes?seed=1", NULL},
    {"font", "/mazes?seed=1", as_font},
    {"art", "/mazes?seed=1", as_art},
};

static const Target *chosen_target(void)
{
    for (size_t i = 0; i < COUNT_OF(targets); i++)
        if (text_equals(text_of(getenv("FUZZ_TARGET")), targets[i].name))
            return &targets[i];
    fputs("Set FUZZ_TARGET to the name of a folder in tests/fuzz/seeds.\n", stderr);
    exit(EXIT_FAILURE);
}

static void require(bool holds, const char *promise)
{
    if (holds)
        return;
    fprintf(stderr, "Broken promise: %s\n", promise);
    abort();
}

static void run(Request request)
{
    enum { MOST_PARTS = 3 };
    Service service;
    Call call;
    service_init(&service, (Settings){{4096, 1 << 20, 8 << 20, 2 * SECOND, true}, "*"});
    call_begin(&call, &service);
    call.request = request;
    if (!router_run(&call, true))
        router_run(&call, false);

    const Response *response = &call.response;
    require(response->status < 500 || response->status == 503, "the status is the API's");
    Text type = text_of(response->content_type);
    if (text_contains(type, TEXT("/json")) || text_contains(type, TEXT("+json")))
        require(!json_check(response->body).problem, "the reply is valid JSON");
    for (size_t parts = 1; response->continues && parts < MOST_PARTS; parts++)
        router_run(&call, false);
    call_end(&call);
    require(atomic_load(&service.budget.used) == 0, "all memory is given back");
    service_destroy(&service);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* The input's length picks the options, so that a seed is still an ordinary file. */
    static const char *const options[] = {"", "&wall=0",    "", "&start=1,1",
                                          "", "&wall=%23x", "", "&moves=8&format=text",
                                          "", "&goal=0,1"};
    const Target *target = chosen_target();
    Text input = {(const char *)data, size};
    if (!target->path) {
        Text path = text_split(&input, '\n');
        run((Request){
            .method = input.size ? TEXT("POST") : TEXT("GET"), .target = path, .body = input});
        return 0;
    }
    Budget budget;
    Task task;
    budget_init(&budget, SIZE_MAX / 8);
    task_begin(&task, &budget);
    Buffer scratch = {.task = &task};
    bool solves = text_starts_with(text_of(target->path), TEXT("/solve"));
    const char *path =
        task_format(&task, "%s%s", target->path, solves ? options[size % COUNT_OF(options)] : "");
    run((Request){.method = TEXT("POST"),
                  .target = text_of(path),
                  .body = target->prepare ? target->prepare(&scratch, input) : input});
    task_end(&task);
    budget_destroy(&budget);
    return 0;
}
