#include "support/photograph.h"

#include "base/random.h"
#include "draw/palette.h"
#include "image/codecs/jpeg_encoder.h"
#include "image/image.h"

#include <cairo.h>

enum { CELL = 26, MARGIN = 3 * CELL };

#define ROUTE_COLOR 0x0000FFU

static double between(Random *random, double least, double most)
{
    return least + (most - least) * random_below(random, 10001) / 10000;
}

Bitmap decode_picture(Task *task, Text file)
{
    Image image;
    Bitmap bitmap;
    cr_assert(image_open(task, file, UINT32_MAX, &image) &&
                  image_to_bitmap(task, &image, UINT32_MAX, &bitmap),
              "%s", task->error.message.detail);
    return bitmap;
}

static const char *maze_query(unsigned seed, MarkKind marks, Random *random)
{
    static const char *const shapes[] = {"square", "hex", "triangle", "polar"};
    static const char *const algorithms[] = {"backtracker", "kruskal", "wilson"};
    const char *shape = shapes[seed % COUNT_OF(shapes)], *ends = "";
    bool is_round = seed % COUNT_OF(shapes) == 3;
    unsigned size = 7 + random_below(random, 8), wall = 2 + random_below(random, 4);
    if (marks == MARK_LETTERS)
        ends = is_round ? "start=0,2&goal=9,3" : "start=1,1&goal=5,4";
    else if (marks == MARK_CENTER)
        ends = is_round ? "start=0,4&goal=0,0" : "start=0,0&goal=center";
    else if (marks != MARK_DOTS && is_round)
        ends = "start=0,4&goal=11,4";
    return test_format(
        "/maze?format=png&seed=%u&shape=%s&size=%u&algorithm=%s&cell=%d&wall_width=%u&%s", seed,
        shape, is_round ? 5 : size | 1, algorithms[seed % COUNT_OF(algorithms)], CELL, wall, ends);
}

/* Returns the maze's walls alone, in gray. Notes its true ends, and its route as mazed draws it. */
static Bitmap draw_walls(Task *task, const char *query, Photograph *photograph)
{
    Bitmap plain = decode_picture(task, reply_text(api_get("%s", query)));
    Bitmap solved = decode_picture(
        task, reply_text(api_get("%s&solution=true&path_color=%06x", query, ROUTE_COLOR)));
    Bitmap drawing = {plain.width + 2 * MARGIN, plain.height + 2 * MARGIN, 1, NULL};
    Plane route = plane_create(task, drawing.width, drawing.height);
    drawing.colors = task_alloc(task, bitmap_size(&drawing), sizeof(Color));
    memset(drawing.colors, UINT8_MAX, bitmap_size(&drawing) * sizeof(Color));
    double counts[2] = {0};
    for (size_t i = 0; i < bitmap_size(&plain); i++) {
        size_t x = i % plain.width + MARGIN, y = i / plain.width + MARGIN,
               end = plain.colors[i] == GOAL_COLOR;
        Color color = plain.colors[i];
        if (color == START_COLOR || color == GOAL_COLOR)
            photograph->ends[end] = spot_between(photograph->ends[end],
                                                 (Spot){(double)x, (double)y}, 1 / ++counts[end]);
        bool is_gray = color_channel(color, 0) == color_channel(color, 1);
        drawing.colors[y * drawing.width + x] = is_gray ? color : 0xFFFFFF;
        route.values[y * drawing.width + x] = !is_gray || solved.colors[i] == ROUTE_COLOR;
    }
    cr_assert(counts[0] > 0 && counts[1] > 0 &&
              distances_measure(task, route, false, &photograph->to_route));
    return drawing;
}

/* The direction in which an end looks out through its gap in the outer wall. */
static double way_out(const Bitmap *drawing, Spot end)
{
    Spot sum = {0, 0};
    Plane frame = {drawing->width, drawing->height, NULL};
    for (int ray = 0; ray < 72; ray++) {
        Spot step = {cos(ray * M_PI / 36), sin(ray * M_PI / 36)}, at = end;
        while (rect_distance(plane_rect(frame), at) == 0 &&
               (drawing->colors[plane_index(frame, at)] & 0xFF) > 200)
            at = (Spot){at.x + step.x / 2, at.y + step.y / 2};
        if (rect_distance(plane_rect(frame), at) > 0)
            sum = (Spot){sum.x + step.x, sum.y + step.y};
    }
    return atan2(sum.y, sum.x);
}

static void draw_mark(cairo_t *cairo, MarkKind marks, size_t end, double outward, bool in_color)
{
    if (marks == MARK_DOTS) {
        cairo_set_source_rgb(cairo, end ? 0.85 : 0.05, end ? 0.1 : 0.55, 0.15);
        cairo_arc(cairo, 0, 0, 0.22 * CELL, 0, 2 * M_PI);
        cairo_fill(cairo);
    } else if (marks == MARK_ARROWS) {
        static const Spot corners[] = {{-16, -2}, {2, -2}, {2, -8}, {16, 0},
                                       {2, 8},    {2, 2},  {-16, 2}};
        cairo_set_source_rgb(cairo, in_color ? 0.9 : 0, 0, 0);
        cairo_rotate(cairo, outward);
        cairo_translate(cairo, 1.4 * CELL, 0);
        for (size_t i = 0; i < COUNT_OF(corners); i++)
            cairo_line_to(cairo, end ? corners[i].x : -corners[i].x, corners[i].y);
        cairo_fill(cairo);
    } else if (marks == MARK_LETTERS && end) {
        cairo_arc_negative(cairo, 0, 0, 4.5, -0.7, 0.1);
        cairo_line_to(cairo, 0, 0.5);
    } else if (marks == MARK_LETTERS) {
        cairo_arc_negative(cairo, 0, -2.7, 2.7, 0, M_PI / 2);
        cairo_arc(cairo, 0, 2.7, 2.7, -M_PI / 2, M_PI);
    }
    cairo_stroke(cairo);
}

static void annotate(Bitmap *drawing, const Photograph *photograph, Random *random)
{
    double outward[] = {way_out(drawing, photograph->ends[0]),
                        way_out(drawing, photograph->ends[1])};
    bool in_color = random_below(random, 2);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)drawing->colors, CAIRO_FORMAT_RGB24, (int)drawing->width,
        (int)drawing->height, (int)(drawing->width * sizeof(Color)));
    cairo_t *cairo = cairo_create(surface);
    for (size_t end = 0; end < 2; end++) {
        cairo_save(cairo);
        cairo_translate(cairo, photograph->ends[end].x + 0.5, photograph->ends[end].y + 0.5);
        draw_mark(cairo, photograph->marks, end, outward[end], in_color);
        cairo_restore(cairo);
    }
    /* Scribbles stand in for a caption. */
    for (int letter = -5; letter < 5; letter++) {
        for (size_t stroke = 0; stroke < 4; stroke++) {
            double x = drawing->width / 2.0 + 14 * letter + between(random, 0, 9);
            cairo_line_to(cairo, x, between(random, 12, 28));
        }
        cairo_stroke(cairo);
    }
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
}

static Spot camera_sees(const Camera *camera, Spot pixel)
{
    double x = (pixel.x - camera->middle.x) / camera->zoom,
           y = (pixel.y - camera->middle.y) / camera->zoom;
    double depth = 1 + camera->lean.x * x + camera->lean.y * y;
    Spot flat = {(x * camera->turn.x - y * camera->turn.y) / depth,
                 (x * camera->turn.y + y * camera->turn.x) / depth};
    return (Spot){camera->drawing_middle.x + flat.x + camera->wobble * sin(flat.y / 17),
                  camera->drawing_middle.y + flat.y + camera->wobble * sin(flat.x / 23)};
}

Spot photograph_end(const Photograph *photograph, size_t end)
{
    Spot best = {0, 0}, wanted = photograph->ends[end];
    const Camera *camera = &photograph->camera;
    double least = INFINITY;
    for (int y = 0; y < 2 * camera->middle.y; y += 3) {
        for (int x = 0; x < 2 * camera->middle.x; x += 3) {
            double distance = spot_distance(camera_sees(camera, (Spot){x, y}), wanted);
            best = distance < least ? (Spot){x, y} : best;
            least = fmin(least, distance);
        }
    }
    return best;
}

/* The mean of four samples. */
static Color blurred(const Bitmap *drawing, Spot at, double blur)
{
    Plane frame = {drawing->width, drawing->height, NULL};
    Color sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        Spot near = {at.x + (corner & 1 ? blur : -blur), at.y + (corner & 2 ? blur : -blur)};
        sum += drawing->colors[plane_index(frame, near)] >> 2 & 0x3F3F3F;
    }
    return sum;
}

/* Adds paper, desk, uneven light, blur and noise. */
static Bitmap expose(Task *task, const Bitmap *drawing, const Camera *camera, MarkKind marks,
                     Random *random)
{
    static const struct {
        Color paper, ink, desk;
    } looks[] = {{0xF4F4F0, 0x181818, 0x6B4A2B},
                 {0xE8DCB8, 0x302820, 0x202020},
                 {0xFFFFFF, 0x707070, 0xB0B8C0},
                 {0xF0F0F0, 0x203090, 0x805030},
                 {0x202428, 0xF0F0F0, 0x303030}};
    size_t look =
        random_below(random, COUNT_OF(looks) - (marks == MARK_DOTS || marks == MARK_ARROWS));
    double blur = between(random, 0.3, 0.9), noise = between(random, 2, 14),
           fade = between(random, 0, 0.4);
    double shadow = between(random, 0.55, 1), shadow_angle = between(random, 0, 2 * M_PI);
    Spot towards_shadow = {cos(shadow_angle), sin(shadow_angle)};
    Plane page = {drawing->width, drawing->height, NULL};
    Bitmap photo = {(uint32_t)(2 * camera->middle.x), (uint32_t)(2 * camera->middle.y), 1, NULL};
    photo.colors = task_zalloc(task, bitmap_size(&photo), sizeof(Color));
    for (size_t i = 0; i < bitmap_size(&photo); i++) {
        Spot pixel = plane_spot((Plane){photo.width, photo.height, NULL}, i),
             at = camera_sees(camera, pixel);
        double into_shadow = (pixel.x - camera->middle.x) * towards_shadow.x +
                             (pixel.y - camera->middle.y) * towards_shadow.y;
        double light = (1 - fade * pixel.y / photo.height) *
                       (1 + (shadow - 1) * CLAMP(into_shadow / 12, 0, 1));
        double grain = between(random, -noise, noise);
        bool on_page = rect_distance(plane_rect(page), at) == 0;
        double wood = on_page ? 0 : 1 + 0.1 * sin(at.x / 3 + at.y / 40);
        Color drawn = blurred(drawing, at, blur);
        for (unsigned channel = 0; channel < 3; channel++) {
            double white = color_channel(drawn, channel) / 255.0;
            double value = on_page ? white * color_channel(looks[look].paper, channel) +
                                         (1 - white) * color_channel(looks[look].ink, channel)
                                   : wood * color_channel(looks[look].desk, channel);
            photo.colors[i] = photo.colors[i] << 8 | (Color)CLAMP(value * light + grain, 0, 255);
        }
    }
    return photo;
}

Photograph photograph_take(Task *task, unsigned seed)
{
    Random random = random_stream(seed, 0);
    Photograph photograph = {.marks = seed % MARK_KINDS};
    photograph.about = maze_query(seed, photograph.marks, &random);
    Bitmap drawing = draw_walls(task, photograph.about, &photograph);
    annotate(&drawing, &photograph, &random);

    Camera *camera = &photograph.camera;
    double side = MAX(drawing.width, drawing.height);
    camera->zoom = between(&random, 0.8, 1.3);
    camera->turn = spot_toward((Spot){0, 0}, between(&random, -0.25, 0.25), 1);
    camera->wobble = between(&random, 0, 2);
    camera->lean.x = between(&random, -0.25, 0.25) / side;
    camera->lean.y = between(&random, -0.25, 0.25) / side;
    camera->middle = (Spot){0.56 * side * camera->zoom, 0.6 * side * camera->zoom};
    camera->drawing_middle = (Spot){drawing.width / 2.0, drawing.height / 2.0};
    Bitmap photo = expose(task, &drawing, camera, photograph.marks, &random);
    Buffer jpeg = {.task = task};
    cr_assert(jpeg_encode(task, &photo, 45 + (int)random_below(&random, 50), &jpeg));
    photograph.jpeg = buffer_text(&jpeg);
    return photograph;
}

static Spot seen_at(const Photograph *photograph, const cJSON *pixel)
{
    return camera_sees(&photograph->camera,
                       (Spot){json_number(pixel, "0"), json_number(pixel, "1")});
}

bool photograph_is_solved(const Photograph *photograph, const cJSON *document)
{
    const double at_end = 1.2 * CELL, on_route = 0.7 * CELL;
    const cJSON *path = json_find(document, "picture.path");
    if (!cJSON_IsArray(path))
        return false;
    Spot start = seen_at(photograph, json_find(document, "picture.start"));
    Spot goal = seen_at(photograph, json_find(document, "picture.goal"));
    const Spot *ends = photograph->ends;
    bool forward = spot_distance(start, ends[0]) < at_end && spot_distance(goal, ends[1]) < at_end;
    bool backward = spot_distance(start, ends[1]) < at_end && spot_distance(goal, ends[0]) < at_end;
    bool may_reverse = photograph->marks == MARK_GAPS || photograph->marks == MARK_LETTERS;
    const Distances *to_route = &photograph->to_route;
    for (const cJSON *pixel = path->child; pixel->next; pixel = pixel->next) {
        Spot from = seen_at(photograph, pixel), to = seen_at(photograph, pixel->next);
        for (int step = 0, steps = (int)spot_distance(from, to) + 1; step < steps; step++) {
            Spot at = spot_between(from, to, (double)step / steps);
            if (distance_at(to_route, plane_index((Plane){to_route->width, to_route->height, NULL},
                                                  at)) > on_route &&
                fmin(spot_distance(at, ends[0]), spot_distance(at, ends[1])) > at_end)
                return false;
        }
    }
    return forward || (backward && may_reverse);
}
