/* A run as one word of letters and digits, to send in a chat or on the end of a link. It carries
 * the course, the constants, the inputs and the player's name, but no score: reading a code plays
 * it. docs/challenges.md gives the format. */
#pragma once

#include "dino/replay.h"

enum {
    RUN_CODE_FORMAT = 1,
    RUN_CODE_CHAT_LENGTH = 1900, /* what one message holds, in the chats that allow the least */
    RUN_CODE_MAX_LENGTH = 30000,
    RUN_CODE_MAX_MS = 3600000,
    RUN_CODE_MAX_CHANGES = 30000,
    RUN_CODE_MAX_EFFORT = 40000000, /* see Game.effort */
    RUN_CODE_MAX_MESSAGE = 1 << 20  /* bytes, with the words around it */
};

bool game_has_run_codes(const Game *game);

/* Of a replay that has been stopped. Fails for another game, or past a limit. */
bool run_code_write(const Replay *replay, const PlayerName *player, Bytes *code, Message *why);

/* What to tell someone whose code is longer than RUN_CODE_CHAT_LENGTH. */
Message run_code_length_advice(size_t length);

/* Whether a text has a code in it, or a piece of one. */
bool run_code_is_in(const char *text, size_t size);

/* Finds the code in a message, and plays it to make the replay, which is therefore verified.
 * A failure leaves the replay as it was. */
bool run_code_read(Replay *replay, const char *text, size_t size, Message *why);

/* Reads what someone has named as a run: the path of a replay, the path of a file with a code in
 * it, or a message with a code in it. */
bool replay_load(Replay *replay, const char *path_or_code, Message *why);

/* Either of those in steps. Beginning gives NULL after a failure, and keeps no pointer to `text`.
 * The replay is filled by the last step, and until then left as it was. */
typedef struct Loading Loading;

Loading *loading_begin_code(const char *text, size_t size, Message *why);
Loading *loading_begin(const char *path_or_code, Message *why);
Work loading_step(Loading *loading, Replay *replay, Message *why);
int loading_percent(const Loading *loading);
void loading_free(Loading *loading);

/* Where the run of a code has ended, once it is loaded. NULL for a replay, which is not played. */
const Run *loading_end_of_code(const Loading *loading);

/* Takes all the steps, and keeps the loading. It takes NULL too, and then fails. */
bool loading_finish(Loading *loading, Replay *replay, Message *why);
