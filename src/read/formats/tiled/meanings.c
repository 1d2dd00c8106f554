#include "read/formats/tiled/meanings.h"

#include "read/sheet/words.h"

#include <stdlib.h>

/*
 * A name's letters, in lower case and without a last word that adds nothing. So "Spawn Point",
 * "spawn_2" and "SpawnPoint" are all "spawn". Empty if it is too long to be one that is known.
 */
static Excerpt stem_of(Text name)
{
    static const char *const endings[] = {"layer", "point",   "position", "pos",
                                          "tiles", "objects", "map"};
    enum { SHORTEST = 3 }; /* so that "player" does not lose its "layer" */
    Excerpt stem = {""};
    size_t size = 0;
    for (size_t i = 0; name.size < sizeof stem.text && i < name.size; i++)
        if (is_letter(name.data[i]))
            stem.text[size++] = to_lower(name.data[i]);
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (size >= SHORTEST + strlen(endings[i]) &&
            strcmp(stem.text + size - strlen(endings[i]), endings[i]) == 0)
            stem.text[size -= strlen(endings[i])] = '\0';
    return stem;
}

/* Versions of Tiled keep the class of a thing in either of two fields. */
static const TiledField labels[] = {TILED_NAME, TILED_TYPE, TILED_CLASS};

Collides meaning_collides(const TiledNode *node)
{
    Collides collides = COLLIDES_UNSTATED;
    for (const TiledNode *property = node->properties; property; property = property->next) {
        Excerpt name = stem_of(tiled_text(property, TILED_NAME));
        bool blocks = word_is_among(text_of(name.text),
                                    "collides collide collidable collision gecollide solid "
                                    "issolid blocked wall iswall obstacle");
        if (!blocks && !word_is_among(text_of(name.text), "walkable passable"))
            continue;
        /* Old maps often have the bare name, with no value. */
        Text value = tiled_text(property, TILED_VALUE);
        bool holds = tiled_is_true(property, TILED_VALUE) || !value.size;
        if (!holds && !text_is_keyword(value, "false") && !text_is_keyword(value, "no") &&
            !text_equals(value, "0"))
            continue;
        if (holds == blocks)
            return COLLIDES_YES;
        collides = COLLIDES_NO;
    }
    return collides;
}

WallName meaning_wall_name(const TiledNode *node)
{
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        Excerpt stem = stem_of(tiled_text(node, labels[i]));
        if (word_is_among(text_of(stem.text),
                          "collision collisions collider colliders collide collides collidable "
                          "collidables"))
            return NAMED_COLLISION;
        if (word_is_among(text_of(stem.text),
                          "wall walls obstacle obstacles solid solids blocked blocking "
                          "barrier barriers impassable"))
            return NAMED_WALLS;
    }
    return NAMED_OTHERWISE;
}

bool meaning_is_floor(const TiledNode *layer)
{
    Excerpt stem = stem_of(tiled_text(layer, TILED_NAME));
    return word_is_among(text_of(stem.text),
                         "floor floors ground background path paths road roads walkable");
}

static MarkerRole role_of_label(Text label)
{
    static const char *const words[MARKER_COUNT] = {
        [MARKER_START] = "start playerstart",
        [MARKER_GOAL] = "goal end exit",
        [MARKER_LIKELY_START] = "spawn player playerspawn entrance",
        [MARKER_LIKELY_GOAL] = "finish target",
        [MARKER_VIA] = "via",
        [MARKER_DOOR] = "door",
        [MARKER_KEY] = "key",
        [MARKER_ORNAMENT] = "solution room",
    };
    Excerpt stem = stem_of(label);
    for (MarkerRole role = MARKER_START; role < MARKER_COUNT; role++)
        if (word_is_among(text_of(stem.text), words[role]))
            return role;
    return MARKER_NONE;
}

/* An object that is made from a template may have no label but that file's name. */
static Text template_name(const TiledNode *node)
{
    Text path = tiled_text(node, TILED_TEMPLATE), file = path;
    while (path.size)
        file = text_split(&path, '/');
    return text_split(&file, '.');
}

MarkerRole meaning_role(const TiledNode *node)
{
    bool has_name = tiled_text(node, TILED_NAME).size;
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        MarkerRole role = role_of_label(tiled_text(node, labels[i]));
        /* What is called "Goblin" and has the class "spawn" is not the player's. */
        bool is_likely = role == MARKER_LIKELY_START || role == MARKER_LIKELY_GOAL;
        if (role && !(is_likely && has_name && labels[i] != TILED_NAME))
            return role;
    }
    return has_name ? MARKER_NONE : role_of_label(template_name(node));
}

static Collides tile_collides(const TiledNode *tile)
{
    Collides stated = meaning_collides(tile);
    bool has_shapes = tile->children && tile->children->children;
    return !stated && (has_shapes || meaning_wall_name(tile)) ? COLLIDES_YES : stated;
}

static int compare_gids(const void *a, const void *b)
{
    uint32_t one = ((const TileMeaning *)a)->gid, other = ((const TileMeaning *)b)->gid;
    return (one > other) - (one < other);
}

bool tile_meanings_gather(Task *task, const TiledNode *map, TileMeanings *meanings)
{
    Buffer *all = &meanings->sorted;
    *all = (Buffer){.task = task};
    for (const TiledNode *tileset = map->children; tileset; tileset = tileset->next) {
        for (const TiledNode *tile = tileset->kind == TILED_TILESET ? tileset->children : NULL;
             tile && task_continue(task); tile = tile->next) {
            double gid = tiled_number(tileset, TILED_FIRST_GID) + tiled_number(tile, TILED_ID);
            TileMeaning meaning = {(uint32_t)MAX(gid, 0), tile_collides(tile), meaning_role(tile)};
            if (meaning.gid && (meaning.collides || meaning.role))
                buffer_append(all, &meaning, sizeof meaning);
        }
    }
    if (all->size)
        qsort(all->data, BUFFER_COUNT(all, TileMeaning), sizeof(TileMeaning), compare_gids);
    return task_ok(task);
}

TileMeaning tile_meanings_find(const TileMeanings *meanings, uint32_t gid)
{
    const TileMeaning *tiles = BUFFER_ITEMS(&meanings->sorted, TileMeaning);
    size_t count = BUFFER_COUNT(&meanings->sorted, TileMeaning), low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (tiles[middle].gid < gid)
            low = middle + 1;
        else
            high = middle;
    }
    /* Old JSON tells of a tile in two places, and its properties weigh more than its shapes. */
    TileMeaning found = {gid};
    for (size_t i = low; i < MIN(low + 2, count) && tiles[i].gid == gid; i++) {
        if (tiles[i].collides && found.collides != COLLIDES_NO)
            found.collides = tiles[i].collides;
        found.role = MAX(found.role, tiles[i].role);
    }
    return found;
}

const TiledNode *tileset_of(const TiledNode *map, uint32_t gid)
{
    const TiledNode *found = NULL;
    for (const TiledNode *tileset = map->children; tileset; tileset = tileset->next)
        if (tileset->kind == TILED_TILESET && tiled_number(tileset, TILED_FIRST_GID) <= gid)
            found = tileset;
    return found;
}
