/* Playing a replay: to verify it, watch it or race it. */
#include "replay_parts.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Spread evenly, so that a seek in an hour of play takes at most 14 seconds of ticks. */
enum { SNAPSHOTS = 256 };

struct Bookmark {
    Run run;
    int next_change;
};

static int64_t snapshot_gap_ms(const Replay *replay) {
    return max_of(replay->result.ms / SNAPSHOTS + 1, REPLAY_CHECK_MS);
}

void playback_free(Playback *playback) {
    free(playback->snapshots);
    playback->snapshots = NULL;
}

void playback_start(Playback *playback, const Replay *replay) {
    playback_free(playback);
    playback->replay = replay;
    playback->next_change = 0;
    run_start(&playback->run, &replay->setup);
}

bool playback_is_done(const Playback *playback) {
    return playback->run.over || playback->run.ms >= playback->replay->result.ms;
}

/* Plays to `ms`, but no further than the next change of input. */
static Events play_toward(Playback *playback, int64_t ms) {
    const Replay *replay = playback->replay;
    Run *run = &playback->run;
    Input input = run->input;
    int *next = &playback->next_change;
    if (*next < replay->change_count && replay->changes[*next].ms == run->ms) {
        Change change = replay->changes[(*next)++];
        input =
            (Input){change.held, change.pointer_x * POINTER_STEP, change.pointer_y * POINTER_STEP};
    }
    if (*next < replay->change_count) ms = min_of(ms, replay->changes[*next].ms);
    return run_hold(run, input, min_of(ms, replay->result.ms) - run->ms);
}

Events playback_step(Playback *playback) {
    return playback_is_done(playback) ? 0 : play_toward(playback, playback->run.ms + 1);
}

static void play_to(Playback *playback, int64_t ms) {
    while (playback->run.ms < ms && !playback_is_done(playback))
        play_toward(playback, ms);
}

void playback_seek(Playback *playback, int64_t ms) {
    const Replay *replay = playback->replay;
    ms = clamp(ms, 0, replay->result.ms);
    if (playback->snapshots) {
        const struct Bookmark *nearest = &playback->snapshots[ms / snapshot_gap_ms(replay)];
        if (ms < playback->run.ms || nearest->run.ms > playback->run.ms) {
            playback->run = nearest->run;
            playback->next_change = nearest->next_change;
        }
    } else if (ms < playback->run.ms) {
        playback_start(playback, replay);
    }
    play_to(playback, ms);
}

static bool check_result(const Replay *replay, const Run *run, Message *why) {
    Replay played = {0};
    replay_stop(&played, run);
    const Result *claim = &replay->result, *truth = &played.result;
    if (truth->ms != claim->ms)
        return refuse(why, "the run ends at %" PRId64 " ms, but the replay claims %" PRId64 " ms",
                      truth->ms, claim->ms);
    if (truth->checksum != claim->checksum || truth->over != claim->over)
        return refuse(why, "the run diverges from the replay by its end, at %" PRId64 " ms",
                      truth->ms);
    if (truth->score != claim->score)
        return refuse(why,
                      "the score at %" PRId64 " ms is %" PRId64 ", but the replay claims %" PRId64,
                      truth->ms, truth->score, claim->score);
    if (strcmp(truth->division, claim->division) != 0)
        return refuse(why, "the run counts as '%s', but the replay claims '%s'", truth->division,
                      claim->division);
    if (strcmp(truth->detail, claim->detail) != 0)
        return refuse(why, "the result is '%s', but the replay claims '%s'", truth->detail,
                      claim->detail);
    return !replay->edited || refuse(why, "the file was edited: it does not match its seals");
}

static bool matches_checksum(const Playback *playback, Message *why) {
    const Replay *replay = playback->replay;
    int64_t ms = playback->run.ms, index = ms / REPLAY_CHECK_MS - 1;
    if (index < replay->check_count &&
        replay->checks[index] == (uint32_t)run_checksum(&playback->run))
        return true;
    return refuse(why, "the run diverges from the replay between %" PRId64 " and %" PRId64 " ms",
                  ms - REPLAY_CHECK_MS, ms);
}

/* A step goes as far as the next checksum. */
Work playback_verify_step(Playback *playback, Message *why) {
    const Run *run = &playback->run;
    const Watcher *watcher = &playback->watcher;
    int64_t check_ms = run->ms + REPLAY_CHECK_MS;
    do {
        play_to(playback, watcher->look ? min_of(check_ms, playback->look_ms) : check_ms);
        if (watcher->look && (run->ms == playback->look_ms || playback_is_done(playback))) {
            if (!watcher->look(watcher->context, run, why)) return WORK_FAILED;
            playback->look_ms += watcher->every_ms;
        }
    } while (run->ms < check_ms && !playback_is_done(playback));
    if (run->ms == check_ms && !matches_checksum(playback, why)) return WORK_FAILED;
    if (!playback_is_done(playback)) return WORK_LEFT;
    return check_result(playback->replay, run, why) ? WORK_DONE : WORK_FAILED;
}

void playback_begin_watching(Playback *playback, const Replay *replay, Watcher watcher) {
    playback_start(playback, replay);
    playback->watcher = watcher;
    playback->look_ms = 0;
}

bool replay_verify(const Replay *replay, Run *run, Message *why) {
    Playback playback = {0};
    playback_start(&playback, replay);
    Work work = WORK_LEFT;
    while (work == WORK_LEFT)
        work = playback_verify_step(&playback, why);
    *run = playback.run;
    return work == WORK_DONE;
}

static bool take_snapshot(void *context, const Run *run, Message *why) {
    (void)why;
    const Playback *playback = context;
    int64_t gap_ms = snapshot_gap_ms(playback->replay);
    if (playback->snapshots && run->ms % gap_ms == 0)
        playback->snapshots[run->ms / gap_ms] = (struct Bookmark){*run, playback->next_change};
    return true;
}

void playback_begin_opening(Playback *playback, const Replay *replay) {
    playback_begin_watching(playback, replay,
                            (Watcher){snapshot_gap_ms(replay), take_snapshot, playback});
    /* Without the memory for snapshots, seeking is only slower. */
    playback->snapshots = calloc(SNAPSHOTS, sizeof *playback->snapshots);
}
