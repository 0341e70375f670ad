/* The ball's flight: its pace, and the walls and paddles that it bounces off. */
#include "pong.h"

#include <stdlib.h>

int64_t ball_pace(const PongTuning *tuning, Speed speed, int64_t rally) {
    const int64_t serve_paces[SPEED_COUNT] = {tuning->slow_pace, THOUSAND, tuning->fast_pace};
    return min_of(serve_paces[speed] + rally * tuning->rally_gain, tuning->top_pace);
}

static Fixed at_pace(const Pong *pong, Fixed speed) {
    return speed * ball_pace(&pong->tuning, pong->speed, pong->rally) / THOUSAND;
}

Fixed ball_vx(const Pong *pong) {
    return at_pace(pong, side_sign(pong->ball.toward) * pong->tuning.ball_speed);
}

Fixed ball_vy(const Pong *pong) {
    return at_pace(pong, pong->ball.climb);
}

Box ball_box(const PongTuning *tuning, Ball ball) {
    Fixed radius = tuning->ball_radius;
    return (Box){ball.x - radius, ball.y - radius, 2 * radius, 2 * radius};
}

Box pong_paddle(const Pong *pong, Side side) {
    const PongTuning *tuning = &pong->tuning;
    Fixed x = side == SIDE_LEFT ? tuning->paddle_margin
                                : PONG_FIELD_W - tuning->paddle_margin - tuning->paddle_width;
    return (Box){x, pong->paddle_y[side] - tuning->paddle_height / 2, tuning->paddle_width,
                 tuning->paddle_height};
}

Fixed ball_crossing(const PongTuning *tuning) {
    return PONG_FIELD_W - 2 * (tuning->paddle_margin + tuning->paddle_width + tuning->ball_radius);
}

/* How far the ball is past the centre line, toward the side that it flies to. */
static Fixed advance(Ball ball) {
    return (ball.x - PONG_FIELD_W / 2) * side_sign(ball.toward);
}

/* Where a height beyond the walls ends up once they have mirrored it. */
static Fixed fold(const PongTuning *tuning, Fixed y) {
    Fixed room = PONG_FIELD_H - 2 * tuning->ball_radius;
    Fixed along = llabs(y - tuning->ball_radius) % (2 * room);
    return tuning->ball_radius + min_of(along, 2 * room - along);
}

Fixed ball_landing(const Pong *pong) {
    Fixed to_go = max_of(0, ball_crossing(&pong->tuning) / 2 - advance(pong->ball));
    return fold(&pong->tuning, pong->ball.y + to_go / llabs(ball_vx(pong)) * ball_vy(pong));
}

void ball_serve(Pong *pong, Side toward) {
    Fixed climb =
        rng_between(&pong->rng, pong->tuning.serve_climb_min, pong->tuning.serve_climb_max);
    if (rng_between(&pong->rng, 0, 1)) climb = -climb;
    pong->ball = (Ball){PONG_FIELD_W / 2, PONG_FIELD_H / 2, toward, climb};
}

/* The ball is round, so it is measured from the paddle's nearest point. In thousandths of a unit,
 * the squares fit. */
static bool touches(const Pong *pong, Box paddle) {
    Ball ball = pong->ball;
    int64_t dx = fixed_to_thousandths(ball.x - clamp(ball.x, paddle.x, paddle.x + paddle.w));
    int64_t dy = fixed_to_thousandths(ball.y - clamp(ball.y, paddle.y, paddle.y + paddle.h));
    int64_t radius = fixed_to_thousandths(pong->tuning.ball_radius);
    return dx * dx + dy * dy <= radius * radius;
}

/* The climb grows evenly from the paddle's centre to its tip, and on around the corner. Late in a
 * rally chance joins in, so that no two paddles can keep the ball in a groove. */
static Fixed return_climb(Pong *pong) {
    const PongTuning *tuning = &pong->tuning;
    Fixed offset = pong->ball.y - pong->paddle_y[pong->ball.toward];
    int64_t share = offset * THOUSAND / (tuning->paddle_height / 2);
    int64_t late_returns = max_of(0, pong->rally - tuning->calm_returns);
    Fixed scatter = min_of(late_returns * tuning->scatter, tuning->ball_speed);
    return tuning->tip_climb * share / THOUSAND + rng_between(&pong->rng, -scatter, scatter);
}

Events ball_fly(Pong *pong) {
    Ball *ball = &pong->ball;
    Events events = 0;
    Fixed y = ball->y + ball_vy(pong);
    ball->x += ball_vx(pong);
    ball->y = fold(&pong->tuning, y);
    if (ball->y != y) {
        ball->climb = -ball->climb;
        events |= EVENT_BIT(PONG_WALL);
    }
    /* Only the paddle ahead counts, so one contact is one bounce however long it lasts. */
    if (touches(pong, pong_paddle(pong, ball->toward))) {
        pong->rally++;
        ball->climb = return_climb(pong);
        ball->toward = side_opposite(ball->toward);
        events |= EVENT_BIT(PONG_RETURN);
    }
    return events;
}

/* The point ends as the ball's centre passes the paddle's back. Any later, and a paddle could
 * close on it from behind and send it back through itself. */
bool ball_is_out(const Pong *pong) {
    return advance(pong->ball) > PONG_FIELD_W / 2 - pong->tuning.paddle_margin;
}
