/* The player's progress, and how the run at hand adds to it: the goals that it is set, the hints
 * that it brings up, and its share of the lifetime figures. The session drives it. */
#pragma once

#include "dino/achievements.h"

enum { HINT_SHOWN_MS = 3000, HINT_READ_MS = 800 };

typedef struct SetGoal {
    const Goal *goal;
    int64_t best;   /* of earlier runs */
    int64_t met_ms; /* the run's time when it was met, or 0 */
} SetGoal;

/* Those that a run would be set now. Returns how many. */
int goals_set(const Progress *progress, const Game *game, SetGoal set[GOALS_AT_ONCE]);

/* It starts zeroed. */
typedef struct Pursuit {
    Progress progress;
    ProgressFiles files;
    int damage_told;
    bool knows_days; /* see pursuit_recall_days() */
    bool unsaved;

    /* The run at hand */
    const Game *game;
    int outfit;
    bool earns;
    Deeds deeds;
    Deeds counted; /* those that the lifetime figures hold already */
    SetGoal goals[GOALS_AT_ONCE];
    int goal_count, met_count;
    int unlocked; /* the outfit that it has unlocked, or 0 */
    Hints hints_left;
    int64_t hinted_ms[HINT_MAX]; /* the run's time when each came up, or 0 */
    Hints hints_unread;          /* they have come up, but too lately to have been read */
    Hints lessons_left;
    int64_t learnt_ms; /* the run's time when the latest was learnt, or 0 */
} Pursuit;

/* Whether a run adds to progress: not a bot's, nor in practice, nor with the workbench's assists
 * or changed constants. A slower game and sound cues are how some people play, and take nothing. */
bool run_earns_progress(const Replay *replay);

/* Takes in what other windows and computers have left in the data folder. */
void pursuit_refresh(Pursuit *pursuit);

/* Takes in the days of the daily records, which may be older than any progress. Only the first
 * call does. */
void pursuit_recall_days(Pursuit *pursuit, Records *records);

/* A file that has newly been found unusable, once; or NULL. */
const DamagedFile *pursuit_take_damage(Pursuit *pursuit);

/* Takes up a run, after settling the one before. */
void pursuit_take_up(Pursuit *pursuit, Records *records, const Replay *replay, bool bot_plays);

/* What a saved game did counts toward goals, so it is played again to find its deeds. This takes
 * its opened playback back as far as need be. */
void pursuit_recall_begin(Playback *saved);

/* Listens to one second of it, and returns whether more is left. */
bool pursuit_recall_step(Playback *saved, Deeds *deeds);

/* After pursuit_take_up(). The figures do not gain these deeds, as they did when it was saved. */
void pursuit_go_on_from(Pursuit *pursuit, const Deeds *deeds);

/* After each tick that is played. */
void pursuit_listen(Pursuit *pursuit, Records *records, const Replay *replay, const Run *run,
                    Events events);

/* Adds what the run has done since the last call, and saves. */
void pursuit_settle(Pursuit *pursuit, Records *records);

void pursuit_wear(Pursuit *pursuit, Records *records, int outfit);

/* How much of its deed the run has, up to the target. */
static inline int64_t pursuit_count(const Pursuit *pursuit, const Goal *goal) {
    return min_of(pursuit->deeds.counts[goal->deed], goal->target);
}
