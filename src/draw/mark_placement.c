/*
 * An end's word and its art each go in the first of these places that has room:
 *
 *   1. outside its doorway, beside its arrow
 *   2. in its own cell, as at the centre of a round maze or of a room
 *   3. in a legend under the maze, beside a copy of the shape that then marks its cell
 */
#include "draw/mark_placement.h"

#include "draw/free_space.h"
#include "draw/geometry.h"
#include "draw/walls/walls.h"
#include "grid/placement.h"

/* Art may shrink to this share of its size, so as to stand in its own cell. */
#define LEAST_ART_IN_CELL 0.4

typedef struct {
    const Grid *grid;
    MarkSizes sizes;
    Box *box;
    Box taken[3 * MARKS]; /* by the arrows, art and words so far */
    size_t taken_count;
} Margin;

static Box box_about(Vector middle, Vector size)
{
    return (Box){vector_step(middle, size, -0.5), vector_step(middle, size, 0.5)};
}

static bool is_free(const Margin *margin, Box box, double clearance)
{
    for (size_t i = 0; i < margin->taken_count; i++)
        if (boxes_meet(margin->taken[i], box))
            return false;
    return free_space_holds(margin->grid, box_grown(box, margin->sizes.wall_width / 2 + clearance));
}

static void make_room_for(Margin *margin, Box box)
{
    *margin->box = box_around(*margin->box, box_grown(box, 0.2 * margin->sizes.text));
}

static void take(Margin *margin, Box box)
{
    margin->taken[margin->taken_count++] = box;
    make_room_for(margin, box);
}

/* Tests where a head is widest, whichever way it points, and where the arrow leaves the doorway. */
static bool has_room_for_arrow(const Margin *margin, Vector near, Vector far, double length)
{
    static const struct {
        double along, reach;
    } parts[] = {{0.08, 0.07}, {0.25, 0.08}, {0.5, 0.24}, {0.85, 0.15}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        Vector at = vector_towards(near, far, parts[i].along);
        if (!is_free(margin, (Box){at, at}, parts[i].reach * length))
            return false;
    }
    return true;
}

/* Its length suits the size of the text, and is cut down if the maze is in the way. */
static bool place_arrow(Margin *margin, Stroke way_out, bool inward, Mark *mark)
{
    Vector out = vector_minus(way_out.to, way_out.from);
    double length = fmax(1.5 * margin->sizes.text, 0.6);
    for (int tries = 0; tries < 5; tries++, length *= 0.7) {
        Vector near = vector_step(way_out.from, out, 0.1 + margin->sizes.wall_width),
               far = vector_step(near, out, length);
        if (!has_room_for_arrow(margin, near, far, length))
            continue;
        mark->arrow = inward ? (Stroke){far, near, 0} : (Stroke){near, far, 0};
        take(margin, box_grown(box_around((Box){near, near}, (Box){far, far}), 0.25 * length));
        return true;
    }
    return false;
}

static double half_perimeter(Box box)
{
    return box_size(box).x + box_size(box).y;
}

/*
 * Tries each side of the anchor, moving outwards from the maze until there is room. Takes the place
 * that is nearest and enlarges the picture least.
 */
static bool place_beside(Margin *margin, Box anchor, Vector out, Vector size, Box *place)
{
    enum { MOVES = 8 };
    static const Vector sides[] = {{1, 0}, {-1, 0}, {0, -1}, {0, 1}};
    double gap = 0.15 * margin->sizes.text, least = INFINITY;
    double stride = fmax(fmax(size.x * fabs(out.x), size.y * fabs(out.y)), margin->sizes.text) / 4;
    for (const Vector *side = sides; side < sides + COUNT_OF(sides); side++) {
        Vector middle = box_middle(anchor);
        middle.x += side->x * ((box_size(anchor).x + size.x) / 2 + gap);
        middle.y += side->y * ((box_size(anchor).y + size.y) / 2 + gap);
        for (int moves = 0; moves <= MOVES; moves++) {
            Box box = box_about(vector_step(middle, out, moves * stride), size);
            double cost = half_perimeter(box_around(*margin->box, box)) + moves * stride;
            if (cost < least && is_free(margin, box, gap)) {
                least = cost;
                *place = box;
            }
        }
    }
    if (isfinite(least))
        take(margin, *place);
    return isfinite(least);
}

static Vector size_of_word(const Margin *margin, const char *word, double size)
{
    return (Vector){size * text_width(margin->sizes.measurer, word), size};
}

static Label label_in(const char *word, Box box)
{
    double size = box_size(box).y;
    return (Label){word, {box_middle(box).x, box.least.y + 0.8 * size}, size, 0, 0.5};
}

/* False if it would have to shrink to less than `least` of its size. */
static bool place_in_cell(const Margin *margin, Cell cell, Vector size, double least, Box *place)
{
    double needed = 0.55 * hypot(size.x, size.y), wall = margin->sizes.wall_width;
    double share = (free_space_about(margin->grid, cell, needed + wall) - wall) / needed;
    *place =
        box_about(placement_center(margin->grid, cell), vector_step((Vector){0, 0}, size, share));
    return share >= least;
}

/* Returns whether the mark has all that was asked for. */
static bool place_at_doorway(Margin *margin, const MarkStyle *style, size_t end, Doorway doorway,
                             Mark *mark)
{
    Stroke way = walls_way_out(margin->grid, doorway);
    Vector out = vector_minus(way.to, way.from);
    Box anchor = box_grown((Box){way.from, way.from}, 0.3), place;
    bool wants_arrow = style->markers == MARKERS_ARROWS || style->markers == MARKERS_WORDS;
    mark->has_arrow = wants_arrow && place_arrow(margin, way, end == MARK_START, mark);
    if (mark->has_arrow)
        anchor = margin->taken[margin->taken_count - 1];
    const Art *art = &style->art[end];
    if (art->parameter &&
        place_beside(margin, anchor, out, art_size(art, margin->sizes.art), &place))
        mark->art = place;
    const char *word = style->words[end];
    if (word &&
        place_beside(margin, anchor, out, size_of_word(margin, word, margin->sizes.text), &place))
        mark->word = label_in(word, place);
    return mark->has_arrow == wants_arrow;
}

static bool lacks_art(const MarkStyle *style, size_t end, const Mark *mark)
{
    return style->art[end].parameter && box_size(mark->art).x == 0;
}

/* The cell holds one thing, and art comes before a word. Returns whether it holds any. */
static bool place_within(const Margin *margin, const MarkStyle *style, size_t end, Cell cell,
                         Mark *mark)
{
    const MarkSizes *sizes = &margin->sizes;
    const char *word = style->words[end];
    Box place;
    if (style->art[end].parameter) {
        if (!place_in_cell(margin, cell, art_size(&style->art[end], sizes->art), LEAST_ART_IN_CELL,
                           &place))
            return false;
        mark->art = place;
        return true;
    }
    if (!word || !place_in_cell(margin, cell, size_of_word(margin, word, sizes->text),
                                fmax(sizes->smallest_text / sizes->text, 0.5), &place))
        return false;
    mark->word = label_in(word, place);
    return true;
}

static void place_shape(Margin *margin, Cell cell, Mark *mark)
{
    const MarkSizes *sizes = &margin->sizes;
    Vector center = placement_center(margin->grid, cell);
    mark->shape = sizes->room;
    if (mark->shape >= sizes->smallest_shape)
        return;
    mark->shape =
        fmax(mark->shape,
             2 * free_space_about(margin->grid, cell, sizes->smallest_shape) - sizes->wall_width);
    mark->halo = sizes->smallest_shape;
    *margin->box = box_around(*margin->box, box_grown((Box){center, center}, mark->halo));
}

/* The shape, and what found no other place, in a row that begins at `at`. Returns its right end. */
static double place_key(Margin *margin, const MarkStyle *style, size_t end, Vector at, Mark *mark)
{
    double size = margin->sizes.text, x = at.x + 1.2 * size;
    mark->key = (Vector){at.x + size / 2, at.y};
    mark->key_shape = size;
    make_room_for(margin, box_about(mark->key, (Vector){size, size}));
    if (style->words[end] && !mark->word.text) {
        Vector word = size_of_word(margin, style->words[end], size);
        Box box = box_about((Vector){x + word.x / 2, at.y}, word);
        mark->word = label_in(style->words[end], box);
        make_room_for(margin, box);
        x = box.most.x + 0.3 * size;
    }
    if (lacks_art(style, end, mark)) {
        Vector art = art_size(&style->art[end], margin->sizes.art);
        mark->art = box_about((Vector){x + art.x / 2, at.y}, art);
        make_room_for(margin, mark->art);
        x = mark->art.most.x;
    }
    return x;
}

/* It is centred under the maze, which is as near as it can be to a goal in the middle. */
static void place_legend(Margin *margin, const MarkStyle *style, Mark marks[MARKS])
{
    double size = margin->sizes.text, height = size, width = 0;
    bool needs_key[MARKS];
    for (size_t end = 0; end < MARKS; end++) {
        Margin trial = {margin->grid, margin->sizes, &(Box){{0, 0}}};
        Mark copy = marks[end];
        needs_key[end] = copy.shape > 0 &&
                         (lacks_art(style, end, &copy) || (style->words[end] && !copy.word.text));
        height = fmax(height, lacks_art(style, end, &copy) ? margin->sizes.art : 0);
        width += needs_key[end] ? place_key(&trial, style, end, (Vector){0, 0}, &copy) + size : 0;
    }
    Vector at = {box_middle(*margin->box).x - (width - size) / 2,
                 margin->box->most.y + 0.2 * size + height / 2};
    for (size_t end = 0; end < MARKS; end++)
        if (needs_key[end])
            at.x = place_key(margin, style, end, at, &marks[end]) + size;
}

void marks_place(const Maze *maze, const MarkStyle *style, MarkSizes sizes, Box *box,
                 Mark marks[MARKS])
{
    Margin margin = {&maze->grid, sizes, box};
    Doorway doorways[MAX_DOORWAYS];
    walls_doorways(maze, doorways);
    for (size_t end = 0; end < MARKS; end++) {
        Mark *mark = &marks[end];
        Cell cell = end == MARK_START ? maze->start : maze->goals[0];
        bool is_single = end == MARK_START || maze->goal_count == 1;
        /* A level's label is where an arrow would be, and a chunk's doorways are not its ends. */
        bool has_doorway = is_single && doorways[end].cell != NO_CELL && maze->grid.levels == 1 &&
                           !walls_are_shared(maze);
        *mark = (Mark){0};
        bool is_shown = has_doorway ? place_at_doorway(&margin, style, end, doorways[end], mark)
                                    : is_single && place_within(&margin, style, end, cell, mark);
        if (!has_doorway && is_shown)
            continue;
        if (style->markers == MARKERS_SHAPES || (!is_shown && style->markers != MARKERS_NONE) ||
            lacks_art(style, end, mark) || (style->words[end] && !mark->word.text))
            place_shape(&margin, cell, mark);
    }
    place_legend(&margin, style, marks);
}
