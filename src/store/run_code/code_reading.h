/* A code holds only inputs and a length. Playing it gives the checksums and the result. */
#pragma once

#include "dino/replay.h"

typedef struct CodeReading {
    Replay *replay;
    uint64_t checksum; /* as much of the last as the code states */
    Playback playback;
} CodeReading;

/* Free the replay even after a failure. */
bool code_reading_start(CodeReading *reading, Replay *replay, const char *text, size_t size,
                        Message *why);
Work code_reading_step(CodeReading *reading, Message *why);
