/* What the facts of a player's progress mean, for a game that has a GoalBook. */
#pragma once

#include "dino/goals.h"
#include "dino/progress.h"

/* Each function that notes something says whether it was news. */

bool goal_is_met(const Progress *progress, const Game *game, const Goal *goal);
int goals_met(const Progress *progress, const Game *game);

/* The most of its deed in one run, while it was set. */
int64_t goal_best(const Progress *progress, const Game *game, const Goal *goal);
bool goal_note(Progress *progress, const Game *game, const Goal *goal, int64_t count);

/* The first goals not yet met in the lands reached; if those are too few, also in the next land.
 * Returns how many. */
int goals_to_meet(const Progress *progress, const Game *game, const Goal *goals[GOALS_AT_ONCE]);

int land_reached(const Progress *progress, const Game *game);
bool land_note(Progress *progress, const Game *game, int land);

bool hint_was_seen(const Progress *progress, const Game *game, const Hint *hint);
Hints hints_seen(const Progress *progress, const Game *game);
bool hint_note(Progress *progress, const Game *game, const Hint *hint);

/* Each launch of the game adds to a total of its own, so that merging counts nothing twice. */
int64_t figure_total(const Progress *progress, const Game *game, const Figure *figure);
bool figure_add(Progress *progress, const Game *game, const Figure *figure, uint64_t launch_id,
                int64_t amount);

/* The one chosen last, on whichever computer. */
int outfit_worn(const Progress *progress, const Game *game);
bool outfit_wear(Progress *progress, const Game *game, int outfit, int64_t date_s);
bool outfit_is_unlocked(const Progress *progress, const Game *game, int outfit);

/* Days with a daily run, in UTC. */
bool day_was_played(const Progress *progress, const Game *game, int64_t date_s);
bool day_note(Progress *progress, const Game *game, int64_t date_s);

/* Notes the days of the daily records, which may be older than any progress. */
bool days_note_from_records(Progress *progress, const Game *game, Records *records);

/* Such days in a row, up to today or, while today may still be played, up to yesterday. */
int daily_streak(const Progress *progress, const Game *game, int64_t date_s);

enum { SECONDS_A_DAY = 24 * 60 * 60 };
