/* The list of games. A new game is a folder and a row here. */
#include "dino/game.h"

extern const Game RUNNER_GAME, DRAGON_GAME, PONG_GAME, BOUNCE_GAME;

const Game *const GAMES[] = {
    &RUNNER_GAME,
    &DRAGON_GAME,
    &PONG_GAME,
    &BOUNCE_GAME,
};
const int GAME_COUNT = COUNT_OF(GAMES);
_Static_assert(COUNT_OF(GAMES) <= GAME_MAX, "raise GAME_MAX");
