/* An exhaustive search for a way through a course, by a player who changes keys only on a grid.
 * It tries keys on the dino and tests for overlap, and shares no logic with the spawner or the
 * bot. A way that it finds is then played through the whole game. */
#pragma once

#include "dino/run.h"
#include "games/runner/runner.h"

#include <stdlib.h>

enum {
    SEARCH_GRID_MS = 80,
    SEARCH_MAX_MS = 320000,
    SEARCH_MAX_STEPS = SEARCH_MAX_MS / SEARCH_GRID_MS + 2,
    SEARCH_MIN_GROUPS = 20, /* clearing a course with fewer proves too little */
    SEARCH_MAX_OBSTACLES = 16384,
    SEARCH_SEEN_MAX = 1 << 20
};

/* A course laid out along the ground, with x counted from the start. */
typedef struct Track {
    RunnerTuning tuning;
    int64_t length_ms;
    Fixed distance[SEARCH_MAX_MS + 1];
    int count;
    Obstacle obstacles[SEARCH_MAX_OBSTACLES];
} Track;

/* Without `fair`, the spawner forgets at every tick that the dino is busy. */
static inline void track_record(Track *track, const Setup *setup, int64_t length_ms, bool fair) {
    track->tuning = runner_tuning(&setup->tuning);
    track->length_ms = length_ms;
    track->count = 0;
    Pace pace = pace_new(&track->tuning);
    Course course = course_new(&track->tuning, setup->seed);
    for (int64_t ms = 1; ms <= length_ms; ms++) {
        pace = pace_after(pace, 1);
        track->distance[ms] = track->distance[ms - 1] + pace.speed;
        if (!fair) course.free_ms = 0;
        course_step(&course, &track->tuning, &pace);
        for (int i = 0; course.spawned_ms == ms && i < course.count; i++) {
            if (course.obstacles[i].box.x < RUNNER_FIELD_W) continue;
            if (track->count == SEARCH_MAX_OBSTACLES) abort();
            track->obstacles[track->count] = course.obstacles[i];
            track->obstacles[track->count++].box.x += track->distance[ms];
        }
    }
}

/* The player at a grid point. */
typedef struct Node {
    Dino dino;
    Actions held;
    int behind; /* obstacles that are passed */
    int tried;  /* of the four ways to hold two keys */
} Node;

static inline bool node_advance(Node *node, const Track *track, Actions held, int64_t from_ms) {
    int64_t to_ms = min_of(from_ms + SEARCH_GRID_MS, track->length_ms);
    for (int64_t ms = max_of(from_ms, 0) + 1; ms <= to_ms; ms++) {
        dino_step(&node->dino, &track->tuning, &(Command){held, held & ~node->held, 0, 0}, 0);
        node->held = held;
        Box dino = node->dino.box;
        dino.x += track->distance[ms];
        for (int i = node->behind; i < track->count; i++) {
            const Obstacle *obstacle = &track->obstacles[i];
            if (obstacle->box.x >= dino.x + dino.w) break;
            if (obstacle->box.x + obstacle->box.w <= dino.x) node->behind = i + 1;
            if (box_overlaps(dino, obstacle->box) &&
                shapes_overlap(dino_shape(node->dino.pose), dino, obstacle_shape(obstacle->kind),
                               obstacle->box))
                return false;
        }
    }
    return true;
}

/* Remembers the latest node for each slot. Forgetting one costs time and never an answer. */
static inline bool node_is_new(const Node *node, int step, uint64_t search) {
    static uint64_t seen[SEARCH_SEEN_MAX];
    const Dino *dino = &node->dino;
    const int64_t fields[] = {step,           node->held,     dino->box.y,     dino->vy,
                              dino->released, dino->dropping, dino->buffer_ms, dino->air_jumps};
    uint64_t hash = hash_add(HASH_START, (int64_t)search);
    for (int i = 0; i < COUNT_OF(fields); i++)
        hash = hash_add(hash, fields[i]);
    bool is_new = seen[hash % SEARCH_SEEN_MAX] != hash;
    seen[hash % SEARCH_SEEN_MAX] = hash;
    return is_new;
}

/* Depth first. Step N of `path` holds the keys of the interval that ends at grid point N. Without
 * `reserve`, no key is pressed in the air: no drop, no buffered jump and no air jump. */
static inline bool search_path(const Track *track, int phase_ms, bool reserve, Node *path) {
    static uint64_t searches;
    searches++;
    const Actions jump = ACTION_BIT(ACTION_JUMP);
    const Actions duck = ACTION_BIT(ACTION_DUCK);
    const Actions ways[] = {0, jump, duck, jump | duck};
    path[0] = (Node){.dino = dino_new(&track->tuning)};
    for (int step = 0; step >= 0;) {
        int64_t ms = step * SEARCH_GRID_MS - phase_ms;
        if (ms >= track->length_ms) return true;
        Node *node = &path[step];
        if (node->tried == (!track->tuning.can_duck ? 2 : 3 + reserve)) {
            step--;
            continue;
        }
        Actions held = ways[node->tried++];
        if (!reserve && node->dino.pose == POSE_JUMP && (held & ~node->held)) continue;
        Node next = *node;
        next.tried = 0;
        if (node_advance(&next, track, held, ms) && node_is_new(&next, step, searches))
            path[++step] = next;
    }
    return false;
}

/* Whether the first `length_ms` of a fair course can be cleared at this phase of the grid. */
static inline bool search_clears(const Setup *setup, int64_t length_ms, int phase_ms, bool fair) {
    static Track track;
    static Node path[SEARCH_MAX_STEPS];
    static Run run;
    track_record(&track, setup, length_ms, fair);
    /* A fair course must do without the reserve. An unfair one gets every chance. */
    if (!search_path(&track, phase_ms, !fair, path)) return false;
    if (!fair) return true;
    run_start(&run, setup);
    while (run.ms < length_ms) {
        Input input = {.held = path[(run.ms + phase_ms) / SEARCH_GRID_MS + 1].held};
        if (run_step(&run, input) & EVENT_BIT(EVENT_HURT)) return false;
    }
    return true;
}

/* When SEARCH_MIN_GROUPS groups are behind the dino, or 0 if the search does not reach so far. */
static inline int64_t search_shortest_ms(const Setup *setup) {
    RunnerTuning tuning = runner_tuning(&setup->tuning);
    Pace pace = pace_new(&tuning);
    Course course = course_new(&tuning, setup->seed);
    for (int groups = 0; groups < SEARCH_MIN_GROUPS; groups += course.spawned_ms == pace.ms) {
        if (pace.ms == SEARCH_MAX_MS) return 0;
        pace = pace_after(pace, 1);
        course_step(&course, &tuning, &pace);
    }
    Box last = course.obstacles[course.count - 1].box;
    int64_t passed_ms = pace.ms + pace_ticks(&pace, last.x + last.w - tuning.dino_x);
    return passed_ms <= SEARCH_MAX_MS ? passed_ms : 0;
}

/* Until ten seconds after top speed, or as far as the search reaches. */
static inline int64_t search_length_ms(const Setup *setup) {
    RunnerTuning tuning = runner_tuning(&setup->tuning);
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
