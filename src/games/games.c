/* The list of games. A new game is a folder and a row here. */
#include "dino/game.h"

extern const Game RUNNER_GAME, DRAGON_GAME, PONG_GAME, BOUNCE_GAME;

const Game *const GAMES[] = {
#if __has_include("runner/runner_game.c")
    &RUNNER_GAME,
#endif
#if __has_include("dragon/dragon_game.c")
    &DRAGON_GAME,
#endif
#if __has_include("pong/pong_game.c")
    &PONG_GAME,
#endif
    &BOUNCE_GAME,
};
const int GAME_COUNT = COUNT_OF(GAMES);
