/* Whatever is accepted as a replay must be safe to play, and survive being written again. */
#include "dino/summary.h"

#include <stdlib.h>

enum { PLAY_MS = 3000 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void write_and_read_again(const Replay *replay) {
    Replay again = {0};
    Bytes text;
    Message why;
    if (!replay_format(replay, &text, &why) ||
        !replay_parse(&again, "again", text.data, text.size, &why) || again.edited ||
        again.change_count != replay->change_count)
        abort();
    free(text.data);
    replay_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Replay replay = {0};
    Message why;
    if (!replay_parse(&replay, "fuzz", (const char *)data, size, &why)) return 0;
    write_and_read_again(&replay);
    TableKey key = replay_summary(&replay).table;
    if (table_label(&key).text[0] == '\0') abort();

    /* A ghost plays on where verifying would have stopped. */
    replay.result.ms = min_of(replay.result.ms, PLAY_MS);
    Playback playback = {0};
    playback_begin_opening(&playback, &replay);
    while (playback_verify_step(&playback, &why) == WORK_LEFT) {
    }
    playback_start(&playback, &replay);
    playback_seek(&playback, PLAY_MS);
    playback_free(&playback);
    replay_free(&replay);
    return 0;
}
