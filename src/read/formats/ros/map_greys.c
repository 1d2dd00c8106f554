/*
 * A robot's map is known by its greys: 254 for free, 205 for unknown and 0 for occupied. Many have
 * been touched up in an editor, which adds white and a few soft edges.
 *
 * Drawings of mazes are black and white too, and a few are on 254. So the less a picture has of
 * ROS's own greys, the more else must speak for a map: that it is a PGM, or that the query gives
 * its ends.
 *
 * Every posted picture comes here first. Its pixels are counted as they are decoded, and that stops
 * as soon as they rule a map out.
 */
#include "read/formats/ros/map_greys.h"

#include "image/image.h"

enum { ONE_STRAY_IN = 20 };

typedef struct {
    GreySink sink;
    bool may_be_white; /* its free space */
    size_t size;
    size_t counts[GREY_COUNT], strays;
    size_t changes; /* from one pixel to the next in a row */
    bool is_ruled_out;
} GreyTally;

static bool is_stray(unsigned grey)
{
    return grey != GREY_FREE && grey != GREY_UNKNOWN && grey != GREY_OCCUPIED && grey < GREY_WHITE;
}

static bool take_palette(GreySink *sink, const uint16_t *greys, size_t count)
{
    GreyTally *tally = (GreyTally *)sink;
    tally->is_ruled_out = true;
    for (size_t i = 0; i < count; i++)
        tally->is_ruled_out &=
            greys[i] != GREY_FREE && (greys[i] != GREY_UNKNOWN || !tally->may_be_white);
    return !tally->is_ruled_out;
}

static bool take_pixels(GreySink *sink, GreyRun run)
{
    GreyTally *tally = (GreyTally *)sink;
    for (size_t first = 0, end = 0; first < run.count; first = end) {
        while (end < run.count && run.greys[end] == run.greys[first])
            end++;
        tally->counts[run.greys[first]] += end - first;
        tally->strays += is_stray(run.greys[first]) ? end - first : 0;
        tally->changes += first > 0;
    }
    /* Much white before any of ROS's grey for free space means that the floor is white. */
    tally->is_ruled_out = tally->strays > tally->size / ONE_STRAY_IN ||
                          (!tally->may_be_white && !tally->counts[GREY_FREE] &&
                           tally->counts[GREY_WHITE] > tally->size / ONE_STRAY_IN);
    return !tally->is_ruled_out;
}

/* map_saver and Cartographer give the resolution in a comment. */
static bool has_map_comment(Text pgm)
{
    enum { LONGEST_HEADER = 128 };
    return text_contains((Text){pgm.data, MIN(pgm.size, LONGEST_HEADER)}, TEXT(" m/pix"));
}

/*
 * A row of a maze's picture changes about once for each cell. An end that lies many times further
 * out than that cannot be counted in cells, and so is a pixel.
 */
static bool has_ends_in_pixels(const ReadOptions *options, const Image *image,
                               const GreyTally *tally)
{
    enum { FAR_BEYOND = 8 };
    double cells = (double)tally->changes / image->height + 1;
    double across = MAX(options->start.x, options->goal.x);
    double down = (double)MAX(options->start.y, options->goal.y) * image->width / image->height;
    return MAX(across, down) > FAR_BEYOND * cells;
}

bool map_greys_recognize(Reading *reading)
{
    const ReadOptions *options = reading->options;
    Text body = reading->body;
    bool is_pgm = text_starts_with(body, TEXT("P5")) || text_starts_with(body, TEXT("P2"));
    bool has_ends = options->has_start && options->has_goal;
    ImageFormat format = image_format_of(body);
    if (is_pgm && has_map_comment(body))
        return true;
    Image image;
    if ((format != IMAGE_NETPBM && format != IMAGE_PNG && format != IMAGE_BMP) ||
        !image_open(reading->task, body, options->max_pixels, &image))
        return false;
    GreyTally tally = {
        {take_palette, take_pixels}, is_pgm || has_ends, (size_t)image.width * image.height};
    if (!image_to_greys(reading->task, &image, &tally.sink) || tally.is_ruled_out)
        return false;
    const size_t *counts = tally.counts;
    bool has_unknown = counts[GREY_UNKNOWN] > tally.strays;
    bool has_free = counts[GREY_FREE] > tally.strays;
    if (has_unknown && has_free)
        return true;
    if (has_free && counts[GREY_FREE] > counts[GREY_WHITE])
        return is_pgm || has_ends;
    if (has_unknown)
        return tally.may_be_white && counts[GREY_WHITE] && counts[GREY_OCCUPIED];
    return is_pgm && has_ends && has_ends_in_pixels(options, &image, &tally);
}
