/* A modelled player. It knows of an obstacle only once that has been on screen for its reaction
 * time. It judges arcs perfectly, picks the move that leaves it the widest window, and aims at the
 * middle of that window. Then each key goes down or up with a Gaussian error. It never drops, never
 * plans a press in the air, and pays no heed to pickups. */
#pragma once

#include "dino/person.h"
#include "track.h"

enum {
    PERSON_STEP_MS = 20,    /* between the moments that it weighs */
    PERSON_SIGHT_MS = 3000, /* it plans no further ahead */
    PERSON_WEIGHED = 40,    /* moments on the ground before a crash */
    PERSON_WIDE_MS = 500,   /* a window wider than this is no better, and is used late */
    PERSON_TAP_MS = 80,
    PERSON_HOLD_ON_MS = 60,  /* past the top of a full jump */
    PERSON_DUCK_ON_MS = 200, /* past the thing that it ducks */
};

typedef enum Gambit { GAMBIT_FULL_JUMP, GAMBIT_TAP, GAMBIT_DUCK, GAMBIT_COUNT } Gambit;

/* A dino whose key comes up at a set time. */
typedef struct Forecast {
    Walker walker;
    int64_t release_ms;
} Forecast;

typedef struct Mind {
    const Track *track;
    int64_t full_hold_ms;
    int64_t known_ms; /* it knows what was on screen by then */
    int64_t news_ms;  /* the earliest sighting since, of those that would have changed its plan */
} Mind;

/* What comes of pressing nothing more. */
typedef struct Outlook {
    const Thing *threat; /* NULL if it knows of none */
    int64_t crash_ms;
    int count;
    Forecast moments[PERSON_WEIGHED]; /* a ring of the last ones on the ground */
} Outlook;

typedef struct Aim {
    Gambit gambit;
    int64_t press_ms, window_ms;
} Aim;

static inline const Thing *forecast_until(Forecast *forecast, const Track *track, int64_t ms) {
    Walker *walker = &forecast->walker;
    const Thing *hit = walker_hold(walker, track, walker->held, min_of(ms, forecast->release_ms));
    return hit ? hit : walker_hold(walker, track, 0, ms);
}

static inline bool mind_knows(Mind *mind, const Thing *thing) {
    if (thing->seen_ms <= mind->known_ms) return true;
    mind->news_ms = min_of(mind->news_ms, thing->seen_ms);
    return false;
}

static inline void mind_look_ahead(Mind *mind, Forecast forecast, Outlook *outlook) {
    int64_t end_ms = min_of(mind->known_ms + PERSON_SIGHT_MS, mind->track->length_ms);
    const Thing *hit = NULL;
    outlook->count = 0;
    while (!hit && forecast.walker.ms < end_ms) {
        if (walker_stands(&forecast.walker))
            outlook->moments[outlook->count++ % PERSON_WEIGHED] = forecast;
        hit = forecast_until(&forecast, mind->track, forecast.walker.ms + PERSON_STEP_MS);
    }
    outlook->threat = hit && mind_knows(mind, hit) ? hit : NULL;
    outlook->crash_ms = forecast.walker.ms;
}

static inline Actions gambit_keys(Gambit gambit) {
    return ACTION_BIT(gambit == GAMBIT_DUCK ? ACTION_DUCK : ACTION_JUMP);
}

static inline int64_t gambit_release_ms(const Mind *mind, Gambit gambit, int64_t press_ms,
                                        const Thing *threat) {
    if (gambit == GAMBIT_DUCK) return threat->passed_ms + PERSON_DUCK_ON_MS;
    return press_ms + (gambit == GAMBIT_TAP ? PERSON_TAP_MS : mind->full_hold_ms);
}

/* Plays a move from a moment until the crash is averted and the dino stands. Returns its hit. */
static inline const Thing *mind_try(const Mind *mind, const Outlook *outlook, Gambit gambit,
                                    Forecast *forecast) {
    const Track *track = mind->track;
    Walker *walker = &forecast->walker;
    forecast->release_ms = gambit_release_ms(mind, gambit, walker->ms, outlook->threat);
    walker->held = 0;
    const Thing *hit = walker_hold(walker, track, gambit_keys(gambit), walker->ms + 1);
    int64_t clear_ms = gambit == GAMBIT_DUCK ? outlook->threat->passed_ms : outlook->crash_ms;
    if (!hit) hit = forecast_until(forecast, track, clear_ms + PERSON_STEP_MS);
    while (!hit && !walker_stands(walker) && walker->ms < track->length_ms)
        hit = forecast_until(forecast, track, walker->ms + PERSON_STEP_MS / 4);
    return hit;
}

static inline const Forecast *outlook_moment(const Outlook *outlook, int back) {
    if (back >= min_of(outlook->count, PERSON_WEIGHED)) return NULL;
    return &outlook->moments[(outlook->count - 1 - back) % PERSON_WEIGHED];
}

/* Whether it then sees a way past the next obstacle too. */
static inline bool mind_gets_on(Mind *mind, Forecast from) {
    Outlook outlook;
    mind_look_ahead(mind, from, &outlook);
    if (!outlook.threat) return true;
    for (int back = 0; outlook_moment(&outlook, back); back++)
        for (Gambit gambit = 0; gambit < GAMBIT_COUNT; gambit++) {
            Forecast forecast = *outlook_moment(&outlook, back);
            const Thing *hit = mind_try(mind, &outlook, gambit, &forecast);
            if (!hit || !mind_knows(mind, hit)) return true;
        }
    return false;
}

/* The last unbroken run of moments at which a move works. */
static inline Aim mind_weigh(Mind *mind, const Outlook *outlook, Gambit gambit, bool thorough) {
    int64_t first_ms = 0;
    int64_t last_ms = 0;
    int works = 0;
    for (int back = 0; outlook_moment(outlook, back); back++) {
        Forecast forecast = *outlook_moment(outlook, back);
        int64_t ms = forecast.walker.ms;
        if (works && (first_ms - ms > PERSON_STEP_MS || last_ms - ms >= PERSON_WIDE_MS)) break;
        const Thing *hit = mind_try(mind, outlook, gambit, &forecast);
        if (hit ? mind_knows(mind, hit) : thorough && !mind_gets_on(mind, forecast)) continue;
        if (works++ == 0) last_ms = ms;
        first_ms = ms;
    }
    return (Aim){gambit, (first_ms + last_ms) / 2, (int64_t)works * PERSON_STEP_MS};
}

/* With no way past two obstacles, it still tries for the first. */
static inline Aim mind_aim(Mind *mind, const Outlook *outlook) {
    Aim best = {0};
    for (int thorough = 1; thorough >= 0 && best.window_ms == 0; thorough--)
        for (Gambit gambit = 0; gambit < GAMBIT_COUNT; gambit++) {
            Aim aim = mind_weigh(mind, outlook, gambit, thorough);
            if (aim.window_ms > best.window_ms) best = aim;
        }
    return best;
}

/* Once a window is open, only its being cut short moves the aim. Otherwise each new look would put
 * the middle of what is left a little later. */
static inline bool aim_stands(Aim aim, Aim fresh, int64_t ms) {
    return aim.window_ms > 0 && ms > aim.press_ms - aim.window_ms / 2 && fresh.window_ms > 0 &&
           fresh.press_ms + fresh.window_ms / 2 + PERSON_STEP_MS >=
               aim.press_ms + aim.window_ms / 2;
}

/* Plays the whole game, power-ups and all, until a crash or the end of the track. */
static inline void person_play(Person person, const Track *track, const Setup *setup, Run *run) {
    const Runner *runner = (const Runner *)run->state;
    Rng rng = rng_new(setup->seed, -2);
    Mind mind = {track, .full_hold_ms = jump_full_hold_ms(&track->tuning) + PERSON_HOLD_ON_MS};
    Outlook outlook;
    Aim aim = {0};
    Actions held = 0;
    int64_t think_ms = 0;
    int64_t release_ms = 0;
    int64_t error_ms = person_error_ms(person, &rng); /* of the next press, however it is aimed */
    for (run_start(run, setup); !run->over && run->ms < track->length_ms;) {
        int64_t ms = run->ms;
        if (ms >= think_ms) {
            mind.known_ms = ms - person.reaction_ms;
            mind.news_ms = ms + PERSON_SIGHT_MS / 4;
            mind_look_ahead(&mind, (Forecast){{runner->dino, held, ms}, release_ms}, &outlook);
            Aim fresh = outlook.threat ? mind_aim(&mind, &outlook) : (Aim){0};
            if (!aim_stands(aim, fresh, ms)) aim = fresh;
            think_ms = mind.news_ms + person.reaction_ms;
        }
        if (ms >= release_ms) held = 0;
        if (aim.window_ms > 0 && ms >= aim.press_ms + error_ms) {
            held = gambit_keys(aim.gambit);
            release_ms = gambit_release_ms(&mind, aim.gambit, ms, outlook.threat);
            release_ms = max_of(release_ms + person_error_ms(person, &rng), ms + PERSON_STEP_MS);
            error_ms = person_error_ms(person, &rng);
            think_ms = ms + person.reaction_ms;
            aim = (Aim){0};
        }
        run_step(run, (Input){.held = held});
    }
}
