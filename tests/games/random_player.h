/* Input without sense, in bursts as short as a tick and as long as most of a second. */
#pragma once

#include "dino/rng.h"
#include "dino/run.h"

typedef struct RandomPlayer {
    Rng rng;
    Input input;
    int64_t change_in_ms;
} RandomPlayer;

static inline RandomPlayer random_player(uint64_t seed) {
    return (RandomPlayer){.rng = rng_new(seed, 0)};
}

static inline Fixed random_place(Rng *rng, Fixed from, Fixed length) {
    const Fixed grain = UNIT / THOUSAND;
    return from +
           clamp(rng_between(rng, -length / 8, length + length / 8), 0, length) / grain * grain;
}

static inline Input random_input(RandomPlayer *player, const Game *game) {
    if (player->change_in_ms-- > 0) return player->input;
    Rng *rng = &player->rng;
    player->change_in_ms = rng_between(rng, 0, rng_between(rng, 0, 3) ? 800 : 3);
    player->input.held = (Actions)rng_next(rng) & game_actions(game, &(Mode){0});
    if (game->has_pointer) {
        player->input.pointer_x = random_place(rng, game->field.x, game->field.w);
        player->input.pointer_y = random_place(rng, game->field.y, game->field.h);
    }
    return player->input;
}
