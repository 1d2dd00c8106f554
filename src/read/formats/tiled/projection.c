/*
 * An object has a place, and a shape about that place, which its rotation turns clockwise. A plain
 * shape hangs from its top left. A tile's picture hangs from the point that its tileset's
 * objectalignment names.
 *
 * An isometric map keeps places and plain shapes as if seen from above, with square tiles.
 * Pictures, rotations and the offsets of layers are in the screen's own pixels there too.
 */
#include "read/formats/tiled/projection.h"

#include "base/decimal.h"
#include "read/formats/tiled/meanings.h"

#include <math.h>

static bool refuse_orientation(Reading *reading, const TiledNode *map, const char *kind)
{
    return reading_fail_with(
        reading, map->where,
        FACTS(ERROR_INVALID_MAZE, .reason = "orientation_unread", .value = kind),
        "The Tiled map's orientation is \"%s\", which is not read. It must be orthogonal, "
        "isometric, or hexagonal with the stagger axis y.",
        kind);
}

/* Tiled halves sizes in whole pixels, so a hexagon of odd width is one pixel narrower. */
static bool begin_hexagons(Reading *reading, Projection *self)
{
    if (text_equals(tiled_text(self->map, TILED_STAGGER_AXIS), "x"))
        return refuse_orientation(reading, self->map, "hexagonal with the stagger axis x");
    double side = tiled_number(self->map, TILED_HEX_SIDE_LENGTH);
    double slope = trunc((self->tile.y - side) / 2);
    self->row_pitch = slope + side;
    self->tile = (Vector){2 * floor(self->tile.x / 2), self->row_pitch + slope};
    self->shifted_rows = !text_equals(tiled_text(self->map, TILED_STAGGER_INDEX), "even");
    return (self->row_pitch >= 1 && self->tile.x >= 1) ||
           reading_fail(reading, self->map->where, ERROR_INVALID_MAZE, "",
                        "The Tiled map's hexagons are too small to lie apart.");
}

bool projection_begin(Reading *reading, const TiledNode *map, Projection *projection)
{
    Text orientation = tiled_text(map, TILED_ORIENTATION);
    *projection = (Projection){
        map, .tile = {tiled_number(map, TILED_TILE_WIDTH), tiled_number(map, TILED_TILE_HEIGHT)}};
    if (!orientation.size || projection->tile.x < 1 || projection->tile.y < 1 ||
        (!tiled_is_true(map, TILED_INFINITE) &&
         (tiled_number(map, TILED_WIDTH) < 1 || tiled_number(map, TILED_HEIGHT) < 1)))
        return reading_fail(reading, map->where, ERROR_INVALID_MAZE, "",
                            "A Tiled map must have \"orientation\", \"width\", \"height\", "
                            "\"tilewidth\" and \"tileheight\".");
    if (text_is_keyword(orientation, "hexagonal")) {
        projection->orientation = HEXAGONAL;
        return begin_hexagons(reading, projection);
    }
    projection->orientation = text_is_keyword(orientation, "isometric") ? ISOMETRIC : ORTHOGONAL;
    return projection->orientation == ISOMETRIC || text_is_keyword(orientation, "orthogonal") ||
           refuse_orientation(reading, map, text_excerpt(orientation).text);
}

Vector projection_offset(const Projection *projection, const TiledNode *layer)
{
    Vector offset = {-projection->origin.x, -projection->origin.y};
    for (; layer->parent; layer = layer->parent) {
        offset.x += tiled_number(layer, TILED_OFFSET_X);
        offset.y += tiled_number(layer, TILED_OFFSET_Y);
    }
    return offset;
}

/* From the coordinates that the map has for places. */
static Vector to_screen(const Projection *self, Vector place)
{
    if (self->orientation != ISOMETRIC)
        return place;
    return (Vector){(place.x - place.y) / self->tile.y * self->tile.x / 2, (place.x + place.y) / 2};
}

/* A tile's size in those coordinates. */
static Vector tile_among_places(const Projection *self)
{
    return self->orientation == ISOMETRIC ? (Vector){self->tile.y, self->tile.y} : self->tile;
}

static double row_shift(const Projection *self, int32_t row)
{
    return (row & 1) == self->shifted_rows ? 0.5 : 0;
}

Vector projection_center(const Projection *projection, Point tile)
{
    Vector size = tile_among_places(projection);
    if (projection->orientation == HEXAGONAL)
        return (Vector){(tile.x + 0.5 + row_shift(projection, tile.y)) * size.x,
                        tile.y * projection->row_pitch + size.y / 2};
    return to_screen(projection, (Vector){(tile.x + 0.5) * size.x, (tile.y + 0.5) * size.y});
}

/* The slack keeps a point on a tile's edge there, though a rotation has rounded it. */
static int32_t index_at(double tiles)
{
    return (int32_t)CLAMP(floor(tiles + 1e-9), -TILED_FARTHEST, TILED_FARTHEST);
}

static Point nearest_hexagon(const Projection *self, Vector pixel)
{
    int32_t above = index_at((pixel.y - self->tile.y / 2) / self->row_pitch);
    Point tiles[2];
    double distances[2];
    for (int32_t i = 0; i < 2; i++) {
        tiles[i] =
            (Point){index_at(pixel.x / self->tile.x - row_shift(self, above + i)), above + i};
        Vector center = projection_center(self, tiles[i]);
        distances[i] = hypot(center.x - pixel.x, center.y - pixel.y);
    }
    return tiles[distances[1] < distances[0]];
}

Point projection_tile_at(const Projection *projection, Vector pixel)
{
    double across = pixel.x / projection->tile.x, down = pixel.y / projection->tile.y;
    if (projection->orientation == HEXAGONAL)
        return nearest_hexagon(projection, pixel);
    if (projection->orientation == ISOMETRIC)
        return (Point){index_at(down + across), index_at(down - across)};
    return (Point){index_at(across), index_at(down)};
}

/* An object, ready to have the points of its shape put on the screen. */
typedef struct {
    const Projection *projection;
    bool is_picture;
    Box box; /* about its place */
    Vector pivot;
    double sine, cosine;
} Placed;

/* The point that a picture hangs from, as shares of its width and its height. */
static Vector anchor_of(const Projection *self, uint32_t gid)
{
    Text name = tiled_text(tileset_of(self->map, gid), TILED_OBJECT_ALIGNMENT);
    if (!name.size || text_equals(name, "unspecified"))
        name = text_of(self->orientation == ISOMETRIC ? "bottom" : "bottomleft");
    return (Vector){text_contains(name, TEXT("left"))    ? 0
                    : text_contains(name, TEXT("right")) ? 1
                                                         : 0.5,
                    text_contains(name, TEXT("top"))      ? 0
                    : text_contains(name, TEXT("bottom")) ? 1
                                                          : 0.5};
}

static Placed place(const Projection *self, const TiledNode *object)
{
    uint32_t gid = tiled_gid_of(object);
    Vector size = {tiled_number(object, TILED_WIDTH), tiled_number(object, TILED_HEIGHT)};
    /* Old maps leave out a picture's size. */
    if (gid && (size.x == 0 || size.y == 0))
        size = self->tile;
    Vector anchor = gid ? anchor_of(self, gid) : (Vector){0, 0};
    Vector offset = projection_offset(self, object->parent);
    Vector at =
        to_screen(self, (Vector){tiled_number(object, TILED_X), tiled_number(object, TILED_Y)});
    double angle = tiled_number(object, TILED_ROTATION) * M_PI / 180;
    return (Placed){self,
                    gid != 0,
                    {{-anchor.x * size.x, -anchor.y * size.y},
                     {(1 - anchor.x) * size.x, (1 - anchor.y) * size.y}},
                    {at.x + offset.x, at.y + offset.y},
                    sin(angle),
                    cos(angle)};
}

static Vector pixel_of(const Placed *placed, Vector point)
{
    point = placed->is_picture ? point : to_screen(placed->projection, point);
    return (Vector){placed->pivot.x + point.x * placed->cosine - point.y * placed->sine,
                    placed->pivot.y + point.x * placed->sine + point.y * placed->cosine};
}

static Text points_of(const TiledNode *object)
{
    Text polygon = tiled_text(object, TILED_POLYGON);
    return text_trim(polygon.size ? polygon : tiled_text(object, TILED_POLYLINE));
}

static bool next_point(Text *points, Vector *point)
{
    Text y = text_split(points, ' '), x = text_split(&y, ',');
    *points = text_trim(*points);
    if (!decimal_parse(x, &point->x) || !decimal_parse(y, &point->y))
        return false;
    *point = (Vector){CLAMP(point->x, -TILED_FARTHEST, TILED_FARTHEST),
                      CLAMP(point->y, -TILED_FARTHEST, TILED_FARTHEST)};
    return true;
}

static Vector middle_of(Box box)
{
    return (Vector){(box.least.x + box.most.x) / 2, (box.least.y + box.most.y) / 2};
}

/* Whoever is drawn taller than a tile stands on the lowest. */
static Box footprint(const Placed *placed)
{
    Box box = placed->box;
    if (placed->is_picture)
        box.least.y = fmax(box.least.y, box.most.y - placed->projection->tile.y);
    return box;
}

Vector projection_foot(const Projection *projection, const TiledNode *object)
{
    Placed placed = place(projection, object);
    Text points = points_of(object);
    Vector point, sum = {0, 0};
    double count = 0;
    for (; next_point(&points, &point); count++)
        sum = (Vector){sum.x + point.x, sum.y + point.y};
    return pixel_of(&placed, count > 0 ? (Vector){sum.x / count, sum.y / count}
                                       : middle_of(footprint(&placed)));
}

bool projection_outline(const Projection *projection, const TiledNode *object, Buffer *corners)
{
    enum { CORNERS_OF_ELLIPSE = 32 };
    static const Vector rectangle[] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    Placed placed = place(projection, object);
    Text points = points_of(object);
    corners->size = 0;
    for (Vector point; next_point(&points, &point);) {
        point = pixel_of(&placed, point);
        buffer_append(corners, &point, sizeof point);
    }
    if (corners->size)
        return task_ok(corners->task);

    Box box = placed.box;
    Vector middle = middle_of(box), least = tile_among_places(projection);
    Vector reach = {fmax(box.most.x - box.least.x, least.x) / 2,
                    fmax(box.most.y - box.least.y, least.y) / 2};
    bool is_round = tiled_is_true(object, TILED_ELLIPSE);
    for (size_t i = 0; i < (is_round ? CORNERS_OF_ELLIPSE : COUNT_OF(rectangle)); i++) {
        double angle = 2 * M_PI * (double)i / CORNERS_OF_ELLIPSE;
        Vector way = is_round ? (Vector){cos(angle), sin(angle)} : rectangle[i];
        Vector corner =
            pixel_of(&placed, (Vector){middle.x + way.x * reach.x, middle.y + way.y * reach.y});
        buffer_append(corners, &corner, sizeof corner);
    }
    return task_ok(corners->task);
}
