/* The match: choices, paddles, serves and points. */
#include "pong.h"

const Control PONG_SPEEDS[SPEED_COUNT] = {
    {"slow", .title = "Slow"}, {"normal", .title = "Normal"}, {"fast", .title = "Fast"}};
const Control PONG_LEVELS[LEVEL_COUNT] = {
    {"easy", .title = "Easy"}, {"medium", .title = "Medium"}, {"hard", .title = "Hard"}};

bool pong_is_serving(const Pong *pong) {
    return pong->ms <= pong->serve_at_ms;
}

bool pong_is_player(const Pong *pong, Side side) {
    return side == SIDE_LEFT || pong->tuning.two_players;
}

bool pong_wins_with(const Pong *pong, Side side, int more) {
    int points = pong->points[side] + more;
    return points >= pong->tuning.win_points &&
           points - pong->points[side_opposite(side)] >= pong->tuning.win_margin;
}

Fixed pong_computer_speed(const PongTuning *tuning, Level level) {
    const Fixed speeds[LEVEL_COUNT] = {tuning->easy_speed, tuning->medium_speed,
                                       tuning->hard_speed};
    return speeds[level];
}

static void take_choices(Pong *pong, Actions pressed) {
    for (Speed speed = 0; speed < SPEED_COUNT; speed++)
        if (has_action(pressed, ACTION_SLOW + speed)) pong->speed = speed;
    if (pong->tuning.two_players) return;
    for (Level level = 0; level < LEVEL_COUNT; level++)
        if (has_action(pressed, ACTION_EASY + level)) pong->level = level;
}

/* The computer follows the ball and never looks ahead, so a steep return outruns it. */
static Fixed computer_move(const Pong *pong) {
    bool coming = pong->ball.toward == SIDE_RIGHT && !pong_is_serving(pong);
    Fixed wanted = coming ? pong->ball.y - pong->computer_offset : PONG_FIELD_H / 2;
    Fixed speed = pong_computer_speed(&pong->tuning, pong->level);
    return clamp(wanted - pong->paddle_y[SIDE_RIGHT], -speed, speed);
}

static void move_paddle(Pong *pong, Side side, Actions held) {
    int keys = has_action(held, ACTION_UP) - has_action(held, ACTION_DOWN);
    Fixed move =
        pong_is_player(pong, side) ? keys * pong->tuning.paddle_speed : computer_move(pong);
    Fixed half = pong->tuning.paddle_height / 2;
    pong->paddle_y[side] = clamp(pong->paddle_y[side] + move, half, PONG_FIELD_H - half);
}

/* It stops within one tick's move of the place, where it would otherwise tremble. */
Actions pong_steer(const void *state, int player, Fixed y) {
    const Pong *pong = state;
    Fixed half = pong->tuning.paddle_height / 2;
    Fixed way = clamp(y, half, PONG_FIELD_H - half) - pong->paddle_y[player];
    if (max_of(way, -way) < pong->tuning.paddle_speed) return 0;
    return ACTION_BIT(ACTION_OF(player, way > 0 ? ACTION_UP : ACTION_DOWN));
}

/* Taking every ball dead centre would make every return flat. */
static void choose_computer_offset(Pong *pong) {
    Fixed most = pong->tuning.paddle_height / 2 * pong->tuning.computer_aim / 100;
    pong->computer_offset = rng_between(&pong->rng, -most, most);
}

static void begin_rally(Pong *pong, Side toward) {
    pong->rally = 0;
    pong->serve_at_ms = pong->ms + pong->tuning.serve_ms;
    ball_serve(pong, toward);
    choose_computer_offset(pong);
}

static Events award_point(Pong *pong) {
    Side scorer = side_opposite(pong->ball.toward);
    pong->points[scorer]++;
    pong->last_point = (Mark){pong->ms, pong->ball};
    bool won = pong_wins_with(pong, scorer, 0);
    if (!won) begin_rally(pong, scorer);

    Events over = won ? EVENT_BIT(EVENT_OVER) : 0;
    if (!pong_is_player(pong, scorer)) return over | EVENT_BIT(PONG_MISS) | EVENT_BIT(EVENT_HURT);
    return over | EVENT_BIT(won ? PONG_WIN : PONG_POINT);
}

static void leave_marks(Pong *pong, Events events) {
    Mark mark = {pong->ms, pong->ball};
    if (events & EVENT_BIT(PONG_RETURN)) pong->last_return = mark;
    if (events & EVENT_BIT(PONG_WALL)) pong->last_wall = mark;
    if (pong->ms % TRAIL_STEP_MS == 0) pong->trail[pong->ms / TRAIL_STEP_MS % TRAIL_LENGTH] = mark;
}

void pong_start(void *state, const Tuning *tuning, uint64_t seed) {
    Pong *pong = state;
    pong->tuning = TUNING_AS(PongTuning, tuning);
    pong->rng = rng_new(seed, 0);
    pong->paddle_y[SIDE_LEFT] = pong->paddle_y[SIDE_RIGHT] = PONG_FIELD_H / 2;
    pong->speed = (Speed)pong->tuning.first_speed;
    pong->level = (Level)pong->tuning.first_level;
    pong->easiest = LEVEL_COUNT;
    begin_rally(pong, SIDE_LEFT);
}

Events pong_step(void *state, const Command players[PLAYER_MAX]) {
    Pong *pong = state;
    pong->ms++;
    take_choices(pong, players[SIDE_LEFT].pressed);
    move_paddle(pong, SIDE_LEFT, players[SIDE_LEFT].held);
    move_paddle(pong, SIDE_RIGHT, players[SIDE_RIGHT].held);
    if (pong_is_serving(pong)) return 0;

    if (pong->level < pong->easiest) pong->easiest = pong->level;
    Events events = ball_fly(pong);
    leave_marks(pong, events);
    if (events & EVENT_BIT(PONG_RETURN)) choose_computer_offset(pong);
    return ball_is_out(pong) ? events | award_point(pong) : events;
}
