#include "read/ends/start_markers.h"

#include "read/ends/find_ends.h"

void start_markers_add(StartMarkers *markers, Point point, const char *where)
{
    if (markers->count < MOST_CHOICES)
        markers->points[markers->count] = point;
    if (++markers->count == 2)
        markers->second = where;
}

bool start_markers_check(Reading *reading, const StartMarkers *markers, const char *name)
{
    if (markers->count < 2 || reading->options->has_start)
        return true;
    reading_fail_with(reading, markers->second,
                      FACTS(ERROR_AMBIGUOUS_BODY, .parameter = "start", .reason = "several_starts",
                            .value = name),
                      "The maze has more than one start%s%s. Keep one, or choose with start=x,y.",
                      name ? ", marked " : "", name ? name : "");
    EndGuess guess = {.count = markers->count <= MOST_CHOICES ? markers->count : 0};
    for (size_t i = 0; i < guess.count; i++)
        guess.pairs[i] = (EndPair){{markers->points[i]}, {END_FROM_MARKER}};
    ends_offer(reading, &guess, "", "");
    return false;
}
