/* The journey's spawner: which set piece comes next, when, and how hard it is. */
#pragma once

#include "piece.h"

enum { BORDER_MS = 1500 }; /* nothing is met this near a change of land */

/* As course_advance(), for a journey. */
Events itinerary_advance(Course *course, const RunnerTuning *tuning, const Pace *pace,
                         int64_t ticks, Fixed distance);

/* The first time after `ms` at which something may enter, or have an event. */
int64_t itinerary_next_ms(const Course *course, int64_t ms);

/* The time in the first round from which a piece that is on may come. */
int64_t itinerary_from_ms(const Piece *piece, const RunnerTuning *tuning);

/* The narrowest window that obstacles leave at a place. */
int64_t itinerary_window_ms(const RunnerTuning *tuning, Place place);

/* The usual rest between set pieces there. */
int64_t itinerary_rest_ms(const RunnerTuning *tuning, Place place);
