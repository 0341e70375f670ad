/* Plays every paddle that a player would, with a player's keys. */
#include "pong.h"

#include <stdlib.h>

/* It waits in the middle, then goes where the ball will land and takes it off-centre, so as to
 * send it toward the further wall. */
static Fixed wanted_y(const Pong *pong, Side side) {
    if (pong->ball.toward != side) return PONG_FIELD_H / 2;
    Fixed landing = ball_landing(pong);
    Fixed off_centre = pong->tuning.paddle_height * (2 + pong->rally % 3) / 10;
    return landing < PONG_FIELD_H / 2 ? landing - off_centre : landing + off_centre;
}

Input pong_bot(const void *state, void *memory) {
    const Pong *pong = state;
    Input *keys = memory;
    Actions before = keys->held;
    keys->held = 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!pong_is_player(pong, side)) continue;
        Fixed gap = wanted_y(pong, side) - pong->paddle_y[side];
        Action key = ACTION_OF(side, gap > 0 ? ACTION_UP : ACTION_DOWN);
        /* Starting takes a wider gap than going on, which keeps the paddle from trembling. */
        Fixed slack = has_action(before, key) ? 0 : pong->tuning.paddle_height / 20;
        if (llabs(gap) > pong->tuning.paddle_speed + slack) keys->held |= ACTION_BIT(key);
    }
    return *keys;
}
