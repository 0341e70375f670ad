/* An exhaustive search for a way through a course, by a player who changes keys only on a grid.
 * It tries keys on the dino and tests for overlap, and shares no logic with the spawner or the
 * bot. A way that it finds is then played through the whole game. */
#pragma once

#include "track.h"

#include <string.h>

enum {
    SEARCH_GRID_MS = 80,
    SEARCH_MAX_MS = 320000,
    SEARCH_MIN_GROUPS = 20, /* clearing a course with fewer proves too little */
    SEARCH_MIN_JOURNEY_OBSTACLES = 100,
    SEARCH_SEEN_MAX = 1 << 20,
    SEARCH_EGG_STEPS = 50 /* how far it goes back for an egg before leaving it to another way */
};

/* What a way must do about pickups, besides surviving. */
typedef enum Errand { ERRAND_NONE, ERRAND_TAKE_EGGS, ERRAND_TAKE_NOTHING } Errand;

/* The player at a grid point. */
typedef struct Node {
    Walker walker;
    int egg;        /* the first egg, or pickup to be left, that is not behind the dino */
    uint64_t taken; /* a bit for that egg and each that follows it */
    int tried;      /* of the four ways to hold two keys */
} Node;

typedef struct Search {
    Track track;
    int phase_ms;
    int64_t goal_ms;
    bool reserve; /* whether keys may be pressed in the air: a drop, a buffered jump, an air jump */
    Errand errand;
    LIST(Node) path; /* node N holds the keys of the interval that ends at grid point N */
    int64_t furthest_ms;
    int furthest_egg; /* the first that no way has got past */
    uint64_t attempt;
    uint64_t seen[SEARCH_SEEN_MAX];
} Search;

/* Returns false if a wanted egg has gone by. */
static inline bool node_take_eggs(Node *node, const Track *track) {
    Box dino = node->walker.dino.box;
    dino.x += track->ticks.at[node->walker.ms].distance;
    const Egg *eggs = track->eggs.at;
    for (int i = node->egg; i < min_of(track->eggs.count, node->egg + PICKUP_MAX); i++) {
        if (eggs[i].box.x >= dino.x + dino.w) break;
        if (eggs[i].wanted && box_overlaps(dino, eggs[i].box))
            node->taken |= UINT64_C(1) << (i - node->egg);
    }
    for (; node->egg < track->eggs.count; node->egg++, node->taken >>= 1) {
        if (eggs[node->egg].box.x + eggs[node->egg].box.w > dino.x) break;
        if (eggs[node->egg].wanted && !(node->taken & 1)) return false;
    }
    return true;
}

/* Returns false if the dino touches one. */
static inline bool node_leave_pickups(Node *node, const Track *track) {
    Box dino = node->walker.dino.box;
    dino.x += track->ticks.at[node->walker.ms].distance;
    const Box *pickups = track->pickups.at;
    int count = track->pickups.count;
    while (node->egg < count && pickups[node->egg].x + pickups[node->egg].w <= dino.x)
        node->egg++;
    for (int i = node->egg; i < count && pickups[i].x < dino.x + dino.w; i++)
        if (box_overlaps(dino, pickups[i])) return false;
    return true;
}

static inline bool node_advance(Node *node, const Search *search, Actions held, int64_t to_ms) {
    const Track *track = &search->track;
    if (search->errand == ERRAND_NONE) return !walker_hold(&node->walker, track, held, to_ms);
    bool takes = search->errand == ERRAND_TAKE_EGGS;
    while (node->walker.ms < min_of(to_ms, track->length_ms)) {
        if (walker_step(&node->walker, track, held)) return false;
        if (!(takes ? node_take_eggs(node, track) : node_leave_pickups(node, track))) return false;
    }
    return true;
}

/* Remembers the latest node for each slot. Forgetting one costs time and never an answer. */
static inline bool node_is_new(const Node *node, Search *search) {
    const Walker *walker = &node->walker;
    const Dino *dino = &walker->dino;
    uint64_t hash =
        HASH_ALL(HASH_START, (int64_t)search->attempt, walker->ms, walker->held,
                 (int64_t)node->taken, dino->box.y, dino->vy, dino->pose, dino->released,
                 dino->dropping, dino->buffer_ms, dino->air_jumps, dino->sprung, dino->coyote_ms);
    uint64_t *slot = &search->seen[(hash >> 32) % SEARCH_SEEN_MAX];
    bool is_new = *slot != hash;
    *slot = hash;
    return is_new;
}

static inline void search_set_out(Search *search, Walker from, int64_t goal_ms) {
    search->goal_ms = min_of(goal_ms, search->track.length_ms);
    search->path.count = 0;
    search->furthest_ms = search->furthest_egg = 0;
    APPEND(search->path, (Node){.walker = from});
}

static inline void search_restart(Search *search) {
    search_set_out(search, (Walker){.dino = dino_new(&search->track.tuning)}, INT64_MAX);
}

/* Depth first, from the path as it stands. It gives up `patience` steps behind its longest path. */
static inline bool search_on(Search *search, int patience) {
    const Actions jump = ACTION_BIT(ACTION_JUMP);
    const Actions duck = ACTION_BIT(ACTION_DUCK);
    const Actions ways[] = {0, jump, duck, jump | duck};
    const int way_count = search->track.tuning.can_duck ? 3 + search->reserve : 2;
    search->attempt++;
    for (int longest = 0;;) {
        int steps = search->path.count;
        Node *node = &search->path.at[steps - 1];
        if (node->walker.ms >= search->goal_ms) return true;
        longest = (int)max_of(longest, steps);
        search->furthest_ms = max_of(search->furthest_ms, node->walker.ms);
        search->furthest_egg = (int)max_of(search->furthest_egg, node->egg);
        if (node->tried == way_count) {
            if (steps == 1 || longest - steps >= patience) return false;
            search->path.count--;
            continue;
        }
        Actions held = ways[node->tried++];
        if (!search->reserve && !walker_stands(&node->walker) && (held & ~node->walker.held))
            continue;
        Node next = *node;
        next.tried = 0;
        int64_t ms = node->walker.ms;
        if (node_advance(&next, search, held,
                         ms + SEARCH_GRID_MS - (ms + search->phase_ms) % SEARCH_GRID_MS) &&
            node_is_new(&next, search))
            APPEND(search->path, next);
    }
}

static inline void take_powers_away(Rewards *rewards) {
    memset(rewards->power_ms, 0, sizeof rewards->power_ms);
    rewards->feathered = false;
}

/* Plays the path through the whole game. A power-up is taken away as soon as it is picked up.
 * `on_egg` may be NULL. */
static inline bool search_confirm(Search *search, const Setup *setup, Run *run,
                                  void (*on_egg)(Track *, const Runner *)) {
    Runner *runner = (Runner *)run->state;
    Events failures = EVENT_BIT(EVENT_HURT) | EVENT_BIT(RUNNER_SHIELD_BROKE);
    if (search->errand == ERRAND_TAKE_NOTHING)
        failures |= EVENT_BIT(RUNNER_EGG) | EVENT_BIT(RUNNER_POWER_UP);
    run_start(run, setup);
    for (int step = 1; step < search->path.count; step++) {
        const Walker *walker = &search->path.at[step].walker;
        while (run->ms < walker->ms) {
            Events events = run_step(run, (Input){.held = walker->held});
            if (events & failures) return false;
            if (on_egg && (events & EVENT_BIT(RUNNER_EGG))) on_egg(&search->track, runner);
            take_powers_away(&runner->rewards);
        }
    }
    return true;
}

/* Whether the first `length_ms` of a course can be cleared at this phase of the grid. */
static inline bool search_course(Search *search, const Setup *setup, int64_t length_ms,
                                 int phase_ms, bool fair) {
    static Run run;
    track_record(&search->track, setup, length_ms, fair);
    search->phase_ms = phase_ms;
    search->errand = ERRAND_NONE;
    /* A fair course must do without the reserve. An unfair one gets every chance. */
    search->reserve = !fair;
    search_restart(search);
    return search_on(search, INT32_MAX) && (!fair || search_confirm(search, setup, &run, NULL));
}

static inline bool search_clears(const Setup *setup, int64_t length_ms, int phase_ms, bool fair) {
    static Search search;
    return search_course(&search, setup, length_ms, phase_ms, fair);
}

/* When SEARCH_MIN_GROUPS groups are behind the dino, or 0 if the search does not reach so far. */
static inline int64_t search_shortest_ms(const Setup *setup) {
    RunnerTuning tuning = runner_tuning(&setup->tuning);
    Pace pace = pace_new(&tuning);
    Course course = course_new(&tuning, setup->seed);
    int64_t start_ms = pace.ms;
    for (int groups = 0; groups < SEARCH_MIN_GROUPS; groups += course.spawned_ms == pace.ms) {
        if (pace.ms - start_ms == SEARCH_MAX_MS) return 0;
        pace = pace_after(pace, 1);
        course_step(&course, &tuning, &pace);
    }
    Box last = course.obstacles[course.count - 1].box;
    int64_t passed_ms = pace.ms - start_ms + pace_ticks(&pace, last.x + last.w - tuning.dino_x);
    return passed_ms <= SEARCH_MAX_MS ? passed_ms : 0;
}

static inline bool search_is_journey(const Setup *setup) {
    RunnerTuning tuning = runner_tuning(&setup->tuning);
    return is_journey(&tuning);
}

/* From the start until the dino arrives. */
static inline int64_t search_arrival_ms(const Setup *setup) {
    RunnerTuning tuning = runner_tuning(&setup->tuning);
    return LAND_COUNT * tuning.land_time + tuning.finale_time - pace_new(&tuning).ms;
}

/* Two rounds of a journey. Else until ten seconds after top speed, or as far as the search reaches.
 */
static inline int64_t search_length_ms(const Setup *setup) {
    RunnerTuning tuning = runner_tuning(&setup->tuning);
    if (is_journey(&tuning)) return 2 * (search_arrival_ms(setup) + tuning.haven_time);
    Pace pace = pace_new(&tuning);
    return min_of(pace_ticks_to_top(&pace) + 10000, SEARCH_MAX_MS);
}

/* Any value in its range up to `high`, often an end of that. */
static inline int64_t random_value(const Constant *constant, int64_t high, Rng *rng) {
    int64_t beyond = (high - constant->low) / 8;
    int64_t value = rng_between(rng, constant->low - beyond, high + beyond);
    if (UNIT_IS_WHOLE(constant->unit)) value = (value + 500) / THOUSAND * THOUSAND;
    return constant_to_value(constant, clamp(value, constant->low, high));
}

/* Draws each constant that shapes the jump. The low ends of the speeds matter most, so half the
 * draws come from the lowest fifth of a range. */
static inline void randomise_jump(Setup *setup, Rng *rng) {
    const char *const names[] = {"fall_gravity", "hang_speed", "hang_gravity", "air_jumps",
                                 "glide_speed"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        int index = game_find_constant(setup->game, names[i]);
        const Constant *constant = &setup->game->constants[index];
        bool low = !UNIT_IS_WHOLE(constant->unit) && rng_between(rng, 0, 1);
        int64_t high = constant->low + (constant->high - constant->low) / (low ? 5 : 1);
        setup->tuning.values[index] = random_value(constant, high, rng);
    }
}

/* Changes about one constant in `one_in` to any value in its range, often to an end of it. */
static inline void randomise_tuning(Setup *setup, Rng *rng, int one_in) {
    const Game *game = setup->game;
    Tuning before = setup->tuning;
    Message why;
    do {
        setup->tuning = before;
        for (int i = 0; i < game->constant_count; i++) {
            const Constant *constant = &game->constants[i];
            if (rng_between(rng, 1, one_in) > 1) continue;
            setup->tuning.values[i] = random_value(constant, constant->high, rng);
        }
    } while (!game_check(game, &setup->tuning, &why));
}
