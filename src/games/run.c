#include "dino/run.h"

#include <string.h>

Setup setup_new(const Game *game, const Mode *mode, uint64_t seed) {
    return (Setup){.game = game, .mode = mode, .tuning = game_tuning(game, mode), .seed = seed};
}

void run_start(Run *run, const Setup *setup) {
    *run = (Run){.game = setup->game, .seed = setup->seed};
    run->game->start(run->state, &setup->tuning, setup->seed);
}

void run_restart(Run *run, const Setup *setup, uint64_t seed) {
    const Game *game = setup->game;
    memset(run, 0, offsetof(Run, state));
    memset(run->bot_memory, 0, sizeof run->bot_memory);
    run->game = game;
    run->seed = seed;
    if (game->restart) {
        game->restart(run->state, seed);
        return;
    }
    memset(run->state, 0, sizeof run->state);
    game->start(run->state, &setup->tuning, seed);
}

/* Takes from one to `ticks` steps. */
static inline Events advance(Run *run, Input input, int64_t ticks) {
    const Game *game = run->game;
    Command players[PLAYER_MAX];
    for (int player = 0; player < PLAYER_MAX; player++)
        players[player] = (Command){actions_of(player, input.held),
                                    actions_of(player, input.held & ~run->input.held),
                                    input.pointer_x, input.pointer_y};
    bool together = ticks > 1 && game->advance;
    Events events =
        together ? game->advance(run->state, players, &ticks) : game->step(run->state, players);
    run->input = input;
    run->ms += together ? ticks : 1;
    if (run->ms == RUN_MAX_MS) events |= EVENT_BIT(EVENT_OVER);
    run->over = (events & EVENT_BIT(EVENT_OVER)) != 0;
    return events;
}

Events run_step(Run *run, Input input) {
    return run->over ? 0 : advance(run, input, 1);
}

Events run_hold(Run *run, Input input, int64_t ms) {
    Events events = 0;
    for (int64_t end_ms = min_of(run->ms + ms, RUN_MAX_MS); run->ms < end_ms && !run->over;)
        events |= advance(run, input, end_ms - run->ms);
    return events;
}

Input run_bot(Run *run) {
    return run->game->bot(run->state, run->bot_memory);
}

Input run_bot_for(Run *run, int64_t *ms) {
    Input input = run_bot(run);
    bool may_hold = *ms > 1 && run->game->bot_holds && input_equal(input, run->input);
    *ms = may_hold ? run->game->bot_holds(run->state, run->bot_memory, input, *ms) : 1;
    return input;
}

Standing run_standing(const Run *run) {
    return run->game->standing(run->state);
}

uint64_t run_checksum(const Run *run) {
    return hash_add(hash_add(run->game->checksum(run->state), run->ms), run->over);
}

/* The checksum is text, as most JSON readers would round a 64-bit number. */
static void describe_checksum(Json *json, uint64_t checksum) {
    char hex[17] = {0};
    for (int i = 15; i >= 0; i--, checksum >>= 4)
        hex[i] = "0123456789abcdef"[checksum & 15];
    json_string(json, "checksum", hex);
}

/* So is the seed. */
static void describe_seed(Json *json, uint64_t seed) {
    char digits[21] = {0}, *first = digits + sizeof digits - 1;
    do
        *--first = (char)('0' + seed % 10);
    while ((seed /= 10) > 0);
    json_string(json, "seed", first);
}

static const char *ended_by(const Run *run) {
    const char *cause = run->game->ended_by ? run->game->ended_by(run->state) : NULL;
    return cause ? cause : "time_limit";
}

void run_describe(const Run *run, Json *json) {
    json->length = 0;
    json_open(json, NULL, '{');
    json_int(json, "ms", run->ms);
    json_int(json, "score", run_standing(run).score);
    json_bool(json, "over", run->over);
    describe_checksum(json, run_checksum(run));
    json_open(json, "field", '{');
    json_length(json, "w", run->game->field.w);
    json_length(json, "h", run->game->field.h);
    json_close(json, '}');
    run->game->describe(run->state, json);
    describe_seed(json, run->seed);
    if (run->over) json_string(json, "ended_by", ended_by(run));
    json_close(json, '}');
}
