/* A course, recorded once so that many ways through it can be tried. Nothing that the player does
 * reaches the world, so each tick needs only what was then within the dino's reach. */
#pragma once

#include "dino/run.h"
#include "games/runner/runner.h"
#include "games/runner/terrain.h"

#include <stdlib.h>

/* One obstacle, over its whole life. */
typedef struct Thing {
    ObstacleKind kind;
    uint8_t variant;
    Fixed last_x;
    int64_t seen_ms;   /* when a player could first tell what it is */
    int64_t passed_ms; /* the last tick in which it is not behind the dino */
} Thing;

typedef struct Tick {
    Fixed distance;
    int near_end; /* its part of Track.near begins where that of the tick before ends */
} Tick;

typedef struct Egg {
    Box box;     /* with x counted from the start */
    bool wanted; /* a way that misses it does not count */
    bool taken;  /* on a way that the whole game has confirmed */
} Egg;

#define LIST(Type)       \
    struct {             \
        Type *at;        \
        int count, room; \
    }

static inline void *list_grow(void *items, int *room, size_t size) {
    *room = 2 * *room + 1024;
    items = realloc(items, (size_t)*room * size);
    if (!items) abort();
    return items;
}

#define APPEND(list, ...)                                                      \
    do {                                                                       \
        if ((list).count == (list).room)                                       \
            (list).at = list_grow((list).at, &(list).room, sizeof *(list).at); \
        (list).at[(list).count++] = (__VA_ARGS__);                             \
    } while (0)

/* Keep one in static storage: each recording reuses the memory of the last. */
typedef struct Track {
    RunnerTuning tuning;
    int64_t length_ms;
    LIST(Tick) ticks;
    LIST(Obstacle) near;
    LIST(int) near_things; /* for each of `near`, its index in `things` */
    LIST(Thing) things;
    LIST(Egg) eggs;    /* that pass the dino within the length */
    LIST(Box) pickups; /* those and the power-ups */
} Track;

/* The things that were in play a tick ago. */
typedef struct InPlay {
    int count;
    int things[OBSTACLE_MAX];
} InPlay;

static inline int track_recognise(Track *track, const InPlay *before, const Obstacle *obstacle,
                                  const Pace *pace) {
    for (int i = 0; i < before->count; i++) {
        const Thing *thing = &track->things.at[before->things[i]];
        Fixed moved = thing->last_x - obstacle->box.x;
        if (thing->variant == obstacle->variant && thing->kind == obstacle->kind &&
            llabs(moved) <= 2 * pace->speed + UNIT / 2)
            return before->things[i];
    }
    APPEND(track->things, (Thing){.kind = obstacle->kind, .variant = obstacle->variant});
    return track->things.count - 1;
}

/* What falls or erupts counts from its warning on, and what is wide once its front shows. */
static inline bool is_in_sight(const Obstacle *obstacle, int64_t ms) {
    bool warns = obstacle_gives_warning(obstacle);
    if (warns && ms < obstacle->warned_ms) return false;
    Fixed x = warns ? obstacle_landing_x(obstacle, ms) : obstacle->box.x;
    return x + min_of(obstacle->box.w, 4 * UNIT) <= RUNNER_FIELD_W;
}

static inline void track_note_obstacles(Track *track, InPlay *in_play, const Course *course,
                                        const Pace *pace) {
    const RunnerTuning *tuning = &track->tuning;
    Fixed front = tuning->dino_x + max_of(tuning->dino_width, tuning->duck_width);
    InPlay now;
    for (now.count = 0; now.count < course->count; now.count++) {
        const Obstacle *obstacle = &course->obstacles[now.count];
        Box box = obstacle->box;
        int index = now.things[now.count] = track_recognise(track, in_play, obstacle, pace);
        Thing *thing = &track->things.at[index];
        thing->last_x = box.x;
        if (!is_in_sight(obstacle, pace->ms)) thing->seen_ms = track->ticks.count + 1;
        if (box.x + box.w < tuning->dino_x) continue;
        thing->passed_ms = track->ticks.count;
        if (box.x > front) continue;
        APPEND(track->near, *obstacle);
        APPEND(track->near_things, index);
    }
    *in_play = now;
}

/* A pickup is noted in the tick in which it gets behind the dino. */
static inline void track_note_pickups(Track *track, const Course *course, const Pace *pace,
                                      Fixed distance) {
    for (int i = 0; i < course->pickup_count; i++) {
        Box box = course->pickups[i].box;
        Fixed behind = track->tuning.dino_x - (box.x + box.w);
        if (behind < 0 || behind >= pace->speed) continue;
        box.x += distance;
        APPEND(track->pickups, box);
        if (course->pickups[i].kind == PICKUP_EGG) APPEND(track->eggs, (Egg){.box = box});
    }
}

/* Without `fair`, the spawner forgets at every tick that the dino is busy. */
static inline void track_record(Track *track, const Setup *setup, int64_t length_ms, bool fair) {
    track->tuning = runner_tuning(&setup->tuning);
    track->length_ms = length_ms;
    track->ticks.count = track->near.count = track->near_things.count = 0;
    track->things.count = track->eggs.count = track->pickups.count = 0;
    APPEND(track->ticks, (Tick){0});
    Pace pace = pace_new(&track->tuning);
    Course course = course_new(&track->tuning, setup->seed);
    InPlay in_play = {0};
    for (Fixed distance = 0; track->ticks.count <= length_ms;) {
        pace = pace_after(pace, 1);
        distance += pace.speed;
        if (!fair) course.free_ms = 0;
        course_step(&course, &track->tuning, &pace);
        track_note_obstacles(track, &in_play, &course, &pace);
        track_note_pickups(track, &course, &pace, distance);
        APPEND(track->ticks, (Tick){distance, track->near.count});
    }
}

/* How many obstacles are behind the dino by then. */
static inline int track_passed(const Track *track, int64_t ms) {
    int passed = 0;
    for (int i = 0; i < track->things.count; i++)
        passed += track->things.at[i].passed_ms < ms;
    return passed;
}

/* A dino on a track, and the keys that it holds. */
typedef struct Walker {
    Dino dino;
    Actions held;
    int64_t ms;
} Walker;

static inline bool walker_stands(const Walker *walker) {
    return walker->dino.pose != POSE_JUMP;
}

/* Plays one tick with the game's own physics. Returns what it hits, or NULL. */
static inline const Thing *walker_step(Walker *walker, const Track *track, Actions held) {
    const Tick *tick = &track->ticks.at[++walker->ms];
    int first = tick[-1].near_end;
    int count = tick->near_end - first;
    Dino *dino = &walker->dino;
    const Obstacle *near = count > 0 ? &track->near.at[first] : NULL;
    terrain_step(dino, &track->tuning, &(Command){held, held & ~walker->held, 0, 0}, near, count);
    walker->held = held;
    const Obstacle *hit = count > 0 ? terrain_hit(dino, &track->tuning, near, count) : NULL;
    return hit ? &track->things.at[track->near_things.at[hit - track->near.at]] : NULL;
}

/* Holds `held` until `to_ms`, the end of the track or a hit, which it returns. */
static inline const Thing *walker_hold(Walker *walker, const Track *track, Actions held,
                                       int64_t to_ms) {
    to_ms = min_of(to_ms, track->length_ms);
    if (walker->ms >= to_ms) return NULL;
    const Thing *hit = walker_step(walker, track, held);
    /* Nothing happens to a dino at rest on empty ground. */
    if (walker_stands(walker) && walker->dino.box.y == 0 && walker->dino.buffer_ms == 0 &&
        track->ticks.at[to_ms].near_end == track->ticks.at[walker->ms - 1].near_end)
        walker->ms = to_ms;
    while (!hit && walker->ms < to_ms)
        hit = walker_step(walker, track, held);
    return hit;
}
