/* Pong as the rest of the program sees it. */
#include "pong.h"

#include "dino/tuning_table.h"
#include "sprites/emblems.h"

#include <stdio.h>

_Static_assert(sizeof(Pong) <= GAME_STATE_MAX, "the state must fit a run");

TUNING_TABLE(constants, PONG_CONSTANTS);
TUNING_OVERRIDES(versus, PONG_VERSUS);

/* The second player has no buttons: a second pad's up and down serve. */
static const Control up2 = {"up2", "Player 2 up", .binding.keys = {KEY_UP}};
static const Control down2 = {"down2", "Player 2 down", .binding.keys = {KEY_DOWN}};

#define LEVELS (ACTION_BIT(ACTION_EASY) | ACTION_BIT(ACTION_MEDIUM) | ACTION_BIT(ACTION_HARD))

/* A win scores this plus its margin. Any other match scores its points, kept below this. */
enum { WIN_SCORE = 100 };

static const char *headline(const Pong *pong) {
    bool versus_mode = pong->tuning.two_players;
    if (pong_wins_with(pong, SIDE_LEFT, 0)) return versus_mode ? "Left wins" : "You win";
    if (pong_wins_with(pong, SIDE_RIGHT, 0)) return versus_mode ? "Right wins" : "You lose";
    return NULL;
}

/* Between two players, a match is ranked for whoever leads. */
static Standing standing(const void *state) {
    const Pong *pong = state;
    const int *points = pong->points;
    bool right_leads = points[SIDE_RIGHT] > points[SIDE_LEFT];
    Side side = pong->tuning.two_players && right_leads ? SIDE_RIGHT : SIDE_LEFT;
    Standing result = {.score = min_of(points[side], WIN_SCORE - 1), .headline = headline(pong)};
    if (pong_wins_with(pong, side, 0))
        result.score = WIN_SCORE + points[side] - points[side_opposite(side)];
    if (!pong->tuning.two_players)
        result.division =
            PONG_LEVELS[pong->easiest == LEVEL_COUNT ? pong->level : pong->easiest].name;
    snprintf(result.detail, sizeof result.detail, "%d - %d", points[SIDE_LEFT], points[SIDE_RIGHT]);
    return result;
}

static uint64_t checksum(const void *state) {
    const Pong *pong = state;
    const Ball *ball = &pong->ball;
    uint64_t hash = HASH_ALL(HASH_START, (int64_t)pong->rng.state, pong->serve_at_ms);
    hash = HASH_ALL(hash, ball->x, ball->y, ball->toward, ball->climb, pong->rally);
    hash = HASH_ALL(hash, pong->paddle_y[0], pong->paddle_y[1], pong->points[0], pong->points[1]);
    return HASH_ALL(hash, pong->computer_offset, pong->speed, pong->level, pong->easiest);
}

static void describe(const void *state, Json *json) {
    const Pong *pong = state;
    bool serving = pong_is_serving(pong);
    json_open_thing(json, "ball", ball_box(&pong->tuning, pong->ball));
    json_speed(json, "vx", serving ? 0 : ball_vx(pong));
    json_speed(json, "vy", serving ? 0 : ball_vy(pong));
    json_close(json, '}');
    json_open(json, "paddles", '[');
    for (Side side = 0; side < SIDE_COUNT; side++) {
        json_open_thing(json, NULL, pong_paddle(pong, side));
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "points", '[');
    for (Side side = 0; side < SIDE_COUNT; side++)
        json_int(json, NULL, pong->points[side]);
    json_close(json, ']');
    json_int(json, "rally", pong->rally);
    json_string(json, "ball_speed", PONG_SPEEDS[pong->speed].name);
    if (!pong->tuning.two_players) json_string(json, "level", PONG_LEVELS[pong->level].name);
}

static const char *ended_by(const void *state) {
    if (pong_wins_with(state, SIDE_LEFT, 0)) return "left_won";
    return pong_wins_with(state, SIDE_RIGHT, 0) ? "right_won" : NULL;
}

static int chosen_speed(const void *state) {
    return (int)((const Pong *)state)->speed;
}

static int chosen_level(const void *state) {
    return (int)((const Pong *)state)->level;
}

static const Option options[] = {
    {"ball_speed", "Ball speed", ACTION_SLOW, SPEED_COUNT, chosen_speed},
    {"computer", "Computer", ACTION_EASY, LEVEL_COUNT, chosen_level},
};

static const Mode modes[] = {
    {.name = "solo",
     .title = "Solo",
     .emblem = &SPRITE_EMBLEM_PONG,
     .summary = "Play the computer, at one of three levels.",
     .unused = PLAYER_ACTIONS(SIDE_RIGHT)},
    {.name = "versus",
     .title = "Versus",
     .summary = "Two players, by keys, pads, the mouse or a finger each.",
     .overrides = versus,
     .override_count = COUNT_OF(versus),
     .unused = LEVELS},
};

const Game PONG_GAME = {
    .name = "pong",
    .title = "Pong",
    .help = "Get the ball past the other paddle. Yours also follows the mouse or a finger. The "
            "further from your paddle's centre you take it, the steeper it goes back, and every "
            "return makes it faster. Pause to choose the ball's speed and the computer's level.",
    .field = {0, 0, PONG_FIELD_W, PONG_FIELD_H},
    .art_per_unit = 0.4,
    .controls = {&CONTROL_UP, &CONTROL_DOWN, &PONG_SPEEDS[0], &PONG_SPEEDS[1], &PONG_SPEEDS[2],
                 &PONG_LEVELS[0], &PONG_LEVELS[1], &PONG_LEVELS[2],
                 [ACTION_OF(SIDE_RIGHT, ACTION_UP)] = &up2, &down2},
    .constants = constants,
    .constant_count = TUNING_COUNT,
    .modes = modes,
    .mode_count = COUNT_OF(modes),
    .start = pong_start,
    .step = pong_step,
    .standing = standing,
    .checksum = checksum,
    .describe = describe,
    .ended_by = ended_by,
    .bot = pong_bot,
    .draw = pong_draw,
    .sounds = {[PONG_RETURN] = SOUND_PONG_PADDLE,
               [PONG_WALL] = SOUND_PONG_WALL,
               [PONG_POINT] = SOUND_PONG_POINT,
               [PONG_MISS] = SOUND_PONG_MISS,
               [PONG_WIN] = SOUND_PONG_WIN},
    .draw_hud = pong_draw_hud,
    .draw_guides = pong_draw_guides,
    .steer = pong_steer,
    .check = pong_check,
    .explain = pong_explain,
    .options = options,
    .option_count = COUNT_OF(options),
};
