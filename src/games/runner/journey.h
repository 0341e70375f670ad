/* The journey's clock: five lands, a finale, the arrival, and round again. Like the pace, it
 * follows from time alone. Where land_time is 0 the desert never ends. */
#pragma once

#include "runner_tuning.h"

typedef enum Land { LAND_DESERT, LAND_JUNGLE, LAND_ICE, LAND_CAVES, LAND_VOLCANO, LAND_COUNT } Land;

/* All that rules and words know of a land. How it looks is in scenery/. */
typedef struct LandRow {
    const char *name;           /* in a state line, and in the names of its constants */
    int window, rest;           /* the indices of those */
    const char *title, *banner; /* in a list, and as the dino enters */
    const char *standing, *pit; /* what a cactus and a pit are here */
} LandRow;

extern const LandRow LANDS[LAND_COUNT];

typedef enum Chapter {
    CHAPTER_LAND,
    CHAPTER_FINALE, /* the last dash out of the volcano, as the meteor comes down */
    CHAPTER_HAVEN   /* the dino has arrived, and no obstacle comes */
} Chapter;

/* Where in the journey a moment lies. */
typedef struct Place {
    int round; /* from 0 */
    Land land; /* the last one, in the finale and the haven */
    Chapter chapter;
    int64_t ms, length_ms; /* time since this land or chapter began, and how long it lasts */
} Place;

static inline bool is_journey(const RunnerTuning *tuning) {
    return tuning->land_time > 0;
}

/* `ms` is the pace's. */
Place journey_place(const RunnerTuning *tuning, int64_t ms);

static inline const char *land_name(Land land) {
    return LANDS[land].name;
}
