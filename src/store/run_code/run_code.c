/* What a code's digits say, in order: the mode, the seed, the constants, who played and with what
 * help, the inputs, and a little of the last checksum. */
#include "dino/run_code.h"

#include "../replay_parts.h"
#include "code_reading.h"
#include "constants.h"
#include "envelope.h"

#include <stdlib.h>
#include <string.h>

/* The format knows the game and its actions by name, so the program may renumber them. */
static const char *const GAME = "runner", *const KEYS[] = {"jump", "duck"};

enum { KEY_BITS = COUNT_OF(KEYS), KEY_SETS = 1 << KEY_BITS, CHECKSUM_BITS = 24 };
#define CHECKSUM_MASK ((UINT64_C(1) << CHECKSUM_BITS) - 1)

bool game_has_run_codes(const Game *game) {
    return strcmp(game->name, GAME) == 0;
}

/* The head */

static void code_name(Coder *coder, PlayerName *name) {
    char text[128] = "";
    size_t size = (size_t)code_bits(coder, 7, strlen(name->text));
    for (size_t i = 0; i < size; i++)
        text[i] = (char)code_bits(coder, 8, coder->out ? (unsigned char)name->text[i] : 0);
    *name = player_name_from(text);
}

static void code_help(Coder *coder, Replay *replay) {
    Assists *assists = &replay->assists;
    replay->bot = code_bits(coder, 1, replay->bot);
    assists->sound_cues = code_bits(coder, 1, assists->sound_cues);
    assists->workbench = code_bits(coder, 1, assists->workbench);
    assists->rehearsed = code_bits(coder, 1, assists->rehearsed);
    assists->slowdown = (int)min_of((int64_t)code_bits(coder, 7, (uint64_t)assists->slowdown), 99);
}

static bool code_head(Coder *coder, Replay *replay, Message *why) {
    if (!code_mode(coder, &replay->setup, why)) return false;
    replay->setup.seed = code_number(coder, &(NumberTallies){0}, replay->setup.seed);
    if (coder->out)
        write_constants(coder, &replay->setup);
    else if (!read_constants(coder, &replay->setup, why))
        return false;
    code_name(coder, &replay->player);
    code_help(coder, replay);
    return true;
}

/* The inputs */

/* The keys that are held from a moment on. A step to the same keys is the end of the run. */
typedef struct Step {
    int64_t ms;
    unsigned keys;
} Step;

/* Both depend on the keys before, since a jump is held for less long than it is waited for. */
typedef struct StepTallies {
    Tally keys[KEY_SETS][KEY_SETS];
    NumberTallies waits[KEY_SETS];
} StepTallies;

#define BEFORE_THE_RUN ((Step){.ms = -1})

static Step code_step(Coder *coder, StepTallies *tallies, Step last, Step step) {
    uint64_t keys = code_symbol(coder, tallies->keys[last.keys], KEY_BITS, step.keys);
    uint64_t wait_ms =
        code_number(coder, &tallies->waits[last.keys], (uint64_t)(step.ms - last.ms - 1));
    return (Step){last.ms + 1 + (int64_t)(wait_ms > INT32_MAX ? INT32_MAX : wait_ms),
                  (unsigned)keys};
}

static Actions actions_for(const Game *game, unsigned keys) {
    Actions held = 0;
    for (int key = 0; key < KEY_BITS; key++)
        if (keys >> key & 1) held |= ACTION_BIT(game_find_action(game, KEYS[key]));
    return held;
}

static unsigned keys_for(const Game *game, Actions held) {
    unsigned keys = 0;
    for (int key = 0; key < KEY_BITS; key++)
        if (held & actions_for(game, 1U << key)) keys |= 1U << key;
    return keys;
}

static bool is_within_limits(int64_t ms, int change_count, Message *why) {
    if (ms > RUN_CODE_MAX_MS)
        return refuse(why, "a code holds at most %d minutes of play", RUN_CODE_MAX_MS / 60000);
    return change_count <= RUN_CODE_MAX_CHANGES ||
           refuse(why, "a code holds at most %d changes of input", RUN_CODE_MAX_CHANGES);
}

static void write_inputs(Coder *coder, const Replay *replay) {
    StepTallies tallies = {0};
    Step last = BEFORE_THE_RUN;
    for (int i = 0; i < replay->change_count; i++) {
        Step step = {replay->changes[i].ms, keys_for(replay->setup.game, replay->changes[i].held)};
        if (step.keys != last.keys) last = code_step(coder, &tallies, last, step);
    }
    code_step(coder, &tallies, last, (Step){replay->result.ms, last.keys});
}

static bool read_inputs(Coder *coder, Replay *replay, Message *why) {
    StepTallies tallies = {0};
    for (Step last = BEFORE_THE_RUN; !coder_overran(coder);) {
        Step step = code_step(coder, &tallies, last, last);
        if (!is_within_limits(step.ms, replay->change_count, why)) return false;
        replay->result.ms = step.ms;
        if (step.keys == last.keys) break;
        Change change = {(int32_t)step.ms, .held = actions_for(replay->setup.game, step.keys)};
        if (!replay_add_change(replay, change, why)) return false;
        last = step;
    }
    return true;
}

/* Writing */

static bool write_digits(Coder *coder, const Replay *replay, const PlayerName *player,
                         Message *why) {
    Replay head = *replay;
    head.player = *player;
    if (!is_within_limits(replay->result.ms, replay->change_count, why) ||
        !code_head(coder, &head, why))
        return false;
    write_inputs(coder, replay);
    code_bits(coder, CHECKSUM_BITS, replay->result.checksum);
    return coder_finish(coder) ||
           refuse(why, "a code has at most %d characters", RUN_CODE_MAX_LENGTH);
}

bool run_code_write(const Replay *replay, const PlayerName *player, Bytes *code, Message *why) {
    *code = (Bytes){0};
    if (!game_has_run_codes(replay->setup.game))
        return refuse(why, "a run of %s has no code; send its replay file",
                      replay->setup.game->title);
    char *text = malloc(RUN_CODE_MAX_LENGTH + 1);
    if (!text || replay->lost_ms) {
        free(text);
        return refuse(why, "out of memory");
    }
    Coder coder = coder_for_writing(text + ENVELOPE_HEAD,
                                    RUN_CODE_MAX_LENGTH - ENVELOPE_HEAD - ENVELOPE_TAIL);
    if (!write_digits(&coder, replay, player, why)) {
        free(text);
        return refuse(why, "%s; send this run's replay file", why->text);
    }
    envelope_close(text, coder.at);
    *code = (Bytes){text, strlen(text)};
    return true;
}

Message run_code_length_advice(size_t length) {
    return message("At %d characters it is too long for some chats: send it as a text file there.",
                   (int)length);
}

/* Reading */

bool code_reading_start(CodeReading *reading, Replay *replay, const char *text, size_t size,
                        Message *why) {
    Bytes digits;
    if (!envelope_open(text, size, &digits, why)) return false;
    Coder coder = coder_for_reading(digits.data, (int)digits.size);
    replay_free(replay);
    *replay = (Replay){.setup.game = game_find(GAME), .is_from_code = true};
    bool good = code_head(&coder, replay, why) && read_inputs(&coder, replay, why);
    uint64_t checksum = good ? code_bits(&coder, CHECKSUM_BITS, 0) : 0;
    good = good &&
           (coder_finish(&coder) || refuse(why, "the code was altered: it does not hold a run"));
    free(digits.data);
    if (!good) return false;
    *reading = (CodeReading){replay, .checksum = checksum};
    playback_start(&reading->playback, replay);
    return true;
}

/* What a release's constants cost is known, so no run that has them is refused. */
static bool is_too_dear(const Replay *replay, const Run *run) {
    if (run->game->effort(run->state) <= RUN_CODE_MAX_EFFORT) return false;
    TableKey table = replay_summary(replay).table;
    return !table_has_released_rules(&table);
}

static bool play_a_second(CodeReading *reading, Message *why) {
    const Run *run = &reading->playback.run;
    playback_seek(&reading->playback, run->ms + REPLAY_CHECK_MS);
    if (is_too_dear(reading->replay, run))
        return refuse(why, "with its changed constants the code takes too long to work out; "
                           "ask for the replay file");
    return run->ms % REPLAY_CHECK_MS != 0 ||
           replay_add_check(reading->replay, (uint32_t)run_checksum(run), why);
}

Work code_reading_step(CodeReading *reading, Message *why) {
    Replay *replay = reading->replay;
    if (!playback_is_done(&reading->playback))
        return play_a_second(reading, why) ? WORK_LEFT : WORK_FAILED;
    int64_t ms = replay->result.ms;
    replay_stop(replay, &reading->playback.run);
    if (replay->result.ms == ms && (replay->result.checksum & CHECKSUM_MASK) == reading->checksum)
        return WORK_DONE;
    refuse(why, "the code does not play as it did where it was made: it was forged, or "
                "made by a game with other rules");
    return WORK_FAILED;
}
