#include "dino/herd_kit.h"

#include <math.h>

/* Along the parabola that has the speeds of both. Only a flight is bent. */
static double height_between(Footprint from, Footprint to, double ms) {
    double span_ms = to.ms - from.ms, along = (ms - from.ms) / span_ms;
    double straight = from.y + (to.y - from.y) * along;
    if (!from.airborne || !to.airborne) return straight;
    return straight + (from.vy - to.vy) * span_ms * along * (1 - along) / 2;
}

bool trail_leads_to(const Trail *trail, Footprint next) {
    const double same_y = 0.002, same_pull = 1e-7; /* a little over what floats round away */
    if (trail->count < 2) return false;
    Footprint last = trail->prints[trail->count - 1], before = trail->prints[trail->count - 2];
    if (before.pose != last.pose || last.pose != next.pose || before.lost_ms != next.lost_ms)
        return false;
    double pull = (double)(last.vy - before.vy) / (last.ms - before.ms);
    double next_pull = (double)(next.vy - last.vy) / (next.ms - last.ms);
    return fabs(pull - next_pull) < same_pull &&
           fabs(height_between(before, next, last.ms) - last.y) < same_y;
}

Footprint trail_at(const Trail *trail, double ms) {
    const Footprint *from = trail->prints, *to = from + trail->count - 1;
    if (ms <= from->ms) return *from;
    if (ms >= to->ms) return *to;
    while (to - from > 1) {
        const Footprint *middle = from + (to - from) / 2;
        *(middle->ms <= ms ? &from : &to) = middle;
    }
    Footprint here = to->airborne && !from->airborne ? *to : *from;
    here.ms = (int32_t)ms;
    here.y = (float)height_between(*from, *to, ms);
    return here;
}
