/* The search, made to take eggs. One way need not hold them all: those that it has to leave are
 * wanted of the next. */
#pragma once

#include "search.h"

typedef struct Harvest {
    int eggs, taken;
    int ways;           /* through the whole course, that it took to show so many */
    int64_t bold_score; /* of the first way, which takes all that it can */
} Harvest;

/* Stops wanting the last egg before the place where the search is stuck, and goes back to where it
 * had a free choice. Returns false if no egg is to blame. */
static inline bool eggs_leave_one(Search *search) {
    Track *track = &search->track;
    Node *node = &search->path.at[search->path.count - 1];
    Fixed reached =
        track->ticks.at[min_of(search->furthest_ms + SEARCH_GRID_MS, track->length_ms)].distance +
        track->tuning.dino_x;
    for (int i = (int)min_of(search->furthest_egg, track->eggs.count - 1); i >= node->egg; i--) {
        Egg *egg = &track->eggs.at[i];
        if (!egg->wanted || egg->box.x > reached) continue;
        egg->wanted = false;
        node->tried = 0;
        search->furthest_ms = search->furthest_egg = 0;
        return true;
    }
    return false;
}

/* Finds a way with as many of the eggs not yet taken as it can. */
static inline bool eggs_find_way(Search *search) {
    for (int i = 0; i < search->track.eggs.count; i++)
        search->track.eggs.at[i].wanted = !search->track.eggs.at[i].taken;
    search_restart(search);
    while (!search_on(search, SEARCH_EGG_STEPS))
        if (!eggs_leave_one(search)) return false;
    return true;
}

/* Marks what the game itself has just counted as taken. */
static inline void eggs_note_taken(Track *track, const Runner *runner) {
    const World *world = &runner->world;
    for (int i = 0; i < world->course.pickup_count; i++) {
        const Pickup *pickup = &world->course.pickups[i];
        if (pickup->taken_ms != world->pace.ms) continue;
        for (int j = 0; j < track->eggs.count; j++) {
            Egg *egg = &track->eggs.at[j];
            egg->taken |= egg->box.x == pickup->box.x + track->ticks.at[runner->ms].distance &&
                          egg->box.y == pickup->box.y;
        }
    }
}

/* An egg counts once the whole game has given it on a way that is survived to the end. */
static inline Harvest eggs_harvest(Search *search, const Setup *setup, int64_t length_ms,
                                   int phase_ms) {
    static Run run;
    Track *track = &search->track;
    track_record(track, setup, length_ms, true);
    search->phase_ms = phase_ms;
    search->errand = ERRAND_TAKE_EGGS;
    search->reserve = false;
    Harvest harvest = {.eggs = track->eggs.count};
    while (eggs_find_way(search) && search_confirm(search, setup, &run, eggs_note_taken)) {
        if (harvest.ways++ == 0) harvest.bold_score = run_standing(&run).score;
        int before = harvest.taken;
        harvest.taken = 0;
        for (int i = 0; i < track->eggs.count; i++)
            harvest.taken += track->eggs.at[i].taken;
        if (harvest.taken == before || harvest.taken == harvest.eggs) break;
    }
    return harvest;
}

/* Whether the track that was last searched can also be cleared with no egg and no power-up. */
static inline bool eggs_can_be_left(Search *search, const Setup *setup) {
    static Run run;
    search->errand = ERRAND_TAKE_NOTHING;
    search_restart(search);
    return search_on(search, INT32_MAX) && search_confirm(search, setup, &run, NULL);
}
