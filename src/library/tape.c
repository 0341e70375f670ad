#include "tape.h"

#include "dino/replay.h"

#include <stdlib.h>

static int action_at(const Tape *tape, Reel reel, int step) {
    size_t word = (size_t)step / TAPE_STEPS_A_WORD;
    uint64_t bits = word < tape_full_words(tape, reel) ? reel.words[word] : tape->last_word;
    return (int)(bits >> step % TAPE_STEPS_A_WORD * 2 & 3);
}

bool tape_write_replay(const Tape *tape, Reel reel, Setup setup, int step_ms, const char *path,
                       Message *why) {
    if (tape->steps == 0) return refuse(why, "no step has been taken, so there is no episode");
    if (tape->steps > reel.steps)
        return refuse(why, "the episode has %d steps, and only %d are kept; raise replay_steps",
                      tape->steps, reel.steps);
    Run *run = malloc(sizeof *run);
    if (!run) return refuse(why, "out of memory");
    Replay replay = {0};
    setup.seed = tape->seed;
    run_start(run, &setup);
    replay_start(&replay, &setup);
    for (int step = 0; step < tape->steps; step++)
        replay_record_hold(&replay, run, action_input(action_at(tape, reel, step)), step_ms);
    replay.bot = true;
    replay_stop(&replay, run);
    bool written = replay_write(&replay, path, why);
    replay_free(&replay);
    free(run);
    return written;
}
