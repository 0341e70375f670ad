/* An episode's actions, at two bits each. With its seed they are all that a replay needs: the rest
 * comes from playing them again, so a step has next to nothing to record. */
#pragma once

#include "dino/run.h"

enum { TAPE_STEPS_A_WORD = 32 };

typedef struct Tape {
    uint64_t seed;
    uint64_t last_word; /* not yet full; kept here, so that most steps do not touch the reel */
    int steps;
} Tape;

/* Room for the full words. Actions beyond it are counted and not kept. */
typedef struct Reel {
    uint64_t *words;
    int steps;
} Reel;

static inline size_t tape_words(int steps) {
    return (size_t)steps / TAPE_STEPS_A_WORD + 1;
}

/* How many words of the reel are in use. */
static inline size_t tape_full_words(const Tape *tape, Reel reel) {
    return (size_t)min_of(tape->steps, reel.steps) / TAPE_STEPS_A_WORD;
}

static inline void tape_add(Tape *tape, Reel reel, int action) {
    unsigned step = (unsigned)tape->steps++;
    tape->last_word |= (uint64_t)action << step % TAPE_STEPS_A_WORD * 2;
    if ((step + 1) % TAPE_STEPS_A_WORD != 0) return;
    if (tape->steps <= reel.steps) reel.words[step / TAPE_STEPS_A_WORD] = tape->last_word;
    tape->last_word = 0;
}

/* DINO_JUMP and DINO_DUCK are the bits of the runner's two keys. */
static inline Input action_input(int action) {
    return (Input){.held = (Actions)action};
}

bool tape_write_replay(const Tape *tape, Reel reel, Setup setup, int step_ms, const char *path,
                       Message *why);
