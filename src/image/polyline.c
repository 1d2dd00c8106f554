#include "image/polyline.h"

#include <string.h>

double polyline_length(Polyline line)
{
    double length = 0;
    for (size_t i = 1; i < line.count; i++)
        length += spot_distance(line.spots[i - 1], line.spots[i]);
    return length;
}

static double clearance_at(const Distances *clearance, Spot spot)
{
    return distance_at(clearance,
                       plane_index((Plane){clearance->width, clearance->height, NULL}, spot));
}

/* Moves each spot towards the mean of its neighbours, but by only a share of its clearance. */
static void round_off(Polyline line, const Spot *old, const Distances *clearance, size_t reach)
{
    const double share_of_clearance = 0.3;
    for (size_t i = 1; i + 1 < line.count; i++) {
        size_t span = MIN(reach, MIN(i, line.count - 1 - i));
        Spot mean = {0, 0};
        for (size_t j = i - span; j <= i + span; j++)
            mean = (Spot){mean.x + old[j].x, mean.y + old[j].y};
        mean = (Spot){mean.x / (double)(2 * span + 1), mean.y / (double)(2 * span + 1)};
        double way = spot_distance(old[i], mean),
               allowed = share_of_clearance * clearance_at(clearance, old[i]);
        line.spots[i] = way > allowed ? spot_between(old[i], mean, allowed / way) : mean;
    }
}

static bool is_straight(const Spot *spots, size_t first, size_t last, const Distances *clearance)
{
    const double share_of_clearance = 0.06, least_slack = 0.25;
    Spot a = spots[first], b = spots[last];
    double length = spot_distance(a, b);
    for (size_t i = first + 1; i < last; i++) {
        double area = (b.x - a.x) * (spots[i].y - a.y) - (b.y - a.y) * (spots[i].x - a.x);
        if (fabs(area) >=
            length * fmax(share_of_clearance * clearance_at(clearance, spots[i]), least_slack))
            return false;
    }
    return true;
}

bool polyline_smooth(Task *task, Polyline *line, const Distances *clearance, size_t reach)
{
    enum { ROUNDS = 2, LONGEST_SEGMENT = 256 };
    Spot *old = task_alloc(task, line->count, sizeof *old);
    if (!old)
        return false;
    for (size_t round = 0; round < ROUNDS && task_continue(task); round++) {
        memcpy(old, line->spots, line->count * sizeof *old);
        round_off(*line, old, clearance, reach);
    }
    task_free(task, old);
    size_t kept = MIN(line->count, 1);
    for (size_t first = 0, last = 1; last < line->count && !task_interrupted(task, last); last++) {
        if (last + 1 < line->count && last - first < LONGEST_SEGMENT &&
            is_straight(line->spots, first, last + 1, clearance))
            continue;
        line->spots[kept++] = line->spots[last];
        first = last;
    }
    line->count = kept;
    return task_ok(task);
}
