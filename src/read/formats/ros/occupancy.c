/*
 * A picture is read as nav2's map_server reads it. A pixel's occupancy is how dark it is, or with
 * `negate` how light, and one that is not opaque is unknown. Between the two thresholds it is
 * unknown too, but in the mode `scale`, where it is only partly occupied and so may be crossed. In
 * the mode `raw` the grey is itself the percent, as in rows of numbers.
 */
#include "read/formats/ros/occupancy.h"

#include "image/posted.h"
#include "read/formats/ros/map_greys.h"
#include "read/formats/ros/map_yaml.h"
#include "read/formats/thresholds.h"
#include "read/json/json_reader.h"
#include "read/sheet/table/table.h"

const char *const map_mode_names[] = {
    [MODE_TRINARY] = "trinary", [MODE_SCALE] = "scale", [MODE_RAW] = "raw", NULL};

bool recognize_occupancy(Reading *reading)
{
    return is_image(reading->body) ? map_greys_recognize(reading)
                                   : map_yaml_is_likely(reading->body);
}

static bool refuse_yaml(Reading *reading)
{
    MapYaml yaml;
    if (!map_yaml_parse(reading->task, reading->body, &yaml))
        return false;
    Buffer query = {.task = reading->task};
    for (size_t i = 0; i < yaml.count; i++)
        buffer_printf(&query, "%s%s=%s", i ? "&" : "", yaml.parameters[i].name,
                      text_excerpt(text_of(yaml.parameters[i].value)).text);
    Excerpt image = text_excerpt(text_of(yaml.image));
    return task_fail_with(
        reading->task,
        FACTS(ERROR_INVALID_MAZE, .reason = "map_picture_missing", .value = image.text,
              .expected = buffer_string(&query)),
        "This is the YAML of a robot's map, whose walls are in the picture \"%s\". Send that "
        "picture, with start, goal and these parameters: %s",
        image.text, buffer_string(&query));
}

static bool is_floor(const Reading *reading, unsigned grey)
{
    const RobotMapOptions *options = &reading->options->robot_map;
    if (grey == GREY_CLEAR)
        return thresholds_allow(reading, -1);
    if (options->mode == MODE_RAW) {
        unsigned percent = (grey + 1) / 3;
        return thresholds_allow(reading, percent <= 100 ? (double)percent : -1);
    }
    double percent = 100.0 * (options->negates ? grey : GREY_WHITE - grey) / GREY_WHITE;
    return thresholds_allow(reading, percent) ||
           (options->mode == MODE_SCALE && !thresholds_call_occupied(reading, percent));
}

/* What a map shows of space that the robot has not seen. */
typedef struct {
    bool is_anywhere, is_in_corner;
} Unseen;

typedef struct {
    GreySink sink;
    uint8_t *tiles;
    uint8_t floors[GREY_COUNT];
    bool has_grey[GREY_COUNT];
    unsigned corner;
} TileSink;

static bool put_tiles(GreySink *sink, GreyRun run)
{
    TileSink *self = (TileSink *)sink;
    uint8_t *tiles = self->tiles + run.first;
    for (size_t i = 0; i < run.count; i++) {
        tiles[(ptrdiff_t)i * run.step] = self->floors[run.greys[i]];
        self->has_grey[run.greys[i]] = true;
    }
    self->corner = run.first == 0 ? run.greys[0] : self->corner;
    return true;
}

/* For some years map_saver wrote free_thresh: 0.25, by which ROS reads its unknown as free. */
static void warn_if_unknown_is_free(const Reading *reading, const TileSink *sink)
{
    const ReadOptions *options = reading->options;
    if (sink->has_grey[GREY_UNKNOWN] && sink->floors[GREY_UNKNOWN] && !options->unknown_is_floor &&
        options->robot_map.mode == MODE_TRINARY)
        task_warn(
            reading->task, NOTICE("unknown_as_free", .parameter = "free_thresh"),
            "With free_thresh=%g the grey 205 is free, here as in ROS. If it stands for unknown, "
            "give free_thresh=0.196.",
            options->robot_map.free);
}

static bool read_pixels(Reading *reading, Unseen *unseen)
{
    Task *task = reading->task;
    const ReadOptions *options = reading->options;
    Image image;
    reading->picture = task_alloc(task, 1, sizeof(PostedPicture));
    if (!reading->picture || !image_open(task, reading->body, options->max_pixels, &image) ||
        !reading_create_grid(reading, &shape_tiles, image.width, image.height))
        return false;
    /* A drawn route's width follows `corridor`. A map has none, so this is one that shows well. */
    double side = MAX(image.width, image.height), corridor = MAX(side / 100, MIN(side / 40, 7));
    *reading->picture = (PostedPicture){image, corridor, .has_grid = true, .pitch = {1, 1}};
    TileSink sink = {{.take = put_tiles}, reading->maze.grid.inside};
    for (unsigned grey = 0; grey < GREY_COUNT; grey++)
        sink.floors[grey] = is_floor(reading, grey);
    if (!image_to_greys(task, &image, &sink.sink))
        return false;
    warn_if_unknown_is_free(reading, &sink);
    *unseen = (Unseen){sink.has_grey[GREY_UNKNOWN] || sink.has_grey[GREY_CLEAR],
                       sink.corner == GREY_UNKNOWN || sink.corner == GREY_CLEAR};
    /* Each pixel is a tile, so start_pixel and goal_pixel are the ends as they stand. */
    if (options->has_start_pixel)
        reading_mark_end(reading, START, options->start_pixel, END_FROM_QUERY);
    if (options->has_goal_pixel)
        reading_mark_end(reading, GOAL, options->goal_pixel, END_FROM_QUERY);
    reading->provenance.walls = thresholds_describe_walls(reading);
    return task_ok(task);
}

/* Metres become tiles only once the map's height is known. */
static bool place_ends(Reading *reading)
{
    Task *task = reading->task;
    ReadOptions *placed = task_alloc(task, 1, sizeof *placed);
    if (!placed)
        return false;
    *placed = *reading->options;
    reading->options = placed;
    const RobotMapOptions *map = &placed->robot_map;
    return (!placed->has_start || world_find_floor(task, map->world, &reading->maze.grid, "start",
                                                   map->start, &placed->start)) &&
           (!placed->has_goal || world_find_floor(task, map->world, &reading->maze.grid, "goal",
                                                  map->goal, &placed->goal));
}

/*
 * In a map that a robot has explored, a gap at the edge is a ray of its laser, and no way in. Only
 * two free corners are still taken for ends, as in an exercise.
 */
static bool check_ends(Reading *reading, Unseen unseen)
{
    const ReadOptions *options = reading->options;
    const Grid *grid = &reading->maze.grid;
    bool has_start = reading_has_end(reading, START);
    bool has_goal = reading_has_end(reading, GOAL);
    bool has_corners = grid->inside[0] && grid->inside[grid->size - 1] && !unseen.is_in_corner;
    bool may_guess = !options->robot_map.world && (has_corners || !unseen.is_anywhere);
    return (has_start && has_goal) || may_guess ||
           task_fail_with(reading->task,
                          FACTS(ERROR_AMBIGUOUS_BODY, .remedy = REMEDY_GIVE_ENDS,
                                .parameter = has_start ? "goal" : "start",
                                .reason = "map_has_no_ends"),
                          "This is a robot's map, which does not say where to %s.",
                          has_start  ? "go"
                          : has_goal ? "start"
                                     : "start or to go");
}

static bool read_rows(Reading *reading, Unseen *unseen)
{
    if (map_yaml_is_likely(reading->body))
        return refuse_yaml(reading);
    *unseen = (Unseen){text_contains(reading->body, TEXT("-1"))};
    return recognize_json(reading) ? read_json(reading) : read_table(reading);
}

bool read_occupancy(Reading *reading)
{
    Unseen unseen = {0};
    reading->numbers = NUMBERS_ARE_OCCUPANCY;
    if (!(is_image(reading->body) ? read_pixels : read_rows)(reading, &unseen))
        return false;
    if (!grid_can(&reading->maze.grid, GRID_TAKES_RULE))
        return !reading->options->robot_map.world ||
               task_fail_for(reading->task, ERROR_INVALID_MAZE, "units",
                             "units=metres needs a map of tiles, and this maze has cells.");
    return reading->options->is_for_queries ||
           ((!reading->options->robot_map.world || place_ends(reading)) &&
            check_ends(reading, unseen));
}
