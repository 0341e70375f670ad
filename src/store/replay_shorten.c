/* Cuts a recording that is too large for a file back to one that is not. */
#include "replay_parts.h"

#include <stdlib.h>

enum { BYTES_A_CHECK = 11, BYTES_AT_THE_END = 64 };

/* How many of its changes are sure to fit. */
static int count_fitting(const Replay *replay, int max_size) {
    int room = max_size - replay->check_count * BYTES_A_CHECK - BYTES_AT_THE_END, fitting = 0;
    ReplayWriting writing = {0};
    while (fitting < replay->change_count) {
        replay_writing_step(&writing, replay);
        if (writing.out.failed || writing.out.size > room) break;
        fitting = writing.changes_done;
    }
    free(writing.out.text);
    return fitting;
}

bool replay_shorten(Replay *replay, int max_size) {
    int fitting = replay->lost_ms ? 0 : count_fitting(replay, max_size);
    if (fitting == 0 || fitting == replay->change_count) return false;
    Playback playback = {0};
    playback_start(&playback, replay);
    playback_seek(&playback, replay->changes[fitting].ms);
    replay->change_count = fitting;
    replay->check_count = (int)(playback.run.ms / REPLAY_CHECK_MS);
    replay_stop(replay, &playback.run);
    return true;
}
