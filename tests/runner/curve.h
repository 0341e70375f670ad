/* How hard a journey is, and how much it holds, as figures over many seeds. */
#pragma once

#include "eggs.h"
#include "person.h"

enum { NOVICE, REGULAR, EXPERT, PEOPLE_COUNT };
static const Person PEOPLE[PEOPLE_COUNT] = {{350, 70}, {300, 40}, {250, 25}};

/* What became of one player. */
typedef struct Fate {
    int64_t median_ms;
    Land median_land;
    int ended_in[LAND_COUNT], arrived;
    int deaths, deaths_by[OBSTACLE_KIND_COUNT];
} Fate;

typedef struct Curve {
    Fate fates[PEOPLE_COUNT];
    Fate all;            /* only its deaths */
    int64_t beat_ms;     /* the median life of the best fixed beat */
    int64_t first_ms;    /* the latest that a first obstacle is met */
    int64_t sameness_ms; /* the longest wait for a new kind of obstacle, land or chapter */
} Curve;

static inline int compare_int64(const void *a, const void *b) {
    int64_t first = *(const int64_t *)a;
    int64_t second = *(const int64_t *)b;
    return (first > second) - (first < second);
}

/* Sorts them. */
static inline int64_t median_of(int64_t *values, int count) {
    qsort(values, (size_t)count, sizeof *values, compare_int64);
    return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static inline void curve_note_novelty(Curve *curve, const Track *track) {
    bool met[OBSTACLE_KIND_COUNT] = {false};
    int64_t new_ms = 0;
    int64_t first_ms = track->length_ms;
    for (int64_t ms = 1; ms <= track->length_ms; ms++) {
        curve->sameness_ms = max_of(curve->sameness_ms, ms - new_ms);
        if (ms % track->tuning.land_time == 0) new_ms = ms;
        for (int i = track->ticks.at[ms - 1].near_end; i < track->ticks.at[ms].near_end; i++) {
            ObstacleKind kind = track->near.at[i].kind;
            if (!met[kind]) new_ms = ms;
            met[kind] = true;
            first_ms = min_of(first_ms, ms);
        }
    }
    curve->first_ms = max_of(curve->first_ms, first_ms);
}

static inline void fate_note(Fate *fate, const Run *run) {
    const Runner *runner = (const Runner *)run->state;
    fate->arrived += !run->over;
    if (!run->over) return;
    fate->deaths++;
    fate->deaths_by[runner->hit_by]++;
    fate->ended_in[journey_place(&runner->tuning, runner->world.pace.ms).land]++;
}

static inline ObstacleKind fate_deadliest(const Fate *fate) {
    ObstacleKind worst = 0;
    for (ObstacleKind kind = 0; kind < OBSTACLE_KIND_COUNT; kind++)
        if (fate->deaths_by[kind] > fate->deaths_by[worst]) worst = kind;
    return worst;
}

enum { BEAT_STEP_MS = 50, BEAT_COUNT = 40 };

/* The life of a player who holds `keys` for `hold_ms` of each `beat_ms`. */
static inline int64_t beat_life_ms(const Track *track, Actions keys, int beat_ms, int hold_ms) {
    Walker walker = {.dino = dino_new(&track->tuning)};
    while (walker.ms < track->length_ms &&
           !walker_step(&walker, track, walker.ms % beat_ms < hold_ms ? keys : 0))
        continue;
    return walker.ms;
}

typedef LIST(int64_t) Lives;

/* For each beat a tap and a hold of jump, and a jump and a duck that are held for half of it. */
static inline void beats_play(const Track *track, Lives lives[BEAT_COUNT][4]) {
    const Actions jump = ACTION_BIT(ACTION_JUMP);
    for (int i = 0; i < BEAT_COUNT; i++) {
        int beat_ms = (i + 1) * BEAT_STEP_MS;
        const int holds_ms[] = {1, beat_ms - 1, beat_ms / 2, beat_ms / 2};
        for (int j = 0; j < 4; j++)
            APPEND(lives[i][j], beat_life_ms(track, j < 3 ? jump : ACTION_BIT(ACTION_DUCK), beat_ms,
                                             holds_ms[j]));
    }
}

/* Empties the list. */
static inline int64_t median_life_ms(Lives *lives) {
    int64_t median_ms = median_of(lives->at, lives->count);
    lives->count = 0;
    return median_ms;
}

/* Each player plays so many seeds from `first` on, as far as the arrival. */
static inline Curve curve_measure(Setup setup, int first, int seeds) {
    static Track track;
    static Run run;
    static Lives lives[PEOPLE_COUNT], beats[BEAT_COUNT][4];
    Curve curve = {0};
    for (int seed = first; seed < first + seeds; seed++) {
        setup.seed = seed;
        track_record(&track, &setup, search_arrival_ms(&setup), true);
        curve_note_novelty(&curve, &track);
        beats_play(&track, beats);
        for (int i = 0; i < PEOPLE_COUNT; i++) {
            person_play(PEOPLE[i], &track, &setup, &run);
            fate_note(&curve.fates[i], &run);
            fate_note(&curve.all, &run);
            APPEND(lives[i], run.ms);
        }
    }
    for (int i = 0; i < PEOPLE_COUNT; i++) {
        curve.fates[i].median_ms = median_life_ms(&lives[i]);
        curve.fates[i].median_land = journey_place(&track.tuning, curve.fates[i].median_ms).land;
    }
    for (int i = 0; i < BEAT_COUNT * 4; i++)
        curve.beat_ms = max_of(curve.beat_ms, median_life_ms(&beats[i / 4][i % 4]));
    return curve;
}

/* Whether one kind has over 30 % of the deaths, and more than `spare` beyond that. */
static inline bool fate_is_one_sided(const Fate *fate, int spare) {
    return 100 * (fate->deaths_by[fate_deadliest(fate)] - spare) > 30 * fate->deaths;
}

/* The first promise about the curve that it breaks, or NULL. On few seeds chance alone gives one
 * kind a large share of one player's deaths, so `spare_deaths` of them are let pass. */
static inline const char *curve_fault(const Curve *curve, int spare_deaths) {
    int64_t novice_ms = curve->fates[NOVICE].median_ms;
    Land regular_land = curve->fates[REGULAR].median_land;
    const Fate *expert = &curve->fates[EXPERT];
    if (novice_ms < 25000 || novice_ms > 75000) return "a novice lives 25 to 75 s";
    if (regular_land != LAND_JUNGLE && regular_land != LAND_ICE)
        return "a regular player ends in the second or third land";
    if (3 * expert->arrived < expert->deaths || expert->arrived > 3 * expert->deaths)
        return "between a quarter and three quarters of experts arrive";
    for (int i = 0; i < PEOPLE_COUNT; i++)
        if (fate_is_one_sided(&curve->fates[i], spare_deaths))
            return "no kind causes over 30 % of any player's deaths";
    if (curve->beat_ms >= 15000) return "no fixed beat lasts 15 s";
    if (curve->first_ms > 2500) return "the first obstacle is met within 2.5 s";
    if (curve->sameness_ms > 40000) return "something is new at least every 40 s";
    return NULL;
}

/* The score at the arrival of a player who makes no error and keeps as far from every obstacle as
 * it can, or 0 if it crashes. It takes the eggs that lie in its way. */
static inline int64_t timid_score(const Track *track, const Setup *setup) {
    static Run run;
    person_play((Person){.reaction_ms = PEOPLE[EXPERT].reaction_ms}, track, setup, &run);
    return run.over ? 0 : run_standing(&run).score;
}
