/* The runs that one window plays: the run at hand, its recording and its ghost, and how each is
 * saved and ranked. It knows no screen and no device. Screens read its fields, and change it
 * through these functions. Whatever sets up a run first leaves the one before: a run that has begun
 * goes into the records, and a continued game is saved again. */
#pragma once

#include "dino/pursuit.h"
#include "dino/saved_game.h"
#include "dino/tuner.h"

/* A run ends here, while its replay still fits in a file: after 17 hours of a moving pointer. */
enum { SESSION_MAX_CHANGES = REPLAY_MAX_CHANGES / 2 };

typedef struct Session {
    Records records;
    Tuner tuner;
    Pursuit pursuit;
    bool is_only_for_show; /* see session_open_for_show() */
    Message problem;       /* with the constants, for as long as it holds; or empty */

    Setup chosen;   /* what the player picked and tuned: each new run is this, with a new seed */
    Setup setup;    /* of this run, which differs in a race or a continued game */
    int run_number; /* rises whenever another run is set up */
    bool retuned;   /* it is the run before, begun again under other constants */
    Run run;
    Replay replay;
    bool under_way;         /* it has begun, and is not over */
    bool played;            /* ticks have been played that are neither in the records nor saved */
    bool to_be_saved;       /* the player has asked for that, and it failed */
    bool bot_plays;         /* in place of the player */
    Assists help;           /* what the player is getting now */
    const Actions *choices; /* remembered for each game, as in the Settings */
    Actions taps;           /* choices for the next tick */

    bool continued; /* the run goes on from `saved` */
    bool backed_up; /* or `saved` is a copy that the player did not ask for */
    SavedGame saved;
    SavedGames saved_games; /* of this mode, when last looked for */

    int64_t best; /* before this run */
    bool new_best;
    Placing placing;
    bool is_placed_from_memory; /* see session_check_placing() */

    Replay rival;
    Playback ghost; /* of the rival; without a replay if there is none */
    bool racing;    /* the rival's course comes back with each new run */
    bool has_seed;  /* and otherwise this one does, which the player has typed or pasted */
    uint64_t seed;
} Session;

/* It starts zeroed, apart from `bot_plays` and `choices`. Close it even if opening fails. */
bool session_open(Session *session, const RunOptions *options, Message *why);

/* The same in two halves, since years of play leave thousands of files. Unless the options change
 * constants, the first half reads none of them, and leaves a run that can only be drawn. The second
 * must come before all else, and does nothing if it has been done. */
bool session_open_for_show(Session *session, const RunOptions *options, Message *why);
void session_finish_opening(Session *session);

bool session_close(Session *session, Message *why);

/* Setting up a run */

void session_restart(Session *session);

/* Goes on from a saved game, whose replay has been verified up to `run`, and is taken over. `deeds`
 * are those of pursuit_recall_step(). */
void session_continue(Session *session, FileName name, Replay *saved, const Run *run,
                      const Deeds *deeds);

/* False if the tuning file or the edits could not be used, as `problem` then says. */
bool session_choose(Session *session, const Game *game, const Mode *mode);

/* Practice from one of the lands of the game at hand, which has a GoalBook. */
void session_practise(Session *session, int land);

/* `rival` has been verified. Fails for a game that has no ghosts. */
bool session_race(Session *session, const Replay *rival, Message *why);

/* Whether the rival came as a code, so that someone waits for a reply. */
static inline bool session_is_challenged(const Session *session) {
    return session->racing && session->rival.is_from_code;
}

/* The mode at hand on this course, until a mode is chosen. */
void session_use_seed(Session *session, uint64_t seed);

/* The same course again, under other constants. */
void session_edit(Session *session, const Tuning *tuning);
void session_undo_edits(Session *session); /* those of config.h */
void session_flip_edits(Session *session); /* those from before the edits, or again from after */

/* The same with the tuning file's. False unless it had been saved anew, and could be used. */
bool session_reload(Session *session);

/* Until a run begins this keeps its date current, and in a daily mode its course. */
void session_keep_current(Session *session);

/* Playing it */

void session_begin(Session *session);
void session_set_help(Session *session, Assists help);

/* Makes one of an option's choices, in the next tick or before the first. */
void session_choose_option(Session *session, const Option *option, int choice);

/* One tick. A run that this ends goes into the records. */
Events session_step(Session *session, Input input);

/* Puts the run aside and sets up the next. If saving fails, the run stays, and is saved when
 * it is left. */
bool session_save(Session *session, Message *why);

/* For when the program may be ended without notice: saves the run as it stands, and keeps it under
 * way. The copy goes when the run is saved again, or ends. */
bool session_back_up(Session *session, Message *why);

/* Puts the run into the records, even a continued game, and sets up the next. */
void session_end(Session *session);

/* Leaves the run, and waits until the disk has everything. */
bool session_flush(Session *session, Message *why);

/* What is stored */

/* The table in which the run would stand. */
TableKey session_table(const Session *session);
void session_recall_best(Session *session);

/* A run is ranked from memory as it ends. This is for idle time after that, and counts what other
 * windows have recorded meanwhile. Returns false if there was nothing to check. */
bool session_check_placing(Session *session);

/* It reads the disk, so it is not for the way from one run to the next. */
void session_find_saved_games(Session *session);
