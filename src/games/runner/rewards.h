/* What boldness earns: eggs, close shaves, the multiplier and the power-ups.
 *
 * None of it reaches the course, which stays the same for every player. */
#pragma once

#include "course.h"
#include "stride.h"

typedef struct Rewards {
    int multiplier;                     /* from 1 to top_multiplier */
    int heat;                           /* per cent of the way to the next multiplier */
    int64_t idle_ms;                    /* since the last bold act, or the last drop */
    int64_t bonus;                      /* thousandths of a point, beyond those for distance */
    int64_t plain_points;               /* those for distance, as of the last tick */
    int eggs, full_lines, close_shaves; /* in this run */
    int in_line;                        /* eggs taken of the line at hand */
    bool grazing;                       /* a close shave, if it gets away */
    /* Time left of each power-up. The last tick waits for a moment at which nothing hangs on it. */
    int64_t power_ms[PICKUP_KIND_COUNT];
    int64_t grace_ms; /* likewise, for being unhurt after the shield has broken */
    bool feathered;   /* this jump can glide: a feather taken in mid-air waits for the next */
    /* The pace's time when each last happened, or 0. Effects are drawn from their age. */
    int64_t shaved_ms, lined_ms, raised_ms, lowered_ms, shield_broke_ms;
} Rewards;

static inline bool has_rewards(const RunnerTuning *tuning) {
    return tuning->top_multiplier > 0;
}

/* One tick, after the dino and the course have moved. `points` are the thousandths earned so far
 * by distance and time. Marks the pickups that are taken. */
Events rewards_step(Rewards *rewards, const RunnerTuning *tuning, const Pace *pace, Course *course,
                    const Dino *dino, int64_t points);

/* Cuts a stride before any tick in which rewards_step() would do more than rewards_wait(). */
void rewards_cut(const Rewards *rewards, const Course *course, Stride *stride);

/* In place of rewards_step(), after such a stride. */
void rewards_wait(Rewards *rewards, const Course *course, int64_t points, int64_t ticks);

/* The bonus once so many plain points have been earned, if the multiplier stays as it is. */
static inline int64_t rewards_bonus_at(const Rewards *rewards, int64_t points) {
    return rewards->bonus + (points - rewards->plain_points) * (rewards->multiplier - 1);
}

/* Call on a hit. True if the dino is spared; `events` then gains what happened. */
bool rewards_spare(Rewards *rewards, const RunnerTuning *tuning, const Pace *pace, Events *events);

/* Ends the multiplier and the power-ups, and keeps what was earned: for going back in practice. */
void rewards_end_streak(Rewards *rewards);

/* The constants by which the dino flies now: `tuning` itself, or a changed copy in `spare`. */
static inline const RunnerTuning *rewards_flight(const Rewards *rewards, const RunnerTuning *tuning,
                                                 RunnerTuning *spare) {
    if (!rewards->feathered) return tuning;
    *spare = *tuning;
    if (tuning->glide_speed == 0 || tuning->glide_speed > tuning->feather_speed)
        spare->glide_speed = tuning->feather_speed;
    return spare;
}

/* How long a power-up lasts when it is new. */
int64_t power_time(const RunnerTuning *tuning, PickupKind kind);

uint64_t rewards_hash(uint64_t hash, const Rewards *rewards);
