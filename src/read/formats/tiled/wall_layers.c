/*
 * A map does not have to say where its walls are. The first of these that applies settles it:
 *
 * 1. The parameter `layer` names them.
 * 2. Tiles or objects have a property such as `collides`, or a layer has one, or has a usual name.
 *    All such layers count.
 * 3. The parameter `wall` lists the tiles, which may then be in any layer.
 * 4. There is only one tile layer. This is a guess, which walls.c checks.
 *
 * Within a layer of walls, `wall` says which tiles count. Without it, those that collide do if
 * there are any, since the layer may hold its floor as well; else all of them do.
 */
#include "read/formats/tiled/wall_layers.h"

#include <stdio.h>
#include <strings.h>

#define FOR_EACH_LAYER(layer, level)                                                               \
    for (Layer * (layer) = (level)->layers;                                                        \
         (layer) && (layer) < (level)->layers + (level)->layer_count; (layer)++)

/* Of a name in a choice's query. */
enum { LONGEST_OFFERED = 24 };

static Excerpt layer_name(const Layer *layer)
{
    return text_excerpt(tiled_text(layer->node, TILED_NAME));
}

static bool is_tile_layer(const Layer *layer)
{
    return layer->node->kind == TILED_TILE_LAYER;
}

static void make_wall_layer(const Level *level, Layer *layer)
{
    if (is_tile_layer(layer) && level->reading->options->wall.size)
        layer->walls = WALLS_LISTED;
    else
        layer->walls = is_tile_layer(layer) && layer->has_colliding ? WALLS_COLLIDING : WALLS_ALL;
}

/* Whether the layer, or a group that it is in, has this name or id. */
static bool answers_to(const Layer *layer, TiledField field, Text word)
{
    for (const TiledNode *node = layer->node; node->parent; node = node->parent) {
        Text own = tiled_text(node, field);
        if (word.size && own.size == word.size && strncasecmp(own.data, word.data, word.size) == 0)
            return true;
    }
    return false;
}

static size_t count_answering(const Level *level, TiledField field, Text word)
{
    size_t count = 0;
    FOR_EACH_LAYER (layer, level)
        count += answers_to(layer, field, word);
    return count;
}

/* Writes the value of `layer` that means just this layer, for a query, and returns the end. */
static char *put_choice(const Level *level, const Layer *layer, char *at)
{
    Text name = tiled_text(layer->node, TILED_NAME), id = tiled_text(layer->node, TILED_ID);
    bool name_serves =
        count_answering(level, TILED_NAME, name) == 1 && name.size <= LONGEST_OFFERED;
    Text word = name_serves || !id.size ? name : id;
    return text_put_url_escaped(at, (Text){word.data, MIN(word.size, LONGEST_OFFERED)});
}

/* `second` may be NULL. */
static void offer_layers(const Level *level, const Layer *first, const Layer *second)
{
    char query[sizeof "layer=," + 2 * sizeof "%00" * LONGEST_OFFERED] = "layer=";
    char *end = put_choice(level, first, query + strlen(query));
    if (second) {
        *end++ = ',';
        end = put_choice(level, second, end);
    }
    *end = '\0';
    if (end[-1] != '=' && end[-1] != ',')
        task_offer(level->reading->task, query, "Take \"%.28s%s%.28s\" for the walls.",
                   layer_name(first).text, second ? "\" and \"" : "",
                   second ? layer_name(second).text : "");
}

/* A layer that covers the whole map is likely to be the ground, and few tiles to be ornament. */
static size_t likelihood(const Layer *layer)
{
    return is_tile_layer(layer) && layer->count < layer->size ? layer->count : 0;
}

static void offer_likeliest(const Level *level)
{
    const Layer *offered[MOST_CHOICES] = {0};
    FOR_EACH_LAYER (layer, level) {
        const Layer *carried = layer;
        for (size_t i = 0; i < MOST_CHOICES && carried && likelihood(carried); i++) {
            if (!offered[i] || likelihood(carried) > likelihood(offered[i])) {
                const Layer *displaced = offered[i];
                offered[i] = carried;
                carried = displaced;
            }
        }
    }
    for (size_t i = 0; i < MOST_CHOICES && offered[i]; i++)
        offer_layers(level, offered[i], NULL);
    if (offered[1] && !offered[2])
        offer_layers(level, offered[0], offered[1]);
}

static const char *list_layers(const Level *level)
{
    enum { MOST_LISTED = 6 };
    Buffer list = {.task = level->reading->task};
    for (size_t i = 0; i < MIN(level->layer_count, MOST_LISTED); i++)
        buffer_printf(&list, "%s\"%.24s\"", i ? ", " : "", layer_name(&level->layers[i]).text);
    buffer_put(&list, level->layer_count > MOST_LISTED ? " and more" : "");
    return buffer_string(&list);
}

static const char *hint_at_tilesets(const Level *level)
{
    for (const TiledNode *node = level->map->children; node; node = node->next)
        if (node->kind == TILED_TILESET && tiled_text(node, TILED_SOURCE).size)
            return " A tileset is in a file of its own; if that says which tiles collide, embed "
                   "it.";
    return "";
}

static bool refuse_unknown(const Level *level)
{
    const char *names = list_layers(level);
    task_report(
        level->reading->task,
        FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "layer", .reason = "wall_layer_unknown",
              .value = names),
        "No layer of the Tiled map is called \"walls\" or \"collision\", and no tile has the "
        "property \"collides\". Name the walls' layer with layer=. It has %s.%s",
        names, hint_at_tilesets(level));
    offer_likeliest(level);
    return false;
}

bool wall_layers_refuse_rivals(const Level *level, const Layer *collision, const Layer *walls)
{
    task_report(level->reading->task,
                FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "layer", .reason = "wall_layers_differ",
                      .value = layer_name(walls).text),
                "The layer \"%s\" has walls where \"%s\" has none, so they may be only for show. "
                "Name those that count with layer=.",
                layer_name(walls).text, layer_name(collision).text);
    offer_layers(level, collision, NULL);
    offer_layers(level, collision, walls);
    offer_layers(level, walls, NULL);
    return false;
}

/* The first few different tiles of a layer, the commonest first. No tile at all counts as one. */
enum { MOST_TALLIED = 24 };
typedef struct {
    struct {
        uint32_t gid;
        size_t count;
    } tiles[MOST_TALLIED];
    size_t count;
    bool is_whole;
} Tally;

static Tally tally_tiles(const Level *level, const Layer *layer)
{
    Tally tally = {.is_whole = true};
    for (TileCursor cursor = level_tiles(level, layer); level_next_tile(&cursor);) {
        size_t i = 0;
        while (i < tally.count && tally.tiles[i].gid != cursor.meaning.gid)
            i++;
        tally.is_whole &= i < MOST_TALLIED;
        if (i == MOST_TALLIED)
            continue;
        tally.count = MAX(tally.count, i + 1);
        size_t count = tally.tiles[i].count + 1;
        for (; i > 0 && tally.tiles[i - 1].count < count; i--)
            tally.tiles[i] = tally.tiles[i - 1];
        tally.tiles[i].gid = cursor.meaning.gid;
        tally.tiles[i].count = count;
    }
    return tally;
}

/* Offers to take all tiles for wall but one, or just that one. */
static void offer_tiles(Task *task, const Tally *tally, size_t index, bool is_floor)
{
    char query[MOST_TALLIED * sizeof "268435455,"] = "wall=";
    size_t size = strlen(query);
    for (size_t i = 0; i < tally->count; i++)
        if ((i == index) != is_floor)
            size += (size_t)snprintf(query + size, sizeof query - size, "%u,", tally->tiles[i].gid);
    query[size - 1] = '\0';
    if ((tally->is_whole || !is_floor) && tally->count > 1)
        task_offer(task, query, "Take %s %u for wall.",
                   is_floor ? "every tile but" : "only the tile", tally->tiles[index].gid);
}

bool wall_layers_refuse_tiles(const Level *level, const Layer *layer)
{
    Task *task = level->reading->task;
    Tally tally = tally_tiles(level, layer);
    task_report(task,
                FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "wall", .reason = "wall_tiles_unknown",
                      .value = layer_name(layer).text),
                "The layer \"%s\" may hold floor as well as walls, and no tile has the property "
                "\"collides\". List the ids of the walls' tiles with wall=.%s",
                layer_name(layer).text, hint_at_tilesets(level));
    for (size_t i = 0; i < MIN(tally.count, 2); i++)
        offer_tiles(task, &tally, i, true);
    for (size_t i = 0; tally.count > 2 && i < 2; i++)
        offer_tiles(task, &tally, i, false);
    return false;
}

/* Returns whether any layer has that name, or else that id. */
static bool take_named(const Level *level, Text word)
{
    TiledField field = count_answering(level, TILED_NAME, word) ? TILED_NAME : TILED_ID;
    FOR_EACH_LAYER (layer, level)
        if (answers_to(layer, field, word))
            make_wall_layer(level, layer);
    return count_answering(level, field, word);
}

static bool choose_by_parameter(const Level *level, Text names)
{
    /* One name may itself have a comma. */
    if (take_named(level, names))
        return true;
    while (names.size) {
        Text name = text_trim(text_split(&names, ','));
        if (!take_named(level, name))
            return task_fail_with(level->reading->task,
                                  FACTS(ERROR_INVALID_MAZE, .parameter = "layer",
                                        .reason = "no_such_layer",
                                        .value = text_excerpt(name).text),
                                  "The Tiled map has no layer \"%s\". It has %s.",
                                  text_excerpt(name).text, list_layers(level));
    }
    return true;
}

/* What the layer says of itself, or else the nearest of its groups that says anything. */
static void choose_by_custom(const Level *level, Layer *layer)
{
    Collides stated = COLLIDES_UNSTATED;
    WallName name = NAMED_OTHERWISE;
    for (const TiledNode *node = layer->node; node->parent && !stated && !name;
         node = node->parent) {
        stated = meaning_collides(node);
        name = stated ? NAMED_OTHERWISE : meaning_wall_name(node);
    }
    if (stated == COLLIDES_YES || name)
        make_wall_layer(level, layer);
    else if (!stated && layer->has_colliding && !level->reading->options->wall.size)
        layer->walls = WALLS_COLLIDING;
    layer->name = layer->walls == WALLS_ALL && layer->count ? name : NAMED_OTHERWISE;
}

/* NULL if there is none. */
static const Layer *first_of_walls(const Level *level, bool must_be_tiles)
{
    FOR_EACH_LAYER (layer, level)
        if (layer->walls && (is_tile_layer(layer) || !must_be_tiles))
            return layer;
    return NULL;
}

static bool choose_unnamed(Level *level)
{
    Reading *reading = level->reading;
    FOR_EACH_LAYER (layer, level)
        if (task_continue(reading->task))
            choose_by_custom(level, layer);
    if (!task_ok(reading->task) || first_of_walls(level, reading->options->wall.size))
        return task_ok(reading->task);
    size_t count = 0, painted = 0;
    FOR_EACH_LAYER (layer, level) {
        if (is_tile_layer(layer) && (layer->count || level->layer_count == 1))
            make_wall_layer(level, layer);
        count += is_tile_layer(layer);
        painted += layer->walls != WALLS_NONE;
    }
    if (!count)
        return reading_fail(reading, level->map->where, ERROR_INVALID_MAZE, "",
                            "The Tiled map has no tile layer, and no objects that are walls.");
    level->walls_are_guessed = !reading->options->wall.size;
    return painted == 1 || (painted && !level->walls_are_guessed) || refuse_unknown(level);
}

bool wall_layers_choose(Level *level)
{
    Reading *reading = level->reading;
    Text names = reading->options->layer;
    if (!(names.size ? choose_by_parameter(level, names) : choose_unnamed(level)))
        return false;
    const Layer *tiles = first_of_walls(level, true);
    if (tiles)
        level->projection.origin = projection_offset(&level->projection, tiles->node);
    reading->provenance.walls = !tiles                         ? "the objects of a Tiled layer"
                                : tiles->walls == WALLS_LISTED ? "from the query"
                                : tiles->walls == WALLS_COLLIDING && !meaning_wall_name(tiles->node)
                                    ? "the tiles that collide"
                                    : "the tiles of a Tiled layer";
    return true;
}
