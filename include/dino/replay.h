/* A replay is all that decides a run, with checksums that say whether it still plays the same.
 * Records, ghosts and saved games are all replays. docs/files.md gives the file format.
 *
 *     Replay replay = {0};
 *     replay_start(&replay, &setup);
 *     each tick:  run_step(&run, input);  replay_record(&replay, &run);
 *     replay_stop(&replay, &run);  replay_write(&replay, path, &why);
 *     replay_free(&replay);
 *
 * A Replay starts zeroed. Whatever fills one reuses or frees what it held before. */
#pragma once

#include "dino/os.h"
#include "dino/player_name.h"
#include "dino/run.h"

enum {
    REPLAY_FORMAT = 2,
    REPLAY_CHECK_MS = 1000,        /* between checksums */
    REPLAY_MAX_CHANGES = 16000000, /* 35 hours of a pointer that moves every 8 ms */
    REPLAY_MAX_SIZE = 256 << 20,
    REPLAY_MAX_POINTER = 1000000 /* units from the origin */
};

/* What is long is done in steps of a millisecond or less, so that a window stays alive. */
typedef enum Work { WORK_LEFT, WORK_DONE, WORK_FAILED } Work;

/* The help that a run had at any time. All zero is none. */
typedef struct Assists {
    int slowdown; /* 100 less the lowest game speed used, in per cent */
    bool sound_cues;
    bool workbench; /* timing marks, slow motion or single steps */
    bool rehearsed; /* the player could know the course beforehand */
} Assists;

/* How a run stood when its recording stopped. */
typedef struct Result {
    int64_t ms, score;
    bool over; /* false if the player left it */
    uint64_t checksum;
    char division[16], detail[24]; /* as in Standing; empty for none */
} Result;

/* Its detail, or else its score. */
Message result_text(const Result *result);

/* The input from the tick that begins at `ms` on. The pointer is in thousandths of a unit. */
typedef struct Change {
    int32_t ms;
    Actions held;
    int32_t pointer_x, pointer_y;
} Change;

typedef struct Replay {
    Setup setup;
    Assists assists; /* whoever records sets these two */
    bool bot;        /* the built-in bot or a script played some of it */
    int64_t date_s;  /* when it began */
    Result result;
    bool is_from_code; /* see run_code.h. It has no date, and may have a name, which no file has. */
    PlayerName player;

    Change *changes;
    int change_count, change_capacity;
    uint32_t *checks; /* the low half of the run's checksum after each REPLAY_CHECK_MS */
    int check_count, check_capacity;
    _Atomic int *owners; /* of those two arrays, if it was recorded: see replay_share() */
    int64_t last_ms;     /* this and the next are of the last tick recorded */
    Input last_input;
    int64_t lost_ms; /* where recording passed a limit, or 0; such a replay cannot be written */
    bool edited;     /* its file no longer matches the seals that it was written with */
} Replay;

void replay_free(Replay *replay);

/* Recording */

/* Begins an empty recording, dated now, with room for hours of play. */
void replay_start(Replay *replay, const Setup *setup);

/* Gets ready to record on from where `run` stands. */
void replay_resume(Replay *replay, const Run *run);

/* Dates it now. */
void replay_redate(Replay *replay);

/* Notes the tick that `run` has just taken. Harmless after the run is over. */
void replay_record(Replay *replay, const Run *run);

/* As run_hold(), and notes it all. */
Events replay_record_hold(Replay *replay, Run *run, Input input, int64_t ms);

/* Notes the result, before a replay is written or played. Recording may go on afterwards. */
void replay_stop(Replay *replay, const Run *run);

bool replay_copy(Replay *to, const Replay *from, Message *why);

/* A copy that costs nothing if `from` was recorded here: the two have the same arrays until either
 * records on. `to` may go to another thread. */
bool replay_share(Replay *to, const Replay *from, Message *why);

/* Files */

bool replay_write(const Replay *replay, const char *path, Message *why);
bool replay_format(const Replay *replay, Bytes *text, Message *why);

/* Ends a stopped recording early enough that its file has at most `max_size` bytes. False, with
 * nothing changed, if it is that small already, or nothing would be left. */
bool replay_shorten(Replay *replay, int max_size);

/* Refuses a file that is cut, damaged, too large or from a newer version. What it accepts is safe
 * to play, but only replay_verify() says whether it is true. */
bool replay_read(Replay *replay, const char *path, Message *why);
bool replay_parse(Replay *replay, const char *name, const char *text, size_t size, Message *why);

/* Playing */

/* Plays it all. A divergence or a forged result fails, with its time. `run` is left where playing
 * stopped; after a success, the run and its recording can go on from there. */
bool replay_verify(const Replay *replay, Run *run, Message *why);

/* Is shown a run at its start, every so often, and at its end. It may fail, which stops the run. */
typedef struct Watcher {
    int64_t every_ms;
    bool (*look)(void *context, const Run *run, Message *why);
    void *context;
} Watcher;

/* A replay being watched or raced. It starts zeroed, and the replay must outlive it. */
typedef struct Playback {
    const Replay *replay;
    Run run;
    int next_change;
    struct Bookmark *snapshots;
    Watcher watcher; /* this and the next are used while it is verified */
    int64_t look_ms;
} Playback;

/* Stands at the start, at no cost. Enough for a ghost. */
void playback_start(Playback *playback, const Replay *replay);

void playback_free(Playback *playback);

/* Verifying in steps, during which the playback must stay where it is in memory. It begins with one
 * of the first two, and is left where playing stopped. Opening keeps snapshots, which make every
 * seek quick. */
void playback_begin_watching(Playback *playback, const Replay *replay, Watcher watcher);
void playback_begin_opening(Playback *playback, const Replay *replay);
Work playback_verify_step(Playback *playback, Message *why);

bool playback_is_done(const Playback *playback);

/* Advances by one millisecond, unless it is done. */
Events playback_step(Playback *playback);

/* Goes to `ms`, or to the nearer end. */
void playback_seek(Playback *playback, int64_t ms);
