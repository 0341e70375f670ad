/* Pong: two paddles and a ball, first to win_points.
 *
 * The ball's velocity is never stored. It is `ball_speed` toward one side and `climb` upward, both
 * times the pace, which follows from the chosen speed and the length of the rally. So a change of
 * speed keeps the ball's line, and no error can build up. */
#pragma once

#include "dino/config.h"
#include "dino/game.h"
#include "dino/rng.h"

#define PONG_FIELD_W (1000 * UNIT)
#define PONG_FIELD_H (600 * UNIT)

typedef struct PongTuning {
    TUNING_FIELDS(PONG_CONSTANTS)
} PongTuning;

/* A side is a player. Only the first makes choices, which are timed inputs like any other. */
typedef enum Side { SIDE_LEFT, SIDE_RIGHT, SIDE_COUNT } Side;

enum {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_SLOW,
    ACTION_NORMAL,
    ACTION_FAST,
    ACTION_EASY,
    ACTION_MEDIUM,
    ACTION_HARD
};

/* Both are in the order of their actions. */
typedef enum Speed { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_COUNT } Speed;
typedef enum Level { LEVEL_EASY, LEVEL_MEDIUM, LEVEL_HARD, LEVEL_COUNT } Level;
extern const Control PONG_SPEEDS[SPEED_COUNT], PONG_LEVELS[LEVEL_COUNT];

enum { PONG_RETURN = EVENT_FIRST_OWN, PONG_WALL, PONG_POINT, PONG_MISS, PONG_WIN };

typedef struct Ball {
    Fixed x, y; /* of its centre */
    Side toward;
    Fixed climb; /* speed upward at a pace of 1 */
} Ball;

/* The ball as it was at a moment. The picture derives its effects from the ages of these. */
typedef struct Mark {
    int64_t ms; /* 0 if it has not happened */
    Ball ball;
} Mark;

enum { TRAIL_LENGTH = 20, TRAIL_STEP_MS = 6 };

typedef struct Pong {
    PongTuning tuning;
    Rng rng;
    int64_t ms;
    int64_t serve_at_ms; /* the ball waits until then */
    Ball ball;
    int64_t rally;              /* returns since the serve */
    Fixed paddle_y[SIDE_COUNT]; /* of their centres */
    Fixed computer_offset;      /* how far above its paddle's centre it wants the ball */
    int points[SIDE_COUNT];
    Speed speed;
    Level level;
    Level easiest; /* at which the ball has flown; LEVEL_COUNT before the first serve */

    /* For the picture alone. */
    Mark last_return, last_wall, last_point;
    Mark trail[TRAIL_LENGTH];
} Pong;

static inline Side side_opposite(Side side) {
    return side == SIDE_LEFT ? SIDE_RIGHT : SIDE_LEFT;
}

/* The sign of x toward a side. */
static inline int side_sign(Side side) {
    return side == SIDE_LEFT ? -1 : 1;
}

/* pong.c: the match. */
void pong_start(void *state, const Tuning *tuning, uint64_t seed);
Events pong_step(void *state, const Command players[PLAYER_MAX]);
Actions pong_steer(const void *state, int player, Fixed y);
bool pong_is_serving(const Pong *pong);
bool pong_is_player(const Pong *pong, Side side);
/* Whether `side` would have won with `more` points than it has. */
bool pong_wins_with(const Pong *pong, Side side, int more);
Fixed pong_computer_speed(const PongTuning *tuning, Level level);

/* ball.c: its flight. A pace is in thousandths. */
int64_t ball_pace(const PongTuning *tuning, Speed speed, int64_t rally);
Fixed ball_vx(const Pong *pong);
Fixed ball_vy(const Pong *pong);
Box ball_box(const PongTuning *tuning, Ball ball);
Box pong_paddle(const Pong *pong, Side side);
/* How far the ball's centre goes between one paddle's face and the other's. */
Fixed ball_crossing(const PongTuning *tuning);
/* The height at which the ball will reach the face of the paddle that it flies toward. */
Fixed ball_landing(const Pong *pong);
void ball_serve(Pong *pong, Side toward);
Events ball_fly(Pong *pong);
bool ball_is_out(const Pong *pong);

/* pong_bot.c */
Input pong_bot(const void *state, void *memory);

/* pong_explain.c */
Conflict pong_check(const Tuning *values);
bool pong_explain(const Tuning *values, Findings *findings, Message *why);

/* pong_draw.c and pong_hud.c */
void pong_draw(const void *state, const Stage *stage);
void pong_draw_hud(const void *state, const Stage *stage);
void pong_draw_guides(const void *state, const Stage *stage);
