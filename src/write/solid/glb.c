/*
 * Binary glTF 2.0: a header, a chunk of JSON that describes the scene, and a chunk of vertices.
 * The vertices are written first, since the JSON needs their number and their bounds.
 *
 * Mesh N has material N, buffer view N, and the accessors 2N and 2N + 1. Every facet has its own
 * three vertices, each a position and a normal, so that edges are lit as sharp.
 */
#include "base/json.h"
#include "draw/geometry.h"
#include "grid/placement.h"
#include "write/solid/facets.h"
#include "write/solid/solids.h"

enum { VERTEX_BYTES = 24, HEADER_BYTES = 12, CHUNK_HEADER_BYTES = 8 };
enum { GL_FLOAT = 5126, GL_ARRAY_BUFFER = 34962 };

#define METRES_A_MILLIMETRE 0.001

/* In cells: the mark of an end, and how far it lies above the floor so as not to flicker. */
#define MARK_RADIUS 0.25
#define MARK_LIFT 0.01

typedef struct {
    FacetSink sink;
    Buffer *out;
    size_t start; /* of the vertices, in `out` */
    const Footprint *footprint;
    const Maze *maze;
    Dimensions size;
    cJSON *nodes, *scene_nodes, *meshes, *materials, *views, *accessors;
    uint32_t node_count, mesh_count;

    /* Of the mesh that is being written. */
    size_t mesh_start;
    double least[3], most[3];
} GlbFile;

/* glTF has y up, and z towards one who looks at the maze from its lower edge. */
static void turn(Vertex vertex, double scale, double parts[3])
{
    parts[0] = (float)(vertex.x * scale);
    parts[1] = (float)(vertex.z * scale);
    parts[2] = (float)(-vertex.y * scale) + 0.0;
}

static void put_facet(FacetSink *sink, const Facet *facet)
{
    GlbFile *file = (GlbFile *)sink;
    double numbers[6];
    char bytes[VERTEX_BYTES];
    turn(facet->normal, 1, numbers + 3);
    for (size_t corner = 0; corner < COUNT_OF(facet->corners); corner++) {
        bool is_first = file->out->size == file->mesh_start;
        turn(facet->corners[corner], METRES_A_MILLIMETRE, numbers);
        for (size_t i = 0; i < 3; i++) {
            file->least[i] = is_first ? numbers[i] : MIN(file->least[i], numbers[i]);
            file->most[i] = is_first ? numbers[i] : MAX(file->most[i], numbers[i]);
        }
        for (size_t i = 0; i < COUNT_OF(numbers); i++)
            facets_put_float(bytes + 4 * i, numbers[i]);
        buffer_append(file->out, bytes, sizeof bytes);
    }
}

/* Nine digits give a float back exactly. */
static void add_floats(const GlbFile *file, cJSON *parent, const char *key, const double *numbers,
                       size_t count)
{
    cJSON *list = json_add_array(parent, key);
    for (size_t i = 0; i < count && task_ok(file->out->task); i++)
        json_add_raw(list, NULL, task_format(file->out->task, "%.9g", numbers[i]));
}

static void add_material(const GlbFile *file, const char *name, Color color)
{
    double linear[] = {0, 0, 0, 1};
    for (unsigned i = 0; i < 3; i++) {
        double srgb = color_channel(color, i) / 255.0;
        linear[i] = (float)(srgb <= 0.04045 ? srgb / 12.92 : pow((srgb + 0.055) / 1.055, 2.4));
    }
    cJSON *material = json_add_object(file->materials, NULL);
    json_add_string(material, "name", name);
    cJSON *surface = json_add_object(material, "pbrMetallicRoughness");
    add_floats(file, surface, "baseColorFactor", linear, COUNT_OF(linear));
    json_add_integer(surface, "metallicFactor", 0);
}

/* Makes a mesh of the facets since the last one, and returns its number; -1 if there are none. */
static int end_mesh(GlbFile *file, const char *name, Color color)
{
    size_t size = file->out->size - file->mesh_start;
    if (size == 0)
        return -1;
    cJSON *view = json_add_object(file->views, NULL), *mesh = json_add_object(file->meshes, NULL);
    json_add_integer(view, "buffer", 0);
    json_add_integer(view, "byteOffset", file->mesh_start - file->start);
    json_add_integer(view, "byteLength", size);
    json_add_integer(view, "byteStride", VERTEX_BYTES);
    json_add_integer(view, "target", GL_ARRAY_BUFFER);
    cJSON *primitive = json_add_object(json_add_array(mesh, "primitives"), NULL);
    json_add_integer(primitive, "material", file->mesh_count);
    cJSON *attributes = json_add_object(primitive, "attributes");
    for (uint64_t is_normal = 0; is_normal <= 1; is_normal++) {
        json_add_integer(attributes, is_normal ? "NORMAL" : "POSITION",
                         2 * (uint64_t)file->mesh_count + is_normal);
        cJSON *accessor = json_add_object(file->accessors, NULL);
        json_add_integer(accessor, "bufferView", file->mesh_count);
        json_add_integer(accessor, "byteOffset", is_normal * VERTEX_BYTES / 2);
        json_add_integer(accessor, "componentType", GL_FLOAT);
        json_add_integer(accessor, "count", size / VERTEX_BYTES);
        json_add_string(accessor, "type", "VEC3");
        if (!is_normal) {
            add_floats(file, accessor, "min", file->least, 3);
            add_floats(file, accessor, "max", file->most, 3);
        }
    }
    add_material(file, name, color);
    file->mesh_start = file->out->size;
    return (int)file->mesh_count++;
}

/* It stands on the floor of the cell, unless that is NO_CELL. `mesh` may be -1. */
static void add_node(GlbFile *file, const char *name, int mesh, Cell cell)
{
    cJSON *node = json_add_object(file->nodes, NULL);
    json_add_integer(file->scene_nodes, NULL, file->node_count++);
    json_add_string(node, "name", name);
    if (mesh >= 0)
        json_add_signed(node, "mesh", mesh);
    if (cell == NO_CELL)
        return;
    Vector at =
        footprint_to_millimetres(file->footprint, placement_center(&file->maze->grid, cell));
    double translation[3];
    turn((Vertex){at.x, at.y, file->size.base}, METRES_A_MILLIMETRE, translation);
    add_floats(file, node, "translation", translation, 3);
}

/* Each is a closed body of its own, as a physics engine wants. */
static bool add_body(GlbFile *file, const char *name, Color color, Region region, double bottom,
                     double top)
{
    if (!facets_of_cap(file->footprint, region, bottom, false, &file->sink) ||
        !facets_of_sides(file->footprint, region, bottom, top, &file->sink) ||
        !facets_of_cap(file->footprint, region, top, true, &file->sink))
        return false;
    add_node(file, name, end_mesh(file, name, color), NO_CELL);
    return true;
}

/* A flat, regular polygon about the origin. */
static int add_mark(GlbFile *file, const char *name, Color color, int sides)
{
    double radius = MARK_RADIUS * file->size.cell, lift = MARK_LIFT * file->size.cell;
    for (int side = 0; side < sides; side++) {
        Facet facet = {.normal.z = 1, .corners[2].z = lift};
        for (int end = 0; end <= 1; end++) {
            double angle = 2 * M_PI * ((side + end) % sides) / sides;
            facet.corners[end] = (Vertex){radius * cos(angle), radius * sin(angle), lift};
        }
        put_facet(&file->sink, &facet);
    }
    return end_mesh(file, name, color);
}

static void add_places(GlbFile *file)
{
    Task *task = file->out->task;
    const Maze *maze = file->maze;
    add_node(file, "start", add_mark(file, "start", START_COLOR, 24), maze->start);
    int diamond = add_mark(file, "goal", GOAL_COLOR, 4);
    for (uint32_t i = 0; i < maze->goal_count; i++)
        add_node(file, "goal", diamond, maze->goals[i]);
    for (uint32_t i = 0; i < maze->via_count; i++)
        add_node(file, task_format(task, "via_%u", i + 1), -1, maze->via[i]);
    for (uint32_t i = 0, keys_added = 0; i < maze->lock_count; i++) {
        Lock lock = maze->locks[i];
        add_node(file, task_format(task, "door_%c", lock_letter(lock.number)), -1, lock.door);
        if (!(keys_added >> lock.number & 1))
            add_node(file, task_format(task, "key_%c", lock_letter(lock.number)), -1, lock.key);
        keys_added |= 1U << lock.number;
    }
}

static void put_chunk_header(char *out, size_t size, const char *type)
{
    facets_put_integer(out, (uint32_t)size);
    memcpy(out + 4, type, 4);
}

/* Moves the vertices along, and puts all else before them. */
static bool put_front(const GlbFile *file, cJSON *document)
{
    Buffer json = {.task = file->out->task};
    size_t vertex_bytes = file->out->size - file->start;
    json_add_integer(json_add_object(json_add_array(document, "buffers"), NULL), "byteLength",
                     vertex_bytes);
    if (!json_print(document, &json) || !buffer_append(&json, "   ", (4 - json.size % 4) % 4))
        return false;
    size_t front_bytes = HEADER_BYTES + CHUNK_HEADER_BYTES + json.size + CHUNK_HEADER_BYTES;
    if (!buffer_reserve(file->out, front_bytes))
        return false;
    char *front = file->out->data + file->start;
    memmove(front + front_bytes, front, vertex_bytes);
    file->out->size += front_bytes;
    memcpy(front, "glTF\2\0\0", 8);
    facets_put_integer(front + 8, (uint32_t)(front_bytes + vertex_bytes));
    put_chunk_header(front + HEADER_BYTES, json.size, "JSON");
    memcpy(front + HEADER_BYTES + CHUNK_HEADER_BYTES, json.data, json.size);
    put_chunk_header(front + front_bytes - CHUNK_HEADER_BYTES, vertex_bytes, "BIN");
    return true;
}

bool write_glb(Task *task, const Report *report, const Presentation *presentation, Buffer *out)
{
    Footprint footprint;
    if (!footprint_of_report(task, report, presentation, &footprint))
        return false;
    Dimensions size = presentation->dimensions;
    GlbFile file = {
        {put_facet}, out, out->size, &footprint, report->maze, size, .mesh_start = out->size};
    cJSON *document = json_create(task), *asset = json_add_object(document, "asset");
    json_add_string(asset, "version", "2.0");
    json_add_string(asset, "generator", "mazed");
    json_add_integer(document, "scene", 0);
    file.scene_nodes =
        json_add_array(json_add_object(json_add_array(document, "scenes"), NULL), "nodes");
    file.nodes = json_add_array(document, "nodes");
    file.meshes = json_add_array(document, "meshes");
    file.materials = json_add_array(document, "materials");
    file.accessors = json_add_array(document, "accessors");
    file.views = json_add_array(document, "bufferViews");
    if (!add_body(&file, "walls", presentation->palette.wall, REGION_WALLS, size.base,
                  size.base + size.wall_height) ||
        (size.base > 0 &&
         !add_body(&file, "floor", presentation->palette.floor, REGION_PLATE, 0, size.base)))
        return false;
    add_places(&file);
    return task_ok(task) && put_front(&file, document);
}
